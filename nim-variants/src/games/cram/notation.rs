//! The text forms of a Cram board and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::guard::checkpoint;
use nim_core::text::{self, DELIMITERS, MAX_ITEMS, Settings, count_of, letter, quote};
use nim_core::{Error, Nat, Result};

use super::{Cram, CramMove, Square};
use crate::boards::grid;
use crate::boards::squares::{draw, numbers_the_columns, size_in};

/// A larger board is written as its size and its covered squares, if those are few.
const MOST_DRAWN: u64 = 1600;

/// `..#/...`, or for a large board `100x200 covered=A0,A1`.
impl fmt::Display for Cram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |row, column| if self.is_free((row, column)) { '.' } else { '#' };
        if f.alternate() {
            let size = (self.height as usize, &Nat::from(u64::from(self.width)));
            let in_all = |_| format!("({} columns)", self.width);
            draw(f, size, |row, column| mark(row as u32, column as u32), in_all)?;
        } else if self.area() <= MOST_DRAWN.max(8 * self.covered.len() as u64).min(MAX_ITEMS as u64)
        {
            let row = |row| (0..self.width).map(|column| mark(row, column)).collect::<String>();
            f.write_str(&(0..self.height).map(row).collect::<Vec<_>>().join("/"))?;
        } else {
            write!(f, "{}x{}", self.height, self.width)?;
            if !self.covered.is_empty() {
                let names: Vec<String> = self.covered.iter().map(Square::to_string).collect();
                Settings::write(f, "covered", names.join(","))?;
            }
        }
        Settings::write_misere(f, self.misere)
    }
}

/// Reads a size such as `3x4` or `3 4`, or rows that are separated by `/`, `|` or lines, with `.` for
/// a free square and `#` or `x` for a covered one.
impl FromStr for Cram {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text::clean(text)?;
        let text = match text.split_once("covered=") {
            // A space would end the setting.
            Some((board, names)) => format!("{board}covered={}", names.replace(", ", ",")),
            None => text,
        };
        let (board, settings) = Settings::split(&text, &["covered", "misere"])?;
        let board = match size_of_board(board)? {
            Some((rows, columns)) => {
                let side = |count: Nat| count.to_u64().unwrap_or(u64::MAX);
                Self::new(side(rows), side(columns))?
            }
            None => read_rows(board)?,
        };
        let names: String = settings.get("covered")?.unwrap_or_default();
        let covered =
            names.split_terminator(',').map(str::parse).collect::<Result<Vec<Square>>>()?;
        Ok(board.with_covered(covered)?.with_misere(settings.misere()))
    }
}

fn size_of_board(text: &str) -> Result<Option<(Nat, Nat)>> {
    let is_gap = |c: char| c == ' ' || DELIMITERS.contains(&c);
    let spaced = || size_in(&text.trim().replacen(is_gap, "x", 1));
    size_in(text).or_else(spaced).transpose()
}

fn read_rows(text: &str) -> Result<Cram> {
    let mut lines = grid::rows(text)?.into_iter().peekable();
    // A printed board has its columns numbered, and its rows lettered.
    let is_lettered = lines.next_if(|line| numbers_the_columns(line)).is_some();
    let (mut height, mut width, mut covered) = (0, 0, Vec::new());
    for line in lines {
        let name = letter(height as usize);
        let marks = line.trim_start().strip_prefix(&name).filter(|_| is_lettered).unwrap_or(line);
        let row = read_row(marks).map_err(|fault| {
            let fault = Error::invalid(format!("row {name} {fault}"));
            if height == 0 && line.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
                Error::invalid(format!("{fault}, or give a size such as 3x4"))
            } else if height == 0 && line.contains(char::is_alphabetic) {
                grid::or_title(fault, line)
            } else {
                fault
            }
        })?;
        if height > 0 && row.len() != width {
            let has = count_of(row.len() as u64, "square");
            return Err(Error::invalid(format!("row {name} has {has}, but row A has {width}")));
        }
        width = row.len();
        if (height as usize + 1) * width > MAX_ITEMS {
            let most = text::grouped(MAX_ITEMS as u64);
            return Err(Error::invalid(format!("a drawn board may have at most {most} squares")));
        }
        covered.extend((0..).zip(row).filter(|mark| mark.1).map(|(column, _)| (height, column)));
        height += 1;
    }
    if height == 0 {
        return Err(Error::invalid("no rows were given; write them like ..#/..., or give a size"));
    }
    Cram::new(height.into(), width as u64)?.with_covered(covered)
}

/// Whether each square of a row is covered, or what is wrong with the row.
fn read_row(line: &str) -> Result<Vec<bool>, String> {
    const MARKS: &str = "write . for a free square and # for a covered one";
    let is_padding = |c: char| c.is_whitespace() || c == '"';
    // A spreadsheet pads its rows with empty cells, but one inside a row could be either.
    let line = line.trim_end_matches(|c| is_padding(c) || DELIMITERS.contains(&c));
    if line.split(DELIMITERS).any(|cell| cell.trim_matches(is_padding).is_empty()) {
        return Err(format!("has an empty cell; {MARKS}"));
    }
    let is_gap = |c: char| is_padding(c) || DELIMITERS.contains(&c);
    let line = line.replace('…', "...");
    let marks = line.chars().filter(|c| !is_gap(*c));
    let is_covered = |mark: char| match mark {
        '.' | '·' => Ok(false),
        '#' | 'x' | 'X' => Ok(true),
        _ => Err(format!("holds {}; {MARKS}", quote(&mark.to_string()))),
    };
    let row: Vec<bool> =
        marks.inspect(|_| checkpoint(1)).map(is_covered).collect::<Result<_, _>>()?;
    let groups = line.split(is_gap).filter(|group| !group.is_empty()).count();
    if 1 < groups && groups < row.len() {
        return Err("has its squares in groups, which may be rows; put / between rows".into());
    }
    Ok(row)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.row as usize), self.column)
    }
}

impl fmt::Display for CramMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cover {} and {}", self.first, self.second)
    }
}
