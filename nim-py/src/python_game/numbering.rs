//! Numbers for Python's states, in the order in which they are met.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyInt, PyList, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};
use rustc_hash::FxHashMap;

use super::text::shown;
use super::weighing::Scales;

/// Marks a state that is a small `int`, and so equals another one with its hash without a look.
const IS_ITS_HASH: u32 = 1 << 31;

/// A `dict` from states to numbers would wait for memory four times a look-up. This one waits
/// for a whole batch at once.
pub(super) struct Numbering {
    states: Py<PyList>,
    /// The first state with each hash, perhaps marked `IS_ITS_HASH`. Never locked while Python code runs.
    by_hash: Mutex<FxHashMap<u32, u32>>,
    /// The states whose hash was taken, each after its `magnitude`, with their numbers.
    colliding: Py<PyDict>,
    scales: Scales,
    bytes: AtomicUsize,
}

impl Numbering {
    pub(super) fn new(py: Python<'_>) -> Self {
        Self {
            states: PyList::empty(py).unbind(),
            by_hash: Mutex::default(),
            colliding: PyDict::new(py).unbind(),
            scales: Scales::default(),
            bytes: AtomicUsize::new(0),
        }
    }

    pub(super) fn len(&self, py: Python<'_>) -> usize {
        self.states.bind(py).len()
    }

    /// About how much memory the states take.
    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub(super) fn state<'py>(&self, py: Python<'py>, number: u32) -> PyResult<Bound<'py, PyAny>> {
        self.states.bind(py).get_item(number as usize)
    }

    pub(super) fn number(&self, state: &Bound<'_, PyAny>) -> PyResult<u32> {
        self.number_by_hash(state, short_hash(state)?)
    }

    /// Appends the number of each state. Each stage is a loop of its own, so that the processor
    /// can wait for many cache misses at once.
    pub(super) fn number_all(
        &self,
        states: &[Bound<'_, PyAny>],
        numbers: &mut Vec<u32>,
    ) -> PyResult<()> {
        let mut guesses = Vec::with_capacity(states.len());
        for state in states {
            guesses.push((short_hash(state)?, None, None));
        }
        let by_hash = self.by_hash();
        guesses.iter_mut().for_each(|(hash, number, _)| *number = by_hash.get(hash).copied());
        drop(by_hash);
        for (state, (_, number, known)) in states.iter().zip(&mut guesses) {
            let Some(number) = number else { continue };
            let is_equal = *number & IS_ITS_HASH != 0 && is_its_hash(state);
            *number &= !IS_ITS_HASH;
            *known =
                if is_equal { Some(state.clone()) } else { self.state(state.py(), *number).ok() };
        }
        for (state, guess) in states.iter().zip(guesses) {
            numbers.push(match guess {
                (_, Some(number), Some(known)) if same(&known, state)? => number,
                (hash, ..) => self.number_by_hash(state, hash)?,
            });
        }
        Ok(())
    }

    fn number_by_hash(&self, state: &Bound<'_, PyAny>, hash: u32) -> PyResult<u32> {
        let (py, next) = (state.py(), self.len(state.py()) as u32);
        let marked = if is_its_hash(state) { next | IS_ITS_HASH } else { next };
        let first = *self.by_hash().entry(hash).or_insert(marked) & !IS_ITS_HASH;
        if first == next {
            self.states.bind(py).append(state)?;
            self.charge(state)?;
            return Ok(next);
        }
        if same(&self.state(py, first)?, state)? {
            return Ok(first);
        }
        let key = (magnitude(state, 3), state);
        // The number is taken first, since other threads may run while states are compared.
        let (states, next) = (self.states.bind(py), self.len(py));
        states.append(state)?;
        let number = self.colliding.call_method1(py, intern!(py, "setdefault"), (key, next))?;
        let number: u32 = number.extract(py)?;
        if number as usize == next {
            self.charge(state)?;
        } else if states.len() == next + 1 {
            states.del_item(next)?;
        }
        Ok(number)
    }

    fn charge(&self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        self.bytes.fetch_add(60 + self.scales.weigh(state)?, Ordering::Relaxed);
        Ok(())
    }

    fn by_hash(&self) -> MutexGuard<'_, FxHashMap<u32, u32>> {
        self.by_hash.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.states)?;
        visit.call(&self.colliding)
    }
}

fn is_its_hash(state: &Bound<'_, PyAny>) -> bool {
    state.is_exact_instance_of::<PyInt>()
        && state.extract::<i64>().is_ok_and(|number| u32::try_from(number).is_ok())
}

/// As the keys of a `dict` are compared.
fn same(known: &Bound<'_, PyAny>, state: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(known.is(state) || known.eq(state)?)
}

pub(super) fn short_hash(state: &Bound<'_, PyAny>) -> PyResult<u32> {
    let hash = state.hash().map_err(|error| unhashable(state, error))? as u64;
    Ok((hash ^ hash >> 32) as u32)
}

/// A second hash, of the lengths of the large numbers in a state. Python has only 61 hashes for the
/// powers of two, which a doubling game runs through. Equal states agree here too.
fn magnitude(state: &Bound<'_, PyAny>, depth: u32) -> u64 {
    let py = state.py();
    let inner = |item: Bound<'_, PyAny>| if depth > 0 { magnitude(&item, depth - 1) } else { 0 };
    if let Ok(tuple) = state.cast::<PyTuple>() {
        return tuple
            .iter()
            .fold(0, |hash, item| hash.wrapping_mul(1_000_003).wrapping_add(inner(item)));
    }
    if let Ok(set) = state.cast::<PyFrozenSet>() {
        return set.iter().fold(0, |hash, item| hash.wrapping_add(inner(item).wrapping_pow(3)));
    }
    let whole = state.call_method0(intern!(py, "__int__"));
    let bits = whole.and_then(|whole| whole.call_method0(intern!(py, "bit_length"))?.extract());
    bits.unwrap_or(0_u64).saturating_sub(60)
}

fn unhashable(state: &Bound<'_, PyAny>, error: PyErr) -> PyErr {
    if !(error.is_instance_of::<PyTypeError>(state.py())
        && error.to_string().contains("unhashable"))
    {
        return error;
    }
    PyTypeError::new_err(format!(
        "the state {:.80} is not hashable; use a tuple instead of a list, and a frozenset instead of a set",
        shown(state)
    ))
}
