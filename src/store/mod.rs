//! Files on disk.

mod files;

pub use files::read_text;
