//! What a move may take, and what it may leave.

use nim_core::guard::{before_allocating, checkpoint};
use nim_core::text::{self, quote};
use nim_core::{Counts, Error, Nat, Result};

use super::PeriodTheorem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Subtraction,
    Octal,
    Grundy,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub(super) kind: Kind,
    /// In order of amount.
    pub(super) takes: Vec<Take>,
}

/// An amount, with the octal digit that governs taking it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Take {
    pub(super) amount: u64,
    pub(super) digit: u8,
}

impl Take {
    #[inline]
    pub(super) fn may_leave(self, heaps: usize) -> bool {
        heaps <= 2 && self.digit >> heaps & 1 == 1
    }
}

/// The name of a game, its code, and its move in its own words.
const NAMED: [(&str, &str, &str); 5] = [
    (
        "Kayles",
        "0.77",
        "Each heap is a row of pins. A move knocks down one pin, or two pins that stand side by \
         side.",
    ),
    (
        "Dawson's chess",
        "0.137",
        "Each heap is a row of counters. A move takes one counter together with its neighbours: \
         three counters side by side, two at the end of a row, or one that stands alone.",
    ),
    (
        "Dawson's Kayles",
        "0.07",
        "Each heap is a row of pins. A move knocks down two pins that stand side by side.",
    ),
    (
        "Officers",
        "0.6",
        "Each heap is a row of counters. A move takes one counter, but not one that stands alone.",
    ),
    (
        "Treblecross",
        "0.007",
        "Each heap is a row of counters. A move takes three counters that stand side by side.",
    ),
];

impl Rules {
    pub(super) fn subtraction(mut amounts: Counts) -> Result<Self> {
        let take = |amount: Nat| match amount.to_u64() {
            Some(0) => Err(Error::invalid("taking 0 is no move; the amounts start at 1")),
            Some(amount @ ..=1_000_000_000_000_000) => Ok(Take { amount, digit: 3 }),
            _ => Err(Error::invalid(format!("an amount is {amount}, but may be at most 10^15"))),
        };
        before_allocating(32 * amounts.len());
        amounts.sort();
        let takes = amounts.iter().inspect(|_| checkpoint(1)).map(take);
        let mut takes = takes.collect::<Result<Vec<_>>>()?;
        takes.dedup();
        Ok(Self { kind: Kind::Subtraction, takes })
    }

    pub(super) fn octal(given: &str) -> Result<Self> {
        let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let text = text::clean(given)?.trim().replace(['·', '•'], ".");
        let named = NAMED.iter().find(|(name, ..)| letters(name) == letters(&text));
        let code = named.map_or(text.as_str(), |(_, code, _)| code);
        let refuse = |reason: String| {
            Err(Error::invalid(format!("{} is no octal game: {reason}", quote(given))))
        };
        let (before, after) = code.split_once('.').unwrap_or((code, ""));
        let is_hexadecimal =
            matches!(before, "" | "0" | "4") && after.chars().all(|c| c.is_ascii_hexdigit());
        if let Some(digit) = after.chars().find(|digit| is_hexadecimal && !digit.is_digit(8)) {
            return refuse(format!(
                "{} is not an octal digit; a hexadecimal code, whose moves may leave three heaps, \
                 can be played as a Game of your own",
                digit.to_ascii_uppercase()
            ));
        }
        if matches!(code, "" | ".")
            || !before.chars().chain(after.chars()).all(|c| c.is_ascii_digit())
        {
            let names = NAMED.map(|(name, ..)| name).join(", ");
            return refuse(format!("give a code such as 0.77, or one of {names}"));
        }
        if let Some(digit) = code.chars().find(|digit| matches!(digit, '8' | '9')) {
            return refuse(format!("{digit} is not an octal digit"));
        }
        if after.len() > Nat::MAX_DIGITS {
            return refuse("a code may have at most 100,000 digits".into());
        }
        if !code.contains('.') {
            return refuse(format!("it has no point (did you mean 0.{code:.60}?)"));
        }
        if !matches!(before, "" | "0" | "4") {
            return refuse("the digit before the point is 0 or 4".into());
        }
        let digits = [if before == "4" { b'4' } else { b'0' }].into_iter().chain(after.bytes());
        let takes = (0..).zip(digits).map(|(amount, digit)| Take { amount, digit: digit - b'0' });
        Ok(Self { kind: Kind::Octal, takes: takes.filter(|take| take.digit != 0).collect() })
    }

    pub(super) fn grundy() -> Self {
        Self { kind: Kind::Grundy, takes: vec![Take { amount: 0, digit: 4 }] }
    }

    pub(super) fn known_as(&self) -> Option<&'static str> {
        let code = (self.kind == Kind::Octal).then(|| self.code())?;
        NAMED.iter().find(|named| named.1 == code).map(|named| named.0)
    }

    pub(super) fn amounts(&self) -> Counts {
        self.takes.iter().map(|take| take.amount).collect()
    }

    pub(super) fn theorem(&self) -> Option<PeriodTheorem> {
        match self.kind {
            Kind::Subtraction => Some(PeriodTheorem::Subtraction),
            Kind::Octal => Some(PeriodTheorem::GuySmith),
            Kind::Grundy => None,
        }
    }

    /// Whether this is a subtraction game, though it may be written as an octal code.
    pub(super) fn only_subtracts(&self) -> bool {
        self.takes.iter().all(|take| take.digit == 3)
    }

    pub(super) fn largest_take(&self) -> u64 {
        self.takes.last().map_or(0, |take| take.amount)
    }

    /// The amounts whose taking may leave two heaps, least first.
    pub(super) fn splitting(&self) -> impl Iterator<Item = usize> {
        self.takes.iter().filter(|take| take.may_leave(2)).map(|take| take.amount as usize)
    }

    /// The octal code, without trailing zeros.
    pub(super) fn code(&self) -> String {
        let mut digits = vec!['0'; self.largest_take().max(1) as usize + 1];
        for take in &self.takes {
            digits[take.amount as usize] = char::from(b'0' + take.digit);
        }
        digits.insert(1, '.');
        digits.into_iter().collect()
    }

    /// The takes that a heap is large enough for.
    #[inline]
    pub(super) fn takes_from(&self, size: &Nat) -> &[Take] {
        &self.takes[..self.takes.partition_point(|take| *size >= take.amount)]
    }

    /// The smaller heap of a split of `rest` goes from 1 up to this.
    #[inline]
    pub(super) fn splits_of_word(&self, rest: u64) -> u64 {
        rest.saturating_sub((self.kind == Kind::Grundy).into()) / 2
    }

    pub(super) fn splits_of(&self, rest: &Nat) -> Nat {
        let rest = rest.saturating_sub(&u64::from(self.kind == Kind::Grundy).into());
        rest.checked_div_rem(&2.into()).unwrap_or_default().0
    }

    pub(super) fn describe(&self) -> String {
        const SHOWN: usize = 12;
        let list = |mut items: Vec<String>, between: &str, before_last: &str| {
            let last = items.pop().filter(|_| self.takes.len() <= SHOWN).unwrap_or("…".into());
            if items.is_empty() { last } else { items.join(between) + before_last + &last }
        };
        let takes = self.takes.iter().take(SHOWN);
        let clause = |take: &Take| {
            let place = match take.digit {
                1 => "if that is a whole row",
                2 => "from the end of a longer row",
                3 => "from the end of a row",
                4 => "from inside a row",
                5 => "from inside a row, or as a whole row",
                6 => "from anywhere in a longer row",
                _ => "from anywhere in a row",
            };
            match take.amount {
                0 => "splits a row in two".into(),
                1 => format!("takes 1 counter {place}"),
                amount => format!("takes {amount} neighbouring counters {place}"),
            }
        };
        match self.kind {
            _ if self.takes.is_empty() => "There is no move.".into(),
            Kind::Grundy => "A move splits one heap into two of unequal sizes.".into(),
            Kind::Subtraction => {
                format!(
                    "A move takes {} from one heap.",
                    list(takes.map(|t| t.amount.to_string()).collect(), ", ", " or ")
                )
            }
            Kind::Octal => {
                let rule = match NAMED.iter().find(|named| Some(named.0) == self.known_as()) {
                    Some(named) => named.2.into(),
                    None => format!(
                        "Each heap is a row of counters. A move {}.",
                        list(takes.map(clause).collect(), "; ", "; or ")
                    ),
                };
                let leaves_gaps = self.takes.iter().any(|t| t.amount > 0 && t.may_leave(2));
                if leaves_gaps { format!("{rule} A gap splits a row in two.") } else { rule }
            }
        }
    }
}
