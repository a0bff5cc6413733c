//! Which tune plays.

use crate::{
    audio::{Ambience, Tune},
    sim::driving::Race,
};

const TUNE: Tune = Tune(include_str!("../../../assets/sound/car-tune.toml"));
pub const TUNES: &[Tune] = &[TUNE];

pub fn in_paddock() -> Ambience {
    Ambience { tune: Some(TUNE), ..Ambience::default() }
}

pub fn in_race(_: &Race) -> Ambience {
    in_paddock()
}
