//! Values as text and as JSON, in both directions.

use nim_partizan::GameValue;
use proptest::prelude::*;

use crate::trees::{any_tree, draws};
use crate::value;

#[test]
fn text_is_that_of_the_books() {
    let names = "0 -2 3/4 * *2 ↑ ↓ ⇑* ⇓*3 ↑3 ↓12* 1/2* -1↑ 2↑3*2 ±1 ±1/2 ±1* {2|0} {1|0||-1} {5|1||0|-2} \
        {0||0|-2} {1↑|-1↓} {*,↑|*,↓} {±1|-2} {{3|2||0}|-4} {0|↓*}";
    for name in names.split(' ') {
        assert_eq!(value(name).to_string(), name);
    }
}

#[test]
fn other_spellings_are_read() {
    let cases: &[(&str, &[&str])] = &[
        (
            "⇑*",
            &["^^*", "↑↑∗", "^2*", "2·↑*", "2.^*", "2 × ↑ + *", "^*^", "up + Up + STAR", "^ ^ *"],
        ),
        ("↓3", &["vvv", "v3", "-^^^", "-↑3", "⇓↓", "0-^3"]),
        ("1↑3", &["1^3", "1^^^", "1 + ^3"]),
        ("2*3", &["2+*3", "*3+2", "2 *3", "2*2*", "2star3"]),
        ("-1↑", &["-1^", "−1↑", "^-1", "-(1v)", "0 - 1↓", "-2 - -1↓"]),
        ("3/2", &["1.5", "6/4", "1½", "3 / 2", "3⁄2", "+1.50", "1+.5", "１．５", "18/12"]),
        (
            "0",
            &[
                "{|}",
                "|",
                "{ | }",
                "{∅|∅}",
                "{·|·}",
                "{.|.}",
                "{||}",
                "*0",
                "^0",
                "1 + -1",
                "-0",
                "*+*",
                "±0*",
            ],
        ),
        ("±1", &["+-1", "+/-1", "{1|-1}", "1|-1", "(1|-1)", "-±1", "±(1)", "`±1`", " ±1\r\n"]),
        (
            "{2|0}",
            &["1±1", "1 ± 1", "1+-1", "{1+1|1-1}", "{1 + 1 | 1 - 1}", "-{0|-2}", "2-1±1", "{2∣0}"],
        ),
        ("{1|0||-1}", &["{{1|0}|-1}", "1|0||-1", "{1|0‖-1}", "{1||0|||||-1}", "{(1|0)|-1}"]),
        ("{{3|2||0}|-4}", &["{3|2||0|||-4}"]),
        ("{*,↑|*,↓}", &["+-{*,^}", "±(*, ↑)", "{^,*|v,*}"]),
        ("{2|1||-1|-2}", &["+-{2|1}", "±(2|1)"]),
        ("{1*|*}", &["{1|0}*", "*{1|0}", "1-{1|0}*"]),
        ("{0||0|-2}", &["Tiny(2)", "-Miny(2)", "tiny (1+1)"]),
        ("{1|±1}", &["1Tiny(2)", "1 + Tiny(2)"]),
    ];
    for (name, spellings) in cases {
        for spelling in *spellings {
            assert_eq!(value(spelling).to_string(), *name, "{spelling}");
        }
    }
}

#[test]
fn bad_text_is_refused_at_its_place() {
    let cases = [
        ("1/3", "character 1", "no short game"),
        ("{0|0.1}", "character 4", "no short game"),
        ("1/0", "character 1", "cannot be 0"),
        ("1/-2", "character 1", "below its line"),
        ("1/2^3", "character 4", "a power or a count of ups"),
        ("10^12", "character 3", "a power or a count of ups"),
        ("2^(-3)", "character 2", "a power or a count of ups"),
        ("(1/2)^3", "character 6", "a power"),
        ("1/2 ^3", "character 5", "a power"),
        ("{0|*}^2", "character 6", "a power"),
        ("1/2**3", "character 5", "a power"),
        ("2 * up", "character 5", "product"),
        ("2*{2|0}", "character 3", "product"),
        ("3 up", "character 3", "product"),
        ("2{2|0}", "character 2", "product"),
        ("2·{2|0}", "character 2", "only arrows"),
        ("{{2|0}{3|1}|0}", "character 7", "another option"),
        ("-*^", "character 3", "the minus"),
        ("-{2|0}^", "character 7", "the minus"),
        ("- 1^", "character 4", "the minus"),
        ("1 - 1 {2|0}", "character 7", "the minus"),
        ("+_2", "character 2", "Tiny(2)"),
        ("⧿2", "character 1", "Miny(2)"),
        ("Tiny(1,2)", "character 9", "one value"),
        ("star 2", "character 6", "no space"),
        ("{1|0|-1}", "character 5", "two readings"),
        ("{3||2|1||0}", "character 8", "two readings"),
        ("{0 *|0}", "character 4", "another option"),
        ("0 *|0", "character 3", "another option"),
        ("{1 -1|2}", "character 4", "another option"),
        ("1 1/2", "character 3", "cannot follow"),
        ("2 * 3", "character 5", "product"),
        ("2(1|0)", "character 2", "product"),
        ("2-1^", "character 4", "the minus"),
        ("+-1^", "character 4", "the ±"),
        ("^^3", "character 1", "single arrow"),
        ("*1/2", "character 1", "whole number"),
        ("↑²", "character 2", "not part of a value"),
        ("{0|x}", "character 4", "not part of a value"),
        ("value", "character 1", "'value' is not part"),
        ("tiny-2", "character 1", "round brackets"),
        ("{{1|0}|2", "character 1", "never closed"),
        ("{1|0}}", "character 6", "closes none"),
        ("{1|0)", "character 5", "does not match"),
        ("{0,1}", "character 5", "needs a bar"),
        ("{}", "character 2", "needs a bar"),
        ("0,5", "character 2", "needs a bar"),
        ("{0,|1}", "character 4", "missing"),
        ("{∅,0|1}", "character 3", "must end"),
        ("1+", "its end", "missing"),
        ("", "its end", "missing"),
    ];
    for (text, place, reason) in cases {
        let message = text.parse::<GameValue>().expect_err(text).to_string();
        assert!(
            message.contains(&format!("at {place}")) && message.contains(reason),
            "{text}: {message}"
        );
    }
}

#[test]
fn every_value_reads_back_from_text_and_from_json() {
    for (tree, other) in draws((any_tree(), any_tree()), 1000) {
        let (g, h) = (tree.value(), other.value());
        assert_eq!((value(&g.to_string()), value(&tree.text())), (g.clone(), g.clone()));
        assert_eq!(
            (value(&format!("{g} + {h}")), value(&format!("{g} - {h}"))),
            (&g + &h, &g - &h)
        );
        assert_eq!(
            serde_json::from_str::<GameValue>(&serde_json::to_string(&g).unwrap()).unwrap(),
            g
        );
    }
}

#[test]
fn any_row_of_signs_is_read_or_refused() {
    let signs: Vec<&str> =
        "{ } { } ( ) | | || , , + - +- ± * *2 ^ v ⇑ 0 1 2 3/4 .5 ½ · / . ∅ Tiny( é"
            .split(' ')
            .chain([" "])
            .collect();
    let mut read = 0;
    for text in draws(
        prop::collection::vec(prop::sample::select(signs), 0..8).prop_map(|signs| signs.concat()),
        30_000,
    ) {
        if let Ok(game) = text.parse::<GameValue>() {
            assert_eq!(value(&game.to_string()), game, "{text}");
            read += 1;
        }
    }
    assert!(read > 1000);
}

#[test]
fn stored_json_is_kept_and_checked() {
    let stored = r#"[{"named":{"number":"1/2","ups":"-3","star":2}},{"named":{"number":"0","ups":"0","star":0}},{"form":{"left":[0],"right":[1]}}]"#;
    assert_eq!(serde_json::to_string(&value("{1/2↓3*2|0}")).unwrap(), stored);
    let read =
        |json: &str| serde_json::from_str::<GameValue>(json).map_err(|error| error.to_string());
    assert_eq!(read(stored), Ok(value("{1/2↓3*2|0}")));
    assert_eq!(read(&stored.replace("[0],\"right\":[1]", "[1],\"right\":[0]")), Ok(value("1/4")));
    for (good, bad, reason) in [
        ("[1]", "[2]", "not an earlier row"),
        ("-3", "1/2", "fraction of an up"),
        ("1/2", "1/3", "no short game"),
        (stored, "[]", "at least one"),
    ] {
        assert!(read(&stored.replace(good, bad)).unwrap_err().contains(reason));
    }
}
