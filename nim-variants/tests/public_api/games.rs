use std::fmt::{Debug, Display};
use std::str::FromStr;

use nim_variants::nim_core::{
    AnyMove, AnyPosition, MooreNim, MooreNimMove, Nat, Nim, NimMove, Position, Result, Solver, Sum,
    SumMove,
};
use nim_variants::{
    Color, HeapGame, HeapMove, HeapPosition, MooreNimble, MooreNimbleMove, Nimble, NimbleMove,
    Northcott, NorthcottMove, Period, PeriodTheorem, SilverDollar, Staircase, StaircaseMove,
    TurningTurtles, TurningTurtlesMove, Values, Variant, Wythoff, WythoffMove,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn through_serde<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// What every game offers: text, serde, a `Variant`, and a legal move.
fn is_a_game<P>(position: P, text: &str, mv: P::Move)
where
    P: Position<Move: Serialize + DeserializeOwned> + Display + Into<Variant>,
    P: FromStr<Err: Debug> + Serialize + DeserializeOwned,
{
    assert_eq!((position.to_string(), text.parse().unwrap()), (text.into(), position.clone()));
    assert_eq!((through_serde(&position), through_serde(&mv)), (position.clone(), mv.clone()));
    assert_eq!(position.play(&mv).unwrap(), position.play_text(&mv.to_string()).unwrap());
    let variant: Variant = position.into();
    assert!(Variant::NAMES.contains(&variant.name()));
    assert_eq!(Variant::parse(variant.name(), text).unwrap(), variant);
    assert_eq!(Variant::from_json(&variant.to_json().unwrap()).unwrap(), variant);
}

#[test]
fn games_on_heaps() -> Result<()> {
    let nim = Nim::new([3, 4]).with_misere(true);
    assert_eq!((nim.heaps().len(), NimMove::new(0, 1)), (2, "take 1 from heap A".parse()?));
    is_a_game(nim, "3 4 misere", NimMove { heap: 0, take: Nat::ONE });

    let (moore, mv) = (MooreNim::new([1, 2], 2)?, MooreNimMove::new([(0, 1), (1, 2)]));
    assert!(moore.heaps() == [1, 2] && moore.k() == 2 && !moore.nim_k_sum().is_zero());
    assert_eq!(mv.takes().len(), 2);
    is_a_game(moore.with_misere(true), "1 2 misere k=2", mv);

    let wythoff = Wythoff::new(3, 4).with_misere(true);
    assert!(wythoff.heaps()[1] == 4 && WythoffMove::new(1, 0).first == 1);
    is_a_game(wythoff, "3 4 misere", WythoffMove { first: Nat::ONE, second: Nat::ONE });

    let stairs = Staircase::new([1, 2]).with_misere(true);
    assert!(stairs.steps() == [1, 2] && stairs.on_step(2) == Some(StaircaseMove::new(1, 2).coins));
    is_a_game(stairs, "1 2 misere", StaircaseMove { step: 2, coins: Nat::ONE });
    Ok(())
}

#[test]
fn games_on_boards() -> Result<()> {
    let nimble = Nimble::new([2]).with_length(4)?.with_misere(true);
    assert!(nimble.coins() == Nimble::from_counts([0, 0, 1])?.coins() && *nimble.length() == 4);
    is_a_game(nimble, "2 length=4 misere", NimbleMove { source: 2.into(), target: Nat::ZERO });

    let moore = MooreNimble::new([2], 2)?.with_length(4)?.with_misere(true);
    let mv = MooreNimbleMove::new([(2, 0)]);
    assert!(moore.coins() == [2] && *moore.length() == 4 && moore.k() == 2);
    assert!(!moore.nim_k_sum().is_zero() && mv.slides().len() == 1);
    is_a_game(moore, "2 length=4 misere k=2", mv);

    let dollar = SilverDollar::new([2])?.with_length(4)?.with_misere(true);
    assert!(dollar.coins() == dollar.to_staircase().steps() && *dollar.length() == 4);
    is_a_game(dollar, "2 length=4 misere", NimbleMove::new(2, 1));

    let turtles = TurningTurtles::from_heads([2])?.with_length(3)?.with_misere(true);
    assert!(turtles.heads() == [2] && *turtles.length() == 3);
    assert_eq!(TurningTurtlesMove::one(2), TurningTurtlesMove { coin: 2.into(), also: None });
    is_a_game(turtles, "THT misere", TurningTurtlesMove::two(2, 1));

    let board = Northcott::new([(0, 2)], 3, Color::White)?.with_turn(Color::Black);
    assert!(board.rows().eq([(0, 2)]) && board.width() < Northcott::MAX_WIDTH);
    assert_eq!((board.turn(), NorthcottMove::new(0, -1)), ("b".parse()?, "back 1 in A".parse()?));
    is_a_game(board, "W.B turn=black", NorthcottMove { row: 0, advance: 1 });
    Ok(())
}

#[test]
fn heap_games() -> Result<()> {
    let (kayles, solver) = (HeapGame::octal("kayles")?, &mut Solver::new());
    let values: Values = kayles.values(5, solver)?;
    assert!(values == [0, 1, 2, 3, 1] && values == kayles.values_by_mex(5, solver)?);
    assert_eq!((values[4], (&values).into_iter().len()), (1, 5));
    let period = kayles.period(1000, solver)?.unwrap();
    let Period { start, length, theorem, values_needed, .. } = period;
    assert_eq!((start, length, theorem, values_needed), (71, 12, PeriodTheorem::GuySmith, 168));
    assert_eq!(kayles.exceptions(&period, solver)?.last(), Some((70, 6)));
    let by_subtraction = HeapGame::subtraction([1])?.period(10, solver)?.unwrap();
    assert_eq!(by_subtraction.theorem, PeriodTheorem::Subtraction);
    assert_eq!(HeapGame::grundys_game().describe(), "grundy".parse::<HeapGame>()?.describe());

    let (row, mv) = (kayles.position([5]).with_misere(true), HeapMove::new(0, 1, [3, 1]));
    assert!(row.heaps() == [5] && *row.rules() == kayles);
    assert!(mv.heap() == 0 && *mv.take() == 1 && mv.leave() == [1, 3]);
    is_a_game::<HeapPosition>(row, "0.77 5 misere", mv);
    Ok(())
}

#[test]
fn sums() -> Result<()> {
    let parts = [AnyPosition::new(Nim::new([1])), Variant::Wythoff(Wythoff::new(1, 2)).into()];
    let sum = Sum::new(parts)?.with_misere(true)?;
    assert_eq!(sum.parts()[0].downcast_ref(), Some(&Nim::new([1])));
    let mv = SumMove { part: 0, mv: AnyMove::new(NimMove::new(0, 1)) };
    assert_eq!(mv.mv.downcast_ref(), Some(&NimMove::new(0, 1)));
    let saved = Variant::try_from(&AnyPosition::new(sum.play(&mv)?))?;
    assert!(matches!(through_serde(&saved), Variant::Sum(read) if read == sum.play(&mv)?));
    Ok(())
}
