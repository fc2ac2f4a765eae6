//! Grundy values of an octal game, on one thread and without a period.

use nim_variants::HeapGame;
use nim_variants::nim_core::Solver;
use ogs::{RC2Solver, RCSolver};

fn by_ogs<S: ogs::Solver<Stats = ()>>(code: &str, count: usize) -> Vec<u32> {
    S::with_capacity(code.parse().expect("an octal code"), count)
        .take(count)
        .map(u32::from)
        .collect()
}

/// The naive solver of `ogs` is left out: it is quadratic, and takes minutes.
pub fn run(code: &str, count: usize) {
    let ours = || HeapGame::octal(code)?.values_by_mex(count, &mut Solver::new());
    crate::race(
        code,
        &|| ours().expect("a table within the limits").to_vec(),
        &[
            ("RCSolver", &|| by_ogs::<RCSolver<true>>(code, count)),
            ("RCSolver<false>", &|| by_ogs::<RCSolver<false>>(code, count)),
            ("RC2Solver", &|| by_ogs::<RC2Solver<true>>(code, count)),
            ("RC2Solver<false>", &|| by_ogs::<RC2Solver<false>>(code, count)),
        ],
    );
}
