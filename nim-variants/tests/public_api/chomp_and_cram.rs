use nim_core::text::moves::Grammar;
use nim_core::{Error, Explanation, Nim, Outcome, Position, Result, Solver};
use nim_variants::{Chomp, ChompMove, Cram, CramMove, Square, Variant};

#[test]
fn chomp() -> Result<()> {
    let bar = Chomp::bar(2, 3)?.with_misere(false);
    let ChompMove { row, column } = "bite at B1".parse()?;
    assert_eq!(bar.play(&ChompMove::new(row, column))?, Chomp::new([3, 1])?);
    assert_eq!(bar.rows(), [3, 3]);
    assert_eq!(Variant::from(bar.to_string().parse::<Chomp>()?), Variant::Chomp(bar));
    Ok(())
}

#[test]
fn cram() -> Result<()> {
    let board = Cram::new(2, 3)?.with_covered([(0, 2)])?.with_misere(false);
    let hole = Square { row: 0, column: 2 };
    assert_eq!((board.height(), board.width(), board.covered()), (2, 3, &[hole][..]));
    assert!(!board.is_free(hole) && "A2".parse::<Square>()?.to_string() == "A2");
    assert_eq!(board.regions().map(|regions| regions.len()), Some(1));
    let domino: CramMove = "cover B0 and A0".parse()?;
    assert_eq!(domino, CramMove::new((0, 0), (1, 0)));
    assert_eq!(domino.squares().map(<(u32, u32)>::from), [(0, 0), (1, 0)]);
    assert!(Cram::new(Cram::MAX_SIDE + 1, 1).is_err());
    assert_eq!(Variant::from("..#/...".parse::<Cram>()?), Variant::Cram(board));
    Ok(())
}

#[test]
fn what_a_game_with_its_own_search_uses() -> Result<()> {
    let (nim, solver) = (Nim::new([2]), &mut Solver::new());
    assert!(!nim.has_quick_successors() && nim.move_cost() > 0);
    assert!(Error::refuse_misere(&nim.clone().with_misere(true)).is_err());
    assert!(solver.admit_search(1, 1, 1).is_ok() && solver.admit_search(1 << 40, 1, 1).is_err());
    assert_eq!(solver.moves_to_grundy(&nim, &1.into())?.count()?, 1);
    assert!(solver.explain(&nim)?.names_every_win);
    assert_eq!(Explanation::by_values(vec![("a move", vec![1, 1])]).outcome, Outcome::N);
    let by_outcomes = Explanation::by_outcomes(vec![("a move", Outcome::N)], false);
    assert_eq!(by_outcomes.outcome, Outcome::P);
    assert!(!by_outcomes.with_unnamed_wins().names_every_win);
    let grammar = Grammar::new("B3").rule("clause", &["@row$column"]);
    let square = grammar.read("B3", |said| Ok((said.needed("row")?, said.needed("column")?)))?;
    assert_eq!(square, (1.into(), 3.into()));
    Ok(())
}
