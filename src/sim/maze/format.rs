//! Mazes as one kind of level.

use std::sync::Arc;

use super::{BUILT_IN, Cell, Design, Maze, generator};
use crate::sim::{Sketch, Stage, StageFormat, text_file::Kind};

pub const FORMAT: StageFormat = StageFormat {
    kind: Kind("maze"),
    built_in: &BUILT_IN,
    read: |document| Ok(Arc::new(Maze::read(document)?)),
    sketch: |document| Ok(Design::read(document)?.sketch()),
    generate: |seed| Arc::new(generator::generate(seed)),
    generate_with_ground: Some(|seed| Arc::new(generator::generate_with_ground(seed))),
};

impl Design {
    pub fn sketch(&self) -> Sketch {
        Sketch { kind: FORMAT.kind, name: self.name.clone(), text: self.to_string() }
    }
}

impl Stage for Maze {
    fn kind(&self) -> Kind {
        FORMAT.kind
    }

    fn name(&self) -> &str {
        &self.design.name
    }

    fn about(&self) -> &str {
        &self.design.about
    }

    fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    fn figures(&self) -> String {
        let (size, tunnels) =
            (self.grid().size() + 2, self.grid().tiles_of(Cell::Tunnel).count() / 2);
        format!("{}x{}, food {}, tunnels {tunnels}", size.x, size.y, self.food.count())
    }

    fn text(&self) -> String {
        self.design.to_string()
    }

    fn completed(self: Arc<Self>) -> Arc<dyn Stage> {
        self
    }
}
