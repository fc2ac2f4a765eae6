//! Values are a partially ordered abelian group, and their numbers are the rationals' own.

use std::hash::{BuildHasher, RandomState};

use nim_partizan::{Dyadic, GameValue, PartizanSolver, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::trees::any_value;

/// Numbers on both sides of the sizes that fit in a word.
fn any_fraction() -> impl Strategy<Value = (i64, u64)> {
    (
        prop_oneof![-9..9i64, any::<i32>().prop_map(i64::from), -(1i64 << 40)..1 << 40],
        prop_oneof![0..3u64, 0..45u64],
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1474), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn values_are_an_abelian_group(g in any_value(), h in any_value(), k in any_value()) {
        prop_assert_eq!(&g + &h, &h + &g);
        prop_assert_eq!((&g + &h) + &k, &g + (&h + &k));
        prop_assert_eq!(&g + GameValue::default(), g.clone());
        prop_assert_eq!(&g + -&g, GameValue::default());
        prop_assert_eq!(-(&g + &h), -&g - &h);
    }

    #[test]
    fn the_order_is_partial_and_respects_sums(g in any_value(), h in any_value(), k in any_value()) {
        prop_assert_eq!(g <= h && h <= g, g == h);
        prop_assert!(g.le(&k) || !(g <= h && h <= k));
        prop_assert_eq!((&g + &k).partial_cmp(&(&h + &k)), g.partial_cmp(&h));
        prop_assert_eq!((-&h).partial_cmp(&-&g), g.partial_cmp(&h));
        prop_assert!(g.options(Side::Left).iter().all(|option| !g.le(&option)));
    }

    #[test]
    fn a_value_is_the_same_however_it_was_reached(g in any_value(), h in any_value()) {
        let (again, hasher) = (&g + &h - &h, RandomState::new());
        prop_assert_eq!(hasher.hash_one(&again), hasher.hash_one(&g));
        prop_assert_eq!(again.to_string(), g.to_string());
        prop_assert_eq!(again.to_table(), g.to_table());
    }

    #[test]
    fn a_multiple_is_a_sum_of_copies(g in any_value(), count in -3..=3i64) {
        let copy = if count < 0 { -&g } else { g.clone() };
        let sum: GameValue = vec![copy; count.unsigned_abs() as usize].into_iter().sum();
        prop_assert_eq!(PartizanSolver::new().multiple(count, &g).unwrap(), sum);
    }

    #[test]
    fn dyadic_arithmetic_is_that_of_wide_integers(a in any_fraction(), b in any_fraction()) {
        let scaled = |(numerator, exponent): (i64, u64)| i128::from(numerator) << (45 - exponent);
        let exact = |numerator: i128, exponent: u32| format!("{numerator}/{}", 1i128 << exponent).parse::<Dyadic>().unwrap();
        let (x, y) = (Dyadic::new(a.0, a.1), Dyadic::new(b.0, b.1));
        prop_assert_eq!(&x + &y, exact(scaled(a) + scaled(b), 45));
        prop_assert_eq!(&x - &y, exact(scaled(a) - scaled(b), 45));
        prop_assert_eq!(&x * &y, exact(i128::from(a.0) * i128::from(b.0), (a.1 + b.1) as u32));
        prop_assert_eq!(x.cmp(&y), scaled(a).cmp(&scaled(b)));
        prop_assert_eq!(x.to_string().parse::<Dyadic>().unwrap(), x);
    }

    #[test]
    fn the_number_between_two_has_no_option_between_them(a in any_fraction(), b in any_fraction()) {
        let (x, y) = (Dyadic::new(a.0, a.1), Dyadic::new(b.0, b.1));
        prop_assume!(x != y);
        let (low, high) = (GameValue::from(x.clone().min(y.clone())), GameValue::from(x.max(y)));
        let simplest = crate::value(&format!("{{{low}|{high}}}"));
        let is_between = |value: &GameValue| low < *value && *value < high;
        prop_assert!(simplest.as_number().is_some() && is_between(&simplest));
        prop_assert!(Side::BOTH.iter().flat_map(|&side| simplest.options(side)).all(|option| !is_between(&option)));
    }
}

#[test]
fn the_ends_of_a_word_are_no_special_case() {
    let half_way = Dyadic::from(-(1 << 30));
    assert_eq!((-(&half_way + &half_way)).to_string(), "2147483648");
    assert_eq!((-Dyadic::from(i64::MIN)).to_string(), "9223372036854775808");
}
