//! How a bot drives.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrivingStyle {
    /// It lifts off above this share of the top speed. Boosts go past 1.
    pub pace: f64,
    /// It aims this many ticks of travel ahead.
    pub foresight: f64,
    /// The share of the tightest turn that it dares to count on.
    pub cornering: f64,
    /// How far off its aim, as a sine, it lets the nose get before a corner, so that the turn is one long drift.
    pub late: f64,
    /// Ticks that it holds a turn beyond need to finish charging a boost.
    pub hold_out: u32,
    /// How far it strays from the racing line.
    pub wander: f64,
    /// The side of the line that it would sooner stray to, from -1 for left to 1 for right.
    pub side: f64,
    /// The room that it leaves when passing.
    pub berth: f64,
    /// The chance that it takes a shortcut.
    pub daring: f64,
    /// The chance that it times the start well, or sees a mine in time.
    pub alertness: f64,
    /// The chance that it misses a corner's turning point. A car on its tail doubles that.
    pub fallibility: f64,
    /// The chance, each time that it thinks of it, that it moves across to block a car behind.
    pub defiance: f64,
}

impl DrivingStyle {
    pub const ACE: Self = Self {
        pace: 2.0,
        foresight: 11.0,
        cornering: 1.15,
        late: 0.3,
        hold_out: 6,
        wander: 0.0,
        side: 0.0,
        berth: 25.0,
        daring: 1.0,
        alertness: 1.0,
        fallibility: 0.0,
        defiance: 0.0,
    };
}
