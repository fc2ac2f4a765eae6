//! Reading the move of a checker.

use std::str::FromStr;
use std::sync::LazyLock;

use nim_core::text::moves::{
    Claims, Grammar, Misread, Reading, agreed, only_fit, words_or_position,
};
use nim_core::text::no_such;
use nim_core::{Error, Nat, Position, Result};

use super::{Color, Northcott, NorthcottMove};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::new("advance 2 in row A")
        .rule("checker", &["checker|piece|counter|token|coin|stone|pawn"])
        .rule("colour", &["white|w black=0 / black black=1"])
        .rule("other", &["white|black|opponent|other ?<checker>"])
        .rule(
            "row",
            &[
                "row|line @letter / row ?number $number / >a|b|c|d|e|f|g|h|i|j|k|l @letter",
                "?the %nth row|line / ?the top row|line nth=1 / ?the bottom|last row|line last=1",
            ],
        )
        .rule(
            "way",
            &[
                "advance|advances|forward|forwards|ahead|closer retreats=0",
                "retreat|retreats|back|backward|backwards retreats=1",
                "towards|toward ?the <other> retreats=0 / away ?from ?the ?<other> retreats=1",
                "?to ?the left rightwards=0 / ?to ?the right rightwards=1",
            ],
        )
        .rule("squares", &["square|squares|space|spaces|step|steps|cell|cells|place|places"])
        .rule(
            "clause",
            &[
                "move|moves|go|goes|slide|slides|push / <way> / ?in|on|along|of <row>",
                "?the|my <colour> ?<checker> / ?the|my <checker>",
                "?by #by !<checker> ?<squares> / a|an ?single <squares> by=1",
            ],
        )
});

fn distance(said: &Claims) -> Reading<i64> {
    let squares = said.once("by")?.ok_or(Misread::Unknown)?;
    let distance = squares.to_u64().and_then(|squares| i64::try_from(squares).ok());
    distance.ok_or_else(|| Misread::illegal(format!("no row has room for {squares} squares")))
}

/// The row that is named, on a board of so many `rows` if that is known.
fn named_row(said: &Claims, rows: Option<usize>) -> Reading<Option<usize>> {
    if let Some(number) = said.get("number")? {
        return Err(Misread::unread(format!(
            "'row {number}' could count from 0 or from 1; rows go by letter, from row A"
        )));
    }
    let place = |number: Nat| number.to_usize().unwrap_or(usize::MAX);
    let last =
        said.has("last").then(|| rows.and_then(|rows| rows.checked_sub(1)).ok_or(Misread::Unknown));
    let nth = said.get("nth")?.map(|nth| place(nth).saturating_sub(1));
    match (agreed([said.get("letter")?.map(place), nth, last.transpose()?])?, rows) {
        // Any word is the letter of some row far down a board.
        (Some(row), Some(rows)) if row >= rows.max(26) => {
            Err(Misread::unread(no_such("row", row, rows)))
        }
        (row, _) => Ok(row),
    }
}

impl FromStr for NorthcottMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(GRAMMAR.read(text, |said| {
            let row = named_row(said, None)?.filter(|_| !said.has("rightwards"));
            let sign = if said.needed("retreats")? == 1 { -1 } else { 1 };
            Ok(Self::new(row.ok_or(Misread::Unknown)?, sign * distance(said)?))
        })?)
    }
}

impl Northcott {
    pub(super) fn read_words_or_board(&self, text: &str) -> Reading<NorthcottMove> {
        // A board on several lines could have a title, which would be skipped.
        let board =
            |text: &str| text.replace('\n', "/").parse().ok().map(|next| self.leaving(&next));
        words_or_position(self, text, |text| GRAMMAR.read(text, |said| self.meaning(said)), board)
    }

    fn meaning(&self, said: &Claims) -> Reading<NorthcottMove> {
        let (distance, is_legal) = (distance(said)?, |mv: &NorthcottMove| self.play(mv).is_ok());
        let (retreats, rightwards) = (said.get("retreats")?, said.get("rightwards")?);
        if said.get("black")?.is_some_and(|black| (black == 1) != (self.turn == Color::Black)) {
            return Err(Misread::illegal(format!(
                "it is the {} checkers that move now",
                self.turn
            )));
        }
        let in_row = |row: usize| {
            let forwards = self.row(row).map_or(1, |row| row.forwards);
            let signs = [
                retreats.as_ref().map(|retreats| if *retreats == 1 { -1 } else { 1 }),
                rightwards.as_ref().map(|right| if *right == 1 { forwards } else { -forwards }),
            ];
            let going = |sign: i64| Ok(NorthcottMove::new(row, sign * distance));
            match agreed(signs)? {
                Some(sign) => going(sign),
                None => only_fit("direction", [1, -1].into_iter().map(going), is_legal),
            }
        };
        match named_row(said, Some(self.rows().len()))? {
            Some(row) => in_row(row),
            None if retreats.is_none() && rightwards.is_none() => Err(Misread::Unknown),
            None => only_fit("row", (0..self.rows().len()).map(in_row), is_legal),
        }
    }

    pub(super) fn leaving(&self, next: &Self) -> Reading<NorthcottMove> {
        if self.rows().len() != next.rows().len() || self.width != next.width {
            return Err(Misread::unread("that board has another size"));
        }
        let rows = self.rows().zip(next.rows()).enumerate();
        let changed: Vec<_> = rows.filter(|(_, (old, new))| old != new).take(2).collect();
        let (index, old, new) = match changed[..] {
            [] => return Err(Misread::Unchanged),
            [(index, (old, new))] if self.turn == Color::White && old.1 == new.1 => {
                (index, old.0, new.0)
            }
            [(index, (old, new))] if self.turn == Color::Black && old.0 == new.0 => {
                (index, old.1, new.1)
            }
            _ => return Err(Misread::out_of_reach()),
        };
        let forwards = self.row(index).map_or(1, |row| row.forwards);
        Ok(NorthcottMove::new(index, (new as i64 - old as i64) * forwards))
    }
}
