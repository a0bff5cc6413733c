//! Arenas: how they look, and how they are edited.

mod editor;
mod floor;
pub mod ground;
mod pieces;

use std::sync::Arc;

use super::{cards, derby};
use crate::{
    games::{Editing, LevelKind},
    sim::driving::{
        Arena,
        arena::{Design, FORMAT},
    },
    ui::Picture,
};

crate::ui::messages::messages! { ArenaMsg in "arena.ftl":
    Arenas MyArena ArenaIsFine ArenaFloor ToolMove ToolIsland ToolBumper ToolGrip
    HowToMove HowToIsland HowToBumper HowToRemove
    Tag AboutTag FlagsContest AboutFlagsContest Dash It NoCircles DoublePoints Overtime
    MostTags MostDaring MostRams MostFlagsStolen MostFullLoads
}

pub static ARENAS: LevelKind = LevelKind {
    format: &FORMAT,
    title: &ArenaMsg::Arenas,
    usual: &derby::TAG,
    new_name: &ArenaMsg::MyArena,
    blank: || Design::default().sketch(),
    editor: Editing::<editor::ArenaTools>::open,
    picture: |entry| entry.stage.downcast().map_or_else(Picture::blank, picture),
    sketch_picture: |sketch| {
        let design = Editing::<editor::ArenaTools>::read(sketch);
        Picture::new(&sketch.text, move |canvas, area| {
            cards::world(canvas, area, |canvas| ground::still_life(canvas, &design))
        })
    },
};

fn picture(arena: Arc<Arena>) -> Picture {
    Picture::new(ground::key(&arena), move |canvas, area| {
        cards::world(canvas, area, |canvas| ground::still_life(canvas, &arena.design))
    })
}
