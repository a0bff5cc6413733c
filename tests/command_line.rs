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
    assert!(String::from_utf8_lossy(&home.run("levels").stderr).contains("a.toml: line 1"));
}

#[test]
fn a_bots_recording_verifies_to_the_same_line_without_its_level() {
    for (kind, options) in [("maze", "--max-levels 2"), ("track", "--difficulty hard")] {
        let level = Home::with(&[]).prints(&format!("generate {kind} --seed 4"));
        let home = Home::with(&[("level.toml", level.as_bytes())]);
        let played =
            home.prints(&format!("bot level.toml --seed 9 {options} --record game.replay"));
        fs::remove_file(home.0.path().join("level.toml")).unwrap();
        assert_eq!(home.prints("replay game.replay --verify"), played);
        assert!(kind == "maze" || played.contains(r#""cars":8,"finished":8"#));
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
