//! Lazy lists of the ways to turn coins along with one head.

use std::sync::Arc;

use nim_core::{Moves, Nat};

use super::Coins;

/// Unlike [`Moves`], it can always be counted and indexed at once, so two can be crossed.
#[derive(Clone, Default)]
pub(crate) struct Turns {
    count: Nat,
    nth: Option<Arc<dyn Fn(Nat) -> Coins + Send + Sync>>,
}

impl Turns {
    pub(crate) fn new(count: Nat, nth: impl Fn(Nat) -> Coins + Send + Sync + 'static) -> Self {
        if count == 0 { Self::default() } else { Self { count, nth: Some(Arc::new(nth)) } }
    }

    /// Every choice of `size` other coins, from `first` up to the head. Those with the smaller
    /// rightmost coin come first, and so on down.
    pub(crate) fn choosing(size: u32, first: u64, head: &Nat) -> Self {
        let head = head.clone();
        Self::new(binomial(&head.saturating_sub(&first.into()), size), move |index| {
            Coins::with_head(&head, nth_choice(size, index).into_iter().map(|coin| coin + first))
        })
    }

    pub(crate) fn count(&self) -> &Nat {
        &self.count
    }

    fn nth(&self, index: Nat) -> Coins {
        self.nth.as_ref().expect("an index is below the count")(index)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Coins> {
        self.count.below().map(|index| self.nth(index))
    }

    pub(crate) fn followed_by(self, later: Self) -> Self {
        Self::new(&self.count + &later.count, move |index| match index.checked_sub(&self.count) {
            Some(rest) => later.nth(rest),
            None => self.nth(index),
        })
    }

    pub(crate) fn into_moves<M: 'static>(self, make: fn(Coins) -> M) -> Moves<M> {
        Moves::range(self.count.clone(), move |index| make(self.nth(index)))
    }

    /// Each of these with each of the others.
    pub(crate) fn crossed<M: 'static>(self, other: Self, make: fn(Coins, Coins) -> M) -> Moves<M> {
        Moves::range(&self.count * &other.count, move |index| {
            let (ours, theirs) = index.checked_div_rem(&other.count).unwrap_or_default();
            make(self.nth(ours), other.nth(theirs))
        })
    }
}

impl FromIterator<Coins> for Turns {
    fn from_iter<I: IntoIterator<Item = Coins>>(turns: I) -> Self {
        let turns: Vec<Coins> = turns.into_iter().collect();
        Self::new((turns.len() as u64).into(), move |at| turns[at.to_usize().unwrap_or(0)].clone())
    }
}

fn factorial(n: u32) -> Nat {
    (1..=u64::from(n)).product::<u64>().into()
}

fn binomial(n: &Nat, size: u32) -> Nat {
    let factors = (0..u64::from(size)).map(|taken| n.saturating_sub(&taken.into()));
    let ordered = factors.fold(Nat::ONE, |product, factor| product * factor);
    ordered.checked_div_rem(&factorial(size)).unwrap_or_default().0
}

/// The numbers, largest first, whose binomials C(c, size) + … + C(c′, 1) add up to the index.
fn nth_choice(size: u32, mut index: Nat) -> Vec<Nat> {
    let mut chosen = Vec::new();
    for size in (1..=size).rev() {
        // C(c, k) is at least (c − k + 1)^k / k!, so this is too large by less than k.
        let root = (&index * &factorial(size)).checked_root(size).unwrap_or_default();
        let mut coin = root + u64::from(size - 1);
        while binomial(&coin, size) > index {
            coin = coin.saturating_sub(&Nat::ONE);
        }
        index = index.saturating_sub(&binomial(&coin, size));
        chosen.push(coin);
    }
    chosen
}
