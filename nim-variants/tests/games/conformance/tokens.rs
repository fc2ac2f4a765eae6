//! Tokens on a random graph: a game that falls into parts, many of them equal.

use std::sync::Arc;

use nim_core::{
    AnyPosition, Error, Match, Moves, Opponent, Outcome, Player, Position, Result, Solve, Solver,
    Sum, Verdict,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::naive;

const VERTICES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tokens {
    edges: Arc<Vec<Vec<usize>>>,
    /// In order.
    on: Vec<usize>,
    always_ends: bool,
}

impl std::fmt::Display for Tokens {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}", self.on)
    }
}

impl Position for Tokens {
    /// The two ends of an edge, as two digits.
    type Move = usize;

    fn moves(&self) -> Moves<usize> {
        let is_move =
            |mv: &usize| self.on.contains(&(mv / 10)) && self.edges[mv / 10].contains(&(mv % 10));
        (0..10 * VERTICES).filter(is_move).collect()
    }

    fn play(&self, mv: &usize) -> Result<Self> {
        let mut on = self.on.clone();
        *on.iter_mut().find(|at| **at == mv / 10).ok_or(Error::illegal("no token"))? = mv % 10;
        on.sort();
        Ok(Self { on, ..self.clone() })
    }

    fn always_ends(&self) -> bool {
        self.always_ends
    }

    fn independent_parts(&self) -> Option<Vec<Self>> {
        let alone = |at: &usize| Self { on: vec![*at], ..self.clone() };
        (self.on.len() != 1).then(|| self.on.iter().map(alone).collect())
    }
}

impl Solve for Tokens {}

/// The names are shuffled, so that a move may lead to a larger one.
fn tokens() -> impl Strategy<Value = Tokens> {
    let names = Just((0..VERTICES).collect::<Vec<_>>()).prop_shuffle();
    let edges = vec(vec(0..VERTICES, 0..4), VERTICES);
    (names, edges, vec(0..VERTICES, 2), 0..3).prop_map(|(names, rows, two, kind)| {
        let (may_cycle, always_ends) = (kind == 0, kind == 1);
        let mut edges = vec![Vec::new(); VERTICES];
        for (from, row) in rows.iter().enumerate() {
            let targets = row.iter().filter(|to| may_cycle || **to < from);
            edges[names[from]] = targets.map(|to| names[*to]).collect();
        }
        let mut on = vec![two[0], two[0], two[0], two[1]];
        on.sort();
        Tokens { edges: Arc::new(edges), on, always_ends }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_best_move_is_best(tokens in tokens()) {
        naive::compare(&tokens);
        let pair = AnyPosition::new(Tokens { on: tokens.on[2..].to_vec(), ..tokens.clone() });
        let one = AnyPosition::new(Tokens { on: tokens.on[..1].to_vec(), ..tokens });
        naive::compare(&Sum::new([one.clone(), pair, one]).unwrap());
    }

    #[test]
    fn a_hint_a_reply_and_the_opponent_win(start in tokens()) {
        let (solver, judge) = (&mut Solver::new(), &mut Solver::new());
        let mut outcome = |position: &Tokens| judge.search(position).unwrap().outcome();
        for mv in start.moves() {
            if let Verdict::Losing { reply } = start.judge(&mv, solver).unwrap() {
                let after = start.play(&mv).unwrap().play(&reply.unwrap()).unwrap();
                prop_assert_eq!(outcome(&after), Outcome::P);
            }
        }
        if outcome(&start) == Outcome::N {
            let hint = Match::new(start.clone(), Opponent::Human, Player::You, solver).unwrap().hint(solver);
            prop_assert_eq!(outcome(&start.play(&hint.unwrap().unwrap()).unwrap()), Outcome::P);
            let mut game = Match::new(start, Opponent::Perfect, Player::Opponent, solver).unwrap();
            while let Some(mv) = game.position().moves().iter().last() {
                prop_assert!(game.history().len() < 500);
                game.play(mv, solver).unwrap();
            }
            prop_assert_eq!(game.winner(), Some(Player::Opponent));
        }
    }
}
