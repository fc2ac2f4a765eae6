//! The text forms of a row of turtles and of its moves.

use std::fmt;
use std::str::FromStr;

use nim_core::text::{self, Settings, picture, quote};
use nim_core::{Error, Nat, Result};

use super::{Fields, TurningTurtles, TurningTurtlesMove};
use crate::boards::grid;

/// The longest row that is written coin by coin.
const LONGEST_SPELT: u64 = 1000;

/// `THTTH`, or for a very long row `heads: 2 5 length=5000`.
impl fmt::Display for TurningTurtles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = |coin: u64| if self.is_head(&coin.into()) { "H" } else { "T" };
        match (self.length.to_u64(), f.alternate()) {
            (Some(length @ 1..=LONGEST_SPELT), false) => {
                f.write_str(&(1..=length).map(face).collect::<String>())?;
            }
            (_, false) => write!(f, "heads: {} length={}", self.heads, self.length)?,
            (Some(length), true) if length <= picture::WIDEST as u64 => {
                let coins: Vec<_> = (1..=length).map(|coin| (face(coin).into(), coin)).collect();
                picture::strip(f, &coins)?;
            }
            (_, true) => {
                let coins = text::abbreviate(&text::count_of(&self.length, "coin"));
                write!(f, "{coins}, with heads at {}", picture::listed(&self.heads))?;
            }
        }
        Settings::write_misere(f, self.misere)
    }
}

/// Reads faces as `H` and `T`, `1` and `0`, or whole words, in one row or one column.
/// A line that numbers the coins may stand above or below them.
impl FromStr for TurningTurtles {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text::clean(text)?.replace("\nmisère play", " misere");
        let (row, settings) = Settings::split(&text, &["misere", "length"])?;
        let (length, misere) = (settings.get("length")?, settings.misere());
        if let Some(heads) = row.trim_start().strip_prefix("heads:") {
            return Fields { heads: text::numbers(heads)?, length, misere }.try_into();
        }
        let faces = read_faces(row)?;
        let heads =
            (1..).zip(&faces).filter(|(_, head)| **head).map(|(coin, _): (u64, _)| coin).collect();
        let written = Nat::from(faces.len() as u64);
        if let Some(length) = length.as_ref().filter(|length| **length < written) {
            return Err(Error::invalid(format!(
                "{written} coins are given, but length is {length}"
            )));
        }
        let length = length.or(Some(written));
        Fields { heads, length, misere }.try_into()
    }
}

fn read_faces(text: &str) -> Result<Vec<bool>> {
    let mut lines =
        grid::Spelling { marks: "ht", letters: "headtils", keywords: &[] }.lines(text)?;
    let is_word = |line: &str| line.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_numbering =
        |line: &str| !line.contains(char::is_alphabetic) && line.contains(char::is_numeric);
    let numbering = match lines[..] {
        [above, below] if is_numbering(above) != is_numbering(below) => {
            Some(lines.remove(usize::from(is_numbering(below))))
        }
        _ => None,
    };
    let starts_with_empty_cell = |row: &str| {
        row.starts_with([',', ';']) || row.starts_with('\t') && row.trim().contains('\t')
    };
    if matches!(lines[..], [row] if starts_with_empty_cell(row)) {
        return Err(Error::invalid("coin 1 is missing; write H or T"));
    }
    let mut faces = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (before, may_be_title) = (faces.len(), index == 0 && lines.len() > 1);
        read_line(line, &mut faces)
            .map_err(|fault| if may_be_title { grid::or_title(fault, line) } else { fault })?;
        if may_be_title && faces.len() == 1 && is_word(line) && !is_word(lines[1]) {
            return Err(grid::or_title(Error::invalid("write every coin in the same way"), line));
        }
        if lines.len() > 1 && faces.len() > before + 1 {
            let line = quote(line.trim());
            return Err(Error::invalid(format!(
                "{line} is one of several lines; the coins make one row or one column"
            )));
        }
    }
    if faces.is_empty() {
        return Err(Error::invalid("no coins were given; write them like THTTH"));
    }
    if let Some(line) = numbering
        && !text::numbers(&format!("[{line}]"))?.iter().eq(1..=faces.len() as u64)
    {
        let (line, last) = (quote(line.trim()), faces.len());
        return Err(Error::invalid(format!("the coins are numbered from 1 to {last}, not {line}")));
    }
    Ok(faces)
}

fn read_line(line: &str, faces: &mut Vec<bool>) -> Result<()> {
    let is_filler = |c: char| c.is_whitespace() || "\"'()[]{}-".contains(c);
    // Dashes may separate the faces, as in H-T-H, but may also stand for tails, as in H--H.
    let has_tail = line.contains(['T', 't', '0']);
    let has_empty_place = line.split('-').skip(1).any(|piece| piece.chars().all(is_filler));
    let is_bullet = line.trim_start().starts_with("- ") && line.split_whitespace().count() == 2;
    let starts_with_dash = line.trim_start().starts_with('-');
    if line.contains('-') && !is_bullet && (!has_tail || has_empty_place || starts_with_dash) {
        return Err(Error::invalid(format!(
            "in {} a dash may be a coin or a gap; write each coin as H or T, without dashes",
            quote(line.trim())
        )));
    }
    let line = line.trim_matches(|c| is_filler(c) || text::DELIMITERS.contains(&c));
    let widths = || line.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|len| *len > 0);
    // Faces may come in groups, as in 0110 1001, but 10 11 may just as well number two heads.
    let may_be_numbers = widths().nth(1).is_some()
        && widths().all(|width| width == 2)
        && line.split(|c: char| !c.is_ascii_digit()).all(|group| !group.starts_with('0'));
    if widths().min() != widths().max()
        || may_be_numbers
        || line.contains(|digit| ('2'..='9').contains(&digit))
    {
        let line = quote(line);
        return Err(Error::invalid(format!(
            "{line} is not a row of faces; for the numbers of the heads, write heads: 2 5"
        )));
    }
    // Beside other delimiters a tab is only a space.
    let delimiters = if line.contains([',', ';']) { &[',', ';'][..] } else { &['\t'] };
    for cell in line.split(delimiters) {
        if cell.chars().all(is_filler) {
            return Err(Error::invalid(format!(
                "coin {} is missing; write H or T",
                faces.len() + 1
            )));
        }
        for word in cell.split(is_filler) {
            let word = match word.to_lowercase().as_str() {
                "head" | "heads" => "H",
                "tail" | "tails" => "T",
                _ => word,
            };
            for face in word.chars() {
                if !"HhTt10".contains(face) {
                    let (coin, face) = (faces.len() + 1, quote(&face.to_string()));
                    return Err(Error::invalid(format!("coin {coin} is {face}, not H or T")));
                }
                if faces.len() == text::MAX_ITEMS {
                    return Err(text::too_many());
                }
                faces.push("Hh1".contains(face));
            }
        }
    }
    Ok(())
}

impl fmt::Display for TurningTurtlesMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.also {
            Some(also) => write!(f, "turn coins {} and {also}", self.coin),
            None => write!(f, "turn coin {}", self.coin),
        }
    }
}
