mod reading;

use std::fmt;
use std::str::FromStr;

use nim_core::text::moves::Reading;
use nim_core::text::{self, Settings, picture};
use nim_core::{Counts, Error, MisereRule, Moves, Nat, Position, Reduction, Result};
use serde::{Deserialize, Serialize};

/// Staircase nim: move any number of coins from one step to the step below.
///
/// Steps count from 1, above the ground. The odd ones are the heaps, so a move from an even step
/// enlarges a heap, and may win. Moves are listed step by step, fewest coins first.
///
/// ```
/// use nim_variants::Staircase;
/// use nim_variants::nim_core::{Position, Theory};
///
/// let stairs = Staircase::new([1, 2, 3]);
/// let won: Result<Vec<_>, _> = stairs.winning_moves().iter().map(|mv| stairs.play(&mv)).collect();
/// assert_eq!(won?, [Staircase::new([1, 4, 1]), Staircase::new([3, 0, 3])]);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staircase {
    steps: Counts,
    #[serde(default)]
    misere: bool,
}

/// Moving coins down one step.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StaircaseMove {
    /// The step that they leave, from 1.
    pub step: usize,
    /// How many coins move.
    pub coins: Nat,
}

impl Staircase {
    /// So many coins on each step, step 1 first, in normal play.
    pub fn new(steps: impl IntoIterator<Item = impl Into<Nat>>) -> Self {
        Self { steps: steps.into_iter().collect(), misere: false }
    }

    /// The same staircase in misère or normal play.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The coins on each step, step 1 first.
    pub fn steps(&self) -> &Counts {
        &self.steps
    }

    /// The coins on a step, counted from 1.
    pub fn on_step(&self, step: usize) -> Option<Nat> {
        self.steps.get(step.checked_sub(1)?)
    }

    /// Leaves `left` of the `had` coins on a step, and adds the rest to the step below.
    #[inline]
    fn lowered(&self, step: usize, had: &Nat, left: Nat) -> Self {
        let mut next = self.clone();
        if let Some(below) = self.on_step(step - 1) {
            next.steps.set(step - 2, below + had.saturating_sub(&left));
        }
        next.steps.set(step - 1, left);
        next
    }
}

impl Position for Staircase {
    type Move = StaircaseMove;

    fn moves(&self) -> Moves<StaircaseMove> {
        Moves::for_each_count(&self.steps, |index, coins| {
            Moves::range(coins, move |fewer| StaircaseMove::new(index + 1, fewer + 1))
        })
    }

    fn play(&self, StaircaseMove { step, coins }: &StaircaseMove) -> Result<Self> {
        let had = self.on_step(*step).ok_or_else(|| {
            Error::illegal(match step {
                0 => "step 0 is the ground, and coins there are out of play".into(),
                _ => format!("there is no step {step}: the top step is {}", self.steps.len()),
            })
        })?;
        if *coins == 0 {
            return Err(Error::illegal("a move must bring down at least one coin, not 0"));
        }
        let left = had.checked_sub(coins).ok_or_else(|| {
            let has = text::count_of(&had, "coin");
            Error::illegal(format!("step {step} has {has}, so you cannot move {coins}"))
        })?;
        Ok(self.lowered(*step, &had, left))
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parse_move(&self, text: &str) -> Result<StaircaseMove> {
        Ok(self.read_move(text)?)
    }

    fn read_move(&self, text: &str) -> Reading<StaircaseMove> {
        self.read_words_or_steps(text)
    }

    fn move_leaving(&self, next: &Self) -> Reading<StaircaseMove> {
        self.leaving(&next.steps)
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        for (step, had) in (1..).zip(self.steps.iter()) {
            had.below().try_for_each(|left| visit(&self.lowered(step, &had, left)))?;
        }
        Ok(())
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        self.steps.key()
    }

    fn footprint(&self) -> usize {
        self.steps.footprint()
    }
}

impl Reduction for Staircase {
    fn nim_heaps(&self) -> Counts {
        self.steps.iter().step_by(2).collect()
    }

    fn lift(&self, heap: usize, target: &Nat) -> Vec<StaircaseMove> {
        let step = heap.saturating_mul(2).saturating_add(1);
        let Some(size) = self.on_step(step).filter(|size| size != target) else {
            return Vec::new();
        };
        let mv = match size.checked_sub(target) {
            Some(coins) => StaircaseMove { step, coins },
            None => StaircaseMove { step: step + 1, coins: target.saturating_sub(&size) },
        };
        if self.on_step(mv.step).is_some_and(|coins| coins >= mv.coins) {
            vec![mv]
        } else {
            Vec::new()
        }
    }

    /// Every move changes exactly one heap, no two misère P-positions differ in one heap alone,
    /// and when the odd steps are empty, bringing one coin down wins.
    fn misere_rule(&self) -> Option<MisereRule> {
        Some(MisereRule::of_nim(self.nim_heaps()))
    }
}

impl fmt::Display for Staircase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            let top_first = self.steps.iter().rev().collect();
            picture::heaps(f, &top_first, |index| format!("step {}", self.steps.len() - index))?;
        } else {
            self.steps.fmt(f)?;
        }
        Settings::write_misere(f, self.misere)
    }
}

impl FromStr for Staircase {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (steps, settings) = Settings::split(text, &["misere"])?;
        let top = steps.trim().lines().count();
        let steps = match picture::read_heaps(steps, |index| format!("step {}", top - index)) {
            Some(top_first) => top_first.iter().rev().collect(),
            None => text::numbers(steps)?,
        };
        Ok(Self { steps, misere: settings.misere() })
    }
}

impl StaircaseMove {
    /// Moves `coins` coins from `step` to the step below.
    pub fn new(step: usize, coins: impl Into<Nat>) -> Self {
        Self { step, coins: coins.into() }
    }
}

impl fmt::Display for StaircaseMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} from step {} to ", self.coins, self.step)?;
        match self.step {
            ..=1 => f.write_str("the ground"),
            step => write!(f, "step {}", step - 1),
        }
    }
}
