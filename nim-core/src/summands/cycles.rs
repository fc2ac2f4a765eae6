//! A sum in which some part has a cycle, solved by Smith's values.

use std::cmp::Reverse;

use super::Summands;
use crate::guard::checkpoint;
use crate::search::{Label, Labels};
use crate::{Error, Explanation, LoopyValue, Moves, Nat, Outcome, Reasons, Result, Solve, Solver};

/// All that Smith's values say of a sum.
pub(crate) struct LoopySum<M: 'static> {
    pub(crate) value: LoopyValue,
    pub(crate) winning_moves: Moves<M>,
    /// A winning move that makes progress, or else a drawing one.
    pub(crate) best_move: Option<M>,
    parts: Vec<LoopyValue>,
}

impl<M: Clone + 'static> LoopySum<M> {
    pub(crate) fn explain(self) -> Explanation<M> {
        let Self { value, winning_moves, best_move, parts } = self;
        let outcome = value.outcome();
        Explanation::new(outcome, winning_moves, Reasons::LoopyParts { parts, value, best_move })
    }
}

struct Valued<P> {
    value: LoopyValue,
    /// `None` for a part with a Grundy value, which may be far too large to search.
    labels: Option<Labels<P>>,
    /// The value of all the other parts together.
    rest: LoopyValue,
}

/// How surely a winning move brings the end nearer; the greatest is played.
///
/// A part with a Grundy value can be lowered only so often. Where none can be, the labels of the
/// other parts, taken from the highest, end up lower than before the opponent's move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    None,
    LowersLabel { from: Label, to: Reverse<Label> },
    LeavesInfinite { to: Reverse<Label> },
    LowersGrundyValue,
}

impl<P: Solve, M: Clone + Send + Sync + 'static> Summands<'_, P, M> {
    /// `None` if the players have different moves in a part with a cycle: then the rule is false.
    pub(crate) fn by_smith_values(&self, solver: &mut Solver) -> Result<Option<LoopySum<M>>> {
        let Some(valued) = self.valued(solver)? else { return Ok(None) };
        let zero = LoopyValue::Finite(Nat::ZERO);
        let value = valued.first().map_or(zero, |part| &part.value ^ &part.rest);
        let (mut lists, mut ranked) = (Vec::new(), Vec::new());
        for (index, part) in valued.iter().enumerate() {
            checkpoint(16);
            // The whole is P exactly when this part has the finite value of all the others.
            if let LoopyValue::Finite(target) = &part.rest {
                let moves = self.moves_to(index, part, target, &mut ranked, solver)?;
                lists.push((self.in_whole)(index, moves)?);
            }
        }
        ranked.sort_by_cached_key(|(progress, ..)| Reverse(*progress));
        let best_move = match value.outcome() {
            Outcome::Draw => self.drawing_move(&valued, solver)?,
            _ => self.first_in_whole(ranked.into_iter().map(|(_, index, mv)| (index, mv)))?,
        };
        Ok(Some(LoopySum {
            value,
            winning_moves: Moves::chain(move || lists.clone().into_iter()),
            best_move,
            parts: valued.into_iter().map(|part| part.value).collect(),
        }))
    }

    fn valued(&self, solver: &mut Solver) -> Result<Option<Vec<Valued<P>>>> {
        let mut valued = Vec::new();
        let mut before = LoopyValue::Finite(Nat::ZERO);
        for part in self.parts.iter() {
            checkpoint(16);
            let (value, labels) = match part.try_grundy(solver) {
                Err(Error::NoGrundyValue(_)) if part.side_to_move().is_some() => return Ok(None),
                Err(Error::NoGrundyValue(_)) => {
                    let labels = solver.labels(part)?;
                    (labels.value(part)?, Some(labels))
                }
                grundy => (LoopyValue::Finite(grundy?), None),
            };
            let so_far = &before ^ &value;
            valued.push(Valued { value, labels, rest: std::mem::replace(&mut before, so_far) });
        }
        let mut after = LoopyValue::Finite(Nat::ZERO);
        for part in valued.iter_mut().rev() {
            part.rest = &part.rest ^ &after;
            after = &after ^ &part.value;
        }
        Ok(Some(valued))
    }

    /// The moves that take a part to a finite value. Those that may be best are added to `ranked`.
    fn moves_to(
        &self,
        index: usize,
        valued: &Valued<P>,
        target: &Nat,
        ranked: &mut Vec<(Progress, usize, P::Move)>,
        solver: &mut Solver,
    ) -> Result<Moves<P::Move>> {
        let part = &self.parts[index];
        let Some(labels) = &valued.labels else {
            let moves = match &valued.value {
                LoopyValue::Finite(value) if value == target => return Ok(Moves::none()),
                _ => part.try_moves_to_grundy(target, solver)?,
            };
            let lowers = matches!(&valued.value, LoopyValue::Finite(value) if target < value);
            let progress = if lowers { Progress::LowersGrundyValue } else { Progress::None };
            ranked.extend(moves.first().map(|mv| (progress, index, mv)));
            return Ok(moves);
        };
        let (now, mut moves) = (labels.label(part)?, Vec::new());
        for mv in part.moves() {
            checkpoint(16);
            let after = labels.label(&part.play(&mv)?)?;
            let Some(after) = after.filter(|label| *target == u64::from(label.value)) else {
                continue;
            };
            let progress = match now {
                None => Progress::LeavesInfinite { to: Reverse(after) },
                Some(from) if after < from => Progress::LowersLabel { from, to: Reverse(after) },
                Some(_) => Progress::None,
            };
            ranked.push((progress, index, mv.clone()));
            moves.push(mv);
        }
        Ok(moves.into_iter().collect())
    }

    /// The parts with a cycle are tried first, since another may have ever so many moves.
    fn drawing_move(&self, valued: &[Valued<P>], solver: &mut Solver) -> Result<Option<M>> {
        let mut order: Vec<usize> = (0..valued.len()).collect();
        order.sort_by_cached_key(|index| valued[*index].labels.is_none());
        for index in order {
            let (part, Valued { labels, rest, .. }) = (&self.parts[index], &valued[index]);
            for mv in part.moves() {
                checkpoint(64);
                let next = part.play(&mv)?;
                let value = match labels {
                    Some(labels) => labels.value(&next)?,
                    None => LoopyValue::Finite(next.try_grundy(solver)?),
                };
                if (&value ^ rest).outcome() == Outcome::Draw
                    && let Some(mv) = self.first_in_whole([(index, mv)])?
                {
                    return Ok(Some(mv));
                }
            }
        }
        Ok(None)
    }

    /// Of two equal parts, the whole may have moves in only one.
    fn first_in_whole(
        &self,
        moves: impl IntoIterator<Item = (usize, P::Move)>,
    ) -> Result<Option<M>> {
        for (index, mv) in moves {
            if let Some(mv) = (self.in_whole)(index, [mv].into_iter().collect())?.first() {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }
}
