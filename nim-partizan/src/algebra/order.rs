//! The partial order: G ≤ H unless H ≤ some Gᴸ, or some Hᴿ ≤ G.

use std::cmp::Ordering;

use nim_core::Result;

use super::Algebra;
use crate::{GameValue, Side};

/// The question whether the first value is at most the second.
type Question = (GameValue, GameValue);

impl Algebra {
    pub fn compare(&mut self, a: &GameValue, b: &GameValue) -> Result<Option<Ordering>> {
        Ok(if a == b {
            Some(Ordering::Equal)
        } else if self.at_most(a, b)? {
            Some(Ordering::Less)
        } else {
            self.at_most(b, a)?.then_some(Ordering::Greater)
        })
    }

    /// Whether a player is at least as well off with `better` as with `worse`.
    #[inline]
    pub fn prefers(&mut self, side: Side, better: &GameValue, worse: &GameValue) -> Result<bool> {
        let (lower, upper) = side.rising(worse, better);
        self.at_most(lower, upper)
    }

    #[inline]
    pub fn at_most(&mut self, lower: &GameValue, upper: &GameValue) -> Result<bool> {
        self.meter.spend(1)?;
        match self.settled(lower, upper) {
            Some(answer) => Ok(answer),
            None => self.play_out(lower, upper),
        }
    }

    /// The answer, if it needs no look at the options.
    #[inline]
    fn settled(&self, lower: &GameValue, upper: &GameValue) -> Option<bool> {
        if lower.id() == upper.id() || lower.stop(Side::Left) < upper.stop(Side::Right) {
            return Some(true);
        }
        if Side::BOTH.iter().any(|&side| lower.stop(side) > upper.stop(side)) {
            return Some(false);
        }
        match (lower.as_compact(), upper.as_compact()) {
            (Some(lower), Some(upper)) => Some(lower.is_at_most(upper)),
            _ => self.is_at_most.get(&(lower.id(), upper.id())).copied(),
        }
    }

    /// Each open question keeps its objections. One that holds makes the answer no, and the answer
    /// is yes when none is left.
    fn play_out(&mut self, lower: &GameValue, upper: &GameValue) -> Result<bool> {
        let mut open = vec![((lower.id(), upper.id()), self.objections(lower, upper)?)];
        let mut answer = true;
        while let Some((question, objections)) = open.last_mut() {
            self.meter.spend(1)?;
            answer = match objections.last() {
                None => true,
                Some((lower, upper)) => match self.settled(lower, upper) {
                    Some(true) => false,
                    Some(false) => {
                        objections.pop();
                        continue;
                    }
                    None => {
                        let deeper = ((lower.id(), upper.id()), self.objections(lower, upper)?);
                        open.push(deeper);
                        continue;
                    }
                },
            };
            self.is_at_most.insert(*question, answer);
            self.meter.remember(0)?;
            open.pop();
        }
        Ok(answer)
    }

    /// The questions of which any one would refute `lower` ≤ `upper`. Those that are known to
    /// fail are left out, and one that is known to hold stands alone.
    fn objections(&mut self, lower: &GameValue, upper: &GameValue) -> Result<Vec<Question>> {
        let mut objections = Vec::new();
        if lower == upper {
            return Ok(objections);
        }
        for (side, moved, other) in [(Side::Left, lower, upper), (Side::Right, upper, lower)] {
            for option in self.telling_options(moved, side, other)?.iter() {
                self.meter.spend(1)?;
                let (lower, upper) = side.rising(other, option);
                match self.settled(lower, upper) {
                    Some(true) => return Ok(vec![(lower.clone(), upper.clone())]),
                    Some(false) => {}
                    None => objections.push((lower.clone(), upper.clone())),
                }
            }
        }
        Ok(objections)
    }
}
