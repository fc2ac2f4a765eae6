//! Random game graphs, with and without cycles, alone and in sums.

use nim_core::{
    AnyPosition, Flaw, Game, Nim, Outcome, Position, Solve, Solver, Sum, check, search,
};
use nim_variants::Northcott;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::naive;

const NODES: usize = 9;

fn games() -> impl Strategy<Value = Game<usize>> {
    (vec(vec(0..NODES, 0..4), NODES), any::<bool>()).prop_map(|(edges, may_cycle)| {
        Game::new(move |&node: &usize| {
            edges[node].iter().copied().filter(|to| may_cycle || *to < node).collect::<Vec<_>>()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_graph_is_solved(game in games(), misere: bool) {
        let remembering = &mut Solver::new();
        for node in 0..NODES {
            let start = game.position(node).with_misere(misere);
            naive::compare(&start);
            let afresh = search(&start).unwrap().value_of(&start);
            prop_assert_eq!(start.search(remembering).unwrap().value_of(&start), afresh);
        }
    }

    #[test]
    fn a_sum_with_a_graph_is_solved(first in games(), second in games(), misere: bool) {
        let [first, second] = [first, second].map(|game| AnyPosition::new(game.position(NODES - 1)));
        let sum = Sum::new([first.clone(), second, AnyPosition::new(Nim::new([2]))]).unwrap();
        naive::compare(&sum.with_misere(misere).unwrap());
        let board: Northcott = ".W..B".parse().unwrap();
        naive::compare(&Sum::new([first, AnyPosition::new(board)]).unwrap());
    }

    #[test]
    fn a_counterexample_breaks_its_condition(game in games(), misere: bool, flipped in 0..NODES, also in 0..NODES) {
        let start = game.position(NODES - 1).with_misere(misere);
        let solution = search(&start).unwrap();
        let is_p = |q: &_| solution.value_of(q).unwrap().outcome == Outcome::P;
        prop_assert!(check(is_p, &start).unwrap().counterexample().is_none());

        let claim = |q: &nim_core::GamePosition<usize>| is_p(q) != [flipped, also].contains(q.state());
        let reachable = solution.reachable(&mut Solver::new()).unwrap();
        let remoteness = |q: &_| solution.value_of(q).unwrap().remoteness.unwrap_or(u64::MAX);
        let least = reachable.positions().filter(|q| claim(q) != is_p(q)).map(remoteness).min();
        let report = check(claim, &start).unwrap();
        prop_assert_eq!(report.counterexample().map(|wrong| remoteness(&wrong.position)), least);
        if let Some(wrong) = report.counterexample() {
            let q = &wrong.position;
            let claimed_after = |mv: &_| claim(&q.play(mv).unwrap());
            let broken = match &wrong.flaw {
                Flaw::Terminal => q.is_terminal() && claim(q) == misere,
                Flaw::NoMoveToP => !claim(q) && !q.moves().iter().any(|mv| claimed_after(&mv)),
                Flaw::MoveToP(mv) => claim(q) && claimed_after(mv),
                _ => claim(q) && remoteness(q) == u64::MAX,
            };
            prop_assert!(broken, "{}", wrong);
        }
    }
}
