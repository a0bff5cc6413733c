//! The screens, played without a window.

mod arenas;
mod continuing;
mod damaged_homes;
mod editing;
mod goals;
mod journey;
mod keys;
mod lobby;
mod maze;
mod maze_contests;
mod monkey;
mod pads;
mod party;
mod races;
mod reach;
mod readable;
mod records;
mod replays;
mod rig;
mod settings;
mod shared_races;
mod sharing;
mod switchback;
mod tour;
mod transfer;
mod window;

use rig::Rig;
