//! Matching the moves of a position with those of its independent parts.

use std::cell::OnceCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Summands, roomiest};
use crate::guard::before_allocating;
use crate::search::parts_in_play;
use crate::{Moves, Position, Result, Solve, resist};

/// For each part, the moves of the whole that are made in it, with the parts that replace it.
type MovesByPart<P> = Vec<Vec<(<P as Position>::Move, Vec<P>)>>;

impl<'a, P: Solve> Summands<'a, P, P::Move> {
    /// `None` for a position in one piece, and in misère play.
    pub(crate) fn of(whole: &'a P) -> Option<Self> {
        let parts = if whole.is_misere() { None } else { whole.independent_parts() }?;
        let (own_parts, by_part) = (parts.clone(), OnceCell::new());
        Some(Self::new(parts, move |part, moves: Moves<P::Move>| {
            let of_whole = |mv| whole.move_of_whole(&own_parts[part], &mv);
            if let Some(found) = moves.iter().map(of_whole).collect::<Option<Moves<_>>>() {
                // Equal parts give the same moves, which are listed for the first.
                let is_repeat = !found.is_empty() && own_parts[..part].contains(&own_parts[part]);
                return Ok(if is_repeat { Moves::none() } else { found });
            }
            let by_part = match by_part.get() {
                Some(by_part) => by_part,
                None => {
                    let found = moves_by_part(whole, &own_parts)?;
                    by_part.get_or_init(|| found)
                }
            };
            let mut wanted = FxHashSet::default();
            for mv in moves {
                wanted.insert(in_order(representatives(&own_parts[part].play(&mv)?)));
            }
            let found = by_part[part].iter().filter(|(_, left)| wanted.contains(left));
            Ok(found.map(|(mv, _)| mv.clone()).collect())
        }))
    }
}

/// As [`resist`], but where the game allows it, without listing the moves of the whole.
pub(crate) fn resist_in_one_part<P: Solve>(whole: &P) -> Option<P::Move> {
    let in_one_part = || {
        let parts = whole.has_slow_rules().then(|| whole.independent_parts())??;
        let part = &parts[roomiest(&parts)?];
        whole.move_of_whole(part, &resist(part)?)
    };
    in_one_part().or_else(|| resist(whole))
}

fn moves_by_part<P: Position>(whole: &P, parts: &[P]) -> Result<MovesByPart<P>> {
    let before: Vec<P> = parts.iter().map(representative).collect();
    let mut by_part = vec![Vec::new(); before.len()];
    for mv in whole.moves() {
        before_allocating(1024 * before.len());
        let after = representatives(&whole.play(&mv)?);
        let mut surplus: FxHashMap<&P, isize> = FxHashMap::default();
        after.iter().for_each(|part| *surplus.entry(part).or_default() += 1);
        before.iter().for_each(|part| *surplus.entry(part).or_default() -= 1);
        // Of equal parts, the one that is no longer in its place has been moved in.
        let gone = (0..before.len()).filter(|at| surplus[&before[*at]] < 0);
        let moved = gone.min_by_key(|at| after.get(*at) == Some(&before[*at]));
        // A move that changes nothing is a loop at some part, and is as good in any such part.
        let loops = |at: &usize| {
            let part = &parts[*at];
            part.moves().iter().any(|mv| part.play(&mv).is_ok_and(|next| next == *part))
        };
        if let Some(moved) = moved.or_else(|| (0..before.len()).find(loops)) {
            surplus.entry(&before[moved]).and_modify(|count| *count += 1);
            let copies = |(part, count): (&P, isize)| vec![part.clone(); count.max(0) as usize];
            by_part[moved].push((mv, in_order(surplus.into_iter().flat_map(copies).collect())));
        }
    }
    Ok(by_part)
}

fn representative<P: Position>(position: &P) -> P {
    position.representative().unwrap_or_else(|| position.clone())
}

fn representatives<P: Position>(position: &P) -> Vec<P> {
    parts_in_play(position).iter().map(representative).collect()
}

/// An order in which lists of the same parts are equal.
fn in_order<P: Position>(mut parts: Vec<P>) -> Vec<P> {
    parts.sort_by_cached_key(|part| FxBuildHasher.hash_one(part));
    parts
}
