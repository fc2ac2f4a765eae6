//! Sums a game that the crates have never heard of with Northcott's game, and plays it out.

use nim_variants::Northcott;
use nim_variants::nim_core::{AnyPosition, Game, Position, Result, Solve, Solver, Sum};

fn main() -> Result<()> {
    // Take a square number of counters.
    let squares = Game::new(|&n: &u32| (1..=n.isqrt()).map(move |root| n - root * root));
    let board: Northcott = "W...B./.B..W.".parse()?;
    let mut sum = Sum::new([AnyPosition::new(squares.position(29)), AnyPosition::new(board)])?;

    let solver = &mut Solver::new();
    println!("{sum:#}\n\n{}\n", sum.try_explain(solver)?);
    while let Some(mv) = sum.try_best_move(solver)? {
        println!("{}: {mv}", sum.side_to_move().unwrap_or_default());
        sum = sum.play(&mv)?;
    }
    println!("{} cannot move, and loses.", sum.side_to_move().unwrap_or_default());
    Ok(())
}
