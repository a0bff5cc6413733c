//! How things look. Drawing only reads: it never changes a game or a screen.

mod atlas;
pub mod canvas;
mod color;
#[cfg(test)]
mod color_blind_tests;
mod driving;
mod editor;
mod fonts;
mod hud;
pub mod maze;
mod page;
pub mod palette;
mod particles;
mod pictures;
mod shapes;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod viewer;

use std::time::Duration;

pub use canvas::Canvas;
pub use color::Color;
pub use fonts::Fallback;
#[cfg(test)]
pub use fonts::tests::TEST_FACE;
use glam::Vec2;
pub use sprites::{Sprite, Stamp};
pub use text::Style;

use super::{
    geometry::{LAYOUT, View, ease_out, rect},
    screens::{Shell, viewer::PICTURE},
};
use crate::sim::{Game, maze::Player};

const SLIDE_TIME: Duration = Duration::from_millis(180);

/// The whole window.
pub fn screen(canvas: &mut Canvas, shell: &Shell) {
    match shell.menu() {
        Some(open) => page::menu(canvas, shell, open, |canvas| scene(canvas, shell)),
        None => {
            scene(canvas, shell);
            hud::hold_prompt(canvas, shell, &players(&shell.session().game));
        }
    }
    hud::toast(canvas, shell);
    hud::frame_rate(canvas, shell);
    if let Some(arrival) = shell.arrival.filter(|_| !canvas.look.is_calm) {
        let from = if arrival.is_from_right { 60.0 } else { -60.0 };
        canvas
            .slide(from * (1.0 - ease_out((shell.now - arrival.at).div_duration_f32(SLIDE_TIME))));
    }
}

/// One frame of a GIF: the game alone, over a line that shows how far through the film it is.
pub fn film_frame(canvas: &mut Canvas, shell: &Shell, progress: f32) {
    play(canvas, shell);
    canvas.rect(rect(0.0, LAYOUT.h - 5.0, LAYOUT.w * progress, 5.0), palette::AMBER);
}

/// What lies under any menu.
fn scene(canvas: &mut Canvas, shell: &Shell) {
    match (shell.editor(), shell.viewer()) {
        (Some(editor), _) => editor::draw(canvas, shell, editor),
        (_, Some(viewer)) => {
            canvas.viewed(View::fitting(LAYOUT, PICTURE), |canvas| {
                canvas.clipped(LAYOUT, |canvas| play(canvas, shell))
            });
            viewer::controls(canvas, shell, viewer);
        }
        _ => play(canvas, shell),
    }
}

fn play(canvas: &mut Canvas, shell: &Shell) {
    let session = shell.session();
    match (&session.previous, &session.game) {
        (Game::Paddock(before), Game::Paddock(now)) => {
            driving::paddock::draw(canvas, shell, before, now)
        }
        (Game::Race(before), Game::Race(now)) => driving::race::draw(canvas, shell, before, now),
        (Game::Maze(before), Game::Maze(now)) => maze::draw(canvas, shell, before, now),
        _ => unreachable!("a session keeps to one kind of game"),
    }
}

/// Where the people in a game are, in the layout.
fn players(game: &Game) -> Vec<Vec2> {
    match game {
        Game::Paddock(paddock) => vec![paddock.car.position.as_vec2()],
        Game::Race(race) => {
            let view = View::fitting(LAYOUT, driving::race::FIELD);
            race.people().iter().map(|racer| view.apply(racer.car.position.as_vec2())).collect()
        }
        Game::Maze(game) => {
            let view = maze::fitted(game.maze.grid(), maze::BOARD);
            let place = |player: &Player| view.apply(maze::in_units(player.pacman.position));
            game.players().iter().map(place).collect()
        }
    }
}

/// The clock for idle flourishes, in seconds. It stands still when the game does, or motion is reduced.
fn game_time(shell: &Shell) -> f32 {
    if shell.look().is_calm {
        return 0.0;
    }
    let session = shell.session();
    // Wrapped hourly, so that an f32 keeps its precision.
    ((session.game.tick().0 % 216_000) as f32 + session.ticker.blend()) / 60.0
}
