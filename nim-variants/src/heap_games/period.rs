//! Proving that a table of values repeats for ever.

use std::fmt;

use super::rules::Rules;

/// A proved period: g(n + `length`) = g(n) for every n from `start` on. Both are the least.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The first heap from which the values repeat.
    pub start: usize,
    /// After how many heaps they repeat.
    pub length: usize,
    /// What proves it.
    pub theorem: Theorem,
    /// From how many values, counted from heap 0.
    pub values_needed: usize,
}

/// A theorem that proves a period p from finitely many values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theorem {
    /// With largest amount m, it is enough that g(n + p) = g(n) for m consecutive n.
    Subtraction,
    /// Guy and Smith: with the last non-zero digit at place t, it is enough that
    /// g(n + p) = g(n) for n₀ ≤ n < 2n₀ + p + t, where n₀ ≥ 1.
    GuySmith,
}

/// Tries each length in turn. The Z-algorithm, run from the end, tells for each how far back the
/// values agree, in linear time over all of them.
pub(super) fn prove(values: &[u32], rules: &Rules) -> Option<Period> {
    let (theorem, count) = (rules.theorem()?, values.len());
    let reach = usize::try_from(rules.largest_take()).ok().filter(|reach| *reach < count)?;
    let longest = if theorem == Theorem::GuySmith { count / 2 } else { count - reach };
    let from_end = |back: usize| values[count - 1 - back];
    let mut agreement = vec![0u32];
    let (mut left, mut right) = (0, 0);
    for length in 1..=longest {
        let mut agreed = if length < right {
            (right - length).min(agreement[length - left] as usize)
        } else {
            0
        };
        while length + agreed < count && from_end(agreed) == from_end(length + agreed) {
            agreed += 1;
        }
        if length + agreed > right {
            (left, right) = (length, length + agreed);
        }
        agreement.push(u32::try_from(agreed).unwrap_or(u32::MAX));
        let start = count - length - agreed;
        let values_needed = match theorem {
            Theorem::Subtraction => start + length + reach,
            Theorem::GuySmith => 2 * (start.max(1) + length) + reach,
        };
        if values_needed <= count {
            return Some(Period { start, length, theorem, values_needed });
        }
    }
    None
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, length, values_needed, .. } = self;
        let theorem = match self.theorem {
            Theorem::Subtraction => "the periodicity theorem for subtraction games",
            Theorem::GuySmith => "the theorem of Guy and Smith",
        };
        write!(
            f,
            "period {length} from heap {start}, proved by {theorem} from the first {values_needed} values"
        )
    }
}
