//! Nim products of random 64-bit numbers.

use std::array::from_fn;

use nim_variants::nim_core::{nim_product, nim_products};
use nimber::FiniteNimber;

/// The usual method: the product of each byte of one factor with each byte of the other, in their
/// places, is looked up in a table of 32 MB. Filling the table is not timed.
struct ByteProducts(Vec<[[u64; 256]; 256]>);

impl ByteProducts {
    fn new() -> Self {
        let product = |a: u64, b: u64| nim_product([a, b]).to_u64().expect("64 bits");
        let table = |at: usize| {
            let (i, j) = (8 * (at / 8), 8 * (at % 8));
            from_fn(|a| from_fn(|b| product((a as u64) << i, (b as u64) << j)))
        };
        Self((0..64).map(table).collect())
    }

    fn product(&self, a: u64, b: u64) -> u64 {
        let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
        let term = |at: usize| self.0[at][usize::from(a[at / 8])][usize::from(b[at % 8])];
        (0..64).map(term).fold(0, |sum, term| sum ^ term)
    }
}

/// Marsaglia's xorshift.
fn random_words(mut state: u64, count: usize) -> Vec<u64> {
    let next = || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    };
    std::iter::repeat_with(next).take(count).collect()
}

/// The crate shares no code with ours, and is too slow for a million.
pub fn run(peer: &str) {
    let count = if peer == "table" { 1_000_000 } else { 20_000 };
    let (a, b) = (random_words(1, count), random_words(2, count));
    let ours = || {
        let mut products = vec![0; count];
        nim_products(&a, &b, &mut products).expect("equal lengths");
        products
    };
    let pairs = || a.iter().copied().zip(b.iter().copied());
    if peer == "table" {
        let table = ByteProducts::new();
        let by_table = || pairs().map(|(a, b)| table.product(a, b)).collect();
        crate::race("products", &ours, &[(peer, &by_table)]);
    } else {
        let product = |(a, b)| (FiniteNimber::from(a) * FiniteNimber::from(b)).as_slice()[0];
        let by_crate = || pairs().map(product).collect();
        crate::race("products", &ours, &[(peer, &by_crate)]);
    }
}
