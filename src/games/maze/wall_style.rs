//! What walls are made of: a fill, a pattern on it, and an edge with its trim.

use glam::{IVec2, Vec2, ivec2};

use super::{board::TILE, walls::INSET};
use crate::{
    gfx::{
        Canvas, Color, Sprite, key_of,
        palette::GROUND,
        shapes::{Rib, ribs},
    },
    sim::{
        Direction,
        maze::{Cell, Grid, Tile},
    },
};

/// A grid of more tiles is drawn too small for a pattern to be worth its cost.
const MOST_PATTERNED_TILES: i32 = 64 * 64;
/// The thickness of a wall of one tile.
const THIN_WALL: f32 = (1.0 - 2.0 * INSET) * TILE;

#[derive(Clone, Copy)]
pub enum Edge {
    Flat,
    /// Light spills onto the floor.
    Glowing,
    /// It glows, and a second line runs inside the first.
    DoubleTube,
    /// Lit from above.
    Bevelled,
}

/// Squares that cover the thick parts of a wall.
#[derive(Clone, Copy)]
pub enum Pattern {
    None,
    Upright(&'static [Sprite]),
    /// Each faces any of the four ways.
    Turned(&'static [Sprite]),
}

/// A sprite that is repeated along the edge, with its top to the corridor.
#[derive(Clone, Copy)]
pub struct Trim {
    pub sprite: Sprite,
    pub size: f32,
    pub spacing: f32,
}

#[derive(Clone, Copy)]
pub struct WallStyle {
    pub fill: Color,
    pub pattern: Pattern,
    pub edge: Edge,
    pub line_width: f32,
    pub trim: Option<Trim>,
}

impl WallStyle {
    pub fn plain(color: Color) -> Self {
        let fill = GROUND.mix(color, 0.22);
        Self { fill, pattern: Pattern::None, edge: Edge::Flat, line_width: 3.8, trim: None }
    }

    /// `outlines` have the wall on their right.
    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid, outlines: &[Vec<Vec2>], color: Color) {
        let (height, is_detailed) = (grid.size().y as f32 * TILE, !canvas.is_thumbnail());
        canvas.fill(outlines, |at| self.fill.mix(GROUND, 0.25 * at.y / height));
        if grid.size().element_product() <= MOST_PATTERNED_TILES {
            self.pattern.draw(canvas, grid);
        }
        for outline in outlines.iter().filter(|_| is_detailed) {
            self.edge.draw(canvas, outline, color);
        }
        for outline in outlines {
            canvas.outline(outline, canvas.pixel().max(self.line_width), color);
        }
        if let Some(trim) = self.trim.filter(|_| is_detailed) {
            for Rib { at, side } in
                outlines.iter().flat_map(|outline| spaced(outline, trim.spacing))
            {
                canvas.stamp(at, trim.sprite.sized(trim.size).pointing(-side));
            }
        }
    }
}

impl Edge {
    fn draw(self, canvas: &mut Canvas, outline: &[Vec2], color: Color) {
        let glow = [(-7.0, color.faded(0.0)), (0.0, color.faded(0.32))];
        match self {
            Self::Flat => {}
            Self::Glowing => canvas.strip(ribs(outline, true).map(|rib| (rib, glow))),
            Self::DoubleTube => {
                Self::Glowing.draw(canvas, outline, color);
                // In a thin wall it lies hidden under the far side's line.
                let inner = color.mix(Color::hex(0x62e6ff), 0.7).faded(0.8);
                let (half, clear) = (canvas.pixel().max(1.5), inner.faded(0.0));
                let tube =
                    [(THIN_WALL - half, clear), (THIN_WALL, inner), (THIN_WALL + half, clear)];
                canvas.strip(ribs(outline, true).map(|rib| (rib, tube)));
            }
            Self::Bevelled => canvas.strip(ribs(outline, true).map(|rib| {
                let lit = rib.side.normalize_or_zero().dot(Vec2::new(0.45, 0.9));
                let shade = if lit > 0.0 { color.mix(Color::WHITE, 0.4) } else { Color::BLACK };
                (rib, [(0.0, shade.faded(0.7 * lit.abs())), (THIN_WALL, shade.faded(0.0))])
            })),
        }
    }
}

impl Pattern {
    fn draw(self, canvas: &mut Canvas, grid: &Grid) {
        let (sprites, facings): (_, &[Direction]) = match self {
            Self::None => return,
            Self::Upright(sprites) => (sprites, &[Direction::North]),
            Self::Turned(sprites) => (sprites, &Direction::ALL),
        };
        for tile in thick_parts(grid) {
            // By place, so that an edit leaves the rest as it was.
            let chance = key_of(tile) as usize;
            let facing = facings[chance / sprites.len() % facings.len()].unit().as_vec2();
            let square = sprites[chance % sprites.len()].sized(TILE).pointing(facing);
            canvas.stamp((tile.0.as_vec2() + 0.5) * TILE, square);
        }
    }
}

/// The top left tile of every two by two of wall. A square of one tile fits at its middle.
fn thick_parts(grid: &Grid) -> impl Iterator<Item = Tile> {
    grid.tiles_of(Cell::Wall).filter(|tile| {
        let others = [IVec2::X, IVec2::Y, ivec2(1, 1)];
        others.iter().all(|&step| grid.get(Tile(tile.0 + step)) == Some(Cell::Wall))
    })
}

/// Evenly spaced places round an outline, about `spacing` apart.
fn spaced(outline: &[Vec2], spacing: f32) -> Vec<Rib> {
    let sides = || outline.iter().zip(outline.iter().cycle().skip(1));
    let length: f32 = sides().map(|(&from, &to)| from.distance(to)).sum();
    let step = length / (length / spacing).ceil();
    let (mut places, mut ahead) = (Vec::new(), step / 2.0);
    for (&from, &to) in sides() {
        let (along, length) = ((to - from).normalize_or_zero(), from.distance(to));
        while ahead < length {
            places.push(Rib { at: from + along * ahead, side: along.perp() });
            ahead += step;
        }
        ahead -= length;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{canvas::corners, rect};

    #[test]
    fn trim_closes_evenly_round_an_outline_and_faces_into_the_wall() {
        let wall = rect(0.0, 0.0, 40.0, 20.0);
        let places = spaced(&corners(wall), 11.0);
        assert_eq!(places.len(), 11);
        assert!(places.iter().all(|rib| wall.contains(rib.at + rib.side)));
    }
}
