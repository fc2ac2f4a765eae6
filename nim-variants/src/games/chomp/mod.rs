mod notation;
mod reading;
mod solving;
mod table;
mod theorem;

use nim_core::guard::{before_allocating, checkpoint};
use nim_core::text::moves::Reading;
use nim_core::text::{self, MAX_ITEMS, count_of, letter};
use nim_core::{Counts, Error, Moves, Nat, Position, Result};
use serde::{Deserialize, Serialize};

/// Chomp: bite off a square, with all those below it and to the right of it.
///
/// The square A0, at the top left, is poisoned and cannot be taken. Every bar but 1 × 1 is won by
/// the player to move, by strategy stealing. All else is found by solving every position inside
/// this one. Moves are listed row by row, from left to right.
///
/// ```
/// use nim_variants::nim_core::{Outcome, Solve, Solver};
/// use nim_variants::{Chomp, ChompMove};
///
/// let solver = &mut Solver::new();
/// assert_eq!(Chomp::bar(1000, 2000)?.try_outcome(solver)?, Outcome::N);
/// assert_eq!(Chomp::new([5, 5])?.try_best_move(solver)?, Some(ChompMove::new(1, 4)));
/// assert_eq!(Chomp::bar(9, 9)?.try_grundy(solver)?, 20);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Chomp {
    rows: Counts,
    misere: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    rows: Counts,
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Fields> for Chomp {
    type Error = Error;

    fn try_from(Fields { rows, misere }: Fields) -> Result<Self> {
        Ok(Self::of_rows(rows)?.with_misere(misere))
    }
}

/// A bite at a square, which takes all those below it and to the right of it too.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChompMove {
    /// The index of the row, from 0 at the top. In text it is a letter, from A.
    pub row: usize,
    /// The column, from 0.
    pub column: Nat,
}

impl ChompMove {
    /// A bite at this square.
    pub fn new(row: usize, column: impl Into<Nat>) -> Self {
        Self { row, column: column.into() }
    }
}

impl Chomp {
    /// Rows of these lengths from the top, in normal play. Empty ones are dropped.
    /// Fails if a row is longer than the one above it, or if there is no square.
    pub fn new(rows: impl IntoIterator<Item = impl Into<Nat>>) -> Result<Self> {
        Self::of_rows(rows.into_iter().collect())
    }

    /// A whole bar, in normal play. Fails if it has no square, or more than [`MAX_ITEMS`] rows.
    pub fn bar(rows: usize, columns: impl Into<Nat>) -> Result<Self> {
        let columns = columns.into();
        let most = MAX_ITEMS / (1 + columns.footprint() / 8);
        if rows > most {
            let most = text::grouped(most as u64);
            return Err(Error::invalid(format!(
                "a bar of this width may have at most {most} rows"
            )));
        }
        before_allocating(rows * (8 + columns.footprint()));
        Self::new(std::iter::repeat_n(columns, rows))
    }

    fn of_rows(rows: Counts) -> Result<Self> {
        for (above, (longer, length)) in rows.iter().zip(rows.iter().skip(1)).enumerate() {
            checkpoint(1);
            if length > longer {
                return Err(Error::invalid(format!(
                    "row {} has {}, but row {} above it has only {longer}; give the rows from the \
                     top, where the longest is",
                    letter(above + 1),
                    count_of(length, "square"),
                    letter(above)
                )));
            }
        }
        if rows.get(0).is_none_or(|top| top == 0) {
            return Err(Error::invalid("row A has no square, but it must hold the poisoned one"));
        }
        Ok(Self { rows: rows.iter().take_while(|length| *length > 0).collect(), misere: false })
    }

    /// The same rows in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The lengths of the rows, from the top. None is 0.
    pub fn rows(&self) -> &Counts {
        &self.rows
    }

    /// The length of a row, which is 0 below the last.
    fn length(&self, row: usize) -> Nat {
        self.rows.get(row).unwrap_or_default()
    }

    fn bitten(&self, row: usize, column: &Nat) -> Self {
        let left = |(at, length): (usize, Nat)| {
            checkpoint(1);
            if at < row { length } else { length.min(column.clone()) }
        };
        let rows = self.rows.iter().enumerate().map(left).take_while(|length| *length > 0);
        Self { rows: rows.collect(), misere: self.misere }
    }
}

impl Position for Chomp {
    type Move = ChompMove;

    fn moves(&self) -> Moves<ChompMove> {
        Moves::for_each_count(&self.rows, |row, length| {
            let poisoned = Nat::from(u64::from(row == 0));
            Moves::range(length.saturating_sub(&poisoned), move |index| {
                ChompMove::new(row, index + &poisoned)
            })
        })
    }

    fn play(&self, ChompMove { row, column }: &ChompMove) -> Result<Self> {
        let length = self.rows.get(*row);
        let length = length.ok_or_else(|| text::no_such("row", *row, self.rows.len()))?;
        if *column >= length {
            let (name, last) = (letter(*row), length.saturating_sub(&Nat::ONE));
            return Err(Error::illegal(format!(
                "there is no square {name}{column}: row {name} ends at {name}{last}"
            )));
        }
        if *row == 0 && *column == 0 {
            return Err(Error::illegal("A0 is poisoned, and cannot be taken"));
        }
        Ok(self.bitten(*row, column))
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn parse_move(&self, text: &str) -> Result<ChompMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<ChompMove> {
        self.read_words_or_rows(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<ChompMove> {
        self.leaving(next)
    }

    fn reaches(&self, other: &Self) -> Option<bool> {
        let is_inside = other.rows.iter().enumerate().all(|(row, then)| then <= self.length(row));
        Some(self.misere == other.misere && is_inside)
    }

    fn footprint(&self) -> usize {
        self.rows.footprint()
    }

    fn move_cost(&self) -> u64 {
        // Each bite builds the rows afresh.
        2 + (self.rows.len() / 2 + self.footprint() / 32) as u64
    }
}
