use nim_core::text::MAX_ITEMS;
use nim_core::text::moves::Reading;
use nim_core::{Counts, Error, MisereRule, Moves, Nat, Position, Reduction, Result};
use serde::{Deserialize, Serialize};

use crate::NimbleMove;
use crate::boards::slides;
use crate::boards::strip::{Strip, StripFields, strip_game};

/// Nimble: move one coin to any square further left. Coins may stack and pass each other.
///
/// Each coin is a heap of its square's number. Moves are listed by source, then by target from
/// the nearest; the coins of one stack give one move, not several.
///
/// ```
/// use nim_variants::Nimble;
/// use nim_variants::nim_core::{Reduction, Theory};
///
/// let board = Nimble::new([4, 8, 8, 9, 10, 13]).with_length(15)?;
/// assert_eq!(board.nim_sum(), 10);
/// assert_eq!(board.winning_moves().count()?, 4);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StripFields", into = "StripFields")]
pub struct Nimble {
    strip: Strip,
    misere: bool,
}

impl Nimble {
    /// Coins on these squares, counted from 0, on the shortest strip that holds them.
    pub fn new(coins: impl IntoIterator<Item = impl Into<Nat>>) -> Self {
        Self { strip: Strip::new(coins.into_iter().collect()), misere: false }
    }

    /// A strip with so many coins on each square. Fails past 20,000,000 coins.
    pub fn from_counts(per_square: impl IntoIterator<Item = impl Into<Nat>>) -> Result<Self> {
        let counts: Counts = per_square.into_iter().collect();
        let total: Nat = counts.iter().sum();
        if total > MAX_ITEMS as u64 {
            return Err(Error::invalid(format!(
                "that is {total} coins; the limit is {}",
                nim_core::text::grouped(MAX_ITEMS as u64)
            )));
        }
        let stacks = (0..).zip(counts.iter());
        let coins =
            stacks.flat_map(|(square, coins): (u64, Nat)| coins.below().map(move |_| square));
        Self::new(coins).with_length(counts.len() as u64)
    }
}

impl Position for Nimble {
    type Move = NimbleMove;

    fn moves(&self) -> Moves<NimbleMove> {
        let strip = self.strip.clone();
        Moves::for_each_count(self.coins(), move |coin, source| match strip.starts_stack(coin) {
            true => NimbleMove::up_to(source.clone(), source),
            false => Moves::none(),
        })
    }

    fn play(&self, NimbleMove { source, target }: &NimbleMove) -> Result<Self> {
        let coin = self.strip.coin_to_slide(source, target)?;
        Ok(Self { strip: self.strip.with_coin_on(coin, target.clone()), ..*self })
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
        let movable =
            self.coins().iter().enumerate().filter(|(coin, _)| self.strip.starts_stack(*coin));
        for (coin, source) in movable {
            for target in source.below() {
                visit(&Self { strip: self.strip.with_coin_on(coin, target), ..*self })?;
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

impl Reduction for Nimble {
    fn nim_heaps(&self) -> Counts {
        self.coins().clone()
    }

    fn lift(&self, coin: usize, target: &Nat) -> Vec<NimbleMove> {
        let source = self.coins().get(coin).filter(|s| target < s && self.strip.starts_stack(coin));
        source.map(|source| NimbleMove::new(source, target)).into_iter().collect()
    }

    fn misere_rule(&self) -> Option<MisereRule> {
        Some(MisereRule::of_nim(self.nim_heaps()))
    }
}

impl TryFrom<StripFields> for Nimble {
    type Error = Error;

    fn try_from(fields: StripFields) -> Result<Self> {
        Ok(Self { misere: fields.misere, strip: fields.strip()? })
    }
}

strip_game!(Nimble);
