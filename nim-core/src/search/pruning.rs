//! The search that solves each part of a position once, and skips what cannot matter.
//!
//! It asks "is the value k?". That is so exactly when no option has value k and every smaller value
//! is that of some option. Of an option in several parts, all but the largest are solved, and the
//! largest is asked only whether it makes up the difference. Skipping is sound only where play
//! always ends, so in any other game every option is solved, and a cycle ends the search.

use super::enough;
use super::keys::Keys;
use super::knowledge::Knowledge;
use super::memory::Remembered;
use super::solver::Meter;
use super::table::Table;
use crate::{Error, Position, Result, Solver, Task};

/// What is asked about a part.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Value,
    Is(u32),
}

/// An option: the nim-sum of its solved parts, and the others, as `parts[first..end]`.
#[derive(Clone, Copy)]
struct Candidate {
    solved: u32,
    first: usize,
    end: usize,
}

/// A part that is being asked about. Its options are `candidates[first..]`.
struct Frame {
    id: u32,
    question: Question,
    first: usize,
    first_part: usize,
    /// The value that is sought among the options, or `None` while all are being solved.
    sought: Option<u32>,
    next: usize,
}

/// One search, which may be asked about several positions of one game.
pub(super) struct Pruner<'a, P> {
    table: Table<P, Knowledge>,
    by_key: Keys,
    remembered: &'a Remembered<P, Knowledge>,
    has_memories: bool,
    frames: Vec<Frame>,
    candidates: Vec<Candidate>,
    parts: Vec<u32>,
    may_skip: bool,
    misere: bool,
    meter: Meter,
    unmetered_moves: u64,
}

impl<'a, P: Position> Pruner<'a, P> {
    /// Runs `job`, and remembers what it found unless it fails.
    ///
    /// It fails with [`Error::NoGrundyValue`] on a cycle in a game that may have one.
    pub(super) fn run<T>(
        start: &P,
        remembered: &'a Remembered<P, Knowledge>,
        job: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut pruner = Self {
            table: Table::default(),
            by_key: Keys::default(),
            remembered,
            has_memories: !remembered.is_empty(),
            frames: Vec::new(),
            candidates: Vec::new(),
            parts: Vec::new(),
            may_skip: start.always_ends(),
            misere: start.is_misere(),
            meter: Meter::default(),
            unmetered_moves: 0,
        };
        let answer = job(&mut pruner)?;
        pruner.table.complete_index();
        remembered.store(pruner.table, Knowledge::merged);
        Ok(answer)
    }

    /// Whether a position has this value. In misère play only 0 may be asked for, and means P.
    pub(super) fn has_value(
        &mut self,
        position: &P,
        value: u32,
        solver: &mut Solver,
    ) -> Result<bool> {
        let mut whole = self.whole(position, solver)?;
        loop {
            match self.test(&mut whole, value) {
                Ok(answer) => return Ok(answer),
                Err((id, question)) => self.answer(id, question, solver)?,
            }
        }
    }

    pub(super) fn value(&mut self, position: &P, solver: &mut Solver) -> Result<u32> {
        let mut whole = self.whole(position, solver)?;
        while let Some(id) = self.unsolved_part(&mut whole) {
            self.answer(id, Question::Value, solver)?;
        }
        Ok(whole.solved)
    }

    /// A position that is asked about from outside, treated as an option is.
    fn whole(&mut self, position: &P, solver: &mut Solver) -> Result<Candidate> {
        self.parts.clear();
        let whole = self.candidate(&parts_in_play(position), solver)?;
        self.charge(Meter::cost(position), solver)?;
        self.sort_parts(whole);
        Ok(whole)
    }

    fn answer(&mut self, id: u32, question: Question, solver: &mut Solver) -> Result<()> {
        self.open(id, question, solver)?;
        while !self.frames.is_empty() {
            let needed = self.advance();
            self.charge(1, solver)?;
            match needed {
                Some((id, question)) => self.open(id, question, solver)?,
                None => self.close(),
            }
        }
        Ok(())
    }

    /// Lists the options of a part, and stops early if one that is known settles the question.
    fn open(&mut self, id: u32, question: Question, solver: &mut Solver) -> Result<()> {
        let mut known = *self.table.entry(id);
        if known.is_open() {
            return Err(self.cycle(id));
        }
        let position = self.table.positions[id as usize].clone();
        // Rules may be slow over each position, however few its moves.
        solver.report(128, Task::Search, self.table.len() as u64, None)?;
        let (first, first_part, cost) =
            (self.candidates.len(), self.parts.len(), Meter::cost(&position));
        let (misere, mut is_terminal, mut splits, mut is_settled) =
            (self.misere, true, false, false);
        let mut visit = |parts: &[P]| {
            let option = self.candidate(parts, solver)?;
            (is_terminal, splits) = (false, splits || parts.len() > 1);
            if option.first < option.end || !known.note_option(option.solved) {
                self.candidates.push(option);
            }
            self.charge(cost * parts.len().max(1) as u64, solver)?;
            is_settled = matches!(question, Question::Is(value) if known.has_option(value));
            if is_settled { Err(enough()) } else { Ok(()) }
        };
        let listed = if misere {
            position.for_each_successor(&mut |next| visit(std::slice::from_ref(next)))
        } else {
            position.for_each_successor_in_parts(&mut visit)
        };
        if !is_settled {
            listed?;
        }
        if misere && is_terminal {
            // The player who cannot move has won, as if there were a move to a P-position.
            known.note_option(0);
        }
        if splits && !is_settled {
            self.sort_options(first);
        }
        self.table.set_entry(id, known.opened());
        let sought = self.next_sought(known, question, true);
        self.frames.push(Frame { id, question, first, first_part, sought, next: first });
        Ok(())
    }

    /// Numbers the parts of an option, and adds up those that are solved.
    #[inline]
    fn candidate(&mut self, parts: &[P], solver: &Solver) -> Result<Candidate> {
        let (mut solved, first) = (0, self.parts.len());
        for part in parts {
            let id = match part.key().and_then(|key| self.by_key.get(key)) {
                Some(id) => id,
                None => self.number(part, solver)?,
            };
            match self.table.entry(id).value() {
                Some(value) => solved ^= value,
                None => self.parts.push(id),
            }
        }
        if self.may_skip && self.parts.len() > first + 1 {
            self.cancel_pairs(first);
        }
        Ok(Candidate { solved, first, end: self.parts.len() })
    }

    /// For a part that was not found by its key.
    fn number(&mut self, part: &P, solver: &Solver) -> Result<u32> {
        let representative = part.representative();
        let is_new_by_key = representative.is_none() && part.key().is_some();
        let part = representative.as_ref().unwrap_or(part);
        if !is_new_by_key {
            self.table.complete_index();
            if let Some(id) = self.table.find(part) {
                return Ok(id);
            }
        }
        self.meter.keep(part, self.table.len() + 1, solver)?;
        let known = if self.has_memories { self.remembered.entry(part) } else { None };
        let id = self.table.push_unindexed(part.clone(), known.unwrap_or_default());
        self.by_key.add_last(&self.table.positions);
        Ok(id)
    }

    /// Two equal parts add up to 0, whatever their value.
    fn cancel_pairs(&mut self, first: usize) {
        self.parts[first..].sort_unstable();
        let mut kept = first;
        for at in first..self.parts.len() {
            if kept > first && self.parts[kept - 1] == self.parts[at] {
                kept -= 1;
            } else {
                self.parts[kept] = self.parts[at];
                kept += 1;
            }
        }
        self.parts.truncate(kept);
    }

    fn sort_parts(&mut self, option: Candidate) {
        let positions = &self.table.positions;
        if option.end > option.first + 1 {
            self.parts[option.first..option.end]
                .sort_by_key(|id| positions[*id as usize].search_size());
        }
    }

    /// Puts first the options that are likely to be the least work.
    fn sort_options(&mut self, first: usize) {
        for at in first..self.candidates.len() {
            self.sort_parts(self.candidates[at]);
        }
        let (positions, parts) = (&self.table.positions, &self.parts);
        self.candidates[first..].sort_by_cached_key(|option| {
            let sizes = parts[option.first..option.end].iter();
            let sizes = sizes.map(|id| u128::from(positions[*id as usize].search_size()));
            sizes.map(|size| size * size).fold(0, u128::saturating_add)
        });
    }

    /// The value to seek next among the options: the one asked about, and then each smaller one.
    fn next_sought(&self, known: Knowledge, question: Question, is_first: bool) -> Option<u32> {
        let value = match question {
            Question::Is(value) if is_first => value,
            _ => known.least_missing(),
        };
        (self.may_skip && value < Knowledge::NOTED).then_some(value)
    }

    /// Works on the last frame, until it is answered or needs to know about another part.
    fn advance(&mut self) -> Option<(u32, Question)> {
        loop {
            let &Frame { id, question, first, sought, next, .. } = self.frames.last()?;
            let mut known = *self.table.entry(id);
            let Some(sought) = sought else { return self.solve_every_option() };
            let mut at = next;
            while !known.has_option(sought) && at < self.candidates.len() {
                let mut option = self.candidates[at];
                let tested = self.test(&mut option, sought);
                self.candidates[at] = option;
                match tested {
                    Ok(true) => _ = known.note_option(sought),
                    Ok(false) => at += 1,
                    Err(needed) => {
                        self.unmetered_moves += (at - next) as u64;
                        self.frames.last_mut()?.next = at;
                        return Some(needed);
                    }
                }
            }
            self.unmetered_moves += (at - next) as u64;
            if question == Question::Is(sought) && known.has_option(sought) {
                self.table.set_entry(id, known);
                return None;
            }
            let is_missing = |value| {
                (value == sought || question == Question::Is(value)) && !known.has_option(value)
            };
            if is_missing(known.least_missing()) {
                self.table.set_entry(id, Knowledge::exactly(known.least_missing()));
                return None;
            }
            self.note_solved_options(first, &mut known);
            self.table.set_entry(id, known);
            let sought = self.next_sought(known, question, false);
            let frame = self.frames.last_mut()?;
            (frame.sought, frame.next) = (sought, first);
        }
    }

    /// Looks the options up again, since seeking one value will have solved some of them.
    fn note_solved_options(&mut self, first: usize, known: &mut Knowledge) {
        self.unmetered_moves += (self.candidates.len() - first) as u64;
        for at in first..self.candidates.len() {
            let mut option = self.candidates[at];
            if self.unsolved_part(&mut option).is_none() {
                known.note_option(option.solved);
            }
            self.candidates[at] = option;
        }
    }

    fn solve_every_option(&mut self) -> Option<(u32, Question)> {
        let &Frame { id, first, next, .. } = self.frames.last()?;
        for at in next..self.candidates.len() {
            let mut option = self.candidates[at];
            let unsolved = self.unsolved_part(&mut option);
            self.candidates[at] = option;
            if let Some(part) = unsolved {
                self.frames.last_mut()?.next = at;
                return Some((part, Question::Value));
            }
        }
        let values = self.candidates[first..].iter().map(|option| option.solved);
        self.table.set_entry(id, Knowledge::exactly(self.table.entry(id).mex_with(values)));
        None
    }

    /// Adds up the solved parts at the front of an option, and gives the part after them.
    #[inline]
    fn unsolved_part(&self, option: &mut Candidate) -> Option<u32> {
        for &id in &self.parts[option.first..option.end] {
            let Some(value) = self.table.entry(id).value() else { return Some(id) };
            option.solved ^= value;
            option.first += 1;
        }
        None
    }

    /// Whether an option has this value, or else what must be found out first.
    #[inline]
    fn test(&self, option: &mut Candidate, value: u32) -> Result<bool, (u32, Question)> {
        let Some(id) = self.unsolved_part(option) else { return Ok(option.solved == value) };
        let wanted = value ^ option.solved;
        if option.first + 1 < option.end || !self.may_skip || wanted >= Knowledge::NOTED {
            Err((id, Question::Value))
        } else if self.table.entry(id).has_option(wanted) {
            Ok(false)
        } else {
            Err((id, Question::Is(wanted)))
        }
    }

    fn close(&mut self) {
        let Some(Frame { id, first, first_part, .. }) = self.frames.pop() else { return };
        self.table.set_entry(id, self.table.entry(id).closed());
        self.candidates.truncate(first);
        self.parts.truncate(first_part);
    }

    #[inline]
    fn charge(&mut self, moves: u64, solver: &mut Solver) -> Result<()> {
        let bytes = size_of_val(&self.candidates[..])
            + size_of_val(&self.parts[..])
            + size_of_val(&self.frames[..])
            + self.by_key.bytes();
        let moves = moves + std::mem::take(&mut self.unmetered_moves);
        self.meter.step(moves, self.table.len(), bytes, solver)
    }

    fn cycle(&self, id: u32) -> Error {
        if !self.may_skip {
            return Error::cycle_has_no_grundy_value();
        }
        let ids = self.frames.iter().map(|frame| frame.id).skip_while(|open| *open != id);
        Error::unexpected_cycle(ids.map(|id| &self.table.positions[id as usize]))
    }
}

/// The parts whose values add up to that of a position. In misère play they do not.
pub(crate) fn parts_in_play<P: Position>(position: &P) -> Vec<P> {
    let parts = if position.is_misere() { None } else { position.independent_parts() };
    parts.unwrap_or_else(|| vec![position.clone()])
}
