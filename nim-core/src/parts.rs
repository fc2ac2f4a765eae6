//! The Sprague–Grundy theorem: the values of parts add by nim-sum.

use std::fmt;

use crate::guard::before_allocating;
use crate::{ColumnTable, Counts, Explanation, Lift, Moves, Nat, Outcome, Reasons, Result, Solver};

/// A position as parts whose Grundy values add by nim-sum.
///
/// With nim-sum s, the position is P exactly when s is 0, and a winning move takes one part from
/// its value x to x ⊕ s. A game gives its parts in [`Solve::try_parts`](crate::Solve::try_parts),
/// and gets its outcome, value, winning moves and explanation from them.
///
/// ```
/// use nim_core::{Moves, NimMove, Parts, Solver};
///
/// // Heaps from which a move takes 1, 2 or 3. A heap of n is worth n mod 4.
/// let heaps = [6, 9];
/// let parts = Parts::new(
///     heaps.iter().map(|size: &u64| size % 4).collect(),
///     |heap| format!("pile {}", heap + 1),
///     |heap, value, _solver| {
///         let takes = (1..=heaps[heap].min(3)).filter(|take| *value == (heaps[heap] - take) % 4);
///         Ok(takes.map(|take| NimMove::new(heap, take)).collect::<Moves<_>>())
///     },
/// );
/// assert_eq!(parts.grundy(), 3);
/// let wins: Vec<_> = parts.moves_to_grundy(&0.into(), &mut Solver::new())?.iter().collect();
/// assert_eq!(wins, [NimMove::new(0, 1), NimMove::new(1, 3)]);
/// # Ok::<(), nim_core::Error>(())
/// ```
pub struct Parts<'a, M> {
    values: Counts,
    names: Moves<String>,
    searched: Vec<bool>,
    moves_to: Box<MovesTo<'a, M>>,
    /// Whether play is misère, and is decided as misère nim on the values.
    misere: bool,
}

type MovesTo<'a, M> = dyn Fn(usize, &Nat, &mut Solver) -> Result<Moves<M>> + 'a;

impl<'a, M: 'static> Parts<'a, M> {
    /// Parts with these Grundy `values`. `name` gives the words for the part at an index, such
    /// as "heap B". `moves_to` gives every move that takes the part at an index to a value.
    pub fn new(
        values: Counts,
        name: impl Fn(usize) -> String + Send + Sync + 'static,
        moves_to: impl Fn(usize, &Nat, &mut Solver) -> Result<Moves<M>> + 'a,
    ) -> Self {
        let names = Moves::range(values.len() as u64, move |at| name(at.to_usize().unwrap_or(0)));
        let searched = vec![false; values.len()];
        Self { values, names, searched, moves_to: Box::new(moves_to), misere: false }
    }

    /// Says of each part whether its value was found by search, for the explanation.
    #[must_use]
    pub fn with_searched(self, searched: Vec<bool>) -> Self {
        Self { searched, ..self }
    }

    /// The Grundy value of the whole.
    pub fn grundy(&self) -> Nat {
        self.values.nim_sum()
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        Outcome::p_if(self.grundy() == u64::from(self.exceptional() == Some(true)))
    }

    /// The same parts in misère play, for a game that is proved to follow the rule of nim there.
    /// The outcome and the explanation follow that rule. The values stay those of normal play.
    #[must_use]
    pub fn by_misere_rule(self) -> Self {
        Self { misere: true, ..self }
    }

    /// In misère play, whether no value is larger than 1.
    fn exceptional(&self) -> Option<bool> {
        self.misere.then(|| self.values.iter().all(|value| value <= 1))
    }

    pub(crate) fn winning_moves(&self, solver: &mut Solver) -> Result<Moves<M>> {
        Ok(self.winning_lifts(solver)?.map(|lift| lift.mv))
    }

    /// The first of the winning moves. The other parts may be far harder to search.
    pub(crate) fn first_winning_move(&self, solver: &mut Solver) -> Result<Option<M>> {
        if self.misere {
            return Ok(self.winning_moves(solver)?.first());
        }
        let sum = self.grundy();
        for (part, value) in self.values.iter().enumerate() {
            let target = &value ^ &sum;
            // A move that could be made in several equal parts is given for only one of them.
            if target < value
                && let Some(mv) = (self.moves_to)(part, &target, solver)?.first()
            {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Every move to the given value, part by part. Those that lower a part's value come first.
    pub fn moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<M>> {
        Ok(self.lifts(value, solver)?.map(|lift| lift.mv))
    }

    /// The argument, as [`Reasons::Parts`].
    pub fn explain(self, solver: &mut Solver) -> Result<Explanation<M>> {
        let (outcome, lifts) = (self.outcome(), self.winning_lifts(solver)?);
        let exceptional = self.exceptional();
        let Self { values, names, searched, .. } = self;
        let (table, winning) = (ColumnTable::of(values, 1), lifts.clone().map(|lift| lift.mv));
        Ok(Explanation::new(
            outcome,
            winning,
            Reasons::Parts { table, names, searched, lifts, exceptional },
        ))
    }

    /// The same parts in the moves of another game.
    pub(crate) fn map<N: 'static>(self, convert: fn(M) -> N) -> Parts<'a, N> {
        let Self { values, names, searched, moves_to, misere } = self;
        let moves_to = move |part, value: &Nat, solver: &mut Solver| {
            Ok(moves_to(part, value, solver)?.map(convert))
        };
        Parts { values, names, searched, moves_to: Box::new(moves_to), misere }
    }

    fn winning_lifts(&self, solver: &mut Solver) -> Result<Moves<Lift<M>>> {
        if !self.misere {
            return self.lifts(&Nat::ZERO, solver);
        }
        let (sum, large) = (self.grundy(), self.values.iter().filter(|value| *value > 1).count());
        let mut lists = Vec::new();
        for (part, value) in self.values.iter().enumerate() {
            // If no other value is larger than 1, only a move to nim-sum 1 can win.
            let goal = u64::from(large == usize::from(value > 1));
            if sum != goal {
                lists.push(self.lifts_of(part, &value ^ &sum ^ goal, solver)?);
            }
        }
        Ok(Moves::chain(move || lists.clone().into_iter()))
    }

    /// The moves that take one part to another value.
    fn lifts_of(&self, heap: usize, target: Nat, solver: &mut Solver) -> Result<Moves<Lift<M>>> {
        before_allocating(1024);
        let (size, moves) = (self.values.at(heap), (self.moves_to)(heap, &target, solver)?);
        Ok(moves.map(move |mv| Lift { heap, size: size.clone(), target: target.clone(), mv }))
    }

    fn lifts(&self, goal: &Nat, solver: &mut Solver) -> Result<Moves<Lift<M>>> {
        let change = self.grundy() ^ goal;
        if change == 0 {
            // No move keeps the value of its part.
            return Ok(Moves::none());
        }
        let (mut lowering, mut raising) = (Vec::new(), Vec::new());
        for (heap, size) in self.values.iter().enumerate() {
            let target = &size ^ &change;
            let lists = if target < size { &mut lowering } else { &mut raising };
            lists.push(self.lifts_of(heap, target, solver)?);
        }
        lowering.append(&mut raising);
        Ok(Moves::chain(move || lowering.clone().into_iter()))
    }
}

impl<M> fmt::Debug for Parts<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parts").field("values", &self.values).finish_non_exhaustive()
    }
}
