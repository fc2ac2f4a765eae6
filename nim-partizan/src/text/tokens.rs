//! The signs in the text of a value, in every spelling that is read.

use nim_core::text::quote;
use nim_core::{Error, Nat, Result};

use crate::Dyadic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(Dyadic),
    Arrows(Dyadic),
    Star(Nat),
    Plus,
    Minus,
    PlusMinus,
    Tiny,
    Miny,
    /// An opening bracket, as the one that must close it.
    Open(char),
    Close(char),
    Comma,
    Bars(usize),
    /// The books' mark for a side with no options.
    Nothing,
}

pub(super) struct Token {
    pub kind: Kind,
    /// Where it starts, in bytes.
    pub place: usize,
    pub has_space_before: bool,
    pub has_space_after: bool,
    /// Whether it is a ^ with a number after it.
    pub may_be_power: bool,
}

const ARROWS: [(char, i64); 8] =
    [('↑', 1), ('^', 1), ('⇑', 2), ('⤊', 3), ('↓', -1), ('v', -1), ('⇓', -2), ('⤋', -3)];
const BARS: [(char, i64); 4] = [('|', 1), ('∣', 1), ('‖', 2), ('∥', 2)];
const FRACTIONS: [(char, i64); 7] =
    [('⅛', 1), ('¼', 2), ('⅜', 3), ('½', 4), ('⅝', 5), ('¾', 6), ('⅞', 7)];

fn look_up(table: &[(char, i64)], character: char) -> Option<i64> {
    table.iter().find(|(known, _)| *known == character).map(|(_, amount)| *amount)
}

/// An error that shows the text from a place on.
pub(super) fn fault(text: &str, place: usize, reason: &str) -> Error {
    let place = match &text[place..] {
        "" => "at its end".into(),
        rest => format!(
            "at character {}, where it says {}",
            text[..place].chars().count() + 1,
            quote(rest)
        ),
    };
    Error::invalid(format!("cannot read the value {place}: {reason}"))
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

/// The error is a reason, which is given the place of the token.
type Reading<T> = Result<T, String>;

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn next(&mut self) -> Result<Option<Token>> {
        let has_space_before = !self.take_while(char::is_whitespace).is_empty();
        let place = self.text.len() - self.rest.len();
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        let after_caret = self.rest.strip_prefix('^');
        let may_be_power =
            after_caret.is_some_and(|rest| starts_number(rest.trim_start_matches(['-', '(', '{'])));
        let kind = self.kind(first).map_err(|reason| fault(self.text, place, &reason))?;
        let has_space_after = self.rest.starts_with(char::is_whitespace);
        Ok(Some(Token { kind, place, has_space_before, has_space_after, may_be_power }))
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn taken_since(&self, earlier_rest: &'a str) -> &'a str {
        &earlier_rest[..earlier_rest.len() - self.rest.len()]
    }

    fn skip(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// Takes one character if it is in the table and its amount is `wanted`.
    fn take_from(&mut self, table: &[(char, i64)], wanted: impl Fn(i64) -> bool) -> Option<i64> {
        let mut characters = self.rest.chars();
        let amount = look_up(table, characters.next()?).filter(|amount| wanted(*amount))?;
        self.rest = characters.as_str();
        Some(amount)
    }

    fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    fn count(&mut self) -> Reading<Option<Nat>> {
        match self.digits() {
            "" => Ok(None),
            _ if self.rest.starts_with(['.', '/']) => {
                Err("only a whole number can follow a star or an arrow".into())
            }
            digits => digits.parse().map(Some).map_err(|error: Error| error.to_string()),
        }
    }

    fn kind(&mut self, first: char) -> Reading<Kind> {
        if starts_number(self.rest) {
            return self.number();
        }
        if look_up(&BARS, first).is_some() {
            let bars = std::iter::from_fn(|| self.take_from(&BARS, |_| true));
            return Ok(Kind::Bars(bars.sum::<i64>() as usize));
        }
        if starts_arrows(self.rest) {
            return self.arrows().map(Kind::Arrows);
        }
        if first.is_alphabetic() {
            return self.word();
        }
        if self.skip("+-") || self.skip("+/-") {
            return Ok(Kind::PlusMinus);
        }
        self.rest = &self.rest[first.len_utf8()..];
        Ok(match first {
            '*' | '∗' | '⋆' => Kind::Star(self.count()?.unwrap_or(Nat::ONE)),
            '+' => Kind::Plus,
            '-' => Kind::Minus,
            '±' => Kind::PlusMinus,
            '{' => Kind::Open('}'),
            '(' => Kind::Open(')'),
            '}' | ')' => Kind::Close(first),
            ',' => Kind::Comma,
            '∅' | '·' | '⋅' | '.' => Kind::Nothing,
            '⧾' | '⧿' | '_' | '₀'..='₉' => {
                return Err("write tiny and miny as Tiny(2) and Miny(2)".into());
            }
            '…' => {
                return Err("it was cut short for display; use the value itself, or save it".into());
            }
            _ => return Err(unknown(&first.to_string())),
        })
    }

    fn word(&mut self) -> Reading<Kind> {
        let word = self.take_while(char::is_alphabetic);
        Ok(match word.to_lowercase().as_str() {
            "star" => Kind::Star(self.count()?.unwrap_or(Nat::ONE)),
            "up" => Kind::Arrows(1.into()),
            "down" => Kind::Arrows((-1).into()),
            "tiny" | "miny" if !self.rest.trim_start().starts_with('(') => {
                return Err(format!("put its game in round brackets, as in {word}(2)"));
            }
            "tiny" => Kind::Tiny,
            "miny" => Kind::Miny,
            _ => return Err(unknown(word)),
        })
    }

    /// Arrows that point the same way, or one arrow and a count.
    fn arrows(&mut self) -> Reading<Dyadic> {
        let first = self.take_from(&ARROWS, |_| true).unwrap_or_default();
        let more =
            std::iter::from_fn(|| self.take_from(&ARROWS, |ups| ups.signum() == first.signum()));
        let ups = first + more.sum::<i64>();
        match self.count()? {
            None => Ok(ups.into()),
            Some(count) if ups.abs() == 1 => Ok(&Dyadic::from(count) * &ups.into()),
            Some(_) => Err("a count goes after a single arrow, as in ↑3".into()),
        }
    }

    /// A number, or the count in 3·↑.
    fn number(&mut self) -> Reading<Kind> {
        let start = self.rest;
        let whole = self.digits();
        if let Some(eighths) = self.take_from(&FRACTIONS, |_| true) {
            let whole = if whole.is_empty() { Dyadic::ZERO } else { Dyadic::from_unsigned(whole)? };
            return Ok(Kind::Number(&whole + &Dyadic::new(eighths, 3)));
        }
        let after_times =
            self.rest.trim_start().strip_prefix(['·', '⋅', '×', '.']).map(str::trim_start);
        if let Some(arrows) = after_times.filter(|rest| starts_arrows(rest)) {
            self.rest = arrows;
            return Ok(Kind::Arrows(&Dyadic::from_unsigned(whole)? * &self.arrows()?));
        }
        let number = if let Some(below) = self.rest.trim_start().strip_prefix(['/', '⁄']) {
            self.rest = below.trim_start();
            match self.digits() {
                "" => {
                    return Err("a fraction needs a whole number below its line, as in 3/4".into());
                }
                below => Dyadic::from_unsigned(&format!("{whole}/{below}"))?,
            }
        } else {
            if starts_number(self.rest) && self.skip(".") {
                self.digits();
            }
            Dyadic::from_unsigned(self.taken_since(start))?
        };
        Ok(Kind::Number(number))
    }
}

fn starts_number(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.strip_prefix('.').unwrap_or(text).starts_with(is_digit)
        || text.starts_with(|c| look_up(&FRACTIONS, c).is_some())
}

/// The letter v is an arrow only where it does not begin a word.
fn starts_arrows(text: &str) -> bool {
    text.starts_with(|c| look_up(&ARROWS, c).is_some())
        && !(text.starts_with('v') && text.trim_start_matches('v').starts_with(char::is_alphabetic))
}

fn unknown(sign: &str) -> String {
    format!("{} is not part of a value, such as 3/4, *2, ^, +-1 or {{2|0}}", quote(sign))
}
