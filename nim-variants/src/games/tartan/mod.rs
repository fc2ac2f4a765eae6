//! Tartan games: two coin-turning games crossed on a grid.

mod game;
mod notation;
mod reading;
mod solving;

use std::sync::Arc;

pub use game::TartanGame;
use nim_core::text::moves::Reading;
use nim_core::{Error, Moves, Nat, Position, Result, Solver};
use serde::{Deserialize, Serialize};

use super::coin_turning::row::{check_turned, toggled};
use super::coin_turning::{CoinTurningGame, Coins};

/// A position of a [`TartanGame`]. Of the coins that a move turns, the one that is furthest down
/// and to the right must be a head.
///
/// Moves are listed head by head, row by row, and for one head by the move among the rows and then
/// by that among the columns. Misère play is searched.
///
/// ```
/// use nim_variants::CoinGrid;
/// use nim_variants::nim_core::{Solve, Solver};
///
/// let solver = &mut Solver::new();
/// let grid: CoinGrid = "turning-corners TTT/THT/TTH".parse()?;
/// assert_eq!(grid.try_grundy(solver)?, 2); // 1 ⊗ 1 ⊕ 2 ⊗ 2
/// let best = grid.try_best_move(solver)?.unwrap();
/// assert_eq!(best.to_string(), "turn rows 2 and 1 in columns 2 and 1");
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct CoinGrid {
    rules: TartanGame,
    /// In order.
    heads: Arc<[(Nat, Nat)]>,
    height: Nat,
    width: Nat,
    misere: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    rules: TartanGame,
    heads: Vec<(Nat, Nat)>,
    height: Option<Nat>,
    width: Option<Nat>,
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Fields> for CoinGrid {
    type Error = Error;

    fn try_from(Fields { rules, heads, height, width, misere }: Fields) -> Result<Self> {
        let grid = rules.grid(heads, &mut Solver::new())?.with_misere(misere);
        let (height, width) =
            (height.unwrap_or(grid.height.clone()), width.unwrap_or(grid.width.clone()));
        grid.with_size(height, width)
    }
}

impl From<CoinGrid> for Fields {
    fn from(CoinGrid { rules, heads, height, width, misere }: CoinGrid) -> Self {
        Self { rules, heads: heads.to_vec(), height: Some(height), width: Some(width), misere }
    }
}

/// Turning over every coin where some rows cross some columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TartanMove {
    /// A move of the game for the rows.
    pub rows: Coins,
    /// A move of the game for the columns.
    pub columns: Coins,
}

impl TartanMove {
    /// Turns the coins in these rows and columns.
    pub fn new(rows: Coins, columns: Coins) -> Self {
        Self { rows, columns }
    }
}

impl CoinGrid {
    fn new(rules: &TartanGame, mut heads: Vec<(Nat, Nat)>, solver: &mut Solver) -> Result<Self> {
        heads.sort();
        if let Some([(row, column), _]) = heads.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::invalid(format!("the head at ({row}, {column}) is listed twice")));
        }
        let height = extent(rules.rows(), heads.iter().map(|head| &head.0), "row", solver)?;
        let width = extent(rules.columns(), heads.iter().map(|head| &head.1), "column", solver)?;
        Ok(Self { rules: rules.clone(), heads: heads.into(), height, width, misere: false })
    }

    /// The same heads on a grid of so many rows and columns. Fails if a head would lie outside.
    pub fn with_size(self, height: impl Into<Nat>, width: impl Into<Nat>) -> Result<Self> {
        let (height, width) = (height.into(), width.into());
        let ends = (&height + self.rules.rows().first(), &width + self.rules.columns().first());
        if let Some((row, column)) =
            self.heads.iter().find(|head| head.0 >= ends.0 || head.1 >= ends.1)
        {
            return Err(Error::invalid(format!(
                "the head at ({row}, {column}) is outside a grid of {height} × {width}"
            )));
        }
        Ok(Self { height, width, ..self })
    }

    /// The same grid in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The rules.
    pub fn rules(&self) -> &TartanGame {
        &self.rules
    }

    /// The row and the column of each head, row by row.
    pub fn heads(&self) -> &[(Nat, Nat)] {
        &self.heads
    }

    /// The number of rows.
    pub fn height(&self) -> &Nat {
        &self.height
    }

    /// The number of columns.
    pub fn width(&self) -> &Nat {
        &self.width
    }

    fn is_head(&self, row: &Nat, column: &Nat) -> bool {
        self.heads.binary_search_by(|head| (&head.0, &head.1).cmp(&(row, column))).is_ok()
    }

    fn turned(&self, TartanMove { rows, columns }: &TartanMove) -> Result<Self> {
        check_turned(&(rows.count() * columns.count()))?;
        let turned = rows.iter().flat_map(|row| columns.iter().map(move |at| (row.clone(), at)));
        Ok(Self { heads: toggled(self.heads.iter().cloned(), turned).into(), ..self.clone() })
    }
}

/// How many rows, or columns, it takes to hold those of the heads, which the rules then admit.
fn extent<'a>(
    rules: &CoinTurningGame,
    used: impl Iterator<Item = &'a Nat> + Clone,
    noun: &str,
    solver: &mut Solver,
) -> Result<Nat> {
    let Some((least, last)) = used.clone().min().zip(used.max()) else { return Ok(Nat::ZERO) };
    let first = rules.first();
    if *least < first {
        return Err(Error::invalid(format!(
            "there is no {noun} {least}: {noun}s are numbered from {first}"
        )));
    }
    rules.rule().admit(last, solver)?;
    Ok((last + 1).saturating_sub(&first.into()))
}

impl Position for CoinGrid {
    type Move = TartanMove;

    fn moves(&self) -> Moves<TartanMove> {
        let grid = self.clone();
        Moves::chain(move || {
            let Self { rules, heads, .. } = grid.clone();
            (0..heads.len()).map(move |at| {
                let (row, column) = &heads[at];
                let columns = rules.columns().rule().turns(column);
                rules.rows().rule().turns(row).crossed(columns, TartanMove::new)
            })
        })
    }

    fn play(&self, mv: &TartanMove) -> Result<Self> {
        self.rules.rows().check_range(&mv.rows, &self.height, "row")?;
        self.rules.columns().check_range(&mv.columns, &self.width, "column")?;
        let (row, column) = (mv.rows.rightmost(), mv.columns.rightmost());
        if !self.is_head(row, column) {
            return Err(Error::illegal(format!(
                "the coin at ({row}, {column}) is a tail, but the turned coin that is furthest \
                 down and to the right must be a head"
            )));
        }
        self.rules.rows().check_allowed(&mv.rows, "row")?;
        self.rules.columns().check_allowed(&mv.columns, "column")?;
        self.turned(mv)
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn parse_move(&self, text: &str) -> Result<TartanMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<TartanMove> {
        self.read_words_or_grid(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<TartanMove> {
        self.leaving(&next.heads)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        self.moves().iter().try_for_each(|mv| visit(&self.turned(&mv)?))
    }

    /// Eight bits a row.
    fn key(&self) -> Option<u64> {
        let place = |number: &Nat, rules: &CoinTurningGame| {
            Some(number.to_u64()? - rules.first()).filter(|place| *place < 8)
        };
        self.heads.iter().try_fold(0, |word, (row, column)| {
            Some(
                word | 1
                    << (8 * place(row, self.rules.rows())? + place(column, self.rules.columns())?),
            )
        })
    }

    fn footprint(&self) -> usize {
        let largest = self.height.footprint() + self.width.footprint();
        16 + size_of_val(&self.heads[..]) + (self.heads.len() + 1) * largest
    }

    fn move_cost(&self) -> u64 {
        // Each move is found by its index, and sorted into the heads.
        40 + self.footprint() as u64 / 16
    }
}
