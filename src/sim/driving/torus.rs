//! The world that cars drive on: leave by one edge and you come in by the other.

use glam::DVec2;

use crate::sim::Seams;

/// The size and the seams of the standard world.
pub const WORLD: DVec2 = Torus::STANDARD.size();
pub const SEAMS: Seams = Torus::STANDARD.seams();

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Torus {
    size: DVec2,
}

impl Torus {
    /// The world of free drive and of every track.
    pub const STANDARD: Self = Self::new(1280, 720);

    /// In whole pixels, so that wrapping is exact.
    pub const fn new(width: u32, height: u32) -> Self {
        assert!(width > 0 && height > 0, "a torus has an area");
        Self { size: DVec2::new(width as f64, height as f64) }
    }

    pub const fn size(self) -> DVec2 {
        self.size
    }

    pub const fn seams(self) -> Seams {
        Seams { min: DVec2::ZERO, max: self.size }
    }

    /// The place `offset` away from `place`.
    pub fn shift(self, place: DVec2, offset: DVec2) -> DVec2 {
        let wrap = |value: f64, period: f64| {
            if (0.0..period).contains(&value) { value } else { value.rem_euclid(period) + 0.0 }
        };
        let moved = place + snap(offset);
        DVec2::new(wrap(moved.x, self.size.x), wrap(moved.y, self.size.y))
    }

    /// The same place, named within the world.
    pub fn wrap(self, place: DVec2) -> DVec2 {
        self.shift(DVec2::ZERO, place)
    }

    /// The shortest way from one place in the world to another.
    pub fn between(self, from: DVec2, to: DVec2) -> DVec2 {
        let shortest = |gap: f64, period: f64| {
            let back = if gap >= period / 2.0 { period } else { 0.0 };
            let on = if gap < -period / 2.0 { period } else { 0.0 };
            gap - back + on
        };
        DVec2::new(shortest(to.x - from.x, self.size.x), shortest(to.y - from.y, self.size.y))
    }

    pub fn distance(self, from: DVec2, to: DVec2) -> f64 {
        self.between(from, to).length()
    }
}

/// Rounds to 2^-24 px. Sums of such numbers are exact, so the same drive gives the same result
/// wherever on the torus it happens.
pub fn snap(offset: DVec2) -> DVec2 {
    const ROUNDER: f64 = 1.5 * (1u64 << 28) as f64;
    offset + ROUNDER - ROUNDER
}

/// Whether the shortest way between two places in the standard world crosses an edge.
pub fn is_across_seam(from: DVec2, to: DVec2) -> bool {
    (to - from).abs().cmpgt(WORLD / 2.0).any()
}

/// On the standard world.
pub fn shift(place: DVec2, offset: DVec2) -> DVec2 {
    Torus::STANDARD.shift(place, offset)
}

/// On the standard world.
pub fn wrap(place: DVec2) -> DVec2 {
    Torus::STANDARD.wrap(place)
}

/// On the standard world.
pub fn between(from: DVec2, to: DVec2) -> DVec2 {
    Torus::STANDARD.between(from, to)
}

/// On the standard world.
pub fn distance(from: DVec2, to: DVec2) -> f64 {
    Torus::STANDARD.distance(from, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_way_crosses_the_seam() {
        assert_eq!(
            between(DVec2::new(1270.0, 5.0), DVec2::new(10.0, 715.0)),
            DVec2::new(20.0, -10.0)
        );
    }

    #[test]
    fn a_torus_of_any_size_wraps_at_its_own_edges() {
        for (width, height) in [(9, 7), (300, 200), (20_000, 30_000)] {
            let torus = Torus::new(width, height);
            let (corner, step) = (torus.size() - 1.0, DVec2::new(2.0, 3.0));
            assert_eq!(torus.shift(corner, step), step - 1.0);
            assert_eq!(torus.between(corner, step - 1.0), step);
            assert_eq!(torus.seams().pieces(corner, step).count(), 4);
        }
    }

    #[test]
    fn a_hair_below_zero_stays_inside_the_world() {
        for hair in [1e-18, 1e-12, 1e-7, 1280.0] {
            let place = wrap(DVec2::splat(-hair));
            assert!(place.cmplt(WORLD).all() && place.is_negative_bitmask() == 0, "{place}");
        }
    }
}
