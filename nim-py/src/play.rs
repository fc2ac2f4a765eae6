use nim_core::{AnyPosition, Opponent, Player};
use pyo3::prelude::*;

use crate::moves::Move;
use crate::position::Position;

/// A match at one moment. Moves give a new one, so no lock is held while the opponent thinks.
#[pyclass(frozen, module = "bouton._native")]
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

    fn played(&self, py: Python<'_>, mv: &Move) -> PyResult<(Self, Option<Move>)> {
        let mut inner = self.inner.clone();
        let reply = self.start.work().run(py, |solver| inner.play(mv.0.clone(), solver))?;
        Ok((Self { inner, start: self.start.clone() }, reply.map(Move)))
    }

    fn undone(&self) -> Option<Self> {
        let mut inner = self.inner.clone();
        inner.undo().then(|| Self { inner, start: self.start.clone() })
    }

    /// The position so many moves ago.
    fn position(&self, moves_ago: usize) -> Position {
        let index = self.inner.history().len().saturating_sub(moves_ago);
        self.start.followed_by(self.inner.positions()[index].clone())
    }

    fn history(&self) -> Vec<Move> {
        self.inner.history().iter().cloned().map(Move).collect()
    }

    fn to_move(&self) -> &'static str {
        name(self.inner.to_move())
    }

    fn winner(&self) -> Option<&'static str> {
        self.inner.winner().map(name)
    }
}
