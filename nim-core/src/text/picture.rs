//! Text pictures, which games draw for `{:#}`. They stay small however large the position is.

use std::fmt;

use super::{SHOWN, abbreviate};
use crate::{Counts, Nat};

/// The widest row of counters or squares that is drawn in full.
pub const WIDEST: usize = 40;

/// The picture of a position with nothing in it.
pub const EMPTY: &str = "(empty)";

/// Draws one labelled line for each of `count` things, and says how many it leaves out.
pub fn lines(
    f: &mut fmt::Formatter<'_>,
    count: usize,
    line: impl Fn(usize) -> String,
) -> fmt::Result {
    let mut lines: Vec<String> = (0..count.min(SHOWN)).map(line).collect();
    if count > SHOWN {
        lines.push(format!("… and {} more", count - SHOWN));
    }
    f.write_str(if count == 0 { EMPTY } else { "" })?;
    f.write_str(&lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
}

/// Draws each heap as its name, its size and a row of counters in fives.
pub fn heaps(
    f: &mut fmt::Formatter<'_>,
    heaps: &Counts,
    name: impl Fn(usize) -> String,
) -> fmt::Result {
    let sizes: Vec<String> = heaps.iter().take(SHOWN).map(|n| abbreviate(&n.to_string())).collect();
    let size_width = sizes.iter().map(|size| size.chars().count()).max().unwrap_or(0).min(20);
    let name_width = (0..sizes.len()).map(|heap| name(heap).len()).max().unwrap_or(0);
    lines(f, heaps.len(), |heap| {
        let counters = match heaps.at(heap).to_usize() {
            Some(size @ ..=WIDEST) => "●●●●● ".repeat(size / 5) + &"●".repeat(size % 5),
            _ => "●●●●● …".into(),
        };
        format!("{:name_width$}  {:>size_width$}  {counters}", name(heap), sizes[heap])
    })
}

/// Reads what [`heaps`] has drawn in full, with any spacing. `None` for any other text.
///
/// ```
/// use nim_core::text::picture::read_heaps;
///
/// let name = |heap| format!("pile {}", heap + 1);
/// assert_eq!(read_heaps("pile 1  2  ●●\npile 2  0", name).unwrap(), [2, 0]);
/// ```
pub fn read_heaps(text: &str, name: impl Fn(usize) -> String) -> Option<Counts> {
    let size = |(heap, line): (usize, &str)| {
        let mut words = line.split_whitespace();
        let is_named = name(heap).split(' ').all(|word| words.next() == Some(word));
        let size: Nat = words.next().filter(|_| is_named)?.parse().ok()?;
        let drawn = size.to_usize().filter(|size| *size <= WIDEST);
        let counters = drawn.map_or("●●●●●…".into(), |size| "●".repeat(size));
        (words.collect::<String>() == counters).then_some(size)
    };
    match text.trim() {
        "" => None,
        EMPTY => Some(Counts::default()),
        text => text.lines().enumerate().map(size).collect(),
    }
}

/// Draws numbered squares side by side: what is on each, over its number.
pub fn strip(f: &mut fmt::Formatter<'_>, squares: &[(String, u64)]) -> fmt::Result {
    let width = |(mark, number): &(String, u64)| mark.chars().count().max(number.to_string().len());
    let width = squares.iter().map(width).max().unwrap_or(0);
    let marks: Vec<_> = squares.iter().map(|(mark, _)| format!("{mark:>width$}")).collect();
    let numbers: Vec<_> = squares.iter().map(|(_, number)| format!("{number:>width$}")).collect();
    match squares {
        [] => f.write_str(EMPTY),
        _ => write!(f, "{}\n{}", marks.join(" "), numbers.join(" ")),
    }
}

/// Lists numbers, for a board too long to draw.
pub fn listed(numbers: &Counts) -> String {
    let shown = numbers.iter().take(SHOWN).map(|number| abbreviate(&number.to_string()));
    let more = numbers.len().checked_sub(SHOWN + 1).map(|more| format!("{} more", more + 1));
    super::join(shown.chain(more))
}
