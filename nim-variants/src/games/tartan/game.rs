//! The rules of a tartan game.

use std::fmt;
use std::ops::Mul;
use std::str::FromStr;

use nim_core::guard::before_allocating;
use nim_core::text::{grouped, quote};
use nim_core::{Counts, Error, Limit, Nat, Result, Solver, nim_product};
use serde::{Deserialize, Serialize};

use super::CoinGrid;
use crate::CoinTurningGame;
use crate::games::coin_turning::game::after_name;

/// The games that have names, each with the game for its rows and its columns.
const NAMED: [(&str, &str); 2] = [("turning corners", "twins"), ("rugs", "ruler")];

/// The rules `a * b`: a move picks a move of `a` among the rows and one of `b` among the columns,
/// and turns every coin where they cross.
///
/// By the tartan theorem a head is worth the nim product of the values of its row and its column.
/// `parse` reads `twins*ruler`, `turning corners` (twins × twins) and `rugs` (ruler × ruler).
///
/// ```
/// use nim_variants::nim_core::Solver;
/// use nim_variants::{CoinTurningGame, TartanGame};
///
/// let twins: CoinTurningGame = "twins".parse()?;
/// let corners: TartanGame = &twins * &twins;
/// assert_eq!(corners.name(), Some("turning corners"));
/// assert_eq!(corners.values(4, 4, &mut Solver::new())?[2], [0, 2, 3, 1]);
/// # Ok::<(), nim_variants::nim_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TartanGame(CoinTurningGame, CoinTurningGame);

impl TartanGame {
    /// The rows are numbered from the top and the columns from the left, each from its game's
    /// [`first`](CoinTurningGame::first).
    pub fn new(rows: CoinTurningGame, columns: CoinTurningGame) -> Self {
        Self(rows, columns)
    }

    /// The game for the rows.
    pub fn rows(&self) -> &CoinTurningGame {
        &self.0
    }

    /// The game for the columns.
    pub fn columns(&self) -> &CoinTurningGame {
        &self.1
    }

    /// The name in lower case, if the game has one of its own.
    pub fn name(&self) -> Option<&'static str> {
        let is_it = |side| self.0.name() == Some(side) && self.1.name() == Some(side);
        NAMED.iter().find(|(_, side)| is_it(side)).map(|(name, _)| *name)
    }

    /// The values of a single head in the first so many rows and columns, row by row.
    pub fn values(&self, rows: usize, columns: usize, solver: &mut Solver) -> Result<Vec<Counts>> {
        // A row takes as much memory as some values do.
        if rows.saturating_mul(columns.max(8)) as u64 > solver.limits().heaps {
            let most = grouped(solver.limits().heaps);
            let message = format!("{rows} × {columns} is past the table's limit of {most} values");
            return Err(Error::limit(Limit::Heaps, message));
        }
        let (of_rows, of_columns) = (self.0.values(rows, solver)?, self.1.values(columns, solver)?);
        let row = |x: Nat| {
            before_allocating(64 + 32 * columns);
            of_columns.iter().map(|y| nim_product([&x, &y])).collect()
        };
        Ok(of_rows.iter().map(row).collect())
    }

    /// The smallest grid with a head at each row and column, in normal play. Only rules that are a
    /// function need the solver. Fails on a place before the first, or on one that is listed twice.
    pub fn grid<N: Into<Nat>>(
        &self,
        heads: impl IntoIterator<Item = (N, N)>,
        solver: &mut Solver,
    ) -> Result<CoinGrid> {
        let heads = heads.into_iter().map(|(row, column)| (row.into(), column.into())).collect();
        CoinGrid::new(self, heads, solver)
    }

    /// As [`grid`](Self::grid), from text such as `TTH/HTT` or `heads: (0, 2) size=5x5 misere`.
    pub fn read_grid(&self, text: &str, solver: &mut Solver) -> Result<CoinGrid> {
        let given = super::notation::read(self, text)?;
        let grid = self.grid(given.heads, solver)?.with_misere(given.misere);
        match given.size {
            Some((height, width)) => grid.with_size(height, width),
            None => Ok(grid),
        }
    }

    /// The rules at the start of a text, and the rest of the text.
    pub(super) fn leading(text: &str) -> Result<(Self, &str)> {
        for (name, side) in NAMED {
            if let Some(rest) = after_name(text, name) {
                let side: CoinTurningGame = side.parse()?;
                return Ok((&side * &side, rest));
            }
        }
        let (rows, rest) = CoinTurningGame::leading(text).map_err(|_| unknown(text))?;
        let rest = rest.trim_start().strip_prefix(['*', '×', 'x']).ok_or_else(|| unknown(text))?;
        let (columns, rest) = CoinTurningGame::leading(rest)?;
        Ok((Self(rows, columns), rest))
    }
}

fn unknown(text: &str) -> Error {
    Error::invalid(format!(
        "{} names no tartan game; write turning corners, rugs, or two coin-turning games as in \
         twins*ruler",
        quote(text.trim())
    ))
}

impl Mul for &CoinTurningGame {
    type Output = TartanGame;

    fn mul(self, columns: Self) -> TartanGame {
        TartanGame(self.clone(), columns.clone())
    }
}

impl Mul for CoinTurningGame {
    type Output = TartanGame;

    fn mul(self, columns: Self) -> TartanGame {
        TartanGame(self, columns)
    }
}

impl FromStr for TartanGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rules, rest) = Self::leading(text)?;
        if rest.trim().is_empty() { Ok(rules) } else { Err(unknown(text)) }
    }
}

/// The rules as one word, such as `turning-corners` or `twins*ruler`.
impl fmt::Display for TartanGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(&name.replace(' ', "-")),
            None => write!(f, "{}*{}", self.0, self.1),
        }
    }
}
