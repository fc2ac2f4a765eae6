//! A whole game from outside the crate, made of what the built-in games are made of: lazy moves,
//! text that reads back, a picture, and parts whose values add.
//!
//! In Lasker's nim a move takes counters from a heap, or splits a heap in two.

use std::fmt;
use std::str::FromStr;

use nim_core::text::moves::{Claims, heaps};
use nim_core::text::{self, Settings, letter, picture};
use nim_core::{Counts, Error, Moves, Nat, Parts, Position, Result, Solve, Solver, search};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lasker {
    heaps: Counts,
    misere: bool,
}

/// Takes `amount` from a heap, and either discards it or keeps it as a heap of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
struct LaskerMove {
    heap: usize,
    amount: Nat,
    splits: bool,
}

/// The Grundy value of one heap: its size, but with 3 and 4, 7 and 8, and so on exchanged.
fn value(size: &Nat) -> Nat {
    match (size.bit(1), size.bit(0)) {
        (true, true) => size + 1,
        (false, false) => size.saturating_sub(&Nat::ONE),
        _ => size.clone(),
    }
}

fn moves_in(heap: usize, size: &Nat) -> Moves<LaskerMove> {
    let up_to = move |most: Nat, splits| {
        Moves::range(most, move |index| LaskerMove { heap, amount: index + 1, splits })
    };
    let lists = [up_to(size.clone(), false), up_to(size.saturating_sub(&Nat::ONE), true)];
    Moves::chain(move || lists.clone().into_iter())
}

impl Position for Lasker {
    type Move = LaskerMove;

    fn moves(&self) -> Moves<LaskerMove> {
        Moves::for_each_count(&self.heaps, |heap, size| moves_in(heap, &size))
    }

    fn play(&self, LaskerMove { heap, amount, splits }: &LaskerMove) -> Result<Self> {
        let left = text::left_after(&self.heaps, *heap, amount)?;
        if *amount == 0 || (*splits && left == 0) {
            return Err(Error::illegal("that would change nothing"));
        }
        let mut next = self.clone();
        next.heaps.set(*heap, left);
        if *splits {
            next.heaps.insert(heap + 1, amount.clone());
        }
        Ok(next)
    }

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parse_move(&self, text: &str) -> Result<LaskerMove> {
        // The words for heaps and counters are there already, and this game adds one clause.
        let grammar =
            heaps::grammar("split 2 from heap A").rule("clause", &["split #take splits=1"]);
        let meaning = |said: &Claims| {
            let taken = heaps::take(said, Some(&self.heaps), &[])?;
            Ok(LaskerMove { heap: taken.heap, amount: taken.take, splits: said.has("splits") })
        };
        Ok(grammar.read(text, meaning)?)
    }
}

impl Solve for Lasker {
    fn try_parts(&self, _: &mut Solver) -> Result<Option<Parts<'_, LaskerMove>>> {
        let values = self.heaps.iter().map(|size| value(&size)).collect();
        let name = |heap| format!("heap {}", letter(heap));
        Ok(Some(Parts::new(values, name, |heap, wanted, _| {
            let size = self.heaps.get(heap).unwrap_or_default();
            let reaches_it = |mv: &LaskerMove| {
                let kept = if mv.splits { value(&mv.amount) } else { Nat::ZERO };
                value(&size.saturating_sub(&mv.amount)) ^ kept == *wanted
            };
            Ok(moves_in(heap, &size).iter().filter(reaches_it).collect())
        })))
    }
}

impl fmt::Display for Lasker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            picture::heaps(f, &self.heaps, |heap| format!("heap {}", letter(heap)))?;
        } else {
            self.heaps.fmt(f)?;
        }
        Settings::write_misere(f, self.misere)
    }
}

impl FromStr for Lasker {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (heaps, settings) = Settings::split(text, &["misere"])?;
        Ok(Self { heaps: text::numbers(heaps)?, misere: settings.misere() })
    }
}

impl fmt::Display for LaskerMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.splits { "split" } else { "take" };
        write!(f, "{verb} {} from heap {}", self.amount, letter(self.heap))
    }
}

fn main() -> Result<()> {
    let (position, solver) = ("2, 5 and 7".parse::<Lasker>()?, &mut Solver::new());
    println!("{position:#}\n{}", position.try_explain(solver)?);
    assert_eq!(position.play_text("Split 1 off the pile of 7")?.try_grundy(solver)?, 0);

    let by_parts: Vec<_> = position.try_winning_moves(solver)?.iter().collect();
    let by_search: Vec<_> = search(&position)?.winning_moves()?.iter().collect();
    assert_eq!(by_parts, by_search);
    println!("A search on the rules alone finds the same {} moves.", by_search.len());
    Ok(())
}
