//! Wythoff's theorem, in words.

use std::cmp::Ordering;

use nim_core::{Explanation, Nat, Outcome, Theory};

use super::{Wythoff, WythoffMove};

const THEOREM: &str = "With φ = (1 + √5) / 2, the P-positions are the pairs (⌊nφ⌋, ⌊nφ⌋ + n), in \
    either order, for n = 0, 1, 2 and so on. The brackets ⌊ ⌋ mean rounding down.";
const IN_MISERE_PLAY: &str =
    "In misère play, (0, 1) and (2, 2) take the place of (0, 0) and (1, 2).";
const PAIRS_IN_REACH: &str = "Each number occurs in exactly one pair, and each difference belongs \
    to exactly one pair. A move keeps heap A, or heap B, or their difference. So there are at most \
    three pairs that it could reach, and no move leads from one pair to another.";

impl Wythoff {
    pub(super) fn by_pairs(&self) -> Explanation<WythoffMove> {
        let ([a, b], (smaller, difference)) = (&self.heaps, self.diagonal());
        let paired = self.smaller_of_pair(&difference);
        let theorem =
            if self.misere { format!("{THEOREM} {IN_MISERE_PLAY}") } else { THEOREM.into() };
        let working = format!(
            "Here the heaps differ by n = {difference}. In the pair with that difference, the \
             smaller heap is {paired}."
        );
        let pair = |kept: String, to_a: Nat, to_b: Nat| {
            let fate = match (&to_a + &to_b).cmp(&(a + b)) {
                Ordering::Less => "a move reaches it",
                Ordering::Equal => "that is this position",
                Ordering::Greater => "that would need more counters",
            };
            format!("The pair {kept} is ({to_a}, {to_b}): {fate}.")
        };
        let [low_a, low_b] = [a, b].map(|heap| heap.saturating_sub(smaller) + &paired);
        let steps = [
            ("theorem", theorem),
            ("working", working),
            ("pairs_in_reach", PAIRS_IN_REACH.into()),
            ("same_heap_b", pair(format!("with heap B at {b}"), self.partner(b), b.clone())),
            ("same_heap_a", pair(format!("with heap A at {a}"), a.clone(), self.partner(a))),
            ("same_difference", pair(format!("with difference {difference}"), low_a, low_b)),
        ];
        let outcome = self.outcome();
        let verdict = if outcome == Outcome::P { "it is one" } else { "it is not one" };
        let conclusion = format!(
            "A position is P exactly when it is such a pair. Here the smaller heap is {smaller}, \
             so {verdict}."
        );
        Explanation::by_theorem(outcome, self.winning_moves(), steps)
            .with_facts([("conclusion", conclusion)])
    }
}
