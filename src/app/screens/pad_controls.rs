//! What gamepads do, on whichever screen is showing.

use std::time::Duration;

use super::{Action, Mode, Shell, controls::Listener, menus::Menu};
use crate::{
    app::{
        input::{
            Command, MAX_PEOPLE, Source,
            pads::{Button, Pad, PadEvent, PadId},
        },
        messages::Msg,
    },
    sim::{Direction, Directions},
};

/// A direction held in a menu repeats after this long, and then this often.
const REPEAT: [Duration; 2] = [Duration::from_millis(380), Duration::from_millis(110)];

/// The pads that are plugged in. Each keeps its slot, so that pulling one out moves nobody else.
#[derive(Default)]
pub struct Pads {
    slots: [Option<(PadId, Pad)>; MAX_PEOPLE],
    repeat: Option<(Direction, Duration)>,
    /// Hints name buttons instead of keys while a pad was the last thing touched.
    pub were_last_used: bool,
}

impl Pads {
    pub fn count(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub fn hold(&self, button: Button) -> bool {
        self.slots.iter().flatten().any(|(_, pad)| pad.holds(button))
    }

    /// Up to the last slot that is filled.
    pub fn slots_in_use(&self) -> usize {
        self.slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }
}

impl Shell {
    pub(super) fn handle_pad(&mut self, id: PadId, event: PadEvent) {
        let slots = &mut self.pads.slots;
        let own =
            slots.iter().position(|slot| slot.as_ref().is_some_and(|(known, _)| *known == id));
        let Some(slot) = own.or_else(|| slots.iter().position(Option::is_none)) else { return };
        let (_, pad) = slots[slot].get_or_insert_with(|| (id, Pad::default()));
        let pressed = pad.apply(event);
        match event {
            PadEvent::Connected => {
                self.act(Action::Tell(self.text.fill(Msg::PadConnected, &[&(slot + 1)])))
            }
            PadEvent::Disconnected => return self.unplug(slot),
            _ => {}
        }
        let was_in_menu = self.menu().is_some();
        if let Some(button) = pressed {
            self.note_use(slot);
            self.press_button(button);
        }
        // The button that closes a menu is not also a press of the pedal, though holding it is.
        self.follow_arrows(slot);
        if was_in_menu {
            self.arrows.forget_presses();
        }
    }

    fn note_use(&mut self, slot: usize) {
        (self.pads.were_last_used, self.last_signal) = (true, self.now);
        self.pads.slots[slot].iter_mut().for_each(|(_, pad)| pad.is_in_use = true);
    }

    fn follow_arrows(&mut self, slot: usize) {
        let is_driving = self.mode == Mode::Car && self.listener() == Listener::Game;
        let Some((_, pad)) = &mut self.pads.slots[slot] else { return };
        let wanted = pad.wanted_arrows(is_driving);
        let before = std::mem::replace(&mut pad.arrows, wanted);
        self.release_pad_arrows(
            slot,
            before.iter().filter(|&arrow| !wanted.contains(arrow)).collect(),
        );
        for arrow in wanted.iter().filter(|&arrow| !before.contains(arrow)) {
            self.note_use(slot);
            self.pads.repeat = Some((arrow, self.now + REPEAT[0]));
            self.steer(Source::Pad(slot), arrow);
        }
    }

    fn release_pad_arrows(&mut self, slot: usize, released: Directions) {
        released.iter().for_each(|arrow| self.arrows.release(Source::Pad(slot), arrow));
        self.pads.repeat.take_if(|(arrow, _)| released.contains(*arrow));
    }

    fn press_button(&mut self, button: Button) {
        let is_in_menu = self.menu().is_some();
        match button {
            Button::South => self.accept(),
            Button::East if self.listener() != Listener::Game => self.command(Command::Pause),
            Button::Start => self.command(Command::Pause),
            Button::Select => self.command(Command::Switch),
            Button::Upper => self.command(Command::Pick),
            Button::LeftShoulder if is_in_menu => self.command(Command::Faster),
            Button::RightShoulder if is_in_menu => self.command(Command::Slower),
            _ => self.carry_on(),
        }
        // A pedal that was down when a menu opened must not scroll it.
        self.pads.repeat = None;
    }

    fn unplug(&mut self, slot: usize) {
        let Some((_, pad)) = self.pads.slots[slot].take() else { return };
        self.release_pad_arrows(slot, pad.arrows);
        self.pads.were_last_used = false;
        if pad.is_in_use && self.is_playing() {
            self.act(Action::Open(Menu::Pause));
        }
        self.act(Action::Tell(self.text.fill(Msg::PadDisconnected, &[&(slot + 1)])));
    }

    pub(super) fn repeat_pad_arrow(&mut self) {
        match self.pads.repeat {
            Some(_) if self.listener() == Listener::Game => self.pads.repeat = None,
            Some((arrow, due)) if self.now >= due => {
                (self.pads.repeat, self.last_signal) =
                    (Some((arrow, self.now + REPEAT[1])), self.now);
                self.navigate(arrow);
            }
            _ => {}
        }
    }
}
