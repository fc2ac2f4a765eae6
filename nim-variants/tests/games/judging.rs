//! A game's own answers, judged by a search on its rules.

use std::collections::BTreeSet;

use nim_core::{Moves, Result, Solve, Solver};

pub fn set<M: Ord + 'static>(moves: Moves<M>) -> BTreeSet<M> {
    moves.iter().collect()
}

pub fn agrees_with_search<P: Solve<Move: Ord>>(position: &P, judge: &mut Solver) -> Result<()> {
    let (truth, solver) = (judge.search(position)?, &mut Solver::new());
    assert_eq!(position.try_outcome(solver)?, truth.outcome(), "{position:?}");
    let wins = set(truth.winning_moves()?);
    assert_eq!(set(position.try_winning_moves(solver)?), wins, "{position:?}");
    let best = position.try_best_move(solver)?;
    assert!(wins.is_empty() || best.is_some_and(|best| wins.contains(&best)), "{position:?}");
    if let Ok(grundy) = truth.grundy() {
        assert_eq!(position.try_grundy(solver)?, grundy, "{position:?}");
        let value = (grundy ^ 1).into();
        let moves = position.try_moves_to_grundy(&value, solver)?;
        assert_eq!(set(moves), set(truth.moves_to_grundy(&value)?), "{position:?}");
    }
    Ok(())
}
