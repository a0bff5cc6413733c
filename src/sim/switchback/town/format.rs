//! Towns as one kind of level.

use std::sync::Arc;

use super::{Design, Plot, Town, generator};
use crate::sim::{
    Stage, StageFormat,
    text_file::{Kind, built_in},
};

/// Each built-in town's name and text, from easy to hard.
pub const BUILT_IN: [(&str, &str); 8] = built_in!("../../../../assets/towns":
    "high-street" "crosstown" "market" "canals" "hairpins" "frostgate" "warren" "beltway"
);

pub const FORMAT: StageFormat = StageFormat {
    kind: Kind("town"),
    built_in: &BUILT_IN,
    read: |document| Ok(Town::read(document)?),
    sketch: |document| Ok(Design::read(document)?.sketch()),
    generate: |seed| generator::generate(seed),
    generate_with_ground: None,
};

/// A built-in town.
pub fn named(word: &str) -> Option<Arc<Town>> {
    Some(Town::parse(FORMAT.built_in_text(word)?).expect("a test checks the built-in towns"))
}

impl Stage for Town {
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
        let (size, count) = (self.plan().size(), |plot| self.plan().tiles_of(plot).count());
        let ghosts = count(Plot::Ghost) + count(Plot::Cruiser);
        format!("{}x{}, food {}, ghosts {ghosts}", size.x, size.y, self.food.count())
    }

    fn text(&self) -> String {
        self.design.to_string()
    }

    fn completed(self: Arc<Self>) -> Arc<dyn Stage> {
        self
    }
}
