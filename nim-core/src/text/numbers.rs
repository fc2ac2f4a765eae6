//! A list of numbers, as people type it, paste it, or save it from a spreadsheet.

use super::cells::{DELIMITERS, is_blank, is_filler};
use super::heading::without_heading;
use super::separators::{refuse_grouping, refuse_mixed_sum, refuse_several_lists, without_dashes};
use super::token::{is_tally, number};
use super::{clean, letter, picture, quote, without_separator_hint};
use crate::number::Builder;
use crate::{Counts, Error, Result};

/// Reads one row or one column of whole numbers. What could be read in two ways is refused.
///
/// Numbers may be separated by spaces, commas, semicolons or "and", and stand in one pair of
/// brackets. `+` or `⊕` may separate all of them, and so may dashes, if there are three or more.
/// A title, header or comment above them is skipped; [`with_titles`](super::with_titles) gives it.
/// The picture that nim draws of its heaps is read too.
///
/// ```
/// use nim_core::text::numbers;
///
/// assert_eq!(numbers("3, 4, and 5")?, [3, 4, 5]);
/// assert_eq!(numbers("heaps\n0b11\n100₂\n5.0\n")?, [3, 4, 5]);
/// assert!(numbers("1,500").is_err()); // one heap or two?
/// assert!(numbers("1-3").is_err()); // two heaps or three?
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn numbers(text: &str) -> Result<Counts> {
    let text = clean(text)?;
    if let Some(heaps) = picture::read_heaps(&text, |heap| format!("heap {}", letter(heap))) {
        return Ok(heaps);
    }
    let body = without_heading(without_separator_hint(&text))?;
    if let Some(inside) = inside_brackets(body.trim()) {
        let mut numbers = Counts::builder(0);
        read_row(inside, true, &mut numbers)?;
        return Ok(numbers.finish());
    }
    let first_line = text[..text.len() - body.len()].matches('\n').count() + 1;
    let rows = || (first_line..).zip(body.lines()).filter(|(_, line)| !is_blank(line));
    let is_column = rows().nth(1).is_some();
    let indent =
        |line: &str| line.find(|c| !is_filler(c)).map(|at| line[..at].matches(DELIMITERS).count());
    let first_indent = rows().next().and_then(|row| indent(row.1));
    let mut numbers = Counts::builder(0);
    for (line_number, line) in rows() {
        if !is_column {
            read_row(line, false, &mut numbers)?;
            continue;
        }
        let on_line = |error| Error::invalid(format!("line {line_number}: {error}"));
        let before = numbers.len();
        read_row(line.trim_start_matches(is_filler), false, &mut numbers).map_err(on_line)?;
        let in_row = numbers.len() - before;
        if in_row > 1 && before > 0 && numbers.get(before - 1) == Some((in_row as u64).into()) {
            return Err(Error::invalid(format!(
                "the {in_row} above line {line_number} seems to count the numbers on that line, \
                 as in a programming contest; leave the count out, and give one position"
            )));
        }
        if in_row > 1 || indent(line) != first_indent {
            return Err(Error::invalid(format!(
                "line {line_number}, {}, makes this a table of several rows and columns; a \
                 position is one row or one column, or a list in brackets",
                quote(line.trim())
            )));
        }
    }
    if numbers.len() == 0 {
        return Err(Error::invalid("no numbers were given; write [] for the empty game"));
    }
    Ok(numbers.finish())
}

fn inside_brackets(text: &str) -> Option<&str> {
    [('(', ')'), ('[', ']'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

fn read_row(row: &str, bracketed: bool, numbers: &mut Builder) -> Result<()> {
    if row.contains(['(', ')', '[', ']', '{', '}']) {
        return Err(Error::invalid(format!(
            "{} has brackets that do not enclose one whole list of numbers",
            quote(row.trim())
        )));
    }
    let row = row.trim_end_matches(is_filler).trim_start_matches(' ');
    refuse_grouping(row, bracketed)?;
    refuse_mixed_sum(row)?;
    refuse_several_lists(row)?;
    if let Some((_, comment)) = row.split_once(" #").or_else(|| row.split_once(" //")) {
        return Err(Error::invalid(format!(
            "the comment {} follows the numbers; put it on a line above them",
            quote(comment.trim())
        )));
    }
    let row = &*without_dashes(row)?;
    // Beside other delimiters, or in brackets, a tab is only a space.
    let tabs_separate = !bracketed && !row.contains([',', ';']);
    // A tab at the start is an indent, unless tabs also stand between the numbers.
    let row = if tabs_separate && row.trim().contains('\t') { row } else { row.trim_start() };
    let cells = row.split(|c| matches!(c, ',' | ';') || (c == '\t' && tabs_separate));
    let mut of_tallies = None;
    let mut bare_point = None;
    let mut without_point = false;
    for (index, cell) in cells.enumerate().filter(|_| !row.is_empty()) {
        let cell = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\''));
        let missing = || {
            Error::invalid(format!(
                "item {} of {} lacks a number; write 0 for none",
                index + 1,
                quote(row)
            ))
        };
        // A plus after a digit and an e is an exponent's, and the whole is refused as such.
        let is_scientific = cell.contains(['e', 'E']) && cell.parse::<f64>().is_ok();
        for term in cell.split(|c| matches!(c, '+' | '⊕') && !is_scientific) {
            let words = term.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("and"));
            let mut words = words.peekable();
            if words.peek().is_none() {
                return Err(missing());
            }
            for token in words {
                if let Some(earlier) = bare_point.filter(|_| without_point || !token.ends_with('.'))
                {
                    return Err(Error::invalid(format!(
                        "{} may number a list rather than count; remove it, or its point",
                        quote(earlier)
                    )));
                }
                if *of_tallies.get_or_insert(is_tally(token)) != is_tally(token) {
                    return Err(Error::invalid(format!(
                        "{} mixes numbers with marks that may be tallies, bullets or the lines of \
                         a table; leave only the numbers",
                        quote(row)
                    )));
                }
                numbers.try_push(number(token)?)?;
                without_point |= !token.ends_with('.');
                bare_point = token.ends_with('.').then_some(token);
            }
        }
    }
    Ok(())
}
