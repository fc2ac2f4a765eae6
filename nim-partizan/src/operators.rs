//! The operators and methods of a value that need a solver. Each makes one for the call.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

use nim_core::{Error, Limits, Result, Solver};
use serde::{Deserialize, Deserializer, de};

use crate::algebra::Algebra;
use crate::{Form, GameValue, OutcomeClass, PartizanSolver, Row, Thermograph};

fn without_limits<T>(job: impl FnOnce(&mut Algebra) -> Result<T>) -> T {
    let mut limits = Limits::default();
    (limits.positions, limits.moves) = (u64::MAX, u64::MAX);
    let mut solver = PartizanSolver::new().with_solver(Solver::new().with_limits(limits));
    job(solver.begin()).unwrap_or_else(|error| panic!("the value is too large: {error}"))
}

impl GameValue {
    /// Who wins.
    pub fn outcome_class(&self) -> OutcomeClass {
        OutcomeClass::of_sign(self.partial_cmp(&Self::default()))
    }

    /// Its thermograph, which also has its mean and its temperature.
    pub fn thermograph(&self) -> Thermograph {
        without_limits(|algebra| algebra.thermograph(self))
    }

    /// Whether it is neither less than `other`, nor equal to it, nor greater.
    pub fn is_confused_with(&self, other: &Self) -> bool {
        self.partial_cmp(other).is_none()
    }
}

impl From<Form> for GameValue {
    fn from(form: Form) -> Self {
        without_limits(|algebra| algebra.value_of(form))
    }
}

impl PartialOrd for GameValue {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        without_limits(|algebra| algebra.compare(self, other))
    }
}

impl Neg for &GameValue {
    type Output = GameValue;

    fn neg(self) -> GameValue {
        without_limits(|algebra| algebra.negative(self))
    }
}

impl Neg for GameValue {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $work:ident: $($first:ty, $second:ty);*) => {$(
        impl $trait<$second> for $first {
            type Output = GameValue;

            fn $method(self, other: $second) -> GameValue {
                without_limits(|algebra| algebra.$work(&self, &other))
            }
        }
    )*};
    ($trait:ident, $method:ident, $work:ident) => {
        operator!($trait, $method, $work: GameValue, GameValue; GameValue, &GameValue);
        operator!($trait, $method, $work: &GameValue, GameValue; &GameValue, &GameValue);
    };
}

operator!(Add, add, add);
operator!(Sub, sub, subtract);

impl Sum for GameValue {
    fn sum<I: Iterator<Item = Self>>(mut values: I) -> Self {
        without_limits(|algebra| {
            values.try_fold(Self::default(), |sum, value| algebra.add(&sum, &value))
        })
    }
}

impl FromStr for GameValue {
    type Err = Error;

    /// Reads a value as the books and other programs write it, within the default limits.
    fn from_str(text: &str) -> Result<Self> {
        PartizanSolver::new().parse(text)
    }
}

impl<'de> Deserialize<'de> for GameValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Row>::deserialize(deserializer)?;
        PartizanSolver::new().read_table(rows).map_err(de::Error::custom)
    }
}
