//! The sprites, each an SVG file in `assets/sprites` whose `currentColor` is painted on request.

use glam::{UVec2, Vec2};
use resvg::{tiny_skia, usvg};

use super::{
    Canvas, Color,
    atlas::{Bitmap, Picture},
    canvas::corners,
};
use crate::app::geometry::{Rect, centred};

macro_rules! sprites {
    ($($name:ident $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
        pub enum Sprite { $($name,)* }

        impl Sprite {
            fn source(self) -> &'static str {
                match self { $(Self::$name => include_str!(concat!("../../../assets/sprites/", $file, ".svg")),)* }
            }
        }
    };
}

sprites! {
    Arrow "arrow",
    Beam "beam",
    Berry "berry",
    Car "car",
    Crown "crown",
    Endless "endless",
    Eyes "eyes",
    Gem "gem",
    GhostCyan "ghost-cyan",
    GhostOrange "ghost-orange",
    GhostPink "ghost-pink",
    GhostRed "ghost-red",
    Melon "melon",
    Moon "moon",
    Pear "pear",
    Plum "plum",
    Pupils "pupils",
    Scared "scared",
    Star "star",
    Target "target",
    Warning "warning",
    Flame "flame",
    Halo "halo",
    Medal "medal",
    Oil "oil",
    Palm "palm",
    Pine "pine",
    Rock "rock",
    Stopwatch "stopwatch",
    Tent "tent",
    Tree "tree",
    Trophy "trophy",
    Tuft "tuft",
    Dice "dice",
    Disc "disc",
    Flag "flag",
    Glow "glow",
    Icon "icon",
    Tyres "tyres",
}

impl Sprite {
    /// The sprite in a square of `pixels`.
    pub fn rasterise(self, paint: Color, pixels: u32) -> Bitmap {
        let style_sheet = Some(format!("svg {{ color: {} }}", paint.css()));
        let options = usvg::Options { style_sheet, ..usvg::Options::default() };
        let tree = usvg::Tree::from_str(self.source(), &options, &usvg::Resolvers::default())
            .expect("a test parses every sprite");
        let mut pixmap =
            tiny_skia::Pixmap::new(pixels, pixels).expect("sprites are at least a pixel wide");
        let scale = pixels as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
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
    paint: Color,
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
            paint: Color::WHITE,
            tint: Color::WHITE,
            up: Vec2::NEG_Y,
            stretch: Vec2::ONE,
        }
    }
}

impl Stamp {
    /// Sets the sprite's `currentColor`. Each paint costs room in the atlas.
    pub fn painted(self, paint: Color) -> Self {
        Self { paint, ..self }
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
}

impl Canvas {
    pub fn stamp(&mut self, centre: Vec2, stamp: Stamp) {
        let (view, right, texels) = (self.view(), stamp.up.perp(), self.texels(stamp));
        let quad = corners(centred(Vec2::ZERO, stamp.stretch * stamp.size));
        self.image(
            quad.map(|corner| view.apply(centre + right.rotate(corner))),
            texels,
            stamp.tint,
        );
    }

    /// Drags the sprite's middle row across a quad, so that a chain of them shows no joins.
    pub fn smear(&mut self, quad: [Vec2; 4], stamp: Stamp) {
        let (view, texels) = (self.view(), self.texels(stamp));
        self.image(
            quad.map(|corner| view.apply(corner)),
            centred(texels.center(), Vec2::X * texels.w),
            stamp.tint,
        );
    }

    fn texels(&mut self, stamp: Stamp) -> Rect {
        /// Small sprites are kept at twice their size, which stays crisp when turned or moving.
        const OVERSAMPLE_UP_TO: f32 = 72.0;
        let shown = stamp.size / self.pixel();
        let pixels = if shown <= OVERSAMPLE_UP_TO { shown * 2.0 } else { shown };
        let pixels = (pixels.round() as u32).clamp(2, 512);
        self.atlas
            .entry(Picture::Sprite {
                sprite: stamp.sprite,
                paint: self.look.adjust(stamp.paint),
                pixels,
            })
            .texels
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_sprite_draws_something() {
        for sprite in Sprite::VARIANTS {
            assert!(
                sprite.rasterise(Color::WHITE, 32).pixels.iter().any(|pixel| pixel[3] > 0),
                "{sprite:?}"
            );
        }
    }

    #[test]
    fn paint_colours_the_sprite() {
        assert_eq!(Sprite::Disc.rasterise(Color::hex(0xff8000), 9).pixels[40], [255, 128, 0, 255]);
    }
}
