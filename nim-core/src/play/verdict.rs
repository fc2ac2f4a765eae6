use std::fmt;

/// What [`Solve::judge`](crate::Solve::judge) says of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    /// It leads to a P-position.
    Winning,
    /// It leads to a drawn position.
    Drawing,
    /// It leads to an N-position.
    Losing {
        /// The opponent's winning reply; `None` if the move has already lost a misère game.
        reply: Option<M>,
    },
    /// It breaks the rules.
    Illegal {
        /// Which rule, and how.
        reason: String,
    },
}

impl<M: fmt::Display> fmt::Display for Verdict<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Winning => f.write_str("winning"),
            Self::Drawing => f.write_str("drawing"),
            Self::Losing { reply: Some(reply) } => write!(f, "losing: the reply is to {reply}"),
            Self::Losing { reply: None } => f.write_str("losing: it is the last move"),
            Self::Illegal { reason } => write!(f, "illegal: {reason}"),
        }
    }
}
