//! The text forms of a Northcott board and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::text::{self, MAX_ROWS, Settings, letter, picture, quote};
use nim_core::{Error, Result};

use super::{Color, Northcott, NorthcottMove};
use crate::boards::grid;

impl Color {
    pub(super) fn name(self) -> &'static str {
        if self == Self::White { "white" } else { "black" }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "white" | "w" => Ok(Self::White),
            "black" | "b" => Ok(Self::Black),
            _ => Err(Error::invalid(format!("the turn is white or black, not {}", quote(text)))),
        }
    }
}

impl TryFrom<String> for Color {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

/// `W..B./.B..W turn=white`, or for a very wide board `(0, 3) (4, 1) width=500 turn=white`.
impl fmt::Display for Northcott {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_narrow = self.width <= picture::WIDEST as u64 && self.rows().len() > 0;
        let squares = |(white, black), between| {
            let square = |column| {
                if column == white {
                    "W"
                } else if column == black {
                    "B"
                } else {
                    "."
                }
            };
            (0..self.width).map(square).collect::<Vec<_>>().join(between)
        };
        if f.alternate() {
            picture::lines(f, self.rows().len(), |row| {
                let (white, black) = self.checkers(row).unwrap_or_default();
                match is_narrow {
                    true => format!("{}  {}", letter(row), squares((white, black), " ")),
                    false => format!(
                        "{}  white on {white}, black on {black}, of {} columns",
                        letter(row),
                        self.width
                    ),
                }
            })?;
            return write!(f, "\n{} to move", self.turn);
        }
        if is_narrow {
            f.write_str(&self.rows().map(|row| squares(row, "")).collect::<Vec<_>>().join("/"))?;
        } else {
            self.rows().try_for_each(|(white, black)| write!(f, "({white}, {black}) "))?;
            write!(f, "width={}", self.width)?;
        }
        Settings::write(f, "turn", self.turn)
    }
}

/// Reads rows separated by `/` or by lines, where `.`, `-`, `_` or nothing is an empty square.
impl FromStr for Northcott {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = with_turn_as_setting(text)?;
        let (board, settings) = Settings::split(&text, SETTINGS)?;
        let turn = settings.get("turn")?.unwrap_or_default();
        let width: Option<u64> = settings.get("width")?;
        if board.contains('(') || (board.trim().is_empty() && width.is_some()) {
            return Self::new(read_pairs(board)?, settings.required("width")?, turn);
        }
        let (rows, drawn) = read_squares(board)?;
        match width {
            Some(width) if width != drawn => {
                Err(Error::invalid(format!("the board is {drawn} squares wide, not {width}")))
            }
            _ => Self::new(rows, drawn, turn),
        }
    }
}

const SETTINGS: &[&str] = &["turn", "width"];

impl Northcott {
    /// The player that a board's text names as the one to move, if it names one.
    pub fn turn_in(text: &str) -> Result<Option<Color>> {
        Settings::split(&with_turn_as_setting(text)?, SETTINGS)?.1.get("turn")
    }
}

/// Rewrites a line such as "Black to move", above the board or below it, as `turn=Black`.
fn with_turn_as_setting(text: &str) -> Result<String> {
    let text = text::clean(text)?;
    let as_setting = |line: &str| {
        let (side, rest) = line.trim().split_once(' ')?;
        let rest = rest.to_lowercase();
        let rest = rest.strip_prefix("to move").or(rest.strip_prefix("to play"))?;
        Some(format!(" turn={side}{}", rest.trim_start_matches(['.', ':'])))
    };
    let board = text.split_inclusive('\n').filter(|line| as_setting(line).is_none());
    Ok(board.collect::<String>() + &text.lines().filter_map(as_setting).collect::<String>())
}

fn read_pairs(text: &str) -> Result<Vec<(u64, u64)>> {
    let pairs = text.trim().trim_matches(['[', ']']).split_inclusive(')');
    let pairs =
        pairs.map(|pair| pair.trim_start_matches([',', ' ', '\n'])).filter(|p| !p.is_empty());
    let read = |pair: &str| {
        let columns: Option<Vec<u64>> = text::numbers(pair)?.iter().map(|n| n.to_u64()).collect();
        match columns.as_deref() {
            Some(&[white, black]) => Ok((white, black)),
            _ => Err(Error::invalid(format!("{} is not a pair of columns", quote(pair)))),
        }
    };
    // One row too many is enough for the constructor to refuse.
    pairs.take(MAX_ROWS + 1).map(read).collect()
}

fn read_squares(text: &str) -> Result<(Vec<(u64, u64)>, u64)> {
    let lines =
        grid::Spelling { marks: "wb.-_·○●/", letters: "wb", keywords: &["white", "black"] }
            .lines(text)?;
    let is_several = lines.len() > 1;
    let ends = grid::row_ends(text);
    let lines = lines.iter().flat_map(|line| line.split(ends)).filter(|row| !row.trim().is_empty());
    let (mut rows, mut width) = (Vec::new(), None);
    let mut is_lettered = false;
    for (index, line) in lines.take(MAX_ROWS + 1).enumerate() {
        let name = letter(index);
        let fault = |fault: String| Error::invalid(format!("row {name} {fault}"));
        let unlettered = line.trim_start().strip_prefix(&name).filter(|rest| rest.starts_with(' '));
        is_lettered |= index == 0 && unlettered.is_some();
        let squares = read_row(unlettered.filter(|_| is_lettered).unwrap_or(line)).map_err(fault);
        let may_be_title = index == 0 && is_several;
        let squares = squares
            .map_err(|fault| if may_be_title { grid::or_title(fault, line) } else { fault })?;
        let columns =
            |checker| (0..).zip(&squares).filter(move |(_, c)| **c == checker).map(|(at, _)| at);
        let (white, black): (Vec<u64>, Vec<u64>) = (columns('w').collect(), columns('b').collect());
        let (&[white], &[black]) = (&white[..], &black[..]) else {
            let (white, black) = (white.len(), black.len());
            return Err(fault(format!(
                "needs one white and one black checker, not {white} and {black}"
            )));
        };
        let (first, this) = (*width.get_or_insert(squares.len()), squares.len());
        if this != first {
            let how = if this > first { "longer" } else { "shorter" };
            return Err(fault(format!("is {how} than row A: it has {this} squares, not {first}")));
        }
        rows.push((white, black));
    }
    let none = || Error::invalid("no rows were given; write them like W..B./.B..W");
    Ok((rows, width.ok_or_else(none)? as u64))
}

/// The squares of one row as `w`, `b` and `.`, or what is wrong with it.
fn read_row(line: &str) -> Result<Vec<char>, String> {
    let square = |cell: &str| match cell.trim_matches([' ', '"']) {
        "W" | "w" | "○" => Ok('w'),
        "B" | "b" | "●" => Ok('b'),
        "" | "." | "-" | "_" | "·" => Ok('.'),
        other => Err(format!("holds {}, which is not W, B or an empty square (.)", quote(other))),
    };
    let is_cell = |cell: &str| cell.trim_matches([' ', '"']).chars().count() <= 1;
    if line.contains(text::DELIMITERS) && line.split(text::DELIMITERS).all(is_cell) {
        // Where empty squares are marked, an empty cell at the end is only a stray delimiter.
        let is_marked = line.contains(['.', '-', '_', '·']);
        let line = line.trim_end_matches(|c| is_marked && text::DELIMITERS.contains(&c));
        return line.split(text::DELIMITERS).map(square).collect();
    }
    let line =
        line.trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c)).replace('…', "...");
    let marks = line.split("").filter(|mark| !mark.trim().is_empty());
    let squares: Vec<char> = marks.map(square).collect::<Result<_, _>>()?;
    let is_spaced_evenly =
        squares.contains(&'.') && line.split_whitespace().count() == squares.len();
    if line.contains(char::is_whitespace) && !is_spaced_evenly {
        return Err(
            "has spaces that may or may not be squares; mark each empty square with a dot".into()
        );
    }
    Ok(squares)
}

impl fmt::Display for NorthcottMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.advance < 0 { "retreat" } else { "advance" };
        write!(f, "{verb} {} in row {}", self.advance.unsigned_abs(), letter(self.row))
    }
}
