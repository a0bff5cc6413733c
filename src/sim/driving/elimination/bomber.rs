//! What a driver who is out flies. It takes a car's keys, passes over everything, and never stops.

use glam::DVec2;

use super::EliminationEvent;
use crate::sim::{
    Button, Direction, Input, Ticks,
    digest::digest_fields,
    driving::{Car, CarId, Handling, Torus, race::Racer, torus, track::Span},
};

/// In px a tick: with the brake, with neither key, and with the throttle.
const HOVER_SPEED: f64 = 1.2;
const CRUISE_SPEED: f64 = 3.2;
const CHASE_SPEED: f64 = 6.2;
const FLIGHT: Handling =
    Handling { acceleration: 0.22, drag: 0.22, turn_degrees: 4.6, ..Handling::CLASSIC };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomber {
    pub body: Car,
    /// It has a bomb once this has run out.
    pub reload: Ticks,
}

/// It shows where it will burst from the moment that it is let go, so a car has time to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomb {
    pub owner: CarId,
    pub at: DVec2,
    pub fuse: Ticks,
}

digest_fields!(Bomber { body, reload });
digest_fields!(Bomb { owner, at, fuse });

impl Bomber {
    pub const RELOAD: Ticks = Ticks::seconds(3);

    /// It starts with half a reload to go, so that a key held for an item wastes no bomb.
    pub(super) fn taking_off(wreck: Car) -> Self {
        Self { body: Car::at(wreck.position, wreck.heading()), reload: Ticks(Self::RELOAD.0 / 2) }
    }

    /// Returns the bomb that it lets go, if it does.
    pub(super) fn step(
        &mut self,
        owner: CarId,
        input: Input,
        report: &mut dyn FnMut(EliminationEvent),
    ) -> Option<Bomb> {
        let top_speed = match input.axis(Direction::North) {
            ..0 => HOVER_SPEED,
            0 => CRUISE_SPEED,
            1.. => CHASE_SPEED,
        };
        let onward =
            Input::holding(input.held().without(Direction::South).with(Direction::North).iter());
        self.body.step(onward, &Handling { top_speed, ..FLIGHT }, Torus::STANDARD);
        if self.reload.count_down() {
            report(EliminationEvent::Reloaded(owner));
        }
        if !self.reload.is_zero() || !input.has_button(Button::Action) {
            return None;
        }
        self.reload = Self::RELOAD;
        report(EliminationEvent::Released(owner));
        Some(Bomb { owner, at: self.body.position, fuse: Bomb::FUSE })
    }
}

impl Bomb {
    pub const FUSE: Ticks = Ticks(54);
    /// To a car's centre.
    pub const RADIUS: f64 = 36.0;

    pub(super) fn reaches(&self, racer: &Racer) -> bool {
        racer.span != Span::Jump && torus::distance(self.at, racer.car.position) < Self::RADIUS
    }
}
