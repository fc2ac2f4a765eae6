//! The pruning search, parts and Smith's values, judged by the whole search on random games.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use nim_core::{
    AnyPosition, Error, Game, GrundyReport, Limits, LoopyValue, Moves, Nat, Nim, Outcome, Position,
    Result, Solve, Solver, Sum, search,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// For each vertex its options, each of which is the vertices that replace it.
type Rules = Vec<Vec<Vec<usize>>>;

#[derive(Clone, PartialEq, Eq)]
struct Tokens {
    rules: Arc<Rules>,
    tokens: Vec<usize>,
    misere: bool,
    always_ends: bool,
}

impl Tokens {
    fn new(rules: Rules, tokens: &[usize]) -> Self {
        let tokens = tokens.iter().map(|token| token % rules.len()).collect();
        Self { rules: rules.into(), tokens, misere: false, always_ends: false }
    }

    fn on(&self, tokens: Vec<usize>) -> Self {
        Self { tokens, ..self.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Step(usize, usize);

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "option {} of token {}", self.1, self.0)
    }
}

impl Hash for Tokens {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tokens.hash(state);
    }
}

impl fmt::Debug for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tokens.fmt(f)
    }
}

impl fmt::Display for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Position for Tokens {
    type Move = Step;

    fn moves(&self) -> Moves<Step> {
        let steps = |(at, token): (usize, &usize)| {
            (0..self.rules[*token].len()).map(move |option| Step(at, option))
        };
        self.tokens.iter().enumerate().flat_map(steps).collect()
    }

    fn play(&self, &Step(at, option): &Step) -> Result<Self> {
        let mut tokens = self.tokens.clone();
        tokens.splice(at..=at, self.rules[self.tokens[at]][option].clone());
        Ok(self.on(tokens))
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn always_ends(&self) -> bool {
        self.always_ends
    }

    fn independent_parts(&self) -> Option<Vec<Self>> {
        let parts = self.tokens.iter().map(|token| self.on(vec![*token]));
        (self.tokens.len() != 1).then(|| parts.collect())
    }

    fn search_size(&self) -> u64 {
        self.tokens[0] as u64
    }

    fn representative(&self) -> Option<Self> {
        let mut tokens = self.tokens.clone();
        tokens.sort();
        Some(self.on(tokens))
    }
}

impl Solve for Tokens {}

/// Every option is of lower vertices, and a split is of ones that add up to less.
fn ending_rules(most_parts: usize) -> impl Strategy<Value = Rules> {
    let options = vec(vec(0..99usize, usize::from(most_parts == 1)..=most_parts), 0..6);
    vec(options, 1..11).prop_map(|mut rules| {
        rules[0].clear();
        for (vertex, options) in rules.iter_mut().enumerate() {
            for option in options {
                let room = vertex.div_ceil(option.len().max(1));
                option.iter_mut().for_each(|part| *part %= room);
            }
        }
        rules
    })
}

fn graphs() -> impl Strategy<Value = Rules> {
    vec(vec(0..99usize, 0..4), 1..9).prop_map(|graph| {
        let options = |next: &Vec<usize>| next.iter().map(|to| vec![to % graph.len()]).collect();
        graph.iter().map(options).collect()
    })
}

fn texts<M: fmt::Display + 'static>(moves: Moves<M>) -> Vec<String> {
    let mut texts: Vec<String> = moves.iter().map(|mv| mv.to_string()).collect();
    texts.sort();
    texts
}

fn agrees_with_search<P: Solve>(position: &P, solver: &mut Solver) -> Result<()> {
    let judge = search(position)?;
    let wins = texts(judge.winning_moves()?);
    assert_eq!(position.try_outcome(solver)?, judge.outcome());
    assert_eq!(texts(position.try_winning_moves(solver)?), wins);
    assert_eq!(position.try_grundy(solver).ok(), judge.grundy().ok().map(Nat::from));
    for value in (0..4).map(Nat::from).filter(|_| judge.grundy().is_ok()) {
        let moves = position.try_moves_to_grundy(&value, solver)?;
        assert_eq!(texts(moves), texts(judge.moves_to_grundy(&value)?));
    }
    let explanation = position.try_explain(solver)?;
    assert_eq!((explanation.outcome, texts(explanation.winning_moves)), (judge.outcome(), wins));
    for best in [position.try_best_move(solver)?, solver.best_move(position)?] {
        assert_eq!(best.is_none(), position.is_terminal());
        let Some(best) = best else { continue };
        let after = judge.value_of(&position.play(&best)?).unwrap().outcome;
        let turned =
            [(Outcome::N, Outcome::P), (Outcome::P, Outcome::N), (Outcome::Draw, Outcome::Draw)];
        assert!(turned.contains(&(judge.outcome(), after)));
    }
    Ok(())
}

/// Whatever the loser does, the winner's best moves never let a position come back.
fn makes_progress<P: Solve>(won: &P, is_over: &mut HashMap<P, bool>, solver: &mut Solver) -> bool {
    if let Some(known) = is_over.get(won) {
        return *known;
    }
    is_over.insert(won.clone(), false);
    let lost = won.play(&won.try_best_move(solver).unwrap().unwrap()).unwrap();
    let ends =
        lost.moves().iter().all(|mv| makes_progress(&lost.play(&mv).unwrap(), is_over, solver));
    is_over.insert(won.clone(), ends);
    ends
}

/// Smith's rule as it is stated, with labels given in any order.
fn by_smiths_rule(graph: &Rules) -> Vec<LoopyValue> {
    let mut labels: Vec<Option<u64>> = vec![None; graph.len()];
    let options = |vertex: usize| graph[vertex].iter().map(|option| option[0]);
    for vertex in (0..graph.len()).cycle().take(graph.len().pow(2)) {
        let mex = nim_core::mex(options(vertex).filter_map(|option| labels[option]));
        let is_answered = |option: usize| options(option).any(|reply| labels[reply] == Some(mex));
        if labels[vertex].is_none()
            && options(vertex).all(|option| labels[option].is_some() || is_answered(option))
        {
            labels[vertex] = Some(mex);
        }
    }
    let exits = |vertex| options(vertex).filter_map(|option| labels[option].map(Nat::from));
    let value = |vertex: usize| match labels[vertex] {
        Some(label) => LoopyValue::Finite(label.into()),
        None => LoopyValue::Infinite(exits(vertex).collect()),
    };
    (0..graph.len()).map(value).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn games_that_end(
        rules in prop_oneof![ending_rules(1), ending_rules(3)],
        starts in vec(vec(0..99usize, 0..3), 3),
        misere: bool,
        always_ends: bool,
    ) {
        // One solver for all the starts, so that what is remembered is judged too.
        let solver = &mut Solver::new();
        for tokens in starts {
            let position = Tokens { misere, always_ends, ..Tokens::new(rules.clone(), &tokens) };
            agrees_with_search(&position, solver)?;
        }
    }

    #[test]
    fn smiths_values_follow_his_rule(graph in graphs()) {
        let solver = &mut Solver::new();
        for (vertex, value) in by_smiths_rule(&graph).into_iter().enumerate() {
            let token = Tokens::new(graph.clone(), &[vertex]);
            prop_assert_eq!(value.outcome(), search(&token)?.outcome());
            prop_assert_eq!(token.try_loopy_grundy(solver)?, value);
        }
    }

    #[test]
    fn sums_with_cycles(graph in graphs(), tokens in vec(0..99usize, 1..4), heap in 0..3u64) {
        let (whole, solver) = (Tokens::new(graph, &tokens), &mut Solver::new());
        let parts = whole.tokens.iter().take(2).map(|token| AnyPosition::new(whole.on(vec![*token])));
        let sum = Sum::new(parts.chain([AnyPosition::new(Nim::new([heap]))]))?;
        for position in [AnyPosition::new(whole), AnyPosition::new(sum)] {
            agrees_with_search(&position, solver)?;
            prop_assert_eq!(position.try_loopy_grundy(solver)?.outcome(), position.try_outcome(solver)?);
            if position.try_outcome(solver)? == Outcome::N {
                prop_assert!(makes_progress(&position, &mut HashMap::new(), solver));
            }
        }
    }

    #[test]
    fn games_that_split_into_cycles(mut rules in graphs(), splits in vec(vec(0..99usize, 0..3), 1..4)) {
        let size = rules.len();
        rules.push(splits.iter().map(|parts| parts.iter().map(|part| part % size).collect()).collect());
        agrees_with_search(&Tokens::new(rules, &[size]), &mut Solver::new())?;
    }
}

fn lasker(heaps: usize) -> Rules {
    let options = |heap: usize| {
        let splits = (1..=heap / 2).map(move |part| vec![part, heap - part]);
        (0..heap).rev().map(|left| vec![left]).chain(splits).collect()
    };
    (0..=heaps).map(options).collect()
}

fn laskers_formula(heap: usize) -> u64 {
    [heap.saturating_sub(1), heap, heap, heap + 1][heap % 4] as u64
}

#[test]
fn only_different_parts_are_kept() -> Result<()> {
    let mut limits = Limits::default();
    limits.positions = 71;
    for always_ends in [false, true] {
        let heap = Tokens { always_ends, ..Tokens::new(lasker(70), &[70]) };
        let solver = &mut Solver::new().with_limits(limits);
        for size in (0..=70).rev() {
            assert_eq!(heap.on(vec![size]).try_grundy(solver)?, laskers_formula(size));
        }
    }
    Ok(())
}

#[test]
fn a_formula_is_checked_on_each_part() -> Result<()> {
    let (start, solver) = (Tokens::new(lasker(20), &[20, 3]), &mut Solver::new());
    let mut report = GrundyReport::new();
    report.add(&start, |heap| Ok(laskers_formula(heap.tokens[0]).into()), solver)?;
    assert_eq!((report.checked(), report.counterexample()), (21, None));
    let mut report = GrundyReport::new();
    report.add(&start, |heap| Ok((heap.tokens[0] as u64).into()), solver)?;
    let wrong = report.counterexample().unwrap();
    assert_eq!((&wrong.position.tokens, wrong.grundy), (&vec![3], 4));
    Ok(())
}

#[test]
fn a_cycle_in_a_game_that_promises_to_end_is_shown() {
    let rules = vec![vec![vec![1]], vec![vec![2]], vec![vec![3]], vec![vec![1]]];
    let position = Tokens { always_ends: true, ..Tokens::new(rules, &[0]) };
    for error in [Solver::new().outcome(&position).err(), search(&position).err()] {
        let Some(Error::InvalidPosition(message)) = error else { panic!("{error:?}") };
        assert!(message.ends_with("cycle: [1] → [2] → [3] → [1]"), "{message}");
    }
}

#[test]
fn a_graph_with_a_cycle_beside_a_huge_heap() -> Result<()> {
    let graph =
        Game::new(|&vertex: &usize| [vec![1, 2], vec![0, 3], vec![], vec![]][vertex].clone());
    let heap = format!("1{}", "0".repeat(30)).parse::<Nat>()?;
    let sum = Sum::new([AnyPosition::new(graph.position(0)), AnyPosition::new(Nim::new([&heap]))])?;
    let value = sum.try_loopy_grundy(&mut Solver::new())?;
    assert_eq!(value, LoopyValue::Infinite(BTreeSet::from([heap])));
    assert_eq!(sum.try_best_move(&mut Solver::new())?.unwrap().to_string(), "in part A, move to 1");
    Ok(())
}
