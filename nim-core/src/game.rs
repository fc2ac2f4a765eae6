use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::text::Settings;
use crate::{Error, Moves, Position, Result, Solve};

/// Rules from one function, which maps a state to the states that a move can reach.
///
/// ```
/// use nim_core::{Game, Solve, Solver};
///
/// let take_away = Game::new(|&n: &u32| n.saturating_sub(3)..n);
/// let solver = &mut Solver::new(); // remembers, so the loop searches each heap once
/// for n in 0..10_000 {
///     assert_eq!(take_away.position(n).try_grundy(solver)?, u64::from(n % 4));
/// }
/// # Ok::<(), nim_core::Error>(())
/// ```
pub struct Game<S>(Arc<Options<S>>);

type Options<S> = dyn Fn(&S) -> Box<dyn Iterator<Item = S>> + Send + Sync;

/// A position of a [`Game`]. Its moves come in the function's order, each state once.
#[derive(Clone)]
pub struct GamePosition<S> {
    game: Game<S>,
    state: S,
    misere: bool,
}

/// A move of a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameMove<S> {
    /// The state that it leads to.
    pub to: S,
}

impl<S> Game<S> {
    /// Makes rules from the function. It must give the same states each time.
    pub fn new<I>(options: impl Fn(&S) -> I + Send + Sync + 'static) -> Self
    where
        I: IntoIterator<Item = S, IntoIter: 'static>,
    {
        Self(Arc::new(move |state| Box::new(options(state).into_iter())))
    }

    /// The position at a state, in normal play.
    pub fn position(&self, state: S) -> GamePosition<S> {
        GamePosition { game: self.clone(), state, misere: false }
    }
}

impl<S> GamePosition<S> {
    /// The same state in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The rules.
    pub fn rules(&self) -> &Game<S> {
        &self.game
    }

    fn options(&self) -> impl Iterator<Item = S> + use<S> {
        self.game.0(&self.state)
    }

    fn identity(&self) -> (usize, &S, bool) {
        (Arc::as_ptr(&self.game.0).addr(), &self.state, self.misere)
    }
}

impl<S: Clone + Eq + Hash + Debug + Send + Sync + 'static> Position for GamePosition<S> {
    type Move = GameMove<S>;

    fn moves(&self) -> Moves<GameMove<S>> {
        let mut seen = FxHashSet::default();
        self.options().filter(|to| seen.insert(to.clone())).map(|to| GameMove { to }).collect()
    }

    fn play(&self, GameMove { to }: &GameMove<S>) -> Result<Self> {
        match self.options().find(|option| option == to) {
            Some(state) => Ok(self.game.position(state).with_misere(self.misere)),
            None => Err(Error::illegal(format!("no move leads from {:?} to {to:?}", self.state))),
        }
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        let mut next = self.clone();
        self.options().try_for_each(|state| {
            next.state = state;
            visit(&next)
        })
    }
}

impl<S: Clone + Eq + Hash + Debug + Send + Sync + 'static> Solve for GamePosition<S> {}

impl<S> Clone for Game<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S> Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").finish_non_exhaustive()
    }
}

impl<S: PartialEq> PartialEq for GamePosition<S> {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl<S: Eq> Eq for GamePosition<S> {}

impl<S: Hash> Hash for GamePosition<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl<S: Debug> Debug for GamePosition<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("GamePosition");
        fields.field("state", &self.state).field("misere", &self.misere).finish_non_exhaustive()
    }
}

impl<S: Debug> fmt::Display for GamePosition<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.state)?;
        Settings::write_misere(f, self.misere)
    }
}

impl<S: Debug> fmt::Display for GameMove<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move to {:?}", self.to)
    }
}
