//! A number, some ups and a nimber: the values that are kept without their options.

use std::ops::{Add, Neg};

use nim_core::Nat;

use crate::{Dyadic, Side};

/// `number` + `ups`·↑ + \*`star`. Its options follow a rule, so its size costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Compact {
    pub number: Dyadic,
    /// An integer, which is negative for downs.
    pub ups: Dyadic,
    pub star: Nat,
}

impl Compact {
    pub fn of_number(number: Dyadic) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn is_number(&self) -> bool {
        self.ups == Dyadic::ZERO && self.star == 0
    }

    /// Whether it is a number and a nimber, and so has an option for each smaller nimber.
    pub fn is_starred_number(&self) -> bool {
        self.ups == Dyadic::ZERO && self.star != 0
    }

    pub fn with_star(&self, star: Nat) -> Self {
        Self { star, ..self.clone() }
    }

    /// The player whom the arrows favour.
    fn favoured(&self) -> Side {
        if self.ups.is_negative() { Side::Right } else { Side::Left }
    }

    /// Whether it is ↑\* or ↓\* beside its number. Those two break the pattern of the arrows.
    fn is_one_arrow_and_star(&self) -> bool {
        self.star == 1 && self.ups.numerator() == 1
    }

    pub fn is_at_most(&self, other: &Self) -> bool {
        if self.number != other.number {
            return self.number < other.number;
        }
        let (ups, star) = (&other.ups - &self.ups, &other.star ^ &self.star);
        match ups {
            Dyadic::ZERO => star == 0,
            Dyadic::ONE => star != 1,
            _ => !ups.is_negative(),
        }
    }

    pub fn count_options(&self, side: Side) -> Nat {
        if self.is_number() {
            let has_spare_moves = side.pick(self.number > Dyadic::ZERO, self.number < Dyadic::ZERO);
            u64::from(has_spare_moves || !self.number.is_integer()).into()
        } else if self.is_starred_number() {
            self.star.clone()
        } else if side == self.favoured() && self.is_one_arrow_and_star() {
            2.into()
        } else {
            Nat::ONE
        }
    }

    /// The canonical option at an index below [`count_options`](Self::count_options).
    pub fn option(&self, side: Side, index: Nat) -> Self {
        if self.is_number() {
            let step = Dyadic::new(side.pick(-1, 1), self.number.exponent());
            Self::of_number(&self.number + &step)
        } else if self.is_starred_number() || side == self.favoured() {
            Self::of_number(self.number.clone()).with_star(index)
        } else {
            // n↑*m = {0 | (n − 1)↑*(m ⊕ 1)}
            let ups = &self.ups + &self.favoured().pick(-1, 1).into();
            Self { number: self.number.clone(), ups, star: &self.star ^ 1 }
        }
    }

    /// At least how many positions and moves there are, as one player makes move after move in its
    /// ups or its nimber.
    pub fn run_of_moves(&self, side: Side) -> (Nat, Nat) {
        if self.is_starred_number() {
            (self.star.clone(), &(&self.star * &self.star) >> 1)
        } else if side == self.favoured() {
            (Nat::ONE, Nat::ONE)
        } else {
            (self.ups.numerator(), self.ups.numerator())
        }
    }

    /// The compact forms that may have these as their last options, and that are not numbers.
    pub fn parents_of(left: &Self, right: &Self) -> [Self; 3] {
        let with_arrow = |option: &Self, arrow: i64| Self {
            number: option.number.clone(),
            ups: &option.ups + &arrow.into(),
            star: &option.star ^ 1,
        };
        [left.with_star(&left.star + 1), with_arrow(right, 1), with_arrow(left, -1)]
    }

    pub fn birthday(&self) -> Nat {
        let places = self.number.exponent();
        let of_number = (&self.number.numerator() >> places) + places + u64::from(places > 0);
        let arrows = self.ups.numerator();
        if arrows == 0 {
            return of_number + &self.star;
        }
        // Each arrow takes a day and changes the star by *1. But the last one needs two days.
        let last_star = &self.star ^ u64::from(arrows.bit(0));
        of_number + arrows + last_star.max(Nat::ONE)
    }

    pub fn times(&self, count: &Dyadic) -> Self {
        let star = if count.numerator().bit(0) { self.star.clone() } else { Nat::ZERO };
        Self { number: &self.number * count, ups: &self.ups * count, star }
    }

    /// The bytes that its numbers have allocated.
    pub fn footprint(&self) -> usize {
        self.number.footprint() + self.ups.footprint() + self.star.footprint()
    }
}

impl Add for &Compact {
    type Output = Compact;

    fn add(self, other: &Compact) -> Compact {
        let (number, ups) = (&self.number + &other.number, &self.ups + &other.ups);
        Compact { number, ups, star: &self.star ^ &other.star }
    }
}

impl Neg for &Compact {
    type Output = Compact;

    fn neg(self) -> Compact {
        Compact { number: -&self.number, ups: -&self.ups, star: self.star.clone() }
    }
}
