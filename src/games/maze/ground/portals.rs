//! Portals: whirlpools that share a colour, and a number of pips, with their partner.

use glam::Vec2;

use super::{centre, unit};
use crate::{
    games::maze::{
        board::{TILE, in_units},
        palette::{FRIGHTENED, ghost_color},
        sprites,
    },
    gfx::{
        Canvas, Color, Look, icons,
        palette::{GROUND, INK},
        towards,
    },
    sim::maze::{GhostState, Maze, MazeGame, Tile, grid::Pair},
};

const RADIUS: f32 = 0.8 * TILE;
/// A ghost shows at the far portal once it is this near to going in.
const WARNING_RANGE: f32 = 4.0 * TILE;

pub fn color(look: Look, pair: Pair) -> Color {
    look.pick(match pair {
        Pair::One => (0x4aa8ff, 0x0a8afa),
        Pair::Two => (0xffa23c, 0xffd302),
        Pair::Three => (0x8cf05a, 0xa1eba9),
        Pair::Four => (0xf28cff, 0xee6f59),
    })
}

pub fn draw_pool(canvas: &mut Canvas, tile: Tile, pair: Pair) {
    let (at, color) = (centre(tile), color(canvas.look, pair));
    canvas.glow(at, 2.0 * RADIUS, color.faded(0.5));
    canvas.disc(at, RADIUS, GROUND.mix(color, 0.16));
    canvas.ring(at, RADIUS - 1.0, 2.6, color);
}

pub fn draw_swirl(canvas: &mut Canvas, tile: Tile, pair: Pair, time: f32) {
    let (at, color, pips) = (centre(tile), color(canvas.look, pair), pair as u8 + 1);
    let swirl = sprites::SWIRL.sized(2.0 * RADIUS).tinted(color);
    canvas.stamp(at, swirl.pointing(towards(-220.0 * time)));
    for pip in 0..pips {
        let angle = 360.0 * f32::from(pip) / f32::from(pips) - 90.0 - 70.0 * time;
        canvas.stamp(at + towards(angle) * (RADIUS - 1.0), icons::DISC.sized(8.0).tinted(INK));
    }
}

/// A ring in a ghost's colour closes on the portal that it is about to come out of.
pub fn draw_warnings(canvas: &mut Canvas, game: &MazeGame) {
    for portal in &game.maze.portals {
        for ghost in game.ghosts.iter().filter(|ghost| ghost.state == GhostState::Roaming) {
            let gap = centre(portal.tile) - in_units(ghost.position());
            let is_going_in = ghost.direction == portal.inward
                && gap.normalize_or_zero().abs_diff_eq(unit(portal.inward), 0.01);
            if is_going_in && gap.length() < WARNING_RANGE {
                let (at, nearness) = (centre(portal.partner), 1.0 - gap.length() / WARNING_RANGE);
                let color = match ghost.is_frightened {
                    true => FRIGHTENED,
                    false => ghost_color(canvas.look, ghost.name),
                };
                canvas.ring(
                    at,
                    RADIUS * (2.4 - 1.3 * nearness),
                    4.0,
                    color.faded(0.3 + 0.7 * nearness),
                );
                canvas.stamp(at, sprites::EYES.sized(1.78 * TILE).scaled(nearness));
            }
        }
    }
}

/// Draws an actor at `at`. As it nears a portal it fades there, and shows at the far one.
pub fn draw_through(canvas: &mut Canvas, maze: &Maze, at: Vec2, draw: impl Fn(&mut Canvas, Vec2)) {
    let distance = |tile: Tile| centre(tile).distance(at) / TILE;
    let Some(portal) = maze.portals.iter().find(|portal| distance(portal.tile) < 1.0) else {
        return draw(canvas, at);
    };
    let share = (1.0 + distance(portal.tile)) / 2.0;
    canvas.faded(1.0 - share, |canvas| draw(canvas, centre(portal.partner)));
    canvas.faded(share, |canvas| draw(canvas, at));
}
