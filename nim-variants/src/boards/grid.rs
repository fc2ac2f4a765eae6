//! The lines of a board that is written in letters.

use nim_core::text::{self, MAX_ROWS, quote};
use nim_core::{Error, Result};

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

/// Adds to the fault of a board's first line that it may be meant as a title.
pub(crate) fn or_title(fault: Error, line: &str) -> Error {
    Error::invalid(format!("{fault}; if {} is a title or header, remove it", quote(line.trim())))
}
