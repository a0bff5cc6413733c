//! Effects in a race: what tyres throw up, and what knocks strike off.

use glam::Vec2;

use super::{Effects, Particle, Shape};
use crate::{
    app::{
        draw::{Color, palette},
        geometry::towards,
    },
    sim::{
        Ticks,
        driving::{
            Race, RaceEvent,
            race::Racer,
            track::{Surface, Theme},
        },
    },
};

pub const TRAIL_LIFE: Ticks = Ticks(18);
/// A drift's sparks, for each size of boost that it has charged.
const CHARGE_COLORS: [Color; 2] = [Color::hex(0x6fd8ff), Color::hex(0xffa23c)];

impl Effects {
    pub(super) fn follow_cars(&mut self, before: &Race, race: &Race) {
        let tuning = &race.options.tuning;
        for (was, racer) in before.racers().iter().zip(race.racers()) {
            let is_moving = racer.car.velocity.length() > 1.2;
            let is_sliding = racer.car.slide().abs() > 1.1 || racer.drift.is_drifting(tuning);
            let is_braking = racer.car.speed() > 2.0 && racer.car.speed() < was.car.speed() - 0.17;
            self.lay_marks(
                racer.id.0,
                &racer.car,
                if is_moving && (is_sliding || is_braking) { 1.0 } else { 0.0 },
            );

            // Cars take turns, which spreads the cost and staggers the trails.
            if !is_moving || !(race.tick.0 + racer.id.0 as u32).is_multiple_of(2) {
                continue;
            }
            if let Some(size) = racer.drift.charge(tuning).checked_sub(1) {
                self.trail(racer, Shape::Spark, CHARGE_COLORS[size], 6.0);
            }
            if let Some(dust) = dust(racer.surface, race.track.design.theme)
                .filter(|_| is_sliding || racer.surface != Surface::Ice)
            {
                self.trail(racer, Shape::Puff, dust.faded(0.5), 11.0);
            }
            if racer.tow(tuning) > 0.6 && racer.id.0 < race.options.people {
                let (forward, side) =
                    (racer.car.forward().as_vec2(), self.rng.pick(&[-13.0, 13.0]));
                let at = racer.car.position.as_vec2() + forward.rotate(Vec2::new(24.0, side));
                self.particles.push(Particle {
                    shape: Shape::Streak,
                    at,
                    velocity: -forward,
                    size: 20.0,
                    color: Color::WHITE.faded(0.6),
                    age: Ticks::ZERO,
                    life: Ticks(10),
                });
            }
        }
    }

    /// One particle from a rear wheel.
    fn trail(&mut self, racer: &Racer, shape: Shape, color: Color, size: f32) {
        let wheel =
            racer.car.forward().as_vec2().rotate(Vec2::new(-13.0, self.rng.pick(&[-8.0, 8.0])));
        let velocity = racer.car.velocity.as_vec2() * 0.2 + towards(self.vary(0.0, 360.0)) * 0.9;
        self.particles.push(Particle {
            shape,
            at: racer.car.position.as_vec2() + wheel,
            velocity,
            size,
            color,
            age: Ticks::ZERO,
            life: TRAIL_LIFE,
        });
    }

    pub(super) fn follow_race(&mut self, event: RaceEvent, race: &Race) {
        let at = |id| race.racer(id).car.position.as_vec2();
        match event {
            RaceEvent::Bumped { at, force, .. } | RaceEvent::Scraped { at, force, .. } => {
                self.burst(at.as_vec2(), palette::AMBER, (force * 2.5).min(8.0) as usize, 2.5);
            }
            RaceEvent::Rescued(id) => self.ripple(at(id), palette::INK, 50.0),
            RaceEvent::Lapped { car, .. } if car.0 < race.options.people => {
                self.ripple(at(car), self.look.livery(race, car), 60.0)
            }
            RaceEvent::Finished(id) if id.0 < race.options.people => {
                palette::CONFETTI.into_iter().for_each(|color| self.burst(at(id), color, 14, 7.0));
            }
            _ => {}
        }
    }
}

fn dust(surface: Surface, theme: Theme) -> Option<Color> {
    match (surface, theme) {
        (Surface::Road | Surface::Boost | Surface::Oil, _) => None,
        (Surface::Sand, _) | (Surface::Grass, Theme::Dunes) => Some(Color::hex(0xd9b088)),
        (Surface::Ice, _) | (Surface::Grass, Theme::Frost) => Some(Color::hex(0xe4f0ff)),
        (Surface::Grass, _) => Some(Color::hex(0x5fae7f)),
    }
}
