use std::fmt::Debug;
use std::hash::Hash;

use nim_core::{Moves, Result};

use crate::Side;

/// The rules of a game in which the two players may have different moves. Whoever cannot move
/// loses, and play must come to an end. A position does not say whose turn it is.
///
/// A game needs [`moves`](Self::moves) and [`play`](Self::play). The rest is for speed, and
/// `examples/col.rs` shows it.
///
/// ```
/// use nim_partizan::nim_core::{Error, Moves, Result};
/// use nim_partizan::{PartizanPosition, PartizanSolver, Side};
///
/// /// Left takes 1 counter, and Right takes 2.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl PartizanPosition for Heap {
///     type Move = u32;
///
///     fn moves(&self, side: Side) -> Moves<u32> {
///         let take = if side == Side::Left { 1 } else { 2 };
///         [take].into_iter().filter(|take| *take <= self.0).collect()
///     }
///
///     fn play(&self, side: Side, take: &u32) -> Result<Self> {
///         match self.moves(side).iter().find(|legal| legal == take) {
///             Some(_) => Ok(Self(self.0 - take)),
///             None => Err(Error::illegal(format!("{side} cannot take {take}"))),
///         }
///     }
/// }
///
/// let mut solver = PartizanSolver::new();
/// assert_eq!(solver.value(&Heap(2))?.to_string(), "{1|0}");
/// assert_eq!(solver.winning_moves(&Heap(2), Side::Right)?, [2]);
/// # Ok::<(), Error>(())
/// ```
pub trait PartizanPosition: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// A move.
    type Move: Clone + Eq + Debug + Send + Sync + 'static;

    /// Every legal move of one player, once each, in a stable order.
    fn moves(&self, side: Side) -> Moves<Self::Move>;

    /// The position after a player's move, or an [`IllegalMove`](nim_core::Error::IllegalMove) that
    /// says what is wrong with it.
    fn play(&self, side: Side, mv: &Self::Move) -> Result<Self>;

    /// The parts of a position that has fallen into several, or into none. `None` means one piece.
    ///
    /// Every move must be a move in exactly one part, and each part must be in one piece. The
    /// solver then values each part once, and adds the values.
    fn independent_parts(&self) -> Option<Vec<Self>> {
        None
    }

    /// The position that stands for all those that are this one but for a symmetry. `None` means
    /// this one itself.
    fn representative(&self) -> Option<Symmetry<Self>> {
        None
    }

    /// The bytes that the position has allocated. The solver counts them against its
    /// [`Limits`](nim_core::Limits), so that large positions cannot exhaust memory or time.
    fn footprint(&self) -> usize {
        0
    }
}

/// Another position, whose value gives that of the one in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry<P> {
    /// It has the same value, as a mirror image has.
    Same(P),
    /// It has the negative value, because the players have exchanged their roles.
    Negative(P),
}
