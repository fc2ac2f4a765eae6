use nim_core::Limits;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// The limits of the enclosing `with limits(...)`. Python's rules are slow, and get fewer moves.
pub fn current(py: Python<'_>, rules_in_python: bool) -> PyResult<Limits> {
    static LIMITS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let current =
        LIMITS.import(py, "bouton._base.limits", "LIMITS")?.call_method0(intern!(py, "get"))?;
    let mut limits = Limits::default();
    (limits.positions, limits.moves, limits.heaps) = current.extract()?;
    limits.moves /= if rules_in_python { 10 } else { 1 };
    Ok(limits)
}
