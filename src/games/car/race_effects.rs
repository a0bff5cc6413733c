//! Effects in a race: what tyres throw up, and what knocks strike off.

use glam::vec2;

use super::{palette::livery, tyre_marks::TyreMarks};
use crate::{
    games::Tick,
    gfx::{
        Color, Look, Particle, Particles, Shape,
        palette::{AMBER, CONFETTI, INK},
        towards,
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

const TRAIL_LIFE: Ticks = Ticks(18);
/// A drift's sparks, for each size of boost that it has charged.
const CHARGE_COLORS: [Color; 2] = [Color::hex(0x6fd8ff), Color::hex(0xffa23c)];

#[derive(Default)]
pub struct RaceEffects {
    pub particles: Particles,
    pub marks: TyreMarks,
}

impl RaceEffects {
    pub fn follow(&mut self, tick: &Tick<'_, Race>) {
        self.particles.tick();
        self.marks.tick();
        for (was, racer) in tick.before.racers().iter().zip(tick.now.racers()) {
            self.follow_car(was, racer, tick.now);
        }
        tick.events.iter().for_each(|&event| self.follow_event(event, tick.now, tick.look));
    }

    fn follow_car(&mut self, was: &Racer, racer: &Racer, race: &Race) {
        let tuning = &race.options.tuning;
        let is_moving = racer.car.velocity.length() > 1.2;
        let is_sliding = racer.car.slide().abs() > 1.1 || racer.drift.is_drifting(tuning);
        let is_braking = racer.car.speed() > 2.0 && racer.car.speed() < was.car.speed() - 0.17;
        self.marks.lay(
            racer.id.0,
            &racer.car,
            if is_moving && (is_sliding || is_braking) { 1.0 } else { 0.0 },
        );

        // Cars take turns, which spreads the cost and staggers the trails.
        if !is_moving || !(race.tick.0 + racer.id.0 as u32).is_multiple_of(2) {
            return;
        }
        if let Some(size) = racer.drift.charge(tuning).checked_sub(1) {
            let spark = self.off_a_wheel(racer, Shape::Spark, CHARGE_COLORS[size], 6.0);
            self.particles.add(Particle { is_essential: true, ..spark });
        }
        let is_dusty = is_sliding || racer.surface != Surface::Ice;
        if let Some(dust) = dust(racer.surface, race.track.design.theme).filter(|_| is_dusty) {
            let puff = self.off_a_wheel(racer, Shape::Puff, dust.faded(0.5), 11.0);
            self.particles.add(puff);
        }
        if racer.tow(tuning) > 0.6 && racer.id.0 < race.options.people {
            let (forward, side) =
                (racer.car.forward().as_vec2(), self.particles.rng.pick(&[-13.0, 13.0]));
            self.particles.add(Particle {
                shape: Shape::Streak,
                at: racer.car.position.as_vec2() + forward.rotate(vec2(24.0, side)),
                velocity: -forward,
                size: 20.0,
                color: Color::WHITE.faded(0.6),
                life: Ticks(10),
                is_essential: false,
            });
        }
    }

    fn off_a_wheel(&mut self, racer: &Racer, shape: Shape, color: Color, size: f32) -> Particle {
        let wheel = racer
            .car
            .forward()
            .as_vec2()
            .rotate(vec2(-13.0, self.particles.rng.pick(&[-8.0, 8.0])));
        let velocity =
            racer.car.velocity.as_vec2() * 0.2 + towards(self.particles.vary(0.0, 360.0)) * 0.9;
        let at = racer.car.position.as_vec2() + wheel;
        Particle { shape, at, velocity, size, color, life: TRAIL_LIFE, is_essential: false }
    }

    fn follow_event(&mut self, event: RaceEvent, race: &Race, look: Look) {
        let at = |id| race.racer(id).car.position.as_vec2();
        match event {
            RaceEvent::Bumped { at, force, .. } | RaceEvent::Scraped { at, force, .. } => {
                self.particles.burst(at.as_vec2(), AMBER, (force * 2.5).min(8.0) as usize, 2.5);
            }
            RaceEvent::Rescued(id) => self.particles.ripple(at(id), INK, 50.0),
            RaceEvent::Lapped { car, .. } if car.0 < race.options.people => {
                self.particles.ripple(at(car), livery(look, race, car), 60.0)
            }
            RaceEvent::Finished(id) if id.0 < race.options.people => {
                CONFETTI.into_iter().for_each(|color| self.particles.burst(at(id), color, 14, 7.0));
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
