mod reading;
mod theorem;

use std::fmt;
use std::str::FromStr;

use nim_core::text::moves::Reading;
use nim_core::text::{self, Settings};
use nim_core::{Counts, Error, Explanation, Moves, Nat, Nim, Outcome, Position, Result, Theory};
use serde::{Deserialize, Serialize};

/// Wythoff's game: take any amount from one of two heaps, or the same amount from both.
///
/// The P-positions are (⌊nφ⌋, ⌊nφ⌋ + n) and their mirrors, found exactly for heaps of any size.
/// In misère play (0, 1) and (2, 2) take the place of (0, 0) and (1, 2). Grundy values are
/// searched. Moves are listed from heap A, from heap B, then from both, smallest take first.
///
/// ```
/// use nim_variants::Wythoff;
/// use nim_variants::nim_core::Theory;
///
/// assert_eq!(Wythoff::new(7, 9).best_move().unwrap().to_string(), "take 5 from heap B");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Fields", into = "Fields")]
pub struct Wythoff {
    heaps: [Nat; 2],
    misere: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    a: Nat,
    b: Nat,
    #[serde(default)]
    misere: bool,
}

impl From<Fields> for Wythoff {
    fn from(Fields { a, b, misere }: Fields) -> Self {
        Self { heaps: [a, b], misere }
    }
}

impl From<Wythoff> for Fields {
    fn from(Wythoff { heaps: [a, b], misere }: Wythoff) -> Self {
        Self { a, b, misere }
    }
}

/// Taking from one heap, or equally from both.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WythoffMove {
    /// The amount taken from heap A.
    pub first: Nat,
    /// The amount taken from heap B.
    pub second: Nat,
}

impl WythoffMove {
    /// Takes `first` from heap A and `second` from heap B.
    pub fn new(first: impl Into<Nat>, second: impl Into<Nat>) -> Self {
        Self { first: first.into(), second: second.into() }
    }
}

/// ⌊nφ⌋, as (n + ⌊√(5n²)⌋) / 2: floating point goes wrong on large heaps.
fn golden(n: &Nat) -> Nat {
    ((n * n * 5).isqrt() + n).checked_div_rem(&2.into()).unwrap_or_default().0
}

impl Wythoff {
    /// Heaps of these sizes, in normal play.
    pub fn new(a: impl Into<Nat>, b: impl Into<Nat>) -> Self {
        Self { heaps: [a.into(), b.into()], misere: false }
    }

    /// The same heaps in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The sizes of the two heaps.
    pub fn heaps(&self) -> &[Nat; 2] {
        &self.heaps
    }

    fn counts(&self) -> Counts {
        self.heaps.iter().collect()
    }

    /// The smaller heap and the difference.
    fn diagonal(&self) -> (&Nat, Nat) {
        let [a, b] = &self.heaps;
        (a.min(b), a.max(b).saturating_sub(a.min(b)))
    }

    /// The smaller heap of the one P-position whose heaps differ by so much.
    fn smaller_of_pair(&self, difference: &Nat) -> Nat {
        match difference.to_u64() {
            Some(0) if self.misere => 2.into(),
            Some(1) if self.misere => 0.into(),
            _ => golden(difference),
        }
    }

    /// The one heap that makes a P-position with this one.
    fn partner(&self, size: &Nat) -> Nat {
        if let Some(small @ ..=2) = size.to_u64().filter(|_| self.misere) {
            return [1, 0, 2][small as usize].into();
        }
        // This counts the numbers ⌊nφ⌋ from 1 to `size`.
        let n = golden(&(size + 1)).saturating_sub(&(size + 1));
        if golden(&n) == *size { n + size } else { n }
    }
}

impl Position for Wythoff {
    type Move = WythoffMove;

    fn moves(&self) -> Moves<WythoffMove> {
        let [a, b] = &self.heaps;
        Moves::for_each_count(&[a, b, a.min(b)].into_iter().collect(), |line, most| {
            Moves::range(most, move |index| {
                let take = index + 1;
                WythoffMove::new(&take * u64::from(line != 1), &take * u64::from(line != 0))
            })
        })
    }

    fn play(&self, WythoffMove { first, second }: &WythoffMove) -> Result<Self> {
        if *first == 0 && *second == 0 {
            return Err(Error::illegal("a move must take at least one counter, not 0"));
        }
        if *first != 0 && *second != 0 && first != second {
            let rule = "a move that takes from both heaps takes the same from each";
            return Err(Error::illegal(format!("{rule}, not {first} and {second}")));
        }
        let heaps = self.counts();
        Ok(Self {
            heaps: [text::left_after(&heaps, 0, first)?, text::left_after(&heaps, 1, second)?],
            ..*self
        })
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parse_move(&self, text: &str) -> Result<WythoffMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<WythoffMove> {
        self.read_words_or_heaps(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<WythoffMove> {
        self.leaving(&next.counts())
    }

    #[inline]
    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        let [a, b] = &self.heaps;
        let mut to = |a, b| visit(&Self { heaps: [a, b], ..*self });
        let (smaller, _) = self.diagonal();
        let (a_edge, b_edge) = (a.saturating_sub(smaller), b.saturating_sub(smaller));
        smaller.below().try_for_each(|left| to(&a_edge + &left, &b_edge + &left))?;
        a.below().try_for_each(|left| to(left, b.clone()))?;
        b.below().try_for_each(|left| to(a.clone(), left))
    }

    #[inline]
    fn representative(&self) -> Option<Self> {
        let [a, b] = &self.heaps;
        (a > b).then(|| Self { heaps: [b.clone(), a.clone()], ..*self })
    }

    fn reaches(&self, other: &Self) -> Option<bool> {
        Some(
            self.misere == other.misere
                && self.heaps.iter().zip(&other.heaps).all(|(now, then)| now >= then),
        )
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        let [a, b] = self.heaps.each_ref().map(|size| u32::try_from(size.to_u64()?).ok());
        Some(u64::from(a?.min(b?)) << 32 | u64::from(a?.max(b?)))
    }

    fn footprint(&self) -> usize {
        self.heaps.iter().map(Nat::footprint).sum()
    }
}

impl Theory for Wythoff {
    fn outcome(&self) -> Outcome {
        let (smaller, difference) = self.diagonal();
        Outcome::p_if(*smaller == self.smaller_of_pair(&difference))
    }

    fn winning_moves(&self) -> Moves<WythoffMove> {
        let ([a, b], (smaller, difference)) = (&self.heaps, self.diagonal());
        let from_both = smaller.saturating_sub(&self.smaller_of_pair(&difference));
        let moves = [
            WythoffMove::new(a.saturating_sub(&self.partner(b)), 0),
            WythoffMove::new(0, b.saturating_sub(&self.partner(a))),
            WythoffMove::new(&from_both, &from_both),
        ];
        moves.into_iter().filter(|mv| mv.first != 0 || mv.second != 0).collect()
    }

    fn explain(&self) -> Explanation<WythoffMove> {
        self.by_pairs()
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Nim::from(self.counts()).with_misere(self.misere).fmt(f)
    }
}

impl FromStr for Wythoff {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (heaps, settings) = Settings::split(text, &["misere"])?;
        let heaps = text::numbers(heaps)?;
        match (heaps.get(0), heaps.get(1), heaps.len()) {
            (Some(a), Some(b), 2) => Ok(Self::new(a, b).with_misere(settings.misere())),
            (.., count) => {
                Err(Error::invalid(format!("Wythoff's game has two heaps, not {count}")))
            }
        }
    }
}

impl fmt::Display for WythoffMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { first, second } if first == second => write!(f, "take {first} from both heaps"),
            Self { first, second } if *second == 0 => write!(f, "take {first} from heap A"),
            Self { first, second } if *first == 0 => write!(f, "take {second} from heap B"),
            Self { first, second } => {
                write!(f, "take {first} from heap A and {second} from heap B")
            }
        }
    }
}
