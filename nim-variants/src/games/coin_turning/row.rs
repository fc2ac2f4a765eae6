//! A row of coins: its moves, and its heads as parts.

use nim_core::guard::before_allocating;
use nim_core::text::moves::Reading;
use nim_core::text::{MAX_ITEMS, grouped};
use nim_core::{Counts, Error, Moves, Nat, Parts, Position, Result, Solve, Solver};
use serde::{Deserialize, Serialize};

use super::{CoinTurningGame, Coins};
use crate::boards::faces::{self, Given};

/// A position of a [`CoinTurningGame`]. The rightmost coin that a move turns must be a head.
///
/// Moves are listed head by head from the left. For one head, those with fewer coins come first,
/// and then those whose other coins lie further left; a function keeps its own order.
/// Misère play is searched.
///
/// ```
/// use nim_variants::CoinRow;
/// use nim_variants::nim_core::{Position, Solve, Solver};
///
/// let row: CoinRow = "ruler HTTHTH".parse()?;
/// assert_eq!(row.try_grundy(&mut Solver::new())?, 7);
/// assert_eq!(row.play_text("turn coins 4 to 2")?.to_string(), "ruler HHHTTH");
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct CoinRow {
    rules: CoinTurningGame,
    heads: Counts,
    length: Nat,
    misere: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    rules: CoinTurningGame,
    heads: Counts,
    length: Option<Nat>,
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Fields> for CoinRow {
    type Error = Error;

    fn try_from(Fields { rules, heads, length, misere }: Fields) -> Result<Self> {
        Self::new(&rules, Given { heads, length, misere }, &mut Solver::new())
    }
}

/// Turning over some coins of a [`CoinRow`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoinMove {
    /// The coins, of which the rightmost is a head.
    pub coins: Coins,
}

impl From<Coins> for CoinMove {
    fn from(coins: Coins) -> Self {
        Self { coins }
    }
}

impl CoinRow {
    pub(super) fn new(rules: &CoinTurningGame, given: Given, solver: &mut Solver) -> Result<Self> {
        let (heads, length) = faces::checked(given.heads, given.length, rules.first())?;
        if let Some(last) = heads.iter().next_back() {
            rules.rule().admit(&last, solver)?;
        }
        Ok(Self { rules: rules.clone(), heads, length, misere: given.misere })
    }

    /// The same heads in a row of `length` coins. Fails if a head would lie past its end.
    pub fn with_length(self, length: impl Into<Nat>) -> Result<Self> {
        let (heads, length) = faces::checked(self.heads, Some(length.into()), self.rules.first())?;
        Ok(Self { heads, length, ..self })
    }

    /// The same row in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The rules.
    pub fn rules(&self) -> &CoinTurningGame {
        &self.rules
    }

    /// The numbers of the heads, from the left.
    pub fn heads(&self) -> &Counts {
        &self.heads
    }

    /// The number of coins.
    pub fn length(&self) -> &Nat {
        &self.length
    }

    /// The moves of all the heads as the bits of words, if they are at hand in that form.
    fn words(&self) -> Option<Vec<&[u64]>> {
        self.heads.iter().rev().map(|head| self.rules.words(&head)).collect()
    }
}

/// What turning some coins leaves of the heads, in order.
pub(crate) fn toggled<T: Ord>(
    heads: impl Iterator<Item = T>,
    turned: impl Iterator<Item = T>,
) -> Vec<T> {
    let mut all: Vec<T> = heads.chain(turned).inspect(|_| before_allocating(64)).collect();
    all.sort();
    let mut left: Vec<T> = Vec::with_capacity(all.len());
    for coin in all {
        if left.pop_if(|last| *last == coin).is_none() {
            left.push(coin);
        }
    }
    left
}

/// Refuses to play a move whose coins could not be listed.
pub(crate) fn check_turned(count: &Nat) -> Result<()> {
    if *count <= MAX_ITEMS as u64 {
        return Ok(());
    }
    let most = grouped(MAX_ITEMS as u64);
    Err(Error::invalid(format!(
        "this move is legal, but it turns {count} coins, and a position can list at most {most}"
    )))
}

fn heads_in(mut word: u64) -> Counts {
    let mut heads = Counts::default();
    while word != 0 {
        heads.insert(heads.len(), u64::from(word.trailing_zeros()).into());
        word &= word - 1;
    }
    heads
}

impl Position for CoinRow {
    type Move = CoinMove;

    fn moves(&self) -> Moves<CoinMove> {
        let rules = self.rules.clone();
        Moves::for_each_count(&self.heads, move |_, head| {
            rules.rule().turns(&head).into_moves(CoinMove::from)
        })
    }

    fn play(&self, CoinMove { coins }: &CoinMove) -> Result<Self> {
        self.rules.check_range(coins, &self.length, "coin")?;
        if !faces::is_head(&self.heads, coins.rightmost()) {
            return Err(Error::illegal(format!(
                "coin {} is a tail, but the rightmost coin that is turned must be a head",
                coins.rightmost()
            )));
        }
        self.rules.check_allowed(coins, "coin")?;
        check_turned(&coins.count())?;
        let heads = toggled(self.heads.iter(), coins.iter()).into_iter().collect();
        Ok(Self { heads, ..self.clone() })
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn parse_move(&self, text: &str) -> Result<CoinMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<CoinMove> {
        self.read_words_or_row(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<CoinMove> {
        self.leaving(&next.heads)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        let Some((faces, words)) = self.key().zip(self.words()) else {
            return self.moves().iter().try_for_each(|mv| visit(&self.play(&mv)?));
        };
        let mut next = self.clone();
        words.into_iter().flatten().try_for_each(|turned| {
            next.heads = heads_in(faces ^ turned);
            visit(&next)
        })
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        faces::as_word(&self.heads)
    }

    fn footprint(&self) -> usize {
        self.heads.footprint() + self.length.footprint()
    }

    fn move_cost(&self) -> u64 {
        let last = self.heads.iter().next_back();
        if last.is_none_or(|head| self.rules.words(&head).is_some()) {
            return 2 + self.heads.len() as u64 / 4;
        }
        // Each move is then found by its index, and sorted into the heads.
        60 + self.footprint() as u64 / 8
    }
}

impl Solve for CoinRow {
    fn try_parts(&self, solver: &mut Solver) -> Result<Option<Parts<'_, CoinMove>>> {
        if self.is_misere() {
            return Ok(None);
        }
        let last = self.heads.iter().next_back().unwrap_or(self.rules.first().into());
        let (values, heads) = (self.rules.rule().values_up_to(&last, solver)?, self.heads.clone());
        Ok(Some(Parts::new(
            self.heads.iter().map(|head| values.of(&head)).collect(),
            move |part| format!("head at {}", heads.get(part).unwrap_or_default()),
            move |part, target, _| {
                let (values, head, target) =
                    (values.clone(), self.heads.get(part).unwrap_or_default(), target.clone());
                // Finding them may take a while, so it waits until they are wanted.
                let turns = move || values.turns_to(&head, &target).into_moves(CoinMove::from);
                Ok(Moves::chain(move || std::iter::once(turns())))
            },
        )))
    }
}
