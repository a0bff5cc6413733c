//! What a derby reports.

use glam::DVec2;

use crate::sim::{SeatId, driving::collision::Impact};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DerbyEvent {
    /// A second of the countdown, or one of the clock's last.
    Beat,
    Go,
    /// The finale or overtime has begun.
    StakesRaised,
    Ended,
    Retired(SeatId),
    Charged(SeatId),
    Boosted(SeatId),
    Dashed(SeatId),
    DashReady(SeatId),
    Bumped {
        seats: [SeatId; 2],
        impact: Impact,
    },
    Scraped {
        seat: SeatId,
        impact: Impact,
    },
    /// Off a bumper, known by its place in the arena's list.
    Bounced {
        seat: SeatId,
        bumper: usize,
    },
    /// By a dash, or else by a hazard.
    Spun {
        seat: SeatId,
        by: Option<SeatId>,
    },
    /// With no tagger, it has passed by itself.
    Tagged {
        seat: SeatId,
        by: Option<SeatId>,
    },
    /// A point was won within reach of It.
    Dared(SeatId),
    FlagTaken {
        seat: SeatId,
        at: DVec2,
    },
    Stole {
        seat: SeatId,
        from: SeatId,
        count: u32,
    },
    Spilled(SeatId),
    Delivered {
        seat: SeatId,
        count: u32,
        points: u32,
    },
    GoalMoved,
}
