//! One wall of a thermograph, as its own player sees it.

use nim_core::guard::checkpoint;

use super::Corner;
use crate::Dyadic;

/// What a player gets by moving first, against the tax on each move. Right's stops are negated, so
/// that the two walls are alike: each is level or falls with slope 1, and is level after its last
/// corner. The first corner has no tax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wall(pub Vec<Corner>);

impl Wall {
    pub fn level(stop: Dyadic) -> Self {
        Self(vec![Corner { tax: Dyadic::ZERO, stop }])
    }

    /// The wall through some points, of which only the corners are kept.
    pub fn through(points: impl IntoIterator<Item = Corner>) -> Self {
        let mut corners: Vec<Corner> = Vec::new();
        for point in points {
            checkpoint(8);
            if let [.., before, last] = &corners[..]
                && (before.stop == last.stop) == (last.stop == point.stop)
            {
                corners.pop();
            }
            corners.push(point);
        }
        Self(corners)
    }

    /// `tax` is not negative.
    pub fn at(&self, tax: &Dyadic) -> Dyadic {
        let passed = self.0.partition_point(|corner| corner.tax <= *tax);
        let last = &self.0[passed - 1];
        match self.0.get(passed) {
            Some(next) if next.stop != last.stop => &last.stop - &(tax - &last.tax),
            _ => last.stop.clone(),
        }
    }

    /// The taxes at which either wall has a corner, in order.
    pub fn taxes_with(&self, other: &Self) -> Vec<Dyadic> {
        let mut taxes: Vec<Dyadic> =
            self.0.iter().chain(&other.0).map(|corner| corner.tax.clone()).collect();
        taxes.sort();
        taxes.dedup();
        taxes
    }

    /// At each tax, the lower of two walls.
    pub fn lower(&self, other: &Self) -> Self {
        let gap = |tax: &Dyadic| &self.at(tax) - &other.at(tax);
        let mut taxes = self.taxes_with(other);
        // Walls that cross close their gap at the rate of 1.
        let crossing = |pair: &[Dyadic]| {
            let (before, after) = (gap(&pair[0]), gap(&pair[1]));
            (&before * &after).is_negative().then(|| &pair[0] + &(-&before).max(before))
        };
        let crossings: Vec<Dyadic> = taxes.windows(2).filter_map(crossing).collect();
        taxes.extend(crossings);
        taxes.sort();
        Self::through(
            taxes.into_iter().map(|tax| Corner { stop: self.at(&tax).min(other.at(&tax)), tax }),
        )
    }
}
