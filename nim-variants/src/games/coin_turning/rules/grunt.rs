//! Grunt: turning coins 0, x, n − x and n splits n into unequal parts, as in Grundy's game.

use std::sync::Arc;

use nim_core::guard::checkpoint;
use nim_core::{Nat, Result, Solver};

use super::{Coins, Rule, Turns, Values, bits_of_largest, index, table_length};
use crate::HeapGame;

pub(super) struct Grunt(HeapGame);

impl Grunt {
    pub(super) fn new() -> Self {
        Self(HeapGame::grundys_game())
    }
}

fn split(head: &Nat, smaller: Nat) -> Coins {
    Coins::with_head(head, [head.saturating_sub(&smaller), smaller, Nat::ZERO])
}

impl Rule for Grunt {
    fn first(&self) -> u64 {
        0
    }

    fn turns(&self, head: &Nat) -> Turns {
        let (head, count) = (head.clone(), &head.saturating_sub(&Nat::ONE) >> 1);
        Turns::new(count, move |index| split(&head, index + 1))
    }

    fn allows(&self, coins: &Coins) -> bool {
        let listed: Vec<Nat> = coins.iter().take(5).collect();
        matches!(&listed[..], [head, a, b, zero] if *zero == 0 && a + b == *head)
    }

    fn values_up_to(&self, last: &Nat, solver: &mut Solver) -> Result<Arc<dyn Values>> {
        Ok(Arc::new(self.0.values(table_length(last, 0, solver)?, solver)?))
    }
}

impl Values for crate::Values {
    fn of(&self, coin: &Nat) -> Nat {
        u64::from(self[index(coin)]).into()
    }

    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        let n = index(head);
        checkpoint(n / 8);
        let hits = (1..n.div_ceil(2)).filter(|x| *target == u64::from(self[*x] ^ self[n - x]));
        hits.map(|x| split(head, (x as u64).into())).collect()
    }

    fn bits_up_to(&self, coin: &Nat) -> u64 {
        bits_of_largest(&self[..=index(coin)])
    }
}
