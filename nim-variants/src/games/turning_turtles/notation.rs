//! The text forms of a row of turtles and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::text::Settings;
use nim_core::{Error, Result};

use super::{Fields, TurningTurtles, TurningTurtlesMove};
use crate::boards::faces::{self, Given};
use crate::boards::grid::Spelling;

/// `THTTH`, or for a very long row `heads: 2 5 length=5000`.
impl fmt::Display for TurningTurtles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        faces::write(f, &self.heads, &self.length, 1)?;
        Settings::write_misere(f, self.misere)
    }
}

/// Reads faces as `H` and `T`, `1` and `0`, or whole words, in one row or one column.
/// A line that numbers the coins may stand above or below them.
impl FromStr for TurningTurtles {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const SPELLING: Spelling = Spelling { marks: "ht", letters: "headtils", keywords: &[] };
        let Given { heads, length, misere } = faces::read(text, 1, |row| SPELLING.lines(row))?;
        Fields { heads, length, misere }.try_into()
    }
}

impl fmt::Display for TurningTurtlesMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.also {
            Some(also) => write!(f, "turn coins {} and {also}", self.coin),
            None => write!(f, "turn coin {}", self.coin),
        }
    }
}
