//! The text forms of a Chomp position and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::text::{self, Settings, abbreviate, count_of, letter, quote};
use nim_core::{Error, Position, Result};

use super::{Chomp, ChompMove};
use crate::boards::squares::{draw, size_in};

/// The lengths of the rows, as in `4 4 2`.
impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            let mark = |row, column: usize| match (row, column) {
                (0, 0) => 'X',
                _ if self.length(row) > column as u64 => 'o',
                _ => ' ',
            };
            let in_all = |row| abbreviate(&format!("({})", count_of(self.length(row), "square")));
            draw(f, (self.rows.len(), &self.length(0)), mark, in_all)?;
        } else {
            self.rows.fmt(f)?;
        }
        Settings::write_misere(f, self.is_misere())
    }
}

/// Reads the lengths of the rows, or the size of a bar, as in `3x4`.
impl FromStr for Chomp {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text::clean(text)?;
        let (board, settings) = Settings::split(&text, &["misere"])?;
        let chomp = match size_in(board).transpose()? {
            Some((rows, columns)) => Self::bar(rows.to_usize().unwrap_or(usize::MAX), columns),
            None => read_rows(board),
        };
        Ok(chomp?.with_misere(settings.misere()))
    }
}

fn read_rows(text: &str) -> Result<Chomp> {
    let (rows, titles) = text::with_titles(|| text::numbers(text));
    if let Some(title) = titles.first() {
        return Err(Error::invalid(format!(
            "{} is not the length of a row; if it is a title or header, remove it",
            quote(title)
        )));
    }
    let rows = rows?;
    if let (Some(first), Some(second), None) = (rows.get(0), rows.get(1), rows.get(2))
        && first > 0
        && first < second
    {
        let bar = abbreviate(&format!("{first}x{second}"));
        return Err(Error::invalid(format!("row B is longer than row A; for a bar, write {bar}")));
    }
    Chomp::of_rows(rows)
}

impl fmt::Display for ChompMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bite at {}{}", letter(self.row), self.column)
    }
}
