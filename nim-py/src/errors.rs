use nim_core::text::abbreviate;
use nim_core::text::moves::{Reading, advice_apart};
use nim_core::{Error, Limit};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

pyo3::import_exception!(bouton._base.errors, NimError);
pyo3::import_exception!(bouton._base.errors, InvalidPositionError);
pyo3::import_exception!(bouton._base.errors, IllegalMoveError);
pyo3::import_exception!(bouton._base.errors, NoGrundyValueError);
pyo3::import_exception!(bouton._base.errors, LimitError);

/// Carries a Python exception through the library, to be raised again unchanged.
pub fn carry(exception: PyErr) -> Error {
    Error::Callback(Box::new(exception))
}

pub fn raise(error: Error) -> PyErr {
    match error {
        Error::InvalidPosition(message) => InvalidPositionError::new_err(message),
        Error::IllegalMove(message) => IllegalMoveError::new_err(message),
        Error::NoGrundyValue(message) => NoGrundyValueError::new_err(message),
        Error::Limit { limit, message, advice, .. } => {
            let name = match limit {
                Limit::Positions => "positions",
                Limit::Heaps => "heaps",
                _ => "moves",
            };
            composed_by("past_limit", (message, name, advice))
        }
        Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        Error::Callback(error) => match error.downcast::<PyErr>() {
            Ok(exception) => *exception,
            Err(other) => NimError::new_err(other.to_string()),
        },
        other => NimError::new_err(other.to_string()),
    }
}

/// Runs a reader of moves. A marker needs to know whether the text was understood, and must leave
/// out the advice.
pub fn read_or_raise<M>(read: impl FnOnce() -> Reading<M>) -> PyResult<M> {
    advice_apart(read).map_err(|(why, advice)| {
        let maker = if why.is_illegal() { "illegal_move" } else { "unread_move" };
        composed_by(maker, (abbreviate(&why.to_string()), advice.as_deref().map(abbreviate)))
    })
}

/// Hands the pieces of an error to the function that words it for Python.
fn composed_by(maker: &str, pieces: impl for<'py> PyCallArgs<'py>) -> PyErr {
    Python::attach(|py| {
        let made = py.import("bouton._base.errors")?.call_method1(maker, pieces)?;
        Ok(PyErr::from_value(made))
    })
    .unwrap_or_else(|failure| failure)
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for nim_core::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(raise)
    }
}
