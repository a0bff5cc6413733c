//! What one seat is and has, apart from where it is.

use crate::sim::{
    Ticks,
    digest::{digest_as, digest_fields},
    maze::Tile,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    #[default]
    Runner,
    Ghost,
    Retired,
}

digest_as!(Role, |&role| role as u32);

/// What a seat has done in the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// As a ghost.
    pub catches: u32,
    /// Others eaten on an energizer.
    pub bites: u32,
    pub dots: u32,
}

digest_fields!(Tally { catches, bites, dots });

/// Each time is what is left of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contender {
    pub role: Role,
    /// Points in versus, and rounds in royale.
    pub score: u32,
    pub tally: Tally,
    /// Dots eaten since it took this role.
    pub dots: u32,
    /// Of its energizer.
    pub power: Ticks,
    /// In the ghosts' house.
    pub waiting: Ticks,
    /// While nobody can touch it, nor it anybody.
    pub shield: Ticks,
    /// Until it can dash again.
    pub recharge: Ticks,
    /// Of being thrown back from another runner.
    pub rebound: Ticks,
    /// It rises on closed ground, and falls off it.
    pub exposure: Ticks,
    /// In royale, the tile that it has stayed near, and for how long.
    pub spot: Option<Tile>,
    pub lingering: Ticks,
}

digest_fields!(Contender {
    role,
    score,
    tally,
    dots,
    power,
    waiting,
    shield,
    recharge,
    rebound,
    exposure,
    spot,
    lingering
});

impl Contender {
    pub const POWER: Ticks = Ticks(270);
    pub const SHIELD: Ticks = Ticks(50);
    pub const RECHARGE: Ticks = Ticks::seconds(4);
    /// The exposure that puts a runner out.
    pub const ENDURANCE: Ticks = Ticks(50);
    /// Ground closes under a runner who lingers this long, so nobody can wait at the centre.
    pub const LINGERING: Ticks = Ticks::seconds(3);
    const DASH: Ticks = Ticks(22);

    /// It keeps only what it has won.
    pub fn take_role(&mut self, role: Role) {
        *self = Self { role, score: self.score, tally: self.tally, ..Self::default() };
    }

    pub fn is_in_maze(&self) -> bool {
        self.role != Role::Retired && self.waiting.is_zero()
    }

    pub fn is_solid(&self) -> bool {
        self.is_in_maze() && self.shield.is_zero()
    }

    pub fn is_powered(&self) -> bool {
        !self.power.is_zero()
    }

    pub fn has_lingered(&self) -> bool {
        self.lingering >= Self::LINGERING
    }

    pub fn can_dash(&self) -> bool {
        self.role == Role::Ghost && self.waiting.is_zero() && self.recharge.is_zero()
    }

    pub fn is_dashing(&self) -> bool {
        self.recharge > Self::RECHARGE.since(Self::DASH)
    }

    /// Whether it comes off best when the two touch.
    pub fn beats(&self, other: &Self) -> bool {
        match (self.role, other.role) {
            (Role::Runner, Role::Runner | Role::Ghost) => self.is_powered() && !other.is_powered(),
            (Role::Ghost, Role::Runner) => !other.is_powered(),
            _ => false,
        }
    }
}
