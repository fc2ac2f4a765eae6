//! Reading which rows and columns are turned.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Grammar, Misread, Reading, words_or_position};
use nim_core::{Error, Nat, Result};

use super::{CoinGrid, TartanMove, notation};
use crate::Coins;
use crate::boards::pairs;
use crate::games::coin_turning::reading::{coins_in, with_runs};
use crate::games::coin_turning::row::toggled;

const EXAMPLE: &str = "turn rows 3 and 1 in columns 4 and 2";

const FILLERS: &[&str] = &[
    "turn|flip|turning|flipping|toggle|reverse / over|both|with|in|at|on|of|by|across|x|×|where|cross",
    "?all ?the ?four coins|coin|corners|corner|rectangle|rug",
];

/// The words around a list of coins that are given by their places.
static AROUND: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(EXAMPLE).rule("clause", FILLERS));

/// Those, and the words between two opposite corners.
static CORNERS: LazyLock<Grammar> = LazyLock::new(|| AROUND.clone().rule("clause", &["from|to"]));

/// One of the two lists.
static SIDE: LazyLock<Grammar> = LazyLock::new(|| {
    let nouns = ["row|rows|column|columns|col|cols"];
    with_runs(AROUND.clone().rule("noun", &nouns).rule("clause", &["?the <noun> ?= / #coin"]))
});

/// `turns_runs` says for the rows and for the columns whether "2 to 5" is a run.
fn in_words(text: &str, turns_runs: (bool, bool)) -> Reading<TartanMove> {
    let unknown = || Misread::unlike(text, EXAMPLE);
    let text = text.to_lowercase();
    let Some((rows, columns)) = rows_and_columns(&text) else {
        let (coins, rest) = pairs::bracketed(&text);
        let words = if coins.len() == 2 { &CORNERS } else { &AROUND };
        if coins.is_empty()
            || words.read(&rest.replace(['[', ']', '{', '}'], " "), |_| Ok(())).is_err()
        {
            return Err(unknown());
        }
        return match coins[..] {
            [ref one, ref other]
                if rest.split_whitespace().any(|word| word == "to")
                    || (one.0 != other.0 && one.1 != other.1) =>
            {
                let rows = between(&one.0, &other.0, turns_runs.0)?;
                Ok(TartanMove::new(rows, between(&one.1, &other.1, turns_runs.1)?))
            }
            _ => turning(coins),
        };
    };
    let side = |text, turns_runs| coins_in(&SIDE, text, None, turns_runs).map_err(|_| unknown());
    Ok(TartanMove::new(side(rows, turns_runs.0)?, side(columns, turns_runs.1)?))
}

/// One side of a rectangle that is given by two opposite corners.
fn between(one: &Nat, other: &Nat, turns_runs: bool) -> Reading<Coins> {
    let coins = if turns_runs || one == other {
        Coins::from_runs([(one, other)])
    } else {
        Coins::new([one, other])
    };
    coins.map_err(Misread::unread)
}

/// The part of the text about the rows and that about the columns, as in "rows 1 and 3, columns 2
/// and 4" or "{1, 3} × {2, 4}".
fn rows_and_columns(text: &str) -> Option<(&str, &str)> {
    let (Some(row), Some(column)) = (text.find("row"), text.find("col")) else {
        let (rows, columns) = text.split_once(['x', '×'])?;
        let is_a_set = |side: &str| side.contains(['{', '[']);
        return (is_a_set(rows) && is_a_set(columns)).then_some((rows, columns));
    };
    let (earlier, later) = text.split_at(row.max(column));
    let has_a_count = text[..row.min(column)].contains(char::is_numeric);
    // In "row 1 column 2 and row 3 column 4" the lists are mixed up.
    let is_mixed = later.contains("row") && later.contains("col");
    match (has_a_count || is_mixed, row < column) {
        (true, _) => None,
        (false, true) => Some((earlier, later)),
        (false, false) => Some((later, earlier)),
    }
}

/// The move that turns just these coins.
fn turning(coins: Vec<(Nat, Nat)>) -> Reading<TartanMove> {
    let coins: BTreeSet<_> = coins.into_iter().collect();
    let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = coins.iter().cloned().unzip();
    if rows.len().checked_mul(columns.len()) != Some(coins.len()) {
        return Err(Misread::illegal("a move turns every coin where its rows cross its columns"));
    }
    let both = Coins::new(rows).ok().zip(Coins::new(columns).ok());
    both.map(|(rows, columns)| TartanMove::new(rows, columns)).ok_or(Misread::Unchanged)
}

impl FromStr for TartanMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(in_words(text, (false, false))?)
    }
}

impl CoinGrid {
    pub(super) fn read_words_or_grid(&self, text: &str) -> Reading<TartanMove> {
        let rules = &self.rules;
        let turns_runs = (rules.rows().rule().turns_runs(), rules.columns().rule().turns_runs());
        let grid = |text: &str| {
            let text = text.strip_prefix(&rules.to_string()).unwrap_or(text);
            let given = notation::read(rules, text).ok()?;
            let fits =
                given.size.is_none_or(|size| size == (self.height.clone(), self.width.clone()));
            fits.then(|| self.leaving(&given.heads))
        };
        words_or_position(self, text, |text| in_words(text, turns_runs), grid)
    }

    pub(super) fn leaving(&self, heads: &[(Nat, Nat)]) -> Reading<TartanMove> {
        turning(toggled(self.heads.iter().cloned(), heads.iter().cloned()))
    }
}
