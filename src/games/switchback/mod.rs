//! Switchback: the car and the muncher in one town.

mod advice;
mod areas;
mod callouts;
mod cards;
mod editor;
mod effects;
mod figures;
mod flights;
mod gains;
mod guide;
mod messages;
mod palette;
mod panels;
mod pieces;
mod presenter;
mod results;
mod scenery;
mod sleepers;
mod sounds;
mod sprites;
mod ways;

use messages::TownMsg;
pub use presenter::SwitchbackPresenter;

use super::{Crossover, Editing, LevelKind};
use crate::sim::switchback::town;

pub static CROSSOVER: Crossover = Crossover {
    kind: &TOWNS,
    ways: &[&ways::SOLO, &ways::ENDLESS, &ways::DAILY, &ways::COOP],
    card: cards::PICKER_CARD,
    messages: TownMsg::CATALOG,
    sounds: sounds::BANK,
};

static TOWNS: LevelKind = LevelKind {
    format: &town::FORMAT,
    title: &TownMsg::Towns,
    usual: &ways::SOLO,
    new_name: &TownMsg::MyTown,
    blank: || editor::blank().sketch(),
    editor: Editing::<editor::TownTools>::open,
    picture: cards::town_picture,
    sketch_picture: |sketch| cards::picture(Editing::<editor::TownTools>::read(sketch)),
};
