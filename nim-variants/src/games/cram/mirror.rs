//! The mirror strategy: answer each domino with its image under a half turn of the board.

use nim_core::Outcome;

use super::{Cram, CramMove, Square};

/// A board that mirroring settles.
#[derive(Clone, Copy)]
pub(super) enum Mirror {
    /// The board is its own image and its middle is not free, so every move can be answered.
    Balanced,
    /// This move makes it so.
    Restored(CramMove),
}

impl Mirror {
    pub(super) fn outcome(self) -> Outcome {
        Outcome::p_if(matches!(self, Self::Balanced))
    }
}

impl Cram {
    /// `None` in misère play, where the player who can always answer is the loser.
    pub(super) fn mirror(&self) -> Option<Mirror> {
        let mut in_the_way: Vec<Square> = self.unmatched().take(3).collect();
        in_the_way.extend(self.free_middle());
        in_the_way.sort();
        in_the_way.dedup();
        match in_the_way[..] {
            _ if self.misere => None,
            [] => Some(Mirror::Balanced),
            [one, other] => {
                Some(CramMove::new(one, other)).filter(CramMove::is_a_domino).map(Mirror::Restored)
            }
            _ => None,
        }
    }

    pub(super) fn image(&self, Square { row, column }: Square) -> Square {
        Square { row: self.height - 1 - row, column: self.width - 1 - column }
    }

    /// The free squares whose images are covered, in order.
    pub(super) fn unmatched(&self) -> impl Iterator<Item = Square> {
        let images = self.covered.iter().rev().map(|square| self.image(*square));
        images.filter(|image| self.is_free(*image))
    }

    /// The free squares that are their own image, or lie beside it. A domino there overlaps its
    /// image, and so could not be answered.
    pub(super) fn free_middle(&self) -> Vec<Square> {
        if self.height.is_multiple_of(2) && self.width.is_multiple_of(2) {
            return Vec::new();
        }
        let middle = Square { row: self.height / 2, column: self.width / 2 };
        let mut squares = vec![self.image(middle), middle];
        squares.dedup();
        squares.retain(|square| self.is_free(*square));
        squares
    }
}
