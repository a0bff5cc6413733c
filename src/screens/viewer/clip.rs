//! The stretch of a replay that is to become a GIF.

use std::ops::Range;

use crate::{games::Session, sim::Ticks, ui::Step};

const LENGTHS: [u32; 9] = [2, 3, 4, 6, 8, 10, 15, 20, 30];
const USUAL_LENGTH: u32 = 6;
/// How far one press moves it.
const NUDGE: Ticks = Ticks::seconds(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    start: Ticks,
    /// Unless the replay is shorter.
    pub seconds: u32,
}

impl Clip {
    /// It takes in what has just been seen, which is what made the player reach for it.
    pub fn around(session: &mut dyn Session) -> Self {
        let mut clip = Self { start: Ticks::ZERO, seconds: USUAL_LENGTH };
        clip.move_to(session.position().since(Ticks::seconds(USUAL_LENGTH - 1)), session);
        clip
    }

    pub fn stretch(self, session: &dyn Session) -> Range<Ticks> {
        self.start..session.length().min(self.start + Ticks::seconds(self.seconds))
    }

    /// As near as keeps it within the replay, which then shows it from its start.
    pub fn move_to(&mut self, start: Ticks, session: &mut dyn Session) {
        self.start = start.min(session.length().since(Ticks::seconds(self.seconds)));
        session.seek(self.start);
    }

    pub fn nudge(&mut self, step: Step, session: &mut dyn Session) {
        let start = if step == Step::More { self.start + NUDGE } else { self.start.since(NUDGE) };
        self.move_to(start, session);
    }

    pub fn resize(&mut self, step: Step, session: &mut dyn Session) {
        self.seconds = step.through(&LENGTHS, self.seconds);
        self.move_to(self.start, session);
    }

    /// It plays round and round, as the GIF will.
    pub fn repeat(self, session: &mut dyn Session) {
        if !self.stretch(session).contains(&session.position()) {
            session.seek(self.start);
        }
    }
}
