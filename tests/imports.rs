//! The architecture's rules, held against the source.

use std::{fs, path::Path};

/// Each may import only those after it.
const LAYERS: [&str; 5] = ["cli", "app", "store", "replay", "sim"];

/// Every source file under `src/<folder>`: its path, and its code without comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    let mut found = Vec::new();
    for entry in entries.into_iter().flatten().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        match fs::read_to_string(entry.path()) {
            Ok(text) => found.push((
                path,
                text.lines()
                    .filter_map(|line| line.split("//").next())
                    .collect::<Vec<_>>()
                    .join("\n"),
            )),
            Err(_) => found.extend(sources(&path)),
        }
    }
    found
}

/// Fails if a file in `folder` has any of `words` as a whole word.
fn forbid(folder: &str, words: &[&str]) {
    // A lifetime's quote is part of its word, so `'static` is not `static`.
    let is_word = |character: Option<char>| {
        character.is_some_and(|character| character.is_alphanumeric() || "_'".contains(character))
    };
    for (path, code) in sources(folder) {
        for &word in words {
            let is_whole = |(start, _): (usize, &str)| {
                let runs_in =
                    is_word(word.chars().next()) && is_word(code[..start].chars().next_back());
                let runs_on = is_word(word.chars().next_back())
                    && is_word(code[start + word.len()..].chars().next());
                !runs_in && !runs_on
            };
            assert!(!code.match_indices(word).any(is_whole), "src/{path} uses {word}");
        }
    }
}

#[test]
fn imports_point_down_only() {
    assert!(sources("sim").len() > 10);
    for (depth, layer) in LAYERS.iter().enumerate() {
        for above in &LAYERS[..depth] {
            forbid(layer, &[&format!("{above}::"), &format!("crate::{above}")]);
        }
    }
}

#[test]
fn only_the_app_knows_macroquad() {
    for layer in LAYERS.iter().filter(|&&layer| layer != "app") {
        forbid(layer, &["macroquad", "miniquad"]);
    }
}

#[test]
fn the_two_games_never_import_each_other() {
    forbid("sim/driving", &["maze::", "::maze"]);
    forbid("sim/maze", &["driving::", "::driving"]);
}

#[test]
fn screens_never_draw() {
    forbid("app/screens", &["Canvas", "Gpu", "macroquad"]);
}

#[test]
fn the_rules_are_pure() {
    forbid(
        "sim",
        &[
            "Instant",
            "SystemTime",
            "fs",
            "env",
            "thread",
            "HashMap",
            "HashSet",
            "static",
            "thread_local",
        ],
    );
    let platform_maths = [
        ".sin(",
        ".cos(",
        ".tan(",
        ".sin_cos(",
        ".atan2(",
        ".acos(",
        ".asin(",
        ".powf(",
        ".powi(",
        ".exp(",
        ".ln(",
        ".hypot(",
    ];
    forbid("sim", &platform_maths);
    forbid("sim", &["from_angle", "to_angle", "angle_between", "mul_add"]);
}
