//! Strategy stealing, in words.

use nim_core::text::letter;
use nim_core::{Explanation, Moves, Nat, Outcome};

use super::{Chomp, ChompMove};

const CONCLUSION: &str = "Either way the first player has a winning move. This is strategy \
    stealing. It names no move: it does not say which of the two cases holds.";
const FROM_A_SEARCH: &str =
    "This comes from a search of every position inside the bar, not from the argument.";
const NONE_NAMED: &str = "There is one, but the argument does not show it, and this bar is past \
    the limits of a search. Knowing who wins is not knowing how.";

impl Chomp {
    /// `wins` is `None` if the bar is too large to search.
    pub(super) fn by_stealing(&self, wins: Option<Moves<ChompMove>>) -> Explanation<ChompMove> {
        let (row, column) = (self.rows.len() - 1, self.length(0).saturating_sub(&Nat::ONE));
        let square = format!("{}{column}", letter(row));
        let corner = format!(
            "The corner of this bar is {square}. A bite there takes that square alone, and every \
             other bite takes it too."
        );
        let cases = format!(
            "Suppose that the first player bites at {square}. Play always ends, so either that \
             wins, or the second player has a winning reply. But the first player could have made \
             that very bite at the start, and would have left the same position."
        );
        let steps = [("corner", corner), ("cases", cases), ("conclusion", CONCLUSION.into())];
        match wins {
            Some(wins) => Explanation::by_theorem(Outcome::N, wins, steps)
                .with_facts([("how_to_win", FROM_A_SEARCH)]),
            None => Explanation::by_theorem(Outcome::N, Moves::none(), steps)
                .with_facts([("how_to_win", NONE_NAMED)])
                .with_unnamed_wins(),
        }
    }
}
