mod notation;
mod reading;

use nim_core::text::moves::Reading;
use nim_core::text::{self, MAX_ROWS, letter};
use nim_core::{Counts, Error, Moves, Nat, Position, Reduction, Result};
use serde::{Deserialize, Serialize};

/// Northcott's game: slide your own checker along its row, never onto or past the other.
///
/// The gap in each row is a heap. A retreat enlarges it, and can win, but only advancing brings
/// the game to an end. Moves are listed row by row: advances, then retreats, shortest first.
/// Misère play is not offered, since it is nearly always drawn.
///
/// ```
/// use nim_variants::nim_core::Theory;
/// use nim_variants::{Color, Northcott, NorthcottMove};
///
/// let board: Northcott = "W..B./.B.W.".parse()?;
/// assert_eq!(board, Northcott::new([(0, 3), (3, 1)], 5, Color::White)?);
/// let wins: Vec<_> = board.winning_moves().iter().collect();
/// assert_eq!(wins, [NorthcottMove::new(0, 1), NorthcottMove::new(1, -1)]);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Northcott {
    /// White's column and then Black's, row after row.
    columns: Counts,
    width: u64,
    turn: Color,
}

/// A player of [`Northcott`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Color {
    /// Moves first unless the position says otherwise.
    #[default]
    White,
    /// The other player.
    Black,
}

/// Sliding the checker of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NorthcottMove {
    /// The index of the row, from 0 at the top. In text it is a letter, from A.
    pub row: usize,
    /// How many squares it goes towards the other checker; negative for a retreat.
    pub advance: i64,
}

impl NorthcottMove {
    /// Advances by `advance` squares in a row, or retreats if that is negative.
    pub fn new(row: usize, advance: i64) -> Self {
        Self { row, advance }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    rows: Vec<(u64, u64)>,
    width: u64,
    #[serde(default)]
    turn: Color,
}

impl TryFrom<Fields> for Northcott {
    type Error = Error;

    fn try_from(fields: Fields) -> Result<Self> {
        Self::new(fields.rows, fields.width, fields.turn)
    }
}

impl From<Northcott> for Fields {
    fn from(board: Northcott) -> Self {
        Self { rows: board.rows().collect(), width: board.width, turn: board.turn }
    }
}

/// A row as the player to move sees it.
struct Row {
    own: u64,
    /// 1 if advancing goes right, and -1 if left.
    forwards: i64,
    gap: i64,
    room_behind: i64,
}

impl Northcott {
    /// The most columns that a board may have.
    pub const MAX_WIDTH: u64 = 1_000_000_000_000_000;

    /// A board from the columns of the white and the black checker in each row, counted from 0.
    pub fn new(
        rows: impl IntoIterator<Item = (u64, u64)>,
        width: u64,
        turn: Color,
    ) -> Result<Self> {
        if width > Self::MAX_WIDTH {
            return Err(Error::invalid(format!(
                "the width is {width}, but it may be at most 10^15"
            )));
        }
        let mut columns = Vec::new();
        for (row, (white, black)) in rows.into_iter().enumerate() {
            if row == MAX_ROWS {
                let most = text::grouped(MAX_ROWS as u64);
                return Err(Error::invalid(format!("there may be at most {most} rows")));
            }
            let fault = if white == black {
                format!("both checkers are on one square, in column {white}")
            } else if white.max(black) >= width {
                let last = width as i64 - 1;
                format!(
                    "a checker is in column {}, but the columns are 0 to {last}",
                    white.max(black)
                )
            } else {
                columns.extend([white, black]);
                continue;
            };
            return Err(Error::invalid(format!("in row {}, {fault}", letter(row))));
        }
        Ok(Self { columns: columns.into_iter().collect(), width, turn })
    }

    /// The same board with the given player to move.
    #[must_use]
    pub fn with_turn(self, turn: Color) -> Self {
        Self { turn, ..self }
    }

    /// The columns of the white and the black checker in each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (u64, u64)> {
        (0..self.columns.len() / 2).map(|row| self.checkers(row).unwrap_or_default())
    }

    /// The number of columns.
    pub fn width(&self) -> u64 {
        self.width
    }

    /// The player to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    fn checkers(&self, row: usize) -> Option<(u64, u64)> {
        let column = |index| self.columns.get(index)?.to_u64();
        Some((column(row.checked_mul(2)?)?, column(2 * row + 1)?))
    }

    #[inline]
    fn row(&self, row: usize) -> Option<Row> {
        let (white, black) = self.checkers(row)?;
        let (own, other) = if self.turn == Color::White { (white, black) } else { (black, white) };
        let (forwards, behind) = if own < other { (1, own) } else { (-1, self.width - 1 - own) };
        Some(Row { own, forwards, gap: own.abs_diff(other) as i64 - 1, room_behind: behind as i64 })
    }

    #[inline]
    fn slid(&self, index: usize, row: &Row, advance: i64) -> Self {
        let mut next = self.clone();
        let column = row.own.saturating_add_signed(advance * row.forwards);
        next.columns.set(2 * index + usize::from(self.turn == Color::Black), column.into());
        next.pass_turn();
        next
    }
}

impl Position for Northcott {
    type Move = NorthcottMove;

    fn moves(&self) -> Moves<NorthcottMove> {
        let board = self.clone();
        Moves::for_each_count(&self.nim_heaps(), move |index, _| {
            let Some(Row { gap, room_behind, .. }) = board.row(index) else { return Moves::none() };
            Moves::range((gap + room_behind) as u64, move |nth| {
                let nth = nth.to_u64().unwrap_or(0) as i64 + 1;
                NorthcottMove::new(index, if nth <= gap { nth } else { gap - nth })
            })
        })
    }

    fn play(&self, &NorthcottMove { row: index, advance }: &NorthcottMove) -> Result<Self> {
        let row = self.row(index).ok_or_else(|| text::no_such("row", index, self.rows().len()))?;
        let (room, side, verb) = match advance {
            0 => return Err(Error::illegal("a checker must move at least one square, not 0")),
            1.. => (row.gap as u64, "in front of", "advance"),
            _ => (row.room_behind as u64, "behind", "retreat"),
        };
        if advance.unsigned_abs() > room {
            return Err(Error::illegal(format!(
                "in row {} the {} checker has {} {side} it, so it cannot {verb} {}",
                letter(index),
                self.turn,
                text::count_of(room, "free square"),
                advance.unsigned_abs()
            )));
        }
        Ok(self.slid(index, &row, advance))
    }

    fn parse_move(&self, text: &str) -> Result<NorthcottMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<NorthcottMove> {
        self.read_words_or_board(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<NorthcottMove> {
        self.leaving(next)
    }

    fn side_to_move(&self) -> Option<&'static str> {
        Some(self.turn.name())
    }

    fn pass_turn(&mut self) {
        self.turn = if self.turn == Color::White { Color::Black } else { Color::White };
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        for (index, row) in (0..).map_while(|index| self.row(index)).enumerate() {
            let mut advances = (-row.room_behind..=row.gap).rev().filter(|advance| *advance != 0);
            advances.try_for_each(|advance| visit(&self.slid(index, &row, advance)))?;
        }
        Ok(())
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        Some(self.columns.key()? << 1 | u64::from(self.turn == Color::Black))
    }

    fn footprint(&self) -> usize {
        self.columns.footprint()
    }
}

impl Reduction for Northcott {
    fn nim_heaps(&self) -> Counts {
        self.rows().map(|(white, black)| white.abs_diff(black) - 1).collect()
    }

    fn lift(&self, heap: usize, target: &Nat) -> Vec<NorthcottMove> {
        let lifted = self.row(heap).and_then(|row| {
            let advance = row.gap - i64::try_from(target.to_u64()?).ok()?;
            (advance != 0 && -advance <= row.room_behind)
                .then_some(NorthcottMove::new(heap, advance))
        });
        lifted.into_iter().collect()
    }
}
