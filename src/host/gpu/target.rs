//! The textures that backdrops are kept in, and copying from them.

use glam::{IVec2, UVec2};
use macroquad::miniquad::{gl, *};

const GL_BGRA: u32 = 0x80E1;
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;

/// Where a backdrop is kept. Its rows run top down, like the window's in memory.
#[derive(Clone, Copy)]
pub struct Target {
    pub pass: RenderPass,
    framebuffer: u32,
    pub size: UVec2,
}

impl Target {
    pub fn new(context: &mut dyn RenderingBackend, size: UVec2) -> Self {
        let texture = context.new_render_texture(TextureParams {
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
            if let RawId::OpenGl(id) = context.texture_raw_id(texture)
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
        let pass = context.new_render_pass(texture, None);
        context.begin_pass(Some(pass), PassAction::Nothing);
        let framebuffer = binding(gl::GL_FRAMEBUFFER_BINDING);
        context.end_render_pass();
        Self { pass, framebuffer, size }
    }
}

fn binding(kind: u32) -> u32 {
    let mut id = 0;
    // SAFETY: a binding query writes exactly one integer.
    unsafe { gl::glGetIntegerv(kind, &mut id) };
    id as u32
}

/// Fills `area` of the current pass with copies of a backdrop, one of which has its corner at
/// `origin`. miniquad has no call for this. A window's rows run bottom up, so it needs its height.
pub fn tile(from: Target, origin: IVec2, [min, max]: [IVec2; 2], window_height: Option<i32>) {
    let size = from.size.as_ivec2();
    let first = min - (min - origin).rem_euclid(size);
    let rows = (first.y..max.y).step_by(size.y as usize);
    let corners =
        rows.flat_map(|y| (first.x..max.x).step_by(size.x as usize).map(move |x| IVec2::new(x, y)));
    let row = |y: i32| window_height.map_or(y, |height| height - y);
    let current = binding(gl::GL_FRAMEBUFFER_BINDING);
    // SAFETY: both framebuffers are live and complete; the binding is put back.
    unsafe {
        gl::glDisable(gl::GL_SCISSOR_TEST);
        gl::glBindFramebuffer(gl::GL_READ_FRAMEBUFFER, from.framebuffer);
        for corner in corners {
            let (start, end) = (corner.max(min), (corner + size).min(max));
            let (source_start, source_end) = (start - corner, end - corner);
            gl::glBlitFramebuffer(
                source_start.x,
                source_start.y,
                source_end.x,
                source_end.y,
                start.x,
                row(start.y),
                end.x,
                row(end.y),
                gl::GL_COLOR_BUFFER_BIT,
                gl::GL_NEAREST,
            );
        }
        gl::glBindFramebuffer(gl::GL_READ_FRAMEBUFFER, current);
    }
}
