mod notation;
mod reading;

use nim_core::text::moves::Reading;
use nim_core::{Counts, Error, MisereRule, Moves, Nat, Position, Reduction, Result};
use serde::{Deserialize, Serialize};

use crate::boards::faces;

/// Turning Turtles: turn a head to a tail and, if you like, turn over any one coin to its left.
///
/// Coins count from 1, and each head is a heap of its number. Moves are listed head by head:
/// alone, and then with each coin from the left. Misère play is *not* misère nim: the exceptional
/// rows are the paired ones, where coins 2i and 2i + 1 show the same face for every i ≥ 1.
///
/// ```
/// use nim_variants::TurningTurtles;
/// use nim_variants::nim_core::{Outcome, Theory};
///
/// let row: TurningTurtles = "THH".parse()?;
/// assert_eq!(row, TurningTurtles::from_heads([2, 3])?);
/// assert_eq!(row.outcome(), Outcome::N);
/// assert_eq!(row.with_misere(true).outcome(), Outcome::P);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct TurningTurtles {
    heads: Counts,
    length: Nat,
    misere: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    heads: Counts,
    length: Option<Nat>,
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Fields> for TurningTurtles {
    type Error = Error;

    fn try_from(Fields { heads, length, misere }: Fields) -> Result<Self> {
        let (heads, length) = faces::checked(heads, length, 1)?;
        Ok(Self { heads, length, misere })
    }
}

/// Turning a head, and perhaps a second coin.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurningTurtlesMove {
    /// The head that becomes a tail.
    pub coin: Nat,
    /// A coin to its left that is turned over too.
    pub also: Option<Nat>,
}

impl TurningTurtlesMove {
    /// Turns one head.
    pub fn one(coin: impl Into<Nat>) -> Self {
        Self { coin: coin.into(), also: None }
    }

    /// Turns a head and a coin to its left.
    pub fn two(coin: impl Into<Nat>, also: impl Into<Nat>) -> Self {
        Self { coin: coin.into(), also: Some(also.into()) }
    }

    fn lowering(coin: &Nat, target: Nat) -> Self {
        Self { coin: coin.clone(), also: (target != 0).then_some(target) }
    }
}

impl TurningTurtles {
    /// A row that ends at the last of these heads. Fails on coin 0, or on a coin listed twice.
    pub fn from_heads(heads: impl IntoIterator<Item = impl Into<Nat>>) -> Result<Self> {
        Fields { heads: heads.into_iter().collect(), length: None, misere: false }.try_into()
    }

    /// The same heads in a row of `length` coins. Fails if a head would lie past its end.
    pub fn with_length(self, length: impl Into<Nat>) -> Result<Self> {
        Fields { heads: self.heads, length: Some(length.into()), misere: self.misere }.try_into()
    }

    /// The same row in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The numbers of the heads, from the left.
    pub fn heads(&self) -> &Counts {
        &self.heads
    }

    /// The number of coins.
    pub fn length(&self) -> &Nat {
        &self.length
    }

    fn is_head(&self, coin: &Nat) -> bool {
        faces::is_head(&self.heads, coin)
    }

    #[inline]
    fn turned(&self, coin: Nat) -> Self {
        let (mut next, index) = (self.clone(), self.heads.rank(&coin));
        if self.heads.get(index).as_ref() == Some(&coin) {
            next.heads.remove(index);
        } else {
            next.heads.insert(index, coin);
        }
        next
    }
}

impl Position for TurningTurtles {
    type Move = TurningTurtlesMove;

    fn moves(&self) -> Moves<TurningTurtlesMove> {
        Moves::for_each_count(&self.heads, |_, coin| {
            Moves::range(coin.clone(), move |target| TurningTurtlesMove::lowering(&coin, target))
        })
    }

    fn play(&self, TurningTurtlesMove { coin, also }: &TurningTurtlesMove) -> Result<Self> {
        let mut turned = [coin].into_iter().chain(also);
        if let Some(absent) = turned.find(|coin| **coin == 0 || **coin > self.length) {
            let length = &self.length;
            return Err(Error::illegal(format!(
                "there is no coin {absent}: the coins are 1 to {length}"
            )));
        }
        match also {
            Some(also) if also >= coin => Err(Error::illegal(format!(
                "the second coin must be to the left of coin {coin}, and coin {also} is not"
            ))),
            _ if !self.is_head(coin) => Err(Error::illegal(format!(
                "coin {coin} is a tail, but the rightmost coin that is turned must be a head"
            ))),
            Some(also) => Ok(self.turned(coin.clone()).turned(also.clone())),
            None => Ok(self.turned(coin.clone())),
        }
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parse_move(&self, text: &str) -> Result<TurningTurtlesMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<TurningTurtlesMove> {
        self.read_words_or_row(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<TurningTurtlesMove> {
        self.leaving(next)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        for coin in self.heads.iter() {
            let without = self.turned(coin.clone());
            visit(&without)?;
            coin.below().skip(1).try_for_each(|also| visit(&without.turned(also)))?;
        }
        Ok(())
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        faces::as_word(&self.heads)
    }

    fn footprint(&self) -> usize {
        self.heads.footprint() + self.length.footprint()
    }
}

impl Reduction for TurningTurtles {
    fn nim_heaps(&self) -> Counts {
        self.heads.clone()
    }

    /// Turning two heads also raises the lesser to the greater; it is listed as the decrease.
    fn lift(&self, heap: usize, target: &Nat) -> Vec<TurningTurtlesMove> {
        let coin = self.heads.get(heap).filter(|coin| target < coin);
        coin.map(|coin| TurningTurtlesMove::lowering(&coin, target.clone())).into_iter().collect()
    }

    fn misere_rule(&self) -> Option<MisereRule> {
        let is_unpaired = |coin: &Nat| *coin > 1 && !self.is_head(&(coin ^ 1));
        // A move turns at most two coins, so it cannot pair up three lone heads, or more.
        let lone: Vec<Nat> = self.heads.iter().filter(is_unpaired).take(3).collect();
        let heads = self.heads.clone();
        Some(MisereRule::new(lone.is_empty(), move |heap, target| {
            let touched = lone.iter().cloned().chain(heads.get(heap)).chain([target.clone()]);
            let even = |coin: Nat| &coin ^ u64::from(coin.bit(0));
            let pairs: Vec<Nat> = touched.filter(|coin| *coin > 1).map(even).collect();
            pairs.iter().all(|pair| pairs.iter().filter(|other| *other == pair).count() % 2 == 0)
        }))
    }
}
