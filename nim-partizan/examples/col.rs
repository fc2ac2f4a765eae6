//! Col on a strip: a partizan game of your own, with parts and symmetry.
//!
//! Left paints an empty square blue, and Right paints one red. Nobody may paint next to their own
//! colour. Every value in Col is a number, or a number plus star.

use nim_partizan::nim_core::{Error, Moves, Result};
use nim_partizan::{GameValue, PartizanPosition, PartizanSolver, Side, Symmetry};

/// For each empty square, whether Left and whether Right may still paint it.
/// A painted square is one that neither may.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Strip(Vec<[bool; 2]>);

const CLOSED: [bool; 2] = [false, false];

impl PartizanPosition for Strip {
    type Move = usize;

    fn moves(&self, side: Side) -> Moves<usize> {
        (0..self.0.len()).filter(|&square| self.0[square][side as usize]).collect()
    }

    fn play(&self, side: Side, &square: &usize) -> Result<Self> {
        if !self.0.get(square).is_some_and(|open| open[side as usize]) {
            return Err(Error::illegal(format!("{side} cannot paint square {square}")));
        }
        let mut squares = self.0.clone();
        for near in squares.iter_mut().take(square + 2).skip(square.saturating_sub(1)) {
            near[side as usize] = false;
        }
        squares[square] = CLOSED;
        Ok(Self(squares))
    }

    fn independent_parts(&self) -> Option<Vec<Self>> {
        let pieces = self.0.split(|square| *square == CLOSED).filter(|piece| !piece.is_empty());
        self.0.contains(&CLOSED).then(|| pieces.map(|piece| Self(piece.to_vec())).collect())
    }

    fn representative(&self) -> Option<Symmetry<Self>> {
        let least_way_round = |squares: Vec<[bool; 2]>| {
            Self(squares.iter().rev().copied().collect()).min(Self(squares))
        };
        let same = least_way_round(self.0.clone());
        let exchanged =
            least_way_round(self.0.iter().map(|&[left, right]| [right, left]).collect());
        Some(if same <= exchanged { Symmetry::Same(same) } else { Symmetry::Negative(exchanged) })
    }

    fn footprint(&self) -> usize {
        2 * self.0.len()
    }
}

fn main() -> Result<()> {
    let mut solver = PartizanSolver::new();
    let empty = |squares: usize| Strip(vec![[true, true]; squares]);
    assert_eq!(solver.value(&empty(1))?, "*".parse()?);
    assert_eq!(solver.value(&empty(200))?, GameValue::from(0));

    let after_left = empty(200).play(Side::Left, &0)?;
    let value = solver.value(&after_left)?;
    println!("Once Left has painted an end of a long strip, it is worth {value}.");
    assert_eq!(value, "-1/2".parse()?);

    let answers = solver.winning_moves(&after_left, Side::Right)?;
    println!("Right can then win by painting any of the squares {answers:?}.");
    assert!(answers.contains(&199));
    Ok(())
}
