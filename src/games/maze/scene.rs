//! The still landscape round a maze: a sky, a low sun or moon, and two ridges with things on them.

use glam::{Vec2, vec2};

use crate::{
    gfx::{Canvas, Color, Rect, Sprite, icons, palette::GROUND, shapes::Rib},
    sim::{Rng, Seed},
};

const STARS: usize = 70;
const ORB_RADIUS: f32 = 52.0;
const PROP_SIZE: f32 = 132.0;
/// Above this the sky is the bare ground, which costs nothing to draw.
const DUSK_HEIGHT: f32 = 330.0;
/// How far above the bottom each ridge runs.
const FAR_HEIGHT: f32 = 190.0;
const NEAR_HEIGHT: f32 = 104.0;
const GREATEST_RISE: f32 = 30.0;
/// Between the points of a ridge.
const STEP: f32 = 20.0;

#[derive(Clone, Copy)]
pub enum Ridge {
    Plain,
    Hills,
    Peaks,
}

impl Ridge {
    /// How far the land rises at `x`.
    fn rise(self, x: f32) -> f32 {
        let zigzag = |period: f32| 4.0 * ((x / period).rem_euclid(1.0) - 0.5).abs() - 1.0;
        match self {
            Self::Plain => 4.0 * (x / 90.0).sin(),
            Self::Hills => 16.0 * (x / 70.0).sin() + 9.0 * (x / 43.0).cos(),
            Self::Peaks => 20.0 * zigzag(200.0) + 10.0 * zigzag(120.0),
        }
    }
}

pub struct Scene {
    pub horizon: Color,
    pub land: Color,
    pub orb: Color,
    pub ridge: Ridge,
    pub prop: Sprite,
}

impl Scene {
    /// Fills `whole` but for the maze's `floor`, which stays dark so that play stands out.
    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, floor: Rect) {
        for part in whole.around(floor) {
            canvas.clipped(part, |canvas| {
                self.draw_sky(canvas, whole);
                self.draw_props(canvas, whole, FAR_HEIGHT, 0.6);
                self.draw_ridge(canvas, whole, FAR_HEIGHT, self.land.mix(self.horizon, 0.4));
                self.draw_props(canvas, whole, NEAR_HEIGHT, 1.0);
                self.draw_ridge(canvas, whole, NEAR_HEIGHT, self.land);
            });
        }
    }

    fn draw_sky(&self, canvas: &mut Canvas, whole: Rect) {
        let sky = Rect { h: whole.h - FAR_HEIGHT + GREATEST_RISE, ..whole };
        let dusk = Rect { y: sky.bottom() - DUSK_HEIGHT, h: DUSK_HEIGHT, ..sky };
        canvas.gradient(dusk, GROUND, self.horizon);
        let mut rng = Rng::new(Seed(1));
        for _ in 0..STARS {
            let [x, y, light] = [(); 3].map(|()| rng.between(0.0, 1.0) as f32);
            let star = icons::DISC.sized(2.5).tinted(self.orb.faded(light * (1.0 - 0.7 * y)));
            canvas.stamp(sky.point() + vec2(x, y) * sky.size(), star);
        }
        let orb = vec2(whole.x + 0.15 * whole.w, whole.bottom() - FAR_HEIGHT - ORB_RADIUS);
        canvas.glow(orb, 1.7 * ORB_RADIUS, self.orb.faded(0.35));
        canvas.disc(orb, ORB_RADIUS, self.horizon.mix(self.orb, 0.7));
    }

    /// Each ridge is a different stretch of the same land.
    fn crest(&self, whole: Rect, height: f32, across: f32) -> Vec2 {
        vec2(whole.x + across, whole.bottom() - height - self.ridge.rise(across + 10.0 * height))
    }

    fn draw_ridge(&self, canvas: &mut Canvas, whole: Rect, height: f32, color: Color) {
        let (pixel, rim) = (canvas.pixel(), color.mix(self.orb, 0.06));
        let depth = FAR_HEIGHT - NEAR_HEIGHT + 2.0 * GREATEST_RISE;
        let column = [(-pixel, rim.faded(0.0)), (0.0, rim), (depth, self.land)];
        let visible = canvas.visible();
        let [first, last] = [visible.x, visible.right()].map(|x| (x - whole.x) / STEP);
        canvas.strip((first as u32..=last.ceil() as u32).map(|step| {
            (Rib { at: self.crest(whole, height, step as f32 * STEP), side: Vec2::Y }, column)
        }));
    }

    /// `nearness` is 1 for the nearest, and less for those that are smaller and fainter.
    fn draw_props(&self, canvas: &mut Canvas, whole: Rect, height: f32, nearness: f32) {
        let (mut rng, mut across) = (Rng::new(Seed(height as u64)), 0.4 * PROP_SIZE);
        while across < whole.w {
            let scale = nearness * rng.between(0.7, 1.0) as f32;
            let at = self.crest(whole, height, across) - Vec2::Y * 0.38 * PROP_SIZE * scale;
            let prop = self.prop.sized(PROP_SIZE).tinted(Color::WHITE.faded(0.25 + nearness));
            canvas.stamp(at, prop.scaled(scale));
            across += PROP_SIZE * nearness * rng.between(1.2, 2.1) as f32;
        }
    }
}
