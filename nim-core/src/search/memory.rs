use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use super::explore::Mark;
use super::solution::Lookup;
use super::table::Table;
use crate::{Evaluation, Position};

/// The results of finished searches, of any games. Clones share them; dropping the last frees them.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Memory(Arc<Mutex<Vec<Arc<dyn Any + Send + Sync>>>>);

impl Memory {
    pub(super) fn shelf<P: Position>(&self) -> Arc<Shelf<P>> {
        let mut shelves = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        shelves.iter().find_map(|shelf| shelf.clone().downcast().ok()).unwrap_or_else(|| {
            let shelf = Arc::new(Shelf(RwLock::default()));
            shelves.push(shelf.clone());
            shelf
        })
    }
}

/// The solved positions of one type. It is never locked while rules run, so they may search too.
pub(super) struct Shelf<P>(RwLock<Table<P, Mark>>);

impl<P: Position> Shelf<P> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.read().unwrap_or_else(PoisonError::into_inner).len() == 0
    }

    pub(super) fn mark(&self, representative: &P) -> Option<Mark> {
        let table = self.0.read().unwrap_or_else(PoisonError::into_inner);
        table.find(representative).map(|id| *table.note(id))
    }

    pub(super) fn store(&self, mut solved: Table<P, Mark>) {
        let mut table = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if solved.len() > table.len() {
            std::mem::swap(&mut solved, &mut table);
        }
        for (position, mark) in solved.positions.into_iter().zip(solved.notes) {
            if table.find(&position).is_none() {
                table.push(position, mark);
            }
        }
    }
}

impl<P: Position> Lookup<P> for Shelf<P> {
    fn value(&self, position: &P) -> Option<Evaluation> {
        let mark = self.mark(position.representative().as_ref().unwrap_or(position))?;
        Some(mark.value(position.is_misere()))
    }
}
