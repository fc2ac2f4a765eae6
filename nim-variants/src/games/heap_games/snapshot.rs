//! A view of the table that reaches every heap once a period is proved.

use std::sync::Arc;

use nim_core::guard::{check_memory, checkpoint};
use nim_core::{Error, Moves, Nat, Result};

use super::{Period, Values};

#[derive(Clone, Default)]
pub(super) struct Snapshot {
    known: Arc<Vec<u32>>,
    pub(super) period: Option<Period>,
}

impl Snapshot {
    pub(super) fn known(&self) -> &[u32] {
        &self.known
    }

    /// The values, which can now grow to `len` without allocating.
    pub(super) fn with_room_for(&mut self, len: usize) -> Result<&mut Vec<u32>> {
        if Arc::get_mut(&mut self.known).is_none() {
            check_memory(4 * self.known.len())?;
        }
        let known = Arc::make_mut(&mut self.known);
        known.try_reserve(len.saturating_sub(known.len())).map_err(|_| Error::OutOfMemory)?;
        Ok(known)
    }

    /// The first values, which the table or its period covers.
    pub(super) fn first(&self, len: usize) -> Values {
        let Some(period) = self.period.as_ref().filter(|_| len > self.known.len()) else {
            return Values { table: self.known.clone(), len };
        };
        let mut table = Vec::with_capacity(len);
        table.extend_from_slice(&self.known[..period.start + period.length]);
        while table.len() < len {
            // Whole periods, and not so many at once that the copying could not be stopped.
            let at_once = (1usize << 20).next_multiple_of(period.length);
            let more = (table.len() - period.start).min(at_once).min(len - table.len());
            checkpoint(more / 8);
            table.extend_from_within(period.start..period.start + more);
        }
        Values { table: Arc::new(table), len }
    }

    fn start_and_length(&self) -> Option<(u64, u64)> {
        self.period.as_ref().map(|period| (period.start as u64, period.length as u64))
    }

    /// The value of a heap that the table or its period covers.
    #[inline]
    pub(super) fn of_word(&self, heap: u64) -> u32 {
        match self.start_and_length() {
            Some((start, length)) if heap >= self.known.len() as u64 => {
                self.known[(start + (heap - start) % length) as usize]
            }
            _ => self.known[heap as usize],
        }
    }

    pub(super) fn of(&self, heap: &Nat) -> u32 {
        self.of_word(self.equivalent_heap(heap))
    }

    /// A small heap with the same value as this one. It is large enough that their values stay
    /// equal when a heap from the first period is split off both.
    fn equivalent_heap(&self, heap: &Nat) -> u64 {
        let reduced = self.start_and_length().and_then(|(start, length)| {
            let floor = 2 * (start + length);
            let (_, above) = heap.checked_sub(&floor.into())?.checked_div_rem(&length.into())?;
            Some(floor + above.to_u64()?)
        });
        reduced.or(heap.to_u64()).unwrap_or(u64::MAX)
    }

    /// Each smaller heap, from 1 to `last`, of a split of `rest` whose values xor to `target`.
    pub(super) fn splits_to(&self, rest: &Nat, last: &Nat, target: u32) -> Moves<Nat> {
        let rest = self.equivalent_heap(rest);
        let hits = |from: u64, until: u64| -> Vec<u64> {
            let until = last.to_u64().map_or(until, |last| until.min(last.saturating_add(1)));
            (from..until)
                .inspect(|_| checkpoint(1))
                .filter(|a| self.of_word(*a) ^ self.of_word(rest - a) == target)
                .collect()
        };
        let (start, length) = self.start_and_length().map_or((u64::MAX, 0), |(s, l)| (s.max(1), l));
        // From the start on, both heaps are periodic, so the hits of one period repeat.
        let (early, cycle) = (hits(1, start), hits(start, start + length));
        let span = (last + 1).saturating_sub(&start.into());
        let (cycles, over) = span.checked_div_rem(&length.into()).unwrap_or_default();
        let unfinished = cycle.iter().filter(|a| over > **a - start).count();
        let count = cycles * cycle.len() as u64 + (early.len() + unfinished) as u64;
        Moves::range(count, move |index| match index.checked_sub(&(early.len() as u64).into()) {
            None => early[index.to_usize().unwrap_or(0)].into(),
            Some(index) => {
                let (cycles, within) =
                    index.checked_div_rem(&(cycle.len() as u64).into()).unwrap_or_default();
                cycles * length + cycle[within.to_usize().unwrap_or(0)]
            }
        })
    }
}
