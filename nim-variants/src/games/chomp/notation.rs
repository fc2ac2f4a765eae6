//! The text forms of a Chomp position and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::guard::checkpoint;
use nim_core::text::{self, DELIMITERS, Settings, abbreviate, count_of, letter, quote};
use nim_core::{Counts, Error, Position, Result};

use super::{Chomp, ChompMove};
use crate::boards::grid;
use crate::boards::squares::{draw, numbers_the_columns, size_in};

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

/// Reads the lengths of the rows, the size of a bar, as in `3x4`, or a drawing such as `XXX/XX`.
impl FromStr for Chomp {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text::clean(text)?;
        let (board, settings) = Settings::split(&text, &["misere"])?;
        let chomp = match size_in(board).transpose()? {
            Some((rows, columns)) => Self::bar(rows.to_usize().unwrap_or(usize::MAX), columns),
            None => drawn_rows(board).map_or_else(|| read_rows(board), Self::of_rows),
        };
        Ok(chomp?.with_misere(settings.misere()))
    }
}

/// The lengths of rows that are drawn with one mark for a square, and perhaps another for the poison.
fn drawn_rows(text: &str) -> Option<Counts> {
    let mut lines = grid::rows(text).ok()?;
    let is_lettered = lines.first().is_some_and(|line| numbers_the_columns(line));
    lines.drain(..usize::from(is_lettered));
    let (mut lengths, mut square) = (Vec::new(), None);
    for (row, line) in lines.iter().enumerate() {
        let line = if is_lettered { line.trim_start().strip_prefix(&letter(row))? } else { line };
        let is_gap = |c: char| c.is_whitespace() || c == '"' || DELIMITERS.contains(&c);
        if line.trim().trim_end_matches(is_gap).split(DELIMITERS).any(text::is_blank) {
            return None;
        }
        let marks = line.replace(is_gap, "");
        // In "X.." the dots may be squares beside the poison, or squares that are eaten.
        let squares = if square.is_none() && marks.chars().nth(1) == Some('.') {
            &marks
        } else {
            marks.trim_end_matches('.')
        };
        for (column, mark) in squares.chars().enumerate() {
            checkpoint(1);
            let is_poison = (row, column) == (0, 0);
            let is_alike = is_poison || *square.get_or_insert(mark) == mark;
            if !is_alike || !"XxOo#*●P".contains(mark) {
                return None;
            }
        }
        lengths.push(squares.chars().count() as u64);
    }
    (!lengths.is_empty()).then(|| lengths.into_iter().collect())
}

fn read_rows(text: &str) -> Result<Chomp> {
    if text.trim_start().starts_with(['X', 'x', 'o', 'O', '.']) && !text.contains(char::is_numeric)
    {
        return Err(Error::invalid(format!(
            "{} is not a drawing of Chomp; draw each square as X, and leave out the eaten ones",
            quote(text.trim())
        )));
    }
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
