use crate::text::grouped;
use crate::{Error, Limit, Result};

/// How much work one search or table may do before it fails with [`Error::Limit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The positions that a search may hold: 5,000,000 by default. It also stops when they
    /// take more than 200 bytes for each of these, or 1 GB if that is more.
    pub positions: u64,
    /// The moves that a search may try: 500,000,000 by default. So that this bounds the time,
    /// a move counts as several in a large position, twice past 100,000 positions, and six
    /// times past a million.
    pub moves: u64,
    /// The heaps in a table of Grundy values: 100,000,000 by default.
    pub heaps: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { positions: 5_000_000, moves: 500_000_000, heaps: 100_000_000 }
    }
}

impl Limits {
    /// For bindings: fails if so many positions, in so many bytes, are past the limit.
    #[inline]
    #[doc(hidden)]
    pub fn check_size(&self, positions: usize, bytes: usize) -> Result<()> {
        // Positions are numbered in 32 bits, with a few numbers kept for special entries.
        let most = self.positions.min(4_000_000_000);
        let most_bytes = most.max(Self::default().positions) * 200;
        let message = if positions as u64 > most {
            format!("the search needs more than its limit of {} positions", grouped(most))
        } else if bytes as u64 > most_bytes {
            format!(
                "the search needs more than the {} MB that its limit of {} positions allows",
                grouped(most_bytes / 1_000_000),
                grouped(most)
            )
        } else {
            return Ok(());
        };
        Err(Error::limit(Limit::Positions, message))
    }

    /// For bindings: fails if a search that has tried so many moves is past the limit.
    #[inline]
    #[doc(hidden)]
    pub fn check_moves(&self, moves: u64) -> Result<()> {
        if moves <= self.moves {
            return Ok(());
        }
        let most = grouped(self.moves);
        Err(Error::limit(
            Limit::Moves,
            format!("the search needs more than its limit of {most} moves"),
        ))
    }
}
