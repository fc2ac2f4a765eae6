//! All the small positions of each game.

use nim_core::{AnyPosition, Position, Sum};
use nim_variants::Variant;

/// Every list of up to `longest` numbers below `bound`.
fn lists(longest: u32, bound: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..=longest).flat_map(move |len| {
        (0..bound.pow(len))
            .map(move |code| (0..len).map(|at| code / bound.pow(at) % bound).collect())
    })
}

fn texts(lists: impl Iterator<Item = Vec<u64>>) -> Vec<String> {
    lists.map(|list| format!("{list:?}")).collect()
}

fn with_each(texts: Vec<String>, settings: &[&str]) -> Vec<String> {
    settings
        .iter()
        .flat_map(|setting| texts.iter().map(move |text| format!("{text} {setting}")))
        .collect()
}

fn with_rules(rules: &[&str], longest: u32, bound: u64) -> Vec<String> {
    let positions = |rules| lists(longest, bound).map(move |heaps| format!("{rules} {heaps:?}"));
    rules.iter().flat_map(positions).collect()
}

fn northcott_boards(rows: usize, width: u64) -> impl Iterator<Item = String> {
    let fits =
        move |list: &Vec<u64>| list.len() == 2 * rows && list.chunks(2).all(|row| row[0] != row[1]);
    lists(2 * rows as u32, width).filter(fits).map(move |list| {
        let rows: String = list.chunks(2).map(|row| format!("({}, {}) ", row[0], row[1])).collect();
        format!("{rows} width={width}")
    })
}

pub fn small_positions(name: &str) -> Vec<AnyPosition> {
    let sorted = |longest, bound| texts(lists(longest, bound).filter(|list| list.is_sorted()));
    let every_k = ["k=1", "k=2", "k=3"];
    let boards = match name {
        "nim" => texts(lists(4, 6).chain(lists(3, 9))),
        "nimble" => with_each(sorted(5, 8), &["length=8"]),
        "staircase" => texts(lists(5, 4).chain(lists(3, 7))),
        "turning-turtles" => {
            let rows = lists(10, 2).filter(|faces| !faces.is_empty());
            rows.map(|faces| faces.iter().map(u64::to_string).collect()).collect()
        }
        "northcott" => {
            let boards =
                northcott_boards(0, 3).chain(northcott_boards(2, 6)).chain(northcott_boards(3, 4));
            with_each(boards.collect(), &["turn=white", "turn=black"])
        }
        "moore-nim" => {
            with_each([texts(lists(4, 4)), sorted(4, 7), sorted(7, 3)].concat(), &every_k)
        }
        "moore-nimble" => with_each([sorted(4, 7), sorted(6, 4)].concat(), &every_k),
        "silver-dollar" => texts(lists(5, 9).filter(|list| list.is_sorted_by(|a, b| a < b))),
        "wythoff" => texts(lists(2, 24).filter(|list| list.len() == 2)),
        "subtraction" => with_rules(&["{1,3,4}", "{2,5}", "{}"], 2, 12),
        "octal" => {
            let codes = ["0.77", "0.137", "0.6", "4.3", "0.15", "0.007"];
            [with_rules(&codes, 2, 8), with_rules(&codes, 1, 15)].concat()
        }
        "grundy" => [with_rules(&[""], 2, 10), with_rules(&[""], 1, 18)].concat(),
        _ => panic!("{name} needs a family of small positions"),
    };
    let rules: &[&str] = if name == "northcott" { &[""] } else { &["", "misere"] };
    with_each(boards, rules).iter().map(|text| Variant::parse(name, text).unwrap().into()).collect()
}

/// Sums of every two games, and some of three, in both kinds of play.
pub fn sums() -> Vec<AnyPosition> {
    let few = |name: &&str| {
        let is_tiny =
            |p: &AnyPosition| !p.is_misere() && (2..=4).contains(&p.moves().iter().count());
        let tiny: Vec<_> = small_positions(name).into_iter().filter(is_tiny).take(30).collect();
        [tiny[0].clone(), tiny[tiny.len() - 1].clone()]
    };
    let parts: Vec<AnyPosition> = Variant::NAMES.iter().flat_map(few).collect();
    let pairs = parts.iter().flat_map(|a| parts.iter().map(|b| vec![a.clone(), b.clone()]));
    let lists = pairs.chain(parts.windows(3).map(<[_]>::to_vec)).chain([vec![]]);
    let sums = lists.filter_map(|parts| Sum::new(parts).ok());
    let both = sums.flat_map(|sum| [Ok(sum.clone()), sum.with_misere(true)]);
    both.flatten().map(AnyPosition::new).collect()
}
