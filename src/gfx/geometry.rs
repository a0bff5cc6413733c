//! The 1280x720 layout that every screen is designed in, and how it fits a window.

use glam::{Vec2, vec2};

use super::{Rect, centred, rect};

pub const LAYOUT: Rect = rect(0.0, 0.0, 1280.0, 720.0);

/// A move and a uniform scale from one space into another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub origin: Vec2,
    pub scale: f32,
}

impl View {
    /// Shows `content` as large as fits in the middle of `area`.
    pub fn fitting(content: Rect, area: Rect) -> Self {
        let scale = (area.size() / content.size()).min_element();
        Self { origin: area.center() - content.center() * scale, scale }
    }

    /// The layout in a window of this many pixels.
    pub fn of_window(size: Vec2) -> Self {
        let view = Self::fitting(LAYOUT, rect(0.0, 0.0, size.x, size.y));
        Self { origin: view.origin.round(), ..view }
    }

    pub fn moved(by: Vec2) -> Self {
        Self { origin: by, scale: 1.0 }
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn undo(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.scale
    }

    pub fn apply_rect(self, area: Rect) -> Rect {
        centred(self.apply(area.center()), area.size() * self.scale)
    }

    /// `inner`, then this.
    pub fn around(self, inner: Self) -> Self {
        Self { origin: self.apply(inner.origin), scale: self.scale * inner.scale }
    }
}

/// The unit vector at an angle in degrees, where 0 is east and 90 south.
pub fn towards(degrees: f32) -> Vec2 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    vec2(cos, sin)
}

/// Starts fast and settles, over `progress` from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Like `ease_out`, but overshoots a little first.
pub fn pop(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.9 * left + 1.9)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::grown;

    #[test]
    fn any_window_shows_the_whole_layout_undistorted() {
        for (width, height) in
            [(640, 360), (800, 600), (1600, 900), (2560, 1440), (3840, 2160), (500, 900)]
        {
            let window = rect(0.0, 0.0, width as f32, height as f32);
            let shown = View::of_window(window.size()).apply_rect(LAYOUT);
            assert!(grown(window, 0.6).encloses(shown));
            assert!((shown.w / shown.h - 16.0 / 9.0).abs() < 1e-4);
            assert!((shown.size() / window.size()).max_element() > 0.999);
        }
    }
}
