//! The practice overlay: each ghost's target, and the path that it will take.

use glam::{IVec2, Vec2};

use super::{
    board::{TILE, in_units},
    palette::ghost_color,
};
use crate::{
    gfx::{Canvas, icons},
    sim::maze::{
        GhostName, MazeGame, Tile, foresight,
        targeting::{SHY_DISTANCE, Wave},
    },
};

pub fn draw(canvas: &mut Canvas, game: &MazeGame) {
    for intent in foresight::intents(game) {
        let color = ghost_color(canvas.look, intent.name);
        // Each keeps its own lane, so that shared corridors show every path.
        let middle = (GhostName::COUNT - 1) as f32 / 2.0;
        let lane = Vec2::splat((intent.name as usize as f32 - middle) * 4.5);
        let path: Vec<Vec2> = intent.path.iter().map(|&place| in_units(place) + lane).collect();
        for run in path.chunk_by(|from, to| from.distance(*to) < 2.0 * TILE) {
            canvas.path(run, 3.0, color.faded(0.8));
        }
        if let [.., before, end] = path[..] {
            canvas.stamp(
                end,
                icons::ARROW.sized(13.0).tinted(color).pointing((end - before).normalize_or_zero()),
            );
        }
        // A target beyond the board shows on its border.
        let target = Tile(intent.target.0.clamp(IVec2::NEG_ONE, game.maze.grid().size()));
        canvas
            .stamp(in_units(target.centre()) + lane / 2.0, icons::TARGET.sized(30.0).tinted(color));
        if intent.name == GhostName::Orange && game.modes.wave() == Wave::Chase {
            let (centre, radius) =
                (in_units(game.players()[0].pacman.position), SHY_DISTANCE as f32 * TILE);
            (0..36).for_each(|dash| {
                canvas.arc(centre, radius, [dash as f32 * 10.0, 4.0], 2.0, color.faded(0.55))
            });
        }
    }
}
