//! Atomic weight: about how many ups an all-small game is worth.

use std::cmp::Ordering;

use nim_core::{Error, Result};

use super::Algebra;
use crate::{Dyadic, GameValue, Side};

impl Algebra {
    pub fn atomic_weight(&mut self, value: &GameValue) -> Result<GameValue> {
        if !value.is_all_small() {
            return Err(Error::invalid(format!(
                "{value:.60} has no atomic weight, since it is not all-small: it has a position in \
                 which only one player can move"
            )));
        }
        self.rebuild(value, |algebra, position, mut weights| {
            if let Some(compact) = position.as_compact() {
                return algebra.number(compact.ups.clone());
            }
            algebra.tax(&mut weights, &2.into())?;
            let weight = algebra.value_of(weights.clone())?;
            if !weight.as_number().is_some_and(Dyadic::is_integer) {
                return Ok(weight);
            }
            let remote_star = algebra.remote_star(position)?;
            let integer = match algebra.compare(position, &remote_star)? {
                Some(Ordering::Greater) => algebra.last_integer_before(&weights.right)?,
                Some(Ordering::Less) => {
                    let mirrored: Result<Vec<_>> =
                        weights.left.iter().map(|weight| algebra.negative(weight)).collect();
                    -algebra.last_integer_before(&mirrored?)?
                }
                _ => Dyadic::ZERO,
            };
            algebra.number(integer)
        })
    }

    /// The greatest integer that is below or confused with each of some values.
    fn last_integer_before(&mut self, values: &[GameValue]) -> Result<Dyadic> {
        let floors = values.iter().map(|value| value.stop(Side::Left).floor());
        let most = floors.min().unwrap_or_default();
        for value in values {
            if self.at_most(value, &most.clone().into())? {
                return Ok(&most - &Dyadic::ONE);
            }
        }
        Ok(most)
    }
}
