use std::sync::Arc;

/// Every way to choose some of a row of items, in lexicographic order.
///
/// An item may be the *twin* of the one before it. Twins cannot be told apart, so a twin is
/// chosen only together with the one before it.
pub(super) struct Combinations {
    is_twin: Arc<[bool]>,
    upcoming: Option<Vec<usize>>,
}

impl Combinations {
    pub(super) fn new(is_twin: Arc<[bool]>, size: usize) -> Self {
        let upcoming = (size <= is_twin.len()).then(|| (0..size).collect());
        Self { is_twin, upcoming }
    }

    fn after(&self, chosen: &[usize]) -> Option<Vec<usize>> {
        (0..chosen.len()).rev().find_map(|slot| {
            let to_fill = chosen.len() - slot;
            let last_start = self.is_twin.len() - to_fill;
            let start = (chosen[slot] + 1..=last_start).find(|item| !self.is_twin[*item])?;
            Some(chosen[..slot].iter().copied().chain(start..start + to_fill).collect())
        })
    }
}

impl Iterator for Combinations {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        let chosen = self.upcoming.take()?;
        self.upcoming = self.after(&chosen);
        Some(chosen)
    }
}
