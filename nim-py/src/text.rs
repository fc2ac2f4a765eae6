use nim_core::text;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::errors::OrRaise;
use crate::numbers::magnitude;

#[pyfunction]
pub fn letter(index: usize) -> String {
    text::letter(index)
}

#[pyfunction]
pub fn index_of(letter: &str) -> Option<usize> {
    text::index_of(letter)
}

#[pyfunction]
pub fn abbreviate(text: &str) -> String {
    text::abbreviate(text)
}

/// Python's own `str` refuses more than 4,300 digits.
#[pyfunction]
pub fn decimal(number: &Bound<'_, PyInt>) -> PyResult<String> {
    Ok(format!("{}{}", if number.lt(0)? { "-" } else { "" }, magnitude(number)?))
}

#[pyfunction]
pub fn decode(data: &[u8]) -> PyResult<String> {
    text::decode(data).or_raise()
}
