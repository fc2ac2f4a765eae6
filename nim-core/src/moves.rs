use std::fmt;
use std::sync::Arc;

use crate::guard::{before_allocating, checkpoint};
use crate::text::SHOWN;
use crate::{Counts, Error, Nat, Result, Solver};

/// A lazy list of moves, which owns what it needs and may be astronomically long.
///
/// ```
/// use nim_core::{Nim, NimMove, Position};
///
/// let moves = Nim::new([u64::MAX, 3]).moves();
/// assert_eq!(moves.count()?.to_string(), "18446744073709551618");
/// assert_eq!(moves.get(u64::MAX)?, Some(NimMove::new(1, 1)));
/// assert_eq!(moves.iter().nth(2), Some(NimMove::new(0, 3)));
/// # Ok::<(), nim_core::Error>(())
/// ```
///
/// A game of your own can `collect()` its moves into one, or build it from
/// [`range`](Self::range) and [`chain`](Self::chain).
pub struct Moves<M>(Option<Arc<dyn Source<M>>>);

type Stream<T> = Box<dyn Iterator<Item = T> + Send>;

trait Source<M>: Send + Sync {
    fn stream(self: Arc<Self>) -> Stream<M>;
    fn count(&self, solver: &mut Solver) -> Result<Nat>;
    fn pick(&self, wanted: &mut Wanted, take: Take<'_, M>, solver: &mut Solver) -> Result<()>;
}

type Take<'a, M> = &'a mut dyn FnMut(M);

/// The moves that are still to be picked. Each list that is passed lowers `next` by its length.
struct Wanted {
    next: Nat,
    step: Nat,
    count: usize,
}

impl Wanted {
    /// Goes past a list of `len` moves, and gives `take` each index that is wanted there.
    fn pass(&mut self, len: &Nat, take: &mut dyn FnMut(Nat)) {
        while self.count > 0 && self.next < *len {
            take(self.next.clone());
            self.next = &self.next + &self.step;
            self.count -= 1;
        }
        self.next = self.next.saturating_sub(len);
    }
}

impl<M: 'static> Moves<M> {
    /// No moves.
    pub fn none() -> Self {
        Self(None)
    }

    /// `count` moves, each made from its index when it is needed.
    pub fn range(count: impl Into<Nat>, nth: impl Fn(Nat) -> M + Send + Sync + 'static) -> Self {
        let count = count.into();
        if count == 0 { Self::none() } else { Self(Some(Arc::new(Range { count, nth }))) }
    }

    /// Lists end to end. `lists` starts them afresh for each pass.
    pub fn chain<I>(lists: impl Fn() -> I + Send + Sync + 'static) -> Self
    where
        I: Iterator<Item = Self> + Send + 'static,
    {
        Self::chain_costing(1, lists)
    }

    /// One list for each of some numbers, made from its index and the number, end to end.
    pub fn for_each_count(
        counts: &Counts,
        list: impl Fn(usize, Nat) -> Self + Send + Sync + 'static,
    ) -> Self {
        let len = counts.len();
        let counts = counts.clone();
        let list = Arc::new(move |index| list(index, counts.at(index)));
        Self::chain(move || {
            let list = list.clone();
            (0..len).map(move |index| list(index))
        })
    }

    /// As `chain`, where finding each list is `cost` steps of work.
    pub(crate) fn chain_costing<I>(cost: u64, lists: impl Fn() -> I + Send + Sync + 'static) -> Self
    where
        I: Iterator<Item = Self> + Send + 'static,
    {
        Self(Some(Arc::new(Chain { lists, cost })))
    }

    /// The same list, with a quicker way to count it.
    pub(crate) fn counted_by(
        self,
        count: impl Fn(&mut Solver) -> Result<Nat> + Send + Sync + 'static,
    ) -> Self {
        Self(Some(Arc::new(Counted { list: self, count })))
    }

    /// The list with each move converted, still lazy.
    pub fn map<N: 'static>(self, convert: impl Fn(M) -> N + Send + Sync + 'static) -> Moves<N> {
        Moves(self.0.map(|source| Arc::new(Mapped { source, convert }) as _))
    }

    /// The moves in order.
    pub fn iter(&self) -> MovesIter<M> {
        MovesIter(self.0.clone().map(Source::stream))
    }

    /// The first move.
    pub fn first(&self) -> Option<M> {
        self.iter().next()
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// How many moves there are. Only the moves of a large Moore position can be out of reach.
    pub fn count(&self) -> Result<Nat> {
        self.count_with(&mut Solver::new())
    }

    /// [`count`](Self::count) under the limits of a solver.
    pub fn count_with(&self, solver: &mut Solver) -> Result<Nat> {
        self.0.as_ref().map_or(Ok(Nat::ZERO), |source| source.count(solver))
    }

    /// The move at an index, usually without passing those before it.
    pub fn get(&self, index: impl Into<Nat>) -> Result<Option<M>> {
        self.get_with(index, &mut Solver::new())
    }

    /// [`get`](Self::get) under the limits of a solver.
    pub fn get_with(&self, index: impl Into<Nat>, solver: &mut Solver) -> Result<Option<M>> {
        Ok(self.pick(index, 1, 1, solver)?.pop())
    }

    /// Up to `count` moves, from the index `start` on in steps of `step`, found in one pass.
    pub fn pick(
        &self,
        start: impl Into<Nat>,
        step: impl Into<Nat>,
        count: usize,
        solver: &mut Solver,
    ) -> Result<Vec<M>> {
        let mut picked = Vec::new();
        let mut take = |mv| {
            let is_full = picked.len() == picked.capacity();
            before_allocating(256 + if is_full { 2 * size_of_val(&picked[..]) } else { 0 });
            picked.push(mv);
        };
        let wanted = &mut Wanted { next: start.into(), step: step.into(), count };
        self.pick_into(wanted, &mut take, solver)?;
        Ok(picked)
    }

    fn pick_into(&self, wanted: &mut Wanted, take: Take<'_, M>, solver: &mut Solver) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |source| source.pick(wanted, take, solver))
    }
}

impl<M> Clone for Moves<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: Clone + Send + Sync + 'static> FromIterator<M> for Moves<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let moves: Vec<M> = moves.into_iter().collect();
        Self::range(moves.len() as u64, move |index| moves[index.to_usize().unwrap_or(0)].clone())
    }
}

impl<M: fmt::Debug + 'static> fmt::Debug for Moves<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut moves = self.iter();
        let mut list = f.debug_list();
        list.entries(moves.by_ref().take(SHOWN));
        if moves.next().is_some() { list.finish_non_exhaustive() } else { list.finish() }
    }
}

impl<M: 'static> IntoIterator for Moves<M> {
    type Item = M;
    type IntoIter = MovesIter<M>;

    fn into_iter(self) -> MovesIter<M> {
        self.iter()
    }
}

impl<M: 'static> IntoIterator for &Moves<M> {
    type Item = M;
    type IntoIter = MovesIter<M>;

    fn into_iter(self) -> MovesIter<M> {
        self.iter()
    }
}

/// An iterator over [`Moves`]. It borrows nothing.
pub struct MovesIter<M>(Option<Stream<M>>);

impl<M> Iterator for MovesIter<M> {
    type Item = M;

    fn next(&mut self) -> Option<M> {
        self.0.as_mut()?.next()
    }
}

impl<M> fmt::Debug for MovesIter<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MovesIter").finish_non_exhaustive()
    }
}

struct Range<F> {
    count: Nat,
    nth: F,
}

impl<M, F: Fn(Nat) -> M + Send + Sync + 'static> Source<M> for Range<F> {
    fn stream(self: Arc<Self>) -> Stream<M> {
        Box::new(self.count.below().map(move |index| (self.nth)(index)))
    }

    fn count(&self, _: &mut Solver) -> Result<Nat> {
        Ok(self.count.clone())
    }

    fn pick(&self, wanted: &mut Wanted, take: Take<'_, M>, _: &mut Solver) -> Result<()> {
        wanted.pass(&self.count, &mut |index| take((self.nth)(index)));
        Ok(())
    }
}

struct Chain<F> {
    lists: F,
    cost: u64,
}

impl<M: 'static, I, F> Source<M> for Chain<F>
where
    F: Fn() -> I + Send + Sync,
    I: Iterator<Item = Moves<M>> + Send + 'static,
{
    fn stream(self: Arc<Self>) -> Stream<M> {
        Box::new((self.lists)().inspect(|_| checkpoint(4)).flatten())
    }

    fn count(&self, solver: &mut Solver) -> Result<Nat> {
        let (mut total, mut steps) = (Nat::ZERO, 0);
        for list in (self.lists)() {
            solver.count_step(&mut steps, self.cost)?;
            total = total + list.count_with(solver)?;
        }
        Ok(total)
    }

    fn pick(&self, wanted: &mut Wanted, take: Take<'_, M>, solver: &mut Solver) -> Result<()> {
        let (mut lists, mut steps) = ((self.lists)(), 0);
        while wanted.count > 0
            && let Some(list) = lists.next()
        {
            solver.count_step(&mut steps, self.cost)?;
            list.pick_into(wanted, take, solver)?;
        }
        Ok(())
    }
}

struct Counted<M, F> {
    list: Moves<M>,
    count: F,
}

impl<M: 'static, F: Fn(&mut Solver) -> Result<Nat> + Send + Sync> Source<M> for Counted<M, F> {
    fn stream(self: Arc<Self>) -> Stream<M> {
        Box::new(self.list.iter())
    }

    fn count(&self, solver: &mut Solver) -> Result<Nat> {
        (self.count)(solver)
    }

    fn pick(&self, wanted: &mut Wanted, take: Take<'_, M>, solver: &mut Solver) -> Result<()> {
        const QUICKER_TO_WALK: u64 = 1000;
        if wanted.next > QUICKER_TO_WALK {
            match self.count(solver) {
                Ok(count) if wanted.next >= count => {
                    wanted.next = wanted.next.saturating_sub(&count);
                    return Ok(());
                }
                Ok(_) | Err(Error::Limit { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        self.list.pick_into(wanted, take, solver)
    }
}

struct Mapped<M, F> {
    source: Arc<dyn Source<M>>,
    convert: F,
}

impl<M: 'static, N, F: Fn(M) -> N + Send + Sync + 'static> Source<N> for Mapped<M, F> {
    fn stream(self: Arc<Self>) -> Stream<N> {
        Box::new(self.source.clone().stream().map(move |mv| (self.convert)(mv)))
    }

    fn count(&self, solver: &mut Solver) -> Result<Nat> {
        self.source.count(solver)
    }

    fn pick(&self, wanted: &mut Wanted, take: Take<'_, N>, solver: &mut Solver) -> Result<()> {
        self.source.pick(wanted, &mut |mv| take((self.convert)(mv)), solver)
    }
}
