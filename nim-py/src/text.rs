use nim_core::text;
use nim_core::text::moves::Grammar;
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

/// The digits of a number that is written in words, such as "twenty-one".
#[pyfunction]
pub fn spelt_number(text: &str) -> Option<String> {
    let grammar = Grammar::new("").rule("clause", &["#number"]);
    let numbers = grammar.read(text, |said| Ok(said.all("number"))).ok()?;
    numbers.first().filter(|_| numbers.len() == 1).map(ToString::to_string)
}

#[pyfunction]
pub fn decode(data: &[u8]) -> PyResult<String> {
    text::decode(data).or_raise()
}

#[pyfunction]
pub fn decode_table(data: &[u8]) -> PyResult<String> {
    text::decode_table(data).or_raise()
}
