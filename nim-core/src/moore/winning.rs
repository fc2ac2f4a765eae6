//! Every winning move, built column by column from the left.
//!
//! A heap that has lost a one in some column is *free* in all later ones. Moore's proof shows
//! that any way to balance the columns so far, with at most k heaps free, can be completed. So
//! the walk meets no dead end, and each move costs at most one pass over the columns.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::combination::Combinations;
use super::{MooreNim, MooreNimMove};
use crate::guard::{before_allocating, checkpoint};
use crate::{Counts, Moves, Nat, Position, Result, Solver};

struct Columns {
    sizes: Counts,
    k: u64,
    misere: bool,
    unlabelled: bool,
    width: u64,
}

/// All that the later columns need to know about the earlier ones.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    /// The free heaps in order, each with whether it is still the twin of the heap before it.
    free: Vec<(usize, bool)>,
    /// In misère play, whether some heap is left larger than 1.
    leaves_large_heap: bool,
}

/// One way to balance a column.
struct Choice {
    /// The free heaps that get a one.
    raised: Vec<usize>,
    state: State,
}

type Choices = Box<dyn Iterator<Item = Choice> + Send>;

pub(super) fn moves(position: &MooreNim, unlabelled: bool) -> Moves<MooreNimMove> {
    let sizes = position.heaps().clone();
    let width = sizes.iter().map(|size| size.bits()).max().unwrap_or(0).max(1);
    let (k, misere) = (position.k(), position.is_misere());
    let columns = Arc::new(Columns { sizes, k, misere, unlabelled, width });
    let counted = columns.clone();
    Moves::chain_costing(columns.column_cost() * width.min(8), move || {
        Walk { columns: columns.clone(), open: vec![Open::default()], path: Vec::new() }
            .map(|mv| Moves::from_iter([mv]))
    })
    .counted_by(move |solver| counted.count(solver))
}

impl Columns {
    fn column_cost(&self) -> u64 {
        16 + self.sizes.len() as u64 / 4
    }

    fn choices(&self, column: u64, state: &State) -> Choices {
        checkpoint(32 + self.sizes.len());
        let is_free = |heap: &usize| state.free.binary_search_by_key(heap, |free| free.0).is_ok();
        let ones: Arc<[usize]> = (0..self.sizes.len())
            .filter(|heap| self.sizes.bit(*heap, column) && !is_free(heap))
            .collect();
        let ones_twins: Arc<[bool]> = (0..ones.len())
            .map(|item| {
                let follows = self.unlabelled && item > 0 && ones[item - 1] + 1 == ones[item];
                follows && self.sizes.at(ones[item]) == self.sizes.at(ones[item - 1])
            })
            .collect();
        let free_twins: Arc<[bool]> = state.free.iter().map(|free| free.1).collect();

        let (base, free, misere) = (self.k + 1, state.free.len(), self.misere);
        let goal = u64::from(misere && column == 0 && !state.leaves_large_heap);
        let most_dropped = (self.k - free as u64).min(ones.len() as u64) as usize;
        let (state, standing) = (Arc::new(state.clone()), ones.len());
        let sizes = (0..=most_dropped).filter_map(move |dropped| {
            let raised = (goal + base - (standing - dropped) as u64 % base) % base;
            (raised <= free as u64).then_some((dropped, raised as usize))
        });
        let drops = sizes.flat_map({
            let ones_twins = ones_twins.clone();
            move |(dropped, raised)| {
                Combinations::new(ones_twins.clone(), dropped).map(move |items| (items, raised))
            }
        });
        Box::new(drops.flat_map(move |(dropped, raised)| {
            let state = state.clone();
            let large = misere && column > 0 && standing - dropped.len() + raised > 0;
            let dropped: Vec<_> = dropped.iter().map(|&i| (ones[i], ones_twins[i])).collect();
            Combinations::new(free_twins.clone(), raised)
                .map(move |raised| state.choose(&dropped, &raised, large))
        }))
    }

    /// Counts the moves without listing them, by merging ways that lead to the same state.
    fn count(&self, solver: &mut Solver) -> Result<Nat> {
        let mut ways = FxHashMap::from_iter([(State::default(), Nat::ONE)]);
        let mut steps = 0;
        for column in (0..self.width).rev() {
            let mut next = FxHashMap::<State, Nat>::default();
            for (state, count) in &ways {
                solver.count_step(&mut steps, self.column_cost())?;
                for choice in self.choices(column, state) {
                    let size = choice.state.free.len() as u64 + count.bits() / 512;
                    solver.count_step(&mut steps, 24 + size)?;
                    let total = next.entry(choice.state).or_default();
                    *total = &*total + count;
                }
            }
            ways = next;
        }
        Ok(ways.into_iter().filter(|(state, _)| !state.free.is_empty()).map(|way| way.1).sum())
    }
}

impl State {
    fn choose(&self, dropped: &[(usize, bool)], raised: &[usize], large: bool) -> Choice {
        before_allocating(32 * (self.free.len() + dropped.len()));
        let mut free = self.free.clone();
        for item in raised {
            // A twin stays one only if it gets the same digit.
            if let Some(next) = free.get_mut(item + 1) {
                next.1 &= raised.binary_search(&(item + 1)).is_ok();
            }
        }
        free.extend(dropped);
        free.sort_unstable();
        Choice {
            raised: raised.iter().map(|item| self.free[*item].0).collect(),
            state: State { free, leaves_large_heap: self.leaves_large_heap || large },
        }
    }
}

/// A depth-first walk over the choices of every column.
struct Walk {
    columns: Arc<Columns>,
    open: Vec<Open>,
    path: Vec<Choice>,
}

/// The choices of one column. They are made on demand, and dropped when the walk is far past them.
#[derive(Default)]
struct Open {
    taken: usize,
    rest: Option<Choices>,
}

/// A walk seldom goes back further than this, and a number may have 300,000 columns.
const COLUMNS_KEPT: usize = 64;

impl Walk {
    fn next_choice(&mut self, depth: usize) -> Option<Choice> {
        let Open { taken, rest } = &mut self.open[depth];
        let rest = rest.get_or_insert_with(|| {
            let start = State::default();
            let state = self.path[..depth].last().map_or(&start, |choice| &choice.state);
            let choices = self.columns.choices(self.columns.width - 1 - depth as u64, state);
            if *taken == 0 { choices } else { Box::new(choices.skip(*taken)) }
        });
        *taken += 1;
        rest.next()
    }

    fn finished_move(&self) -> Option<MooreNimMove> {
        let touched = &self.path.last()?.state.free;
        let take = |heap: usize| {
            let size = self.columns.sizes.at(heap);
            checkpoint(self.path.len());
            let mut left = vec![0u8; self.path.len().div_ceil(8)];
            for (column, choice) in self.path.iter().rev().enumerate() {
                let free = choice.state.free.binary_search_by_key(&heap, |free| free.0).is_ok();
                let raised = || choice.raised.binary_search(&heap).is_ok();
                let one = if free { raised() } else { size.bit(column as u64) };
                left[column / 8] |= u8::from(one) << (column % 8);
            }
            (heap, size.saturating_sub(&Nat::from_le_bytes(&left)))
        };
        (!touched.is_empty()).then(|| MooreNimMove::new(touched.iter().map(|free| take(free.0))))
    }
}

impl Iterator for Walk {
    type Item = MooreNimMove;

    fn next(&mut self) -> Option<MooreNimMove> {
        loop {
            let depth = self.open.len().checked_sub(1)?;
            let Some(choice) = self.next_choice(depth) else {
                self.open.pop();
                continue;
            };
            self.path.truncate(depth);
            let columns_left = self.columns.width - self.open.len() as u64;
            if columns_left > 0 {
                self.open.push(Open::default());
            }
            if let Some(far_back) = depth.checked_sub(COLUMNS_KEPT) {
                self.open[far_back].rest = None;
            }
            self.path.push(choice);
            if columns_left == 0
                && let Some(mv) = self.finished_move()
            {
                return Some(mv);
            }
        }
    }
}
