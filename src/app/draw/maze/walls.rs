//! Walls as continuous rounded outlines, traced from any grid.

use std::collections::HashSet;

use glam::{IVec2, Vec2, vec2};

use super::TILE;
use crate::{
    app::{
        draw::{
            Canvas, Color, Sprite,
            palette::{self, GROUND, PINK},
            shapes::ribs,
        },
        geometry::centred,
    },
    sim::{
        Direction,
        maze::{Cell, Design, Grid, Tile},
    },
};

/// How far an outline stands back from the edge of its tiles, which makes corridors wide enough
/// for actors of nearly two tiles.
const INSET: f32 = 0.37;
const OUTER_RADIUS: f32 = 0.42;
const INNER_RADIUS: f32 = 0.62;

/// Each wall's outline as its corners in tiles, with the wall on the right-hand side.
fn trace(grid: &Grid) -> Vec<Vec<Vec2>> {
    let is_wall = |at: IVec2| grid.get(Tile(at)) == Some(Cell::Wall);
    let mut seen = HashSet::new();
    let mut outlines = Vec::new();
    for start in grid.tiles_of(Cell::Wall).filter(|tile| !is_wall(tile.0 - IVec2::Y)) {
        // Walk along the edges of wall tiles, with open space on the left.
        let (mut tile, mut heading) = (start.0, IVec2::X);
        let mut corners = Vec::new();
        while seen.insert((tile, heading)) {
            let open = -heading.perp();
            let corner = |ahead: f32| {
                tile.as_vec2() + open.as_vec2() * (0.5 - INSET) + heading.as_vec2() * ahead
            };
            if !is_wall(tile + heading) {
                corners.push(corner(0.5 - INSET));
                heading = heading.perp();
            } else if is_wall(tile + heading + open) {
                corners.push(corner(0.5 + INSET));
                (tile, heading) = (tile + heading + open, open);
            } else {
                tile += heading;
            }
        }
        outlines.extend((!corners.is_empty()).then_some(corners));
    }
    outlines
}

fn rounded(canvas: &Canvas, corners: &[Vec2]) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let arriving = corner - corners[(index + corners.len() - 1) % corners.len()];
        let leaving = corners[(index + 1) % corners.len()] - corner;
        let turn = arriving.perp_dot(leaving).signum();
        let room = arriving.length().min(leaving.length()) / 2.0 - 0.005;
        let radius = room.min(if turn > 0.0 { OUTER_RADIUS } else { INNER_RADIUS });
        let (arriving, leaving) = (arriving.normalize(), leaving.normalize());
        let centre = corner + (leaving - arriving) * radius;
        points.extend(canvas.arc_points(
            centre * TILE,
            radius * TILE,
            (-leaving).to_angle().to_degrees(),
            90.0 * turn,
        ));
    }
    points
}

/// The walls in their theme's colour, lit towards white by `flash`.
pub fn draw(canvas: &mut Canvas, design: &Design, flash: f32) {
    let grid = &design.grid;
    let color = palette::walls(design.theme).mix(Color::WHITE, flash);
    let outlines: Vec<Vec<Vec2>> =
        trace(grid).iter().map(|corners| rounded(canvas, corners)).collect();
    let is_plain = canvas.is_thumbnail() || canvas.look.is_high_contrast;
    shallows(canvas, grid, color);
    for outline in outlines.iter().filter(|_| !is_plain) {
        let glow = [(0.0, color.faded(0.26)), (-4.0, color.faded(0.09)), (-12.0, color.faded(0.0))];
        canvas.strip(ribs(outline, true).map(|rib| (rib, glow)));
    }
    let height = grid.size().y as f32 * TILE;
    canvas.fill(&outlines, |at| GROUND.mix(color, 0.24 - 0.11 * at.y / height));
    for outline in &outlines {
        canvas.outline(
            outline,
            canvas.pixel().max(if canvas.look.is_high_contrast { 3.8 } else { 2.6 }),
            color,
        );
    }
    for door in grid.tiles_of(Cell::Door) {
        let reach =
            |way| if grid.get(door.next(way)) == Some(Cell::Door) { 0.5 } else { 0.68 } * TILE;
        let at = door.0.as_vec2() * TILE;
        canvas.line(
            at - Vec2::X * reach(Direction::West),
            at + Vec2::X * reach(Direction::East),
            3.5,
            PINK,
        );
    }
    for (mouth, outward) in portals(grid) {
        let across = outward.perp().abs();
        let beyond = centred(
            mouth + outward * 0.55 * TILE,
            outward.abs() * 1.1 * TILE + across * 1.6 * TILE,
        );
        canvas.clipped(beyond, |canvas| canvas.glow(mouth, 1.3 * TILE, color.faded(0.55)));
        for (step, opacity) in [(0.62, 0.8), (1.02, 0.4)] {
            canvas.chevron(
                mouth + outward * step * TILE,
                outward,
                6.0,
                2.4,
                color.mix(Color::WHITE, 0.4).faded(opacity),
            );
        }
    }
}

/// Ripples on the floor wherever ghosts are slowed.
fn shallows(canvas: &mut Canvas, grid: &Grid, color: Color) {
    let beside_tunnel = |tile: &Tile| {
        Direction::ALL.iter().any(|&way| grid.get(tile.next(way)) == Some(Cell::Tunnel))
    };
    for tile in grid.tiles_of(Cell::Slow).filter(|tile| !beside_tunnel(tile)) {
        for row in [-3.5, 3.5] {
            let wave: Vec<Vec2> = (-4..=4)
                .map(|step| {
                    tile.0.as_vec2() * TILE
                        + vec2(step as f32 * 1.8, row + 1.6 * (step as f32 * 1.1).sin())
                })
                .collect();
            canvas.path(&wave, 1.8, color.faded(0.5));
        }
    }
}

/// The centre of each tunnel's mouth, and the way into it.
fn portals(grid: &Grid) -> impl Iterator<Item = (Vec2, Vec2)> {
    grid.tiles_of(Cell::Tunnel).filter_map(|tunnel| {
        let inward =
            Direction::ALL.into_iter().find(|&way| grid.is_inside_border(tunnel.next(way)))?;
        Some((tunnel.next(inward).0.as_vec2() * TILE, -inward.unit().as_vec2()))
    })
}

/// The bright line across each tunnel's mouth. It goes over the actors, to hide where they are cut.
pub fn portal_lines(canvas: &mut Canvas, design: &Design) {
    let color = palette::walls(design.theme).mix(Color::WHITE, 0.65);
    for (mouth, outward) in portals(&design.grid) {
        canvas.stamp(
            mouth,
            Sprite::Disc
                .sized(1.8 * TILE)
                .tinted(color)
                .pointing(outward)
                .stretched(vec2(1.0, 0.11)),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_with_a_pillar_has_three_outlines_of_four_corners() {
        let mut grid = Grid::solid(IVec2::splat(7));
        for tile in grid.tiles() {
            if grid.is_inside_border(tile) && tile != Tile::new(3, 3) {
                grid.set(tile, Cell::Dot);
            }
        }
        assert_eq!(trace(&grid).iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 4]);
    }
}
