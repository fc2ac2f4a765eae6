//! Values that are huge, deep or wide.

use nim_partizan::OutcomeClass::{L, P};
use nim_partizan::nim_core::{Error, Nat, Solver};
use nim_partizan::{Dyadic, Form, GameValue, PartizanSolver, Side};
use proptest::prelude::*;

use crate::definition::class_of;
use crate::trees::{Tree, any_tree, draws, searched};
use crate::value;

#[test]
fn numbers_ups_and_nimbers_have_any_size() {
    let big = format!("1{}", "0".repeat(40));
    let cases = [
        ("{N|}", "N + 1"),
        ("{0|1/N0} - {0|1/N0}", "0"),
        ("{-N|N}", "0"),
        ("↑N + ↓N* + *N", "*N*"),
        ("{0|↑N}", "↑N↑*"),
        ("{0|*N}", "↑*N*"),
        ("{*N|*N}", "0"),
        ("{↑*N|↑*N}", "⇑*N*"),
        ("{↑*N|↓*N}", "*N*"),
        ("±1 + *N", "{1*N|-1*N}"),
        ("{3||2|-4} + ↑N", "{3↑N||2↑N|-4↑N}"),
        ("{0|↓*} + N - N", "{0|↓*}"),
        ("({1|0} + *N) + ({1|0} + *N)", "1"),
    ];
    for (game, name) in cases {
        let in_full = |text: &str| {
            value(&text.replace("N0", &Nat::power_of_two(200).to_string()).replace('N', &big))
        };
        assert_eq!(in_full(game), in_full(name), "{game}");
    }
    let (star, ups) = (value(&format!("*{big}")), value(&format!("↑{big}")));
    assert!(
        value("{0|↓*}").is_confused_with(&star) && value("{↑|*}") > star && ups > value("{↑3|↑}")
    );
    assert_eq!(star.options(Side::Left).count().unwrap().to_string(), big);
    assert_eq!(star.birthday().to_string(), big);
    let copies = PartizanSolver::new().multiple(big.parse::<Dyadic>().unwrap(), &value("{1|0}↑"));
    assert_eq!(copies.unwrap(), value(&format!("{big}/2")) + ups);
}

/// Forms whose nimbers are large enough for the shortcuts, and small enough for a search.
fn starry() -> BoxedStrategy<Tree> {
    let star = prop_oneof![0..2u32, 8..14u32];
    let leaf = (prop::sample::select(vec!["", "", "↑", "↓", "⇑", "1", "-1"]), star);
    let leaf = leaf.prop_map(|(start, star)| Tree::of(&value(&format!("{start}*{star}"))));
    leaf.prop_recursive(2, 12, 3, |smaller| {
        let options = prop::collection::vec(smaller, 1..=2);
        (options.clone(), options).prop_map(|(left, right)| Tree::new(left, right))
    })
    .boxed()
}

#[test]
fn the_shortcuts_for_large_nimbers_agree_with_search() {
    for (index, (g, h)) in draws((starry(), prop_oneof![starry(), any_tree()]), 1000).enumerate() {
        let (a, b) = (g.value(), h.value());
        assert_eq!(searched(&[&g], &[&Tree::of(&a)]), P, "{a}");
        assert_eq!(class_of(a.partial_cmp(&b)), searched(&[&g], &[&h]), "{a} and {b}");
        if index % 10 == 0 {
            assert_eq!(searched(&[&g, &h], &[&Tree::of(&(&a + &b))]), P, "{a} + {b}");
        }
    }
}

#[test]
fn a_move_in_an_infinitesimal_is_skipped_only_where_it_is_dominated() {
    let smalls = ["*", "*2", "↑", "↓*", "⇑"].map(value);
    let games = draws(any_tree(), 400).map(|tree| tree.value()).chain([value("{1,1*|0,*}")]);
    for (game, small) in
        games.flat_map(|game| smalls.iter().map(move |small| (game.clone(), small)))
    {
        let parts = [Tree::of(&game), Tree::of(small)];
        assert_eq!(
            searched(&[&parts[0], &parts[1]], &[&Tree::of(&(&game + small))]),
            P,
            "{game} + {small}"
        );
    }
}

#[test]
fn a_sum_whose_form_is_too_large_is_refused_at_once() {
    for sum in ["{0|↓*} + *1000000", "{↑*|0} + ↑1000000000000"] {
        let slow = |_| Err(Error::Callback("it was not refused at once".into()));
        let mut solver = PartizanSolver::new().with_solver(Solver::new().on_progress(slow));
        let error = solver.parse(sum).unwrap_err();
        assert!(matches!(error, Error::Limit { .. }), "{error}");
    }
}

#[test]
fn no_work_on_a_deep_value_needs_a_deep_stack() {
    let work = || {
        let depth = 20_000;
        let chain = |end: &str| {
            (1..=depth)
                .fold(value(end), |inner, step| Form::new([(2 * step).into()], [inner]).into())
        };
        let (deep, lower): (GameValue, GameValue) = (chain("*"), chain("↓*"));
        let mut solver = PartizanSolver::new();
        assert_eq!(*deep.birthday(), 2 * depth as u64 + 1);
        assert!(
            deep == chain("*") && deep > lower && deep.outcome_class() == L && !deep.is_all_small()
        );
        assert_eq!(-(-&deep + value("1/2*")) + value("1/2*"), deep);
        assert!(*deep.thermograph().temperature() > Dyadic::ONE);
        assert_eq!(solver.reduced(&deep).unwrap(), chain("0"));
        assert_eq!(solver.cool(&deep, 0).unwrap(), deep);
        assert_eq!(value(&deep.signs().map(|sign| sign.to_string()).collect::<String>()), deep);
        assert_eq!(
            serde_json::from_str::<GameValue>(&serde_json::to_string(&deep).unwrap()).unwrap(),
            deep
        );
        assert_eq!(
            value(&format!("{}|{}", "{".repeat(50_000), "}|".repeat(49_999) + "}")),
            49_999.into()
        );
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn enormous_text_is_cut_short() {
    let doubling = |inner: GameValue, step: i64| {
        let shift = GameValue::from(1 << step);
        Form::new([&inner + &shift], [&inner - &shift]).into()
    };
    let wide: GameValue = (1..15).fold(value("0"), doubling);
    let text = wide.to_string();
    assert!(text.ends_with('…') && text.chars().count() == 2000);
    assert!(text.parse::<GameValue>().unwrap_err().to_string().contains("cut short"));
    assert_eq!(format!("{wide:.5}|{:>5}|{:.5}", value("±1"), value("{2|0}")), "{{{{…|   ±1|{2|0}");
}
