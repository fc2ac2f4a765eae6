//! Reading a move down the stairs.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::count_of;
use nim_core::text::moves::{
    Claims, Grammar, Misread, Reading, agreed, bare_numbers, only_fit, words_or_position,
};
use nim_core::{Counts, Error, Nat, Position, Result};

use super::{Staircase, StaircaseMove};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("move 2 from step 3 to step 2")
        .rule(
            "coins",
            &["coin|coins|counter|counters|token|tokens|penny|pennies|chip|chips|stone|stones"],
        )
        .rule("noun", &["step|stair|level"])
        .rule("move", &["move|bring|take|remove|slide|push|drop|shift|lower|put ?down"])
        .rule(
            "amount",
            &[
                "#coins ?<coins> / a|an ?single <coins> coins=1 / both ?<coins> coins=2 all=1",
                "all|everything ?of ?the ?<coins> all=1 / all #coins ?<coins> all=1",
                "the ?only <coins> all=1",
            ],
        )
        .rule(
            "step",
            &[
                "<noun> #step / ?the %step ?<noun> / ?the top|highest|last ?<noun> top=1",
                "?the bottom|lowest <noun> step=1",
            ],
        )
        .rule(
            "below",
            &[
                "?the <noun> #below / ?the #below bare=1 / ?the %below ?<noun> / ?the ?<noun> ground|floor below=0",
                "the <noun> below / the next <noun>",
            ],
        )
        .rule(
            "clause",
            &[
                "<move> <amount> / <amount> >from|down|off / #coins <coins> / <move>",
                "?from|off|on|at|of <step> / from|off #step / to|->|onto <below>",
                "down ?by one|a|1 <noun> / one|1 <noun> down / down / clear|empty <step> all=1",
                "leaving|leave #left ?<coins> ?there|behind / leaving|leave nothing|none left=0",
                "off the stairs|staircase|board below=0",
            ],
        )
});

/// The move that the claims describe. Without the `stairs`, they must give the amount and a step.
fn meaning(said: &Claims, stairs: Option<&Staircase>) -> Reading<StaircaseMove> {
    let stairs = || stairs.ok_or(Misread::Unknown);
    let top = said.has("top").then(|| Ok(Nat::from(stairs()?.steps.len() as u64)));
    let (named, below) = (agreed([said.get("step")?, top.transpose()?])?, said.get("below")?);
    if let Some((step, below)) = named.as_ref().zip(below.as_ref())
        && *step != 0
        && below + 1 != *step
    {
        let rule = "coins go down one step at a time";
        return Err(Misread::illegal(format!("{rule}, not from step {step} to step {below}")));
    }
    // In "move 3 to 2", the 3 may count the coins or name their step.
    let may_be_a_step = |coins| below.as_ref().is_some_and(|below| below + 1 == coins);
    if named.is_none() && said.has("bare") && said.get("coins")?.is_some_and(may_be_a_step) {
        return Err(Misread::unread("say how many coins move, and from which step"));
    }
    let left = agreed([said.get("left")?, said.has("all").then_some(Nat::ZERO)])?;
    let from = |step: usize| {
        let had = || stairs().map(|stairs| stairs.on_step(step).unwrap_or_default());
        let taken =
            left.as_ref().map(|left| had()?.checked_sub(left).ok_or_else(Misread::contradiction));
        match agreed([said.once("coins")?, taken.transpose()?])? {
            Some(coins) => Ok(StaircaseMove::new(step, coins)),
            None if had()? == 1 && (named.is_some() && below.is_some()) => {
                Ok(StaircaseMove::new(step, 1))
            }
            None => Err(Misread::Unknown),
        }
    };
    match named.clone().or(below.as_ref().map(|below| below + 1)) {
        Some(step) => from(
            step.to_usize().ok_or_else(|| Misread::illegal(format!("there is no step {step}")))?,
        ),
        None => {
            let stairs = stairs()?;
            only_fit("step", (1..stairs.steps.len() + 1).map(from), |mv| stairs.play(mv).is_ok())
        }
    }
}

impl FromStr for StaircaseMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(GRAMMAR.read(text, |said| meaning(said, None))?)
    }
}

impl Staircase {
    pub(super) fn read_words_or_steps(&self, text: &str) -> Reading<StaircaseMove> {
        words_or_position(
            self,
            text,
            |text| GRAMMAR.read(text, |said| meaning(said, Some(self))),
            |text| Some(self.leaving(&bare_numbers(text)?)),
        )
    }

    pub(super) fn leaving(&self, after: &Counts) -> Reading<StaircaseMove> {
        if after.len() != self.steps.len() {
            let has = count_of(self.steps.len() as u64, "step");
            return Err(Misread::unread(format!("the position has {has}; give each, from step 1")));
        }
        let mut pairs = self.steps.iter().zip(after.iter()).enumerate();
        let (index, (old, new)) =
            pairs.rfind(|(_, (old, new))| old != new).ok_or(Misread::Unchanged)?;
        let mv = StaircaseMove::new(index + 1, old.saturating_sub(&new));
        let leaves_it = self.play(&mv).is_ok_and(|next| next.steps == *after);
        if leaves_it { Ok(mv) } else { Err(Misread::out_of_reach()) }
    }
}
