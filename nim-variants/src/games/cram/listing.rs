//! The moves of a board, as a list that is counted and indexed without walking the board.

use nim_core::Moves;
use nim_core::guard::checkpoint;

use super::{Cram, CramMove, Square};

/// The places for a domino on an empty board, numbered in the order of the moves.
///
/// Each square has a place across and then a place down, but the last column has none across and
/// the last row none down.
#[derive(Clone, Copy)]
struct Places {
    height: u64,
    width: u64,
}

impl Places {
    fn per_row(self) -> u64 {
        2 * self.width - 1
    }

    fn count(self) -> u64 {
        (self.height - 1) * self.per_row() + self.width - 1
    }

    fn number(self, square: Square, is_down: bool) -> Option<u64> {
        let (row, column) = (u64::from(square.row), u64::from(square.column));
        let in_row = match (is_down, row + 1 == self.height, column + 1 == self.width) {
            (true, true, _) | (false, _, true) => return None,
            (false, true, _) => column,
            (true, _, false) => 2 * column + 1,
            _ => 2 * column,
        };
        Some(row * self.per_row() + in_row)
    }

    fn domino(self, number: u64) -> CramMove {
        let (row, in_row) = (number / self.per_row(), number % self.per_row());
        let (column, is_down) = if row + 1 == self.height {
            (in_row, false)
        } else {
            (in_row / 2, in_row % 2 == 1 || in_row + 1 == self.per_row())
        };
        let (row, column) = (row as u32, column as u32);
        CramMove::new((row, column), if is_down { (row + 1, column) } else { (row, column + 1) })
    }

    /// The places that hold a square.
    fn through(self, square: Square) -> impl Iterator<Item = u64> {
        let above = square.row.checked_sub(1).map(|row| Square { row, ..square });
        let left = square.column.checked_sub(1).map(|column| Square { column, ..square });
        let starts = [(above, true), (left, false), (Some(square), false), (Some(square), true)];
        checkpoint(4);
        starts.into_iter().filter_map(move |(start, is_down)| self.number(start?, is_down))
    }
}

pub(super) fn free_dominoes(board: &Cram) -> Moves<CramMove> {
    let places = Places { height: board.height.into(), width: board.width.into() };
    let mut blocked: Vec<u64> = board.covered.iter().flat_map(|at| places.through(*at)).collect();
    blocked.sort_unstable();
    blocked.dedup();
    let free_before: Vec<u64> = (0..).zip(blocked).map(|(others, place)| place - others).collect();
    Moves::range(places.count() - free_before.len() as u64, move |index| {
        let index = index.to_u64().unwrap_or(0);
        places.domino(index + free_before.partition_point(|free| *free <= index) as u64)
    })
}
