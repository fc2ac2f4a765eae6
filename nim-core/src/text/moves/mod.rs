//! Reading moves as people write them, without guessing.
//!
//! A game's [`read_move`](crate::Position::read_move) gives its words to a [`Grammar`], turns the
//! [`Claims`] that come back into a move, and lets [`words_or_position`] also accept the position
//! that a move leaves. Games of heaps start from [`heaps`].

mod claims;
mod grammar;
pub mod heaps;
mod misread;
mod positions;
mod words;

pub use claims::{Claims, agreed};
pub use grammar::Grammar;
pub use misread::{Misread, Reading, advice_apart};
pub use positions::{bare_numbers, difference, words_or_position};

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
