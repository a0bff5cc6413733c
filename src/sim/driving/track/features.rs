//! The parts of a track that lift a car off the ground, carry it along, or get in its way.

use glam::DVec2;
use serde::Deserialize;

use crate::sim::{digest::digest_as, driving::torus};

/// How the road gets from one point to the next.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Span {
    #[default]
    Ground,
    /// It passes over other roads, and over whatever lies on them.
    Bridge,
    /// There is no road, only a ramp. A car that is too slow falls.
    Jump,
}

digest_as!(Span, |&span| (span == Span::Bridge, span == Span::Jump));

impl Span {
    /// The length of the slope at each end of a bridge or a jump, which counts as ground.
    pub const RAMP: f64 = 40.0;

    pub fn is_aloft(self) -> bool {
        self != Self::Ground
    }
}

/// A belt that carries whatever is on it towards `to`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conveyor {
    pub from: DVec2,
    pub to: DVec2,
    #[serde(default = "Conveyor::usual_width")]
    pub width: f64,
}

impl Conveyor {
    pub fn usual_width() -> f64 {
        40.0
    }

    pub fn direction(&self) -> DVec2 {
        torus::between(self.from, self.to).normalize_or_zero()
    }

    pub fn covers(&self, at: DVec2) -> bool {
        let half = torus::between(self.from, self.to) / 2.0;
        let offset = torus::between(torus::shift(self.from, half), at);
        offset.dot(half).abs() < half.length_squared()
            && self.direction().perp_dot(offset).abs() < self.width / 2.0
    }
}

/// Something that swings to and fro, and spins any car that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub from: DVec2,
    pub to: DVec2,
    /// There and back.
    #[serde(default = "Hazard::usual_seconds")]
    pub seconds: f64,
    #[serde(default)]
    pub delay: f64,
}

impl Hazard {
    pub const RADIUS: f64 = 13.0;

    pub fn usual_seconds() -> f64 {
        4.0
    }

    /// Where it is, `seconds` into the race. It slows at each end.
    pub fn at(&self, seconds: f64) -> DVec2 {
        let phase = ((seconds - self.delay) / self.seconds).rem_euclid(1.0);
        let share = super::course::smooth(1.0 - (2.0 * phase - 1.0).abs());
        torus::shift(self.from, torus::between(self.from, self.to) * share)
    }
}
