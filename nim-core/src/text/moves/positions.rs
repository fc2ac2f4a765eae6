//! A move that is given as the position that it leaves.

use super::words::{plain, without_full_stop};
use super::{Misread, Reading};
use crate::text::token::number;
use crate::{Counts, Nat, Position};

/// The words that may stand just before a position.
const LEADS: [&str; 8] =
    ["->", " to ", " leaving ", " leave ", " leaves ", " giving ", " get ", " make it "];

/// What a position may be called, after those.
const NOUNS: [&str; 6] =
    ["the position", "position", "rows of", "heaps of", "piles of", "stalks of"];

/// What may stand before the [`LEADS`], and say nothing.
const OPENINGS: [&str; 9] =
    ["", "move", "go", "play", "change", "reduce", "reduce it", "i move", "i would move"];

/// Reads a move in `words`, or as the position that it leaves: "(8, 19)", "move to (8, 19)",
/// "(12, 19) -> (8, 19)", or "take 4 from heap A, leaving (8, 19)".
///
/// `board` gives the move that leaves a written position, or `None` if the text is no position.
pub fn words_or_position<P: Position>(
    position: &P,
    text: &str,
    words: impl Fn(&str) -> Reading<P::Move>,
    board: impl Fn(&str) -> Option<Reading<P::Move>>,
) -> Reading<P::Move> {
    let in_words = words(text);
    let padded = format!(" {}", plain(text)?);
    let lead = LEADS.iter().filter_map(|lead| Some((padded.rfind(lead)?, lead.len()))).max();
    let (before, after) =
        lead.map_or(("", &*padded), |(at, len)| (&padded[..at], &padded[at + len..]));
    let before = before.trim_matches([' ', ',', ':']);
    let before = before.strip_suffix(" and").or(before.strip_suffix(" to")).unwrap_or(before);
    let after = NOUNS.iter().find_map(|noun| after.trim().strip_prefix(noun)).unwrap_or(after);
    let left_by = |reading: &Reading<P::Move>| position.play(reading.as_ref().ok()?).ok();
    let is_opening = OPENINGS.contains(&before);
    if !is_opening && left_by(&in_words).is_some() {
        return in_words;
    }
    // A dot at the end may be a square of a board.
    let as_position = board(after.trim()).or_else(|| board(without_full_stop(after.trim())));
    let Some(as_position) = as_position else { return in_words };
    let start =
        ["from ", "move from ", "go from "].iter().find_map(|from| before.strip_prefix(from));
    if !is_opening && board(start.unwrap_or(before)) != Some(Err(Misread::Unchanged)) {
        // What comes before can only be the same move in words.
        let said = words(before);
        let agrees = left_by(&said).is_some() && left_by(&said) == left_by(&as_position);
        return if agrees { said } else { in_words };
    }
    match (left_by(&in_words), left_by(&as_position)) {
        (Some(one), Some(other)) if one != other => Err(Misread::several(text)),
        (Some(_), _) => in_words,
        (None, Some(_)) => as_position,
        (None, None) if in_words.as_ref().is_err_and(|why| !why.is_illegal()) => as_position,
        (None, None) => in_words,
    }
}

/// A list of numbers with nothing else, in one pair of brackets at most. Unlike
/// [`numbers`](crate::text::numbers), this skips no title.
pub fn bare_numbers(text: &str) -> Option<Counts> {
    let mut pairs = [('(', ')'), ('[', ']'), ('{', '}')].into_iter();
    let inside = pairs.find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let is_gap = |c: char| c.is_whitespace() || ",;+".contains(c);
    let words = inside.unwrap_or(text).split(is_gap).filter(|word| !["", "and"].contains(word));
    let numbers: Counts = words.map(|word| number(word).ok()).collect::<Option<_>>()?;
    (inside.is_some() || !numbers.is_empty()).then_some(numbers)
}

/// The numbers that are gone from a list and those that are new, whatever their order, least first.
pub fn difference(before: &Counts, after: &Counts) -> (Vec<Nat>, Vec<Nat>) {
    let mut surplus = std::collections::BTreeMap::<Nat, isize>::new();
    before.iter().for_each(|number| *surplus.entry(number).or_default() += 1);
    after.iter().for_each(|number| *surplus.entry(number).or_default() -= 1);
    let (mut gone, mut new) = (Vec::new(), Vec::new());
    for (number, count) in surplus {
        let list = if count > 0 { &mut gone } else { &mut new };
        list.extend(std::iter::repeat_n(number, count.unsigned_abs()));
    }
    (gone, new)
}
