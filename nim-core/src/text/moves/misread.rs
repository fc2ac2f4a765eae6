//! Why a text gives no move, and the advice that goes with that.

use std::cell::Cell;
use std::fmt::Display;

use crate::Error;
use crate::text::{letter, quote};

thread_local! {
    /// Programs match on `Unread` and `Illegal`, so only those that ask for it get `Advised`.
    static KEEPS_ADVICE_APART: Cell<bool> = const { Cell::new(false) };
}

/// A move, which may still be illegal, or the reason that there is none.
pub type Reading<M> = Result<M, Misread>;

/// Why a text gives no move. A marker must tell what it could not read from what is wrong.
///
/// ```
/// use nim_core::{Nim, Position};
///
/// let nim = Nim::new([3, 4]);
/// assert!(nim.read_move("(2, 2)").is_err_and(|why| why.is_illegal()));
/// assert!(nim.read_move("take 2").is_err_and(|why| !why.is_illegal())); // from which heap?
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misread {
    /// The text has no reading, or several that differ.
    #[error("{0}")]
    Unread(String),
    /// The words do not add up to a move. A [`Grammar`](super::Grammar) replaces this by its
    /// example.
    #[error("that is not the whole of a move")]
    Unknown,
    /// The text is clear, and asks for what the rules forbid.
    #[error("{0}")]
    Illegal(String),
    /// The text gives the position as it stands.
    #[error("that is the position as it stands; give the one after the move")]
    Unchanged,
    /// One of the others, with its advice. It occurs only within [`advice_apart`].
    #[error("{why}; {advice}")]
    #[non_exhaustive]
    Advised {
        /// The reason alone.
        why: Box<Misread>,
        /// How to write a move.
        advice: String,
    },
}

impl Misread {
    /// A [`Misread::Unread`].
    pub fn unread(reason: impl Display) -> Self {
        Self::Unread(reason.to_string())
    }

    /// A [`Misread::Illegal`].
    pub fn illegal(reason: impl Display) -> Self {
        Self::Illegal(reason.to_string())
    }

    /// The text gives a position that no one move leaves.
    pub fn out_of_reach() -> Self {
        Self::illegal("no one move leaves that position")
    }

    /// The clauses of a text cannot all be true.
    pub fn contradiction() -> Self {
        Self::unread("its clauses disagree with each other or with the position")
    }

    /// The text has readings that differ.
    pub fn several(text: &str) -> Self {
        Self::unread(format!("{} could mean more than one move", quote(text)))
    }

    /// The text is not in the words of the game, which `example` shows.
    pub fn unlike(text: &str, example: impl Display) -> Self {
        Self::unread(format!("cannot read {} as a move", quote(text)))
            .with_advice(format!("write it like '{example}'"))
    }

    /// Adds advice, such as an example. It follows the reason, except within [`advice_apart`].
    #[must_use]
    pub fn with_advice(self, advice: impl Display) -> Self {
        if KEEPS_ADVICE_APART.get() {
            return Self::Advised { why: Box::new(self), advice: advice.to_string() };
        }
        self.with_reason(format!("{self}; {advice}"))
    }

    /// The same fault, said of one part of a sum.
    pub(crate) fn in_part(self, part: usize) -> Self {
        match self {
            Self::Advised { why, advice } => why.in_part(part).with_advice(advice),
            why => why.with_reason(format!("in part {}, {why}", letter(part))),
        }
    }

    fn with_reason(&self, reason: String) -> Self {
        if self.is_illegal() { Self::Illegal(reason) } else { Self::Unread(reason) }
    }

    /// Whether the text was understood.
    pub fn is_illegal(&self) -> bool {
        match self {
            Self::Illegal(_) | Self::Unchanged => true,
            Self::Unread(_) | Self::Unknown => false,
            Self::Advised { why, .. } => why.is_illegal(),
        }
    }
}

impl From<Misread> for Error {
    fn from(misread: Misread) -> Self {
        Self::illegal(misread)
    }
}

/// Runs a reader, and gives any advice apart from the reason that it failed.
///
/// Advice shows a move, which may be the winning one, so a marker must not pass it on.
///
/// ```
/// use nim_core::text::moves::advice_apart;
/// use nim_core::{Nim, Position};
///
/// let (why, advice) = advice_apart(|| Nim::new([4]).read_move("help")).unwrap_err();
/// assert_eq!(why.to_string(), "cannot read 'help' as a move");
/// assert_eq!(advice.unwrap(), "write it like 'take 4 from heap A'");
/// ```
pub fn advice_apart<M>(read: impl FnOnce() -> Reading<M>) -> Result<M, (Misread, Option<String>)> {
    /// Ends the request, also when a checkpoint unwinds the reader.
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            KEEPS_ADVICE_APART.set(self.0);
        }
    }
    let _restore = Restore(KEEPS_ADVICE_APART.replace(true));
    read().map_err(|misread| match misread {
        Misread::Advised { why, advice } => (*why, Some(advice)),
        why => (why, None),
    })
}
