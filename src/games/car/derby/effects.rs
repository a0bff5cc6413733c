//! What a derby throws up: smoke, sparks, squashes, shakes and the flags that trail each car.

use glam::{Vec2, vec2};

use super::{callout::Callout, flags::Tail};
use crate::{
    games::{
        Tick,
        car::{
            arena::ground::BUMPER,
            jolt::{Jolt, RECOIL_LIFE, SHAKE_LIFE},
            palette::{CHARGE_COLORS, STOP},
            tyre_marks::TyreMarks,
        },
    },
    gfx::{
        Color, Particle, Particles, Shape,
        palette::{CONFETTI, INK},
        towards,
    },
    sim::{
        SeatId, Ticks,
        driving::{
            Derby, DerbyEvent,
            arena::STARTS,
            collision::Impact,
            derby::{Play, Vehicle},
            torus,
        },
    },
};

/// They are faint here, and cost as much to shade as dark ones.
const MOST_MARKS: usize = 32;

#[derive(Default)]
pub struct DerbyEffects {
    pub particles: Particles,
    pub marks: TyreMarks,
    pub tails: [Tail; STARTS],
    pub recoils: [Jolt; STARTS],
    pub callout: Option<Callout>,
    shake: Jolt,
}

impl DerbyEffects {
    pub fn follow(&mut self, tick: &Tick<'_, Derby>) {
        self.particles.tick();
        self.marks.tick(MOST_MARKS);
        self.recoils
            .iter_mut()
            .chain([&mut self.shake])
            .for_each(|jolt| _ = jolt.left.count_down());
        for vehicle in tick.now.active() {
            self.tails[vehicle.seat.0].follow(&tick.before.vehicles[vehicle.seat.0], vehicle);
            self.follow_car(vehicle, tick.now, tick.look.player(vehicle.seat.0));
        }
        tick.events.iter().for_each(|&event| self.follow_event(event, tick));
        let fresh = tick.events.iter().find_map(|&event| Callout::of(event, tick));
        self.callout = fresh.or(self.callout.and_then(Callout::older));
    }

    /// Of the whole screen, in layout units.
    pub fn shake(&self, blend: f32) -> Vec2 {
        self.shake.offset(SHAKE_LIFE, 6.0, blend)
    }

    fn follow_car(&mut self, vehicle: &Vehicle, derby: &Derby, color: Color) {
        let (car, tuning) = (&vehicle.car, derby.tuning_of(vehicle.seat));
        let is_sliding = car.slide().abs() > 1.35 || vehicle.is_spinning() || vehicle.is_dashing();
        self.marks.lay(vehicle.seat.0, car, if is_sliding { 1.0 } else { 0.0 });
        if vehicle.is_dashing() {
            self.trail(vehicle, Shape::Puff, color.faded(0.7), 20.0);
        }
        // Cars take turns, which spreads the cost and staggers the trails.
        if !(derby.tick.0 + vehicle.seat.0 as u32).is_multiple_of(3) {
            return;
        }
        if let Some(size) = vehicle.drift.charge(tuning).checked_sub(1) {
            self.trail(vehicle, Shape::Spark, CHARGE_COLORS[size], 7.0);
        }
        if matches!(derby.play, Play::Tag(tag) if tag.it == vehicle.seat) {
            self.trail(vehicle, Shape::Puff, STOP.faded(0.8), 20.0);
        }
    }

    fn trail(&mut self, vehicle: &Vehicle, shape: Shape, color: Color, size: f32) {
        let wheel = vec2(-15.0, self.particles.vary(-9.0, 9.0));
        let at = vehicle.car.position.as_vec2() + vehicle.car.forward().as_vec2().rotate(wheel);
        let velocity = towards(self.particles.vary(0.0, 360.0)) * 0.7;
        let (life, is_essential) = (Ticks(20), shape == Shape::Spark);
        self.particles.add(Particle { shape, at, velocity, size, color, life, is_essential });
    }

    fn follow_event(&mut self, event: DerbyEvent, tick: &Tick<'_, Derby>) {
        let (derby, color) = (tick.now, |seat: SeatId| tick.look.player(seat.0));
        let at = |seat: SeatId| derby.vehicles[seat.0].car.position.as_vec2();
        let forward = |seat: SeatId| derby.vehicles[seat.0].car.forward().as_vec2();
        match event {
            DerbyEvent::Dashed(seat) => {
                self.particles.ripple(at(seat), color(seat), 46.0);
                self.jolt(seat, -forward(seat) * 7.0, 0.0);
            }
            DerbyEvent::DashReady(seat) | DerbyEvent::Retired(seat) => {
                self.particles.ripple(at(seat), color(seat), 44.0)
            }
            DerbyEvent::Boosted(seat) => self.jolt(seat, -forward(seat) * 3.0, 0.0),
            DerbyEvent::Bumped { seats, impact } => {
                seats.into_iter().for_each(|seat| self.knock(derby, seat, impact))
            }
            DerbyEvent::Scraped { seat, impact } => self.knock(derby, seat, impact),
            DerbyEvent::Bounced { seat, bumper } => {
                let centre = derby.arena.design.bumpers[bumper].as_vec2();
                self.particles.ripple(centre, INK, 60.0);
                self.particles.burst(centre, BUMPER, 10, 6.0);
                self.jolt(seat, forward(seat) * 7.0, 0.0);
            }
            DerbyEvent::Spun { seat, by } => {
                self.particles.burst(at(seat), by.map_or(STOP, color), 18, 6.5);
                self.particles.ripple(at(seat), INK, 60.0);
                self.jolt(seat, -forward(seat) * 8.0, 5.0);
            }
            DerbyEvent::Tagged { seat, .. } => {
                self.particles.burst(at(seat), STOP, 30, 8.0);
                self.particles.ripple(at(seat), STOP, derby.options.derby.dare_radius as f32);
                self.jolt(seat, -forward(seat) * 8.0, 8.0);
            }
            // A scrum has no room for everyone's figures.
            DerbyEvent::Dared(seat) if seat.0 < tick.plan.lineup.people => {
                self.particles.popup(at(seat), "+1", color(seat))
            }
            DerbyEvent::Dared(seat) => self.particles.burst(at(seat), color(seat), 3, 3.0),
            DerbyEvent::FlagTaken { seat, at } => {
                self.particles.burst(at.as_vec2(), color(seat), 10, 3.5);
                self.particles.ripple(at.as_vec2(), color(seat), 44.0);
            }
            DerbyEvent::Stole { seat, from, count } => {
                self.particles.popup(at(from), format!("-{count}"), STOP);
                self.particles.ripple(at(seat), color(seat), 70.0);
            }
            DerbyEvent::Spilled(seat) => self.particles.burst(at(seat), color(seat), 24, 7.0),
            DerbyEvent::Delivered { seat, count, points } => {
                self.particles.reward(at(seat), format!("+{points}"), color(seat));
                self.particles.burst(at(seat), color(seat), 8 * count as usize, 4.0 + count as f32);
                self.jolt(seat, forward(seat) * 4.0, count as f32);
            }
            DerbyEvent::Ended => {
                for (winner, color) in derby.leader().into_iter().cycle().zip(CONFETTI) {
                    self.particles.burst(at(winner), color, 30, 11.0);
                }
            }
            DerbyEvent::Beat
            | DerbyEvent::Go
            | DerbyEvent::StakesRaised
            | DerbyEvent::GoalMoved
            | DerbyEvent::Charged(_) => {}
        }
    }

    fn knock(&mut self, derby: &Derby, seat: SeatId, Impact { at, force }: Impact) {
        let strength = force.min(4.0) as f32;
        self.particles.burst(at.as_vec2(), INK, 2 * strength as usize, 2.0 + strength);
        let away = torus::between(at, derby.vehicles[seat.0].car.position).normalize_or_zero();
        self.jolt(seat, away.as_vec2() * 2.0 * strength, 0.0);
    }

    fn jolt(&mut self, seat: SeatId, by: Vec2, shake: f32) {
        self.recoils[seat.0] = Jolt { by, left: RECOIL_LIFE };
        if shake > self.shake(0.0).length() {
            self.shake = Jolt { by: by.normalize_or_zero() * shake, left: SHAKE_LIFE };
        }
    }
}
