//! Hazards, and the grooves that show where they will go.

use glam::Vec2;

use super::{cars::wrapped, furniture::along_link, palette::STOP};
use crate::{
    gfx::{Canvas, palette::GROUND, towards},
    sim::driving::{
        torus,
        track::{Hazard, Theme},
    },
};

crate::gfx::sprites! {
    CRAB "hazard-crab",
    SAW "hazard-saw",
    SPIKES "hazard-spikes",
}

/// A little more than what hurts, so that a near miss looks like one.
const SIZE: f32 = 2.0 * Hazard::RADIUS as f32 + 12.0;
const DASH_PITCH: f32 = 11.0;

pub fn grooves(canvas: &mut Canvas, hazards: &[Hazard]) {
    let swept = 2.0 * Hazard::RADIUS as f32;
    for hazard in hazards {
        along_link(canvas, [hazard.from, hazard.to], SIZE, |canvas, from, to| {
            canvas.line(from, to, swept, STOP.faded(0.22));
            canvas.line(from, to, 7.0, GROUND.faded(0.85));
            if canvas.is_thumbnail() {
                return;
            }
            let dashes = (from.distance(to) / DASH_PITCH).round();
            for dash in 0..dashes as u32 {
                let ends = [0.25, 0.75].map(|share| from.lerp(to, (dash as f32 + share) / dashes));
                canvas.path(&ends, 2.5, STOP);
            }
        });
    }
}

/// Where they are, `seconds` into the race.
pub fn draw(canvas: &mut Canvas, hazards: &[Hazard], theme: Theme, seconds: f64) {
    let time = if canvas.look.is_calm { 0.0 } else { seconds as f32 };
    for hazard in hazards {
        let at = hazard.at(seconds);
        let stamp = match theme {
            Theme::Coast => {
                // A crab walks sideways.
                let path = torus::between(hazard.from, hazard.to).as_vec2().normalize_or(Vec2::X);
                CRAB.sized(SIZE).pointing(towards(9.0 * (time * 16.0).sin() - 90.0).rotate(path))
            }
            Theme::Neon | Theme::Works => SAW.sized(SIZE).pointing(towards(time * 500.0)),
            Theme::Meadow | Theme::Dunes | Theme::Frost => {
                SPIKES.sized(SIZE).pointing(towards(time * 160.0))
            }
        };
        wrapped(canvas, at.as_vec2(), SIZE, |canvas, at| canvas.stamp(at, stamp));
    }
}
