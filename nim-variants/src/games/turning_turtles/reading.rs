//! Reading which coins are turned.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Claims, Grammar, Misread, Reading, difference, words_or_position};
use nim_core::{Error, Nat, Result};

use super::{TurningTurtles, TurningTurtlesMove};
use crate::boards::coin_words::{coins_named, grammar};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| grammar("turn coins 12 and 4"));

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
        Ok(GRAMMAR.read(text, |said| turning(coins_named(said, None)?))?)
    }
}

impl TurningTurtles {
    pub(super) fn read_words_or_row(&self, text: &str) -> Reading<TurningTurtlesMove> {
        let row = |text: &str| {
            // On several lines the row could have a title, which would be skipped.
            let next: Self = text.replace('\n', " ").parse().ok()?;
            (next.length == self.length).then(|| self.leaving(&next))
        };
        let meaning = |said: &Claims| turning(coins_named(said, Some(&self.heads))?);
        words_or_position(self, text, |text| GRAMMAR.read(text, meaning), row)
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
