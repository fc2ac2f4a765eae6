//! Solving the positions that can reach a cycle, backwards from the ends of the game.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::entry::{DRAWN, Entry, is_p};
use super::table::Table;
use crate::{Position, Result, Solver, Task};

/// The positions that the depth-first pass could not solve, with their options.
#[derive(Default)]
pub(super) struct LoopyGraph {
    /// Each position's number in the table, and where its options end.
    members: Vec<(u32, usize)>,
    options: Vec<u32>,
}

/// What the solved options say of a position so far.
#[derive(Clone)]
struct Tally {
    /// Options not yet known to be N-positions.
    undecided: u32,
    longest: u32,
    remoteness: u32,
}

impl Tally {
    /// Takes in a solved option. Returns the remoteness, if that has just become less.
    fn learn(&mut self, option: u32, misere: bool) -> Option<u32> {
        let remoteness = if is_p(option, misere) {
            option + 1
        } else {
            self.undecided -= 1;
            self.longest = self.longest.max(option + 1);
            if self.undecided == 0 { self.longest } else { DRAWN }
        };
        (remoteness < self.remoteness).then(|| {
            self.remoteness = remoteness;
            remoteness
        })
    }
}

impl LoopyGraph {
    pub(super) fn add(&mut self, id: u32, options: &[u32]) -> u32 {
        self.options.extend(options);
        self.members.push((id, self.options.len()));
        self.members.len() as u32 - 1
    }

    /// What it will hold at most, while it is being solved.
    pub(super) fn bytes(&self) -> usize {
        48 * self.members.len() + 8 * self.options.len()
    }

    fn options_of(&self, member: usize) -> &[u32] {
        let start = member.checked_sub(1).map_or(0, |before| self.members[before].1);
        &self.options[start..self.members[member].1]
    }

    pub(super) fn solve<P: Position>(
        self,
        table: &mut Table<P, Entry>,
        misere: bool,
        solver: &mut Solver,
    ) -> Result<()> {
        let (count, positions) = (self.members.len(), table.len() as u64);
        let mut pace =
            |moves: usize| solver.report(1 + moves as u64, Task::Search, positions, None);
        let mut queue = BinaryHeap::new();
        let mut tallies = Vec::with_capacity(count);
        // The members with a move to member m will be parents[bounds[m]..bounds[m + 1]].
        let mut bounds = vec![0; count + 1];
        for member in 0..count {
            let options = self.options_of(member);
            let mut tally =
                Tally { undecided: options.len() as u32, longest: 0, remoteness: DRAWN };
            for option in options {
                match table.entry(*option).remoteness_or_index() {
                    Ok(DRAWN) => {}
                    Ok(remoteness) => _ = tally.learn(remoteness, misere),
                    Err(other) => bounds[other as usize] += 1,
                }
            }
            if tally.remoteness != DRAWN {
                queue.push(Reverse((tally.remoteness, member as u32)));
            }
            tallies.push(tally);
            pace(options.len())?;
        }
        for member in 0..count {
            bounds[member + 1] += bounds[member];
        }
        let mut parents = vec![0; bounds[count]];
        for member in 0..count {
            for option in self.options_of(member) {
                if let Err(other) = table.entry(*option).remoteness_or_index() {
                    bounds[other as usize] -= 1;
                    parents[bounds[other as usize]] = member as u32;
                }
            }
            pace(self.options_of(member).len())?;
        }
        // Taking the least remote first makes each remoteness final when it is taken.
        while let Some(Reverse((remoteness, member))) = queue.pop() {
            let member = member as usize;
            if remoteness == tallies[member].remoteness {
                let parents = &parents[bounds[member]..bounds[member + 1]];
                for parent in parents {
                    let sooner = tallies[*parent as usize].learn(remoteness, misere);
                    queue.extend(sooner.map(|remoteness| Reverse((remoteness, *parent))));
                }
                pace(parents.len())?;
            }
        }
        for ((id, _), tally) in self.members.iter().zip(tallies) {
            table.set_entry(*id, Entry::loopy(tally.remoteness));
        }
        Ok(())
    }
}
