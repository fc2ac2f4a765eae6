//! The values of partizan games.

mod fractions;
mod simplification;
mod value;

use nim_core::Result;
use nim_partizan::PartizanSolver;
use pyo3::prelude::*;
pub use simplification::simplify;
pub use value::Value;

use crate::work::Work;

/// Runs a job within the limits, with a solver that is given back afterwards.
fn solved<T: Send>(
    py: Python<'_>,
    job: impl FnOnce(&mut PartizanSolver) -> Result<T> + Send,
) -> PyResult<T> {
    Work::default()
        .run(py, |solver| job(&mut PartizanSolver::new().with_solver(std::mem::take(solver))))
}
