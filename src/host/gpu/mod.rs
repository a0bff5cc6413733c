//! Puts a canvas's frame on the screen, through macroquad's graphics layer.

mod mesh;
mod shaders;
mod target;

use std::{collections::VecDeque, mem};

use glam::{IVec2, UVec2};
use macroquad::miniquad::{gl, *};
use mesh::Mesh;
use shaders::{ATLAS_SHADER, PLAIN_SHADER, pipeline};
use target::{Target, tile};

use crate::gfx::{
    Canvas, Rect,
    backdrops::{BACKDROPS, Backdrop},
    frame::{Frame, Pass, Shading, Tiling},
    rect,
};

/// Software GL holds every triangle until it has shaded it, and keeps that memory afterwards. So a
/// large backdrop goes in parts, each shaded while the next is set up, with only a few in flight.
const INDICES_A_PART: usize = 3 * 2000;
const PARTS_IN_FLIGHT: usize = 4;
/// A new screen needs up to this many at once.
const SPARE_TARGETS: usize = 2;

/// Backdrops that are shaded a part at a time, in what is left of each frame.
struct Backlog {
    mesh: Mesh,
    passes: VecDeque<Pass>,
    /// The index that the first of them has got to, if it has begun.
    reached: Option<usize>,
}

impl Backlog {
    /// Whether `pass` has to come after these.
    fn holds_up(&self, pass: &Pass) -> bool {
        let is_written =
            |backdrop| self.passes.iter().any(|waiting| waiting.target == Some(backdrop));
        let is_read =
            |backdrop| self.passes.iter().flat_map(Pass::reads).any(|read| read == backdrop);
        !pass.can_wait
            && (pass.reads().chain(pass.target).any(is_written) || pass.target.is_some_and(is_read))
    }
}

pub struct Gpu {
    context: &'static mut dyn RenderingBackend,
    plain: Pipeline,
    textured: Pipeline,
    mesh: Mesh,
    backlog: Option<Backlog>,
    atlas: TextureId,
    targets: [Option<Target>; BACKDROPS],
    /// How many of them have been drawn into. The canvas takes them in order.
    targets_used: usize,
    /// The window's, in the last frame.
    size: UVec2,
}

impl Gpu {
    /// Call it from inside the window's loop.
    pub fn new() -> Result<Self, ShaderError> {
        // SAFETY: the window and the camera use the context in turn, on one thread, and nothing is drawn through macroquad's batcher.
        let context = unsafe { macroquad::window::get_internal_gl() }.quad_context;
        Ok(Self {
            plain: pipeline(context, PLAIN_SHADER)?,
            textured: pipeline(context, ATLAS_SHADER)?,
            mesh: Mesh::new(context),
            backlog: None,
            atlas: context.new_texture_from_rgba8(1, 1, &[0; 4]),
            targets: [None; BACKDROPS],
            targets_used: 0,
            size: UVec2::ZERO,
            context,
        })
    }

    /// Frees its textures and buffers, which dropping it would not.
    pub fn delete(self) {
        for target in self.targets.into_iter().flatten() {
            self.context.delete_render_pass(target.pass);
        }
        self.context.delete_texture(self.atlas);
        self.mesh.delete(self.context);
    }

    /// What can wait is worked on for as long as `has_time` says.
    pub fn show(&mut self, canvas: &mut Canvas, has_time: impl Fn() -> bool) {
        let side = canvas.atlas.side();
        if self.context.texture_size(self.atlas).0 != side {
            self.context.texture_resize(self.atlas, side, side, None);
        }
        for (corner, bitmap) in canvas.atlas.uploads.drain(..) {
            let (at, size) = (corner.as_ivec2(), bitmap.size.as_ivec2());
            self.context.texture_update_part(
                self.atlas,
                at.x,
                at.y,
                size.x,
                size.y,
                bitmap.pixels.as_flattened(),
            );
        }
        if let Some(outdated) = self.backlog.take_if(|_| !canvas.is_gpu_behind) {
            outdated.mesh.delete(self.context);
        }
        let frame = &mut canvas.frame;
        if mem::replace(&mut self.size, frame.size) != frame.size {
            let outgrown = self.targets.iter_mut().filter_map(Option::take);
            outgrown.for_each(|target| self.context.delete_render_pass(target.pass));
        }
        self.mesh.fill(self.context, frame);
        match frame.passes.iter().filter_map(|pass| pass.target).map(|Backdrop(slot)| slot).max() {
            Some(slot) => self.targets_used = self.targets_used.max(slot + 1),
            None => self.ready_a_spare(frame),
        }
        let window = frame.passes.pop().expect("a frame ends with the window's pass");
        let mesh = self.mesh;
        if !frame.passes.is_empty() && frame.passes.iter().all(|pass| pass.can_wait) {
            let mesh = mem::replace(&mut self.mesh, Mesh::new(self.context));
            self.backlog =
                Some(Backlog { mesh, passes: frame.passes.drain(..).collect(), reached: None });
        }
        frame.passes.push(window);
        let is_needed = self
            .backlog
            .as_ref()
            .is_some_and(|backlog| frame.passes.iter().any(|pass| backlog.holds_up(pass)));
        self.catch_up(frame, &|| is_needed || has_time());
        for pass in &frame.passes {
            self.run(pass, None, mesh, frame, &|| true);
        }
        if let Some(done) = self.backlog.take_if(|backlog| backlog.passes.is_empty()) {
            done.mesh.delete(self.context);
        }
        canvas.is_gpu_behind = self.backlog.is_some();
        self.skip_next_clear();
    }

    /// macroquad starts each frame by clearing the window, which is a quarter of a frame's cost on
    /// software GL, and is all drawn over. An empty scissor turns that into nothing.
    fn skip_next_clear(&mut self) {
        self.context.apply_scissor_rect(0, 0, 0, 0);
        // SAFETY: the context is current. miniquad turns this off at the end of each pass.
        unsafe { gl::glEnable(gl::GL_SCISSOR_TEST) };
    }

    /// The RGBA pixels, top row first, of the backdrop that the last frame started from.
    pub fn read_backdrop(&mut self, frame: &Frame) -> Vec<u8> {
        let mut pixels = vec![0; (frame.size.x * frame.size.y * 4) as usize];
        if let Some(backdrop) = frame.passes.last().and_then(|pass| pass.base) {
            let pass = self.target(backdrop, frame.size).pass;
            let texture = self.context.render_pass_texture(pass);
            self.context.texture_read_pixels(texture, &mut pixels);
        }
        pixels
    }

    /// In a large window a new backdrop's memory takes much of a frame to touch, so that is done ahead.
    fn ready_a_spare(&mut self, frame: &Frame) {
        let mut slots = (self.targets_used..BACKDROPS).take(SPARE_TARGETS);
        if let Some(slot) = slots.find(|&slot| frame.is_large() && self.targets[slot].is_none()) {
            let pass = self.target(Backdrop(slot), frame.size).pass;
            self.context.begin_pass(Some(pass), PassAction::default());
            self.context.end_render_pass();
        }
    }

    fn catch_up(&mut self, frame: &Frame, has_time: &dyn Fn() -> bool) {
        let Some(mut backlog) = self.backlog.take() else { return };
        let shown = frame.passes.last().and_then(|window| window.base);
        while let Some(pass) = backlog.passes.front().filter(|_| has_time()) {
            // What is on screen is never left half drawn.
            let may_go_on = || pass.target == shown || has_time();
            backlog.reached = self.run(pass, backlog.reached, backlog.mesh, frame, &may_go_on);
            if backlog.reached.is_none() {
                backlog.passes.pop_front();
            }
        }
        self.backlog = Some(backlog);
    }

    /// Draws a pass, or the rest of it from the index `from`. If time runs out, it says where.
    fn run(
        &mut self,
        pass: &Pass,
        from: Option<usize>,
        mesh: Mesh,
        frame: &Frame,
        has_time: &dyn Fn() -> bool,
    ) -> Option<usize> {
        let size = pass.size.unwrap_or(frame.size);
        let target = pass.target.map(|backdrop| self.target(backdrop, size));
        let (is_window, size) = (target.is_none(), size.as_ivec2());
        let slide = if is_window { frame.slide } else { IVec2::ZERO };

        self.context.begin_pass(target.map(|target| target.pass), PassAction::Nothing);
        if from.is_none() && !pass.is_addition {
            self.lay_ground(pass, slide, size, frame);
        }
        let (down, top) = if is_window { (-2.0, 1.0) } else { (2.0, -1.0) };
        let (across, down) = (2.0 / size.x as f32, down / size.y as f32);
        let projection = [across, down, slide.x as f32 * across - 1.0, slide.y as f32 * down + top];
        let (mut unsent, mut parts) = (0, 0);
        let from = from.unwrap_or(0);
        for batch in pass.batches.iter().filter(|batch| batch.indices.end > from) {
            self.context.apply_pipeline(match batch.shading {
                Shading::Plain => &self.plain,
                Shading::Atlas => &self.textured,
            });
            self.context.apply_bindings_from_slice(&[mesh.vertices], mesh.indices, &[self.atlas]);
            self.context.apply_uniforms(UniformsSource::table(&projection));
            let Rect { x, y, w, h } = batch.clip.offset(slide.as_vec2());
            let y = if is_window { size.y as f32 - y - h } else { y };
            self.context.apply_scissor_rect(x as i32, y as i32, w as i32, h as i32);
            for start in (batch.indices.start.max(from)..batch.indices.end).step_by(INDICES_A_PART)
            {
                let count = INDICES_A_PART.min(batch.indices.end - start);
                self.context.draw(start as i32, count as i32, 1);
                unsent += count;
                if !is_window && unsent >= INDICES_A_PART {
                    (unsent, parts) = (0, parts + 1);
                    let is_checkpoint = parts % PARTS_IN_FLIGHT == 0;
                    let send = if is_checkpoint { gl::glFinish } else { gl::glFlush };
                    // SAFETY: neither takes anything, and the context is current.
                    unsafe { send() };
                    if is_checkpoint && !has_time() {
                        self.context.end_render_pass();
                        return Some(start + count);
                    }
                }
            }
        }
        self.context.end_render_pass();
        None
    }

    /// All that comes before a pass's triangles.
    fn lay_ground(&mut self, pass: &Pass, slide: IVec2, size: IVec2, frame: &Frame) {
        let whole = rect(0.0, 0.0, size.x as f32, size.y as f32);
        let part = |area| Some(Tiling { backdrop: pass.base?, origin: IVec2::ZERO, area });
        let copy = |Tiling { backdrop: Backdrop(slot), origin, area }, by: IVec2| {
            if let Some((from, area)) =
                self.targets[slot].zip(area.offset(by.as_vec2()).intersect(whole))
            {
                let corners =
                    [area.point(), area.point() + area.size()].map(|corner| corner.as_ivec2());
                tile(from, origin + by, corners, pass.target.is_none().then_some(size.y));
            }
        };
        if pass.base.is_none() || frame.is_sliding && slide != IVec2::ZERO {
            self.context.clear(Some(frame.ground.fractions().into()), None, None);
        } else if let Some(moved) = whole.offset(slide.as_vec2()).intersect(whole) {
            whole
                .around(moved)
                .into_iter()
                .filter_map(part)
                .for_each(|edge| copy(edge, IVec2::ZERO));
        }
        // What the tiles will cover is not copied first.
        let uncovered = pass.tiling.map_or(vec![whole], |tiling| whole.around(tiling.area).into());
        uncovered
            .into_iter()
            .filter_map(part)
            .chain(pass.tiling)
            .for_each(|part| copy(part, slide));
    }

    fn target(&mut self, Backdrop(slot): Backdrop, size: UVec2) -> Target {
        if let Some(other) = self.targets[slot].take_if(|target| target.size != size) {
            self.context.delete_render_pass(other.pass);
        }
        *self.targets[slot].get_or_insert_with(|| Target::new(self.context, size))
    }
}
