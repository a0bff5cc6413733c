//! What a lesson marks on the road: the bends to drift in, and the slipstream to sit in.

use glam::Vec2;

use super::racers::Figure;
use crate::{
    games::{
        Lesson, Plan,
        car::{cars::wrapped, palette::CHARGE_COLORS},
    },
    gfx::{
        Canvas,
        palette::{AMBER, INK, TEAL},
        shapes::ribs,
    },
    sim::driving::race::{SLIPSTREAM_LENGTH, SLIPSTREAM_WIDTH},
};

/// A bend has a mark at each step over which the road turns by this many degrees.
const STEP: f64 = 36.0;
const BEND: f64 = 9.0;
const MARK_SIZE: f32 = 24.0;
const GUSTS: u8 = 3;

/// `figures` has every car, the learner's first.
pub fn draw(canvas: &mut Canvas, plan: &Plan, figures: &[Figure<'_>]) {
    if plan.teaches(Lesson::Drift) {
        bends(canvas, figures[0]);
    }
    if plan.teaches(Lesson::Slipstream) {
        let is_towing = !figures[0].racer.slipstream.is_zero();
        figures[1..].iter().for_each(|&leader| slipstream(canvas, leader, is_towing));
    }
}

/// A pulse runs through each, the way that the road goes.
fn bends(canvas: &mut Canvas, Figure { race, time, .. }: Figure<'_>) {
    let course = &race.track.course;
    for step in 0..(course.lap_length / STEP) as u16 {
        let [here, next] = [step, step + 1].map(|step| course.station_at(STEP * f64::from(step)));
        if here.heading.turn_to(next.heading).abs() > BEND {
            let color = CHARGE_COLORS[0].faded(0.6 + 0.3 * (f32::from(step) - 7.0 * time).sin());
            wrapped(canvas, next.at.as_vec2(), 2.0 * MARK_SIZE, |canvas, at| {
                canvas.chevron(at, next.forward.as_vec2(), MARK_SIZE, 7.0, color)
            });
        }
    }
}

fn slipstream(canvas: &mut Canvas, Figure { pose, time, .. }: Figure<'_>, is_towing: bool) {
    let (length, color) = (SLIPSTREAM_LENGTH as f32, if is_towing { AMBER } else { TEAL });
    let half_width = |share: f32| SLIPSTREAM_WIDTH as f32 * (0.7 + 0.9 * share);
    wrapped(canvas, pose.at, length, |canvas, at| {
        let place = |share: f32| -> Vec2 { at - pose.forward * length * share };
        let shares = [(0.0, 0.8), (0.85, 0.4), (1.0, 0.0)];
        let path = shares.map(|(share, _)| place(share));
        canvas.strip(ribs(&path, false).zip(shares).map(|(rib, (share, opacity))| {
            let (half, color) = (half_width(share), color.faded(opacity));
            let clear = color.faded(0.0);
            (rib, [(-half - 3.0, clear), (-half, color), (half, color), (half + 3.0, clear)])
        }));
        for gust in 0..GUSTS {
            let share = 1.0 - (1.4 * time + f32::from(gust) / f32::from(GUSTS)).fract();
            let size = 0.6 * half_width(share);
            canvas.chevron(place(share), pose.forward, size, 3.0, INK.faded(3.0 * (1.0 - share)));
        }
    });
}
