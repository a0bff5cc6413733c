//! Gathers a frame as triangles. It never touches the GPU, so any screen can be drawn in a test.
//!
//! Whatever stands still is drawn once into a *backdrop*, which later frames only copy. That is
//! what lets the picture be rich and the frame be cheap.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    mem,
    panic::Location,
    sync::atomic::{AtomicU64, Ordering},
};

use glam::{IVec2, UVec2, Vec2};

use super::{
    Color, Fallback,
    atlas::Atlas,
    backdrops::{Backdrop, Contents, Slots, Urgency},
    frame::{Batch, Frame, Pass, Shading, Tiling, Vertex},
    palette::{GROUND, Look},
};
use crate::gfx::{LAYOUT, Rect, View, centred, rect};

/// Room for this many vertices is kept from frame to frame. A heavy backdrop's is given back.
const ROOM_KEPT: usize = 1 << 15;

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

#[derive(Clone, Copy)]
struct Pen {
    view: View,
    clip: Rect,
    /// How far `edge_to_edge` widens the clip.
    room: Rect,
    opacity: f32,
}

pub struct Canvas {
    pub frame: Frame,
    pub atlas: Atlas,
    pub look: Look,
    /// Frames follow one another on a screen, so work may be spread over several.
    pub is_live: bool,
    /// It is still shading backdrops that could wait. Clearing this drops them.
    pub is_gpu_behind: bool,
    #[cfg(test)]
    pub writing: Vec<super::proofs::Writing>,
    pass: Pass,
    pen: Pen,
    backdrops: Slots,
    urgency: Urgency,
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
            pen: Pen { view: View::moved(Vec2::ZERO), clip: LAYOUT, room: LAYOUT, opacity: 1.0 },
            backdrops: Slots::default(),
            urgency: Urgency::Now,
            is_gpu_behind: false,
            is_live: false,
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
        // By area, since a picture that fills a tall window is larger than the layout there.
        self.atlas.reset((self.frame.size.as_vec2() / LAYOUT.size()).element_product().sqrt());
        self.backdrops.forget();
        self.is_gpu_behind = false;
    }

    fn paint_once(&mut self, draw: &impl Fn(&mut Self)) {
        self.frame.vertices.clear();
        self.frame.indices.clear();
        self.frame.vertices.shrink_to(ROOM_KEPT);
        self.frame.indices.shrink_to(4 * ROOM_KEPT);
        self.frame.passes.clear();
        (self.frame.slide, self.frame.is_sliding) = (IVec2::ZERO, false);
        let view = View::of_window(self.frame.size.as_vec2());
        let room = rect(0.0, 0.0, self.frame.size.x as f32, self.frame.size.y as f32);
        self.pen = Pen { view, clip: whole_pixels(view.apply_rect(LAYOUT)), room, opacity: 1.0 };
        draw(self);
        self.frame.passes.push(mem::take(&mut self.pass));
    }

    /// Starts the picture from what `draw` makes, running it only when `key` is new. The key must
    /// cover all that `draw` shows. A backdrop may start from another.
    #[track_caller]
    pub fn backdrop(&mut self, key: impl Hash, draw: impl FnOnce(&mut Self)) {
        let (backdrop, may_be_older) = self.hold(Location::caller(), key_of(key), None, draw);
        self.pass.base = Some(backdrop);
        self.pass.text_areas.clone_from(&self.backdrops.get(backdrop).text_areas);
        if !self.is_in_backdrop() {
            self.pass.can_wait = may_be_older;
        }
    }

    /// A backdrop that is too much for one frame. On a live screen it gains one part in each.
    #[track_caller]
    pub fn backdrop_in_parts(
        &mut self,
        key: impl Hash,
        parts: usize,
        draw: &dyn Fn(&mut Self, usize),
    ) {
        let is_spread = self.is_live && self.urgency == Urgency::Now && !self.is_in_backdrop();
        let share = if is_spread { 1 } else { parts };
        let add = |canvas: &mut Self, from: usize| {
            let (to, target) = (parts.min(from + share), canvas.pass.target);
            (from..to).for_each(|part| draw(canvas, part));
            target.into_iter().for_each(|target| canvas.backdrops.get(target).parts = to);
        };
        let mut is_new = false;
        self.backdrop(key, |canvas| {
            is_new = true;
            add(canvas, 0);
        });
        // An unhurried one is drawn whole, and what stands in for it is another picture.
        let is_old = !is_new && self.urgency != Urgency::Soon;
        let Some(target) = self.pass.base.filter(|_| is_old) else { return };
        let slot = self.backdrops.get(target);
        if slot.parts < parts {
            let (from, text_areas) = (slot.parts, mem::take(&mut slot.text_areas));
            let pass = Pass { is_addition: true, text_areas, ..Pass::default() };
            self.draw_into(target, pass, |canvas| add(canvas, from));
        }
    }

    /// Fills the clip with copies of what `draw` makes between the origin and `size`, as a backdrop.
    /// That must be a whole number of pixels.
    #[track_caller]
    pub fn tiled(&mut self, key: impl Hash, size: Vec2, draw: impl FnOnce(&mut Self)) {
        let Pen { view, clip: area, .. } = self.pen;
        let pixels = (size * view.scale).round().max(Vec2::ONE);
        let clip = rect(0.0, 0.0, pixels.x, pixels.y);
        let pen = Pen { view: View { origin: Vec2::ZERO, ..view }, clip, room: clip, opacity: 1.0 };
        let (backdrop, _) =
            self.hold(Location::caller(), key_of(key), Some(pixels.as_uvec2()), |canvas| {
                canvas.with_pen(pen, draw)
            });
        self.pass.tiling = Some(Tiling { backdrop, origin: view.origin.round().as_ivec2(), area });
    }

    /// The backdrop with this picture, which is drawn if need be, and whether an older one may stand in.
    fn hold(
        &mut self,
        site: &'static Location<'static>,
        key: u64,
        size: Option<UVec2>,
        draw: impl FnOnce(&mut Self),
    ) -> (Backdrop, bool) {
        debug_assert!(self.pass.batches.is_empty(), "a backdrop would cover what is already drawn");
        let contents = Contents { site, key: key_of((key, self.pen.view.scale.to_bits())) };
        let earlier = self.backdrops.earlier(contents).filter(|_| self.urgency == Urgency::Soon);
        let held = self.backdrops.find(contents, self.urgency);
        let must_stand = self.is_gpu_behind && !self.is_in_backdrop();
        let backdrop = held.or(earlier.filter(|_| must_stand)).unwrap_or_else(|| {
            let target = self.backdrops.claim(contents, self.urgency);
            let can_wait = self.urgency == Urgency::Ahead || earlier.is_some();
            self.draw_into(target, Pass { size, can_wait, ..Pass::default() }, draw);
            target
        });
        (backdrop, earlier.is_some())
    }

    fn draw_into(&mut self, target: Backdrop, pass: Pass, draw: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.pass, Pass { target: Some(target), ..pass });
        draw(self);
        self.backdrops.get(target).text_areas = mem::take(&mut self.pass.text_areas);
        self.frame.passes.push(mem::replace(&mut self.pass, outer));
    }

    /// A backdrop in `draw` that is slow to shade may take a few frames to replace the last.
    pub fn unhurried(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = self.urgency;
        // Within another backdrop, the older picture would be kept for good.
        if outer == Urgency::Now && !self.is_in_backdrop() {
            self.urgency = Urgency::Soon;
        }
        draw(self);
        self.urgency = outer;
    }

    /// Readies the backdrops and sprites of a picture that is likely to come next, and shows none
    /// of it. Call it last: it does nothing in a frame that has other backdrops to draw.
    pub fn ahead(&mut self, draw: impl FnOnce(&mut Self)) {
        if !self.is_live || self.is_gpu_behind || self.is_busy() || self.is_in_backdrop() {
            return;
        }
        let shown = mem::take(&mut self.pass);

        self.urgency = Urgency::Ahead;
        draw(self);
        (self.pass, self.urgency) = (shown, Urgency::Now);
    }

    /// Whether this frame has drawn a backdrop, and should leave any other to the next.
    pub fn is_busy(&self) -> bool {
        self.is_live && !self.frame.passes.is_empty()
    }

    /// Like `ahead`, for a picture to change to. Says whether it can now be shown at no cost.
    pub fn is_ready(&mut self, draw: impl FnOnce(&mut Self)) -> bool {
        if !self.is_live || self.is_in_backdrop() || self.urgency == Urgency::Ahead {
            return true;
        }
        self.ahead(draw);
        !self.is_busy() && !self.is_gpu_behind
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
        self.edge_to_edge(|canvas| canvas.rect(canvas.visible(), color));
    }

    /// Moves this frame's whole picture a little. A backdrop stays where it is.
    pub fn shake(&mut self, by: Vec2) {
        if !self.is_in_backdrop() && self.urgency != Urgency::Ahead {
            self.frame.slide += (by * self.pen.view.scale).as_ivec2();
        }
    }

    /// Moves it further, and leaves bare ground where it was.
    pub fn slide(&mut self, by: Vec2) {
        self.shake(by);
        self.frame.is_sliding = true;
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
            self.with_pen(Pen { clip, room: clip, ..self.pen }, draw);
        }
    }

    /// Lets `draw` use the window beyond the layout too, unless it is within `clipped`.
    /// `visible` then says how much there is.
    pub fn edge_to_edge(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { clip: self.pen.room, ..self.pen }, draw);
    }

    /// Shrinks the layout, to leave a band of this height free at its top.
    pub fn below(&mut self, band: f32, draw: impl FnOnce(&mut Self)) {
        if band == 0.0 {
            return draw(self);
        }
        let view = self
            .pen
            .view
            .around(View::fitting(LAYOUT, Rect { y: band, h: LAYOUT.h - band, ..LAYOUT }));
        let (clip, room) = (whole_pixels(view.apply_rect(LAYOUT)), self.pen.room);
        let room = Rect { y: clip.y, h: room.bottom() - clip.y, ..room };
        self.with_pen(Pen { view, clip, room, ..self.pen }, draw);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.with_pen(Pen { opacity: self.pen.opacity * opacity.min(1.0), ..self.pen }, draw);
        }
    }

    pub fn view(&self) -> View {
        self.pen.view
    }

    /// What is not clipped away, in the current units.
    pub fn visible(&self) -> Rect {
        let Pen { view, clip, .. } = self.pen;
        centred(view.undo(clip.center()), clip.size() / view.scale)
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

    pub(super) fn is_in_backdrop(&self) -> bool {
        self.pass.target.is_some()
    }

    pub fn triangles(&mut self, indices: impl IntoIterator<Item = u32>) {
        // Plain pixels cost software GL a third as much, but each change of shader costs too. That
        // pays in a backdrop, and not for the few small things that move.
        let shading = if self.is_in_backdrop() { Shading::Plain } else { Shading::Atlas };
        self.batch(shading, indices);
    }

    fn batch(&mut self, shading: Shading, indices: impl IntoIterator<Item = u32>) {
        let (clip, start) = (self.pen.clip, self.frame.indices.len());
        self.frame.indices.extend(indices);
        let end = self.frame.indices.len();
        match self.pass.batches.last_mut() {
            // What was drawn ahead may lie between.
            Some(batch)
                if (batch.clip, batch.shading, batch.indices.end) == (clip, shading, start) =>
            {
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
