//! The field of nimbers.
//!
//! A *Fermat power* is F = 2^(2^n): 2, 4, 16, 256 and so on. The numbers below F form a field,
//! F ⊗ x is the ordinary product for x < F, and F ⊗ F = F ⊕ F/2. So a number below F² is a pair
//! high·F ⊕ low, and everything here reduces a question about it to its two halves.

mod halves;
mod long;
mod option;
mod table;
mod words;

use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

pub use option::nim_product_option;
use serde::{Deserialize, Serialize};
pub use table::ProductTable;
pub use words::nim_products;

use super::{Nat, Unsigned};
use crate::{Error, Result};

/// Multiplies in the field of nimbers: x ⊗ y is the mex of (a ⊗ y) ⊕ (x ⊗ b) ⊕ (a ⊗ b) over all
/// a < x and b < y.
///
/// ```
/// assert_eq!(nim_core::nim_product([8, 8]), 13);
/// assert_eq!(nim_core::nim_product([2, 4, 16]), 128);
/// ```
pub fn nim_product(values: impl IntoIterator<Item = impl Unsigned>) -> Nat {
    values.into_iter().fold(Nat::ONE, |product, value| times(&product, &value.to_nat()))
}

#[inline]
fn times(a: &Nat, b: &Nat) -> Nat {
    match (a.to_u64(), b.to_u64()) {
        (Some(a), Some(b)) => words::product(a, b).into(),
        _ => long::product(a, b),
    }
}

/// A number of any size under nim addition and nim multiplication, which make a field.
///
/// Every nimber is its own negative, so `-` is `+`. As with integers, `/` panics on zero;
/// [`inverse`](Self::inverse) does not.
///
/// ```
/// use nim_core::Nimber;
///
/// let (a, b) = (Nimber::new(6), Nimber::new(9));
/// assert_eq!((&a + &b).to_string(), "*15");
/// assert_eq!(&a * &b, Nimber::ONE);
/// assert_eq!(a.inverse(), Some(b));
/// assert_eq!(a.sqrt().pow(2), a);
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Nimber(Nat);

impl Nimber {
    /// `*0`, which changes no sum.
    pub const ZERO: Self = Self(Nat::ZERO);
    /// `*1`, which changes no product.
    pub const ONE: Self = Self(Nat::ONE);

    /// The nimber of a heap of this size.
    pub fn new(value: impl Into<Nat>) -> Self {
        Self(value.into())
    }

    /// The size of its heap.
    pub fn value(&self) -> &Nat {
        &self.0
    }

    /// The nimber whose product with this one is `*1`, or `None` for `*0`.
    pub fn inverse(&self) -> Option<Self> {
        (self.0 != 0).then(|| Self(halves::inverse(&self.0)))
    }

    /// The one nimber whose square this is.
    #[must_use]
    pub fn sqrt(&self) -> Self {
        Self(halves::sqrt(&self.0))
    }

    /// The product of so many copies. The power 0 of every nimber is `*1`.
    #[must_use]
    pub fn pow(&self, exponent: impl Into<Nat>) -> Self {
        let exponent = exponent.into();
        if self.0 == 0 && exponent != 0 {
            return Self::ZERO;
        }
        // The powers of a nimber below F repeat after F − 1 steps.
        let period = Nat::power_of_two(halves::field_bits(&self.0)).saturating_sub(&Nat::ONE);
        let (_, exponent) = exponent.checked_div_rem(&period).unwrap_or_default();
        let mut power = Self::ONE;
        for column in (0..exponent.bits()).rev() {
            power = &power * &power;
            if exponent.bit(column) {
                power *= self;
            }
        }
        power
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign:ident, $assign_method:ident, $compute:expr) => {
        impl $trait<&Nimber> for &Nimber {
            type Output = Nimber;
            #[inline]
            fn $method(self, other: &Nimber) -> Nimber {
                Nimber($compute(&self.0, &other.0))
            }
        }

        impl $trait<Nimber> for &Nimber {
            type Output = Nimber;
            fn $method(self, other: Nimber) -> Nimber {
                self.$method(&other)
            }
        }

        impl $trait<&Nimber> for Nimber {
            type Output = Nimber;
            fn $method(self, other: &Nimber) -> Nimber {
                (&self).$method(other)
            }
        }

        impl $trait for Nimber {
            type Output = Nimber;
            fn $method(self, other: Nimber) -> Nimber {
                (&self).$method(&other)
            }
        }

        impl $assign<&Nimber> for Nimber {
            fn $assign_method(&mut self, other: &Nimber) {
                *self = (&*self).$method(other);
            }
        }

        impl $assign for Nimber {
            fn $assign_method(&mut self, other: Nimber) {
                self.$assign_method(&other);
            }
        }
    };
}

operator!(Add, add, AddAssign, add_assign, plus);
operator!(Sub, sub, SubAssign, sub_assign, plus);
operator!(Mul, mul, MulAssign, mul_assign, times);
operator!(Div, div, DivAssign, div_assign, over);

fn plus(a: &Nat, b: &Nat) -> Nat {
    a ^ b
}

fn over(a: &Nat, b: &Nat) -> Nat {
    assert!(*b != 0, "attempt to divide by *0");
    times(a, &halves::inverse(b))
}

impl Neg for Nimber {
    type Output = Self;

    fn neg(self) -> Self {
        self
    }
}

impl Neg for &Nimber {
    type Output = Nimber;

    fn neg(self) -> Nimber {
        self.clone()
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Self> for Nimber {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl Product for Nimber {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

impl<'a> Product<&'a Self> for Nimber {
    fn product<I: Iterator<Item = &'a Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

impl From<u64> for Nimber {
    fn from(value: u64) -> Self {
        Self::new(value)
    }
}

impl From<Nat> for Nimber {
    fn from(value: Nat) -> Self {
        Self(value)
    }
}

impl From<Nimber> for Nat {
    fn from(nimber: Nimber) -> Self {
        nimber.0
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("*{}", self.0))
    }
}

impl fmt::Debug for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `*5` or `5`.
impl FromStr for Nimber {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.strip_prefix('*').unwrap_or(text).parse().map(Self)
    }
}
