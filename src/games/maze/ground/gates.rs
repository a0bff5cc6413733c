//! A gate: a striped bar that swings between four posts.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::{HALF_WIDTH, Passer, centre, pushed_open, unit};
use crate::{
    games::maze::board::TILE,
    gfx::{
        Canvas, Color, centred, icons,
        palette::{AMBER, GROUND, INK},
    },
    sim::maze::{Tile, ground::Gate},
};

/// The first player's, since it yields only to players.
pub const COLOR: Color = AMBER;
/// From the junction's centre to each side of the square of posts.
const REACH: f32 = HALF_WIDTH + 1.5;
/// In seconds.
const SWING_LASTS: f32 = 0.26;

pub fn draw_plate(canvas: &mut Canvas, tile: Tile) {
    let plate = centred(centre(tile), Vec2::splat(2.0 * REACH));
    canvas.plate(plate, 5.0, COLOR.faded(0.11));
    canvas.ring(centre(tile), 0.36 * TILE, 2.0, COLOR.faded(0.4));
}

/// `age` is the seconds since it last swung.
pub fn draw(canvas: &mut Canvas, gate: &Gate, players: &[Passer], age: f32) {
    let (at, side) = (centre(gate.tile), unit(gate.barred));
    let (hinge, bar) = match gate.swung {
        Some((was, _)) if was != gate.barred && age < SWING_LASTS => {
            // Slowly at first, to let the player through before it slams.
            swinging(unit(was), side, (age / SWING_LASTS).powf(1.5))
        }
        _ => {
            let push = |&player: &Passer| {
                pushed_open(at + side * REACH, player) * unit(player.1).dot(side)
            };
            let turn = players.iter().map(push).sum::<f32>().clamp(-1.0, 1.0) * FRAC_PI_2;
            (side + side.perp(), Vec2::from_angle(turn).rotate(-side.perp()))
        }
    };
    let along = |share: f32| at + (hinge + 2.0 * share * bar) * REACH;
    canvas.line(along(0.0), along(1.0), 8.0, COLOR);
    for stripe in [0.26, 0.5, 0.74] {
        canvas.turned_rect(along(stripe), vec2(4.5, 5.0), bar, GROUND.mix(COLOR, 0.15));
    }
    for corner in
        [side + side.perp(), side - side.perp()].into_iter().flat_map(|near| [near, -near])
    {
        canvas.stamp(at + corner * REACH, icons::DISC.sized(11.0).tinted(COLOR));
        canvas.stamp(at + corner * REACH, icons::DISC.sized(11.0).tinted(INK).scaled(0.45));
    }
}

/// The corner that the bar hangs from and its direction, part of the way from one side to another.
/// It reaches the opposite side in two swings.
fn swinging(from: Vec2, to: Vec2, progress: f32) -> (Vec2, Vec2) {
    match from == -to {
        true if progress < 0.5 => swinging(from, from.perp(), 2.0 * progress),
        true => swinging(from.perp(), to, 2.0 * progress - 1.0),
        false => (from + to, Vec2::from_angle(to.angle_between(from) * progress).rotate(-to)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Direction;

    #[test]
    fn a_swing_starts_across_one_side_and_ends_across_the_other() {
        let sides = Direction::ALL.map(unit);
        for (from, to) in sides.into_iter().flat_map(|from| sides.map(|to| (from, to))) {
            for (progress, side) in [(0.0, from), (1.0, to)].into_iter().filter(|_| from != to) {
                let (hinge, bar) = swinging(from, to, progress);
                assert!((hinge + bar).abs_diff_eq(side, 1e-5), "{from} to {to} at {progress}");
            }
        }
    }
}
