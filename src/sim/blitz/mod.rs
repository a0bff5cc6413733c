//! Blitz: five minutes for the best score, in a maze whose two wings are rebuilt in turn.

mod bot;
#[cfg(test)]
pub mod clumsy;
mod course;
mod game;
mod gear;
mod hunters;
mod layout;
mod medals;
mod play;
mod rules;
#[cfg(test)]
mod scenarios;
mod train;
mod wing;

pub use bot::{Bot, Strategy};
pub use course::Side;
pub use game::{
    Blitz, BlitzEvent, CHART_INTERVAL, LENGTH, MOST_BLASTS, OVERDRIVE, Phase, SLOW_MOTION,
};
pub use gear::Gear;
pub use medals::{COURSES, DAILY, Targets, daily_course};
pub use train::Train;
pub use wing::Wing;
