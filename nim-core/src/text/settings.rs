use std::fmt::{self, Display};
use std::str::FromStr;

use super::decode::is_fence;
use super::quote;
use super::token::refuse_range;
use crate::{Error, Result};

/// The words that may follow a board in a position's text: `misere`, `k=2`, `length=15`.
///
/// ```
/// use nim_core::text::Settings;
///
/// let (board, settings) = Settings::split("3 4 5 k=2 misere", &["k", "misere"])?;
/// assert_eq!((board, settings.get("k")?, settings.misere()), ("3 4 5", Some(2), true));
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings<'a>(Vec<(String, &'a str)>);

impl<'a> Settings<'a> {
    /// Separates the board from its settings, refusing any that is not `known` or comes twice.
    pub fn split(text: &'a str, known: &[&str]) -> Result<(&'a str, Self)> {
        let mut settings = Self(Vec::new());
        let mut board = text;
        loop {
            let trimmed = board.trim_end();
            let (before, word) = last_word(trimmed);
            if is_fence(word) {
                board = before;
                continue;
            }
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let (name, value) = (name.trim().to_lowercase().replace('è', "e"), value.trim());
            if name != "misere" && (value.is_empty() || !name.starts_with(char::is_alphabetic)) {
                return Ok((board, settings));
            }
            if name == "misere" && word.contains('=') {
                return Err(Error::invalid("misere takes no value: write it or leave it out"));
            }
            if !known.contains(&name.as_str()) {
                return Err(Error::invalid(format!("this game has no setting {}", quote(&name))));
            }
            if settings.value(&name).is_some() {
                return Err(Error::invalid(format!("{name} is given twice")));
            }
            settings.0.push((name, value));
            board = before;
        }
    }

    fn value(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|setting| setting.0 == name).map(|setting| setting.1)
    }

    /// Whether `misere` is among them.
    pub fn misere(&self) -> bool {
        self.value("misere").is_some()
    }

    /// The value of a setting that may be left out.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let read = |value: &str| {
            refuse_range(value)?;
            let cannot = |error| format!("{name} cannot be {}: {error}", quote(value));
            value.parse().map_err(|error| Error::invalid(cannot(error)))
        };
        self.value(name).map(read).transpose()
    }

    /// The value of a setting that must be there.
    pub fn required<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        self.get(name)?.ok_or_else(|| Error::invalid(format!("this game needs a value for {name}")))
    }

    /// Writes a setting after a board, or under its picture.
    pub fn write(f: &mut fmt::Formatter<'_>, name: &str, value: impl Display) -> fmt::Result {
        if f.alternate() { write!(f, "\n{name} = {value}") } else { write!(f, " {name}={value}") }
    }

    /// Writes that play is misère, if it is.
    pub fn write_misere(f: &mut fmt::Formatter<'_>, misere: bool) -> fmt::Result {
        match (misere, f.alternate()) {
            (false, _) => Ok(()),
            (true, false) => f.write_str(" misere"),
            (true, true) => f.write_str("\nmisère play"),
        }
    }
}

/// The text before its last word, and that word. A setting under a picture counts as one word.
fn last_word(text: &str) -> (&str, &str) {
    if let Some((above, line)) = text.rsplit_once('\n') {
        match line.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            [misere @ "misère", "play"] => return (above, misere),
            [_, "=", _] => return (above, line),
            _ => {}
        }
    }
    text.rsplit_once(char::is_whitespace).unwrap_or(("", text))
}

/// Whether a line says something about the rules, and so must not be skipped as a mere title.
pub fn names_a_setting(line: &str) -> bool {
    const SIGNS: [&str; 5] = ["=", "misere", "misère", " to move", " to play"];
    let line = line.to_lowercase().replace('\u{300}', "");
    SIGNS.iter().any(|sign| line.contains(sign))
}
