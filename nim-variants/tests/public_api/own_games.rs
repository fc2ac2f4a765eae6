use nim_core::{
    AnyPosition, Counts, Error, Explanation, Game, GameMove, GamePosition, MisereRule, MooreNim,
    Moves, Nat, Outcome, Position, Reasons, Reduction, Result, Solve, Solver, Sum, Theory, search,
};

/// One heap of nim, whose moves are what they leave. `BY_REDUCTION` picks its kind of theory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heap<const BY_REDUCTION: bool>(u64);

impl<const BY_REDUCTION: bool> Position for Heap<BY_REDUCTION> {
    type Move = u64;

    fn moves(&self) -> Moves<u64> {
        (0..self.0).collect()
    }

    fn play(&self, left: &u64) -> Result<Self> {
        if *left < self.0 { Ok(Self(*left)) } else { Err(Error::illegal("leave fewer")) }
    }

    fn is_misere(&self) -> bool {
        BY_REDUCTION
    }

    fn for_each_successor(&self, visit: &mut impl FnMut(&Self) -> Result<()>) -> Result<()> {
        (0..self.0).try_for_each(|left| visit(&Self(left)))
    }

    fn key(&self) -> Option<u64> {
        Some(self.0)
    }
}

impl Reduction for Heap<true> {
    fn nim_heaps(&self) -> Counts {
        [self.0].into_iter().collect()
    }

    fn lift(&self, _heap: usize, target: &Nat) -> Vec<u64> {
        target.to_u64().into_iter().filter(|left| *left < self.0).collect()
    }

    fn misere_rule(&self) -> Option<MisereRule> {
        Some(match self.0 % 2 {
            0 => MisereRule::of_nim(self.nim_heaps()),
            _ => MisereRule::new(self.0 <= 1, |_, target| *target <= 1),
        })
    }
}

impl Theory for Heap<false> {
    fn outcome(&self) -> Outcome {
        Outcome::p_if(self.0 == 0)
    }

    fn winning_moves(&self) -> Moves<u64> {
        (0..self.0.min(1)).collect()
    }

    fn explain(&self) -> Explanation<u64> {
        let reasons = Reasons::Theorem(vec!["Take it all.".into()]);
        Explanation::new(self.outcome(), self.winning_moves(), reasons)
    }
}

#[test]
fn theories_of_ones_own_agree_with_search() -> Result<()> {
    for size in 0..6 {
        assert!(
            Heap::<true>(size)
                .winning_moves()
                .iter()
                .eq(search(&Heap::<true>(size))?.winning_moves()?)
        );
        assert_eq!(Heap::<false>(size).outcome(), search(&Heap::<false>(size))?.outcome());
    }
    assert!(Heap::<false>(3).explain().to_string().contains("Take it all."));
    Ok(())
}

#[test]
fn what_a_position_gets_by_default() -> Result<()> {
    let mut heap = Heap::<false>(3);
    heap.pass_turn();
    assert_eq!((heap.parse_move("1")?, heap.is_terminal(), heap.footprint()), (1, false, 0));
    assert_eq!(
        (heap.side_to_move(), heap.representative(), heap.reaches(&heap)),
        (None, None, None)
    );
    assert!(matches!(heap.play_text("3"), Err(Error::IllegalMove(_))));
    Ok(())
}

#[test]
fn a_game_from_a_function() -> Result<()> {
    let (solver, take_one) = (&mut Solver::new(), Game::new(|n: &u8| n.checked_sub(1)));
    let three: GamePosition<u8> = take_one.position(3);
    assert_eq!(three.play(&GameMove { to: 2 })?, three.rules().position(2));
    assert_eq!(three.clone().with_misere(true).try_outcome(solver)?, Outcome::P);
    assert_eq!(
        Game::new(|n: &u8| [*n]).position(*three.state()).try_outcome(solver)?,
        Outcome::Draw
    );

    let moore = MooreNim::new([1, 2], 2)?;
    assert!(matches!(moore.explain().reasons, Reasons::Moore { table, exceptional, after, .. }
        if table.k() == 2 && exceptional.is_none() && after.is_some()));
    let sum = Sum::new([AnyPosition::new(three), AnyPosition::new(moore)])?;
    assert!(
        matches!(sum.try_explain(solver)?.reasons, Reasons::Parts { table, searched, lifts, .. }
        if table.values() == [1, 3] && searched == [true, true] && !lifts.is_empty())
    );
    Ok(())
}
