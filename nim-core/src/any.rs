//! Positions and moves with their types erased.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHasher;

use crate::{
    Error, Explanation, Moves, Nat, Outcome, Parts, Position, Result, Solution, Solve, Solver,
};

/// A position of any game, for a [`Sum`](crate::Sum) or a list of mixed games.
///
/// ```
/// use nim_core::{AnyPosition, Nim, Position};
///
/// let next = AnyPosition::new(Nim::new([3, 4])).play_text("take 1 from heap B")?;
/// assert_eq!(next.downcast_ref(), Some(&Nim::new([3, 3])));
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone)]
pub struct AnyPosition(Arc<dyn ErasedPosition>);

/// A move of an [`AnyPosition`].
#[derive(Clone)]
pub struct AnyMove(Arc<dyn ErasedMove>);

impl AnyPosition {
    /// Erases the type of a position.
    pub fn new<P: Solve + Display>(position: P) -> Self {
        let erased = (&position as &dyn Any).downcast_ref::<Self>().cloned();
        erased.unwrap_or_else(|| Self(Arc::new(position)))
    }

    /// The position inside, if it is a `P`.
    pub fn downcast_ref<P: Position>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl AnyMove {
    /// Erases the type of a move.
    pub fn new<M: Eq + Debug + Display + Send + Sync + 'static>(mv: M) -> Self {
        let erased = (&mv as &dyn Any).downcast_ref::<Self>().cloned();
        erased.unwrap_or_else(|| Self(Arc::new(mv)))
    }

    /// The move inside, if it is an `M`.
    pub fn downcast_ref<M: 'static>(&self) -> Option<&M> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

trait ErasedMove: Any + Debug + Display + Send + Sync {
    fn equals(&self, other: &AnyMove) -> bool;
}

impl<M: Eq + Debug + Display + Send + Sync + 'static> ErasedMove for M {
    fn equals(&self, other: &AnyMove) -> bool {
        other.downcast_ref() == Some(self)
    }
}

type Visit<'a> = &'a mut dyn FnMut(&AnyPosition) -> Result<()>;

/// Declares each erased method once: its signature, and its body for a concrete `P`.
macro_rules! erased_position {
    ($(fn $name:ident($this:ident $(, $arg:ident: $type:ty)*) -> $result:ty $body:block)*) => {
        trait ErasedPosition: Any + Debug + Display + Send + Sync {
            $(fn $name(&self $(, $arg: $type)*) -> $result;)*
        }

        impl<P: Solve + Display> ErasedPosition for P {
            $(fn $name(&self $(, $arg: $type)*) -> $result {
                let $this = self;
                $body
            })*
        }
    };
}

erased_position! {
    fn erased_equals(p, other: &AnyPosition) -> bool { other.downcast_ref() == Some(p) }
    fn erased_hash(p) -> u64 {
        let mut hasher = FxHasher::default();
        p.hash(&mut hasher);
        hasher.finish()
    }
    fn erased_moves(p) -> Moves<AnyMove> { p.moves().map(AnyMove::new) }
    fn erased_play(p, mv: &AnyMove) -> Result<AnyPosition> {
        let foreign = || Error::illegal(format!("'{mv}' is a move of another game"));
        p.play(mv.downcast_ref().ok_or_else(foreign)?).map(AnyPosition::new)
    }
    fn erased_is_misere(p) -> bool { p.is_misere() }
    fn erased_is_terminal(p) -> bool { p.is_terminal() }
    fn erased_parse_move(p, text: &str) -> Result<AnyMove> { p.parse_move(text).map(AnyMove::new) }
    fn erased_side_to_move(p) -> Option<&'static str> { p.side_to_move() }
    fn erased_passed(p) -> AnyPosition {
        let mut passed = p.clone();
        passed.pass_turn();
        AnyPosition::new(passed)
    }
    fn erased_successors(p, visit: Visit<'_>) -> Result<()> {
        p.for_each_successor(&mut |next| visit(&AnyPosition(Arc::new(next.clone()))))
    }
    fn erased_representative(p) -> Option<AnyPosition> {
        p.representative().filter(|other| other != p).map(AnyPosition::new)
    }
    fn erased_reaches(p, other: &AnyPosition) -> Option<bool> {
        other.downcast_ref().map_or(Some(false), |other| p.reaches(other))
    }
    fn erased_footprint(p) -> usize { 32 + size_of::<P>() + p.footprint() }
    fn erased_search(p, solver: &mut Solver) -> Result<Solution<AnyPosition>> {
        Ok(p.search(solver)?.wrapped(AnyPosition::new(p.clone()), AnyPosition::downcast_ref))
    }
    fn erased_parts(p, solver: &mut Solver) -> Result<Option<Parts<'_, AnyMove>>> {
        Ok(p.try_parts(solver)?.map(|parts| parts.map(AnyMove::new)))
    }
    fn erased_outcome(p, solver: &mut Solver) -> Result<Outcome> { p.try_outcome(solver) }
    fn erased_winning_moves(p, solver: &mut Solver) -> Result<Moves<AnyMove>> {
        Ok(p.try_winning_moves(solver)?.map(AnyMove::new))
    }
    fn erased_best_move(p, solver: &mut Solver) -> Result<Option<AnyMove>> {
        Ok(p.try_best_move(solver)?.map(AnyMove::new))
    }
    fn erased_explain(p, solver: &mut Solver) -> Result<Explanation<AnyMove>> {
        Ok(p.try_explain(solver)?.map(AnyMove::new))
    }
    fn erased_grundy(p, solver: &mut Solver) -> Result<Nat> { p.try_grundy(solver) }
    fn erased_moves_to_grundy(p, value: &Nat, solver: &mut Solver) -> Result<Moves<AnyMove>> {
        Ok(p.try_moves_to_grundy(value, solver)?.map(AnyMove::new))
    }
}

impl Position for AnyPosition {
    type Move = AnyMove;

    fn moves(&self) -> Moves<AnyMove> {
        self.0.erased_moves()
    }

    fn play(&self, mv: &AnyMove) -> Result<Self> {
        self.0.erased_play(mv)
    }

    fn is_misere(&self) -> bool {
        self.0.erased_is_misere()
    }

    fn is_terminal(&self) -> bool {
        self.0.erased_is_terminal()
    }

    fn parse_move(&self, text: &str) -> Result<AnyMove> {
        self.0.erased_parse_move(text)
    }

    fn side_to_move(&self) -> Option<&'static str> {
        self.0.erased_side_to_move()
    }

    fn pass_turn(&mut self) {
        if self.side_to_move().is_some() {
            *self = self.0.erased_passed();
        }
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        self.0.erased_successors(visit)
    }

    fn representative(&self) -> Option<Self> {
        self.0.erased_representative()
    }

    fn reaches(&self, other: &Self) -> Option<bool> {
        self.0.erased_reaches(other)
    }

    fn footprint(&self) -> usize {
        self.0.erased_footprint()
    }
}

impl Solve for AnyPosition {
    fn search(&self, solver: &mut Solver) -> Result<Solution<Self>> {
        self.0.erased_search(solver)
    }

    fn try_parts(&self, solver: &mut Solver) -> Result<Option<Parts<'_, AnyMove>>> {
        self.0.erased_parts(solver)
    }

    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        self.0.erased_outcome(solver)
    }

    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<AnyMove>> {
        self.0.erased_winning_moves(solver)
    }

    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<AnyMove>> {
        self.0.erased_best_move(solver)
    }

    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<AnyMove>> {
        self.0.erased_explain(solver)
    }

    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        self.0.erased_grundy(solver)
    }

    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<AnyMove>> {
        self.0.erased_moves_to_grundy(value, solver)
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.erased_equals(other)
    }
}

impl PartialEq for AnyMove {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for AnyPosition {}
impl Eq for AnyMove {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.erased_hash());
    }
}

macro_rules! forward_format {
    ($($trait:ident for $type:ty),*) => {$(
        impl $trait for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $trait::fmt(&*self.0, f)
            }
        }
    )*};
}

forward_format!(Debug for AnyPosition, Display for AnyPosition, Debug for AnyMove, Display for AnyMove);
