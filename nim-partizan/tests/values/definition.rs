//! Values against their definition: G = H exactly when the second player wins G − H.

use std::cmp::Ordering;
use std::collections::HashSet;

use nim_partizan::OutcomeClass::{self, L, N, P, R};
use nim_partizan::{Form, GameValue, Side};

use crate::trees::{Tree, any_tree, draws, searched};
use crate::value;

pub fn class_of(comparison: Option<Ordering>) -> OutcomeClass {
    comparison.map_or(N, |order| [R, P, L][(order as i8 + 1) as usize])
}

#[test]
fn a_form_equals_its_value() {
    let mut different = HashSet::new();
    for tree in draws(any_tree(), 4000) {
        let value = tree.value();
        assert_eq!(searched(&[&tree], &[&Tree::of(&value)]), P, "{}", tree.text());
        assert_eq!(searched(&[&tree], &[]), value.outcome_class(), "{}", tree.text());
        different.insert(value);
    }
    assert!(different.len() > 1000, "the draws are too alike: {}", different.len());
}

#[test]
fn values_compare_as_their_difference_is_won() {
    let mut classes = HashSet::new();
    for (g, h) in draws((any_tree(), any_tree()), 3000) {
        let (class, a, b) = (searched(&[&g], &[&h]), g.value(), h.value());
        assert_eq!(class_of(a.partial_cmp(&b)), class, "{a} and {b}");
        assert_eq!((a == b, a.is_confused_with(&b)), (class == P, class == N));
        classes.insert(class);
    }
    assert_eq!(classes.len(), 4);
}

#[test]
fn a_sum_or_a_difference_is_the_games_side_by_side() {
    for (g, h) in draws((any_tree(), any_tree()), 500) {
        let (a, b) = (g.value(), h.value());
        assert_eq!(searched(&[&g, &h], &[&Tree::of(&(&a + &b))]), P, "{a} + {b}");
        assert_eq!(searched(&[&g], &[&h, &Tree::of(&(&a - &b))]), P, "{a} - {b}");
    }
}

#[test]
fn a_canonical_form_has_no_dominated_or_reversible_option() {
    for tree in draws(any_tree(), 1000).map(|tree| Tree::of(&tree.value())) {
        for (side, is_good) in [(0, [L, P]), (1, [R, P])] {
            for (index, option) in tree.0[side].iter().enumerate() {
                assert!(
                    tree.0[side][..index].iter().all(|rival| searched(&[option], &[rival]) == N)
                );
                assert!(
                    option.0[1 - side]
                        .iter()
                        .all(|reply| !is_good.contains(&searched(&[&tree], &[reply])))
                );
            }
        }
    }
}

/// Every list of values of which no two are comparable.
fn antichains(values: &[GameValue]) -> Vec<Vec<GameValue>> {
    let mut chains = vec![Vec::new()];
    for value in values {
        let fitting =
            chains.iter().filter(|chain| chain.iter().all(|other| value.is_confused_with(other)));
        let longer: Vec<_> =
            fitting.map(|chain| [&chain[..], std::slice::from_ref(value)].concat()).collect();
        chains.extend(longer);
    }
    chains
}

#[test]
fn there_are_1474_values_born_by_day_3() {
    let mut born = Vec::new();
    for (day, count) in [(0, 1), (1, 4), (2, 22), (3, 1474)] {
        let lists = antichains(&born);
        let forms = lists
            .iter()
            .flat_map(|left| lists.iter().map(|right| Form::new(left.clone(), right.clone())));
        let values: HashSet<GameValue> = forms.map(GameValue::from).collect();
        assert_eq!(values.len(), count);
        assert_eq!(
            values.iter().filter(|value| *value.birthday() == day).count(),
            count - born.len()
        );
        born = values.into_iter().collect();
    }
    for game in &born {
        assert_eq!(value(&game.to_string()), *game);
    }
}

#[test]
fn a_named_value_has_the_options_and_the_birthday_of_its_form() {
    for number in ["0", "2", "-3", "5/8", "-7/4"] {
        for (ups, star) in (-4..=4).flat_map(|ups| (0..6).map(move |star| (ups, star))) {
            let parts = [value(number), GameValue::ups(ups), value(&format!("*{star}"))];
            let named: GameValue = parts.iter().cloned().sum();
            let form = Form::new(named.options(Side::Left), named.options(Side::Right));
            let eldest = form.left.iter().chain(&form.right).map(GameValue::birthday).max();
            assert_eq!(*named.birthday(), eldest.map_or(0.into(), |day| day + 1), "{named}");
            assert_eq!(GameValue::from(form), named);

            let arrow = Tree::of(&value(if ups < 0 { "{*|0}" } else { "{0|*}" }));
            let mut trees = vec![Tree::of(&parts[0]), Tree::of(&parts[2])];
            trees.extend(vec![arrow; ups.unsigned_abs() as usize]);
            assert_eq!(
                searched(&trees.iter().collect::<Vec<_>>(), &[&Tree::of(&named)]),
                P,
                "{named}"
            );
        }
    }
}

#[test]
fn forms_have_their_published_values() {
    let cases = [
        ("{-1|1}", "0"),
        ("{1/4|1}", "1/2"),
        ("{*|*}", "0"),
        ("{0,-1|1,*}", "↑"),
        ("{0,*|0,*}", "*2"),
        ("{0|^}", "⇑*"),
        ("{2|0}+{1|-1}", "1"),
        ("{1|1}", "1*"),
        ("{5/8|7/8}", "3/4"),
        ("{-7/2|-1}", "-2"),
        ("{1/2*|1/2*}", "1/2"),
        ("{|-2*}", "-2"),
    ];
    for (form, name) in cases {
        assert_eq!(value(form).to_string(), name);
    }
}
