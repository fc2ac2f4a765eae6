//! The words of a move.

use super::{Misread, Reading};
use crate::Nat;
use crate::text::clean;
use crate::text::token::number;

const MOST_WORDS: usize = 5_000_000;

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
                        twelfth";

/// A word or a mark in lower case. A number keeps its text, since "one" may also be an article.
#[derive(Debug)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) number: Option<Nat>,
    pub(super) ordinal: Option<u64>,
}

/// Text in lower case, with every arrow as `->`, and without quotes around it.
pub(super) fn plain(text: &str) -> Reading<String> {
    let mut text = clean(text).map_err(Misread::unread)?.to_lowercase();
    for arrow in ["-->", "=>", "→", "⟶", "⇒", "↦"] {
        text = text.replace(arrow, "->");
    }
    check_length(&text)?;
    Ok(text.trim_matches(is_around).into())
}

fn check_length(text: &str) -> Reading<()> {
    match text.split_whitespace().nth(MOST_WORDS) {
        Some(_) => Err(Misread::unread("a move may have at most 5,000,000 words")),
        None => Ok(()),
    }
}

fn is_around(mark: char) -> bool {
    matches!(mark, '"' | '\'') || mark.is_whitespace()
}

pub(super) fn without_full_stop(text: &str) -> &str {
    text.trim_end_matches(|mark| is_around(mark) || ".!".contains(mark))
}

pub(super) fn words(text: &str) -> Reading<Vec<Word>> {
    let mut spaced =
        without_full_stop(&plain(text)?).replace("->", " -> ").replace(';', ",").replace('#', " ");
    for mark in [",", ":", "(", ")", "+", "&", "="] {
        spaced = spaced.replace(mark, &format!(" {mark} "));
    }
    check_length(&spaced)?;
    let mut words = Vec::new();
    for text in spaced.split_whitespace() {
        crate::guard::before_allocating(512);
        // A full stop after a word ends a clause.
        let text = text
            .strip_suffix('.')
            .filter(|rest| rest.ends_with(char::is_alphabetic))
            .unwrap_or(text);
        push(&mut words, word(text)?);
    }
    Ok(words)
}

fn word(text: &str) -> Reading<Word> {
    let suffixed = ["st", "nd", "rd", "th"].iter().find_map(|end| text.strip_suffix(end));
    let ordinal = suffixed.and_then(|digits| digits.parse().ok());
    let ordinal = ordinal.or_else(|| Some(place_in(ORDINALS, text)? + 1));
    let has_digits = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let number = match has_digits && ordinal.is_none() {
        true => Some(number(text).map_err(Misread::unread)?),
        false => spelt(text).map(Nat::from),
    };
    Ok(Word { text: text.into(), number, ordinal })
}

fn place_in(list: &str, word: &str) -> Option<u64> {
    (0..).zip(list.split(' ')).find(|(_, listed)| *listed == word).map(|(place, _)| place)
}

/// A number below a hundred in one word, such as "twenty-one".
fn spelt(text: &str) -> Option<u64> {
    let tens = |word| Some(20 + 10 * place_in(TENS, word)?);
    match text.split_once('-') {
        Some((ten, unit)) => {
            Some(tens(ten)? + place_in(UNITS, unit).filter(|n| (1..10).contains(n))?)
        }
        None => place_in(UNITS, text).or_else(|| tens(text)),
    }
}

/// Adds a word, and joins the words of one number: "twenty one", "two hundred and five".
fn push(words: &mut Vec<Word>, mut next: Word) {
    if next.text == "one" && words.last().is_some_and(|word| word.ordinal.is_some()) {
        next.number = None; // "The third one" has no number.
    }
    let spelt_value = |word: &Word| {
        word.number.as_ref()?.to_u64().filter(|_| word.text.starts_with(char::is_alphabetic))
    };
    let skips_and = matches!(&words[..], [.., hundreds, and] if and.text == "and" && hundreds.text == "hundred");
    let start = words.len().saturating_sub(1 + usize::from(skips_and));
    let total = match (words.get(start).and_then(spelt_value), spelt_value(&next)) {
        (Some(units @ 1..10), None) if next.text == "hundred" => 100 * units,
        (Some(round @ 100..), Some(rest @ 1..100)) if round % 100 == 0 => round + rest,
        (Some(round), Some(rest @ 1..10)) if round % 10 == 0 && round % 100 >= 20 => round + rest,
        _ => return words.push(next),
    };
    words.truncate(start);
    let text = if total % 100 == 0 { "hundred" } else { "number" };
    words.push(Word { text: text.into(), number: Some(total.into()), ordinal: None });
}
