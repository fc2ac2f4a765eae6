//! What the clauses of a move say.

use super::{Misread, Reading};
use crate::Nat;

/// Numbers by the names of their slots, as a [`Grammar`](super::Grammar) found them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claims(Vec<(&'static str, Nat)>);

impl Claims {
    /// Every number that was given for a slot, least first.
    pub fn all(&self, slot: &str) -> Vec<Nat> {
        self.0.iter().filter(|claim| claim.0 == slot).map(|claim| claim.1.clone()).collect()
    }

    /// Whether anything was said about a slot.
    pub fn has(&self, slot: &str) -> bool {
        self.0.iter().any(|claim| claim.0 == slot)
    }

    /// The number in a slot. It may be said twice, but not differently.
    pub fn get(&self, slot: &str) -> Reading<Option<Nat>> {
        agreed(self.all(slot).into_iter().map(Some))
    }

    /// The number in a slot that may be said only once. "Back 1, then back 1" is not "back 1".
    pub fn once(&self, slot: &str) -> Reading<Option<Nat>> {
        let number = self.get(slot)?;
        match self.all(slot).len() {
            ..=1 => Ok(number),
            _ => Err(Misread::unread("that says a thing twice, and so may be two moves")),
        }
    }

    /// The number in a slot that a move cannot do without.
    pub fn needed(&self, slot: &str) -> Reading<Nat> {
        self.get(slot)?.ok_or(Misread::Unknown)
    }

    pub(super) fn add(&mut self, slot: &'static str, value: Nat) {
        let claim = (slot, value);
        self.0.insert(self.0.partition_point(|other| *other < claim), claim);
    }

    pub(super) fn shares_a_slot_with(&self, other: &Self) -> bool {
        other.0.iter().any(|claim| self.has(claim.0))
    }

    pub(super) fn extend(&mut self, other: Self) {
        other.0.into_iter().for_each(|(slot, value)| self.add(slot, value));
    }
}

/// The one value that several clauses give in their different ways, if any gives it.
/// Clauses that disagree make the text unread.
pub fn agreed<T: PartialEq>(values: impl IntoIterator<Item = Option<T>>) -> Reading<Option<T>> {
    let mut values = values.into_iter().flatten();
    let first = values.next();
    match values.all(|value| Some(value) == first) {
        true => Ok(first),
        false => Err(Misread::contradiction()),
    }
}
