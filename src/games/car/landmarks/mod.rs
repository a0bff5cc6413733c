//! The scenes that make a track a place. Each is a still drawing, which goes into the backdrop,
//! and a few sprites that move over it. They stand in the largest clearings that the roads leave.

mod actor;
mod clearing;
mod drawing;
mod scenes;
mod sprites;
#[cfg(test)]
mod tests;

use glam::Vec2;

use self::{
    clearing::{Clearing, RADIUS, Survey},
    scenes::Scene,
};
use super::{Sight, cars::wrapped};
use crate::{
    gfx::{Canvas, Color, Rect},
    sim::driving::{
        Track,
        arena::Island,
        torus,
        track::{Course, Design, Landmark, Theme},
    },
};

/// The square layout units that the main scene's sprites may cover, which limits its scale.
const MOVING_AREA: f32 = 5800.0;
/// The least and the greatest scale of the main scene.
const SCALES: [f32; 2] = [0.2, 1.35];
/// The same for the others, which are also at most a share of the main one's.
const LESSER_SCALES: [f32; 2] = [0.36, 0.72];
const LESSER_SHARE: f32 = 0.8;
/// What a scene leaves clear at the edge of an island.
const ISLAND_RIM: f32 = 6.0;

/// Where each scene of a track's landmark stands, the main one first.
pub struct Site {
    pub landmark: Landmark,
    scenes: Vec<(&'static Scene, Clearing)>,
}

impl Site {
    pub fn of(track: &Track) -> Self {
        Self::beside(&track.design, &track.course)
    }

    pub fn beside(design: &Design, course: &Course) -> Self {
        let landmark = design.landmark.unwrap_or_else(|| suiting(design, course));
        let (mut survey, mut scenes) = (Survey::of(course), Vec::<(&Scene, Clearing)>::new());
        for scene in scenes::of(landmark) {
            let [least, most] = match scenes.first() {
                None => [SCALES[0], SCALES[1].min((MOVING_AREA / scene.moving_area()).sqrt())],
                Some((_, main)) => {
                    [LESSER_SCALES[0], LESSER_SCALES[1].min(LESSER_SHARE * main.scale)]
                }
            };
            let Some(clearing) = survey.take(scene.spine, least, most) else { continue };
            scenes.push((scene, clearing));
            survey.keep_off_edges();
        }
        Self { landmark, scenes }
    }

    /// The main scene on the largest island, and the lesser ones on the next. With no landmark, a fair.
    pub fn on_islands(landmark: Option<Landmark>, islands: &[Island]) -> Self {
        let scenes = landmark.map_or(scenes::FAIR, scenes::of);
        let landmark = landmark.unwrap_or(Landmark::Helipad);
        let mut islands = islands.to_vec();
        islands.sort_by(|a, b| b.radius.total_cmp(&a.radius));
        let stand = |(scene, island): (&'static Scene, &Island)| {
            let half = torus::between(island.from, island.to).as_vec2() / 2.0;
            let radius = island.radius as f32 - ISLAND_RIM;
            let scale = (radius / RADIUS)
                .min((half.length() + radius) / (RADIUS + scene.spine))
                .min((MOVING_AREA / scene.moving_area()).sqrt());
            let along = if scene.spine > 0.0 { half.normalize_or(Vec2::X) } else { Vec2::X };
            let centre = torus::shift(island.from, half.as_dvec2()).as_vec2();
            (scene, Clearing { centre, along, scale, spine: scene.spine })
        };
        Self { landmark, scenes: scenes.iter().zip(&islands).map(stand).collect() }
    }

    /// Scenes where they are told to stand. There is at least one.
    pub fn of_sights(sights: &[Sight]) -> Self {
        let stand = |&Sight { landmark, scene, at, scale }: &Sight| {
            let scene = &scenes::of(landmark)[scene];
            (scene, Clearing { centre: at, along: Vec2::X, scale, spine: scene.spine })
        };
        Self { landmark: sights[0].landmark, scenes: sights.iter().map(stand).collect() }
    }

    /// The main scene alone, as large as fits a lot.
    pub fn filling(landmark: Landmark, lot: Rect) -> Self {
        let scene = &scenes::of(landmark)[0];
        let scale = (lot.w / 2.0 / (RADIUS + scene.spine)).min(lot.h / 2.0 / RADIUS);
        Self::of_sights(&[Sight { landmark, scene: 0, at: lot.center(), scale }])
    }

    /// How far a place is from the nearest scene. It is negative inside one.
    pub fn distance(&self, at: Vec2) -> f32 {
        self.scenes.iter().map(|(_, clearing)| clearing.distance(at)).fold(f32::MAX, f32::min)
    }

    /// The main scene, if there was room for it.
    fn main(&self) -> &[(&'static Scene, Clearing)] {
        self.scenes.get(..1).unwrap_or_default()
    }

    /// The part that stands still. Where the ground is dry, a scene on water is given a `lake`.
    pub fn draw_still(&self, canvas: &mut Canvas, lake: Option<Color>) {
        let shown = if canvas.is_thumbnail() { self.main() } else { &self.scenes };
        for (scene, clearing) in shown {
            wrapped(canvas, clearing.centre, clearing.reach(), |canvas, centre| {
                let clearing = Clearing { centre, ..*clearing };
                if let Some(water) = lake.filter(|_| scene.is_afloat) {
                    let [from, to] = clearing.ends();
                    canvas.line(from, to, 2.0 * clearing.radius(), water);
                }
                drawing::draw(canvas, scene.drawing, clearing.transform());
            });
        }
        // Nothing is drawn over a thumbnail, so it holds the moving parts too.
        if canvas.is_thumbnail() {
            draw_actors(canvas, shown, 0.0);
        }
    }

    /// What moves. `time` stands still while motion is reduced.
    pub fn draw(&self, canvas: &mut Canvas, time: f32) {
        if !canvas.look.is_high_contrast {
            draw_actors(canvas, &self.scenes, time);
        }
    }
}

fn draw_actors(canvas: &mut Canvas, scenes: &[(&Scene, Clearing)], time: f32) {
    for (scene, clearing) in scenes {
        for actor in scene.actors {
            for (at, stamp) in actor.stamps(clearing, time) {
                wrapped(canvas, at, actor.size * clearing.scale, |canvas, at| {
                    canvas.stamp(at, stamp)
                });
            }
        }
    }
}

/// One of the theme's own, chosen by the track's shape, so that renaming or moving it keeps it.
fn suiting(design: &Design, course: &Course) -> Landmark {
    let choices = landmarks_of(design.theme);
    choices[(design.points.len() + (course.lap_length / 100.0) as usize) % choices.len()]
}

pub fn landmarks_of(theme: Theme) -> [Landmark; 4] {
    use Landmark::*;
    match theme {
        Theme::Meadow => [Waterwheel, Balloons, Farm, Windmill],
        Theme::Dunes => [Snake, Oasis, Pumpjack, Whirlwind],
        Theme::Frost => [Skaters, Chairlift, Observatory, Penguins],
        Theme::Neon => [Helipad, Harbour, Station, Reactor],
        Theme::Coast => [Lighthouse, Regatta, Carousel, Whale],
        Theme::Works => [Robot, Gears, Furnace, Rocket],
    }
}
