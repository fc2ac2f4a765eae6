//! Stops, cooling, reduced forms and atomic weights, each against another way to find it.

use nim_partizan::{Dyadic, Form, GameValue, PartizanSolver, Side};

use crate::trees::{all_small, any_value, draws};
use crate::value;

fn number(text: &str) -> Dyadic {
    text.parse().unwrap()
}

fn with_options(
    game: &GameValue,
    mut change: impl FnMut(&GameValue, Side) -> GameValue,
) -> GameValue {
    let [left, right] = Side::BOTH
        .map(|side| game.options(side).iter().map(|option| change(&option, side)).collect());
    Form { left, right }.into()
}

#[test]
fn hot_games_have_their_published_figures() {
    let cases = [
        ("{3||2|-4}", ["3", "2", "2", "1"]),
        ("{5|1||0|-2}", ["1", "0", "1", "2"]),
        ("{0||0|-2}", ["0", "0", "0", "0"]),
        ("{5/2||2|1}", ["5/2", "2", "2", "1/2"]),
        ("7", ["7", "7", "7", "-1"]),
        ("-3/8", ["-3/8", "-3/8", "-3/8", "-1/8"]),
        ("1/2^*", ["1/2", "1/2", "1/2", "0"]),
    ];
    for (game, figures) in cases {
        let (game, thermograph) = (value(game), value(game).thermograph());
        let found = [
            game.stop(Side::Left),
            game.stop(Side::Right),
            thermograph.mean(),
            thermograph.temperature(),
        ];
        assert_eq!(found.map(Dyadic::clone), figures.map(number), "{game}");
    }
}

#[test]
fn the_stops_bound_the_numbers_that_a_game_is_confused_with() {
    let little = value("1/1024");
    for game in draws(any_value(), 1000) {
        let [left, right] = Side::BOTH.map(|side| GameValue::from(game.stop(side).clone()));
        assert!(game < &left + &little && !game.le(&(&left - &little)), "{game}");
        assert!(game > &right - &little && !game.ge(&(&right + &little)), "{game}");
    }
}

/// Cooling by its definition, which tries every smaller tax of a whole number of 64ths.
fn cooled(
    game: &GameValue,
    sixty_fourths: i64,
    known: &mut std::collections::HashMap<(GameValue, i64), GameValue>,
) -> GameValue {
    if game.as_number().is_some() {
        return game.clone();
    }
    if let Some(known) = known.get(&(game.clone(), sixty_fourths)) {
        return known.clone();
    }
    let before = (sixty_fourths > 0).then(|| cooled(game, sixty_fourths - 1, known));
    let result = match before.filter(|before| before.stop(Side::Left) == before.stop(Side::Right)) {
        Some(frozen) => frozen.stop(Side::Left).clone().into(),
        None => with_options(game, |option, side| {
            let tax =
                Dyadic::new(if side == Side::Left { -sixty_fourths } else { sixty_fourths }, 6);
            cooled(option, sixty_fourths, known) + GameValue::from(tax)
        }),
    };
    known.insert((game.clone(), sixty_fourths), result.clone());
    result
}

#[test]
fn cooling_and_the_thermograph_follow_the_definition() {
    let (mut solver, mut bends) = (PartizanSolver::new(), 0);
    for game in draws(any_value(), 600) {
        let (thermograph, known) = (game.thermograph(), &mut Default::default());
        for tax in [0, 5, 16, 32, 64, 100, 128, 300] {
            let cooled = cooled(&game, tax, known);
            assert_eq!(
                solver.cool(&game, Dyadic::new(tax, 6)).unwrap(),
                cooled,
                "{game} by {tax}/64"
            );
            let is_frozen = Dyadic::new(tax, 6) > *thermograph.temperature();
            assert_eq!(cooled.as_number(), is_frozen.then(|| thermograph.mean()), "{game}");
        }
        for side in Side::BOTH {
            let wall = thermograph.wall(side);
            let top = wall.last().unwrap();
            assert_eq!(
                (&top.tax, &top.stop),
                (thermograph.temperature().max(&Dyadic::ZERO), thermograph.mean())
            );
            for (low, high) in wall.iter().zip(&wall[1..]) {
                let middle = |a: &Dyadic, b: &Dyadic| &(a + b) * &number("1/2");
                let mut stop_at = |tax: Dyadic| solver.cool(&game, tax).unwrap().stop(side).clone();
                assert_eq!(stop_at(low.tax.clone()), low.stop, "{game}");
                assert_eq!(
                    stop_at(middle(&low.tax, &high.tax)),
                    middle(&low.stop, &high.stop),
                    "{game}"
                );
            }
            bends += wall.len().saturating_sub(2);
        }
    }
    assert!(bends > 20, "the draws are too plain: {bends}");
    assert!(solver.cool(&value("±1"), -1).unwrap_err().to_string().contains("negative"));
}

#[test]
fn means_add_and_a_sum_is_no_hotter_than_its_hottest_part() {
    for (g, h) in draws((any_value(), any_value()), 500) {
        let [first, second, sum] = [&g, &h, &(&g + &h)].map(GameValue::thermograph);
        assert_eq!(sum.mean(), &(first.mean() + second.mean()));
        assert!(sum.temperature() <= first.temperature().max(second.temperature()));
    }
}

/// Calistrate's way to the reduced form: cool by star, and then drop the stars beside numbers.
fn reduced_by_stars(game: &GameValue) -> GameValue {
    fn cooled_by_star(game: &GameValue) -> GameValue {
        match game.as_number() {
            Some(_) => game.clone(),
            None => with_options(game, |option, _| cooled_by_star(option) + value("*")),
        }
    }
    fn without_stars(game: &GameValue) -> GameValue {
        match game.stop(Side::Left) {
            stop if stop == game.stop(Side::Right) => stop.clone().into(),
            _ => with_options(game, |option, _| without_stars(option)),
        }
    }
    without_stars(&cooled_by_star(game))
}

#[test]
fn the_reduced_form_forgets_infinitesimals_and_nothing_else() {
    let mut solver = PartizanSolver::new();
    for (game, small) in draws((any_value(), all_small()), 1000) {
        let reduced = solver.reduced(&game).unwrap();
        assert!((&game - &reduced).is_infinitesimal(), "{game}");
        assert_eq!(solver.reduced(&(&game + small.value())).unwrap(), reduced, "{game}");
        assert_eq!(reduced, reduced_by_stars(&game), "{game}");
    }
    assert_eq!(solver.reduced(&value("{2,{2|1}*|0}")).unwrap(), value("{2|0}"));
}

#[test]
fn atomic_weights_are_as_published() {
    let mut solver = PartizanSolver::new();
    let cases = [
        ("*2", "0"),
        ("^", "1"),
        ("v*", "-1"),
        ("{0|^}", "2"),
        ("{^|*}", "1"),
        ("{^^^|vv}", "{1|0}"),
        ("{0|v*}", "0"),
    ];
    for (game, weight) in cases {
        assert_eq!(solver.atomic_weight(&value(game)).unwrap(), value(weight), "{game}");
    }
    assert!(value("Tiny(2)").is_infinitesimal() && !value("Tiny(2)").is_all_small());
    for game in ["Tiny(2)", "1", "1*", "±1"] {
        assert!(
            solver.atomic_weight(&value(game)).unwrap_err().to_string().contains("not all-small")
        );
    }
}

#[test]
fn atomic_weights_add_and_tell_who_wins_beside_a_remote_star() {
    let (mut solver, far) = (PartizanSolver::new(), value("*1000000"));
    for (g, h) in draws((all_small(), all_small()), 400) {
        let (g, h) = (g.value(), h.value());
        let [first, second, sum] =
            [&g, &h, &(&g + &h)].map(|game| solver.atomic_weight(game).unwrap());
        assert_eq!(sum, &first + second, "{g} and {h}");
        assert_eq!(g > far, first >= 1.into(), "{g}");
    }
}
