//! Judging a move, and playing a whole game.

mod contest;
mod verdict;

pub use contest::{Match, Opponent, Player};
pub use verdict::Verdict;
