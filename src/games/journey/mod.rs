//! The Journey: one map of short missions across the games, which players know as challenges.
//! It sees a game only through a `Plan`, a `Meter` and `Tip`s.

mod arrival;
mod card;
pub mod land;
mod map;
mod messages;
mod mission;
mod progress;
mod referee;
mod rewards;
mod rival;
pub mod road;
mod sounds;
pub mod stars;
#[cfg(test)]
mod tests;

pub use arrival::Arrival;
pub use card::card;
pub use map::{Region, missions, named, regions, retired, warm_up, with_id};
pub use messages::JourneyMsg;
pub use mission::{Mission, seconds};
pub use progress::{Best, Progress};
pub use referee::{Referee, demonstration};
pub use rewards::{Earnings, NextReward, PRIZES, REWARDS, Reward, prize_of};
pub use rival::{Line, Speech};
pub use sounds::{BANK, JourneySound};

/// The height of the bar that holds a mission's goal. Its game is drawn below it.
pub const BAR_HEIGHT: f32 = 54.0;
