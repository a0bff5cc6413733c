//! One car in a derby: its drift, its dash, and what it has won.

use super::{DerbyEvent, DerbyTuning};
use crate::sim::{
    Button, Input, SeatId, Ticks,
    digest::digest_fields,
    driving::{Car, Drift, DriftEvent, Handling, Torus, Tuning, track::Surface},
};

/// The speed that a car loses each tick, once its dash is over and until it is back at its usual.
const DASH_DRAG: f64 = 0.16;
/// In degrees: how far a car may wind up before it counts as circling, the most that is remembered,
/// and how much is forgotten each tick. A wide curve, such as the way round It, never adds up.
const CIRCLING: f64 = 240.0;
const MOST_WOUND: f64 = 300.0;
const UNWINDING: f64 = 1.5;

/// What a seat has done, for the awards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub rams: u32,
    pub tags: u32,
    pub dares: u32,
    pub steals: u32,
    pub full_loads: u32,
}

digest_fields!(Tally { rams, tags, dares, steals, full_loads });

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vehicle {
    pub seat: SeatId,
    pub car: Car,
    pub input: Input,
    pub surface: Surface,
    pub drift: Drift,
    pub dash_left: Ticks,
    pub recharge_left: Ticks,
    pub spin_left: Ticks,
    /// Nothing can spin it, tag it or steal from it until this runs out.
    pub grace_left: Ticks,
    pub points: u32,
    pub(super) scored_at: Ticks,
    /// In tag, how far it has driven towards its next point.
    pub(super) progress: f64,
    /// How far it has lately turned one way, in degrees clockwise.
    wound: f64,
    pub flags: u32,
    pub tally: Tally,
    pub retired: Option<Ticks>,
}

digest_fields!(Vehicle {
    car, input, surface, drift, dash_left, recharge_left, spin_left, grace_left, points, scored_at,
    progress, wound, flags, tally, retired
} except { seat });

impl Vehicle {
    pub(super) fn new(seat: SeatId, car: Car) -> Self {
        Self {
            seat,
            car,
            input: Input::NONE,
            surface: Surface::Road,
            drift: Drift::default(),
            dash_left: Ticks::ZERO,
            recharge_left: Ticks::ZERO,
            spin_left: Ticks::ZERO,
            grace_left: Ticks::ZERO,
            points: 0,
            scored_at: Ticks::ZERO,
            progress: 0.0,
            wound: 0.0,
            flags: 0,
            tally: Tally::default(),
            retired: None,
        }
    }

    pub fn is_dashing(&self) -> bool {
        !self.dash_left.is_zero()
    }

    pub fn is_spinning(&self) -> bool {
        !self.spin_left.is_zero()
    }

    pub fn is_exposed(&self) -> bool {
        self.grace_left.is_zero() && self.retired.is_none()
    }

    pub fn is_circling(&self) -> bool {
        self.wound.abs() > CIRCLING
    }

    pub fn can_dash(&self) -> bool {
        self.recharge_left.is_zero() && !self.is_spinning()
    }

    pub(super) fn spin(&mut self, rules: &DerbyTuning) {
        (self.spin_left, self.grace_left) = (rules.spin, rules.grace);
        (self.dash_left, self.drift) = Default::default();
    }

    /// `pace` is the share of its usual top speed that it has.
    pub(super) fn drive(
        &mut self,
        input: Input,
        pace: f64,
        tuning: &Tuning,
        rules: &DerbyTuning,
        report: &mut dyn FnMut(DerbyEvent),
    ) {
        let seat = self.seat;
        for timer in [&mut self.dash_left, &mut self.spin_left, &mut self.grace_left] {
            timer.count_down();
        }
        if self.recharge_left.count_down() {
            report(DerbyEvent::DashReady(seat));
        }
        self.input = if self.is_spinning() { Input::NONE } else { input };
        if self.input.has_button(Button::Action) && self.can_dash() {
            (self.dash_left, self.recharge_left) = (rules.dash, rules.dash_recharge);
            self.car.velocity = self.car.forward() * rules.dash_speed;
            report(DerbyEvent::Dashed(seat));
        }
        self.drift.step(&self.car, self.input, self.surface, tuning, &mut |event| match event {
            DriftEvent::Charged => report(DerbyEvent::Charged(seat)),
            DriftEvent::Boosted => report(DerbyEvent::Boosted(seat)),
        });
        let heading = self.car.heading();
        self.car.step(self.input, &self.handling(pace, tuning), Torus::STANDARD);
        let wound = self.wound + heading.turn_to(self.car.heading());
        self.wound = (wound - wound.clamp(-UNWINDING, UNWINDING)).clamp(-MOST_WOUND, MOST_WOUND);
    }

    fn handling(&self, pace: f64, tuning: &Tuning) -> Handling {
        let road = Handling { top_speed: tuning.handling.top_speed * pace, ..tuning.handling };
        let usual = self.drift.handling(tuning.footing(self.surface).handling(road), tuning);
        if self.is_spinning() {
            // With little grip, it slides the way that it was knocked.
            Handling { drag: tuning.stunts.spin_drag, grip: usual.grip / 4.0, carry: 0.0, ..usual }
        } else if self.is_dashing() {
            Handling { drag: 0.0, ..usual }
        } else if self.car.speed() > road.top_speed * tuning.boost_speed {
            Handling { drag: DASH_DRAG, ..usual }
        } else {
            usual
        }
    }
}
