//! Items that the other tests only implement, or reach through another.

use nim_core::{Nim, NimMove, Nimber, Position, Reduction, Result, Solve, Solver};
use nim_variants::HeapPosition;

#[test]
fn the_rules_and_the_reduction() -> Result<()> {
    let nim = Nim::new([2]).with_misere(true);
    assert!(nim.is_misere() && nim.misere_rule().is_some() && nim.key().is_some());
    assert_eq!(nim.lift(0, &1.into()), [NimMove::new(0, 1)]);
    let mut successors = 0;
    nim.for_each_successor(&mut |_| {
        successors += 1;
        Ok(())
    })?;
    assert_eq!(nim.moves().count()?, successors);
    Ok(())
}

#[test]
fn parts_in_misere_play() -> Result<()> {
    let heaps: HeapPosition = "{1,2} 4 misere".parse()?;
    assert!(heaps.try_misere_parts(&mut Solver::new())?.is_some());
    Ok(())
}

#[test]
fn the_constants_of_nimbers() {
    assert_eq!([Nimber::ZERO, Nimber::ONE], [Nimber::new(0), Nimber::new(1)]);
}
