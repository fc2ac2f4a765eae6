//! The text forms of a grid of coins and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::text::{self, MAX_ITEMS, Settings, count_of, picture, quote};
use nim_core::{Error, Nat, Result, Solver};

use super::{CoinGrid, TartanGame, TartanMove};
use crate::boards::squares::size_in;
use crate::boards::{faces, grid, pairs};
use crate::games::coin_turning::notation::after_rules;

/// The most rows, and the most columns, that are written coin by coin.
const MOST_DRAWN: u64 = 20;

/// `rugs TTH/HTT`, or for a large grid `rugs heads: (1, 3) (2, 1) size=100x100`.
impl fmt::Display for CoinGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = (&self.height, &self.width);
        let place = |(row, column): &(Nat, Nat)| format!("({row}, {column})");
        match (self.spelt(), f.alternate()) {
            (Some(rows), false) => write!(f, "{} {}", self.rules, rows.join("/"))?,
            (Some(rows), true) => self.draw(f, &rows)?,
            (None, false) => {
                let heads: Vec<String> = self.heads.iter().map(place).collect();
                write!(f, "{} heads: {} size={height}x{width}", self.rules, heads.join(" "))?;
            }
            (None, true) => {
                writeln!(
                    f,
                    "{}",
                    text::abbreviate(&format!("{height} × {width} coins, with heads at"))
                )?;
                picture::lines(f, self.heads.len(), |at| {
                    text::abbreviate(&place(&self.heads[at]))
                })?;
            }
        }
        Settings::write_misere(f, self.misere)
    }
}

impl CoinGrid {
    /// The faces of each row, if the grid is small.
    fn spelt(&self) -> Option<Vec<String>> {
        let small = |side: &Nat| side.to_u64().filter(|side| (1..=MOST_DRAWN).contains(side));
        let (height, width) = small(&self.height).zip(small(&self.width))?;
        let (top, left) = (self.rules.rows().first(), self.rules.columns().first());
        let face =
            |row: u64, at: u64| if self.is_head(&row.into(), &at.into()) { 'H' } else { 'T' };
        Some(
            (top..top + height)
                .map(|row| (left..left + width).map(|at| face(row, at)).collect())
                .collect(),
        )
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, rows: &[String]) -> fmt::Result {
        let (top, left) = (self.rules.rows().first(), self.rules.columns().first());
        let columns = left..left + rows[0].len() as u64;
        let cell = 1 + (columns.end - 1).to_string().len();
        let margin = (top + rows.len() as u64 - 1).to_string().len();
        write!(f, "{:margin$}", "")?;
        columns.into_iter().try_for_each(|column| write!(f, "{column:>cell$}"))?;
        for (number, row) in (top..).zip(rows) {
            write!(f, "\n{number:>margin$}")?;
            row.chars().try_for_each(|face| write!(f, "{face:>cell$}"))?;
        }
        Ok(())
    }
}

/// Reads the rules, and then what [`TartanGame::read_grid`] reads.
impl FromStr for CoinGrid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text::clean(text)?;
        let (rules, grid) = TartanGame::leading(&text)?;
        rules.read_grid(after_rules(grid), &mut Solver::new())
    }
}

/// A grid as it was written, before it is checked.
pub(super) struct Given {
    pub(super) heads: Vec<(Nat, Nat)>,
    pub(super) size: Option<(Nat, Nat)>,
    pub(super) misere: bool,
}

pub(super) fn read(rules: &TartanGame, text: &str) -> Result<Given> {
    let text = text::clean(text)?;
    let (board, settings) = Settings::split(&text, &["misere", "size"])?;
    let not_a_size = || Err(Error::invalid("write the size as rows and columns, as in size=3x4"));
    let size =
        settings.get::<String>("size")?.map(|size| size_in(&size).unwrap_or_else(not_a_size));
    let (size, misere) = (size.transpose()?, settings.misere());
    if let Some(list) = board.trim_start().strip_prefix("heads:") {
        let heads = pairs::list(list).ok_or_else(|| {
            Error::invalid(format!(
                "{} is not a list of heads like (0, 2) (1, 0)",
                quote(list.trim())
            ))
        })?;
        return Ok(Given { heads, size, misere });
    }
    let (top, left) = (rules.rows().first(), rules.columns().first());
    let rows = read_rows(&grid::rows(board)?.join("\n"), top, left)?;
    let mut heads = Vec::new();
    for (row, faces) in (top..).zip(&rows) {
        let columns = (left..).zip(faces).filter(|(_, is_head)| **is_head);
        heads.extend(columns.map(|(column, _)| (row.into(), column.into())));
    }
    let drawn = (Nat::from(rows.len() as u64), Nat::from(rows[0].len() as u64));
    if size.as_ref().is_some_and(|size| size.0 < drawn.0 || size.1 < drawn.1) {
        let (height, width) = drawn;
        return Err(Error::invalid(format!(
            "{height} × {width} coins are given, but size is less"
        )));
    }
    Ok(Given { heads, size: size.or(Some(drawn)), misere })
}

fn read_rows(text: &str, top: u64, left: u64) -> Result<Vec<Vec<bool>>> {
    let mut lines = grid::filled_lines(text)?;
    // A printed grid has its columns and its rows numbered. Elsewhere 0 and 1 are faces.
    let has_letters = |line: &&str| line.contains(char::is_alphabetic);
    let is_numbering =
        |line: &str| (left..).zip(cells(line)).all(|(at, cell)| cell == at.to_string());
    let has_numbers =
        matches!(&lines[..], [first, second, ..] if is_numbering(first) && has_letters(second));
    lines.drain(..usize::from(has_numbers));
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (number, line) in (top..).zip(&lines) {
        let unlabelled =
            line.trim_start().strip_prefix(&number.to_string()).filter(|_| has_numbers);
        let row = read_row(unlabelled.map_or(*line, after_rules), left).map_err(|fault| {
            let fault = Error::invalid(format!("in row {number}, {fault}"));
            if rows.is_empty() && has_letters(line) { grid::or_title(fault, line) } else { fault }
        })?;
        if has_letters(line) != has_letters(&lines[0]) {
            return Err(Error::invalid(format!(
                "write row {number} as row {top}: all letters or all digits"
            )));
        }
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let (has, expected) = (count_of(row.len() as u64, "coin"), first.len());
            return Err(Error::invalid(format!(
                "row {number} has {has}, but row {top} has {expected}"
            )));
        }
        if (rows.len() + 1) * row.len() > MAX_ITEMS {
            return Err(text::too_many());
        }
        rows.push(row);
    }
    if rows.is_empty() {
        return Err(Error::invalid("no coins were given; write the rows like TTH/HTT"));
    }
    Ok(rows)
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || c == '"' || text::DELIMITERS.contains(&c);
    line.split(is_gap).filter(|cell| !cell.is_empty())
}

fn read_row(line: &str, left: u64) -> Result<Vec<bool>> {
    if line.contains(|digit| ('2'..='9').contains(&digit)) && !line.contains(char::is_alphabetic) {
        return Err(Error::invalid(
            "these are not faces; for the places of the heads, write heads: (2, 5) (3, 1)",
        ));
    }
    if faces::starts_with_empty_cell(line) {
        return Err(faces::missing(left));
    }
    let mut row = Vec::new();
    faces::read_line(line, left, &mut row)?;
    let groups = cells(line).filter(|cell| cell.contains(char::is_alphanumeric)).count();
    if 1 < groups && groups < row.len() {
        return Err(Error::invalid(
            "the coins are in groups, which may be rows; put / between rows",
        ));
    }
    if line.contains(char::is_alphabetic) && line.contains(char::is_numeric) {
        return Err(Error::invalid("letters and digits are mixed; write each coin as H or T"));
    }
    Ok(row)
}

impl fmt::Display for TartanMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "turn {} in {}", self.rows.named("row"), self.columns.named("column"))
    }
}
