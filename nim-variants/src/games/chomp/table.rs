//! The values of all the positions inside one, with no hashing and no list of moves.
//!
//! The positions are ranked in dictionary order of their rows, so every option of a position comes
//! before it. The rank is a sum with one term for each row, and the terms of the rows below a given
//! one add up to the rank of that *tail* among all such tails.
//!
//! A position has as many bites as squares, but they need not be tried one by one. Take its bites
//! in one row. The last leaves some position, and the others leave just what the bites in the same
//! row of *that* position leave. So each row keeps, for each tail, the set of values that its bites
//! reach, and a position adds one value to each of its rows' sets.

use nim_core::{Nat, Result, Solver, Task};

use super::{Chomp, ChompMove};

/// The cap that gives 0 for a P-position and 1 for an N-position, in either kind of play.
pub(super) const OUTCOMES: u64 = 1;
/// The largest cap with which a set of values is one word.
pub(super) const ONE_WORD: u64 = 63;
pub(super) const NO_CAP: u64 = u64::MAX;

/// Each entry is the smaller of a Grundy value and a cap. A mex below the cap does not depend on
/// the larger values, so a low cap saves work and loses nothing below it.
pub(super) struct Table {
    ranks: Ranks,
    values: Vec<u32>,
}

impl Table {
    pub(super) fn of(chomp: &Chomp, cap: u64, solver: &mut Solver) -> Result<Self> {
        let squares = chomp.rows.iter().sum::<Nat>().to_u64().unwrap_or(u64::MAX);
        // There are at least as many positions as squares.
        solver.admit_search(squares, squares.saturating_mul(size_of::<usize>() as u64), 0)?;
        let ranks = Ranks::inside(chomp);

        // A value is less than the number of squares, and a set has a bit for each.
        let cap = cap.min(squares - 1).max(OUTCOMES);
        let words = cap / 64 + 1;
        let (positions, height) = (ranks.count(0) as u64, ranks.rows.len());
        let sets =
            (0..height).map(|row| ranks.growing_tails(row) as u64).fold(0, u64::saturating_add);
        let bytes = sets.saturating_mul(8 * words).saturating_add(positions.saturating_mul(4));
        solver.admit_search(positions, bytes, positions.saturating_mul(height as u64 * words))?;

        let filling = Filling {
            ranks: &ranks,
            cap: cap as usize,
            words: words as usize,
            misere: chomp.misere,
        };
        // A number of words that the compiler knows is unrolled.
        let values = match words {
            1 => filling.fill::<1>(solver),
            2 => filling.fill::<2>(solver),
            3 => filling.fill::<3>(solver),
            4 => filling.fill::<4>(solver),
            _ => filling.fill::<ANY_WORDS>(solver),
        }?;
        Ok(Self { ranks, values })
    }

    pub(super) fn of_whole(&self) -> u64 {
        self.values[self.values.len() - 1].into()
    }

    /// The entry of the position after a legal bite.
    pub(super) fn after(&self, bite: &ChompMove) -> u64 {
        let (row, column) = (bite.row, bite.column.to_usize().unwrap_or(0));
        let (row, column) = if self.ranks.is_transposed { (column, row) } else { (row, column) };
        let term = |(at, length): (usize, &usize)| {
            self.ranks.shorter[at][if at < row { *length } else { column.min(*length) }]
        };
        self.values[self.ranks.rows.iter().enumerate().map(term).sum::<usize>()].into()
    }
}

/// The ranks of the positions inside one. The board with no square at all has rank 0.
struct Ranks {
    rows: Vec<usize>,
    /// The work grows with the rows, so a tall position is turned on its side.
    is_transposed: bool,
    /// `shorter[row][length]` counts the ways to fill the rows from `row` down in which that row
    /// is shorter than `length`. It is the row's term in a rank.
    shorter: Vec<Vec<usize>>,
}

impl Ranks {
    fn inside(chomp: &Chomp) -> Self {
        let mut rows: Vec<usize> = chomp.rows.iter().flat_map(|length| length.to_usize()).collect();
        let is_transposed = rows.len() > rows[0];
        if is_transposed {
            rows = (0..rows[0]).map(|column| rows.partition_point(|row| *row > column)).collect();
        }
        // Below the last row there is one way, with nothing.
        let mut shorter = vec![vec![0, 1]; rows.len() + 1];
        for row in (0..rows.len()).rev() {
            let mut counts = vec![0usize];
            for length in 0..=rows[row] {
                let below = &shorter[row + 1];
                let tails = below[(length + 1).min(below.len() - 1)];
                counts.push(counts[length].saturating_add(tails));
            }
            shorter[row] = counts;
        }
        Self { rows, is_transposed, shorter }
    }

    /// The ways to fill the rows from this one down.
    fn count(&self, row: usize) -> usize {
        self.shorter[row][self.shorter[row].len() - 1]
    }

    /// How many of the tails under a row leave that row room to grow. They come first.
    fn growing_tails(&self, row: usize) -> usize {
        self.shorter[row + 1].get(self.rows[row]).copied().unwrap_or(self.count(row + 1))
    }
}

const ANY_WORDS: usize = 0;

struct Filling<'a> {
    ranks: &'a Ranks,
    cap: usize,
    /// The words in a set of values.
    words: usize,
    misere: bool,
}

/// One row of the position that is being solved.
#[derive(Default)]
struct Row {
    length: usize,
    /// Its term in the rank, and that term if it were one square shorter.
    term: usize,
    bitten_term: usize,
    /// For each tail, the set of values that the bites in this row reach from the latest position
    /// with that tail. The tails that leave the row no room to grow share the last place.
    reached: Vec<u64>,
}

impl Filling<'_> {
    fn fill<const WORDS: usize>(self, solver: &mut Solver) -> Result<Vec<u32>> {
        let words = if WORDS == ANY_WORDS { self.words } else { WORDS };
        let new_row = |row| {
            let reached = vec![0; self.words * (self.ranks.growing_tails(row) + 1)];
            Row { reached, ..Row::default() }
        };
        let mut rows: Vec<Row> = (0..self.ranks.rows.len()).map(new_row).collect();
        let count = self.ranks.count(0);
        let (mut values, mut seen) = (vec![0; count], vec![0; words]);
        // Rank 1 is the poisoned square alone.
        let mut height = self.step(&mut rows, 0, words);
        values[1] = self.misere.into();
        for rank in 2..count {
            height = self.step(&mut rows, height, words);
            // A top row of one square has no bite, since that square is poisoned.
            let first = usize::from(rows[0].length == 1);
            let seen = &mut seen[..words];
            gather_options(&mut rows[first..height], &values[..rank], seen);
            values[rank] = mex(seen).min(self.cap) as u32;
            solver.report(
                (height * words) as u64,
                Task::Search,
                rank as u64,
                Some(count as u64),
            )?;
        }
        Ok(values)
    }

    /// Steps to the position of the next rank, and gives the number of its rows that have a square.
    #[inline(always)]
    fn step(&self, rows: &mut [Row], height: usize, words: usize) -> usize {
        let mut at = height.min(rows.len() - 1);
        while at > 0 && rows[at].length == self.ranks.rows[at].min(rows[at - 1].length) {
            (rows[at].length, rows[at].term) = (0, 0);
            at -= 1;
        }
        let row = &mut rows[at];
        row.length += 1;
        (row.bitten_term, row.term) = (row.term, self.ranks.shorter[at][row.length]);
        if row.length == 1 {
            // The rows above have changed since this one last had a square.
            row.reached[..words].fill(0);
        }
        at + 1
    }
}

/// Sets `seen` to the values of the options of the position that comes next after `earlier`.
#[inline(always)]
fn gather_options(rows: &mut [Row], earlier: &[u32], seen: &mut [u64]) {
    let words = seen.len();
    seen.fill(0);
    // The rank of the tail as it is, and as the last bite in the row above it leaves it.
    let (mut tail, mut bitten_tail, mut length_below) = (0, 0, 0);
    for Row { length, term, bitten_term, reached } in rows.iter_mut().rev() {
        if *length > length_below {
            bitten_tail = tail;
        }
        let (from, to) = (bitten_tail * words, (tail * words).min(reached.len() - words));
        (tail, bitten_tail, length_below) = (tail + *term, bitten_tail + *bitten_term, *length);
        let newest = earlier[earlier.len() - tail + bitten_tail] as usize;
        for at in 0..words {
            let word = reached[from + at] | u64::from(at == newest / 64) << (newest % 64);
            reached[to + at] = word;
            seen[at] |= word;
        }
    }
}

#[inline(always)]
fn mex(set: &[u64]) -> usize {
    let full = set.iter().take_while(|word| **word == u64::MAX).count();
    64 * full + set.get(full).map_or(0, |word| word.trailing_ones() as usize)
}
