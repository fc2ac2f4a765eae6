//! Nim multiplication against its definition, and the laws of a field at every size.

use nim_core::{Nat, Nimber, ProductTable, mex, nim_product, nim_product_option, nim_products};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn products_follow_the_mex_rule() {
    const SIZE: usize = 40;
    let mut table = [[0_u64; SIZE]; SIZE];
    for x in 0..SIZE {
        for y in 0..SIZE {
            let options = (0..x).flat_map(|a| (0..y).map(move |b| (a, b)));
            table[x][y] = mex(options.map(|(a, b)| table[a][y] ^ table[x][b] ^ table[a][b]));
            assert_eq!(nim_product([x, y]), table[x][y], "{x} ⊗ {y}");
        }
    }
    // From the tests of CGSuite.
    let eights = [8, 12, 4, 11, 3, 7, 15, 13, 5, 1, 9, 6, 14, 10, 2, 128];
    assert_eq!(table[8][1..=16], eights);
}

#[test]
fn every_smaller_value_has_an_option() {
    for (x, y) in (0..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
        let product = nim_product([x, y]);
        product.below().for_each(|value| check_option(&x.into(), &y.into(), &value));
        assert_eq!(nim_product_option(x, y, product), None);
    }
}

fn check_option(x: &Nat, y: &Nat, value: &Nat) {
    let (a, b) = nim_product_option(x, y, value).unwrap();
    assert!(a < *x && b < *y, "{x} ⊗ {y} to {value}");
    assert_eq!(nim_product([&a, y]) ^ nim_product([x, &b]) ^ nim_product([&a, &b]), *value);
}

#[test]
fn the_working_reads_as_by_hand() {
    assert_eq!(
        ProductTable::new(8, 8).working,
        [
            "4 ⊗ 4 = 3 × 4 / 2 = 6",
            "2 ⊗ 2 = 3 × 2 / 2 = 3",
            "6 ⊗ 3 = (4 ⊗ 2) ⊕ (4 ⊗ 1) ⊕ (2 ⊗ 2) ⊕ (2 ⊗ 1) = 8 ⊕ 4 ⊕ 3 ⊕ 2 = 13",
            "8 ⊗ 8 = (4 ⊗ 4) ⊗ (2 ⊗ 2) = 6 ⊗ 3 = 13",
        ]
    );
    assert_eq!(ProductTable::new(1023, 1023).halved_at, Some(256.into()));
}

#[test]
fn zero_and_slices_of_unequal_length() {
    assert_eq!(Nimber::ZERO.inverse(), None);
    assert_eq!((Nimber::ZERO.pow(0), Nimber::ZERO.pow(3)), (Nimber::ONE, Nimber::ZERO));
    assert!(nim_products(&[1, 2], &[1], &mut [0, 0]).is_err());
}

/// Sizes on both sides of 64, 128 and 256 bits, and single bits among them.
fn nimbers() -> impl Strategy<Value = Nimber> {
    prop_oneof![
        vec(any::<u8>(), 0..10).prop_map(|bytes| Nimber::new(Nat::from_le_bytes(&bytes))),
        vec(any::<u8>(), 0..40).prop_map(|bytes| Nimber::new(Nat::from_le_bytes(&bytes))),
        (0..300_u64).prop_map(|exponent| Nimber::new(Nat::power_of_two(exponent))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn nimbers_are_a_field(a in nimbers(), b in nimbers(), c in nimbers()) {
        prop_assert_eq!(&a * &b, &b * &a);
        prop_assert_eq!(&a * &b * &c, &a * (&b * &c));
        prop_assert_eq!(&a * (&b + &c), &a * &b + &a * &c);
        prop_assert_eq!(&a * Nimber::ONE, a.clone());
        prop_assert_eq!(&a - &b + &b, -&a);
        prop_assert_eq!(a.sqrt() * a.sqrt(), a.clone());
        prop_assert_eq!(a.to_string().parse::<Nimber>().unwrap(), a.clone());
        if b != Nimber::ZERO {
            prop_assert_eq!(&a / &b * &b, a);
        }
    }

    /// With the laws above, these two rules fix every product.
    #[test]
    fn fermat_powers_multiply_by_their_rules(n in 0..10_u32, x in nimbers()) {
        let fermat = Nat::power_of_two(1 << n);
        let (_, below) = x.value().split_at_bit(1 << n);
        prop_assert_eq!(nim_product([&fermat, &below]), &fermat * &below);
        prop_assert_eq!(nim_product([&fermat, &fermat]), &(&fermat * 3) >> 1);
    }

    #[test]
    fn powers_are_repeated_products(a in nimbers(), small in 0..40_usize, large in nimbers()) {
        let repeated: Nimber = std::iter::repeat_n(&a, small).product();
        prop_assert_eq!(a.pow(small as u64), repeated.clone());
        prop_assert_eq!(a.pow(large.value() + small as u64), a.pow(large.value()) * repeated);
    }

    #[test]
    fn options_are_found_at_any_size(x in nimbers(), y in nimbers(), low in nimbers(), column in 0..300_u64) {
        let product = nim_product([x.value(), y.value()]);
        // A value that differs only far down takes the longest way.
        if let Some(column) = (column..product.bits()).find(|column| product.bit(*column)) {
            let change = Nat::power_of_two(column) ^ low.value().split_at_bit(column).1;
            check_option(x.value(), y.value(), &(product ^ change));
        }
    }

    #[test]
    fn every_line_of_the_working_is_true(a in nimbers(), b in nimbers(), small: (u8, u8)) {
        let small = (Nimber::new(u64::from(small.0)), Nimber::new(u64::from(small.1)));
        for (a, b) in [(a, b), small] {
            let table = ProductTable::new(a.value(), b.value());
            prop_assert_eq!(&table.product, &Nat::from(a * b));
            for line in table.working.iter().filter(|line| !line.contains('…')) {
                let sides: Vec<Nat> = line.split(" = ").map(evaluate).collect();
                prop_assert!(sides.iter().all(|side| *side == sides[0]), "{}", line);
            }
        }
    }
}

/// Works from left to right, the brackets first.
fn evaluate(text: &str) -> Nat {
    if let Some((before, rest)) = text.split_once('(') {
        let (inside, after) = rest.split_once(')').unwrap();
        return evaluate(&format!("{before}{}{after}", evaluate(inside)));
    }
    let words: Vec<&str> = text.split(' ').collect();
    words[1..].chunks(2).fold(words[0].parse().unwrap(), |left: Nat, step| {
        let right: Nat = step[1].parse().unwrap();
        match step[0] {
            "⊗" => nim_product([left, right]),
            "⊕" => left ^ right,
            "×" => left * right,
            _ => left.checked_div_rem(&right).unwrap().0,
        }
    })
}
