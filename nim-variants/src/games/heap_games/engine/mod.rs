//! Computing Grundy values by the mex rule.
//!
//! A heap has as many splits as counters, so the engine avoids looking at them. The `sieve` shows
//! that a value is no option, the `lookahead` finds most that are, and splits are scanned only for
//! what those two leave open. Either may be absent, and neither can change a result.

mod lookahead;
mod planes;
mod scan;
mod sieve;

use std::ops::Range;

use lookahead::Lookahead;
use planes::BLOCK;
use scan::{STRETCH, find_split, mark_splits, split_values};
use sieve::Sieve;

use super::rules::Rules;

#[derive(Default)]
pub(super) struct Engine {
    sieve: Option<Sieve>,
    lookahead: Option<Lookahead>,
    /// At how many values those two are planned afresh.
    plan_at: usize,
    /// `seen[v]` is the stamp of the last heap that had an option of value v. Its length is a
    /// power of two above every value, and so above every xor of two.
    seen: Vec<u32>,
    stamp: u32,
    splits: Vec<Splits>,
    /// Roughly in nanoseconds.
    work: u64,
}

/// The splits of `rest` that are still to be looked at, by their smaller heaps.
struct Splits {
    rest: usize,
    smaller: Range<usize>,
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
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[allow(unsafe_code, reason = "the slowest tables take a fifth less time with AVX2")]
            // SAFETY: the processor has the features, which is all that the function needs.
            return unsafe { self.extend_with_avx2(rules, values, goal, budget) };
        }
        self.extend_portably(rules, values, goal, budget)
    }

    /// The same code, compiled for wider vectors. That is why all that it calls is inlined.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn extend_with_avx2(
        &mut self,
        rules: &Rules,
        values: &mut Vec<u32>,
        goal: usize,
        budget: u64,
    ) -> u64 {
        self.extend_portably(rules, values, goal, budget)
    }

    #[inline(always)]
    fn extend_portably(
        &mut self,
        rules: &Rules,
        values: &mut Vec<u32>,
        goal: usize,
        budget: u64,
    ) -> u64 {
        self.work = 0;
        while values.len() < goal && self.work < budget {
            let heap = values.len();
            if heap >= self.plan_at.max(64) {
                self.plan(rules, values);
            }
            self.mark_plain_options(rules, values);
            let value = self.mex(values);
            if value as usize >= self.seen.len() {
                self.seen.resize((value as usize + 1).next_power_of_two(), 0);
                if self.lookahead.take().is_some() {
                    self.plan_at = heap;
                }
            }
            if let Some(sieve) = &mut self.sieve {
                sieve.note(heap, value);
            }
            if let Some(lookahead) = &mut self.lookahead {
                lookahead.push(heap, value);
            }
            values.push(value);
        }
        self.work
    }

    #[cold]
    fn plan(&mut self, rules: &Rules, values: &[u32]) {
        let bound = self.seen.len();
        self.sieve = Sieve::choose(rules, values, bound);
        let sieve = self.sieve.as_ref();
        self.lookahead = sieve.and_then(|sieve| Lookahead::plan(rules, values, sieve, bound));
        self.plan_at = values.len().saturating_mul(2);
    }

    /// Starts on the next heap: marks its moves without a split, and the splits with a rare heap
    /// that the lookahead does not cover.
    #[inline(always)]
    fn mark_plain_options(&mut self, rules: &Rules, values: &[u32]) {
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            self.seen.fill(0);
            1
        });
        let (heap, stamp, seen) = (values.len(), self.stamp, &mut self.seen[..]);
        let rare = self.sieve.as_ref().map_or(&[][..], |sieve| &sieve.rare);
        let covered = self.lookahead.as_ref().map_or(0..0, |lookahead| lookahead.covered.clone());
        self.splits.clear();
        self.work += 12;
        for take in rules.takes.iter().take_while(|take| take.amount <= heap as u64) {
            let rest = heap - take.amount as usize;
            if take.may_leave(usize::from(rest > 0)) {
                seen[values.get(rest).copied().unwrap_or(0) as usize] = stamp;
            }
            self.work += 2;
            let last = rules.splits_of_word(rest as u64) as usize;
            if !take.may_leave(2) || last == 0 {
                continue;
            }
            self.splits.push(Splits { rest, smaller: 1..last + 1 });
            let zero_before = seen[0];
            mark_splits(&rare[..covered.start], &values[1..rest], seen, stamp);
            mark_splits(&rare[covered.end..], &values[1..rest], seen, stamp);
            // That may have counted two equal heaps, which Grundy's game forbids. So 0 is
            // left for the scan to find.
            if 2 * last + 2 == rest {
                seen[0] = zero_before;
            }
            self.work += (rare.len() - covered.len()) as u64;
        }
    }

    #[inline(always)]
    fn mex(&mut self, values: &[u32]) -> u32 {
        let mut candidate = self.next_unseen(values.len(), 0);
        while candidate < self.seen.len()
            && (self.look_ahead_for(candidate as u32, values.len())
                || self.scan_for(candidate as u32, values))
        {
            candidate = self.next_unseen(values.len(), candidate + 1);
        }
        candidate as u32
    }

    #[inline(always)]
    fn next_unseen(&self, heap: usize, least: usize) -> usize {
        let seen = self.seen[least..].iter().map(|stamp| *stamp == self.stamp);
        let run = match &self.lookahead {
            Some(lookahead) => {
                seen.zip(lookahead.known(heap, least)).take_while(|(a, b)| a | b).count()
            }
            None => seen.take_while(|seen| *seen).count(),
        };
        least + run
    }

    #[inline(always)]
    fn look_ahead_for(&mut self, value: u32, heap: usize) -> bool {
        let (Some(lookahead), Some(sieve)) = (&mut self.lookahead, &self.sieve) else {
            return false;
        };
        // Where parity matters to the sieve, all the rests have the same.
        let by_rare = sieve.needs_a_rare_heap(self.splits[0].rest, value);
        lookahead.find(heap, value, by_rare, &mut self.work)
    }

    /// Whether a split of two common heaps has the value.
    #[inline(always)]
    fn scan_for(&mut self, value: u32, values: &[u32]) -> bool {
        if self.splits.iter().all(|splits| needs_a_rare_heap(&self.sieve, splits.rest, value)) {
            return false;
        }
        if self.lookahead.is_none() && self.mark_until(value, values) {
            return true;
        }
        // A value may come from one take alone, so the takes share each window. The lookahead can
        // learn only from a heap of a block or more, so the first such window leads.
        let doubling = std::iter::successors(Some(2 * BLOCK), |size| size.checked_mul(2));
        let later = doubling.take_while(|size| 2 * size <= values.len()).map(|size| size..2 * size);
        for window in [BLOCK..2 * BLOCK, 0..BLOCK].into_iter().chain(later) {
            for Splits { rest, smaller } in &self.splits {
                let sizes = smaller.start.max(window.start)..smaller.end.min(window.end);
                if sizes.is_empty() || needs_a_rare_heap(&self.sieve, *rest, value) {
                    continue;
                }
                if let Some(size) = find_split(values, *rest, sizes, value, &mut self.work) {
                    if let Some(lookahead) = &mut self.lookahead {
                        lookahead.learn(value, values.len() - rest, (size, values[size]));
                    }
                    return true;
                }
            }
        }
        false
    }

    /// Marks the values of the first splits until this one comes up. Without a lookahead most
    /// values are still open, and that finds them together.
    #[inline(always)]
    fn mark_until(&mut self, value: u32, values: &[u32]) -> bool {
        for Splits { rest, smaller } in &mut self.splits {
            let last = smaller.end.min(8 * self.seen.len());
            while smaller.start < last && !needs_a_rare_heap(&self.sieve, *rest, value) {
                let end = smaller.end.min(smaller.start + STRETCH);
                for option in split_values(values, *rest, smaller.start..end) {
                    self.seen[option as usize] = self.stamp;
                }
                smaller.start = end;
                self.work += STRETCH as u64;
                if self.seen[value as usize] == self.stamp {
                    return true;
                }
            }
        }
        false
    }
}

#[inline(always)]
fn needs_a_rare_heap(sieve: &Option<Sieve>, rest: usize, value: u32) -> bool {
    sieve.as_ref().is_some_and(|sieve| sieve.needs_a_rare_heap(rest, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_path_gives_the_same_values() {
        for code in ["0.6", "0.127", "0.007"] {
            let (rules, mut chosen, mut portable) = (Rules::octal(code).unwrap(), vec![], vec![]);
            Engine::default().extend(&rules, &mut chosen, 5000, u64::MAX);
            Engine::default().extend_portably(&rules, &mut portable, 5000, u64::MAX);
            assert_eq!((chosen.len(), &chosen), (5000, &portable), "{code}");
        }
    }
}
