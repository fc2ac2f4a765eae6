//! Moore's Nim<sub>k</sub>.

mod combination;
mod legal;
mod winning;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::text::moves::{Grammar, Reading, heaps, words_or_position};
use crate::text::{self, Settings, letter};
use crate::{
    ColumnTable, Counts, Error, Explanation, Moves, Nat, Nim, NimKSum, NimMove, Outcome, Position,
    Reasons, Result, Theory,
};

/// Moore's Nim<sub>k</sub>: take any amounts from at least one and at most k heaps.
///
/// Legal moves are listed by how many heaps they touch, then by those heaps, then by the
/// amounts. Winning moves are built column by column, so each comes at once, however many
/// there are.
///
/// ```
/// use nim_core::{MooreNim, Theory};
///
/// let moore = MooreNim::new([13, 10, 9, 8, 8, 5], 2)?;
/// assert_eq!(moore.nim_k_sum().to_string(), "2210₃");
/// assert_eq!(moore.winning_moves().count()?, 25);
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct MooreNim {
    nim: Nim,
    k: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    heaps: Counts,
    k: u64,
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Fields> for MooreNim {
    type Error = Error;

    fn try_from(Fields { heaps, k, misere }: Fields) -> Result<Self> {
        Ok(Self { nim: Nim::from(heaps).with_misere(misere), k: ColumnTable::check_k(k)? })
    }
}

impl From<MooreNim> for Fields {
    fn from(moore: MooreNim) -> Self {
        Self { heaps: moore.heaps().clone(), k: moore.k, misere: moore.is_misere() }
    }
}

impl MooreNim {
    /// Heaps of these sizes, in normal play. Fails if `k` is zero.
    pub fn new(heaps: impl IntoIterator<Item = impl Into<Nat>>, k: u64) -> Result<Self> {
        Fields { heaps: heaps.into_iter().collect(), k, misere: false }.try_into()
    }

    /// The same heaps in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { nim: self.nim.with_misere(misere), ..self }
    }

    /// The sizes of the heaps.
    pub fn heaps(&self) -> &Counts {
        self.nim.heaps()
    }

    /// The most heaps that a move may touch.
    pub fn k(&self) -> u64 {
        self.k
    }

    /// The binary columns of the heaps added mod k + 1.
    pub fn nim_k_sum(&self) -> NimKSum {
        self.table().sum()
    }

    /// The legal moves where equal neighbouring heaps cannot be told apart, like coins in a
    /// stack: of the moves that differ only in which of them is used, one is listed.
    pub fn unlabelled_moves(&self) -> Moves<MooreNimMove> {
        legal::moves(self, true)
    }

    /// The explanation, with winning moves as in [`unlabelled_moves`](Self::unlabelled_moves).
    pub fn unlabelled_explanation(&self) -> Explanation<MooreNimMove> {
        self.explain_with(self.unlabelled_winning_moves())
    }

    /// The winning moves, as in [`unlabelled_moves`](Self::unlabelled_moves).
    pub fn unlabelled_winning_moves(&self) -> Moves<MooreNimMove> {
        winning::moves(self, true)
    }

    fn table(&self) -> ColumnTable {
        ColumnTable::of(self.heaps().clone(), self.k)
    }

    fn exceptional(&self) -> Option<bool> {
        self.is_misere().then(|| self.heaps().iter().all(|size| size <= 1))
    }

    fn explain_with(&self, winning: Moves<MooreNimMove>) -> Explanation<MooreNimMove> {
        let after = winning.first().and_then(|mv| self.play(&mv).ok()).map(|next| next.table());
        let reasons =
            Reasons::Moore { table: self.table(), exceptional: self.exceptional(), after };
        Explanation::new(self.outcome(), winning, reasons)
    }

    /// Lowers up to `most_heaps` of the heaps before `end`. Going deeper only among earlier heaps
    /// keeps the depth logarithmic in the number of positions visited.
    fn visit_lowered(
        &mut self,
        end: usize,
        most_heaps: u64,
        visit: &mut impl FnMut(&Self) -> Result<()>,
    ) -> Result<()> {
        for heap in 0..end {
            let size = self.heaps().at(heap);
            for left in size.below() {
                self.nim.set_heap(heap, left);
                visit(self)?;
                if most_heaps > 1 {
                    self.visit_lowered(heap, most_heaps - 1, visit)?;
                }
            }
            self.nim.set_heap(heap, size);
        }
        Ok(())
    }
}

impl Position for MooreNim {
    type Move = MooreNimMove;

    fn moves(&self) -> Moves<MooreNimMove> {
        legal::moves(self, false)
    }

    fn play(&self, mv: &MooreNimMove) -> Result<Self> {
        let (touched, k) = (mv.takes.len(), self.k);
        if touched == 0 {
            return Err(Error::illegal("a move must take from at least one heap"));
        }
        if let Some(pair) = mv.takes.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Error::illegal(format!("heap {} is named twice", letter(pair[0].0))));
        }
        if touched as u64 > k {
            return Err(Error::illegal(format!(
                "k is {k}, so you cannot take from {touched} heaps"
            )));
        }
        let mut next = self.clone();
        mv.takes.iter().try_for_each(|(heap, take)| next.nim.apply(&NimMove::new(*heap, take)))?;
        Ok(next)
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn is_misere(&self) -> bool {
        self.nim.is_misere()
    }

    fn parse_move(&self, text: &str) -> Result<MooreNimMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<MooreNimMove> {
        let leaving = |after| heaps::changes(self.heaps(), &after).map(MooreNimMove::of_takes);
        words_or_position(
            self,
            text,
            |text| MooreNimMove::read(text, Some(self.heaps())),
            |text| heaps::written(text, self.heaps(), leaving, |mv| self.play(mv).is_ok()),
        )
    }

    fn move_leaving(&self, next: &Self) -> Reading<MooreNimMove> {
        heaps::changes(self.heaps(), next.heaps()).map(MooreNimMove::of_takes)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        self.clone().visit_lowered(self.heaps().len(), self.k, visit)
    }

    /// The same heaps, smallest first.
    #[inline]
    fn representative(&self) -> Option<Self> {
        Some(Self { nim: self.nim.sorted(), k: self.k })
    }

    fn reaches(&self, other: &Self) -> Option<bool> {
        Some(self.k == other.k && self.nim.reaches(&other.nim)?)
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        self.nim.key()
    }

    fn footprint(&self) -> usize {
        self.nim.footprint()
    }
}

impl Theory for MooreNim {
    fn outcome(&self) -> Outcome {
        Outcome::p_if(self.nim_k_sum().digits() == [u64::from(self.exceptional() == Some(true))])
    }

    fn winning_moves(&self) -> Moves<MooreNimMove> {
        winning::moves(self, false)
    }

    fn explain(&self) -> Explanation<MooreNimMove> {
        self.explain_with(self.winning_moves())
    }
}

impl fmt::Display for MooreNim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nim.fmt(f)?;
        Settings::write(f, "k", self.k)
    }
}

impl FromStr for MooreNim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (heaps, settings) = Settings::split(text, &["misere", "k"])?;
        let (k, misere) = (settings.required("k")?, settings.misere());
        Fields { heaps: text::numbers(heaps)?, k, misere }.try_into()
    }
}

/// Taking counters from several heaps at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "MoveFields")]
pub struct MooreNimMove {
    takes: Vec<(usize, Nat)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveFields {
    takes: Vec<(usize, Nat)>,
}

impl From<MoveFields> for MooreNimMove {
    fn from(fields: MoveFields) -> Self {
        Self::new(fields.takes)
    }
}

impl MooreNimMove {
    /// A move from pairs of a heap's index and the amount taken, in any order.
    pub fn new(takes: impl IntoIterator<Item = (usize, impl Into<Nat>)>) -> Self {
        let mut takes: Vec<_> = takes.into_iter().map(|(heap, take)| (heap, take.into())).collect();
        takes.sort();
        Self { takes }
    }

    /// The pairs of heap and amount, in the order of the heaps.
    pub fn takes(&self) -> &[(usize, Nat)] {
        &self.takes
    }

    fn of_takes(takes: Vec<NimMove>) -> Self {
        Self::new(takes.into_iter().map(|mv| (mv.heap, mv.take)))
    }

    fn read(text: &str, heaps: Option<&Counts>) -> Reading<Self> {
        static GRAMMAR: LazyLock<Grammar> =
            LazyLock::new(|| heaps::grammar("take 8 from heap A and 6 from heap B"));
        let mut takes =
            GRAMMAR.read_parts(text, heaps::SUBJECTS, |parts| heaps::takes(parts, heaps))?;
        // "And 0 from heap B" only fills a blank of the printed form.
        if let Some(heaps) = heaps.filter(|_| takes.iter().any(|mv| mv.take > 0)) {
            takes.retain(|mv| mv.take > 0 || mv.heap >= heaps.len());
        }
        Ok(Self::of_takes(takes))
    }
}

impl fmt::Display for MooreNimMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let takes = self.takes.iter().map(|(heap, n)| format!("{n} from heap {}", letter(*heap)));
        write!(f, "take {}", text::join(takes))
    }
}

impl FromStr for MooreNimMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::read(text, None)?)
    }
}
