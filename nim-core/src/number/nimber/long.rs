//! Products past 64 bits, on slices of words whose length is a power of two.

use super::words;
use crate::Nat;
use crate::guard::{before_allocating, checkpoint};

#[cold]
pub(super) fn product(a: &Nat, b: &Nat) -> Nat {
    before_allocating(8 * (a.footprint() + b.footprint()));
    let (mut short, mut long) = (a.min(b).to_words(), a.max(b).to_words());
    let size = short.len().next_power_of_two();
    short.resize(size, 0);
    long.resize(long.len().next_multiple_of(size), 0);
    // A factor from a smaller field multiplies each piece of that field's size by itself.
    let (mut result, mut scratch) = (vec![0; long.len()], vec![0; 4 * size]);
    for (piece, result) in long.chunks(size).zip(result.chunks_mut(size)) {
        multiply(piece, &short, result, &mut scratch);
    }
    Nat::from_words(&result)
}

/// With a = a₁F ⊕ a₀ and b = b₁F ⊕ b₀, three products of halves suffice, as for Karatsuba:
/// the high half is (a₁ ⊕ a₀)(b₁ ⊕ b₀) ⊕ a₀b₀, and the low half is a₀b₀ ⊕ a₁b₁·F/2.
fn multiply(a: &[u64], b: &[u64], result: &mut [u64], scratch: &mut [u64]) {
    if let ([a], [b]) = (a, b) {
        checkpoint(1);
        result[0] = words::product(*a, *b);
        return;
    }
    let half = a.len() / 2;
    let ((a_low, a_high), (b_low, b_high)) = (a.split_at(half), b.split_at(half));
    let (low, high) = result.split_at_mut(half);
    let (one, scratch) = scratch.split_at_mut(half);
    let (other, scratch) = scratch.split_at_mut(half);

    one.copy_from_slice(a_low);
    add(one, a_high);
    other.copy_from_slice(b_low);
    add(other, b_high);
    multiply(one, other, high, scratch);
    multiply(a_low, b_low, low, scratch);
    add(high, low);
    multiply(a_high, b_high, one, scratch);
    multiply_by_top_bit(one);
    add(low, one);
}

/// Multiplies by the highest bit that the slice can hold. With h the same for half the length,
/// that is hF, and (x₁F ⊕ x₀)·hF = (x₁ ⊕ x₀)h·F ⊕ x₁h².
fn multiply_by_top_bit(number: &mut [u64]) {
    if let [word] = number {
        *word = words::product(*word, 1 << 63);
        return;
    }
    let (low, high) = number.split_at_mut(number.len() / 2);
    add(low, high);
    low.swap_with_slice(high);
    multiply_by_top_bit(high);
    multiply_by_top_bit(low);
    multiply_by_top_bit(low);
}

fn add(sum: &mut [u64], term: &[u64]) {
    for (sum, word) in sum.iter_mut().zip(term) {
        *sum ^= word;
    }
}
