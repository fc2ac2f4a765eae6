use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Claims, Grammar, Misread, Reading, bare_numbers, words_or_position};
use nim_core::text::{self, Settings};
use nim_core::{
    Counts, Error, Explanation, MooreNim, MooreNimMove, Moves, Nat, NimKSum, Outcome, Position,
    Result, Theory,
};
use serde::{Deserialize, Serialize};

use crate::NimbleMove;
use crate::boards::slides;
use crate::boards::strip::{Strip, StripFields};

/// Nimble<sub>k</sub>: slide at least one and at most k different coins to the left.
///
/// It is [`MooreNim`] on the coins' squares, except that coins in a stack cannot be told apart.
/// Moves come in the same order as there.
///
/// ```
/// use nim_variants::MooreNimble;
/// use nim_variants::nim_core::Theory;
///
/// let board = MooreNimble::new([5, 8, 8, 9, 10, 13], 2)?;
/// assert_eq!(board.winning_moves().count()?, 16);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct MooreNimble {
    /// Its heaps are the coins' squares, in order.
    moore: MooreNim,
    length: Nat,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    coins: Counts,
    k: u64,
    length: Option<Nat>,
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Fields> for MooreNimble {
    type Error = Error;

    fn try_from(Fields { coins, k, length, misere }: Fields) -> Result<Self> {
        let strip = StripFields { coins, length, misere }.strip()?;
        let moore = MooreNim::new(strip.coins().iter(), k)?.with_misere(misere);
        Ok(Self { moore, length: strip.length().clone() })
    }
}

impl From<MooreNimble> for Fields {
    fn from(board: MooreNimble) -> Self {
        let (coins, k, misere) = (board.coins().clone(), board.k(), board.is_misere());
        Self { coins, k, length: Some(board.length), misere }
    }
}

impl MooreNimble {
    /// Coins on these squares, on the shortest strip that holds them. Fails if `k` is zero.
    pub fn new(coins: impl IntoIterator<Item = impl Into<Nat>>, k: u64) -> Result<Self> {
        Fields { coins: coins.into_iter().collect(), k, length: None, misere: false }.try_into()
    }

    /// The same coins on a strip of `length` squares. Fails if a coin would lie past its end.
    pub fn with_length(self, length: impl Into<Nat>) -> Result<Self> {
        Fields { length: Some(length.into()), ..self.into() }.try_into()
    }

    /// The same board in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { moore: self.moore.with_misere(misere), ..self }
    }

    /// The square of each coin, from the left.
    pub fn coins(&self) -> &Counts {
        self.moore.heaps()
    }

    /// The number of squares.
    pub fn length(&self) -> &Nat {
        &self.length
    }

    /// The most coins that a move may slide.
    pub fn k(&self) -> u64 {
        self.moore.k()
    }

    /// The binary columns of the coins' squares added mod k + 1.
    pub fn nim_k_sum(&self) -> NimKSum {
        self.moore.nim_k_sum()
    }

    fn as_slides(&self) -> impl Fn(MooreNimMove) -> MooreNimbleMove + Clone + use<> {
        let coins = self.coins().clone();
        move |mv| {
            MooreNimbleMove::new(mv.takes().iter().map(|(coin, take)| {
                let source = coins.get(*coin).unwrap_or_default();
                (source.clone(), source.saturating_sub(take))
            }))
        }
    }

    #[inline]
    fn with_heaps(&self, moore: &MooreNim) -> Self {
        let sorted = moore.representative().unwrap_or_else(|| moore.clone());
        Self { moore: sorted, length: self.length.clone() }
    }
}

impl Position for MooreNimble {
    type Move = MooreNimbleMove;

    fn moves(&self) -> Moves<MooreNimbleMove> {
        self.moore.unlabelled_moves().map(self.as_slides())
    }

    fn play(&self, mv: &MooreNimbleMove) -> Result<Self> {
        let (moved, k) = (mv.slides.len(), self.k());
        if moved == 0 {
            return Err(Error::illegal("a move must slide at least one coin"));
        }
        if moved as u64 > k {
            return Err(Error::illegal(format!("k is {k}, so you cannot move {moved} coins")));
        }
        let (strip, mut takes) = (Strip::new(self.coins().clone()), Vec::new());
        for stack in mv.slides.chunk_by(|a, b| a.0 == b.0) {
            for (above, (source, target)) in stack.iter().enumerate() {
                let coin = strip.coin_to_slide(source, target)? + above;
                if above == strip.coins_on(source) {
                    let has = text::count_of(above as u64, "coin");
                    let wanted = stack.len();
                    return Err(Error::illegal(format!(
                        "square {source} has {has}, so you cannot move {wanted} from it"
                    )));
                }
                takes.push((coin, source.saturating_sub(target)));
            }
        }
        Ok(self.with_heaps(&self.moore.play(&MooreNimMove::new(takes))?))
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn is_misere(&self) -> bool {
        self.moore.is_misere()
    }

    fn parse_move(&self, text: &str) -> Result<MooreNimbleMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<MooreNimbleMove> {
        let leaving = |after| slides::between(self.coins(), &after).map(MooreNimbleMove::new);
        let in_words = |text: &str| MooreNimbleMove::read(text, Some(self.coins()));
        words_or_position(self, text, in_words, |text| bare_numbers(text).map(leaving))
    }

    fn move_leaving(&self, next: &Self) -> Reading<MooreNimbleMove> {
        slides::between(self.coins(), next.coins()).map(MooreNimbleMove::new)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        self.moore.for_each_successor(&mut |next| visit(&self.with_heaps(next)))
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        self.coins().key()
    }

    fn footprint(&self) -> usize {
        self.moore.footprint() + self.length.footprint()
    }
}

impl Theory for MooreNimble {
    fn outcome(&self) -> Outcome {
        self.moore.outcome()
    }

    fn winning_moves(&self) -> Moves<MooreNimbleMove> {
        self.moore.unlabelled_winning_moves().map(self.as_slides())
    }

    fn explain(&self) -> Explanation<MooreNimbleMove> {
        self.moore.unlabelled_explanation().map(self.as_slides())
    }
}

impl fmt::Display for MooreNimble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strip = Strip::new(self.coins().clone()).with_length(self.length.clone());
        strip.map_err(|_| fmt::Error)?.fmt(f)?;
        Settings::write_misere(f, self.is_misere())?;
        Settings::write(f, "k", self.k())
    }
}

impl FromStr for MooreNimble {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (coins, settings) = Settings::split(text, &["misere", "length", "k"])?;
        let StripFields { coins, length, misere } = StripFields::parse(coins, &settings)?;
        Fields { coins, k: settings.required("k")?, length, misere }.try_into()
    }
}

/// Sliding several coins at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "MoveFields")]
pub struct MooreNimbleMove {
    slides: Vec<(Nat, Nat)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveFields {
    slides: Vec<(Nat, Nat)>,
}

impl From<MoveFields> for MooreNimbleMove {
    fn from(fields: MoveFields) -> Self {
        Self::new(fields.slides)
    }
}

impl MooreNimbleMove {
    /// A move from pairs of source and target, in any order.
    pub fn new(slides: impl IntoIterator<Item = (impl Into<Nat>, impl Into<Nat>)>) -> Self {
        let mut slides: Vec<_> =
            slides.into_iter().map(|(from, to)| (from.into(), to.into())).collect();
        slides.sort_by(|a, b| b.cmp(a));
        Self { slides }
    }

    /// The pairs of source and target, from the right.
    pub fn slides(&self) -> &[(Nat, Nat)] {
        &self.slides
    }

    fn read(text: &str, coins: Option<&Counts>) -> Reading<Self> {
        static GRAMMAR: LazyLock<Grammar> =
            LazyLock::new(|| slides::grammar("move coins from square 13 to 5 and from 10 to 4"));
        let slides_of = |said: &Claims, parts: usize| {
            let slide = slides::slide(said, coins, |slide| slide.target < slide.source)?;
            let count = said.get("count")?.map_or(Some(1), |count| count.to_usize());
            // "Two coins" counts those of its own part, unless it could count all the parts.
            match count {
                Some(count @ ..=1000) if count == 1 || parts == 1 => {
                    Ok(vec![(slide.source, slide.target); count])
                }
                _ => Err(Misread::Unknown),
            }
        };
        GRAMMAR.read_parts(text, slides::SUBJECTS, |parts| {
            let each = parts.iter().map(|said| slides_of(said, parts.len()));
            let mut slides = each.collect::<Reading<Vec<_>>>()?.concat();
            // "And from 3 to 3" only fills a blank of the printed form.
            if coins.is_some() && slides.iter().any(|(source, target)| source != target) {
                slides.retain(|(source, target)| source != target);
            }
            Ok(Self::new(slides))
        })
    }
}

impl fmt::Display for MooreNimbleMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [(source, target)] = &self.slides[..] {
            return NimbleMove::new(source, target).fmt(f);
        }
        let slides = self.slides.iter().enumerate().map(|(index, (source, target))| {
            format!("from {}{source} to {target}", if index == 0 { "square " } else { "" })
        });
        write!(f, "move coins {}", text::join(slides))
    }
}

impl FromStr for MooreNimbleMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::read(text, None)?)
    }
}
