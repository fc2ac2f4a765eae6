//! The latest values as bit planes: for each value, a row of bits with a one for each heap that
//! has it. One shifted load then says which of a whole block of heaps have that value.

/// How many words of heaps are read at once.
pub(super) const WORDS: usize = 8;
pub(super) const BLOCK: usize = 64 * WORDS;

/// A bit for each heap of a block.
pub(super) type Lanes = [u64; WORDS];

pub(super) struct Planes {
    /// The planes one after another, each `stride` words long.
    bits: Vec<u64>,
    stride: usize,
    /// The heap of each plane's first bit; a multiple of 64.
    origin: usize,
    /// How many words back from the latest heap are always kept.
    kept: usize,
}

impl Planes {
    /// Planes for the values below `bound`, of at least the last `reach` heaps at any time.
    /// Heap 0 is in none, since a split may not leave it.
    pub(super) fn new(values: &[u32], bound: usize, reach: usize) -> Self {
        let kept = (reach + BLOCK).div_ceil(64);
        // Planes an odd number of cache lines apart do not compete for the same cache sets.
        let stride = (2 * kept).next_multiple_of(16) + 8;
        let origin = 64 * (values.len() / 64).saturating_sub(kept);
        let mut planes = Self { bits: vec![0; bound * stride], stride, origin, kept };
        (origin.max(1)..values.len()).for_each(|heap| planes.push(heap, values[heap]));
        planes
    }

    /// Adds the next heap.
    #[inline(always)]
    pub(super) fn push(&mut self, heap: usize, value: u32) {
        // A load reads one word past its block.
        if heap - self.origin == 64 * (self.stride - 1) {
            self.slide();
        }
        let bit = heap - self.origin;
        self.bits[value as usize * self.stride + bit / 64] |= 1 << (bit % 64);
    }

    #[cold]
    fn slide(&mut self) {
        let dropped = self.stride - 1 - self.kept;
        for plane in self.bits.chunks_exact_mut(self.stride) {
            plane.copy_within(dropped.., 0);
            plane[self.kept..].fill(0);
        }
        self.origin += 64 * dropped;
    }

    /// Sets the lanes of those heaps, of the block from `first` on, that have the value.
    #[inline(always)]
    pub(super) fn mark(&self, value: u32, first: usize, lanes: &mut Lanes) {
        let bit = first - self.origin;
        let at = value as usize * self.stride + bit / 64;
        let (words, shift) = (&self.bits[at..at + WORDS + 1], bit % 64);
        for (index, lane) in lanes.iter_mut().enumerate() {
            *lane |= words[index] >> shift | words[index + 1] << 1 << (63 - shift);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn planes_agree_with_the_values_as_they_slide() {
        const REACH: usize = 1500;
        let values: Vec<u32> = (0..20_000u32).map(|heap| heap.pow(2) % 1009 % 4).collect();
        let mut planes = Planes::new(&values[..3000], 4, REACH);
        for heap in 3000..values.len() {
            let (block, value) = (heap / BLOCK * BLOCK, values[heap]);
            for first in [block - REACH, block - BLOCK - heap % 900] {
                let mut lanes = [0; WORDS];
                planes.mark(value, first, &mut lanes);
                let is_set = |lane: usize| lanes[lane / 64] >> (lane % 64) & 1 == 1;
                assert!((0..BLOCK).all(|lane| is_set(lane) == (values[first + lane] == value)));
            }
            planes.push(heap, value);
        }
    }
}
