//! Smith's rule, which gives values to positions that can reach a cycle.
//!
//! A position gets the label m, the mex of its options' labels, if each option without a label has
//! an option labelled m. All the 0s are given first, then the 1s, and so on. In that order a label
//! and its depth fall with good play, so they tell which winning moves make progress.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::Solver;
use super::memory::Remembered;
use super::solver::Meter;
use super::table::Table;
use crate::guard::checkpoint;
use crate::{Error, LoopyValue, Position, Result};

/// A finite value, and how many rounds of its own stage it took to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Label {
    pub(crate) value: u32,
    depth: u32,
}

/// The labels of a position and of all that it can reach.
pub(crate) struct Labels<P>(Arc<Remembered<P, Option<Label>>>);

impl<P: Position> Labels<P> {
    /// `None` where the value is infinite.
    pub(crate) fn label(&self, position: &P) -> Result<Option<Label>> {
        let entry = self.0.entry(position.representative().as_ref().unwrap_or(position));
        entry.ok_or_else(Error::rules_changed)
    }

    pub(crate) fn value(&self, position: &P) -> Result<LoopyValue> {
        if let Some(label) = self.label(position)? {
            return Ok(LoopyValue::Finite(u64::from(label.value).into()));
        }
        let mut exits = BTreeSet::new();
        position.for_each_successor(&mut |next| {
            checkpoint(8);
            exits.extend(self.label(next)?.map(|label| u64::from(label.value).into()));
            Ok(())
        })?;
        Ok(LoopyValue::Infinite(exits))
    }
}

impl Solver {
    pub(crate) fn labels<P: Position>(&mut self, start: &P) -> Result<Labels<P>> {
        let labels = Labels(self.memory_for(start).table());
        if labels.label(start).is_err() {
            let mut graph = Graph::reachable(start, self)?;
            graph.label(self)?;
            // A label depends only on what the position can reach, so two searches agree.
            labels.0.store(graph.table, |label, _| label);
        }
        Ok(labels)
    }
}

struct Graph<P> {
    table: Table<P, Option<Label>>,
    /// For each position, those with a move to it.
    parents: Vec<Vec<u32>>,
    /// For each position, how many of its options have no label from an earlier stage.
    unlabelled: Vec<u32>,
    meter: Meter,
    bytes: usize,
}

impl<P: Position> Graph<P> {
    fn reachable(start: &P, solver: &mut Solver) -> Result<Self> {
        let mut graph = Self {
            table: Table::default(),
            parents: Vec::new(),
            unlabelled: Vec::new(),
            meter: Meter::default(),
            bytes: 0,
        };
        graph.number(start, solver)?;
        let mut next = 0;
        while let Some(position) = graph.table.positions.get(next).cloned() {
            position.for_each_successor(&mut |option| {
                let id = graph.number(option, solver)?;
                graph.parents[id].push(next as u32);
                graph.unlabelled[next] += 1;
                graph.bytes += 8;
                graph.charge(option.move_cost(), solver)
            })?;
            next += 1;
        }
        Ok(graph)
    }

    fn number(&mut self, position: &P, solver: &Solver) -> Result<usize> {
        let representative = position.representative();
        let position = representative.as_ref().unwrap_or(position);
        if let Some(id) = self.table.find(position) {
            return Ok(id as usize);
        }
        self.meter.keep(position, self.table.len() + 1, solver)?;
        self.bytes += 64;
        self.parents.push(Vec::new());
        self.unlabelled.push(0);
        Ok(self.table.push(position.clone(), None) as usize)
    }

    fn charge(&mut self, moves: u64, solver: &mut Solver) -> Result<()> {
        self.meter.step(moves, self.table.len(), self.bytes, solver)
    }

    fn label(&mut self, solver: &mut Solver) -> Result<()> {
        let mut candidates = vec![true; self.table.len()];
        let mut value = 0;
        while candidates.contains(&true) {
            let reaches_value = self.stage(value, &candidates, solver)?;
            // A position can get a label only if its options have every smaller one.
            for (candidate, reaches) in candidates.iter_mut().zip(reaches_value) {
                *candidate &= reaches;
            }
            value += 1;
        }
        Ok(())
    }

    /// Gives out one label. Returns, for each position, whether it has an option with that label.
    fn stage(&mut self, value: u32, candidates: &[bool], solver: &mut Solver) -> Result<Vec<bool>> {
        // The options of each position that have neither a label nor a move to this one.
        let mut threats = self.unlabelled.clone();
        let mut reaches_value = vec![false; candidates.len()];
        let ready = (0..candidates.len()).filter(|id| candidates[*id] && threats[*id] == 0);
        let mut queue: VecDeque<(usize, u32)> = ready.map(|id| (id, 0)).collect();
        self.charge(candidates.len() as u64 / 8, solver)?;
        while let Some((id, depth)) = queue.pop_front() {
            self.table.entries[id] = Some(Label { value, depth });
            let mut moves = self.parents[id].len();
            for parent in self.parents[id].iter().map(|parent| *parent as usize) {
                self.unlabelled[parent] -= 1;
                if self.table.entries[parent].is_some() || reaches_value[parent] {
                    continue;
                }
                reaches_value[parent] = true;
                moves += self.parents[parent].len() / 4;
                for above in self.parents[parent].iter().map(|above| *above as usize) {
                    threats[above] -= 1;
                    if threats[above] == 0 && candidates[above] {
                        queue.push_back((above, depth + 1));
                    }
                }
            }
            self.charge(moves as u64, solver)?;
        }
        Ok(reaches_value)
    }
}
