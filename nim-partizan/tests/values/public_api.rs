//! The types of the public functions, which `cargo-semver-checks` does not compare.
//! Programs must go on compiling: add to this, but do not adapt it to a change.

use std::cmp::Ordering;

use nim_partizan::nim_core::{Moves, Nat, Nimber, Result, Solver};
use nim_partizan::simplify::Simplification;
use nim_partizan::{
    Corner, Dyadic, Form, GameValue, OutcomeClass, PartizanSolver, Row, Side, Sign, Thermograph,
};

#[test]
fn numbers_keep_their_types() {
    let number: Dyadic = Dyadic::from_parts(true, Nat::from(6), 3u64);
    let parts: (bool, Nat, u64, bool) =
        (number.is_negative(), number.numerator(), number.exponent(), number.is_integer());
    assert_eq!(parts, (true, 3.into(), 2, false));
    assert_eq!(&(&number * &Dyadic::from(Nat::from(4))) + &Dyadic::new(3i64, 0u64), Dyadic::ZERO);
}

#[test]
fn values_keep_their_types() {
    fn stands_alone(_: impl Clone + Send + Sync + 'static) {}
    let value = GameValue::ups(1i64) + GameValue::from(Nimber::ONE);
    let options: Moves<GameValue> = value.options(Side::Right.opponent());
    let (number, nimber): (Option<&Dyadic>, Option<Nimber>) =
        (value.as_number(), value.as_nimber());
    let (birthday, stop): (&Nat, &Dyadic) = (value.birthday(), value.stop(Side::Left));
    let (class, signs): (OutcomeClass, Vec<Sign>) =
        (value.outcome_class(), value.signs().collect());
    assert_eq!((number, nimber, birthday, stop), (None, None, &2.into(), &Dyadic::ZERO));
    assert_eq!((class, signs.len()), (OutcomeClass::N, 2));
    assert_eq!(options.first().unwrap().as_nimber(), Some(Nimber::ZERO));
    stands_alone(value);
}

#[test]
fn the_solver_keeps_its_types() -> Result<()> {
    let mut solver: PartizanSolver = PartizanSolver::new().with_solver(Solver::new());
    let switch: GameValue = solver.value_of(Form::new([2.into()], [0.into()]))?;
    let (negative, twice): (GameValue, GameValue) =
        (solver.negative(&switch)?, solver.multiple(2i64, &switch)?);
    let sum: GameValue = solver.add(&twice, &negative)?;
    let order: Option<Ordering> = solver.compare(&sum, &switch)?;
    let thermograph: Thermograph = solver.thermograph(&switch)?;
    let wall: Vec<Corner> = thermograph.wall(Side::Right);
    let rows: Vec<Row> = switch.to_table();
    let working: Simplification = solver.simplify("{2|0}")?;
    assert_eq!((order, wall.len()), (Some(Ordering::Equal), 2));
    assert_eq!(solver.read_table(rows)?, working.value);
    Ok(())
}
