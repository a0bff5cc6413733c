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
    games::{
        self, Feature, Lineup, Plan,
        journey::{self, Best, Progress},
    },
    host::{Disk, SystemClock},
    profile::{
        Folders, Job, Jobs, Platform, Profile,
        drafts::{Draft, Home},
        levels::Library,
        party::{Fixture, Party},
        records::{Board, HighScore, Initials, Records, Run, RunId},
        replays::{self, Listing, ReplayFolder},
        settings::{Costume, Livery, Settings},
        unfinished::{Bookmark, Resume, SavedGame, SavedPlan},
    },
    replay::{Recording, Replay},
    sim::{Rng, Score, SeatId, Seed},
};

/// Set only for the child, which is this same test run again.
const CHILD_FOLDER: &str = "WRAPAROUND_TEST_SAVE_IN";
const CHILD_FIRST_SAVE: &str = "WRAPAROUND_TEST_FIRST_SAVE";
const SAVED: &str = "saved ";
const RUN: RunId = RunId(1);
const REPLAY_TICKS: u32 = 120;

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

/// Which of `choices` a save uses. Each save of a kind takes the next.
fn nth<T>(number: u32, choices: impl Iterator<Item = T>) -> T {
    let mut choices = Vec::from_iter(choices);
    choices.swap_remove(number as usize / KINDS.len() % choices.len())
}

/// A score, and a star with its figure and the run that won it. Each is better than the last.
fn enter(number: u32, records: &mut Records) {
    let mission = journey::named("black-ice").unwrap();
    records.enter(&board(), high_score(number));
    Progress::enter(records, mission, 2);
    records.credit(&Progress::board(mission), RUN);
    Best::Count(number.into()).enter(records, mission);
}

fn settings(number: u32) -> Settings {
    Settings {
        key: [("pause".into(), number.to_string())].into(),
        lobby: [("keys1".into(), format!("seat=1, name={:03}, car=gecko", number % 1000))].into(),
        livery: nth(number, [Livery::Flames, Livery::Tiger].into_iter()),
        costume: Costume::Wizard,
        ..Settings::default()
    }
}

/// Of each kind of level in turn.
fn draft(number: u32) -> Draft {
    let home = Home { path: number.to_string().into(), text: None };
    let (_, text) = nth(number, games::formats().iter()).built_in[0];
    Draft { id: RUN, sketch: games::formats().sketch(text).unwrap(), home: Some(home) }
}

/// Of each way to play in turn, and then of a challenge.
fn plan(number: u32) -> Plan {
    let library = Library::new(games::formats());
    match nth(number, games::ways().map(Some).chain([None])) {
        Some(way) => Plan::new(way, Lineup::default(), &library, Default::default()),
        None => journey::named("ember").unwrap().plan(&library),
    }
}

fn recording(number: u32) -> Recording {
    let mut game = plan(number).begin(Seed(1));
    game.rename_level(number.to_string());
    (0..REPLAY_TICKS).for_each(|_| game.step_unseen());
    game.recording()
}

fn number_in(replay: &Replay) -> u32 {
    let number = replay.summary.label.level.parse().unwrap();
    assert_eq!(replay, recording(number).replay().unwrap());
    number
}

fn unfinished(number: u32) -> SavedGame {
    let (recording, Plan { way, mission, .. }) = (recording(number), plan(number));
    let party = Party {
        programme: vec![Fixture { way: way.name.into(), level: number.to_string() }; 3],
        orders: vec![vec![SeatId(1), SeatId(0)]],
        deeds: Vec::new(),
    };
    let plan = SavedPlan {
        roster: Default::default(),
        party: way.has(Feature::Contest).then_some(party),
        mission: mission.map(|mission| mission.word.into()),
        challenge: None,
        options: Default::default(),
        way: way.name.into(),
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
    SavedGame { bookmark, recording, ghost: None }
}

impl Kind {
    fn save(self, number: u32, profile: &mut Profile) {
        match self {
            Self::Records => {
                assert!(profile.records.change(|records| enter(number, records)))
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
                let number = profile.records.table(&board()).first()?.revision;
                let mut whole = Records::default();
                enter(number, &mut whole);
                assert_eq!(*profile.records, whole);
                number
            }
            Self::Settings => {
                let number = profile.settings().key.get("pause")?.parse().unwrap();
                assert_eq!(*profile.settings(), settings(number));
                number
            }
            Self::Draft => {
                let number =
                    profile.drafts.all().first()?.home.as_ref()?.path.to_str()?.parse().unwrap();
                assert_eq!(profile.drafts.all(), [draft(number)]);
                number
            }
            Self::Replay => {
                let mut listings = profile.replays.list(|_, listings| listings);
                // One with another title has another file, which may be there beside the old one.
                let read = |listing: &Listing| replays::read(&Disk, &listing.path).unwrap();
                listings.poll()?.iter().map(|listing| number_in(&read(listing))).max()?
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
