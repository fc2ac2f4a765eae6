use nim_core::{
    Counterexample, Error, Evaluation, Explanation, Flaw, Lift, Limit, Limits, Match, Nim, NimMove,
    Opponent, Outcome, Player, Progress, Reachable, Reasons, Reduction, Report, Result, Solution,
    Solve, Solver, Task, Theory, Verdict, check, resist, search,
};

fn start() -> Nim {
    Nim::new([2, 3])
}

fn win() -> NimMove {
    NimMove::new(1, 1)
}

#[test]
fn by_theorem() -> Result<()> {
    let (nim, solver) = (start(), &mut Solver::new());
    assert_eq!((nim.outcome(), nim.try_outcome(solver)?), (Outcome::p_if(false), Outcome::N));
    assert_eq!((nim.best_move(), nim.try_best_move(solver)?), (Some(win()), Some(win())));
    assert_eq!((nim.grundy(), nim.try_grundy(solver)?), (Some(nim.nim_sum()), 1.into()));
    assert!(nim.winning_moves().iter().eq(nim.try_winning_moves(solver)?));
    let to_two = nim.moves_to_grundy(&2.into()).unwrap();
    assert!(to_two.iter().eq(nim.try_moves_to_grundy(&2.into(), solver)?));
    assert!(nim.theorem_applies() && nim.to_nim()? == nim && resist(&nim).is_some());
    assert_eq!(nim.explain().to_string(), nim.try_explain(solver)?.to_string());

    let Explanation { outcome, winning_moves, reasons, .. } = nim.explain();
    let Reasons::Nim { table, exceptional, lifts, .. } = reasons else { panic!("nim is nim") };
    let Lift { heap, size, target, mv, .. } = lifts.first().unwrap();
    assert_eq!((outcome, table.k(), exceptional), (Outcome::N, 1, None));
    assert_eq!((heap, size, target, Some(mv)), (1, 3.into(), 2.into(), winning_moves.first()));
    Ok(())
}

#[test]
fn by_search() -> Result<()> {
    let (solution, solver): (Solution<Nim>, _) = (search(&start())?, &mut Solver::new());
    assert_eq!((solution.position(), solution.outcome()), (&start(), Outcome::N));
    let Evaluation { outcome, grundy, remoteness, .. } = solution.value_of(&start()).unwrap();
    assert_eq!((outcome, grundy), (solver.search(&start())?.outcome(), Some(solution.grundy()?)));
    assert_eq!((remoteness, solution.options()?.len()), (solution.remoteness(), 5));
    assert_eq!(solution.winning_moves()?.first(), solution.best_move()?);
    assert_eq!(solution.moves_to_grundy(&0.into())?.first(), Some(win()));
    let reasons = start().search(solver)?.explain()?.reasons;
    assert!(matches!(reasons, Reasons::Search { value, options, .. }
        if value.outcome == Outcome::N && options.len() == 5));
    assert_eq!(solution.at(&Nim::new([1, 1]), solver)?.unwrap().outcome(), Outcome::P);
    let all: &Reachable<Nim> = solution.reachable(solver)?;
    assert_eq!((all.positions().len(), all.index_of(all.get(3).unwrap())), (12, Some(3)));
    Ok(())
}

#[test]
fn limits_and_progress() {
    let mut limits = Limits::default();
    (limits.positions, limits.moves, limits.heaps) = (2, 100, 100);
    let mut solver = Solver::new().with_limits(limits);
    assert_eq!(solver.limits(), limits);
    let Err(Error::Limit { limit, message, .. }) = solver.search(&start()) else { panic!() };
    assert!(limit == Limit::Positions && message.contains("2 positions"));
    assert_ne!(Limit::Moves, Limit::Heaps);

    let stop = |Progress { task, done, total, .. }| {
        assert!(task == Task::Search && ![Task::Count, Task::Table].contains(&task));
        assert!(done > 0 && total.is_none());
        Err(Error::Callback("enough".into()))
    };
    let stopped = Solver::new().on_progress(stop).search(&Nim::new([99, 99]));
    assert_eq!(stopped.unwrap_err().to_string(), "enough");
    assert!(matches!(Error::invalid("why"), Error::InvalidPosition(why) if why == "why"));
    let misere = start().with_misere(true).try_grundy(&mut Solver::new());
    assert!(matches!(misere, Err(Error::NoGrundyValue(_))));
}

#[test]
fn conjectures() -> Result<()> {
    let mut report: Report<Nim> = Report::new();
    report.add(&start(), |nim| Ok(nim.nim_sum() == 0), &mut Solver::new())?;
    assert!(report.checked() == 12 && report.draws() == 0 && report.counterexample().is_none());
    let report = check(|_| false, &start())?;
    let Counterexample { position, flaw, .. } = report.counterexample().unwrap();
    assert_eq!((position, flaw), (&Nim::new([0, 0]), &Flaw::Terminal));
    let others = [Flaw::NoMoveToP, Flaw::MoveToP(win()), Flaw::Draw];
    assert_eq!(others.map(|flaw| flaw.condition()), [Some(2), Some(3), None]);
    Ok(())
}

#[test]
fn playing() -> Result<()> {
    let solver = &mut Solver::new();
    for opponent in [Opponent::Perfect, Opponent::Random { seed: 1 }, Opponent::Human] {
        let mut game = Match::new(start(), opponent, Player::You, solver)?;
        assert_eq!((game.hint(solver)?, game.winner()), (Some(win()), None));
        let reply = game.play(win(), solver)?;
        assert_eq!(reply.is_none(), game.to_move() == Player::Opponent);
        assert_eq!(game.positions().len(), game.history().len() + 1);
        assert!(game.undo() && *game.position() == start());
    }
    let mut judge = |take| start().judge(&NimMove::new(1, take), solver);
    assert!(judge(1)? == Verdict::Winning && judge(1)? != Verdict::Drawing);
    assert!(matches!(judge(2)?, Verdict::Losing { reply: Some(_) }));
    assert!(matches!(judge(4)?, Verdict::Illegal { reason } if reason.contains("heap B")));
    Ok(())
}
