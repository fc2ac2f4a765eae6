//! Inverses and roots, each from those in the field of half as many bits.

use super::times;
use crate::Nat;
use crate::guard::checkpoint;

/// The bits of the smallest field that holds the number: 1, 2, 4, 8 and so on.
pub(super) fn field_bits(number: &Nat) -> u64 {
    number.bits().next_power_of_two()
}

/// The Fermat power F = 2^`bits`, at which the numbers below F² are cut in two.
#[derive(Clone, Copy)]
pub(super) struct Fermat {
    pub(super) bits: u64,
}

impl Fermat {
    /// The largest that is at most the number, which must be at least 2.
    pub(super) fn within(number: &Nat) -> Self {
        Self { bits: field_bits(number) / 2 }
    }

    pub(super) fn split(self, number: &Nat) -> (Nat, Nat) {
        checkpoint(4);
        number.split_at_bit(self.bits)
    }

    /// high·F ⊕ low.
    pub(super) fn join(self, high: &Nat, low: &Nat) -> Nat {
        (high << self.bits) ^ low
    }

    /// F/2.
    pub(super) fn half(self) -> Nat {
        Nat::power_of_two(self.bits - 1)
    }

    /// The low half of the square of high·F. Its high half is the square of `high`.
    fn spill_of_square(self, high: &Nat) -> Nat {
        times(&times(high, high), &self.half())
    }
}

/// The number must not be 0.
pub(super) fn inverse(number: &Nat) -> Nat {
    if *number <= 1 {
        return Nat::ONE;
    }
    let fermat = Fermat::within(number);
    let (high, low) = fermat.split(number);
    // As with complex numbers, the product with the conjugate lies in the smaller field.
    let conjugate = number ^ &high;
    let norm = times(&low, &(&low ^ &high)) ^ fermat.spill_of_square(&high);
    times(&conjugate, &inverse(&norm))
}

pub(super) fn sqrt(number: &Nat) -> Nat {
    if *number <= 1 {
        return number.clone();
    }
    let fermat = Fermat::within(number);
    let (high, low) = fermat.split(number);
    fermat.join(&sqrt(&high), &sqrt(&(low ^ times(&high, &fermat.half()))))
}

/// An x with x² ⊕ x = `number`. It has one more bit than the number; the other is x ⊕ 1.
pub(super) fn solve_quadratic(number: &Nat) -> Nat {
    if *number == 0 {
        return Nat::ZERO;
    }
    let fermat = Fermat::within(&(number << 1));
    let (high, low) = fermat.split(number);
    let mut root = solve_quadratic(&high);
    let mut rest = low ^ fermat.spill_of_square(&root);
    // Of the two roots for the high half, just one leaves a rest with a root below F.
    if rest >= fermat.half() {
        (root, rest) = (root ^ 1, rest ^ fermat.half());
    }
    fermat.join(&root, &solve_quadratic(&rest))
}
