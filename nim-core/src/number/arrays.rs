//! Nim-sums along one axis of an array of machine words.

use std::ops::{BitOr, BitXor};

pub trait Word: Copy + Default + BitXor<Output = Self> + BitOr<Output = Self> {}

impl<T: Copy + Default + BitXor<Output = T> + BitOr<Output = T>> Word for T {}

/// For bindings: fills `sums` with the nim-sums along the middle axis of a `table` whose last two
/// axes are `length` and `inner` long. Returns every bit that is set anywhere in the table.
#[doc(hidden)]
pub fn nim_sums_along<T: Word>(table: &[T], length: usize, inner: usize, sums: &mut [T]) -> T {
    // A width that the compiler knows is unrolled, which short rows need.
    match (length, inner) {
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
    }
}

/// Takes a row from each quarter of the table in turn. The processor reads ahead in each, so four
/// streams come from memory faster than one. Eight are too many for some processors.
#[inline(always)]
fn sum_rows<T: Word>(table: &[T], width: usize, sums: &mut [T]) -> T {
    let mut all_bits = T::default();
    let mut add = |(row, sum): (&[T], &mut T)| {
        *sum = row.iter().fold(T::default(), |sum, word| sum ^ *word);
        all_bits = all_bits | row.iter().fold(T::default(), |bits, word| bits | *word);
    };
    let (quarter, mut table, mut sums) = (sums.len() / 4, table, sums);
    let mut stream = || {
        let rows = table.split_off(..quarter * width).unwrap_or_default();
        rows.chunks_exact(width).zip(sums.split_off_mut(..quarter).unwrap_or_default())
    };
    for ((a, b), (c, d)) in stream().zip(stream()).zip(stream().zip(stream())) {
        add(a);
        add(b);
        add(c);
        add(d);
    }
    table.chunks_exact(width).zip(sums).for_each(add);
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
