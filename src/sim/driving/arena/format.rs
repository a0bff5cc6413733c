//! Arenas as one kind of level.

use std::sync::Arc;

use super::{Arena, Design, check, generator};
use crate::sim::{
    Sketch, Stage, StageFormat, TextError,
    stage::those_present,
    text_file::{Document, Kind, built_in},
};

/// Each built-in arena's name and text.
pub const BUILT_IN: [(&str, &str); 6] =
    built_in!("../../../../assets/arenas": "paddock" "commons" "floe" "pinball" "pier" "depot");

pub const FORMAT: StageFormat = StageFormat {
    kind: Kind("arena"),
    built_in: &BUILT_IN,
    read: |document| Ok(Arena::read(document)?),
    sketch: |document| Ok(Design::read(document)?.sketch()),
    generate: |seed| generator::generate(seed),
    generate_with_ground: None,
};

impl Design {
    /// Its numbers are all in range, so it can be drawn, though perhaps not played.
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        let mut design = document.read()?;
        check::prepare(&mut design).map_err(|fault| fault.in_file(&document))?;
        Ok(design)
    }

    pub fn sketch(&self) -> Sketch {
        Sketch { kind: FORMAT.kind, name: self.name.clone(), text: self.to_string() }
    }
}

impl Arena {
    pub fn read(document: Document<'_>) -> Result<Arc<Self>, TextError> {
        Self::new(document.read()?).map_err(|fault| fault.in_file(&document))
    }

    pub fn parse(text: &str) -> Result<Arc<Self>, TextError> {
        Self::read(Document::parse(text)?)
    }
}

impl Stage for Arena {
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
        let design = &self.design;
        let counts = [
            ("islands", design.islands.len()),
            ("bumpers", design.bumpers.len()),
            ("walls", design.walls.len()),
            ("conveyors", design.conveyors.len()),
            ("hazards", design.hazards.len()),
        ];
        let pieces = those_present(&counts);
        format!("floor {}{pieces}", design.floor)
    }

    fn text(&self) -> String {
        self.design.to_string()
    }

    fn completed(self: Arc<Self>) -> Arc<dyn Stage> {
        self
    }
}
