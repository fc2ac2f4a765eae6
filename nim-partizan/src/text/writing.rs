//! From a value to its text, one sign at a time.

use std::fmt::{self, Display};

use nim_core::Nat;

use crate::value::{Body, Compact};
use crate::{Dyadic, Form, GameValue};

/// Text of more characters than this is cut short. It can grow exponentially with a form's depth.
const ENORMOUS: usize = 100_000;
/// The characters that are then left.
const CUT_TO: usize = 2_000;

/// One sign in the text of a value, for programs that typeset it. It displays as that text.
///
/// ```
/// use nim_partizan::{Dyadic, GameValue, Sign};
///
/// let signs: Vec<Sign> = "1/2 + v".parse::<GameValue>()?.signs().collect();
/// assert_eq!(signs, [Sign::Number(Dyadic::new(1, 1)), Sign::Arrows((-1).into())]);
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A number.
    Number(Dyadic),
    /// So many ups, or downs if it is negative: `↑`, `⇑`, `↑3`.
    Arrows(Dyadic),
    /// A nimber: `*`, `*2`.
    Star(Nat),
    /// `±`
    PlusMinus,
    /// `{`
    Open,
    /// `}`
    Close,
    /// `,`
    Comma,
    /// `|`
    Bar,
    /// `||`, which binds less tightly than a single bar.
    DoubleBar,
}

impl Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Arrows(ups) => {
                let (single, double) =
                    if ups.is_negative() { ("↓", "⇓") } else { ("↑", "⇑") };
                match ups.numerator() {
                    count if count == 1 => f.write_str(single),
                    count if count == 2 => f.write_str(double),
                    count => write!(f, "{single}{count}"),
                }
            }
            Self::Star(star) if *star == 1 => f.write_str("*"),
            Self::Star(star) => write!(f, "*{star}"),
            Self::PlusMinus => f.write_str("±"),
            Self::Open => f.write_str("{"),
            Self::Close => f.write_str("}"),
            Self::Comma => f.write_str(","),
            Self::Bar => f.write_str("|"),
            Self::DoubleBar => f.write_str("||"),
        }
    }
}

enum Piece<'a> {
    Sign(Sign),
    Value(&'a GameValue),
}

/// Opens each value only when the text reaches it.
fn signs_of(mut pieces: Vec<Piece<'_>>) -> impl Iterator<Item = Sign> {
    pieces.reverse();
    std::iter::from_fn(move || {
        loop {
            match pieces.pop()? {
                Piece::Sign(sign) => return Some(sign),
                Piece::Value(value) => pieces.extend(pieces_of(value).into_iter().rev()),
            }
        }
    })
}

fn pieces_of(value: &GameValue) -> Vec<Piece<'_>> {
    match value.body() {
        Body::Compact(compact) => name(compact).map(Piece::Sign).collect(),
        Body::Listed(form) if is_switch(form) => {
            vec![Piece::Sign(Sign::PlusMinus), Piece::Value(&form.left[0])]
        }
        Body::Listed(form) => {
            let [left, right] = [&form.left, &form.right].map(|options| without_braces(options));
            let bar = if left.is_some() || right.is_some() { Sign::DoubleBar } else { Sign::Bar };
            braced(
                left.unwrap_or_else(|| list(&form.left)),
                bar,
                right.unwrap_or_else(|| list(&form.right)),
            )
        }
    }
}

fn name(compact: &Compact) -> impl Iterator<Item = Sign> {
    let Compact { number, ups, star } = compact.clone();
    let number = (number != Dyadic::ZERO || compact.is_number()).then_some(Sign::Number(number));
    let arrows = (ups != Dyadic::ZERO).then_some(Sign::Arrows(ups));
    let star = (star != 0).then_some(Sign::Star(star));
    [number, arrows, star].into_iter().flatten()
}

/// The options of a form that has one compact option for each player.
fn two_names(form: &Form) -> Option<(&Compact, &Compact)> {
    match (&form.left[..], &form.right[..]) {
        ([left], [right]) => left.as_compact().zip(right.as_compact()),
        _ => None,
    }
}

/// With an arrow, ±1↑ would have two readings.
fn is_switch(form: &Form) -> bool {
    two_names(form).is_some_and(|(left, right)| left.ups == Dyadic::ZERO && -left == *right)
}

/// An only option such as {1|0} sheds its braces, and the bar outside it is doubled.
fn without_braces(options: &[GameValue]) -> Option<Vec<Piece<'_>>> {
    let [option] = options else { return None };
    match option.body() {
        Body::Listed(form) if two_names(form).is_some() && !is_switch(form) => Some(vec![
            Piece::Value(&form.left[0]),
            Piece::Sign(Sign::Bar),
            Piece::Value(&form.right[0]),
        ]),
        _ => None,
    }
}

fn list(options: &[GameValue]) -> Vec<Piece<'_>> {
    options
        .iter()
        .flat_map(|option| [Piece::Sign(Sign::Comma), Piece::Value(option)])
        .skip(1)
        .collect()
}

fn braced<'a>(left: Vec<Piece<'a>>, bar: Sign, right: Vec<Piece<'a>>) -> Vec<Piece<'a>> {
    let one = |sign| vec![Piece::Sign(sign)];
    [one(Sign::Open), left, one(bar), right, one(Sign::Close)].into_iter().flatten().collect()
}

impl GameValue {
    /// The signs of its whole text. They come lazily, since there may be astronomically many.
    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        signs_of(vec![Piece::Value(self)])
    }
}

/// Text of more than `most` characters keeps only its first ones, and ends in an ellipsis.
fn write(
    f: &mut fmt::Formatter<'_>,
    signs: impl Iterator<Item = Sign>,
    most: usize,
) -> fmt::Result {
    let (most, cut_to) = f.precision().map_or((most, CUT_TO), |precision| (precision, precision));
    let (mut text, mut characters) = (String::new(), 0);
    for sign in signs {
        let sign = sign.to_string();
        characters += sign.chars().count();
        text += &sign;
        if characters > most {
            text = text.chars().take(cut_to.saturating_sub(1)).chain(['…']).collect();
            break;
        }
    }
    f.pad(&text)
}

/// The text of the books, which `parse` reads back. A form of more than 100,000 characters is cut
/// short and ends in `…`. A precision, as in `{:.80}`, sets another length.
impl Display for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.signs(), if self.as_compact().is_some() { usize::MAX } else { ENORMOUS })
    }
}

impl fmt::Debug for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, signs_of(braced(list(&self.left), Sign::Bar, list(&self.right))), ENORMOUS)
    }
}
