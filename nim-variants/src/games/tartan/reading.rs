//! Reading which rows and columns are turned.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Grammar, Misread, Reading, words_or_position};
use nim_core::{Error, Nat, Result};

use super::{CoinGrid, TartanMove, notation};
use crate::Coins;
use crate::boards::coin_words::{Row, with_bare_numbers};
use crate::boards::pairs;
use crate::games::coin_turning::reading::{coins_in, with_runs};
use crate::games::coin_turning::row::toggled;

const EXAMPLE: &str = "turn rows 3 and 1 in columns 4 and 2";

const FILLERS: &[&str] = &[
    "turn|flip|turning|flipping|toggle|reverse / over|with|at|where|cross",
    // In "rows 1 and 3 in 2 columns", the 2 is no row.
    "both|in|on|of|by|across|x|× !#count",
    "?all ?the ?four|opposite coins|coin|corners|corner|rectangle|rug",
];

/// The words around a list of coins that are given by their places.
static AROUND: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(EXAMPLE).rule("clause", FILLERS));

/// Those, and the words between two opposite corners.
static CORNERS: LazyLock<Grammar> = LazyLock::new(|| AROUND.clone().rule("clause", &["from|to"]));

/// One of the two lists.
static SIDE: LazyLock<Grammar> = LazyLock::new(|| {
    let nouns = ["row|rows|column|columns|col|cols"];
    let numbers = with_bare_numbers(AROUND.clone(), &["rows|columns|cols|coin|coins|corners"]);
    with_runs(numbers.rule("noun", &nouns).rule("clause", &["?the <noun> ?= / <bare>"]))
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
        if coins.len() == 2 && rest.contains(['x', '×']) {
            return Err(Misread::unread(
                "those pairs could be two coins, or the rows and the columns",
            ));
        }
        return by_places(coins, &rest, turns_runs);
    };
    let side = |text, runs| coins_in(&SIDE, text, Row::default(), runs).map_err(|_| unknown());
    Ok(TartanMove::new(side(rows, turns_runs.0)?, side(columns, turns_runs.1)?))
}

/// Places may be all the coins that are turned, or only corners. The `words` around them decide.
fn by_places(coins: Vec<(Nat, Nat)>, words: &str, turns_runs: (bool, bool)) -> Reading<TartanMove> {
    let (spanned, is_pair) = (with_corners(&coins, turns_runs), coins.len() == 2);
    let listed = turning(coins);
    // Two places with no word about them can only be corners, unless they are a move themselves.
    let is_bare = listed.is_err() && !words.replace("and", "").contains(char::is_alphabetic);
    let Some(spanned) = spanned.filter(|spanned| listed.as_ref() != Ok(spanned)) else {
        return listed;
    };
    let words: Vec<&str> = words.split(|c: char| !c.is_alphabetic()).collect();
    let says = |some: &[&str]| words.iter().any(|word| some.contains(word));
    let names_a_shape = says(&["to", "rectangle", "rug"]) || is_pair && says(&["corners"]);
    if is_bare && is_pair || names_a_shape && !says(&["only", "just"]) {
        return Ok(spanned);
    }
    Err(Misread::unread("that could mean just those coins, or the rectangle with those corners"))
}

/// The move on the rectangle that has these places as two opposite corners, or as all four.
fn with_corners(places: &[(Nat, Nat)], turns_runs: (bool, bool)) -> Option<TartanMove> {
    let side = |ends: BTreeSet<Nat>, turns_runs: bool| match ends.len() {
        2 if turns_runs => Coins::from_runs([(ends.first()?, ends.last()?)]).ok(),
        1 | 2 => Coins::new(ends).ok(),
        _ => None,
    };
    let (rows, columns) = places.iter().cloned().unzip();
    let spanned = TartanMove::new(side(rows, turns_runs.0)?, side(columns, turns_runs.1)?);
    matches!(places.len(), 2 | 4).then_some(spanned)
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
