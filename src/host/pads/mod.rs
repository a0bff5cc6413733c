//! Gamepads: evdev on Linux, and gilrs elsewhere.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(not(target_os = "linux"))]
pub use elsewhere::Watcher;
#[cfg(target_os = "linux")]
pub use linux::Watcher;
