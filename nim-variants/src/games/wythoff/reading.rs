//! Reading a move, in the words of heaps or of the queen.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{Claims, Grammar, Misread, Reading, heaps, words_or_position};
use nim_core::text::{letter, no_such};
use nim_core::{Counts, Error, Nat, NimMove, Position, Result};

use super::{Wythoff, WythoffMove};

const EXAMPLE: &str = "take 3 from heap A', or 'take 3 from both heaps";

static BY_HEAP: LazyLock<Grammar> = LazyLock::new(|| heaps::grammar(EXAMPLE));

/// Moves that name no single heap.
static AT_ONCE: LazyLock<Grammar> = LazyLock::new(|| {
    heaps::grammar(EXAMPLE)
        .rule("pair", &["?heaps|piles|heap|pile a and|& ?heap|pile b"])
        .rule("both", &["both|each ?of ?the ?two ?heap|heaps|pile|piles / ?both|each ?of <pair>"])
        .rule("squares", &["square|squares|step|steps|space|spaces"])
        .rule(
            "way",
            &[
                "?to ?the left|west way=0 / down|south|downwards way=1",
                "diagonally|diagonal|south-west|southwest|down-left way=2",
            ],
        )
        .rule(
            "clause",
            &[
                "from|off|in <both> way=2 / each way=2 / reduce|lower <both> way=2",
                "move|slide|go ?the ?queen / ?the queen / <way> move by #take",
                "?by #take ?<squares> <way> / <way> ?by #take ?<squares>",
            ],
        )
});

fn at_once(said: &Claims) -> Reading<WythoffMove> {
    if heaps::SUBJECTS.iter().chain(&["all", "left", "rest"]).any(|slot| said.has(slot)) {
        return Err(Misread::Unknown);
    }
    let take = said.once("take")?.ok_or(Misread::Unknown)?;
    Ok(match said.needed("way")?.to_u64() {
        Some(0) => WythoffMove::new(take, 0),
        Some(1) => WythoffMove::new(0, take),
        _ => WythoffMove::new(&take, &take),
    })
}

fn of_takes(takes: Vec<NimMove>) -> Reading<WythoffMove> {
    let mut amounts = [None::<Nat>, None];
    for NimMove { heap, take } in takes {
        let amount =
            amounts.get_mut(heap).ok_or_else(|| Misread::illegal(no_such("heap", heap, 2)))?;
        if amount.is_some() {
            return Err(Misread::unread(format!("heap {} is named twice", letter(heap))));
        }
        *amount = Some(take);
    }
    let [first, second] = amounts.map(Option::unwrap_or_default);
    Ok(WythoffMove { first, second })
}

fn in_words(text: &str, heaps: Option<&Counts>) -> Reading<WythoffMove> {
    AT_ONCE.read(text, at_once).or_else(|_| {
        BY_HEAP.read_parts(text, heaps::SUBJECTS, |parts| of_takes(heaps::takes(parts, heaps)?))
    })
}

impl FromStr for WythoffMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(in_words(text, None)?)
    }
}

impl Wythoff {
    pub(super) fn read_words_or_heaps(&self, text: &str) -> Reading<WythoffMove> {
        let (heaps, is_legal) = (self.counts(), |mv: &WythoffMove| self.play(mv).is_ok());
        // The queen is the whole position, so "move the queen to (4, 7)" is "move to (4, 7)".
        let lower = text.to_lowercase();
        let bare = lower.replace("the queen to", "to").replace("queen to", "to");
        words_or_position(
            self,
            if bare == lower { text } else { &bare },
            |text| in_words(text, Some(&heaps)),
            |text| heaps::written(text, &heaps, |after| self.leaving(&after), is_legal),
        )
    }

    pub(super) fn leaving(&self, after: &Counts) -> Reading<WythoffMove> {
        of_takes(heaps::changes(&self.counts(), after)?)
    }
}
