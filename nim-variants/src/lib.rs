#![doc = include_str!("../README.md")]

mod boards;
mod games;
mod json;
mod variant;

pub use boards::strip::NimbleMove;
pub use games::*;
pub use nim_core;
