//! Reading which coins are turned.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Claims, Grammar, Misread, Reading, difference, words_or_position};
use nim_core::{Error, Nat, Result};

use super::{TurningTurtles, TurningTurtlesMove};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("turn coins 12 and 4")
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
});

/// The move that turns these coins, in either order.
fn turning(mut coins: Vec<Nat>) -> Reading<TurningTurtlesMove> {
    coins.sort();
    match &coins[..] {
        [] => Err(Misread::Unknown),
        [coin] => Ok(TurningTurtlesMove::one(coin)),
        [also, coin] => Ok(TurningTurtlesMove::two(coin, also)),
        _ => Err(Misread::illegal(format!("a move turns one or two coins, not {}", coins.len()))),
    }
}

impl FromStr for TurningTurtlesMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let needs_the_row =
            |said: &Claims| ["head", "tail", "last"].iter().any(|slot| said.has(slot));
        Ok(GRAMMAR.read(text, |said| match needs_the_row(said) {
            true => Err(Misread::Unknown),
            false => turning(said.all("coin")),
        })?)
    }
}

impl TurningTurtles {
    pub(super) fn read_words_or_row(&self, text: &str) -> Reading<TurningTurtlesMove> {
        let row = |text: &str| {
            // On several lines the row could have a title, which would be skipped.
            let next: Self = text.replace('\n', " ").parse().ok()?;
            (next.length == self.length).then(|| self.leaving(&next))
        };
        words_or_position(self, text, |text| GRAMMAR.read(text, |said| self.meaning(said)), row)
    }

    fn meaning(&self, said: &Claims) -> Reading<TurningTurtlesMove> {
        let (heads, tails) = (said.all("head"), said.all("tail"));
        if !heads.iter().all(|coin| self.is_head(coin))
            || tails.iter().any(|coin| self.is_head(coin))
        {
            return Err(Misread::contradiction());
        }
        let last = self.heads.iter().next_back().filter(|_| said.has("last"));
        turning([said.all("coin"), heads, tails, Vec::from_iter(last)].concat())
    }

    pub(super) fn leaving(&self, next: &Self) -> Reading<TurningTurtlesMove> {
        let (gone, new) = difference(&self.heads, &next.heads);
        if gone.is_empty() && new.is_empty() {
            Err(Misread::Unchanged)
        } else {
            turning([gone, new].concat())
        }
    }
}
