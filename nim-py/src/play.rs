use nim_core::{AnyPosition, Opponent, Player};
use pyo3::prelude::*;

use crate::moves::Move;
use crate::position::Position;
use crate::running::stoppable;

#[pyclass(module = "bouton._native")]
pub struct Match {
    inner: nim_core::Match<AnyPosition>,
    start: Position,
}

fn name(player: Player) -> &'static str {
    if player == Player::You { "you" } else { "opponent" }
}

#[pymethods]
impl Match {
    #[new]
    fn new(
        py: Python<'_>,
        start: &Position,
        opponent: &str,
        you_start: bool,
        seed: u64,
    ) -> PyResult<Self> {
        let opponent = match opponent {
            "perfect" => Opponent::Perfect,
            "random" => Opponent::Random { seed },
            _ => Opponent::Human,
        };
        let first = if you_start { Player::You } else { Player::Opponent };
        let begin =
            |solver: &mut _| nim_core::Match::new(start.inner.clone(), opponent, first, solver);
        Ok(Self { inner: start.work().run(py, begin)?, start: start.clone() })
    }

    /// Only reads the match while the opponent thinks, so that others can read it too.
    fn play(this: &Bound<'_, Self>, mv: &Move) -> PyResult<Option<Move>> {
        let turn = {
            let Self { inner, start } = &*this.try_borrow()?;
            start.work().run(this.py(), |solver| inner.whole_turn(mv.0.clone(), solver))?
        };
        let reply = turn.get(1).map(|(reply, _)| Move(reply.clone()));
        this.try_borrow_mut()?.inner.record(turn);
        Ok(reply)
    }

    /// As `play`, with a reply that takes no search, whoever the opponent is.
    fn play_with_random_reply(&mut self, py: Python<'_>, mv: &Move, seed: u64) -> PyResult<()> {
        let (now, opponent) = (self.inner.position().clone(), Opponent::Random { seed });
        let turn = self.start.work().run(py, |solver| {
            nim_core::Match::new(now, opponent, Player::You, solver)?
                .whole_turn(mv.0.clone(), solver)
        })?;
        self.inner.record(turn);
        Ok(())
    }

    fn replace_position(&mut self, position: &Position) {
        self.inner.replace_position(position.inner.clone());
    }

    fn undo(&mut self) -> bool {
        self.inner.undo()
    }

    /// How many moves have been made.
    fn length(&self) -> usize {
        self.inner.history().len()
    }

    /// The position after so many moves.
    fn position(&self, moves: usize) -> Position {
        self.start.followed_by(self.inner.positions()[moves.min(self.length())].clone())
    }

    /// The moves after the first `skipped`.
    fn history(&self, skipped: usize) -> Vec<Move> {
        self.inner.history().iter().skip(skipped).cloned().map(Move).collect()
    }

    fn to_move(&self) -> &'static str {
        name(self.inner.to_move())
    }

    fn winner(&self) -> PyResult<Option<&'static str>> {
        stoppable(|| self.inner.winner().map(name))
    }
}
