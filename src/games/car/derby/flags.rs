//! Flags on the ground and in tow, and the goal.

use glam::{Vec2, vec2};

use super::strips::wrapped;
use crate::{
    games::{Hud, car::sprites},
    gfx::{
        Canvas, Color, Style, icons,
        palette::{GROUND, INK, TEAL},
        pop,
    },
    sim::{
        Ticks,
        driving::{
            Derby,
            derby::{Flags, MOST_CARRIED, Vehicle},
            torus,
        },
    },
};

const LINK: f32 = 21.0;
/// The goal shows where it will go for this long before it moves.
const NOTICE: Ticks = Ticks::seconds(3);
const GOAL_BLOCKS: u32 = 8;

/// Where each flag that a car might carry is, from the car.
#[derive(Clone, Copy, Default)]
pub struct Tail([Vec2; MOST_CARRIED as usize]);

impl Tail {
    /// Each flag is dragged along by the one before it.
    pub fn follow(&mut self, was: &Vehicle, now: &Vehicle) {
        let moved = torus::between(was.car.position, now.car.position).as_vec2();
        let mut hitch = -now.car.forward().as_vec2() * 0.75 * LINK;
        for flag in &mut self.0 {
            *flag = hitch + (*flag - moved - hitch).clamp_length_max(LINK);
            hitch = *flag;
        }
    }

    /// With what the load is worth, after the last flag.
    pub fn draw(&self, canvas: &mut Canvas, car: Vec2, count: u32, worth: u32, color: Color) {
        let flags = &self.0[..count as usize];
        for &flag in flags {
            wrapped(canvas, car + flag, 20.0, |canvas, at| {
                canvas.stamp(at + vec2(5.0, -7.0), icons::FLAG.sized(28.0).painted(color))
            });
        }
        if let [_, .., last] = flags {
            wrapped(canvas, car + *last + Vec2::Y * 18.0, 24.0, |canvas, at| {
                canvas.text(&format!("+{worth}"), at, Style::display(20.0, color).centred());
            });
        }
    }
}

pub fn draw(canvas: &mut Canvas, derby: &Derby, flags: &Flags, hud: &Hud<'_>) {
    let (rules, time) = (&derby.options.derby, hud.flourish_time(derby.tick));
    let grown = |age: Ticks| if derby.has_started() { pop(hud.seconds(age) * 4.0) } else { 1.0 };
    let (radius, left) = (rules.goal_radius as f32, rules.goal_stay.since(flags.goal.age));
    if left < NOTICE {
        let nearness = 1.0 - left.0 as f32 / NOTICE.0 as f32;
        wrapped(canvas, flags.next_goal.as_vec2(), radius + 4.0, |canvas, at| {
            canvas.arc(at, radius - 5.0, [-90.0, 360.0 * nearness], 4.0, INK.faded(0.6));
        });
    }
    wrapped(canvas, flags.goal.at.as_vec2(), radius + 16.0, |canvas, at| {
        let (radius, pitch) = ((radius - 5.0) * grown(flags.goal.age), 360.0 / GOAL_BLOCKS as f32);
        canvas.ring(at, radius, 12.0, GROUND);
        for block in 0..GOAL_BLOCKS {
            canvas.arc(at, radius, [block as f32 * pitch + time * 30.0, pitch / 2.0], 10.0, INK);
        }
        let share = left.0 as f32 / rules.goal_stay.0.max(1) as f32;
        canvas.arc(at, radius + 10.0, [-90.0, 360.0 * share], 4.0, TEAL);
        canvas.stamp(at, icons::TROPHY.sized(40.0).painted(INK).scaled(grown(flags.goal.age)));
    });
    for flag in &flags.loose {
        let (size, flutter) = (grown(flag.age), vec2(1.0 + 0.06 * (time * 9.0).sin(), 1.0));
        // Chequered and with no ring, so that it is taken for neither a player's nor a boost pad.
        wrapped(canvas, flag.at.as_vec2(), 28.0, |canvas, at| {
            canvas.stamp(at, sprites::LOOSE_FLAG.sized(54.0).scaled(size).stretched(flutter))
        });
    }
}
