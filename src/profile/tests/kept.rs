//! Drafts and unfinished games.

use super::*;
use crate::{
    profile::unfinished::{Bookmark, Resume, SavedLevel, SavedPlan},
    replay::MAGIC,
    sim::{Difficulty, SeatId},
};

fn game(id: u64) -> SavedGame {
    let (id, recording) = (RunId(id), recording("classic"));
    let plan = SavedPlan {
        roster: Default::default(),
        party: None,
        mission: None,
        challenge: None,
        options: Default::default(),
        way: "classic".into(),
        level: Some(SavedLevel::BuiltIn("classic".into())),
        difficulty: Difficulty::Hard,
        people: 1,
        start_at: 2,
        date: "2027-01-01".into(),
        rounds: vec![vec![SeatId(1), SeatId(0)]],
    };
    let bookmark = Bookmark {
        id,
        slot: "slot".into(),
        outcome: recording.replay().unwrap().summary.outcome,
        played: 5,
        resume: Resume::AtLaunch,
        plan,
        run: Run::new(id, true),
    };
    SavedGame { bookmark, recording, ghost: None }
}

fn path_of(machine: &Machine, id: u64) -> PathBuf {
    machine.folders().unfinished().join(format!("{id:020}.game"))
}

/// A machine on which these games were left by a copy that has closed.
fn left_with(ids: &[u64]) -> Machine {
    let machine = Machine::default();
    let mut profile = machine.profile();
    ids.iter().for_each(|&id| profile.unfinished.keep(game(id)));
    assert_eq!(machine.settle(&mut profile), []);
    machine
}

fn ids(profile: &Profile) -> Vec<u64> {
    profile.unfinished.all().iter().map(|game| game.bookmark.id.0).collect()
}

#[test]
fn a_game_comes_back_whole_and_the_newest_is_first() {
    let profile = left_with(&[1, 2]).profile();
    assert_eq!(ids(&profile), [2, 1]);
    let (found, kept) = (profile.unfinished.get(RunId(1)).unwrap(), game(1));
    assert_eq!(found.bookmark, kept.bookmark);
    assert_eq!(found.recording.replay(), kept.recording.replay());
}

#[test]
fn new_runs_come_after_a_kept_game_whatever_the_clock_says() {
    assert!(left_with(&[u64::MAX / 2]).profile().new_run() > RunId(u64::MAX / 2));
}

#[test]
fn keeping_and_discarding_do_not_wait_for_storage_and_leave_no_file() {
    let machine = left_with(&[1]);
    let mut profile = machine.profile();
    machine.in_frame(|| profile.unfinished.keep(game(2)));
    let mut is_stored = profile.unfinished.confirm(RunId(2));
    machine.run_jobs();
    assert_eq!(is_stored.poll(), Some(true));
    machine.in_frame(|| [1, 2].map(|id| profile.unfinished.discard(RunId(id))));
    assert_eq!((machine.settle(&mut profile), ids(&profile)), (vec![], vec![]));
    assert_eq!(fs::read_dir(machine.folders().unfinished()).unwrap().count(), 0);
}

#[test]
fn a_damaged_game_is_set_aside_whole_and_hides_no_other() {
    for damage in [&b""[..], b"\xc3\x28", b"{\"format\":1,\"game\":{}}\n"] {
        let machine = left_with(&[1, 2]);
        fs::write(path_of(&machine, 2), damage).unwrap();
        let (mut profile, aside) =
            (machine.profile(), path_of(&machine, 2).with_added_extension("damaged-1"));
        assert_eq!(machine.settle(&mut profile), [Notice::SetAside(aside.clone())]);
        assert_eq!((ids(&profile), fs::read(aside).unwrap()), (vec![1], damage.to_vec()));
    }
}

#[test]
fn a_game_whose_replay_proves_damaged_can_be_set_aside() {
    let machine = left_with(&[1]);
    let (path, mut bytes) = (path_of(&machine, 1), fs::read(path_of(&machine, 1)).unwrap());
    bytes.pop();
    fs::write(&path, &bytes).unwrap();
    let (mut profile, aside) = (machine.profile(), path.with_added_extension("damaged-1"));
    assert!(profile.unfinished.all()[0].recording.replay().is_err());
    profile.unfinished.set_aside(RunId(1));
    assert_eq!(machine.settle(&mut profile), [Notice::SetAside(aside.clone())]);
    assert_eq!((ids(&machine.profile()), fs::read(aside).unwrap()), (vec![], bytes));
}

#[test]
fn a_game_or_its_replay_from_a_newer_release_is_left_untouched() {
    let machine = left_with(&[1]);
    let path = path_of(&machine, 1);
    let mut newer_replay = fs::read(&path).unwrap();
    let start = newer_replay.windows(MAGIC.len()).position(|bytes| bytes == MAGIC).unwrap();
    newer_replay[start + MAGIC.len()] += 1;
    for newer in [newer_replay, b"{\"format\":2}\nanything".to_vec()] {
        fs::write(&path, &newer).unwrap();
        let mut profile = machine.profile();
        assert_eq!(machine.settle(&mut profile), [Notice::FromNewerRelease(path.clone())]);
        assert_eq!((ids(&profile), fs::read(&path).unwrap()), (vec![], newer));
    }
}

#[test]
fn a_running_copys_game_is_left_to_it_until_it_closes() {
    let machine = Machine::default();
    let mut owner = machine.profile();
    owner.unfinished.keep(game(1));
    machine.run_jobs();
    let mut other = machine.profile();
    let scanned = |profile: &mut Profile| {
        profile.scan();
        assert_eq!(machine.settle(profile), []);
        ids(profile)
    };
    assert!(ids(&other).is_empty());
    assert_eq!((scanned(&mut owner), scanned(&mut other)), (vec![1], vec![]));
    drop(owner);
    assert_eq!(scanned(&mut other), [1]);
}

#[test]
fn a_game_that_is_taken_up_stays_until_its_successor_is_stored() {
    let machine = left_with(&[1]);
    let obstacle = path_of(&machine, 2);
    fs::create_dir(&obstacle).unwrap();
    let mut profile = machine.profile();
    profile.unfinished.take_up(RunId(1), game(2));
    let mut is_stored = profile.unfinished.confirm(RunId(2));
    profile.scan();
    assert!(matches!(machine.settle(&mut profile)[..], [Notice::CannotSave { .. }]));
    assert_eq!((ids(&profile), is_stored.poll()), (vec![2], Some(false)));
    assert_eq!(ids(&machine.profile()), [1]);

    fs::remove_dir(obstacle).unwrap();
    close(&machine, profile);
    assert_eq!(ids(&machine.profile()), [2]);
}

#[test]
fn discarding_a_game_that_was_just_taken_up_discards_its_forerunner() {
    let machine = left_with(&[1]);
    let mut profile = machine.profile();
    profile.unfinished.take_up(RunId(1), game(2));
    profile.unfinished.discard(RunId(2));
    close(&machine, profile);
    assert!(ids(&machine.profile()).is_empty());
}

#[test]
fn two_copies_that_take_up_one_game_each_keep_their_own() {
    let machine = left_with(&[1]);
    for (mut profile, id) in [(machine.profile(), 2), (machine.profile(), 3)] {
        profile.unfinished.take_up(RunId(1), game(id));
        assert_eq!(machine.settle(&mut profile), []);
    }
    assert_eq!(ids(&machine.profile()), [3, 2]);
}

#[test]
fn a_draft_that_cannot_be_opened_is_kept_and_the_player_is_told() {
    for damage in [&br#"{"format": 1, "id"#[..], b"\xc3\x28"] {
        let machine = Machine::default();
        let drafts = machine.folders().drafts();
        let (newer, aside) = (drafts.join("2.json"), drafts.join("1.json.damaged-1"));
        put(&drafts.join("1.json"), damage);
        put(&newer, r#"{"format": 2}"#);
        assert_eq!(
            machine.settle(&mut machine.profile()),
            [Notice::FromNewerRelease(newer.clone()), Notice::SetAside(aside.clone())]
        );
        assert_eq!(fs::read(aside).unwrap(), damage);
        assert_eq!(fs::read_to_string(newer).unwrap(), r#"{"format": 2}"#);
    }
}
