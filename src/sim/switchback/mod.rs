//! Switchback's rules: the Car module and the Pacman module in one wrapping town.

mod bot;
#[cfg(test)]
pub mod clumsy;
mod driving;
mod game;
mod ghost;
mod medals;
mod play;
mod player;
mod rally;
mod rules;
#[cfg(test)]
mod scenarios;
mod stampede;
pub mod town;
mod walking;

pub use bot::{Bot, Strategy};
pub use game::{Bonus, Itinerary, LIVES, Phase, Switchback, SwitchbackEvent, Tally};
pub use ghost::{Ghost, Role};
pub use medals::Targets;
pub use play::{FRIGHT, FULL_BOOST, time_bonus};
pub use player::{Body, Player};
pub use rally::{DOTS_TO_A_RALLY, FLAGS_TO_A_RALLY, Flag, Rally};
pub use rules::{COOP, DAILY, ENDLESS, SOLO, Setup};
pub use stampede::{LONGEST_LINE, Stampede};
pub use town::Town;
