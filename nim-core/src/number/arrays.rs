//! Nim-sums along one axis of an array of machine words.

use std::ops::{BitOr, BitXor, Range};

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
        (2, 1) => sum_short_rows::<T, 2>(table, sums),
        (3, 1) => sum_short_rows::<T, 3>(table, sums),
        (4, 1) => sum_short_rows::<T, 4>(table, sums),
        (8, 1) => sum_short_rows::<T, 8>(table, sums),
        (_, 1) => sum_rows(table, length, sums),
        _ => sum_columns(table, length, inner, sums),
    }
}

fn sum_short_rows<T: Word, const WIDTH: usize>(table: &[T], sums: &mut [T]) -> T {
    // Gathering the bits column by column needs no work across a row.
    let (rows, mut bits) = (table.as_chunks::<WIDTH>().0, [T::default(); WIDTH]);
    for_each_block(rows.len(), size_of::<[T; WIDTH]>(), |block| {
        for (row, sum) in rows[block.clone()].iter().zip(&mut sums[block]) {
            *sum = row.iter().fold(T::default(), |sum, word| sum ^ *word);
            bits = std::array::from_fn(|column| bits[column] | row[column]);
        }
    });
    bits.into_iter().fold(T::default(), BitOr::bitor)
}

fn sum_rows<T: Word>(table: &[T], width: usize, sums: &mut [T]) -> T {
    let mut all_bits = T::default();
    for_each_block(sums.len(), width * size_of::<T>(), |block| {
        let rows = table[block.start * width..].chunks_exact(width);
        for (row, sum) in rows.zip(&mut sums[block]) {
            *sum = row.iter().fold(T::default(), |sum, word| sum ^ *word);
            all_bits = row.iter().fold(all_bits, |bits, word| bits | *word);
        }
    });
    all_bits
}

/// Visits every row once, in small blocks from each eighth of the table in turn. The processor
/// reads ahead in each, so several streams come from memory much faster than one.
#[inline]
fn for_each_block(rows: usize, bytes_in_row: usize, mut visit: impl FnMut(Range<usize>)) {
    const STREAMS: usize = 8;
    const BYTES_IN_BLOCK: usize = 512;
    let length = BYTES_IN_BLOCK.div_ceil(bytes_in_row);
    let in_stream = rows / (STREAMS * length) * length;
    for offset in (0..in_stream).step_by(length) {
        for stream in 0..STREAMS {
            let first = stream * in_stream + offset;
            visit(first..first + length);
        }
    }
    visit(STREAMS * in_stream..rows);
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
