//! Reading which coins are turned.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Claims, Grammar, Misread, Reading, words_or_position};
use nim_core::{Counts, Error, Result};

use super::row::toggled;
use super::{CoinMove, CoinRow, Coins};
use crate::boards::coin_words::{self, Row, check_count, coins_named, refuse_number_before_verb};
use crate::boards::grid::filled_lines;
use crate::boards::{faces, pairs};

static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| with_runs(coin_words::grammar("turn coins 7, 3 and 0")));

/// Adds "4 through 8", and the "4 to 8" that is only clear where the rules turn runs.
pub(crate) fn with_runs(grammar: Grammar) -> Grammar {
    grammar.rule("link", &["through|thru / ?up|down to|until loose=1"]).rule(
        "clause",
        &["?all ?the ?run ?of ?<noun> ?from ?<noun> #from <link> ?<noun> #until ?inclusive"],
    )
}

/// The coins in a list. `turns_runs` says whether "2 to 5" is a run.
pub(crate) fn coins_in(
    grammar: &Grammar,
    text: &str,
    row: Row<'_>,
    turns_runs: bool,
) -> Reading<Coins> {
    refuse_number_before_verb(text)?;
    let text =
        pairs::with_dashes_as(&text.replace("..", "-"), " to ").replace(['{', '}', '[', ']'], " ");
    grammar.read_parts(&text, &[], |parts: &[Claims]| {
        let alone = coins_named(parts, row)?.into_iter().map(|coin| (coin.clone(), coin));
        let mut runs: Vec<_> = alone.collect();
        for said in parts {
            runs.extend(said.get("from")?.zip(said.get("until")?));
        }
        if runs.is_empty() {
            return Err(Misread::Unknown);
        }
        // Beside other coins, as in "flip 2 - 3 and 4", the two numbers need not be a run.
        if parts.iter().any(|said| said.has("loose")) && (!turns_runs || runs.len() > 1) {
            return Err(Misread::unread(
                "that could mean two coins, or all those between them too; list each one",
            ));
        }
        // A coin may be named twice just to say more about it.
        let coins = Coins::from_runs(runs).map_err(Misread::unread)?;
        check_count(parts, &coins.count()).map(|()| coins)
    })
}

impl FromStr for CoinMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(coins_in(&GRAMMAR, text, Row::default(), false)?.into())
    }
}

impl CoinRow {
    pub(super) fn read_words_or_row(&self, text: &str) -> Reading<CoinMove> {
        let (rules, first) = (self.rules(), self.rules().first());
        let known = Row { heads: Some(self.heads()), first: Some(first) };
        let words = |text: &str| {
            coins_in(&GRAMMAR, text, known, rules.rule().turns_runs()).map(CoinMove::from)
        };
        let row = |text: &str| {
            let text = text.strip_prefix(&rules.to_string()).unwrap_or(text);
            let given = faces::read(&text.replace('\n', " "), first, filled_lines).ok()?;
            let length = given.length.unwrap_or(self.length().clone());
            let (heads, length) = faces::checked(given.heads, Some(length), first).ok()?;
            (length == *self.length()).then(|| self.leaving(&heads))
        };
        words_or_position(self, text, words, row)
    }

    pub(super) fn leaving(&self, heads: &Counts) -> Reading<CoinMove> {
        let turned = toggled(self.heads().iter(), heads.iter());
        Coins::new(turned).map(CoinMove::from).map_err(|_| Misread::Unchanged)
    }
}
