use std::cmp::Reverse;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Reachable;
use super::evaluation::Lookup;
use crate::{Evaluation, Explanation, Moves, Nat, Outcome, Position, Reasons, Result, Solver};

/// The result of a [`search`](crate::search()): a position, and all that can be reached from it.
///
/// ```
/// use nim_core::{Nim, Outcome, Solver, search};
///
/// let solution = search(&Nim::new([1, 3]))?;
/// assert_eq!((solution.outcome(), solution.remoteness()), (Outcome::N, Some(3)));
/// let later = solution.at(&Nim::new([1, 1]), &mut Solver::new())?.unwrap();
/// assert_eq!(later.outcome(), Outcome::P);
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution<P> {
    position: P,
    value: Evaluation,
    pub(super) lookup: Arc<dyn Lookup<P>>,
    reachable: Arc<OnceLock<Reachable<P>>>,
}

impl<P: Position> Solution<P> {
    pub(super) fn new(position: P, value: Evaluation, lookup: Arc<dyn Lookup<P>>) -> Self {
        Self { position, value, lookup, reachable: Arc::default() }
    }

    /// The same solution for a type that wraps the positions.
    pub(crate) fn wrapped<W: Position>(
        self,
        wrapper: W,
        inner: fn(&W) -> Option<&P>,
    ) -> Solution<W> {
        let lookup = move |position: &W| self.lookup.value(inner(position)?);
        Solution::new(wrapper, self.value, Arc::new(lookup))
    }

    /// The position that was solved.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.value.outcome
    }

    /// The moves left when the winner hurries and the loser delays; `None` in a draw.
    pub fn remoteness(&self) -> Option<u64> {
        self.value.remoteness
    }

    /// The Grundy value. There is none in misère play, or with a cycle in reach.
    pub fn grundy(&self) -> Result<u64> {
        self.value.grundy_of(&self.position)
    }

    /// What was found for a position. It is `Some` for all that are reachable, and may be for
    /// others that the search has met.
    pub fn value_of(&self, position: &P) -> Option<Evaluation> {
        self.lookup.value(position)
    }

    /// Each legal move in order, with what was found for the position after it.
    pub fn options(&self) -> Result<Vec<(P::Move, Evaluation)>> {
        self.lookup.options(&self.position)
    }

    /// Every move to a P-position, in the order of the legal moves.
    pub fn winning_moves(&self) -> Result<Moves<P::Move>> {
        self.lookup.moves_to(&self.position, |value| value.outcome == Outcome::P)
    }

    /// Every move to a position of the given Grundy value, in the order of the legal moves.
    pub fn moves_to_grundy(&self, grundy: &Nat) -> Result<Moves<P::Move>> {
        self.grundy()?;
        self.lookup
            .moves_to(&self.position, |value| value.grundy.is_some_and(|found| *grundy == found))
    }

    /// The quickest win, or else a draw, or else the slowest loss. `None` if there is no move.
    pub fn best_move(&self) -> Result<Option<P::Move>> {
        let rank = |value: Evaluation| match value.outcome {
            Outcome::P => (0, value.remoteness, Reverse(None)),
            Outcome::Draw => (1, None, Reverse(None)),
            Outcome::N => (2, None, Reverse(value.remoteness)),
        };
        Ok(self.options()?.into_iter().min_by_key(|option| rank(option.1)).map(|option| option.0))
    }

    /// The options and their values, as an explanation.
    pub fn explain(&self) -> Result<Explanation<P::Move>> {
        let reasons = Reasons::Search { value: self.value, options: self.options()?, loopy: None };
        Ok(Explanation::new(self.outcome(), self.winning_moves()?, reasons))
    }

    /// Every position that can be reached. They are listed on the first call, which can pass
    /// the limits even where the search, using symmetry, did not.
    pub fn reachable(&self, solver: &mut Solver) -> Result<&Reachable<P>> {
        if let Some(reachable) = self.reachable.get() {
            return Ok(reachable);
        }
        let mut reachable = Reachable::new();
        reachable.extend(&self.position, solver)?;
        Ok(self.reachable.get_or_init(|| reachable))
    }

    /// The solution of another position, or `None` if play cannot reach it.
    pub fn at(&self, position: &P, solver: &mut Solver) -> Result<Option<Self>> {
        let Some(value) = self.value_of(position) else { return Ok(None) };
        let reached = match self.position.reaches(position) {
            Some(known) => known,
            None if self.reachable.get().is_none() && self.is_within_one_move(position)? => true,
            None => self.reachable(solver)?.index_of(position).is_some(),
        };
        Ok(reached.then(|| self.moved_to(position, value)))
    }

    pub(super) fn moved_to(&self, position: &P, value: Evaluation) -> Self {
        Self::new(position.clone(), value, self.lookup.clone())
    }

    fn is_within_one_move(&self, position: &P) -> Result<bool> {
        let mut found = self.position == *position;
        self.position.for_each_successor(&mut |next| {
            found |= next == position;
            Ok(())
        })?;
        Ok(found)
    }
}

impl<P: fmt::Debug> fmt::Debug for Solution<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("position", &self.position).field("value", &self.value).finish_non_exhaustive()
    }
}
