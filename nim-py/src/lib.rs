//! `bouton._native`: conversions between Python and the library crates, and no mathematics.

mod arithmetic;
mod arrays;
mod errors;
mod explanation;
mod fields;
mod game;
mod heap_games;
mod moves;
mod numbers;
mod play;
mod position;
mod search;
mod text;
mod work;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::{
        arithmetic::{column_table, mex, nim_k_sum, nim_sum},
        arrays::nim_sums,
        game::States,
        heap_games::{HeapGame, Period, Values},
        moves::{Move, MoveIterator, MoveList},
        numbers::Numbers,
        play::Match,
        position::Position,
        search::{Check, Solution},
        text::{abbreviate, decimal, decode, index_of, letter},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_BYTES: usize = nim_core::text::MAX_BYTES;

    #[pymodule_export]
    const MAX_ITEMS: usize = nim_core::text::MAX_ITEMS;
}
