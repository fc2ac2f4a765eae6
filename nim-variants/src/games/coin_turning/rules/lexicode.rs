//! Moebius and Mogul, by the mex rule but without listing their moves.
//!
//! A head may take along any few coins, so its value is the least number that is no nim-sum of so
//! few earlier values. Those sums are kept as sets of bits. The P-positions are then a
//! *lexicographic code*: for Mogul on 24 coins, the Golay code.

use std::sync::{Arc, Mutex, PoisonError};

use nim_core::guard::{check_memory, checkpoint};
use nim_core::text::grouped;
use nim_core::{Error, Limit, Nat, Result, Solver, Task};
use rustc_hash::FxHashMap;

use super::{Coins, Turns, Values, index};

/// Shifting so many words of a set takes as long as a move of a search.
const WORDS_IN_A_MOVE: u64 = 8;

/// The longest table that has been made for a game.
pub(super) struct Remembered(Mutex<Arc<Table>>);

impl Remembered {
    /// For a head that takes along at most so many `others`: 4 or 6.
    pub(super) fn new(others: usize) -> Self {
        Self(Mutex::new(Arc::new(Table::new(others / 2, Vec::new()))))
    }

    /// A table of at least so many coins.
    pub(super) fn with(&self, coins: usize, solver: &mut Solver) -> Result<Arc<Table>> {
        let slot = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = slot().clone();
        if known.values.len() >= coins {
            return Ok(known);
        }
        let table = Arc::new(Table::new(known.half, by_mex(2 * known.half, coins, solver)?));
        *slot() = table.clone();
        Ok(table)
    }
}

/// The first `coins` values. While the sets need not grow it goes on, which spares a loop over
/// the coins from starting afresh for each.
fn by_mex(others: usize, coins: usize, solver: &mut Solver) -> Result<Vec<u64>> {
    // Set k holds the nim-sums of at most k values so far.
    let mut sums = vec![vec![1_u64]; others + 1];
    let (mut values, mut work) = (Vec::new(), 0);
    loop {
        let full = sums[others].iter().take_while(|word| **word == u64::MAX).count();
        let ones = sums[others].get(full).map_or(0, |word| word.trailing_ones());
        let must_grow = full == sums[others].len();
        let words = if must_grow { 2 * full } else { sums[others].len() };
        let cost = (others * words) as u64 / WORDS_IN_A_MOVE;
        work += cost;
        let is_too_long = work > solver.limits().moves;
        if values.len() >= coins && (must_grow || is_too_long) {
            return Ok(values);
        }
        if is_too_long {
            let (most, last) = (grouped(solver.limits().moves), values.len());
            let message = format!(
                "the values from coin {last} on are more work than the limit of {most} moves"
            );
            return Err(Error::limit(Limit::Moves, message));
        }
        if must_grow {
            check_memory(8 * words * sums.len())?;
            sums.iter_mut().for_each(|set| set.resize(words, 0));
        }
        let value = 64 * full as u64 + u64::from(ones);
        for size in (1..=others).rev() {
            let (smaller, larger) = sums.split_at_mut(size);
            add_shifted(&mut larger[0], &smaller[size - 1], value);
        }
        values.push(value);
        solver.report(cost, Task::Table, values.len().min(coins) as u64, Some(coins as u64))?;
    }
}

/// Adds x ⊕ `value` to a set, for each x in another.
fn add_shifted(set: &mut [u64], other: &[u64], value: u64) {
    /// For each bit of a place in a word, the places where that bit is 0.
    const LOWER: [u64; 6] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0f0f_0f0f_0f0f_0f0f,
        0x00ff_00ff_00ff_00ff,
        0x0000_ffff_0000_ffff,
        0x0000_0000_ffff_ffff,
    ];
    // Where the value has no bit, the distance is 0 and the swap changes nothing.
    let swap = |word: u64, (bit, lower): (usize, &u64)| {
        let distance = value & 1 << bit;
        let differing = (word ^ word >> distance) & lower;
        word ^ differing ^ differing << distance
    };
    for (at, word) in other.iter().enumerate().filter(|(_, word)| **word != 0) {
        set[at ^ (value / 64) as usize] |= LOWER.iter().enumerate().fold(*word, swap);
    }
}

/// A set of at most three coins, in rising order.
#[derive(Clone, Copy, Default)]
struct Few {
    coins: [u32; 3],
    len: u8,
}

impl Few {
    fn coins(&self) -> &[u32] {
        &self.coins[..self.len.into()]
    }

    fn with(mut self, coin: usize) -> Self {
        self.coins[usize::from(self.len)] = coin as u32;
        self.len += 1;
        self
    }

    fn is_left_of(&self, coin: usize) -> bool {
        self.coins().last().is_none_or(|last| (*last as usize) < coin)
    }
}

pub(super) struct Table {
    values: Vec<u64>,
    /// Half the number of coins that a head may take along.
    half: usize,
    /// Every set of at most `half` coins with its nim-sum, by its rightmost coin.
    small_sets: Vec<(u64, Few)>,
    /// No two have the same nim-sum, or turning both would be a move that keeps the value.
    by_sum: FxHashMap<u64, Few>,
}

impl Table {
    fn new(half: usize, values: Vec<u64>) -> Self {
        let mut small_sets = vec![(0, Few::default())];
        for (coin, value) in values.iter().enumerate() {
            checkpoint(small_sets.len() / 8);
            let with_room = small_sets.iter().filter(|(_, set)| set.coins().len() < half);
            let larger: Vec<_> =
                with_room.map(|(sum, set)| (sum ^ value, set.with(coin))).collect();
            small_sets.extend(larger);
        }
        Self { values, half, by_sum: small_sets.iter().copied().collect(), small_sets }
    }
}

impl Values for Table {
    fn of(&self, coin: &Nat) -> Nat {
        self.values[index(coin)].into()
    }

    /// Meets in the middle: the leftmost `half` coins of a move are looked up from the rest.
    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        let (Some(target), bound) = (target.to_u64(), index(head)) else { return Turns::default() };
        let mut found = Vec::new();
        for (sum, rest) in self.small_sets.iter().take_while(|(_, set)| set.is_left_of(bound)) {
            checkpoint(1);
            let Some(leftmost) = self.by_sum.get(&(sum ^ target)) else { continue };
            let fits = match rest.coins().first() {
                Some(next) => {
                    leftmost.coins().len() == self.half && leftmost.is_left_of(*next as usize)
                }
                None => leftmost.is_left_of(bound),
            };
            if fits {
                let others = leftmost.coins().iter().chain(rest.coins()).rev();
                found.push(others.map(|coin| u64::from(*coin)).collect::<Vec<_>>());
            }
        }
        found.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        found.into_iter().map(|others| Coins::with_head(head, others)).collect()
    }
}
