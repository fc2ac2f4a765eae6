use nim_core::{ColumnTable, Nat};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::OrRaise;
use crate::explanation::table_facts;
use crate::numbers::{Numbers, each_count, to_int};
use crate::running::stoppable;

/// Adds as it reads, since a copy of a long list would take as long again.
#[pyfunction]
pub fn nim_sum<'py>(
    values: &Bound<'py, PyAny>,
    name: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut sum = Nat::ZERO;
    stoppable(|| each_count(values, name, None, |number| sum ^= &number))??;
    to_int(values.py(), &sum)
}

#[pyfunction]
pub fn mex(values: &Numbers) -> PyResult<u64> {
    stoppable(|| nim_core::mex(values.0.iter()))
}

/// The value, the digits and the text.
#[pyfunction]
pub fn nim_k_sum<'py>(
    py: Python<'py>,
    values: &Numbers,
    k: u64,
) -> PyResult<(Bound<'py, PyAny>, Vec<u64>, String)> {
    stoppable(|| {
        let sum = nim_core::nim_k_sum(values.0.iter(), k).or_raise()?;
        Ok((to_int(py, &sum.value())?, sum.digits().to_vec(), sum.to_string()))
    })?
}

#[pyfunction]
pub fn column_table<'py>(
    py: Python<'py>,
    values: &Numbers,
    k: u64,
) -> PyResult<Bound<'py, PyDict>> {
    stoppable(|| table_facts(py, &ColumnTable::new(values.0.iter(), k).or_raise()?))?
}
