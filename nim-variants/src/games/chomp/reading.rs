//! Reading a bite.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Grammar, Misread, Reading, heaps, words_or_position};
use nim_core::{Error, Position, Result};

use super::{Chomp, ChompMove};
use crate::boards::squares::{square_patterns, square_said};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("bite at B3").rule("square", square_patterns!("row", "column")).rule(
        "clause",
        &[
            "bite|chomp|eat|take|remove|pick|choose|play|click|biting|eating|taking ?off|away",
            "take a bite / ?at|from|on|in <square>",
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
        let leaving = |rows| self.leaving(&Self::of_rows(rows).map_err(Misread::unread)?);
        words_or_position(self, text, in_words, |text| {
            heaps::written(text, &self.rows, leaving, |mv| self.play(mv).is_ok())
        })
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
