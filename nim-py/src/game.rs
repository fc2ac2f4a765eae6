//! Rules written as a Python function. States are numbered, so the search sees only integers.
//!
//! [`States`] owns every Python object, where the garbage collector can see it. A [`Node`] refers
//! to it weakly, so the package keeps the `States` alive for as long as it uses a node.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use nim_core::text::{Settings, quote};
use nim_core::{AnyMove, AnyPosition, Error, Memory, Moves, Result, Solution, Solve, Solver, Sum};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyWeakrefReference};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::errors::{OrRaise, carry};
use crate::position::Position;
use crate::work;

/// All that is remembered of one game: its states, their options and their values.
#[pyclass(frozen, weakref, module = "bouton._native")]
pub struct States {
    function: Py<PyAny>,
    /// A weak reference to the method that replaces these states with none.
    forget: Py<PyAny>,
    numbers: Py<PyDict>,
    states: Py<PyList>,
    graph: Arc<Graph>,
    _memory: Arc<Memory>,
}

struct Graph {
    owner: OnceLock<Py<PyWeakrefReference>>,
    memory: Weak<Memory>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    options: Vec<Option<Arc<[u32]>>>,
    /// Of the starts that were new, the last with the most options. It stands in for a new start, which has no
    /// remembered options to show a change in the rules.
    witness: Option<(usize, u32)>,
    last_played: usize,
    bytes: usize,
}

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
        let (numbers, states) = (PyDict::new(py).unbind(), PyList::empty(py).unbind());
        let this = Bound::new(
            py,
            Self { function, forget, numbers, states, graph: Arc::new(graph), _memory: memory },
        )?;
        let owner = PyWeakrefReference::new(this.as_any())?.unbind();
        this.get().graph.owner.get_or_init(|| owner);
        Ok(this)
    }

    /// The position at a state. It may be asked for its moves only after `refresh`.
    fn position(&self, state: &Bound<'_, PyAny>, misere: bool) -> PyResult<Position> {
        let node = Node { graph: self.graph.clone(), number: self.number(state)?, misere };
        Ok(Position::of(AnyPosition::new(node)))
    }

    /// Learns the options of a state. False if the function no longer gives what is remembered.
    fn refresh(&self, state: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (py, number) = (state.py(), self.number(state)?);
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
        visit.call(&self.numbers)?;
        visit.call(&self.states)
    }
}

impl States {
    fn number(&self, state: &Bound<'_, PyAny>) -> PyResult<u32> {
        let py = state.py();
        let (numbers, states) = (self.numbers.bind(py), self.states.bind(py));
        if let Some(number) = numbers.get_item(state).map_err(|error| unhashable(state, error))? {
            return number.extract();
        }
        let size = state.call_method0(intern!(py, "__sizeof__")).and_then(|size| size.extract());
        self.graph.known().bytes += 100 + size.unwrap_or(0usize).min(1 << 40);
        let number = states.len();
        states.append(state)?;
        // Another thread may have numbered an equal state while this one was being hashed.
        numbers.call_method1(intern!(py, "setdefault"), (state, number))?.extract()
    }

    /// Calls the function, and numbers the states that it gives, each once.
    fn call(&self, py: Python<'_>, number: u32) -> Result<Vec<u32>> {
        RUNNING.with_borrow_mut(|running| running.push(Arc::as_ptr(&self.graph)));
        let options = self.call_unguarded(py, number);
        RUNNING.with_borrow_mut(Vec::pop);
        let mut options = options?;
        let mut sorted = options.clone();
        sorted.sort_unstable();
        if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
            let mut seen = HashSet::new();
            options.retain(|option| seen.insert(*option));
        }
        Ok(options)
    }

    fn call_unguarded(&self, py: Python<'_>, number: u32) -> Result<Vec<u32>> {
        let states = self.states.bind(py);
        let state = states.get_item(number as usize).map_err(carry)?;
        let returned = self.function.bind(py).call1((&state,)).map_err(carry)?;
        let (mut options, before) = (Vec::new(), states.len());
        let check = |options: usize| {
            let limits = work::limits(py, true).map_err(carry)?;
            py.check_signals().map_err(carry)?;
            limits.check_moves(options as u64)?;
            limits.check_size(states.len() - before, self.graph.known().bytes)
        };
        for option in iterate(&state, &returned).map_err(carry)? {
            options.push(option.and_then(|option| self.number(&option)).map_err(carry)?);
            if options.len() % 256 == 0 {
                check(options.len())?;
            }
        }
        if number.is_multiple_of(16) {
            check(options.len())?;
        }
        Ok(options)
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

fn shown(object: &Bound<'_, PyAny>) -> String {
    let by_rust = object.cast_exact().ok().and_then(|int| crate::text::decimal(int).ok());
    by_rust
        .or_else(|| Some(object.repr().ok()?.to_string_lossy().into()))
        .unwrap_or_else(|| "…".into())
}

impl Graph {
    /// Never held while Python runs, so the function may ask about other positions.
    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, States>> {
        let owner = self.owner.get().and_then(|owner| owner.bind(py).upgrade());
        Ok(owner
            .ok_or_else(|| PyRuntimeError::new_err("the game's states are gone"))?
            .cast_into()?)
    }

    /// Moves are mostly tried in order, so looking on from the last one keeps that linear.
    fn leads_to(&self, from: u32, to: u32) -> Result<bool> {
        let options = self.options(from)?;
        let mut known = self.known();
        let resume = known.last_played.min(options.len());
        let found = (resume..options.len()).chain(0..resume).find(|index| options[*index] == to);
        known.last_played = found.unwrap_or(0);
        Ok(found.is_some())
    }

    fn stored(&self, number: u32) -> Option<Arc<[u32]>> {
        self.known().options.get(number as usize)?.clone()
    }

    fn options(&self, number: u32) -> Result<Arc<[u32]>> {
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

/// A position of a Python game. Listing its moves cannot fail, so each way to one (`refresh`,
/// `play` and a search) has asked the function for its options first.
#[derive(Clone)]
pub struct Node {
    graph: Arc<Graph>,
    number: u32,
    misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTo(pub Node);

/// The Python games in a position.
pub fn within(position: &AnyPosition) -> Vec<&Node> {
    let parts = position.downcast_ref().map_or(std::slice::from_ref(position), Sum::parts);
    parts.iter().filter_map(AnyPosition::downcast_ref).collect()
}

fn required(node: Option<&Node>) -> PyResult<&Node> {
    node.ok_or_else(|| PyTypeError::new_err("this does not belong to a Game"))
}

pub fn state_of<'py>(py: Python<'py>, node: Option<&Node>) -> PyResult<Bound<'py, PyAny>> {
    let node = required(node)?;
    node.graph.owner(py)?.get().states.bind(py).get_item(node.number as usize)
}

pub fn move_to(from: Option<&Node>, state: &Bound<'_, PyAny>) -> PyResult<AnyMove> {
    let from = required(from)?;
    let number = from.graph.owner(state.py())?.get().number(state)?;
    Ok(AnyMove::new(MoveTo(Node { number, ..from.clone() })))
}

impl Node {
    /// Frees the states of a search that was given up.
    pub fn forget_all(&self, py: Python<'_>) -> PyResult<()> {
        let forget = self.graph.owner(py)?.get().forget.bind(py).call0()?;
        if forget.is_none() { Ok(()) } else { forget.call0().map(drop) }
    }

    fn text(&self) -> String {
        Python::attach(|py| state_of(py, Some(self)).map_or("…".into(), |state| shown(&state)))
    }

    fn identity(&self) -> (*const Graph, u32, bool) {
        (Arc::as_ptr(&self.graph), self.number, self.misere)
    }
}

impl nim_core::Position for Node {
    type Move = MoveTo;

    fn moves(&self) -> Moves<MoveTo> {
        let options =
            self.graph.stored(self.number).expect("a node's options are learnt before it is used");
        let from = self.clone();
        Moves::range(options.len() as u64, move |index| {
            MoveTo(Self { number: options[index.to_usize().unwrap_or(0)], ..from.clone() })
        })
    }

    fn play(&self, MoveTo(next): &MoveTo) -> Result<Self> {
        if !self.graph.leads_to(self.number, next.number)? {
            return Err(Error::illegal(format!(
                "no move leads from {:.200} to {:.200}",
                self.text(),
                next.text()
            )));
        }
        self.graph.options(next.number).map(|_| next.clone())
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    /// Reads "move to" and the state's `repr`, or that alone, with any spacing.
    fn parse_move(&self, text: &str) -> Result<MoveTo> {
        let text = text.trim();
        let has_verb = text.get(..8).is_some_and(|verb| verb.eq_ignore_ascii_case("move to "));
        let wanted = if has_verb { &text[8..] } else { text };
        let loosely = |text: &str| text.trim_end_matches('.').replace(char::is_whitespace, "");
        let find =
            |matches: &dyn Fn(&str) -> bool| self.moves().iter().find(|mv| matches(&mv.0.text()));
        find(&|state| state == wanted)
            .or_else(|| find(&|state| loosely(state) == loosely(wanted)))
            .ok_or_else(|| {
                let hint = self
                    .moves()
                    .first()
                    .map(|mv| format!("; write one like '{:.200}'", mv.to_string()));
                Error::illegal(format!(
                    "{} is no move from {:.200}{}",
                    quote(text),
                    self.text(),
                    hint.unwrap_or_default()
                ))
            })
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        let mut next = self.clone();
        self.graph.options(self.number)?.iter().try_for_each(|number| {
            next.number = *number;
            visit(&next)
        })
    }
}

impl Solve for Node {
    fn search(&self, solver: &mut Solver) -> Result<Solution<Self>> {
        solver.search_in(&self.graph.memory.upgrade().unwrap_or_default(), self)
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.number);
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node({})", self.number)
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())?;
        Settings::write_misere(f, self.misere)
    }
}

impl fmt::Display for MoveTo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move to {}", self.0.text())
    }
}
