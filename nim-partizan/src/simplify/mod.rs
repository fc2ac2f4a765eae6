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
    let mut working = Simplification { stages: Vec::new(), value, is_complete: false };
    let (last, mut steps_left) = (all_work.len(), MOST_STEPS);
    for (number, (work, value)) in (1..).zip(all_work) {
        if has_only_names(&work) {
            continue;
        }
        if steps_left == 0 || matches!(&work, Work::Sum(a, b) if is_wide(a) || is_wide(b)) {
            return Ok(working);
        }
        let (origin, form) = written_out(work, algebra)?;
        let stage = Stage::new(origin, form, value, steps_left, algebra)?;
        let is_plain = stage.steps.is_empty() && matches!(stage.ending, Ending::Canonical(_));
        if is_plain && number < last && !matches!(stage.origin, Origin::Sum(..)) {
            continue;
        }
        let is_cut_short = matches!(stage.ending, Ending::CutShort);
        steps_left = steps_left.saturating_sub(stage.steps.len() + 1);
        working.stages.push(stage);
        if is_cut_short {
            return Ok(working);
        }
    }
    Ok(Simplification { is_complete: true, ..working })
}

/// Numbers, ups and nimbers add without a form.
fn has_only_names(work: &Work) -> bool {
    match work {
        Work::Form(_) => false,
        Work::Sum(a, b) => a.as_compact().is_some() && b.as_compact().is_some(),
        Work::Negative(value) => value.as_compact().is_some(),
    }
}

/// Whether it is a nimber with more options than there are steps to deal with them.
fn is_wide(value: &GameValue) -> bool {
    value.as_compact().is_some_and(|compact| compact.count_options(Side::Left) > MOST_STEPS as u64)
}

/// The form that some work begins with.
fn written_out(work: Work, algebra: &mut Algebra) -> Result<(Origin, Form)> {
    let mut form = Form::default();
    let origin = match work {
        Work::Form(form) => return Ok((Origin::Written, form)),
        Work::Negative(value) => {
            let negative = algebra.negative(&value)?;
            for side in Side::BOTH {
                form[side] = algebra.options(&negative, side)?;
            }
            Origin::Negative(value)
        }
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
    Ok((origin, form))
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
            let found = match first_dominated(&mut prover)? {
                None => first_reversible(&mut prover)?,
                found => found,
            };
            match found {
                Some(_) if steps.len() == most_steps => break Ending::CutShort,
                Some((_, _, Cause::Reply(reply))) if is_wide(&reply) => break Ending::CutShort,
                Some(found) => {
                    let step = step(found, &mut prover)?;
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

/// The game that lets an option go.
enum Cause {
    Rival(GameValue),
    Reply(GameValue),
}

/// An option that can go, by its player and its index.
type Found = (Side, usize, Cause);

/// Of two equal options, the later one goes.
fn first_dominated(prover: &mut Prover<'_>) -> Result<Option<Found>> {
    for side in Side::BOTH {
        let options = &prover.form[side];
        for (index, option) in options.iter().enumerate() {
            for (rival_index, rival) in options.iter().enumerate() {
                let may_dominate = rival_index < index || rival != option;
                if may_dominate && prover.algebra.prefers(side, rival, option)? {
                    return Ok(Some((side, index, Cause::Rival(rival.clone()))));
                }
            }
        }
    }
    Ok(None)
}

/// Numbers are left to the simplicity rule.
fn first_reversible(prover: &mut Prover<'_>) -> Result<Option<Found>> {
    for side in Side::BOTH {
        for (index, option) in prover.form[side].iter().enumerate() {
            let reply =
                prover.algebra.reversing_reply(option, side, prover.value, Algebra::prefers)?;
            if let Some(reply) = reply {
                return Ok(Some((side, index, Cause::Reply(reply))));
            }
        }
    }
    Ok(None)
}

fn step((side, index, cause): Found, prover: &mut Prover<'_>) -> Result<Step> {
    let mut after = prover.form.clone();
    let option = after[side].remove(index);
    let (worse, better, change) = match cause {
        Cause::Rival(by) => (option.clone(), Term::Value(by.clone()), Change::Dominated { by }),
        Cause::Reply(through) => {
            let replacements = prover.algebra.options(&through, side)?;
            after[side].splice(index..index, replacements.clone());
            (through.clone(), Term::TheForm, Change::Reversible { through, replacements })
        }
    };
    prover.algebra.meter.remember(after.len() * size_of::<GameValue>())?;
    let proof = prover.prove(Inequality::for_side(side, Term::Value(worse), better))?;
    Ok(Step { side, option, change, proof, after })
}
