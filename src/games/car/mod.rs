//! The car game: free drive, races, cups and time trials.

mod arena;
mod bridges;
mod cards;
mod cars;
mod conveyors;
mod daily;
mod derby;
mod dragging;
mod editor;
mod furniture;
mod garage;
mod handles;
mod hazards;
mod items;
mod jolt;
mod jumps;
mod options;

pub(super) mod landmarks;
mod landscape;
mod markings;
mod messages;
mod music;
mod paddock;
pub(super) mod palette;
mod race;

mod results;
mod road;
mod scenery;
mod seam_marks;
mod shaping;
mod shared_messages;
pub(super) mod sounds;
pub(super) mod sprites;
pub(super) mod themes;

mod tips;
mod track_messages;
mod tyre_marks;
mod ways;
mod world_view;

pub use derby::DerbyPresenter;
pub use landscape::{Landscape, Sight};
use messages::CarMsg;
pub use paddock::PaddockPresenter;
pub use palette::character;
pub use race::{RacePresenter, elimination::EliminationPresenter};
use shared_messages::SharedMsg;
use track_messages::TrackMsg;

use super::{Editing, Game, LevelKind};
use crate::{
    sim::driving::{self, track},
    ui::input::Steering,
};

pub static GAME: Game = Game {
    name: "car",
    title: &CarMsg::Car,
    switch_label: &CarMsg::ToCar,
    picker_label: &CarMsg::Races,
    steering: Steering::Wheel,
    waits_for_arrow: false,
    kinds: &[&TRACKS, &ARENAS],
    ways: &[
        &ways::RACE,
        &ways::CUP,
        &ways::TRIAL,
        &ways::RUSH,
        &ways::DAILY,
        &derby::TAG,
        &derby::FLAGS,
        &race::elimination::WAY,
    ],
    opening: &ways::RUSH,
    usual: &ways::RACE,
    cards: cards::PICKER,
    later_start: None,
    options_page: Some(garage::PAGE),
    own_options: options::OWN,
    avatar: garage::avatar,
    warm_up: |today| _ = daily::track(today),
    messages: &[CarMsg::CATALOG, TrackMsg::CATALOG, arena::ArenaMsg::CATALOG, SharedMsg::CATALOG],
    sounds: &[sounds::BANK, race::elimination::BANK],
    sample: cards::sample,
};

static TRACKS: LevelKind = LevelKind {
    format: &track::FORMAT,
    title: &TrackMsg::Tracks,
    usual: &ways::RACE,
    new_name: &TrackMsg::MyTrack,
    blank: || shaping::blank().sketch(),
    editor: Editing::<editor::TrackTools>::open,
    picture: cards::track_picture,
    sketch_picture: cards::sketch_picture,
};

static ARENAS: LevelKind = LevelKind {
    format: &driving::arena::FORMAT,
    title: &arena::ArenaMsg::Arenas,
    usual: &derby::TAG,
    new_name: &arena::ArenaMsg::MyArena,
    blank: || driving::arena::Design::default().sketch(),
    editor: Editing::<arena::ArenaTools>::open,
    picture: arena::picture,
    sketch_picture: arena::sketch_picture,
};
