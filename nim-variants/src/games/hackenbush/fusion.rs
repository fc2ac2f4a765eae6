//! The fusion and colon principles, as facts for an explanation.

use nim_core::Nat;
use nim_core::guard::before_allocating;

use super::Hackenbush;
use super::tree::Tree;

/// A vertex of the tree that is left when the cycles of a [`Hackenbush`] are fused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FusedVertex {
    /// The vertices that were fused into it, in order.
    pub members: Vec<Nat>,
    /// The index of the next vertex towards the ground. The ground has none.
    pub parent: Option<usize>,
    /// How many edges have become loops here. Each counts as a stalk of 1.
    pub loops: u64,
    /// The height of the one stalk that can replace its loops and its branches.
    pub value: u64,
}

impl Hackenbush {
    /// The graph with its cycles fused. The ground comes first, and each vertex after its parent.
    ///
    /// ```
    /// let flower: nim_variants::Hackenbush = "0-1-2-3-1".parse()?;
    /// let [ground, bloom] = &flower.fused()[..] else { unreachable!() };
    /// assert_eq!((bloom.members.len(), bloom.loops, bloom.value), (3, 3, 1));
    /// assert_eq!(ground.value, 2);
    /// # Ok::<(), nim_variants::nim_core::Error>(())
    /// ```
    pub fn fused(&self) -> Vec<FusedVertex> {
        let graph = self.graph();
        let tree = Tree::new(&graph);
        let vertex = |members, parent, value: u32| FusedVertex {
            members,
            parent,
            loops: 0,
            value: value.into(),
        };
        let mut fused = vec![vertex(self.ground.iter().collect(), None, tree.value())];
        let mut fused_into = vec![0; tree.nodes.len()];
        for (at, node) in tree.nodes.iter().enumerate().skip(1) {
            before_allocating(256);
            let below = fused_into[node.parent];
            if node.is_on_bridge() {
                fused_into[at] = fused.len();
                fused.push(vertex(Vec::new(), Some(below), node.value));
            } else {
                fused_into[at] = below;
                fused[below].loops += 1;
            }
            fused[fused_into[at]].members.extend(graph.name(node.vertex).cloned());
        }
        tree.chords.iter().for_each(|chord| fused[fused_into[chord.descendant]].loops += 1);
        fused.iter_mut().for_each(|vertex| vertex.members.sort());
        fused
    }
}
