//! The explanation of a position that has no theorem and is in one part.

use super::Solver;
use super::pruning::parts_in_play;
use super::queries::Answer;
use crate::guard::before_allocating;
use crate::{Explanation, Outcome, Position, Reasons, Result, Solution};

impl Solver {
    pub(crate) fn explain<P: Position>(&mut self, position: &P) -> Result<Explanation<P::Move>> {
        if let Some(solution) = self.search_if_best(position)? {
            return self.explain_whole(&solution);
        }
        let mut options = Vec::new();
        for mv in position.moves() {
            before_allocating(1024);
            options.push((parts_in_play(&position.play(&mv)?), mv));
        }
        // Outcomes may be far quicker to find than values, but only values explain parts.
        let needs_values = !position.always_ends() || options.iter().any(|o| o.0.len() > 1);
        let answer = self.ask(position, |search, solver| {
            if needs_values {
                let mut valued = Vec::new();
                for (parts, mv) in options {
                    let values = parts.iter().map(|part| search.value(part, solver).map(u64::from));
                    valued.push((mv, values.collect::<Result<_>>()?));
                }
                return Ok(by_values(valued));
            }
            let mut decided = Vec::new();
            for (parts, mv) in options {
                let is_p = parts.first().map_or(Ok(true), |p| search.has_value(p, 0, solver))?;
                decided.push((mv, Outcome::p_if(is_p)));
            }
            Ok(by_outcomes(decided))
        })?;
        match answer {
            Answer::Pruned(explanation) => Ok(explanation),
            Answer::Whole(solution) => self.explain_whole(&solution),
        }
    }

    /// With a cycle in reach, in normal play, Smith's values are added.
    fn explain_whole<P: Position>(
        &mut self,
        solution: &Solution<P>,
    ) -> Result<Explanation<P::Move>> {
        let (position, mut explanation) = (solution.position(), solution.explain()?);
        if let Reasons::Search { value, options, loopy } = &mut explanation.reasons
            && value.grundy.is_none()
            && !position.is_misere()
            && position.side_to_move().is_none()
        {
            let labels = self.labels(position)?;
            let values = options.iter().map(|(mv, _)| labels.value(&position.play(mv)?));
            *loopy = Some((labels.value(position)?, values.collect::<Result<_>>()?));
        }
        Ok(explanation)
    }
}

fn by_values<M: Clone + Send + Sync + 'static>(options: Vec<(M, Vec<u64>)>) -> Explanation<M> {
    let is_p = |values: &[u64]| values.iter().fold(0, |sum, value| sum ^ value) == 0;
    let wins: Vec<M> = options.iter().filter(|o| is_p(&o.1)).map(|o| o.0.clone()).collect();
    let outcome = Outcome::p_if(wins.is_empty());
    Explanation::new(outcome, wins.into_iter().collect(), Reasons::Mex { options })
}

/// A position with no move never comes here, since its whole search is small.
fn by_outcomes<M: Clone + Send + Sync + 'static>(options: Vec<(M, Outcome)>) -> Explanation<M> {
    let wins: Vec<M> = options.iter().filter(|o| o.1 == Outcome::P).map(|o| o.0.clone()).collect();
    let outcome = Outcome::p_if(wins.is_empty());
    Explanation::new(outcome, wins.into_iter().collect(), Reasons::Outcomes { options })
}
