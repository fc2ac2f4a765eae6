//! A row of coins, each a head or a tail: checking it, and its text forms.

use std::fmt;

use nim_core::text::{self, Settings, picture, quote};
use nim_core::{Counts, Error, Nat, Result};

use super::grid;

/// The longest row that is written coin by coin.
const LONGEST_SPELT: u64 = 1000;

/// A row as it was given, before it is [`checked`].
pub(crate) struct Given {
    pub(crate) heads: Counts,
    pub(crate) length: Option<Nat>,
    pub(crate) misere: bool,
}

/// The heads in order, and the length, of a row whose coins are numbered from `first`.
pub(crate) fn checked(mut heads: Counts, length: Option<Nat>, first: u64) -> Result<(Counts, Nat)> {
    heads.sort();
    if let Some(coin) = heads.get(0).filter(|coin| *coin < first) {
        return Err(before_first(&coin, first));
    }
    if let Some((twice, _)) = heads.iter().zip(heads.iter().skip(1)).find(|(a, b)| a == b) {
        return Err(Error::invalid(format!("coin {twice} is listed twice")));
    }
    let last = heads.iter().next_back();
    let needed = last.as_ref().map_or(Nat::ZERO, |last| (last + 1).saturating_sub(&first.into()));
    let length = length.unwrap_or_else(|| needed.clone());
    if let Some(last) = last.filter(|_| needed > length) {
        let from = if first == 1 { String::new() } else { format!(", from coin {first}") };
        return Err(Error::invalid(format!(
            "coin {last} is a head, but the length is {length}{from}"
        )));
    }
    Ok((heads, length))
}

pub(crate) fn before_first(coin: &Nat, first: u64) -> Error {
    Error::invalid(format!("there is no coin {coin}: coins are numbered from {first}"))
}

/// Whether a coin is among the heads, which are in order.
pub(crate) fn is_head(heads: &Counts, coin: &Nat) -> bool {
    heads.get(heads.rank(coin)).as_ref() == Some(coin)
}

/// The heads as the bits of a word, if they are all below 64.
#[inline]
pub(crate) fn as_word(heads: &Counts) -> Option<u64> {
    heads
        .iter()
        .try_fold(0, |faces, coin| Some(faces | 1u64.checked_shl(coin.to_u64()?.try_into().ok()?)?))
}

/// Writes `THTTH`, or for a very long row `heads: 2 5 length=5000`. `{:#}` numbers the coins.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    heads: &Counts,
    length: &Nat,
    first: u64,
) -> fmt::Result {
    let face = |coin: u64| if is_head(heads, &coin.into()) { "H" } else { "T" };
    match (length.to_u64(), f.alternate()) {
        (Some(length @ 1..=LONGEST_SPELT), false) => {
            f.write_str(&(first..first + length).map(face).collect::<String>())
        }
        (_, false) => write!(f, "heads: {heads} length={length}"),
        (Some(length), true) if length <= picture::WIDEST as u64 => {
            let coins = (first..first + length).map(|coin| (face(coin).into(), coin));
            picture::strip(f, &coins.collect::<Vec<_>>())
        }
        (_, true) => {
            let coins = text::abbreviate(&text::count_of(length, "coin"));
            write!(f, "{coins}, with heads at {}", picture::listed(heads))
        }
    }
}

/// Reads faces as `H` and `T`, `1` and `0`, or whole words, in one row or one column, or else
/// `heads: 2 5`. A line that numbers the coins may stand above or below them.
pub(crate) fn read(
    text: &str,
    first: u64,
    lines_of: fn(&str) -> Result<Vec<&str>>,
) -> Result<Given> {
    let text = text::clean(text)?;
    let (row, settings) = Settings::split(&text, &["misere", "length"])?;
    let (length, misere) = (settings.get("length")?, settings.misere());
    if let Some(heads) = row.trim_start().strip_prefix("heads:") {
        return Ok(Given { heads: text::numbers(heads)?, length, misere });
    }
    if let Some((heads, drawn)) = without_faces(row.trim()) {
        return Ok(Given { heads, length: length.or(Some(drawn)), misere });
    }
    let faces = read_faces(lines_of(row)?, first)?;
    let heads = (first..).zip(&faces).filter(|(_, head)| **head).map(|(coin, _)| coin).collect();
    let written = Nat::from(faces.len() as u64);
    if let Some(length) = length.as_ref().filter(|length| **length < written) {
        return Err(Error::invalid(format!("{written} coins are given, but length is {length}")));
    }
    Ok(Given { heads, length: length.or(Some(written)), misere })
}

/// The heads and the length in the picture of a row that is empty, or too long to draw.
fn without_faces(text: &str) -> Option<(Counts, Nat)> {
    if text == picture::EMPTY {
        return Some((Counts::default(), Nat::ZERO));
    }
    let (length, heads) = text.split_once(" coins, with heads at ")?;
    Some((grid::read_listed(heads)?, length.parse().ok()?))
}

fn read_faces(mut lines: Vec<&str>, first: u64) -> Result<Vec<bool>> {
    let is_word = |line: &str| line.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_numbering =
        |line: &str| !line.contains(char::is_alphabetic) && line.contains(char::is_numeric);
    let numbering = match lines[..] {
        [above, below] if is_numbering(above) != is_numbering(below) => {
            Some(lines.remove(usize::from(is_numbering(below))))
        }
        _ => None,
    };
    if matches!(lines[..], [row] if starts_with_empty_cell(row)) {
        return Err(missing(first));
    }
    let mut faces = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (before, may_be_title) = (faces.len(), index == 0 && lines.len() > 1);
        read_line(line, first, &mut faces)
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
        && !text::numbers(&format!("[{line}]"))?.iter().eq(first..first + faces.len() as u64)
    {
        let (line, last) = (quote(line.trim()), first + faces.len() as u64 - 1);
        return Err(Error::invalid(format!(
            "the coins are numbered from {first} to {last}, not {line}"
        )));
    }
    Ok(faces)
}

pub(crate) fn starts_with_empty_cell(row: &str) -> bool {
    row.starts_with([',', ';']) || row.starts_with('\t') && row.trim().contains('\t')
}

pub(crate) fn missing(coin: u64) -> Error {
    Error::invalid(format!("coin {coin} is missing; write H or T"))
}

/// Adds the faces on a line to those of a row that starts at coin `first`. A head is `true`.
pub(crate) fn read_line(line: &str, first: u64, faces: &mut Vec<bool>) -> Result<()> {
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
            return Err(missing(first + faces.len() as u64));
        }
        for word in cell.split(is_filler) {
            let word = match word.to_lowercase().as_str() {
                "head" | "heads" => "H",
                "tail" | "tails" => "T",
                _ => word,
            };
            for face in word.chars() {
                if !"HhTt10".contains(face) {
                    let (coin, face) = (first + faces.len() as u64, quote(&face.to_string()));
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
