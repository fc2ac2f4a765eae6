//! The lines of a board that is written in letters.

/// What parts the cells of a spreadsheet's row.
pub(crate) const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The lines that hold something, from below any title. A title is a line with three or more
/// different letters that are not in `alphabet`: no slip of the finger looks like that.
pub(crate) fn lines<'a>(text: &'a str, alphabet: &str) -> Vec<&'a str> {
    let is_filler = |c: char| c.is_whitespace() || DELIMITERS.contains(&c) || c == '"';
    let is_title = |line: &&&str| {
        let mut foreign = Vec::new();
        !nim_core::text::names_a_setting(line)
            && line.chars().flat_map(char::to_lowercase).any(|c| {
                if c.is_alphabetic() && !alphabet.contains(c) && !foreign.contains(&c) {
                    foreign.push(c);
                }
                foreign.len() == 3
            })
    };
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.chars().all(is_filler)).collect();
    let titles = lines.iter().take_while(is_title).count();
    lines.drain(..titles.min(lines.len().saturating_sub(1)));
    lines
}
