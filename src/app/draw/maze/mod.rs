//! The maze game.

pub mod actors;
mod intents;
mod panels;
pub mod walls;

use glam::{Vec2, vec2};

use super::{
    Canvas, Sprite, Style, game_time,
    palette::{AMBER, FOOD, GROUND},
    particles,
};
use crate::{
    app::{
        geometry::{Rect, View, centred, pop, rect},
        messages::Msg,
        screens::Shell,
    },
    sim::maze::{Cell, Design, Grid, MazeGame, Phase, Position, Prize, Tile, TileSet},
};

/// A maze is drawn in its own units, this many to a tile, and then scaled to fit.
pub const TILE: f32 = 24.0;
pub const BOARD: Rect = rect(288.0, 12.0, 704.0, 696.0);

/// The view that shows a whole grid in `area`.
pub fn fitted(grid: &Grid, area: Rect) -> View {
    /// A smaller grid is not magnified any further, or its sprites would blur.
    const FEWEST_TILES: f32 = 9.0;
    let middle = (grid.size() - 1).as_vec2() / 2.0;
    let tiles = (grid.size() + 2).as_vec2().max(Vec2::splat(FEWEST_TILES));
    View::fitting(centred(middle * TILE, tiles * TILE), area)
}

pub fn in_units(position: Position) -> Vec2 {
    position.in_tiles().as_vec2() * TILE
}

pub fn thumbnail(canvas: &mut Canvas, design: &Design, area: Rect) {
    canvas.viewed(fitted(&design.grid, area), |canvas| {
        walls::draw(canvas, design, 0.0);
        for tile in design.grid.tiles_of(Cell::Energizer) {
            canvas.disc(in_units(tile.centre()), 0.55 * TILE, FOOD);
        }
    });
}

pub fn draw(canvas: &mut Canvas, shell: &Shell, before: &MazeGame, now: &MazeGame) {
    let (session, maze) = (shell.session(), &now.maze);
    let (view, blend, time) =
        (fitted(maze.grid(), BOARD), session.ticker.blend(), game_time(shell));
    let (panels, is_lit) =
        (panels::Panels::of(shell, now), now.phase == Phase::Cleared && !canvas.look.is_calm);
    let walls_key = ("walls", maze.fingerprint, maze.design.theme, is_lit);
    let (live_food, still_food) = split_food(now);
    canvas.backdrop((walls_key, &panels, &still_food), |canvas| {
        canvas.backdrop(walls_key, |canvas| {
            canvas.viewed(view, |canvas| {
                walls::draw(canvas, &maze.design, if is_lit { 0.6 } else { 0.0 })
            });
        });
        panels.draw(canvas, &shell.text);
        canvas.viewed(view, |canvas| food(canvas, maze.grid(), still_food.iter(), time));
    });
    panels.draw_figures(canvas, shell, now);

    let age = (now.phase_age().0 as f32 + blend) / 60.0;
    canvas.viewed(view, |canvas| {
        food(canvas, maze.grid(), live_food.iter(), time);
        if let Some(at) = now.bonus() {
            let leaving = (now.bonus_left.0 as f32 / 20.0).min(1.0);
            canvas.stamp(
                in_units(at) + Vec2::Y * 2.0 * (time * 5.0).sin(),
                prize(now.level.prize()).sized(36.0).scaled(leaving),
            );
        }
        if session.shows_intents {
            intents::draw(canvas, now);
        }
        actors::draw(canvas, before, now, blend, time);
        walls::portal_lines(canvas, &maze.design);
        for particle in &session.effects.particles {
            particles::particle(canvas, particle, particle.at, blend);
        }
        for popup in &session.effects.popups {
            particles::popup(canvas, popup, popup.at, blend);
        }
    });
    let below_house = view.apply(in_units(maze.house.seats[1]) + Vec2::Y * 3.0 * TILE);
    match now.phase {
        Phase::Ready if session.hold.is_none() => {
            banner(canvas, &shell.text[Msg::Ready], below_house, age)
        }
        Phase::Cleared => banner(canvas, &shell.text[Msg::Cleared], below_house, age),
        _ => {}
    }
}

/// The food that may change soon, and the food that can wait in the backdrop: plain dots outside
/// the players' blocks of the maze.
fn split_food(game: &MazeGame) -> (TileSet, TileSet) {
    const BLOCK: i32 = 10;
    let (mut live, mut still) = (TileSet::EMPTY, TileSet::EMPTY);
    for tile in game.food.iter() {
        let is_near = game.players().iter().any(|player| player.tile.0 / BLOCK == tile.0 / BLOCK);
        let is_live = is_near || game.maze.grid()[tile] == Cell::Energizer;
        if is_live { &mut live } else { &mut still }.insert(tile);
    }
    (live, still)
}

fn banner(canvas: &mut Canvas, text: &str, at: Vec2, age: f32) {
    let (style, size) = (Style::display(28.0, AMBER).centred(), pop(age * 4.0));
    let at = at.min(vec2(f32::MAX, 680.0));
    canvas.plate(
        centred(at, vec2(canvas.text_width(text, style) + 36.0, 40.0) * size.max(0.05)),
        20.0,
        GROUND.faded(0.92),
    );
    canvas.text(text, at, style.scaled(size));
}

pub fn food(canvas: &mut Canvas, grid: &Grid, tiles: impl Iterator<Item = Tile>, time: f32) {
    // In the largest mazes a dot to scale would be too small to see.
    let dot_size = (3.0 * canvas.pixel()).clamp(6.5, TILE * 0.6);
    let pulse = 0.88 + 0.12 * (time * 6.0).sin();
    for tile in tiles {
        let at = in_units(tile.centre());
        if grid[tile] == Cell::Energizer {
            canvas.stamp(at, Sprite::Glow.sized(44.0).tinted(FOOD.faded(0.45)).scaled(pulse));
            canvas.stamp(at, Sprite::Disc.sized(19.0).tinted(FOOD).scaled(pulse));
        } else {
            canvas.stamp(at, Sprite::Disc.sized(dot_size).tinted(FOOD));
        }
    }
}

fn prize(prize: Prize) -> Sprite {
    use Sprite::*;
    [Berry, Plum, Pear, Melon, Star, Gem, Moon, Crown][prize as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Bots, Game, Inputs, Seed, Stage, driving::Difficulty, maze::classic};

    #[test]
    fn all_food_is_drawn_once_and_the_backdrop_seldom_changes() {
        let mut game = Game::for_bots(&Stage::Maze(classic()), Seed(1));
        let (mut bots, mut inputs) =
            (Bots::new(Difficulty::Hard, Seed(1), true), Inputs::default());
        let mut backdrops = Vec::new();
        for _ in 0..3600 {
            bots.fill(&game, &mut inputs);
            game.step(&inputs, &mut |_| ());
            let Game::Maze(now) = &game else { unreachable!() };
            let (live, still) = split_food(now);
            assert_eq!(live.iter().chain(still.iter()).collect::<TileSet>(), now.food);
            assert_eq!(live.count() + still.count(), now.food_left);
            backdrops.push(still);
        }
        backdrops.dedup();
        assert!(backdrops.len() < 60, "{} backdrops in a minute", backdrops.len());
    }
}
