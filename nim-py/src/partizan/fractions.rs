//! Python's signed integers and fractions.

use nim_partizan::Dyadic;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::numbers::{magnitude, to_int};

/// `numerator` / 2^`exponent`
pub fn dyadic(numerator: &Bound<'_, PyAny>, exponent: u64) -> PyResult<Dyadic> {
    Ok(Dyadic::from_parts(numerator.lt(0)?, magnitude(numerator)?, exponent))
}

pub fn signed_numerator<'py>(py: Python<'py>, number: &Dyadic) -> PyResult<Bound<'py, PyAny>> {
    let size = to_int(py, &number.numerator())?;
    if number.is_negative() { size.neg() } else { Ok(size) }
}

pub fn fraction<'py>(py: Python<'py>, number: &Dyadic) -> PyResult<Bound<'py, PyAny>> {
    static FRACTION: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let denominator = 1u8.into_pyobject(py)?.lshift(number.exponent())?;
    FRACTION
        .import(py, "fractions", "Fraction")?
        .call1((signed_numerator(py, number)?, denominator))
}
