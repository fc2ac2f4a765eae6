//! What stands between the cells of a row.

/// What separates the cells of a spreadsheet's row.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub(super) fn is_filler(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// Whether a line has only spaces, delimiters and quotes, as the empty row of a spreadsheet does.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|character| is_filler(character) || character == '"')
}
