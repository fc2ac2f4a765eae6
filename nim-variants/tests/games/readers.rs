//! No text makes a reader panic, and whatever one accepts is a position that reads back.

use nim_core::{AnyPosition, Position};
use nim_variants::Variant;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const PIECES: &str = "0|1|2|7|10|99999999999999999999999| | | |\n|\t|,|;|.|-|/|(|)|[|]|{|}|\"|W|B|H|T|A|\
    é|₂|→|:|0.7|k=2| k=|length=| width=|turn=|misere|heads:|black to move|kayles|take |from |heap |\
    move |to |split |into |and |turn |advance |in row |step |both|, leaving ";

fn typed() -> impl Strategy<Value = String> {
    vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..9).prop_map(|pieces| pieces.concat())
}

const SAVED: [&str; 6] = [
    r#"{"format":1,"game":"moore-nimble","coins":[2,"9007199254740993"],"k":2,"misere":true}"#,
    r#"{"format":1,"game":"turning-turtles","heads":[2,5],"length":6}"#,
    r#"{"format":1,"game":"northcott","rows":[[0,3],[4,1]],"width":5,"turn":"black"}"#,
    r#"{"format":1,"game":"silver-dollar","coins":[1,4],"length":7,"misere":false}"#,
    r#"{"format":1,"game":"subtraction","amounts":[1,3],"heaps":[5,4]}"#,
    r#"{"format":1,"game":"sum","parts":[{"game":"wythoff","a":1,"b":2},{"game":"octal","code":"0.77","heaps":[3]}]}"#,
];

/// A saved position with a few of its characters replaced.
fn damaged() -> impl Strategy<Value = String> {
    let patch = select(vec!["", "0", "7", "-", ".", ",", "\"", "[", "]", "}", "null", "e", "\\"]);
    (select(&SAVED[..]), vec((any::<Index>(), patch), 0..3)).prop_map(|(saved, patches)| {
        patches.into_iter().fold(saved.into(), |mut json: String, (at, patch)| {
            let at = at.index(json.len());
            json.replace_range(at..=at, patch);
            json
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_json_is_refused_or_read_as_serde_reads_it(json in damaged()) {
        let read = Variant::from_json(&json);
        prop_assert!(read.is_ok() || !SAVED.contains(&json.as_str()));
        if let Ok(variant) = read {
            let mut fields: serde_json::Value = serde_json::from_str(&json).unwrap();
            fields.as_object_mut().unwrap().remove("format");
            prop_assert_eq!(&serde_json::from_value::<Variant>(fields).unwrap(), &variant);
            prop_assert_eq!(Variant::from_json(&variant.to_json().unwrap()).unwrap(), variant);
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in typed(), mv in typed()) {
        for name in Variant::NAMES {
            let Ok(variant) = Variant::parse(name, &text) else { continue };
            let position = AnyPosition::from(variant.clone());
            prop_assert_eq!(&Variant::parse(name, &position.to_string()).unwrap(), &variant);
            prop_assert_eq!(&Variant::from_json(&variant.to_json().unwrap()).unwrap(), &variant);
            if let Ok(next) = position.play_text(&mv) {
                prop_assert_ne!(next, position);
            }
        }
    }
}
