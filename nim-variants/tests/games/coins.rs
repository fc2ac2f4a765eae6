//! Coin-turning and tartan games, judged by search on the rules and by published values.

use std::collections::BTreeSet;

use crate::judging::{agrees_with_search, set};
use nim_core::{
    Error, Limit, Limits, Nat, Outcome, Position, Result, Solve, Solver, nim_product, nim_sum,
};
use nim_variants::{CoinGrid, CoinRow, CoinTurningGame, TartanGame};
use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Whether a move may turn these coins, in rising order. It shares no code with the games.
type Allows = fn(&[u64]) -> bool;

const GAMES: [(&str, u64, Allows); 8] = [
    ("turning turtles", 1, |coins| coins.len() <= 2),
    ("twins", 0, |coins| coins.len() == 2),
    ("mock turtles", 0, |coins| coins.len() <= 3),
    ("triplets", 0, |coins| coins.len() == 3),
    ("moebius", 0, |coins| coins.len() <= 5),
    ("mogul", 0, |coins| coins.len() <= 7),
    ("ruler", 1, |coins| coins.windows(2).all(|pair| pair[0] + 1 == pair[1])),
    ("grunt", 0, |coins| matches!(coins, [0, x, y, n] if x + y == *n)),
];

fn game(name: &str) -> CoinTurningGame {
    name.parse().unwrap()
}

/// The coins from `first` on that the bits of a word pick.
fn picked(word: u64, first: u64) -> Vec<u64> {
    (0..64).filter(|bit| word >> bit & 1 == 1).map(|bit| first + bit).collect()
}

fn huge(power: usize) -> Nat {
    format!("1{}", "0".repeat(power)).parse().unwrap()
}

#[test]
fn the_moves_are_those_of_the_rules() -> Result<()> {
    let solver = &mut Solver::new();
    for (name, first, allows) in GAMES {
        let row = game(name).row(picked(0b111_1111_1111, first), solver)?;
        let listed =
            |mv: nim_variants::CoinMove| mv.coins.iter().flat_map(|at| at.to_u64()).collect();
        let moves: BTreeSet<BTreeSet<u64>> = row.moves().iter().map(listed).collect();
        let allowed = (1..1 << 11).map(|word| picked(word, first)).filter(|coins| allows(coins));
        assert_eq!(moves, allowed.map(BTreeSet::from_iter).collect(), "{name}");
    }
    Ok(())
}

#[test]
fn every_row_of_nine_coins() -> Result<()> {
    for (name, first, _) in GAMES {
        let (rules, judge) = (game(name), &mut Solver::new());
        for word in 0..1 << 9 {
            agrees_with_search(&rules.row(picked(word, first), judge)?.with_length(9)?, judge)?;
        }
    }
    Ok(())
}

#[test]
fn each_formula_agrees_with_the_mex_of_the_same_rule() -> Result<()> {
    let solver = &mut Solver::new();
    for (name, first, allows) in GAMES {
        let own = CoinTurningGame::new(first as u32, move |head| {
            let with_head = |word| [picked(word, first), vec![head as u64]].concat();
            let moves = (0..1 << (head as u64 - first)).map(with_head).filter(|all| allows(all));
            let others = |all: Vec<u64>| all[..all.len() - 1].iter().map(|at| *at as i64).collect();
            moves.map(others).collect::<Vec<Vec<i64>>>()
        });
        assert_eq!(game(name).values(15, solver)?, own.values(15, solver)?, "{name}");
        for heads in [vec![14], vec![3, 9, 13], vec![5, 6, 11, 12, 14]] {
            let (named, own) = (game(name).row(&heads, solver)?, own.row(&heads, solver)?);
            assert_eq!(set(named.try_winning_moves(solver)?), set(own.try_winning_moves(solver)?));
        }
    }
    Ok(())
}

#[test]
fn published_values() -> Result<()> {
    let solver = &mut Solver::new();
    // OEIS A000069.
    let odious = [1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22];
    assert_eq!(game("mock turtles").values(12, solver)?, odious);
    let moebius = [1, 2, 4, 8, 16, 31, 32, 64, 103, 128, 171, 213, 256, 301, 342, 439, 475, 494];
    assert_eq!(game("moebius").values(18, solver)?, moebius);
    let grunt = [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3];
    assert_eq!(game("grunt").values(20, solver)?, grunt);
    Ok(())
}

#[test]
fn the_p_positions_of_mogul_are_the_golay_code() -> Result<()> {
    let (mogul, solver) = (game("mogul"), &mut Solver::new());
    let values: Vec<u64> = mogul.values(24, solver)?.iter().flat_map(|v| v.to_u64()).collect();
    // A Gray code visits every row, turning one coin at a time.
    let (mut weights, mut row, mut value) = ([0; 25], 0u64, 0);
    for step in 1..=1u64 << 24 {
        if value == 0 {
            weights[row.count_ones() as usize] += 1;
            assert_eq!(mogul.row(picked(row, 0), solver)?.try_outcome(solver)?, Outcome::P);
        }
        let coin = step.trailing_zeros().min(23);
        (row, value) = (row ^ 1 << coin, value ^ values[coin as usize]);
    }
    let found: Vec<_> = (0..).zip(weights).filter(|(_, count)| *count > 0).collect();
    assert_eq!(found, [(0, 1), (8, 759), (12, 2576), (16, 759), (24, 1)]);
    Ok(())
}

#[test]
fn far_heads_are_immediate() -> Result<()> {
    let solver = &mut Solver::new();
    assert_eq!(game("ruler").value(huge(30), solver)?, 1 << 30);
    for name in ["turning turtles", "twins", "mock turtles", "triplets"] {
        let row = game(name).row([5.into(), huge(20), huge(30)], solver)?;
        let best = row.try_best_move(solver)?.unwrap();
        assert_eq!(row.play(&best)?.try_grundy(solver)?, 0, "{name}");
    }
    let row = game("ruler").row([huge(30)], solver)?;
    assert_eq!(row.try_best_move(solver)?.unwrap().coins.count(), 1);
    Ok(())
}

#[test]
fn mogul_finds_its_winning_moves_among_very_many() -> Result<()> {
    let solver = &mut Solver::new();
    let row = game("mogul").row([3, 17, 29, 40], solver)?;
    assert!(row.moves().count()? > 5_000_000);
    let wins = row.try_winning_moves(solver)?;
    assert!(!wins.is_empty());
    for mv in wins {
        assert_eq!(row.play(&mv)?.try_grundy(solver)?, 0);
    }
    // The default limit is met in the same way, but only after twenty seconds.
    let mut limits = Limits::default();
    limits.moves = 10_000_000;
    let far = game("mogul").value(100_000, &mut Solver::new().with_limits(limits));
    assert!(matches!(far, Err(Error::Limit { limit: Limit::Moves | Limit::Positions, .. })));
    Ok(())
}

#[test]
fn a_bad_rule_gets_an_error_that_shows_the_move() {
    for (shift, fault) in [
        (1, "with a head at 1 the rule turns [2], but coin 2 is to the right of the head"),
        (-1, "with a head at 1 the rule turns [0], but coin 0 is outside the row"),
    ] {
        let rules = CoinTurningGame::new(1, move |head| [[head + shift]]);
        let message = rules.row([3], &mut Solver::new()).unwrap_err().to_string();
        assert!(message.starts_with(fault), "{message}");
    }
}

#[test]
fn a_long_run_reads_back() -> Result<()> {
    let row: CoinRow = "ruler heads: 40 length=50".parse()?;
    for mv in row.moves() {
        assert_eq!(row.parse_move(&mv.to_string())?, mv);
    }
    assert_eq!(row.parse_move("turn coins 11 to 40")?.to_string(), "turn coins 40 through 11");
    Ok(())
}

#[test]
fn every_grid_of_three_by_three() -> Result<()> {
    for name in ["turning corners", "rugs", "mock turtles*ruler", "triplets*turning turtles"] {
        let (rules, judge) = (name.parse::<TartanGame>()?, &mut Solver::new());
        let (top, left) = (rules.rows().first(), rules.columns().first());
        for word in 0..1 << 9 {
            let heads = picked(word, 0).into_iter().map(|at| (top + at / 3, left + at % 3));
            agrees_with_search(&rules.grid(heads, judge)?.with_size(3, 3)?, judge)?;
        }
    }
    Ok(())
}

#[test]
fn a_head_of_turning_corners_is_worth_the_nim_product() -> Result<()> {
    let (corners, solver) = ("turning corners".parse::<TartanGame>()?, &mut Solver::new());
    assert_eq!(corners.values(9, 9, solver)?[8], [0, 8, 12, 4, 11, 3, 7, 15, 13]);
    let grid: CoinGrid = "turning-corners heads: (3, 4)".parse()?;
    assert_eq!(solver.search(&grid)?.grundy()?, 12);
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Too large to search, so every legal move is played and valued.
    #[test]
    fn nim_division_finds_just_the_moves_to_zero(
        (a, b) in (0..8usize, 0..8usize),
        heads in btree_set((1..8u64, 1..7u64), 1..4),
    ) {
        let solver = &mut Solver::new();
        let grid = (game(GAMES[a].0) * game(GAMES[b].0)).grid(heads, solver)?;
        let wins = grid.moves().iter().filter(|mv| {
            grid.play(mv).unwrap().try_grundy(&mut Solver::new()).unwrap() == 0
        });
        prop_assert_eq!(set(grid.try_winning_moves(solver)?), wins.collect());
    }

    #[test]
    fn winning_moves_of_longer_rows(at in 0..8usize, heads in btree_set(1..15u64, 1..6)) {
        let solver = &mut Solver::new();
        let row = game(GAMES[at].0).row(heads, solver)?;
        let wins = row.moves().iter().filter(|mv| row.play(mv).unwrap().try_grundy(solver).unwrap() == 0);
        let wins: BTreeSet<_> = wins.collect();
        prop_assert_eq!(set(row.try_winning_moves(solver)?), wins);
    }

    #[test]
    fn a_huge_grid_has_a_best_move(heads in btree_set((1..u64::MAX, 1..u64::MAX), 1..4)) {
        let (rules, solver) = (game("twins") * game("mock turtles"), &mut Solver::new());
        let worth = |(row, column): &(u64, u64)| {
            nim_product([(*row).into(), rules.columns().value(*column, &mut Solver::new()).unwrap()])
        };
        let grid = rules.grid(heads.iter().copied(), solver)?;
        prop_assert_eq!(grid.try_grundy(solver)?, nim_sum(heads.iter().map(worth)));
        let best = grid.try_best_move(solver)?.unwrap();
        prop_assert_eq!(grid.play(&best)?.try_grundy(solver)?, 0);
    }
}
