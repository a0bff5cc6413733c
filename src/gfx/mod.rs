//! Drawing, with no GPU and no knowledge of any game: a canvas of triangles, an atlas, text and particles.

mod atlas;
pub mod backdrops;
pub mod canvas;
mod color;
mod fonts;
pub mod frame;
mod geometry;
mod gif_writer;
pub mod icons;
pub mod palette;
mod particles;
#[cfg(test)]
pub mod proofs;
mod quantise;
mod rect;
pub mod shapes;
mod sprites;
mod text;

pub use canvas::{Canvas, Revision, key_of};
pub use color::Color;
pub use fonts::Fallback;
#[cfg(test)]
pub use fonts::tests::TEST_FACE;
pub use geometry::{LAYOUT, View, ease_out, pop, towards};
pub use gif_writer::GifWriter;
pub use palette::Look;
pub use particles::{Particle, Particles, Placer, Shape, spent};
pub use quantise::{Histogram, Palette};
pub use rect::{Rect, centred, grown, rect};
pub(crate) use sprites::sprites;
pub use sprites::{Sprite, Stamp};
pub use text::Style;
