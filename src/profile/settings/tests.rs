//! Reading and rewriting settings, as text and in a real folder.

use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{text::rewrite, *};
use crate::{profile::Notice, testing::Machine};

/// The settings in a text, and its faults as `line: text: cause`.
fn read(text: &str) -> (Settings, Vec<String>) {
    let mut faults = Vec::new();
    let settings =
        Settings::parse(text, |line, text, cause| faults.push(format!("{line}: {text}: {cause}")));
    (settings, faults)
}

fn with_keys(mut settings: Settings, keys: &[(&str, &str)]) -> Settings {
    settings.key.extend(keys.iter().map(|&(control, key)| (control.into(), key.into())));
    settings
}

/// The text after a player who loaded it has turned full screen on and changed two keys.
fn played(text: &str) -> String {
    let before = read(text).0;
    let after =
        with_keys(Settings { fullscreen: true, ..before.clone() }, &[("up1", "u"), ("mute", "#")]);
    let saved = rewrite(text, &before, &after).unwrap();
    assert_eq!(read(&saved).0, after, "{saved}");
    saved
}

#[test]
fn every_way_to_write_a_table_means_the_same() {
    let expected = with_keys(Settings::default(), &[("up1", "i"), ("fullscreen", "f")]);
    for text in [
        "key = { up1 = \"i\", fullscreen = \"f\" }",
        "key = { # mine\n  up1 = 'i', # }\n  fullscreen = 'f',\n}\n",
        "[key]\nup1 = \"i\"\nfullscreen = \"f\"",
        "[ 'KEY' ] # mine\r\nUp1 = I\r\nfullscreen = f # bare\r\n",
        "\u{feff}\"key\" . 'up1' = \"\\U00000069\"\nkey.fullscreen = \"\"\"\nf\"\"\"",
        "key = { up1 = x, up1 = i, fullscreen = F }",
        "key.up1 = 'x'\nkey.fullscreen = 'f'\nkey.up1 = 'i'",
    ] {
        assert_eq!(read(text), (expected.clone(), vec![]), "{text}");
    }
}

#[test]
fn what_the_first_release_wrote_under_a_header_keeps_its_meaning() {
    let expected = with_keys(Settings { fullscreen: true, ..Settings::default() }, &[("up1", "i")]);
    for header in ["[key]", "[mine]"] {
        let text = format!("{header}\nformat = 1\nfullscreen = true\nkey.up1 = \"i\"\n");
        assert_eq!(read(&text), (expected.clone(), vec![]));
    }
}

#[test]
fn a_bad_value_in_an_inline_table_is_named_by_its_own_line() {
    let (settings, faults) = read("\nkey = {\n up1 = 'i', left1 = 3,\n oops,\n down1 = 'k' }");
    assert_eq!(settings, with_keys(Settings::default(), &[("up1", "i"), ("down1", "k")]));
    assert_eq!(
        faults,
        ["3: left1 = 3: expected a key's name in quotes", "4: oops: expected name = value"]
    );
}

#[test]
fn the_inside_of_a_string_is_no_setting() {
    let (settings, faults) = read("note = '''\nfullscreen = true\nformat = 2\n'''\n");
    assert_eq!(settings, Settings::default());
    assert_eq!(faults, ["1: note = ''': no such setting"]);
}

#[test]
fn a_broken_line_costs_only_itself_and_is_kept() {
    for broken in ["oops", "window = \"\"\"", "window = [1,", "key = { a = 'b'", "[key", "= 3", "}"]
    {
        let text = format!("format = 1\n{broken}\nhigh_contrast = true\n");
        let (settings, faults) = read(&text);
        assert_eq!(settings, Settings { high_contrast: true, ..Settings::default() });
        assert!(matches!(&faults[..], [only] if only.starts_with(&format!("2: {broken}: "))));
        assert!(played(&text).starts_with(&text));
    }
}

#[test]
fn changes_are_saved_in_the_players_own_shape() {
    let added = "format = 1\nfullscreen = true\n";
    for (text, expected) in [
        ("key = { up1 = 'i' } # a", format!("key = {{ up1 = \"u\", mute = \"#\" }} # a\n{added}")),
        ("key = {}\n", format!("key = {{ mute = \"#\", up1 = \"u\" }}\n{added}")),
        ("# a\n[key]\nUP1='i' # b\n", format!("{added}# a\n[key]\nUP1=\"u\" # b\nmute = \"#\"\n")),
        (
            "format = 1\r\n'FullScreen' = false\r\nkey.up1 = '''\r\ni'''\r\n",
            "format = 1\r\n'FullScreen' = true\r\nkey.up1 = \"u\"\r\nkey.mute = \"#\"\r\n".into(),
        ),
    ] {
        assert_eq!(played(text), expected);
        assert!(expected.parse::<toml::Table>().is_ok());
    }
}

#[test]
fn lines_edited_added_or_removed_by_hand_meanwhile_stay_so() {
    let before = read("format = 1\nmusic_volume = 10\ngame_speed = 50\nkey.up1 = 'i'\n").0;
    let edited = "format = 1\nmusic_volume = 20\nkey.up1 = 'o'\nkey.mute = 'n'\n";
    let saved = rewrite(edited, &before, &Settings { fullscreen: true, ..before.clone() });
    assert_eq!(saved, Ok(format!("{edited}fullscreen = true\n")));
}

#[test]
fn a_setting_that_the_file_uses_as_a_table_is_refused_by_name() {
    let after = Settings { window: WindowSize(800, 600), ..Settings::default() };
    let refusal = rewrite("[window]\nwidth = 800\n", &Settings::default(), &after).unwrap_err();
    assert!(refusal.starts_with("window clashes"));
}

const LINES: [&str; 14] = [
    "",
    "# é",
    "[key]",
    "[mine]",
    "[[cars]]",
    "up1 = i",
    "key.up1 = 'i'",
    "fullscreen = FALSE",
    "fullscreen =",
    "key = { left1 = 'j', }",
    "key = {\n}",
    "a = [\n1,\n]",
    "a = [",
    "é é",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_change_is_read_back_whatever_else_the_file_holds(
        lines in prop::collection::vec(prop::sample::select(&LINES[..]), 0..8)
    ) {
        played(&lines.join("\n"));
    }
}

#[test]
fn a_bad_setting_is_named_and_costs_no_other() {
    let machine = Machine::default();
    let text = "\u{feff}  Music_Volume = 30\r\n\r\neffects_volume = 300\r\nlanguage = japanese\r\nwindow = \"800X600\"\r\nvolume = 1\r\nhigh_contrast = TRUE\r\n";
    fs::write(machine.home.path().join("settings.toml"), text).unwrap();
    let mut profile = machine.profile();
    let expected = Settings {
        music_volume: 30.try_into().unwrap(),
        window: WindowSize(800, 600),
        high_contrast: true,
        language: Language::Japanese,
        ..Settings::default()
    };
    assert_eq!(profile.settings(), &expected);
    let notices = machine.settle(&mut profile);
    assert_eq!(
        notices[0],
        Notice::BadSetting {
            line: 3,
            text: "effects_volume = 300".into(),
            cause: "expected 0 to 100".into()
        }
    );
    assert!(matches!(notices[1..], [Notice::BadSetting { line: 6, .. }]));
}

#[test]
fn saving_settings_keeps_comments_mistakes_and_another_copys_changes() {
    let machine = Machine::default();
    let path = machine.home.path().join("settings.toml");
    fs::write(&path, "# mine\nturn_memory = true # why not\nlanguage = 3\n").unwrap();
    let (mut first, mut second) = (machine.profile(), machine.profile());
    first.change_settings(Settings { turn_memory: false, ..Settings::default() });
    machine.run_jobs();
    second.change_settings(Settings { auto_throttle: true, ..Settings::default() });
    machine.run_jobs();
    assert!(
        fs::read_to_string(path)
            .unwrap()
            .starts_with("# mine\nturn_memory = false # why not\nlanguage = 3\nformat = 1\n")
    );
    assert_eq!(
        machine.profile().settings(),
        &Settings { turn_memory: false, auto_throttle: true, ..Settings::default() }
    );
}

#[test]
fn settings_from_a_newer_release_are_used_but_left_untouched() {
    let machine = Machine::default();
    let (path, newer) = (
        machine.home.path().join("settings.toml"),
        "format = 2\nfullscreen = true\nholograms = 3\n",
    );
    fs::write(&path, newer).unwrap();
    let mut profile = machine.profile();
    assert!(profile.settings().fullscreen);
    profile.change_settings(Settings::default());
    assert_eq!(machine.settle(&mut profile), [Notice::FromNewerRelease(path.clone())]);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_pads_buttons_are_read_and_saved_in_any_shape_of_table() {
    for text in [
        "pad.0079-0006 = 'a=b'\n",
        "[pad]\n0079-0006 = 'A=B'\n[key]\n",
        "pad = { 0079-0006 = 'a=b' }\n",
    ] {
        let (before, faults) = read(text);
        assert_eq!((before.pad["0079-0006"].as_str(), faults), ("a=b", vec![]));
        let mut after = with_keys(before.clone(), &[("up1", "i")]);
        after.pad.insert("045e-028e".into(), "l=r, r=l".into());
        assert_eq!(read(&rewrite(text, &before, &after).unwrap()), (after, vec![]));
    }
}
