//! Punctuation between numbers that may mean more than a gap.

use std::borrow::Cow;

use super::cells::{DELIMITERS, is_filler};
use super::quote;
use super::token::{RANGE_SIGNS, range};
use crate::{Error, Result};

/// A row such as `3-4-5` with spaces for its dashes. Any other dash between two numbers may stand
/// for a range, a difference or a date, and is refused.
pub(super) fn without_dashes(row: &str) -> Result<Cow<'_, str>> {
    let bare = row.trim_matches(|c| is_filler(c) || matches!(c, '"' | '\''));
    let is_one_number =
        |piece: &str| piece.trim().ends_with(char::is_numeric) && !piece.trim().contains(is_filler);
    // In "3 -4 -5" the dashes are minus signs.
    let is_evenly_spaced = bare.matches(" -").count() == bare.matches(" - ").count();
    let is_date = bare.split('-').map(str::len).eq([4, 2, 2]);
    if bare.matches('-').count() > 1
        && is_evenly_spaced
        && !is_date
        && bare.split('-').all(is_one_number)
    {
        return Ok(bare.replace('-', " ").into());
    }
    let words = row.split(|c| is_filler(c) || c == '"').filter(|word| !word.is_empty());
    let mut previous = "";
    for word in words {
        let follows_a_number = previous.ends_with(char::is_numeric);
        if follows_a_number && (RANGE_SIGNS.contains(&word) || word.starts_with('…')) {
            return Err(range(row.trim()));
        }
        if word.matches('-').count() > 1 && word.split('-').all(is_one_number) {
            return Err(Error::invalid(format!(
                "{} may be a date or several numbers; separate all numbers in the same way",
                quote(word)
            )));
        }
        previous = word;
    }
    Ok(row.into())
}

/// Refuses a row such as `2+3, 4`, where the plus may add two numbers and not separate them.
pub(super) fn refuse_mixed_sum(row: &str) -> Result<()> {
    let is_several = |term: &str| term.split(is_filler).filter(|word| !word.is_empty()).count() > 1;
    // An exponent's plus is refused for its own reason.
    let has_sign = row.contains(['+', '⊕']) && !row.contains("e+") && !row.contains("E+");
    if has_sign && row.split(['+', '⊕']).any(is_several) {
        return Err(Error::invalid(format!(
            "{} is ambiguous: does the sign add two numbers, or separate them? Separate all \
             numbers in the same way",
            quote(row.trim())
        )));
    }
    Ok(())
}

/// Refuses a row such as `3,4,5; 6,7,8`, where one kind of separator seems to part whole lists.
pub(super) fn refuse_several_lists(row: &str) -> Result<()> {
    let is_list = |piece: &str, separator: char| {
        let mut items = piece.trim().split(separator).map(str::trim);
        items.clone().nth(1).is_some() && items.all(|item| item.parse::<u64>().is_ok())
    };
    for (outer, inner) in [(';', ','), (',', ' '), (' ', ',')] {
        let mut pieces = row.trim().split(outer);
        if pieces.clone().nth(1).is_some() && pieces.all(|piece| is_list(piece, inner)) {
            return Err(Error::invalid(format!(
                "{} is ambiguous: one list, or several? Give one, and separate all its numbers \
                 in the same way",
                quote(row.trim())
            )));
        }
    }
    Ok(())
}

/// Refuses commas and narrow spaces that may stand inside a number rather than between two.
pub(super) fn refuse_grouping(row: &str, bracketed: bool) -> Result<()> {
    let ambiguous =
        |word: &str, reason| Err(Error::invalid(format!("{} is ambiguous: {reason}", quote(word))));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = |word: &str, separators: &[char]| {
        let mut groups = word.split('.').next().unwrap_or(word).split(separators);
        let leads =
            groups.next().is_some_and(|g| is_digits(g) && g.len() <= 3 && !g.starts_with('0'));
        leads && groups.clone().next().is_some() && groups.all(|g| is_digits(g) && g.len() == 3)
    };
    for word in row.split([' ', '\t', '\n', ';', ',', '"']) {
        if is_grouped(word, &['\u{a0}', '\u{2009}', '\u{202f}']) {
            return ambiguous(
                word,
                "one number or several? Remove the gaps, or use commas and spaces",
            );
        }
    }
    let is_several = |cell: &&str| {
        let mut words = cell.split_whitespace();
        words.clone().nth(1).is_some() && words.all(is_digits)
    };
    for cell in row.split(DELIMITERS).filter(|cell| cell.len() < row.len()).filter(is_several) {
        if row.contains(';') || is_grouped(cell.trim(), &[' ']) {
            return ambiguous(
                cell.trim(),
                "one number, or a row of a table? Separate all numbers in the same way",
            );
        }
    }
    if bracketed {
        return Ok(());
    }
    let words = || row.split(|c: char| c.is_whitespace() || matches!(c, ';' | '"' | '+' | '⊕'));
    let has_other_separators = row.contains([';', '\t', '"'])
        || row
            .split(',')
            .any(|cell| cell.split_whitespace().filter(|w| *w != "and").nth(1).is_some());
    for word in words().map(|word| word.trim_matches(',')) {
        if is_grouped(word, &[',']) {
            return ambiguous(
                word,
                "one number or several? Remove the commas from one; for several, put a space \
                 after each comma, or brackets around the list",
            );
        }
        if has_other_separators && word.matches(',').count() == 1 && word.len() < row.len() {
            return ambiguous(
                word,
                "a decimal comma, or two numbers? Separate all numbers in the same way",
            );
        }
    }
    Ok(())
}
