//! The sprites, each an SVG file in `assets/sprites` whose `currentColor` is painted on request.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use glam::{UVec2, Vec2};
use resvg::{tiny_skia, usvg};

use super::{
    Canvas, Color,
    atlas::{AtlasKey, Bitmap},
    canvas::corners,
};
use crate::gfx::{Rect, View};

/// Declares a constant for each file, and a test that draws them all.
macro_rules! sprites {
    ($($name:ident $file:literal,)*) => {
        $(pub const $name: $crate::gfx::Sprite = $crate::gfx::Sprite {
            name: $file,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites/", $file, ".svg")),
        };)*

        #[test]
        fn every_sprite_draws_something() {
            for sprite in [$($name),*] {
                let bitmap = sprite.rasterise($crate::gfx::Color::WHITE, 32);
                assert!(bitmap.pixels.iter().any(|pixel| pixel[3] > 0), "{sprite:?}");
            }
        }
    };
}
pub(crate) use sprites;

#[derive(Clone, Copy, Eq)]
pub struct Sprite {
    pub name: &'static str,
    pub source: &'static str,
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A rim is the sprite's own shape in black, this much larger.
const RIM_SCALE: f32 = 1.12;

/// All that is done to a sprite as it is rasterised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coat {
    paint: Color,
    /// It fills whatever the paint would.
    pattern: Option<Sprite>,
    has_rim: bool,
}

impl Coat {
    fn plain(paint: Color) -> Self {
        Self { paint, pattern: None, has_rim: false }
    }
}

impl Sprite {
    /// The sprite in a square of `pixels`.
    pub fn rasterise(self, paint: Color, pixels: u32) -> Bitmap {
        self.rasterise_in(Coat::plain(paint), pixels)
    }

    pub(super) fn rasterise_in(self, coat: Coat, pixels: u32) -> Bitmap {
        let Coat { paint, pattern, has_rim } = coat;
        let patterned = pattern.map(|Self { source, .. }| {
            let tag = r#"<pattern id="coat" width="64" height="64" patternUnits="userSpaceOnUse">"#;
            let coated = self.source.replace(r#"fill="currentColor""#, r#"fill="url(#coat)""#);
            coated.replace("</svg>", &format!("{tag}{source}</pattern></svg>"))
        });
        let source = patterned.as_deref().unwrap_or(self.source);
        let style_sheet = Some(format!("svg {{ color: {} }}", paint.css()));
        let options = usvg::Options { style_sheet, ..usvg::Options::default() };
        let tree = usvg::Tree::from_str(source, &options, &usvg::Resolvers::default())
            .expect("a test parses every sprite");
        let mut pixmap =
            tiny_skia::Pixmap::new(pixels, pixels).expect("sprites are at least a pixel wide");
        let scale = pixels as f32 / tree.size().width();
        let fitted = tiny_skia::Transform::from_scale(scale, scale);
        if has_rim {
            let shift = (1.0 - RIM_SCALE) * pixels as f32 / 2.0;
            let larger = fitted.post_scale(RIM_SCALE, RIM_SCALE).post_translate(shift, shift);
            resvg::render(&tree, larger, &mut pixmap.as_mut());
            pixmap
                .data_mut()
                .as_chunks_mut::<4>()
                .0
                .iter_mut()
                .for_each(|pixel| pixel[..3].fill(0));
        }
        resvg::render(&tree, fitted, &mut pixmap.as_mut());
        Bitmap {
            size: UVec2::splat(pixels),
            offset: Vec2::ZERO,
            pixels: pixmap.data().as_chunks().0.to_vec(),
        }
    }
}

/// One appearance of a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    sprite: Sprite,
    size: f32,
    coat: Coat,
    tint: Color,
    /// Where the top of the picture points.
    up: Vec2,
    stretch: Vec2,
}

impl Sprite {
    /// Each size costs room in the atlas, so animate with `Stamp::scaled`.
    pub fn sized(self, size: f32) -> Stamp {
        Stamp {
            sprite: self,
            size,
            coat: Coat::plain(Color::WHITE),
            tint: Color::WHITE,
            up: Vec2::NEG_Y,
            stretch: Vec2::ONE,
        }
    }
}

impl Stamp {
    /// Sets the sprite's `currentColor`. Each paint costs room in the atlas.
    pub fn painted(self, paint: Color) -> Self {
        Self { coat: Coat { paint, ..self.coat }, ..self }
    }

    /// Puts another sprite, in the same paint, wherever the paint fills. Both are 64 units wide.
    pub fn patterned(self, pattern: Option<Sprite>) -> Self {
        Self { coat: Coat { pattern, ..self.coat }, ..self }
    }

    /// Gives it a dark edge, which lifts it off a busy ground.
    pub fn rimmed(self) -> Self {
        Self { coat: Coat { has_rim: true, ..self.coat }, ..self }
    }

    /// Multiplies the whole sprite by a colour, which is free.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn pointing(self, up: Vec2) -> Self {
        Self { up, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    pub fn stretched(self, stretch: Vec2) -> Self {
        Self { stretch: self.stretch * stretch, ..self }
    }

    /// Where `part` of its square goes.
    pub(super) fn quad(self, centre: Vec2, part: Rect) -> [Vec2; 4] {
        let (right, size) = (self.up.perp(), self.stretch * self.size);
        corners(part).map(|corner| centre + right.rotate((corner - 0.5) * size))
    }

    /// Its place in the atlas, at the size that it would now be shown, and the part of its square
    /// that is there, from 0 to 1.
    pub(super) fn region(self, canvas: &mut Canvas) -> (Rect, Rect) {
        /// Small sprites are kept at twice their size, which stays crisp when turned or moving.
        const OVERSAMPLE_UP_TO: f32 = 72.0;
        let shown = self.size / canvas.pixel();
        let pixels = if shown <= OVERSAMPLE_UP_TO { shown * 2.0 } else { shown };
        let pixels = (pixels.round() as u32).clamp(2, 512);
        let coat = Coat { paint: canvas.look.adjust(self.coat.paint), ..self.coat };
        let region = canvas.atlas.entry(AtlasKey::Sprite { sprite: self.sprite, coat, pixels });
        let share = View { origin: Vec2::ZERO, scale: (pixels as f32).recip() };
        (region.texels, share.apply_rect(region.bounds))
    }

    pub(super) fn tint(self) -> Color {
        self.tint
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paint_colours_the_sprite() {
        assert_eq!(
            crate::gfx::icons::DISC.rasterise(Color::hex(0xff8000), 9).pixels[40],
            [255, 128, 0, 255]
        );
    }
}
