use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::guard::checkpoint;

/// Positions numbered in the order of their discovery, each with an entry.
#[derive(Clone, Debug)]
pub(super) struct Table<P, N> {
    index: HashTable<u32>,
    pub(super) positions: Vec<P>,
    /// Kept apart from the positions, so that many of them fit in the cache.
    pub(super) entries: Vec<N>,
}

impl<P, N> Default for Table<P, N> {
    fn default() -> Self {
        Self { index: HashTable::new(), positions: Vec::new(), entries: Vec::new() }
    }
}

impl<P: Eq + Hash, N> Table<P, N> {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    #[inline]
    pub(super) fn find(&self, position: &P) -> Option<u32> {
        let hash = FxBuildHasher.hash_one(position);
        self.index.find(hash, |id| self.positions[*id as usize] == *position).copied()
    }

    /// Appends a likely number for each position, judged by its hash alone and to be verified.
    #[inline]
    pub(super) fn guess_all(&self, positions: &[P], guesses: &mut Vec<u32>) {
        for positions in positions.chunks(64) {
            let mut hashes = [0; 64];
            for (hash, position) in hashes.iter_mut().zip(positions) {
                *hash = FxBuildHasher.hash_one(position);
            }
            let guess = |hash: &u64| self.index.find(*hash, |_| true).copied().unwrap_or(u32::MAX);
            guesses.extend(hashes[..positions.len()].iter().map(guess));
        }
    }

    /// Adds a position that is not there yet.
    pub(super) fn push(&mut self, position: P, entry: N) -> u32 {
        let id = self.push_unindexed(position, entry);
        self.index_with(|| ());
        id
    }

    /// As `push`, but `find` misses the position until the index is completed.
    #[inline]
    pub(super) fn push_unindexed(&mut self, position: P, entry: N) -> u32 {
        self.positions.push(position);
        self.entries.push(entry);
        self.positions.len() as u32 - 1
    }

    /// It passes checkpoints, so it is only for a table that is dropped if the work is stopped.
    #[inline]
    pub(super) fn complete_index(&mut self) {
        self.index_with(|| checkpoint(16));
    }

    #[inline]
    fn index_with(&mut self, on_each: impl Fn()) {
        let Self { index, positions, .. } = self;
        let hash = |id: &u32| FxBuildHasher.hash_one(&positions[*id as usize]);
        if positions.len() > index.capacity() {
            // Rehashing in the order of the positions reads memory once, front to back.
            let capacity = 2 * std::mem::take(index).len();
            *index = HashTable::with_capacity(capacity.max(positions.len()).max(16));
        }
        for id in index.len() as u32..positions.len() as u32 {
            index.insert_unique(hash(&id), id, hash);
            on_each();
        }
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.index.retain(|id| (*id as usize) < len);
        self.positions.truncate(len);
        self.entries.truncate(len);
    }

    #[inline]
    pub(super) fn entry(&self, id: u32) -> &N {
        &self.entries[id as usize]
    }

    #[inline]
    pub(super) fn set_entry(&mut self, id: u32, entry: N) {
        self.entries[id as usize] = entry;
    }
}
