//! The solver, on games that are given by their rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use nim_partizan::OutcomeClass::{L, P, R};
use nim_partizan::nim_core::{Error, Limit, Limits, Moves, Result, Solver};
use nim_partizan::{GameValue, PartizanPosition, PartizanSolver, Side, Symmetry};

use crate::trees::{Tree, any_tree, draws, searched};
use crate::value;

impl PartizanPosition for Tree {
    type Move = usize;

    fn moves(&self, side: Side) -> Moves<usize> {
        (0..self.0[side as usize].len()).collect()
    }

    fn play(&self, side: Side, index: &usize) -> Result<Self> {
        Ok(self.0[side as usize][*index].clone())
    }
}

#[test]
fn values_and_whole_sets_of_winning_moves_agree_with_search() {
    let mut solver = PartizanSolver::new();
    for tree in draws(any_tree(), 1000) {
        assert_eq!(searched(&[&tree], &[&Tree::of(&solver.value(&tree).unwrap())]), P);
        for (side, wins) in [(Side::Left, [L, P]), (Side::Right, [R, P])] {
            let options = tree.0[side as usize].iter().enumerate();
            let winning: Vec<usize> = options
                .filter(|(_, option)| wins.contains(&searched(&[option], &[])))
                .map(|(index, _)| index)
                .collect();
            assert_eq!(solver.winning_moves(&tree, side).unwrap(), winning);
        }
    }
}

/// The free squares of a Domineering board, with or without the hooks for speed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Squares<const HAS_HOOKS: bool>(Vec<(i8, i8)>);

impl<const HAS_HOOKS: bool> Squares<HAS_HOOKS> {
    fn board(rows: i8, columns: i8) -> Self {
        Self((0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect())
    }
}

impl<const HAS_HOOKS: bool> PartizanPosition for Squares<HAS_HOOKS> {
    type Move = [(i8, i8); 2];

    fn moves(&self, side: Side) -> Moves<Self::Move> {
        let (down, across) = if side == Side::Left { (1, 0) } else { (0, 1) };
        let dominoes =
            self.0.iter().map(|&(row, column)| [(row, column), (row + down, column + across)]);
        dominoes.filter(|[_, other]| self.0.contains(other)).collect()
    }

    fn play(&self, _: Side, domino: &Self::Move) -> Result<Self> {
        Ok(Self(self.0.iter().copied().filter(|square| !domino.contains(square)).collect()))
    }

    fn independent_parts(&self) -> Option<Vec<Self>> {
        let mut parts: Vec<Vec<(i8, i8)>> = Vec::new();
        for &(row, column) in &self.0 {
            let touches = |part: &mut Vec<(i8, i8)>| {
                part.iter().any(|&(r, c)| (r - row).abs() + (c - column).abs() == 1)
            };
            let mut joined: Vec<_> =
                parts.extract_if(.., touches).flatten().chain([(row, column)]).collect();
            joined.sort();
            parts.push(joined);
        }
        HAS_HOOKS.then(|| parts.into_iter().map(Self).collect())
    }

    fn representative(&self) -> Option<Symmetry<Self>> {
        let mut turned = Self(self.0.iter().map(|&(row, column)| (column, row)).collect());
        turned.0.sort();
        (HAS_HOOKS && turned < *self).then_some(Symmetry::Negative(turned))
    }
}

#[test]
fn parts_and_symmetry_change_no_value() {
    let mut solver = PartizanSolver::new();
    let boards = [
        (2, 1, "1"),
        (2, 2, "±1"),
        (3, 2, "{1/2|-2}"),
        (2, 4, "{2|0||0}"),
        (3, 4, "-3/2"),
        (4, 3, "3/2"),
        (2, 5, "1/2"),
    ];
    for (rows, columns, name) in boards {
        assert_eq!(solver.value(&Squares::<true>::board(rows, columns)).unwrap(), value(name));
        assert_eq!(solver.value(&Squares::<false>::board(rows, columns)).unwrap(), value(name));
    }
}

/// Both players step down by one. From 0 they go to the second number, unless that is 0 too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Countdown(u32, u32);

impl PartizanPosition for Countdown {
    type Move = u32;

    fn moves(&self, _: Side) -> Moves<u32> {
        self.0.checked_sub(1).or((self.1 > 0).then_some(self.1)).into_iter().collect()
    }

    fn play(&self, _: Side, to: &u32) -> Result<Self> {
        Ok(Self(*to, self.1))
    }
}

#[test]
fn a_deep_game_needs_no_deep_stack_and_its_value_crosses_threads() {
    let mut solver = PartizanSolver::new();
    let solve = move || solver.value(&Countdown(200_001, 0)).unwrap();
    let worker = std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap();
    assert_eq!(worker.join().unwrap(), value("*"));
}

#[test]
fn a_cycle_is_an_error_that_shows_it() {
    let mut solver = PartizanSolver::new();
    let message = solver.value(&Countdown(5, 1)).unwrap_err().to_string();
    assert!(
        message.ends_with("cycle: Countdown(1, 1) → Countdown(0, 1) → Countdown(1, 1)"),
        "{message}"
    );
    let message = solver.value(&Countdown(0, 5000)).unwrap_err().to_string();
    assert!(message.ends_with("→ … → Countdown(0, 5000)") && message.len() < 700, "{message}");
}

fn limited(change: impl Fn(&mut Limits)) -> Solver {
    let mut limits = Limits::default();
    change(&mut limits);
    Solver::new().with_limits(limits)
}

#[test]
fn each_call_has_the_limits_afresh_and_what_is_remembered_can_be_given_back() {
    let mut solver = PartizanSolver::new().with_solver(limited(|limits| limits.positions = 100));
    let far = Countdown(500, 0);
    assert!(matches!(solver.value(&far), Err(Error::Limit { limit: Limit::Positions, .. })));
    let values: Vec<GameValue> =
        (0..=10).map(|step| solver.value(&Countdown(50 * step, 0)).unwrap()).collect();
    assert_eq!(solver.value(&far).unwrap(), values[10]);
    solver.forget();
    assert!(matches!(solver.value(&far), Err(Error::Limit { limit: Limit::Positions, .. })));

    let mut solver = solver.with_solver(limited(|limits| limits.moves = 100));
    assert!(matches!(solver.value(&far), Err(Error::Limit { limit: Limit::Moves, .. })));
    let hot = value("{9|5||2|0|||-1|-7}");
    assert!(matches!(solver.thermograph(&hot), Err(Error::Limit { limit: Limit::Moves, .. })));
}

#[test]
fn a_cancelled_solver_can_go_on() {
    let stop = Arc::new(AtomicBool::new(true));
    let asked = stop.clone();
    let observer = move |_| {
        if asked.swap(false, Relaxed) { Err(Error::Callback("cancelled".into())) } else { Ok(()) }
    };
    let mut solver = PartizanSolver::new().with_solver(Solver::new().on_progress(observer));
    let board = Squares::<true>::board(3, 4);
    assert!(matches!(solver.value(&board), Err(Error::Callback(_))));
    assert_eq!(solver.value(&board).unwrap(), value("-3/2"));
}
