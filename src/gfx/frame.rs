//! One frame as the GPU takes it: triangles, in passes.

use std::ops::Range;

use glam::{IVec2, UVec2};

use super::{Color, LAYOUT, Rect, backdrops::Backdrop};

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Vertex {
    pub pixel: [f32; 2],
    pub texel: [f32; 2],
    pub color: [u8; 4],
}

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

/// Copies of a backdrop, side by side without end. Places are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub backdrop: Backdrop,
    /// The corner of one copy.
    pub origin: IVec2,
    pub area: Rect,
}

/// Everything drawn to one target.
#[derive(Debug, Default)]
pub struct Pass {
    /// None is the window.
    pub target: Option<Backdrop>,
    /// What it starts from; none is the bare ground.
    pub base: Option<Backdrop>,
    /// Laid over that, before any triangle.
    pub tiling: Option<Tiling>,
    /// It has neither, and adds to what its target already holds.
    pub is_addition: bool,
    /// In pixels, if the target is a tile and not the size of the window.
    pub size: Option<UVec2>,
    pub batches: Vec<Batch>,
    /// The GPU may take several frames over it. The window's may start from an older picture.
    pub can_wait: bool,
    /// Where there is text in it, in pixels, so that a notice can keep clear.
    pub(super) text_areas: Vec<Rect>,
}

impl Pass {
    pub fn reads(&self) -> impl Iterator<Item = Backdrop> {
        self.base.into_iter().chain(self.tiling.map(|tiling| tiling.backdrop))
    }
}

#[derive(Debug, Default)]
pub struct Frame {
    pub size: UVec2,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub passes: Vec<Pass>,
    /// Pixels by which the whole picture is moved, while a screen slides in or shakes.
    pub slide: IVec2,
    /// Bare ground shows where a slide has moved the picture from. After a shake, the backdrop does.
    pub is_sliding: bool,
    pub ground: Color,
}

impl Frame {
    /// Whether a whole picture, or even touching its memory, takes much of a frame on software GL.
    pub fn is_large(&self) -> bool {
        self.size.as_vec2().cmpgt(LAYOUT.size()).all()
    }
}
