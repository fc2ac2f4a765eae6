//! The words with which people name the coins that they turn.
//!
//! A number in such a text may also count the coins, and an ordinal is a coin's number only where
//! the row starts at 1.

use nim_core::text::moves::{Claims, Grammar, Misread, Reading};
use nim_core::{Counts, Nat};

use super::faces::is_head;

const VERBS: &str = "turn|flip|turning|flipping|toggle|reverse";

/// In "1. flip 3" and "2, so flip 3 and 1", the first number is no coin.
pub(crate) fn refuse_number_before_verb(text: &str) -> Reading<()> {
    let text = text.to_lowercase();
    let opening = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    if opening.starts_with(char::is_numeric) && VERBS.split('|').any(|verb| text.contains(verb)) {
        return Err(Misread::unread("the number before the verb may or may not be a coin"));
    }
    Ok(())
}

/// Adds the rule `bare`, for a number with no noun before it. `counted` has the words that make
/// the number before them a count.
pub(crate) fn with_bare_numbers(grammar: Grammar, counted: &[&'static str]) -> Grammar {
    grammar
        .rule("counted", counted)
        .rule("bare", &["$coin !<counted> digits=1 / !$any #coin !<counted> spelt=1"])
}

pub(crate) fn grammar(example: &'static str) -> Grammar {
    let counted = ["<noun> / <at> / head|tail|from|:|( / <next_move> / <of_moves>"];
    with_bare_numbers(Grammar::new(example), &counted)
        .rule("verb", &[VERBS])
        .rule("noun", &["coin|coins|turtle|turtles|position|positions|number"])
        .rule("at", &["at|on|in ?position|positions|place|places|square|squares"])
        .rule("named", &["?the <noun> ?<at> / ?the <at> / the one <at>"])
        .rule("of_moves", &["winning|best|right|move|answer"])
        .rule("next_move", &["<verb> ?over ?<named> #any"])
        // In "coins 2: 4", the colon may make a run or a list.
        .rule("doubtful", &["<next_move> / : #any"])
        .rule("before_number", &["<named> / ?the !one"])
        // In "the first two", "the first head at 3" and "first flip 3", the ordinal is no coin.
        .rule(
            "qualified",
            &["?<noun> ?one #any / ?<noun> <at> / ?<noun> head|tail|:|( / <verb> / <of_moves>"],
        )
        // What comes next does not open a list of coins.
        .rule("no_list", &["!:|(|at|on|in !#any"])
        .rule("nth", &["%nth !<qualified>"])
        .rule(
            "to_tail",
            &["from heads|head|h to|-> tails|tail|t / to|into ?a tails|tail|t", "?( h -> t ?)"],
        )
        .rule(
            "to_head",
            &["from tails|tail|t to|-> heads|head|h / to|into ?a heads|head|h", "?( t -> h ?)"],
        )
        .rule(
            "clause",
            &[
                "<verb> / over|both|with|+ / as well",
                "?the <bare> / <named> $coin !<doubtful> digits=1",
                "<named> !$any #coin !<doubtful>",
                // A count comes first: in "turn the 3 and 1 coins" there is none.
                "<verb> ?over ?only|just ?all ?the|these #count coins|turtles",
                "<verb> ?over ?only|just #count coin|turtle !<no_list>",
                "the <nth> ?<noun> / the <nth> one / <nth> <noun> / <nth> may_be_adverb=1",
                "?the head ?<at> #head / <before_number> #head ?over <to_tail> !at|:",
                "?the tail ?<at> #tail / <before_number> #tail ?over <to_head> !at|:",
                "?the last|rightmost head last=1 / nothing else / no other ?<noun>",
            ],
        )
}

/// What is known of the row in which a move is read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Row<'a> {
    pub(crate) heads: Option<&'a Counts>,
    /// The number of the leftmost coin.
    pub(crate) first: Option<u64>,
}

/// The coins that the parts of a text name one by one.
pub(crate) fn coins_named(parts: &[Claims], row: Row<'_>) -> Reading<Vec<Nat>> {
    let has = |slot| parts.iter().any(|said| said.has(slot));
    let all = |slot| parts.iter().flat_map(|said| said.all(slot)).collect::<Vec<_>>();
    if has("spelt") && has("digits") {
        return Err(Misread::unread("the number in words could count the coins, or name one"));
    }
    if has("nth") && row.first != Some(1) {
        return Err(Misread::unread(match row.first {
            Some(first) => format!("the coins count from {first}, so name each by its number"),
            None => "name each coin by its number".into(),
        }));
    }
    if has("may_be_adverb") && ["coin", "head", "tail"].into_iter().any(has) {
        return Err(Misread::unread("name each coin by its number"));
    }
    let mut coins = [all("coin"), all("nth")].concat();
    if ["head", "tail", "last"].into_iter().any(has) {
        let row = row.heads.ok_or(Misread::Unknown)?;
        let (heads, tails) = (all("head"), all("tail"));
        if !heads.iter().all(|coin| is_head(row, coin))
            || tails.iter().any(|coin| is_head(row, coin))
        {
            return Err(Misread::contradiction());
        }
        let last = row.iter().next_back().filter(|_| has("last"));
        coins.extend(heads.into_iter().chain(tails).chain(last));
    }
    Ok(coins)
}

/// Fails if the text counts the coins, as in "the two coins", and another number are `turned`.
pub(crate) fn check_count(parts: &[Claims], turned: &Nat) -> Reading<()> {
    match parts.iter().flat_map(|said| said.all("count")).find(|count| count != turned) {
        Some(count) => Err(Misread::unread(format!("that counts {count}, but names {turned}"))),
        None => Ok(()),
    }
}
