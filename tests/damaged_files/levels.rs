//! Level files. One that is accepted is played in every way that takes any level of its kind.

use std::{path::PathBuf, sync::Arc};

use wraparound::{
    games::{self, Levels, Lineup, Plan, Way},
    profile::levels::{Entry, Library, Origin},
    sim::{
        Seed, Stage,
        driving::{self, arena},
        maze,
        switchback::town,
    },
};

use crate::{damage::try_damaged, playing::TICKS_PLAYED};

/// Its replay holds the level as the game writes it, so this also shows that nothing is lost there.
fn play(way: &'static Way, stage: &Arc<dyn Stage>) {
    let entry = Entry { origin: Origin::File(PathBuf::from("mine.toml")), stage: stage.clone() };
    let library = Library::new(games::formats());
    let plan = Plan::new(way, Lineup::default(), &library, Default::default()).on(&entry);
    let mut game = plan.begin(Seed(1));
    (0..TICKS_PLAYED).for_each(|_| game.step_unseen());
    let watched = games::watch(game.recording().replay().unwrap());
    assert_eq!(watched.map(|watched| watched.report()), Ok(game.report()), "{way:?}");
}

fn accepts_level(bytes: &[u8]) -> bool {
    let (text, formats) = (String::from_utf8_lossy(bytes), games::formats());
    if let Ok(sketch) = formats.sketch(&text) {
        let words = |text: &str| -> Vec<String> {
            let words = text.split([' ', ',', '[', ']', '\n']);
            // Minus zero is the same number as zero.
            words.map(|word| if word == "-0" { "0" } else { word }.to_owned()).collect()
        };
        let (again, first) =
            (words(&formats.sketch(&sketch.text).unwrap().text), words(&sketch.text));
        assert_eq!(again, first, "the editor must save what it read");
    }
    let Ok(stage) = formats.parse(&text) else { return false };
    let takes_it = |way: &&Way| {
        way.kind.format.kind == stage.kind()
            && matches!(way.levels, Levels::Any | Levels::Featured(_))
    };
    games::ways().filter(takes_it).for_each(|way| play(way, &stage));
    true
}

#[test]
fn a_level_with_a_minus_zero_has_a_replay_that_plays() {
    for text in [
        include_str!("../../assets/arenas/pier.toml"),
        include_str!("../../assets/tracks/atoll.toml"),
    ] {
        let negative = text.replace("delay = 0 ", "delay = -0.0 ");
        assert!(negative != text && accepts_level(negative.as_bytes()));
    }
}

/// Blitz's courses are among them.
pub fn mazes(count: u64) {
    try_damaged(count, &maze::BUILT_IN.map(|(_, text)| text), accepts_level);
}

pub fn tracks(count: u64) {
    try_damaged(count, &driving::BUILT_IN.map(|(_, text)| text), accepts_level);
}

pub fn arenas(count: u64) {
    try_damaged(count, &arena::BUILT_IN.map(|(_, text)| text), accepts_level);
}

pub fn towns(count: u64) {
    try_damaged(count, &town::BUILT_IN.map(|(_, text)| text), accepts_level);
}
