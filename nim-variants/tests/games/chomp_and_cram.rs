//! The fast paths of Chomp and Cram, judged by search on the rules and by published values.

use std::collections::BTreeSet;

use crate::judging::{agrees_with_search, set};
use nim_core::{Error, Limit, Limits, Outcome, Position, Result, Solve, Solver, search};
use nim_variants::{Chomp, ChompMove, Cram, CramMove, HeapGame};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The board on which just these squares are free.
fn with_free(height: u32, width: u32, is_free: impl Fn(u32, u32) -> bool) -> Result<Cram> {
    let squares = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    Cram::new(height.into(), width.into())?.with_covered(squares.filter(|at| !is_free(at.0, at.1)))
}

#[test]
fn published_values_of_cram() -> Result<()> {
    // From Beling and Rogalski, "On pruning search trees of impartial games".
    let values = [(3, 3, 0), (3, 4, 1), (3, 6, 4), (4, 4, 0), (4, 5, 2), (3, 8, 3), (4, 7, 3)];
    for (rows, columns, value) in values.into_iter().chain([(5, 5, 0), (5, 6, 2), (4, 9, 1)]) {
        assert_eq!(Cram::new(rows, columns)?.try_grundy(&mut Solver::new())?, value);
        assert_eq!(Cram::new(columns, rows)?.try_grundy(&mut Solver::new())?, value);
    }
    Ok(())
}

#[test]
fn known_values_of_chomp() -> Result<()> {
    let solver = &mut Solver::new();
    for (side, value) in [(9, 20), (10, 19), (11, 23), (12, 41)] {
        assert_eq!(Chomp::bar(side, side as u64)?.try_grundy(solver)?, value);
    }
    let bites = set(Chomp::bar(8, 10)?.try_winning_moves(solver)?);
    assert_eq!(bites, [ChompMove::new(3, 8), ChompMove::new(4, 5)].into());
    Ok(())
}

#[test]
fn every_board_of_cram_within_three_by_five() -> Result<()> {
    let judge = &mut Solver::new();
    for (free, misere) in (0..1 << 15).flat_map(|free| [(free, false), (free, true)]) {
        let board = with_free(3, 5, |row, column| free >> (5 * row + column) & 1 == 1)?;
        agrees_with_search(&board.with_misere(misere), judge)?;
    }
    Ok(())
}

#[test]
fn every_position_of_chomp_within_six_by_six() -> Result<()> {
    let judge = &mut Solver::new();
    for misere in [false, true] {
        let bar = Chomp::bar(6, 6)?.with_misere(misere);
        for position in search(&bar)?.reachable(judge)?.positions() {
            agrees_with_search(position, judge)?;
        }
    }
    Ok(())
}

#[test]
fn chomp_with_values_of_several_words() -> Result<()> {
    for rows in [vec![70, 40], vec![100, 30, 3], vec![200, 5], vec![300, 3, 1], vec![2; 40]] {
        agrees_with_search(&Chomp::new(rows)?, &mut Solver::new())?;
    }
    Ok(())
}

#[test]
fn strips_in_each_size_of_word_are_dawsons_kayles() -> Result<()> {
    let (solver, game) = (&mut Solver::new(), HeapGame::octal("0.07")?);
    for length in [31, 32, 33, 63, 64, 65, 101] {
        let value = game.position([length]).try_grundy(solver)?;
        assert_eq!(Cram::new(1, length)?.try_grundy(solver)?, value);
    }
    Ok(())
}

#[test]
fn arguments_hold_at_any_size_but_not_in_misere_play() -> Result<()> {
    let mut limits = Limits::default();
    (limits.positions, limits.moves) = (100, 10_000);
    let solver = &mut Solver::new().with_limits(limits);
    let is_limit = |result: Result<Outcome>| matches!(result, Err(Error::Limit { .. }));

    let bar = Chomp::bar(1000, u64::MAX)?;
    let explanation = bar.try_explain(solver)?;
    assert_eq!((bar.try_outcome(solver)?, explanation.outcome), (Outcome::N, Outcome::N));
    assert!(!explanation.names_every_win && explanation.to_string().contains("names no move"));
    assert!(is_limit(bar.with_misere(true).try_outcome(solver)));

    let even = Cram::new(Cram::MAX_SIDE, Cram::MAX_SIDE)?;
    assert_eq!(
        (even.try_grundy(solver)?, even.try_explain(solver)?.outcome),
        (0.into(), Outcome::P)
    );
    let reply = even.play_text("A0 A1")?.try_best_move(solver)?;
    assert_eq!(reply, Some(CramMove::new((999_999_999, 999_999_998), (999_999_999, 999_999_999))));
    let odd = Cram::new(1001, 1000)?;
    assert_eq!(odd.try_best_move(solver)?, Some(CramMove::new((500, 499), (500, 500))));
    assert!(!odd.try_explain(solver)?.names_every_win);
    assert!(is_limit(even.with_misere(true).try_outcome(solver)));
    Ok(())
}

#[test]
fn a_board_out_of_reach_meets_a_limit_in_each_size_of_word() -> Result<()> {
    let mut limits = Limits::default();
    limits.moves = 100_000;
    for side in [7, 9, 21, 101, 100_001] {
        let result = Cram::new(side, side)?.try_outcome(&mut Solver::new().with_limits(limits));
        assert!(matches!(result, Err(Error::Limit { limit: Limit::Moves, .. })), "{side}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Two short walks far apart, so that in misère play one word of each size holds both.
    #[test]
    fn sparse_boards_of_cram(
        (height, width) in (1..34u32, 1..34u32),
        walks in vec(vec(0..4usize, 4..14), 2),
        misere: bool,
    ) {
        let mut free = BTreeSet::new();
        for (walk, (mut row, mut column)) in walks.iter().zip([(0u32, width - 1), (height - 1, 0)]) {
            for way in walk {
                let (down, across) = [(0, 1), (1, 0), (0, -1), (-1, 0)][*way];
                row = row.saturating_add_signed(down).min(height - 1);
                column = column.saturating_add_signed(across).min(width - 1);
                free.insert((row, column));
            }
        }
        let board = with_free(height, width, |row, column| free.contains(&(row, column)))?;
        agrees_with_search(&board.with_misere(misere), &mut Solver::new())?;
    }

    #[test]
    fn mirrored_boards_of_cram(
        (height, width) in (2..6u32, 2..5u32),
        holes in vec(0..20u32, 0..4),
        first_move in 0..40u64,
    ) {
        let is_hole = |at: u32| holes.contains(&at) || holes.contains(&(height * width - 1 - at));
        let board = with_free(height, width, |row, column| !is_hole(row * width + column))?;
        let judge = &mut Solver::new();
        agrees_with_search(&board, judge)?;
        if let Some(domino) = board.moves().get(first_move)? {
            agrees_with_search(&board.play(&domino)?, judge)?;
        }
    }
}
