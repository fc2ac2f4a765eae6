//! Reading the move of a coin along a strip.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::count_of;
use nim_core::text::moves::{
    Claims, Grammar, Misread, Reading, agreed, bare_numbers, difference, only_fit,
    words_or_position,
};
use nim_core::{Counts, Error, Nat, Position, Result};

use super::strip::NimbleMove;

/// The slots that name a coin.
pub(crate) const SUBJECTS: &[&str] = &["source", "nth", "place", "last"];

pub(crate) fn grammar(example: &'static str) -> Grammar {
    Grammar::new(example)
        .rule("coin", &["coin|coins|counter|counters|token|tokens|piece|chip|dollar|penny|one"])
        .rule("square", &["square|sq|position|space|cell|spot|field"])
        .rule("squares", &["square|squares|space|spaces|step|steps|place|places|cell|cells"])
        .rule("left", &["left|leftwards|back|backwards|down / to the left"])
        .rule("from_left", &["from the left"])
        .rule("source", &["?the <square> #source / ?the !one #source"])
        .rule(
            "clause",
            &[
                "move|slide|shift|push|put|take|bring|jump|go|goes|moves / it / <left>",
                "a|the|another ?<coin> / one >from|on|at|square / one #source >to|->",
                "coin|counter|token|piece|chip #place >to|->|left|back|down|by",
                "?one <coin> / both ?coins count=2",
                "#count coins|counters|tokens / >one|1 #count coin",
                "?the %nth <coin> ?<from_left> / ?the leftmost ?<coin> nth=1 / ?the rightmost|last ?<coin> last=1",
                "from|on|at|in <source> / <source> >to|->|left|back|down|by bare=1",
                "move|slide|shift|push <source> #by <squares>",
                "to|->|onto ?the ?<square> #target / all the way ?<left> target=0",
                "by #by ?<squares> / <left> #by ?<squares> / #by <squares> / #by to the left",
                "the #source coin",
                "!one|1 #source coin >to|->|left|back|down|by / from|on|at one source=1",
                "from|on|at <source> #by <left>",
            ],
        )
}

static ONE_COIN: LazyLock<Grammar> =
    LazyLock::new(|| grammar("move a coin from square 13 to square 7"));

/// The slide that the claims describe. Without the `coins`, they must name its square.
pub(crate) fn slide(
    said: &Claims,
    coins: Option<&Counts>,
    is_legal: impl Fn(&NimbleMove) -> bool,
) -> Reading<NimbleMove> {
    let (target, by) = (said.once("target")?, said.once("by")?);
    let coin =
        |index: Option<usize>| coins.and_then(|coins| coins.get(index?)).ok_or(Misread::Unknown);
    // "Coin 2" may be the second coin. That reading only makes the one by its square doubtful.
    let place = said.get("place")?;
    if let Some(place) = &place
        && (by.as_ref().is_some_and(|by| by > place)
            || coins.is_none_or(|coins| coins.iter().all(|coin| coin != *place)))
    {
        return Err(Misread::Unknown);
    }
    let nth = agreed([said.get("nth")?, place])?
        .map(|nth| coin(nth.to_usize().and_then(|nth| nth.checked_sub(1))));
    let last = said.has("last").then(|| coin(coins.and_then(|coins| coins.len().checked_sub(1))));
    let behind = target.as_ref().zip(by.as_ref()).map(|(target, by)| target + by);
    let from = |source: Nat| match (&target, &by) {
        (Some(target), _) => Ok(NimbleMove::new(source, target)),
        (None, Some(by)) => match source.checked_sub(by) {
            Some(target) => Ok(NimbleMove::new(source, target)),
            None => Err(Misread::illegal(format!(
                "a coin on square {source} cannot go {by} to the left"
            ))),
        },
        (None, None) => Err(Misread::Unknown),
    };
    if let Some(source) =
        agreed([said.get("source")?, nth.transpose()?, last.transpose()?, behind])?
    {
        // "Coin 3" may be the third coin.
        let is_a_place = |coins: &Counts| {
            source <= coins.len() as u64 && coins.iter().all(|coin| coin != source)
        };
        if said.has("bare") && coins.is_some_and(is_a_place) {
            return Err(Misread::unread("name a coin by the square that it is on"));
        }
        return from(source);
    }
    let mut squares: Vec<Nat> = coins.ok_or(Misread::Unknown)?.iter().collect();
    squares.dedup();
    only_fit("coin", squares.into_iter().map(from), is_legal)
}

/// Reads the move of one coin from its words.
pub(crate) fn in_words(
    text: &str,
    coins: Option<&Counts>,
    is_legal: impl Fn(&NimbleMove) -> bool,
) -> Reading<NimbleMove> {
    ONE_COIN.read(text, |said| match said.get("count")? {
        Some(count) if count != 1 => {
            Err(Misread::illegal(format!("a move slides one coin, not {count}")))
        }
        _ => slide(said, coins, &is_legal),
    })
}

impl FromStr for NimbleMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(in_words(text, None, |_| true)?)
    }
}

/// Reads a move in a game where one coin moves at a time.
pub(crate) fn read<P: Position<Move = NimbleMove>>(
    position: &P,
    coins: &Counts,
    text: &str,
) -> Reading<NimbleMove> {
    words_or_position(
        position,
        text,
        |text| in_words(text, Some(coins), |mv| position.play(mv).is_ok()),
        |text| Some(one_between(coins, &bare_numbers(text)?)),
    )
}

/// The fewest slides that turn one set of coins into another.
pub(crate) fn between(before: &Counts, after: &Counts) -> Reading<Vec<(Nat, Nat)>> {
    if before.len() != after.len() {
        let has = count_of(before.len() as u64, "coin");
        return Err(Misread::unread(format!("the position has {has}; give the square of each")));
    }
    let (gone, new) = difference(before, after);
    if gone.is_empty() { Err(Misread::Unchanged) } else { Ok(gone.into_iter().zip(new).collect()) }
}

pub(crate) fn one_between(before: &Counts, after: &Counts) -> Reading<NimbleMove> {
    match &between(before, after)?[..] {
        [(source, target)] => Ok(NimbleMove::new(source, target)),
        _ => Err(Misread::out_of_reach()),
    }
}
