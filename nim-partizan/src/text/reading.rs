//! From the signs of a text to instructions for its value. Brackets are kept on a list, and not on
//! the stack, so they may be nested to any depth.

use nim_core::Result;
use nim_core::text::clean;

use super::instruction::{Instruction, MISSING, Reading};
use super::sum::Sum;
use super::tokens::{Kind, Token, Tokens, fault};
use crate::algebra::Meter;
use crate::value::Compact;

const COMMA_OR_SUM: &str = "this could be another option or part of a sum; put a comma before \
    it, or a + or − with spaces around it";
const EQUAL_BARS: &str = "two bars of the same width have two readings; widen the main one, as \
    in {1|0||-1}, or add braces";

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
    /// Whether the side that is being read is marked as having no options.
    is_marked_empty: bool,
    /// The option that is being read.
    sum: Sum,
    /// The first place at which a comma may have been left out. It matters only in a list, and that
    /// a group is one may show only later.
    doubtful_place: Option<usize>,
}

impl Group {
    fn is_list(&self) -> bool {
        matches!(self.bracket, Some(('}', _))) || !self.bars.is_empty() || self.options > 0
    }

    fn note_doubt(&mut self, token: &Token) {
        let could_begin_option = match token.kind {
            Kind::Comma | Kind::Bars(_) | Kind::Close(_) => false,
            Kind::Plus | Kind::Minus | Kind::PlusMinus => {
                token.has_space_before && !token.has_space_after
            }
            Kind::Open(_) => true,
            _ => token.has_space_before,
        };
        if could_begin_option && self.sum.ends_in_value() {
            self.doubtful_place.get_or_insert(token.place);
        }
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
        if let Some(place) = reader.group.doubtful_place.filter(|_| reader.group.is_list()) {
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

impl Reader {
    fn take(&mut self, token: Token) -> Reading {
        self.group.note_doubt(&token);
        let (group, zero) = (&mut self.group, Compact::default());
        match token.kind.clone() {
            Kind::Bars(width) => self.bars(width),
            Kind::Close(bracket) => self.close(bracket),
            _ if group.is_marked_empty => Err("a side with no options must end here"),
            Kind::Nothing if group.sum.is_empty() && group.options == 0 => {
                group.is_marked_empty = true;
                Ok(())
            }
            Kind::Nothing => {
                Err("a dot can count only arrows, as in 3·↑, or mark a side with no options")
            }
            Kind::Comma => self.finish_option(),
            Kind::Plus | Kind::Minus | Kind::PlusMinus | Kind::Tiny | Kind::Miny => {
                group.sum.operator(token, &mut self.instructions)
            }
            Kind::Open(bracket) => {
                group.sum.check_side_by_side(&token)?;
                let inner = Group { bracket: Some((bracket, token.place)), ..Group::default() };
                self.outer.push(std::mem::replace(group, inner));
                Ok(())
            }
            Kind::Number(number) => self.name(token, Compact { number, ..zero }),
            Kind::Arrows(ups) => self.name(token, Compact { ups, ..zero }),
            Kind::Star(star) => self.name(token, Compact { star, ..zero }),
        }
    }

    fn name(&mut self, token: Token, compact: Compact) -> Reading {
        self.group.sum.check_side_by_side(&token)?;
        self.instructions.push(Instruction::Name(compact));
        self.group.sum.value(Some(token.kind), 1, &mut self.instructions);
        Ok(())
    }

    fn finish_option(&mut self) -> Reading {
        self.group.options += 1;
        std::mem::take(&mut self.group.sum).finish(&mut self.instructions)
    }

    /// Ends a list of options, and the forms of the bars that are narrower than `width`. It gives
    /// the count of values that this leaves.
    fn finish_side(&mut self, width: usize) -> Reading<usize> {
        if self.group.options > 0 || !self.group.sum.is_empty() {
            self.finish_option()?;
        }
        self.group.is_marked_empty = false;
        let mut right = std::mem::take(&mut self.group.options);
        while let Some((_, left)) = self.group.bars.pop_if(|(earlier, _)| *earlier < width) {
            self.instructions.push(Instruction::Form { left, right });
            right = 1;
        }
        Ok(right)
    }

    fn bars(&mut self, width: usize) -> Reading {
        let left = self.finish_side(width)?;
        if self.group.bars.last().is_some_and(|(earlier, _)| *earlier == width) {
            return Err(EQUAL_BARS);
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
        match (values, bracket) {
            _ if is_form => {}
            (1.., _) if self.group.sum.waits_after_plus_minus() => {}
            (1, ')') => {}
            (0, ')') => return Err(MISSING),
            (_, ')') => return Err("round brackets hold one value, or a list after ±"),
            _ => {
                return Err(
                    "a form needs a bar between Left's options and Right's, as in {0,*|0} or {|}",
                );
            }
        }
        self.group.sum.value(None, values, &mut self.instructions);
        Ok(())
    }
}
