use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// The Grundy values of the heaps from 0 on, as a slice of `u32`. It shares the table of its
/// [`HeapGame`](super::HeapGame), so that a long one is not held twice.
#[derive(Clone)]
pub struct Values {
    pub(super) table: Arc<Vec<u32>>,
    pub(super) len: usize,
}

impl Deref for Values {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.table[..self.len]
    }
}

impl AsRef<[u32]> for Values {
    fn as_ref(&self) -> &[u32] {
        self
    }
}

impl<'a> IntoIterator for &'a Values {
    type Item = &'a u32;
    type IntoIter = std::slice::Iter<'a, u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: AsRef<[u32]> + ?Sized> PartialEq<T> for Values {
    fn eq(&self, other: &T) -> bool {
        **self == *other.as_ref()
    }
}

impl Eq for Values {}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
