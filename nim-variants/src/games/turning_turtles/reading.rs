//! Reading which coins are turned.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Grammar, Misread, Reading, difference, words_or_position};
use nim_core::{Counts, Error, Nat, Result};

use super::{TurningTurtles, TurningTurtlesMove};
use crate::boards::coin_words::{
    Row, check_count, coins_named, grammar, refuse_number_before_verb,
};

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

fn in_words(text: &str, heads: Option<&Counts>) -> Reading<TurningTurtlesMove> {
    refuse_number_before_verb(text)?;
    GRAMMAR.read(&text.replace(['{', '}'], " "), |said| {
        let parts = std::slice::from_ref(said);
        let coins = coins_named(parts, Row { heads, first: Some(1) })?;
        // A coin may be named twice just to say more about it.
        if let Some((_, twice)) = (0..).zip(&coins).find(|(at, coin)| coins[..*at].contains(coin)) {
            return Err(Misread::unread(format!("the move names {twice} twice")));
        }
        check_count(parts, &(coins.len() as u64).into())?;
        turning(coins)
    })
}

impl FromStr for TurningTurtlesMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(in_words(text, None)?)
    }
}

impl TurningTurtles {
    pub(super) fn read_words_or_row(&self, text: &str) -> Reading<TurningTurtlesMove> {
        let row = |text: &str| {
            // On several lines the row could have a title, which would be skipped.
            let next: Self = text.replace('\n', " ").parse().ok()?;
            (next.length == self.length).then(|| self.leaving(&next))
        };
        words_or_position(self, text, |text| in_words(text, Some(&self.heads)), row)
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
