use std::any::{Any, TypeId};
use std::cmp::Ordering;
use std::fmt;

use nim_core::{Error, Result, Solver};
use rustc_hash::FxHashMap;

use crate::algebra::Algebra;
use crate::search::{Search, Values};
use crate::simplify::{Simplification, simplify};
use crate::value::Compact;
use crate::{Dyadic, Form, GameValue, PartizanPosition, Row, Side, Thermograph, text};

/// Finds the values of positions, and does the algebra of values within limits.
///
/// It takes its [`Limits`](nim_core::Limits) and its observer from a [`Solver`], and each call has
/// those limits afresh. It remembers positions, sums and comparisons, so keep one across a loop.
/// Dropping it gives that memory back, and the values that it returned stay valid.
///
/// ```
/// use nim_partizan::PartizanSolver;
/// use nim_partizan::nim_core::{Error, Limits, Solver};
///
/// let mut limits = Limits::default();
/// limits.positions = 1000;
/// let mut solver = PartizanSolver::new().with_solver(Solver::new().with_limits(limits));
/// assert_eq!(solver.parse("{1|0} + *1000000")?.to_string(), "{1*1000000|*1000000}");
/// // The canonical form of this sum has a million options.
/// assert!(matches!(solver.parse("{0|↓*} + *1000000"), Err(Error::Limit { .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Default)]
pub struct PartizanSolver {
    algebra: Algebra,
    /// The [`Values`] of each type of position.
    games: FxHashMap<TypeId, Box<dyn Any + Send>>,
}

impl PartizanSolver {
    /// A solver with the default limits and nothing remembered.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the limits and the observer of `solver`. What is remembered stays.
    #[must_use]
    pub fn with_solver(mut self, solver: Solver) -> Self {
        self.algebra.meter.solver = solver;
        self
    }

    /// Gives back all that is remembered. The limits and the observer stay.
    pub fn forget(&mut self) {
        *self = Self::new().with_solver(std::mem::take(&mut self.algebra.meter.solver));
    }

    /// The algebra, at the start of a call.
    pub(crate) fn begin(&mut self) -> &mut Algebra {
        self.algebra.meter.restart();
        &mut self.algebra
    }

    fn begin_search<P: PartizanPosition>(&mut self) -> Search<'_, P> {
        self.algebra.meter.restart();
        let values =
            self.games.entry(TypeId::of::<P>()).or_insert_with(|| Box::new(Values::<P>::default()));
        let values = values.downcast_mut().expect("each table is kept under its own type");
        Search { algebra: &mut self.algebra, values }
    }

    /// The value of a position. If play can go round in a cycle, the error shows it.
    pub fn value<P: PartizanPosition>(&mut self, position: &P) -> Result<GameValue> {
        self.begin_search().value(position.clone())
    }

    /// Every move with which a player wins, in the order of the legal moves.
    pub fn winning_moves<P: PartizanPosition>(
        &mut self,
        position: &P,
        side: Side,
    ) -> Result<Vec<P::Move>> {
        let (mut search, zero) = (self.begin_search(), GameValue::default());
        let mut winning = Vec::new();
        for mv in position.moves(side) {
            search.algebra.meter.remember(size_of::<P::Move>())?;
            let after = search.value(position.play(side, &mv)?)?;
            if search.algebra.prefers(side, &after, &zero)? {
                winning.push(mv);
            }
        }
        Ok(winning)
    }

    /// Reads a value as [`str::parse`] does, but within this solver's limits.
    pub fn parse(&mut self, text: &str) -> Result<GameValue> {
        text::evaluate(text, self.begin(), |_, _| ())
    }

    /// Goes from the text of a form to its value [one step at a time](crate::simplify).
    pub fn simplify(&mut self, text: &str) -> Result<Simplification> {
        simplify(text, self.begin())
    }

    /// The value of a form.
    pub fn value_of(&mut self, form: Form) -> Result<GameValue> {
        self.begin().value_of(form)
    }

    /// The value of the last row of a [table](GameValue::to_table). Its forms are simplified.
    pub fn read_table(&mut self, rows: impl IntoIterator<Item = Row>) -> Result<GameValue> {
        let (algebra, mut values) = (self.begin(), Vec::<GameValue>::new());
        for row in rows {
            let fault = |reason: &str| {
                Error::invalid(format!("row {} of the value {reason}", values.len()))
            };
            let earlier = |indices: Vec<usize>| {
                let options: Option<Vec<_>> =
                    indices.into_iter().map(|index| values.get(index).cloned()).collect();
                options.ok_or_else(|| fault("has an option that is not an earlier row"))
            };
            values.push(match row {
                Row::Named { ups, .. } if !ups.is_integer() => {
                    return Err(fault("has a fraction of an up"));
                }
                Row::Named { number, ups, star } => {
                    algebra.compact(Compact { number, ups, star })?
                }
                Row::Form { left, right } => {
                    algebra.value_of(Form::new(earlier(left)?, earlier(right)?))?
                }
            });
        }
        values.pop().ok_or_else(|| Error::invalid("a value needs at least one row"))
    }

    /// The sum of two values.
    pub fn add(&mut self, a: &GameValue, b: &GameValue) -> Result<GameValue> {
        self.begin().add(a, b)
    }

    /// The value with the players' roles exchanged.
    pub fn negative(&mut self, value: &GameValue) -> Result<GameValue> {
        self.begin().negative(value)
    }

    /// The sum of so many copies of a value, or of its negative. `count` must be an integer.
    pub fn multiple(&mut self, count: impl Into<Dyadic>, value: &GameValue) -> Result<GameValue> {
        match count.into() {
            count if count.is_integer() => self.begin().multiple(&count, value),
            count => Err(Error::invalid(format!("there is no sum of {count} copies of a game"))),
        }
    }

    /// How `a` compares with `b`. `None` means that they are confused.
    pub fn compare(&mut self, a: &GameValue, b: &GameValue) -> Result<Option<Ordering>> {
        self.begin().compare(a, b)
    }

    /// The thermograph of a value, which also has its mean and its temperature.
    pub fn thermograph(&mut self, value: &GameValue) -> Result<Thermograph> {
        self.begin().thermograph(value)
    }

    /// The game in which each move is taxed by so much, which cannot be negative. Past the game's
    /// temperature this is its mean.
    ///
    /// ```
    /// let mut solver = nim_partizan::PartizanSolver::new();
    /// let switch = solver.parse("{4|0}")?;
    /// assert_eq!(solver.cool(&switch, 1)?.to_string(), "{3|1}");
    /// assert_eq!(solver.cool(&switch, 2)?.to_string(), "2*");
    /// assert_eq!(solver.cool(&switch, 3)?.to_string(), "2");
    /// # Ok::<(), nim_core::Error>(())
    /// ```
    pub fn cool(&mut self, value: &GameValue, by: impl Into<Dyadic>) -> Result<GameValue> {
        self.begin().cool(value, &by.into())
    }

    /// The simplest game that differs from the value by only an infinitesimal.
    pub fn reduced(&mut self, value: &GameValue) -> Result<GameValue> {
        self.begin().reduced(value)
    }

    /// About how many ups the value is worth. It fails unless the value
    /// [is all-small](GameValue::is_all_small).
    pub fn atomic_weight(&mut self, value: &GameValue) -> Result<GameValue> {
        self.begin().atomic_weight(value)
    }
}

impl fmt::Debug for PartizanSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limits = self.algebra.meter.solver.limits();
        f.debug_struct("PartizanSolver").field("limits", &limits).finish_non_exhaustive()
    }
}
