//! Short cuts for plain nim, whose small positions are made and solved by the million.

use nim_core::{AnyMove, AnyPosition, Nim, Theory};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::moves::Move;
use crate::numbers::{Numbers, to_int};
use crate::position::Position;
use crate::running::stoppable;

/// Nim in normal play. `name` gives the words for a heap that is no whole number.
#[pyfunction]
pub fn nim_position(heaps: &Bound<'_, PyAny>, name: &Bound<'_, PyAny>) -> PyResult<Position> {
    Ok(Position::of(AnyPosition::new(Nim::from(Numbers::new(heaps, name, None)?.0))))
}

/// The best move with its two fields. The theorem needs no solver, and so no limits.
#[pyfunction]
pub fn nim_best_move<'py>(
    py: Python<'py>,
    position: &Position,
) -> PyResult<Option<(Move, usize, Bound<'py, PyAny>)>> {
    let nim: &Nim = position.inner.downcast_ref().ok_or_else(|| PyTypeError::new_err("not nim"))?;
    stoppable(|| {
        let Some(best) = nim.best_move() else { return Ok(None) };
        let (heap, take) = (best.heap, to_int(py, &best.take)?);
        Ok(Some((Move(AnyMove::new(best)), heap, take)))
    })?
}
