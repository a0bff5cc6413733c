//! What must hold of every game and every way to play.

mod messages;
mod sounds;
mod ways;
