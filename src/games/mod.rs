//! The games. Each has a folder, and describes itself to the screens with a [`Game`].

pub mod car;
mod challenge;
mod character;
#[cfg(test)]
mod color_blind_tests;
pub mod confetti;
pub mod contest;
mod editing;
mod game;
mod hud;
mod interlude;
pub mod journey;
mod lesson;
pub mod maze;
mod medals;
mod options;
mod outfit;
pub mod party;
mod plan;
mod presenter;
mod resources;
mod results;
mod roster;
mod running;
mod session;
#[cfg(test)]
mod stand_in;
pub mod switchback;
mod tags;
#[cfg(test)]
mod tests;
mod tools;
mod wrapping;

pub use challenge::{Challenge, Target};
pub use character::Character;
pub use editing::{Editing, LevelEditor, ToolButton};
pub use game::{
    Avatar, Crossover, Feature, Game, Headcount, LaterStart, LevelKind, Levels, List, ListOf,
    OptionsPage, PickerCard, Way,
};
pub use hud::{HintKind, Hud};
pub use interlude::Interlude;
pub use lesson::{Lesson, Press, Tip, TipMsg};
pub use medals::{Awards, medal_stamp, metal};
pub use options::{OptionValue, Selection, WayOption, unknown_options};
pub use plan::{GhostChoice, Lineup, Plan, Twist};
pub use presenter::{Feat, Feedback, Milestone, Presenter, Status, Tick};
pub use resources::Resources;
pub use results::{Choice, Ending, ResultsPage};
pub use roster::{Entrant, Roster};
pub use running::Running;
pub use session::{Report, Session};
pub use tools::{Tool, Tools, Verdict};

use crate::{
    audio::SoundBank,
    replay::{Replay, ReplayError},
    sim::{StageFormats, text_file::Kind},
    ui::{
        messages::{Catalog, Msg, RecordMsg, ShareMsg},
        sounds,
    },
};

/// In the order that Tab goes through them. A launch opens in the first.
pub static GAMES: &[&Game] = &[&car::GAME, &maze::GAME];

/// Each has a card in every game's picker.
static CROSSOVERS: &[&Crossover] = &[&switchback::CROSSOVER];

pub fn ways() -> impl Iterator<Item = &'static Way> {
    let crossovers = CROSSOVERS.iter().flat_map(|crossover| crossover.ways);
    GAMES.iter().flat_map(|game| game.ways).chain(crossovers).copied()
}

/// Those in a game's picker. The crossovers' end its first row.
pub fn cards_of(game: &Game) -> Vec<&'static PickerCard> {
    const BEFORE_CROSSOVERS: usize = 2;
    let (first, rest) = game.cards.split_at(BEFORE_CROSSOVERS);
    first.iter().chain(CROSSOVERS.iter().map(|crossover| &crossover.card)).chain(rest).collect()
}

/// Those that a game's editor offers.
pub fn kinds_of(game: &Game) -> Vec<&'static LevelKind> {
    game.kinds.iter().copied().chain(crossover_kinds()).collect()
}

pub fn crossover_kinds() -> impl Iterator<Item = &'static LevelKind> {
    CROSSOVERS.iter().map(|crossover| crossover.kind)
}

/// The options that each person chooses for themselves.
pub fn own_options() -> impl Iterator<Item = &'static WayOption> {
    GAMES.iter().flat_map(|game| game.own_options)
}

pub fn way_named(name: &str) -> Option<&'static Way> {
    ways().find(|way| way.name == name)
}

pub fn level_kinds() -> impl Iterator<Item = &'static LevelKind> {
    GAMES.iter().flat_map(|game| game.kinds).copied().chain(crossover_kinds())
}

pub fn level_kind(kind: Kind) -> &'static LevelKind {
    level_kinds()
        .find(|known| known.format.kind == kind)
        .expect("every level was read by some game")
}

/// The one that Tab leads to.
pub fn game_after(game: &Game) -> &'static Game {
    let later = GAMES.iter().cycle().skip_while(|&&other| other != game);
    later.copied().nth(1).expect("the games go round")
}

pub fn formats() -> StageFormats {
    level_kinds().map(|kind| kind.format).collect()
}

pub fn catalogs() -> impl Iterator<Item = &'static Catalog> {
    [
        &Msg::CATALOG,
        &RecordMsg::CATALOG,
        &ShareMsg::CATALOG,
        &party::PartyMsg::CATALOG,
        &TipMsg::CATALOG,
        &journey::JourneyMsg::CATALOG,
    ]
    .into_iter()
    .chain(GAMES.iter().flat_map(|game| game.messages))
    .chain(CROSSOVERS.iter().map(|crossover| &crossover.messages))
}

pub fn sound_banks() -> Vec<&'static SoundBank> {
    [&sounds::BANK, &journey::BANK]
        .into_iter()
        .chain(GAMES.iter().flat_map(|game| game.sounds))
        .chain(CROSSOVERS.iter().map(|crossover| &crossover.sounds))
        .collect()
}

/// Whether this is a name that the games give to a level. Any other is a file's.
pub fn is_reserved(level: &str) -> bool {
    let level = level.trim().to_lowercase();
    let first_word = level.split(' ').next().unwrap_or_default();
    let is_a_ways_own = |way: &Way| matches!(way.levels, Levels::Own(name) if name == first_word);
    level_kinds().any(|kind| kind.format.built_in_text(&level).is_some())
        || ways().any(is_a_ways_own) && !level.ends_with(".toml")
}

/// Plays a replay through to check it, and returns it at its start, ready to watch.
pub fn watch(replay: &Replay) -> Result<Box<dyn Session>, ReplayError> {
    let name = &replay.summary.label.way;
    let way = way_named(name).ok_or_else(|| ReplayError::UnknownWay(name.clone()))?;
    (way.load)(replay, Plan::recorded(way, &replay.summary.label))
}
