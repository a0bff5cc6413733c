//! Drawing a picture out of sight and reading it back, with the same code as the screen.

use super::gpu::Gpu;
#[cfg(not(target_family = "wasm"))]
use super::system_fonts::FontFinder;
use crate::{gfx::Canvas, screens::Camera};

/// It has a canvas and textures of its own, so the window's backdrops are left alone. They are
/// made for its first shot. What it leaves on the window is covered by the frame that follows.
pub struct GpuCamera {
    parts: Option<(Gpu, Canvas)>,
    #[cfg(not(target_family = "wasm"))]
    fonts: FontFinder,
}

impl GpuCamera {
    pub fn new() -> Self {
        Self {
            parts: None,
            #[cfg(not(target_family = "wasm"))]
            fonts: FontFinder::new(),
        }
    }

    pub fn delete(self) {
        self.parts.into_iter().for_each(|(gpu, _)| gpu.delete());
    }
}

impl Camera for GpuCamera {
    fn shoot(&mut self, paint: &dyn Fn(&mut Canvas)) -> Option<Vec<u8>> {
        let parts = || (Gpu::new().expect("the window has the same shaders"), Canvas::default());
        let (gpu, canvas) = self.parts.get_or_insert_with(parts);
        paint(canvas);
        // Its backdrops are shaded even if the shot is not used, since the canvas counts on them.
        gpu.show(canvas, || true);
        #[cfg(not(target_family = "wasm"))]
        if self.fonts.serve(canvas) {
            return None;
        }
        Some(gpu.read_backdrop(&canvas.frame))
    }
}
