//! Coins on a strip of squares, and sliding one: what the games on such a board share.

use std::fmt;

use nim_core::text::{self, Settings, picture};
use nim_core::{Counts, Error, Moves, Nat, Result};
use serde::{Deserialize, Serialize};

use super::grid::read_listed;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Strip {
    coins: Counts,
    length: Nat,
}

/// The saved form of a game that needs nothing but its strip.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StripFields {
    pub(crate) coins: Counts,
    pub(crate) length: Option<Nat>,
    #[serde(default)]
    pub(crate) misere: bool,
}

impl StripFields {
    pub(crate) fn of(strip: Strip, misere: bool) -> Self {
        Self { coins: strip.coins, length: Some(strip.length), misere }
    }

    pub(crate) fn parse(coins: &str, settings: &Settings<'_>) -> Result<Self> {
        let (length, misere) = (settings.get("length")?, settings.misere());
        match Strip::in_picture(coins.trim()) {
            Some(Strip { coins, length: drawn }) => {
                Ok(Self { coins, length: length.or(Some(drawn)), misere })
            }
            None => Ok(Self { coins: text::numbers(coins)?, length, misere }),
        }
    }

    pub(crate) fn strip(self) -> Result<Strip> {
        let strip = Strip::new(self.coins);
        match self.length {
            Some(length) => strip.with_length(length),
            None => Ok(strip),
        }
    }
}

impl Strip {
    pub(crate) fn new(mut coins: Counts) -> Self {
        coins.sort();
        let length = coins.iter().next_back().map_or(Nat::ZERO, |last| last + 1);
        Self { coins, length }
    }

    pub(crate) fn with_length(self, length: Nat) -> Result<Self> {
        let Some(last) = self.coins.iter().next_back().filter(|last| *last >= length) else {
            return Ok(Self { length, ..self });
        };
        let squares = match length.checked_sub(&Nat::ONE) {
            Some(end) => format!("the squares 0 to {end}"),
            None => "no squares".into(),
        };
        Err(Error::invalid(format!(
            "a coin is on square {last}, but length {length} gives {squares}"
        )))
    }

    pub(crate) fn coins(&self) -> &Counts {
        &self.coins
    }

    pub(crate) fn length(&self) -> &Nat {
        &self.length
    }

    /// The same strip with other coins, which lie no further right.
    #[inline]
    pub(crate) fn with_coins(&self, mut coins: Counts) -> Self {
        coins.sort();
        Self { coins, length: self.length.clone() }
    }

    pub(crate) fn coins_on(&self, square: &Nat) -> usize {
        self.coins.rank(&(square + 1)) - self.coins.rank(square)
    }

    /// Whether the coin at an index is the lowest of its stack, which moves for them all.
    pub(crate) fn starts_stack(&self, coin: usize) -> bool {
        coin == 0 || self.coins.get(coin - 1) != self.coins.get(coin)
    }

    /// The index of the first coin on `source`, if one can go from there to `target`.
    pub(crate) fn coin_to_slide(&self, source: &Nat, target: &Nat) -> Result<usize> {
        if self.coins_on(source) == 0 {
            return Err(Error::illegal(format!("there is no coin on square {source}")));
        }
        if target >= source {
            let rule = "coins move left, to a lower square";
            return Err(Error::illegal(format!("{rule}, so {source} to {target} is not a move")));
        }
        Ok(self.coins.rank(source))
    }

    #[inline]
    pub(crate) fn with_coin_on(&self, coin: usize, square: Nat) -> Self {
        let mut coins = self.coins.clone();
        coins.set(coin, square);
        self.with_coins(coins)
    }

    pub(crate) fn footprint(&self) -> usize {
        self.coins.footprint() + self.length.footprint()
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            return write!(f, "{} length={}", self.coins, self.length);
        }
        let Some(length) = self.length.to_u64().filter(|n| *n <= picture::WIDEST as u64) else {
            let squares = text::abbreviate(&text::count_of(&self.length, "square"));
            return write!(f, "{squares}, with coins on {}", picture::listed(&self.coins));
        };
        let mark = |square: u64| match self.coins_on(&square.into()) {
            0 => "·".into(),
            coins @ ..=2 => "●".repeat(coins),
            coins => format!("{coins}●"),
        };
        picture::strip(f, &(0..length).map(|square| (mark(square), square)).collect::<Vec<_>>())
    }
}

impl Strip {
    /// Reads what `{:#}` draws.
    fn in_picture(text: &str) -> Option<Self> {
        if text == picture::EMPTY {
            return Some(Self::default());
        }
        if let Some((length, coins)) = text.split_once(" squares, with coins on ") {
            return Some(Self { coins: read_listed(coins)?, length: length.parse().ok()? });
        }
        let (marks, numbers) = text.split_once('\n')?;
        let marks: Vec<&str> = marks.split_whitespace().take(picture::WIDEST + 1).collect();
        let mut coins = Vec::new();
        for (square, mark) in (0_u64..).zip(&marks) {
            let stack: u16 = match *mark {
                "·" => 0,
                "●" => 1,
                "●●" => 2,
                _ => mark.strip_suffix('●')?.parse().ok()?,
            };
            coins.extend(std::iter::repeat_n(square, stack.into()));
        }
        let is_numbered = numbers.split_whitespace().eq((0..marks.len()).map(|at| at.to_string()));
        let length = (marks.len() as u64).into();
        is_numbered.then(|| Self { coins: coins.into_iter().collect(), length })
    }
}

/// The accessors and the text of a game whose fields are `strip` and `misere`.
macro_rules! strip_game {
    ($game:ident) => {
        impl $game {
            /// The same coins on a strip of `length` squares. Fails if a coin would lie past its end.
            pub fn with_length(self, length: impl Into<Nat>) -> Result<Self> {
                Ok(Self { strip: self.strip.with_length(length.into())?, ..self })
            }

            /// The same board in misère or normal play.
            #[must_use]
            pub fn with_misere(self, misere: bool) -> Self {
                Self { misere, ..self }
            }

            /// The square of each coin, from the left.
            pub fn coins(&self) -> &Counts {
                self.strip.coins()
            }

            /// The number of squares.
            pub fn length(&self) -> &Nat {
                self.strip.length()
            }
        }

        impl From<$game> for StripFields {
            fn from(board: $game) -> Self {
                Self::of(board.strip, board.misere)
            }
        }

        impl std::fmt::Display for $game {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.strip.fmt(f)?;
                nim_core::text::Settings::write_misere(f, self.misere)
            }
        }

        impl std::str::FromStr for $game {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                let (coins, settings) =
                    nim_core::text::Settings::split(text, &["misere", "length"])?;
                StripFields::parse(coins, &settings)?.try_into()
            }
        }
    };
}

pub(crate) use strip_game;

/// Sliding one coin to the left.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NimbleMove {
    /// The square that the coin leaves.
    pub source: Nat,
    /// The square that it goes to.
    pub target: Nat,
}

impl NimbleMove {
    /// Slides a coin from `source` to `target`.
    pub fn new(source: impl Into<Nat>, target: impl Into<Nat>) -> Self {
        Self { source: source.into(), target: target.into() }
    }

    /// The slides from `source` by at most `room` squares, nearest first.
    pub(crate) fn up_to(room: Nat, source: Nat) -> Moves<Self> {
        Moves::range(room, move |index| Self::new(&source, source.saturating_sub(&(index + 1))))
    }
}

impl fmt::Display for NimbleMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move a coin from square {} to square {}", self.source, self.target)
    }
}
