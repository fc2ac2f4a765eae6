//! Nim on five heaps of 15 without symmetry, as a user of either crate would define it.
//! Both get the same position, four bits a heap, and the same moves.

use std::collections::HashMap;

use igs::game::{Game, SimpleGame};
use igs::solver::def::DefSimpleGameSolver;
use igs::solver::{SolverForSimpleGame, StatsCollector};
use nim_variants::nim_core::{Error, Moves, Position, Result, search};

const START: u32 = 0xfffff;

/// The positions after each move: heap by heap, smallest take first.
#[derive(Clone)]
struct Successors {
    heaps: u32,
    shift: u32,
    take: u32,
}

fn successors(heaps: u32) -> Successors {
    Successors { heaps, shift: 0, take: 0 }
}

impl Iterator for Successors {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        while self.take == self.heaps >> self.shift & 15 {
            if self.heaps >> self.shift == 0 {
                return None;
            }
            (self.shift, self.take) = (self.shift + 4, 0);
        }
        self.take += 1;
        Some(self.heaps - (self.take << self.shift))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heaps(u32);

impl Position for Heaps {
    type Move = u32;

    fn moves(&self) -> Moves<u32> {
        successors(self.0).collect()
    }

    fn play(&self, to: &u32) -> Result<Self> {
        let found = successors(self.0).find(|next| next == to);
        found.map(Self).ok_or_else(|| Error::illegal("no such move"))
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        successors(self.0).try_for_each(|next| visit(&Self(next)))
    }
}

struct ForIgs;

impl Game for ForIgs {
    type Position = u32;
    type NimberSet = u128;

    fn moves_count(&self, heaps: &u32) -> u16 {
        (0..5).map(|heap| (heaps >> (4 * heap) & 15) as u16).sum()
    }

    fn initial_position(&self) -> u32 {
        START
    }
}

impl SimpleGame for ForIgs {
    type Successors<'s> = Successors;
    type HeuristicallyOrderedSuccessors<'s> = Successors;

    fn successors(&self, heaps: &u32) -> Successors {
        successors(*heaps)
    }

    fn successors_in_heuristic_ordered(&self, heaps: &u32) -> Successors {
        successors(*heaps)
    }

    fn solver_with_stats<'s, S: 's + StatsCollector>(
        &'s self,
        _: S,
    ) -> Box<dyn SolverForSimpleGame<Game = Self, StatsCollector = S> + 's> {
        unreachable!("the race builds its own solver")
    }
}

pub fn run() {
    let solver = || igs::solver::Solver::new(&ForIgs, HashMap::new(), (), (), ());
    let ours = || search(&Heaps(START))?.grundy();
    crate::race(
        "own game",
        &|| ours().expect("a search within the limits"),
        &[("igs", &|| solver().nimber_of_initial_def().into())],
    );
}
