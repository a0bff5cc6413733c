//! Tracks as one kind of level.

use std::sync::Arc;

use super::{Design, Span, Track, check, generator};
use crate::sim::{
    Sketch, Stage, StageFormat, TextError,
    driving::{BUILT_IN, proving},
    stage::those_present,
    text_file::{Document, Kind},
};

pub const FORMAT: StageFormat = StageFormat {
    kind: Kind("track"),
    built_in: &BUILT_IN,
    read: |document| Ok(Track::read(document)?),
    sketch: |document| Ok(Design::read(document)?.sketch()),
    generate: |seed| generator::generate(seed),
    generate_with_ground: None,
};

impl Design {
    /// Its numbers are all in range, so it can be laid out, though perhaps not driven.
    pub fn read(document: Document<'_>) -> Result<Self, TextError> {
        let mut design = document.read()?;
        check::prepare(&mut design).map_err(|fault| fault.in_file(&document))?;
        Ok(design)
    }

    pub fn sketch(&self) -> Sketch {
        Sketch { kind: FORMAT.kind, name: self.name.clone(), text: self.to_string() }
    }
}

impl Stage for Track {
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
        let (Design { theme, laps, .. }, length) = (&self.design, self.course.lap_length);
        let [across, down] = self.course.seam_crossings();
        let counts = [
            ("bridges", self.course.runs(Span::Bridge).count()),
            ("jumps", self.course.runs(Span::Jump).count()),
            ("conveyors", self.design.conveyors.len()),
            ("hazards", self.design.hazards.len()),
        ];
        let stunts = those_present(&counts);
        format!(
            "{theme}, lap {length:.0} px, laps {laps}, seams {across} across and {down} down{stunts}"
        )
    }

    fn text(&self) -> String {
        self.design.to_string()
    }

    fn completed(self: Arc<Self>) -> Arc<dyn Stage> {
        proving::with_medals(self)
    }
}
