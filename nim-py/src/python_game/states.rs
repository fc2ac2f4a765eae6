//! Calling the function, and remembering what it gave.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use nim_core::guard::check_memory;
use nim_core::{AnyPosition, Memory, Result};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyWeakrefReference};
use pyo3::{PyTraverseError, PyVisit};

use super::numbering::{Numbering, short_hash};
use super::{Node, shown};
use crate::errors::{OrRaise, carry};
use crate::limits;
use crate::running::{refuse_deep_recursion, stoppable};

/// All that is remembered of one game: its states, their options and their values.
#[pyclass(frozen, weakref, module = "bouton._native")]
pub struct States {
    function: Py<PyAny>,
    /// A weak reference to the method that replaces these states with none.
    pub(super) forget: Py<PyAny>,
    pub(super) numbering: Numbering,
    graph: Arc<Graph>,
    _memory: Arc<Memory>,
    bytes_checked: AtomicUsize,
}

pub(super) struct Graph {
    owner: OnceLock<Py<PyWeakrefReference>>,
    pub(super) memory: Weak<Memory>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    options: Vec<Option<Arc<[u32]>>>,
    /// An earlier start with many options, and their count. A new start has no remembered options
    /// to compare, so this one is asked again instead to notice a change in the rules.
    witness: Option<(usize, u32)>,
    last_played: usize,
    /// What `options` takes.
    bytes: usize,
}

/// How many options are numbered together.
const BATCH: usize = 64;

thread_local! {
    /// The graphs whose function is running on this thread.
    static RUNNING: RefCell<Vec<*const Graph>> = const { RefCell::new(Vec::new()) };
}

#[pymethods]
impl States {
    #[new]
    fn new(py: Python<'_>, function: Py<PyAny>, forget: Py<PyAny>) -> PyResult<Bound<'_, Self>> {
        let memory = Arc::new(Memory::default());
        let graph = Graph {
            owner: OnceLock::new(),
            memory: Arc::downgrade(&memory),
            known: Mutex::default(),
        };
        let numbering = Numbering::new(py);
        let this = Bound::new(
            py,
            Self {
                function,
                forget,
                numbering,
                graph: Arc::new(graph),
                _memory: memory,
                bytes_checked: 0.into(),
            },
        )?;
        let owner = PyWeakrefReference::new(this.as_any())?.unbind();
        this.get().graph.owner.get_or_init(|| owner);
        Ok(this)
    }

    /// Learns the options of a state. False if the function no longer gives what is remembered.
    fn refresh(&self, state: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (py, number) = (state.py(), self.numbering.number(state)?);
        let is_nested = RUNNING.with_borrow(|running| running.contains(&Arc::as_ptr(&self.graph)));
        let witness = self.graph.known().witness.map(|witness| witness.1);
        let is_new = self.graph.stored(number).is_none();
        let recheck = if is_new { witness } else { Some(number) };
        if let Some(number) = recheck.filter(|_| !is_nested) {
            let sorted = |options: &[u32]| options.iter().copied().collect::<HashSet<_>>();
            let now = self.call(py, number).or_raise()?;
            if self
                .graph
                .stored(number)
                .is_some_and(|then| *then != now && sorted(&then) != sorted(&now))
            {
                return Ok(false);
            }
        }
        let options = self.graph.options(number).or_raise()?.len();
        let mut known = self.graph.known();
        known.witness = known.witness.max(is_new.then_some((options, number)));
        Ok(true)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.function)?;
        visit.call(&self.forget)?;
        self.numbering.traverse(&visit)
    }
}

impl States {
    /// The position at a state. It may be asked for its moves only after `refresh`.
    pub fn position(&self, state: &Bound<'_, PyAny>, misere: bool) -> PyResult<AnyPosition> {
        let number = self.numbering.number(state)?;
        Ok(AnyPosition::new(Node { graph: self.graph.clone(), number, misere }))
    }

    /// Stands for a position until it is asked something. It does not number the state, or a
    /// mistyped 2.0 would be given to the function for every 2.
    pub fn placeholder(&self, state: &Bound<'_, PyAny>, misere: bool) -> PyResult<AnyPosition> {
        short_hash(state)?;
        Ok(AnyPosition::new(Node { graph: self.graph.clone(), number: u32::MAX, misere }))
    }

    /// Calls the function, and numbers the states that it gives, each once.
    fn call(&self, py: Python<'_>, number: u32) -> Result<Vec<u32>> {
        refuse_deep_recursion().map_err(carry)?;
        RUNNING.with_borrow_mut(|running| running.push(Arc::as_ptr(&self.graph)));
        let options = stoppable(|| self.call_unguarded(py, number));
        RUNNING.with_borrow_mut(Vec::pop);
        let mut options = options.map_err(carry)??;
        let mut sorted = options.clone();
        sorted.sort_unstable();
        if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
            let mut seen = HashSet::new();
            options.retain(|option| seen.insert(*option));
        }
        Ok(options)
    }

    fn call_unguarded(&self, py: Python<'_>, number: u32) -> Result<Vec<u32>> {
        let state = self.numbering.state(py, number).map_err(carry)?;
        let returned = self.function.bind(py).call1((&state,)).map_err(carry)?;
        let (mut options, before) = (Vec::new(), self.numbering.len(py));
        let check = |options: usize| self.check_limits(py, options, before);
        let mut batch = Vec::with_capacity(BATCH);
        for option in iterate(&state, &returned).map_err(carry)? {
            batch.push(option.map_err(carry)?);
            if batch.len() == BATCH {
                self.numbering.number_all(&batch, &mut options).map_err(carry)?;
                batch.clear();
                if options.len().is_multiple_of(4 * BATCH) || self.has_grown() {
                    check(options.len())?;
                }
            }
        }
        self.numbering.number_all(&batch, &mut options).map_err(carry)?;
        if number.is_multiple_of(16) || self.has_grown() {
            check(options.len())?;
        }
        Ok(options)
    }

    /// Whether the states have taken much memory since it was last checked.
    fn has_grown(&self) -> bool {
        self.numbering.bytes() > self.bytes_checked.load(Relaxed) + (1 << 20)
    }

    /// During a call that has given so many `options`, and began with `states_before`.
    fn check_limits(&self, py: Python<'_>, options: usize, states_before: usize) -> Result<()> {
        let limits = limits::current(py, true).map_err(carry)?;
        py.check_signals().map_err(carry)?;
        limits.check_moves(options as u64)?;
        let (states, bytes) = (self.numbering.len(py), self.numbering.bytes());
        limits.check_size(states - states_before, bytes + self.graph.known().bytes)?;
        if self.has_grown() || options.is_multiple_of(1 << 18) && options > 0 {
            self.bytes_checked.store(bytes, Relaxed);
            // Our tables may be about to double, and the options to be copied.
            check_memory(64 * states + bytes / 2 + 16 * options)?;
        }
        Ok(())
    }
}

fn iterate<'py>(
    state: &Bound<'py, PyAny>,
    returned: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
    let is_text = returned.is_instance_of::<PyString>() || returned.is_instance_of::<PyBytes>();
    match returned.try_iter() {
        Ok(options) if !is_text => Ok(options),
        Err(error) if returned.hasattr("__iter__")? => Err(error),
        _ => Err(PyTypeError::new_err(format!(
            "for the state {:.80} the function returned {:.80}, but it must return a list of the \
             next states; return [] where there is no move",
            shown(state),
            shown(returned)
        ))),
    }
}

impl Graph {
    /// Never held while Python runs, so the function may ask about other positions.
    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn owner<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, States>> {
        let owner = self.owner.get().and_then(|owner| owner.bind(py).upgrade());
        Ok(owner
            .ok_or_else(|| PyRuntimeError::new_err("the game's states are gone"))?
            .cast_into()?)
    }

    /// Moves are mostly tried in order, so looking on from the last one keeps that linear.
    pub(super) fn leads_to(&self, from: u32, to: u32) -> Result<bool> {
        let options = self.options(from)?;
        let mut known = self.known();
        let resume = known.last_played.min(options.len());
        let found = (resume..options.len()).chain(0..resume).find(|index| options[*index] == to);
        known.last_played = found.unwrap_or(0);
        Ok(found.is_some())
    }

    pub(super) fn stored(&self, number: u32) -> Option<Arc<[u32]>> {
        self.known().options.get(number as usize)?.clone()
    }

    pub(super) fn options(&self, number: u32) -> Result<Arc<[u32]>> {
        if let Some(options) = self.stored(number) {
            return Ok(options);
        }
        let options = Python::attach(|py| self.owner(py).map_err(carry)?.get().call(py, number))?;
        let mut known = self.known();
        known.bytes += 4 * options.len();
        let slots = known.options.len().max(number as usize + 1);
        known.options.resize(slots, None);
        Ok(known.options[number as usize].get_or_insert_with(|| options.into()).clone())
    }
}
