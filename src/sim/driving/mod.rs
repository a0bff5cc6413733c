//! The car game's rules.

pub mod car;
pub mod paddock;
pub mod torus;

pub use car::{Car, Degrees, Handling};
pub use paddock::{Paddock, PaddockEvent};
