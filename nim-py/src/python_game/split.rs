//! A state in several parts. It is native, since a game makes one for many of its options.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PySet, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};

use super::text::shown;
use crate::nesting::{Level, free_in_turn};

/// A state of a `Game` that is made of independent states: a move is a move in one of them.
///
/// The function of the game is only ever given single states. The order of the parts does not
/// matter, and `Split()` is a state with no move.
///
/// >>> Split(2, Split(5, 7)) == Split(7, 5, 2)
/// True
#[pyclass(frozen, module = "bouton")]
pub struct Split {
    /// The states, as they were given. None of them is a `Split`.
    #[pyo3(get)]
    pub(super) parts: Py<PyTuple>,
}

#[pymethods]
impl Split {
    #[new]
    #[pyo3(signature = (*states))]
    pub(super) fn new(states: Bound<'_, PyTuple>) -> PyResult<Self> {
        if states.len() == 1 && is_several(&states.get_item(0)?) {
            return Err(PyTypeError::new_err(
                "Split takes each part as an argument; for a list of parts, write Split(*parts)",
            ));
        }
        if !states.iter_borrowed().any(|state| state.is_exact_instance_of::<Self>()) {
            return Ok(Self { parts: states.unbind() });
        }
        let mut parts = Vec::new();
        for state in &states {
            match state.cast_exact::<Self>() {
                Ok(split) => parts.extend(split.get().parts.bind(states.py())),
                Err(_) => parts.push(state),
            }
        }
        Ok(Self { parts: PyTuple::new(states.py(), parts)?.unbind() })
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        let _level = Level::of_state()?;
        self.tally(py)?.eq(other.tally(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        let _level = Level::of_state()?;
        let hashes = self.parts.bind(py).iter().map(|part| part.hash());
        let mut hashes = hashes.collect::<PyResult<Vec<_>>>()?;
        hashes.sort_unstable();
        PyTuple::new(py, hashes)?.hash()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let _level = Level::of_state()?;
        let parts: Vec<String> = self.parts.bind(py).iter().map(|part| shown(&part)).collect();
        Ok(format!("Split({})", parts.join(", ")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Bound<'py, PyTuple>) {
        (py.get_type::<Self>(), self.parts.bind(py).clone())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.parts)
    }
}

impl Drop for Split {
    fn drop(&mut self) {
        // Python frees deep nests without recursion, but in a browser it starts to do so too late.
        if cfg!(target_family = "wasm") {
            let nothing = Python::attach(|py| PyTuple::empty(py).unbind());
            free_in_turn(std::mem::replace(&mut self.parts, nothing).into_any());
        }
    }
}

impl Split {
    fn tally<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tally = PyDict::new(py);
        for part in self.parts.bind(py) {
            let count = tally.get_item(&part)?.map_or(Ok(0), |count| count.extract::<usize>())?;
            tally.set_item(part, count + 1)?;
        }
        Ok(tally)
    }
}

/// What can be no state, but may be a collection of them.
fn is_several(state: &Bound<'_, PyAny>) -> bool {
    state.is_exact_instance_of::<PyList>()
        || state.is_exact_instance_of::<PySet>()
        || state.cast::<PyIterator>().is_ok()
}
