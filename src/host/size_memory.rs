//! Which of the sizes that a window passes through is worth keeping.

use std::{ops::RangeInclusive, time::Duration};

use crate::profile::settings::WindowSize;

/// A window that has kept its size this long is no longer being dragged.
const SETTLING: Duration = Duration::from_millis(300);
/// Windows shrinks a minimised window to nothing, and the settings hold no more than this.
const SIDES: RangeInclusive<u32> = 64..=8192;

pub struct SizeMemory {
    size: WindowSize,
    changed: Option<Duration>,
    /// Whether it came to this size by going full screen.
    is_screen_size: bool,
    /// At first the size that it opened with, which may be the command line's and is not to be saved.
    kept: WindowSize,
}

impl SizeMemory {
    pub fn new(size: WindowSize) -> Self {
        Self { size, changed: None, is_screen_size: false, kept: size }
    }

    /// Call it every frame. Returns whether a change of size has just come to rest.
    pub fn observe(&mut self, size: WindowSize, is_fullscreen: bool, now: Duration) -> bool {
        if size != self.size {
            (self.size, self.changed, self.is_screen_size) = (size, Some(now), false);
        }
        // A desktop may resize the window before it says why.
        if self.changed.is_some() {
            self.is_screen_size = is_fullscreen;
        }
        self.changed.take_if(|changed| now - *changed > SETTLING).is_some()
    }

    /// The size to open with next time, if that has changed.
    pub fn take_new_size(&mut self) -> Option<WindowSize> {
        let WindowSize(width, height) = self.size;
        let is_usable = SIDES.contains(&width) && SIDES.contains(&height);
        (is_usable && !self.is_screen_size && self.size != self.kept).then(|| {
            self.kept = self.size;
            self.size
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPENED: WindowSize = WindowSize(800, 600);
    const DRAGGED: WindowSize = WindowSize(900, 500);
    const SCREEN: WindowSize = WindowSize(1920, 1080);

    /// Each phase is a size, whether it is full screen, and for how many tenths of a second.
    fn kept(phases: &[(WindowSize, bool, usize)]) -> Vec<WindowSize> {
        let (mut memory, mut now, mut kept) = (SizeMemory::new(OPENED), Duration::ZERO, Vec::new());
        for &(size, is_fullscreen, tenths) in phases {
            for _ in 0..tenths {
                now += Duration::from_millis(100);
                if memory.observe(size, is_fullscreen, now) {
                    kept.extend(memory.take_new_size());
                }
            }
        }
        kept.extend(memory.take_new_size());
        kept
    }

    #[test]
    fn only_the_end_of_a_drag_is_kept_even_if_the_window_closes_at_once() {
        for tenths in [1, 10] {
            assert_eq!(kept(&[(SCREEN, false, 2), (DRAGGED, false, tenths)]), [DRAGGED]);
        }
    }

    #[test]
    fn full_screen_and_minimising_leave_the_size_alone() {
        assert_eq!(kept(&[(SCREEN, false, 1), (SCREEN, true, 10), (SCREEN, false, 1)]), []);
        assert_eq!(kept(&[(SCREEN, true, 10), (OPENED, false, 10)]), []);
        assert_eq!(kept(&[(WindowSize(1, 1), false, 10), (OPENED, false, 10)]), []);
    }
}
