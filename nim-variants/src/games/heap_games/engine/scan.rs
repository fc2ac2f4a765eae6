//! Looking at splits one after another.

use std::ops::Range;

/// How many splits are scanned between two looks at the result.
pub(super) const STRETCH: usize = 64;

/// The value of each split of `rest` with one of the smaller heaps.
#[inline(always)]
pub(super) fn split_values(
    values: &[u32],
    rest: usize,
    smaller: Range<usize>,
) -> impl Iterator<Item = u32> {
    let larger = values[rest + 1 - smaller.end..rest + 1 - smaller.start].iter().rev();
    values[smaller].iter().zip(larger).map(|(small, large)| small ^ large)
}

/// The first of the smaller heaps whose split of `rest` has the value.
#[inline(always)]
pub(super) fn find_split(
    values: &[u32],
    rest: usize,
    mut smaller: Range<usize>,
    value: u32,
    work: &mut u64,
) -> Option<usize> {
    while smaller.len() >= STRETCH {
        let stretch = split_values(values, rest, smaller.start..smaller.start + STRETCH);
        *work += 4;
        // Without an early exit this compiles to vector instructions.
        if stretch.fold(false, |found, option| found | (option == value)) {
            break;
        }
        smaller.start += STRETCH;
    }
    *work += STRETCH as u64 / 2;
    let offset = split_values(values, rest, smaller.clone()).position(|option| option == value);
    offset.map(|offset| smaller.start + offset)
}

/// Stamps the value of each split with one of the `heaps`, smallest first. `partners` are the
/// values of all the heaps that a split can leave, from heap 1 on.
#[inline(always)]
pub(super) fn mark_splits(heaps: &[(usize, u32)], partners: &[u32], seen: &mut [u32], stamp: u32) {
    for (size, value) in heaps {
        let Some(partner) = partners.get(partners.len().wrapping_sub(*size)) else { break };
        seen[(value ^ partner) as usize] = stamp;
    }
}
