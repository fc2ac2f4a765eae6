//! Boards whose rows have letters and whose columns count from 0, so that a square is "B3".

use std::fmt;

use nim_core::text::moves::{Claims, Misread, Reading};
use nim_core::text::{letter, picture};
use nim_core::{Nat, Result};

/// The patterns of a grammar's rule that reads a square into two slots.
macro_rules! square_patterns {
    ($row:literal, $column:literal) => {
        &[
            concat!("?the ?square|cell|piece @", $row, "$", $column),
            concat!("?the ?square|cell|piece ( $", $row, " , $", $column, " )"),
            concat!("?the ?square|cell|piece >a|b|c|d|e|f|g|h|i|j|k|l @", $row, " $", $column),
            concat!("row @", $row, " ?,|and column|col #", $column),
            concat!("column|col #", $column, " ?,|of|in|and row @", $row),
        ]
    };
}

pub(crate) use square_patterns;

/// The square that [`square_patterns`] has read into two slots.
pub(crate) fn square_said(said: &Claims, row: &str, column: &str) -> Reading<(usize, Nat)> {
    let row =
        said.needed(row)?.to_usize().ok_or_else(|| Misread::illegal("there is no such row"))?;
    Ok((row, said.needed(column)?))
}

/// The two numbers of a size such as "3 x 4" or "3×4", or `None` for text of another form.
pub(crate) fn size_in(text: &str) -> Option<Result<(Nat, Nat)>> {
    let text = text.to_lowercase().replace("by", "x");
    let (rows, columns) = text.trim().split_once(['x', '×', '*'])?;
    let (rows, columns) = (rows.trim(), columns.trim());
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    (is_number(rows) && is_number(columns)).then(|| Ok((rows.parse()?, columns.parse()?)))
}

/// Whether a line is 0, 1, 2 and so on, as the first that [`draw`] writes.
pub(crate) fn numbers_the_columns(line: &str) -> bool {
    line.split_whitespace().enumerate().all(|(column, word)| word == column.to_string())
}

/// Draws rows of marks under the numbers of their columns. A board that is too wide is cut.
pub(crate) fn draw(
    f: &mut fmt::Formatter<'_>,
    (height, width): (usize, &Nat),
    mark: impl Fn(usize, usize) -> char,
    when_cut: impl Fn(usize) -> String,
) -> fmt::Result {
    const WIDEST: usize = 24;
    let shown = width.to_usize().unwrap_or(usize::MAX).min(WIDEST);
    let cell = if shown > 10 { 3 } else { 2 };
    let numbers: String = (0..shown).map(|column| format!("{column:>cell$}")).collect();
    writeln!(f, "  {numbers}")?;
    picture::lines(f, height, |row| {
        let marks: String = (0..shown).map(|at| format!("{:>cell$}", mark(row, at))).collect();
        let rest = if *width > WIDEST as u64 { when_cut(row) } else { String::new() };
        format!("{} {marks} {rest}", letter(row))
    })
}
