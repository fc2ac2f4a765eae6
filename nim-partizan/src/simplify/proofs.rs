//! The reasons for comparisons, found by playing the difference of two games.

use std::collections::VecDeque;

use nim_core::Result;

use super::facts::{Check, Checks, Claim, Exchange, Inequality, Proof, Reason, Term};
use crate::algebra::Algebra;
use crate::{Form, GameValue, Side};

/// A list of claims, of moves or of checks is cut after so many.
const SHOWN: usize = 8;

pub(super) struct Prover<'a> {
    pub algebra: &'a mut Algebra,
    pub form: &'a Form,
    /// The value of the form. It decides what is true, but no reason may mention it.
    pub value: &'a GameValue,
}

impl Prover<'_> {
    pub fn prove(&mut self, inequality: Inequality) -> Result<Proof> {
        let mut proof = Proof { claims: Vec::new(), is_complete: true };
        let mut waiting = VecDeque::from([inequality]);
        while let Some(inequality) = waiting.pop_front() {
            if proof.claims.iter().any(|claim| claim.inequality == inequality) {
                continue;
            }
            if proof.claims.len() == SHOWN {
                proof.is_complete = false;
                break;
            }
            let reason = match plain_reason(&inequality) {
                Some(reason) => reason,
                None => {
                    let mut threats = self.first_threats(&inequality);
                    proof.is_complete &= threats.len() <= SHOWN;
                    threats.truncate(SHOWN);
                    let exchanges: Vec<Exchange> = threats
                        .into_iter()
                        .map(|threat| self.exchange(threat))
                        .collect::<Result<_>>()?;
                    let unproved = exchanges.iter().filter(|exchange| exchange.reason.is_none());
                    waiting.extend(unproved.map(|exchange| exchange.answer.clone()));
                    Reason::Play(exchanges)
                }
            };
            proof.claims.push(Claim { inequality, reason });
        }
        Ok(proof)
    }

    /// The reasons that nothing more can go from the form, which is canonical.
    pub fn checks(&mut self) -> Result<Checks> {
        let mut checks = Vec::new();
        for side in Side::BOTH {
            for option in &self.form[side] {
                let value = |value: &GameValue| Term::Value(value.clone());
                let rivals = self.form[side].iter().filter(|rival| *rival != option);
                let dominations = rivals
                    .map(|rival| (None, Inequality::for_side(side, value(option), value(rival))));
                let reversals = option.options(side.opponent()).into_iter().map(|reply| {
                    (
                        Some(reply.clone()),
                        Inequality::for_side(side, Term::Value(reply), Term::TheForm),
                    )
                });
                for (reply, fails) in dominations.chain(reversals) {
                    if checks.len() == 2 * SHOWN {
                        return Ok(Checks { checks, is_complete: false });
                    }
                    let threat = self.winning_move(&fails, Side::Right)?;
                    checks.push(Check { side, option: option.clone(), reply, fails, threat });
                }
            }
        }
        Ok(Checks { checks, is_complete: true })
    }

    fn exchange(&mut self, threat: Inequality) -> Result<Exchange> {
        let answer = self.winning_move(&threat, Side::Left)?;
        Ok(Exchange { reason: plain_reason(&answer), threat, answer })
    }

    /// Right's moves in a difference: enough to show, and one more if there are more.
    fn first_threats(&self, difference: &Inequality) -> Vec<Inequality> {
        let options = |term: &Term, side: Side| -> Vec<GameValue> {
            match term {
                Term::TheForm => self.form[side].iter().take(SHOWN + 1).cloned().collect(),
                Term::Value(value) => value.options(side).iter().take(SHOWN + 1).collect(),
            }
        };
        moves_in(
            difference,
            options(&difference.upper, Side::Right),
            options(&difference.lower, Side::Left),
        )
    }

    /// The winning move of a player who has one. Of several, it is the one that is plainest to see.
    fn winning_move(&mut self, difference: &Inequality, side: Side) -> Result<Inequality> {
        let in_upper = self.candidates(&difference.upper, side, &difference.lower)?;
        let in_lower = self.candidates(&difference.lower, side.opponent(), &difference.upper)?;
        let mut winning = Vec::new();
        for after in moves_in(difference, in_upper, in_lower) {
            let (upper, lower) = (self.value_of(&after.upper), self.value_of(&after.lower));
            if self.algebra.prefers(side, &upper, &lower)? {
                let is_plain = plain_reason(&after).is_some();
                winning.push((
                    (after.upper != after.lower, !is_plain, upper.birthday() + lower.birthday()),
                    after,
                ));
            }
        }
        let plainest = winning.into_iter().min_by(|(a, _), (b, _)| a.cmp(b));
        Ok(plainest.expect("a comparison is decided by some move").1)
    }

    /// The options of `term` among which a winning move against `other` must be, if it has one.
    fn candidates(&mut self, term: &Term, side: Side, other: &Term) -> Result<Vec<GameValue>> {
        match term {
            Term::TheForm => Ok(self.form[side].clone()),
            Term::Value(value) if value.as_number().is_some() => self.algebra.options(value, side),
            Term::Value(value) => {
                let other = self.value_of(other);
                Ok(self.algebra.telling_options(value, side, &other)?.into_owned())
            }
        }
    }

    fn value_of(&self, term: &Term) -> GameValue {
        match term {
            Term::TheForm => self.value.clone(),
            Term::Value(value) => value.clone(),
        }
    }
}

/// The differences that these moves in its two games leave.
fn moves_in(
    difference: &Inequality,
    in_upper: Vec<GameValue>,
    in_lower: Vec<GameValue>,
) -> Vec<Inequality> {
    let upper = in_upper
        .into_iter()
        .map(|option| Inequality { upper: Term::Value(option), ..difference.clone() });
    let lower = in_lower
        .into_iter()
        .map(|option| Inequality { lower: Term::Value(option), ..difference.clone() });
    upper.chain(lower).collect()
}

/// The reason for a true inequality, if it needs no play.
fn plain_reason(Inequality { lower, upper }: &Inequality) -> Option<Reason> {
    let (Term::Value(lower), Term::Value(upper)) = (lower, upper) else { return None };
    if lower == upper {
        return Some(Reason::Equal);
    }
    let (lower, upper) = (lower.as_compact()?, upper.as_compact()?);
    if lower.is_number() && upper.is_number() {
        return Some(Reason::Numbers);
    }
    (lower.number != upper.number).then_some(Reason::NumbersDecide)
}
