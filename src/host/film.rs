//! Filming a stretch of a replay as a looping GIF, with the same drawing code as the screen.

use std::{cell::LazyCell, collections::HashMap, ops::Range};

use anyhow::Result;
use color_quant::NeuQuant;
use glam::{UVec2, uvec2};
use indicatif::{ProgressBar, ProgressStyle};

use super::{gpu::Gpu, system_fonts::SystemFonts};
use crate::{
    gfx::Canvas,
    screens::Footage,
    sim::{Rng, Seed, Ticks},
};

const TICKS_A_FRAME: u32 = 2;
const PALETTE_SAMPLES: u32 = 6;
/// The one palette entry that is not a colour: "as in the last frame".
const UNCHANGED: u8 = 255;

pub struct Film {
    pub stretch: Range<Ticks>,
    pub width: u16,
}

struct Camera {
    gpu: Gpu,
    footage: Footage,
    canvas: Canvas,
    fonts: LazyCell<SystemFonts>,
    size: UVec2,
}

impl Camera {
    /// RGBA, of the moment that the replay is at.
    fn shoot(&mut self, progress: f32) -> Vec<u8> {
        self.footage.paint(&mut self.canvas, self.size, progress);
        let lacking = self.canvas.take_lacking();
        if !lacking.is_empty() {
            let found = self.fonts.find(lacking);
            if !found.is_empty() {
                found.into_iter().for_each(|fallback| self.canvas.add_fallback(fallback));
                return self.shoot(progress);
            }
        }
        self.gpu.show(&mut self.canvas, || true);
        self.gpu.read_backdrop(&self.canvas.frame)
    }
}

pub fn shoot(gpu: Gpu, footage: Footage, Film { stretch, width }: Film) -> Result<Vec<u8>> {
    let height = (u32::from(width) * 9 / 16) as u16;
    let mut camera = Camera {
        gpu,
        footage,
        canvas: Canvas::default(),
        fonts: LazyCell::new(SystemFonts::scan),
        size: uvec2(width.into(), height.into()),
    };
    let length = stretch.end.since(stretch.start).0;

    // One palette for the whole film, so that what stands still never shimmers.
    let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
    for sample in 0..PALETTE_SAMPLES {
        camera.footage.cut_to(stretch.start + Ticks(length * sample / PALETTE_SAMPLES));
        camera
            .shoot(0.5)
            .as_chunks()
            .0
            .iter()
            .for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
    }
    // Weighed by area alone, the ground would take every entry and leave none for the cars.
    let mut samples: Vec<[u8; 4]> = counts
        .into_iter()
        .flat_map(|(pixel, count)| std::iter::repeat_n(pixel, count.isqrt()))
        .collect();
    samples.sort_unstable();
    Rng::new(Seed(0)).shuffle(&mut samples);
    let quantiser = NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened());
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &quantiser.color_map_rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let frames = length.div_ceil(TICKS_A_FRAME);
    let bar = ProgressBar::new(frames.into())
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} frames")?);
    let (mut indices, mut shown) =
        (HashMap::new(), vec![UNCHANGED; usize::from(width) * usize::from(height)]);
    let hundredths = |frame: u32| frame * TICKS_A_FRAME * 100 / Ticks::PER_SECOND;
    camera.footage.cut_to(stretch.start);
    for frame in 0..frames {
        let pixels = camera.shoot(frame as f32 / frames as f32);
        let changes = pixels.as_chunks::<4>().0.iter().zip(&mut shown).map(|(pixel, shown)| {
            let index = *indices.entry(*pixel).or_insert_with(|| quantiser.index_of(pixel) as u8);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let image = gif::Frame::from_indexed_pixels(
            width,
            height,
            changes.collect::<Vec<_>>(),
            Some(UNCHANGED),
        );
        encoder.write_frame(&gif::Frame {
            delay: (hundredths(frame + 1) - hundredths(frame)) as u16,
            ..image
        })?;
        camera.footage.play(Ticks(TICKS_A_FRAME));
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(encoder.into_inner()?)
}
