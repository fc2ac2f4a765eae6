//! Judging a move, and playing a whole game.

mod matches;
mod verdict;

pub use matches::{Match, Opponent, Player};
pub use verdict::Verdict;
