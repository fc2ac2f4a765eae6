//! Reading moves as people write them, without guessing.
//!
//! A game's [`read_move`](crate::Position::read_move) gives its words to a [`Grammar`], turns the
//! [`Claims`] that come back into a move, and lets [`words_or_position`] also accept the position
//! that a move leaves. Games of heaps start from [`heaps`].

mod claims;
mod grammar;
pub mod heaps;
mod positions;
mod words;

use std::fmt::Display;

pub use claims::{Claims, agreed};
pub use grammar::Grammar;
pub use positions::{bare_numbers, difference, words_or_position};

use super::quote;
use crate::Error;

/// A move, which may still be illegal, or the reason that there is none.
pub type Reading<M> = Result<M, Misread>;

/// Why a text gives no move. A marker must tell what it could not read from what is wrong.
///
/// ```
/// use nim_core::{Nim, Position};
///
/// let nim = Nim::new([3, 4]);
/// assert!(nim.read_move("(2, 2)").is_err_and(|why| why.is_illegal()));
/// assert!(nim.read_move("take 2").is_err_and(|why| !why.is_illegal())); // from which heap?
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misread {
    /// The text has no reading, or several that differ.
    #[error("{0}")]
    Unread(String),
    /// The words do not add up to a move. A [`Grammar`] replaces this by its example.
    #[error("that is not the whole of a move")]
    Unknown,
    /// The text is clear, and asks for what the rules forbid.
    #[error("{0}")]
    Illegal(String),
    /// The text gives the position as it stands.
    #[error("that is the position as it stands; give the one after the move")]
    Unchanged,
}

impl Misread {
    /// A [`Misread::Unread`].
    pub fn unread(reason: impl Display) -> Self {
        Self::Unread(reason.to_string())
    }

    /// A [`Misread::Illegal`].
    pub fn illegal(reason: impl Display) -> Self {
        Self::Illegal(reason.to_string())
    }

    /// The text gives a position that no one move leaves.
    pub fn out_of_reach() -> Self {
        Self::illegal("no one move leaves that position")
    }

    /// The clauses of a text cannot all be true.
    pub fn contradiction() -> Self {
        Self::unread("its clauses disagree with each other or with the position")
    }

    /// The text has readings that differ.
    pub fn several(text: &str) -> Self {
        Self::unread(format!("{} could mean more than one move", quote(text)))
    }

    /// Whether the text was understood.
    pub fn is_illegal(&self) -> bool {
        matches!(self, Self::Illegal(_) | Self::Unchanged)
    }
}

impl From<Misread> for Error {
    fn from(misread: Misread) -> Self {
        Self::illegal(misread)
    }
}

/// Among more things than this, a move must say which it means.
const MOST_TRIED: usize = 1000;

/// Fills in a clause that was left out. `readings` has the move for each `noun` that could be
/// meant, and just one of them must be legal.
pub fn only_fit<M>(
    noun: &str,
    readings: impl ExactSizeIterator<Item = Reading<M>>,
    is_legal: impl Fn(&M) -> bool,
) -> Reading<M> {
    let which = || Misread::unread(format!("that does not say which {noun} is meant"));
    if readings.len() > MOST_TRIED {
        return Err(which());
    }
    let mut readings: Vec<_> = readings.collect();
    if readings.len() == 1 {
        return readings.remove(0);
    }
    let is_clear = |reading: &Reading<M>| reading.as_ref().err().is_none_or(Misread::is_illegal);
    if !readings.is_empty() && !readings.iter().any(is_clear) {
        return readings.remove(0);
    }
    let mut fits = readings.into_iter().flatten().filter(is_legal);
    match (fits.next(), fits.next()) {
        (Some(mv), None) => Ok(mv),
        (None, _) => Err(Misread::illegal(format!("no {noun} allows that"))),
        _ => Err(which()),
    }
}
