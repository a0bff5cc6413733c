//! Sparks, ripples and floating scores.

use glam::Vec2;

use super::{Canvas, Sprite, Style, palette::GROUND};
use crate::{
    app::{
        effects::{POPUP_LIFE, Particle, Popup, Shape},
        geometry::{ease_out, pop},
    },
    sim::Ticks,
};

/// How far through its life something is, from 0 to 1.
pub fn spent(age: Ticks, life: Ticks, blend: f32) -> f32 {
    (age.0 as f32 + blend) / life.0 as f32
}

pub fn particle(canvas: &mut Canvas, particle: &Particle, at: Vec2, blend: f32) {
    let (spent, at) = (spent(particle.age, particle.life, blend), at + particle.velocity * blend);
    match particle.shape {
        Shape::Spark => {
            canvas.stamp(
                at,
                Sprite::Disc
                    .sized(8.0)
                    .tinted(particle.color)
                    .scaled(particle.size / 8.0 * (1.0 - spent * spent)),
            );
        }
        Shape::Puff => {
            let puff = Sprite::Disc.sized(8.0).tinted(particle.color.faded(1.0 - spent));
            canvas.stamp(at, puff.scaled(particle.size / 8.0 * (0.5 + spent)));
        }
        Shape::Streak => {
            let streak = Sprite::Disc
                .sized(8.0)
                .tinted(particle.color.faded(1.0 - spent))
                .pointing(particle.velocity.normalize_or_zero());
            canvas.stamp(at, streak.stretched(Vec2::new(0.25, particle.size / 8.0)));
        }
        Shape::Ripple => {
            let radius = particle.size * (0.2 + 0.8 * ease_out(spent));
            canvas.ring(at, radius, 4.0 * (1.0 - spent), particle.color.faded(1.0 - spent));
        }
    }
}

pub fn popup(canvas: &mut Canvas, popup: &Popup, at: Vec2, blend: f32) {
    let spent = spent(popup.age, POPUP_LIFE, blend);
    let at = at - Vec2::Y * 22.0 * ease_out(spent);
    canvas.faded((1.0 - spent) * 5.0, |canvas| {
        for (offset, color) in [(2.0, GROUND), (0.0, popup.color)] {
            canvas.text(
                &popup.text,
                at + Vec2::Y * offset,
                Style::display(22.0, color).centred().scaled(pop(spent * 5.0)),
            );
        }
    });
}
