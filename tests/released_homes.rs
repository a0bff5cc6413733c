//! A home folder written by each release, which every later one must open whole.
//! The games in them were played by bots.

use std::{fs, path::Path};

use tempfile::TempDir;
use wraparound::{
    sim::{Score, Ticks, driving::Difficulty, maze::Level},
    store::{Folders, Store, records::Board, replays},
};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

fn open(home: &TempDir) -> Store {
    let mut store = Store::open(Folders::under(home.path()));
    store.settle();
    assert_eq!(store.next_notice(), None);
    store
}

fn assert_holds_the_first_release(store: &Store) {
    let settings = store.settings();
    assert_eq!((settings.music_volume.share(), settings.game_speed.share()), (0.3, 0.8));
    assert!(settings.high_contrast && settings.difficulty == Difficulty::Hard);
    let keys = ["up1", "left2", "retry", "switch"].map(|name| settings.key[name].as_str());
    assert_eq!(keys, ["space", "j", "tab", "r"]);

    let (records, board) = (store.records(), |name: &str| Board(name.into()));
    let written: serde_json::Value = include_str!("homes/3a0e362/records.json").parse().unwrap();
    let tables = written["scores"].as_object().unwrap();
    assert_eq!(tables.len(), 9);
    for (name, table) in tables {
        let [entry] = records.table(&board(name)) else { panic!("{name} is not whole") };
        assert_eq!(entry.score, Score(table[0]["score"].as_u64().unwrap()));
        assert_eq!(table[0]["reached"], entry.reached);
        assert_eq!(table[0]["initials"], String::from(entry.initials));
    }
    let lap = written["laps"]["car/trial/helix"][2].as_u64().unwrap();
    assert_eq!(records.lap(&board("car/trial/helix")).unwrap().lap(), Ticks(lap as u32));
    for name in ["car/cup/meadow/normal", "car/race/helix/normal"] {
        assert_eq!(records.place(&board(name)), Some(0));
    }
    assert_eq!(records.classic_level, Level(3));

    let [Ok(level)] = &store.library.own[..] else { panic!("the level is missing") };
    assert_eq!(level.entry().title(), "My maze");
    assert!(tables.contains_key(&format!("maze/solo/{}", level.entry().record_name())));
    assert!(matches!(&store.drafts[..], [work] if work.draft.name() == "My track"));
    assert_eq!(store.replays.len(), 16);
    for listing in &store.replays {
        assert!(replays::read(&listing.path).unwrap().0.report.standard, "{listing:?}");
    }
}

#[test]
fn the_first_releases_home_opens_whole_and_stays_whole_through_a_save() {
    let home = TempDir::new().unwrap();
    copy(Path::new("tests/homes/3a0e362"), home.path());
    let mut store = open(&home);
    assert_holds_the_first_release(&store);

    let mut settings = store.settings().clone();
    settings.auto_throttle = true;
    store.change_settings(settings);
    store.change_records(|records| records.enter_place(Board("car/race/knot/easy".into()), 4));
    drop(store);
    assert_holds_the_first_release(&open(&home));
}
