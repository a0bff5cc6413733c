//! Arenas: how they look, and how they are edited.

mod editor;
mod floor;
pub mod ground;
mod pieces;

pub use editor::ArenaTools;

use super::cards;
use crate::{
    games::Editing,
    profile::levels::Entry,
    sim::{Sketch, driving::Arena},
    ui::Picture,
};

crate::ui::messages::messages! { ArenaMsg in "arena.ftl":
    Arenas MyArena ArenaIsFine ArenaFloor ToolMove ToolIsland ToolBumper ToolGrip
    HowToMove HowToIsland HowToBumper HowToRemove
    Tag AboutTag FlagsContest AboutFlagsContest Dash It NoCircles DoublePoints Overtime
    CallTag CallLeaderIsIt CallStolen CallFullLoad
    MostTags MostDaring MostRams MostFlagsStolen MostFullLoads
}

pub fn picture(entry: &Entry) -> Picture {
    let Some(arena) = entry.stage.downcast::<Arena>() else { return Picture::blank() };
    Picture::new(ground::key(&arena), move |canvas, area| {
        cards::world(canvas, area, |canvas| ground::still_life(canvas, &arena.design))
    })
}

pub fn sketch_picture(sketch: &Sketch) -> Picture {
    let design = Editing::<ArenaTools>::read(sketch);
    Picture::new(&sketch.text, move |canvas, area| {
        cards::world(canvas, area, |canvas| ground::still_life(canvas, &design))
    })
}
