use crate::{
    Error, Explanation, Moves, Nat, Outcome, Parts, Position, Result, Solution, Solver, Theory,
    Verdict, resist,
};

/// Who wins and how: by theorem where there is one, and otherwise by search.
///
/// Every [`Theory`] has this. A game with rules alone gets it from `impl Solve for MyGame {}`,
/// and can then join a [`Sum`](crate::Sum) or be played in a [`Match`](crate::Match).
/// If its positions fall into [`Parts`], it adds [`try_parts`](Self::try_parts).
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

    /// The position as parts whose values add, in a game that has such parts. The other methods
    /// then answer from them. It is not asked in misère play. A position for which it fails with
    /// [`Error::NoGrundyValue`] is searched whole.
    fn try_parts(&self, _solver: &mut Solver) -> Result<Option<Parts<'_, Self::Move>>> {
        Ok(None)
    }

    /// In misère play, the parts with their values in normal play, but only in a game with a proof
    /// that the misère rule of nim holds on those values. Any other game is searched whole.
    fn try_misere_parts(&self, _solver: &mut Solver) -> Result<Option<Parts<'_, Self::Move>>> {
        Ok(None)
    }

    /// Who wins.
    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        match deciding_parts(self, solver)? {
            Some(parts) => Ok(parts.outcome()),
            None => solver.outcome(self),
        }
    }

    /// Every move to a P-position.
    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<Self::Move>> {
        match deciding_parts(self, solver)? {
            Some(parts) => parts.winning_moves(solver),
            None => solver.winning_moves(self),
        }
    }

    /// A winning move that makes progress, or else a drawing one, or else one that resists.
    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<Self::Move>> {
        best_move(self, solver, resist)
    }

    /// The facts behind the outcome.
    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<Self::Move>> {
        match deciding_parts(self, solver)? {
            Some(parts) => parts.explain(solver),
            None => self.search(solver)?.explain(),
        }
    }

    /// The size of the nim heap that the position equals in a sum.
    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        Error::refuse_misere(self)?;
        match self.try_parts(solver)? {
            Some(parts) => Ok(parts.grundy()),
            None => solver.grundy(self).map(Nat::from),
        }
    }

    /// Every move to a position of the given Grundy value.
    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<Self::Move>> {
        Error::refuse_misere(self)?;
        match self.try_parts(solver)? {
            Some(parts) => parts.moves_to_grundy(value, solver),
            None => self.search(solver)?.moves_to_grundy(value),
        }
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

/// The parts of a position, if their values decide who wins.
fn deciding_parts<'a, P: Solve>(
    position: &'a P,
    solver: &mut Solver,
) -> Result<Option<Parts<'a, P::Move>>> {
    if position.is_misere() {
        return Ok(position.try_misere_parts(solver)?.map(Parts::by_misere_rule));
    }
    match position.try_parts(solver) {
        Err(Error::NoGrundyValue(_)) => Ok(None),
        parts => parts,
    }
}

/// The best move by parts or by search. `stall` chooses one where the parts show no win.
pub(crate) fn best_move<P: Solve>(
    position: &P,
    solver: &mut Solver,
    stall: fn(&P) -> Option<P::Move>,
) -> Result<Option<P::Move>> {
    let Some(parts) = deciding_parts(position, solver)? else {
        return position.search(solver)?.best_move();
    };
    Ok(parts.winning_moves(solver)?.first().or_else(|| stall(position)))
}

impl<T: Theory> Solve for T {
    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        if self.theorem_applies() { Ok(self.outcome()) } else { solver.outcome(self) }
    }

    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<T::Move>> {
        if self.theorem_applies() { Ok(self.winning_moves()) } else { solver.winning_moves(self) }
    }

    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<T::Move>> {
        if self.theorem_applies() { Ok(self.best_move()) } else { self.search(solver)?.best_move() }
    }

    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<T::Move>> {
        if self.theorem_applies() { Ok(self.explain()) } else { self.search(solver)?.explain() }
    }

    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        self.grundy().map_or_else(|| solver.grundy(self).map(Nat::from), Ok)
    }

    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<T::Move>> {
        if let Some(moves) = self.moves_to_grundy(value) {
            return Ok(moves);
        }
        Error::refuse_misere(self)?;
        self.search(solver)?.moves_to_grundy(value)
    }
}
