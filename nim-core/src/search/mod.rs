//! Exhaustive search. It sees only [`Position`], so it is an independent judge of any theorem.

mod check;
mod evaluation;
mod explore;
mod keys;
mod limits;
mod memory;
mod queries;
mod reachable;
mod retrograde;
mod solution;
mod solver;
mod table;

pub use check::{Counterexample, Flaw, Report, check};
pub use evaluation::Evaluation;
pub use limits::Limits;
pub use memory::Memory;
pub use reachable::Reachable;
pub use solution::Solution;
pub use solver::{Progress, Solver, Task};

use crate::{Position, Result};

/// Solves every position that can be reached from `start`, by the rules alone.
///
/// It handles cycles, does not recurse, and stops at the default [`Limits`]. A [`Solver`] sets
/// other limits, reports progress and remembers results.
///
/// ```
/// use nim_core::{MooreNim, search};
///
/// assert_eq!(search(&MooreNim::new([1, 2, 3], 2)?)?.grundy()?, 6);
/// # Ok::<(), nim_core::Error>(())
/// ```
pub fn search<P: Position>(start: &P) -> Result<Solution<P>> {
    Solver::new().search(start)
}
