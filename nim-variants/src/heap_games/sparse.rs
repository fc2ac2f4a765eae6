//! Computing Grundy values by the sparse-space method.
//!
//! Many games have a bit mask that sorts heaps into a few *rare* ones and the *common* rest, such
//! that two common heaps never xor to a common value. So the pairs with a rare heap give every
//! common value among the options, and common pairs are scanned only until the mex is settled.
//! The result is exact for any mask; a good one only makes it quick.

use super::rules::Rules;

#[derive(Default)]
pub(super) struct Engine {
    sieve: Option<Sieve>,
    /// How many values the sieve was chosen from.
    chosen_at: usize,
    /// `seen[v]` is the stamp of the last heap that had an option of value v. Its length is a
    /// power of two above every value, and so above every xor of two.
    seen: Vec<u32>,
    splits: Vec<Split>,
}

struct Sieve {
    /// Applies to a heap's value shifted left, with the heap's parity as the lowest bit.
    mask: usize,
    /// The parity of the masked bits of a common heap.
    common: u32,
    rare: Vec<(usize, u32)>,
}

/// The splits of `rest` whose smaller heap is in `next..=last` are still to be looked at.
struct Split {
    rest: usize,
    next: usize,
    last: usize,
}

fn key(heap: usize, value: u32) -> usize {
    (value as usize) << 1 | heap & 1
}

impl Sieve {
    fn parity(&self, heap: usize, value: u32) -> u32 {
        (key(heap, value) & self.mask).count_ones() & 1
    }

    fn note(&mut self, heap: usize, value: u32) {
        if heap > 0 && self.parity(heap, value) != self.common {
            self.rare.push((heap, value));
        }
    }

    /// The mask that leaves the fewest heaps rare, if that is few enough to be worth it.
    fn choose(rules: &Rules, values: &[u32], bound: usize) -> Option<Self> {
        let mut amounts =
            rules.takes.iter().filter(|take| take.may_leave(2)).map(|t| t.amount as u32 & 1);
        let first = amounts.next()?;
        let parity_helps = amounts.all(|parity| parity == first);
        // The Walsh–Hadamard transform of the histogram gives even minus odd for every mask.
        let mut balance = vec![0i64; 2 * bound];
        values.iter().enumerate().for_each(|(heap, value)| balance[key(heap, *value)] += 1);
        for half in (0..=bound.ilog2()).map(|level| 1 << level) {
            for block in balance.chunks_exact_mut(2 * half) {
                let (low, high) = block.split_at_mut(half);
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let common = |mask: usize| 1 ^ (mask as u32 & first);
        let lead = |mask: &usize| if common(*mask) == 0 { balance[*mask] } else { -balance[*mask] };
        let mask = (2..2 * bound).filter(|mask| mask & 1 == 0 || parity_helps).max_by_key(lead)?;
        (2 * lead(&mask) > values.len() as i64).then(|| {
            let mut sieve = Self { mask, common: common(mask), rare: Vec::new() };
            values.iter().enumerate().for_each(|(heap, value)| sieve.note(heap, *value));
            sieve
        })
    }
}

impl Engine {
    /// Appends values until there are `goal` or about `budget` steps are spent. Returns the steps.
    pub(super) fn extend(
        &mut self,
        rules: &Rules,
        values: &mut Vec<u32>,
        goal: usize,
        budget: u64,
    ) -> u64 {
        let mut work = 0;
        while values.len() < goal && work < budget {
            let heap = values.len();
            if heap >= (2 * self.chosen_at).max(64) {
                (self.sieve, self.chosen_at) =
                    (Sieve::choose(rules, values, self.seen.len()), heap);
            }
            let value = self.mex(rules, values, &mut work);
            if value as usize >= self.seen.len() {
                self.seen.resize((value as usize + 1).next_power_of_two(), 0);
            }
            if let Some(sieve) = &mut self.sieve {
                sieve.note(heap, value);
            }
            values.push(value);
        }
        work
    }

    fn mex(&mut self, rules: &Rules, values: &[u32], work: &mut u64) -> u32 {
        const BLOCK: usize = 32;
        let Self { sieve, seen, splits, .. } = self;
        let heap = values.len();
        let stamp = (heap % u32::MAX as usize) as u32 + 1;
        if stamp == 1 {
            seen.fill(0);
        }
        splits.clear();
        *work += 24;
        for take in rules.takes_from(&(heap as u64).into()) {
            let rest = heap - take.amount as usize;
            if take.may_leave(usize::from(rest > 0)) {
                seen[values[rest] as usize] = stamp;
            }
            let last = rules.splits_of_word(rest as u64) as usize;
            *work += 2;
            if !take.may_leave(2) || last == 0 {
                continue;
            }
            splits.push(Split { rest, next: 1, last });
            let rare = sieve.as_ref().map_or(&[][..], |sieve| &sieve.rare);
            let barred = if 2 * last + 2 == rest { last + 1 } else { 0 };
            for &(size, value) in &rare[..rare.partition_point(|rare| rare.0 < rest)] {
                if size != barred {
                    seen[(value ^ values[rest - size]) as usize] = stamp;
                }
            }
            *work += rare.len() as u64;
        }
        for candidate in 0..seen.len() {
            for Split { rest, next, last } in splits.iter_mut() {
                let is_possible =
                    || sieve.as_ref().is_none_or(|s| s.parity(*rest, candidate as u32) == 0);
                while seen[candidate] != stamp && *next <= *last && is_possible() {
                    let end = (*next + BLOCK).min(*last + 1);
                    let partners = values[*rest + 1 - end..=*rest - *next].iter().rev();
                    for (small, large) in values[*next..end].iter().zip(partners) {
                        seen[(small ^ large) as usize] = stamp;
                    }
                    *next = end;
                    *work += BLOCK as u64;
                }
            }
            if seen[candidate] != stamp {
                return candidate as u32;
            }
        }
        seen.len() as u32
    }
}
