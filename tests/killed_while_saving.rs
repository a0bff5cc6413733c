//! A process that saves in a loop is killed at seeded random moments, always in the same folder.
//! Whatever it had reported as saved must load whole.

use std::{
    env, fs,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
    time::Instant,
};

use tempfile::TempDir;
use wraparound::{
    sim::{Direction, Draft, Game, Input, MAX_ACTORS, Rng, Score, Seed, Stage, Ticks, maze},
    store::{
        Folders, Store,
        drafts::Work,
        records::{Board, HighScore, Initials, RunId},
        replays::{self, Drawer},
        settings::Settings,
    },
};

/// Set only for the child, which is this same test run again.
const CHILD_FOLDER: &str = "WRAPAROUND_TEST_SAVE_IN";
const CHILD_FIRST_SAVE: &str = "WRAPAROUND_TEST_FIRST_SAVE";
const SAVED: &str = "saved ";
const RUN: RunId = RunId(1);
const REPLAY_TICKS: Ticks = Ticks(120);

static CLASSIC: LazyLock<Stage> = LazyLock::new(|| Stage::Maze(maze::classic()));

/// Each save replaces one file, and writes its own number there.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Records,
    Settings,
    Draft,
    Replay,
}

const KINDS: [Kind; 4] = [Kind::Records, Kind::Settings, Kind::Draft, Kind::Replay];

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

fn work(number: u32) -> Work {
    let mut draft = Draft::of(&CLASSIC);
    *draft.name_mut() = number.to_string();
    Work { id: RUN, draft, home: None }
}

impl Kind {
    fn save(self, number: u32, store: &mut Store) {
        match self {
            Self::Records => {
                assert!(store.change_records(|records| records.enter(&board(), high_score(number))))
            }
            Self::Settings => store.change_settings(settings(number)),
            Self::Draft => store.keep_draft(work(number), true),
            Self::Replay => {
                let mut game = Game::for_bots(&CLASSIC, Seed(1));
                let inputs = [Input::pressing(Direction::West); MAX_ACTORS];
                let tape = vec![inputs; REPLAY_TICKS.0 as usize];
                tape.iter().for_each(|inputs| game.step(inputs, &mut |_| ()));
                store.keep_replay(RUN, Drawer::Recent, number.to_string(), game, tape);
            }
        }
    }

    /// The number of the save that is on disk, having checked that all of it is there.
    fn load(self, store: &Store) -> Option<u32> {
        Some(match self {
            Self::Records => {
                let table = store.records().table(&board());
                let number = table.first()?.revision;
                assert_eq!(table, [high_score(number)]);
                number
            }
            Self::Settings => {
                let number = store.settings().key.get("pause")?.parse().unwrap();
                assert_eq!(*store.settings(), settings(number));
                number
            }
            Self::Draft => {
                let number = store.drafts.first()?.draft.name().parse().unwrap();
                assert_eq!(store.drafts, [work(number)]);
                number
            }
            Self::Replay => {
                let (summary, timeline) = replays::read(&store.replays.first()?.path).unwrap();
                assert_eq!((store.replays.len(), timeline.length()), (1, REPLAY_TICKS));
                summary.report.level.parse().unwrap()
            }
        })
    }
}

fn catch_up(store: &mut Store) {
    store.settle();
    assert_eq!(store.next_notice(), None);
}

/// If the parent goes first, the closed pipe ends it.
fn save_until_killed(folder: &Path) {
    let mut store = Store::open(Folders::under(folder));
    for number in env::var(CHILD_FIRST_SAVE).unwrap().parse().unwrap()..u32::MAX {
        KINDS[kind_index(number)].save(number, &mut store);
        catch_up(&mut store);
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
        let mut store = Store::open(Folders::under(folder.path()));
        catch_up(&mut store);
        for &reported in saved.iter().rev().take(KINDS.len()) {
            let kind = KINDS[kind_index(reported)];
            let found = kind.load(&store);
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
