use crate::{
    Error, Explanation, Moves, Nat, Outcome, Position, Result, Solution, Solver, Theory, Verdict,
};

/// Who wins and how: by theorem where there is one, and otherwise by search.
///
/// Every [`Theory`] has this. A game with rules alone gets it from `impl Solve for MyGame {}`,
/// and can then join a [`Sum`](crate::Sum) or be played in a [`Match`](crate::Match).
///
/// ```
/// use nim_core::{MooreNim, NimMove, Nim, Solve, Solver, Verdict};
///
/// let solver = &mut Solver::new();
/// assert_eq!(MooreNim::new([1, 2, 3], 2)?.try_grundy(solver)?, 6);
///
/// let verdict = Nim::new([2, 3]).judge(&NimMove::new(1, 2), solver)?;
/// assert_eq!(verdict, Verdict::Losing { reply: Some(NimMove::new(0, 1)) });
/// # Ok::<(), nim_core::Error>(())
/// ```
pub trait Solve: Position {
    /// Searches from here, using no theorem.
    fn search(&self, solver: &mut Solver) -> Result<Solution<Self>> {
        solver.search(self)
    }

    /// Who wins.
    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        Ok(self.search(solver)?.outcome())
    }

    /// Every move to a P-position.
    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<Self::Move>> {
        self.search(solver)?.winning_moves()
    }

    /// A winning move that makes progress, or else a drawing one, or else one that resists.
    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<Self::Move>> {
        self.search(solver)?.best_move()
    }

    /// The facts behind the outcome.
    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<Self::Move>> {
        self.search(solver)?.explain()
    }

    /// The size of the nim heap that the position equals in a sum.
    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        Ok(search_for_grundy(self, solver)?.grundy()?.into())
    }

    /// Every move to a position of the given Grundy value.
    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<Self::Move>> {
        search_for_grundy(self, solver)?.moves_to_grundy(value)
    }

    /// Whether a move wins, draws, loses or is illegal.
    fn judge(&self, mv: &Self::Move, solver: &mut Solver) -> Result<Verdict<Self::Move>> {
        let next = match self.play(mv) {
            Err(Error::IllegalMove(reason)) => return Ok(Verdict::Illegal { reason }),
            next => next?,
        };
        Ok(match next.try_outcome(solver)? {
            Outcome::P => Verdict::Winning,
            Outcome::Draw => Verdict::Drawing,
            Outcome::N => Verdict::Losing { reply: next.try_best_move(solver)? },
        })
    }
}

fn search_for_grundy<P: Solve>(position: &P, solver: &mut Solver) -> Result<Solution<P>> {
    if position.is_misere() {
        return Err(Error::misere_has_no_grundy_value());
    }
    position.search(solver)
}

impl<T: Theory> Solve for T {
    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        Ok(if self.theorem_applies() { self.outcome() } else { self.search(solver)?.outcome() })
    }

    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<T::Move>> {
        if self.theorem_applies() {
            Ok(self.winning_moves())
        } else {
            self.search(solver)?.winning_moves()
        }
    }

    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<T::Move>> {
        if self.theorem_applies() { Ok(self.best_move()) } else { self.search(solver)?.best_move() }
    }

    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<T::Move>> {
        if self.theorem_applies() { Ok(self.explain()) } else { self.search(solver)?.explain() }
    }

    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        self.grundy().map_or_else(|| Ok(search_for_grundy(self, solver)?.grundy()?.into()), Ok)
    }

    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<T::Move>> {
        let by_theorem = self.moves_to_grundy(value);
        by_theorem.map_or_else(|| search_for_grundy(self, solver)?.moves_to_grundy(value), Ok)
    }
}
