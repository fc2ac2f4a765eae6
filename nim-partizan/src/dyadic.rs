//! The numbers of short games.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Bound, Mul, Neg, Sub};
use std::str::FromStr;

use nim_core::text::quote;
use nim_core::{Error, Nat, Result};
use serde::{Deserialize, Serialize};

/// An exact fraction of any size whose denominator is a power of 2. These are the only numbers that
/// are values of short games.
///
/// ```
/// use nim_partizan::Dyadic;
///
/// let three_quarters = Dyadic::new(3, 2);
/// assert_eq!(three_quarters, "0.75".parse()?);
/// assert_eq!((&three_quarters - &Dyadic::from(2)).to_string(), "-5/4");
/// assert!("1/3".parse::<Dyadic>().is_err());
/// # Ok::<(), nim_core::Error>(())
/// ```
///
/// # Panics
///
/// Arithmetic needs a bit of memory for each binary place, and panics if that cannot be had.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dyadic(Repr);

// `Long` never holds what `Fixed` can, so the derived equality is right.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    /// The number times 2^`PLACES`, so that the usual numbers add and compare as integers do.
    /// It is never `i64::MIN`, which has no negative.
    Fixed(i64),
    Long(Box<Fraction>),
}

const PLACES: u64 = 32;

/// ±`numerator` / 2^`exponent`, in lowest terms.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Fraction {
    is_negative: bool,
    numerator: Nat,
    exponent: u64,
}

impl Fraction {
    /// The numerator over a denominator that is at least its own.
    fn over(&self, exponent: u64) -> Nat {
        &self.numerator << (exponent - self.exponent)
    }
}

impl Dyadic {
    /// Zero.
    pub const ZERO: Self = Self(Repr::Fixed(0));
    /// One.
    pub const ONE: Self = Self(Repr::Fixed(1 << PLACES));

    /// `numerator` / 2<sup>`exponent`</sup>.
    pub fn new(numerator: i64, exponent: u64) -> Self {
        Self::from_parts(numerator < 0, numerator.unsigned_abs().into(), exponent)
    }

    /// As [`new`](Self::new), with a numerator of any size and its sign apart.
    pub fn from_parts(is_negative: bool, numerator: Nat, exponent: u64) -> Self {
        let Some(zeros) = numerator.trailing_zeros() else { return Self::ZERO };
        let cancelled = zeros.min(exponent);
        let (numerator, exponent) = (&numerator >> cancelled, exponent - cancelled);
        match numerator.to_u64() {
            Some(word) if exponent <= PLACES && numerator.bits() + PLACES - exponent < 64 => {
                let size = (word << (PLACES - exponent)) as i64;
                Self(Repr::Fixed(if is_negative { -size } else { size }))
            }
            _ => Self(Repr::Long(Box::new(Fraction { is_negative, numerator, exponent }))),
        }
    }

    fn fraction(&self) -> Fraction {
        match &self.0 {
            Repr::Long(fraction) => (**fraction).clone(),
            Repr::Fixed(scaled) => {
                let cancelled = u64::from(scaled.trailing_zeros()).min(PLACES);
                let numerator = (scaled.unsigned_abs() >> cancelled).into();
                Fraction { is_negative: *scaled < 0, numerator, exponent: PLACES - cancelled }
            }
        }
    }

    /// Whether it is below zero.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Fixed(scaled) => *scaled < 0,
            Repr::Long(fraction) => fraction.is_negative,
        }
    }

    /// The numerator in lowest terms, without its sign.
    pub fn numerator(&self) -> Nat {
        self.fraction().numerator
    }

    /// The denominator in lowest terms is 2 to this power.
    pub fn exponent(&self) -> u64 {
        self.fraction().exponent
    }

    /// Whether it is a whole number.
    pub fn is_integer(&self) -> bool {
        self.exponent() == 0
    }

    /// The greatest integer that is not above it.
    pub(crate) fn floor(&self) -> Self {
        let Fraction { is_negative, numerator, exponent } = self.fraction();
        let rounding = u64::from(is_negative && exponent > 0);
        Self::from_parts(is_negative, (&numerator >> exponent) + rounding, 0)
    }

    /// The bytes that the number has allocated.
    pub(crate) fn footprint(&self) -> usize {
        match &self.0 {
            Repr::Fixed(_) => 0,
            Repr::Long(fraction) => size_of::<Fraction>() + fraction.numerator.footprint(),
        }
    }

    /// The integer nearest to 0 in a range that is not empty, or if it has none, the number with
    /// the smallest denominator.
    pub(crate) fn simplest_in(low: Bound<Self>, high: Bound<Self>) -> Self {
        use std::ops::RangeBounds;
        let range = (low.as_ref(), high.as_ref());
        if range.contains(&Self::ZERO) {
            return Self::ZERO;
        }
        let least = match &low {
            Bound::Included(least) | Bound::Excluded(least) if !least.is_negative() => least,
            _ => return -Self::simplest_in(high.map(Neg::neg), low.map(Neg::neg)),
        };
        let whole = least.floor();
        if range.contains(&whole) {
            return whole;
        }
        let next = &whole + &Self::ONE;
        let most = match &high {
            Bound::Included(most) | Bound::Excluded(most) if !range.contains(&next) => most,
            _ => return next,
        };
        // With one more binary place than either end has, an open range holds a numerator too.
        let exponent = least.exponent().max(most.exponent()) + 1;
        let skipped = |end: &Bound<Self>| Nat::from(u64::from(matches!(end, Bound::Excluded(_))));
        let before_first =
            (least.fraction().over(exponent) + skipped(&low)).saturating_sub(&Nat::ONE);
        let last = most.fraction().over(exponent).saturating_sub(&skipped(&high));
        // The highest place in which those two differ is the last place that the answer needs.
        let zeros = (&before_first ^ &last).bits() - 1;
        Self::from_parts(false, &last >> zeros, exponent - zeros)
    }

    /// Reads `3`, `3/4` or `0.75`, with no sign. The error is a reason, for the caller to place.
    pub(crate) fn from_unsigned(text: &str) -> Result<Self, String> {
        let digits = |digits: &str| digits.parse::<Nat>().map_err(|error| error.to_string());
        let (numerator, denominator) = match (text.split_once('/'), text.split_once('.')) {
            (Some((above, below)), _) => (digits(above)?, digits(below)?),
            (_, Some((whole, places))) => (
                digits(&format!("{whole}{places}"))?,
                digits(&format!("1{}", "0".repeat(places.len())))?,
            ),
            _ => (digits(text)?, Nat::ONE),
        };
        let exponent = denominator.trailing_zeros().ok_or("a denominator cannot be 0")?;
        match numerator.checked_div_rem(&(&denominator >> exponent)) {
            Some((quotient, rest)) if rest == 0 => Ok(Self::from_parts(false, quotient, exponent)),
            _ => Err(format!(
                "{} is the value of no short game, since its denominator is not a power of 2",
                quote(text)
            )),
        }
    }

    #[cold]
    fn long_sum(&self, other: &Self) -> Self {
        let (a, b) = (self.fraction(), other.fraction());
        let exponent = a.exponent.max(b.exponent);
        let (first, second) = (a.over(exponent), b.over(exponent));
        if a.is_negative == b.is_negative {
            return Self::from_parts(a.is_negative, first + second, exponent);
        }
        match first.checked_sub(&second) {
            Some(rest) => Self::from_parts(a.is_negative, rest, exponent),
            None => Self::from_parts(b.is_negative, second.saturating_sub(&first), exponent),
        }
    }

    #[cold]
    fn long_comparison(&self, other: &Self) -> Ordering {
        match self - other {
            Self::ZERO => Ordering::Equal,
            difference if difference.is_negative() => Ordering::Less,
            _ => Ordering::Greater,
        }
    }
}

impl Default for Dyadic {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        Self::new(integer, 0)
    }
}

impl From<Nat> for Dyadic {
    fn from(integer: Nat) -> Self {
        Self::from_parts(false, integer, 0)
    }
}

impl Ord for Dyadic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Fixed(a), Repr::Fixed(b)) => a.cmp(b),
            _ => self.long_comparison(other),
        }
    }
}

impl PartialOrd for Dyadic {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    #[inline]
    fn add(self, other: &Dyadic) -> Dyadic {
        if let (Repr::Fixed(a), Repr::Fixed(b)) = (&self.0, &other.0)
            && let Some(sum) = a.checked_add(*b).filter(|sum| *sum != i64::MIN)
        {
            return Dyadic(Repr::Fixed(sum));
        }
        self.long_sum(other)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: &Dyadic) -> Dyadic {
        self + &-other
    }
}

impl Mul for &Dyadic {
    type Output = Dyadic;

    fn mul(self, other: &Dyadic) -> Dyadic {
        let (a, b) = (self.fraction(), other.fraction());
        let is_negative = a.is_negative != b.is_negative;
        let exponent = a.exponent.checked_add(b.exponent).expect("too many binary places");
        Dyadic::from_parts(is_negative, a.numerator * b.numerator, exponent)
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(mut self) -> Self {
        match &mut self.0 {
            Repr::Fixed(scaled) => *scaled = -*scaled,
            Repr::Long(fraction) => fraction.is_negative = !fraction.is_negative,
        }
        self
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        -self.clone()
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fraction { is_negative, numerator, exponent } = self.fraction();
        let size = match exponent {
            0 => numerator.to_string(),
            _ => format!("{numerator}/{}", Nat::power_of_two(exponent)),
        };
        f.pad_integral(!is_negative, "", &size)
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Dyadic {
    type Err = Error;

    /// Reads an integer, a fraction or an exact decimal, with or without a minus sign.
    fn from_str(text: &str) -> Result<Self> {
        let number = match text.strip_prefix('-') {
            Some(size) => Self::from_unsigned(size).map(Neg::neg),
            None => Self::from_unsigned(text),
        };
        number.map_err(Error::invalid)
    }
}

impl TryFrom<String> for Dyadic {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Dyadic> for String {
    fn from(number: Dyadic) -> Self {
        number.to_string()
    }
}
