//! Who wins at Chomp: by strategy stealing for a bar, and otherwise from the table.

use nim_core::{Error, Explanation, Moves, Nat, Outcome, Position, Result, Solve, Solver, resist};

use super::table::{NO_CAP, ONE_WORD, OUTCOMES, Table};
use super::{Chomp, ChompMove};

impl Chomp {
    /// Whether this is a bar with a move, in normal play.
    fn has_a_strategy_to_steal(&self) -> bool {
        !self.misere && self.length(0) == self.length(self.rows.len() - 1) && !self.is_terminal()
    }

    /// Each move, with what the table has for the position after it.
    fn options(&self, cap: u64, solver: &mut Solver) -> Result<Vec<(ChompMove, u64)>> {
        let table = Table::of(self, cap, solver)?;
        Ok(self.moves().iter().map(|bite| (bite.clone(), table.after(&bite))).collect())
    }

    fn moves_to(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<ChompMove>> {
        let cap = (value + 1).to_u64().unwrap_or(NO_CAP);
        let options = self.options(cap, solver)?.into_iter();
        Ok(options.filter(|option| *value == option.1).map(|option| option.0).collect())
    }
}

impl Solve for Chomp {
    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        if self.has_a_strategy_to_steal() {
            return Ok(Outcome::N);
        }
        Ok(Outcome::p_if(Table::of(self, OUTCOMES, solver)?.of_whole() == 0))
    }

    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<ChompMove>> {
        self.moves_to(&Nat::ZERO, solver)
    }

    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<ChompMove>> {
        Ok(self.try_winning_moves(solver)?.first().or_else(|| resist(self)))
    }

    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        Error::refuse_misere(self)?;
        match Table::of(self, ONE_WORD, solver)?.of_whole() {
            ONE_WORD => Ok(Table::of(self, NO_CAP, solver)?.of_whole().into()),
            small => Ok(small.into()),
        }
    }

    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<ChompMove>> {
        Error::refuse_misere(self)?;
        self.moves_to(value, solver)
    }

    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<ChompMove>> {
        if self.has_a_strategy_to_steal() {
            // The table is quick, or else it is refused at once.
            let wins = match self.try_winning_moves(solver) {
                Err(Error::Limit { .. }) => None,
                wins => Some(wins?),
            };
            return Ok(self.by_stealing(wins));
        }
        if self.misere {
            let options = self.options(OUTCOMES, solver)?.into_iter();
            let outcomes = options.map(|(bite, value)| (bite, Outcome::p_if(value == 0)));
            return Ok(Explanation::by_outcomes(outcomes.collect(), true));
        }
        let options = self.options(NO_CAP, solver)?.into_iter();
        Ok(Explanation::by_values(options.map(|(bite, value)| (bite, vec![value])).collect()))
    }
}
