//! A nim product as it is worked out by hand.

use std::fmt;

use super::halves::Fermat;
use super::times;
use crate::text::abbreviate;
use crate::{Nat, nim_sum};

/// The most powers of two along a side of the table.
const MOST_TERMS: u64 = 8;
/// The most characters of working that anyone would follow.
const MOST_WORKING: usize = 2500;

/// The working of a nim product: each factor as a nim-sum of terms, and the product of each pair.
///
/// The terms are powers of two. Where that would be too long to follow, they are the two halves of
/// each factor at a Fermat power, and the products of smaller numbers are taken as known.
///
/// ```
/// use nim_core::ProductTable;
///
/// let table = ProductTable::new(5, 6);
/// assert_eq!(table.rows, [4, 1]);
/// assert_eq!(table.cells, [[6, 8], [4, 2]]);
/// assert_eq!(table.working, ["4 ⊗ 4 = 3 × 4 / 2 = 6"]);
/// assert_eq!(table.product, 8);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProductTable {
    /// The terms of the first factor, largest first.
    pub rows: Vec<Nat>,
    /// The terms of the second.
    pub columns: Vec<Nat>,
    /// The product of each pair, row by row.
    pub cells: Vec<Vec<Nat>>,
    /// An equation for each product that is not the ordinary one, after those that it uses.
    pub working: Vec<String>,
    /// The Fermat power at which the factors are halved, unless the terms are powers of two.
    pub halved_at: Option<Nat>,
    /// The nim-sum of the cells.
    pub product: Nat,
}

impl ProductTable {
    /// Works out a ⊗ b.
    pub fn new(a: impl Into<Nat>, b: impl Into<Nat>) -> Self {
        let (a, b) = (a.into(), b.into());
        Self::by_powers_of_two(&a, &b).unwrap_or_else(|| Self::by_halves(&a, &b))
    }

    fn of(rows: Vec<Nat>, columns: Vec<Nat>, working: Vec<String>, halved_at: Option<Nat>) -> Self {
        let row = |x| columns.iter().map(|y| times(x, y)).collect();
        let cells: Vec<Vec<Nat>> = rows.iter().map(row).collect();
        let product = nim_sum(cells.iter().flatten());
        Self { rows, columns, cells, working, halved_at, product }
    }

    fn by_powers_of_two(a: &Nat, b: &Nat) -> Option<Self> {
        let (rows, columns, mut working) = (powers_in(a)?, powers_in(b)?, Working::default());
        for (x, y) in pairs(&rows, &columns) {
            working.derive(x, y)?;
        }
        Some(Self::of(rows, columns, working.lines, None))
    }

    fn by_halves(a: &Nat, b: &Nat) -> Self {
        let fermat = Fermat::within(a.max(b));
        let power = Nat::power_of_two(fermat.bits);
        let terms = |number: &Nat| {
            let (_, low) = fermat.split(number);
            [number ^ &low, low].into_iter().filter(|term| *term != 0).collect::<Vec<_>>()
        };
        let (rows, columns, mut working) = (terms(a), terms(b), Vec::new());
        for (x, y) in pairs(&rows, &columns).filter(|(x, y)| **x.max(y) >= power) {
            let small =
                |term: &Nat| if *term >= power { term >> fermat.bits } else { term.clone() };
            let (p, q, product) = (small(x), small(y), times(x, y));
            let known = times(&p, &q);
            let steps = if *x.min(y) >= power {
                let (half, shifted) = (fermat.half(), &known << fermat.bits);
                let spill = times(&known, &half);
                format!(
                    "({p} ⊗ {q}) ⊗ ({power} ⊗ {power}) = {known} ⊗ ({power} ⊕ {half}) = \
                     {shifted} ⊕ {spill}"
                )
            } else {
                format!("({p} ⊗ {q}) ⊗ {power} = {known} × {power}")
            };
            working.push(abbreviate(&format!("{x} ⊗ {y} = {steps} = {product}")));
        }
        Self::of(rows, columns, working, Some(power))
    }
}

/// The powers of two that add up to a number, largest first, if they are few.
fn powers_in(number: &Nat) -> Option<Vec<Nat>> {
    let columns = (0..number.bits()).rev().filter(|column| number.bit(*column));
    (number.count_ones() <= MOST_TERMS).then(|| columns.map(Nat::power_of_two).collect())
}

fn pairs<'a>(xs: &'a [Nat], ys: &'a [Nat]) -> impl Iterator<Item = (&'a Nat, &'a Nat)> {
    xs.iter().flat_map(move |x| ys.iter().map(move |y| (x, y)))
}

#[derive(Default)]
struct Working {
    lines: Vec<String>,
    derived: Vec<(Nat, Nat)>,
}

impl Working {
    /// Adds the lines that give x ⊗ y, or gives `None` once there is too much to follow.
    fn derive(&mut self, x: &Nat, y: &Nat) -> Option<()> {
        let pair = (x.max(y).clone(), x.min(y).clone());
        if pair.1 <= 1 || self.derived.contains(&pair) {
            return Some(());
        }
        let steps = if x.count_ones() == 1 && y.count_ones() == 1 {
            // 2^i is the product of the Fermat powers 2^f for the powers of two f that make up i.
            let Some(shared) = ((x.bits() - 1) & (y.bits() - 1)).checked_ilog2() else {
                return Some(());
            };
            self.square_out(x, y, Fermat { bits: 1 << shared })?
        } else {
            self.distribute(x, y)?
        };
        self.lines.push(format!("{x} ⊗ {y} = {steps} = {}", times(x, y)));
        self.derived.push(pair);
        let length: usize = self.lines.iter().map(|line| line.chars().count()).sum();
        (length <= MOST_WORKING).then_some(())
    }

    /// For two powers of two that both have this Fermat power as a factor.
    fn square_out(&mut self, x: &Nat, y: &Nat, fermat: Fermat) -> Option<String> {
        let power = Nat::power_of_two(fermat.bits);
        let (p, q) = (x >> fermat.bits, y >> fermat.bits);
        let (square, rest) = (times(&power, &power), times(&p, &q));
        if rest == 1 {
            return Some(format!("3 × {power} / 2"));
        }
        self.derive(&power, &power)?;
        self.derive(&p, &q)?;
        self.derive(&square, &rest)?;
        let others = if p == 1 || q == 1 { rest.to_string() } else { format!("({p} ⊗ {q})") };
        Some(format!("({power} ⊗ {power}) ⊗ {others} = {square} ⊗ {rest}"))
    }

    fn distribute(&mut self, x: &Nat, y: &Nat) -> Option<String> {
        let (xs, ys) = (powers_in(x)?, powers_in(y)?);
        let (mut terms, mut values) = (Vec::new(), Vec::new());
        for (p, q) in pairs(&xs, &ys) {
            self.derive(p, q)?;
            terms.push(format!("({p} ⊗ {q})"));
            values.push(times(p, q).to_string());
        }
        Some(format!("{} = {}", terms.join(" ⊕ "), values.join(" ⊕ ")))
    }
}

/// The working, each pair's product, and their nim-sum, a line each.
impl fmt::Display for ProductTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.working.iter().try_for_each(|line| writeln!(f, "{line}"))?;
        for ((x, y), cell) in pairs(&self.rows, &self.columns).zip(self.cells.iter().flatten()) {
            writeln!(f, "term: {x} ⊗ {y} = {cell}")?;
        }
        write!(f, "their nim-sum: {}", self.product)
    }
}
