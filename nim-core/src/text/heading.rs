//! Titles and headers above a list of numbers.

use super::cells::{DELIMITERS, is_blank, is_filler};
use super::token::is_tally;
use super::{is_comment, names_a_setting, note_title, quote};
use crate::{Error, Result};

/// The text from its first line of numbers on. Lines above are skipped only if they cannot be
/// part of the position.
pub(super) fn without_heading(text: &str) -> Result<&str> {
    const MOST_TITLES: usize = 100;
    let (mut rest, mut titles) = (text, 0);
    while let Some((line, below)) = rest.split_once('\n') {
        if !is_blank(line) {
            let start = line.trim_start_matches(|c| is_filler(c) || c == '"');
            let is_comment = is_comment(line);
            let is_words = is_comment || start.starts_with(|c: char| c.is_alphabetic() || c == '#');
            let Some(next) = below.lines().find(|line| !is_blank(line)).filter(|_| is_words) else {
                break;
            };
            titles += 1;
            if titles > MOST_TITLES {
                return Err(Error::invalid(format!(
                    "the first {MOST_TITLES} lines hold no number"
                )));
            }
            let may_count = !is_comment && may_hold_a_count(line) && !labels_cells(line, next);
            if names_a_setting(line) || may_count {
                return Err(Error::invalid(format!(
                    "the line {} may be a title or part of the position; remove it, or leave \
                     only its numbers",
                    quote(line.trim())
                )));
            }
            // A comment with no number in it may still be a header, as NumPy writes one.
            if !is_comment || !line.contains(char::is_numeric) {
                match_labels(line, next)?;
            }
            note_title(line);
        }
        rest = below;
    }
    Ok(rest)
}

fn may_hold_a_count(line: &str) -> bool {
    const COUNTS: &str = "inf infinity true false \
        zero nought none nil null nan na n/a empty one two three four five six \
        seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen \
        nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand o l i";
    // A spreadsheet's errors, such as #N/A, differ from one language to the next.
    let cell = line.trim_matches(|c| is_filler(c) || c == '"');
    if cell.starts_with('#') && !cell.contains(|c: char| c.is_lowercase() || c == ' ') {
        return true;
    }
    let line = line.to_lowercase();
    let is_count = |word| COUNTS.split_whitespace().any(|count| count == word);
    let mut words =
        line.split(|c| is_filler(c) || matches!(c, '"' | '-')).filter(|w| !w.is_empty());
    // "III" and "ooo" are ways to write three.
    let is_marks = |mark| line.trim().len() > 1 && line.trim().chars().all(|c| c == mark);
    let is_roman = line.trim().len() > 1 && line.trim().chars().all(|c| "ivx".contains(c));
    is_roman
        || line.chars().take(8).any(is_marks)
        || line.contains(char::is_numeric)
        || words.clone().any(is_tally)
        || words.all(is_count)
}

/// Whether a line such as "heap 1,heap 2" has a label for each cell of the next.
fn labels_cells(header: &str, row: &str) -> bool {
    let cells = |line| str::split(line, DELIMITERS).filter(|cell| !is_blank(cell));
    let is_label =
        |cell: &str| cell.trim_start_matches([' ', '"']).starts_with(char::is_alphabetic);
    let count = cells(header).count();
    let has_digits = header.contains(char::is_numeric);
    has_digits && count > 1 && count == cells(row).count() && cells(header).all(is_label)
}

/// Refuses a row of numbers with an empty cell under a label, or a number under none.
fn match_labels(header: &str, row: &str) -> Result<()> {
    let (labels, cells) = (header.split(DELIMITERS), row.split(DELIMITERS));
    let is_aligned = labels.clone().count() == cells.clone().count();
    let is_numbers =
        row.trim_start_matches(|c| is_filler(c) || c == '"').starts_with(char::is_numeric);
    let is_title = labels.clone().skip(1).all(is_blank);
    let mut pairs = labels.zip(cells).filter(|_| is_aligned && is_numbers && !is_title);
    match pairs.find(|(label, cell)| is_blank(label) != is_blank(cell)) {
        None => Ok(()),
        Some((label, cell)) => Err(Error::invalid(if is_blank(cell) {
            format!("{} lacks a number; write 0 for none", quote(label.trim()))
        } else {
            format!("{} has no label above it, and may only number the row", quote(cell.trim()))
        })),
    }
}
