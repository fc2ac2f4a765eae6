//! All the small positions of each game, as its sample file describes them.

use nim_core::{AnyPosition, Position, Sum};
use nim_variants::Variant;
use serde::Deserialize;

#[derive(Deserialize)]
struct Sample {
    examples: Vec<String>,
    families: Vec<Family>,
    family_size: usize,
}

#[derive(Deserialize)]
struct Family {
    texts: Vec<String>,
    longest: u32,
    below: u64,
    #[serde(default)]
    sorted: bool,
    marks: Option<String>,
}

impl Family {
    /// Every list of the family, as in "1, 0, 2", or in its marks.
    fn lists(&self) -> Vec<String> {
        let digits =
            |code: u64, len| (0..len).map(move |at| code / self.below.pow(at) % self.below);
        let all = (0..=self.longest)
            .flat_map(|len| (0..self.below.pow(len)).map(move |code| digits(code, len)));
        let all = all.filter(|list| !self.sorted || list.clone().is_sorted());
        all.map(|list| self.written(list)).collect()
    }

    fn written(&self, list: impl Iterator<Item = u64>) -> String {
        match &self.marks {
            Some(marks) => list.flat_map(|number| marks.chars().nth(number as usize)).collect(),
            None => list.map(|number| number.to_string()).collect::<Vec<_>>().join(", "),
        }
    }
}

/// The text with each `#` replaced by one of the lists, in every way.
fn filled_in(text: &str, lists: &[String]) -> Vec<String> {
    if !text.contains('#') {
        return vec![text.into()];
    }
    lists.iter().flat_map(|list| filled_in(&text.replacen('#', list, 1), lists)).collect()
}

pub fn small_positions(name: &str) -> Vec<AnyPosition> {
    let path = format!("{}/tests/samples/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    let sample: Sample = toml::from_str(&std::fs::read_to_string(&path).expect(&path)).unwrap();
    let mut texts = Vec::new();
    for family in &sample.families {
        let lists = family.lists();
        texts.extend(family.texts.iter().flat_map(|text| filled_in(text, &lists)));
    }
    let misere: Vec<String> = texts.iter().map(|text| format!("{text} misere")).collect();
    let read = |text: &String| Variant::parse(name, text).map(AnyPosition::from);
    let mut positions: Vec<_> = texts.iter().chain(&misere).flat_map(read).collect();
    assert_eq!(positions.len(), sample.family_size, "the family_size of {name}");
    positions.extend(sample.examples.iter().map(|text| read(text).unwrap()));
    positions
}

/// Sums of two and three games, in both kinds of play. Each game meets itself, nim, a game with a
/// turn, and its neighbours in the list, so that the number of sums grows only as that of games.
pub fn sums() -> Vec<AnyPosition> {
    let few = |name: &&str| {
        let is_tiny =
            |p: &AnyPosition| !p.is_misere() && (2..=4).contains(&p.moves().iter().count());
        let tiny: Vec<_> = small_positions(name).into_iter().filter(is_tiny).take(30).collect();
        [tiny[0].clone(), tiny[tiny.len() - 1].clone()]
    };
    let parts: Vec<AnyPosition> = Variant::NAMES.iter().flat_map(few).collect();
    let everyone_meets = ["nim", "northcott"].iter().flat_map(few).collect::<Vec<_>>();
    let mut lists = vec![vec![]];
    for (at, part) in parts.iter().enumerate() {
        let neighbours = parts.iter().cycle().skip(at).take(4);
        for other in neighbours.chain(&everyone_meets) {
            lists.extend([vec![part.clone(), other.clone()], vec![other.clone(), part.clone()]]);
        }
    }
    lists.extend(parts.windows(3).map(<[_]>::to_vec));
    let sums = lists.into_iter().filter_map(|parts| Sum::new(parts).ok());
    let both = sums.flat_map(|sum| [Ok(sum.clone()), sum.with_misere(true)]);
    both.flatten().map(AnyPosition::new).collect()
}
