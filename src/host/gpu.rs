//! Puts a canvas's frame on the screen, through macroquad's graphics layer.

use glam::{IVec2, UVec2};
use macroquad::miniquad::{gl, *};

use crate::gfx::{
    Canvas, LAYOUT, Rect,
    canvas::{BACKDROPS, Backdrop, Frame, Pass, Shading, Vertex},
};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 pixel;
attribute vec2 texel;
attribute vec4 color;
uniform vec4 projection;
varying vec2 place;
varying vec4 tint;
void main() {
    gl_Position = vec4(pixel * projection.xy + projection.zw, 0.0, 1.0);
    place = texel;
    tint = color / 255.0;
}";

const PLAIN_SHADER: &str = "#version 100
precision highp float;
varying vec4 tint;
void main() {
    gl_FragColor = tint;
}";

const ATLAS_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D atlas;
varying vec2 place;
varying vec4 tint;
void main() {
    gl_FragColor = tint * texture2D(atlas, place);
}";

/// Software GL holds every triangle until it has shaded it, and keeps that memory afterwards. So a
/// large backdrop goes in parts, each shaded while the next is set up, with only a few in flight.
const INDICES_A_PART: usize = 3 * 2000;
const PARTS_IN_FLIGHT: usize = 4;
/// A new screen needs up to this many at once.
const SPARE_TARGETS: usize = 2;
const GL_BGRA: u32 = 0x80E1;

/// Where a backdrop is kept. Its rows run top down, like the window's in memory.
#[derive(Clone, Copy)]
struct Target {
    pass: RenderPass,
    framebuffer: u32,
    size: UVec2,
}

pub struct Gpu {
    context: &'static mut dyn RenderingBackend,
    plain: Pipeline,
    textured: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    atlas: TextureId,
    targets: [Option<Target>; BACKDROPS],
    /// How many of them have been drawn into. The canvas takes them in order.
    targets_used: usize,
}

impl Gpu {
    /// Call it from inside the window's loop.
    pub fn new() -> Result<Self, ShaderError> {
        // SAFETY: this is the only user of the context; nothing is drawn through macroquad's batcher.
        let context = unsafe { macroquad::window::get_internal_gl() }.quad_context;
        Ok(Self {
            plain: pipeline(context, PLAIN_SHADER)?,
            textured: pipeline(context, ATLAS_SHADER)?,
            vertices: context.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<Vertex>(1),
            ),
            indices: context.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Stream,
                BufferSource::empty::<u32>(1),
            ),
            atlas: context.new_texture_from_rgba8(1, 1, &[0; 4]),
            targets: [None; BACKDROPS],
            targets_used: 0,
            context,
        })
    }

    pub fn show(&mut self, canvas: &mut Canvas) {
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
        let frame = &canvas.frame;
        for target in &mut self.targets {
            if let Some(outgrown) = target.take_if(|target| target.size != frame.size) {
                self.context.delete_render_pass(outgrown.pass);
            }
        }
        self.vertices = self.upload(self.vertices, BufferType::VertexBuffer, &frame.vertices);
        self.indices = self.upload(self.indices, BufferType::IndexBuffer, &frame.indices);
        match frame.passes.iter().filter_map(|pass| pass.target).map(|Backdrop(slot)| slot).max() {
            Some(slot) => self.targets_used = self.targets_used.max(slot + 1),
            None => self.ready_a_spare(frame),
        }
        for pass in &frame.passes {
            self.run(pass, frame);
        }
        // An empty scissor turns the clear with which macroquad starts each frame into nothing.
        self.context.apply_scissor_rect(0, 0, 0, 0);
    }

    /// The RGBA pixels, top row first, of the backdrop that the last frame started from.
    #[cfg(not(target_family = "wasm"))]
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
        let is_large = frame.size.as_vec2().cmpgt(LAYOUT.size()).all();
        let mut slots = (self.targets_used..BACKDROPS).take(SPARE_TARGETS);
        if let Some(slot) = slots.find(|&slot| is_large && self.targets[slot].is_none()) {
            let pass = self.target(Backdrop(slot), frame.size).pass;
            self.context.begin_pass(Some(pass), PassAction::default());
            self.context.end_render_pass();
        }
    }

    fn upload<T>(&mut self, mut buffer: BufferId, kind: BufferType, data: &[T]) -> BufferId {
        if self.context.buffer_size(buffer) < size_of_val(data) {
            self.context.delete_buffer(buffer);
            buffer = self.context.new_buffer(
                kind,
                BufferUsage::Stream,
                BufferSource::empty::<T>(data.len() * 3 / 2),
            );
        }
        self.context.buffer_update(buffer, BufferSource::slice(data));
        buffer
    }

    fn run(&mut self, pass: &Pass, frame: &Frame) {
        let base = pass.base.map(|backdrop| self.target(backdrop, frame.size));
        let target = pass.target.map(|backdrop| self.target(backdrop, frame.size));
        let is_window = target.is_none();
        let slide = if is_window { frame.slide } else { 0 };
        let size = frame.size.as_ivec2();

        self.context.begin_pass(target.map(|target| target.pass), PassAction::Nothing);
        if base.is_none() || slide != 0 {
            self.context.clear(Some(frame.ground.fractions().into()), None, None);
        }
        if let Some(base) = base {
            copy(base, slide, is_window);
        }
        let (down, top) = if is_window { (-2.0, 1.0) } else { (2.0, -1.0) };
        let across = 2.0 / size.x as f32;
        let projection = [across, down / size.y as f32, slide as f32 * across - 1.0, top];
        let (mut unsent, mut parts) = (0, 0);
        for batch in &pass.batches {
            self.context.apply_pipeline(match batch.shading {
                Shading::Plain => &self.plain,
                Shading::Atlas => &self.textured,
            });
            self.context.apply_bindings_from_slice(&[self.vertices], self.indices, &[self.atlas]);
            self.context.apply_uniforms(UniformsSource::table(&projection));
            let Rect { x, y, w, h } = batch.clip;
            let y = if is_window { size.y as f32 - y - h } else { y };
            self.context.apply_scissor_rect(x as i32 + slide, y as i32, w as i32, h as i32);
            for start in batch.indices.clone().step_by(INDICES_A_PART) {
                let count = INDICES_A_PART.min(batch.indices.end - start);
                self.context.draw(start as i32, count as i32, 1);
                unsent += count;
                if !is_window && unsent >= INDICES_A_PART {
                    (unsent, parts) = (0, parts + 1);
                    let send =
                        if parts % PARTS_IN_FLIGHT == 0 { gl::glFinish } else { gl::glFlush };
                    // SAFETY: neither takes anything, and the context is current.
                    unsafe { send() };
                }
            }
        }
        self.context.end_render_pass();
    }

    fn target(&mut self, Backdrop(slot): Backdrop, size: UVec2) -> Target {
        if let Some(target) = self.targets[slot] {
            return target;
        }
        let texture = self.context.new_render_texture(TextureParams {
            width: size.x,
            height: size.y,
            ..TextureParams::default()
        });
        // SAFETY: plain GL calls on a live texture of this context; the binding is put back.
        unsafe {
            // Asked for in the window's own byte order, software GL copies it instead of shading
            // every pixel, at a quarter of the cost. A driver that declines keeps the RGBA storage.
            // WebGL has no such order.
            #[allow(irrefutable_let_patterns, reason = "macOS has a second kind of id")]
            if let RawId::OpenGl(id) = self.context.texture_raw_id(texture)
                && !cfg!(target_family = "wasm")
            {
                let bound = binding(GL_TEXTURE_BINDING_2D);
                let IVec2 { x, y } = size.as_ivec2();
                gl::glBindTexture(gl::GL_TEXTURE_2D, id);
                gl::glTexImage2D(
                    gl::GL_TEXTURE_2D,
                    0,
                    gl::GL_RGBA as i32,
                    x,
                    y,
                    0,
                    GL_BGRA,
                    gl::GL_UNSIGNED_BYTE,
                    std::ptr::null(),
                );
                gl::glBindTexture(gl::GL_TEXTURE_2D, bound);
            }
        }
        let pass = self.context.new_render_pass(texture, None);
        self.context.begin_pass(Some(pass), PassAction::Nothing);
        let framebuffer = binding(gl::GL_FRAMEBUFFER_BINDING);
        self.context.end_render_pass();
        *self.targets[slot].insert(Target { pass, framebuffer, size })
    }
}

fn pipeline(context: &mut dyn RenderingBackend, fragment: &str) -> Result<Pipeline, ShaderError> {
    let uniforms =
        UniformBlockLayout { uniforms: vec![UniformDesc::new("projection", UniformType::Float4)] };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment };
    let shader =
        context.new_shader(source, ShaderMeta { uniforms, images: vec!["atlas".into()] })?;
    let attributes = [
        VertexAttribute::new("pixel", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    let premultiplied = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let params = PipelineParams { color_blend: Some(premultiplied), ..PipelineParams::default() };
    Ok(context.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}

const GL_TEXTURE_BINDING_2D: u32 = 0x8069;

fn binding(kind: u32) -> u32 {
    let mut id = 0;
    // SAFETY: a binding query writes exactly one integer.
    unsafe { gl::glGetIntegerv(kind, &mut id) };
    id as u32
}

/// Copies a backdrop into the current pass. miniquad has no call for this.
fn copy(from: Target, slide: i32, is_window: bool) {
    let IVec2 { x: width, y: height } = from.size.as_ivec2();
    let (top, bottom) = if is_window { (height, 0) } else { (0, height) };
    let current = binding(gl::GL_FRAMEBUFFER_BINDING);
    // SAFETY: both framebuffers are live and complete; the binding is put back.
    unsafe {
        gl::glDisable(gl::GL_SCISSOR_TEST);
        gl::glBindFramebuffer(gl::GL_READ_FRAMEBUFFER, from.framebuffer);
        let (skip, start) = ((-slide).max(0), slide.max(0));
        let width = width - slide.abs();
        gl::glBlitFramebuffer(
            skip,
            0,
            skip + width,
            height,
            start,
            top,
            start + width,
            bottom,
            gl::GL_COLOR_BUFFER_BIT,
            gl::GL_NEAREST,
        );
        gl::glBindFramebuffer(gl::GL_READ_FRAMEBUFFER, current);
    }
}
