//! The stops of a game, as each move is taxed more and more.

mod wall;

use nim_core::Result;
use rustc_hash::FxHashMap;
use wall::Wall;

use crate::value::{Body, Compact, Id};
use crate::{Dyadic, Form, GameValue, Side};

/// The two stops of a game that is cooled by t, for every t from 0 up.
///
/// They come together at the game's temperature, and from there on both are its mean.
///
/// ```
/// use nim_partizan::{Dyadic, GameValue, Side};
///
/// let thermograph = "{3|0}".parse::<GameValue>()?.thermograph();
/// assert_eq!(thermograph.temperature(), &Dyadic::new(3, 1));
/// assert_eq!(thermograph.mean(), &Dyadic::new(3, 1));
/// let wall = thermograph.wall(Side::Left);
/// assert_eq!((&wall[0].tax, &wall[0].stop), (&0.into(), &3.into()));
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    walls: [Wall; 2],
    temperature: Dyadic,
    mean: Dyadic,
}

/// A point at which a wall of a [`Thermograph`] begins, turns or ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corner {
    /// How much the game is cooled by.
    pub tax: Dyadic,
    /// The stop of the cooled game.
    pub stop: Dyadic,
}

/// The thermograph of each position in a value. `charge` is told of the corners as they are made.
pub(crate) fn of_positions(
    value: &GameValue,
    mut charge: impl FnMut(usize) -> Result<()>,
) -> Result<FxHashMap<Id, Thermograph>> {
    let mut found = FxHashMap::default();
    for position in value.bottom_up() {
        let thermograph = match position.body() {
            Body::Compact(compact) => Thermograph::of_compact(compact),
            Body::Listed(form) => Thermograph::of_form(form, &found, &mut charge)?,
        };
        found.insert(position.id(), thermograph);
    }
    Ok(found)
}

impl Thermograph {
    /// How much a move in the game is worth. An integer has −1, and m / 2<sup>k</sup> in lowest
    /// terms has −1 / 2<sup>k</sup>. Every other game has at least 0.
    pub fn temperature(&self) -> &Dyadic {
        &self.temperature
    }

    /// What each copy is worth in a sum of many copies of the game.
    pub fn mean(&self) -> &Dyadic {
        &self.mean
    }

    /// The corners of one wall, from the tax 0 up to where the walls meet.
    pub fn wall(&self, side: Side) -> Vec<Corner> {
        let corners = self.walls[side as usize].0.iter().cloned();
        match side {
            Side::Left => corners.collect(),
            Side::Right => {
                corners.map(|Corner { tax, stop }| Corner { tax, stop: -stop }).collect()
            }
        }
    }

    fn of_compact(compact: &Compact) -> Self {
        let mean = compact.number.clone();
        let temperature =
            if compact.is_number() { Dyadic::new(-1, mean.exponent()) } else { Dyadic::ZERO };
        Self { walls: [Wall::level(mean.clone()), Wall::level(-&mean)], temperature, mean }
    }

    fn of_form(
        form: &Form,
        found: &FxHashMap<Id, Self>,
        charge: &mut impl FnMut(usize) -> Result<()>,
    ) -> Result<Self> {
        // Each player picks the option that leaves the opponent least.
        let mut least_given = |side: Side| {
            let mut walls = form[side]
                .iter()
                .map(|option| &found[&option.id()].walls[side.opponent() as usize]);
            let first = walls.next().expect("in a game that is not a number both can move");
            charge(first.0.len())?;
            walls.try_fold(first.clone(), |least, wall| {
                charge(least.0.len() + wall.0.len()).map(|()| least.lower(wall))
            })
        };
        let (left_gives, right_gives) = (least_given(Side::Left)?, least_given(Side::Right)?);
        let gets = |gives: &Wall, tax: &Dyadic| -(&gives.at(tax) + tax);
        let width = |tax: &Dyadic| &gets(&left_gives, tax) + &gets(&right_gives, tax);
        let mut taxes = left_gives.taxes_with(&right_gives);
        let temperature = first_zero(&taxes, width);
        taxes.retain(|tax| *tax < temperature);
        taxes.push(temperature.clone());
        let walls = [&left_gives, &right_gives].map(|gives| {
            Wall::through(
                taxes.iter().map(|tax| Corner { tax: tax.clone(), stop: gets(gives, tax) }),
            )
        });
        Ok(Self { walls, mean: gets(&left_gives, &temperature), temperature })
    }
}

/// Where `width` first falls to 0. It bends only at `taxes`, and falls at the rate of 0, 1 or 2.
/// After the last of them the rate is 2.
fn first_zero(taxes: &[Dyadic], width: impl Fn(&Dyadic) -> Dyadic) -> Dyadic {
    let open = taxes.partition_point(|tax| width(tax) > Dyadic::ZERO);
    let Some(last_open) = taxes[..open].last() else { return Dyadic::ZERO };
    let rest = width(last_open);
    let falls_slowly = taxes.get(open).is_some_and(|next| &rest - &width(next) == next - last_open);
    last_open + &if falls_slowly { rest } else { &rest * &Dyadic::new(1, 1) }
}
