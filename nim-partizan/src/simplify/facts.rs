//! What a simplification is made of.

use crate::{Form, GameValue, Side};

/// The working that takes a text to its value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simplification {
    /// What had to be worked out, from the inside out.
    pub parts: Vec<Part>,
    /// The value of the whole text.
    pub value: GameValue,
    /// Whether every step is there. The working stops after 100 steps, and before a form in which a
    /// player has more than 100 options.
    pub is_complete: bool,
}

/// One thing that had to be worked out.
#[derive(Clone, Debug)]
pub enum Part {
    /// A form.
    Form(Stage),
    /// A sum of numbers, ups and nimbers, which add without a form.
    Names {
        /// The two values that are added.
        terms: [GameValue; 2],
        /// Their sum.
        sum: GameValue,
    },
}

/// The working for one form, whose options are already values.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Where the form comes from.
    pub origin: Origin,
    /// The form at the start.
    pub form: Form,
    /// The changes to it, in order.
    pub steps: Vec<Step>,
    /// Why no more steps follow.
    pub ending: Ending,
    /// Its value.
    pub value: GameValue,
}

/// Where the form of a [`Stage`] comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// It stands in the text.
    Written,
    /// It lists the moves in a sum of two games, without any moves in a number.
    Sum(GameValue, GameValue),
    /// It is the negative of a game.
    Negative(GameValue),
}

/// One option that goes, with no change in the value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Whose option it is.
    pub side: Side,
    /// The option.
    pub option: GameValue,
    /// Why it may go.
    pub change: Change,
    /// The comparison that this rests on.
    pub proof: Proof,
    /// The form after the step.
    pub after: Form,
}

/// Why an option may go.
#[derive(Clone, Debug)]
pub enum Change {
    /// The player has another option that is at least as good.
    Dominated {
        /// That other option.
        by: GameValue,
    },
    /// The opponent has a reply that leaves the player no better off than in the form itself.
    Reversible {
        /// That reply.
        through: GameValue,
        /// The player's options after the reply, which take the option's place.
        replacements: Vec<GameValue>,
    },
}

/// Why a [`Stage`] has no more steps.
#[derive(Clone, Debug)]
pub enum Ending {
    /// The simplicity rule gives the value, which is a number.
    Simplicity,
    /// The form is canonical. Each check is a way in which an option might have gone.
    Canonical(Checks),
    /// The working stops here, because it would be too long.
    CutShort,
}

/// The reasons that no option of a form is dominated or reversible.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checks {
    /// The first few of them.
    pub checks: Vec<Check>,
    /// Whether those are all.
    pub is_complete: bool,
}

/// A comparison that would have let an option go, and that fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// Whose option it is.
    pub side: Side,
    /// The option.
    pub option: GameValue,
    /// The opponent's reply that might have reversed it, or `None` if it might have been dominated.
    pub reply: Option<GameValue>,
    /// The comparison that fails.
    pub fails: Inequality,
    /// Right's winning first move in its difference. It leaves a difference that is at most 0.
    pub threat: Inequality,
}

/// One side of an [`Inequality`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// The form that is being simplified, as it stands before the step.
    TheForm,
    /// Some other game.
    Value(GameValue),
}

/// `lower` ≤ `upper`. It holds if Left wins the difference `upper` − `lower` when Right starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inequality {
    /// The game that is taken away in the difference.
    pub lower: Term,
    /// The game that it is taken from.
    pub upper: Term,
}

impl Inequality {
    /// That a player is at least as well off with `better` as with `worse`.
    pub(super) fn for_side(side: Side, worse: Term, better: Term) -> Self {
        let (lower, upper) = side.rising(worse, better);
        Self { lower, upper }
    }
}

/// Why an inequality holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// The inequality itself comes first. The others are those that its reason rests on.
    pub claims: Vec<Claim>,
    /// Whether every move of Right's, and every claim that is needed, is there.
    pub is_complete: bool,
}

/// An inequality that holds, and its reason.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Claim {
    /// The inequality.
    pub inequality: Inequality,
    /// Why it holds.
    pub reason: Reason,
}

/// Why the inequality of a [`Claim`] holds.
#[derive(Clone, Debug)]
pub enum Reason {
    /// The two games are the same.
    Equal,
    /// Both are numbers.
    Numbers,
    /// Each is a number with some ups and a nimber, and the numbers differ.
    NumbersDecide,
    /// Left has an answer to each of Right's moves in the difference. He may have no move at all.
    Play(Vec<Exchange>),
}

/// A move of Right's in a difference, and Left's winning answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exchange {
    /// The difference that Right leaves.
    pub threat: Inequality,
    /// The difference that Left then leaves. This inequality holds.
    pub answer: Inequality,
    /// Why it holds. `None` means that it needs play again, and so a claim of its own.
    pub reason: Option<Reason>,
}
