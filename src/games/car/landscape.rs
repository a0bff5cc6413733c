//! A cup's country round any path, for pictures that are not of a track.

use glam::Vec2;
use serde::Deserialize;

use super::{landmarks::Site, scenery, themes::Colors};
use crate::{
    gfx::{Canvas, Color, LAYOUT},
    sim::{
        driving::track::{Landmark, Theme},
        text_file,
    },
};

/// One of a landmark's scenes, and where it stands.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sight {
    #[serde(deserialize_with = "text_file::word")]
    pub landmark: Landmark,
    /// The main one is 0.
    #[serde(default)]
    pub scene: usize,
    pub at: Vec2,
    pub scale: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landscape {
    #[serde(deserialize_with = "text_file::word")]
    theme: Theme,
    sights: Vec<Sight>,
}

impl Landscape {
    /// Fills the layout. `path` may run on for a second width, and is kept clear for `reach`.
    pub fn draw_still(&self, canvas: &mut Canvas, path: &[Vec2], reach: f32) {
        canvas.rect(LAYOUT, Colors::of(self.theme, canvas.look).ground);
        if !canvas.look.is_high_contrast {
            scenery::draw_round(canvas, self.theme, &Site::of_sights(&self.sights), path, reach);
        }
    }

    pub fn draw_moving(&self, canvas: &mut Canvas, time: f32) {
        Site::of_sights(&self.sights).draw(canvas, time);
    }

    /// Those of a road's verge, its kerb and its surface.
    pub fn road_colors(&self, canvas: &Canvas) -> [Color; 3] {
        let Colors { verge, barrier, road, .. } = Colors::of(self.theme, canvas.look);
        [verge, barrier, road]
    }
}
