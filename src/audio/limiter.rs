//! A look-ahead limiter. It sees a peak one block early and turns the mix down in time, so no
//! wave is ever bent.

use super::{BLOCK, Block, Frame, SAMPLE_RATE};

/// -1.5 dBFS, which leaves room for the peaks between samples.
pub const CEILING: f32 = 0.84;
/// The share of the way back to full gain that is covered each block: about 150 ms to settle.
const RELEASE: f32 = BLOCK as f32 / (0.15 * SAMPLE_RATE);

pub struct Limiter {
    held: Block,
    /// At the start of the held block. It is already low enough for all of that.
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: [[0.0; 2]; BLOCK], gain: 1.0 }
    }
}

impl Limiter {
    /// Takes the next block, and gives back the one before it.
    pub fn process(&mut self, next: Block) -> Block {
        let released = self.gain + (1.0 - self.gain) * RELEASE;
        let end_gain = released.min(headroom(&self.held)).min(headroom(&next));
        let mut out = std::mem::replace(&mut self.held, next);
        for (index, frame) in out.iter_mut().enumerate() {
            let gain = self.gain + (end_gain - self.gain) * index as f32 / BLOCK as f32;
            *frame = frame.map(|sample| sample * gain);
        }
        self.gain = end_gain;
        out
    }
}

/// The most gain that keeps these under the ceiling.
fn headroom(frames: &[Frame]) -> f32 {
    CEILING / frames.as_flattened().iter().fold(CEILING, |peak, sample| sample.abs().max(peak))
}
