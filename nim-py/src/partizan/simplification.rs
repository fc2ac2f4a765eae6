//! The facts of a simplification, as the named tuples of `bouton._partizan.facts`.

use nim_partizan::simplify::{
    Change, Check, Claim, Ending, Exchange, Inequality, Origin, Part, Reason, Stage, Step, Term,
};
use nim_partizan::{Form, GameValue};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::{Value, solved};

type Made<'py> = PyResult<Bound<'py, PyAny>>;

#[pyfunction]
pub fn simplify<'py>(text: &Bound<'py, PyString>) -> Made<'py> {
    let (py, text) = (text.py(), text.to_string_lossy());
    let working = solved(py, |solver| solver.simplify(&text))?;
    let facts = Facts(py.import("bouton._partizan.facts")?);
    let parts = facts.each(working.parts, Facts::part)?;
    facts.make("Simplification", (parts, Value(working.value), working.is_complete))
}

struct Facts<'py>(Bound<'py, PyModule>);

impl<'py> Facts<'py> {
    fn make(&self, class: &str, fields: impl PyCallArgs<'py>) -> Made<'py> {
        self.0.call_method1(class, fields)
    }

    fn each<T>(
        &self,
        items: Vec<T>,
        convert: fn(&Self, T) -> Made<'py>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        items.into_iter().map(|item| convert(self, item)).collect()
    }

    fn form(&self, form: Form) -> Made<'py> {
        self.make("Form", (values(form.left), values(form.right)))
    }

    fn part(&self, part: Part) -> Made<'py> {
        match part {
            Part::Form(stage) => self.stage(stage),
            Part::Names { terms: [first, second], sum } => {
                self.make("Names", (Value(first), Value(second), Value(sum)))
            }
        }
    }

    fn stage(&self, stage: Stage) -> Made<'py> {
        let (origin, operands) = match stage.origin {
            Origin::Written => ("written", Vec::new()),
            Origin::Sum(first, second) => ("sum", vec![first, second]),
            Origin::Negative(value) => ("negative", vec![value]),
        };
        let (ending, checks, has_all_checks) = match stage.ending {
            Ending::Simplicity => ("simplicity", Vec::new(), true),
            Ending::CutShort => ("cut short", Vec::new(), true),
            Ending::Canonical(found) => ("canonical", found.checks, found.is_complete),
        };
        let (steps, checks) =
            (self.each(stage.steps, Self::step)?, self.each(checks, Self::check)?);
        let form = self.form(stage.form)?;
        self.make(
            "Stage",
            (
                origin,
                values(operands),
                form,
                steps,
                ending,
                checks,
                has_all_checks,
                Value(stage.value),
            ),
        )
    }

    fn step(&self, step: Step) -> Made<'py> {
        let (other, replacements) = match step.change {
            Change::Dominated { by } => (by, None),
            Change::Reversible { through, replacements } => (through, Some(values(replacements))),
        };
        let (claims, after) = (self.each(step.proof.claims, Self::claim)?, self.form(step.after)?);
        let (side, option) = (step.side.to_string(), Value(step.option));
        self.make(
            "Step",
            (side, option, Value(other), replacements, claims, step.proof.is_complete, after),
        )
    }

    fn check(&self, check: Check) -> Made<'py> {
        let (fails, threat) = (self.inequality(check.fails)?, self.inequality(check.threat)?);
        self.make(
            "Check",
            (check.side.to_string(), Value(check.option), check.reply.map(Value), fails, threat),
        )
    }

    fn claim(&self, claim: Claim) -> Made<'py> {
        let reason = name_of(&claim.reason);
        let exchanges = match claim.reason {
            Reason::Play(exchanges) => self.each(exchanges, Self::exchange)?,
            _ => Vec::new(),
        };
        self.make("Claim", (self.inequality(claim.inequality)?, reason, exchanges))
    }

    fn exchange(&self, exchange: Exchange) -> Made<'py> {
        let reason = exchange.reason.as_ref().map_or("play", name_of);
        self.make(
            "Exchange",
            (self.inequality(exchange.threat)?, self.inequality(exchange.answer)?, reason),
        )
    }

    fn inequality(&self, Inequality { lower, upper }: Inequality) -> Made<'py> {
        let term = |term| match term {
            Term::TheForm => None,
            Term::Value(value) => Some(Value(value)),
        };
        self.make("Inequality", (term(lower), term(upper)))
    }
}

fn values(values: Vec<GameValue>) -> Vec<Value> {
    values.into_iter().map(Value).collect()
}

fn name_of(reason: &Reason) -> &'static str {
    match reason {
        Reason::Equal => "equal",
        Reason::Numbers => "numbers",
        Reason::NumbersDecide => "numbers decide",
        Reason::Play(_) => "play",
    }
}
