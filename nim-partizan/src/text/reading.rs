//! From the signs of a text to instructions for its value. Brackets are kept on a list, and not on
//! the stack, so they may be nested to any depth.

use nim_core::Result;
use nim_core::text::clean;

use super::tokens::{Kind, Token, Tokens, fault};
use crate::algebra::Meter;
use crate::value::Compact;

/// Each takes the last values that were made, and makes one in their place.
pub(super) enum Instruction {
    Name(Compact),
    Form {
        left: usize,
        right: usize,
    },
    /// ±, with so many options for Left.
    Switch {
        options: usize,
    },
    Add,
    Negate,
}

/// The whole text, or what stands in a pair of brackets.
#[derive(Default)]
struct Group {
    /// The bracket that closes it, and the place of the one that opened it.
    bracket: Option<(char, usize)>,
    /// The bars that still wait for their right side, narrowest last. Each has its width, and its
    /// count of Left's options.
    bars: Vec<(usize, usize)>,
    /// The finished options since the last bar.
    options: usize,
    sum: Sum,
    /// The place of the first token that only a space parts from the value before it.
    doubtful_space: Option<usize>,
}

impl Group {
    fn is_list(&self) -> bool {
        matches!(self.bracket, Some(('}', _))) || !self.bars.is_empty() || self.options > 0
    }
}

/// The option that is being read: terms with + or − between them, each of signs side by side.
#[derive(Default)]
struct Sum {
    has_value: bool,
    last: Last,
    /// The signs that wait for the next value, such as the minus of −1.
    prefixes: Vec<Kind>,
    is_subtracting: bool,
    /// Whether the minus touches its term, so that it might belong to the first sign alone.
    is_minus_tight: bool,
}

#[derive(Default, PartialEq)]
enum Last {
    #[default]
    Start,
    /// A sign that needs a value after it.
    Operator,
    Comma,
    Nothing,
    Value,
    /// A value after ±.
    Switch {
        is_number: bool,
    },
}

impl Sum {
    fn ends_in_value(&self) -> bool {
        matches!(self.last, Last::Value | Last::Switch { .. })
    }
}

struct Reader {
    instructions: Vec<Instruction>,
    group: Group,
    outer: Vec<Group>,
}

pub(super) fn instructions(text: &str, meter: &mut Meter) -> Result<Vec<Instruction>> {
    let text = clean(text)?;
    let mut reader =
        Reader { instructions: Vec::new(), group: Group::default(), outer: Vec::new() };
    let mut tokens = Tokens::new(&text);
    while let Some(token) = tokens.next()? {
        meter.remember(size_of::<Instruction>())?;
        let place = token.place;
        reader.take(token).map_err(|reason| fault(&text, place, reason))?;
        if let Some(place) = reader.group.doubtful_space.filter(|_| reader.group.is_list()) {
            return Err(fault(&text, place, COMMA_OR_SUM));
        }
    }
    if let Some((_, place)) = reader.group.bracket {
        return Err(fault(&text, place, "this bracket is never closed"));
    }
    match reader.finish_group().map_err(|reason| fault(&text, text.len(), reason))? {
        1 => Ok(reader.instructions),
        0 => Err(fault(&text, text.len(), MISSING)),
        _ => Err(fault(
            &text,
            text.find(',').unwrap_or(0),
            "a list of options needs a bar, as in {0,*|0}",
        )),
    }
}

/// The error is a reason, which is given the place of the token.
type Reading<T = ()> = Result<T, &'static str>;

const MISSING: &str = "a value is missing";
const COMMA_OR_SUM: &str = "this could be another option or part of a sum; put a comma before it, or a + or − with spaces around it";

impl Reader {
    fn take(&mut self, token: Token) -> Reading {
        let sum = &mut self.group.sum;
        let zero = Compact::default();
        match token.kind.clone() {
            Kind::Comma => self.comma(),
            Kind::Bars(width) => self.bars(width),
            Kind::Close(bracket) => self.close(bracket),
            Kind::Nothing if sum.last == Last::Start => {
                sum.last = Last::Nothing;
                Ok(())
            }
            Kind::Nothing => Err("this sign stands only for a side with no options, or in 3·↑"),
            _ if sum.last == Last::Nothing => Err("a side with no options must end here"),
            Kind::Plus | Kind::Minus if sum.ends_in_value() => {
                self.operator(&token);
                Ok(())
            }
            Kind::Plus | Kind::Minus | Kind::PlusMinus | Kind::Tiny | Kind::Miny => {
                self.prefix(token)
            }
            Kind::Open(bracket) => {
                self.check_side_by_side(&token)?;
                let inner = Group { bracket: Some((bracket, token.place)), ..Group::default() };
                self.outer.push(std::mem::replace(&mut self.group, inner));
                Ok(())
            }
            Kind::Number(number) => self.name(&token, Compact { number, ..zero }),
            Kind::Arrows(ups) => self.name(&token, Compact { ups, ..zero }),
            Kind::Star(star) => self.name(&token, Compact { star, ..zero }),
        }
    }

    /// In a form, a space before a token might stand for a comma. That a group is a form may show
    /// only later, so the place is kept.
    fn note_space(&mut self, token: &Token) {
        if token.has_space_before {
            self.group.doubtful_space.get_or_insert(token.place);
        }
    }

    fn operator(&mut self, token: &Token) {
        if !token.has_space_after {
            self.note_space(token);
        }
        let sum = &mut self.group.sum;
        (sum.last, sum.is_subtracting) = (Last::Operator, token.kind == Kind::Minus);
        sum.is_minus_tight = sum.is_subtracting && !token.has_space_after;
    }

    fn prefix(&mut self, token: Token) -> Reading {
        if token.kind != Kind::PlusMinus {
            self.check_side_by_side(&token)?;
        } else if self.group.sum.ends_in_value() {
            self.operator(&token);
        }
        if matches!(token.kind, Kind::Tiny | Kind::Miny) {
            // Tiny(G) is {0|{0|−G}}, and its zeros come before G.
            self.instructions.extend([(); 2].map(|()| Instruction::Name(Compact::default())));
        }
        self.group.sum.last = Last::Operator;
        self.group.sum.prefixes.push(token.kind);
        Ok(())
    }

    /// Values side by side add, unless that has another reading.
    fn check_side_by_side(&mut self, token: &Token) -> Reading {
        if !self.group.sum.ends_in_value() {
            return Ok(());
        }
        self.note_space(token);
        let sum = &self.group.sum;
        // A nimber is its own negative, so it may stand inside a minus sign or outside it.
        let is_star = matches!(token.kind, Kind::Star(_));
        match sum.last {
            _ if matches!(token.kind, Kind::Number(_)) => {
                Err("a number cannot follow a value; put + or a comma before it")
            }
            _ if matches!(token.kind, Kind::Open(')')) => {
                Err("put + before this bracket; a product of games is not read")
            }
            _ if sum.is_minus_tight && !is_star => {
                Err("the minus before this may or may not cover it; use brackets")
            }
            Last::Switch { is_number } if !(is_number && is_star) => {
                Err("the ± before this may or may not cover it; use brackets")
            }
            _ => Ok(()),
        }
    }

    fn name(&mut self, token: &Token, compact: Compact) -> Reading {
        self.check_side_by_side(token)?;
        self.instructions.push(Instruction::Name(compact));
        self.finish_value(1, matches!(token.kind, Kind::Number(_)));
        Ok(())
    }

    /// Applies the prefixes to what was just read, and adds it to the sum. Only ± takes a list.
    fn finish_value(&mut self, mut options: usize, is_number: bool) {
        let sum = &mut self.group.sum;
        sum.last = Last::Value;
        while let Some(prefix) = sum.prefixes.pop() {
            let one_each = || Instruction::Form { left: 1, right: 1 };
            match prefix {
                Kind::Minus => self.instructions.push(Instruction::Negate),
                Kind::Tiny => {
                    self.instructions.extend([Instruction::Negate, one_each(), one_each()])
                }
                Kind::Miny => self.instructions.extend([
                    Instruction::Negate,
                    one_each(),
                    one_each(),
                    Instruction::Negate,
                ]),
                Kind::PlusMinus => {
                    self.instructions
                        .push(Instruction::Switch { options: std::mem::replace(&mut options, 1) });
                    sum.last = Last::Switch { is_number };
                }
                _ => {}
            }
        }
        if sum.is_subtracting {
            self.instructions.push(Instruction::Negate);
        }
        if std::mem::replace(&mut sum.has_value, true) {
            self.instructions.push(Instruction::Add);
        }
    }

    fn comma(&mut self) -> Reading {
        if !self.group.sum.ends_in_value() {
            return Err(MISSING);
        }
        self.group.options += 1;
        self.group.sum = Sum { last: Last::Comma, ..Sum::default() };
        Ok(())
    }

    /// Ends a list of options, and the forms of the bars that are narrower than `width`. It gives
    /// the count of values that this leaves.
    fn finish_side(&mut self, width: usize) -> Reading<usize> {
        let sum = std::mem::take(&mut self.group.sum);
        if matches!(sum.last, Last::Operator | Last::Comma) {
            return Err(MISSING);
        }
        let mut right = std::mem::take(&mut self.group.options) + usize::from(sum.has_value);
        while let Some((_, left)) = self.group.bars.pop_if(|(earlier, _)| *earlier < width) {
            self.instructions.push(Instruction::Form { left, right });
            right = 1;
        }
        Ok(right)
    }

    fn bars(&mut self, width: usize) -> Reading {
        let left = self.finish_side(width)?;
        if self.group.bars.last().is_some_and(|(earlier, _)| *earlier == width) {
            return Err(
                "two bars of the same width have two readings; widen the main one, as in {1|0||-1}, or add braces",
            );
        }
        self.group.bars.push((width, left));
        Ok(())
    }

    fn finish_group(&mut self) -> Reading<usize> {
        self.finish_side(usize::MAX)
    }

    fn close(&mut self, bracket: char) -> Reading {
        let is_form = !self.group.bars.is_empty();
        let outer = self.outer.pop().ok_or("this bracket closes none")?;
        if self.group.bracket.is_some_and(|(wanted, _)| wanted != bracket) {
            return Err("this bracket does not match the one that it closes");
        }
        let values = self.finish_group()?;
        self.group = outer;
        let is_switch = self.group.sum.prefixes.last() == Some(&Kind::PlusMinus);
        match (values, bracket) {
            _ if is_form => {}
            (1.., _) if is_switch => {}
            (1, ')') => {}
            (0, ')') => return Err(MISSING),
            _ => {
                return Err(
                    "a form needs a bar between Left's options and Right's, as in {0,*|0} or {|}",
                );
            }
        }
        self.finish_value(values, false);
        Ok(())
    }
}
