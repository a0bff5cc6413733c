//! Walls as continuous rounded outlines, traced from any grid.

use std::collections::HashSet;

use glam::{IVec2, Vec2, vec2};

use super::{board::TILE, ground, palette::wall_color, themes, wall_style::WallStyle};
use crate::{
    gfx::{Canvas, Color, centred, icons, palette::PINK},
    sim::{
        Direction,
        maze::{Cell, Design, Grid, Tile},
    },
};

/// How far an outline stands back from the edge of its tiles, which makes corridors wide enough
/// for actors of nearly two tiles.
pub const INSET: f32 = 0.37;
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

/// A line, in tiles, along each side of the house or its door that no wall parts from a corridor.
/// It stops a player just as a wall does.
fn fences(grid: &Grid) -> impl Iterator<Item = [Vec2; 2]> {
    use Direction::*;
    let rooms = grid.tiles_of(Cell::House).flat_map(|room| Direction::ALL.map(|way| (room, way)));
    let door_ends = grid.tiles_of(Cell::Door).flat_map(|door| [(door, West), (door, East)]);
    let open_sides = rooms.chain(door_ends).filter(|&(tile, way)| grid.is_corridor(tile.next(way)));
    open_sides.map(|(tile, way)| {
        let middle = tile.0.as_vec2() + way.unit().as_vec2() * (0.5 - INSET);
        [way.unit().perp(), -way.unit().perp()].map(|along| {
            let reach = match grid.get(Tile(tile.0 + along)) {
                Some(cell) if cell.is_corridor() => 0.5 - INSET,
                _ => 0.5 + INSET,
            };
            middle + along.as_vec2() * reach
        })
    })
}

/// A line, in tiles, across each tile of the door.
fn doors(grid: &Grid) -> impl Iterator<Item = [Vec2; 2]> {
    grid.tiles_of(Cell::Door).map(|door| {
        [Direction::West, Direction::East].map(|way| {
            let reach = match grid.get(door.next(way)) {
                Some(Cell::Door) => 0.5,
                Some(cell) if cell.is_corridor() => 0.5 - INSET,
                _ => 0.68,
            };
            door.0.as_vec2() + way.unit().as_vec2() * reach
        })
    })
}

/// The quarter circle that rounds a corner of an outline. Angles are in degrees.
pub struct Bend {
    pub centre: Vec2,
    pub radius: f32,
    pub start: f32,
    pub sweep: f32,
}

fn bends(corners: &[Vec2]) -> Vec<Bend> {
    let bend = |(index, &corner): (usize, &Vec2)| {
        let arriving = corner - corners[(index + corners.len() - 1) % corners.len()];
        let leaving = corners[(index + 1) % corners.len()] - corner;
        let turn = arriving.perp_dot(leaving).signum();
        let room = arriving.length().min(leaving.length()) / 2.0 - 0.005;
        let radius = room.min(if turn > 0.0 { OUTER_RADIUS } else { INNER_RADIUS });
        let (arriving, leaving) = (arriving.normalize(), leaving.normalize());
        Bend {
            centre: (corner + (leaving - arriving) * radius) * TILE,
            radius: radius * TILE,
            start: (-leaving).to_angle().to_degrees(),
            sweep: 90.0 * turn,
        }
    };
    corners.iter().enumerate().map(bend).collect()
}

/// Each wall's outline as its bends, which straight lines join.
pub fn outlines(grid: &Grid) -> Vec<Vec<Bend>> {
    trace(grid).iter().map(|corners| bends(corners)).collect()
}

/// The walls in their theme's style.
pub fn draw(canvas: &mut Canvas, design: &Design) {
    let (grid, color) = (&design.grid, wall_color(design.theme));
    let points = |bend: &Bend| canvas.arc_points(bend.centre, bend.radius, bend.start, bend.sweep);
    let outlines: Vec<Vec<Vec2>> =
        outlines(grid).iter().map(|bends| bends.iter().flat_map(points).collect()).collect();
    let style = match canvas.look.is_high_contrast {
        true => WallStyle::plain(color),
        false => themes::wall_style(design.theme),
    };
    shallows(canvas, grid, color);
    ground::draw_floor(canvas, grid);
    style.draw(canvas, grid, &outlines, color);
    let line_width = canvas.pixel().max(style.line_width);
    for [from, to] in fences(grid) {
        canvas.line(from * TILE, to * TILE, line_width, color);
    }
    for [from, to] in doors(grid) {
        canvas.line(from * TILE, to * TILE, 3.5, PINK);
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
    let color = wall_color(design.theme).mix(Color::WHITE, 0.65);
    for (mouth, outward) in portals(&design.grid) {
        canvas.stamp(
            mouth,
            icons::DISC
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
    use crate::sim::{
        Seed,
        maze::{Maze, testing},
    };

    #[test]
    fn a_line_is_drawn_across_exactly_the_ways_that_are_blocked() {
        for maze in (0..500).map(Seed).map(testing::jumble).chain(testing::built_in()) {
            let flat = Maze::new(maze.design.flattened()).unwrap();
            let grid = maze.grid();
            let mut lines: Vec<[Vec2; 2]> = fences(grid).chain(doors(grid)).collect();
            for corners in trace(grid) {
                let next_corners = corners.iter().cycle().skip(1);
                lines.extend(corners.iter().zip(next_corners).map(|(&from, &to)| [from, to]));
            }
            for tile in grid.tiles().filter(|&tile| grid.is_corridor(tile)) {
                for way in Direction::ALL {
                    // Everything is upright or level, so lines meet when their bounds do.
                    let (here, there) = (tile.0.as_vec2(), tile.next(way).0.as_vec2());
                    let is_drawn = lines.iter().any(|&[from, to]| {
                        from.min(to).cmple(here.max(there)).all()
                            && from.max(to).cmpge(here.min(there)).all()
                    });
                    let is_blocked = !flat.exits(tile).contains(way);
                    assert_eq!(is_drawn, is_blocked, "{way} of {} in {}", tile.0, maze.design);
                }
            }
        }
    }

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
