//! The table engine against a naive mex, and periods against the tables.

use nim_core::{Nat, Nim, Outcome, Position, Solve, Solver};
use nim_variants::{HeapGame, HeapMove, HeapPosition};

fn naive_values(digits: &[usize], count: usize, unequal: bool) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..count {
        let mut seen = vec![false; 4096];
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - take;
            seen[0] |= digit & 1 != 0 && rest == 0;
            if digit & 2 != 0 && rest > 0 {
                seen[values[rest] as usize] = true;
            }
            for a in (1..=rest / 2).filter(|a| digit & 4 != 0 && !(unequal && 2 * a == rest)) {
                seen[(values[a] ^ values[rest - a]) as usize] = true;
            }
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u32);
    }
    values
}

/// Checks the values, and that a claimed period holds throughout, and has no lesser one.
fn compare(game: &HeapGame, naive: &[u32]) {
    let solver = &mut Solver::new();
    assert_eq!(game.values(naive.len(), solver).unwrap(), naive, "{game}");
    if let Some(period) = game.period(naive.len() / 2, solver).unwrap() {
        let holds =
            |start, length| (start..naive.len() - length).all(|n| naive[n] == naive[n + length]);
        assert!(holds(period.start, period.length), "{game}");
        assert!(period.start == 0 || !holds(period.start - 1, period.length), "{game}");
        assert!((1..period.length).all(|shorter| !holds(period.start, shorter)), "{game}");
    }
}

#[test]
fn every_code_of_three_digits() {
    for code in 0..1024 {
        let digits = [code / 512 * 4, code / 64 % 8, code / 8 % 8, code % 8];
        let game = HeapGame::octal(&format!("{}.{:03o}", digits[0], code % 512)).unwrap();
        compare(&game, &naive_values(&digits, 700, false));
    }
}

#[test]
fn longer_tables_where_the_sieve_and_the_lookahead_are_at_work() {
    for code in ["0.16", "0.6", "0.127", "0.56", "0.161", "0.354", "0.007", "4.045", "0.7777"] {
        let digits: Vec<usize> =
            code.chars().filter_map(|c| c.to_digit(8)).map(|d| d as _).collect();
        let (game, naive) = (HeapGame::octal(code).unwrap(), naive_values(&digits, 9000, false));
        assert_eq!(game.values_by_mex(naive.len(), &mut Solver::new()).unwrap(), naive, "{code}");
        compare(&game, &naive);
    }
    compare(&HeapGame::grundys_game(), &naive_values(&[4], 9000, true));
}

#[test]
fn a_published_period_holds_beyond_its_proof() {
    let (game, solver) = (HeapGame::octal("0.127").unwrap(), &mut Solver::new());
    let period = game.period(100_000, solver).unwrap().unwrap();
    assert_eq!((period.start, period.length), (46_578, 4));
    assert_eq!(game.values(300_000, solver).unwrap(), game.values_by_mex(300_000, solver).unwrap());
}

#[test]
fn every_subtraction_set_up_to_eight() {
    for set in 0..256 {
        let digits: Vec<usize> = (0..=8).map(|take| 3 * (set << 1 >> take & 1)).collect();
        let game =
            HeapGame::subtraction((1..=8).filter(|take| digits[*take as usize] > 0)).unwrap();
        compare(&game, &naive_values(&digits, 400, false));
        assert!(game.period(200, &mut Solver::new()).unwrap().is_some(), "{game}");
    }
}

#[test]
fn winning_splits_found_through_the_period_are_all_there_are() {
    let solver = &mut Solver::new();
    for code in ["0.77", "0.137", "4.0", "0.4", "4.3"] {
        let game = HeapGame::octal(code).unwrap();
        assert!(game.period(1000, solver).unwrap().is_some());
        let values = game.values(700, solver).unwrap();
        for size in (0..700).step_by(13) {
            let position = game.position([size, 3]);
            let value = |size: Nat| values[size.to_usize().unwrap()];
            let wins = |mv: &HeapMove| {
                position.play(mv).unwrap().heaps().iter().fold(0, |s, n| s ^ value(n)) == 0
            };
            let expected: Vec<_> = position.moves().iter().filter(wins).collect();
            let mut found: Vec<_> = position.try_winning_moves(solver).unwrap().iter().collect();
            found.sort_by_key(HeapMove::heap);
            assert_eq!(found, expected, "{position}");
        }
    }
}

/// Every subtraction set within 1 to 6, on up to three heaps.
#[test]
fn fergusons_theorem_agrees_with_search() {
    let solver = &mut Solver::new();
    for set in 0..64 {
        let game = HeapGame::subtraction((1..=6).filter(|n| set >> (n - 1) & 1 == 1)).unwrap();
        let judge = &mut Solver::new();
        for heaps in
            (0..14).flat_map(|a| (0..=a).flat_map(move |b| (0..=b).map(move |c| [b, a, c])))
        {
            let position = game.position(heaps).with_misere(true);
            assert!(position.try_misere_parts(solver).unwrap().is_some());
            let solution = position.search(judge).unwrap();
            assert_eq!(position.try_outcome(solver).unwrap(), solution.outcome(), "{position}");
            // Seeds of exercises depend on the order too.
            let wins = position.try_winning_moves(solver).unwrap();
            assert!(wins.iter().eq(solution.winning_moves().unwrap()), "{position}");
        }
    }
}

#[test]
fn other_heap_games_do_not_get_the_misere_rule_of_nim() {
    let solver = &mut Solver::new();
    let mut broken = 0;
    for code in (0..0o100).map(|digits| format!("0.{digits:02o}")).chain(["grundy".into()]) {
        let game: HeapGame = code.parse().unwrap();
        let values = game.values(16, solver).unwrap();
        let mut follows_nim = true;
        for (a, b) in (0..16).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            let position = game.position([a as u64, b as u64]).with_misere(true);
            let outcome = position.search(solver).unwrap().outcome();
            assert_eq!(position.try_outcome(solver).unwrap(), outcome, "{position}");
            let nim = Nim::new([values[a], values[b]].map(u64::from)).with_misere(true);
            follows_nim &= nim.try_outcome(solver).unwrap() == outcome;
        }
        let has_rule = game.position([1]).try_misere_parts(solver).unwrap().is_some();
        assert_eq!(has_rule, ["0.00", "0.03", "0.30", "0.33"].contains(&code.as_str()));
        broken += usize::from(!follows_nim);
    }
    assert!(broken > 10, "the rule should fail in many games, but does in {broken}");
}

#[test]
fn misere_subtraction_of_any_size() {
    for (text, outcome) in [
        (format!("{{1,2}} 1{} misere", "0".repeat(100)), Outcome::P),
        ("{1000000000000000} 4000000000000000 misere".into(), Outcome::N),
    ] {
        let position: HeapPosition = text.parse().unwrap();
        assert_eq!(position.try_outcome(&mut Solver::new()).unwrap(), outcome);
    }
}
