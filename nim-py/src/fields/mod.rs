//! The fields of every game's positions and moves cross through their serde forms, so that no
//! game needs code here.

mod read;
mod write;

pub use read::Field;
pub use write::ToPython;
