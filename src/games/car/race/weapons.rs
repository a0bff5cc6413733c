//! Item boxes, and the items that are out on the track.

use glam::{Vec2, vec2};

use super::racers::Figure;
use crate::{
    games::car::{
        cars::wrapped,
        items::{BOLT, BOX, COMET, Face, ICON_SIZE, MINE},
    },
    gfx::{Canvas, Color, LAYOUT, icons, pop, spent, towards},
    sim::{
        Ticks,
        driving::{
            Item, Race,
            race::items::{Comet, Fence, Items},
        },
    },
};

/// The length of each stroke of a fence's zigzag. Both of the world's sides are a whole number of them.
const ZIG: f32 = 40.0;

/// What lies on the road, under the cars.
pub fn draw_on_road(canvas: &mut Canvas, items: &Items, time: f32) {
    for (index, (at, gone_for)) in items.boxes().enumerate() {
        let (phase, size) = (time * 3.0 + index as f32 * 0.9, pop(1.0 - gone_for.0 as f32 / 12.0));
        let stamp = BOX
            .sized(24.0)
            .pointing(towards(-90.0 + 14.0 * phase.sin()))
            .scaled(size * (1.0 + 0.06 * phase.cos()));
        wrapped(canvas, at.as_vec2(), 18.0, |canvas, at| canvas.stamp(at, stamp));
    }
    for mine in &items.mines {
        let size = pop(mine.age.0 as f32 / 14.0) * (0.92 + 0.08 * (time * 9.0).sin());
        let stamp = MINE.sized(ICON_SIZE).pointing(towards(time * 50.0)).scaled(size);
        wrapped(canvas, mine.at.as_vec2(), 20.0, |canvas, at| canvas.stamp(at, stamp));
    }
}

/// What flies, over the cars.
pub fn draw_in_air(canvas: &mut Canvas, race: &Race, items: &Items, figures: &[Figure<'_>]) {
    let (Figure { blend, time, .. }, tuning) = (figures[0], &race.options.tuning);
    for bolt in &items.bolts {
        let (forward, color) = (bolt.heading.unit().as_vec2(), Face::of(Item::Bolt).color);
        let at = bolt.at.as_vec2() - forward * tuning.items.bolt_speed as f32 * (1.0 - blend);
        wrapped(canvas, at, 90.0, |canvas, at| {
            tail(canvas, at, -forward * (bolt.age.0 as f32 * 10.0).min(80.0), color);
            canvas.stamp(at, BOLT.sized(ICON_SIZE).pointing(forward).scaled(0.85));
        });
    }
    items.comet.iter().for_each(|comet| draw_comet(canvas, race, comet, figures[comet.target.0]));
    items.fence.iter().for_each(|fence| draw_fence(canvas, race, fence, time));
}

fn tail(canvas: &mut Canvas, head: Vec2, length: Vec2, color: Color) {
    let streak = icons::GLOW.sized(32.0).tinted(color).pointing(length.normalize_or_zero());
    canvas.stamp(head + length * 0.35, streak.stretched(vec2(0.7, length.length() / 24.0)));
}

fn draw_comet(canvas: &mut Canvas, race: &Race, comet: &Comet, target: Figure<'_>) {
    let (color, head) = (Face::of(Item::Comet).color, COMET.sized(ICON_SIZE).scaled(1.3));
    // Its picture flies down and to the left.
    let flying = |way: Vec2| head.pointing(way.rotate(towards(135.0)));
    if comet.locked_for.is_zero() {
        let station = race.track.course.station_at(comet.along);
        let forward = station.forward.as_vec2();
        return wrapped(canvas, station.at.as_vec2(), 100.0, |canvas, at| {
            tail(canvas, at, -forward * 90.0, color);
            canvas.stamp(at, flying(forward));
        });
    }
    let spent =
        spent(comet.locked_for, race.options.tuning.items.comet_warning, target.blend).min(1.0);
    let (radius, outward) = (20.0 + 50.0 * (1.0 - spent), towards(540.0 * spent * spent));
    wrapped(canvas, target.pose.at, 100.0, |canvas, at| {
        canvas.ring(at, radius, 2.0 + 3.0 * spent, color);
        canvas.stamp(at + outward * radius, flying(outward.perp()));
    });
}

/// Dashes while it warns, and then lightning, along every edge in sight.
fn draw_fence(canvas: &mut Canvas, race: &Race, fence: &Fence, time: f32) {
    let (tuning, color) = (&race.options.tuning, Face::of(Item::Fence).color);
    let dying = (fence.time_left(tuning).0 as f32 / Ticks::PER_SECOND as f32 * 4.0).min(1.0);
    for (way, length) in [(Vec2::X, LAYOUT.w), (Vec2::Y, LAYOUT.h)] {
        let (count, seen) = ((length / ZIG) as u32, canvas.visible());
        wrapped(canvas, way * length / 2.0, length / 2.0 + ZIG, |canvas, middle| {
            if (middle - seen.center()).dot(way.perp()).abs()
                > seen.size().dot(way.perp().abs()) / 2.0 + ZIG
            {
                return;
            }
            let along = |step: u32| middle + way * (step as f32 * ZIG - length / 2.0);
            if !fence.is_live(tuning) {
                let dash = color.faded(0.8 + 0.2 * (time * 14.0).sin());
                return (0..count)
                    .step_by(2)
                    .for_each(|step| canvas.path(&[along(step), along(step + 1)], 5.0, dash));
            }
            let jag = |step: u32| (step as f32 * 2.4 + (time * 20.0).floor() * 1.7).sin() * 11.0;
            let points: Vec<Vec2> =
                (0..=count).map(|step| along(step) + way.perp() * jag(step % count)).collect();
            canvas.path(&points, 5.0 * dying, color);
        });
    }
}
