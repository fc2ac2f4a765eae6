//! A number as its binary digits.

use std::ops::{Shl, Shr};

use num_bigint::BigUint;

use super::{Nat, Repr};
use crate::guard::{before_allocating, checkpoint};

impl Nat {
    /// 2<sup>`exponent`</sup>.
    pub fn power_of_two(exponent: u64) -> Self {
        &Self::ONE << exponent
    }

    /// The number of ones in binary.
    pub fn count_ones(&self) -> u64 {
        match &self.0 {
            Repr::Word(word) => word.count_ones().into(),
            Repr::Big(big) => big.count_ones(),
        }
    }

    /// The number of zeros after the last one in binary, or `None` for zero.
    pub fn trailing_zeros(&self) -> Option<u64> {
        match &self.0 {
            Repr::Word(word) => (*word != 0).then(|| word.trailing_zeros().into()),
            Repr::Big(big) => big.trailing_zeros(),
        }
    }

    /// The quotient and the remainder on division by 2<sup>`column`</sup>.
    pub fn split_at_bit(&self, column: u64) -> (Self, Self) {
        let high = self >> column;
        let low = self ^ &(&high << column);
        (high, low)
    }

    /// The digits in base 2<sup>64</sup>, least significant first.
    pub(crate) fn to_words(&self) -> Vec<u64> {
        self.big().to_u64_digits()
    }

    pub(crate) fn from_words(words: &[u64]) -> Self {
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        Self::from_big(BigUint::from_bytes_le(&bytes))
    }
}

impl Shl<u64> for &Nat {
    type Output = Nat;

    #[inline]
    fn shl(self, columns: u64) -> Nat {
        match self.to_u64() {
            Some(0) => Nat::ZERO,
            Some(word) if columns <= word.leading_zeros().into() => (word << columns).into(),
            _ => {
                let bytes = usize::try_from(columns / 8).unwrap_or(usize::MAX);
                before_allocating(bytes.saturating_add(self.footprint()));
                Nat::from_big(&*self.big() << columns)
            }
        }
    }
}

impl Shr<u64> for &Nat {
    type Output = Nat;

    #[inline]
    fn shr(self, columns: u64) -> Nat {
        match &self.0 {
            Repr::Word(word) if columns < 64 => (word >> columns).into(),
            Repr::Word(_) => Nat::ZERO,
            Repr::Big(big) => {
                checkpoint(self.footprint() / 8);
                Nat::from_big(&**big >> columns)
            }
        }
    }
}
