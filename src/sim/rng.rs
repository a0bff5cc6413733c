//! Seeded chance. The draws are spelled out here because replays depend on their exact values,
//! which general sampling libraries are free to change.

use rand_pcg::{Pcg32, rand_core::Rng as _};

use super::Seed;

#[derive(Clone, Debug, PartialEq)]
pub struct Rng(Pcg32);

impl Rng {
    const STREAM: u64 = 0x5772_6170;

    pub fn new(seed: Seed) -> Self {
        let mut rng = Self(Pcg32::new(seed.0, Self::STREAM));
        // The first output of neighbouring seeds is alike.
        rng.0.next_u32();
        rng
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// A whole number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// A number in `low..high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / (1u64 << 32) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
