use super::MAX_BYTES;
use crate::{Error, Result};

/// Refuses a text of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::invalid(format!("the text is longer than {} MiB", MAX_BYTES >> 20)));
    }
    Ok(())
}

/// The text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.
/// Failing those, it is read as Latin-1. A file with control codes is refused as not text.
///
/// ```
/// assert_eq!(nim_core::text::decode(b"\xff\xfe3\0 \x004\0")?, "3 4");
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    decode_unless(bytes, |c| c.is_ascii_control() && !c.is_whitespace() && c != '\x1a')
}

/// As [`decode`], but only NUL shows that a file is not text. In a table of many people's
/// answers, a control code that one of them pasted must not lose the rest.
///
/// ```
/// assert_eq!(nim_core::text::decode_table(b"N,\x1b[1mP")?, "N,\x1b[1mP");
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn decode_table(bytes: &[u8]) -> Result<String> {
    decode_unless(bytes, |c| c == '\0')
}

fn decode_unless(bytes: &[u8], is_binary: impl Fn(char) -> bool) -> Result<String> {
    check_size(bytes.len())?;
    let units = |width: usize, big_endian: bool| {
        let push = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
        bytes.len().is_multiple_of(width).then(|| {
            bytes.chunks(width).map(move |unit| match big_endian {
                true => unit.iter().fold(0, push),
                false => unit.iter().rev().fold(0, push),
            })
        })
    };
    let utf32 = |big_endian| units(4, big_endian)?.map(char::from_u32).collect::<Option<String>>();
    let utf16 = |big_endian| {
        let units = units(2, big_endian)?.map(|unit| unit as u16);
        char::decode_utf16(units).collect::<Result<String, _>>().ok()
    };
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] => utf32(false),
        [0, 0, ..] => utf32(true),
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(false),
        [0xfe, 0xff, ..] | [0, ..] => utf16(true),
        _ => String::from_utf8(bytes.to_vec())
            .ok()
            .or_else(|| Some(bytes.iter().copied().map(char::from).collect())),
    };
    match text {
        Some(text) if !text.contains(is_binary) => Ok(text.trim_start_matches('\u{feff}').into()),
        _ => Err(Error::invalid(
            "this is not a text file, or it is cut short; save it as text or CSV",
        )),
    }
}

/// Pasted text made plain: one kind of line break, ASCII for full-width and typographic
/// characters, nothing invisible, and no Markdown fence around it. Fails past [`MAX_BYTES`].
pub fn clean(text: &str) -> Result<String> {
    check_size(text.len())?;
    let plain = |character: char| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\x1a' => {
            None
        }
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        '−' | '‐'..='―' => Some('-'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '、' => Some(','),
        _ => Some(character),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(plain).collect();
    Ok(if text.contains(['`', '~']) { unfenced(&text) } else { text })
}

/// Whether a word opens or closes a block of code in Markdown.
pub(super) fn is_fence(word: &str) -> bool {
    word.len() >= 3 && ['`', '~'].into_iter().any(|mark| word.chars().all(|c| c == mark))
}

/// Every line keeps its place, so that errors can give its number.
fn unfenced(text: &str) -> String {
    text.split('\n').map(without_code_marks).collect::<Vec<_>>().join("\n")
}

fn without_code_marks(line: &str) -> &str {
    let trimmed = line.trim();
    let rest = trimmed.trim_start_matches(['`', '~']);
    let opening = &trimmed[..trimmed.len() - rest.len()];
    match rest.strip_suffix(opening) {
        Some(code) if opening.starts_with('`') && !code.contains('`') => code,
        _ if !is_fence(opening) => line,
        // Any other word after a fence may say something, and so is left to be taken as a title.
        _ if ["text", "txt", "plain", "plaintext", "csv", "python"].contains(&rest.trim()) => "",
        _ => rest,
    }
}

/// The text after a first line such as `sep=;`, which tells a spreadsheet what separates the cells.
pub fn without_separator_hint(text: &str) -> &str {
    let is_hint = |line: &str| matches!(line.trim_matches('"'), "sep=," | "sep=;" | "sep=\t");
    text.trim_start()
        .split_once('\n')
        .filter(|(first, _)| is_hint(first))
        .map_or(text, |(_, rest)| rest)
}
