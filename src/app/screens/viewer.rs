//! Watching a replay: pause, single steps, speed and seeking.

use std::path::Path;

use glam::Vec2;

use super::{Action, Rate, Session, Shell, menus::step_through, page::Step};
use crate::{
    app::geometry::{Rect, grown, rect},
    replay::{Summary, Timeline},
    sim::{Direction, Inputs, Ticks},
    store::replays,
};

const RATES: [Rate; 6] = [Rate(25), Rate(50), Rate(100), Rate(200), Rate(400), Rate(800)];
const SKIP: Ticks = Ticks::seconds(5);

/// The game is shown smaller, above the controls.
pub const PICTURE: Rect = rect(80.0, 0.0, 1120.0, 630.0);
pub const SEEK_BAR: Rect = rect(440.0, 654.0, 600.0, 8.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Close,
    StepBack,
    PlayOrPause,
    StepOn,
    Speed(Step),
}

pub const BUTTONS: [(Transport, Rect); 6] = [
    (Transport::StepBack, rect(80.0, 638.0, 44.0, 40.0)),
    (Transport::PlayOrPause, rect(130.0, 638.0, 56.0, 40.0)),
    (Transport::StepOn, rect(192.0, 638.0, 44.0, 40.0)),
    (Transport::Speed(Step::Less), rect(262.0, 638.0, 40.0, 40.0)),
    (Transport::Speed(Step::More), rect(372.0, 638.0, 40.0, 40.0)),
    (Transport::Close, rect(1200.0, 638.0, 44.0, 40.0)),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewer {
    pub is_paused: bool,
    is_scrubbing: bool,
}

impl Shell {
    pub(super) fn watch_file(&mut self, path: &Path) {
        match replays::read(path) {
            Ok((summary, timeline)) => self.watch(timeline, Some(summary)),
            Err(broken) => self.toast(broken.cause),
        }
    }

    pub(super) fn watch(&mut self, timeline: Timeline, summary: Option<Summary>) {
        self.invite(Session::watching(timeline, summary));
    }

    pub fn viewer(&self) -> Option<Viewer> {
        self.session().viewer
    }

    /// Goes to a moment by playing the `run_up` before it.
    pub fn cue_replay(&mut self, moment: Ticks, run_up: Ticks) {
        self.session_mut().seek(moment.since(run_up));
        self.step_replay(moment.min(run_up).0);
    }

    pub fn step_replay(&mut self, ticks: u32) {
        let look = self.look();
        (0..ticks).for_each(|_| drop(self.session_mut().tick(Inputs::default(), look)));
    }

    pub(super) fn transport(&mut self, control: Transport) {
        let session = self.session_mut();
        let (position, is_at_end) =
            (session.position, session.position == session.timeline.length());
        let Some(viewer) = &mut session.viewer else { return };
        match control {
            Transport::Close => self.act(Action::Dismiss),
            Transport::Speed(step) => session.rate = step_through(&RATES, session.rate, step),
            Transport::PlayOrPause => {
                viewer.is_paused = !viewer.is_paused && !is_at_end;
                if is_at_end {
                    session.seek(Ticks::ZERO);
                }
            }
            Transport::StepBack => {
                viewer.is_paused = true;
                session.seek(position.since(Ticks::ONE));
            }
            Transport::StepOn => {
                viewer.is_paused = true;
                self.step_replay(1);
            }
        }
    }

    /// Left and right skip while it plays, and step while it is paused.
    pub(super) fn viewer_arrow(&mut self, arrow: Direction) {
        let (position, is_paused) =
            (self.session().position, self.viewer().is_some_and(|viewer| viewer.is_paused));
        match arrow {
            Direction::North | Direction::South => {
                self.transport(Transport::Speed(Step::towards(arrow)))
            }
            Direction::West if is_paused => self.transport(Transport::StepBack),
            Direction::East if is_paused => self.transport(Transport::StepOn),
            Direction::West => self.session_mut().seek(position.since(SKIP)),
            Direction::East => self.session_mut().seek(position + SKIP),
        }
    }

    pub(super) fn viewer_press(&mut self, at: Vec2) {
        match BUTTONS.iter().find(|(_, area)| area.contains(at)) {
            Some(&(control, _)) => self.transport(control),
            None if PICTURE.contains(at) => self.transport(Transport::PlayOrPause),
            None => {
                self.set_scrubbing(grown(SEEK_BAR, 18.0).contains(at));
                self.viewer_drag(at);
            }
        }
    }

    pub(super) fn set_scrubbing(&mut self, is_scrubbing: bool) {
        self.session_mut().viewer.iter_mut().for_each(|viewer| viewer.is_scrubbing = is_scrubbing);
    }

    pub(super) fn viewer_drag(&mut self, at: Vec2) {
        let session = self.session_mut();
        if session.viewer.is_some_and(|viewer| viewer.is_scrubbing) {
            let share = ((at.x - SEEK_BAR.x) / SEEK_BAR.w).clamp(0.0, 1.0);
            session.seek(Ticks((session.timeline.length().0 as f32 * share) as u32));
        }
    }
}

impl Viewer {
    pub fn is_running(self) -> bool {
        !self.is_paused && !self.is_scrubbing
    }
}
