//! The games of two or three coins, whose values and winning moves have formulas.

use nim_core::Nat;

use super::{Coins, Turns, Values};

/// Turning Turtles and Twins: a head is worth its number.
pub(super) struct OwnNumber {
    pub(super) first: u64,
}

impl Values for OwnNumber {
    fn of(&self, coin: &Nat) -> Nat {
        coin.clone()
    }

    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        // Without a coin 0, the head is turned alone.
        let other = Some(target).filter(|coin| **coin >= self.first);
        (target < head).then(|| Coins::with_head(head, other)).into_iter().collect()
    }
}

/// A head at n is worth 2n or 2n + 1, whichever is *odious*: has an odd number of ones.
pub(super) struct MockTurtles;

impl Values for MockTurtles {
    fn of(&self, coin: &Nat) -> Nat {
        (coin << 1) ^ u64::from(!is_odious(coin))
    }

    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        // An odious target is one coin's value. Any other is that of no coin, or of two.
        let half = target >> 1;
        if *target == 0 {
            Turns::choosing(0, 0, head)
        } else if is_odious(target) {
            (half < *head).then(|| Coins::with_head(head, [half])).into_iter().collect()
        } else {
            pairs(head, 0, half)
        }
    }
}

/// Mock Turtles from coin 2 on. Coins 0 and 1 are worth nothing, and make up the three coins.
pub(super) struct Triplets;

impl Values for Triplets {
    fn of(&self, coin: &Nat) -> Nat {
        coin.checked_sub(&2.into()).map_or(Nat::ZERO, |coin| MockTurtles.of(&coin))
    }

    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        let half = target >> 1;
        let others: Vec<[Nat; 2]> = if *target == 0 {
            vec![[Nat::ONE, Nat::ZERO]]
        } else if is_odious(target) {
            vec![[&half + 2, Nat::ZERO], [&half + 2, Nat::ONE]]
        } else {
            return pairs(head, 2, half);
        };
        let fitting = others.into_iter().filter(|others| others[0] < *head);
        fitting.map(|others| Coins::with_head(head, others)).collect()
    }
}

fn is_odious(number: &Nat) -> bool {
    number.count_ones() % 2 == 1
}

/// The pairs of coins left of the head whose distances from coin `first` have this nim-sum.
fn pairs(head: &Nat, first: u64, sum: Nat) -> Turns {
    // The larger of a pair is any number that has the top bit of the sum.
    let column = sum.bits() - 1;
    let (head, bound, bit) =
        (head.clone(), head.saturating_sub(&first.into()), Nat::power_of_two(column));
    let (whole_blocks, rest) = bound.split_at_bit(column + 1);
    Turns::new((&whole_blocks << column) + rest.saturating_sub(&bit), move |index| {
        let (block, low) = index.split_at_bit(column);
        let larger = (&block << (column + 1)) ^ &bit ^ low;
        Coins::with_head(&head, [&larger + first, (&larger ^ &sum) + first])
    })
}
