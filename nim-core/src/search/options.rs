//! The options that a pruning search has listed and not yet done with, as a stack.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::findings::Findings;
use super::knowledge::Knowledge;
use crate::Position;

/// A part whose value was not known when it was listed.
pub(super) struct Part<P> {
    pub(super) position: P,
    pub(super) known: Knowledge,
}

/// An option: the nim-sum of its solved parts, and the others, as `parts[first..end]`.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) solved: u32,
    /// A guess at the work of solving it.
    work: u32,
    pub(super) first: usize,
    pub(super) end: usize,
}

impl Candidate {
    #[inline]
    pub(super) fn value(self) -> Option<u32> {
        (self.first == self.end).then_some(self.solved)
    }
}

/// How high the stack was at some time.
#[derive(Clone, Copy, Default)]
pub(super) struct Height {
    pub(super) candidates: usize,
    parts: usize,
    footprint: usize,
}

pub(super) struct Options<P> {
    pub(super) candidates: Vec<Candidate>,
    pub(super) parts: Vec<Part<P>>,
    footprint: usize,
}

impl<P: Position> Options<P> {
    pub(super) fn new() -> Self {
        Self { candidates: Vec::new(), parts: Vec::new(), footprint: 0 }
    }

    #[inline]
    pub(super) fn height(&self) -> Height {
        let (candidates, parts) = (self.candidates.len(), self.parts.len());
        Height { candidates, parts, footprint: self.footprint }
    }

    #[inline]
    pub(super) fn lower_to(&mut self, height: Height) {
        self.candidates.truncate(height.candidates);
        self.parts.truncate(height.parts);
        self.footprint = height.footprint;
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.candidates[..]) + size_of_val(&self.parts[..]) + self.footprint
    }

    /// Adds up the parts of an option that are solved, and stacks the others.
    #[inline(always)]
    pub(super) fn look_up(&mut self, parts: &[P], findings: &Findings<'_, P>) -> Candidate {
        let (mut solved, first) = (0, self.parts.len());
        for part in parts {
            if let Some(value) = findings.value_by_key(part) {
                solved ^= value;
                continue;
            }
            let representative = part.representative();
            let known = findings.about(representative.as_ref().unwrap_or(part));
            if let Some(value) = known.value() {
                solved ^= value;
            } else {
                let position = representative.unwrap_or_else(|| part.clone());
                self.footprint += position.footprint();
                self.parts.push(Part { position, known });
            }
        }
        Candidate { solved, work: 0, first, end: self.parts.len() }
    }

    /// Of the options from `first` on, puts those first that are likely to be the least work.
    pub(super) fn sort(&mut self, first: usize, may_cancel: bool) {
        for option in &mut self.candidates[first..] {
            let parts = &mut self.parts[option.first..option.end];
            if parts.len() > 1 {
                // The hash only brings equal parts together.
                parts.sort_by_key(|Part { position, .. }| {
                    (position.search_size(), FxBuildHasher.hash_one(position))
                });
                if may_cancel {
                    option.end = option.first + cancel_pairs(parts);
                }
            }
            let sizes = self.parts[option.first..option.end].iter();
            let sizes = sizes.map(|part| part.position.search_size());
            let work = sizes.map(|size| size.saturating_mul(size)).fold(0, u64::saturating_add);
            option.work = work.try_into().unwrap_or(u32::MAX);
        }
        least_work_first(&mut self.candidates[first..]);
    }

    /// Adds up the parts at the front of an option that have been solved since it was listed.
    /// Gives the index of the part after them.
    #[inline]
    pub(super) fn unsolved_part(&mut self, at: usize, findings: &Findings<'_, P>) -> Option<usize> {
        let option = &mut self.candidates[at];
        for part in &mut self.parts[option.first..option.end] {
            if part.known.value().is_none() {
                part.known = part.known.merged(findings.about(&part.position));
            }
            let Some(value) = part.known.value() else { return Some(option.first) };
            option.solved ^= value;
            option.first += 1;
        }
        None
    }
}

/// Two equal parts add up to 0, whatever their value. Returns how many parts are left in front.
fn cancel_pairs<P: Position>(parts: &mut [Part<P>]) -> usize {
    let mut kept = 0;
    for at in 0..parts.len() {
        if kept > 0 && parts[kept - 1].position == parts[at].position {
            kept -= 1;
        } else {
            parts.swap(kept, at);
            kept += 1;
        }
    }
    kept
}

/// Outside the generic code, this sort is compiled once, and not again for each game.
fn least_work_first(candidates: &mut [Candidate]) {
    candidates.sort_by_key(|option| option.work);
}
