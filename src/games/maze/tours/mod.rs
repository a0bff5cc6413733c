//! What makes a tour more than its mazes: scenes on the way, and a finale.

mod finale;
mod first;
mod second;
mod skit;
mod stage;
mod tally;

use skit::Skit;
pub use tally::Tally;

use crate::{
    games::{Interlude, Plan},
    sim::maze::{MazeGame, Phase, Tour, medals::LevelProgress},
};

/// A tour's scenes, each with the mazes cleared before it, and then its finale.
fn programme(tour: Tour) -> (&'static [(u32, Skit)], &'static Skit) {
    match tour {
        Tour::First => (&[(2, first::TRAP), (5, first::TOWER), (8, first::LAPS)], &first::CROWN),
        Tour::Second => (&[(2, second::BELT), (4, second::PORTALS)], &second::PHOTO),
    }
}

/// It follows from the game alone, so one that was left at a finale comes back to it.
/// The scenes play on the first time round, and the finale on every one.
pub fn interlude(game: &MazeGame, plan: &Plan) -> Option<Interlude> {
    let is_new_level = game.phase == Phase::Ready
        && game.phase_age().is_zero()
        && game.progress == LevelProgress::default();
    let cleared = game.levels_cleared;
    let tour = Tour::named(plan.way.name).filter(|_| is_new_level && cleared > 0)?;
    let ((scenes, finale), theme) = (programme(tour), game.mazes.maze(cleared - 1).design.theme);
    if cleared.is_multiple_of(tour.stops().len() as u32) {
        return Some(Interlude { ending: Some(finale::page(tour, game)), ..finale.staged(theme) });
    }
    scenes.iter().find(|&&(after, _)| after == cleared).map(|(_, skit)| skit.staged(theme))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use glam::uvec2;

    use super::*;
    use crate::{
        games,
        gfx::{Canvas, Look},
        sim::maze::Theme,
        ui::messages::{Locale, Messages},
    };

    fn skits() -> impl Iterator<Item = &'static Skit> {
        [Tour::First, Tour::Second]
            .into_iter()
            .map(programme)
            .flat_map(|(scenes, finale)| scenes.iter().map(|(_, skit)| skit).chain([finale]))
    }

    #[test]
    fn each_scene_is_short_has_its_own_title_and_sounds_within_its_length() {
        let titles: BTreeSet<&str> = skits().map(|skit| skit.title.into()).collect();
        assert_eq!(titles.len(), 7);
        for skit in skits() {
            assert!(skit.length <= 10.0 && skit.sounds.len() >= 4, "{:?}", skit.title);
            let mut seconds = skit.sounds.iter().flat_map(|(_, seconds)| *seconds);
            assert!(seconds.all(|&at| at < skit.length), "{:?}", skit.title);
        }
    }

    #[test]
    fn every_frame_of_every_scene_has_finite_corners() {
        let (text, mut canvas) =
            (Messages::new(Locale::English, games::catalogs()), Canvas::default());
        for (skit, is_calm) in skits().flat_map(|skit| [(skit, false), (skit, true)]) {
            let interlude = skit.staged(Theme::Blue);
            for frame in 0..=(skit.length * 20.0) as u32 {
                canvas.paint(uvec2(320, 180), Look { is_calm, ..Look::default() }, |canvas| {
                    (interlude.draw)(canvas, frame as f32 / 20.0, &text)
                });
                let mut numbers = canvas.frame.vertices.iter().flat_map(|vertex| vertex.pixel);
                assert!(numbers.all(f32::is_finite), "{:?} at frame {frame}", skit.title);
            }
        }
    }
}
