//! Listing and counting the legal moves.

use std::sync::Arc;

use super::combination::Combinations;
use super::{MooreNim, MooreNimMove};
use crate::guard::checkpoint;
use crate::{Counts, Moves, Nat, Result, Solver};

/// The heaps that can be taken from.
struct NonEmptyHeaps {
    sizes: Counts,
    heaps: Vec<usize>,
    is_twin: Arc<[bool]>,
    most_heaps: usize,
}

pub(super) fn moves(position: &MooreNim, unlabelled: bool) -> Moves<MooreNimMove> {
    let sizes = position.heaps().clone();
    let heaps: Vec<usize> = (0..sizes.len()).filter(|heap| sizes.at(*heap) > 0).collect();
    let is_twin =
        heaps.iter().map(|&h| unlabelled && h > 0 && sizes.at(h) == sizes.at(h - 1)).collect();
    let most_heaps = position.k().min(heaps.len() as u64) as usize;
    let non_empty = Arc::new(NonEmptyHeaps { sizes, heaps, is_twin, most_heaps });
    let counted = non_empty.clone();
    Moves::chain_costing(4 * most_heaps as u64, move || {
        let (non_empty, is_twin) = (non_empty.clone(), non_empty.is_twin.clone());
        (1..=most_heaps)
            .flat_map(move |size| Combinations::new(is_twin.clone(), size))
            .map(move |chosen| non_empty.moves_from(&chosen))
    })
    .counted_by(move |solver| counted.count(solver))
}

impl NonEmptyHeaps {
    /// Runs of twins, each as its heaps and their size.
    fn stacks<'a>(&'a self, items: &'a [usize]) -> impl Iterator<Item = (Vec<usize>, Nat)> {
        items.chunk_by(|_, next| self.is_twin[*next]).map(|run| {
            (run.iter().map(|item| self.heaps[*item]).collect(), self.sizes.at(self.heaps[run[0]]))
        })
    }

    /// The moves that take from exactly the chosen heaps.
    fn moves_from(&self, chosen: &[usize]) -> Moves<MooreNimMove> {
        let stacks: Vec<_> = self
            .stacks(chosen)
            .map(|(heaps, size)| (multisets(&size, heaps.len()), heaps, size))
            .collect();
        let count = stacks.iter().fold(Nat::ONE, |count, (ways, ..)| count * ways);
        Moves::range(count, move |mut index| {
            let mut takes = Vec::new();
            for (ways, heaps, size) in stacks.iter().rev() {
                let (rest, within) = index.checked_div_rem(ways).unwrap_or_default();
                takes.extend(heaps.iter().copied().zip(nth_multiset(size, heaps.len(), within)));
                index = rest;
            }
            MooreNimMove::new(takes)
        })
    }

    fn count(&self, solver: &mut Solver) -> Result<Nat> {
        let all: Vec<usize> = (0..self.heaps.len()).collect();
        if self.most_heaps == all.len() {
            return self.count_unrestricted(&all, solver);
        }
        // ways[n] counts the ways to take from exactly n of the heaps so far.
        let mut ways = vec![Nat::ZERO; self.most_heaps + 1];
        ways[0] = Nat::ONE;
        let mut steps = 0;
        for (heaps, size) in self.stacks(&all) {
            let most = heaps.len().min(self.most_heaps);
            let within: Vec<Nat> = multiset_counts(&size).take(most + 1).collect();
            for total in (1..=self.most_heaps).rev() {
                for used in 1..=most.min(total) {
                    let more = &ways[total - used] * &within[used];
                    solver.count_step(&mut steps, 1 + more.bits() / 512)?;
                    ways[total] = more + &ways[total];
                }
            }
        }
        Ok(ways.into_iter().skip(1).sum())
    }

    /// If a move may touch every heap, each can be left at any size. Only passing is not a move.
    fn count_unrestricted(&self, all: &[usize], solver: &mut Solver) -> Result<Nat> {
        let (mut count, mut steps) = (Nat::ONE, 0);
        for (heaps, size) in self.stacks(all) {
            count = count * multisets(&(size + 1), heaps.len());
            solver.count_step(&mut steps, 1 + count.bits() / 512)?;
        }
        Ok(count.saturating_sub(&Nat::ONE))
    }
}

/// The number of ways to choose 0, 1, 2, … amounts from 1 to `size`, with repeats, in no order.
fn multiset_counts(size: &Nat) -> impl Iterator<Item = Nat> {
    (0..).scan(Nat::ONE, move |count, chosen: u64| {
        checkpoint(4);
        if chosen > 0 {
            *count = (&*count * &(size + (chosen - 1))).checked_div_rem(&chosen.into())?.0;
        }
        Some(count.clone())
    })
}

fn multisets(size: &Nat, chosen: usize) -> Nat {
    multiset_counts(size).nth(chosen).unwrap_or_default()
}

/// The multiset at an index, largest amount first, when they are ordered by it.
fn nth_multiset(size: &Nat, chosen: usize, mut index: Nat) -> Vec<Nat> {
    let mut amounts = Vec::with_capacity(chosen);
    for left in (2..=chosen).rev() {
        // Bisect for the most amounts whose multisets all come before the index.
        let (mut low, mut high) = (Nat::ZERO, size.clone().min(&index + 1));
        while &low + 1 < high {
            let (middle, _) = (&low + &high).checked_div_rem(&2.into()).unwrap_or_default();
            if multisets(&middle, left) <= index { low = middle } else { high = middle }
        }
        index = index.saturating_sub(&multisets(&low, left));
        amounts.push(low + 1);
    }
    amounts.push(index + 1);
    amounts
}
