//! Gathers a frame as triangles. It never touches the GPU, so any screen can be drawn in a test.
//!
//! Whatever stands still is drawn once into a *backdrop*, which later frames only copy. That is
//! what lets the picture be rich and the frame be cheap.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    mem,
    ops::Range,
    panic::Location,
    sync::atomic::{AtomicU64, Ordering},
};

use glam::{UVec2, Vec2};

use super::{
    Color, Fallback,
    atlas::Atlas,
    palette::{GROUND, Look},
};
use crate::gfx::{LAYOUT, Rect, View, rect};

/// Enough for the deepest chain (ground, figures, dimmed, menu) and for the other game.
pub const BACKDROPS: usize = 5;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Vertex {
    pub pixel: [f32; 2],
    pub texel: [f32; 2],
    pub color: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop(pub usize);

/// What colours a triangle. Shapes can take either, since they point at a white texel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shading {
    Plain,
    Atlas,
}

/// Triangles that share a clip and a shading.
#[derive(Debug)]
pub struct Batch {
    pub clip: Rect,
    pub shading: Shading,
    pub indices: Range<usize>,
}

/// Everything drawn to one target.
#[derive(Debug, Default)]
pub struct Pass {
    /// None is the window.
    pub target: Option<Backdrop>,
    /// What it starts from; none is the bare ground.
    pub base: Option<Backdrop>,
    pub batches: Vec<Batch>,
    /// Where there is text in it, in pixels, so that a notice can keep clear.
    text_areas: Vec<Rect>,
}

#[derive(Debug, Default)]
pub struct Frame {
    pub size: UVec2,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub passes: Vec<Pass>,
    /// Pixels by which the whole picture stands to the right, while a screen slides in.
    pub slide: i32,
    pub ground: Color,
}

/// A number that stands for all that went into it.
pub fn key_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// A backdrop's key for something that is easier to mark as changed than to hash. Each is unique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision(u64);

impl Revision {
    pub fn fresh() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What a backdrop holds, and the code that drew it.
#[derive(Clone, Copy, PartialEq)]
struct Contents {
    site: &'static Location<'static>,
    key: u64,
}

#[derive(Clone, Copy)]
struct Pen {
    view: View,
    clip: Rect,
    opacity: f32,
}

pub struct Canvas {
    pub frame: Frame,
    pub atlas: Atlas,
    pub look: Look,
    #[cfg(test)]
    pub writing: Vec<super::proofs::Writing>,
    pass: Pass,
    pen: Pen,
    /// What each backdrop holds, the most recently used last.
    backdrops: Vec<(Backdrop, Option<Contents>)>,
    backdrop_text_areas: [Vec<Rect>; BACKDROPS],
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            frame: Frame::default(),
            atlas: Atlas::default(),
            look: Look::default(),
            #[cfg(test)]
            writing: Vec::new(),
            pass: Pass::default(),
            pen: Pen { view: View::moved(Vec2::ZERO), clip: LAYOUT, opacity: 1.0 },
            backdrop_text_areas: Default::default(),
            backdrops: (0..BACKDROPS).map(|slot| (Backdrop(slot), None)).collect(),
        }
    }
}

impl Canvas {
    /// Makes the frame for a window of `size` pixels. `draw` works in layout units.
    pub fn paint(&mut self, size: UVec2, look: Look, draw: impl Fn(&mut Self)) {
        let size = size.max(UVec2::ONE);
        if (size, look) != (self.frame.size, self.look) {
            (self.frame.size, self.look) = (size, look);
            self.frame.ground = look.adjust(GROUND);
            self.start_afresh();
        }
        self.paint_once(&draw);
        if self.atlas.is_full() {
            self.start_afresh();
            self.paint_once(&draw);
        }
    }

    /// The characters drawn as boxes, for which the host has not yet been asked to find a face.
    pub fn take_lacking(&mut self) -> Vec<char> {
        self.atlas.fonts.take_lacking()
    }

    /// The frame must be painted again before it is shown.
    pub fn add_fallback(&mut self, fallback: Fallback) {
        self.atlas.fonts.add(fallback);
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.atlas.reset(View::of_window(self.frame.size.as_vec2()).scale);
        self.backdrops.iter_mut().for_each(|(_, holds)| *holds = None);
    }

    fn paint_once(&mut self, draw: &impl Fn(&mut Self)) {
        self.frame.vertices.clear();
        self.frame.indices.clear();
        self.frame.passes.clear();
        self.frame.slide = 0;
        let view = View::of_window(self.frame.size.as_vec2());
        self.pen = Pen { view, clip: whole_pixels(view.apply_rect(LAYOUT)), opacity: 1.0 };
        draw(self);
        self.frame.passes.push(mem::take(&mut self.pass));
    }

    /// Starts the picture from what `draw` makes, running it only when `key` is new. The key must
    /// cover all that `draw` shows. A backdrop may start from another.
    #[track_caller]
    pub fn backdrop(&mut self, key: impl Hash, draw: impl FnOnce(&mut Self)) {
        debug_assert!(self.pass.batches.is_empty(), "a backdrop would cover what is already drawn");
        let contents = Contents {
            site: Location::caller(),
            key: key_of((key, self.pen.view.scale.to_bits())),
        };
        // A new picture replaces the last from the same place, so few textures are ever made.
        let is_ours = |(_, holds): &(_, Option<Contents>)| {
            holds.is_some_and(|holds| holds.site == contents.site)
        };
        let slot = self.backdrops.iter().position(is_ours).unwrap_or(0);
        let (backdrop, held) = self.backdrops.remove(slot);
        self.backdrops.push((backdrop, Some(contents)));
        if held != Some(contents) {
            let outer =
                mem::replace(&mut self.pass, Pass { target: Some(backdrop), ..Pass::default() });
            draw(self);
            self.backdrop_text_areas[backdrop.0] = mem::take(&mut self.pass.text_areas);
            self.frame.passes.push(mem::replace(&mut self.pass, outer));
        }
        self.pass.base = Some(backdrop);
        self.pass.text_areas.clone_from(&self.backdrop_text_areas[backdrop.0]);
    }

    pub(super) fn note_text(&mut self, area: Rect) {
        self.pass.text_areas.push(self.pen.view.apply_rect(area));
    }

    pub fn has_text_in(&self, area: Rect) -> bool {
        let area = self.pen.view.apply_rect(area);
        self.pass.text_areas.iter().any(|text| text.overlaps(area))
    }

    /// Dims all that is drawn so far, whose text then no longer counts.
    pub fn veil(&mut self, color: Color) {
        self.pass.text_areas.clear();
        #[cfg(test)]
        self.writing.clear();
        self.rect(LAYOUT, color);
    }

    pub fn slide(&mut self, distance: f32) {
        self.frame.slide = (distance * self.pen.view.scale) as i32;
    }

    fn with_pen(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.pen, pen);
        draw(self);
        self.pen = outer;
    }

    pub fn viewed(&mut self, view: View, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { view: self.pen.view.around(view), ..self.pen }, draw);
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        if let Some(clip) = self.pen.clip.intersect(whole_pixels(self.pen.view.apply_rect(area))) {
            self.with_pen(Pen { clip, ..self.pen }, draw);
        }
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.with_pen(Pen { opacity: self.pen.opacity * opacity.min(1.0), ..self.pen }, draw);
        }
    }

    pub fn view(&self) -> View {
        self.pen.view
    }

    /// The width of one pixel in the current units.
    pub fn pixel(&self) -> f32 {
        self.pen.view.scale.recip()
    }

    /// Whether things are being drawn so small, compared with the layout, that detail is wasted.
    pub fn is_thumbnail(&self) -> bool {
        self.pen.view.scale < View::of_window(self.frame.size.as_vec2()).scale / 3.0
    }

    /// The index that the next vertex will have.
    pub fn next_vertex(&self) -> u32 {
        self.frame.vertices.len() as u32
    }

    /// Adds an untextured vertex.
    pub fn vertex(&mut self, at: Vec2, color: Color) {
        self.textured_vertex(self.pen.view.apply(at), self.atlas.white(), color);
    }

    fn textured_vertex(&mut self, pixel: Vec2, texel: Vec2, color: Color) {
        let color = self.look.adjust(color);
        let color = if self.pen.opacity < 1.0 { color.faded(self.pen.opacity) } else { color };
        self.frame.vertices.push(Vertex {
            pixel: pixel.into(),
            texel: texel.into(),
            color: color.premultiplied(),
        });
    }

    pub fn triangles(&mut self, indices: impl IntoIterator<Item = u32>) {
        // Plain pixels cost software GL a third as much, but each change of shader costs too. That
        // pays in a backdrop, and not for the few small things that move.
        let shading = if self.pass.target.is_some() { Shading::Plain } else { Shading::Atlas };
        self.batch(shading, indices);
    }

    fn batch(&mut self, shading: Shading, indices: impl IntoIterator<Item = u32>) {
        let (clip, start) = (self.pen.clip, self.frame.indices.len());
        self.frame.indices.extend(indices);
        let end = self.frame.indices.len();
        match self.pass.batches.last_mut() {
            Some(batch) if (batch.clip, batch.shading) == (clip, shading) => {
                batch.indices.end = end
            }
            _ => self.pass.batches.push(Batch { clip, shading, indices: start..end }),
        }
    }

    /// Part of the atlas on a quad whose corners are in pixels, clockwise from its top left.
    pub fn image(&mut self, pixels: [Vec2; 4], texels: Rect, color: Color) {
        let first = self.next_vertex();
        for (pixel, texel) in pixels.into_iter().zip(corners(texels)) {
            self.textured_vertex(pixel, texel, color);
        }
        self.batch(Shading::Atlas, [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }
}

/// Clockwise from the top left.
pub fn corners(area: Rect) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| area.point() + corner * area.size())
}

pub fn whole_pixels(area: Rect) -> Rect {
    let (min, max) = (area.point().round(), (area.point() + area.size()).round());
    rect(min.x, min.y, max.x - min.x, max.y - min.y)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use glam::uvec2;

    use super::*;

    #[test]
    fn a_backdrop_is_drawn_again_only_for_a_new_key_or_size() {
        let mut canvas = Canvas::default();
        let drawn = Cell::new(0);
        let mut paint = |width, game: &str, key: u32| {
            let draw = |_: &mut Canvas| drawn.set(drawn.get() + 1);
            canvas.paint(uvec2(width, 600), Look::default(), |canvas| match game {
                "car" => canvas.backdrop(key, draw),
                _ => canvas.backdrop(key, draw),
            });
            (drawn.get(), canvas.frame.passes.last().unwrap().base.unwrap().0)
        };
        let counts_and_textures = [
            paint(800, "car", 1),
            paint(800, "car", 1),
            paint(800, "maze", 1),
            paint(800, "car", 1),
            paint(800, "car", 2),
        ];
        assert_eq!(counts_and_textures, [(1, 0), (1, 0), (2, 1), (2, 0), (3, 0)]);
        assert_eq!(paint(900, "car", 2).0, 4);
    }
}
