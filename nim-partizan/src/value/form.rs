use std::ops::{Index, IndexMut};

use super::{GameValue, simpler_first};
use crate::Side;

/// A game as its two lists of options, which need not be simplified. A [`Side`] indexes it.
///
/// ```
/// use nim_partizan::{Form, GameValue, Side};
///
/// let form = Form::new([0.into(), (-1).into()], [1.into()]);
/// assert_eq!((form.to_string().as_str(), form[Side::Right].len()), ("{0,-1|1}", 1));
/// assert_eq!(GameValue::from(form).to_string(), "1/2");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Form {
    /// The values that Left can move to.
    pub left: Vec<GameValue>,
    /// The values that Right can move to.
    pub right: Vec<GameValue>,
}

impl Form {
    /// The form {`left` | `right`}.
    pub fn new(
        left: impl IntoIterator<Item = GameValue>,
        right: impl IntoIterator<Item = GameValue>,
    ) -> Self {
        Self { left: left.into_iter().collect(), right: right.into_iter().collect() }
    }

    /// Left's options, and then Right's.
    pub(crate) fn options(&self) -> impl Iterator<Item = &GameValue> {
        self.left.iter().chain(&self.right)
    }

    pub(crate) fn len(&self) -> usize {
        self.left.len() + self.right.len()
    }

    /// Puts each player's options into the one order that a value keeps.
    pub(crate) fn sort(&mut self) {
        self.left.sort_by(simpler_first);
        self.right.sort_by(simpler_first);
    }

    /// The form with each option replaced, and the two players' lists exchanged.
    pub(crate) fn exchanged(&self, replace: impl Fn(&GameValue) -> GameValue) -> Self {
        Self::new(self.right.iter().map(&replace), self.left.iter().map(&replace))
    }
}

impl Index<Side> for Form {
    type Output = Vec<GameValue>;

    fn index(&self, side: Side) -> &Vec<GameValue> {
        side.pick(&self.left, &self.right)
    }
}

impl IndexMut<Side> for Form {
    fn index_mut(&mut self, side: Side) -> &mut Vec<GameValue> {
        side.pick(&mut self.left, &mut self.right)
    }
}
