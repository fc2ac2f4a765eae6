use std::fmt;

use super::unsigned::ToNat;
use super::{ColumnTable, Nat, Unsigned};
use crate::Result;
use crate::guard::{before_allocating, checkpoint};

/// Adds the binary columns mod 2.
///
/// ```
/// assert_eq!(nim_core::nim_sum([12, 19, 27]), 4);
/// ```
#[inline]
pub fn nim_sum(values: impl IntoIterator<Item = impl Unsigned>) -> Nat {
    let (mut words, mut rest) = (0, Nat::ZERO);
    for value in values {
        let value = value.to_nat();
        match value.to_u64() {
            Some(word) => words ^= word,
            None => rest ^= &value,
        }
    }
    rest ^ words
}

/// The least natural number that is not among the values.
///
/// ```
/// assert_eq!(nim_core::mex([0, 1, 1, 3]), 2);
/// ```
pub fn mex(values: impl IntoIterator<Item = impl Unsigned>) -> u64 {
    let values = values.into_iter();
    before_allocating(values.size_hint().0.saturating_mul(24));
    let values: Vec<usize> =
        values.inspect(|_| checkpoint(1)).filter_map(|v| v.to_nat().to_usize()).collect();
    let mut seen = vec![false; values.len()];
    for value in values {
        if let Some(slot) = seen.get_mut(value) {
            *slot = true;
        }
    }
    seen.iter().take_while(|seen| **seen).count() as u64
}

/// Adds the binary columns mod `k` + 1. Fails if `k` is zero.
///
/// ```
/// let sum = nim_core::nim_k_sum([13, 10, 9, 8, 8, 5], 2)?;
/// assert_eq!(sum.digits(), [2, 2, 1, 0]);
/// assert_eq!(sum.to_string(), "2210₃");
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn nim_k_sum(values: impl IntoIterator<Item = impl Unsigned>, k: u64) -> Result<NimKSum> {
    Ok(ColumnTable::new(values.into_iter().map(ToNat::to_nat), k)?.sum())
}

/// The result of [`nim_k_sum`]: a number in base k + 1. It is not a Grundy value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NimKSum {
    digits: Vec<u64>,
    base: u64,
}

impl NimKSum {
    pub(super) fn new(from_the_left: impl Iterator<Item = u64>, base: u64) -> Self {
        let digits: Vec<u64> = from_the_left.skip_while(|digit| *digit == 0).collect();
        Self { digits: if digits.is_empty() { vec![0] } else { digits }, base }
    }

    /// The digits from the left, without leading zeros; zero is `[0]`.
    pub fn digits(&self) -> &[u64] {
        &self.digits
    }

    /// Whether every column is balanced, which is Moore's test for a P-position.
    pub fn is_zero(&self) -> bool {
        self.digits == [0]
    }

    /// The number that the digits spell.
    pub fn value(&self) -> Nat {
        // Joining neighbours level by level keeps a long number from taking quadratic time.
        let mut pieces: Vec<Nat> = self.digits.iter().rev().map(Nat::from).collect();
        let mut weight = Nat::from(self.base);
        while pieces.len() > 1 {
            pieces = pieces
                .chunks(2)
                .map(|pair| pair.get(1).map_or(Nat::ZERO, |high| high * &weight) + &pair[0])
                .collect();
            weight = &weight * &weight;
        }
        pieces.pop().unwrap_or_default()
    }
}

/// The digits with the base as a subscript. Past base 10, colons separate the digits.
impl fmt::Display for NimKSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: Vec<String> = self.digits.iter().map(u64::to_string).collect();
        f.write_str(&digits.join(if self.base > 10 { ":" } else { "" }))?;
        let subscript = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
        f.write_str(&self.base.to_string().chars().filter_map(subscript).collect::<String>())
    }
}
