//! The words for taking counters from heaps, which several games share.

use super::{Claims, Grammar, Misread, Reading, agreed, bare_numbers, difference, only_fit};
use crate::guard::checkpoint;
use crate::text::{count_of, letter, no_such};
use crate::{Counts, Nat, NimMove};

/// The slots that name a heap.
pub const SUBJECTS: &[&str] =
    &["letter", "nth", "last", "middle", "most", "least", "size", "bare", "number"];

/// A grammar of taking from one heap. A game can add to its rules `take`, `counters` and `heap`.
///
/// Besides the [`SUBJECTS`], it fills the slots `take`, `all`, `left` (after "leaving") and `rest`
/// (after "to"), and `takings` once for each clause that takes an amount.
pub fn grammar(example: &'static str) -> Grammar {
    Grammar::new(example)
        .rule("take", &["take|remove|subtract|pick|grab|taking|removing ?away|off|out|up"])
        .rule("reduce", &["reduce|lower|cut|decrease|shrink|bring|change|make|turn|set|take"])
        .rule(
            "counters",
            &[
                "counter|counters|coin|coins|chip|chips|stone|stones|token|tokens|item|items",
                "match|matches|matchstick|matchsticks|stick|sticks|bean|beans|pebble|pebbles",
                "object|objects|piece|pieces|marble|marbles|pin|pins",
            ],
        )
        .rule("noun", &["heap|pile|row|stack|group"])
        // The number before these words counts heaps, as in "take 1 heap of 3".
        .rule("counted", &["<noun> of|with"])
        .rule("letter", &[">a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z @letter"])
        .rule(
            "sized",
            &["of|with|containing ?size #size ?<counters>", "that|which has #size ?<counters>"],
        )
        .rule(
            "which",
            &[
                "%nth / last last=1",
                "largest|biggest|larger|bigger|big|large|longest most=1",
                "smallest|smaller|small|shortest least=1",
            ],
        )
        .rule(
            "named",
            &[
                "?the|a|one|another <noun> @letter / <letter> / <noun> ?number $number",
                "?the <which> <noun> / ?the middle <noun> middle=1 / ?the !one #size <noun>",
            ],
        )
        .rule(
            "heap",
            &[
                "<named> ?<sized> / <named> ( #size ?<counters> )",
                "?the|a|one|another <noun> <sized> / the ?only <noun>",
            ],
        )
        .rule(
            "amount",
            &[
                "#take !<counted> ?<counters> / a|an ?single <counters> take=1",
                "<all> / all #take ?<counters> all=1",
            ],
        )
        .rule(
            "all",
            &[
                "all|everything ?the ?<counters> all=1",
                "all of them|the ?<counters> all=1",
                "all|everything but|except #left ?<counters>",
            ],
        )
        .rule(
            "left",
            &[
                "#left !<counted> ?<counters> / nothing|none left=0 / ?it empty left=0",
                "a|one|1 ?single <noun> of #left",
            ],
        )
        .rule(
            "clause",
            &[
                "<take> <amount> ?away|off|out takings=1 / <amount> >from|off takings=1",
                "<all> >of / by <amount> takings=1",
                "from|off|in|of|on <heap> / out of <heap> / from|off ?the #bare / <heap>",
                "<take> ?the whole|entire|all ?of <heap> all=1 / empty|clear <heap> all=1",
                "take|remove <heap> all=1 / <reduce> <heap> >to|->|from|by|down|: / it",
                "reduce|lower|cut #size >:|from",
                "?<reduce> ?from #size ?down to|-> #rest",
                "?down to|-> #rest ?<counters> / ?down to nothing rest=0",
                "from|off|in the <which> ?one !<which>",
                "replace #size with|by #rest / #size - #take = #rest",
                "minus #take takings=1 / by taking|removing <amount> takings=1",
                "leaving|leave|leaves ?it ?with ?just|only <left> ?behind|left|there",
                "to leave|get <left> / #left ?<counters> ?are|is left|remain|remains|remaining",
            ],
        )
}

/// The heap that the claims name, if they name one. Of equal heaps, it is the first not `used`.
fn named(said: &Claims, heaps: &Counts, used: &[usize]) -> Reading<Option<usize>> {
    let place = |number: &Nat| number.to_usize().unwrap_or(usize::MAX);
    let with_size = |size: &Nat| {
        let found = (0..heaps.len())
            .inspect(|_| checkpoint(1 + used.len() / 16))
            .find(|heap| heaps.at(*heap) == *size && !used.contains(heap));
        found.ok_or_else(|| {
            let other = if heaps.iter().any(|other| other == *size) { " other" } else { "" };
            Misread::unread(format!("no{other} heap has {}", count_of(size, "counter")))
        })
    };
    if said.has("middle") && (heaps.len() == 1 || heaps.len().is_multiple_of(2)) {
        return Err(Misread::unread("no heap is in the middle"));
    }
    let (number, bare) = (said.get("number")?, said.get("bare")?);
    // A bare number is a size, unless it could as well be the place of another heap.
    let is_a_place = |n: &&Nat| heaps.get(place(n).wrapping_sub(1)).is_some_and(|size| size != **n);
    let counts_heaps = number.as_ref().filter(|n| place(n) <= heaps.len());
    if let Some(number) = counts_heaps.or(bare.as_ref().filter(is_a_place)) {
        return Err(Misread::unread(format!(
            "'heap {number}' could count from 0 or from 1; heaps go by letter, from heap A"
        )));
    }
    let size = agreed([
        said.get("size")?,
        number,
        bare,
        said.has("most").then(|| heaps.iter().max()).flatten(),
        said.has("least").then(|| heaps.iter().min()).flatten(),
    ])?;
    let heap = agreed([
        said.get("letter")?.map(|index| place(&index)),
        said.get("nth")?.map(|nth| place(&nth).saturating_sub(1)),
        heaps.len().checked_sub(1).filter(|_| said.has("last")),
        said.has("middle").then_some(heaps.len() / 2),
    ])?;
    match (heap, size) {
        // Any word is the letter of some heap far down a list.
        (Some(heap), _) if heap >= heaps.len().max(26) => {
            Err(Misread::unread(no_such("heap", heap, heaps.len())))
        }
        (Some(heap), Some(size)) if heap < heaps.len() && heaps.at(heap) != size => {
            let has = count_of(heaps.at(heap), "counter");
            Err(Misread::unread(format!("heap {} has {has}, not {size}", letter(heap))))
        }
        (None, Some(size)) => with_size(&size).map(Some),
        (heap, _) => Ok(heap),
    }
}

/// The move in the heap that is named, or else in the only heap where it `is_legal`.
pub fn in_heap<M>(
    said: &Claims,
    heaps: &Counts,
    used: &[usize],
    make: impl Fn(usize) -> Reading<M>,
    is_legal: impl Fn(&M) -> bool,
) -> Reading<M> {
    match named(said, heaps, used)? {
        Some(heap) => make(heap),
        None => only_fit("heap", (0..heaps.len()).map(make), is_legal),
    }
}

/// How many counters go from a heap, given what the claims take and that `left` of them stay.
pub fn taken(said: &Claims, heaps: &Counts, heap: usize, left: Option<Nat>) -> Reading<Nat> {
    said.once("takings")?;
    let take = said.get("take")?;
    let left = agreed([left, said.get("rest")?, said.has("all").then_some(Nat::ZERO)])?;
    let Some(left) = left else { return take.ok_or(Misread::Unknown) };
    let size =
        heaps.get(heap).ok_or_else(|| Misread::illegal(no_such("heap", heap, heaps.len())))?;
    let has = format!("heap {} has {}", letter(heap), count_of(&size, "counter"));
    match (take, size.checked_sub(&left)) {
        (None, None) => Err(Misread::illegal(format!("{has}, and cannot grow to {left}"))),
        (None, Some(take)) => Ok(take),
        (Some(take), found) if found.as_ref() == Some(&take) => Ok(take),
        (Some(take), _) => {
            Err(Misread::unread(format!("{has}, so taking {take} does not leave {left}")))
        }
    }
}

/// What the claims take from one heap. Without the `heaps`, they must give a letter and an amount.
pub fn take(said: &Claims, heaps: Option<&Counts>, used: &[usize]) -> Reading<NimMove> {
    let Some(heaps) = heaps else {
        let needs_heaps =
            SUBJECTS[1..].iter().chain(&["all", "left", "rest"]).any(|slot| said.has(slot));
        let heap = said.needed("letter")?.to_usize().filter(|_| !needs_heaps);
        return Ok(NimMove::new(heap.ok_or(Misread::Unknown)?, said.needed("take")?));
    };
    let make = |heap| Ok(NimMove::new(heap, taken(said, heaps, heap, said.get("left")?)?));
    in_heap(said, heaps, used, make, |mv| mv.take > 0 && mv.take <= heaps.at(mv.heap))
}

/// What each part of a move takes.
pub fn takes(parts: &[Claims], heaps: Option<&Counts>) -> Reading<Vec<NimMove>> {
    let mut used = Vec::new();
    let part = |said| take(said, heaps, &used).inspect(|mv: &NimMove| used.push(mv.heap));
    parts.iter().map(part).collect()
}

/// What is taken from each heap that differs between two lists.
pub fn changes(before: &Counts, after: &Counts) -> Reading<Vec<NimMove>> {
    if before.len() != after.len() {
        let has = count_of(before.len() as u64, "heap");
        return Err(Misread::unread(format!("the position has {has}; write 0 for an empty one")));
    }
    let pairs = before.iter().zip(after.iter()).enumerate().filter(|(_, (old, new))| old != new);
    let takes = pairs.map(|(heap, (old, new))| Some(NimMove::new(heap, old.checked_sub(&new)?)));
    let takes: Vec<_> = takes.collect::<Option<_>>().ok_or_else(Misread::out_of_reach)?;
    if takes.is_empty() { Err(Misread::Unchanged) } else { Ok(takes) }
}

/// Reads a written list of heaps as the move that `leaving` finds for it.
///
/// An illegal move is left unread if the numbers make sense in another way: as the heaps in
/// another order, or as an amount to take.
pub fn written<M>(
    text: &str,
    before: &Counts,
    leaving: impl Fn(Counts) -> Reading<M>,
    is_legal: impl Fn(&M) -> bool,
) -> Option<Reading<M>> {
    let after = bare_numbers(text)?;
    let reading = leaving(after.clone());
    if reading.as_ref().map_or_else(|why| !why.is_illegal(), &is_legal) {
        return Some(reading);
    }
    let doubt = if before.len() == 1 && after.len() == 1 && !text.starts_with(['(', '[']) {
        let rest = before.at(0).checked_sub(&after.at(0));
        rest.map(|rest| (Counts::from_iter([rest]), "say whether that number is taken or left"))
    } else {
        reordered(before, &after).map(|after| (after, "give the heaps in their order"))
    };
    Some(match doubt {
        Some((other, advice)) if leaving(other.clone()).is_ok_and(|mv| is_legal(&mv)) => {
            Err(Misread::unread(advice))
        }
        _ => reading,
    })
}

/// The heaps of `after`, in the order that changes the fewest of `before`.
fn reordered(before: &Counts, after: &Counts) -> Option<Counts> {
    let (mut gone, mut new) = difference(before, after);
    if gone.len() != new.len() || gone.len() > 100 {
        return None;
    }
    let replaced = |size: Nat| match gone.binary_search(&size) {
        Ok(at) => {
            gone.remove(at);
            new.remove(at)
        }
        Err(_) => size,
    };
    Some(before.iter().map(replaced).collect())
}
