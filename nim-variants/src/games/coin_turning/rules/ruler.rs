//! Ruler: a head is worth the largest power of 2 that divides its number.

use std::sync::Arc;

use nim_core::{Nat, Result, Solver};

use super::{Coins, Rule, Turns, Values};

pub(super) struct Ruler;

impl Rule for Ruler {
    fn first(&self) -> u64 {
        1
    }

    fn turns(&self, head: &Nat) -> Turns {
        let head = head.clone();
        Turns::new(head.clone(), move |others| Coins::run(&head, head.saturating_sub(&others)))
    }

    fn allows(&self, coins: &Coins) -> bool {
        coins.runs().len() == 1
    }

    fn values_up_to(&self, _: &Nat, _: &mut Solver) -> Result<Arc<dyn Values>> {
        Ok(Arc::new(Self))
    }

    fn turns_runs(&self) -> bool {
        true
    }
}

impl Values for Ruler {
    fn of(&self, coin: &Nat) -> Nat {
        coin.trailing_zeros().map_or(Nat::ZERO, Nat::power_of_two)
    }

    /// The values of coins 1 to n add up to the Gray code of n, so just one run has each sum.
    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        let before = head.saturating_sub(&Nat::ONE);
        let untouched = from_gray_code(&before ^ &(&before >> 1) ^ target);
        (untouched < *head).then(|| Coins::run(head, untouched + 1)).into_iter().collect()
    }

    fn bits_up_to(&self, coin: &Nat) -> u64 {
        coin.bits()
    }
}

/// The n for which n ⊕ (n / 2) is the code.
fn from_gray_code(mut code: Nat) -> Nat {
    let mut shift = 1;
    while shift < code.bits() {
        code = &code ^ &(&code >> shift);
        shift *= 2;
    }
    code
}
