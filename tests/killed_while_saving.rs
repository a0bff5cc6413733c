//! A process that saves in a loop is killed at seeded random moments, always in the same folder.
//! Whatever it had reported as saved must load whole.

use std::{
    env, fs,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
    thread,
    time::Instant,
};

use tempfile::TempDir;
use wraparound::{
    games::{self, Lineup, Plan},
    host::{Disk, SystemClock},
    profile::{
        Folders, Job, Jobs, Platform, Profile,
        drafts::Draft,
        levels::Library,
        records::{Board, HighScore, Initials, Run, RunId},
        replays::{self, ReplayFolder},
        settings::Settings,
        unfinished::{Bookmark, Resume, SavedGame, SavedPlan},
    },
    replay::{Recording, Replay},
    sim::{Rng, Score, Seed, Ticks, maze},
};

/// Set only for the child, which is this same test run again.
const CHILD_FOLDER: &str = "WRAPAROUND_TEST_SAVE_IN";
const CHILD_FIRST_SAVE: &str = "WRAPAROUND_TEST_FIRST_SAVE";
const SAVED: &str = "saved ";
const RUN: RunId = RunId(1);
const REPLAY_TICKS: Ticks = Ticks(120);

/// So that a save is over by the time that it is reported.
struct AtOnce;

impl Jobs for AtOnce {
    fn spawn(&self, job: Job) {
        job();
    }
}

/// Each save replaces one file, and writes its own number there.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Records,
    Settings,
    Draft,
    Replay,
    Unfinished,
}

const KINDS: [Kind; 5] =
    [Kind::Records, Kind::Settings, Kind::Draft, Kind::Replay, Kind::Unfinished];

fn kind_index(number: u32) -> usize {
    number as usize % KINDS.len()
}

fn board() -> Board {
    Board("maze/classic".into())
}

fn high_score(number: u32) -> HighScore {
    let (score, initials) = (Score(number.into()), Initials::default());
    HighScore { run: RUN, revision: number, score, reached: 1, initials }
}

fn settings(number: u32) -> Settings {
    Settings { key: [("pause".into(), number.to_string())].into(), ..Settings::default() }
}

fn draft(number: u32) -> Draft {
    let design = maze::Design { name: number.to_string(), ..maze::classic().design.clone() };
    Draft { id: RUN, sketch: design.sketch(), home: None }
}

fn recording(number: u32) -> Recording {
    let (way, library) = (games::maze::GAME.usual, Library::new(games::formats()));
    let mut game = Plan::new(way, Lineup::default(), &library, Default::default()).begin(Seed(1));
    game.rename_level(number.to_string());
    (0..REPLAY_TICKS.0).for_each(|_| game.step_unseen());
    game.recording()
}

fn number_in(replay: &Replay) -> u32 {
    assert_eq!(games::watch(replay).unwrap().length(), REPLAY_TICKS);
    replay.summary.label.level.parse().unwrap()
}

fn unfinished(number: u32) -> SavedGame {
    let recording = recording(number);
    let plan = SavedPlan {
        roster: Default::default(),
        party: None,
        mission: None,
        options: Default::default(),
        way: "classic".into(),
        level: None,
        difficulty: Default::default(),
        people: 1,
        start_at: 1,
        date: String::new(),
        rounds: Vec::new(),
    };
    let bookmark = Bookmark {
        id: RUN,
        slot: String::new(),
        outcome: recording.replay().unwrap().summary.outcome,
        played: number.into(),
        resume: Resume::AtLaunch,
        plan,
        run: Run::new(RUN, true),
    };
    SavedGame { bookmark, recording }
}

impl Kind {
    fn save(self, number: u32, profile: &mut Profile) {
        match self {
            Self::Records => {
                assert!(
                    profile.records.change(|records| records.enter(&board(), high_score(number)))
                )
            }
            Self::Settings => profile.change_settings(settings(number)),
            Self::Draft => profile.drafts.keep(draft(number)),
            Self::Replay => {
                profile.replays.keep(RUN, ReplayFolder::Recent, recording(number), &profile.records)
            }
            Self::Unfinished => profile.unfinished.keep(unfinished(number)),
        }
    }

    /// The number of the save that is on disk, having checked that all of it is there.
    fn load(self, profile: &Profile) -> Option<u32> {
        Some(match self {
            Self::Records => {
                let table = profile.records.table(&board());
                let number = table.first()?.revision;
                assert_eq!(table, [high_score(number)]);
                number
            }
            Self::Settings => {
                let number = profile.settings().key.get("pause")?.parse().unwrap();
                assert_eq!(*profile.settings(), settings(number));
                number
            }
            Self::Draft => {
                let number = profile.drafts.all().first()?.sketch.name.parse().unwrap();
                assert_eq!(profile.drafts.all(), [draft(number)]);
                number
            }
            Self::Replay => {
                let mut listings = profile.replays.list(|_, listings| listings);
                let [listing] = &listings.poll()?[..] else { return None };
                number_in(&replays::read(&Disk, &listing.path).unwrap())
            }
            Self::Unfinished => {
                let [game] = profile.unfinished.all() else { return None };
                let number = number_in(game.recording.replay().unwrap());
                assert_eq!(game.bookmark, unfinished(number).bookmark);
                number
            }
        })
    }
}

fn open(folder: &Path) -> Profile {
    let platform = Platform {
        storage: Arc::new(Disk),
        jobs: Arc::new(AtOnce),
        clock: Arc::new(SystemClock),
        folders: Folders::under(folder),
        language: "en".into(),
    };
    Profile::open(platform, games::formats())
}

fn catch_up(profile: &mut Profile) {
    profile.poll(Default::default());
    assert_eq!(profile.next_notice(), None);
}

/// If the parent goes first, the closed pipe ends it.
fn save_until_killed(folder: &Path) {
    let mut profile = open(folder);
    for number in env::var(CHILD_FIRST_SAVE).unwrap().parse().unwrap()..u32::MAX {
        KINDS[kind_index(number)].save(number, &mut profile);
        catch_up(&mut profile);
        io::stdout().write_all(format!("\n{SAVED}{number}\n").as_bytes()).unwrap();
    }
}

/// The saves that the child reported before it died.
fn run_and_kill_child(test: &str, folder: &Path, first_save: u32, rng: &mut Rng) -> Vec<u32> {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([test, "--exact", "--include-ignored", "--nocapture"]).stdout(Stdio::piped());
    command.env(CHILD_FOLDER, folder).env(CHILD_FIRST_SAVE, first_save.to_string());
    let mut child = command.spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut reports = lines.filter_map(|line| line.unwrap().strip_prefix(SAVED)?.parse().ok());
    let mut saved = Vec::from_iter(reports.next());
    // One round is timed, so that the kill lands anywhere in the next however fast the disk is.
    let round_began = Instant::now();
    saved.extend(reports.by_ref().take(KINDS.len()));
    thread::sleep(round_began.elapsed().mul_f64(rng.between(0.0, 1.0)));
    let early_exit = child.try_wait().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(early_exit.is_none() && saved.len() > KINDS.len(), "the child stopped by itself");
    saved.extend(reports);
    saved
}

fn survives_kills(test: &str, kills: u32) {
    if let Some(folder) = env::var_os(CHILD_FOLDER) {
        return save_until_killed(folder.as_ref());
    }
    let (folder, mut rng) = (TempDir::new().unwrap(), Rng::new(Seed(1)));
    let mut first_save = 0;
    for _ in 0..kills {
        let saved = run_and_kill_child(test, folder.path(), first_save, &mut rng);
        let interrupted = saved.last().unwrap() + 1;
        let mut profile = open(folder.path());
        catch_up(&mut profile);
        for &reported in saved.iter().rev().take(KINDS.len()) {
            let kind = KINDS[kind_index(reported)];
            let found = kind.load(&profile);
            assert!(
                found == Some(reported) || found == Some(interrupted),
                "{kind:?}: save {reported} was reported, and {found:?} was found"
            );
        }
        first_save = interrupted + 1;
    }
    for entry in fs::read_dir(folder.path()).unwrap() {
        let name = entry.unwrap().file_name();
        assert!(!name.to_string_lossy().contains("damaged"), "{name:?} was set aside");
    }
}

#[test]
fn twenty_kills_lose_nothing() {
    survives_kills("twenty_kills_lose_nothing", 20);
}

#[test]
#[ignore = "slow"]
fn two_hundred_kills_lose_nothing() {
    survives_kills("two_hundred_kills_lose_nothing", 200);
}
