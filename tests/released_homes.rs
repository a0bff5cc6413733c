//! A home folder written by each release, which every later one must open whole.
//! The games in them were played by bots.

use std::{fs, path::Path, sync::Arc};

use tempfile::TempDir;
use wraparound::{
    games::{
        self,
        journey::{self, Best, Progress},
    },
    host::{Disk, SystemClock},
    profile::{
        Folders, JobQueue, Platform, Profile,
        records::Board,
        replays,
        settings::{GameSpeed, Livery},
    },
    sim::{Difficulty, Medal, Score, Ticks},
};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

fn copy_of(name: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    copy(&Path::new("tests/homes").join(name), home.path());
    home
}

fn open(home: &TempDir) -> (Profile, Vec<replays::Listing>) {
    let jobs = Arc::new(JobQueue::default());
    let platform = Platform {
        storage: Arc::new(Disk),
        jobs: jobs.clone(),
        clock: Arc::new(SystemClock),
        folders: Folders::under(home.path()),
        language: "en".into(),
    };
    let mut profile = Profile::open(platform, games::formats());
    profile.scan();
    let mut listings = profile.replays.list(|_, listings| listings);
    while jobs.run_next() {}
    profile.poll(Default::default());
    assert_eq!(profile.next_notice(), None);
    (profile, listings.poll().unwrap())
}

fn save_a_change(profile: &mut Profile) {
    let mut settings = profile.settings().clone();
    settings.auto_throttle = true;
    profile.change_settings(settings);
    profile.records.change(|records| records.enter_place(Board("car/race/knot/easy".into()), 4));
    profile.flush();
}

/// Returns the profile, still open.
fn assert_holds_the_first_release(home: &TempDir) -> Profile {
    let (profile, listings) = open(home);
    let settings = profile.settings();
    assert_eq!((settings.music_volume.share(), settings.game_speed.share()), (0.3, 0.8));
    assert!(settings.high_contrast && settings.difficulty == Difficulty::Hard);
    let keys = ["up1", "left2", "retry", "switch"].map(|name| settings.key[name].as_str());
    assert_eq!(keys, ["space", "j", "tab", "r"]);

    let (records, board) = (&profile.records, |name: &str| Board(name.into()));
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
    assert_eq!(records.classic_level, 3);

    let [Ok(level)] = &profile.library.own[..] else { panic!("the level is missing") };
    assert_eq!(level.build().title(), "My maze");
    assert!(tables.contains_key(&format!("maze/solo/{}", level.build().record_name())));
    assert!(matches!(profile.drafts.all(), [draft] if draft.sketch.name == "My track"));
    assert_eq!(listings.len(), 16);
    for listing in &listings {
        let replay = replays::read(&Disk, &listing.path).unwrap();
        assert!(games::watch(&replay).unwrap().report().is_standard, "{listing:?}");
    }
    profile
}

#[test]
fn the_first_releases_home_opens_whole_and_stays_whole_through_a_save() {
    let home = copy_of("3a0e362");
    let mut profile = assert_holds_the_first_release(&home);
    save_a_change(&mut profile);
    assert_holds_the_first_release(&home);
}

/// Releases refuse a field that they do not know, so medals must add none.
#[test]
fn medals_are_read_and_saved_in_the_first_releases_fields() {
    let home = copy_of("medals");
    let (mut profile, _) = open(&home);
    let board = |word| {
        let fingerprint = profile.library.named(word).unwrap().stage.fingerprint();
        Board::of_medal(fingerprint, GameSpeed::FULL)
    };
    let boards = ["lifts", "sweetheart", "onion"].map(board);
    for (board, medal) in boards.iter().zip([Medal::Bronze, Medal::Gold]) {
        profile.records.change(|records| records.enter_medal(board.clone(), medal));
    }
    profile.flush();
    let records = &open(&home).0.records;
    assert_eq!(
        boards.map(|board| records.medal(&board)),
        [Some(Medal::Silver), Some(Medal::Gold), None]
    );

    let [saved, first] = [home.path(), Path::new("tests/homes/3a0e362")].map(|folder| {
        let json: serde_json::Value =
            fs::read_to_string(folder.join("records.json")).unwrap().parse().unwrap();
        (json["format"].clone(), Vec::from_iter(json.as_object().unwrap().keys().cloned()))
    });
    assert_eq!(saved, first);
}

#[test]
fn a_lobby_and_an_unfinished_party_open_whole() {
    let home = copy_of("party");
    let (profile, _) = open(&home);
    assert!(["keys1", "keys2"].iter().all(|&device| profile.settings().lobby.contains_key(device)));
    let [saved] = profile.unfinished.all() else { panic!("the party is missing") };
    let (plan, replay) = (&saved.bookmark.plan, saved.recording.replay().unwrap());
    let programme = &plan.party.as_ref().unwrap().programme;
    assert_eq!((programme.len(), &programme[0].way, plan.roster.entrants.len()), (5, &plan.way, 2));
    assert!(games::watch(replay).unwrap().report().is_standard);
}

#[test]
fn an_unfinished_challenge_and_an_unfinished_town_open_whole() {
    let home = copy_of("journey");
    let (profile, _) = open(&home);
    let mut plans = Vec::new();
    for saved in profile.unfinished.all() {
        let report = games::watch(saved.recording.replay().unwrap()).unwrap().report();
        assert_eq!(report.outcome, saved.bookmark.outcome);
        plans.push((&*saved.bookmark.plan.way, saved.bookmark.plan.mission.as_deref()));
    }
    plans.sort();
    assert_eq!(plans, [("rush", Some("over-the-edge")), ("switchback", None)]);
}

/// Returns the profile, still open.
fn assert_holds_the_star(home: &TempDir) -> Profile {
    let (profile, listings) = open(home);
    let (records, mission) = (&profile.records, journey::with_id("early-bird").unwrap());
    assert_eq!(Progress::of(records).stars(mission.current()), 1);
    assert_eq!(Best::of(records, mission), Some(Best::Count(12)));
    assert_eq!(records.place(&Board("car/cup/meadow/normal".into())), Some(0));

    let [listing] = &listings[..] else { panic!("the star's replay is missing") };
    assert_eq!(records.holder(&Progress::board(mission)), Some(listing.run().unwrap()));
    let replay = replays::read(&Disk, &listing.path).unwrap();
    assert_eq!(games::watch(&replay).unwrap().report().level, "twins");

    let settings = profile.settings();
    assert_eq!(settings.livery, Livery::Flames);
    assert_eq!(settings.lobby["keys2"], "seat=2, handicap=none, throttle=manual, car=bullet");
    let kinds = Vec::from_iter(profile.drafts.all().iter().map(|draft| draft.sketch.kind.0));
    assert_eq!(kinds, ["town", "arena", "track", "maze"]);
    profile
}

/// It began as the first release's records.
#[test]
fn a_star_its_run_an_outfit_and_each_kind_of_draft_open_whole_and_stay_whole_through_a_save() {
    let home = copy_of("stars");
    let mut profile = assert_holds_the_star(&home);
    save_a_change(&mut profile);
    assert_holds_the_star(&home);
}

#[test]
fn unfinished_games_against_a_score_and_a_lap_open_with_their_targets() {
    let home = copy_of("challenge");
    let (profile, _) = open(&home);
    let mut games = Vec::from_iter(profile.unfinished.all());
    games.sort_by_key(|saved| saved.bookmark.played);
    let found = games.iter().map(|saved| {
        let ghost = saved.ghost.as_ref().map(|ghost| games::watch(ghost.replay().unwrap()).is_ok());
        (saved.bookmark.plan.challenge.unwrap().target, ghost)
    });
    assert_eq!(
        Vec::from_iter(found),
        [(games::Target::Score(Score(6200)), None), (games::Target::Lap, Some(true))]
    );
}
