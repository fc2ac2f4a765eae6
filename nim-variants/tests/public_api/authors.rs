//! What the author of a game builds on.

use std::fmt;

use nim_core::text::{self, Settings, picture};
use nim_core::{
    AnyPosition, Counts, Error, Limit, Memory, MooreNim, Moves, Nat, Nim, NimMove, Outcome, Parts,
    Position, Reasons, Result, Solve, Solver, Sum, Task, Theory,
};
use nim_variants::{Color, HeapGame, Northcott, Variant};

fn counts<const N: usize>(numbers: [u64; N]) -> Counts {
    numbers.into_iter().collect()
}

#[test]
fn parts_whose_values_add() -> Result<()> {
    let solver = &mut Solver::new();
    let parts = Parts::new(
        counts([1, 2]),
        |part| format!("coin {part}"),
        |part, value, _| Ok([format!("{part} to {value}")].into_iter().collect()),
    );
    assert_eq!((parts.grundy(), parts.outcome()), (3.into(), Outcome::N));
    assert!(parts.moves_to_grundy(&Nat::ZERO, solver)?.iter().eq(["1 to 1", "0 to 2"]));
    let reasons = parts.with_searched(vec![true, false]).explain(solver)?.reasons;
    assert!(matches!(reasons, Reasons::Parts { names, searched, .. }
        if names.iter().eq(["coin 0", "coin 1"]) && searched == [true, false]));

    let row = HeapGame::subtraction_from_text("1, 2")?.position([4, 5]);
    assert_eq!(AnyPosition::new(row.clone()).try_parts(solver)?.unwrap().grundy(), 3);
    assert!(row.with_misere(true).try_parts(solver)?.is_none());
    Ok(())
}

#[test]
fn questions_for_the_solver() -> Result<()> {
    let (nim, memory) = (Nim::new([1, 3]), Memory::default());
    let solver = &mut Solver::new().with_memory(memory.clone());
    assert_eq!((solver.outcome(&nim)?, solver.grundy(&nim)?), (Outcome::N, 2));
    assert!(solver.winning_moves(&nim)?.iter().eq([NimMove::new(1, 2)]));
    assert!(nim.own_memory().is_none());

    let stop = |_| Err(Error::limit(Limit::Moves, "enough"));
    let stopping = &mut Solver::new().with_memory(memory).on_progress(stop);
    assert_eq!(stopping.grundy(&nim)?, 2);
    assert!(stopping.report(1 << 20, Task::Table, 1, None).is_err());
    Ok(())
}

#[test]
fn lists_and_other_games() -> Result<()> {
    let each_below = Moves::for_each_count(&counts([1, 2]), |_, size| size.below().collect());
    assert!(each_below.iter().eq([0, 0, 1]));
    assert_eq!(counts([1, 3, 3]).rank(&3.into()), 1);

    let stack = MooreNim::new([1, 1], 1)?.with_misere(true);
    assert_eq!(stack.unlabelled_moves().count()?, 1);
    assert_eq!(stack.unlabelled_winning_moves().count()?, 1);
    let renamed = stack.unlabelled_explanation().map(|_| "mine");
    assert_eq!((renamed.outcome, renamed.winning_moves.first()), (stack.outcome(), Some("mine")));

    let stairs = Variant::parse("staircase", "1 2 3")?;
    assert_eq!(stairs.nim_heaps(), Some(counts([1, 3])));
    assert_eq!(stairs.to_nim().transpose()?, Some(Nim::new([1, 3])));
    assert_eq!(Northcott::turn_in("Black to move\nW.B")?, Some(Color::Black));
    assert_eq!(Northcott::turn_in("W.B")?, None);
    assert_eq!(HeapGame::octal("0.770")?.known_as(), Some("Kayles"));
    Ok(())
}

#[test]
fn reading_boards_and_moves() -> Result<()> {
    let (board, settings) = Settings::split("3 4 k=2 misere", &["k", "width", "misere"])?;
    assert_eq!((board, settings.required::<u8>("k")?, settings.misere()), ("3 4", 2, true));
    assert_eq!(settings.get::<u8>("width")?, None);
    assert_eq!(text::without_separator_hint(&text::clean("sep=;\r\n３")?), "3");
    assert!(text::is_blank(&String::from_iter(text::DELIMITERS)) && text::names_a_setting("k=2"));
    assert!(text::is_comment("# week 3"));
    assert_eq!(text::with_titles(|| text::note_title("heaps")).1, ["heaps"]);
    assert!(text::check_size(text::MAX_BYTES + 1).is_err());
    assert_eq!((text::MAX_ROWS, Sum::MAX_PARTS), (1_000_000, 1_000_000));

    Ok(())
}

#[test]
fn grammars() -> Result<()> {
    use text::moves::{self, Grammar, Misread, heaps};

    let sizes = counts([3, 4]);
    let grammar: Grammar = heaps::grammar("").rule("clause", &["twice times=2"]);
    let takes = grammar.read_parts("3 -> 1 and 4 -> 0", heaps::SUBJECTS, |parts| {
        heaps::takes(parts, Some(&sizes))
    })?;
    assert_eq!(takes, heaps::changes(&sizes, &moves::bare_numbers("(1, 0)").unwrap())?);
    let read = grammar.read("take four twice", |said| {
        assert!(said.has("times") && said.get("left")?.is_none() && said.all("take") == [4]);
        let make =
            |heap| Ok((heap, heaps::taken(said, &sizes, heap, None)?, said.needed("times")?));
        heaps::in_heap(said, &sizes, &[], make, |(heap, ..)| *heap == 1)
    })?;
    assert_eq!(read, (1, 4.into(), 2.into()));
    assert_eq!(moves::difference(&sizes, &counts([4, 1])), (vec![3.into()], vec![1.into()]));
    assert_eq!(moves::agreed([Some(1), None, Some(2)]), Err(Misread::contradiction()));
    assert_eq!(moves::only_fit("row", [Ok(1), Ok(2)].into_iter(), |row| *row == 2), Ok(2));
    let nim = Nim::new([3, 4]);
    assert_eq!(nim.move_leaving(&Nim::new([3, 3])), nim.read_move("take 1 from heap B"));
    assert_eq!(nim.move_leaving(&Nim::new([2, 2])), Err(Misread::out_of_reach()));

    let leaving = |after: Counts| nim.move_leaving(&Nim::new(after.iter()));
    let board = |text: &str| heaps::written(text, &sizes, leaving, |_| true);
    let words = |text: &str| -> moves::Reading<NimMove> {
        grammar.read(text, |said: &moves::Claims| heaps::take(said, Some(&sizes), &[]))
    };
    assert_eq!(moves::words_or_position(&nim, "leave 3 3", words, board)?, NimMove::new(1, 1));
    let faults = [Misread::unread("?"), Misread::several("2"), Misread::illegal("no")];
    assert_eq!(faults.map(|fault| fault.is_illegal()), [false, false, true]);
    Ok(())
}

#[test]
fn messages() {
    let words = [text::count_of(2, "coin"), text::grouped(1000), text::quote("a")];
    assert_eq!(text::join(words), "2 coins, 1,000 and 'a'");
    assert!(text::abbreviate(&"7".repeat(200)).ends_with("(200 digits)"));
    assert!(text::no_such("row", 2, 2).to_string().contains("row C"));
    assert!(text::left_after(&counts([3]), 0, &4.into()).is_err());
    assert!(matches!(text::too_many(), Error::InvalidPosition(_)));
}

#[test]
fn pictures() {
    struct Board;

    impl fmt::Display for Board {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            picture::lines(f, 1, |_| picture::listed(&counts([1, picture::WIDEST as u64])))?;
            picture::heaps(f, &counts([2]), |_| ";".into())?;
            picture::strip(f, &[("H".into(), 1)])?;
            Settings::write(f, "k", 2)?;
            Settings::write_misere(f, true)
        }
    }
    assert_eq!(Board.to_string(), "1 and 40;  2  ●●H\n1 k=2 misere");
}

#[test]
fn long_work() -> Result<()> {
    use nim_core::Error;
    use nim_core::guard::{before_allocating, check_memory, checkpoint, guarded};

    let stop = || Err(Error::Callback("stop".into()));
    assert!(matches!(guarded(stop, || checkpoint(usize::MAX)), Err(Error::Callback(_))));
    let too_much = guarded(|| Ok(()), || before_allocating(usize::MAX));
    assert!(matches!(too_much, Err(Error::OutOfMemory)));
    checkpoint(usize::MAX);
    check_memory(1000)?;

    let picked = Moves::range(10, |index| index).pick(3, 4, 5, &mut Solver::new())?;
    assert_eq!(picked, [3, 7]);
    Ok(())
}
