//! The value of a position, from its rules alone. The search keeps its own stack.

use nim_core::{Error, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::algebra::Algebra;
use crate::{Dyadic, Form, GameValue, PartizanPosition, Side, Symmetry};

/// A cycle is shown up to so many positions.
const SHOWN: usize = 20;

/// The values of the positions in one piece that stand for their symmetries.
pub(crate) type Values<P> = FxHashMap<P, GameValue>;

/// A position in one piece, as a term of a sum.
struct Term<P> {
    position: P,
    is_negated: bool,
}

/// A position that waits for the values of its options.
struct Open<P> {
    position: P,
    /// The options that have no value yet, each as a sum.
    waiting: Vec<(Side, Vec<Term<P>>)>,
    form: Form,
}

pub(crate) struct Search<'a, P> {
    pub algebra: &'a mut Algebra,
    pub values: &'a mut Values<P>,
}

impl<P: PartizanPosition> Search<'_, P> {
    pub fn value(&mut self, position: P) -> Result<GameValue> {
        let terms = terms_of(position);
        while let Some(unknown) = self.first_unknown(&terms) {
            self.solve(unknown.clone())?;
        }
        self.total(&terms)
    }

    fn solve(&mut self, start: P) -> Result<()> {
        let mut on_path = FxHashSet::from_iter([start.clone()]);
        let mut path = vec![self.open(start)?];
        while let Some(mut current) = path.pop() {
            match self.advance(&mut current)? {
                None => {
                    on_path.remove(&current.position);
                    self.values.insert(current.position, self.algebra.value_of(current.form)?);
                }
                Some(next) => {
                    path.push(current);
                    if !on_path.insert(next.clone()) {
                        return Err(cycle(&path, &next));
                    }
                    path.push(self.open(next)?);
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, position: P) -> Result<Open<P>> {
        let bytes = size_of::<P>() + position.footprint();
        self.algebra.meter.keep(bytes)?;
        let (mut waiting, mut form) = (Vec::new(), Form::default());
        for side in Side::BOTH {
            for mv in position.moves(side) {
                self.algebra.meter.spend(4 + bytes / 32)?;
                let terms = terms_of(position.play(side, &mv)?);
                if self.first_unknown(&terms).is_some() {
                    self.algebra.meter.remember(bytes)?;
                    waiting.push((side, terms));
                } else {
                    form[side].push(self.total(&terms)?);
                }
            }
        }
        Ok(Open { position, waiting, form })
    }

    /// Adds options to the form, until one needs a position that has no value yet.
    fn advance(&mut self, open: &mut Open<P>) -> Result<Option<P>> {
        while let Some((side, terms)) = open.waiting.last() {
            if let Some(unknown) = self.first_unknown(terms) {
                return Ok(Some(unknown.clone()));
            }
            open.form[*side].push(self.total(terms)?);
            open.waiting.pop();
        }
        Ok(None)
    }

    fn first_unknown<'t>(&self, terms: &'t [Term<P>]) -> Option<&'t P> {
        terms.iter().map(|term| &term.position).find(|position| !self.values.contains_key(position))
    }

    fn total(&mut self, terms: &[Term<P>]) -> Result<GameValue> {
        let mut total = self.algebra.number(Dyadic::ZERO)?;
        for term in terms {
            let value = &self.values[&term.position];
            total = match term.is_negated {
                true => self.algebra.subtract(&total, value)?,
                false => self.algebra.add(&total, value)?,
            };
        }
        Ok(total)
    }
}

fn terms_of<P: PartizanPosition>(position: P) -> Vec<Term<P>> {
    let term = |part: P| match part.representative() {
        None => Term { position: part, is_negated: false },
        Some(Symmetry::Same(position)) => Term { position, is_negated: false },
        Some(Symmetry::Negative(position)) => Term { position, is_negated: true },
    };
    position.independent_parts().unwrap_or_else(|| vec![position]).into_iter().map(term).collect()
}

fn cycle<P: PartizanPosition>(path: &[Open<P>], repeated: &P) -> Error {
    let text = |position: &P| format!("{:.200}", format!("{position:?}"));
    let round = path.iter().map(|open| &open.position).skip_while(|position| *position != repeated);
    let mut shown: Vec<String> = round.take(SHOWN + 1).map(text).collect();
    if let Some(last) = shown.get_mut(SHOWN) {
        *last = "…".into();
    }
    Error::invalid(format!(
        "only a game that must end has a value, but play can go round in a cycle: {} → {}",
        shown.join(" → "),
        text(repeated)
    ))
}
