//! Smith's values, and how they add.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::BitXor;

use crate::{Nat, Outcome};

/// The Grundy value, extended by Smith to games in which play can go round in a cycle.
///
/// The value of a sum is `^` of the values of its parts.
///
/// ```
/// use nim_core::{Game, LoopyValue, Outcome, Solve, Solver};
///
/// // 0 and 1 lead to each other, and each has a way out to the end.
/// let graph = Game::new(|&vertex: &usize| [vec![1, 2], vec![0, 2], vec![]][vertex].clone());
/// let value = graph.position(0).try_loopy_grundy(&mut Solver::new())?;
/// assert_eq!((value.to_string(), value.outcome()), ("∞(0)".into(), Outcome::N));
/// assert_eq!((&value ^ &LoopyValue::Finite(5.into())).outcome(), Outcome::Draw);
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoopyValue {
    /// The position counts as a nim heap of this size.
    Finite(Nat),
    /// It counts as no nim heap. These are its exits: the finite values of its options.
    Infinite(BTreeSet<Nat>),
}

impl LoopyValue {
    /// Who wins a position of this value.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Finite(value) => Outcome::p_if(*value == 0),
            Self::Infinite(exits) if exits.contains(&Nat::ZERO) => Outcome::N,
            Self::Infinite(_) => Outcome::Draw,
        }
    }
}

impl BitXor for &LoopyValue {
    type Output = LoopyValue;

    fn bitxor(self, other: Self) -> LoopyValue {
        use LoopyValue::{Finite, Infinite};
        match (self, other) {
            (Finite(one), Finite(other)) => Finite(one ^ other),
            (Finite(value), Infinite(exits)) | (Infinite(exits), Finite(value)) => {
                Infinite(exits.iter().map(|exit| exit ^ value).collect())
            }
            (Infinite(_), Infinite(_)) => Infinite(BTreeSet::new()),
        }
    }
}

/// `3`, `∞(0, 2)`, or `∞` where there is no exit.
impl fmt::Display for LoopyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(value) => write!(f, "{value}"),
            Self::Infinite(exits) if exits.is_empty() => f.write_str("∞"),
            Self::Infinite(exits) => {
                write!(f, "∞({})", exits.iter().map(Nat::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
