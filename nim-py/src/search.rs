use nim_core::{AnyPosition, Flaw, GrundyReport, Memory, Outcome, Position as _, Reachable, Solve};
use pyo3::prelude::*;

use crate::errors::{OrRaise, carry};
use crate::moves::{Move, MoveList};
use crate::nesting::Level;
use crate::numbers::{magnitude, to_int};
use crate::position::Position;
use crate::running::stoppable;
use crate::work::Work;

#[pyclass(frozen, module = "bouton._native")]
pub struct Solution(pub nim_core::Solution<AnyPosition>);

type Value = (String, Option<u64>, Option<u64>);
type Node = (Position, Value, Vec<(usize, Move)>);

impl Solution {
    fn work(&self) -> Work<'_> {
        Work { position: Some(self.0.position()), ..Work::default() }
    }

    fn reachable(&self, py: Python<'_>) -> PyResult<&Reachable<AnyPosition>> {
        self.work().run(py, |solver| self.0.reachable(solver))
    }
}

#[pymethods]
impl Solution {
    /// Searches afresh, with nothing that the position remembers.
    #[new]
    fn new(py: Python<'_>, start: &Position, progress: Option<bool>) -> PyResult<Self> {
        let afresh = Work { position: Some(&start.inner), progress, ..Work::default() };
        afresh.run(py, |solver| start.inner.search(solver)).map(Self)
    }

    fn outcome(&self) -> String {
        self.0.outcome().to_string()
    }

    fn grundy(&self) -> PyResult<u64> {
        self.0.grundy().or_raise()
    }

    fn remoteness(&self) -> Option<u64> {
        self.0.remoteness()
    }

    fn winning_moves(&self, py: Python<'_>) -> PyResult<MoveList> {
        self.work().run(py, |_| self.0.winning_moves()).map(MoveList)
    }

    fn at(&self, py: Python<'_>, position: &Position) -> PyResult<Option<Self>> {
        Ok(self.work().run(py, |solver| self.0.at(&position.inner, solver))?.map(Self))
    }

    fn size(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.reachable(py)?.positions().len())
    }

    fn p_positions(&self, py: Python<'_>) -> PyResult<Vec<Position>> {
        let mut found = Vec::new();
        for position in self.reachable(py)?.positions() {
            py.check_signals()?;
            if self.0.value_of(position).is_some_and(|value| value.outcome == Outcome::P) {
                found.push(stoppable(|| Position::of(position.clone()))?);
            }
        }
        Ok(found)
    }

    /// The reachable position at an index: itself, its value, and its moves with where they lead.
    fn node(&self, py: Python<'_>, index: usize, with_moves: bool) -> PyResult<Option<Node>> {
        let reachable = self.reachable(py)?;
        let Some(position) = reachable.get(index) else { return Ok(None) };
        let mut edges = Vec::new();
        for mv in with_moves.then(|| position.moves()).into_iter().flatten() {
            py.check_signals()?;
            let next = stoppable(|| position.play(&mv))?.or_raise()?;
            edges.extend(reachable.index_of(&next).map(|to| (to, Move(mv))));
        }
        let value = self.0.value_of(position).map(crate::explanation::value_facts);
        Ok(value.map(|value| (Position::of(position.clone()), value, edges)))
    }
}

#[pyclass(module = "bouton._native")]
#[derive(Default)]
pub struct Check {
    inner: nim_core::Report<AnyPosition>,
    memory: Memory,
}

#[pymethods]
impl Check {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Tests from one more start. Returns whether that gave a new simplest counterexample.
    fn add(&mut self, py: Python<'_>, start: &Position, claim: Py<PyAny>) -> PyResult<bool> {
        let _level = Level::of_function()?;
        let before = self.inner.counterexample().cloned();
        let ask = |position: &AnyPosition| {
            Python::attach(|py| claim.call1(py, (Position::of(position.clone()),))?.extract(py))
                .map_err(carry)
        };
        let work = Work { calls_python: true, memory: self.memory.clone(), ..start.work() };
        work.run(py, |solver| self.inner.add(&start.inner, ask, solver))?;
        Ok(self.inner.counterexample() != before.as_ref())
    }

    fn checked(&self) -> usize {
        self.inner.checked()
    }

    fn draws(&self) -> usize {
        self.inner.draws()
    }

    fn counterexample(&self) -> Option<(Position, Option<u8>, Option<Move>)> {
        let wrong = self.inner.counterexample()?;
        let mv = if let Flaw::MoveToP(mv) = &wrong.flaw { Some(Move(mv.clone())) } else { None };
        Some((Position::of(wrong.position.clone()), wrong.flaw.condition(), mv))
    }
}

#[pyclass(module = "bouton._native")]
#[derive(Default)]
pub struct GrundyCheck(GrundyReport<AnyPosition>);

/// A position, the value that is claimed for it, its true value, and those of its options.
type WrongValue<'py> = (Position, Bound<'py, PyAny>, u64, Vec<u64>);

#[pymethods]
impl GrundyCheck {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Tests from one more start. Returns whether that gave a new simplest counterexample.
    fn add(&mut self, py: Python<'_>, start: &Position, formula: Py<PyAny>) -> PyResult<bool> {
        let _level = Level::of_function()?;
        let before = self.0.counterexample().cloned();
        let ask = |position: &AnyPosition| {
            let position = (Position::of(position.clone()),);
            Python::attach(|py| magnitude(formula.bind(py).call1(position)?.cast()?)).map_err(carry)
        };
        let work = Work { calls_python: true, ..start.work() };
        work.run(py, |solver| self.0.add(&start.inner, ask, solver))?;
        Ok(self.0.counterexample() != before.as_ref())
    }

    fn checked(&self) -> usize {
        self.0.checked()
    }

    fn counterexample<'py>(&self, py: Python<'py>) -> PyResult<Option<WrongValue<'py>>> {
        let Some(wrong) = self.0.counterexample() else { return Ok(None) };
        let (position, claimed) =
            (Position::of(wrong.position.clone()), to_int(py, &wrong.claimed)?);
        Ok(Some((position, claimed, wrong.grundy, wrong.options.clone())))
    }
}
