//! Time passing: the ticks of the game on screen, and how it all sounds.

use std::time::Duration;

use super::{Hold, Mode, Shell, menus::Menu, viewer::Viewer};
use crate::{
    app::{
        audio::{Ambience, Tune, director},
        input::{Command, Control, Seat, Seating, pads::Button},
    },
    sim::{Inputs, Ticks},
};

/// Rewinding goes this many times as fast as play.
const REWIND_SPEED: u32 = 2;

impl Shell {
    pub(super) fn is_playing(&self) -> bool {
        self.menus.is_empty()
            && self.editor().is_none()
            && self.session().hold.is_none()
            && self.viewer().is_none_or(Viewer::is_running)
    }

    pub fn is_rewinding(&self) -> bool {
        let is_held =
            self.keys_down.contains(&self.bindings.key(Control::Command(Command::Rewind)))
                || self.pads.hold(Button::LeftShoulder);
        is_held && self.menus.is_empty() && self.editor().is_none() && self.session().can_rewind()
    }

    /// Whether nothing on screen moves, so that frames can be few.
    pub fn is_idle(&self) -> bool {
        let is_paused = self
            .menu()
            .map_or(self.session().hold == Some(Hold::ForAnyKey), |open| open.menu == Menu::Pause);
        // Anywhere else the player is probably about to press something, and should find us awake.
        let settling = if is_paused { Duration::from_millis(400) } else { Duration::from_secs(8) };
        !self.is_playing()
            && !self.is_rewinding()
            && self.toast.is_none()
            && self.now - self.last_signal > settling
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.now += elapsed;
        self.frames.count(self.now);
        self.repeat_pad_arrow();
        if self.store.poll(self.now) {
            self.refresh_menu();
        }
        self.show_next_notice();
        let speed = self.settings().game_speed;
        if self.is_rewinding() {
            let ticks = self.session_mut().ticks_due(elapsed, speed);
            self.rewind(Ticks(ticks * REWIND_SPEED));
            self.arrows.forget_presses();
        } else if self.is_playing() {
            (0..self.session_mut().ticks_due(elapsed, speed)).for_each(|_| self.tick());
            if self.session().is_over() {
                self.finish();
            }
        } else {
            self.arrows.forget_presses();
            self.save_progress();
        }
    }

    fn tick(&mut self) {
        let seating =
            Seating { people: self.session().plan.players(), pads: self.pads.slots_in_use() };
        let mut inputs = Inputs::default();
        for (seat, input) in inputs[..seating.people].iter_mut().enumerate() {
            let raw = self.arrows.take(Seat(seat), seating);
            *input = self.assisted(raw, Seat(seat));
        }
        // Presses that are nobody's must not wait for a later game.
        self.arrows.forget_unseated(seating);
        let look = self.look();
        let events = self.session_mut().tick(inputs, look);
        let cues: Vec<_> =
            events.iter().filter_map(|&event| director::cue(event, &self.session().game)).collect();
        self.cues.extend(cues);
        self.score_events(&events);
    }

    pub fn ambience(&self) -> Ambience {
        let (session, settings) = (self.session(), self.settings());
        // Over the results the game is silent, but its last fanfare may ring out.
        let playing = if self.is_playing() && !self.is_rewinding() {
            director::ambience(&session.game)
        } else {
            Ambience::default()
        };
        // Squared, so that each step of the setting sounds about as large.
        let gain = |share: f32| if self.is_muted { 0.0 } else { share * share };
        let is_auditioning =
            self.menu().is_some_and(|open| open.menu == Menu::Settings && open.focus == 0);
        let own_tune = if self.mode == Mode::Car { Tune::Car } else { Tune::Maze };
        Ambience {
            is_paused: !(self.is_playing() || session.is_over() || is_auditioning),
            tune: if is_auditioning { Some(own_tune) } else { playing.tune },
            music_volume: gain(settings.music_volume.share()),
            effects_volume: gain(settings.effects_volume.share()),
            ..playing
        }
    }
}
