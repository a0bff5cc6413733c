//! The store, on real folders.

use std::fs;

use tempfile::TempDir;

use super::{records::*, *};
use crate::sim::{Score, Seed, maze};

fn board() -> Board {
    Board("maze/classic".into())
}

fn open(home: &TempDir) -> Store {
    Store::open(Folders::under(home.path()))
}

fn score(store: &mut Store, points: u64) {
    let entry = HighScore {
        run: RunId(points),
        revision: 0,
        score: Score(points),
        reached: 1,
        initials: Initials::default(),
    };
    store.change_records(|records| records.enter(&board(), entry.clone()));
}

fn scores(store: &Store) -> Vec<u64> {
    store.records().table(&board()).iter().map(|entry| entry.score.0).collect()
}

fn notices(store: &mut Store) -> Vec<Notice> {
    store.settle();
    std::iter::from_fn(|| store.next_notice()).collect()
}

#[test]
fn two_running_copies_keep_the_best_ten_between_them() {
    let home = TempDir::new().unwrap();
    let mut copies = [open(&home), open(&home)];
    (1..=14).for_each(|points| score(&mut copies[points as usize % 2], points));
    drop(copies);
    assert_eq!(scores(&open(&home)), [14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
}

#[test]
fn a_stale_copy_does_not_undo_initials() {
    let first = HighScore {
        run: RunId(1),
        revision: 1,
        score: Score(5),
        reached: 1,
        initials: Initials::default(),
    };
    let (mut ours, mut stale) = (Records::default(), Records::default());
    stale.enter(&board(), first.clone());
    ours.enter(&board(), HighScore { revision: 2, initials: Initials(['Z'; 3]), ..first });
    ours.merge(&stale);
    assert_eq!((ours.table(&board()).len(), ours.last_initials()), (1, Initials(['Z'; 3])));
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let home = TempDir::new().unwrap();
    for (number, damage) in (1..).zip([&b"{\"format\": 1, \"sco"[..], b"\xc3\x28", b""]) {
        fs::write(home.path().join("records.json"), damage).unwrap();
        let mut store = open(&home);
        score(&mut store, 7);
        let aside = home.path().join(format!("records.json.damaged-{number}"));
        assert_eq!(notices(&mut store), [Notice::SetAside(aside.clone())]);
        assert_eq!((fs::read(aside).unwrap(), scores(&open(&home))), (damage.to_vec(), vec![7]));
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let home = TempDir::new().unwrap();
    let (path, newer) = (home.path().join("records.json"), r#"{"format": 2, "galaxies": 3}"#);
    fs::write(&path, newer).unwrap();
    let mut store = open(&home);
    score(&mut store, 7);
    assert_eq!(notices(&mut store), [Notice::FromNewerRelease(path.clone())]);
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), scores(&store)), (newer, vec![7]));
}

#[test]
fn a_failed_save_is_one_notice_and_the_next_save_makes_it_good() {
    let home = TempDir::new().unwrap();
    let obstacle = home.path().join("records.lock");
    fs::create_dir(&obstacle).unwrap();
    let mut store = open(&home);
    score(&mut store, 1);
    score(&mut store, 2);
    assert!(matches!(notices(&mut store)[..], [Notice::CannotSave { .. }]));

    fs::remove_dir(obstacle).unwrap();
    score(&mut store, 3);
    drop(store);
    assert_eq!(scores(&open(&home)), [3, 2, 1]);
}

#[test]
fn one_broken_level_does_not_hide_the_rest() {
    let home = TempDir::new().unwrap();
    for (name, text) in [
        ("a.toml", "format = "),
        ("b.TOML", maze::BUILT_IN[0].1),
        ("notes.txt", ""),
        ("._b.toml", ""),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    let shelf: Vec<_> = levels::scan(home.path()).collect();
    assert!(
        matches!(&shelf[..], [Err(broken), Ok(entry)] if broken.path.ends_with("a.toml") && entry.title() == "Classic")
    );
}

#[test]
fn a_draft_that_cannot_be_opened_is_kept_and_the_player_is_told() {
    let home = TempDir::new().unwrap();
    let drafts = Folders::under(home.path()).drafts();
    let (damaged, newer) = (drafts.join("1.json"), drafts.join("2.json"));
    write(&damaged, br#"{"format": 1, "id"#).unwrap();
    write(&newer, br#"{"format": 2}"#).unwrap();
    let mut store = open(&home);
    store.settle();
    let aside = drafts.join("1.json.damaged-1");
    assert_eq!(store.next_notice(), Some(Notice::FromNewerRelease(newer.clone())));
    assert_eq!(store.next_notice(), Some(Notice::SetAside(aside.clone())));
    assert_eq!(fs::read_to_string(aside).unwrap(), r#"{"format": 1, "id"#);
    assert_eq!(fs::read_to_string(newer).unwrap(), r#"{"format": 2}"#);
}

#[test]
fn every_level_of_a_large_folder_opens_as_it_was_scanned() {
    let home = TempDir::new().unwrap();
    let mazes: Vec<_> = (0..40).map(|seed| maze::generator::generate(Seed(seed))).collect();
    for (index, maze) in mazes.iter().enumerate() {
        let path = home.path().join(format!("{index:02}.toml"));
        fs::write(path, maze.design.to_string()).unwrap();
    }
    let shelf = levels::shelve(home.path(), &Shelf::new());
    drop(home);
    let opened = shelf.iter().flatten().map(|file| file.entry().stage.fingerprint());
    assert!(opened.eq(mazes.iter().map(|maze| maze.fingerprint)));
}

#[test]
fn a_second_scan_checks_only_the_files_that_changed() {
    let home = TempDir::new().unwrap();
    let put = |name, seed| {
        let maze = maze::generator::generate(Seed(seed));
        fs::write(home.path().join(name), maze.design.to_string()).unwrap();
        maze.fingerprint
    };
    let (kept, _, _) = (put("a.toml", 1), put("b.toml", 2), put("c.toml", 3));
    let before = levels::shelve(home.path(), &Shelf::new());
    let (edited, added) = (put("b.toml", 4), put("d.toml", 5));
    fs::remove_file(home.path().join("c.toml")).unwrap();
    let after = levels::shelve(home.path(), &before);
    let opened = after.iter().flatten().map(|file| file.entry().stage.fingerprint());
    assert!(opened.eq([kept, edited, added]));
    let [old, new] = [&before, &after].map(|shelf| shelf[0].as_deref().unwrap());
    assert!(std::ptr::eq(old, new));
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_and_the_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let [settings, records] = ["settings.toml", "records.json"].map(|name| {
        symlink(elsewhere.path().join(name), home.path().join(name)).unwrap();
        elsewhere.path().join(name)
    });
    fs::write(&settings, "").unwrap();
    fs::set_permissions(&settings, fs::Permissions::from_mode(0o640)).unwrap();
    let mut store = open(&home);
    store.change_settings(Settings { auto_throttle: true, ..Settings::default() });
    score(&mut store, 7);
    drop(store);
    assert!(
        ["settings.toml", "records.json"].iter().all(|name| home.path().join(name).is_symlink())
    );
    assert_eq!(settings.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(records.metadata().unwrap().permissions().mode() & 0o111, 0);
    let moved = open(&elsewhere);
    assert!(moved.settings().auto_throttle && scores(&moved) == [7]);
}

#[test]
fn a_failed_save_is_tried_again_by_itself_and_at_the_close() {
    for is_closing in [false, true] {
        let home = TempDir::new().unwrap();
        let obstacles = ["records.lock", "settings.lock"].map(|name| home.path().join(name));
        obstacles.iter().for_each(|path| fs::create_dir(path).unwrap());
        let mut store = open(&home);
        score(&mut store, 7);
        store.change_settings(Settings { auto_throttle: true, ..Settings::default() });
        assert_eq!(notices(&mut store).len(), 2);
        obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
        if is_closing {
            drop(store);
        } else {
            store.poll(RETRY);
            store.flush.wait();
            std::mem::forget(store);
        }
        let next = open(&home);
        assert!(scores(&next) == [7] && next.settings().auto_throttle);
    }
}

#[test]
fn records_are_written_in_this_releases_format_whatever_was_read() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("records.json");
    fs::write(&path, r#"{"format":0,"classic_level":1,"scores":{},"laps":{},"places":{}}"#)
        .unwrap();
    score(&mut open(&home), 7);
    let written: serde_json::Value = fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(written["format"], 1);
}

#[test]
fn another_copy_does_not_bring_back_a_withdrawn_score() {
    let home = TempDir::new().unwrap();
    let mut first = open(&home);
    score(&mut first, 9);
    first.settle();
    let mut second = open(&home);
    first.change_records(|records| records.withdraw(RunId(9)));
    drop(first);
    score(&mut second, 3);
    drop(second);
    assert_eq!(scores(&open(&home)), [3]);
}

#[test]
fn a_replay_made_with_the_clock_set_back_is_the_last_to_be_cleared_out() {
    let home = TempDir::new().unwrap();
    let game = Game::for_bots(&crate::sim::Stage::Maze(maze::classic()), Seed(1));
    let keep = |store: &mut Store, run, level: &str| {
        store.keep_replay(run, Drawer::Recent, level.into(), game.clone(), Vec::new())
    };
    let mut ahead = open(&home);
    (0..12).for_each(|run| keep(&mut ahead, RunId(u64::MAX / 2 + run), "old"));
    drop(ahead);
    let mut store = open(&home);
    for _ in 0..2 {
        let run = store.new_run();
        keep(&mut store, run, "new");
    }
    store.settle();
    let levels =
        store.replays.iter().map(|listing| &listing.summary.as_ref().unwrap().report.level);
    assert_eq!((levels.filter(|&level| level == "new").count(), store.replays.len()), (2, 12));
}

#[test]
fn a_draft_that_is_not_text_is_set_aside() {
    let home = TempDir::new().unwrap();
    let path = Folders::under(home.path()).drafts().join("1.json");
    write(&path, b"\xc3\x28").unwrap();
    assert_eq!(
        notices(&mut open(&home)),
        [Notice::SetAside(path.with_added_extension("damaged-1"))]
    );
}
