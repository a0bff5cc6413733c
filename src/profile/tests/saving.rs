//! Records and replays, and saves that fail.

use super::*;
use crate::{profile::replays::ReplayFolder, sim::Score};

fn board() -> Board {
    Board("maze/classic".into())
}

fn entry(points: u64) -> HighScore {
    let (run, score) = (RunId(points), Score(points));
    HighScore { run, revision: 0, score, reached: 1, initials: Initials::default() }
}

fn score(profile: &mut Profile, points: u64) {
    profile.records.change(|records| records.enter(&board(), entry(points)));
}

fn scores(profile: &Profile) -> Vec<u64> {
    profile.records.table(&board()).iter().map(|entry| entry.score.0).collect()
}

#[test]
fn two_running_copies_keep_the_best_ten_between_them() {
    let machine = Machine::default();
    let mut copies = [machine.profile(), machine.profile()];
    for points in 1..=14 {
        score(&mut copies[points as usize % 2], points);
        machine.run_jobs();
    }
    assert_eq!(scores(&machine.profile()), [14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
}

#[test]
fn a_stale_copy_does_not_undo_initials() {
    let (mut ours, mut stale) = (Records::default(), Records::default());
    stale.enter(&board(), entry(5));
    ours.enter(&board(), HighScore { revision: 1, initials: Initials(['Z'; 3]), ..entry(5) });
    ours.merge(&stale);
    assert_eq!((ours.table(&board()).len(), ours.last_initials()), (1, Initials(['Z'; 3])));
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let machine = Machine::default();
    let path = machine.folders().records();
    for (number, damage) in (1..).zip([&b"{\"format\": 1, \"sco"[..], b"\xc3\x28", b""]) {
        put(&path, damage);
        let mut profile = machine.profile();
        score(&mut profile, 7);
        let aside = path.with_added_extension(format!("damaged-{number}"));
        assert_eq!(machine.settle(&mut profile), [Notice::SetAside(aside.clone())]);
        assert_eq!(fs::read(aside).unwrap(), damage);
        assert_eq!(scores(&machine.profile()), [7]);
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let machine = Machine::default();
    let (path, newer) = (machine.folders().records(), r#"{"format": 2, "galaxies": 3}"#);
    put(&path, newer);
    let mut profile = machine.profile();
    score(&mut profile, 7);
    assert_eq!(machine.settle(&mut profile), [Notice::FromNewerRelease(path.clone())]);
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), scores(&profile)), (newer, vec![7]));
}

#[test]
fn a_failed_save_is_one_notice_and_the_next_save_makes_it_good() {
    let machine = Machine::default();
    let obstacle = machine.home.path().join("records.lock");
    fs::create_dir(&obstacle).unwrap();
    let mut profile = machine.profile();
    score(&mut profile, 1);
    machine.run_jobs();
    score(&mut profile, 2);
    assert!(matches!(machine.settle(&mut profile)[..], [Notice::CannotSave { .. }]));

    fs::remove_dir(obstacle).unwrap();
    score(&mut profile, 3);
    machine.run_jobs();
    assert_eq!(scores(&machine.profile()), [3, 2, 1]);
}

#[test]
fn a_failed_save_is_tried_again_by_itself_and_at_the_close() {
    for is_closing in [false, true] {
        let machine = Machine::default();
        let obstacles =
            ["records.lock", "settings.lock"].map(|name| machine.home.path().join(name));
        obstacles.iter().for_each(|path| fs::create_dir(path).unwrap());
        let mut profile = machine.profile();
        score(&mut profile, 7);
        profile.change_settings(Settings { auto_throttle: true, ..Settings::default() });
        assert_eq!(machine.settle(&mut profile).len(), 2);
        obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
        if is_closing {
            profile.flush();
        } else {
            profile.poll(RETRY);
            machine.run_jobs();
        }
        let next = machine.profile();
        assert!(scores(&next) == [7] && next.settings().auto_throttle);
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_and_the_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (machine, elsewhere) = (Machine::default(), Machine::default());
    let names = ["settings.toml", "records.json"];
    let [settings, records] = names.map(|name| {
        symlink(elsewhere.home.path().join(name), machine.home.path().join(name)).unwrap();
        elsewhere.home.path().join(name)
    });
    fs::write(&settings, "").unwrap();
    fs::set_permissions(&settings, fs::Permissions::from_mode(0o640)).unwrap();
    let mut profile = machine.profile();
    profile.change_settings(Settings { auto_throttle: true, ..Settings::default() });
    score(&mut profile, 7);
    close(&machine, profile);
    assert!(names.iter().all(|name| machine.home.path().join(name).is_symlink()));
    assert_eq!(settings.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(records.metadata().unwrap().permissions().mode() & 0o111, 0);
    let moved = elsewhere.profile();
    assert!(moved.settings().auto_throttle && scores(&moved) == [7]);
}

#[test]
fn records_are_written_in_this_releases_format_whatever_was_read() {
    let machine = Machine::default();
    let path = machine.folders().records();
    put(&path, r#"{"format":0,"classic_level":1,"scores":{},"laps":{},"places":{}}"#);
    score(&mut machine.profile(), 7);
    machine.run_jobs();
    let written: serde_json::Value = fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(written["format"], 1);
}

#[test]
fn another_copy_does_not_bring_back_a_withdrawn_score() {
    let machine = Machine::default();
    let mut first = machine.profile();
    score(&mut first, 9);
    machine.settle(&mut first);
    let mut second = machine.profile();
    first.records.change(|records| records.withdraw(RunId(9)));
    close(&machine, first);
    score(&mut second, 3);
    close(&machine, second);
    assert_eq!(scores(&machine.profile()), [3]);
}

#[test]
fn a_replay_made_with_the_clock_set_back_is_the_last_to_be_cleared_out() {
    let machine = Machine::default();
    let (ahead, old) = (machine.profile(), recording("old"));
    for run in 0..12 {
        ahead.replays.keep(
            RunId(u64::MAX / 2 + run),
            ReplayFolder::Recent,
            old.clone(),
            &ahead.records,
        );
    }
    close(&machine, ahead);
    let mut profile = machine.profile();
    for _ in 0..2 {
        let run = profile.new_run();
        profile.replays.keep(run, ReplayFolder::Recent, recording("new"), &profile.records);
    }
    let mut counts = profile.replays.list(|storage, listings| {
        let summaries = listings.iter().filter_map(|listing| replays::peek(storage, &listing.path));
        (summaries.filter(|summary| summary.label.level == "new").count(), listings.len())
    });
    machine.run_jobs();
    assert_eq!(counts.poll(), Some((2, 12)));
}
