//! Upright rectangles.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

pub fn centred(centre: Vec2, size: Vec2) -> Rect {
    rect(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

/// Larger by `margin` on every side, or smaller if that is negative.
pub fn grown(area: Rect, margin: f32) -> Rect {
    centred(area.center(), area.size() + 2.0 * margin)
}

impl Rect {
    /// The top left corner.
    pub fn point(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn center(self) -> Vec2 {
        self.point() + self.size() / 2.0
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn offset(self, by: Vec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.point()) && self.contains(other.point() + other.size())
    }

    pub fn intersect(self, other: Self) -> Option<Self> {
        let min = self.point().max(other.point());
        let size = (self.point() + self.size()).min(other.point() + other.size()) - min;
        (size.min_element() > 0.0).then(|| rect(min.x, min.y, size.x, size.y))
    }

    /// What is left of it above, below, left and right of something inside it.
    pub fn around(self, inner: Self) -> [Self; 4] {
        [
            Self { h: inner.y - self.y, ..self },
            Self { y: inner.bottom(), h: self.bottom() - inner.bottom(), ..self },
            Self { x: self.x, w: inner.x - self.x, ..inner },
            Self { x: inner.right(), w: self.right() - inner.right(), ..inner },
        ]
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.intersect(other).is_some()
    }
}
