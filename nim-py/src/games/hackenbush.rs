use nim_variants::{FusedVertex, Hackenbush, Variant};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::OrRaise;
use crate::numbers::{Numbers, to_tuple};
use crate::position::Position;
use crate::running::{detached, stoppable};

/// `ends` has the two ends of each edge in turn.
#[pyfunction]
pub fn hackenbush(
    py: Python<'_>,
    ends: &Numbers,
    ground: &Numbers,
    misere: bool,
) -> PyResult<Position> {
    let graph = detached(py, || Hackenbush::new(ends.pairs(), ground.0.iter()))?.or_raise()?;
    Ok(Position::of(Variant::from(graph.with_misere(misere))))
}

#[pyfunction]
pub fn hackenbush_stalks(py: Python<'_>, heights: &Numbers, misere: bool) -> PyResult<Position> {
    let graph = detached(py, || Hackenbush::stalks(heights.0.iter()))?.or_raise()?;
    Ok(Position::of(Variant::from(graph.with_misere(misere))))
}

type Fused<'py> = (Bound<'py, PyTuple>, Option<usize>, u64, u64);

/// The members, parent, loops and value of each fused vertex.
#[pyfunction]
pub fn hackenbush_fused<'py>(py: Python<'py>, position: &Position) -> PyResult<Vec<Fused<'py>>> {
    let fused = stoppable(|| position.inner.downcast_ref().map(Hackenbush::fused))?;
    let convert = |FusedVertex { members, parent, loops, value, .. }| {
        Ok((to_tuple(py, members.into_iter())?, parent, loops, value))
    };
    fused.into_iter().flatten().map(convert).collect()
}
