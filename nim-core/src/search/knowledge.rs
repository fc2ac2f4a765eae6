//! What the pruning search knows of a part, in one word.

/// The Grundy value or, until that is found, the small values that options are known to have.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Knowledge(u64);

const EXACT: u64 = 1 << 63;
/// On the stack.
const OPEN: u64 = 1 << 62;

impl Knowledge {
    /// Options are noted if their value is less than this.
    pub(super) const NOTED: u32 = 62;

    pub(super) fn exactly(value: u32) -> Self {
        Self(EXACT | u64::from(value))
    }

    #[inline]
    pub(super) fn value(self) -> Option<u32> {
        (self.0 & EXACT != 0).then_some(self.0 as u32)
    }

    #[inline]
    pub(super) fn merged(self, other: Self) -> Self {
        match self.value().or(other.value()) {
            Some(value) => Self::exactly(value),
            None => Self(self.0 | other.0),
        }
    }

    pub(super) fn is_open(self) -> bool {
        self.0 & OPEN != 0
    }

    pub(super) fn opened(self) -> Self {
        Self(self.0 | OPEN)
    }

    // The rest is only for a part whose value is not known.

    /// Returns whether the value was small enough to be noted.
    #[inline]
    pub(super) fn note_option(&mut self, value: u32) -> bool {
        self.0 |= if value < Self::NOTED { 1 << value } else { 0 };
        value < Self::NOTED
    }

    #[inline]
    pub(super) fn has_option(self, value: u32) -> bool {
        value < Self::NOTED && self.0 >> value & 1 == 1
    }

    /// The least value that no option is known to have.
    pub(super) fn least_missing(self) -> u32 {
        self.0.trailing_ones().min(Self::NOTED)
    }

    /// The mex of the noted values and some others.
    pub(super) fn mex_with(self, others: impl ExactSizeIterator<Item = u32>) -> u32 {
        let values = 0..=Self::NOTED + others.len() as u32;
        let mut seen: Vec<bool> = values.map(|value| self.has_option(value)).collect();
        for value in others {
            if let Some(seen) = seen.get_mut(value as usize) {
                *seen = true;
            }
        }
        seen.iter().take_while(|seen| **seen).count() as u32
    }
}
