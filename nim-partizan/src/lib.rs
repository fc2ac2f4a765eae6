#![doc = include_str!("../README.md")]

mod algebra;
mod dyadic;
mod operators;
mod position;
mod search;
mod side;
pub mod simplify;
mod solver;
mod text;
mod thermograph;
mod value;

pub use dyadic::Dyadic;
pub use nim_core;
pub use position::{PartizanPosition, Symmetry};
pub use side::{OutcomeClass, Side};
pub use solver::PartizanSolver;
pub use text::Sign;
pub use thermograph::{Corner, Thermograph};
pub use value::{Form, GameValue, Row};
