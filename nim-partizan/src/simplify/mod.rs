//! From a form to its value as a student must go: one option at a time, with the reasons.
//!
//! These are facts, and not sentences, so that a program can word and typeset them as it likes.
//!
//! ```
//! use nim_partizan::PartizanSolver;
//! use nim_partizan::simplify::Change;
//!
//! let working = PartizanSolver::new().simplify("{0, -1 | 1, *}")?;
//! let steps = &working.stages[0].steps;
//! assert!(matches!(&steps[0].change, Change::Dominated { by } if *by == 0.into()));
//! assert_eq!(steps[0].after.to_string(), "{0|1,*}");
//! assert_eq!(steps[1].after.to_string(), "{0|*}");
//! assert_eq!(working.value.to_string(), "↑");
//! # Ok::<(), nim_core::Error>(())
//! ```

mod facts;
mod proofs;

pub use facts::*;
use nim_core::Result;
use proofs::Prover;

use crate::algebra::Algebra;
use crate::text::{Work, evaluate};
use crate::{Form, GameValue, Side};

/// Nobody reads more steps than this, and each holds a whole form.
const MOST_STEPS: usize = 100;

pub(crate) fn simplify(text: &str, algebra: &mut Algebra) -> Result<Simplification> {
    let mut all_work = Vec::new();
    let value = evaluate(text, algebra, |work, value| all_work.push((work, value.clone())))?;
    let mut working = Simplification { stages: Vec::new(), value, is_complete: true };
    let (last, mut steps_left) = (all_work.len(), MOST_STEPS);
    for (number, (work, value)) in (1..).zip(all_work) {
        let Some((origin, form)) = written_out(work, algebra)? else { continue };
        let stage = Stage::new(origin, form, value, steps_left, algebra)?;
        let is_plain = stage.steps.is_empty() && matches!(stage.ending, Ending::Canonical(_));
        if is_plain && number < last && !matches!(stage.origin, Origin::Sum(..)) {
            continue;
        }
        steps_left = steps_left.saturating_sub(stage.steps.len() + 1);
        working.stages.push(stage);
        if steps_left == 0 {
            working.is_complete = number == last
                && !matches!(working.stages.last(), Some(Stage { ending: Ending::CutShort, .. }));
            break;
        }
    }
    Ok(working)
}

/// The form that some work begins with. Numbers, ups and nimbers add without one.
fn written_out(work: Work, algebra: &mut Algebra) -> Result<Option<(Origin, Form)>> {
    let mut form = Form::default();
    let origin = match work {
        Work::Form(form) => return Ok(Some((Origin::Written, form))),
        Work::Negative(value) if value.as_compact().is_some() => return Ok(None),
        Work::Negative(value) => {
            let negative = algebra.negative(&value)?;
            for side in Side::BOTH {
                form[side] = algebra.options(&negative, side)?;
            }
            Origin::Negative(value)
        }
        Work::Sum(a, b) if a.as_compact().is_some() && b.as_compact().is_some() => return Ok(None),
        Work::Sum(a, b) => {
            for side in Side::BOTH {
                for (moved, other) in [(&a, &b), (&b, &a)] {
                    if moved.as_number().is_none() {
                        for option in algebra.options(moved, side)? {
                            form[side].push(algebra.add(&option, other)?);
                        }
                    }
                }
            }
            Origin::Sum(a, b)
        }
    };
    Ok(Some((origin, form)))
}

impl Stage {
    fn new(
        origin: Origin,
        start: Form,
        value: GameValue,
        most_steps: usize,
        algebra: &mut Algebra,
    ) -> Result<Self> {
        let (mut form, mut steps) = (start.clone(), Vec::new());
        let ending = loop {
            let mut prover = Prover { algebra, form: &form, value: &value };
            let step = match dominated(&mut prover)? {
                None => reversible(&mut prover)?,
                found => found,
            };
            match step {
                Some(_) if steps.len() == most_steps => break Ending::CutShort,
                Some(step) => {
                    algebra.meter.remember(step.after.len() * size_of::<GameValue>())?;
                    form = step.after.clone();
                    steps.push(step);
                }
                None if value.as_number().is_some() => break Ending::Simplicity,
                None => break Ending::Canonical(prover.checks()?),
            }
        };
        Ok(Self { origin, form: start, steps, ending, value })
    }
}

/// The step that removes the first dominated option. Of two equal options the later one goes.
fn dominated(prover: &mut Prover<'_>) -> Result<Option<Step>> {
    for side in Side::BOTH {
        let options = &prover.form[side];
        for (index, option) in options.iter().enumerate() {
            for (rival_index, rival) in options.iter().enumerate() {
                let may_dominate = rival_index < index || rival != option;
                if may_dominate && prover.algebra.prefers(side, rival, option)? {
                    let claim = Inequality::for_side(
                        side,
                        Term::Value(option.clone()),
                        Term::Value(rival.clone()),
                    );
                    let mut after = prover.form.clone();
                    let option = after[side].remove(index);
                    let change = Change::Dominated { by: rival.clone() };
                    return Ok(Some(Step {
                        side,
                        option,
                        change,
                        proof: prover.prove(claim)?,
                        after,
                    }));
                }
            }
        }
    }
    Ok(None)
}

/// The step that bypasses the first reversible option. Numbers are left to the simplicity rule.
fn reversible(prover: &mut Prover<'_>) -> Result<Option<Step>> {
    for side in Side::BOTH {
        for (index, option) in prover.form[side].iter().enumerate() {
            if let Some(through) =
                prover.algebra.reversing_reply(option, side, prover.value, Algebra::prefers)?
            {
                let claim = Inequality::for_side(side, Term::Value(through.clone()), Term::TheForm);
                let replacements = prover.algebra.options(&through, side)?;
                let mut after = prover.form.clone();
                after[side].splice(index..=index, replacements.iter().cloned());
                let (option, change) =
                    (option.clone(), Change::Reversible { through, replacements });
                return Ok(Some(Step { side, option, change, proof: prover.prove(claim)?, after }));
            }
        }
    }
    Ok(None)
}
