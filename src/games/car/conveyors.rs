//! Conveyors: a bed that stands still, in a colour that says whether it helps, and arrows that move.

use glam::vec2;

use super::{cars::wrapped, furniture::along_link, palette::STOP};
use crate::{
    gfx::{
        Canvas, Color,
        palette::{GROUND, INK, TEAL},
    },
    sim::{
        Ticks,
        driving::{
            Tuning, torus,
            track::{Conveyor, Course},
        },
    },
};

crate::gfx::sprites! {
    CHEVRON "chevron",
}

const SIDEWAYS: Color = Color::hex(0x8f9dff);
const STEEL: Color = Color::hex(0xaab4cc);
const ARROW_SIZE: f32 = 22.0;
/// The room that each arrow has, along the belt and across it.
const ARROW_PITCH: f64 = 34.0;
/// A large belt spreads its arrows out, since they are drawn in every frame.
const MOST_ARROWS: f64 = 14.0;

pub fn beds(canvas: &mut Canvas, belts: &[Conveyor], course: Option<&Course>) {
    for belt in belts {
        let (color, width) =
            (course.map_or(SIDEWAYS, |course| color(belt, course)), belt.width as f32);
        let along = belt.direction().as_vec2();
        along_link(canvas, [belt.from, belt.to], width, |canvas, from, to| {
            let (middle, size) = (from.midpoint(to), vec2(from.distance(to), width));
            canvas.turned_rect(middle, size + vec2(0.0, 3.0), along, color);
            canvas.turned_rect(middle, size - vec2(0.0, 3.0), along, color.mix(GROUND, 0.66));
            if canvas.is_thumbnail() {
                return;
            }
            for share in [-0.25, 0.0, 0.25] {
                let rib = along.perp() * share * width;
                canvas.path(&[from + rib, to + rib], 1.2, GROUND.faded(0.4));
            }
            for end in [from, to] {
                canvas.turned_rect(end, vec2(6.0, width + 6.0), along, GROUND);
                canvas.turned_rect(end, vec2(3.5, width + 4.0), along, STEEL);
            }
        });
    }
}

fn color(belt: &Conveyor, course: &Course) -> Color {
    let middle = torus::shift(belt.from, torus::between(belt.from, belt.to) / 2.0);
    let road = &course.stations[course.nearest(0..course.stations.len(), middle)];
    match belt.direction().dot(road.forward) {
        0.5.. => TEAL,
        ..-0.5 => STOP,
        _ => SIDEWAYS,
    }
}

/// They keep pace with a car that stands on the belt.
pub fn arrows(canvas: &mut Canvas, belts: &[Conveyor], seconds: f64) {
    let carried = seconds * Tuning::default().stunts.conveyor_speed * f64::from(Ticks::PER_SECOND);
    for belt in belts {
        let (length, along) = (torus::distance(belt.from, belt.to), belt.direction());
        let lanes = (belt.width / ARROW_PITCH).floor().clamp(1.0, 3.0);
        let rows = (length / ARROW_PITCH).min(MOST_ARROWS / lanes).round();
        let arrow = CHEVRON.sized(ARROW_SIZE).pointing(along.as_vec2());
        for (row, lane) in
            (0..rows as u32).flat_map(|row| (0..lanes as u32).map(move |lane| (row, lane)))
        {
            let ahead = (carried + length * (f64::from(row) + 0.5) / rows).rem_euclid(length);
            let aside = belt.width * ((f64::from(lane) + 0.5) / lanes - 0.5);
            let at = belt.from + along * ahead + along.perp() * aside;
            // Each fades in and out at the rollers.
            let tint = INK.faded((ahead.min(length - ahead) as f32 - 4.0) / 10.0);
            wrapped(canvas, at.as_vec2(), ARROW_SIZE, |canvas, at| {
                canvas.stamp(at, arrow.tinted(tint))
            });
        }
    }
}
