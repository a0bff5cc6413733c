//! The car game's rules.

pub mod arena;
pub mod car;
#[cfg(test)]
pub mod clumsy;
pub mod collision;
pub mod cup;
pub mod derby;
pub mod drift;
pub mod driver;
pub mod elimination;
mod item;
mod model;
pub mod paddock;
pub mod proving;
pub mod race;
pub mod rivals;
pub mod rush;
#[cfg(test)]
mod scenarios;
pub mod torus;
pub mod track;
mod tuning;

pub use arena::Arena;
pub use car::{Car, Degrees, Handling};
pub use derby::{Derby, DerbyEvent};
pub use drift::{Drift, DriftEvent};
pub use elimination::{Elimination, EliminationEvent};
pub use item::{Item, ItemTuning};
pub use model::{Class, Model, Paint, Traits};
pub use paddock::{Paddock, PaddockEvent};
pub use race::{CarId, Race, RaceEvent};
pub use rivals::Rivals;
pub use torus::Torus;
pub use track::Track;
pub use tuning::Tuning;

use super::text_file::built_in;

/// Each built-in track's name and text: four to a cup, from easy to hard.
pub const BUILT_IN: [(&str, &str); 24] = built_in!("../../../assets/tracks":
    "overflow" "bowtie" "farmyard" "corners"
    "sidewinder" "mirage" "tollgate" "helix"
    "rink" "slalom" "brink" "crevasse"
    "gridlock" "docks" "turnstile" "knot"
    "flyover" "inlet" "boardwalk" "atoll"
    "sorter" "pistons" "furnace" "gantry"
);
