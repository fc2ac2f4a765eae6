use std::fmt;

use super::{Counts, Nat, NimKSum};
use crate::guard::checkpoint;
use crate::text::{SHOWN, abbreviate, letter};
use crate::{Error, Result};

/// Numbers written in binary, one under another, with each column added mod k + 1.
///
/// ```
/// let table = nim_core::ColumnTable::new([3, 4, 5], 1)?;
/// assert_eq!(table.ones(), [2, 1, 2]);
/// assert_eq!(table.to_string(), "  A  3  0 1 1\n  B  4  1 0 0\n  C  5  1 0 1\nsum     0 1 0");
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnTable {
    values: Counts,
    k: u64,
    ones: Vec<u64>,
}

impl ColumnTable {
    /// Adds the columns of `values`; `k` = 1 gives the nim-sum. Fails if `k` is zero.
    pub fn new(values: impl IntoIterator<Item = impl Into<Nat>>, k: u64) -> Result<Self> {
        Ok(Self::of(values.into_iter().collect(), Self::check_k(k)?))
    }

    pub(crate) fn check_k(k: u64) -> Result<u64> {
        match k {
            0 => Err(Error::invalid("k is 0, but it must be at least 1")),
            1..=1_000_000_000 => Ok(k),
            _ => Err(Error::invalid(format!("k is {k}, but it may be at most 1,000,000,000"))),
        }
    }

    pub(crate) fn of(values: Counts, k: u64) -> Self {
        let mut ones = vec![0];
        for value in values.iter() {
            let width = value.bits() as usize;
            checkpoint(1 + width / 8);
            ones.resize(ones.len().max(width), 0);
            for (column, count) in (0..).zip(&mut ones[..width]) {
                *count += u64::from(value.bit(column));
            }
        }
        ones.reverse();
        Self { values, k, ones }
    }

    /// The numbers that are added.
    pub fn values(&self) -> &Counts {
        &self.values
    }

    /// The columns are added mod this plus one.
    pub fn k(&self) -> u64 {
        self.k
    }

    /// The number of ones in each column, from the left. There is at least one column.
    pub fn ones(&self) -> &[u64] {
        &self.ones
    }

    /// The sum of each column mod k + 1, from the left.
    pub fn digits(&self) -> impl Iterator<Item = u64> {
        self.ones.iter().map(|ones| ones % (self.k + 1))
    }

    /// The bottom line of the table.
    pub fn sum(&self) -> NimKSum {
        NimKSum::new(self.digits(), self.k + 1)
    }
}

impl fmt::Display for ColumnTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> =
            self.values.iter().take(SHOWN).map(|value| abbreviate(&value.to_string())).collect();
        let name_width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let digit_width = self.digits().max().unwrap_or(0).to_string().len() + 1;
        for (index, (name, value)) in names.iter().zip(self.values.iter()).enumerate() {
            write!(f, "{:>3}  {name:>name_width$} ", letter(index))?;
            for column in (0..self.ones.len() as u64).rev() {
                write!(f, "{:digit_width$}", u8::from(value.bit(column)))?;
            }
            writeln!(f)?;
        }
        if self.values.len() > SHOWN {
            writeln!(f, "  and {} more", self.values.len() - SHOWN)?;
        }
        write!(f, "sum  {:name_width$} ", "")?;
        self.digits().try_for_each(|digit| write!(f, "{digit:digit_width$}"))
    }
}
