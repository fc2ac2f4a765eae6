//! The text forms of a row with its rules, and of a move.

use std::fmt;
use std::str::FromStr;

use nim_core::text::{self, DELIMITERS, Settings};
use nim_core::{Error, Position, Result, Solver};

use super::{CoinMove, CoinRow, CoinTurningGame};
use crate::boards::faces;

/// `mock-turtles THTTH`, or for a very long row `ruler heads: 2 5 length=5000`.
impl fmt::Display for CoinRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            write!(f, "{} ", self.rules())?;
        }
        faces::write(f, self.heads(), self.length(), self.rules().first())?;
        Settings::write_misere(f, self.is_misere())
    }
}

/// Reads the name of the rules, and then what [`CoinTurningGame::read_row`] reads.
impl FromStr for CoinRow {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text::clean(text)?;
        let (rules, row) = CoinTurningGame::leading(&text)?;
        rules.read_row(after_rules(row), &mut Solver::new())
    }
}

/// Without the one mark that may stand between the rules and the coins.
pub(crate) fn after_rules(text: &str) -> &str {
    text.strip_prefix(|c| c == ':' || DELIMITERS.contains(&c)).unwrap_or(text)
}

impl fmt::Display for CoinMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "turn {}", self.coins.named("coin"))
    }
}
