//! Effects in the maze.

use glam::Vec2;

use super::Effects;
use crate::{
    app::draw::{
        maze::{TILE, in_units},
        palette,
    },
    sim::maze::{MazeEvent, MazeGame, Phase},
};

impl Effects {
    pub(super) fn follow_maze(&mut self, event: MazeEvent, game: &MazeGame) {
        match event {
            MazeEvent::EnergizerEaten { at } => self.ripple(in_units(at), palette::FOOD, 90.0),
            MazeEvent::GhostEaten { name, at, score } => {
                self.reward(in_units(at) - Vec2::Y * 8.0, score, self.look.ghost(name))
            }
            MazeEvent::BonusShown { at } => self.ripple(in_units(at), palette::AMBER, 50.0),
            MazeEvent::BonusEaten { at, score } => self.reward(in_units(at), score, palette::AMBER),
            MazeEvent::ExtraLife => {
                self.reward(in_units(game.players()[0].pacman.position), "+1", palette::TEAL)
            }
            MazeEvent::Ready => self.particles.clear(),
            _ => {}
        }
    }

    pub(super) fn follow_phase(&mut self, game: &MazeGame) {
        match (game.phase, game.phase_age().0) {
            (Phase::Dying(seat), 64) => self.burst(
                in_units(game.players()[seat].pacman.position),
                self.look.player(seat),
                20,
                3.5,
            ),
            (Phase::Cleared, age) if age % 8 == 0 && age < 64 => {
                let at = game.maze.grid().size().as_vec2()
                    * TILE
                    * Vec2::new(self.vary(0.1, 0.9), self.vary(0.1, 0.9));
                let color = self.rng.pick(&palette::CONFETTI);
                self.burst(at, color, 22, 6.0);
            }
            _ => {}
        }
    }
}
