//! Sparks, ripples and floating scores. Events start them and ticks age them; the rules never see them.

use glam::Vec2;

use super::{Canvas, Color, Look, Style, ease_out, icons, palette::GROUND, pop, towards};
use crate::sim::{Rng, Seed, Ticks};

const POPUP_LIFE: Ticks = Ticks(55);
const POPUP_RISE: f32 = 22.0;
const RIPPLE_LIFE: Ticks = Ticks(26);
/// The share of its speed that a particle keeps each tick.
const DRAG: f32 = 0.92;
/// Every round particle is the same picture, scaled.
const DOT: f32 = 8.0;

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
    pub life: Ticks,
    /// It tells the player something, so it is shown even when motion is reduced.
    pub is_essential: bool,
}

#[derive(Clone, Debug)]
struct Popup {
    text: String,
    at: Vec2,
    color: Color,
}

/// Each is kept with its age.
#[derive(Debug)]
pub struct Particles {
    particles: Vec<(Particle, Ticks)>,
    popups: Vec<(Popup, Ticks)>,
    pub rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { particles: Vec::new(), popups: Vec::new(), rng: Rng::new(Seed(0)) }
    }
}

/// How far through its life something is, from 0 to 1.
pub fn spent(age: Ticks, life: Ticks, blend: f32) -> f32 {
    (age.0 as f32 + blend) / life.0 as f32
}

/// Calls the drawing once for each place where something of the given reach shows.
pub type Placer = fn(&mut Canvas, Vec2, f32, &mut dyn FnMut(&mut Canvas, Vec2));

impl Particles {
    /// For a world with no seams.
    pub const IN_PLACE: Placer = |canvas, at, _, draw| draw(canvas, at);

    pub fn tick(&mut self) {
        self.particles.retain_mut(|(particle, age)| {
            particle.at += particle.velocity;
            particle.velocity *= DRAG;
            *age += Ticks::ONE;
            *age < particle.life
        });
        self.popups.retain_mut(|(_, age)| {
            *age += Ticks::ONE;
            *age < POPUP_LIFE
        });
    }

    pub fn add(&mut self, particle: Particle) {
        self.particles.push((particle, Ticks::ZERO));
    }

    pub fn vary(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low.into(), high.into()) as f32
    }

    pub fn burst(&mut self, at: Vec2, color: Color, count: usize, speed: f32) {
        for _ in 0..count {
            let velocity = towards(self.vary(0.0, 360.0)) * speed * self.vary(0.35, 1.0);
            let (size, life) = (self.vary(4.0, 8.0), Ticks(self.vary(20.0, 40.0) as u32));
            let color = color.mix(Color::WHITE, self.vary(0.0, 0.6));
            self.add(Particle {
                shape: Shape::Spark,
                at,
                velocity,
                size,
                color,
                life,
                is_essential: false,
            });
        }
    }

    pub fn ripple(&mut self, at: Vec2, color: Color, size: f32) {
        let (shape, velocity, life) = (Shape::Ripple, Vec2::ZERO, RIPPLE_LIFE);
        self.add(Particle { shape, at, velocity, size, color, life, is_essential: false });
    }

    /// A burst, a ripple and what was won.
    pub fn reward(&mut self, at: Vec2, text: impl ToString, color: Color) {
        self.burst(at, color, 16, 4.0);
        self.ripple(at, color, 56.0);
        self.popup(at, text, color);
    }

    pub fn popup(&mut self, at: Vec2, text: impl ToString, color: Color) {
        let popup = Popup { text: text.to_string(), at, color: color.mix(Color::WHITE, 0.4) };
        self.popups.push((popup, Ticks::ZERO));
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32, place: Placer) {
        let Look { is_calm, .. } = canvas.look;
        for (particle, age) in
            self.particles.iter().filter(|(particle, _)| particle.is_essential || !is_calm)
        {
            let (spent, at) =
                (spent(*age, particle.life, blend), particle.at + particle.velocity * blend);
            place(canvas, at, particle.size + DOT, &mut |canvas, at| {
                particle.draw(canvas, at, spent)
            });
        }
    }

    pub fn draw_popups(&self, canvas: &mut Canvas, blend: f32, place: Placer) {
        const REACH: f32 = 80.0;
        for (popup, age) in &self.popups {
            let spent = spent(*age, POPUP_LIFE, blend);
            place(canvas, popup.at, REACH, &mut |canvas, at| popup.draw(canvas, at, spent));
        }
    }
}

impl Particle {
    fn draw(&self, canvas: &mut Canvas, at: Vec2, spent: f32) {
        let (dot, fading, scale) =
            (icons::DISC.sized(DOT), self.color.faded(1.0 - spent), self.size / DOT);
        match self.shape {
            Shape::Spark => {
                canvas.stamp(at, dot.tinted(self.color).scaled(scale * (1.0 - spent * spent)))
            }
            Shape::Puff => canvas.stamp(at, dot.tinted(fading).scaled(scale * (0.5 + spent))),
            Shape::Streak => {
                let streak = dot.tinted(fading).pointing(self.velocity.normalize_or_zero());
                canvas.stamp(at, streak.stretched(Vec2::new(0.25, scale)));
            }
            Shape::Ripple => {
                let radius = self.size * (0.2 + 0.8 * ease_out(spent));
                canvas.ring(at, radius, 3.0 * (1.0 - spent) + canvas.pixel(), fading);
            }
        }
    }
}

impl Popup {
    fn draw(&self, canvas: &mut Canvas, at: Vec2, spent: f32) {
        let at = at - Vec2::Y * POPUP_RISE * ease_out(spent);
        canvas.faded((1.0 - spent) * 5.0, |canvas| {
            for (offset, color) in [(2.0, GROUND), (0.0, self.color)] {
                let style = Style::display(22.0, color).centred().scaled(pop(spent * 5.0));
                canvas.text(&self.text, at + Vec2::Y * offset, style);
            }
        });
    }
}
