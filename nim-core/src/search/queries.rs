//! What can be asked of a solver.
//!
//! Only [`Solver::search`] promises to solve every reachable position. The other queries promise
//! their answer alone, so they are free to skip what cannot change it.

use std::sync::Arc;

use super::evaluation::Lookup;
use super::{Evaluation, Solution, Solver, explore};
use crate::{Error, Moves, Outcome, Position, Result};

impl Solver {
    /// As [`search`](crate::search()), using and adding to the solver's memory.
    pub fn search<P: Position>(&mut self, start: &P) -> Result<Solution<P>> {
        let (value, lookup) = self.explore(start)?;
        Ok(Solution::new(start.clone(), value, lookup))
    }

    /// Who wins, by the rules alone.
    ///
    /// ```
    /// use nim_core::{Nim, NimMove, Outcome, Solver};
    ///
    /// let (nim, solver) = (Nim::new([1, 3]), &mut Solver::new());
    /// assert_eq!((solver.outcome(&nim)?, solver.grundy(&nim)?), (Outcome::N, 2));
    /// assert_eq!(solver.winning_moves(&nim)?.first(), Some(NimMove::new(1, 2)));
    /// # Ok::<(), nim_core::Error>(())
    /// ```
    pub fn outcome<P: Position>(&mut self, position: &P) -> Result<Outcome> {
        Ok(self.explore(position)?.0.outcome)
    }

    /// The Grundy value, by the rules alone. Misère play, or a cycle in reach, has none.
    pub fn grundy<P: Position>(&mut self, position: &P) -> Result<u64> {
        Error::refuse_misere(position)?;
        self.explore(position)?.0.grundy_of(position)
    }

    /// Every move to a P-position, by the rules alone, in the order of the legal moves.
    pub fn winning_moves<P: Position>(&mut self, position: &P) -> Result<Moves<P::Move>> {
        self.explore(position)?.1.moves_to(position, |value| value.outcome == Outcome::P)
    }

    fn explore<P: Position>(&mut self, start: &P) -> Result<(Evaluation, Arc<dyn Lookup<P>>)> {
        self.searches += 1;
        let solved = start.own_memory().as_ref().unwrap_or(&self.memory).solved();
        Ok((explore::solve(start, &solved, self)?, solved))
    }
}
