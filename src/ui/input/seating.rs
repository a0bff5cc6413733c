//! Which device steers which seat. It is settled when a game starts, and nobody is moved after.

use super::KeySet;

pub const MAX_PEOPLE: usize = 4;

/// A pad keeps its slot while it is plugged in, and a new one takes the first that is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadSlot(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys(KeySet),
    Pad(PadSlot),
}

/// The devices of the people at this machine, by seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seating(Vec<Vec<Device>>);

impl Seating {
    /// The keys take the first seats and pads the last. Alone, a player may use anything.
    pub fn new(people: usize, pads: &[PadSlot]) -> Self {
        let keys = KeySet::ALL.map(Device::Keys);
        let mut seats = vec![Vec::new(); people];
        if let [alone] = &mut seats[..] {
            alone.extend(keys.into_iter().chain((0..MAX_PEOPLE).map(PadSlot).map(Device::Pad)));
        } else {
            seats.iter_mut().zip(keys).for_each(|(seat, keys)| seat.push(keys));
            let last_seats = seats.iter_mut().skip(people.saturating_sub(pads.len()));
            last_seats.zip(pads).for_each(|(seat, &pad)| seat.push(Device::Pad(pad)));
        }
        Self(seats)
    }

    pub fn seats(&self) -> impl Iterator<Item = &[Device]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// Gives a pad that has no seat one with no device, or else the last with no pad.
    pub fn admit(&mut self, pad: PadSlot, plugged: &[PadSlot]) {
        if self.0.iter().flatten().any(|&device| device == Device::Pad(pad)) {
            return;
        }
        let has_keys =
            |seat: &Vec<Device>| seat.iter().any(|device| matches!(device, Device::Keys(_)));
        let has_pad =
            |seat: &Vec<Device>| plugged.iter().any(|&slot| seat.contains(&Device::Pad(slot)));
        let stranded = self.0.iter().position(|seat| !has_keys(seat) && !has_pad(seat));
        if let Some(seat) = stranded.or_else(|| self.0.iter().rposition(|seat| !has_pad(seat))) {
            self.0[seat].retain(|device| matches!(device, Device::Keys(_)));
            self.0[seat].push(Device::Pad(pad));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seat_of(seating: &Seating, slot: usize) -> Option<usize> {
        seating.seats().position(|seat| seat.contains(&Device::Pad(PadSlot(slot))))
    }

    #[test]
    fn pads_fill_the_seats_that_the_keyboard_cannot() {
        let seat = |people, pads, slot| {
            seat_of(&Seating::new(people, &Vec::from_iter((0..pads).map(PadSlot))), slot).unwrap()
        };
        assert_eq!(
            [
                seat(1, 2, 1),
                seat(2, 1, 0),
                seat(2, 2, 0),
                seat(3, 1, 0),
                seat(4, 2, 0),
                seat(4, 4, 3)
            ],
            [0, 1, 0, 2, 2, 3]
        );
    }

    #[test]
    fn late_pads_go_first_to_those_with_nothing() {
        let (mut seating, pads) = (Seating::new(4, &[]), [0, 1, 2].map(PadSlot));
        (0..3).for_each(|last| seating.admit(pads[last], &pads[..=last]));
        assert_eq!([0, 1, 2].map(|slot| seat_of(&seating, slot)), [2, 3, 1].map(Some));
    }
}
