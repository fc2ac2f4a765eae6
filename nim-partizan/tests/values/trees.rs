//! Games as bare trees, and the search of `nim-core` as their judge. Nothing here simplifies.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use nim_partizan::nim_core::{Moves, Outcome, Position, Result, Solver};
use nim_partizan::{Form, GameValue, OutcomeClass, Side};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

#[derive(Clone, Debug)]
pub struct Tree(pub Arc<[Vec<Tree>; 2]>);

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Tree {}

impl Hash for Tree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl Tree {
    pub fn new(left: Vec<Tree>, right: Vec<Tree>) -> Self {
        Self(Arc::new([left, right]))
    }

    /// The whole canonical form of a value.
    pub fn of(value: &GameValue) -> Self {
        fn tree(value: &GameValue, known: &mut HashMap<GameValue, Tree>) -> Tree {
            if !known.contains_key(value) {
                let options = Side::BOTH.map(|side| {
                    value.options(side).iter().map(|option| tree(&option, known)).collect()
                });
                known.insert(value.clone(), Tree(Arc::new(options)));
            }
            known[value].clone()
        }
        tree(value, &mut HashMap::new())
    }

    pub fn of_form(form: &Form) -> Self {
        Self(Arc::new(Side::BOTH.map(|side| form[side].iter().map(Self::of).collect())))
    }

    pub fn value(&self) -> GameValue {
        fn value(tree: &Tree, known: &mut HashMap<Tree, GameValue>) -> GameValue {
            if !known.contains_key(tree) {
                let [left, right] = [0, 1]
                    .map(|side| tree.0[side].iter().map(|option| value(option, known)).collect());
                known.insert(tree.clone(), Form { left, right }.into());
            }
            known[tree].clone()
        }
        value(self, &mut HashMap::new())
    }

    pub fn text(&self) -> String {
        let list = |side: usize| self.0[side].iter().map(Self::text).collect::<Vec<_>>().join(",");
        format!("{{{}|{}}}", list(0), list(1))
    }
}

/// Some trees side by side, with a player to move. In those marked `true` the roles are exchanged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Play(Vec<(Tree, bool)>, Side);

impl Play {
    fn successors(&self) -> Vec<Self> {
        let mut successors = Vec::new();
        for (index, (tree, is_negated)) in self.0.iter().enumerate() {
            let role = if *is_negated { self.1.opponent() } else { self.1 };
            for option in &tree.0[role as usize] {
                let mut parts = self.0.clone();
                parts[index].0 = option.clone();
                successors.push(Self(parts, self.1.opponent()));
            }
        }
        successors
    }
}

impl Position for Play {
    type Move = usize;

    fn moves(&self) -> Moves<usize> {
        (0..self.successors().len()).collect()
    }

    fn play(&self, index: &usize) -> Result<Self> {
        Ok(self.successors().swap_remove(*index))
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        self.successors().iter().try_for_each(visit)
    }

    fn always_ends(&self) -> bool {
        true
    }
}

/// Who wins the sum of the trees `plus`, less the trees `minus`, by search.
pub fn searched(plus: &[&Tree], minus: &[&Tree]) -> OutcomeClass {
    let signed = |trees: &[&Tree], is_negated| {
        trees.iter().map(|&tree| (tree.clone(), is_negated)).collect::<Vec<_>>()
    };
    let parts = [signed(plus, false), signed(minus, true)].concat();
    let mut solver = Solver::new();
    match Side::BOTH.map(|first| solver.outcome(&Play(parts.clone(), first)).unwrap() == Outcome::N)
    {
        [true, true] => OutcomeClass::N,
        [true, false] => OutcomeClass::L,
        [false, true] => OutcomeClass::R,
        [false, false] => OutcomeClass::P,
    }
}

fn grown_from(leaves: &str, least_options: usize, depth: u32) -> BoxedStrategy<Tree> {
    let leaves: Vec<Tree> = leaves.split(' ').map(|text| Tree::of(&crate::value(text))).collect();
    let leaf = prop::sample::select(leaves).boxed();
    (0..depth).fold(leaf.clone(), |smaller, _| {
        let option = prop_oneof![1 => leaf.clone(), 2 => smaller];
        let options = prop::collection::vec(option, least_options..=3);
        (options.clone(), options).prop_map(|(left, right)| Tree::new(left, right)).boxed()
    })
}

/// A form with a hot top, which the forms that are drawn freely seldom have.
fn hot(depth: u32) -> BoxedStrategy<Tree> {
    fn around(mean: i64, depth: u32) -> BoxedStrategy<Tree> {
        let small = prop::sample::select(vec!["0", "0", "0", "*", "1/2", "^", "-1/4"]);
        let leaf =
            small.prop_map(move |small| Tree::of(&(crate::value(small) + GameValue::from(mean))));
        if depth == 0 {
            return leaf.boxed();
        }
        let options = move |sign: i64| {
            prop::collection::vec(
                (0..=3i64).prop_flat_map(move |gain| around(mean + sign * gain, depth - 1)),
                1..=2,
            )
        };
        let form = (options(1), options(-1)).prop_map(|(left, right)| Tree::new(left, right));
        prop_oneof![1 => leaf, 4 => form].boxed()
    }
    around(0, depth)
}

pub fn all_small() -> BoxedStrategy<Tree> {
    prop_oneof![grown_from("0 0 * *2 ^ v", 1, 3), grown_from("0 * ^3 v3* ^^ vv *3", 1, 2)].boxed()
}

pub fn any_tree() -> BoxedStrategy<Tree> {
    prop_oneof![
        grown_from("0", 0, 4),
        grown_from("0 1 -1 1/2 * ^ v* -3/4 2", 0, 2),
        all_small(),
        hot(3)
    ]
    .boxed()
}

pub fn any_value() -> BoxedStrategy<GameValue> {
    any_tree().prop_map(|tree| tree.value()).boxed()
}

/// The same draws on every run.
pub fn draws<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}
