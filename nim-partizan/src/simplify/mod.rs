//! From a form to its value as a student must go: one option at a time, with the reasons.
//!
//! These are facts, and not sentences, so that a program can word and typeset them as it likes.
//!
//! ```
//! use nim_partizan::PartizanSolver;
//! use nim_partizan::simplify::{Change, Part};
//!
//! let working = PartizanSolver::new().simplify("{0, -1 | 1, *}")?;
//! let Part::Form(stage) = &working.parts[0] else { panic!("the text is a form") };
//! let steps = &stage.steps;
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
use rustc_hash::FxHashSet;

use crate::algebra::Algebra;
use crate::text::{Work, evaluate};
use crate::{Form, GameValue, Side};

/// Nobody reads more steps than this, and each holds a whole form.
const MOST_STEPS: usize = 100;

pub(crate) fn simplify(text: &str, algebra: &mut Algebra) -> Result<Simplification> {
    let (mut all_work, mut seen) = (Vec::new(), FxHashSet::default());
    let value = evaluate(text, algebra, |work, value| {
        if !is_only_a_name(&work, value) && seen.insert(work.clone()) {
            all_work.push((work, value.clone()));
        }
    })?;
    let mut working = Simplification { parts: Vec::new(), value, is_complete: false };
    let mut steps_left = MOST_STEPS;
    for (work, value) in all_work {
        if steps_left == 0 {
            return Ok(working);
        }
        let stage = match work {
            Work::Sum(a, b) if a.as_compact().is_some() && b.as_compact().is_some() => {
                working.parts.push(Part::Names { terms: [a, b], sum: value });
                steps_left -= 1;
                continue;
            }
            _ if is_too_wide(&work) => return Ok(working),
            _ => Stage::new(written_out(work, algebra)?, value, steps_left, algebra)?,
        };
        if stage.value == working.value || !stage.changes_nothing() {
            let is_cut_short = matches!(stage.ending, Ending::CutShort);
            steps_left = steps_left.saturating_sub(stage.steps.len() + 1);
            working.parts.push(Part::Form(stage));
            if is_cut_short {
                return Ok(working);
            }
        }
    }
    Ok(Simplification { is_complete: true, ..working })
}

/// Whether the work only spells a name, such as −1 or 1/2↑\*.
fn is_only_a_name(work: &Work, value: &GameValue) -> bool {
    value.as_compact().is_some()
        && match work {
            Work::Form(_) => false,
            Work::Sum(a, b) => a.signs().chain(b.signs()).eq(value.signs()),
            Work::Negative(_) => true,
        }
}

fn is_too_wide(work: &Work) -> bool {
    match work {
        Work::Form(form) => form.left.len().max(form.right.len()) > MOST_STEPS,
        Work::Sum(a, b) => is_wide(a) || is_wide(b),
        Work::Negative(value) => is_wide(value),
    }
}

/// Whether a player has more options than there are steps to deal with them.
fn is_wide(value: &GameValue) -> bool {
    Side::BOTH.iter().any(|&side| value.options(side).iter().nth(MOST_STEPS).is_some())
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
        (origin, start): (Origin, Form),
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

    /// Whether the form was canonical as it was written, and has no name to learn.
    fn changes_nothing(&self) -> bool {
        matches!(self.origin, Origin::Written)
            && self.steps.is_empty()
            && self.value.as_compact().is_none()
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
