//! How much memory states take, with all that they hold.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyRecursionError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyModule, PyString, PyTuple};
use rustc_hash::FxHashMap;

/// Python hashes nested tuples by recursion that it does not check, and crashes not far past this.
const DEEPEST: u32 = 20_000;

/// What the allocator and our own tables add to each object.
const OVERHEAD: usize = 40;

/// Counts each object once, however many states share it.
#[derive(Default)]
pub(super) struct Scales {
    /// For the address of each object within a state, how deeply others are nested in it.
    /// States are kept, so no address is used again. Never locked while Python code runs.
    depths: Mutex<FxHashMap<usize, u32>>,
}

/// An object whose contents are being weighed.
struct Open<'py> {
    address: usize,
    contents: Vec<Bound<'py, PyAny>>,
    depth: u32,
}

impl Scales {
    /// The bytes that a new state adds to those weighed before.
    pub(super) fn weigh(&self, state: &Bound<'_, PyAny>) -> PyResult<usize> {
        if state.is_exact_instance_of::<PyInt>() && state.extract::<i64>().is_ok() {
            return Ok(OVERHEAD + 32);
        }
        if let Ok(tuple) = state.cast_exact::<PyTuple>()
            && tuple.iter_borrowed().all(|item| is_shared_int(&item))
        {
            return Ok(OVERHEAD + 24 + 8 * tuple.len());
        }
        let mut bytes = own_size(state);
        let mut open = vec![Open { address: 0, contents: contents(state)?, depth: 0 }];
        while let Some(outer) = open.last_mut() {
            let mut depths = self.depths();
            let mut unknown = None;
            while unknown.is_none()
                && let Some(object) = outer.contents.pop()
            {
                match depths.get(&object.as_ptr().addr()) {
                    Some(depth) => outer.depth = outer.depth.max(depth + 1),
                    None => unknown = Some(object),
                }
            }
            if outer.depth > DEEPEST {
                return Err(PyRecursionError::new_err(
                    "a state is nested more than 20,000 deep; use one flat tuple",
                ));
            }
            if let Some(object) = unknown {
                let address = object.as_ptr().addr();
                depths.insert(address, 0);
                drop(depths);
                bytes += own_size(&object);
                open.push(Open { address, contents: contents(&object)?, depth: 0 });
            } else if let (Some(done), Some(outer)) = (open.pop(), open.last_mut()) {
                depths.insert(done.address, done.depth);
                outer.depth = outer.depth.max(done.depth + 1);
            }
        }
        Ok(bytes)
    }

    fn depths(&self) -> MutexGuard<'_, FxHashMap<usize, u32>> {
        self.depths.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Python keeps one copy of each of the smallest numbers.
fn is_shared_int(object: &Bound<'_, PyAny>) -> bool {
    object.is_exact_instance_of::<PyInt>() && object.extract::<i64>().is_ok_and(|n| n >> 8 == 0)
}

fn own_size(object: &Bound<'_, PyAny>) -> usize {
    let size = object.call_method0(intern!(object.py(), "__sizeof__"));
    OVERHEAD + size.and_then(|size| size.extract::<u32>()).unwrap_or(0) as usize
}

fn contents<'py>(object: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    static GET_REFERENTS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Ok(tuple) = object.cast_exact::<PyTuple>() {
        return Ok(tuple.iter().collect());
    }
    let holds_nothing =
        object.is_exact_instance_of::<PyInt>() || object.is_exact_instance_of::<PyString>();
    // Code leads to the whole program, which is no part of a state.
    let is_code = || object.is_instance_of::<PyModule>() || object.is_callable();
    if holds_nothing || is_code() {
        return Ok(Vec::new());
    }
    GET_REFERENTS.import(object.py(), "gc", "get_referents")?.call1((object,))?.extract()
}
