mod bits;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, BitXor, BitXorAssign, Mul};
use std::str::FromStr;

use num_bigint::BigUint;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::guard::checkpoint;
use crate::{Error, Result};

/// A natural number of any size, which allocates only past 64 bits.
///
/// Wherever one is asked for, a bare literal will do, and it compares with `u64`.
///
/// ```
/// use nim_core::Nat;
///
/// let large: Nat = "18446744073709551616".parse()?;
/// assert_eq!(large, &Nat::from(u64::MAX) + 1);
/// assert_eq!(&large ^ &large, 0);
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nat(Repr);

// `Big` never holds what fits a word, so the derived order and equality are right.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Repr {
    Word(u64),
    Big(Box<BigUint>),
}

impl Nat {
    /// Zero.
    pub const ZERO: Self = Self(Repr::Word(0));
    /// One.
    pub const ONE: Self = Self(Repr::Word(1));
    /// The most decimal digits in a number that is read from text.
    pub const MAX_DIGITS: usize = 100_000;

    fn from_big(big: BigUint) -> Self {
        Self(u64::try_from(&big).map_or_else(|_| Repr::Big(Box::new(big)), Repr::Word))
    }

    fn big(&self) -> Cow<'_, BigUint> {
        match &self.0 {
            Repr::Word(word) => Cow::Owned(BigUint::from(*word)),
            Repr::Big(big) => Cow::Borrowed(big),
        }
    }

    #[inline]
    fn combine(
        &self,
        other: &Self,
        words: impl FnOnce(u64, u64) -> Option<u64>,
        bigs: fn(&BigUint, &BigUint) -> BigUint,
    ) -> Self {
        match self.to_u64().zip(other.to_u64()).and_then(|(a, b)| words(a, b)) {
            Some(word) => word.into(),
            None => self.combine_big(other, bigs),
        }
    }

    #[cold]
    fn combine_big(&self, other: &Self, bigs: fn(&BigUint, &BigUint) -> BigUint) -> Self {
        checkpoint(self.footprint() + other.footprint());
        Self::from_big(bigs(&self.big(), &other.big()))
    }

    /// Reads bytes, least significant first: the bridge to other big-integer types.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        match bytes.len() {
            ..=8 => bytes.iter().rfold(0, |word, byte| word << 8 | u64::from(*byte)).into(),
            _ => Self::from_big(BigUint::from_bytes_le(bytes)),
        }
    }

    /// The bytes, least significant first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.big().to_bytes_le()
    }

    /// The number as a word, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Repr::Word(word) => Some(word),
            Repr::Big(_) => None,
        }
    }

    /// The number as an index, if it fits.
    #[inline]
    pub fn to_usize(&self) -> Option<usize> {
        usize::try_from(self.to_u64()?).ok()
    }

    /// The number of binary digits; zero has none.
    #[inline]
    pub fn bits(&self) -> u64 {
        match &self.0 {
            Repr::Word(word) => u64::from(u64::BITS - word.leading_zeros()),
            Repr::Big(big) => big.bits(),
        }
    }

    /// Whether the binary column worth 2<sup>`column`</sup> holds a one.
    #[inline]
    pub fn bit(&self, column: u64) -> bool {
        match &self.0 {
            Repr::Word(word) => column < 64 && word >> column & 1 == 1,
            Repr::Big(big) => big.bit(column),
        }
    }

    /// The difference, or `None` if `other` is larger.
    #[inline]
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| self.combine(other, u64::checked_sub, |a, b| a - b))
    }

    /// The difference, or zero if `other` is larger.
    #[inline]
    pub fn saturating_sub(&self, other: &Self) -> Self {
        self.checked_sub(other).unwrap_or_default()
    }

    /// The quotient and the remainder, or `None` if `divisor` is zero.
    pub fn checked_div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        (*divisor != 0).then(|| {
            let quotient = self.combine(divisor, u64::checked_div, |a, b| a / b);
            let remainder = self.saturating_sub(&(&quotient * divisor));
            (quotient, remainder)
        })
    }

    /// The square root, rounded down.
    pub fn isqrt(&self) -> Self {
        match &self.0 {
            Repr::Word(word) => word.isqrt().into(),
            Repr::Big(big) => Self::from_big(big.sqrt()),
        }
    }

    /// The root of the given degree, rounded down. `None` if the degree is zero.
    pub fn checked_root(&self, degree: u32) -> Option<Self> {
        checkpoint(self.footprint());
        (degree > 0).then(|| Self::from_big(self.big().nth_root(degree)))
    }

    /// The numbers below this one, from zero upwards.
    #[inline]
    pub fn below(&self) -> impl Iterator<Item = Self> + Send + use<> {
        // Stopping at 64 bits loses nothing, since no program could count that far.
        (0..self.to_u64().unwrap_or(u64::MAX)).map(Self::from)
    }

    /// The bytes that the number has allocated.
    #[inline]
    pub fn footprint(&self) -> usize {
        match &self.0 {
            Repr::Word(_) => 0,
            Repr::Big(big) => 64 + (big.bits() / 8) as usize,
        }
    }

    /// For bindings: refuses a number of more than [`MAX_DIGITS`](Self::MAX_DIGITS) digits.
    #[doc(hidden)]
    pub fn within_digit_limit(self) -> Result<Self> {
        // 2^332192 < 10^100000 < 2^332193
        let fits = match self.bits() {
            ..=332_192 => true,
            332_193 => *self.big() < BigUint::from(10u8).pow(Self::MAX_DIGITS as u32),
            _ => false,
        };
        if fits { Ok(self) } else { Err(Self::too_long()) }
    }

    fn too_long() -> Error {
        Error::invalid("a number may have at most 100,000 digits")
    }

    /// Reads bare digits in a base from 2 to 36; `None` if there is anything else.
    pub(crate) fn from_digits(digits: &str, base: u32) -> Option<Result<Self>> {
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(base)) {
            return None;
        }
        if let Ok(word) = u64::from_str_radix(digits, base) {
            return Some(Ok(word.into()));
        }
        if digits.len() > 4 * Self::MAX_DIGITS {
            return Some(Err(Self::too_long()));
        }
        checkpoint(digits.len());
        Some(Self::from_big(BigUint::parse_bytes(digits.as_bytes(), base)?).within_digit_limit())
    }
}

impl Default for Nat {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Hash for Nat {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Repr::Word(word) => word.hash(state),
            Repr::Big(big) => big.hash(state),
        }
    }
}

// This is the only integer conversion, because a second one would make bare literals ambiguous.
impl From<u64> for Nat {
    #[inline]
    fn from(word: u64) -> Self {
        Self(Repr::Word(word))
    }
}

impl From<&u64> for Nat {
    #[inline]
    fn from(word: &u64) -> Self {
        Self::from(*word)
    }
}

impl From<&Nat> for Nat {
    #[inline]
    fn from(number: &Nat) -> Self {
        number.clone()
    }
}

impl PartialEq<u64> for Nat {
    #[inline]
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl PartialOrd<u64> for Nat {
    #[inline]
    fn partial_cmp(&self, other: &u64) -> Option<Ordering> {
        Some(self.to_u64().map_or(Ordering::Greater, |word| word.cmp(other)))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $words:expr) => {
        impl $trait<&Nat> for &Nat {
            type Output = Nat;
            #[inline]
            fn $method(self, other: &Nat) -> Nat {
                self.combine(other, $words, |a, b| a.$method(b))
            }
        }

        impl $trait<u64> for &Nat {
            type Output = Nat;
            #[inline]
            fn $method(self, other: u64) -> Nat {
                self.$method(&Nat::from(other))
            }
        }

        impl<T: Into<Nat>> $trait<T> for Nat {
            type Output = Nat;
            #[inline]
            fn $method(self, other: T) -> Nat {
                (&self).$method(&other.into())
            }
        }
    };
}

operator!(Add, add, u64::checked_add);
operator!(Mul, mul, u64::checked_mul);
operator!(BitXor, bitxor, |a, b| Some(a ^ b));

impl BitXorAssign<&Nat> for Nat {
    #[inline]
    fn bitxor_assign(&mut self, other: &Nat) {
        match (&mut self.0, &other.0) {
            (Repr::Word(word), Repr::Word(other)) => *word ^= other,
            _ => *self = &*self ^ other,
        }
    }
}

impl std::iter::Sum for Nat {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}

macro_rules! format_as {
    ($($trait:ident),*) => {$(
        impl fmt::$trait for Nat {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match &self.0 {
                    Repr::Word(word) => fmt::$trait::fmt(word, f),
                    Repr::Big(big) => {
                        checkpoint(self.footprint());
                        fmt::$trait::fmt(&**big, f)
                    }
                }
            }
        }
    )*};
}

format_as!(Display, Debug, Binary);

impl FromStr for Nat {
    type Err = Error;

    /// Reads decimal digits, and nothing else.
    fn from_str(text: &str) -> Result<Self> {
        Self::from_digits(text, 10).unwrap_or_else(|| {
            crate::text::token::refuse_range(text)?;
            Err(Error::invalid(format!("{} is not a whole number", crate::text::quote(text))))
        })
    }
}

/// Past this, a JSON reader that uses floating point would round.
const LARGEST_EXACT_FLOAT: u64 = 1 << 53;

/// A number up to 2<sup>53</sup> and a decimal string past it; in binary formats, bytes.
impl Serialize for Nat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(word) if !serializer.is_human_readable() => {
                serializer.serialize_bytes(&word.to_le_bytes()[..self.bits().div_ceil(8) as usize])
            }
            None if !serializer.is_human_readable() => {
                serializer.serialize_bytes(&self.to_le_bytes())
            }
            Some(word) if word <= LARGEST_EXACT_FLOAT => serializer.serialize_u64(word),
            _ => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Nat {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(NatVisitor)
        } else {
            deserializer.deserialize_bytes(NatVisitor)
        }
    }
}

struct NatVisitor;

impl de::Visitor<'_> for NatVisitor {
    type Value = Nat;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0 up (past 2^53, a string of digits)")
    }

    #[inline]
    fn visit_u64<E>(self, word: u64) -> Result<Nat, E> {
        Ok(word.into())
    }

    fn visit_i64<E: de::Error>(self, signed: i64) -> Result<Nat, E> {
        u64::try_from(signed).map(Nat::from).map_err(|_| E::custom(format!("{signed} is negative")))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Nat, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Nat, E> {
        Nat::from_le_bytes(bytes).within_digit_limit().map_err(E::custom)
    }
}
