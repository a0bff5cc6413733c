//! The rules as short scenes, and the balance as bots find it.

mod balance;
mod play;
