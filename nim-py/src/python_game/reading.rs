//! Reading a move to a state, which is known only by its text.

use std::sync::LazyLock;

use nim_core::Position;
use nim_core::text::moves::{Grammar, Misread, Reading};
use nim_core::text::quote;
use pyo3::prelude::*;

use super::text::{canonical, informal};
use super::{MoveTo, Node};

/// For states that are numbers.
static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("").rule(
        "clause",
        &["move|go|play|reduce ?it|down / to|->|leave|leaving ?state #to / from #from / #from >to|->"],
    )
});

const VERBS: [&str; 7] = ["move to ", "go to ", "play to ", "to ", "leave ", "leaving ", "->"];

/// The move that has this text from the game's `move_text`, exactly or but for case, spacing
/// and the "and" in a list.
pub(super) fn in_own_words(node: &Node, text: &str) -> Reading<Option<MoveTo>> {
    let mut options = Vec::new();
    for mv in node.moves() {
        let words = Python::attach(|py| mv.words(py))
            .map_err(|error| Misread::unread(format!("move_text raised {error}")))?;
        let Some(words) = words else { return Ok(None) };
        options.push((mv, words));
    }
    fn loosely(words: &str) -> String {
        let words = words.trim_end_matches(['.', '!']).replace(',', " ").to_lowercase();
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    }
    let without_and = |words: &str| loosely(words).replace(" and ", " ");
    only_match(&options, &[text.into()], &[str::to_string, loosely, without_and], text)
}

/// "move to" and the next state, or that alone, or the two states with an arrow between them.
pub(super) fn as_next_state(node: &Node, text: &str) -> Reading<MoveTo> {
    let own = node.text();
    let wanted = states_in(text, &own);
    let splits = wanted.iter().flat_map(|state| as_splits(state));
    let candidates: Vec<String> = wanted.iter().cloned().chain(splits).collect();
    let spellings = [str::to_string, unspaced, bare, |state: &str| unspaced(&informal(state))];
    let texts = |text_of: fn(&Node) -> String| {
        node.moves().iter().map(|mv| (mv.clone(), text_of(&mv.to))).collect::<Vec<_>>()
    };
    if let Some(mv) = only_match(&texts(Node::text), &candidates, &spellings, text)? {
        return Ok(mv);
    }
    // From a `Split`, one state alone is more likely to be what becomes of one part.
    let mut shortened = texts(text_of_live_parts);
    if node.graph.parts(node.number).is_some() {
        shortened.retain(|(_, state)| state.starts_with("Split("));
    }
    if let Some(mv) = only_match(&shortened, &candidates, &spellings, text)? {
        return Ok(mv);
    }
    if wanted.iter().any(|wanted| unspaced(wanted) == unspaced(&own)) {
        return Err(Misread::Unchanged);
    }
    let reason = format!("{} is no move from {own:.200}", quote(text));
    // Text in the shape of a state is clear enough to be wrong. A bare number may be an amount.
    let is_a_state = wanted.iter().any(|wanted| shape(wanted) == shape(&own));
    let is_clear = is_a_state && !is_bare_number(text);
    let why = if is_clear { Misread::Illegal(reason) } else { Misread::Unread(reason) };
    Err(match node.moves().first() {
        Some(example) => why.with_advice(like(&example.as_shown())),
        None => why,
    })
}

fn like(example: &str) -> String {
    format!("write one like '{example:.200}'")
}

pub(super) fn fits_several_moves(text: &str, example: &str) -> Misread {
    Misread::unread(format!("{} fits several moves", quote(text))).with_advice(like(example))
}

pub(super) fn is_bare_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What may be the next state in the text of a move from the state `own`.
fn states_in(text: &str, own: &str) -> Vec<String> {
    let after_verb = VERBS.iter().find_map(|verb| without_start(text, verb));
    let from_on = ["move ", "from "]
        .iter()
        .fold(text, |rest, word| without_start(rest, word).unwrap_or(rest));
    let arrows = ["->", "→", "=>", " to "].iter().filter_map(|arrow| from_on.split_once(arrow));
    let after_arrow =
        arrows.filter(|(start, _)| bare(start) == bare(own)).map(|(_, end)| end).next();
    let in_words = GRAMMAR.read(text, |said| match said.get("from")? {
        Some(start) if start.to_string() != own => Err(Misread::contradiction()),
        _ => Ok(said.needed("to")?.to_string()),
    });
    let split = pieces_in(text, own).map(|pieces| format!("Split({pieces})"));
    let states = [after_verb, Some(text), after_arrow, in_words.as_deref().ok(), split.as_deref()];
    states.into_iter().flatten().map(|state| canonical(state.trim())).collect()
}

/// "1, 6" for "split 7 into 1 and 6", where the state `own` is 7.
fn pieces_in(text: &str, own: &str) -> Option<String> {
    let (start, pieces) = without_start(text, "split ")?.split_once("into ")?;
    let pieces = with_commas(pieces);
    (pieces.contains(',') && ["", "it", &bare(own)].contains(&&*bare(start))).then_some(pieces)
}

/// The rest of a text that starts with these words, in any case.
pub(super) fn without_start<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    text.get(..words.len()).filter(|start| start.eq_ignore_ascii_case(words))?;
    Some(text[words.len()..].trim_start())
}

/// The move whose text is one that is `wanted`, in the first of the spellings in which any is.
fn only_match(
    options: &[(MoveTo, String)],
    wanted: &[String],
    spellings: &[fn(&str) -> String],
    text: &str,
) -> Reading<Option<MoveTo>> {
    for spelling in spellings {
        let spelt: Vec<_> = options.iter().map(|(mv, text)| (mv, spelling(text))).collect();
        for wanted in wanted.iter().map(|wanted| spelling(wanted)) {
            let mut found = spelt.iter().filter(|(_, spelt)| *spelt == wanted).map(|found| found.0);
            match (found.next(), found.next()) {
                (Some(mv), None) => return Ok(Some(mv.clone())),
                (Some(one), Some(other)) if one.to.text() == other.to.text() => {
                    let why = Misread::unread(format!("{} fits several states", quote(text)));
                    return Err(why.with_advice("give one as to="));
                }
                (Some(one), Some(_)) => return Err(fits_several_moves(text, &one.to_string())),
                _ => {}
            }
        }
    }
    Ok(None)
}

/// People leave out the parts that have no move, such as an empty heap.
fn text_of_live_parts(node: &Node) -> String {
    let Some(mut parts) = node.parts_in_order() else { return node.text() };
    parts.retain(|part| node.graph.learn(*part).is_err() || !node.at(*part).is_terminal());
    node.at(node.graph.whole(&parts)).text()
}

/// "2 + 3", "2 and 3", "2, 3" or "(2, 3)" as the text of a `Split`.
fn as_splits(text: &str) -> Vec<String> {
    let parts = with_commas(text);
    if let Some(bracketed) = without_start(&parts, "split") {
        return vec![canonical(&format!("Split{bracketed}"))];
    }
    if !parts.contains(',') {
        return Vec::new();
    }
    vec![canonical(&format!("Split({parts})")), canonical(&format!("Split{parts}"))]
}

/// "2,3" for the list "2 and 3" or "2+3".
fn with_commas(list: &str) -> String {
    list.trim_end_matches('.').replace(" and ", ",").replace('+', ",")
}

fn unspaced(text: &str) -> String {
    text.trim_end_matches('.').replace(char::is_whitespace, "")
}

/// A state without the quotes or brackets around it. Spaces stay, or "1 2" would be 12.
fn bare(text: &str) -> String {
    let inside = text.trim().trim_end_matches('.').trim_matches(['(', ')', '[', ']', '\'', '"']);
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    inside.split(is_gap).filter(|item| !item.is_empty()).collect::<Vec<_>>().join(",")
}

/// A state's text with every number as 0.
fn shape(text: &str) -> String {
    let mut marks: Vec<char> = text.trim_end_matches('.').chars().collect();
    marks.iter_mut().filter(|mark| mark.is_ascii_digit()).for_each(|mark| *mark = '0');
    marks.dedup_by(|a, b| a == b && *a == '0');
    marks.into_iter().filter(|mark| !mark.is_whitespace()).collect()
}
