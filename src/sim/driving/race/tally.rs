//! What each driver has done in a race. It decides nothing but a party's awards.

use super::RaceEvent;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// On other cars, with items.
    pub hits: u32,
    /// A drift counts once for each size of boost that it charges.
    pub drifts: u32,
}

/// `tallies` is by seat.
pub fn note(tallies: &mut [Tally], event: RaceEvent) {
    match event {
        RaceEvent::Charged(id) => tallies[id.0].drifts += 1,
        RaceEvent::Struck { car, blow } => {
            if let Some(owner) = blow.owner().filter(|&owner| owner != car) {
                tallies[owner.0].hits += 1;
            }
        }
        _ => {}
    }
}
