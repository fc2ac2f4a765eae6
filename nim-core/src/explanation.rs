use std::fmt::{self, Display};

use crate::text::{SHOWN, letter};
use crate::{ColumnTable, Evaluation, Moves, Nat, Outcome};

/// Who wins, with which moves, and the facts that show it. It displays them plainly.
///
/// ```
/// use nim_core::{Nim, Theory};
///
/// let text = Nim::new([12, 19, 27]).explain().to_string();
/// assert!(text.contains("A: 12 → 8, so take 4 from heap A"));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation<M: 'static> {
    /// Who wins.
    pub outcome: Outcome,
    /// Every winning move.
    pub winning_moves: Moves<M>,
    /// Why.
    pub reasons: Reasons<M>,
}

/// The argument of an [`Explanation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reasons<M: 'static> {
    /// Bouton's theorem, on the heaps of a [`Reduction`](crate::Reduction).
    #[non_exhaustive]
    Nim {
        /// The heaps and their columns.
        table: ColumnTable,
        /// In misère play, whether the position is [exceptional](crate::MisereRule).
        exceptional: Option<bool>,
        /// What each winning move does to its heap.
        lifts: Moves<Lift<M>>,
    },
    /// Moore's theorem.
    #[non_exhaustive]
    Moore {
        /// The heaps and their columns.
        table: ColumnTable,
        /// In misère play, whether no heap is larger than 1.
        exceptional: Option<bool>,
        /// The same heaps after the first winning move.
        after: Option<ColumnTable>,
    },
    /// The Sprague–Grundy theorem, on the [`Parts`](crate::Parts) of a position.
    #[non_exhaustive]
    Parts {
        /// The parts' Grundy values and their columns.
        table: ColumnTable,
        /// The name of each part, such as "heap B", as a lazy list.
        names: Moves<String>,
        /// For each part, whether its value was found by search.
        searched: Vec<bool>,
        /// What each winning move does to the value of its part.
        lifts: Moves<Lift<M>>,
        /// In misère play, whether no value is larger than 1.
        exceptional: Option<bool>,
    },
    /// A search on the rules alone.
    #[non_exhaustive]
    Search {
        /// What it found for this position.
        value: Evaluation,
        /// Each move, with what it found for the position after it.
        options: Vec<(M, Evaluation)>,
    },
    /// A theorem of the game's own, in sentences.
    Theorem(Vec<String>),
}

/// A change to one heap or part, and the move that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lift<M> {
    /// The index of the heap or part.
    pub heap: usize,
    /// Its size or Grundy value now.
    pub size: Nat,
    /// Its size or Grundy value after the move.
    pub target: Nat,
    /// The move.
    pub mv: M,
}

impl<M: 'static> Explanation<M> {
    /// Puts an explanation together.
    pub fn new(outcome: Outcome, winning_moves: Moves<M>, reasons: Reasons<M>) -> Self {
        Self { outcome, winning_moves, reasons }
    }

    /// The same explanation in the moves of another game.
    pub fn map<N: 'static>(
        self,
        convert: impl Fn(M) -> N + Clone + Send + Sync + 'static,
    ) -> Explanation<N> {
        let convert_lift = {
            let convert = convert.clone();
            move |Lift { heap, size, target, mv }| Lift { heap, size, target, mv: convert(mv) }
        };
        let reasons = match self.reasons {
            Reasons::Nim { table, exceptional, lifts } => {
                Reasons::Nim { table, exceptional, lifts: lifts.map(convert_lift) }
            }
            Reasons::Moore { table, exceptional, after } => {
                Reasons::Moore { table, exceptional, after }
            }
            Reasons::Parts { table, names, searched, lifts, exceptional } => {
                let lifts = lifts.map(convert_lift);
                Reasons::Parts { table, names, searched, lifts, exceptional }
            }
            Reasons::Search { value, options } => {
                let options = options.into_iter().map(|(mv, value)| (convert(mv), value)).collect();
                Reasons::Search { value, options }
            }
            Reasons::Theorem(steps) => Reasons::Theorem(steps),
        };
        Explanation::new(self.outcome, self.winning_moves.map(convert), reasons)
    }
}

impl<M: Display> Display for Lift<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} → {}, so {}", letter(self.heap), self.size, self.target, self.mv)
    }
}

impl<M: Display> Display for Explanation<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reasons {
            Reasons::Nim { table, exceptional, .. } | Reasons::Moore { table, exceptional, .. } => {
                writeln!(f, "heaps, with their columns added mod {}:\n{table}", table.k() + 1)?;
                misere_case(f, *exceptional)?;
            }
            Reasons::Parts { table, exceptional, .. } => {
                writeln!(f, "Grundy values of the parts:\n{table}")?;
                misere_case(f, *exceptional)?;
            }
            Reasons::Search { options, .. } => {
                write!(f, "found by search; the options:")?;
                list(f, options.iter().map(|(mv, value)| format!("{mv}: {value}")))?;
                writeln!(f)?;
            }
            Reasons::Theorem(steps) => steps.iter().try_for_each(|step| writeln!(f, "{step}"))?,
        }
        write!(f, "outcome: {}\nwinning moves:", self.outcome)?;
        match &self.reasons {
            Reasons::Nim { lifts, .. } | Reasons::Parts { lifts, .. } => list(f, lifts.iter()),
            _ => list(f, self.winning_moves.iter()),
        }
    }
}

fn misere_case(f: &mut fmt::Formatter<'_>, exceptional: Option<bool>) -> fmt::Result {
    match exceptional {
        Some(true) => writeln!(f, "misère play, exceptional case: P needs sum 1"),
        Some(false) => writeln!(f, "misère play, ordinary case: P needs sum 0"),
        None => Ok(()),
    }
}

fn list(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = impl Display>) -> fmt::Result {
    let mut items = items.peekable();
    if items.peek().is_none() {
        return f.write_str(" none");
    }
    items.by_ref().take(SHOWN).try_for_each(|item| write!(f, "\n  {item}"))?;
    items.next().map_or(Ok(()), |_| write!(f, "\n  and more than these {SHOWN}"))
}
