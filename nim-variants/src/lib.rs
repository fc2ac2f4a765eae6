#![doc = include_str!("../README.md")]

mod grid;
mod json;
mod moore_nimble;
mod nimble;
mod northcott;
mod staircase;
mod strip;
mod turning_turtles;
mod variant;

pub use moore_nimble::{MooreNimble, MooreNimbleMove};
pub use nim_core;
pub use nimble::Nimble;
pub use northcott::{Color, Northcott, NorthcottMove};
pub use staircase::{Staircase, StaircaseMove};
pub use strip::NimbleMove;
pub use turning_turtles::{TurningTurtles, TurningTurtlesMove};
pub use variant::Variant;
