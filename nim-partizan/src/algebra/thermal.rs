//! Two ways to take the detail out of a value: cooling it, and dropping its infinitesimals.

use nim_core::{Error, Result};
use rustc_hash::FxHashMap;

use super::Algebra;
use crate::value::Id;
use crate::{Corner, Dyadic, Form, GameValue, Side, Thermograph, thermograph};

impl Algebra {
    pub fn thermograph(&mut self, value: &GameValue) -> Result<Thermograph> {
        Ok(self.thermographs(value)?[&value.id()].clone())
    }

    fn thermographs(&mut self, value: &GameValue) -> Result<FxHashMap<Id, Thermograph>> {
        const MOVES_PER_CORNER: usize = 32;
        thermograph::of_positions(value, |corners| {
            self.meter.spend(corners * MOVES_PER_CORNER)?;
            self.meter.remember(corners * size_of::<Corner>())
        })
    }

    /// Gₜ = {Gᴸₜ − t | Gᴿₜ + t} up to the temperature of G, and its mean from there on.
    pub fn cool(&mut self, value: &GameValue, by: &Dyadic) -> Result<GameValue> {
        if by.is_negative() {
            return Err(Error::invalid(format!(
                "a game cannot be cooled by {by}, which is negative"
            )));
        }
        let thermographs = self.thermographs(value)?;
        self.rebuild(value, |algebra, position, mut cooled| {
            let thermograph = &thermographs[&position.id()];
            if by > thermograph.temperature() {
                return algebra.number(thermograph.mean().clone());
            }
            if position.as_compact().is_some() {
                return Ok(position.clone());
            }
            algebra.tax(&mut cooled, by)?;
            algebra.value_of(cooled)
        })
    }

    /// Makes each player pay so much for a move.
    pub(super) fn tax(&mut self, form: &mut Form, amount: &Dyadic) -> Result<()> {
        for (side, change) in [(Side::Left, -amount), (Side::Right, amount.clone())] {
            let change = self.number(change)?;
            for option in &mut form[side] {
                *option = self.add(option, &change)?;
            }
        }
        Ok(())
    }

    /// The reduced canonical form comes by the same steps as the canonical one, with comparisons
    /// that overlook infinitesimals.
    pub fn reduced(&mut self, value: &GameValue) -> Result<GameValue> {
        self.rebuild(value, |algebra, position, mut form| {
            let stop = position.stop(Side::Left);
            if stop == position.stop(Side::Right) {
                return algebra.number(stop.clone());
            }
            if let Some(alike) =
                algebra.bypass_reversible(&mut form, position, Self::nearly_prefers)?
            {
                return Ok(alike);
            }
            algebra.remove_dominated(&mut form, Self::nearly_prefers)?;
            algebra.value_of(form)
        })
    }

    fn nearly_prefers(
        &mut self,
        side: Side,
        better: &GameValue,
        worse: &GameValue,
    ) -> Result<bool> {
        let (lower, upper) = side.rising(worse, better);
        // The stops mostly save working out the difference.
        if lower.stop(Side::Left) <= upper.stop(Side::Right) {
            return Ok(true);
        }
        if Side::BOTH.iter().any(|&first| lower.stop(first) > upper.stop(first)) {
            return Ok(false);
        }
        Ok(!self.subtract(upper, lower)?.stop(Side::Right).is_negative())
    }
}
