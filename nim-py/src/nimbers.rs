//! Nim multiplication. Its numbers have no limit on their digits, since a product may pass any.

use nim_core::{Nat, Nimber, ProductTable};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt};

use crate::errors::OrRaise;
use crate::numbers::{magnitude, to_int, to_tuple};
use crate::running::{detached, stoppable};

type Int<'py> = Bound<'py, PyInt>;

fn computed<'py>(a: &Int<'py>, job: impl FnOnce(Nimber) -> Nimber) -> PyResult<Bound<'py, PyAny>> {
    let nimber = Nimber::new(magnitude(a)?);
    stoppable(|| to_int(a.py(), job(nimber).value()))?
}

#[pyfunction]
pub fn nim_product<'py>(a: &Int<'py>, b: &Int<'py>) -> PyResult<Bound<'py, PyAny>> {
    let b = Nimber::new(magnitude(b)?);
    computed(a, |a| a * b)
}

#[pyfunction]
pub fn nim_power<'py>(a: &Int<'py>, exponent: &Int<'py>) -> PyResult<Bound<'py, PyAny>> {
    let exponent = magnitude(exponent)?;
    computed(a, |a| a.pow(exponent))
}

/// The package refuses 0 first.
#[pyfunction]
pub fn nim_inverse<'py>(a: &Int<'py>) -> PyResult<Bound<'py, PyAny>> {
    computed(a, |a| a.inverse().unwrap_or_default())
}

#[pyfunction]
pub fn nim_sqrt<'py>(a: &Int<'py>) -> PyResult<Bound<'py, PyAny>> {
    computed(a, |a| a.sqrt())
}

/// Reached only with an array in hand: without NumPy the crate panics.
#[pyfunction]
pub fn nim_products(
    py: Python<'_>,
    a: PyReadonlyArray1<'_, u64>,
    b: PyReadonlyArray1<'_, u64>,
    mut products: PyReadwriteArray1<'_, u64>,
) -> PyResult<()> {
    let (a, b, products) = (a.as_slice()?, b.as_slice()?, products.as_slice_mut()?);
    detached(py, || nim_core::nim_products(a, b, products))?.or_raise()
}

#[pyfunction]
pub fn product_table<'py>(a: &Int<'py>, b: &Int<'py>) -> PyResult<Bound<'py, PyDict>> {
    let (py, a, b) = (a.py(), magnitude(a)?, magnitude(b)?);
    let (table, facts) = (stoppable(|| ProductTable::new(a, b))?, PyDict::new(py));
    let tuple = |numbers: Vec<Nat>| to_tuple(py, numbers.into_iter());
    facts.set_item("rows", tuple(table.rows)?)?;
    facts.set_item("columns", tuple(table.columns)?)?;
    facts.set_item("cells", table.cells.into_iter().map(tuple).collect::<PyResult<Vec<_>>>()?)?;
    facts.set_item("working", table.working)?;
    facts.set_item("halved_at", table.halved_at.map(|power| to_int(py, &power)).transpose()?)?;
    facts.set_item("product", to_int(py, &table.product)?)?;
    Ok(facts)
}
