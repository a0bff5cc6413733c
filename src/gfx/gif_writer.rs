//! A looping GIF, written a frame at a time.

use glam::UVec2;

use super::quantise::{NO_COLOR, Palette};

/// The one palette entry that is not a colour: "as in the last frame".
const UNCHANGED: u8 = NO_COLOR;
const IN_MEMORY: &str = "it is written to memory, and its frames are of its own size";

/// One palette serves all of it, so that what stands still never shimmers.
pub struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    palette: Palette,
    size: [u16; 2],
    shown: Vec<u8>,
}

impl GifWriter {
    pub fn new(size: UVec2, palette: Palette) -> Self {
        let [width, height] = size.to_array().map(|side| side as u16);
        let mut colors: Vec<_> = palette.rgb().collect();
        colors.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, colors.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        let shown = vec![UNCHANGED; size.element_product() as usize];
        Self { encoder, palette, size: [width, height], shown }
    }

    /// The pixels are RGBA, and are shown for `hundredths` of a second.
    pub fn add(&mut self, pixels: &[[u8; 4]], hundredths: u16) {
        let changes = pixels.iter().zip(&mut self.shown).map(|(&pixel, shown)| {
            let index = self.palette.index_of(pixel);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let ([width, height], changes) = (self.size, Vec::from_iter(changes));
        let image = gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
        self.encoder.write_frame(&gif::Frame { delay: hundredths, ..image }).expect(IN_MEMORY);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}
