//! Sparks, tyre marks and floating scores. Events start them and ticks age them; the rules never see them.

mod maze;
mod race;

use std::collections::VecDeque;

use glam::{DVec2, Vec2};

use super::{
    draw::{
        Color,
        palette::{self, Look},
    },
    geometry::towards,
};
use crate::sim::{
    Event, Game, MAX_ACTORS, Rng, Seed, Ticks,
    driving::{Car, PaddockEvent, torus},
};

pub const MARK_LIFE: Ticks = Ticks(200);
const MAX_MARKS: usize = 160;
const MARK_LENGTH: f64 = 13.0;
pub const POPUP_LIFE: Ticks = Ticks(55);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Shrinks as it flies.
    Spark,
    /// Swells and fades.
    Puff,
    /// A short line along its motion.
    Streak,
    /// A circle that widens and fades.
    Ripple,
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub shape: Shape,
    pub at: Vec2,
    pub velocity: Vec2,
    pub size: f32,
    pub color: Color,
    pub age: Ticks,
    pub life: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub struct Axle {
    pub at: DVec2,
    pub across: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub ends: [Axle; 2],
    pub strength: f32,
    pub age: Ticks,
}

#[derive(Clone, Debug)]
pub struct Popup {
    pub text: String,
    pub at: Vec2,
    pub color: Color,
    pub age: Ticks,
}

#[derive(Debug)]
pub struct Effects {
    pub look: Look,
    pub particles: Vec<Particle>,
    /// Oldest first.
    pub marks: VecDeque<Mark>,
    pub popups: Vec<Popup>,
    /// Where each car's last mark ended.
    axles: [Option<Axle>; MAX_ACTORS],
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            look: Look::default(),
            particles: Vec::new(),
            marks: VecDeque::new(),
            popups: Vec::new(),
            axles: [None; MAX_ACTORS],
            rng: Rng::new(Seed(0)),
        }
    }
}

impl Effects {
    /// Follows one tick, which took the game from `before` to `game`.
    pub fn follow(&mut self, before: &Game, game: &Game, events: &[Event], look: Look) {
        self.look = look;
        self.age();
        match (before, game) {
            (Game::Paddock(before), Game::Paddock(paddock)) => {
                let is_turning = before.car.heading() != paddock.car.heading();
                self.lay_marks(0, &paddock.car, if is_turning { 1.0 } else { 0.4 });
            }
            (Game::Race(before), Game::Race(race)) => self.follow_cars(before, race),
            (_, Game::Maze(game)) => self.follow_phase(game),
            _ => {}
        }
        for &event in events {
            match (event, game) {
                (Event::Paddock(PaddockEvent::FlagTaken { at, score, .. }), _) => {
                    self.reward(at.as_vec2(), score, palette::AMBER)
                }
                (Event::Race(event), Game::Race(race)) => self.follow_race(event, race),
                (Event::Maze(event), Game::Maze(game)) => self.follow_maze(event, game),
                _ => {}
            }
        }
        if look.is_calm {
            // A drift's sparks stay, since they show its charge.
            self.particles.retain(|particle| {
                particle.life == race::TRAIL_LIFE && particle.shape == Shape::Spark
            });
        }
    }

    fn reward(&mut self, at: Vec2, text: impl ToString, color: Color) {
        self.burst(at, color, 16, 4.0);
        self.ripple(at, color, 56.0);
        self.popups.push(Popup {
            text: text.to_string(),
            at,
            color: color.mix(Color::WHITE, 0.4),
            age: Ticks::ZERO,
        });
    }

    fn age(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.at += particle.velocity;
            particle.velocity *= 0.92;
            particle.age += Ticks::ONE;
            particle.age < particle.life
        });
        self.popups.retain_mut(|popup| {
            popup.age += Ticks::ONE;
            popup.age < POPUP_LIFE
        });
        // In a crowd the oldest marks fade faster, which bounds the cost without a visible pop.
        let excess = self.marks.len().saturating_sub(MAX_MARKS);
        for (index, mark) in self.marks.iter_mut().enumerate() {
            mark.age += Ticks(if index < excess { 12 } else { 1 });
        }
        self.marks.retain(|mark| mark.age < MARK_LIFE);
    }

    /// Continues a car's tyre marks, or breaks them off if `strength` is zero.
    fn lay_marks(&mut self, index: usize, car: &Car, strength: f32) {
        let axle = Axle {
            at: torus::shift(car.position, car.forward() * -8.0),
            across: car.forward().perp().as_vec2(),
        };
        match self.axles[index] {
            _ if strength == 0.0 => self.axles[index] = None,
            Some(last) if torus::distance(last.at, axle.at) < MARK_LENGTH => {}
            last => {
                let last =
                    last.filter(|last| torus::distance(last.at, axle.at) < 2.0 * MARK_LENGTH);
                self.marks.extend(last.map(|last| Mark {
                    ends: [last, axle],
                    strength,
                    age: Ticks::ZERO,
                }));
                self.axles[index] = Some(axle);
            }
        }
    }

    fn vary(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low.into(), high.into()) as f32
    }

    fn burst(&mut self, at: Vec2, color: Color, count: usize, speed: f32) {
        for _ in 0..count {
            let velocity = towards(self.vary(0.0, 360.0)) * speed * self.vary(0.35, 1.0);
            let (size, life) = (self.vary(4.0, 8.0), Ticks(self.vary(20.0, 40.0) as u32));
            let color = color.mix(Color::WHITE, self.vary(0.0, 0.6));
            self.particles.push(Particle {
                shape: Shape::Spark,
                at,
                velocity,
                size,
                color,
                age: Ticks::ZERO,
                life,
            });
        }
    }

    fn ripple(&mut self, at: Vec2, color: Color, radius: f32) {
        let (velocity, life) = (Vec2::ZERO, Ticks(26));
        self.particles.push(Particle {
            shape: Shape::Ripple,
            at,
            velocity,
            size: radius,
            color,
            age: Ticks::ZERO,
            life,
        });
    }
}
