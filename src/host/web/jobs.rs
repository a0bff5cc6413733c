//! Background work with no threads: the page calls for it between frames.

use std::sync::{Arc, LazyLock};

use super::clock::Instant;
use crate::profile::JobQueue;

pub static QUEUE: LazyLock<Arc<JobQueue>> = LazyLock::new(Arc::default);

/// Starts no job after this many milliseconds.
#[unsafe(no_mangle)]
extern "C" fn wraparound_work(milliseconds: f64) {
    let started = Instant::now();
    while QUEUE.run_next() && started.elapsed().as_secs_f64() * 1000.0 < milliseconds {}
}
