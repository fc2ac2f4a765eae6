//! The mex rule for products, backwards: which option has a given value?

use super::halves::{Fermat, solve_quadratic, sqrt};
use super::{over, times};
use crate::Nat;

/// Some a < `x` and b < `y` with (a ⊗ y) ⊕ (x ⊗ b) ⊕ (a ⊗ b) = `value`, found without search.
///
/// By the definition of x ⊗ y they exist for every smaller value. For any other this gives `None`.
///
/// ```
/// use nim_core::{nim_product, nim_product_option};
///
/// let (a, b) = nim_product_option(5, 6, 3).unwrap();
/// assert!(a < 5 && b < 6);
/// assert_eq!(nim_product([a ^ 5, b ^ 6]), nim_product([5, 6]) ^ 3);
/// ```
pub fn nim_product_option(
    x: impl Into<Nat>,
    y: impl Into<Nat>,
    value: impl Into<Nat>,
) -> Option<(Nat, Nat)> {
    let (x, y, value) = (x.into(), y.into(), value.into());
    let product = times(&x, &y);
    if value >= product {
        return None;
    }
    // The change must be (x ⊕ a) ⊗ (y ⊕ b), and a < x means that x has the top bit of x ⊕ a.
    let change = product ^ value;
    let i = bit_that_gives(&x, &y, &change);
    let j = bit_that_gives(&y, &Nat::power_of_two(i), &change);
    let (u, v) = factors(i, j, &change);
    Some((x ^ u, y ^ v))
}

/// A bit of `x` whose product with `y` has the top bit of `goal`, given that x ⊗ y has it.
fn bit_that_gives(x: &Nat, y: &Nat, goal: &Nat) -> u64 {
    let mut x = x.clone();
    while x.count_ones() > 1 {
        let middle = (x.trailing_zeros().unwrap_or(0) + x.bits()) / 2;
        let (_, low) = x.split_at_bit(middle);
        x = if times(&low, y).bit(goal.bits() - 1) { low } else { x ^ low };
    }
    x.bits() - 1
}

/// Numbers with top bits `i` and `j` whose product is `goal`, given that 2^i ⊗ 2^j has its top bit.
fn factors(i: u64, j: u64, goal: &Nat) -> (Nat, Nat) {
    if i < j {
        let (v, u) = factors(j, i, goal);
        return (u, v);
    }
    if j == 0 {
        return (goal.clone(), Nat::ONE);
    }
    let fermat = Fermat::within(&Nat::power_of_two(i));
    let (high, low) = fermat.split(goal);
    let i = i - fermat.bits;
    if j < fermat.bits {
        // The second factor is below F, and multiplies each half of the first by itself.
        let (u, v) = factors(i, j, &high);
        return (fermat.join(&u, &over(&low, &v)), v);
    }
    // Write the factors as u(F ⊕ α) and v(F ⊕ β). With w = uv, the high half of their product is
    // w(1 ⊕ α ⊕ β), and the low half is w(αβ ⊕ F/2).
    let j = j - fermat.bits;
    let (w, alpha, beta) = if high != 0 {
        let alpha = sqrt(&(over(&low, &high) ^ fermat.half()));
        (high, alpha.clone(), alpha)
    } else {
        // Now β = α ⊕ 1, and α² ⊕ α takes just the values below F/2. So low / w needs that bit.
        let of_tops = times(&Nat::power_of_two(i), &Nat::power_of_two(j));
        let top_of_w = bit_that_gives(&of_tops, &fermat.half(), &low);
        let (w, quotient) = factors(top_of_w, fermat.bits - 1, &low);
        let alpha = solve_quadratic(&(quotient ^ fermat.half()));
        (w, alpha.clone(), alpha ^ 1)
    };
    let (u, v) = factors(i, j, &w);
    (fermat.join(&u, &times(&u, &alpha)), fermat.join(&v, &times(&v, &beta)))
}
