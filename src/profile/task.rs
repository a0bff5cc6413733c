//! Work done in the background, whose result is picked up on a later frame.

use std::sync::mpsc::{Receiver, channel};

use super::Jobs;

/// Dropping it drops the result, not the work.
pub struct Task<T>(Option<Receiver<T>>);

/// One with nothing under way.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn spawn(jobs: &dyn Jobs, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        jobs.spawn(Box::new(move || drop(sender.send(work()))));
        Self(Some(receiver))
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        Some(result)
    }
}
