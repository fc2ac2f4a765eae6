//! The words with which people name the coins that they turn.

use nim_core::text::moves::{Claims, Grammar, Misread, Reading};
use nim_core::{Counts, Nat};

use super::faces::is_head;

pub(crate) fn grammar(example: &'static str) -> Grammar {
    Grammar::new(example)
        .rule("noun", &["coin|coins|turtle|turtles|position|positions|number"])
        .rule("at", &["at|on|in ?position|place|square"])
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
                "turn|flip|turning|flipping|toggle|reverse / over|both|with|+ / as well",
                "?the ?<noun> ?<at> #coin / ?the %coin ?<noun> / the %coin one",
                "?the head ?<at> #head / ?the ?<noun> ?<at> #head ?over <to_tail>",
                "?the tail ?<at> #tail / ?the ?<noun> ?<at> #tail ?over <to_head>",
                "?the last|rightmost head last=1 / nothing else / no other ?<noun>",
            ],
        )
}

/// The coins that the clauses name. Those that speak of faces need the `heads` of the row.
pub(crate) fn coins_named(said: &Claims, heads: Option<&Counts>) -> Reading<Vec<Nat>> {
    let mut coins = said.all("coin");
    if ["head", "tail", "last"].iter().any(|slot| said.has(slot)) {
        let row = heads.ok_or(Misread::Unknown)?;
        let (heads, tails) = (said.all("head"), said.all("tail"));
        if !heads.iter().all(|coin| is_head(row, coin))
            || tails.iter().any(|coin| is_head(row, coin))
        {
            return Err(Misread::contradiction());
        }
        let last = row.iter().next_back().filter(|_| said.has("last"));
        coins.extend(heads.into_iter().chain(tails).chain(last));
    }
    Ok(coins)
}
