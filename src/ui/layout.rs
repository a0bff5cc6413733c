//! Layout: an area is split into rows and columns, with spacing and type from one scale.

use glam::Vec2;

use crate::gfx::{Rect, centred, rect};

/// Gaps and padding.
pub mod space {
    pub const NONE: f32 = 0.0;
    pub const TIGHT: f32 = 4.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 12.0;
    pub const LARGE: f32 = 16.0;
    pub const WIDE: f32 = 24.0;
    pub const HUGE: f32 = 32.0;
    /// Between a full screen's contents and the window's sides.
    pub const MARGIN: f32 = 60.0;
}

/// Sizes of type.
pub mod font {
    pub const LABEL: f32 = 14.0;
    pub const SMALL: f32 = 17.0;
    pub const BODY: f32 = 20.0;
    pub const LARGE: f32 = 24.0;
    pub const HEADING: f32 = 30.0;
    pub const TITLE: f32 = 40.0;
    pub const HERO: f32 = 56.0;

    /// The height of a row that holds one line.
    pub const fn line(size: f32) -> f32 {
        size * 1.4
    }
}

/// How corners are rounded.
pub mod radius {
    pub const KEY: f32 = 6.0;
    pub const ROW: f32 = 9.0;
    pub const BUTTON: f32 = 12.0;
    pub const PANEL: f32 = 16.0;
    pub const DIALOG: f32 = 22.0;
}

/// The widths of lines.
pub mod stroke {
    pub const FINE: f32 = 1.5;
    pub const PLAIN: f32 = 2.0;
    pub const BOLD: f32 = 3.0;
    pub const HEAVY: f32 = 4.0;
}

/// The extent of one row or column.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    Fixed(f32),
    /// Its part of what the fixed ones leave.
    Share(f32),
}

pub const REST: Length = Length::Share(1.0);

/// The start and extent of each part of a span.
fn divide<const N: usize>(
    start: f32,
    extent: f32,
    lengths: [Length; N],
    gap: f32,
) -> [(f32, f32); N] {
    let (mut spare, mut shares) = (extent - gap * (N as f32 - 1.0), 0.0);
    for length in lengths {
        match length {
            Length::Fixed(fixed) => spare -= fixed,
            Length::Share(share) => shares += share,
        }
    }
    let mut next = start;
    lengths.map(|length| {
        let extent = match length {
            Length::Fixed(fixed) => fixed,
            Length::Share(share) => spare.max(0.0) * share / shares,
        };
        next += extent + gap;
        (next - extent - gap, extent)
    })
}

/// The extent of `count` things in a line, with gaps between them.
pub fn span(count: usize, each: f32, gap: f32) -> f32 {
    count as f32 * (each + gap) - gap
}

pub trait Split {
    fn rows<const N: usize>(self, lengths: [Length; N], gap: f32) -> [Rect; N];
    fn columns<const N: usize>(self, lengths: [Length; N], gap: f32) -> [Rect; N];
    /// Equal cells in reading order.
    fn grid(self, across: usize, down: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// Rows of one height, from the top down without end.
    fn stack(self, height: f32, gap: f32) -> impl Iterator<Item = Rect>;
    /// Narrower by `padding` at the left and the right.
    fn padded_across(self, padding: f32) -> Rect;
    /// A part of the given size, in the middle.
    fn middle(self, size: Vec2) -> Rect;
}

impl Split for Rect {
    fn rows<const N: usize>(self, lengths: [Length; N], gap: f32) -> [Rect; N] {
        divide(self.y, self.h, lengths, gap).map(|(y, h)| Rect { y, h, ..self })
    }

    fn columns<const N: usize>(self, lengths: [Length; N], gap: f32) -> [Rect; N] {
        divide(self.x, self.w, lengths, gap).map(|(x, w)| Rect { x, w, ..self })
    }

    fn grid(self, across: usize, down: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let pitch = (self.size() + gap) / Vec2::new(across as f32, down as f32);
        (0..across * down).map(move |cell| {
            let corner =
                self.point() + pitch * Vec2::new((cell % across) as f32, (cell / across) as f32);
            rect(corner.x, corner.y, pitch.x - gap, pitch.y - gap)
        })
    }

    fn stack(self, height: f32, gap: f32) -> impl Iterator<Item = Rect> {
        (0..).map(move |row| Rect { y: self.y + row as f32 * (height + gap), h: height, ..self })
    }

    fn padded_across(self, padding: f32) -> Rect {
        Rect { x: self.x + padding, w: self.w - 2.0 * padding, ..self }
    }

    fn middle(self, size: Vec2) -> Rect {
        centred(self.center(), size)
    }
}

#[cfg(test)]
mod tests {
    use super::{Length::*, *};

    #[test]
    fn shares_divide_what_fixed_parts_and_gaps_leave() {
        let columns = rect(10.0, 0.0, 100.0, 5.0).columns([Fixed(20.0), REST, Share(2.0)], 10.0);
        assert_eq!(
            columns.map(|column| (column.x, column.w)),
            [(10.0, 20.0), (40.0, 20.0), (70.0, 40.0)]
        );
    }

    #[test]
    fn a_grid_fills_its_area_whatever_the_count() {
        let area = rect(0.0, 0.0, 100.0, 50.0);
        for across in 1..10 {
            let last = area.grid(across, 2, 4.0).last().unwrap();
            assert!((last.right() - 100.0).abs() < 1e-3 && last.bottom() == 50.0);
        }
    }
}
