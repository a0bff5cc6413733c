//! Files that are dropped, chosen or downloaded.

use super::page;
use crate::{replay::MAX_FILE_BYTES, screens::App};

pub fn exchange(app: &mut App) {
    app.import(page::arrived_files());
    app.take_transfers().into_iter().for_each(page::transfer);
}

/// The page reads no more of a file than it takes to see that it is larger than this.
#[unsafe(no_mangle)]
extern "C" fn wraparound_largest_file() -> usize {
    MAX_FILE_BYTES as usize
}
