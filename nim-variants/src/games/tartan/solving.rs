//! The tartan theorem, and finding moves by nim division.
//!
//! Let a head's row and column be worth x and y, and let the other rows and the other columns of
//! a move add up to a and b. The coins that it turns then add up to (x ⊕ a) ⊗ (y ⊕ b), and that
//! is the change in the grid's value. So the moves that make a change come from its factors.

use std::cell::RefCell;
use std::sync::Arc;

use nim_core::text::grouped;
use nim_core::{
    Error, Explanation, Limit, Moves, Nat, Nimber, Parts, Position, Result, Solve, Solver, Task,
    nim_product, nim_product_option, resist,
};

use super::{CoinGrid, TartanMove};
use crate::CoinTurningGame;
use crate::games::coin_turning::rules::Values;

/// With more bits on both sides, trying every factor would keep an explanation waiting.
const QUICK_BITS: u64 = 16;

type Head = (Nat, Nat);
type Factors = Arc<[(Nat, Nat)]>;

/// The values of the rows, or of the columns, as far as the heads go.
#[derive(Clone)]
struct Side {
    values: Arc<dyn Values>,
    /// Every nim-sum of these values has at most so many bits.
    bits: u64,
}

impl Side {
    fn new(rules: &CoinTurningGame, last: Option<&Nat>, solver: &mut Solver) -> Result<Self> {
        let last = last.cloned().unwrap_or(rules.first().into());
        let values = rules.rule().values_up_to(&last, solver)?;
        Ok(Self { bits: values.bits_up_to(&last), values })
    }
}

#[derive(Clone)]
struct Theory {
    rows: Side,
    columns: Side,
}

impl Theory {
    fn of(grid: &CoinGrid, solver: &mut Solver) -> Result<Self> {
        let (rules, heads) = (&grid.rules, || grid.heads.iter());
        Ok(Self {
            rows: Side::new(rules.rows(), heads().map(|head| &head.0).max(), solver)?,
            columns: Side::new(rules.columns(), heads().map(|head| &head.1).max(), solver)?,
        })
    }

    fn is_quick(&self) -> bool {
        self.rows.bits.min(self.columns.bits) <= QUICK_BITS
    }

    fn factors_of(&self, (row, column): &Head) -> [Nat; 2] {
        [self.rows.values.of(row), self.columns.values.of(column)]
    }

    /// The moves of a head whose other rows add up to `a`, and whose other columns to `b`.
    fn moves(&self, (row, column): &Head, a: &Nat, b: &Nat) -> Moves<TartanMove> {
        let rows = self.rows.values.turns_to(row, a);
        if *rows.count() == 0 {
            return Moves::none();
        }
        rows.crossed(self.columns.values.turns_to(column, b), TartanMove::new)
    }

    /// Every way to write `change` as a product of a sum of rows and a sum of columns.
    fn factorise(&self, change: &Nat, solver: &mut Solver) -> Result<Factors> {
        let (fewer, more) =
            (self.rows.bits.min(self.columns.bits), self.rows.bits.max(self.columns.bits));
        let (tries, most) = (Nat::power_of_two(fewer), solver.limits().positions);
        let Some(tries) = tries.to_u64().filter(|tries| *tries <= most) else {
            let message = format!(
                "listing these moves takes {tries} nim divisions, more than the limit of {} positions",
                grouped(most)
            );
            return Err(Error::limit(Limit::Positions, message));
        };
        let (change, mut factors) = (Nimber::new(change), Vec::new());
        for divisor in 1..tries {
            solver.report(8 + more / 8, Task::Count, divisor, Some(tries))?;
            let quotient = Nat::from(&change / Nimber::new(divisor));
            if quotient.bits() > more {
                continue;
            }
            let divides_by_rows = fewer == self.rows.bits;
            let divisor = Nat::from(divisor);
            factors.push(if divides_by_rows { (divisor, quotient) } else { (quotient, divisor) });
        }
        Ok(factors.into())
    }

    fn every_move(&self, head: &Head, factors: Factors) -> Moves<TartanMove> {
        let (theory, head) = (self.clone(), head.clone());
        Moves::chain(move || {
            let (theory, head, factors) = (theory.clone(), head.clone(), factors.clone());
            let [x, y] = theory.factors_of(&head);
            (0..factors.len()).map(move |at| {
                let (u, v) = &factors[at];
                theory.moves(&head, &(&x ^ u), &(&y ^ v))
            })
        })
    }

    /// One move that lowers a head's value to `target`, at any size. Each side has a move to every
    /// smaller value, by the mex rule.
    fn some_move(&self, head: &Head, target: &Nat) -> Option<TartanMove> {
        let [x, y] = self.factors_of(head);
        let (a, b) = nim_product_option(x, y, target)?;
        self.moves(head, &a, &b).first()
    }
}

impl CoinGrid {
    fn parts<'a>(
        &'a self,
        theory: Theory,
        moves_to: impl Fn(&Theory, &Head, &Nat, &mut Solver) -> Result<Moves<TartanMove>> + 'a,
    ) -> Parts<'a, TartanMove> {
        let heads = self.heads.clone();
        Parts::new(
            self.heads.iter().map(|head| nim_product(theory.factors_of(head))).collect(),
            move |part| format!("head at ({}, {})", heads[part].0, heads[part].1),
            move |part, target, solver| moves_to(&theory, &self.heads[part], target, solver),
        )
    }

    fn parts_with_every_move(&self, theory: Theory) -> Parts<'_, TartanMove> {
        // Every head is asked for the same change.
        let known: RefCell<Option<(Nat, Factors)>> = RefCell::default();
        self.parts(theory, move |theory, head, target, solver| {
            let change = nim_product(theory.factors_of(head)) ^ target;
            let factors = match known.take() {
                Some((same, factors)) if same == change => factors,
                _ => theory.factorise(&change, solver)?,
            };
            known.replace(Some((change, factors.clone())));
            Ok(theory.every_move(head, factors))
        })
    }

    /// Parts that know all their moves if that is quick, and otherwise one for each lower value.
    fn quick_parts(&self, theory: Theory) -> Parts<'_, TartanMove> {
        if theory.is_quick() {
            return self.parts_with_every_move(theory);
        }
        self.parts(theory, |theory, head, target, _| {
            Ok(theory.some_move(head, target).into_iter().collect())
        })
    }
}

impl Solve for CoinGrid {
    fn try_parts(&self, solver: &mut Solver) -> Result<Option<Parts<'_, TartanMove>>> {
        if self.is_misere() {
            return Ok(None);
        }
        Ok(Some(self.parts_with_every_move(Theory::of(self, solver)?)))
    }

    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<TartanMove>> {
        if self.is_misere() {
            return solver.best_move(self);
        }
        let wins =
            self.quick_parts(Theory::of(self, solver)?).moves_to_grundy(&Nat::ZERO, solver)?;
        Ok(wins.first().or_else(|| resist(self)))
    }

    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<TartanMove>> {
        if self.is_misere() {
            return solver.explain(self);
        }
        let theory = Theory::of(self, solver)?;
        let (is_quick, explanation) =
            (theory.is_quick(), self.quick_parts(theory).explain(solver)?);
        let is_whole = is_quick || explanation.winning_moves.is_empty();
        Ok(if is_whole { explanation } else { explanation.with_unnamed_wins() })
    }
}
