//! A position as positions side by side: the parts of a [`Sum`](crate::Sum), or the
//! [`independent_parts`](crate::Position::independent_parts) of one game.

mod cycles;
mod own_parts;

use std::borrow::Cow;

pub(crate) use cycles::LoopySum;
pub(crate) use own_parts::resist_in_one_part;

use crate::guard::checkpoint;
use crate::text::letter;
use crate::{Moves, Nat, Parts, Position, Result, Solve, Solver};

/// The index of the part with the most moves, where a player who is losing can stall longest.
pub(crate) fn roomiest<P: Position>(parts: &[P]) -> Option<usize> {
    (0..parts.len()).max_by_key(|at| parts[*at].moves().count().unwrap_or(u64::MAX.into()))
}

/// Parts of type `P`, in a whole whose moves are of type `M`.
pub(crate) struct Summands<'a, P: Solve, M> {
    parts: Cow<'a, [P]>,
    in_whole: Box<InWhole<'a, P, M>>,
}

/// Turns moves in the part at an index into moves of the whole.
type InWhole<'a, P, M> = dyn Fn(usize, Moves<<P as Position>::Move>) -> Result<Moves<M>> + 'a;

impl<'a, P: Solve, M: Clone + Send + Sync + 'static> Summands<'a, P, M> {
    pub(crate) fn new(
        parts: impl Into<Cow<'a, [P]>>,
        in_whole: impl Fn(usize, Moves<P::Move>) -> Result<Moves<M>> + 'a,
    ) -> Self {
        Self { parts: parts.into(), in_whole: Box::new(in_whole) }
    }

    /// Fails with [`NoGrundyValue`](crate::Error::NoGrundyValue) if a part has none.
    pub(crate) fn by_grundy_values(self, solver: &mut Solver) -> Result<Parts<'a, M>> {
        let (mut values, mut searched) = (Vec::new(), Vec::new());
        for part in self.parts.iter() {
            checkpoint(16);
            let searches = solver.searches;
            values.push(part.try_grundy(solver)?);
            searched.push(solver.searches > searches);
        }
        let parts = Parts::new(
            values.into_iter().collect(),
            |part| format!("part {}", letter(part)),
            move |part, value, solver| {
                (self.in_whole)(part, self.parts[part].try_moves_to_grundy(value, solver)?)
            },
        );
        Ok(parts.with_searched(searched))
    }

    /// A winning move in a game that always ends. The largest part is solved only if it has none.
    pub(crate) fn first_win_by_pruning(self, solver: &mut Solver) -> Result<Option<M>> {
        let sizes = self.parts.iter().map(Position::search_size).enumerate();
        let Some((largest, _)) = sizes.max_by_key(|(_, size)| *size) else { return Ok(None) };
        let mut others = Nat::ZERO;
        for (_, part) in self.parts.iter().enumerate().filter(|(at, _)| *at != largest) {
            checkpoint(16);
            others = others ^ part.try_grundy(solver)?;
        }
        let wins = solver.first_moves_to_grundy(&self.parts[largest], &others, 1)?;
        match (self.in_whole)(largest, wins)?.first() {
            Some(mv) => Ok(Some(mv)),
            None => self.by_grundy_values(solver)?.first_winning_move(solver),
        }
    }
}
