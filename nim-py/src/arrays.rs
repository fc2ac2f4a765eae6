//! Nim-sums along one axis of a NumPy array.

use std::ops::{BitOr, BitXor};

use numpy::{Element, PyArray3, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

trait Word:
    Element + Copy + Default + BitXor<Output = Self> + BitOr<Output = Self> + Into<u64>
{
}
impl<T> Word for T where
    T: Element + Copy + Default + BitXor<Output = T> + BitOr<Output = T> + Into<u64>
{
}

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

fn fill<T: Word>(table: &Bound<'_, PyAny>, sums: &Bound<'_, PyAny>) -> PyResult<u64> {
    let table = table.cast::<PyArray3<T>>()?.try_readonly()?;
    let mut sums = sums.cast::<PyArray3<T>>()?.try_readwrite()?;
    let (length, inner) = (table.shape()[1], table.shape()[2]);
    let (table, sums) = (table.as_slice()?, sums.as_slice_mut()?);
    // A width that the compiler knows is unrolled, which short rows need.
    let all_bits = match (length, inner) {
        (0, _) | (_, 0) => {
            sums.fill(T::default());
            T::default()
        }
        (2, 1) => sum_rows(table, 2, sums),
        (3, 1) => sum_rows(table, 3, sums),
        (4, 1) => sum_rows(table, 4, sums),
        (8, 1) => sum_rows(table, 8, sums),
        (_, 1) => sum_rows(table, length, sums),
        _ => sum_columns(table, length, inner, sums),
    };
    Ok(all_bits.into())
}

#[inline(always)]
fn sum_rows<T: Word>(table: &[T], width: usize, sums: &mut [T]) -> T {
    let mut all_bits = T::default();
    for (row, sum) in table.chunks_exact(width).zip(sums) {
        *sum = row.iter().fold(T::default(), |sum, word| sum ^ *word);
        all_bits = row.iter().fold(all_bits, |bits, word| bits | *word);
    }
    all_bits
}

fn sum_columns<T: Word>(table: &[T], height: usize, width: usize, sums: &mut [T]) -> T {
    let mut all_bits = T::default();
    for (sheet, sums) in table.chunks_exact(height * width).zip(sums.chunks_exact_mut(width)) {
        sums.fill(T::default());
        for row in sheet.chunks_exact(width) {
            for (sum, word) in sums.iter_mut().zip(row) {
                (*sum, all_bits) = (*sum ^ *word, all_bits | *word);
            }
        }
    }
    all_bits
}
