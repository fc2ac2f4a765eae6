//! What a pruning search has found out so far, and what earlier ones did.

use super::keys::Keys;
use super::knowledge::Knowledge;
use super::memory::Remembered;
use super::table::Table;
use crate::Position;

/// It holds only [representatives](Position::representative).
pub(super) struct Findings<'a, P> {
    table: Table<P, Knowledge>,
    by_key: Keys,
    remembered: &'a Remembered<P, Knowledge>,
    has_memories: bool,
}

impl<'a, P: Position> Findings<'a, P> {
    pub(super) fn new(remembered: &'a Remembered<P, Knowledge>) -> Self {
        let has_memories = !remembered.is_empty();
        Self { table: Table::default(), by_key: Keys::default(), remembered, has_memories }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    #[inline]
    pub(super) fn bytes_of_keys(&self) -> usize {
        self.by_key.bytes()
    }

    /// The value of any part, if its key alone shows it. That spares making its representative.
    #[inline]
    pub(super) fn value_by_key(&self, part: &P) -> Option<u32> {
        self.table.entry(self.by_key.get(part.key()?)?).value()
    }

    #[inline(always)]
    pub(super) fn about(&self, part: &P) -> Knowledge {
        match self.number_of(part) {
            Some(id) => *self.table.entry(id),
            None if self.has_memories => self.remembered.entry(part).unwrap_or_default(),
            None => Knowledge::default(),
        }
    }

    /// Returns whether the part is new.
    pub(super) fn set(&mut self, part: &P, known: Knowledge) -> bool {
        if let Some(id) = self.number_of(part) {
            self.table.set_entry(id, known);
            return false;
        }
        self.table.push_unindexed(part.clone(), known);
        match part.key() {
            Some(_) => self.by_key.add_last(&self.table.positions),
            None => self.table.complete_index(),
        }
        true
    }

    /// Leaves it all to later searches.
    pub(super) fn remember(mut self) {
        self.table.complete_index();
        self.remembered.store(self.table, Knowledge::merged);
    }

    #[inline(always)]
    fn number_of(&self, part: &P) -> Option<u32> {
        match part.key() {
            Some(key) => self.by_key.get(key),
            None => self.table.find(part),
        }
    }
}
