//! Every reader, given seeded damage: it never panics, and what it accepts can be played.
//! `cargo test --test damaged_files -- --ignored` tries many more files.

use std::{
    fs::{self, File},
    io,
    ops::Range,
    panic::{self, RefUnwindSafe},
    path::Path,
    process::Command,
    sync::Arc,
};

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use tempfile::TempDir;
use wraparound::{
    games,
    host::{Disk, SystemClock},
    profile::{
        Folders, JobQueue, Notice, Platform, Profile, drafts::Draft, levels::Library, replays,
        settings::Settings,
    },
    replay::{Replay, Summary},
    sim::{
        Input, Rng, Rules, Seed, Skill,
        driving::{
            self, Arena, Car, Derby, Handling, Paddock, Race, Torus, Track, arena, derby, race,
        },
        maze::{self, Maze, MazeGame, MazeSequence},
        script::Script,
        switchback::{Itinerary, Switchback, Town, town},
    },
};

const NUMBERS: &str = "nan inf -inf 1e308 -1e308 1e-308 -1 0 -0.0 1 2 0.001 9 64 255 256 720 1280 \
    99999 -99999 2147483647 -2147483648 4294967295 4294967296 9223372036854775807 \
    18446744073709551615 999999999999999999999999999999";
const SCRAPS: [&str; 26] = [
    "迷路", "🏁", "İ", "e\u{301}", "\u{feff}", "\u{3000}", "\u{202e}", "\0", "\r", "\n", "\"",
    "'''", "\\", "[", "{", "#", "=", "T", "P", "H", "G", "B", "1", ">", "v", "N",
];
const FORMAT_1: &str = "tests/replays";
const FORMAT_2: &str = "tests/replays/2";
const TICKS_PLAYED: usize = 400;
/// The magic word and the format come before it.
const REPLAY_CHECKSUM: Range<usize> = 12..16;

fn numbers_in(bytes: &[u8]) -> Vec<Range<usize>> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".-".contains(byte);
    let mut end = 0;
    let runs = bytes.chunk_by(|a, b| is_numeric(a) == is_numeric(b)).filter_map(|run| {
        end += run.len();
        run.iter().any(u8::is_ascii_digit).then(|| end - run.len()..end)
    });
    runs.collect()
}

fn damage_lines(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    let (one, other) = (rng.below(lines.len()), rng.below(lines.len()));
    match rng.below(4) {
        0 => lines.insert(one, lines[one]),
        1 => drop(lines.remove(one)),
        2 => lines.swap(one, other),
        _ => rng.shuffle(&mut lines[one.min(other)..=one.max(other)]),
    }
    lines.join(&b'\n')
}

fn damage(sound: &[u8], rng: &mut Rng) -> Vec<u8> {
    let extremes: Vec<&str> = NUMBERS.split_whitespace().collect();
    let mut bytes = sound.to_vec();
    for _ in 0..rng.pick(&[1, 1, 2, 5]) {
        if bytes.is_empty() {
            break;
        }
        let (at, numbers) = (rng.below(bytes.len()), numbers_in(&bytes));
        match rng.below(10) {
            0 => bytes[at] ^= 1 << rng.below(8),
            1 => bytes.truncate(at),
            2 => drop(bytes.splice(at..at + rng.below(2), rng.pick(&SCRAPS).bytes())),
            3 | 4 => bytes = damage_lines(&bytes, rng),
            5..=7 if !numbers.is_empty() => {
                let number = numbers[rng.below(numbers.len())].clone();
                bytes.splice(number, rng.pick(&extremes).bytes());
            }
            _ => bytes[at] = bytes[rng.below(bytes.len())],
        }
    }
    bytes
}

/// `accepts` reads one file and checks what it read. Both answers must come up, or the damage is
/// too heavy or too light to test anything.
fn try_damaged(
    count: u64,
    sound: &[impl AsRef<[u8]>],
    accepts: impl Fn(&[u8]) -> bool + RefUnwindSafe,
) {
    let is_accepted = |&seed: &u64| {
        let bytes = damage(sound[seed as usize % sound.len()].as_ref(), &mut Rng::new(Seed(seed)));
        panic::catch_unwind(|| accepts(&bytes))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{:.6000}", String::from_utf8_lossy(&bytes)))
    };
    let accepted = (0..count).filter(is_accepted).count() as u64;
    assert!((1..count).contains(&accepted), "{accepted} of {count} accepted");
}

fn play_on<R: Rules>(mut game: R) -> R {
    let (mut rng, mut bots) = (Rng::new(Seed(1)), game.bots(Skill::default(), Seed(1)));
    for _ in 0..TICKS_PLAYED {
        let mut inputs = std::array::from_fn(|_| Input::from_bytes([rng.below(256) as u8; 2]));
        game.drive(&mut bots, 0, &mut inputs);
        game.step(&inputs, &mut |_| ());
    }
    game
}

fn play_maze(start: MazeGame) {
    let game = play_on(start);
    let is_in_corridors =
        game.players().iter().all(|player| game.maze.grid().is_corridor(player.tile));
    assert!(is_in_corridors, "{:?}", game.players());
}

fn play_race(start: Race) {
    let race = play_on(start);
    assert!(
        race.racers().iter().all(|racer| racer.car.position.is_finite()),
        "{:?}",
        race.racers()
    );
}

fn play_rush(start: Paddock) {
    let paddock = play_on(start);
    assert!(paddock.car.position.is_finite(), "{paddock:?}");
}

fn play_derby(start: Derby) {
    let derby = play_on(start);
    let is_finite = derby.vehicles.iter().all(|vehicle| vehicle.car.position.is_finite());
    assert!(is_finite, "{:?}", derby.vehicles);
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
    if let Some(maze) = stage.downcast::<Maze>() {
        play_maze(MazeGame::new(MazeSequence::single(maze), maze::Options::solo(Seed(1))));
    } else if let Some(arena) = stage.downcast::<Arena>() {
        for goal in [derby::Goal::Tag, derby::Goal::Flags] {
            play_derby(Derby::new(arena.clone(), derby::Options::new(goal, 4, Seed(1))));
        }
    } else if let Some(town) = stage.downcast::<Town>() {
        play_on(Switchback::new(Itinerary::One(town), 2, Seed(1)));
    } else {
        let track = stage.downcast::<Track>().unwrap();
        play_race(Race::new(track.clone(), race::Options::full_grid(&track, 0, Seed(1))));
    }
    true
}

fn mazes(count: u64) {
    try_damaged(count, &maze::BUILT_IN.map(|(_, text)| text), accepts_level);
}

fn tracks(count: u64) {
    try_damaged(count, &driving::BUILT_IN.map(|(_, text)| text), accepts_level);
}

fn arenas(count: u64) {
    try_damaged(count, &arena::BUILT_IN.map(|(_, text)| text), accepts_level);
}

fn towns(count: u64) {
    try_damaged(count, &town::BUILT_IN.map(|(_, text)| text), accepts_level);
}

fn recorded_games(folder: &str) -> Vec<Vec<u8>> {
    let results = fs::read_to_string(format!("{folder}/results.txt")).unwrap();
    let names = results.lines().map(|line| line.split_once(' ').unwrap().0);
    names.map(|name| fs::read(format!("{folder}/{name}")).unwrap()).collect()
}

fn replay_files(count: u64) {
    let sound = [FORMAT_1, FORMAT_2].map(recorded_games).concat();
    try_damaged(count, &sound, |bytes| {
        let is_listed = Summary::peek(bytes).is_ok();
        let is_whole = sound.iter().any(|sound| sound == bytes);
        assert_eq!(Replay::from_bytes(bytes).is_ok(), is_whole);
        is_listed
    });
}

fn split_after_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1))
}

/// Damage under a checksum that matches, as a person editing a replay would leave it. No more than
/// `tape_bytes` of the tape are kept, so that most of the damage lands on the setup.
fn try_edited(count: u64, sound: &[Vec<u8>], tape_bytes: usize, accepts: fn(Replay) -> bool) {
    let unpack = |file: &Vec<u8>| {
        let (summary, packed) = split_after_line(&file[REPLAY_CHECKSUM.end..]);
        let body = decompress_to_vec(packed).unwrap();
        let (setup, tape) = split_after_line(&body);
        [summary, setup, &tape[..tape.len().min(tape_bytes)]].concat()
    };
    try_damaged(count, &Vec::from_iter(sound.iter().map(unpack)), |bytes| {
        let (summary, body) = split_after_line(bytes);
        let covered = [summary, &compress_to_vec(body, 1)].concat();
        let checksum = crc32fast::hash(&covered).to_le_bytes();
        let file = [&sound[0][..REPLAY_CHECKSUM.start], &checksum, &covered].concat();
        Replay::from_bytes(&file).is_ok_and(accepts)
    });
}

fn replay_contents(count: u64) {
    try_edited(count, &recorded_games(FORMAT_2), 800, |replay| {
        assert!(games::watch(&replay).is_err(), "its tape was cut short");
        replay.start().map(play_maze).is_ok()
            || replay.start().map(play_race).is_ok()
            || replay.start().map(play_rush).is_ok()
    });
}

fn derby_contents(count: u64) {
    let sound =
        ["tag", "flags"].map(|way| fs::read(format!("tests/replays/3/{way}.replay")).unwrap());
    try_edited(count, &sound, 800, |replay| replay.start().map(play_derby).is_ok());
}

/// Reading these plays them, so only a whole tape can be accepted.
fn format_1_contents(count: u64) {
    try_edited(count, &recorded_games(FORMAT_1), usize::MAX, |replay| {
        games::watch(&replay).is_ok()
    });
}

fn scripts(count: u64) {
    let sound = ["30 UL\n5 -\n12 d r\n", include_str!("reference/car.keys")];
    try_damaged(count, &sound, |bytes| {
        let Ok(script) = Script::parse(&String::from_utf8_lossy(bytes)) else { return false };
        let mut car = Car::default();
        script
            .inputs()
            .take(TICKS_PLAYED)
            .for_each(|input| car.step(input, &Handling::CLASSIC, Torus::STANDARD));
        assert!(car.position.is_finite());
        true
    });
}

fn settings(count: u64) {
    let usual = toml::to_string(&Settings::default()).unwrap().replace("[key]", "");
    try_damaged(count, &[format!("format = 1\n{usual}key.pause = \"p\" # mine\n")], |bytes| {
        let (text, mut is_faultless) = (String::from_utf8_lossy(bytes), true);
        let settings = Settings::parse(&text, |number, line, _| {
            assert!(text.lines().nth(number - 1).unwrap().contains(line.trim()));
            is_faultless = false;
        });
        assert!((0.5..=1.0).contains(&settings.game_speed.share()));
        assert!(settings.music_volume.share().max(settings.effects_volume.share()) <= 1.0);
        assert!(
            [settings.window.0, settings.window.1].iter().all(|side| (1..=8192).contains(side))
        );
        is_faultless
    });
}

macro_rules! readers {
    ($($reader:ident: $few:literal or $many:literal,)*) => {$(
        mod $reader {
            #[test]
            fn a_few() {
                super::$reader($few);
            }

            #[test]
            #[ignore = "slow"]
            fn many() {
                super::$reader($many);
            }
        }
    )*};
}

readers! {
    mazes: 400 or 100_000,
    tracks: 150 or 30_000,
    arenas: 150 or 30_000,
    towns: 100 or 20_000,
    replay_files: 400 or 20_000,
    replay_contents: 400 or 60_000,
    derby_contents: 200 or 30_000,
    format_1_contents: 200 or 20_000,
    scripts: 1_000 or 100_000,
    settings: 300 or 15_000,
}

/// Sparse, so it takes no room.
fn make_huge(path: &Path) {
    File::create(path).unwrap().set_len(128 << 20).unwrap();
}

#[test]
fn a_huge_level_or_replay_is_refused_with_its_limit() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("huge");
    make_huge(&path);
    assert!(
        Library::new(games::formats())
            .read(&Disk, &path)
            .unwrap_err()
            .cause
            .contains("limit of 1 MiB")
    );
    assert!(
        Draft::open(&Disk, &path, &games::formats()).unwrap_err().cause.contains("limit of 1 MiB")
    );
    assert!(replays::read(&Disk, &path).err().unwrap().cause.contains("limit of 8 MiB"));
}

#[test]
fn huge_records_and_settings_are_refused_with_their_limits() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::under(folder.path());
    let limits = [(folders.records(), 64), (folders.settings(), 1)];
    limits.iter().for_each(|(path, _)| make_huge(path));
    let platform = Platform {
        storage: Arc::new(Disk),
        jobs: Arc::new(JobQueue::default()),
        clock: Arc::new(SystemClock),
        folders,
        language: "en".into(),
    };
    let mut profile = Profile::open(platform, games::formats());
    for (path, mebibytes) in limits {
        let cause = format!("larger than the limit of {mebibytes} MiB");
        assert_eq!(profile.next_notice(), Some(Notice::CannotRead { path, cause }));
    }
}

fn assert_ends_quietly_on_a_closed_pipe(line: &str) {
    let home = TempDir::new().unwrap();
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_wraparound"));
    command.env_clear().env("HOME", home.path()).args(line.split_whitespace());
    let output = command.stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
}

#[test]
fn a_closed_pipe_ends_each_printing_command_quietly() {
    for line in [
        "--help",
        "--version",
        "levels",
        "ways",
        "check classic",
        "generate maze --seed 1",
        "generate track --seed 1",
        "bot classic --max-levels 1",
        "replay tests/replays/rush.replay --verify",
        "replay tests/replays/rush.replay --log",
        "trace car tests/reference/car.keys",
        "trace pacman tests/reference/pacman.keys",
    ] {
        assert_ends_quietly_on_a_closed_pipe(line);
    }
}

#[test]
#[ignore = "it measures before it prints"]
fn a_closed_pipe_ends_the_bench_quietly() {
    assert_ends_quietly_on_a_closed_pipe("bench");
}

#[test]
fn a_tile_at_the_end_of_the_number_range_is_refused_by_name() {
    let text = "format = 1\nkind = 'maze'\nno_up = [[2147483647, 1]]\ngrid = '''\n#####\n#...#\n#####\n'''";
    let error = games::formats().parse(text).unwrap_err().to_string();
    assert!(error.contains("is not a corridor"), "{error}");
}
