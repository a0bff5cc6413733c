//! The ways to play: what the player asked for, the game that starts from it, and where its records go.

mod race;

use jiff::{Timestamp, civil::Date, tz::Offset};
pub use race::{Contest, Cup, Lineup, RacePlan};

use super::Mode;
use crate::{
    app::messages::{Messages, Msg},
    replay::standard,
    sim::{
        Game, Seed, Stage,
        driving::Paddock,
        maze::{Level, MazeGame, MazeSequence, Options, Variant},
    },
    store::{
        levels::{Entry, Library, Origin},
        records::Board,
        settings::GameSpeed,
    },
};

const CLASSIC_SEED: Seed = Seed(1);

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    FreeDrive,
    Race(RacePlan),
    Maze(MazePlan),
    /// A replay, by the game that it starts from.
    Recorded(Box<Game>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MazePlan {
    pub route: Route,
    pub style: MazeStyle,
    pub first_level: Level,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Single(Entry),
    Tour,
    Endless,
    Daily(Date),
}

impl Route {
    pub fn classic(library: &Library) -> Self {
        Self::Single(library.built_in[0].clone())
    }

    pub fn date() -> Date {
        Offset::UTC.to_datetime(Timestamp::now()).date()
    }

    /// The classic maze and each day have a seed of their own, so a learned route always works.
    fn seed(&self, offered: Seed) -> Seed {
        match self {
            Self::Daily(date) => standard::daily_seed(*date),
            Self::Single(Entry { origin: Origin::BuiltIn("classic"), .. }) => CLASSIC_SEED,
            _ => offered,
        }
    }

    pub fn course(&self, seed: Seed, library: &Library) -> MazeSequence {
        let mazes_of = |entries: &[Entry]| {
            MazeSequence::Cycle(
                entries.iter().filter_map(|entry| entry.stage.maze().cloned()).collect(),
            )
        };
        match self {
            Self::Single(entry) => mazes_of(std::slice::from_ref(entry)),
            // The classic maze has a game of its own, so the tour ends with it.
            Self::Tour => mazes_of(&[&library.built_in[1..], &library.built_in[..1]].concat()),
            Self::Endless | Self::Daily(_) => MazeSequence::Generated(self.seed(seed)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MazeStyle {
    Solo,
    Coop,
    Versus,
    Practice,
}

impl MazeStyle {
    pub fn name(self) -> Msg {
        [Msg::Solo, Msg::Coop, Msg::Versus, Msg::Practice][self as usize]
    }
}

impl Plan {
    pub fn maze(route: Route, style: MazeStyle) -> Self {
        Self::Maze(MazePlan { route, style, first_level: Level::FIRST })
    }

    /// The plain way to play a level.
    pub fn of(entry: Entry, lineup: Lineup) -> Self {
        match entry.stage {
            Stage::Maze(_) => Self::maze(Route::Single(entry), MazeStyle::Solo),
            Stage::Track(_) => Self::Race(RacePlan::new(&entry, Contest::Race, lineup)),
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::FreeDrive | Self::Race(_) => Mode::Car,
            Self::Maze(_) => Mode::Maze,
            Self::Recorded(start) => {
                start.stage().map_or(Mode::Car, |stage| Mode::of(stage.kind()))
            }
        }
    }

    /// How many people play.
    pub fn players(&self) -> usize {
        match self {
            Self::Maze(MazePlan { style: MazeStyle::Coop | MazeStyle::Versus, .. }) => 2,
            Self::Race(plan) => plan.lineup.people,
            Self::Recorded(_) => 0,
            _ => 1,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Maze(MazePlan { style: MazeStyle::Practice, .. }))
    }

    pub fn game(&self, seed: Seed, library: &Library) -> Game {
        match self {
            Self::FreeDrive => Game::Paddock(Paddock::new(seed)),
            Self::Recorded(start) => (**start).clone(),
            Self::Race(plan) => Game::Race(plan.race(seed)),
            Self::Maze(MazePlan { route, style, first_level }) => {
                let variant = match style {
                    MazeStyle::Solo | MazeStyle::Practice => Variant::Solo,
                    MazeStyle::Coop => Variant::Coop,
                    MazeStyle::Versus => Variant::Versus,
                };
                let options = Options {
                    first_level: *first_level,
                    variant,
                    is_practice: self.is_practice(),
                    ..Options::solo(route.seed(seed))
                };
                Game::Maze(MazeGame::new(route.course(seed, library), options))
            }
        }
    }

    /// The same from the first level, which is ranked.
    pub fn ranked(&self) -> Self {
        match self {
            Self::Maze(plan) => Self::maze(plan.route.clone(), plan.style),
            _ => self.clone(),
        }
    }

    /// None if it is unranked. Each game speed has records of its own.
    pub fn board(&self, speed: GameSpeed) -> Option<Board> {
        let name = match self {
            Self::FreeDrive => "car/rush".to_owned(),
            Self::Race(plan) => plan.board_name(),
            Self::Recorded(_) => return None,
            Self::Maze(plan) if self.is_practice() || plan.first_level != Level::FIRST => {
                return None;
            }
            Self::Maze(MazePlan { route, style, .. }) => match route {
                Route::Single(entry) => format!("maze/{style}/{}", entry.record_name()),
                Route::Tour => "maze/tour".to_owned(),
                Route::Endless => "maze/endless".to_owned(),
                Route::Daily(date) => format!("maze/daily/{date}"),
            },
        };
        Some(Board(if speed == GameSpeed::FULL { name } else { format!("{name} at {speed}") }))
    }

    /// What a replay's report calls its level. A file's folder is left out, since replays get passed on.
    pub fn level_name(&self) -> String {
        match self {
            Self::Race(RacePlan { track: entry, .. })
            | Self::Maze(MazePlan { route: Route::Single(entry), .. }) => match &entry.origin {
                Origin::BuiltIn(word) => (*word).to_owned(),
                Origin::File(path) => {
                    let name = path.file_name().unwrap_or_default().display().to_string();
                    if standard::is_reserved(&name) { format!("./{name}") } else { name }
                }
            },
            Self::Maze(MazePlan { route: Route::Tour, .. }) => "tour".to_owned(),
            Self::Maze(MazePlan { route: Route::Endless, .. }) => "endless".to_owned(),
            Self::Maze(MazePlan { route: Route::Daily(date), .. }) => format!("daily {date}"),
            Self::FreeDrive | Self::Recorded(_) => "paddock".to_owned(),
        }
    }

    pub fn title(&self, text: &Messages) -> String {
        match self {
            Self::FreeDrive => text[Msg::FreeDrive].to_owned(),
            Self::Race(plan) => text.level_title(&plan.track),
            Self::Recorded(_) => text[Msg::Replay].to_owned(),
            Self::Maze(MazePlan { route, style: MazeStyle::Solo, .. }) => match route {
                Route::Single(entry) => text.level_title(entry),
                Route::Tour => text[Msg::Tour].to_owned(),
                Route::Endless => text[Msg::Endless].to_owned(),
                Route::Daily(_) => text[Msg::Daily].to_owned(),
            },
            Self::Maze(plan) => text[plan.style.name()].to_owned(),
        }
    }
}
