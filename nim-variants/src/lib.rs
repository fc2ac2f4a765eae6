#![doc = include_str!("../README.md")]

mod grid;
mod heap_games;
mod json;
mod moore_nimble;
mod nimble;
mod northcott;
mod silver_dollar;
mod staircase;
mod strip;
mod turning_turtles;
mod variant;
mod wythoff;

pub use heap_games::{HeapGame, HeapMove, HeapPosition, Period, PeriodTheorem, Values};
pub use moore_nimble::{MooreNimble, MooreNimbleMove};
pub use nim_core;
pub use nimble::Nimble;
pub use northcott::{Color, Northcott, NorthcottMove};
pub use silver_dollar::SilverDollar;
pub use staircase::{Staircase, StaircaseMove};
pub use strip::NimbleMove;
pub use turning_turtles::{TurningTurtles, TurningTurtlesMove};
pub use variant::Variant;
pub use wythoff::{Wythoff, WythoffMove};
