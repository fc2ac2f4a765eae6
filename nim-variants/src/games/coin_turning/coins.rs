//! The set of coins that a move turns.

use std::fmt;

use nim_core::guard::checkpoint;
use nim_core::text::join;
use nim_core::{Error, Nat, Result};
use serde::{Deserialize, Serialize};

/// A longer run of neighbours is written by its ends.
const LONGEST_LISTED: u64 = 20;

/// One or more coins of a row, or the rows or columns of a grid, by their numbers.
///
/// It holds runs of neighbours by their ends, since a move of Ruler may turn 10<sup>30</sup> coins.
///
/// ```
/// use nim_variants::Coins;
///
/// assert_eq!(Coins::new([0, 7, 3])?.to_string(), "7, 3 and 0");
/// assert_eq!(Coins::from_runs([(1, 1000)])?.to_string(), "1000 through 1");
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Nat, Nat)>")]
pub struct Coins(Vec<(Nat, Nat)>);

impl Coins {
    /// These coins, in any order. Fails if there are none, or if one comes twice.
    pub fn new(coins: impl IntoIterator<Item = impl Into<Nat>>) -> Result<Self> {
        Self::from_runs(coins.into_iter().map(Into::into).map(|coin: Nat| (coin.clone(), coin)))
    }

    /// All the coins between the two ends of each run, and those ends. Fails as `new` does.
    pub fn from_runs<N: Into<Nat>>(runs: impl IntoIterator<Item = (N, N)>) -> Result<Self> {
        let falling = |(a, b): (Nat, Nat)| if a < b { (b, a) } else { (a, b) };
        let mut runs: Vec<_> =
            runs.into_iter().map(|(a, b)| falling((a.into(), b.into()))).collect();
        runs.sort_by(|a, b| b.cmp(a));
        if let Some(pair) = runs.windows(2).find(|pair| pair[1].0 >= pair[0].1) {
            return Err(Error::illegal(format!("the move names {} twice", pair[1].0)));
        }
        if runs.is_empty() {
            return Err(Error::illegal("a move turns at least one coin"));
        }
        Ok(Self::joined(runs))
    }

    /// A head with different coins to its left, which must be in falling order.
    pub(crate) fn with_head(head: &Nat, others: impl IntoIterator<Item = impl Into<Nat>>) -> Self {
        let coins = [head.clone()].into_iter().chain(others.into_iter().map(Into::into));
        Self::joined(coins.map(|coin| (coin.clone(), coin)).collect())
    }

    pub(crate) fn run(high: &Nat, low: Nat) -> Self {
        Self(vec![(high.clone(), low)])
    }

    fn joined(mut runs: Vec<(Nat, Nat)>) -> Self {
        checkpoint(runs.len());
        runs.dedup_by(|lower, higher| {
            let touches = &lower.0 + 1 == higher.1;
            if touches {
                higher.1 = lower.1.clone();
            }
            touches
        });
        Self(runs)
    }

    /// The highest and the lowest number of each run of neighbours, from the right.
    pub fn runs(&self) -> &[(Nat, Nat)] {
        &self.0
    }

    /// The numbers, largest first.
    pub fn iter(&self) -> impl Iterator<Item = Nat> {
        self.0.iter().flat_map(falling)
    }

    /// How many there are.
    pub fn count(&self) -> Nat {
        self.0.iter().map(length).sum()
    }

    /// The largest number: the coin that must be a head.
    pub fn rightmost(&self) -> &Nat {
        &self.0[0].0
    }

    /// The smallest number.
    pub fn leftmost(&self) -> &Nat {
        &self.0[self.0.len() - 1].1
    }

    /// Such as "coin 3" or "rows 3 and 1".
    pub(crate) fn named(&self, noun: &str) -> String {
        format!("{noun}{} {self}", if self.count() == 1 { "" } else { "s" })
    }
}

fn length((high, low): &(Nat, Nat)) -> Nat {
    high.saturating_sub(low) + 1
}

fn falling(run: &(Nat, Nat)) -> impl Iterator<Item = Nat> {
    length(run).below().map(|step| run.0.saturating_sub(&step))
}

impl TryFrom<Vec<(Nat, Nat)>> for Coins {
    type Error = Error;

    fn try_from(runs: Vec<(Nat, Nat)>) -> Result<Self> {
        Self::from_runs(runs)
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = Vec::new();
        for run in &self.0 {
            if length(run) > LONGEST_LISTED {
                items.push(format!("{} through {}", run.0, run.1));
            } else {
                items.extend(falling(run).map(|coin| coin.to_string()));
            }
        }
        f.write_str(&join(items))
    }
}
