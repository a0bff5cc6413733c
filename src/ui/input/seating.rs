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

impl Device {
    pub fn all() -> impl Iterator<Item = Self> {
        KeySet::ALL.map(Self::Keys).into_iter().chain((0..MAX_PEOPLE).map(PadSlot).map(Self::Pad))
    }

    pub fn is_pulled(self, plugged: &[PadSlot]) -> bool {
        matches!(self, Self::Pad(slot) if !plugged.contains(&slot))
    }

    pub fn is_keys(self) -> bool {
        matches!(self, Self::Keys(_))
    }
}

/// The devices of the people at this machine, by seat. Hints name a seat's first that works.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seating(Vec<Vec<Device>>);

impl Seating {
    /// With no lobby, each seat has the key set of its number, and pads go to the last seats.
    pub fn new(people: usize, pads: &[PadSlot]) -> Self {
        let mut seating = Self::chosen(Device::all().take(people));
        if people > 1 {
            let last_seats = seating.0.iter_mut().skip(people.saturating_sub(pads.len()));
            last_seats.zip(pads).for_each(|(seat, &pad)| seat.insert(0, Device::Pad(pad)));
        }
        seating
    }

    /// One device for each seat. Alone, a player may use anything.
    pub fn chosen(devices: impl IntoIterator<Item = Device>) -> Self {
        let mut seats: Vec<_> = devices.into_iter().map(|device| vec![device]).collect();
        if let [alone] = &mut seats[..] {
            let own = alone[0];
            alone.extend(Device::all().filter(|&device| device != own));
        }
        Self(seats)
    }

    pub fn seats(&self) -> impl Iterator<Item = &[Device]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// Seats any new pad, and lends a free key set to anyone who is left with nothing.
    pub fn follow_pads(&mut self, plugged: &[PadSlot]) {
        plugged.iter().for_each(|&pad| self.admit(pad, plugged));
        for seat in 0..self.0.len() {
            if self.0[seat].iter().all(|device| device.is_pulled(plugged)) {
                let mut sets = KeySet::ALL.map(Device::Keys).into_iter();
                let free = sets.find(|&keys| !self.has(keys));
                self.0[seat].extend(free);
            }
        }
    }

    fn has(&self, device: Device) -> bool {
        self.0.iter().any(|seat| seat.contains(&device))
    }

    /// Gives a pad that has no seat to someone whose own was pulled out, or else the last with none.
    fn admit(&mut self, pad: PadSlot, plugged: &[PadSlot]) {
        if self.has(Device::Pad(pad)) {
            return;
        }
        if let Some(pulled) = self.0.iter_mut().flatten().find(|device| device.is_pulled(plugged)) {
            *pulled = Device::Pad(pad);
        } else if let Some(seat) =
            self.0.iter_mut().rfind(|seat| seat.iter().all(|device| device.is_keys()))
        {
            seat.push(Device::Pad(pad));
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
    fn with_no_lobby_pads_fill_the_last_seats() {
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
    fn a_late_pad_goes_first_to_someone_who_has_lost_theirs() {
        let keys = KeySet::ALL.map(Device::Keys);
        let mut seating = Seating::chosen([Device::Pad(PadSlot(3)), keys[0], keys[1]]);
        let pads = [0, 1, 2].map(PadSlot);
        (0..3).for_each(|last| seating.admit(pads[last], &pads[..=last]));
        assert_eq!([0, 1, 2].map(|slot| seat_of(&seating, slot)), [0, 2, 1].map(Some));
    }
}
