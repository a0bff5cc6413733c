//! Input past a limit, and output that nobody reads.

use std::{fs::File, io, path::Path, process::Command, sync::Arc};

use tempfile::TempDir;
use wraparound::{
    games,
    host::{Disk, SystemClock},
    profile::{
        Folders, JobQueue, Notice, Platform, Profile, drafts::Draft, levels::Library, replays,
    },
};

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
