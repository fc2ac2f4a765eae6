//! A state's text, which is the same in every process.

use std::cmp::Ordering;

use pyo3::prelude::*;

/// `repr`, also for numbers past Python's limit on digits.
pub(super) fn shown(object: &Bound<'_, PyAny>) -> String {
    let by_rust = object.cast_exact().ok().and_then(|int| crate::text::decimal(int).ok());
    by_rust
        .or_else(|| Some(object.repr().ok()?.to_string_lossy().into()))
        .unwrap_or_else(|| "…".into())
}

/// A `repr` with the items of each frozenset and `Split` in order, and NumPy's scalars bare.
///
/// It works on the text, so it reaches into any class, and does the same for what a player types.
#[pyfunction]
pub fn canonical(text: &str) -> String {
    rewritten(text, false)
}

/// As [`canonical`], but with sets as people write them: in braces alone, and without quotes.
pub(super) fn informal(text: &str) -> String {
    rewritten(&text.replace("frozenset()", "{}"), true)
}

/// The order in which parts and the items of sets are shown: that of the text, but 9 before 10.
#[pyfunction]
pub fn compare_texts(one: &str, other: &str) -> i8 {
    natural_order(one, other) as i8
}

pub(super) fn natural_order(one: &str, other: &str) -> Ordering {
    fn runs(text: &str) -> impl Iterator<Item = (usize, &[u8])> {
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
    }
    runs(one).cmp(runs(other))
}

/// Text is copied once for each bracket around it, so deeper text is left as it is.
const DEEPEST: usize = 64;

/// A bracket that is open: the name before it, and the items in it so far.
struct Group<'a> {
    name: String,
    opening: &'a str,
    items: Vec<String>,
}

fn rewritten(text: &str, is_informal: bool) -> String {
    if !is_informal && !["frozenset(", "Split(", "np."].iter().any(|mark| text.contains(mark)) {
        return text.into();
    }
    let (mut open, mut item): (Vec<(String, Group<'_>)>, _) = (Vec::new(), String::new());
    for token in tokens(text) {
        match token {
            "(" | "[" | "{" if open.len() == DEEPEST => return text.into(),
            "(" | "[" | "{" => {
                let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
                let name = item.split_off(item.trim_end_matches(is_in_name).len());
                let group = Group { name, opening: token, items: Vec::new() };
                open.push((std::mem::take(&mut item), group));
            }
            "," if !open.is_empty() => {
                open.last_mut().into_iter().for_each(|(_, group)| group.items.push(item.clone()));
                item.clear();
            }
            ")" | "]" | "}" => {
                let Some((before, mut group)) = open.pop() else { return text.into() };
                group.items.push(item);
                let is_frozen = open.last().is_some_and(|(_, outer)| outer.name == "frozenset");
                item = before + &group.closed(token, is_frozen, is_informal);
            }
            _ if is_informal => item += token.trim_matches(['\'', '"']),
            _ => item += token,
        }
    }
    if open.is_empty() { item } else { text.into() }
}

impl Group<'_> {
    fn closed(mut self, closing: &str, is_frozen: bool, is_informal: bool) -> String {
        let is_set = self.opening == "{" && (is_frozen || is_informal);
        let is_wrapper = self.name.starts_with("np.") || is_informal && self.name == "frozenset";
        let inside = if is_set || self.name == "Split" {
            self.items.sort_by(|one, other| natural_order(one.trim(), other.trim()));
            self.items.iter().map(|item| item.trim()).collect::<Vec<_>>().join(", ")
        } else {
            self.items.join(",")
        };
        if is_wrapper && self.items.len() == 1 {
            return inside;
        }
        format!("{}{}{inside}{closing}", self.name, self.opening)
    }
}

/// Each character, but a quoted string as one. One that is never closed takes all the rest.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let mut is_escaped = false;
        let closes = |character: char| {
            let closes = character == first && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            closes
        };
        let string = text
            .strip_prefix(['\'', '"'])
            .map(|rest| rest.find(closes).map_or(text.len(), |end| end + 2));
        let token;
        (token, text) = text.split_at(string.unwrap_or(first.len_utf8()));
        Some(token)
    })
}
