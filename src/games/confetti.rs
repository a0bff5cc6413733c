//! Confetti over a win.

use glam::{Vec2, vec2};

use crate::{
    gfx::{Canvas, LAYOUT, palette::CONFETTI, towards},
    sim::{Rng, Seed},
    ui::Animation,
};

const PIECES: usize = 90;
/// The slowest piece takes this long to fall.
const LONGEST_FALL: f32 = 3.6;

/// It has all fallen by the end of an animation.
pub fn draw(canvas: &mut Canvas, seconds: f32) {
    let mut rng = Rng::new(Seed(1));
    let mut share = || rng.between(0.0, 1.0) as f32;
    for color in CONFETTI.into_iter().cycle().take(PIECES) {
        let (across, delay, pace, phase) = (share(), share().powi(2), share(), share() * 360.0);
        let age = seconds - delay * (Animation::LENGTH - LONGEST_FALL);
        let fallen = age / LONGEST_FALL * (1.0 + 0.7 * pace);
        if (0.0..1.0).contains(&fallen) {
            let flutter = towards(phase + age * 260.0);
            let at = vec2(across, fallen) * LAYOUT.size() + Vec2::X * 22.0 * flutter.x;
            canvas.turned_rect(
                at,
                vec2(13.0, 1.5 + 6.0 * flutter.y.abs()),
                towards(phase + age * 130.0),
                color,
            );
        }
    }
}
