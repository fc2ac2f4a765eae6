use nim_core::text::moves::Reading;
use nim_core::{Counts, Error, MisereRule, Moves, Nat, Position, Reduction, Result};
use serde::{Deserialize, Serialize};

use crate::boards::slides;
use crate::boards::strip::{Strip, StripFields, strip_game};
use crate::{NimbleMove, Staircase, StaircaseMove};

/// Silver Dollar, without the dollar: slide one coin left, never onto or past another.
///
/// The gaps in front of the coins, read from the right, are the steps of a [`Staircase`].
/// Moves are listed by source, then by target from the nearest.
///
/// ```
/// use nim_variants::{SilverDollar, Staircase};
///
/// assert_eq!(SilverDollar::new([2, 5, 9])?.to_staircase(), Staircase::new([3, 2, 2]));
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StripFields", into = "StripFields")]
pub struct SilverDollar {
    strip: Strip,
    misere: bool,
}

impl SilverDollar {
    /// Coins on these squares, on the shortest strip that holds them. Fails if two share one.
    pub fn new(coins: impl IntoIterator<Item = impl Into<Nat>>) -> Result<Self> {
        StripFields { coins: coins.into_iter().collect(), length: None, misere: false }.try_into()
    }

    /// The same game as a staircase.
    pub fn to_staircase(&self) -> Staircase {
        Staircase::new(self.gaps().rev()).with_misere(self.misere)
    }

    /// The empty squares just left of a coin.
    fn gap(&self, coin: usize) -> Nat {
        let first_free =
            coin.checked_sub(1).and_then(|left| self.coins().get(left)).map(|at| at + 1);
        self.coins().get(coin).unwrap_or_default().saturating_sub(&first_free.unwrap_or_default())
    }

    fn gaps(&self) -> impl DoubleEndedIterator<Item = Nat> {
        (0..self.coins().len()).map(|coin| self.gap(coin))
    }
}

impl Position for SilverDollar {
    type Move = NimbleMove;

    fn moves(&self) -> Moves<NimbleMove> {
        let board = self.clone();
        Moves::for_each_count(self.coins(), move |coin, source| {
            NimbleMove::up_to(board.gap(coin), source)
        })
    }

    fn play(&self, NimbleMove { source, target }: &NimbleMove) -> Result<Self> {
        let coin = self.strip.coin_to_slide(source, target)?;
        match coin.checked_sub(1).and_then(|left| self.coins().get(left)) {
            Some(blocker) if blocker >= *target => Err(Error::illegal(format!(
                "the coin on square {source} cannot go onto or past the one on square {blocker}"
            ))),
            _ => Ok(Self { strip: self.strip.with_coin_on(coin, target.clone()), ..*self }),
        }
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parse_move(&self, text: &str) -> Result<NimbleMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<NimbleMove> {
        slides::read(self, self.coins(), text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<NimbleMove> {
        slides::one_between(self.coins(), next.coins())
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        for (coin, (source, gap)) in self.coins().iter().zip(self.gaps()).enumerate() {
            let first_free = source.saturating_sub(&gap);
            for offset in gap.below() {
                visit(&Self {
                    strip: self.strip.with_coin_on(coin, offset + &first_free),
                    ..*self
                })?;
            }
        }
        Ok(())
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        self.coins().key()
    }

    fn footprint(&self) -> usize {
        self.strip.footprint()
    }
}

impl Reduction for SilverDollar {
    fn nim_heaps(&self) -> Counts {
        self.to_staircase().nim_heaps()
    }

    fn lift(&self, heap: usize, target: &Nat) -> Vec<NimbleMove> {
        // Only the heap's own step and the one above it matter.
        let coins: Vec<usize> =
            (0..self.coins().len()).rev().skip(heap.saturating_mul(2)).take(2).collect();
        let slide = |StaircaseMove { step, coins: distance }| {
            let source = self.coins().get(coins[step - 1]).unwrap_or_default();
            NimbleMove::new(&source, source.saturating_sub(&distance))
        };
        let stairs = Staircase::new(coins.iter().map(|coin| self.gap(*coin)));
        stairs.lift(0, target).into_iter().map(slide).collect()
    }

    fn misere_rule(&self) -> Option<MisereRule> {
        self.to_staircase().misere_rule()
    }
}

impl TryFrom<StripFields> for SilverDollar {
    type Error = Error;

    fn try_from(fields: StripFields) -> Result<Self> {
        let (misere, strip) = (fields.misere, fields.strip()?);
        let shared = (0..strip.coins().len()).find(|coin| !strip.starts_stack(*coin));
        match shared.and_then(|coin| strip.coins().get(coin)) {
            Some(square) => Err(Error::invalid(format!(
                "there are two coins on square {square}; a square holds one"
            ))),
            None => Ok(Self { strip, misere }),
        }
    }
}

strip_game!(SilverDollar);
