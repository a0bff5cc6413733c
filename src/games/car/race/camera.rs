//! Where the world stands on the screen, and all of it that stands still.

use std::hash::Hash;

use glam::Vec2;

use super::timing::RaceAreas;
use crate::{
    games::{
        Hud, Plan,
        car::{cars::Pose, road, world_view},
        wrapping::dim_strips,
    },
    gfx::{Canvas, LAYOUT, Rect, View, grown, palette::OUTLINE},
    sim::{
        Measure,
        driving::{CarId, Race, Track},
    },
    ui::layout::stroke,
};

/// At least this much of the far side shows beyond each edge.
const STRIP: f32 = 58.0;
const STRIP_DIMMING: f32 = 0.5;
const CLOSE_SCALE: f32 = 1.5;
/// The close camera looks this many ticks of travel ahead, across and down, and takes up this share of a change each tick.
const LEAD_TICKS: Vec2 = Vec2::new(34.0, 21.0);
const LEAD_EASING: f32 = 0.045;

/// How far ahead of its car the close camera looks: a tick ago, and now.
#[derive(Clone, Copy, Default)]
pub struct Lead([Vec2; 2]);

impl Lead {
    pub fn follow(&mut self, race: &Race) {
        let (now, wanted) = (self.0[1], race.racer(CarId(0)).car.velocity.as_vec2() * LEAD_TICKS);
        self.0 = [now, now.lerp(wanted, LEAD_EASING)];
    }

    pub fn focus(self, car: Pose, blend: f32) -> Vec2 {
        car.at + self.0[0].lerp(self.0[1], blend)
    }
}

/// What a mission asks of the camera.
#[derive(Clone, Copy, Default)]
pub struct Framing {
    pub is_close: bool,
    /// Nobody's place counts, so the standings are left out.
    pub is_bare: bool,
}

impl Framing {
    pub fn of(plan: &Plan, hud: &Hud<'_>) -> Self {
        plan.mission.map_or(Self::default(), |mission| Self {
            is_close: mission.is_close(),
            is_bare: hud.has_goal && mission.goal.measure != Measure::Place,
        })
    }

    /// It is close if it has a focus.
    pub fn camera(self, focus: Option<Vec2>) -> Camera {
        let camera = focus.map_or(Camera::wide(), Camera::close);
        if self.is_bare { camera.widened() } else { camera }
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    /// From the world to the layout.
    pub view: View,
    pub is_close: bool,
    field: Rect,
}

impl Camera {
    /// The whole world, and a strip of the far side round it.
    pub fn wide() -> Self {
        let field = RaceAreas::default().field;
        Self { view: View::fitting(grown(LAYOUT, STRIP), field), is_close: false, field }
    }

    pub fn close(focus: Vec2) -> Self {
        let field = RaceAreas::default().field;
        let origin = field.center() - focus * CLOSE_SCALE;
        Self { view: View { origin, scale: CLOSE_SCALE }, is_close: true, field }
    }

    /// With the tower's room too.
    pub fn widened(self) -> Self {
        let x = RaceAreas::default().tower.x;
        let field = Rect { x, w: self.field.right() - x, ..self.field };
        Self { view: Self::recentring(field).around(self.view), field, ..self }
    }

    /// Moves what was laid out on the usual field to the middle of this one.
    pub fn overlay(self) -> View {
        Self::recentring(self.field)
    }

    fn recentring(field: Rect) -> View {
        View::moved(field.center() - RaceAreas::default().field.center())
    }

    /// `draw` works in the world's units.
    pub fn look(self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        world_view::look(canvas, self.view, self.field, draw);
    }

    pub fn lay_track(self, canvas: &mut Canvas, track: &Track) {
        self.look(canvas, |canvas| tile(canvas, track));
    }

    /// `beside` draws what stands still round the field, all of which `key` must cover.
    pub fn draw_ground(
        self,
        canvas: &mut Canvas,
        track: &Track,
        key: impl Hash,
        beside: impl FnOnce(&mut Canvas),
    ) {
        let (field, ground) =
            (self.field, (track_key(track), self.is_close, self.field.w.to_bits()));
        canvas.backdrop((&ground, key), |canvas| {
            canvas.backdrop(&ground, |canvas| {
                // Round the close camera's field, the world stands still.
                let view =
                    if self.is_close { Self::close(LAYOUT.center()).view } else { self.view };
                world_view::fill_window(canvas, view, field, &|canvas| tile(canvas, track));
                if !self.is_close {
                    self.look(canvas, |canvas| dim_strips(canvas, LAYOUT, STRIP_DIMMING));
                }
            });
            canvas.border(grown(field, stroke::PLAIN), stroke::BOLD, stroke::PLAIN, OUTLINE);
            beside(canvas);
        });
        if self.is_close {
            self.lay_track(canvas, track);
        }
    }
}

fn tile(canvas: &mut Canvas, track: &Track) {
    canvas.tiled(track_key(track), LAYOUT.size(), |canvas| {
        road::draw(canvas, &track.design, &track.course, road::Dress::Scenery)
    });
}

fn track_key(track: &Track) -> impl Hash {
    (track.fingerprint, track.design.theme, track.design.landmark)
}
