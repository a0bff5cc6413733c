//! Effects in a race: what tyres throw up, and what knocks strike off.

use glam::{DVec2, Vec2, vec2};

use super::{racers::FALL_SLIDE, trails::Trails};
use crate::{
    games::{
        Tick,
        car::{
            bridges,
            items::Face,
            jolt::{Jolt, RECOIL_LIFE, SHAKE_LIFE},
            palette::{CHARGE_COLORS, livery},
            tyre_marks::{TyreMarks, USUAL_MARKS},
        },
        outfit,
    },
    gfx::{
        Color, Look, Particle, Particles, Shape,
        palette::{CONFETTI, INK},
        towards,
    },
    sim::{
        MAX_SEATS, Ticks,
        driving::{
            CarId, Item, Race, RaceEvent,
            race::{Cause, Mishap, Racer},
            torus,
            track::{Span, Surface, Theme},
        },
    },
};

const SMOKE: Color = Color::hex(0xdfe5f7);
/// Not yellow, in which the first player's car would be lost.
const SPARK: Color = Color::hex(0xffd9e6);
const FIRE: Color = Color::hex(0xff5a3c);
/// A knock of this force is a crash.
const CRASH: f64 = 1.8;
const TRAIL_LIFE: Ticks = Ticks(18);

#[derive(Default)]
pub struct RaceEffects {
    /// They are drawn under the cars, which nothing may hide.
    pub particles: Particles,
    pub marks: TyreMarks,
    pub trails: Trails,
    recoils: [Jolt; MAX_SEATS],
    shake: Jolt,
}

impl RaceEffects {
    pub fn follow(&mut self, tick: &Tick<'_, Race>) {
        self.particles.tick();

        self.marks.tick(USUAL_MARKS);
        self.trails.follow(tick.now);
        if tick.now.is_person(CarId(0)) {
            let places =
                [tick.before, tick.now].map(|race| race.racer(CarId(0)).car.position.as_vec2());
            outfit::lay_trail(&mut self.particles, tick.look.outfit.trail, places, tick.now.tick);
        }
        self.recoils
            .iter_mut()
            .chain([&mut self.shake])
            .for_each(|jolt| _ = jolt.left.count_down());
        for (was, racer) in tick.before.racers().iter().zip(tick.now.racers()) {
            if racer.exit.is_none() {
                self.follow_car(was, racer, tick.now);
            }
        }
        tick.events.iter().for_each(|&event| self.follow_event(event, tick.now, tick.look));
    }

    /// How much a car is squashed, and how far it is knocked aside.
    pub fn recoil(&self, id: CarId, blend: f32) -> (f32, Vec2) {
        self.recoils[id.0].recoil(blend)
    }

    /// Of the whole screen, in layout units.
    pub fn shake(&self, blend: f32) -> Vec2 {
        self.shake.offset(SHAKE_LIFE, 6.0, blend)
    }

    /// A person's jolts shake the screen too.
    fn jolt(&mut self, race: &Race, id: CarId, by: Vec2, shake: f32) {
        self.recoils[id.0] = Jolt { by, left: RECOIL_LIFE };
        if race.is_person(id) && shake > self.shake(0.0).length() {
            self.shake = Jolt { by: by.normalize_or_zero() * shake, left: SHAKE_LIFE };
        }
    }

    fn follow_car(&mut self, was: &Racer, racer: &Racer, race: &Race) {
        if racer.span == Span::Jump || bridges::is_under(&race.track.course, racer.place) {
            return self.marks.lay(racer.id.0, &racer.car, 0.0);
        }
        let tuning = race.tuning_of(racer.id);
        let is_moving = racer.car.velocity.length() > 1.2;
        let is_sliding = racer.car.slide().abs() > 1.1
            || racer.drift.is_drifting(tuning)
            || matches!(racer.mishap, Some(Mishap::Spin { .. }));
        let is_braking = racer.car.speed() > 2.0 && racer.car.speed() < was.car.speed() - 0.17;
        // Rivals mark the road only when they are well sideways, or a pack would black it out.
        let is_marking = if race.is_person(racer.id) {
            is_sliding || is_braking
        } else {
            racer.car.slide().abs() > 1.35
        };
        self.marks.lay(racer.id.0, &racer.car, if is_moving && is_marking { 1.0 } else { 0.0 });

        // Cars take turns, which spreads the cost and staggers the trails.
        if !(race.tick.0 + racer.id.0 as u32).is_multiple_of(2) {
            return;
        }
        let is_spinning_wheels = !racer.revved_for.is_zero() && race.is_person(racer.id);
        let is_smoking = is_moving && (is_sliding || is_braking) && racer.surface == Surface::Road;
        // A rival smokes half as much, so that a pack stays readable.
        if is_spinning_wheels
            || is_smoking && (race.is_person(racer.id) || self.particles.rng.chance(0.4))
        {
            let puff = self.off_a_wheel(racer, Shape::Puff, SMOKE.faded(0.3), 15.0);
            self.particles.add(Particle { life: Ticks(26), ..puff });
        }
        if !is_moving {
            return;
        }
        if let Some(size) = racer.drift.charge(tuning).checked_sub(1) {
            let spark = self.off_a_wheel(racer, Shape::Spark, CHARGE_COLORS[size], 6.0);
            self.particles.add(Particle { is_essential: true, ..spark });
        }
        let is_dusty = is_sliding || racer.surface != Surface::Ice;
        if let Some(dust) = dust(racer.surface, race.track.design.theme).filter(|_| is_dusty) {
            let puff = self.off_a_wheel(racer, Shape::Puff, dust.faded(0.5), 13.0);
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
        let forward = |id| race.racer(id).car.forward().as_vec2();
        match event {
            RaceEvent::Bumped { cars, at, force } => self.knock(race, &cars, at, force),
            RaceEvent::Scraped { car, at, force } => self.knock(race, &[car], at, force),
            RaceEvent::Struck { car, blow } => {
                self.explode(at(car), blow.item().map_or(SPARK, |item| Face::of(item).color));
                self.jolt(race, car, -forward(car) * 8.0, 9.0);
            }
            RaceEvent::Detonated { at } => self.explode(at.as_vec2(), Face::of(Item::Mine).color),
            RaceEvent::Blocked(id) => {
                self.particles.burst(at(id), Face::of(Item::Shield).color, 16, 5.0);
                self.particles.ripple(at(id), Face::of(Item::Shield).color, 56.0);
            }
            RaceEvent::BoxTaken { at, .. } => CONFETTI
                .into_iter()
                .for_each(|color| self.particles.burst(at.as_vec2(), color, 2, 3.0)),
            RaceEvent::Used { car, item } if race.is_person(car) => {
                self.particles.ripple(at(car), Face::of(item).color, 42.0);
                self.jolt(
                    race,
                    car,
                    -forward(car) * 6.0,
                    if item == Item::Bolt { 3.0 } else { 0.0 },
                );
            }
            RaceEvent::Launched(id) | RaceEvent::Landed(id) => {
                self.billow(at(id), SMOKE.faded(0.4), 4);
                self.jolt(race, id, -forward(id) * 6.0, 3.0);
            }
            RaceEvent::Boosted(id) => self.jolt(race, id, -forward(id) * 3.0, 0.0),
            RaceEvent::Fell(id) => {
                let color = match race.track.design.theme {
                    Theme::Coast => Color::hex(0xd8f6ff),
                    Theme::Works => FIRE,
                    _ => SMOKE,
                };
                let splash =
                    at(id) + race.racer(id).car.velocity.normalize_or_zero().as_vec2() * FALL_SLIDE;
                self.billow(splash, color.faded(0.8), 8);
                self.particles.burst(splash, color, 26, 5.0);
                [34.0, 60.0]
                    .into_iter()
                    .for_each(|size| self.particles.ripple(splash, color, size));
                self.jolt(race, id, forward(id) * 4.0, 6.0);
            }
            RaceEvent::Rescued(id) | RaceEvent::Dodged(id) => {
                self.particles.ripple(at(id), INK, 50.0)
            }
            RaceEvent::Lapped { car, .. } if race.is_person(car) => {
                self.particles.ripple(at(car), livery(look, race, car), 60.0)
            }
            RaceEvent::Finished(id) if race.is_person(id) => {
                let count = if race.place(id) == 0 { 30 } else { 10 };
                CONFETTI
                    .into_iter()
                    .for_each(|color| self.particles.burst(at(id), color, count, 11.0));
            }
            RaceEvent::Left { car, cause: Cause::Retired } => {
                self.billow(at(car), SMOKE.faded(0.6), 8)
            }
            RaceEvent::Left { car, cause: Cause::Eliminated } => {
                self.wreck(at(car), livery(look, race, car))
            }
            _ => {}
        }
    }

    /// The biggest blast, which shakes the screen whoever's car it was.
    fn wreck(&mut self, at: Vec2, color: Color) {
        self.billow(at, FIRE, 14);
        self.particles.burst(at, color, 60, 12.0);
        [90.0, 150.0].into_iter().for_each(|size| self.particles.ripple(at, color, size));
        self.shake = Jolt { by: vec2(9.0, 9.0), left: SHAKE_LIFE };
    }

    fn knock(&mut self, race: &Race, cars: &[CarId], at: DVec2, force: f64) {
        let (spot, strength) = (at.as_vec2(), force.min(4.0) as f32);
        let is_a_persons = cars.iter().any(|&id| race.is_person(id));
        let sparks = strength * if is_a_persons { 4.0 } else { 1.2 };
        self.particles.burst(spot, SPARK, sparks as usize, 2.0 + strength);
        if force > CRASH && is_a_persons {
            self.particles.ripple(spot, INK, 12.0 * strength);
            self.billow(spot, SMOKE.faded(0.4), 4);
        }
        for &id in cars {
            let away =
                torus::between(at, race.racer(id).car.position).as_vec2().normalize_or_zero();
            self.jolt(
                race,
                id,
                away * 2.0 * strength,
                if force > CRASH { 2.0 * strength } else { 0.0 },
            );
        }
    }

    pub fn explode(&mut self, at: Vec2, color: Color) {
        self.billow(at, FIRE.faded(0.8), 6);
        self.particles.burst(at, color, 18, 6.5);
        self.particles.ripple(at, color, 64.0);
    }

    fn billow(&mut self, at: Vec2, color: Color, count: usize) {
        for _ in 0..count {
            let velocity = towards(self.particles.vary(0.0, 360.0)) * self.particles.vary(0.8, 2.2);
            self.particles.add(Particle {
                shape: Shape::Puff,
                at,
                velocity,
                size: 20.0,
                color,
                life: Ticks(24),
                is_essential: false,
            });
        }
    }
}

fn dust(surface: Surface, theme: Theme) -> Option<Color> {
    match (surface, theme) {
        (Surface::Road | Surface::Boost | Surface::Oil, _) => None,
        (Surface::Sand, _) | (Surface::Grass, Theme::Dunes | Theme::Coast) => {
            Some(Color::hex(0xd9b088))
        }
        (Surface::Ice, _) | (Surface::Grass, Theme::Frost) => Some(Color::hex(0xe4f0ff)),
        (Surface::Grass, Theme::Neon | Theme::Works) => Some(Color::hex(0x9a94b8)),
        (Surface::Grass, _) => Some(Color::hex(0x5fae7f)),
    }
}
