//! The one texture. Glyphs and sprites are rasterised into it on first use, at the exact size
//! they are shown, and it starts afresh when the window changes or it fills up.

use std::collections::HashMap;

use etagere::{BucketedAtlasAllocator, size2};
use glam::{UVec2, Vec2};

use super::{
    Sprite,
    fonts::{Fonts, Glyph},
    sprites::Coat,
};
use crate::gfx::{Rect, rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtlasKey {
    Glyph(Glyph),
    Sprite {
        sprite: Sprite,
        coat: Coat,
        pixels: u32,
    },
    /// Plain white, this many pixels wide. Filtering against its clear border smooths a line's edges.
    Bar(u32),
}

/// Premultiplied RGBA, and where its top left corner lies from the picture's anchor.
#[derive(Default)]
pub struct Bitmap {
    pub size: UVec2,
    pub offset: Vec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    fn white(width: u32) -> Self {
        let pixels = vec![[255; 4]; 2 * width as usize];
        Self { size: UVec2::new(width, 2), offset: Vec2::ZERO, pixels }
    }

    /// Without its clear margins, but for one pixel to fade over. They would cost as much to shade as the rest.
    fn trimmed(self) -> Self {
        let rows = || self.pixels.chunks(self.size.x as usize);
        let (mut min, mut max) = (self.size - 1, UVec2::ZERO);
        for (row, y) in rows().zip(0..) {
            for (_, x) in row.iter().zip(0..).filter(|(pixel, _)| pixel[3] > 0) {
                (min, max) = (min.min(UVec2::new(x, y)), max.max(UVec2::new(x, y)));
            }
        }
        let (min, end) = (min.min(max).saturating_sub(UVec2::ONE), (max + 2).min(self.size));
        let kept = rows().take(end.y as usize).skip(min.y as usize);
        let pixels = kept.flat_map(|row| &row[min.x as usize..end.x as usize]).copied().collect();
        Self { size: end - min, offset: self.offset + min.as_vec2(), pixels }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Region {
    /// Its place in the texture, from 0 to 1.
    pub texels: Rect,
    /// Its pixels, from its anchor.
    pub bounds: Rect,
}

pub struct Atlas {
    pub fonts: Fonts,
    /// Bitmaps that the GPU has yet to copy into the texture, and where.
    pub uploads: Vec<(UVec2, Bitmap)>,
    allocator: BucketedAtlasAllocator,
    entries: HashMap<AtlasKey, Region>,
    white: Vec2,
    is_full: bool,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            fonts: Fonts::default(),
            uploads: Vec::new(),
            allocator: BucketedAtlasAllocator::new(size2(1, 1)),
            entries: HashMap::new(),
            white: Vec2::ZERO,
            is_full: false,
        }
    }
}

impl Atlas {
    /// Empties it, with room for a layout shown at `scale`.
    pub fn reset(&mut self, scale: f32) {
        let side = ((scale * 1024.0) as u32).next_multiple_of(128).clamp(640, 4096) as i32;
        self.allocator = BucketedAtlasAllocator::new(size2(side, side));
        self.entries.clear();
        self.uploads.clear();
        self.is_full = false;
        self.white = self.add(Bitmap::white(2)).texels.center();
    }

    pub fn side(&self) -> u32 {
        self.allocator.size().width as u32
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// A plain white texel, so that shapes and pictures share one draw call.
    pub fn white(&self) -> Vec2 {
        self.white
    }

    pub fn entry(&mut self, key: AtlasKey) -> Region {
        if let Some(&entry) = self.entries.get(&key) {
            return entry;
        }
        let entry = self.add(match key {
            AtlasKey::Glyph(glyph) => self.fonts.rasterise(glyph),
            AtlasKey::Sprite { sprite, coat, pixels } => {
                sprite.rasterise_in(coat, pixels).trimmed()
            }
            AtlasKey::Bar(width) => Bitmap::white(width),
        });
        self.entries.insert(key, entry);
        entry
    }

    fn add(&mut self, bitmap: Bitmap) -> Region {
        // A clear border, so that filtering never picks up a neighbour.
        let padded = bitmap.size + 2;
        let Some(place) = self.allocator.allocate(size2(padded.x as i32, padded.y as i32)) else {
            self.is_full = true;
            return Region::default();
        };
        let mut pixels = vec![[0; 4]; (padded.x * padded.y) as usize];
        let rows = bitmap.pixels.chunks(bitmap.size.x.max(1) as usize);
        for (to, from) in pixels.chunks_mut(padded.x as usize).skip(1).zip(rows) {
            to[1..=from.len()].copy_from_slice(from);
        }
        let corner = UVec2::new(place.rectangle.min.x as u32, place.rectangle.min.y as u32);
        self.uploads.push((corner, Bitmap { size: padded, offset: bitmap.offset, pixels }));

        let (size, side) = (bitmap.size.as_vec2(), self.side() as f32);
        let inner = (corner + 1).as_vec2() / side;
        Region {
            texels: rect(inner.x, inner.y, size.x / side, size.y / side),
            bounds: rect(bitmap.offset.x, bitmap.offset.y, size.x, size.y),
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{uvec2, vec2};

    use super::*;

    #[test]
    fn trimming_keeps_all_that_shows_where_it_was() {
        let mut pixels = vec![[0; 4]; 64];
        (pixels[3 * 8 + 4], pixels[4 * 8 + 7]) = ([1; 4], [2; 4]);
        let trimmed = Bitmap { size: uvec2(8, 8), offset: Vec2::ZERO, pixels }.trimmed();
        assert_eq!((trimmed.offset, trimmed.size), (vec2(3.0, 2.0), uvec2(5, 4)));
        assert_eq!([trimmed.pixels[5 + 1], trimmed.pixels[2 * 5 + 4]], [[1; 4], [2; 4]]);
    }
}
