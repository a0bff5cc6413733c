//! The actors: where they are between ticks, and how they look.

use glam::{DVec2, Vec2, vec2};

use super::TILE;
use crate::{
    app::{
        draw::{Canvas, Color, Sprite, palette::GROUND},
        geometry::{centred, towards},
    },
    sim::{
        Direction, Seams,
        maze::{Maze, Player, Position, Tile, pace::Pace},
    },
};

pub const RADIUS: f32 = 0.74 * TILE;

/// A place in tiles, with the part of a step already earned.
pub fn place(position: Position, direction: Option<Direction>, pace: Pace) -> DVec2 {
    position.in_tiles()
        + direction.map_or(DVec2::ZERO, |way| way.unit().as_dvec2() * pace.remainder() / 10.0)
}

pub fn player_place(player: &Player) -> DVec2 {
    place(player.pacman.position, player.pacman.direct, player.pace)
}

/// Part of the way between two ticks' places, through a tunnel if that is how the actor went.
pub fn blended(maze: &Maze, before: DVec2, now: DVec2, blend: f32) -> DVec2 {
    let period = (maze.grid().size() - 1).as_dvec2();
    let moved = now - before - period * ((now - before) / period).round();
    let was_sent_home = moved.length() > 1.0;
    if was_sent_home { now } else { now - moved * f64::from(1.0 - blend) }
}

/// Draws an actor at `place`. In a tunnel's mouth it is cut at the portal, and the rest of it
/// shows at the far end.
pub fn through_portals(
    canvas: &mut Canvas,
    maze: &Maze,
    place: DVec2,
    facing: Direction,
    draw: impl Fn(&mut Canvas, Vec2),
) {
    const ROOM: f64 = 4.0;
    let axis = facing.unit().abs();
    let near_end = Tile(place.round().as_ivec2() * (1 - axis));
    let outward = if facing.is_horizontal() { Direction::West } else { Direction::North };
    let Some(far_end) = maze.far_end(near_end, outward) else {
        return draw(canvas, place.as_vec2() * TILE);
    };
    let across = (1 - axis).as_dvec2() * ROOM;
    let seams = Seams { min: near_end.0.as_dvec2() - across, max: far_end.0.as_dvec2() + across };
    let mut pieces = seams.pieces(place, DVec2::ONE).map(|piece| piece.as_vec2() * TILE).peekable();
    let first = pieces.next().unwrap_or_default();
    if pieces.peek().is_none() {
        return draw(canvas, first);
    }
    let between_portals = centred(
        ((seams.min + seams.max) / 2.0).as_vec2() * TILE,
        (seams.max - seams.min).as_vec2() * TILE,
    );
    canvas.clipped(between_portals, |canvas| {
        pieces.chain([first]).for_each(|piece| draw(canvas, piece))
    });
}

/// The mouth's half-angle in degrees. It follows the distance gone, so it rests when the player does.
pub fn chomp(player: &Player, place: DVec2) -> f32 {
    match player.pacman.direct {
        Some(_) => {
            3.0 + 44.0 * ((place.x + place.y) * std::f64::consts::PI / 1.5).cos().abs() as f32
        }
        None => 30.0,
    }
}

pub fn chomper(
    canvas: &mut Canvas,
    at: Vec2,
    radius: f32,
    facing: Direction,
    mouth: f32,
    color: Color,
) {
    let forward = facing.unit().as_vec2();
    let angle = forward.to_angle().to_degrees();
    let hinge = at - forward * radius * 0.22 * (1.0 - mouth / 90.0).max(0.0);
    let body: Vec<Vec2> = [hinge]
        .into_iter()
        .chain(canvas.arc_points(at, radius, angle + mouth, 360.0 - 2.0 * mouth))
        .collect();
    canvas.polygon(&body, color);
    if mouth < 70.0 {
        // The eye stays on top, whichever way it faces.
        let side = if facing == Direction::West { 1.0 } else { -1.0 };
        let eye = at + towards(angle + side * (66.0 + mouth * 0.7)) * radius * 0.56;
        let disc = Sprite::Disc.sized(radius / 2.0);
        canvas.stamp(eye, disc.tinted(GROUND).stretched(vec2(0.62, 0.78)));
        canvas.stamp(eye + vec2(0.03, -0.06) * radius, disc.scaled(0.24));
    }
}
