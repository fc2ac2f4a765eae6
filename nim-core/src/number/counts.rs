use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU16;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use Long::{Big, Words};

use super::Nat;
use crate::Result;
use crate::guard::{before_allocating, checkpoint};
use crate::text::{MAX_ITEMS, too_many};

const INLINE: usize = 15;

/// A list of natural numbers: the heaps, coins or steps of a position.
///
/// Cloning is cheap at any length. A short list of small numbers allocates nothing, which is
/// what makes a search fast.
///
/// ```
/// use nim_core::Counts;
///
/// let mut counts: Counts = [5, 3, 4].into_iter().collect();
/// counts.sort();
/// assert_eq!(counts, [3, 4, 5]);
/// assert_eq!(counts.nim_sum(), 2);
/// ```
#[derive(Clone, Eq)]
pub struct Counts(Repr);

// A list always has the narrowest form that fits it, with zero in the unused slots. So equal lists
// have equal forms, and the derived comparison is right.
#[derive(Clone, PartialEq, Eq)]
enum Repr {
    Inline(Short),
    Long(Long),
}

#[derive(Clone, PartialEq, Eq)]
enum Long {
    Words(Arc<Vec<u64>>),
    Big(Arc<Vec<Nat>>),
}

/// It fills whole, aligned words, because copying a part of a word stalls the processor.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(8))]
struct Short {
    items: [u16; INLINE],
    len: Len,
}

/// The length, stored plus one. The enum can then use zero as its tag, so that `Counts` takes 32
/// bytes and not 40.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Len(NonZeroU16);

impl Len {
    #[inline]
    fn new(len: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(len as u16))
    }

    #[inline]
    fn get(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

/// Packs the items into equal shares of the lowest 59 bits, and the length into the next four.
#[inline]
fn pack(items: &[u16]) -> Option<u64> {
    const WIDTHS: [u8; INLINE + 1] = [16, 16, 16, 16, 14, 11, 9, 8, 7, 6, 5, 5, 4, 4, 4, 3];
    let width = WIDTHS[items.len()];
    let (mut packed, mut all_bits) = (0, 0);
    for item in items {
        (packed, all_bits) = (packed << width | u64::from(*item), all_bits | u64::from(*item));
    }
    (all_bits >> width == 0).then_some(packed | (items.len() as u64) << 59)
}

#[inline]
fn narrow(number: &Nat) -> Option<u16> {
    u16::try_from(number.to_u64()?).ok()
}

/// A list to change, which is copied first if it is shared.
fn unshared<T: Clone>(list: &mut Arc<Vec<T>>) -> &mut Vec<T> {
    if Arc::get_mut(list).is_none() {
        before_allocating(size_of_val(list.as_slice()));
    }
    Arc::make_mut(list)
}

/// A sort that passes a checkpoint now and then.
fn sort_in_pieces<T: Ord>(list: &mut [T]) {
    checkpoint(list.len());
    if list.len() < 1 << 20 {
        list.sort_unstable();
    } else if !list.is_sorted() {
        let (less, _, greater) = list.select_nth_unstable(list.len() / 2);
        sort_in_pieces(less);
        sort_in_pieces(greater);
    }
}

impl Counts {
    fn inline(words: &[u64]) -> Option<Self> {
        let mut items = [0; INLINE];
        for (item, word) in items.get_mut(..words.len())?.iter_mut().zip(words) {
            *item = u16::try_from(*word).ok()?;
        }
        Some(Self(Repr::Inline(Short { len: Len::new(words.len()), items })))
    }

    /// For bindings: starts a list of about `len` numbers, where an iterator would be slower.
    #[doc(hidden)]
    pub fn builder(len: usize) -> Builder {
        // The length is only a hint, and may come from an untrusted file.
        let len = len.min(1 << 24);
        before_allocating(8 * len);
        Builder { words: Vec::with_capacity(len), rest: Vec::new() }
    }

    /// How many numbers there are.
    #[inline]
    pub fn len(&self) -> usize {
        match &self.0 {
            Repr::Inline(Short { len, .. }) => len.get(),
            Repr::Long(Words(words)) => words.len(),
            Repr::Long(Big(numbers)) => numbers.len(),
        }
    }

    /// Whether there are no numbers.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number at an index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Nat> {
        (index < self.len()).then(|| self.at(index))
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> Nat {
        match &self.0 {
            Repr::Inline(Short { items, .. }) => u64::from(items[index]).into(),
            Repr::Long(Words(words)) => words[index].into(),
            Repr::Long(Big(numbers)) => numbers[index].clone(),
        }
    }

    /// A binary digit of the number at an index, which is not copied for it.
    pub(crate) fn bit(&self, index: usize, column: u64) -> bool {
        match &self.0 {
            Repr::Long(Big(numbers)) => numbers[index].bit(column),
            _ => self.at(index).bit(column),
        }
    }

    /// The numbers in order.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Nat> + ExactSizeIterator + Clone {
        (0..self.len()).map(|index| self.at(index))
    }

    /// The nim-sum of the numbers.
    pub fn nim_sum(&self) -> Nat {
        match &self.0 {
            Repr::Long(Words(words)) => {
                checkpoint(words.len() / 16);
                words.iter().fold(0, |sum, word| sum ^ word).into()
            }
            _ => super::nim_sum(self.iter()),
        }
    }

    /// In a sorted list, the index of the first number that is not less than `number`.
    #[inline]
    pub fn rank(&self, number: &Nat) -> usize {
        match &self.0 {
            Repr::Inline(Short { len, items }) => {
                items[..len.get()].iter().filter(|item| *number > u64::from(**item)).count()
            }
            Repr::Long(Words(words)) => words.partition_point(|word| number > word),
            Repr::Long(Big(numbers)) => numbers.partition_point(|item| number > item),
        }
    }

    /// Replaces the number at an index.
    ///
    /// # Panics
    /// Like a `Vec`, if the index is out of bounds.
    #[inline]
    pub fn set(&mut self, index: usize, number: Nat) {
        match (&mut self.0, narrow(&number)) {
            (Repr::Inline(Short { len, items }), Some(item)) => items[..len.get()][index] = item,
            _ => self.set_wide(index, number),
        }
    }

    fn set_wide(&mut self, index: usize, number: Nat) {
        let (Repr::Long(Words(words)), Some(word)) = (&mut self.0, number.to_u64()) else {
            return self.rebuild(|numbers| numbers[index] = number);
        };
        unshared(words)[index] = word;
        if let Some(inline) = Self::inline(words) {
            *self = inline;
        }
    }

    /// Inserts a number before an index.
    ///
    /// # Panics
    /// Like a `Vec`, if the index is past the end.
    #[inline]
    pub fn insert(&mut self, index: usize, number: Nat) {
        match (&mut self.0, narrow(&number)) {
            (Repr::Inline(Short { len, items }), Some(mut carried)) if len.get() < INLINE => {
                assert!(index <= len.get(), "index {index} is past the end");
                *len = Len::new(len.get() + 1);
                for item in &mut items[index..len.get()] {
                    std::mem::swap(item, &mut carried);
                }
            }
            _ => self.rebuild(|numbers| numbers.insert(index, number)),
        }
    }

    /// Removes the number at an index.
    ///
    /// # Panics
    /// Like a `Vec`, if the index is out of bounds.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        match &mut self.0 {
            Repr::Inline(Short { len, items }) if index < len.get() => {
                let mut carried = 0;
                for item in items[index..len.get()].iter_mut().rev() {
                    std::mem::swap(item, &mut carried);
                }
                *len = Len::new(len.get() - 1);
            }
            _ => self.rebuild(|numbers| drop(numbers.remove(index))),
        }
    }

    /// Sorts the numbers, least first.
    #[inline]
    pub fn sort(&mut self) {
        match &mut self.0 {
            Repr::Inline(Short { len, items }) => items[..len.get()].sort_unstable(),
            Repr::Long(Words(words)) => sort_in_pieces(unshared(words)),
            Repr::Long(Big(numbers)) => {
                before_allocating(numbers.iter().map(Nat::footprint).sum());
                sort_in_pieces(unshared(numbers));
            }
        }
    }

    /// A number below 2<sup>63</sup> that no other list has, if this one is short and small
    /// enough. For [`Position::key`](crate::Position::key).
    #[inline]
    pub fn key(&self) -> Option<u64> {
        let Repr::Inline(short) = &self.0 else { return None };
        pack(&short.items[..short.len.get()])
    }

    /// The [`key`](Self::key) of the list once sorted.
    #[inline]
    pub fn sorted_key(&self) -> Option<u64> {
        let Repr::Inline(Short { len, items }) = &self.0 else { return None };
        let mut sorted = [0; INLINE];
        for (count, item) in items[..len.get()].iter().enumerate() {
            let mut place = count;
            while place > 0 && sorted[place - 1] > *item {
                sorted[place] = sorted[place - 1];
                place -= 1;
            }
            sorted[place] = *item;
        }
        pack(&sorted[..len.get()])
    }

    /// The bytes that the list has allocated, for [`Position::footprint`](crate::Position).
    #[inline]
    pub fn footprint(&self) -> usize {
        match &self.0 {
            Repr::Inline(Short { .. }) => 0,
            Repr::Long(Words(words)) => 96 + 8 * words.len(),
            Repr::Long(Big(numbers)) => {
                checkpoint(numbers.len() / 8);
                96 + numbers.iter().map(|n| 16 + n.footprint()).sum::<usize>()
            }
        }
    }

    #[cold]
    fn rebuild(&mut self, edit: impl FnOnce(&mut Vec<Nat>)) {
        before_allocating(16 * self.len() + self.footprint());
        let mut numbers = Vec::with_capacity(self.len() + 1);
        numbers.extend(self.iter());
        edit(&mut numbers);
        *self = numbers.into_iter().collect();
    }
}

impl PartialEq for Counts {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Repr::Inline(ours), Repr::Inline(theirs)) => ours == theirs,
            (ours, theirs) => ours == theirs,
        }
    }
}

impl Default for Counts {
    fn default() -> Self {
        Self(Repr::Inline(Short { items: [0; INLINE], len: Len::new(0) }))
    }
}

/// Gathers [`Counts`] one number at a time.
#[derive(Debug)]
pub struct Builder {
    /// The numbers before the first that is not a word.
    words: Vec<u64>,
    rest: Vec<Nat>,
}

impl Builder {
    /// Adds a number at the end.
    #[inline]
    pub fn push(&mut self, number: Nat) {
        match number.to_u64() {
            Some(word) if self.rest.is_empty() && self.words.len() < self.words.capacity() => {
                self.words.push(word);
            }
            _ => self.push_and_grow(number),
        }
    }

    #[cold]
    fn push_and_grow(&mut self, number: Nat) {
        match number.to_u64().filter(|_| self.rest.is_empty()) {
            Some(word) => {
                before_allocating(16 * self.words.len());
                self.words.push(word);
            }
            None => {
                let is_full = self.rest.len() == self.rest.capacity();
                before_allocating(
                    32 + number.footprint() + if is_full { 32 * self.len() } else { 0 },
                );
                self.rest.push(number);
            }
        }
    }

    /// As [`push`](Self::push), but refuses a list of more than [`MAX_ITEMS`] numbers.
    #[inline]
    pub(crate) fn try_push(&mut self, number: Nat) -> Result<()> {
        if self.len() == MAX_ITEMS {
            return Err(too_many());
        }
        if self.len() % 1024 == 1023 {
            checkpoint(1024);
        }
        self.push(number);
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len() + self.rest.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<Nat> {
        let word = self.words.get(index).map(Nat::from);
        word.or_else(|| self.rest.get(index - self.words.len()).cloned())
    }

    /// The list.
    pub fn finish(self) -> Counts {
        let Self { words, rest } = self;
        if rest.is_empty() {
            Counts::inline(&words).unwrap_or_else(|| Counts(Repr::Long(Words(Arc::new(words)))))
        } else {
            Counts(Repr::Long(Big(Arc::new(
                words.into_iter().map(Nat::from).chain(rest).collect(),
            ))))
        }
    }
}

impl<T: Into<Nat>> FromIterator<T> for Counts {
    fn from_iter<I: IntoIterator<Item = T>>(numbers: I) -> Self {
        let numbers = numbers.into_iter();
        let mut builder = Counts::builder(numbers.size_hint().0);
        numbers.for_each(|number| builder.push(number.into()));
        builder.finish()
    }
}

impl Hash for Counts {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Repr::Inline(Short { len, items }) => {
                let word = |at: usize| {
                    (0..4).fold(0, |word, lane| word | u64::from(items[at + lane]) << (16 * lane))
                };
                state.write_u64(word(0));
                state.write_u64(word(4) ^ (len.get() as u64) << 60);
                if len.get() > 8 {
                    state.write_u64(word(8));
                    state.write_u64(word(11));
                }
            }
            Repr::Long(Words(words)) => words.hash(state),
            Repr::Long(Big(numbers)) => numbers.hash(state),
        }
    }
}

impl<const N: usize> PartialEq<[u64; N]> for Counts {
    fn eq(&self, other: &[u64; N]) -> bool {
        self.iter().eq(other.iter().copied())
    }
}

impl<const N: usize> PartialEq<[u64; N]> for &Counts {
    fn eq(&self, other: &[u64; N]) -> bool {
        **self == *other
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// `3 4 5`, or `[]` if there are none: text that [`text::numbers`](crate::text::numbers) reads.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut numbers = self.iter();
        match numbers.next() {
            Some(first) => write!(f, "{first}")?,
            None => f.write_str("[]")?,
        }
        numbers.inspect(|_| checkpoint(4)).try_for_each(|number| write!(f, " {number}"))
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().inspect(|_| checkpoint(4)))
    }
}

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CountsVisitor)
    }
}

struct CountsVisitor;

impl<'de> de::Visitor<'de> for CountsVisitor {
    type Value = Counts;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of whole numbers")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Counts, A::Error> {
        let mut builder = Counts::builder(items.size_hint().unwrap_or(0));
        while let Some(number) = items.next_element()? {
            builder.try_push(number).map_err(de::Error::custom)?;
        }
        Ok(builder.finish())
    }
}
