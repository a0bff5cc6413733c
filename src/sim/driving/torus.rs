//! The world that cars drive on: leave by one edge and you come in by the other.

use glam::DVec2;

use crate::sim::Seams;

pub const WORLD: DVec2 = DVec2::new(1280.0, 720.0);
pub const SEAMS: Seams = Seams { min: DVec2::ZERO, max: WORLD };

/// Rounds to 2^-24 px. Sums of such numbers are exact, so the same drive gives the same result
/// wherever on the torus it happens.
pub fn snap(offset: DVec2) -> DVec2 {
    const ROUNDER: f64 = 1.5 * (1u64 << 28) as f64;
    offset + ROUNDER - ROUNDER
}

/// The place `offset` away from `place`.
pub fn shift(place: DVec2, offset: DVec2) -> DVec2 {
    let wrap = |value: f64, period: f64| {
        if (0.0..period).contains(&value) { value } else { value.rem_euclid(period) + 0.0 }
    };
    let moved = place + snap(offset);
    DVec2::new(wrap(moved.x, WORLD.x), wrap(moved.y, WORLD.y))
}

/// The same place, named within the world.
pub fn wrap(place: DVec2) -> DVec2 {
    shift(DVec2::ZERO, place)
}

/// The shortest way from one place in the world to another.
pub fn between(from: DVec2, to: DVec2) -> DVec2 {
    let shortest = |gap: f64, period: f64| {
        let back = if gap >= period / 2.0 { period } else { 0.0 };
        let on = if gap < -period / 2.0 { period } else { 0.0 };
        gap - back + on
    };
    DVec2::new(shortest(to.x - from.x, WORLD.x), shortest(to.y - from.y, WORLD.y))
}

pub fn distance(from: DVec2, to: DVec2) -> f64 {
    between(from, to).length()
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
    fn a_hair_below_zero_stays_inside_the_world() {
        for hair in [1e-18, 1e-12, 1e-7, 1280.0] {
            let place = wrap(DVec2::splat(-hair));
            assert!(place.cmplt(WORLD).all() && place.is_negative_bitmask() == 0, "{place}");
        }
    }
}
