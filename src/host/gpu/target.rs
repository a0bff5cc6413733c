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

/// Copies a backdrop into the current pass. miniquad has no call for this.
pub fn copy(from: Target, slide: i32, is_window: bool) {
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
