//! No text makes a reader panic, and whatever one accepts is a position that reads back.

use nim_core::{AnyPosition, Position};
use nim_variants::Variant;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PIECES: &str = "0|1|2|7|10|99999999999999999999999| | | |\n|\t|,|;|.|-|/|(|)|[|]|{|}|\"|W|B|H|T|A|\
    é|₂|→|:|0.7|k=2| k=|length=| width=|turn=|misere|heads:|black to move|kayles|take |from |heap |\
    move |to |split |into |and |turn |advance |in row |step |both|, leaving ";

fn typed() -> impl Strategy<Value = String> {
    vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..9).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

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
