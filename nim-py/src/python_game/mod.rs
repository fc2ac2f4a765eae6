//! Rules written as a Python function. States are numbered, so the search sees only integers.
//!
//! [`States`] owns every Python object, where the garbage collector can see it. A [`Node`] refers
//! to it weakly, so the package keeps the `States` alive for as long as it uses a node.

mod numbering;
mod reading;
mod states;
mod weighing;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use nim_core::text::Settings;
use nim_core::text::moves::Reading;
use nim_core::{AnyMove, AnyPosition, Error, Memory, Moves, Result, Solve, Sum};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use states::Graph;
pub use states::States;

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

fn shown(object: &Bound<'_, PyAny>) -> String {
    let by_rust = object.cast_exact().ok().and_then(|int| crate::text::decimal(int).ok());
    by_rust
        .or_else(|| Some(object.repr().ok()?.to_string_lossy().into()))
        .unwrap_or_else(|| "…".into())
}

fn required(node: Option<&Node>) -> PyResult<&Node> {
    node.ok_or_else(|| PyTypeError::new_err("this does not belong to a Game"))
}

pub fn state_of<'py>(py: Python<'py>, node: Option<&Node>) -> PyResult<Bound<'py, PyAny>> {
    let node = required(node)?;
    node.graph.owner(py)?.get().numbering.state(py, node.number)
}

pub fn move_to(from: Option<&Node>, state: &Bound<'_, PyAny>) -> PyResult<AnyMove> {
    let from = required(from)?;
    let number = from.graph.owner(state.py())?.get().numbering.number(state)?;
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
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<MoveTo> {
        reading::read(self, text)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        let mut next = self.clone();
        self.graph.options(self.number)?.iter().try_for_each(|number| {
            next.number = *number;
            visit(&next)
        })
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        Some(self.number.into())
    }

    fn own_memory(&self) -> Option<Memory> {
        Some(self.graph.memory.upgrade().map(Arc::unwrap_or_clone).unwrap_or_default())
    }
}

impl Solve for Node {}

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
