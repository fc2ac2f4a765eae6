//! What a game needs to read and write its positions and moves as the built-in games do.
//!
//! | for | use |
//! |---|---|
//! | a position's `FromStr` | [`Settings::split`], then [`numbers`] or [`clean`] |
//! | the lines that a reader skipped | [`with_titles`] |
//! | its `Display` | [`Settings::write_misere`], and [`picture`] for `{:#}` |
//! | [`read_move`](crate::Position::read_move) | [`moves`] |
//! | messages | [`letter`], [`count_of`], [`join`], [`quote`], [`no_such`], [`left_after`] |
//!
//! The crate's `examples/lasker.rs` is a whole game that is written with them.

mod cells;
mod decode;
mod heading;
pub mod moves;
mod numbers;
pub mod picture;
mod separators;
mod settings;
mod titles;
pub(crate) mod token;

pub use cells::{DELIMITERS, is_blank};
pub use decode::{check_size, clean, decode, decode_table, without_separator_hint};
pub use numbers::numbers;
pub use settings::{Settings, names_a_setting};
pub use titles::{is_comment, note_title, with_titles};

use crate::{Counts, Error, Nat, Result};

/// Displays cut a list after this many items.
pub(crate) const SHOWN: usize = 20;

/// The most items in a list that is built from a short description or an iterator.
pub const MAX_ITEMS: usize = 20_000_000;

/// The most rows of a board, lines of its text, or pairs in a move.
pub const MAX_ROWS: usize = 1_000_000;

/// The most bytes of text that a reader takes.
pub const MAX_BYTES: usize = 64 << 20;

/// The letter of an index in prose: A to Z, then AA, AB and so on.
///
/// ```
/// use nim_core::text::{index_of, letter};
///
/// assert_eq!(letter(27), "AB");
/// assert_eq!(index_of("ab"), Some(27));
/// ```
pub fn letter(index: usize) -> String {
    let places = std::iter::successors(Some(index), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    letters.iter().rev().collect()
}

/// The index that a [`letter`] names, in either case.
pub fn index_of(letter: &str) -> Option<usize> {
    let add = |total: usize, byte: u8| {
        let place = byte.is_ascii_alphabetic().then(|| byte.to_ascii_uppercase() - b'A' + 1)?;
        total.checked_mul(26)?.checked_add(place.into())
    };
    letter.bytes().try_fold(0, add)?.checked_sub(1)
}

/// A number with its noun, as in "1 counter" and "3 counters".
pub fn count_of(count: impl Into<Nat>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number with its thousands marked, as in "5,000,000".
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Items as a list in prose: "nothing", "a", "a and b", or "a, b and c".
pub fn join(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_else(|| "nothing".into());
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Somebody's text in quotes, on one line and cut short, fit for a message.
pub fn quote(text: &str) -> String {
    let mut characters = text.chars();
    let shown = characters.by_ref().take(60).map(|character| match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    });
    let shown: String = shown.collect();
    format!("'{shown}{}'", if characters.next().is_some() { "…" } else { "" })
}

/// Cuts each number of more than 120 digits down to its ends and its length.
pub fn abbreviate(text: &str) -> String {
    let mut short = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let len = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        let (before, digits) = rest[..start + len].split_at(start);
        short += before;
        if len > 120 {
            short += &format!("{}…{} ({len} digits)", &digits[..8], &digits[len - 8..]);
        } else {
            short += digits;
        }
        rest = &rest[start + len..];
    }
    short + rest
}

/// The error for a move that names a heap, row or part past the last of `count`.
pub fn no_such(noun: &str, index: usize, count: usize) -> Error {
    let range = match count {
        0 => format!("there are no {noun}s"),
        1 => format!("the only {noun} is A"),
        _ => format!("the {noun}s are A to {}", letter(count - 1)),
    };
    Error::illegal(format!("there is no {noun} {}: {range}", letter(index)))
}

/// What taking counters leaves of a heap, or the reason that it cannot be done.
pub fn left_after(heaps: &Counts, heap: usize, take: &Nat) -> Result<Nat> {
    let size = heaps.get(heap).ok_or_else(|| no_such("heap", heap, heaps.len()))?;
    size.checked_sub(take).ok_or_else(|| {
        let has = count_of(&size, "counter");
        Error::illegal(format!("heap {} has {has}, so you cannot take {take}", letter(heap)))
    })
}

/// The error for a list of more than [`MAX_ITEMS`] numbers.
#[cold]
pub fn too_many() -> Error {
    Error::invalid(format!("a list may have at most {} numbers", grouped(MAX_ITEMS as u64)))
}
