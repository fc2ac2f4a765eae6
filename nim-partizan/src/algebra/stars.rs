//! Comparing with a nimber, without listing its options.
//!
//! The question whether \*k ≤ G comes down to comparisons of \*k with the compact forms in G. One
//! that holds \*j treats every k alike, except for j and j ⊕ 1. So G can tell only those few
//! nimbers from the rest, and any one of the rest stands for them all. The same holds with a number
//! added to \*k.

use std::borrow::Cow;
use std::collections::BTreeSet;

use nim_core::{Nat, Result};

use super::Algebra;
use crate::value::Body;
use crate::{GameValue, Side};

/// Up to this nimber, listing the options is quicker than finding out which of them matter.
const SMALL_STAR: u64 = 8;

impl Algebra {
    /// The options of `value` that can decide how it compares with `other`, simplest first.
    ///
    /// A number has none, since against a game that is not a number nobody needs to move in it.
    pub fn telling_options<'a>(
        &mut self,
        value: &'a GameValue,
        side: Side,
        other: &GameValue,
    ) -> Result<Cow<'a, [GameValue]>> {
        let options = match value.body() {
            Body::Listed(form) => return Ok(Cow::Borrowed(&form[side])),
            Body::Compact(compact) if compact.is_number() => Vec::new(),
            Body::Compact(compact) if compact.is_starred_number() && compact.star > SMALL_STAR => {
                let mut stars = self.stars_told_apart(other)?;
                stars.insert(least_not_among(&stars));
                let smaller = stars.into_iter().take_while(|star| *star < compact.star);
                smaller.map(|star| self.compact(compact.with_star(star))).collect::<Result<_>>()?
            }
            Body::Compact(_) => self.options(value, side)?,
        };
        Ok(Cow::Owned(options))
    }

    /// A nimber that compares with `value` as all large enough ones do.
    pub(super) fn remote_star(&mut self, value: &GameValue) -> Result<GameValue> {
        let star = least_not_among(&self.stars_told_apart(value)?);
        Ok(nim_core::Nimber::new(star).into())
    }

    fn stars_told_apart(&mut self, value: &GameValue) -> Result<BTreeSet<Nat>> {
        let positions = value.bottom_up();
        self.meter.spend(4 * positions.len())?;
        let compacts = positions.into_iter().filter_map(GameValue::as_compact);
        Ok(compacts.flat_map(|compact| [compact.star.clone(), &compact.star ^ 1]).collect())
    }
}

fn least_not_among(stars: &BTreeSet<Nat>) -> Nat {
    let leading = stars.iter().zip(0..).take_while(|(star, index)| **star == *index).count();
    Nat::from(leading as u64)
}
