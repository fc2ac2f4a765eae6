//! A small grammar of clauses, to which each game adds its words.

use std::collections::HashMap;

use super::words::{Word, words};
use super::{Claims, Misread, Reading};
use crate::Nat;
use crate::text::index_of;

/// No move is longer, unless it has parts, and then no part is.
const MOST_WORDS: usize = 60;

/// Text that keeps more readings than this open is no move.
const MOST_STATES: usize = 2000;

/// The most readings of a move of several parts that are compared.
const MOST_WHOLES: usize = 64;

/// Clauses that say nothing about the move.
const COURTESIES: &[&str] = &[
    ", / : / ( / ) / - / & / and / then / so / also / just / simply / only",
    "i|we|you|i'd|i'll|we'd ?would|will|can|could|should|must",
    "?the|a|one|my ?winning|best|right move|answer is|:|= ?to",
    "for example / e.g / i.e / that is",
];

/// Reads a move as clauses in any order. Every word must belong to a clause, so a negation or an
/// alternative is never passed over.
///
/// A rule is a list of patterns; within one string, ` / ` separates them. The rule "clause" is
/// where reading starts. A pattern is items with spaces between them:
///
/// | item | reads |
/// |---|---|
/// | `take\|remove` | one of these words |
/// | `<rule>` | any pattern of that rule |
/// | `#slot`, `%slot`, `@slot` | a number, an ordinal or a [letter](crate::text::letter) |
/// | `$slot` | a number in digits, where a word could be a letter |
/// | `@row$column` | a letter and digits in one word, such as "B3" |
/// | `slot=1` | nothing, but fills the slot |
/// | `>from\|off` | nothing, but one of these words must come next |
/// | `!item` | nothing, and the item must not come next |
/// | `?item` | the item, or nothing |
///
/// ```
/// use nim_core::text::moves::Grammar;
///
/// let grammar = Grammar::new("push 2 in row A")
///     .rule("clause", &["push|shove #by ?squares", "?in row @row"]);
/// let read = |text| grammar.read(text, |said| Ok((said.needed("row")?, said.needed("by")?)));
/// assert_eq!(read("In row B, shove three squares.")?, (1.into(), 3.into()));
/// assert!(read("do not push 3 in row B").is_err());
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grammar {
    example: &'static str,
    rules: HashMap<&'static str, Vec<Vec<Item>>>,
}

#[derive(Clone, Debug)]
enum Item {
    Word(Vec<&'static str>),
    Next(Vec<&'static str>),
    Rule(&'static str),
    Number(&'static str),
    Digits(&'static str),
    Ordinal(&'static str),
    Letter(&'static str),
    Square(&'static str, &'static str),
    Fill(&'static str, u64),
    Optional(Box<Item>),
    NotNext(Box<Item>),
}

impl Item {
    fn new(text: &'static str) -> Self {
        let fill = text.split_once('=').and_then(|(slot, value)| Some((slot, value.parse().ok()?)));
        match (text.split_at_checked(1), fill) {
            (Some(("?", item)), _) => Self::Optional(Box::new(Self::new(item))),
            (Some(("!", item)), _) => Self::NotNext(Box::new(Self::new(item))),
            (Some((">", words)), _) => Self::Next(words.split('|').collect()),
            (Some(("<", rule)), _) => Self::Rule(rule.trim_end_matches('>')),
            (Some(("#", slot)), _) => Self::Number(slot),
            (Some(("$", slot)), _) => Self::Digits(slot),
            (Some(("%", slot)), _) => Self::Ordinal(slot),
            (Some(("@", slots)), _) => match slots.split_once('$') {
                Some((row, column)) => Self::Square(row, column),
                None => Self::Letter(slots),
            },
            (_, Some((slot, value))) => Self::Fill(slot, value),
            _ => Self::Word(text.split('|').collect()),
        }
    }
}

/// One way to read the words before `at`.
#[derive(Clone, Debug, Default, PartialEq)]
struct State {
    at: usize,
    claims: Claims,
    /// Letters that are also words. Heaps may be called A, I and TO, but that is the less likely
    /// reading of "I cut a heap to 8".
    wordy_letters: usize,
}

impl Grammar {
    /// A grammar that knows only punctuation and courtesies. Its errors show `example`.
    pub fn new(example: &'static str) -> Self {
        Self { example, rules: HashMap::new() }.rule("clause", COURTESIES)
    }

    /// Adds patterns to a rule, which may be a new one. A rule must not start with itself.
    #[must_use]
    pub fn rule(mut self, name: &'static str, patterns: &[&'static str]) -> Self {
        let patterns = patterns.iter().flat_map(|line| line.split(" / "));
        let items = patterns.map(|pattern| pattern.split_whitespace().map(Item::new).collect());
        self.rules.entry(name).or_default().extend(items);
        self
    }

    /// Reads `text` in every way, and asks `meaning` for the move that each way describes.
    /// The text is read only if they all come to the same move.
    pub fn read<M: PartialEq>(
        &self,
        text: &str,
        meaning: impl Fn(&Claims) -> Reading<M>,
    ) -> Reading<M> {
        self.the_one(text, self.ways(&words(text)?).iter().map(meaning))
    }

    /// Reads a move of several parts, such as "take 8 from heap A and 6 from heap B".
    ///
    /// After a comma or "and", a new part starts if a slot is filled again, or if a second thing
    /// is named through the slots in `subjects`.
    pub fn read_parts<M: PartialEq>(
        &self,
        text: &str,
        subjects: &[&str],
        meaning: impl Fn(&[Claims]) -> Reading<M>,
    ) -> Reading<M> {
        let has_subject = |claims: &Claims| subjects.iter().any(|slot| claims.has(slot));
        let extended = |mut parts: Vec<Claims>, claims: Claims| {
            let is_new = |part: &Claims| {
                part.shares_a_slot_with(&claims) || (has_subject(part) && has_subject(&claims))
            };
            match parts.last_mut() {
                Some(part) if !is_new(part) => part.extend(claims),
                _ => parts.push(claims),
            }
            parts
        };
        let mut wholes = vec![Vec::new()];
        for stretch in stretches(&words(text)?) {
            let ways = self.ways(stretch);
            if wholes.len() * ways.len() > MOST_WHOLES {
                return Err(Misread::several(text));
            }
            // The last way takes the parts so far without a copy, and mostly it is the only one.
            let copies = |parts| std::iter::repeat_n(parts, ways.len()).zip(ways.clone());
            wholes = wholes
                .into_iter()
                .flat_map(copies)
                .map(|(parts, way)| extended(parts, way))
                .collect();
        }
        self.the_one(text, wholes.iter().map(|parts| meaning(parts)))
    }

    /// The move on which all the readings that make sense agree.
    fn the_one<M: PartialEq>(
        &self,
        text: &str,
        readings: impl Iterator<Item = Reading<M>>,
    ) -> Reading<M> {
        let (mut found, mut fault) = (None, Misread::Unknown);
        for reading in readings {
            match reading {
                Ok(mv) if found.as_ref().is_some_and(|other| *other != mv) => {
                    return Err(Misread::several(text));
                }
                Ok(mv) => found = Some(mv),
                Err(other) if fault == Misread::Unknown => fault = other,
                Err(_) => {}
            }
        }
        found.ok_or_else(|| match fault {
            Misread::Unknown => Misread::unlike(text, self.example),
            fault => fault,
        })
    }

    /// What the words say, in each different way that they are a row of clauses.
    fn ways(&self, words: &[Word]) -> Vec<Claims> {
        let mut states = vec![State::default()];
        let mut done = 0;
        while let Some(state) = states.get(done).cloned() {
            if words.len() > MOST_WORDS || states.len() > MOST_STATES {
                return Vec::new();
            }
            for next in self.step(&Item::Rule("clause"), &state, words) {
                if next.at > state.at && !states.contains(&next) {
                    states.push(next);
                }
            }
            done += 1;
        }
        states.retain(|state| state.at == words.len());
        let fewest = states.iter().map(|state| state.wordy_letters).min();
        states.retain(|state| Some(state.wordy_letters) == fewest);
        states.into_iter().map(|state| state.claims).collect()
    }

    fn sequence(&self, items: &[Item], from: &State, words: &[Word]) -> Vec<State> {
        let Some((first, rest)) = items.split_first() else { return vec![from.clone()] };
        let after_first = self.step(first, from, words);
        after_first.iter().flat_map(|state| self.sequence(rest, state, words)).collect()
    }

    fn step(&self, item: &Item, from: &State, words: &[Word]) -> Vec<State> {
        crate::guard::checkpoint(2);
        let word = words.get(from.at);
        let text = word.map_or("", |word| &word.text);
        let filled = |slot, value: Option<Nat>, length| {
            let Some(value) = value else { return Vec::new() };
            let mut next = State { at: from.at + length, ..from.clone() };
            next.claims.add(slot, value);
            next.wordy_letters += usize::from(
                matches!(item, Item::Letter(_)) && (text.len() > 1 || "ai".contains(text)),
            );
            vec![next]
        };
        match item {
            Item::Word(choices) if choices.contains(&text) => {
                vec![State { at: from.at + 1, ..from.clone() }]
            }
            Item::Next(choices) if choices.contains(&text) => vec![from.clone()],
            Item::Word(_) | Item::Next(_) => Vec::new(),
            Item::Rule(name) => {
                let patterns = self.rules.get(name).into_iter().flatten();
                patterns.flat_map(|items| self.sequence(items, from, words)).collect()
            }
            Item::Number(slot) => filled(slot, word.and_then(|word| word.number.clone()), 1),
            Item::Digits(slot) => {
                let word = word.filter(|_| !text.starts_with(char::is_alphabetic));
                filled(slot, word.and_then(|word| word.number.clone()), 1)
            }
            Item::Ordinal(slot) => {
                filled(slot, word.and_then(|word| word.ordinal).map(Nat::from), 1)
            }
            Item::Letter(slot) => {
                // Six letters are enough for the longest list.
                let index = index_of(text).filter(|_| text.len() <= 6);
                filled(slot, index.map(|index| Nat::from(index as u64)), 1)
            }
            Item::Square(row_slot, column_slot) => {
                let Some((row, column)) = square_in(text) else { return Vec::new() };
                let mut states = filled(row_slot, Some(row), 1);
                states[0].claims.add(column_slot, column);
                states
            }
            Item::Fill(slot, value) => filled(slot, Some((*value).into()), 0),
            Item::Optional(item) => {
                let mut states = self.step(item, from, words);
                states.push(from.clone());
                states
            }
            Item::NotNext(item) if self.step(item, from, words).is_empty() => vec![from.clone()],
            Item::NotNext(_) => Vec::new(),
        }
    }
}

/// The row and the column of a word such as "b3".
fn square_in(word: &str) -> Option<(Nat, Nat)> {
    let (letters, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let digits = Some(digits).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(((index_of(letters)? as u64).into(), digits.parse().ok()?))
}

/// The words between commas and "and"s.
fn stretches(words: &[Word]) -> Vec<&[Word]> {
    let is_gap =
        |at: usize| words.get(at).is_none_or(|word| [",", "and", "&"].contains(&&*word.text));
    // With nothing after it, "and" is the name of a heap far down a list.
    let is_a_name = |at: usize| words[at].text == "and" && is_gap(at + 1);
    let mut start = 0;
    let ends = (0..words.len()).filter(|at| is_gap(*at) && !is_a_name(*at)).chain([words.len()]);
    ends.map(|end| &words[std::mem::replace(&mut start, end + 1)..end]).collect()
}
