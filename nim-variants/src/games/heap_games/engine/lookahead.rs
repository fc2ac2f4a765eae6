//! Finding the options of a block of heaps at once, before any of its values is known.
//!
//! A split whose one heap is at least a block large leaves the other in an earlier block. So
//! "split off this heap" can be tried on the whole block, for one value, with one load from the
//! planes. Splits are tried only when a heap lacks a value, and the later heaps of the block gain.

use std::ops::Range;

use super::planes::{BLOCK, Lanes, Planes, WORDS};
use super::sieve::Sieve;
use crate::games::heap_games::rules::Rules;

/// Past this, a value has too few heaps in a block for planes to pay.
const MOST_VALUES: usize = 1024;
/// With `MOST_VALUES`, this keeps the planes within about 16 MB.
const FARTHEST: usize = u16::MAX as usize;
/// The planes reach at least so far back, for witnesses.
const LEAST_REACH: usize = 1 << 13;
const MOST_WITNESSES: usize = 2048;
/// How many splits are tried between two looks at the result.
const BATCH: usize = 32;

/// A move that splits off a heap of `value`, and leaves the other `distance` short of the whole.
#[derive(Clone, Copy)]
struct SplitOff {
    distance: u16,
    value: u16,
}

impl SplitOff {
    /// `FARTHEST` and `MOST_VALUES` make both fit, and small splits keep to the cache.
    fn new(distance: usize, value: u32) -> Self {
        Self { distance: distance as u16, value: value as u16 }
    }
}

/// The search for options of one value.
#[derive(Clone, Default)]
struct Hunt {
    /// Splits that have given the value to earlier heaps.
    witnesses: Vec<SplitOff>,
    witnesses_tried: usize,
    rare_tried: usize,
}

pub(super) struct Lookahead {
    planes: Planes,
    /// Which of the sieve's rare heaps are tried here. The others are left to the caller.
    pub(super) covered: Range<usize>,
    rare: Vec<SplitOff>,
    /// The greatest distance of a split.
    reach: usize,
    hunts: Vec<Hunt>,
    /// The first heap of the block.
    block: usize,
    /// For each value, the heaps of the block that are known to have an option of it.
    found: Vec<Lanes>,
}

impl Lookahead {
    /// For the heaps after `values`, if that pays. `bound` is a power of two above every value.
    pub(super) fn plan(rules: &Rules, values: &[u32], sieve: &Sieve, bound: usize) -> Option<Self> {
        // A heap split off within this is the smaller one, so the two are never equal.
        let allowed = (values.len().checked_sub(BLOCK)? / 2).min(FARTHEST);
        let end = allowed.checked_sub(rules.splitting().last()?)?;
        if end <= BLOCK || bound > MOST_VALUES {
            return None;
        }
        let before = |size| sieve.rare.partition_point(|rare| rare.0 < size);
        let covered = before(BLOCK)..before(end);
        let splits_off = |&(size, value): &(usize, u32)| {
            rules.splitting().map(move |take| SplitOff::new(size + take, value))
        };
        let rare: Vec<_> = sieve.rare[covered.clone()].iter().flat_map(splits_off).collect();
        let reach =
            rare.last().map_or(0, |split| usize::from(split.distance)).max(LEAST_REACH.min(end));
        Some(Self {
            planes: Planes::new(values, bound, reach),
            covered,
            rare,
            reach,
            hunts: vec![Hunt::default(); bound],
            block: values.len() / BLOCK * BLOCK,
            found: vec![[0; WORDS]; bound],
        })
    }

    #[inline(always)]
    pub(super) fn push(&mut self, heap: usize, value: u32) {
        self.planes.push(heap, value);
        if heap + 1 == self.block + BLOCK {
            self.block += BLOCK;
            self.found.fill([0; WORDS]);
            self.hunts.iter_mut().for_each(|hunt| (hunt.witnesses_tried, hunt.rare_tried) = (0, 0));
        }
    }

    /// Notes that taking `amount` and splitting off `heap` gave a value that `find` had missed.
    pub(super) fn learn(&mut self, value: u32, amount: usize, heap: (usize, u32)) {
        let (distance, hunt) = (amount + heap.0, &mut self.hunts[value as usize]);
        let is_short_of_witnesses = hunt.witnesses_tried == hunt.witnesses.len();
        if is_short_of_witnesses
            && hunt.witnesses.len() < MOST_WITNESSES
            && (BLOCK..=self.reach).contains(&distance)
        {
            hunt.witnesses.push(SplitOff::new(distance, heap.1));
        }
    }

    /// For each value from `least` up, whether the heap is known to have an option of it.
    #[inline(always)]
    pub(super) fn known(&self, heap: usize, least: usize) -> impl Iterator<Item = bool> {
        self.found[least..].iter().map(move |lanes| has(lanes, heap))
    }

    /// Looks for an option of the value. `by_rare` tries every covered rare heap. Otherwise it
    /// tries only a few more witnesses, since the last few heaps are quicker scanned.
    #[inline(always)]
    pub(super) fn find(&mut self, heap: usize, value: u32, by_rare: bool, work: &mut u64) -> bool {
        let (hunt, found) = (&mut self.hunts[value as usize], &mut self.found[value as usize]);
        let (splits, tried, batches) = match by_rare {
            true => (&self.rare, &mut hunt.rare_tried, usize::MAX),
            false => (&hunt.witnesses, &mut hunt.witnesses_tried, 1),
        };
        for batch in splits[*tried..].chunks(BATCH).take(batches) {
            let mut lanes = *found;
            for split in batch {
                let first = self.block - usize::from(split.distance);
                self.planes.mark(value ^ u32::from(split.value), first, &mut lanes);
            }
            (*found, *tried) = (lanes, *tried + batch.len());
            *work += 2 * batch.len() as u64;
            if has(found, heap) {
                return true;
            }
        }
        false
    }
}

#[inline(always)]
fn has(lanes: &Lanes, heap: usize) -> bool {
    lanes[heap / 64 % WORDS] >> (heap % 64) & 1 == 1
}
