//! A game with rules alone, which says that it ends and how it falls into parts.
//!
//! In Node Kayles on a grid, a move takes a free square and the free squares beside it.

use nim_core::{Error, Moves, Position, Result, Solve, Solver, search};

/// The free squares, a bit for each. Rows are 16 bits apart, and the last bit of each stays empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Grid(u64);

fn with_neighbours(squares: u64) -> u64 {
    squares | squares << 1 | squares >> 1 | squares << 16 | squares >> 16
}

impl Position for Grid {
    type Move = u32;

    fn moves(&self) -> Moves<u32> {
        (0..64).filter(|square| self.0 >> square & 1 == 1).collect()
    }

    fn play(&self, square: &u32) -> Result<Self> {
        let taken = 1u64.checked_shl(*square).filter(|bit| self.0 & bit != 0);
        let taken = taken.ok_or_else(|| Error::illegal("that square is not free"))?;
        Ok(Self(self.0 & !with_neighbours(taken)))
    }

    fn always_ends(&self) -> bool {
        true
    }

    fn independent_parts(&self) -> Option<Vec<Self>> {
        let (mut left, mut parts) = (self.0, Vec::new());
        while left != 0 {
            let mut part = 1 << left.trailing_zeros();
            while with_neighbours(part) & left != part {
                part = with_neighbours(part) & left;
            }
            parts.push(Self(part));
            left ^= part;
        }
        (parts.len() != 1).then_some(parts)
    }

    fn search_size(&self) -> u64 {
        self.0.count_ones().into()
    }
}

impl Solve for Grid {}

fn main() -> Result<()> {
    let three_rows = |columns: u32| Grid(((1 << columns) - 1) * 0x1_0001_0001);
    let solver = &mut Solver::new();
    for columns in 1..=10 {
        let value = three_rows(columns).try_grundy(solver)?;
        println!("3 × {columns} has the value {value}");
        if columns <= 6 {
            assert_eq!(value, search(&three_rows(columns))?.grundy()?);
        }
    }
    Ok(())
}
