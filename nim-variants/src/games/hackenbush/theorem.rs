//! The fusion and colon principles, in words.

use nim_core::text::{count_of, picture};
use nim_core::{Counts, Explanation, Outcome, Theory};

use super::{Hackenbush, HackenbushMove};

const FUSION: &str = "The fusion principle: the vertices of a cycle may be fused into one without \
    changing the value. That turns its edges into loops, and each loop counts as a stalk of 1. The \
    ground is one vertex, so a path from the ground to the ground is a cycle too.";
const COLON: &str = "The colon principle: the branches at a vertex may be replaced by one stalk, \
    whose height is the nim-sum of theirs. Work down from the top. The edge below a vertex then \
    makes that stalk one higher.";
const BAMBOO: &str = "A stalk of n edges is a nim heap of n.";
const HOW_TO_WIN: &str = "A cut wins when it leaves a graph of value 0. To find one, work out \
    which height one stalk on the ground must get, as in nim. Then look among the edges that this \
    stalk stands for. A cut on a cycle opens the cycle, so fuse again whatever is left.";
const WHY_ALL_LOSE: &str = "No option has the value of the position itself. So after any cut the \
    value is not 0, and the opponent can bring it back to 0.";

impl Hackenbush {
    pub(super) fn by_fusion_and_colon(&self) -> Explanation<HackenbushMove> {
        let fused = self.fused();
        let loops: u64 = fused.iter().map(|vertex| vertex.loops).sum();
        let tree = format!(
            "Fusing the cycles leaves a tree of {}, with {}.",
            count_of(fused.len() as u64 - 1, "edge"),
            count_of(loops, "loop")
        );
        let branches = fused.iter().filter(|vertex| vertex.parent == Some(0));
        let heights = branches.map(|vertex| vertex.value + 1).chain((0..fused[0].loops).map(|_| 1));
        let heights: Counts = heights.collect();
        let listed = picture::listed(&heights);
        let stalks = match heights.len() {
            0 => "No stalk stands on the ground.".into(),
            1 => format!("On the ground stands one stalk, of height {listed}."),
            _ => format!("On the ground stand stalks of heights {listed}."),
        };
        let value = format!("So the graph has the Grundy value {}.", fused[0].value);
        let steps = [("tree", tree), ("stalks", stalks), ("value", value)];
        let wins = self.winning_moves();
        Explanation::by_theorem(Outcome::p_if(wins.is_empty()), wins, steps).with_facts([
            ("fusion", FUSION),
            ("colon", COLON),
            ("bamboo", BAMBOO),
            ("how_to_win", HOW_TO_WIN),
            ("why_all_lose", WHY_ALL_LOSE),
        ])
    }
}
