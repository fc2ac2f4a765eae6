//! Each public trait, asked directly: it gives the right answer, or none, in both kinds of play.

use std::collections::BTreeSet;
use std::fmt::Display;

use nim_core::{
    AnyPosition, MooreNim, Moves, Nim, Outcome, Position, Reduction, Solve, Solver, Sum, Theory,
};
use nim_variants::{
    Hackenbush, MooreNimble, Nimble, Northcott, SilverDollar, Staircase, TurningTurtles, Wythoff,
};

use super::families::small_positions;

fn texts<M: Display + 'static>(moves: Moves<M>) -> BTreeSet<String> {
    moves.iter().map(|mv| mv.to_string()).collect()
}

/// All the small positions of a game, in its own type.
fn family<P: Position>(name: &str) -> Vec<P> {
    small_positions(name)
        .iter()
        .map(|position| position.downcast_ref::<P>().unwrap().clone())
        .collect()
}

fn theory<P: Theory>(positions: &[P]) {
    let judge = &mut Solver::new();
    for position in positions {
        let truth = judge.search(position).unwrap();
        let wins = texts(truth.winning_moves().unwrap());
        let explanation = position.explain();
        assert_eq!([position.outcome(), explanation.outcome], [truth.outcome(); 2], "{position:?}");
        assert_eq!(texts(position.winning_moves()), wins, "{position:?}");
        assert_eq!(texts(explanation.winning_moves), wins, "{position:?}");
        let best = position.best_move().map(|mv| mv.to_string());
        assert!(wins.is_empty() || wins.contains(&best.unwrap()), "{position:?}");
        if position.is_misere() {
            assert!(position.grundy().is_none(), "{position:?}");
            assert!(position.moves_to_grundy(&0.into()).is_none(), "{position:?}");
        }
    }
}

fn reduction<P: Reduction>(positions: &[P]) {
    theory(positions);
    for position in positions {
        if let Ok(nim) = position.to_nim() {
            assert_eq!(nim.outcome(), position.outcome(), "{position:?}");
        }
    }
}

#[test]
fn every_theory_is_right() {
    reduction(&family::<Nim>("nim"));
    reduction(&family::<Nimble>("nimble"));
    reduction(&family::<TurningTurtles>("turning-turtles"));
    reduction(&family::<Northcott>("northcott"));
    reduction(&family::<Staircase>("staircase"));
    reduction(&family::<SilverDollar>("silver-dollar"));
    theory(&family::<MooreNim>("moore-nim"));
    theory(&family::<MooreNimble>("moore-nimble"));
    theory(&family::<Wythoff>("wythoff"));
    theory(&family::<Hackenbush>("hackenbush"));
}

#[test]
fn one_edge_of_misere_hackenbush_loses() {
    assert_eq!("0-1 misere".parse::<Hackenbush>().unwrap().outcome(), Outcome::P);
}

/// An `AnyPosition` passes each of these methods on to the game.
#[test]
fn parts_and_values_are_right_or_not_given() {
    let solver = &mut Solver::new();
    for position in super::every_small_position().step_by(3) {
        let truth = position.search(solver).unwrap();
        for parts in [position.try_parts(solver), position.try_misere_parts(solver)] {
            if let Ok(Some(parts)) = parts {
                assert_eq!(parts.outcome(), truth.outcome(), "{position}");
                let wins = parts.explain(solver).unwrap().winning_moves;
                assert_eq!(texts(wins), texts(truth.winning_moves().unwrap()), "{position}");
            }
        }
        if position.is_misere() {
            assert!(position.try_loopy_grundy(solver).is_err(), "{position}");
            assert!(position.try_moves_to_grundy(&0.into(), solver).is_err(), "{position}");
        }
    }
}

#[test]
fn a_costly_move_stays_costly_in_a_sum() {
    let graph = Hackenbush::stalks([100]).unwrap();
    let erased = AnyPosition::new(graph.clone());
    assert!(erased.move_cost() >= graph.move_cost());
    assert!(Sum::new([erased]).unwrap().move_cost() >= graph.move_cost());
}
