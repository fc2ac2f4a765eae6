//! What each coin-turning game supplies.

mod formulas;
mod grunt;
mod lexicode;
mod own;
mod ruler;

use std::ops::RangeInclusive;
use std::sync::Arc;

use nim_core::text::grouped;
use nim_core::{Error, Limit, Nat, Result, Solver};
pub(super) use own::Own;

use super::Coins;
use super::turns::Turns;

/// The moves. Every coin that it is asked about is at least `first`, and has been admitted.
pub(crate) trait Rule: Send + Sync {
    /// The number of the leftmost coin.
    fn first(&self) -> u64;

    /// The moves whose rightmost coin is `head`.
    fn turns(&self, head: &Nat) -> Turns;

    fn allows(&self, coins: &Coins) -> bool;

    /// Does whatever can fail in finding the moves of every head up to `last`.
    fn admit(&self, _last: &Nat, _solver: &mut Solver) -> Result<()> {
        Ok(())
    }

    fn values_up_to(&self, last: &Nat, solver: &mut Solver) -> Result<Arc<dyn Values>>;

    /// Whether "4 to 8" can only mean all the coins between them.
    fn turns_runs(&self) -> bool {
        false
    }
}

/// The theory, for the coins up to some last one.
pub(crate) trait Values: Send + Sync {
    /// The Grundy value of a single head.
    fn of(&self, coin: &Nat) -> Nat;

    /// The moves of a head whose other coins have values with the nim-sum `target`.
    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns;

    /// The binary digits of the largest value up to a coin. The default suits values that rise.
    fn bits_up_to(&self, coin: &Nat) -> u64 {
        self.of(coin).bits()
    }
}

pub(super) struct Named {
    pub(super) name: &'static str,
    /// What a move turns, given the word for one: a coin, or in a tartan game a row or a column.
    pub(super) turns: fn(&str) -> String,
    pub(super) rule: fn() -> Box<dyn Rule>,
}

pub(super) const NAMED: [Named; 8] = [
    Named {
        name: "turning turtles",
        turns: |noun| format!("one or two {noun}s"),
        rule: || AnyCoins::by_formula(1, 1..=2, formulas::OwnNumber { first: 1 }),
    },
    Named {
        name: "twins",
        turns: |noun| format!("exactly two {noun}s"),
        rule: || AnyCoins::by_formula(0, 2..=2, formulas::OwnNumber { first: 0 }),
    },
    Named {
        name: "mock turtles",
        turns: |noun| format!("up to three {noun}s"),
        rule: || AnyCoins::by_formula(0, 1..=3, formulas::MockTurtles),
    },
    Named {
        name: "triplets",
        turns: |noun| format!("exactly three {noun}s"),
        rule: || AnyCoins::by_formula(0, 3..=3, formulas::Triplets),
    },
    Named {
        name: "moebius",
        turns: |noun| format!("up to five {noun}s"),
        rule: || AnyCoins::by_lexicode(5),
    },
    Named {
        name: "mogul",
        turns: |noun| format!("up to seven {noun}s"),
        rule: || AnyCoins::by_lexicode(7),
    },
    Named {
        name: "ruler",
        turns: |noun| format!("any run of neighbouring {noun}s"),
        rule: || Box::new(ruler::Ruler),
    },
    Named {
        name: "grunt",
        turns: |noun| {
            format!(
                "four {noun}s: {noun} 0, and three others where two of the numbers add up to the \
                 third, such as 1, 3 and 4"
            )
        },
        rule: || Box::new(grunt::Grunt::new()),
    },
];

/// A move turns any coins, if there are not too few or too many.
struct AnyCoins {
    first: u64,
    sizes: RangeInclusive<u32>,
    theory: Theory,
}

enum Theory {
    Formula(Arc<dyn Values>),
    Table(lexicode::Remembered),
}

impl AnyCoins {
    fn by_formula(
        first: u64,
        sizes: RangeInclusive<u32>,
        formula: impl Values + 'static,
    ) -> Box<dyn Rule> {
        Box::new(Self { first, sizes, theory: Theory::Formula(Arc::new(formula)) })
    }

    fn by_lexicode(most: u32) -> Box<dyn Rule> {
        let theory = Theory::Table(lexicode::Remembered::new(most as usize - 1));
        Box::new(Self { first: 0, sizes: 1..=most, theory })
    }
}

impl Rule for AnyCoins {
    fn first(&self) -> u64 {
        self.first
    }

    fn turns(&self, head: &Nat) -> Turns {
        let of_each_size =
            self.sizes.clone().map(|size| Turns::choosing(size - 1, self.first, head));
        of_each_size.reduce(Turns::followed_by).unwrap_or_default()
    }

    fn allows(&self, coins: &Coins) -> bool {
        self.sizes.clone().any(|size| coins.count() == u64::from(size))
    }

    fn values_up_to(&self, last: &Nat, solver: &mut Solver) -> Result<Arc<dyn Values>> {
        match &self.theory {
            Theory::Formula(formula) => Ok(formula.clone()),
            Theory::Table(table) => Ok(table.with(table_length(last, 0, solver)?, solver)?),
        }
    }
}

/// The number of coins from `first` to `last`, if a table may hold so many values.
pub(super) fn table_length(last: &Nat, first: u64, solver: &Solver) -> Result<usize> {
    let (length, most) = ((last + 1).saturating_sub(&first.into()), solver.limits().heaps);
    length.to_usize().filter(|_| length <= most).ok_or_else(|| {
        let most = grouped(most);
        Error::limit(
            Limit::Heaps,
            format!("coin {last} is past the table's limit of {most} values"),
        )
    })
}

/// The place in a table of a coin that the table is known to hold.
fn index(coin: &Nat) -> usize {
    coin.to_usize().expect("the coin is in the table")
}

fn bits_of_largest(values: &[u32]) -> u64 {
    Nat::from(u64::from(values.iter().copied().max().unwrap_or(0))).bits()
}
