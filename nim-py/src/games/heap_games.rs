use nim_core::{Limits, Solver};
use nim_variants::Variant;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::OrRaise;
use crate::numbers::Numbers;
use crate::position::Position;
use crate::work::Work;

/// The rules of a heap game, with the table that their positions share.
#[pyclass(frozen, module = "bouton._native")]
pub struct HeapGame(nim_variants::HeapGame);

/// In WebAssembly a `usize` has 32 bits. A count too large for it is past the limit on heaps too.
fn heaps(count: u64) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}

#[pymethods]
impl HeapGame {
    #[staticmethod]
    fn subtraction(amounts: &Numbers) -> PyResult<Self> {
        nim_variants::HeapGame::subtraction(amounts.0.iter()).map(Self).or_raise()
    }

    #[staticmethod]
    fn octal(code: &Bound<'_, PyString>) -> PyResult<Self> {
        nim_variants::HeapGame::octal(&code.to_string_lossy()).map(Self).or_raise()
    }

    #[staticmethod]
    fn grundy() -> Self {
        Self(nim_variants::HeapGame::grundys_game())
    }

    #[staticmethod]
    fn of(position: &Position) -> PyResult<Self> {
        let heaps: Option<&nim_variants::HeapPosition> = position.inner.downcast_ref();
        Ok(Self(heaps.ok_or_else(|| PyTypeError::new_err("not a heap game"))?.rules().clone()))
    }

    fn position(&self, heaps: &Numbers, misere: bool) -> Position {
        Position::of(Variant::from(self.0.position(heaps.0.iter()).with_misere(misere)))
    }

    fn describe(&self) -> String {
        self.0.describe()
    }

    fn known_as(&self) -> Option<&'static str> {
        self.0.known_as()
    }

    fn values(&self, py: Python<'_>, count: u64) -> PyResult<Values> {
        let count = heaps(count);
        Work::default().run(py, |solver| self.0.values(count, solver)).map(Values)
    }

    fn period(&self, py: Python<'_>, limit: u64) -> PyResult<Option<Period>> {
        let limit = heaps(limit);
        Ok(Work::default().run(py, |solver| self.0.period(limit, solver))?.map(Period))
    }

    /// The first `most` exceptions to a period, and how many there are in all.
    fn exceptions(
        &self,
        py: Python<'_>,
        period: &Period,
        most: usize,
    ) -> PyResult<(Vec<(usize, u32)>, usize)> {
        py.detach(|| {
            // The table is there already, so no limit applies.
            let mut limits = Limits::default();
            limits.heaps = u64::MAX;
            let mut all = self.0.exceptions(&period.0, &mut Solver::new().with_limits(limits))?;
            let first: Vec<_> = all.by_ref().take(most).collect();
            let count = first.len() + all.count();
            Ok((first, count))
        })
        .or_raise()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

#[pyclass(frozen, module = "bouton._native")]
pub struct Period(nim_variants::Period);

#[pymethods]
impl Period {
    /// The start, the length, and how many values prove them.
    fn numbers(&self) -> (usize, usize, usize) {
        (self.0.start, self.0.length, self.0.values_needed)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

#[pyclass(frozen, module = "bouton._native")]
pub struct Values(nim_variants::Values);

#[pymethods]
impl Values {
    /// The values of `count` heaps, from `start` on in steps of `step`, as far as there are any.
    fn pick(&self, start: usize, step: isize, count: usize) -> Vec<u32> {
        let heaps = std::iter::successors(Some(start), |heap| heap.checked_add_signed(step));
        heaps.take(count).map_while(|heap| self.0.get(heap).copied()).collect()
    }

    /// Where the values lie, unchanged for as long as this object lives.
    fn address(&self) -> usize {
        self.0.as_ptr().expose_provenance()
    }
}
