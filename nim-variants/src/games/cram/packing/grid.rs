//! Sets of squares as the bits of a word.
//!
//! Rows are `stride` bits apart, and the last bit of each, the gap, stays empty. Two squares then
//! share an edge exactly when their bits are 1 or `stride` apart. That stays true however far a set
//! is shifted, so a shape needs no mask to move, and is compared by shifting it down to bit 0.

use std::fmt::Debug;
use std::hash::Hash;

use num_traits::PrimInt;

pub(super) trait Word: PrimInt + Hash + Debug + Send + Sync + 'static {
    const BITS: usize = 8 * size_of::<Self>();

    #[inline]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn highest(self) -> usize {
        Self::BITS - 1 - self.leading_zeros() as usize
    }

    #[inline]
    fn has(self, bit: usize) -> bool {
        !(self >> bit & Self::one()).is_zero()
    }

    /// For a set that is not empty.
    #[inline]
    fn shifted_down(self) -> Self {
        self >> self.lowest()
    }

    #[inline]
    fn without_lowest(self) -> Self {
        self & (self - Self::one())
    }
}

impl<W: PrimInt + Hash + Debug + Send + Sync + 'static> Word for W {}

pub(super) struct Simplified<W> {
    pub(super) squares: W,
    /// Some of them, which are regions of two squares.
    pub(super) lone_dominoes: W,
}

#[derive(Clone, Copy)]
pub(super) struct Grid<W> {
    pub(super) stride: usize,
    first_column: W,
}

impl<W: Word> Grid<W> {
    #[inline]
    pub(super) fn new(stride: usize) -> Self {
        let (mut first_column, mut filled) = (W::one(), stride);
        while filled < W::BITS {
            first_column = first_column | first_column << filled;
            filled *= 2;
        }
        Self { stride, first_column }
    }

    #[inline]
    fn gaps(self) -> W {
        self.first_column << (self.stride - 1)
    }

    /// A shape that was shifted down, moved back until no row of it runs across a gap.
    #[inline]
    pub(super) fn aligned(self, mut squares: W) -> W {
        while !(squares & self.gaps()).is_zero() {
            squares = squares << 1;
        }
        squares
    }

    #[inline]
    fn beside(self, squares: W) -> W {
        squares >> 1 | squares << 1 | squares >> self.stride | squares << self.stride
    }

    /// The region that holds the lowest of the squares.
    #[inline]
    pub(super) fn first_region(self, squares: W) -> W {
        let grown = |region: W| (region | self.beside(region)) & squares;
        let mut region = squares ^ squares.without_lowest();
        loop {
            // Several steps between two tests spare the processor most of its wrong guesses.
            let nearly = grown(grown(region));
            region = grown(nearly);
            if region == nearly || region == squares {
                return region;
            }
        }
    }

    /// The same game, in either kind of play, without the squares that add nothing to it.
    ///
    /// A leaf is a square with one neighbour, its stem. Any domino on a stem ends all its leaves,
    /// so one leaf is enough. And where all the neighbours of another square are stems, a domino on
    /// that square does no more than one on a stem and its leaf, so the square can go.
    #[inline]
    pub(super) fn simplified(self, squares: W) -> Simplified<W> {
        let stride = self.stride;
        let (right, left) = (squares >> 1, squares << 1);
        let (below, above) = (squares >> stride, squares << stride);
        let has_two = right & left | below & above | (right | left) & (below | above);
        let ends = squares & !has_two;
        // Each stem is claimed by the first of its leaves.
        let from_left = (ends & right) << 1;
        let from_right = (ends & left) >> 1 & !from_left;
        let from_above = (ends & below) << stride & !(from_left | from_right);
        let from_below = (ends & above) >> stride & !(from_left | from_right | from_above);
        let stems = from_left | from_right | from_above | from_below;
        let leaves = from_left >> 1 | from_right << 1 | from_above >> stride | from_below << stride;
        let squares = leaves | squares & self.beside(squares & !stems);
        Simplified { squares, lone_dominoes: leaves & stems }
    }

    /// Each row of an aligned shape in reverse.
    #[inline]
    fn reflected(self, mut squares: W) -> W {
        let width = self.stride - 1;
        for column in 0..width / 2 {
            let distance = width - 1 - 2 * column;
            let differing = (squares >> distance ^ squares) & self.first_column << column;
            squares = squares ^ (differing | differing << distance);
        }
        squares
    }

    /// The one word that stands for an aligned shape, wherever it lies and whichever way it faces,
    /// and whether a half turn leaves the shape as it is. Quarter turns are left out, since they
    /// cost more time than they save.
    #[inline]
    pub(super) fn canonical(self, squares: W) -> (W, bool) {
        let with_image = |shape: W| (shape.shifted_down(), shape.reverse_bits().shifted_down());
        let (shape, image) = with_image(squares);
        let (reflection, its_image) = with_image(self.reflected(squares));
        (shape.min(image).min(reflection.min(its_image)), shape == image)
    }

    /// Whether a canonical region that is its own image has a square that is too, or such a domino.
    #[inline]
    pub(super) fn has_a_middle(self, squares: W) -> bool {
        [0, 1, self.stride].into_iter().any(|distance| {
            let twice = squares.highest().checked_sub(distance);
            twice.is_some_and(|twice| twice.is_multiple_of(2) && squares.has(twice / 2))
        })
    }

    /// The bits of each domino on an aligned shape, from the middle outwards. Those in the middle
    /// cut it up soonest, and a fixed order leads to the same positions again.
    #[inline]
    pub(super) fn dominoes(self, squares: W) -> impl Iterator<Item = (usize, usize)> {
        let stride = self.stride;
        let rows = if squares.is_zero() {
            0
        } else {
            squares.lowest() / stride + squares.highest() / stride
        };
        let in_row = W::one() << ((stride - 2) / 2) | W::one() << ((stride - 1) / 2);
        Dominoes {
            grid: self,
            near: in_row << (rows / 2 * stride) | in_row << (rows.div_ceil(2) * stride),
            across: squares & squares >> 1,
            down: squares & squares >> stride,
        }
    }
}

/// The dominoes that are still to come, each by its first square.
struct Dominoes<W> {
    grid: Grid<W>,
    /// Those that touch these squares come next.
    near: W,
    across: W,
    down: W,
}

impl<W: Word> Iterator for Dominoes<W> {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        while !(self.across | self.down).is_zero() {
            let Self { grid, near, .. } = *self;
            for (starts, length) in [(&mut self.across, 1), (&mut self.down, grid.stride)] {
                let ready = *starts & (near | near >> length);
                if !ready.is_zero() {
                    *starts = *starts ^ W::one() << ready.lowest();
                    return Some((ready.lowest(), ready.lowest() + length));
                }
            }
            self.near = (near | grid.beside(near)) & !grid.gaps();
        }
        None
    }
}

/// A guess at how hard a shape is to solve, in squares. A shape with a narrow waist will soon be
/// cut there, so its smaller side counts for less the fewer edges join it on.
#[inline]
pub(super) fn difficulty<W: Word>(squares: W, stride: usize) -> u32 {
    // In a smaller shape, looking for the waist costs more than it saves.
    const WORTH_A_LOOK: u32 = 20;
    let size = squares.count_ones();
    if size < WORTH_A_LOOK {
        return size;
    }
    let (row, mut rest) = ((W::one() << stride) - W::one(), squares);
    let (mut above, mut quarters_saved) = (0, 0);
    while !rest.is_zero() {
        let (this, below) = (rest & row, rest >> stride);
        above += this.count_ones();
        let edges = (this & below).count_ones();
        quarters_saved = quarters_saved.max((4 * above.min(size - above)).unbounded_shr(edges));
        rest = below;
    }
    size - quarters_saved.div_ceil(4)
}

#[cfg(test)]
mod tests {
    use nim_core::{Outcome, Solver};

    use super::*;
    use crate::Cram;

    const STRIDE: usize = 5;

    /// The value, and the outcome in misère play, by the plain search of a board.
    fn solved(squares: u64, judge: &mut Solver) -> (u64, Outcome) {
        let squares = Grid::new(STRIDE).aligned(squares);
        let covered = (0..16).filter(|at| !squares.has(at / 4 * STRIDE + at % 4));
        let covered = covered.map(|at| (at as u32 / 4, at as u32 % 4));
        let board = Cram::new(4, 4).unwrap().with_covered(covered).unwrap();
        let value = judge.search(&board).unwrap().grundy().unwrap();
        (value, judge.search(&board.with_misere(true)).unwrap().outcome())
    }

    #[test]
    fn each_simplification_keeps_the_game_on_every_board_within_four_by_four() {
        let (grid, judge) = (Grid::<u64>::new(STRIDE), &mut Solver::new());
        for rows in 1..1u64 << 16 {
            let squares = (0..4).map(|row| (rows >> (4 * row) & 15) << (STRIDE * row)).sum();
            let truth = solved(squares, judge);

            let Simplified { squares: simpler, lone_dominoes } = grid.simplified(squares);
            assert_eq!(solved(simpler, judge), truth, "{squares:b}");
            let of_dominoes = u64::from(lone_dominoes.count_ones() / 2 % 2);
            assert_eq!(solved(simpler ^ lone_dominoes, judge).0 ^ of_dominoes, truth.0);

            let region = grid.first_region(squares);
            assert_eq!(solved(region, judge).0 ^ solved(squares ^ region, judge).0, truth.0);

            assert_eq!(solved(grid.canonical(squares).0, judge), truth, "{squares:b}");

            let (canonical, is_its_own_image) = grid.canonical(region);
            if is_its_own_image && !grid.has_a_middle(canonical) {
                assert_eq!(solved(region, judge).0, 0, "{region:b}");
            }
        }
    }
}
