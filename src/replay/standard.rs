//! Whether a game is what it says it is: the level that it names, under a released tuning.

use std::sync::Arc;

use jiff::civil::Date;

use crate::sim::{
    Game, Seed,
    driving::{self, Handling, Race, Track, race},
    maze::{self, Maze, MazeGame, MazeSequence},
    text_file::Document,
};

/// The seed of a day's game. Each level adds one, so the days stand a thousand apart.
pub fn daily_seed(date: Date) -> Seed {
    let digits =
        (i64::from(date.year()) * 100 + i64::from(date.month())) * 100 + i64::from(date.day());
    Seed((digits * 1000) as u64)
}

/// The day that a daily game's level is named for.
pub fn daily_date(level: &str) -> Option<Date> {
    level.strip_prefix("daily ")?.parse().ok()
}

fn built_in<'a>(levels: &[(&str, &'a str)], level: &str) -> Option<&'a str> {
    levels.iter().find(|(name, _)| *name == level).map(|&(_, text)| text)
}

/// Whether this is a name that the game gives. Any other is a file's, and names what it holds.
pub fn is_reserved(level: &str) -> bool {
    let level = level.trim().to_lowercase();
    ["paddock", "tour", "endless", "daily"].contains(&level.split(' ').next().unwrap_or_default())
        && !level.ends_with(".toml")
        || built_in(&maze::BUILT_IN, &level).or(built_in(&driving::BUILT_IN, &level)).is_some()
}

/// `game` is as it ended.
pub fn is_standard(level: &str, game: &Game) -> bool {
    match game {
        Game::Paddock(paddock) => {
            let start = paddock.rush.or(paddock.last_rush).unwrap_or_default().start;
            level == "paddock" && start.velocity.length() <= Handling::CLASSIC.top_speed + 1e-6
        }
        Game::Race(race) => {
            has_usual_options(race) && (!is_reserved(level) || is_on_track(level, race))
        }
        Game::Maze(game) => {
            game.options.tuning == maze::Tuning::default()
                && (!is_reserved(level) || is_on_mazes(level, game))
        }
    }
}

fn has_usual_options(Race { track, options, .. }: &Race) -> bool {
    let usual = match options.cars {
        1 => race::Options::time_trial(track),
        _ => race::Options::full_grid(track, options.people, options.seed),
    };
    (options.laps, &options.tuning) == (usual.laps, &usual.tuning)
}

fn is_on_track(level: &str, race: &Race) -> bool {
    let design = built_in(&driving::BUILT_IN, level)
        .and_then(|text| Document::parse(text).and_then(|document| document.read()).ok());
    design.and_then(|design| Track::unproven(design).ok()).is_some_and(|named| {
        (&named.course, named.fingerprint, named.design.laps)
            == (&race.track.course, race.track.fingerprint, race.track.design.laps)
    })
}

fn is_on_mazes(level: &str, game: &MazeGame) -> bool {
    let (seed, parse) = (game.options.seed, |text| Maze::parse(text).map(Arc::new).ok());
    let named = match (level, built_in(&maze::BUILT_IN, level).and_then(parse)) {
        (_, Some(maze)) => MazeSequence::single(maze),
        ("tour", _) => {
            let mut mazes: Vec<_> =
                maze::BUILT_IN.iter().filter_map(|&(_, text)| parse(text)).collect();
            mazes.rotate_left(1);
            MazeSequence::Cycle(mazes.into())
        }
        _ if level == "endless" || daily_date(level).map(daily_seed) == Some(seed) => {
            MazeSequence::Generated(seed)
        }
        _ => return false,
    };
    // The grids themselves, since a fingerprint is easily matched on purpose.
    (0..=game.levels_cleared).all(|cleared| {
        let [named, played] = [&named, &game.mazes].map(|course| course.maze(cleared));
        (named.grid(), &named.design.no_up) == (played.grid(), &played.design.no_up)
    })
}
