//! The few calls of particular games that their positions' fields cannot carry. Most games have
//! none, and need nothing in this crate.

mod heap_games;

use nim_variants::{Nimble, Northcott, Variant};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::OrRaise;
use crate::numbers::Numbers;
use crate::position::Position;
use crate::running::{reading, stoppable};

pub fn export(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<heap_games::HeapGame>()?;
    module.add_class::<heap_games::Period>()?;
    module.add_class::<heap_games::Values>()?;
    module.add_function(wrap_pyfunction!(nimble_from_counts, module)?)?;
    module.add_function(wrap_pyfunction!(northcott_turn_in, module)?)
}

#[pyfunction]
fn nimble_from_counts(per_square: &Numbers, misere: bool) -> PyResult<Position> {
    let nimble = stoppable(|| Nimble::from_counts(per_square.0.iter()))?.or_raise()?;
    Ok(Position::of(Variant::from(nimble.with_misere(misere))))
}

#[pyfunction]
fn northcott_turn_in(text: &Bound<'_, PyString>) -> PyResult<Option<String>> {
    Ok(reading(text, Northcott::turn_in)?.0.map(|turn| turn.to_string()))
}
