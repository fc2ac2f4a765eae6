//! A game from outside the crate: poker nim, with a bank that holds a few more chips.
//!
//! A move takes chips from a heap, or moves chips from the bank to a heap. Adding chips only
//! delays things, since the opponent can take them off again, so the game is nim on its heaps.

use std::fmt;

use nim_core::{Counts, Error, Moves, Nat, Position, Reduction, Result, Theory, search};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PokerNim {
    heaps: Vec<u64>,
    bank: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Resize {
    heap: usize,
    to: u64,
}

impl fmt::Display for Resize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "make heap {} hold {}", nim_core::text::letter(self.heap), self.to)
    }
}

impl Position for PokerNim {
    type Move = Resize;

    fn moves(&self) -> Moves<Resize> {
        let resizes = |(heap, &size): (usize, &u64)| {
            (0..=size + self.bank).filter(move |to| *to != size).map(move |to| Resize { heap, to })
        };
        self.heaps.iter().enumerate().flat_map(resizes).collect()
    }

    fn play(&self, &Resize { heap, to }: &Resize) -> Result<Self> {
        let mut next = self.clone();
        match next.heaps.get_mut(heap) {
            Some(size) if to != *size && to <= *size + self.bank => {
                next.bank -= to.saturating_sub(*size);
                *size = to;
                Ok(next)
            }
            _ => Err(Error::illegal("a move changes one heap, adding no more than the bank holds")),
        }
    }
}

impl Reduction for PokerNim {
    fn nim_heaps(&self) -> Counts {
        self.heaps.iter().collect()
    }

    fn lift(&self, heap: usize, target: &Nat) -> Vec<Resize> {
        let resize = target.to_u64().map(|to| Resize { heap, to });
        resize.into_iter().filter(|resize| self.play(resize).is_ok()).collect()
    }
}

fn main() -> Result<()> {
    let position = PokerNim { heaps: vec![3, 4, 5], bank: 2 };
    println!("{}", position.explain());

    let mut by_theory: Vec<_> = position.winning_moves().iter().collect();
    by_theory.sort();
    let by_search: Vec<_> = search(&position)?.winning_moves()?.iter().collect();
    assert_eq!(by_theory, by_search);
    println!("A search on the rules alone finds the same {} moves.", by_search.len());
    Ok(())
}
