//! Reading a bite.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Grammar, Misread, Reading, bare_numbers, heaps, words_or_position};
use nim_core::text::{letter, quote};
use nim_core::{Counts, Error, Position, Result};

use super::{Chomp, ChompMove};
use crate::boards::squares::{square_patterns, square_said};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("bite at B3").rule("square", square_patterns!("row", "column")).rule(
        "clause",
        &[
            "bite|chomp|eat|take|remove|pick|choose|play|click|biting|eating|taking ?off|away",
            "take a bite / ?at|from|on|in <square> / at $row , $column",
            "everything|all ?the ?squares ?that ?is|are below ?it and|or ?to ?the right ?of ?it",
        ],
    )
});

fn in_words(text: &str) -> Reading<ChompMove> {
    GRAMMAR.read(text, |said| {
        let (row, column) = square_said(said, "row", "column")?;
        Ok(ChompMove { row, column })
    })
}

impl FromStr for ChompMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(in_words(text)?)
    }
}

impl Chomp {
    pub(super) fn read_words_or_rows(&self, text: &str) -> Reading<ChompMove> {
        match self.square_in_pair(text) {
            Some(bite) => self.square_or_rows(text, bite),
            None => words_or_position(self, text, in_words, |text| self.read_rows_left(text)),
        }
    }

    fn read_rows_left(&self, text: &str) -> Option<Reading<ChompMove>> {
        let leaving = |rows: Counts| {
            if rows.len() == 1 && rows.iter().any(|length| length > self.length(0) && length > 9) {
                // "422" is far more likely three rows than one that has grown.
                return Err(Misread::unread("put commas between the lengths of the rows"));
            }
            self.leaving(&Self::of_rows(rows).map_err(Misread::unread)?)
        };
        heaps::written(text, &self.rows, leaving, |mv| self.play(mv).is_ok())
    }

    /// The legal bite at the square that two bare numbers could stand for.
    fn square_in_pair(&self, text: &str) -> Option<ChompMove> {
        let pair =
            bare_numbers(text.trim().trim_end_matches('.')).filter(|pair| pair.len() == 2)?;
        let bite = ChompMove::new(pair.get(0)?.to_usize()?, pair.get(1)?);
        self.play(&bite).is_ok().then_some(bite)
    }

    /// Two numbers may also be the rows that are left, and in square brackets that comes first.
    fn square_or_rows(&self, text: &str, bite: ChompMove) -> Reading<ChompMove> {
        let text = text.trim().trim_end_matches('.');
        match self.read_rows_left(text) {
            Some(Ok(other)) if text.starts_with('[') => Ok(other),
            Some(Ok(other)) if other != bite => Err(Misread::unread(format!(
                "{} could be the square {}{}, or the rows that are left, as in 'leaving {}, {}'",
                quote(text),
                letter(bite.row),
                bite.column,
                bite.row,
                bite.column
            ))),
            _ => Ok(bite),
        }
    }

    pub(super) fn leaving(&self, next: &Self) -> Reading<ChompMove> {
        let mut rows = 0..self.rows.len().max(next.rows.len());
        let row = rows.find(|row| self.length(*row) != next.length(*row));
        let row = row.ok_or(Misread::Unchanged)?;
        let bite = ChompMove::new(row, next.length(row));
        match self.play(&bite) {
            Ok(played) if played.rows == next.rows => Ok(bite),
            _ => Err(Misread::out_of_reach()),
        }
    }
}
