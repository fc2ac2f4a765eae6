//! Coin-turning games on one row.

pub(crate) mod coins;
pub(crate) mod game;
pub(crate) mod notation;
pub(crate) mod reading;
pub(crate) mod row;
pub(crate) mod rules;
pub(crate) mod turns;

pub use coins::Coins;
pub use game::CoinTurningGame;
pub use row::{CoinMove, CoinRow};
