//! Leaving a race short of the flag, and the countdown that a finisher starts for the rest.

use glam::DVec2;

use super::{CarId, Format, Race, RaceEvent, Racer};
use crate::sim::{
    Button, Input, Inputs, Ticks,
    digest::{digest_as, digest_fields},
    driving::Drift,
};

/// In a shared race, the rest have this long once a person has finished.
pub const CLOSING_TIME: Ticks = Ticks::seconds(20);
/// Or this long once a bot has, so that a race ends even if every person parks.
const CLOSING_TIME_AFTER_BOT: Ticks = Ticks::seconds(60);
/// The end of a countdown is counted aloud.
pub const FINAL_COUNT: Ticks = Ticks::seconds(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Retired,
    TimedOut,
    Eliminated,
}

/// Why a car is out, and since what race time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exit {
    pub cause: Cause,
    pub at: Ticks,
}

digest_as!(Cause, |&cause| cause as u32);
digest_fields!(Exit { cause, at });

/// Whether one of the last seconds of a countdown begins with this much left.
pub fn is_counted_aloud(left: Ticks) -> bool {
    (Ticks::ONE..=FINAL_COUNT).contains(&left) && left.0.is_multiple_of(Ticks::PER_SECOND)
}

impl Race {
    /// The order, without the cars that are out.
    pub fn contenders(&self) -> &[CarId] {
        &self.order[..self.racers().iter().filter(|racer| racer.exit.is_none()).count()]
    }

    /// How long the people who are still racing have left, once there is a limit.
    pub fn closing_in(&self) -> Option<Ticks> {
        let closes_at = self.closes_at.filter(|_| self.people().iter().any(Racer::is_racing))?;
        Some(closes_at.since(self.time()))
    }

    /// It is placed behind every car that races on. One that retires is also behind those put out.
    pub(in crate::sim::driving) fn withdraw(
        &mut self,
        id: CarId,
        cause: Cause,
        report: &mut dyn FnMut(RaceEvent),
    ) {
        if !self.racer(id).is_racing() {
            return;
        }
        let stays_behind = |exit: &Exit| cause != Cause::Retired || exit.cause == Cause::Retired;
        let behind = self.racers().iter().filter_map(|racer| racer.exit).filter(stays_behind);
        let places = self.place(id)..self.options.cars - behind.count();
        self.order[places].rotate_left(1);

        let exit = Some(Exit { cause, at: self.time() });
        let racer = &mut self.racers[id.0];
        (racer.exit, racer.held, racer.mishap) = (exit, None, None);
        (racer.car.velocity, racer.input, racer.drift) =
            (DVec2::ZERO, Input::NONE, Drift::default());
        (racer.shield_left, racer.revved_for) = Default::default();
        report(RaceEvent::Left { car: id, cause });
    }

    pub(super) fn take_retirements(&mut self, inputs: &Inputs, report: &mut dyn FnMut(RaceEvent)) {
        for seat in (0..self.options.cars).filter(|&seat| inputs[seat].has_button(Button::Retire)) {
            self.withdraw(CarId(seat), Cause::Retired, report);
        }
    }

    pub(super) fn start_closing(&mut self, finisher: CarId) {
        if self.options.format == Format::Shared {
            let wait = if self.is_person(finisher) { CLOSING_TIME } else { CLOSING_TIME_AFTER_BOT };
            self.closes_at = self.closes_at.into_iter().chain([self.time() + wait]).min();
        }
    }

    /// When time is up, those still racing are placed as they stand.
    pub(super) fn close_if_due(&mut self, report: &mut dyn FnMut(RaceEvent)) {
        match self.closing_in() {
            Some(Ticks::ZERO) => {
                for id in self.contenders().to_vec().into_iter().rev() {
                    self.withdraw(id, Cause::TimedOut, report);
                }
                report(RaceEvent::Closed);
            }
            Some(left) if is_counted_aloud(left) => report(RaceEvent::Beat),
            _ => {}
        }
    }
}
