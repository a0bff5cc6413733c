//! A game's whole state in one number, the same on every platform.
//!
//! Replays store it, so what goes into it, and in which order, is part of their format.

use crc32fast::Hasher;
use glam::{DVec2, IVec2};

use super::{Direction, Rng, Score, SeatId, Seed, Ticks};

/// Like `Hash`, but with bytes that do not depend on the platform or the compiler.
pub trait Digest {
    fn digest(&self, hasher: &mut Hasher);
}

pub fn checksum(state: &impl Digest) -> u32 {
    let mut hasher = Hasher::new();
    state.digest(&mut hasher);
    hasher.finalize()
}

pub fn digest_if_set<T: Digest + Default + PartialEq>(value: &T, hasher: &mut Hasher) {
    if *value != T::default() {
        value.digest(hasher);
    }
}

/// Implements `Digest` for a struct. It does not compile unless every field is named, either to be
/// digested or as an exception. Those `when_set` add nothing while they have their default, so
/// that games played without them keep their checksums.
macro_rules! digest_fields {
    ($type:ty { $($field:ident),* } $(when_set { $($optional:ident),* })? $(except { $($skipped:ident),* })?) => {
        impl $crate::sim::digest::Digest for $type {
            fn digest(&self, hasher: &mut crc32fast::Hasher) {
                let Self { $($field,)* $($($optional,)*)? $($($skipped: _,)*)? } = self;
                $($crate::sim::digest::Digest::digest($field, hasher);)*
                $($($crate::sim::digest::digest_if_set($optional, hasher);)*)?
            }
        }
    };
}
pub(super) use digest_fields;

/// Implements `Digest` for a type by a simpler value that stands for it.
macro_rules! digest_as {
    ($type:ty, |$value:pat_param| $simpler:expr) => {
        impl $crate::sim::digest::Digest for $type {
            fn digest(&self, hasher: &mut crc32fast::Hasher) {
                let $value = self;
                $crate::sim::digest::Digest::digest(&$simpler, hasher);
            }
        }
    };
}
pub(super) use digest_as;

/// Every number goes in as these eight bytes.
impl Digest for u64 {
    fn digest(&self, hasher: &mut Hasher) {
        hasher.update(&self.to_le_bytes());
    }
}

digest_as!(bool, |&value| u64::from(value));
digest_as!(u32, |&value| u64::from(value));
digest_as!(usize, |&value| value as u64);
digest_as!(i8, |&value| i32::from(value));
digest_as!(i32, |value| value.cast_unsigned());
digest_as!(u128, |&value| [value as u64, (value >> 64) as u64]);
digest_as!(f64, |value| value.to_bits());
digest_as!(IVec2, |value| value.to_array());
digest_as!(DVec2, |value| value.to_array());
digest_as!(Ticks, |Ticks(ticks)| ticks);
digest_as!(Score, |Score(score)| score);
digest_as!(SeatId, |SeatId(seat)| seat);
digest_as!(Seed, |Seed(seed)| seed);
digest_as!(Direction, |direction| direction.unit());
// The generator's state is private, and its next 64 bits tell as much.
digest_as!(Rng, |rng| rng.clone().seed());

impl<T: Digest + ?Sized> Digest for &T {
    fn digest(&self, hasher: &mut Hasher) {
        T::digest(self, hasher);
    }
}

impl<A: Digest, B: Digest> Digest for (A, B) {
    fn digest(&self, hasher: &mut Hasher) {
        self.0.digest(hasher);
        self.1.digest(hasher);
    }
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    fn digest(&self, hasher: &mut Hasher) {
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, hasher: &mut Hasher) {
        self.len().digest(hasher);
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<T: Digest> Digest for Vec<T> {
    fn digest(&self, hasher: &mut Hasher) {
        self.as_slice().digest(hasher);
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, hasher: &mut Hasher) {
        self.as_slice().digest(hasher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_eight_little_endian_bytes_and_a_list_starts_with_its_length() {
        let bytes = [1, 258, 0x3ff0 << 48].map(u64::to_le_bytes).concat();
        assert_eq!(checksum(&(Some(258usize), 1.0)), crc32fast::hash(&bytes));
    }
}
