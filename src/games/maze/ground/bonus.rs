//! The bonus, which bobs in its place or hops along its route.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::centre;
use crate::{
    games::{
        Hud,
        maze::board::{self, TILE, in_units},
    },
    gfx::{Canvas, icons, palette::AMBER},
    sim::maze::{MazeGame, Phase},
};

/// Tiles of its route that are marked, so that a player can cut it off.
const SHOWN_AHEAD: usize = 9;
const HOPS_A_SECOND: f32 = 2.0;

pub fn draw(canvas: &mut Canvas, game: &MazeGame, hud: &Hud<'_>) {
    let Some(at) = game.bonus() else { return };
    let (time, leaving) =
        (hud.flourish_time(game.tick), (game.bonus_left.0 as f32 / 20.0).min(1.0));
    let prize = board::prize(game.level.prize()).sized(1.5 * TILE).scaled(leaving);
    let Some(route) = &game.bonus_route else {
        return canvas.stamp(in_units(at) + Vec2::Y * 2.0 * (time * 5.0).sin(), prize);
    };
    for (order, &tile) in route.ahead(game.bonus_left).iter().take(SHOWN_AHEAD).enumerate() {
        let nearness = 1.0 - order as f32 / SHOWN_AHEAD as f32;
        canvas.ring(centre(tile), 6.0, 2.0, AMBER.faded(0.85 * nearness));
    }
    let blend = if game.phase == Phase::Playing { hud.blend } else { 1.0 };
    let at = route.place(f64::from(game.bonus_left.0 as f32 + 1.0 - blend)).as_vec2() * TILE;
    let height = (time * HOPS_A_SECOND * PI).sin().abs();
    let squash = if canvas.look.is_calm { 0.0 } else { 0.18 * (1.0 - height).powi(3) };
    canvas.stamp(at, icons::GLOW.sized(44.0).tinted(AMBER.faded(0.5)).scaled(leaving));
    canvas.stamp(at - Vec2::Y * 9.0 * height, prize.stretched(vec2(1.0 + squash, 1.0 - squash)));
}
