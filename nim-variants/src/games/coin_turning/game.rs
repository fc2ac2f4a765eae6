//! The rules of a coin-turning game.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock, OnceLock};

use nim_core::guard::checkpoint;
use nim_core::text::{count_of, join, quote};
use nim_core::{Counts, Error, Nat, Result, Solver};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::rules::{NAMED, Named, Own, Rule, table_length};
use super::{CoinRow, Coins};
use crate::boards::faces::{self, Given};
use crate::boards::grid::filled_lines;

/// A head with more moves is not worth keeping as words for a search.
const MOST_WORDS: u64 = 50_000;

/// The rules of a coin-turning game: which coins to the left of a head may be turned along with it.
///
/// A row is worth the nim-sum of the [`values`](Self::values) of its heads. Clones share what has
/// been worked out. `parse` gives the games that have names:
///
/// | name | a move turns | first coin | a head at n is worth |
/// |---|---|---|---|
/// | turning turtles | one or two coins | 1 | n |
/// | twins | exactly two | 0 | n |
/// | mock turtles | up to three | 0 | 2n or 2n + 1, whichever has an odd number of ones |
/// | triplets | exactly three | 0 | 0, 0, and then as in mock turtles |
/// | moebius | up to five | 0 | by mex |
/// | mogul | up to seven | 0 | by mex |
/// | ruler | any run of neighbours | 1 | the largest power of 2 that divides n |
/// | grunt | 0, x, n − x and n, for 0 < x < n / 2 | 0 | a heap of n in Grundy's game |
///
/// ```
/// use nim_variants::CoinTurningGame;
/// use nim_variants::nim_core::{Solve, Solver};
///
/// let solver = &mut Solver::new();
/// let mock_turtles: CoinTurningGame = "mock turtles".parse()?;
/// assert_eq!(mock_turtles.values(6, solver)?, [1, 2, 4, 7, 8, 11]);
/// let row = mock_turtles.row([1, 2, 7], solver)?;
/// assert_eq!(row.try_best_move(solver)?.unwrap().to_string(), "turn coins 7, 2 and 1");
///
/// // A head alone, or with its left neighbour.
/// let own = CoinTurningGame::new(1, |n| if n > 1 { vec![vec![], vec![n - 1]] } else { vec![vec![]] });
/// assert_eq!(own.values(4, solver)?, [1, 2, 1, 2]);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone)]
pub struct CoinTurningGame(Arc<Shared>);

struct Shared {
    rule: Box<dyn Rule>,
    named: Option<&'static Named>,
    /// For each of the coins below 64, its moves as the bits of words.
    words: [OnceLock<Vec<u64>>; 64],
}

impl CoinTurningGame {
    fn of(rule: Box<dyn Rule>, named: Option<&'static Named>) -> Self {
        Self(Arc::new(Shared { rule, named, words: [const { OnceLock::new() }; 64] }))
    }

    /// Rules of your own, on coins that are numbered from `first`. `turns(n)` gives each collection
    /// of coins that may be turned along with a head at n.
    ///
    /// It is called once for each coin up to the last head. A coin that is not in the row, left
    /// of n, is then an error that shows the move.
    pub fn new<I>(first: u32, turns: impl Fn(i64) -> I + Send + Sync + 'static) -> Self
    where
        I: IntoIterator<Item: AsRef<[i64]>>,
    {
        Self::try_new(first, move |head, take| {
            turns(head).into_iter().try_for_each(|coins| take(coins.as_ref()))
        })
    }

    /// As [`new`](Self::new), for a function that can fail. It passes each collection to its
    /// second argument, and must stop if that fails.
    pub fn try_new<F>(first: u32, turns: F) -> Self
    where
        F: Fn(i64, &mut dyn FnMut(&[i64]) -> Result<()>) -> Result<()> + Send + Sync + 'static,
    {
        Self::of(Box::new(Own::new(first, Arc::new(turns))), None)
    }

    /// The name in lower case, unless the rules are a function.
    pub fn name(&self) -> Option<&'static str> {
        self.0.named.map(|named| named.name)
    }

    /// The number of the leftmost coin.
    pub fn first(&self) -> u64 {
        self.rule().first()
    }

    /// What a move turns, such as "up to three coins".
    pub fn describe(&self) -> &'static str {
        static OF_COINS: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
            NAMED.iter().map(|named| (named.name, (named.turns)("coin"))).collect()
        });
        self.name().map_or("any coins that the rule allows", |name| &OF_COINS[name])
    }

    /// What a move of a game with a name turns, with another word for a coin: "up to three rows".
    pub fn describe_as(&self, noun: &str) -> Option<String> {
        self.0.named.map(|named| (named.turns)(noun))
    }

    /// The Grundy value of a single head.
    pub fn value(&self, coin: impl Into<Nat>, solver: &mut Solver) -> Result<Nat> {
        let coin = coin.into();
        if coin < self.first() {
            return Err(faces::before_first(&coin, self.first()));
        }
        Ok(self.rule().values_up_to(&coin, solver)?.of(&coin))
    }

    /// The values of a single head on each of the first `count` coins.
    pub fn values(&self, count: usize, solver: &mut Solver) -> Result<Counts> {
        let Some(rest) = count.checked_sub(1) else { return Ok(Counts::default()) };
        let last = Nat::from(self.first()) + rest as u64;
        table_length(&last, self.first(), solver)?;
        let values = self.rule().values_up_to(&last, solver)?;
        let coins = (self.first()..).take(count).inspect(|_| checkpoint(2));
        Ok(coins.map(|coin| values.of(&coin.into())).collect())
    }

    /// A row that ends at the last of these heads, in normal play. Only rules that are a function
    /// need the solver. Fails on a coin before the first, or on one that is listed twice.
    pub fn row(
        &self,
        heads: impl IntoIterator<Item = impl Into<Nat>>,
        solver: &mut Solver,
    ) -> Result<CoinRow> {
        let heads = heads.into_iter().collect();
        CoinRow::new(self, Given { heads, length: None, misere: false }, solver)
    }

    /// As [`row`](Self::row), from text such as `THTTH` or `heads: 2 5 length=9 misere`.
    pub fn read_row(&self, text: &str, solver: &mut Solver) -> Result<CoinRow> {
        CoinRow::new(self, faces::read(text, self.first(), filled_lines)?, solver)
    }

    pub(crate) fn rule(&self) -> &dyn Rule {
        &*self.0.rule
    }

    /// Refuses coins, rows or columns that are not among the first `length`.
    pub(crate) fn check_range(&self, coins: &Coins, length: &Nat, noun: &str) -> Result<()> {
        let (first, end) = (self.first(), length + self.first());
        let ends = [coins.rightmost(), coins.leftmost()];
        let Some(absent) = ends.into_iter().find(|coin| **coin < first || **coin >= end) else {
            return Ok(());
        };
        let range = match end.saturating_sub(&Nat::ONE) {
            _ if *length == 0 => format!("there are no {noun}s"),
            last => format!("the {noun}s are {first} to {last}"),
        };
        Err(Error::illegal(format!("there is no {noun} {absent}: {range}")))
    }

    /// Refuses coins, rows or columns that are no move. Their rightmost must have been admitted.
    pub(crate) fn check_allowed(&self, coins: &Coins, noun: &str) -> Result<()> {
        if self.rule().allows(coins) {
            return Ok(());
        }
        let (these, count) = (coins.named(noun), count_of(coins.count(), noun));
        Err(Error::illegal(match self.describe_as(noun) {
            Some(allowed) => format!("a move turns {allowed}, not {these:.200} ({count})"),
            None => format!("the rule has no move that turns {these:.200}"),
        }))
    }

    /// The moves of a head below 64 as the bits of words, unless they are very many.
    pub(super) fn words(&self, head: &Nat) -> Option<&[u64]> {
        let slot = self.0.words.get(head.to_usize()?)?;
        if slot.get().is_none() {
            let turns =
                Some(self.rule().turns(head)).filter(|turns| *turns.count() <= MOST_WORDS)?;
            let word = |coins: Coins| faces::as_word(&coins.iter().collect());
            // Listing may be stopped, so it must not happen under the slot's lock.
            let words = turns.iter().map(word).collect::<Option<_>>()?;
            slot.get_or_init(|| words);
        }
        slot.get().map(Vec::as_slice)
    }

    /// The named game at the start of a text, and the rest of the text.
    pub(crate) fn leading(text: &str) -> Result<(Self, &str)> {
        let spellings = NAMED.iter().map(|named| (named.name, named));
        let moebius = NAMED.iter().filter(|named| named.name == "moebius");
        let others = moebius.flat_map(|named| [("möbius", named), ("mobius", named)]);
        for (name, named) in spellings.chain(others) {
            if let Some(rest) = after_name(text, name) {
                return Ok((Self::of((named.rule)(), Some(named)), rest));
            }
        }
        Err(unknown(text.split_whitespace().next().unwrap_or("")))
    }

    fn identity(&self) -> std::result::Result<&'static str, usize> {
        self.name().ok_or(Arc::as_ptr(&self.0).addr())
    }
}

/// The text after a name that starts it, in any case, with or without gaps between its words.
pub(crate) fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut rest = text;
    for word in name.split(' ') {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "-_".contains(c));
        rest.get(..word.len()).filter(|start| start.to_lowercase() == word)?;
        rest = &rest[word.len()..];
    }
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

fn unknown(name: &str) -> Error {
    let names = join(NAMED.iter().map(|named| named.name.into()));
    Error::invalid(format!("there is no coin-turning game {}; the names are {names}", quote(name)))
}

impl FromStr for CoinTurningGame {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::leading(name).ok().filter(|(_, rest)| rest.trim().is_empty());
        found.map(|(game, _)| game).ok_or_else(|| unknown(name))
    }
}

/// The name as one word, such as `mock-turtles`.
impl fmt::Display for CoinTurningGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().unwrap_or("own rule").replace(' ', "-"))
    }
}

impl fmt::Debug for CoinTurningGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CoinTurningGame({self})")
    }
}

/// Rules that are a function equal only their clones.
impl PartialEq for CoinTurningGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.identity() == other.identity()
    }
}

impl Eq for CoinTurningGame {}

impl Hash for CoinTurningGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The name. Rules that are a function are refused.
impl Serialize for CoinTurningGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let refusal = "the rules of this game are code, which cannot be saved as data";
        serializer.serialize_str(self.name().ok_or_else(|| ser::Error::custom(refusal))?)
    }
}

impl<'de> Deserialize<'de> for CoinTurningGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
