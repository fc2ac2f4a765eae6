//! Pairs of numbers in text, such as the places of coins or the ends of edges.

use nim_core::Nat;
use nim_core::guard::checkpoint;

/// Every `(3, 4)` or `[3, 4]` in a text, and the rest of the text with a space for each.
pub(crate) fn bracketed(text: &str) -> (Vec<(Nat, Nat)>, String) {
    let (mut pairs, mut rest) = (Vec::new(), String::new());
    for piece in text.split_inclusive([')', ']']) {
        checkpoint(8);
        let opening = piece.rfind(['(', '[']).filter(|_| piece.ends_with([')', ']']));
        match opening.and_then(|at| Some((at, pair(&piece[at + 1..piece.len() - 1])?))) {
            Some((at, found)) => {
                pairs.push(found);
                rest.extend([&piece[..at], " "]);
            }
            None => rest += piece,
        }
    }
    (pairs, rest)
}

fn pair(text: &str) -> Option<(Nat, Nat)> {
    let text = text.trim();
    let (one, other) = text.split_once([',', ';']).or_else(|| text.split_once(' '))?;
    Some((one.trim().parse().ok()?, other.trim().parse().ok()?))
}

/// A list of bracketed pairs with nothing else, such as `[(0, 1), (1, 2)]`.
pub(crate) fn list(text: &str) -> Option<Vec<(Nat, Nat)>> {
    let (pairs, rest) = bracketed(text);
    let is_filler = |c: char| c.is_whitespace() || ",;[](){}".contains(c);
    rest.split(is_filler).all(|word| ["", "and"].contains(&word)).then_some(pairs)
}

/// The text with each dash or colon between two numbers replaced. A grammar would refuse "1-3" as
/// one word, and take "1 - 3" for a list.
pub(crate) fn with_dashes_as(text: &str, replacement: &str) -> String {
    let (text, mut joined) = (text.replace('–', "-"), String::new());
    let is_digit = |c: char| c.is_ascii_digit();
    for piece in text.split_inclusive(['-', ':']) {
        let follows_a_number =
            joined.strip_suffix(['-', ':']).is_some_and(|left| left.trim_end().ends_with(is_digit));
        // A colon with a space after it opens a list, as in "turn 2: 3 and 4".
        let rest = if joined.ends_with(':') { piece } else { piece.trim_start() };
        if follows_a_number && rest.starts_with(is_digit) {
            joined.pop();
            joined += replacement;
        }
        joined += piece;
    }
    joined
}
