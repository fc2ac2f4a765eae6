//! The search that solves each part of a position once, and skips what cannot matter.
//!
//! It asks "is the value k?". That is so exactly when no option has value k and every smaller value
//! is that of some option. Of an option in several parts, all but the largest are solved, and the
//! largest is asked only whether it makes up the difference. Skipping is sound only where play
//! always ends, so in any other game every option is solved, and a cycle ends the search.

use super::enough;
use super::findings::Findings;
use super::knowledge::Knowledge;
use super::memory::Remembered;
use super::options::{Height, Options};
use super::solver::Meter;
use crate::{Error, Position, Result, Solver, Task};

/// Charging each move of a quick game by itself would take as long as a look-up.
const METERED_TOGETHER: u64 = 64;

/// What is asked about a part.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Value,
    Is(u32),
}

/// The index of a part among those of the options, and what must be found out about it.
type Need = (usize, Question);

/// A part that is being asked about.
#[derive(Clone, Copy)]
struct Frame {
    part: usize,
    question: Question,
    /// Its options are all those above this.
    below: Height,
    /// The value that is sought among the options, or `None` while all are being solved.
    sought: Option<u32>,
    next: usize,
}

/// One search, which may be asked about several positions of one game.
pub(super) struct Pruner<'a, P> {
    findings: Findings<'a, P>,
    frames: Vec<Frame>,
    options: Options<P>,
    may_skip: bool,
    is_quick: bool,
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
            findings: Findings::new(remembered),
            frames: Vec::new(),
            options: Options::new(),
            may_skip: start.always_ends(),
            is_quick: start.always_ends() && start.has_quick_successors(),
            meter: Meter::default(),
            unmetered_moves: 0,
        };
        let answer = job(&mut pruner)?;
        pruner.findings.remember();
        Ok(answer)
    }

    /// Whether a position has this value. In misère play only 0 may be asked for, and means P.
    pub(super) fn has_value(
        &mut self,
        position: &P,
        value: u32,
        solver: &mut Solver,
    ) -> Result<bool> {
        self.start(position, solver)?;
        loop {
            match self.test(0, value) {
                Ok(answer) => return Ok(answer),
                Err(need) => self.answer(need, solver)?,
            }
        }
    }

    pub(super) fn value(&mut self, position: &P, solver: &mut Solver) -> Result<u32> {
        self.start(position, solver)?;
        while let Some(part) = self.options.unsolved_part(0, &self.findings) {
            self.answer((part, Question::Value), solver)?;
        }
        Ok(self.options.candidates[0].solved)
    }

    /// A position that is asked about from outside is treated as an option, the only one so far.
    fn start(&mut self, position: &P, solver: &mut Solver) -> Result<()> {
        self.options.lower_to(Height::default());
        let whole = self.options.look_up(&parts_in_play(position), &self.findings);
        self.options.candidates.push(whole);
        if whole.end > 1 {
            self.options.sort(0, self.may_skip);
        }
        self.charge(position.move_cost(), solver)
    }

    fn answer(&mut self, need: Need, solver: &mut Solver) -> Result<()> {
        self.open(need, solver)?;
        while let Some(mut frame) = self.frames.pop() {
            match self.advance(&mut frame) {
                Some(need) => {
                    self.frames.push(frame);
                    self.open(need, solver)?;
                }
                None => self.close(frame.part, frame.below, solver)?,
            }
        }
        Ok(())
    }

    /// Lists the options of a part, and stops early if one that is known settles the question.
    fn open(&mut self, (part, question): Need, solver: &mut Solver) -> Result<()> {
        let position = self.options.parts[part].position.clone();
        let mut known = self.options.parts[part].known;
        if known.is_open() {
            return Err(self.cycle(&position));
        }
        // Rules may be slow over each position, however few its moves.
        solver.report(128, Task::Search, self.findings.len() as u64, None)?;
        let (below, cost) = (self.options.height(), position.move_cost());
        let (mut is_terminal, mut splits, mut is_settled) = (true, false, false);
        let listed = for_each_option(
            &position,
            // A call for each option costs a quick game a twentieth of its time.
            #[inline(always)]
            |parts| {
                let option = self.options.look_up(parts, &self.findings);
                (is_terminal, splits) = (false, splits || parts.len() > 1);
                self.unmetered_moves += cost * parts.len().max(1) as u64;
                if self.unmetered_moves > METERED_TOGETHER {
                    self.charge(0, solver)?;
                }
                if !option.value().is_some_and(|value| known.note_option(value)) {
                    self.options.candidates.push(option);
                    return Ok(());
                }
                is_settled = question == Question::Is(option.solved);
                if is_settled { Err(enough()) } else { Ok(()) }
            },
        );
        if position.is_misere() && is_terminal {
            // The player who cannot move has won, as if there were a move to a P-position.
            known.note_option(0);
        }
        self.options.parts[part].known = known;
        if is_settled {
            return self.close(part, below, solver);
        }
        listed?;
        // Slow rules keep their own order, unless there are parts to weigh.
        if splits || self.is_quick {
            self.options.sort(below.candidates, self.may_skip);
        }
        let sought = self.next_sought(known, question, true);
        self.frames.push(Frame { part, question, below, sought, next: below.candidates });
        self.keep(part, known.opened(), solver)
    }

    #[inline]
    fn close(&mut self, part: usize, below: Height, solver: &mut Solver) -> Result<()> {
        self.options.lower_to(below);
        self.keep(part, self.options.parts[part].known, solver)?;
        self.charge(1, solver)
    }

    /// What is short of a value can be found again from the values of the options.
    #[inline]
    fn keep(&mut self, part: usize, known: Knowledge, solver: &Solver) -> Result<()> {
        let position = &self.options.parts[part].position;
        let is_worth_keeping = known.value().is_some() || !self.is_quick;
        if is_worth_keeping && self.findings.set(position, known) {
            self.meter.keep(position, self.findings.len(), solver)?;
        }
        Ok(())
    }

    /// The value to seek next among the options: the one asked about, and then each smaller one.
    fn next_sought(&self, known: Knowledge, question: Question, is_first: bool) -> Option<u32> {
        let value = match question {
            Question::Is(value) if is_first => value,
            _ => known.least_missing(),
        };
        (self.may_skip && value < Knowledge::NOTED).then_some(value)
    }

    /// Works on a frame, until it is answered or needs to know about another part.
    fn advance(&mut self, frame: &mut Frame) -> Option<Need> {
        let (question, first) = (frame.question, frame.below.candidates);
        let mut known = self.options.parts[frame.part].known;
        while let Some(sought) = frame.sought {
            while !known.has_option(sought) && frame.next < self.options.candidates.len() {
                self.unmetered_moves += 1;
                match self.test(frame.next, sought) {
                    Ok(true) => _ = known.note_option(sought),
                    Ok(false) => frame.next += 1,
                    Err(need) => return Some(need),
                }
            }
            if question == Question::Is(sought) && known.has_option(sought) {
                self.options.parts[frame.part].known = known;
                return None;
            }
            let is_missing = |value| {
                (value == sought || question == Question::Is(value)) && !known.has_option(value)
            };
            if is_missing(known.least_missing()) {
                self.options.parts[frame.part].known = Knowledge::exactly(known.least_missing());
                return None;
            }
            self.note_solved_options(first, &mut known);
            self.options.parts[frame.part].known = known;
            (frame.sought, frame.next) = (self.next_sought(known, question, false), first);
        }
        self.solve_every_option(frame)
    }

    /// Looks the options up again, since seeking one value will have solved some of them.
    fn note_solved_options(&mut self, first: usize, known: &mut Knowledge) {
        self.unmetered_moves += (self.options.candidates.len() - first) as u64;
        for at in first..self.options.candidates.len() {
            if self.options.unsolved_part(at, &self.findings).is_none() {
                known.note_option(self.options.candidates[at].solved);
            }
        }
    }

    fn solve_every_option(&mut self, frame: &mut Frame) -> Option<Need> {
        while frame.next < self.options.candidates.len() {
            if let Some(part) = self.options.unsolved_part(frame.next, &self.findings) {
                return Some((part, Question::Value));
            }
            frame.next += 1;
        }
        let options = self.options.candidates[frame.below.candidates..].iter();
        let known = &mut self.options.parts[frame.part].known;
        *known = Knowledge::exactly(known.mex_with(options.map(|option| option.solved)));
        None
    }

    /// Whether the option at an index has this value, or else what must be found out first.
    #[inline]
    fn test(&mut self, at: usize, value: u32) -> Result<bool, Need> {
        let unsolved = self.options.unsolved_part(at, &self.findings);
        let option = self.options.candidates[at];
        let Some(part) = unsolved else { return Ok(option.solved == value) };
        let wanted = value ^ option.solved;
        if part + 1 < option.end || !self.may_skip || wanted >= Knowledge::NOTED {
            Err((part, Question::Value))
        } else if self.options.parts[part].known.has_option(wanted) {
            Ok(false)
        } else {
            Err((part, Question::Is(wanted)))
        }
    }

    #[inline]
    fn charge(&mut self, moves: u64, solver: &mut Solver) -> Result<()> {
        let bytes =
            self.options.bytes() + size_of_val(&self.frames[..]) + self.findings.bytes_of_keys();
        let moves = moves + std::mem::take(&mut self.unmetered_moves);
        self.meter.step(moves, self.findings.len(), bytes, solver)
    }

    fn cycle(&self, met_again: &P) -> Error {
        if !self.may_skip {
            return Error::cycle_has_no_grundy_value();
        }
        let path = self.frames.iter().map(|frame| &self.options.parts[frame.part].position);
        Error::unexpected_cycle(path.skip_while(|open| *open != met_again))
    }
}

/// Visits each option as its [`parts_in_play`].
#[inline]
fn for_each_option<P: Position>(
    position: &P,
    mut visit: impl FnMut(&[P]) -> Result<()>,
) -> Result<()> {
    if position.is_misere() {
        position.for_each_successor(&mut |next| visit(std::slice::from_ref(next)))
    } else {
        position.for_each_successor_in_parts(&mut visit)
    }
}

/// The parts whose values add up to that of a position. In misère play they do not.
pub(crate) fn parts_in_play<P: Position>(position: &P) -> Vec<P> {
    let parts = if position.is_misere() { None } else { position.independent_parts() };
    parts.unwrap_or_else(|| vec![position.clone()])
}
