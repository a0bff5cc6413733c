//! How the map is come to from a mission.

use std::ops::Range;

use super::Mission;

#[derive(Clone)]
pub struct Arrival {
    pub mission: &'static Mission,
    /// Those that have just been won.
    pub stars: Range<usize>,
    /// The next mission is to start, once the marker has reached it.
    pub goes_on: bool,
}

impl Arrival {
    pub fn at(mission: &'static Mission) -> Self {
        Self { mission: mission.current(), stars: 0..0, goes_on: false }
    }
}
