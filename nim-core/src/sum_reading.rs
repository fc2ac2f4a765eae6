//! Reading a move in a sum: which part, and then that part's own words.

use crate::text::moves::{Misread, Reading, only_fit};
use crate::text::{clean, index_of, no_such};
use crate::{AnyMove, Position, Sum, SumMove};

const MOST_WORDS: usize = 200;

pub(crate) fn read(sum: &Sum, text: &str) -> Reading<SumMove> {
    let text = text.trim();
    let is_legal = |mv: &SumMove| sum.parts()[mv.part].play(&mv.mv).is_ok();
    if let Some((part, rest)) = leading_part(text).or_else(|| named_part(text)) {
        return in_part(sum, part, &rest);
    }
    if let Some(reading) = written_sum(sum, text) {
        return reading;
    }
    // A bare number could be the position of any part, or the amount that is taken.
    let has_words = text.contains(|c: char| c.is_alphabetic() || c == '>' || c == '→');
    let readings = (0..sum.parts().len()).map(|part| in_part(sum, part, text));
    let found = (has_words && !has_lone_letter(text))
        .then(|| only_fit("part", readings, is_legal).ok())
        .flatten();
    found.ok_or_else(|| {
        let example = sum.moves().first().map_or("in part A, …".into(), |mv| mv.to_string());
        Misread::unlike(text, example)
    })
}

fn in_part(sum: &Sum, part: usize, text: &str) -> Reading<SumMove> {
    let Some(position) = sum.parts().get(part) else {
        // Any word is the letter of some part far down a list.
        return Err(match part {
            ..26 => Misread::illegal(no_such("part", part, sum.parts().len())),
            _ => Misread::unread("name the part by its letter, as in 'in part A'"),
        });
    };
    position.read_move(text).map(|mv| SumMove { part, mv }).map_err(|why| why.in_part(part))
}

/// A word without its case, and without the marks around it.
fn bare(word: &str) -> String {
    clean(word).unwrap_or_default().trim_matches(|c: char| c.is_ascii_punctuation()).to_lowercase()
}

/// In "take 2 from B", the letter could be that of a part or of a heap.
fn has_lone_letter(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().take(MOST_WORDS).collect();
    words.iter().enumerate().any(|(at, word)| {
        let is_letter = bare(word).len() == 1 && bare(word).starts_with(char::is_alphabetic);
        let is_a_word = ["a", "i", "I"].contains(word) && at + 1 < words.len();
        let has_noun = at > 0 && ["heap", "pile", "row", "stack"].contains(&&*bare(words[at - 1]));
        is_letter && !is_a_word && !has_noun
    })
}

/// The part in "in part B, …" or "B: …". The rest is kept as it is, since a state may be any text.
fn leading_part(text: &str) -> Option<(usize, String)> {
    let (head, rest) = text.split_once([',', ':'])?;
    let words: Vec<String> = head.split_whitespace().take(4).map(bare).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let name = match words.strip_prefix(&["in"]).unwrap_or(&words) {
        ["part" | "game", name] => name,
        [name] if name.len() == 1 => name,
        _ => return None,
    };
    Some((index_of(name)?, rest.trim().into()))
}

/// The part that is named anywhere, as in "take 5 from part B" or "… in the second game".
fn named_part(text: &str) -> Option<(usize, String)> {
    let mut words: Vec<&str> = text.split_whitespace().take(MOST_WORDS + 1).collect();
    let is_noun = |word: &&str| ["part", "game", "component"].contains(&&*bare(word));
    let noun = words.iter().position(is_noun).filter(|_| words.len() <= MOST_WORDS)?;
    let ordinal = |word: &str| {
        ["first", "second", "third", "fourth", "fifth"].iter().position(|nth| *nth == bare(word))
    };
    let (part, mut start, end) = match noun.checked_sub(1).and_then(|at| ordinal(words[at])) {
        Some(part) => (part, noun - 1, noun + 1),
        None => (index_of(&bare(words.get(noun + 1)?))?, noun, noun + 2),
    };
    for small_words in [&["the"][..], &["in", "from", "of", "on"]] {
        start -= usize::from(start > 0 && small_words.contains(&&*bare(words[start - 1])));
    }
    words.drain(start..end);
    Some((part, words.join(" ").trim_matches([',', ' ']).into()))
}

/// The whole position, with a plus between its parts.
fn written_sum(sum: &Sum, text: &str) -> Option<Reading<SumMove>> {
    let mut depth = 0;
    let is_between_parts = |c: char| {
        depth += i64::from("([{".contains(c)) - i64::from(")]}".contains(c));
        c == '+' && depth == 0
    };
    let leads = ["move to ", "Move to ", "leave ", "leaving ", "-> "];
    let text = leads.iter().find_map(|lead| text.strip_prefix(lead)).unwrap_or(text);
    let pieces: Vec<&str> = text.split(is_between_parts).map(str::trim).collect();
    if pieces.len() != sum.parts().len() || pieces.len() < 2 {
        return None;
    }
    let readings = sum.parts().iter().zip(pieces).map(|(part, piece)| {
        // Brackets around a part may be the sum's, or its own, or left out.
        let inside = piece.strip_prefix('(').and_then(|inside| inside.strip_suffix(')'));
        match part.read_move(piece) {
            Err(why) if !why.is_illegal() => {
                part.read_move(inside.unwrap_or(&format!("({piece})")))
            }
            reading => reading,
        }
    });
    match one_change(readings) {
        Err(why) if !why.is_illegal() => None,
        reading => Some(reading),
    }
}

/// The move in the one part that is not unchanged.
pub(crate) fn one_change(readings: impl Iterator<Item = Reading<AnyMove>>) -> Reading<SumMove> {
    let mut changed = Vec::new();
    for (part, reading) in readings.enumerate() {
        match reading {
            Err(Misread::Unchanged) => {}
            Err(why) if !why.is_illegal() => return Err(why),
            reading => changed.push(reading.map(|mv| SumMove { part, mv })),
        }
    }
    match changed.pop() {
        None => Err(Misread::Unchanged),
        Some(reading) if changed.is_empty() => reading,
        Some(_) => Err(Misread::illegal("a move changes only one part")),
    }
}
