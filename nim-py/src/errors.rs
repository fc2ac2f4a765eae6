use nim_core::text::moves::Misread;
use nim_core::{Error, Limit};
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
        Error::Limit { limit, message, .. } => {
            let name = match limit {
                Limit::Positions => "positions",
                Limit::Heaps => "heaps",
                _ => "moves",
            };
            LimitError::new_err(format!(
                "{message}; raise it with `with bouton.limits({name}=...):`"
            ))
        }
        Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        Error::Callback(error) => match error.downcast::<PyErr>() {
            Ok(exception) => *exception,
            Err(other) => NimError::new_err(other.to_string()),
        },
        other => NimError::new_err(other.to_string()),
    }
}

/// Both kinds are an `IllegalMoveError`, and a marker tells them apart by an attribute.
pub fn misread(why: Misread) -> PyErr {
    let is_unread = !why.is_illegal();
    let error = raise(why.into());
    let marked = Python::attach(|py| error.value(py).setattr("_is_unread", is_unread));
    marked.err().unwrap_or(error)
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for nim_core::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(raise)
    }
}
