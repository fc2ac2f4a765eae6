//! The mirror strategy: answer each domino with its image under a half turn of the board.

use nim_core::text::join;
use nim_core::{Outcome, Reasons};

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

    fn image(&self, Square { row, column }: Square) -> Square {
        Square { row: self.height - 1 - row, column: self.width - 1 - column }
    }

    /// The free squares whose images are covered, in order.
    fn unmatched(&self) -> impl Iterator<Item = Square> {
        let images = self.covered.iter().rev().map(|square| self.image(*square));
        images.filter(|image| self.is_free(*image))
    }

    /// The free squares that are their own image, or lie beside it. A domino there overlaps its
    /// image, and so could not be answered.
    fn free_middle(&self) -> Vec<Square> {
        if self.height.is_multiple_of(2) && self.width.is_multiple_of(2) {
            return Vec::new();
        }
        let middle = Square { row: self.height / 2, column: self.width / 2 };
        let mut squares = vec![self.image(middle), middle];
        squares.dedup();
        squares.retain(|square| self.is_free(*square));
        squares
    }

    /// The image, the strategy, the state of this board, and the conclusion.
    pub(super) fn mirror_reasons(&self, mirror: Mirror) -> Reasons<CramMove> {
        let listed = |squares: &[Square]| join(squares.iter().map(Square::to_string));
        let corner = Square { row: 0, column: 0 };
        let images = match self.unmatched().collect::<Vec<_>>()[..] {
            [] => "The image of every free square is free.".into(),
            ref squares => {
                format!("Every free square has a free image, but for {}.", listed(squares))
            }
        };
        let middle = match self.free_middle()[..] {
            [] => "No free square is in the middle.".into(),
            [square] => format!("In the middle, {square} is free."),
            ref squares => format!("In the middle, {} are free.", listed(squares)),
        };
        let conclusion = match mirror {
            Mirror::Balanced => "So the board is balanced, and the second player mirrors.".into(),
            Mirror::Restored(mv) => format!(
                "So the first player can {mv}, which balances the board, and mirror from then on."
            ),
        };
        Reasons::Theorem(vec![
            format!(
                "Turn the board half way round, so that {corner} goes to {}. Where a square goes is \
                 its image. A square is in the middle if it is its own image, or shares an edge \
                 with it.",
                self.image(corner)
            ),
            "Call a board balanced if the image of every free square is free, and no free square \
             is in the middle. There no domino overlaps its image, so each can be answered by its \
             image, and then the board is balanced again. Whoever mirrors like this always has a \
             move, and so makes the last one."
                .into(),
            format!("{images} {middle}"),
            conclusion,
        ])
    }
}
