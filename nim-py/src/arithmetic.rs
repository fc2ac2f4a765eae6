use nim_core::ColumnTable;
use numpy::ndarray::ArrayView1;
use numpy::{PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::OrRaise;
use crate::explanation::table_facts;
use crate::numbers::{Numbers, to_int};

#[pyfunction]
pub fn nim_sum<'py>(py: Python<'py>, values: &Numbers) -> PyResult<Bound<'py, PyAny>> {
    to_int(py, &values.0.nim_sum())
}

/// The nim-sum of each row. Reached only with an array in hand: without NumPy the crate panics.
#[pyfunction]
pub fn nim_sum_rows<'py>(table: PyReadonlyArray2<'py, u64>) -> Bound<'py, PyArray1<u64>> {
    let sum = |row: ArrayView1<'_, u64>| nim_core::nim_sum(row).to_u64().unwrap_or_default();
    PyArray1::from_vec(table.py(), table.as_array().rows().into_iter().map(sum).collect())
}

#[pyfunction]
pub fn mex(values: &Numbers) -> u64 {
    nim_core::mex(values.0.iter())
}

/// The value, the digits and the text.
#[pyfunction]
pub fn nim_k_sum<'py>(
    py: Python<'py>,
    values: &Numbers,
    k: u64,
) -> PyResult<(Bound<'py, PyAny>, Vec<u64>, String)> {
    let sum = nim_core::nim_k_sum(values.0.iter(), k).or_raise()?;
    Ok((to_int(py, &sum.value())?, sum.digits().to_vec(), sum.to_string()))
}

#[pyfunction]
pub fn column_table<'py>(
    py: Python<'py>,
    values: &Numbers,
    k: u64,
) -> PyResult<Bound<'py, PyDict>> {
    table_facts(py, &ColumnTable::new(values.0.iter(), k).or_raise()?)
}
