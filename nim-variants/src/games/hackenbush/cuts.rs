//! Every cut that leaves a given value, without solving the graph again for each.
//!
//! The change that is needed at the ground passes up the bridges, and tells each fused vertex the
//! change that is needed there. An edge on a cycle is harder. It belongs to a *ring*: the edges of
//! which any two together disconnect the graph. Cutting one turns the rest of its ring into
//! bridges, and changes nothing else. So the ring falls into two chains, whose values are found
//! for all its edges at once.

use nim_core::guard::checkpoint;
use nim_core::{Moves, Nat};

use super::tree::Tree;
use super::{Hackenbush, HackenbushMove};

impl Hackenbush {
    pub(super) fn cuts_to(&self, goal: &Nat) -> Moves<HackenbushMove> {
        // No graph is worth more than it has edges.
        let Some(goal) = goal.to_usize().filter(|goal| *goal < self.edges.len()) else {
            return Moves::none();
        };
        let (tree, mut works) = (Tree::new(&self.graph()), vec![false; self.edges.len()]);

        // What must be added to the value at each node, where a cut there can reach the goal.
        let mut needed = vec![None; tree.nodes.len()];
        needed[0] = Some(tree.value() ^ goal as u32);
        for (at, node) in tree.nodes.iter().enumerate().skip(1) {
            let Some(change) = needed[node.parent] else { continue };
            needed[at] = match node.worth() ^ change {
                _ if !node.is_on_bridge() => Some(change),
                0 => None,
                height => Some((height - 1) ^ node.value),
            };
            works[node.edge] = needed[at].is_none();
        }

        let mut chains = Chains::new(self.edges.len());
        for_each_ring(&tree, |ring| {
            let Some(change) = needed[ring.node] else { return };
            let parity = ring.edges.len() as u32 % 2;
            let before = ring.beads.iter().fold(parity, |sum, bead| sum ^ bead);
            let one_way = chains.values(ring.beads.iter());
            let other_way = chains.values(ring.beads.iter().rev());
            for ((edge, one), other) in ring.edges.iter().zip(one_way).zip(other_way.iter().rev()) {
                works[*edge] = before ^ one ^ other == change;
            }
        });
        self.cutting((0..works.len()).filter(|edge| works[*edge]))
    }
}

/// Edges in a circle, which starts and ends in the piece of the graph that holds the ground.
struct Ring {
    /// One of the nodes that it is fused with.
    node: usize,
    edges: Vec<usize>,
    /// The value of the piece of the graph between each edge and the next.
    beads: Vec<u32>,
}

/// Two edges are in one ring exactly when the same chords close cycles through both. That is so
/// when those chords are as many, and the shortest-reaching of them is the same.
fn for_each_ring(tree: &Tree, mut visit: impl FnMut(&Ring)) {
    let mut chords: Vec<_> = tree.chords.iter().collect();
    chords.sort_by_key(|chord| std::cmp::Reverse(chord.ancestor));
    // Towards the ground, the next node whose edge may be in no ring yet.
    let mut open: Vec<usize> = (0..tree.nodes.len()).collect();
    for chord in chords {
        let mut ring = Ring { node: chord.descendant, edges: vec![chord.edge], beads: Vec::new() };
        // The chord starts a ring as an edge would that lies on one cycle, with nothing beyond it.
        let (mut cycles, mut beyond) = (1, 1);
        let mut at = next_open(&mut open, chord.descendant);
        while at > chord.ancestor {
            let node = &tree.nodes[at];
            if node.cycles == cycles {
                ring.beads.push(node.value ^ beyond);
            } else {
                visit(&ring);
                ring.edges.clear();
                ring.beads.clear();
            }
            ring.edges.push(node.edge);
            (cycles, beyond) = (node.cycles, node.worth());
            open[at] = node.parent;
            at = next_open(&mut open, at);
        }
        visit(&ring);
    }
}

fn next_open(open: &mut [usize], mut at: usize) -> usize {
    while open[at] != at {
        open[at] = open[open[at]];
        at = open[at];
    }
    at
}

/// The values of ever longer chains of bridges, each in time logarithmic in the number of edges.
///
/// A bridge to a bead b, with x beyond, is worth f(x) = (x ⊕ b) + 1. So a chain is worth
/// f₁(f₂(… fⱼ(0))), and a longer one changes it at the inner end. We keep the inverse G of that
/// composition instead, which grows at the outer end, and ask for the x with G(x) = 0. Each bit of
/// G(x) is that of x, flipped or not as the lower bits of x decide.
struct Chains {
    /// Whether bit k is flipped, at 2^k plus the k lower bits of x.
    flips: Vec<bool>,
    bits: u32,
}

impl Chains {
    fn new(edges: usize) -> Self {
        let size = (edges + 1).next_power_of_two();
        Self { flips: vec![false; size], bits: size.ilog2() }
    }

    /// The value of the chain with none of these beads, with the first, the first two, and so on.
    fn values<'a>(&mut self, beads: impl ExactSizeIterator<Item = &'a u32>) -> Vec<u32> {
        if beads.len() == 0 {
            return vec![0];
        }
        let place = |x: u32, bit: u32| ((1 << bit) + x % (1 << bit)) as usize;
        // The bits that are flipped for every x.
        let (mut values, mut always) = (Vec::new(), 0);
        for bead in beads.chain([&0]) {
            checkpoint(8);
            let mut x = 0;
            for bit in 0..self.bits {
                let flip = &mut self.flips[place(x, bit)];
                x |= (u32::from(*flip) << bit) ^ (always & 1 << bit);
                // Subtracting 1 flips a bit just where all the lower ones are 0, as they are here.
                *flip = !*flip;
            }
            values.push(x);
            always ^= bead;
        }
        for x in &values {
            (0..self.bits).for_each(|bit| self.flips[place(*x, bit)] = false);
        }
        values
    }
}
