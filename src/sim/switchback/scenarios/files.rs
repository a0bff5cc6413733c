//! Town files, good and bad.

use std::collections::BTreeSet;

use super::CROSSROADS;
use crate::sim::{
    Seed, Stage,
    switchback::{
        Town,
        town::{BUILT_IN, generator},
    },
};

#[test]
fn every_town_is_written_as_it_was_read_and_is_unlike_the_others() {
    let mut fingerprints = BTreeSet::new();
    let generated = (0..300).map(|seed| generator::generate(Seed(seed)).text());
    for text in BUILT_IN.map(|(_, text)| text.to_owned()).into_iter().chain(generated) {
        let town = Town::parse(&text).unwrap();
        assert_eq!(town.text(), text);
        assert!(fingerprints.insert(town.fingerprint) && town.food.count() >= 50, "{text}");
    }
}

#[test]
fn line_ends_case_indentation_and_blank_lines_change_nothing() {
    let (clean, text) = (Town::parse(BUILT_IN[3].1).unwrap(), BUILT_IN[3].1);
    for variant in [
        text.replace('\n', "\r\n"),
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace('\n', "\n\n\t  "),
    ] {
        assert_eq!(Town::parse(&variant).unwrap().fingerprint, clean.fingerprint);
    }
}

#[test]
fn a_bad_town_is_refused_with_the_place_and_the_cause() {
    let row = "##########o#########==########";
    let cases = [
        ("==P=", "====", "line 4, column 8: there is no start (P)"),
        ("==P==", "==P=P", "line 12, column 5: a town has only one start"),
        (row, "##########o#########=#########", "line 8, column 21: this street is too narrow"),
        (row, "###.######o#########==########", "line 8, column 4: no street leads to this alley"),
        (row, "##########o####?####==########", "line 8, column 16: unknown character '?'"),
        (row, "##########o#########==#######", "line 8, column 30: ragged row"),
        ("..G", "...", "line 4, column 8: there is no ghost (G)"),
        (
            "==P==============",
            "==PCCCCCCCCCCCCCC",
            "line 12, column 16: a town has at most 12 ghosts",
        ),
        (
            "grid",
            "ghost_speed = 200\ngrid",
            "line 4, column 15: ghost_speed must be from 50 to 130",
        ),
        ("grid", "theme = 'moon'\ngrid", "line 4, column 9: \"moon\" is not one of: brick"),
        (
            "'''\n##########.#########==########\n##",
            "'''\n==########.#########==########\n==",
            "line 5, column 1: the car cannot reach this street",
        ),
    ];
    for (good, bad, message) in cases {
        let error = Town::parse(&CROSSROADS.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let tiny = Town::parse("format = 1\nkind = 'town'\ngrid = '=P'").unwrap_err().to_string();
    assert!(tiny.ends_with("the grid is 2x1; it must be from 16x10 to 44x24"), "{tiny}");
}
