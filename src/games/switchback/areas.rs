//! Where things go: a bar at the top, and under it the town, repeated to the window's edges.

use glam::{DVec2, Vec2, vec2};

use crate::{
    games::wrapping::{self, Fade},
    gfx::{Canvas, Rect, View, centred, rect},
    sim::{
        driving::Torus,
        maze::Tile,
        switchback::town::{self, Plan},
    },
    ui::{
        hints,
        layout::{Length::Fixed, REST, Split},
    },
};

pub const TILE: f32 = town::TILE as f32;
const HEAD_HEIGHT: f32 = 64.0;
/// A tall window has room for more.
const TALL_HEAD_HEIGHT: f32 = 92.0;
/// At least this many tiles of the far side show beyond each edge.
const STRIPS: Vec2 = vec2(0.5, 0.5);
const FADE: Fade = Fade { span: [0.4 * TILE, TILE], dimming: 0.6 };

pub fn middle_of(tile: Tile) -> Vec2 {
    town::centre(tile).as_vec2()
}

pub fn square(tile: Tile) -> Rect {
    centred(middle_of(tile), Vec2::splat(TILE))
}

/// In the town's pixels.
pub fn bounds(plan: &Plan) -> Rect {
    let size = plan.size().as_vec2() * TILE;
    rect(0.0, 0.0, size.x, size.y)
}

#[derive(Clone, Copy)]
pub struct Areas {
    pub head: Rect,
    pub field: Rect,
    /// For the keys. In a window with no room to spare it lies over the field.
    pub foot: Rect,
    pub has_own_foot: bool,
    /// From the town's pixels.
    pub board: View,
}

impl Areas {
    /// A tile is a whole number of the window's pixels, so that copies of the town meet exactly.
    pub fn new(whole: Rect, window: View, plan: &Plan) -> Self {
        let tiles = plan.size().as_vec2() + 2.0 * STRIPS;
        let foot_height = 1.25 * hints::ROW_HEIGHT;
        let has_own_foot = whole.h - TALL_HEAD_HEIGHT - foot_height >= whole.w * tiles.y / tiles.x;
        let [head, rest] = whole
            .rows([Fixed(if has_own_foot { TALL_HEAD_HEIGHT } else { HEAD_HEIGHT }), REST], 0.0);
        let [above, foot] = rest.rows([REST, Fixed(foot_height)], 0.0);
        let field = if has_own_foot { above } else { rest };

        let tile = ((field.size() / tiles).min_element() * window.scale).floor().max(1.0);
        let origin = (window.apply(field.center()) - plan.size().as_vec2() * tile / 2.0).round();
        let board = View { origin: window.undo(origin), scale: tile / TILE / window.scale };
        Self { head, field, foot, has_own_foot, board }
    }

    /// `draw` works in the town's pixels.
    pub fn look(self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.clipped(self.field, |canvas| canvas.viewed(self.board, draw));
    }
}

/// Calls `draw` for each place in view where something of this reach shows.
pub fn wrapped(
    canvas: &mut Canvas,
    torus: Torus,
    at: Vec2,
    reach: f32,
    draw: &mut dyn FnMut(&mut Canvas, Vec2),
) {
    wrapping::wrapped(canvas, torus, FADE, at, reach, draw);
}

/// Part of the way between two ticks' places. What has been thrown or sent home is not blended.
pub fn blended(torus: Torus, before: DVec2, now: DVec2, blend: f32) -> Vec2 {
    let moved = torus.between(before, now).as_vec2();
    now.as_vec2() - if moved.length() < TILE { moved * (1.0 - blend) } else { Vec2::ZERO }
}
