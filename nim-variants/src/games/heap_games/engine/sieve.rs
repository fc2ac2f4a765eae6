//! The sparse-space method.
//!
//! Many games have a bit mask that sorts heaps into a few *rare* ones and the *common* rest, such
//! that two common heaps never xor to a common value. So the splits with a rare heap give every
//! common value among the options. That is exact for any mask; a good one only makes it quick.

use crate::games::heap_games::rules::Rules;

pub(super) struct Sieve {
    /// Applies to a heap's value shifted left, with the heap's parity as the lowest bit.
    mask: usize,
    /// The parity of the masked bits of a common heap.
    common: u32,
    /// Each rare heap with its value, smallest first.
    pub(super) rare: Vec<(usize, u32)>,
}

fn key(heap: usize, value: u32) -> usize {
    (value as usize) << 1 | heap & 1
}

impl Sieve {
    /// The mask that leaves the fewest heaps rare, if that is few enough to be worth it.
    /// `bound` is a power of two above every value.
    pub(super) fn choose(rules: &Rules, values: &[u32], bound: usize) -> Option<Self> {
        let mut amounts = rules.splitting().map(|amount| amount as u32 & 1);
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

    #[inline(always)]
    fn parity(&self, heap: usize, value: u32) -> u32 {
        (key(heap, value) & self.mask).count_ones() & 1
    }

    #[inline(always)]
    pub(super) fn note(&mut self, heap: usize, value: u32) {
        if self.parity(heap, value) != self.common && heap > 0 {
            self.rare.push((heap, value));
        }
    }

    /// Whether a split of `rest` can have this value only if one of its heaps is rare.
    #[inline(always)]
    pub(super) fn needs_a_rare_heap(&self, rest: usize, value: u32) -> bool {
        self.parity(rest, value) != 0
    }
}
