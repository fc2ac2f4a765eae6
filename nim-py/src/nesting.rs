//! Refusing calls that go back and forth between Python and Rust too deeply for the stack.
//!
//! Python's own limit counts only its own frames, and may have been raised.

use std::cell::{Cell, RefCell};

use pyo3::exceptions::PyRecursionError;
use pyo3::prelude::*;

const SPARE_STACK: usize = 96 << 10;

/// A browser does not tell how much stack is left, so there the levels are counted. One takes up to
/// 4 kB, and a worker may have only 500.
const DEEPEST_IN_A_BROWSER: usize = 100;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// What waits to be freed, while something else is being freed.
    static TO_FREE: RefCell<Option<Vec<Py<PyAny>>>> = const { RefCell::new(None) };
}

/// Hold one while calling Python code that may call us again.
pub struct Level(());

impl Level {
    /// For a function of the user's, such as the rules of a game.
    pub fn of_function() -> PyResult<Self> {
        Self::enter(
            "the function asks about positions from within itself too deeply for the machine's \
             stack; let it return the next states, and leave the solving to the search",
        )
    }

    /// For the parts of a state.
    pub fn of_state() -> PyResult<Self> {
        Self::enter("a state is nested too deeply for the machine's stack; use one flat Split")
    }

    fn enter(refusal: &'static str) -> PyResult<Self> {
        let is_full = if cfg!(target_family = "wasm") {
            DEPTH.get() >= DEEPEST_IN_A_BROWSER
        } else {
            stacker::remaining_stack().is_some_and(|left| left < SPARE_STACK)
        };
        if is_full {
            return Err(PyRecursionError::new_err(refusal));
        }
        DEPTH.set(DEPTH.get() + 1);
        Ok(Self(()))
    }
}

impl Drop for Level {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// Frees nested objects one after another, and not one within another.
pub fn free_in_turn(object: Py<PyAny>) {
    let is_outermost = TO_FREE.with_borrow_mut(|waiting| {
        let is_outermost = waiting.is_none();
        waiting.get_or_insert_default().push(object);
        is_outermost
    });
    if is_outermost {
        while let Some(next) = TO_FREE.with_borrow_mut(|waiting| waiting.as_mut()?.pop()) {
            drop(next);
        }
        TO_FREE.set(None);
    }
}
