//! The mirror strategy, in words.

use nim_core::text::join;
use nim_core::{Explanation, Moves};

use super::mirror::Mirror;
use super::{Cram, CramMove, Square};

const STRATEGY: &str = "Call a board balanced if the image of every free square is free, and no \
    free square is in the middle. On a balanced board no domino overlaps its own image. So the \
    second player can answer each domino with its image, and then the board is balanced again. \
    Whoever mirrors like this always has a move, and so makes the last one.";
const HOW_TO_WIN: &str =
    "Mirroring gives one winning move. Any other that is listed here was found by search.";
const WHY_ALL_LOSE: &str = "Wherever a domino is placed, the opponent can place one on its image.";

impl Cram {
    pub(super) fn by_mirroring(
        &self,
        mirror: Mirror,
        wins: Moves<CramMove>,
    ) -> Explanation<CramMove> {
        let corner = Square { row: 0, column: 0 };
        let image = format!(
            "Turn the board half way round, so that {corner} goes to {}. Where a square goes is \
             its image. A square is in the middle if it is its own image, or shares an edge with \
             its image.",
            self.image(corner)
        );
        let conclusion = match mirror {
            Mirror::Balanced => "So the board is balanced, and the second player mirrors.".into(),
            Mirror::Restored(mv) => format!(
                "So the first player can {mv}, which balances the board, and mirror from then on."
            ),
        };
        let steps = [
            ("image", image),
            ("strategy", STRATEGY.into()),
            ("balance", self.balance_in_words()),
            ("conclusion", conclusion),
        ];
        Explanation::by_theorem(mirror.outcome(), wins, steps)
            .with_facts([("how_to_win", HOW_TO_WIN), ("why_all_lose", WHY_ALL_LOSE)])
    }

    fn balance_in_words(&self) -> String {
        let listed = |squares: &[Square]| join(squares.iter().map(Square::to_string));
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
        format!("{images} {middle}")
    }
}
