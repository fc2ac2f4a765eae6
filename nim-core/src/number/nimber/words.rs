//! Products of 64-bit nimbers.
//!
//! All fields of 2⁶⁴ elements are the same but for a change of basis. So a product is taken among
//! the polynomials over GF(2) modulo x⁶⁴ + x⁴ + x³ + x + 1, where it is one carry-less
//! multiplication, and a table a byte takes the numbers there and back.

use std::sync::LazyLock;

/// The least nimber that is a root of that polynomial, and so can stand for x.
const ROOT: u64 = 0x4028_84ca_01f7_c6b2;

static BASIS: LazyLock<Basis> = LazyLock::new(Basis::new);

/// The nim product of each pair, several times as fast as one at a time.
///
/// ```
/// let mut products = [0; 3];
/// nim_core::nim_products(&[2, 8, 1 << 32], &[2, 8, 1 << 32], &mut products)?;
/// assert_eq!(products, [3, 13, 3 << 31]);
/// # Ok::<(), nim_core::Error>(())
/// ```
///
/// Fails unless the three slices have the same length.
pub fn nim_products(a: &[u64], b: &[u64], products: &mut [u64]) -> crate::Result<()> {
    if a.len() != b.len() || a.len() != products.len() {
        let (a, b, products) = (a.len(), b.len(), products.len());
        return Err(crate::Error::invalid(format!(
            "the slices must have one length, but have {a}, {b} and {products} numbers"
        )));
    }
    fill(a, b, products);
    Ok(())
}

#[inline]
pub(super) fn product(a: u64, b: u64) -> u64 {
    let mut product = [0];
    fill(&[a], &[b], &mut product);
    product[0]
}

#[allow(unsafe_code, reason = "the processor's carry-less multiplication is several times as fast")]
#[inline]
fn fill(a: &[u64], b: &[u64], products: &mut [u64]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("pclmulqdq") {
        // SAFETY: the processor has just been found to have the instruction.
        return unsafe { fill_with_pclmul(a, b, products) };
    }
    BASIS.fill(a, b, products, carryless_product);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "pclmulqdq")]
fn fill_with_pclmul(a: &[u64], b: &[u64], products: &mut [u64]) {
    use std::arch::x86_64::{
        _mm_clmulepi64_si128, _mm_cvtsi64_si128, _mm_cvtsi128_si64, _mm_unpackhi_epi64,
    };
    BASIS.fill(a, b, products, |a, b| {
        let both =
            _mm_clmulepi64_si128(_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64), 0);
        (_mm_cvtsi128_si64(_mm_unpackhi_epi64(both, both)) as u64, _mm_cvtsi128_si64(both) as u64)
    });
}

/// The high and low words of a product of polynomials, on any processor, four bits at a time.
fn carryless_product(a: u64, b: u64) -> (u64, u64) {
    let mut multiples = [0_u128; 16];
    for factor in 1..16 {
        multiples[factor] = (multiples[factor / 2] << 1) ^ (u128::from(a) * (factor as u128 % 2));
    }
    let mut product = 0;
    for shift in (0..64).step_by(4) {
        product ^= multiples[(b >> shift & 15) as usize] << shift;
    }
    ((product >> 64) as u64, product as u64)
}

/// The remainder of high·x⁶⁴ + low, by x⁶⁴ = x⁴ + x³ + x + 1.
#[inline(always)]
fn reduced((high, low): (u64, u64)) -> u64 {
    let high = high ^ high >> 60 ^ high >> 61 ^ high >> 63;
    low ^ high ^ high << 1 ^ high << 3 ^ high << 4
}

struct Basis {
    to_polynomial: LinearMap,
    to_nimber: LinearMap,
}

impl Basis {
    fn new() -> Self {
        let mut powers = [1; 64];
        for exponent in 1..64 {
            powers[exponent] = by_fermat_powers(powers[exponent - 1], ROOT, 64);
        }
        Self { to_polynomial: LinearMap::new(inverted(powers)), to_nimber: LinearMap::new(powers) }
    }

    #[inline(always)]
    fn fill(
        &self,
        a: &[u64],
        b: &[u64],
        products: &mut [u64],
        multiply: impl Fn(u64, u64) -> (u64, u64),
    ) {
        for ((a, b), product) in a.iter().zip(b).zip(products) {
            let wide = multiply(self.to_polynomial.apply(*a), self.to_polynomial.apply(*b));
            *product = self.to_nimber.apply(reduced(wide));
        }
    }
}

/// A map of words that respects xor, as the image of each byte in each place.
struct LinearMap([[u64; 256]; 8]);

impl LinearMap {
    fn new(images_of_bits: [u64; 64]) -> Self {
        let mut tables = [[0; 256]; 8];
        for (table, images) in tables.iter_mut().zip(images_of_bits.chunks(8)) {
            for byte in 1..256_usize {
                table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    #[inline(always)]
    fn apply(&self, word: u64) -> u64 {
        let images = self.0.iter().zip(word.to_le_bytes());
        images.fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

/// The images of the bits under the inverse map, by Gauss–Jordan elimination.
fn inverted(mut images: [u64; 64]) -> [u64; 64] {
    let mut sources: [u64; 64] = std::array::from_fn(|bit| 1 << bit);
    for bit in 0..64 {
        let pivot = (bit..64).find(|row| images[*row] >> bit & 1 == 1);
        let pivot = pivot.expect("the powers of the root are independent");
        images.swap(bit, pivot);
        sources.swap(bit, pivot);
        for row in 0..64 {
            if row != bit && images[row] >> bit & 1 == 1 {
                images[row] ^= images[bit];
                sources[row] ^= sources[bit];
            }
        }
    }
    sources
}

/// The product of two nimbers of so many bits, from their halves. It needs no table.
fn by_fermat_powers(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let times = |a, b| by_fermat_powers(a, b, half);
    let [(a_high, a_low), (b_high, b_low)] = [a, b].map(|n| (n >> half, n % (1 << half)));
    let lows = times(a_low, b_low);
    let high = times(a_high ^ a_low, b_high ^ b_low) ^ lows;
    high << half ^ lows ^ times(times(a_high, b_high), 1 << (half - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_agree_with_the_fermat_powers() {
        let mixed = (0..2000_u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29));
        let a: Vec<u64> = (0..64).map(|bit| 1 << bit).chain([u64::MAX]).chain(mixed).collect();
        for turn in [0, 1, 7] {
            let b = [&a[turn..], &a[..turn]].concat();
            let expected: Vec<_> =
                a.iter().zip(&b).map(|(a, b)| by_fermat_powers(*a, *b, 64)).collect();
            let (mut chosen, mut portable) = (vec![0; a.len()], vec![0; a.len()]);
            fill(&a, &b, &mut chosen);
            BASIS.fill(&a, &b, &mut portable, carryless_product);
            assert_eq!(chosen, expected);
            assert_eq!(portable, expected);
        }
    }
}
