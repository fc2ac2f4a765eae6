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

pub fn read(node: &Node, text: &str) -> Reading<MoveTo> {
    let text = text.trim();
    if let Some(mv) = in_own_words(node, text)? {
        return Ok(mv);
    }
    let own = node.text();
    let after_verb = VERBS.iter().find_map(|verb| {
        text.get(..verb.len()).filter(|start| start.eq_ignore_ascii_case(verb))?;
        Some(text[verb.len()..].trim_start().to_string())
    });
    let after_arrow = ["->", "→", "=>"].iter().filter_map(|arrow| text.split_once(arrow));
    let after_arrow = after_arrow
        .filter(|(start, _)| bare(start) == bare(&own))
        .map(|(_, end)| end.trim().to_string())
        .next();
    let in_words = GRAMMAR.read(text, |said| match said.get("from")? {
        Some(start) if start.to_string() != own => Err(Misread::contradiction()),
        _ => Ok(said.needed("to")?.to_string()),
    });
    let wanted = [after_verb, Some(text.into()), after_arrow, in_words.ok()].into_iter().flatten();
    let wanted: Vec<String> = wanted.map(|state| canonical(&state)).collect();
    let splits: Vec<String> = wanted.iter().filter_map(|state| as_split(state)).collect();

    let options: Vec<(MoveTo, String)> =
        node.moves().iter().map(|mv| (mv.clone(), mv.to.text())).collect();
    for spelling in [str::to_string, unspaced, bare, |state: &str| unspaced(&informal(state))] {
        let spelt: Vec<String> = options.iter().map(|(_, state)| spelling(state)).collect();
        for wanted in wanted.iter().chain(&splits).map(|wanted| spelling(wanted)) {
            let mut found = options.iter().zip(&spelt).filter(|(_, spelt)| **spelt == wanted);
            match (found.next(), found.next()) {
                (Some(((mv, _), _)), None) => return Ok(mv.clone()),
                (Some(_), Some(_)) => {
                    let text = quote(text);
                    return Err(Misread::unread(format!(
                        "{text} fits several states; give one as to="
                    )));
                }
                _ => {}
            }
        }
    }
    if wanted.iter().any(|wanted| unspaced(wanted) == unspaced(&own)) {
        return Err(Misread::Unchanged);
    }
    let example = |mv: &MoveTo| {
        let wordings = Python::attach(|py| mv.wordings(py)).unwrap_or_default();
        wordings.into_iter().next().unwrap_or_else(|| mv.to_string())
    };
    let hint = options.first().map(|(mv, _)| format!("; write one like '{:.200}'", example(mv)));
    let reason = format!("{} is no move from {own:.200}{}", quote(text), hint.unwrap_or_default());
    // Text in the shape of a state is clear enough to be wrong. A bare number may be an amount.
    let is_a_state = wanted.iter().any(|wanted| shape(wanted) == shape(&own));
    let is_bare_number = text.bytes().all(|byte| byte.is_ascii_digit());
    Err(if is_a_state && !is_bare_number {
        Misread::Illegal(reason)
    } else {
        Misread::Unread(reason)
    })
}

/// The move that has this text from the game's `move_text`, exactly or but for case and spacing.
fn in_own_words(node: &Node, text: &str) -> Reading<Option<MoveTo>> {
    let mut options = Vec::new();
    for mv in node.moves() {
        let wordings = Python::attach(|py| mv.wordings(py))
            .map_err(|error| Misread::unread(format!("move_text raised {error}")))?;
        if wordings.is_empty() {
            return Ok(None);
        }
        options.push((mv, wordings));
    }
    let loosely = |words: &str| {
        let words = words.trim_end_matches(['.', '!']).replace(',', " ").to_lowercase();
        words.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    for spelling in [str::to_string, loosely] {
        let wanted = spelling(text);
        let fits = |wordings: &[String]| wordings.iter().any(|words| spelling(words) == wanted);
        let mut found = options.iter().filter(|(_, wordings)| fits(wordings));
        match (found.next(), found.next()) {
            (Some((mv, _)), None) => return Ok(Some(mv.clone())),
            (Some((mv, wordings)), Some(_)) => {
                let clearer =
                    if wordings[0] == text { mv.to_string() } else { wordings[0].clone() };
                let text = quote(text);
                return Err(Misread::unread(format!(
                    "{text} fits several moves; write one like '{clearer:.200}'"
                )));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// "2 + 3", "2 and 3" or "2, 3" as the text of a `Split`.
fn as_split(text: &str) -> Option<String> {
    let parts = text.trim_end_matches('.').replace(" and ", ",").replace('+', ",");
    (parts.contains(',') && !parts.contains("Split")).then(|| canonical(&format!("Split({parts})")))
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
