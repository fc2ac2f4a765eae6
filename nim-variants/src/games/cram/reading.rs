//! Reading where a domino goes.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Claims, Grammar, Misread, Reading, words_or_position};
use nim_core::text::quote;
use nim_core::{Error, Result};

use super::{Cram, CramMove, Square};
use crate::boards::squares::{square_patterns, square_said};

static ONE_SQUARE: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new("B3").rule("clause", square_patterns!("row", "column")));

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("cover B3 and B4")
        .rule("one", square_patterns!("row", "column"))
        .rule("other", square_patterns!("other_row", "other_column"))
        .rule("squares", &["the / ?the|both ?two|2 squares|cells ?:"])
        .rule("way", &["horizontal|horizontally down=0 / vertical|vertically down=1"])
        .rule(
            "clause",
            &[
                "cover|covering|place|put|lay|play|take|fill ?down",
                "?with ?a|the|my ?<way> domino|tile / <way>",
                "?on|at|over|across|from|in ?<squares> <one> ?and|to|,|&|+|-|-> <other>",
            ],
        )
});

fn square(said: &Claims, row: &str, column: &str) -> Reading<Square> {
    let (row, column) = square_said(said, row, column)?;
    let small = |number: Option<u64>| u32::try_from(number?).ok();
    let square = small(Some(row as u64)).zip(small(column.to_u64()));
    square.map(Square::from).ok_or_else(|| Misread::illegal("no board has such a square"))
}

fn in_words(text: &str) -> Reading<CramMove> {
    GRAMMAR.read(&with_squares_apart(text), |said| {
        let other = square(said, "other_row", "other_column")?;
        let mv = CramMove::new(square(said, "row", "column")?, other);
        match said.get("down")? {
            Some(down) if (down == 1) != (mv.first.row < mv.second.row) => {
                Err(Misread::contradiction())
            }
            _ => Ok(mv),
        }
    })
}

/// "B3-B4", "B3/B4" and "B3B4" are each two words.
fn with_squares_apart(text: &str) -> String {
    let mut apart = String::new();
    for character in text.chars() {
        let stem = apart.strip_suffix(['-', '–', '/']).unwrap_or(&apart);
        if character.is_ascii_alphabetic() && stem.ends_with(|c: char| c.is_ascii_digit()) {
            apart.truncate(stem.len());
            apart.push(' ');
        }
        apart.push(character);
    }
    apart
}

impl FromStr for CramMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(in_words(text)?)
    }
}

/// Reads "B3" or "(1, 3)".
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = ONE_SQUARE.read(text, |said| square(said, "row", "column"));
        read.map_err(|_| Error::invalid(format!("{} is not a square, such as B3", quote(text))))
    }
}

impl Cram {
    pub(super) fn read_words_or_board(&self, text: &str) -> Reading<CramMove> {
        // Two numbers would be read as the size of an empty board, which no move leaves.
        let is_a_size =
            |text: &str| text.contains(|c: char| c.is_ascii_digit()) && !text.contains('=');
        let board = |text: &str| {
            let next: Self = Some(text).filter(|text| !is_a_size(text))?.parse().ok()?;
            Some(self.leaving(&next))
        };
        words_or_position(self, text, in_words, board)
    }

    pub(super) fn leaving(&self, next: &Self) -> Reading<CramMove> {
        if (self.height, self.width) != (next.height, next.width) {
            return Err(Misread::unread("that board has another size"));
        }
        let new: Vec<_> = next.covered.iter().filter(|at| self.is_free(**at)).take(3).collect();
        let keeps_the_rest = next.covered.len() == self.covered.len() + new.len();
        match new[..] {
            [] if keeps_the_rest => Err(Misread::Unchanged),
            [one, other] if keeps_the_rest => Ok(CramMove::new(*one, *other)),
            _ => Err(Misread::out_of_reach()),
        }
    }
}
