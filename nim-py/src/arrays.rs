//! Nim-sums along one axis of a NumPy array.

use std::ops::{BitOr, BitXor};

use numpy::{Element, PyArray3, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// Fills `sums` with the nim-sums along the middle axis of `table`. Both are unsigned and in C
/// order. Returns every bit that is set anywhere, which spares the caller a pass for signs.
///
/// Reached only with an array in hand: without NumPy the crate panics.
#[pyfunction]
pub fn nim_sums(table: &Bound<'_, PyAny>, sums: &Bound<'_, PyAny>) -> PyResult<u64> {
    match table.getattr("itemsize")?.extract()? {
        1 => fill::<u8>(table, sums),
        2 => fill::<u16>(table, sums),
        4 => fill::<u32>(table, sums),
        _ => fill::<u64>(table, sums),
    }
}

fn fill<T>(table: &Bound<'_, PyAny>, sums: &Bound<'_, PyAny>) -> PyResult<u64>
where
    T: Element + Copy + Default + BitXor<Output = T> + BitOr<Output = T> + Into<u64>,
{
    let table = table.cast::<PyArray3<T>>()?.try_readonly()?;
    let mut sums = sums.cast::<PyArray3<T>>()?.try_readwrite()?;
    let (length, inner) = (table.shape()[1], table.shape()[2]);
    let (table, sums) = (table.as_slice()?, sums.as_slice_mut()?);
    Ok(nim_core::nim_sums_along(table, length, inner, sums).into())
}
