//! The fusion and colon principles, judged by search on the rules.

use crate::judging::{agrees_with_search, set};
use nim_core::{Position, Result, Solver, Theory};
use nim_variants::{Hackenbush, HackenbushMove};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each edge starts at a vertex that is there already, so that the whole graph stands.
fn grown(steps: &[(u64, u64)], feet: u64) -> Hackenbush {
    let (mut vertices, mut edges) = (feet, Vec::new());
    for (from, to) in steps {
        // A third of the edges close a cycle.
        let to = if to % 3 == 0 { to / 3 % vertices } else { vertices };
        edges.push((from % vertices, to));
        vertices = vertices.max(to + 1);
    }
    Hackenbush::new(edges, 0..feet).unwrap()
}

#[test]
fn every_simple_graph_on_five_vertices() -> Result<()> {
    let pairs: Vec<(u64, u64)> = (0..5).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let (judge, mut standing) = (&mut Solver::new(), 0);
    for word in 0..1u32 << pairs.len() {
        let edges = (0..pairs.len()).filter(|at| word >> at & 1 == 1).map(|at| pairs[at]);
        if let Ok(graph) = Hackenbush::new(edges, [0]) {
            agrees_with_search(&graph, judge)?;
            standing += 1;
        }
    }
    // The connected labelled graphs on the ground and any of the other four vertices.
    assert_eq!(standing, 1 + 4 + 6 * 4 + 4 * 38 + 728);
    Ok(())
}

#[test]
fn what_is_cut_off_falls() -> Result<()> {
    let graph: Hackenbush = "0-1-2-3-1 2-4 0-5 0-5".parse()?;
    assert_eq!(graph.play_text("cut 0-1")?, "0-5 0-5".parse()?);
    assert_eq!(graph.play_text("cut 1-2")?, "0-1-3-2-4 0-5 0-5".parse()?);
    assert_eq!(graph.play_text("cut 5-0")?, "0-1-2-3-1 2-4 0-5".parse()?);
    assert_eq!(graph.moves().count()?, 6);
    let floating = "0-1 2-3".parse::<Hackenbush>().unwrap_err().to_string();
    assert!(floating.starts_with("the edge from 2 to 3 has no path to the ground"), "{floating}");
    Ok(())
}

#[test]
fn deep_graphs_need_no_recursion() -> Result<()> {
    let tall = 200_000;
    let stalk = Hackenbush::stalks([tall, 5])?;
    assert_eq!(stalk.grundy().unwrap(), tall ^ 5);
    assert_eq!(set(stalk.winning_moves()), [HackenbushMove::new(5, 6)].into());
    // Cutting an odd cycle in its middle leaves two equal stalks.
    let cycle = Hackenbush::new((0..=tall).map(|at| (at, (at + 1) % (tall + 1))), [0])?;
    assert_eq!(set(cycle.winning_moves()), [HackenbushMove::new(tall / 2, tall / 2 + 1)].into());
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn graphs_with_loops_and_parallel_edges(steps in vec((0..99u64, 0..99u64), 0..11), feet in 1..4u64, misere: bool) {
        agrees_with_search(&grown(&steps, feet).with_misere(misere), &mut Solver::new())?;
    }

    /// Too large to search, so each cut is played and the graph solved afresh.
    #[test]
    fn all_cuts_are_valued_at_once(steps in vec((0..999u64, 0..999u64), 1..70), feet in 1..3u64) {
        let graph = grown(&steps, feet);
        let value_after = |mv: &HackenbushMove| graph.play(mv).unwrap().grundy().unwrap();
        let values: Vec<_> = graph.moves().iter().map(|mv| (value_after(&mv), mv)).collect();
        for (value, _) in &values {
            let cuts = values.iter().filter(|(other, _)| other == value).map(|(_, mv)| mv.clone());
            prop_assert_eq!(set(graph.moves_to_grundy(value).unwrap()), cuts.collect());
        }
    }
}
