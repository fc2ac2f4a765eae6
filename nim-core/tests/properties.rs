//! Seeded properties of the numbers and the readers, at sizes that a search cannot reach.

use nim_core::text::{self, index_of, letter};
use nim_core::{Counts, MooreNim, Nat, Nim, Outcome, Position, Theory};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Numbers around each border between the ways that they are stored.
fn numbers() -> impl Strategy<Value = Nat> {
    prop_oneof![
        4 => (0..20u64).prop_map(Nat::from),
        1 => (65_530..65_540u64).prop_map(Nat::from),
        1 => (0..4u64).prop_map(|above| Nat::from(u64::MAX - 1) + above),
        1 => vec(any::<u8>(), 0..30).prop_map(|bytes| Nat::from_le_bytes(&bytes)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn arithmetic_undoes_itself(a in numbers(), b in numbers()) {
        prop_assert_eq!((&a + &b).checked_sub(&b), Some(a.clone()));
        prop_assert_eq!(&(&a ^ &b) ^ &b, a.clone());
        prop_assert_eq!((&a * &(&b + 1) + &b).checked_div_rem(&(&b + 1)), Some((a.clone(), b)));
        prop_assert_eq!((&a * &a + &a).isqrt(), a.clone());
        prop_assert_eq!(a.to_string().parse::<Nat>().unwrap(), a);
    }

    #[test]
    fn counts_behave_like_a_vec(start in vec(numbers(), 0..18), edits in vec((0..4, 0..99usize, numbers()), 0..30)) {
        let (mut counts, mut plain) = (start.iter().collect::<Counts>(), start);
        for (edit, place, number) in edits {
            let index = place % plain.len().max(1);
            match edit {
                0 if !plain.is_empty() => { counts.set(index, number.clone()); plain[index] = number }
                1 if !plain.is_empty() => { counts.remove(index); plain.remove(index); }
                2 => { counts.insert(index, number.clone()); plain.insert(index, number) }
                _ => { counts.sort(); plain.sort() }
            }
            prop_assert_eq!(&counts, &plain.iter().collect::<Counts>());
        }
        prop_assert_eq!(text::numbers(&counts.to_string()).unwrap(), counts);
    }

    #[test]
    fn keys_tell_lists_apart(list in vec(0..40u64, 0..16), place in 0..99usize, other in 0..600u64) {
        let counts: Counts = list.iter().collect();
        let (mut changed, mut longer, mut sorted) = (counts.clone(), counts.clone(), counts.clone());
        longer.insert(0, Nat::ZERO);
        sorted.sort();
        prop_assert_eq!(counts.sorted_key(), sorted.key());
        if !list.is_empty() {
            changed.set(place % list.len(), other.into());
        }
        for rival in [changed, longer].iter().filter(|_| counts.key().is_some()) {
            prop_assert_eq!(rival.key() == counts.key(), *rival == counts);
        }
    }

    #[test]
    fn moores_winning_moves_win(heaps in vec(numbers(), 1..9), k in 1..4u64, misere: bool) {
        let moore = MooreNim::new(&heaps, k).unwrap().with_misere(misere);
        let first: Vec<_> = moore.winning_moves().iter().take(10).collect();
        prop_assert_eq!(first.is_empty(), moore.outcome() == Outcome::P || moore.is_terminal());
        for mv in first {
            prop_assert_eq!(moore.play(&mv).unwrap().outcome(), Outcome::P);
        }
    }

    #[test]
    fn letters_read_back(index: usize) {
        prop_assert_eq!(index_of(&letter(index / 2)), Some(index / 2));
    }

    #[test]
    fn what_is_read_is_written_back(typed in "[-0-9 ,;.|*+\\n\\t\"\\[\\]abx₂⊕３]{0,12}") {
        if let Ok(nim) = typed.parse::<Nim>() {
            prop_assert_eq!(nim.to_string().parse::<Nim>().unwrap(), nim);
        }
    }
}
