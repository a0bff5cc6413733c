//! How the new ground looks, answers a player, and is laid in the editor.

mod bonus;
pub mod brush;
mod conveyors;
mod gates;
mod one_way;
mod portals;

use glam::Vec2;

pub use bonus::draw as draw_bonus;
pub use portals::draw_through as draw_through_portal;

use super::board::{TILE, in_units};
use crate::{
    games::Hud,
    gfx::{Canvas, Look, Particles},
    sim::{
        Direction,
        maze::{
            Cell, Grid, MazeGame, Tile,
            ground::{Gates, GroundEvent},
        },
    },
};

crate::ui::messages::messages! { GroundMsg in "ground.ftl":
    BrushGate BrushOneWay BrushConveyor BrushPortal BrushWanderingBonus
    HowToGate HowToOneWay HowToLayConveyor HowToPortal HowToWanderingBonus
}

/// From the middle of a corridor to the line of its wall.
const HALF_WIDTH: f32 = (0.5 + super::walls::INSET) * TILE;

/// Someone who may push a gate or a door aside: where they are, and their heading.
type Passer = (Vec2, Direction);

fn centre(tile: Tile) -> Vec2 {
    in_units(tile.centre())
}

fn unit(way: Direction) -> Vec2 {
    way.unit().as_vec2()
}

/// How far open, from 0 to 1, a passer holds something that stands at `at`.
fn pushed_open(at: Vec2, (place, heading): Passer) -> f32 {
    let (offset, along) = (place - at, unit(heading));
    let is_in_line = offset.perp_dot(along).abs() < TILE / 2.0;
    if is_in_line { (2.0 - 1.6 * offset.dot(along).abs() / TILE).clamp(0.0, 1.0) } else { 0.0 }
}

/// What never moves, which goes under the walls.
pub fn draw_floor(canvas: &mut Canvas, grid: &Grid) {
    conveyors::draw_beds(canvas, grid);
    for tile in grid.new_ground() {
        match grid[tile] {
            Cell::Gate => gates::draw_plate(canvas, tile),
            Cell::Portal(pair) => portals::draw_pool(canvas, tile, pair),
            _ => {}
        }
    }
}

/// The moving parts as they are before play, for a design that need not be playable.
pub fn draw_at_rest(canvas: &mut Canvas, grid: &Grid) {
    draw_tiles(canvas, grid, grid.new_ground(), &[], 0.0);
    Gates::new(grid).all().iter().for_each(|gate| gates::draw(canvas, gate, &[], 0.0));
}

/// The moving parts in play, which go under the actors.
pub fn draw(canvas: &mut Canvas, game: &MazeGame, hud: &Hud<'_>) {
    let (maze, players) = (&game.maze, game.players());
    let passers: Vec<Passer> = (players.iter())
        .map(|player| (in_units(player.pacman.position), player.pacman.prev_direct))
        .chain(game.ghosts.iter().map(|ghost| (in_units(ghost.position()), ghost.direction)))
        .collect();
    draw_tiles(canvas, maze.grid(), maze.ground.iter(), &passers, hud.flourish_time(game.tick));
    for gate in maze.gates.all() {
        let age = gate.swung.map_or(0.0, |(_, tick)| hud.seconds(game.tick.since(tick)));
        gates::draw(canvas, gate, &passers[..players.len()], age);
    }
    players.iter().for_each(|player| conveyors::draw_slipstream(canvas, maze, player));
    portals::draw_warnings(canvas, game);
}

fn draw_tiles(
    canvas: &mut Canvas,
    grid: &Grid,
    tiles: impl Iterator<Item = Tile>,
    passers: &[Passer],
    time: f32,
) {
    for tile in tiles {
        match grid[tile] {
            Cell::OneWay(way) => one_way::draw(canvas, tile, way, passers, time),
            Cell::Conveyor(way) => conveyors::draw_arrows(canvas, grid, tile, way, time),
            Cell::Portal(pair) => portals::draw_swirl(canvas, tile, pair, time),
            _ => {}
        }
    }
}

pub fn follow(event: GroundEvent, particles: &mut Particles, look: Look) {
    match event {
        GroundEvent::GateSwung(gate) => {
            particles.burst(centre(gate.tile.next(gate.barred)), gates::COLOR, 7, 2.5)
        }
        GroundEvent::OneWayPassed(tile) => particles.ripple(centre(tile), one_way::COLOR, 26.0),
        GroundEvent::ConveyorBoarded(tile) => {
            particles.burst(centre(tile), conveyors::COLOR, 6, 2.5)
        }
        GroundEvent::PlayerWarped(portal) => {
            let color = portals::color(look, portal.pair);
            particles.ripple(centre(portal.tile), color, 36.0);
            // Wide, to lead the eye to where the player now is.
            particles.ripple(centre(portal.partner), color, 110.0);
            particles.burst(centre(portal.partner), color, 14, 4.5);
        }
        GroundEvent::GhostWarped(portal) => {
            particles.ripple(centre(portal.partner), portals::color(look, portal.pair), 44.0)
        }
    }
}
