use std::fmt;

use super::Reachable;
use crate::{Evaluation, Outcome, Position, Result, Solution, Solve, Solver, Task};

/// Tests "`claim` is true exactly for the P-positions" on all that can be reached from `start`.
///
/// ```
/// use nim_core::{Flaw, Nim, Reduction, check};
///
/// let start = Nim::new([3, 4, 5]);
/// assert!(check(|q| q.nim_sum() == 0, &start)?.counterexample().is_none());
///
/// let report = check(|q| q.heaps().get(0) == q.heaps().get(1), &start)?;
/// let wrong = report.counterexample().unwrap();
/// assert_eq!(wrong.position, Nim::new([0, 0, 1]));
/// assert!(matches!(wrong.flaw, Flaw::MoveToP(_)));
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn check<P: Solve>(mut claim: impl FnMut(&P) -> bool, start: &P) -> Result<Report<P>> {
    let mut check = Report::new();
    check.add(start, |position| Ok(claim(position)), &mut Solver::new())?;
    Ok(check)
}

/// The test of a claim so far. [`check`] is the short way for one start.
#[derive(Clone, Debug)]
pub struct Report<P: Position> {
    seen: Reachable<P>,
    draws: usize,
    simplest: Option<(Simplicity, Counterexample<P>)>,
}

/// The remoteness, with draws last, and then the number of moves.
type Simplicity = (u64, u64);

/// A position that a claim gets wrong, of the least remoteness.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample<P: Position> {
    /// The position.
    pub position: P,
    /// What is wrong with the claim there.
    pub flaw: Flaw<P::Move>,
}

/// Which of the three conditions on a set of P-positions is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw<M> {
    /// Condition 1: a terminal position is P in normal play, and N in misère play.
    Terminal,
    /// Condition 2: the position is called N, but no move leads to one that is called P.
    NoMoveToP,
    /// Condition 3: the position is called P, and so is the one after this move.
    MoveToP(M),
    /// The position is called P, but is drawn, which the conditions alone do not notice.
    Draw,
}

impl<M> Flaw<M> {
    /// The number of the broken condition.
    pub fn condition(&self) -> Option<u8> {
        match self {
            Self::Terminal => Some(1),
            Self::NoMoveToP => Some(2),
            Self::MoveToP(_) => Some(3),
            Self::Draw => None,
        }
    }
}

impl<P: Solve> Report<P> {
    /// A test of nothing yet.
    pub fn new() -> Self {
        Self { seen: Reachable::new(), draws: 0, simplest: None }
    }

    /// Tests the claim on what can be reached from `start` and has not been tested yet.
    /// After an error the test is as it was before.
    pub fn add(
        &mut self,
        start: &P,
        claim: impl FnMut(&P) -> Result<bool>,
        solver: &mut Solver,
    ) -> Result<()> {
        let (solution, first) = (start.search(solver)?, self.checked());
        self.seen.extend(start, solver)?;
        self.judge(first, &solution, claim, solver).inspect_err(|_| self.seen.truncate(first))
    }

    fn judge(
        &mut self,
        first: usize,
        solution: &Solution<P>,
        mut claim: impl FnMut(&P) -> Result<bool>,
        solver: &mut Solver,
    ) -> Result<()> {
        let (mut simplest, mut draws) = (self.simplest.clone(), self.draws);
        let total = Some(self.checked() as u64);
        for (done, position) in (first as u64..).zip(self.seen.positions_from(first)) {
            solver.report(1024, Task::Search, done, total)?;
            let value = solution.lookup.reached(position)?;
            draws += usize::from(value.outcome == Outcome::Draw);
            let remoteness = value.remoteness.unwrap_or(u64::MAX);
            let to_beat = simplest.as_ref().map_or((u64::MAX, u64::MAX), |found| found.0);
            if claim(position)? == (value.outcome == Outcome::P) || remoteness > to_beat.0 {
                continue;
            }
            let moves = position.moves().count_with(solver)?.to_u64().unwrap_or(u64::MAX);
            if (remoteness, moves) <= to_beat {
                let flaw = flaw(position, value, solution)?;
                simplest = Some((
                    (remoteness, moves),
                    Counterexample { position: position.clone(), flaw },
                ));
            }
        }
        (self.simplest, self.draws) = (simplest, draws);
        Ok(())
    }

    /// How many positions have been tested.
    pub fn checked(&self) -> usize {
        self.seen.positions().len()
    }

    /// How many of them are drawn.
    pub fn draws(&self) -> usize {
        self.draws
    }

    /// The simplest position that the claim gets wrong, if there is one.
    pub fn counterexample(&self) -> Option<&Counterexample<P>> {
        self.simplest.as_ref().map(|found| &found.1)
    }
}

impl<P: Solve> Default for Report<P> {
    fn default() -> Self {
        Self::new()
    }
}

/// The claim is right on every less remote position, so their true values can stand for it.
fn flaw<P: Position>(
    position: &P,
    value: Evaluation,
    solution: &Solution<P>,
) -> Result<Flaw<P::Move>> {
    Ok(match value.outcome {
        Outcome::Draw => Flaw::Draw,
        Outcome::P if !position.is_terminal() => Flaw::NoMoveToP,
        _ => solution.moved_to(position, value).best_move()?.map_or(Flaw::Terminal, Flaw::MoveToP),
    })
}

impl<P: Position + fmt::Display> fmt::Display for Counterexample<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the claim is wrong at {}: ", self.position)?;
        match &self.flaw {
            Flaw::Terminal => f.write_str("it is terminal (condition 1)"),
            Flaw::NoMoveToP => f.write_str("no move reaches a claimed P-position (condition 2)"),
            Flaw::MoveToP(mv) => write!(f, "'{mv}' joins two claimed P-positions (condition 3)"),
            Flaw::Draw => f.write_str("it is drawn"),
        }
    }
}
