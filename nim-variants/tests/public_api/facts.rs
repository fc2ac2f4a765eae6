use nim_core::text::moves::{Misread, advice_apart};
use nim_core::{
    AnyPosition, Error, Explanation, Limit, Moves, Nim, NimMove, Outcome, Position, Reasons,
    Result, Solve, Solver, Sum,
};
use nim_variants::{CoinTurningGame, Variant};

#[test]
fn advice_follows_the_reason_unless_it_is_asked_for_apart() -> Result<()> {
    let sum = Sum::new([AnyPosition::new(Nim::new([4]))])?;
    let (reason, advice) =
        ("in part A, cannot read 'do not' as a move", "write it like 'take 4 from heap A'");
    let read = || sum.read_move("in part A, do not");
    assert_eq!(advice_apart(read), Err((Misread::unread(reason), Some(advice.into()))));
    assert_eq!(read(), Err(Misread::Unread(format!("{reason}; {advice}"))));

    assert!(matches!(Misread::unlike("x", "take 1"), Misread::Unread(_)));
    let refuse = || Err::<(), _>(Misread::illegal("no").with_advice("take less"));
    assert_eq!(refuse(), Err(Misread::illegal("no; take less")));
    assert_eq!(advice_apart(refuse), Err((Misread::illegal("no"), Some("take less".into()))));

    let error = Error::limit_with_advice(Limit::Heaps, "too many", "try `less`");
    assert_eq!(error.to_string(), "too many (try `less`)");
    assert!(
        matches!(error, Error::Limit { message, advice: Some(_), .. } if message == "too many")
    );
    Ok(())
}

#[test]
fn theorems_keep_their_steps_and_the_names_of_their_facts() -> Result<()> {
    for (game, text, names) in [
        ("chomp", "3x4", "corner cases conclusion how_to_win"),
        ("cram", "4x4", "image strategy balance conclusion how_to_win why_all_lose"),
        ("wythoff", "7 9", "theorem working pairs_in_reach conclusion"),
        ("wythoff", "7 9", "same_heap_a same_heap_b same_difference"),
        ("hackenbush", "0-1", "fusion colon bamboo tree stalks value how_to_win why_all_lose"),
    ] {
        let position = AnyPosition::from(Variant::parse(game, text)?);
        let Explanation { reasons, facts, .. } = position.try_explain(&mut Solver::new())?;
        assert!(names.split(' ').all(|name| facts.contains_key(name)), "{game}");
        assert!(matches!(reasons, Reasons::Theorem(steps) if steps.len() >= 3), "{game}");
    }
    let own = Explanation::<NimMove>::by_theorem(Outcome::P, Moves::none(), [("a", "A.".into())]);
    let own = own.with_facts([("b", "B.")]);
    assert!(own.to_string().starts_with("A.\noutcome") && own.facts["b"] == "B.");
    Ok(())
}

#[test]
fn rules_as_data() -> Result<()> {
    assert_eq!(Variant::parse("nim", "3")?.with_misere(true)?, Variant::parse("nim", "3 misere")?);
    assert!(Variant::parse("northcott", "W.B")?.with_misere(true).is_err());
    let twins: CoinTurningGame = "twins".parse()?;
    assert_eq!(twins.describe_as("row").as_deref(), Some("exactly two rows"));
    Ok(())
}

#[test]
fn pictures_lookahead_and_the_misere_rule() -> Result<()> {
    use nim_core::text::{moves::Grammar, picture};

    let heaps: Option<nim_core::Counts> = picture::read_heaps(picture::EMPTY, |_| String::new());
    assert!(heaps.is_some_and(|heaps| heaps.is_empty()));
    let grammar = Grammar::new("3").rule("clause", &["#coin !coins / coins"]);
    assert!(grammar.read("3 coins", |said| said.needed("coin")).is_err());
    assert!(grammar.read("3 3", |said| said.once("coin")).is_err());
    let one = [1].into_iter().collect();
    let parts =
        nim_core::Parts::<NimMove>::new(one, |_| String::new(), |_, _, _| Ok(Moves::none()));
    assert_eq!(parts.by_misere_rule().outcome(), Outcome::P);
    Ok(())
}
