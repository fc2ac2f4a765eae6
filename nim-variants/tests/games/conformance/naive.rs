//! A reference solver that shares nothing with the real one: no symmetry, no fast path, and
//! plain rounds until nothing changes.

use std::collections::{HashMap, HashSet};

use nim_core::{AnyPosition, Outcome, Position, Solve, Solver};

/// The definitions as a plain recursion, for games that always end.
#[derive(Default)]
pub struct Judge(HashMap<AnyPosition, (Outcome, u64)>);

impl Judge {
    /// The outcome, and the mex of the options' values.
    pub fn value(&mut self, position: &AnyPosition) -> (Outcome, u64) {
        if let Some(known) = self.0.get(position) {
            return *known;
        }
        let options: Vec<_> =
            position.moves().iter().map(|mv| self.value(&position.play(&mv).unwrap())).collect();
        let has_won = options.is_empty() && position.is_misere();
        let outcome =
            Outcome::p_if(!has_won && options.iter().all(|option| option.0 == Outcome::N));
        let mex = (0..).find(|value| options.iter().all(|option| option.1 != *value)).unwrap();
        self.0.insert(position.clone(), (outcome, mex));
        (outcome, mex)
    }
}

pub fn compare<P: Solve>(start: &P) {
    let mut positions = vec![start.clone()];
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut options: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = positions.get(options.len()).cloned() {
        let number = |mv| {
            *numbers.entry(position.play(&mv).unwrap()).or_insert_with_key(|next| {
                positions.push(next.clone());
                positions.len() - 1
            })
        };
        options.push(position.moves().iter().map(number).collect());
    }

    let mut known: Vec<Option<(Outcome, u64)>> = vec![None; positions.len()];
    let mut grundy: Vec<Option<u64>> = vec![None; positions.len()];
    for round in 0.. {
        let (known_before, grundy_before) = (known.clone(), grundy.clone());
        for (at, options) in options.iter().enumerate() {
            let is = |outcome| {
                let known = &known_before;
                move |option: &usize| known[*option].is_some_and(|found| found.0 == outcome)
            };
            if options.iter().any(is(Outcome::P)) || (options.is_empty() && start.is_misere()) {
                known[at].get_or_insert((Outcome::N, round));
            } else if options.iter().all(is(Outcome::N)) {
                known[at].get_or_insert((Outcome::P, round));
            }
            let values: Option<HashSet<u64>> = options.iter().map(|o| grundy_before[*o]).collect();
            grundy[at] = values.and_then(|values| (0..).find(|value| !values.contains(value)));
        }
        if known == known_before && grundy == grundy_before {
            break;
        }
    }

    let solver = &mut Solver::new();
    let solution = start.search(solver).unwrap();
    assert_eq!(solution.reachable(solver).unwrap().positions().len(), positions.len(), "{start:?}");
    let outcome = |at: usize| known[at].map_or(Outcome::Draw, |found| found.0);
    for (at, position) in positions.iter().enumerate() {
        let found = solution.at(position, solver).unwrap().unwrap();
        assert_eq!(found.outcome(), outcome(at), "{position:?}");
        assert_eq!(found.remoteness(), known[at].map(|found| found.1), "{position:?}");
        assert_eq!(found.grundy().ok(), grundy[at].filter(|_| !start.is_misere()), "{position:?}");
    }
    let winning =
        start.moves().iter().zip(&options[0]).filter(|(_, to)| outcome(**to) == Outcome::P);
    let winning: HashSet<String> = winning.map(|(mv, _)| mv.to_string()).collect();
    let claimed = start.try_winning_moves(solver).unwrap().iter().map(|mv| mv.to_string());
    assert_eq!(claimed.collect::<HashSet<_>>(), winning, "{start:?}");
    assert_eq!(start.try_outcome(solver).unwrap(), outcome(0), "{start:?}");

    // A win is kept with a move to P, and a draw with a move to a draw.
    let after = |mv| outcome(numbers[&start.play(&mv).unwrap()]);
    let wanted = match outcome(0) {
        Outcome::N => Outcome::P,
        Outcome::P => Outcome::N,
        Outcome::Draw => Outcome::Draw,
    };
    let wanted = (!start.is_terminal()).then_some(wanted);
    for best in [start.try_best_move(&mut Solver::new()), Solver::new().best_move(start)] {
        assert_eq!(best.unwrap().map(after), wanted, "{start:?}");
    }
}
