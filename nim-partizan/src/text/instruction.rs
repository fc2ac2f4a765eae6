use crate::value::Compact;

/// What a text is turned into. Each takes the last values that were made, and makes one in their
/// place.
pub(super) enum Instruction {
    Name(Compact),
    Form {
        left: usize,
        right: usize,
    },
    /// ±, with so many options for Left.
    Switch {
        options: usize,
    },
    Add,
    Negate,
}

/// The error is a reason, which is given the place of the token.
pub(super) type Reading<T = ()> = Result<T, &'static str>;

pub(super) const MISSING: &str = "a value is missing";
