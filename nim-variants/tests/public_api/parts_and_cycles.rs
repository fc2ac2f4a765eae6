use nim_core::{
    Game, GrundyReport, LoopyValue, Nat, Nim, Outcome, Position, Reasons, Result, Solve, Solver,
    WrongValue,
};

#[test]
fn the_hooks_for_parts_and_pruning() -> Result<()> {
    let nim = Nim::new([1, 2]);
    assert_eq!((nim.always_ends(), nim.independent_parts(), nim.search_size()), (true, None, 1));
    let mut options = Vec::new();
    nim.for_each_successor_in_parts(&mut |parts: &[Nim]| {
        options.extend_from_slice(parts);
        Ok(())
    })?;
    let best = Solver::new().best_move(&nim)?.unwrap();
    assert!(options.len() == 3 && options.contains(&nim.play(&best)?));
    Ok(())
}

#[test]
fn smiths_values() -> Result<()> {
    let (position, solver) = (Game::new(|&n: &u8| [1 - n]).position(0), &mut Solver::new());
    let value = position.try_loopy_grundy(solver)?;
    assert_eq!((&value, value.outcome()), (&LoopyValue::Infinite([].into()), Outcome::Draw));
    assert_eq!(&value ^ &LoopyValue::Finite(Nat::ONE), value);
    let reasons = position.try_explain(solver)?.reasons;
    assert!(matches!(reasons, Reasons::Search { loopy: Some((found, _)), .. } if found == value));
    Ok(())
}

#[test]
fn a_formula_for_the_value() -> Result<()> {
    let mut report = GrundyReport::new();
    report.add(&Nim::new([2]), |_| Ok(Nat::ZERO), &mut Solver::new())?;
    let WrongValue { position, claimed, grundy, options, .. } = report.counterexample().unwrap();
    assert_eq!((position, claimed, *grundy), (&Nim::new([1]), &Nat::ZERO, 1));
    assert_eq!((options, report.checked()), (&vec![0], 3));
    Ok(())
}
