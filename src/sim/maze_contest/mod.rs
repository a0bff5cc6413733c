//! The contests in a maze, for two to four: versus and royale. Every seat is a runner or a ghost,
//! and both steer alike.

mod bot;
mod contender;
mod game;
mod places;
mod play;
mod royale;
mod rules;
#[cfg(test)]
mod scenarios;
mod versus;
mod zone;

pub use bot::Bots;
pub use contender::{Contender, Role};
pub use game::{ContestEvent, Kind, MazeContest, Options, Phase};
pub use rules::Setup;
pub use versus::{BITE, STEAL};
pub use zone::Zone;
