//! Reading one option: terms with + or − between them, each of values side by side.

use super::instruction::{Instruction, MISSING, Reading};
use super::tokens::{Kind, Token};
use crate::Dyadic;
use crate::value::Compact;

const POWER_OR_UPS: &str = "^ before a number could be a power or a count of ups; write the \
    power out, or write + before the ups";
const POWER_OR_STARS: &str = "** could be a power or two stars; write the power out, or write + \
    between the stars";
const PRODUCT_OR_SUM: &str = "this could be a product, which is not read; write + to add it, or \
    write out its copies. A nimber has no space in it, as in *3";
const NUMBER_AFTER_VALUE: &str = "a number cannot follow a value; put + or a comma before it. A \
    nimber has no space in it, as in *3";

#[derive(Default)]
pub(super) struct Sum {
    has_earlier_terms: bool,
    term: Term,
    /// The signs that wait for the next value, such as the minus of −1.
    prefixes: Vec<Token>,
    /// The last value, if nothing has come since.
    last: Option<Last>,
}

#[derive(Default)]
struct Term {
    has_value: bool,
    is_subtracted: bool,
    /// Whether it has a minus that might belong to its first value alone, or to all of it.
    has_doubtful_minus: bool,
}

/// What decides whether a value may have another one beside it.
struct Last {
    /// `None` for a pair of brackets.
    kind: Option<Kind>,
    is_after_plus_minus: bool,
    /// Whether it is the star of `2*`, which could be meant as a times sign.
    may_be_times: bool,
}

impl Last {
    /// Whether it is a number that could be meant as a count of copies.
    fn is_count(&self) -> bool {
        let Some(Kind::Number(number)) = &self.kind else { return false };
        number.is_integer() && *number > Dyadic::ONE
    }
}

impl Sum {
    pub fn is_empty(&self) -> bool {
        !self.has_earlier_terms && !self.term.has_value && self.prefixes.is_empty()
    }

    pub fn ends_in_value(&self) -> bool {
        self.last.is_some()
    }

    pub fn waits_after_plus_minus(&self) -> bool {
        self.prefixes.last().is_some_and(|prefix| prefix.kind == Kind::PlusMinus)
    }

    /// Takes +, −, ±, Tiny or Miny.
    pub fn operator(&mut self, token: Token, out: &mut Vec<Instruction>) -> Reading {
        if matches!(token.kind, Kind::Tiny | Kind::Miny) {
            self.check_side_by_side(&token)?;
            // Tiny(G) is {0|{0|−G}}, and its zeros come before G.
            out.extend([(); 2].map(|()| Instruction::Name(Compact::default())));
        } else if self.ends_in_value() {
            self.finish_term(out);
            self.term.is_subtracted = token.kind == Kind::Minus;
            self.term.has_doubtful_minus = self.term.is_subtracted && !token.has_space_after;
            if token.kind != Kind::PlusMinus {
                return Ok(());
            }
        }
        self.last = None;
        self.prefixes.push(token);
        Ok(())
    }

    /// Values side by side add, unless that has another reading.
    pub fn check_side_by_side(&self, token: &Token) -> Reading {
        let Some(last) = &self.last else { return Ok(()) };
        // A nimber is its own negative, so it may stand inside a minus sign or outside it.
        let is_star = matches!(token.kind, Kind::Star(_));
        let follows_bare_star = last.kind == Some(Kind::Star(1.into()));
        let follows_number = matches!(last.kind, Some(Kind::Number(_)));
        // Nobody writes a power of 0 or of 1.
        let may_be_base = !matches!(last.kind, Some(Kind::Number(Dyadic::ZERO | Dyadic::ONE)));
        let is_apart = token.has_space_before || token.kind == Kind::Open('}');
        if token.may_be_power && may_be_base {
            Err(POWER_OR_UPS)
        } else if is_star && follows_bare_star && !token.has_space_before {
            Err(POWER_OR_STARS)
        } else if last.may_be_times
            || token.kind == Kind::Open(')')
            || (last.is_count() && is_apart && !is_star)
        {
            Err(PRODUCT_OR_SUM)
        } else if matches!(token.kind, Kind::Number(_)) {
            Err(NUMBER_AFTER_VALUE)
        } else if !is_star
            && (self.term.has_doubtful_minus || (self.term.is_subtracted && token.has_space_before))
        {
            Err("the minus before this may or may not cover it; use round brackets")
        } else if last.is_after_plus_minus && !(follows_number && is_star) {
            Err("the ± before this may or may not cover it; use round brackets")
        } else {
            Ok(())
        }
    }

    /// Applies the prefixes to what was just read, which is one sign or a pair of brackets. Only ±
    /// takes several `values`.
    pub fn value(&mut self, kind: Option<Kind>, mut values: usize, out: &mut Vec<Instruction>) {
        let may_be_times =
            kind == Some(Kind::Star(1.into())) && self.last.as_ref().is_some_and(Last::is_count);
        let mut last = Last { kind, is_after_plus_minus: false, may_be_times };
        let one_each = || Instruction::Form { left: 1, right: 1 };
        while let Some(prefix) = self.prefixes.pop() {
            match prefix.kind {
                Kind::Minus => {
                    out.push(Instruction::Negate);
                    // The minus of −1↑ is part of its number.
                    let is_in_number =
                        matches!(last.kind, Some(Kind::Number(_))) && !prefix.has_space_after;
                    self.term.has_doubtful_minus |= !is_in_number;
                }
                Kind::PlusMinus => {
                    out.push(Instruction::Switch { options: std::mem::replace(&mut values, 1) });
                    last.is_after_plus_minus = true;
                }
                Kind::Tiny => out.extend([Instruction::Negate, one_each(), one_each()]),
                Kind::Miny => {
                    out.extend([Instruction::Negate, one_each(), one_each(), Instruction::Negate])
                }
                _ => {}
            }
        }
        if std::mem::replace(&mut self.term.has_value, true) {
            out.push(Instruction::Add);
        }
        self.last = Some(last);
    }

    fn finish_term(&mut self, out: &mut Vec<Instruction>) {
        if std::mem::take(&mut self.term).is_subtracted {
            out.push(Instruction::Negate);
        }
        if std::mem::replace(&mut self.has_earlier_terms, true) {
            out.push(Instruction::Add);
        }
        self.last = None;
    }

    pub fn finish(mut self, out: &mut Vec<Instruction>) -> Reading {
        if !self.ends_in_value() {
            return Err(MISSING);
        }
        self.finish_term(out);
        Ok(())
    }
}
