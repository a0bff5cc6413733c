//! Each car's place at the start, and at the end of each lap.

use super::CarId;
use crate::sim::MAX_SEATS;

/// The start, and as many laps as a track may have. Bytes, since a race is copied every tick.
const COLUMNS: usize = 21;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LapChart([[Option<u8>; COLUMNS]; MAX_SEATS]);

impl LapChart {
    /// The start is lap 0.
    pub(super) fn note(&mut self, id: CarId, lap: u32, place: usize) {
        if let Some(cell) = self.0[id.0].get_mut(lap as usize) {
            cell.get_or_insert(place as u8);
        }
    }

    /// From 0, for the start and each lap that the car has done.
    pub fn places(&self, id: CarId) -> impl Iterator<Item = usize> {
        self.0[id.0].into_iter().map_while(|place| place.map(usize::from))
    }
}
