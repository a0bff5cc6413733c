//! The binary, as typed. Each run has a home folder of its own.

use std::{fs, process::Output};

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let home = Self(TempDir::new().unwrap());
        for (name, bytes) in files {
            let path = home.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        home
    }

    fn run(&self, line: &str) -> Output {
        let mut command = cargo_bin_cmd!();
        command.env_clear().env("HOME", self.0.path()).current_dir(self.0.path());
        command.args(line.split_whitespace()).output().unwrap()
    }

    fn prints(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn refuses(&self, line: &str) -> String {
        let output = self.run(line);
        assert_eq!(output.status.code(), Some(1), "{line}");
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn only_a_maze_is_generated_with_new_ground() {
    let home = Home::with(&[]);
    let maze = wraparound::sim::maze::Maze::parse(&home.prints("generate maze --seed 5 --ground"));
    assert!(maze.unwrap().ground.count() > 0);
    let refusal = home.refuses("generate track --seed 5 --ground");
    assert!(refusal.contains("--ground is for mazes"), "{refusal}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_clear_line() {
    let error = Home::with(&[]).refuses("");
    assert!(error.contains("needs a display") && error.lines().count() == 1, "{error}");
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}2 U\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = Home::with(&[
        ("plain", b"2 U\n"),
        ("marked", b"\xef\xbb\xbf2 u\r\n\r\n"),
        ("wide", &utf16),
    ]);
    for file in ["plain", "marked", "wide"] {
        assert_eq!(
            home.prints(&format!("trace car {file}")),
            "640.000 357.000 270\n640.000 354.000 270\n"
        );
    }
}

#[test]
fn a_bad_script_is_refused_with_its_cause() {
    let home = Home::with(&[
        ("typo", b"1 U\n3 Q\n"),
        ("huge", &vec![b'\n'; 2 << 20]),
        ("binary", b"\xc3\x28"),
    ]);
    assert!(home.refuses("trace car typo").contains("typo: line 2, column 3: unknown key 'Q'"));
    assert!(home.refuses("trace car huge").contains("larger than the limit of 1 MiB"));
    assert!(home.refuses("trace car binary").contains("not valid UTF-8"));
    assert!(home.refuses("trace car absent").starts_with("wraparound: absent: "));
}

#[test]
fn a_generated_maze_passes_check_and_the_bot_clears_it() {
    let maze = Home::with(&[]).prints("generate maze --seed 7");
    let home = Home::with(&[("new.toml", maze.as_bytes())]);
    assert!(home.prints("check new.toml").starts_with("new.toml: ok, maze Maze 7"));
    let games = home.prints("bot new.toml --seed 5 --games 2 --max-levels 1");
    let games: Vec<serde_json::Value> = games.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!([&games[0]["seed"], &games[1]["seed"], &games[1]["levels_cleared"]], [5, 6, 1]);
}

#[test]
fn check_goes_on_past_a_broken_file_and_names_it() {
    let classic = include_str!("../assets/mazes/classic.toml");
    let home = Home::with(&[
        ("bad.toml", classic.replace("PP", "P?").as_bytes()),
        ("good.toml", classic.as_bytes()),
    ]);
    let output = home.run("check bad.toml good.toml");
    assert!(!output.status.success() && output.stdout.starts_with(b"good.toml: ok"));
    assert!(
        home.refuses("check bad.toml")
            .contains("bad.toml: line 30, column 15: unknown character '?'")
    );
    assert!(home.refuses("--level bad.toml").contains("line 30, column 15"));
}

#[test]
#[cfg(target_os = "linux")]
fn levels_lists_the_players_own_and_reports_the_broken() {
    let folder = ".local/share/wraparound/levels";
    let home = Home::with(&[
        (&format!("{folder}/a.toml"), b"?"),
        (&format!("{folder}/pack/deeper/b.toml"), include_bytes!("../assets/mazes/keep.toml")),
    ]);
    let listing = home.prints("levels");
    assert!(
        listing.starts_with("maze classic ")
            && listing.lines().last().unwrap().contains("b.toml Keep")
    );
    let first_arena = listing.lines().find(|line| line.starts_with("arena "));
    assert!(first_arena.unwrap().starts_with("arena paddock "));
    assert_eq!(listing.lines().filter(|line| line.starts_with("town ")).count(), 8);
    assert!(String::from_utf8_lossy(&home.run("levels").stderr).contains("a.toml: line 1"));
}

#[test]
fn a_bots_recording_verifies_to_the_same_line_without_its_level() {
    for (kind, options) in [
        ("maze", "--max-levels 2"),
        ("track", "--difficulty hard"),
        ("arena", "--way flags --seats 3"),
        ("town", ""),
    ] {
        let level = Home::with(&[]).prints(&format!("generate {kind} --seed 4"));
        let home = Home::with(&[("level.toml", level.as_bytes())]);
        let played =
            home.prints(&format!("bot level.toml --seed 9 {options} --record game.replay"));
        fs::remove_file(home.0.path().join("level.toml")).unwrap();
        assert_eq!(home.prints("replay game.replay --verify"), played);
        assert!(kind != "track" || played.contains(r#""cars":8,"finished":8"#));
        assert!(kind != "town" || played.contains(r#""levels_cleared":1"#));
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let good = include_bytes!("replays/race.replay");
    let newer = [&good[..8], &[u8::MAX], &good[9..]].concat();
    let home = Home::with(&[
        ("short", &good[..900]),
        ("newer", &newer),
        ("text", b"hello"),
        ("huge", &vec![0; 9 << 20]),
    ]);
    for (file, cause) in [
        ("short", "truncated or altered"),
        ("newer", "newer release"),
        ("text", "not a Wraparound replay"),
        ("huge", "limit of 8 MiB"),
    ] {
        assert!(home.refuses(&format!("replay {file} --verify")).contains(cause));
    }
}

#[test]
fn an_output_replaces_only_a_writable_file_of_its_own_kind() {
    let (maze, replay) =
        (include_bytes!("../assets/mazes/keep.toml"), include_bytes!("replays/rush.replay"));
    let files: [(&str, &[u8]); 5] = [
        ("maze.toml", maze),
        ("a.replay", replay),
        ("locked.replay", replay),
        ("a.gif", b"GIF89a"),
        ("folder/notes", b"mine"),
    ];
    let home = Home::with(&files);
    let locked = home.0.path().join("locked.replay");
    let mut permissions = locked.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(locked, permissions).unwrap();
    for (line, cause) in [
        ("bot maze.toml --record maze.toml", "not a replay"),
        ("bot maze.toml --record a.gif", "not a replay"),
        ("bot maze.toml --record locked.replay", "read-only"),
        ("bot maze.toml --record folder", "not an ordinary file"),
        ("bot maze.toml --record maze.toml/inside", "maze.toml/inside"),
        ("replay a.replay --gif a.replay", "not a GIF"),
        ("replay a.replay --gif folder/notes", "not a GIF"),
    ] {
        assert!(home.refuses(line).contains(cause), "{line}");
    }
    for (name, bytes) in files {
        assert_eq!(fs::read(home.0.path().join(name)).unwrap(), bytes);
    }
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), files.len());
    let played = home.prints("bot maze.toml --max-levels 1 --record a.replay");
    assert_eq!(home.prints("replay a.replay --verify"), played);
}

#[test]
#[cfg(unix)]
fn control_characters_from_files_and_their_names_are_printed_as_escapes() {
    let (maze, name) =
        (include_bytes!("../assets/mazes/keep.toml"), "\u{1b}[31m\u{9b}\u{202e}.toml");
    let home = Home::with(&[
        ("key.toml", b"format=1\nkind=\"maze\"\n\"\\u001b[31mx\"=1\n"),
        (name, maze),
        (&format!(".local/share/wraparound/levels/{name}"), maze),
    ]);
    for line in [
        "check key.toml".to_owned(),
        format!("check {name}"),
        format!("check absent{name}"),
        "levels".to_owned(),
        format!("bot {name} --max-levels 1 --record a.replay"),
        "replay a.replay --verify".to_owned(),
        format!("replay {name} --verify"),
    ] {
        let output = home.run(&line);
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_raw = text.contains(['\u{1b}', '\u{9b}', '\u{202e}']);
        assert!(!is_raw && (text.contains("\\u001b") || cfg!(target_os = "macos")), "{text:?}");
    }
    let verified: serde_json::Value = home.prints("replay a.replay --verify").parse().unwrap();
    assert_eq!(verified["level"], name);
}

fn objects(output: &str) -> Vec<serde_json::Value> {
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn ways_lists_each_name_and_its_game() {
    let listing = Home::with(&[]).prints("ways");
    let lines: Vec<Vec<_>> =
        listing.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines.len(), wraparound::games::ways().count());
    for (game, ways) in [
        ("car", "race cup trial rush elimination"),
        ("maze", "classic tour endless daily coop versus royale practice"),
    ] {
        for way in ways.split(' ') {
            assert!(
                lines.iter().any(|words| words[..2] == [way, game] && words.len() > 2),
                "{way}"
            );
        }
    }
}

#[test]
fn the_bot_plays_every_way_and_its_recording_verifies() {
    let home = Home::with(&[]);
    for way in wraparound::games::ways() {
        let (level, name) = (way.kind.format.built_in[0].0, way.name);
        let played = home.prints(&format!("bot {level} --way {name} --max-levels 1 --record a"));
        assert_eq!(home.prints("replay a --verify"), played);
        assert_eq!(objects(&played)[0]["standard"], true, "{name}");
    }
}

#[test]
fn a_level_alone_is_played_in_its_usual_way() {
    let home = Home::with(&[]);
    for (level, way) in [
        ("helix", "race"),
        ("keep", "classic"),
        ("paddock", "rush"),
        ("floe", "tag"),
        ("tour", "tour"),
    ] {
        let line = format!("bot {level} --max-levels 1");
        assert_eq!(home.prints(&line), home.prints(&format!("{line} --way {way}")));
    }
}

#[test]
fn a_way_that_does_not_suit_its_level_is_refused() {
    let home = Home::with(&[]);
    for (level, way, cause) in [
        ("classic", "race", "classic is a maze, and --way race needs a track"),
        ("helix", "coop", "helix is a track, and --way coop needs a maze"),
        ("helix", "cup", "starts from one of: overflow, sidewinder, rink, gridlock"),
        ("keep", "tour", "has levels of its own: name tour instead"),
        ("paddock", "race", "paddock is an arena, and --way race needs a track"),
        ("endless", "race", "endless is played only with --way endless"),
        ("absent", "race", "no such file or built-in level"),
    ] {
        for line in [format!("bot {level} --way {way}"), format!("--level {level} --way {way}")] {
            let error = home.refuses(&line);
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_way_that_suits_its_level_gets_as_far_as_the_window() {
    for line in ["--way rush", "--way coop --demo", "--way trial --level helix"] {
        assert!(Home::with(&[]).refuses(line).contains("needs a display"), "{line}");
    }
}

#[test]
fn wrong_arguments_exit_with_2_and_are_named() {
    for (line, cause) in [
        ("--way hover", "'hover'"),
        ("bot helix --way hover", "'hover'"),
        ("bot helix --seats many", "'many'"),
        ("--way trial --ghost a", "cannot be used with"),
        ("replay a --log --verify", "cannot be used with"),
        ("replay a --log --gif b", "cannot be used with"),
        ("ways car", "'car'"),
    ] {
        let output = Home::with(&[]).run(line);
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{line}");
    }
}

#[test]
fn seats_sets_the_field_within_what_the_way_allows() {
    let home = Home::with(&[]);
    for seats in [1, 3, 8] {
        let game = &objects(&home.prints(&format!("bot overflow --seats {seats}")))[0];
        assert_eq!([&game["cars"], &game["finished"]], [seats, seats]);
    }
    for (line, cause) in [
        ("overflow --seats 0", "1 to 8 for race"),
        ("overflow --seats 9", "1 to 8 for race"),
        ("overflow --way trial --seats 2", "1 for trial"),
        ("classic --way coop --seats 1", "2 for coop"),
    ] {
        let error = home.refuses(&format!("bot {line} --record a"));
        assert_eq!(error, format!("wraparound: --seats must be {cause}\n"));
    }
    assert!(!home.0.path().join("a").exists());
}

#[test]
fn the_log_has_every_seat_in_order_each_second_and_at_the_last_tick() {
    let home = Home::with(&[
        ("race", include_bytes!("replays/race.replay")),
        ("rush", include_bytes!("replays/rush.replay")),
        ("coop", include_bytes!("replays/2/coop.replay")),
        ("text", b"hello"),
    ]);
    for (file, seats) in [("race", 8), ("rush", 1), ("coop", 2)] {
        let result = objects(&home.prints(&format!("replay {file} --verify")));
        let length = result[0]["ticks"].as_u64().unwrap();
        let log = objects(&home.prints(&format!("replay {file} --log")));
        let ticks = log.iter().map(|line| line["tick"].as_u64().unwrap());
        assert!(ticks.eq((60..length).step_by(60).chain([length])), "{file}");
        for line in &log {
            let mut order: Vec<u8> = serde_json::from_value(line["order"].clone()).unwrap();
            order.sort();
            assert!(order.into_iter().eq(0..seats), "{file}: {line}");
        }
        assert!(file != "race" || log[0]["order"] != log[log.len() - 1]["order"]);
    }
    assert!(home.prints("replay rush --log").starts_with("{\"tick\":60,\"order\":[0]}\n"));
    assert!(home.refuses("replay text --log").contains("not a Wraparound replay"));
}
