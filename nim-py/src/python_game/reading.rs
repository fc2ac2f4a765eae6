//! Reading a move to a state, which is known only by its text.

use std::sync::LazyLock;

use nim_core::Position;
use nim_core::text::moves::{Grammar, Misread, Reading};
use nim_core::text::quote;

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
    let wanted: Vec<String> =
        [after_verb, Some(text.into()), after_arrow, in_words.ok()].into_iter().flatten().collect();

    let options: Vec<(MoveTo, String)> =
        node.moves().iter().map(|mv| (mv.clone(), mv.0.text())).collect();
    for spelling in [str::to_string, unspaced, bare] {
        for wanted in wanted.iter().map(|wanted| spelling(wanted)) {
            let mut found = options.iter().filter(|(_, state)| spelling(state) == wanted);
            match (found.next(), found.next()) {
                (Some((mv, _)), None) => return Ok(mv.clone()),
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
    let hint = options.first().map(|(mv, _)| format!("; write one like '{:.200}'", mv.to_string()));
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
