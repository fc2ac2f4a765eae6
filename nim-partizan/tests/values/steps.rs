//! Every step of a simplification, and every reason for it, against search.

use nim_partizan::OutcomeClass::{L, P, R};
use nim_partizan::simplify::{
    Change, Ending, Inequality, Part, Reason, Simplification, Stage, Step, Term,
};
use nim_partizan::{Form, GameValue, OutcomeClass, PartizanSolver, Side};

use crate::trees::{Tree, any_tree, draws, searched};
use crate::value;

fn options(term: &Term, side: Side, form: &Form) -> Vec<Term> {
    match term {
        Term::TheForm => form[side].iter().cloned().map(Term::Value).collect(),
        Term::Value(value) => value.options(side).iter().map(Term::Value).collect(),
    }
}

fn class(difference: &Inequality, form: &Form) -> OutcomeClass {
    let [upper, lower] = [&difference.upper, &difference.lower].map(|term| match term {
        Term::TheForm => Tree::of_form(form),
        Term::Value(value) => Tree::of(value),
    });
    searched(&[&upper], &[&lower])
}

fn moves(difference: &Inequality, side: Side, form: &Form) -> Vec<Inequality> {
    let Inequality { lower, upper } = difference;
    let in_upper = options(upper, side, form)
        .into_iter()
        .map(|upper| Inequality { lower: lower.clone(), upper });
    let in_lower = options(lower, side.opponent(), form)
        .into_iter()
        .map(|lower| Inequality { lower, upper: upper.clone() });
    in_upper.chain(in_lower).collect()
}

fn check_step(step: &Step, form: &Form) {
    let (worse, better, replacements) = match &step.change {
        Change::Dominated { by } => {
            assert!(step.after[step.side].contains(by));
            (&step.option, Term::Value(by.clone()), Vec::new())
        }
        Change::Reversible { through, replacements } => {
            assert!(
                step.option.options(step.side.opponent()).iter().any(|reply| reply == *through)
            );
            assert_eq!(*replacements, through.options(step.side).iter().collect::<Vec<_>>());
            (through, Term::TheForm, replacements.clone())
        }
    };
    let is_the_change = |index: usize| {
        let mut after = form.clone();
        let gone: Vec<_> = after[step.side].splice(index..=index, replacements.clone()).collect();
        gone[0] == step.option && after == step.after
    };
    assert!((0..form[step.side].len()).any(is_the_change));
    assert_eq!(searched(&[&Tree::of_form(form)], &[&Tree::of_form(&step.after)]), P);

    let mut sides = [Term::Value(worse.clone()), better];
    sides.rotate_left(step.side as usize);
    let [lower, upper] = sides;
    assert_eq!(step.proof.claims[0].inequality, Inequality { lower, upper });
    for claim in &step.proof.claims {
        assert!([L, P].contains(&class(&claim.inequality, form)));
        let Reason::Play(exchanges) = &claim.reason else { continue };
        for exchange in exchanges {
            assert!(moves(&exchange.threat, Side::Left, form).contains(&exchange.answer));
            assert!([L, P].contains(&class(&exchange.answer, form)));
            let has_claim =
                step.proof.claims.iter().any(|claim| claim.inequality == exchange.answer);
            assert!(exchange.reason.is_some() || has_claim || !step.proof.is_complete);
        }
        let (met, all) = (
            exchanges.iter().map(|exchange| exchange.threat.clone()),
            moves(&claim.inequality, Side::Right, form),
        );
        assert!(met.eq(all) || !step.proof.is_complete);
    }
}

fn stages(working: &Simplification) -> impl Iterator<Item = &Stage> {
    working.parts.iter().filter_map(|part| match part {
        Part::Form(stage) => Some(stage),
        Part::Names { .. } => None,
    })
}

fn check_stage(stage: &Stage) {
    let mut form = &stage.form;
    for step in &stage.steps {
        check_step(step, form);
        form = &step.after;
    }
    assert_eq!(searched(&[&Tree::of_form(&stage.form)], &[&Tree::of(&stage.value)]), P);
    match &stage.ending {
        Ending::Simplicity => assert!(stage.value.as_number().is_some()),
        Ending::CutShort => {}
        Ending::Canonical(checks) => {
            for side in Side::BOTH {
                let canonical: Vec<GameValue> = stage.value.options(side).iter().collect();
                assert!(
                    canonical.len() == form[side].len()
                        && canonical.iter().all(|option| form[side].contains(option))
                );
            }
            for check in &checks.checks {
                assert!(moves(&check.fails, Side::Right, form).contains(&check.threat));
                assert!([R, P].contains(&class(&check.threat, form)));
            }
        }
    }
}

#[test]
fn every_step_and_every_reason_holds() {
    let (mut solver, mut bypassed) = (PartizanSolver::new(), 0);
    let forms = draws(any_tree(), 400).map(|tree| {
        let [left, right] = [0, 1].map(|side| tree.0[side].iter().map(Tree::value).collect());
        Form { left, right }.to_string()
    });
    let others = [
        "{2|0}+{1|-1}",
        "{{-1|1},{*|*}|1}",
        "-{2|0||0} + 1/2",
        "{0|v*} + *9",
        "{↑*9|↓*9}",
        "Tiny(2)*",
    ];
    for text in forms.chain(others.map(String::from)) {
        let working = solver.simplify(&text).unwrap();
        assert_eq!(working.value, value(&text));
        stages(&working).for_each(check_stage);
        let steps = stages(&working).flat_map(|stage| &stage.steps);
        bypassed += steps.filter(|step| matches!(step.change, Change::Reversible { .. })).count();
    }
    assert!(bypassed > 100);
}

#[test]
fn long_working_is_cut_short_and_still_has_the_value() {
    let options = (0..100).map(|number| number.to_string()).collect::<Vec<_>>().join(",");
    let working = PartizanSolver::new().simplify(&format!("{{{options}|{options}}}")).unwrap();
    assert_eq!(stages(&working).map(|stage| stage.steps.len()).sum::<usize>(), 100);
    assert_eq!((working.is_complete, working.value), (false, value("{99|0}")));
}

#[test]
fn the_working_stops_before_a_wide_form() {
    let stars: Vec<String> = (0..300).map(|star| format!("*{star}")).collect();
    for text in ["±1 + *1000000", "{↑*1000000|↓*1000000}", &format!("{{{}|0}}", stars.join(","))]
    {
        let working = PartizanSolver::new().simplify(text).unwrap();
        assert_eq!((working.is_complete, working.value), (false, value(text)));
    }
}
