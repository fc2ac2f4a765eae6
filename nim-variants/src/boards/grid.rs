//! The lines of a board that is written in letters.

use nim_core::guard::before_allocating;
use nim_core::text::moves::bare_numbers;
use nim_core::text::{self, MAX_ROWS, quote};
use nim_core::{Counts, Error, Result};

/// How a game writes its board.
pub(crate) struct Spelling {
    /// What a square or a coin may be written as.
    pub(crate) marks: &'static str,
    /// Every letter of the board, in whole words too.
    pub(crate) letters: &'static str,
    /// Words that say something about this game's position, and so are in no mere title.
    pub(crate) keywords: &'static [&'static str],
}

impl Spelling {
    /// The lines that hold something, from below any title.
    pub(crate) fn lines<'a>(&self, text: &'a str) -> Result<Vec<&'a str>> {
        let mut lines = filled_lines(text)?;
        let titles = lines.iter().take_while(|line| self.is_title(line)).count();
        lines.drain(..titles.min(lines.len().saturating_sub(1))).for_each(text::note_title);
        Ok(lines)
    }

    /// A title holds no piece of a board, and letters that no slip of the finger would give:
    /// three different foreign ones, or two that make up most of a word.
    fn is_title(&self, line: &str) -> bool {
        let line = line.to_lowercase();
        let words = || line.split(|c: char| !c.is_alphabetic() && !self.marks.contains(c));
        let of_board = words().filter(|word| word.chars().all(|c| self.marks.contains(c)));
        let pieces = of_board.flat_map(str::chars).filter(|c| c.is_alphabetic()).count();
        let foreign =
            |text| str::chars(text).filter(|c| c.is_alphabetic() && !self.letters.contains(*c));
        let has_different = |text, count| {
            let mut met = Vec::new();
            foreign(text).any(|letter| {
                met.extend((!met.contains(&letter)).then_some(letter));
                met.len() == count
            })
        };
        let is_prose = |word| 2 * foreign(word).count() > str::len(word) && has_different(word, 2);
        let is_words =
            has_different(&line, 3) || words().any(|word| word.len() > 3 && is_prose(word));
        let has_keyword = self.keywords.iter().any(|keyword| line.contains(keyword));
        let is_no_board = text::is_comment(&line) || is_words && pieces < 2 && !has_keyword;
        is_no_board && !text::names_a_setting(&line)
    }
}

/// The lines that hold something.
pub(crate) fn filled_lines(text: &str) -> Result<Vec<&str>> {
    let lines = text::without_separator_hint(text).lines();
    let lines: Vec<&str> = lines.filter(|line| !text::is_blank(line)).take(MAX_ROWS + 1).collect();
    if lines.len() > MAX_ROWS {
        let most = text::grouped(MAX_ROWS as u64);
        return Err(Error::invalid(format!("a board may have at most {most} lines")));
    }
    Ok(lines)
}

/// The rows of a board, with `/` or a line break between them. Other programs write `|`.
///
/// A spreadsheet's row of empty cells is refused between two others: it may be a row of the board.
pub(crate) fn rows(text: &str) -> Result<Vec<&str>> {
    let (mut rows, mut is_after_cells) = (Vec::<&str>::new(), false);
    for row in text::without_separator_hint(text).split(row_ends(text)) {
        before_allocating(32);
        if text::is_blank(row) {
            let has_cells = |above: &&str| {
                row.contains([',', ';', '"']) || row.contains('\t') && above.trim().contains('\t')
            };
            is_after_cells |= rows.last().is_some_and(has_cells);
        } else if is_after_cells {
            return Err(Error::invalid(format!(
                "the row above {} has only empty cells; fill them in, or remove it",
                quote(row.trim())
            )));
        } else {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// A bar ends a row, except where it may stand between cells, as in a table.
pub(crate) fn row_ends(text: &str) -> &'static [char] {
    let line = text.trim();
    let is_row = |piece: &str| piece.trim().chars().nth(1).is_some();
    let has_bars =
        !line.contains(['\n', '/']) && (!line.contains(' ') || line.split('|').any(is_row));
    if has_bars && !line.starts_with('|') { &['\n', '/', '|'] } else { &['\n', '/'] }
}

/// Reads what [`text::picture::listed`] writes in full.
pub(crate) fn read_listed(list: &str) -> Option<Counts> {
    if list == "nothing" { Some(Counts::default()) } else { bare_numbers(list) }
}

/// Adds to the fault of a board's first line that it may be meant as a title.
pub(crate) fn or_title(fault: Error, line: &str) -> Error {
    Error::invalid(format!("{fault}; if {} is a title or header, remove it", quote(line.trim())))
}
