use super::solver::Meter;
use super::table::Table;
use crate::{Position, Result, Solver};

/// Every position that play can reach, once each, nearest first. No symmetry is used.
///
/// ```
/// use nim_core::{Nim, Solver, search};
///
/// let solution = search(&Nim::new([2, 2]))?;
/// assert_eq!(solution.reachable(&mut Solver::new())?.positions().len(), 9);
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reachable<P> {
    table: Table<P, ()>,
    meter: Meter,
}

impl<P: Position> Reachable<P> {
    pub(super) fn new() -> Self {
        Self { table: Table::default(), meter: Meter::default() }
    }

    /// Adds what can be reached from `start`. After a failure it is as it was before.
    pub(super) fn extend(&mut self, start: &P, solver: &mut Solver) -> Result<()> {
        let before = self.table.len();
        self.walk(start, solver).inspect_err(|_| self.truncate(before))
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.table.truncate(len);
    }

    fn walk(&mut self, start: &P, solver: &mut Solver) -> Result<()> {
        let mut next = self.table.len();
        self.visit(start, 1, solver)?;
        while let Some(position) = self.table.positions.get(next).cloned() {
            let cost = position.move_cost();
            position.for_each_successor(&mut |option| self.visit(option, cost, solver))?;
            next += 1;
        }
        Ok(())
    }

    #[inline]
    fn visit(&mut self, position: &P, cost: u64, solver: &mut Solver) -> Result<()> {
        self.meter.step(cost, self.table.len(), 0, solver)?;
        if self.table.find(position).is_none() {
            self.meter.keep(position, self.table.len() + 1, solver)?;
            self.table.push(position.clone(), ());
        }
        Ok(())
    }

    /// The positions, the start first.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = &P> + DoubleEndedIterator {
        self.positions_from(0)
    }

    pub(super) fn positions_from(
        &self,
        first: usize,
    ) -> impl ExactSizeIterator<Item = &P> + DoubleEndedIterator {
        self.table.positions[first..].iter()
    }

    /// The position at an index of [`positions`](Self::positions).
    pub fn get(&self, index: usize) -> Option<&P> {
        self.table.positions.get(index)
    }

    /// Where a position comes among [`positions`](Self::positions).
    pub fn index_of(&self, position: &P) -> Option<usize> {
        self.table.find(position).map(|id| id as usize)
    }
}
