use nim_variants::Variant;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::OrRaise;
use crate::numbers::Numbers;
use crate::position::Position;
use crate::work::Work;

/// The rules of a heap game, with the table that their positions share.
#[pyclass(frozen, module = "bouton._native")]
pub struct HeapGame(nim_variants::HeapGame);

/// The start, the length, the proof in words, and the exceptions.
type Period = (usize, usize, String, Vec<(usize, u32)>);

#[pymethods]
impl HeapGame {
    #[staticmethod]
    fn subtraction(amounts: &Numbers) -> PyResult<Self> {
        nim_variants::HeapGame::subtraction(amounts.0.iter()).map(Self).or_raise()
    }

    #[staticmethod]
    fn subtraction_from_text(amounts: &Bound<'_, PyString>) -> PyResult<Self> {
        nim_variants::HeapGame::subtraction_from_text(&amounts.to_string_lossy())
            .map(Self)
            .or_raise()
    }

    #[staticmethod]
    fn octal(code: &Bound<'_, PyString>) -> PyResult<Self> {
        nim_variants::HeapGame::octal(&code.to_string_lossy()).map(Self).or_raise()
    }

    #[staticmethod]
    fn grundy() -> Self {
        Self(nim_variants::HeapGame::grundy())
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

    /// Four bytes a value, in native order.
    fn values<'py>(&self, py: Python<'py>, count: usize) -> PyResult<Bound<'py, PyBytes>> {
        let values = Work::default().run(py, |solver| self.0.values(count, solver))?;
        PyBytes::new_with(py, 4 * values.len(), |bytes| {
            let slots = bytes.chunks_exact_mut(4).zip(values);
            slots.for_each(|(slot, value)| slot.copy_from_slice(&value.to_ne_bytes()));
            Ok(())
        })
    }

    fn period(&self, py: Python<'_>, limit: usize) -> PyResult<Option<Period>> {
        Work::default().run(py, |solver| {
            let Some(period) = self.0.period(limit, solver)? else { return Ok(None) };
            let exceptions = self.0.exceptions(&period, solver)?;
            Ok(Some((period.start, period.length, period.to_string(), exceptions)))
        })
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
