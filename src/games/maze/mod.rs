//! The maze game: the classic rules on any maze, alone or for two.

pub(super) mod actors;
mod areas;
mod blitz;
mod board;
mod brush;
mod cards;
mod characters;
mod contest;
mod editor;
mod goal_messages;
mod ground;
mod intents;
mod medals;
mod messages;
mod moments;
mod motes;
pub(super) mod palette;
mod panels;
mod presenter;
mod revival;
mod scene;
mod scores;
mod sounds;
pub(super) mod sprites;
mod themes;
mod tips;
mod tours;
mod wall_lights;
mod wall_style;
mod walls;
mod ways;

pub use blitz::BlitzPresenter;
#[cfg(test)]
pub use board::in_units;
pub use characters::character;
pub use contest::ContestPresenter;
use messages::MazeMsg;
pub use presenter::MazePresenter;

use super::{Editing, Game, LaterStart, LevelKind};
use crate::{
    sim::maze::FORMAT,
    ui::{Picture, input::Steering},
};

pub static GAME: Game = Game {
    name: "maze",
    title: &MazeMsg::Maze,
    switch_label: &MazeMsg::ToMaze,
    picker_label: &MazeMsg::Games,
    steering: Steering::Compass,
    waits_for_arrow: true,
    kinds: &[&MAZES],
    ways: &[
        &ways::CLASSIC,
        &blitz::ways::BLITZ,
        &blitz::ways::DAILY,
        &ways::TOUR,
        &ways::SECOND_TOUR,
        &ways::ENDLESS,
        &ways::DAILY,
        &ways::COOP,
        &contest::ways::VERSUS,
        &contest::ways::ROYALE,
        &ways::PRACTICE,
    ],
    opening: &ways::CLASSIC,
    usual: &ways::CLASSIC,
    cards: cards::PICKER,
    later_start: Some(LaterStart {
        reached: |records| records.classic_level,
        ways: &[(&ways::CLASSIC, &MazeMsg::PlayUnranked), (&ways::PRACTICE, &MazeMsg::Practice)],
    }),
    options_page: None,
    own_options: &[],
    avatar: cards::avatar,
    warm_up: |_| (),
    messages: &[
        MazeMsg::CATALOG,
        ground::GroundMsg::CATALOG,
        goal_messages::GoalMsg::CATALOG,
        blitz::BlitzMsg::CATALOG,
        contest::ContestMsg::CATALOG,
    ],
    sounds: &[sounds::BANK, blitz::BANK, contest::BANK],
    sample: |_| Picture::new("maze sample", cards::sample),
};

static MAZES: LevelKind = LevelKind {
    format: &FORMAT,
    title: &MazeMsg::Maze,
    usual: &ways::CLASSIC,
    new_name: &MazeMsg::MyMaze,
    blank: || brush::blank().sketch(),
    editor: Editing::<editor::MazeTools>::open,
    picture: cards::maze_picture,
    sketch_picture: cards::sketch_picture,
};
