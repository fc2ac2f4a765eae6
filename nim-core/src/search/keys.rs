use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};

use rustc_hash::FxBuildHasher;

use crate::Position;

/// The numbers of the positions that have a [key](crate::Position::key).
#[derive(Default)]
pub(super) struct Keys {
    /// Keys that are small for their count, such as serial numbers, are indices here.
    dense: Vec<u32>,
    sparse: HashMap<Key, u32, BuildHasherDefault<NeighbourHasher>>,
}

/// Aligned like the number beside it, so that the pair takes twelve bytes and not sixteen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
struct Key(u64);

/// Keeps each run of eight keys in one place, since successors often differ only there. In a map
/// too large for the cache that saves most of the waiting.
#[derive(Default)]
struct NeighbourHasher(u64);

impl Hasher for NeighbourHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = FxBuildHasher.hash_one((self.0, bytes));
    }

    #[inline]
    fn write_u64(&mut self, key: u64) {
        // The map takes the place from the low bits, and tells entries apart by the high ones.
        self.0 = FxBuildHasher.hash_one(key >> 3).wrapping_add((key & 7) * (1 << 61 | 1));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

const ABSENT: u32 = u32::MAX;

impl Keys {
    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<u32> {
        match usize::try_from(key).ok().and_then(|index| self.dense.get(index)) {
            Some(&id) if id != ABSENT => Some(id),
            _ => self.sparse.get(&Key(key)).copied(),
        }
    }

    /// Adds the last of the positions, whose indices are their numbers.
    pub(super) fn add_last(&mut self, positions: &[impl Position]) {
        let Some(key) = positions.last().and_then(Position::key) else { return };
        if self.sparse.len() == self.sparse.capacity() && !self.sparse.is_empty() {
            // Growing in place would hold the old map beside the new.
            let capacity = 2 * self.sparse.len();
            *self = Self::default();
            self.sparse.reserve(capacity);
            let keys = positions.iter().enumerate().filter_map(|(id, p)| Some((p.key()?, id)));
            keys.for_each(|(key, id)| self.insert(key, id as u32));
        } else {
            self.insert(key, positions.len() as u32 - 1);
        }
    }

    fn insert(&mut self, key: u64, id: u32) {
        if key < 4 * u64::from(id) + 64 {
            self.dense.resize(self.dense.len().max(key as usize + 1), ABSENT);
            self.dense[key as usize] = id;
        } else {
            self.sparse.insert(Key(key), id);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        4 * self.dense.len() + 24 * self.sparse.len()
    }
}
