//! The keyboard and the pads as they stand, and what each of their signals means just now.

use std::time::Duration;

use super::{
    Bindings, Cap, Command, Control, Device, Gesture, Intent, Key, KeyPress, KeySet, MAX_PEOPLE,
    Modifiers, PadBindings, PadSlot, Seating, Signal,
    arrows::Arrows,
    pad::{Button, Pad, PadEvent, PadId, PadModel},
};
use crate::sim::{Direction, Inputs};

/// A direction held in a menu repeats after this long, and then this often.
const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(110);

const ACTION_BUTTON: Button = Button::RightShoulder;

/// How a pad steers a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// The stick turns, and buttons are the pedals.
    Wheel,
    /// The stick points one way at a time.
    Compass,
}

/// What the screen on top wants of the keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputMode {
    Play(Steering),
    Menu,
    /// As in a menu, but letters are text.
    Typing,
    /// As in a menu, but a pad's buttons are only themselves.
    PadButton,
    /// Each device acts for its own person.
    Lobby,
}

impl InputMode {
    fn is_play(self) -> bool {
        matches!(self, Self::Play(_))
    }
}

#[derive(Default)]
pub struct Controls {
    bindings: Bindings,
    keys_down: Vec<Key>,
    arrows: Arrows,
    pads: [Option<(PadId, Pad)>; MAX_PEOPLE],
    pad_bindings: PadBindings,
    last_pad: Option<PadId>,
    /// Pads report to every program, whichever has the focus.
    is_unfocused: bool,
    repeat: Option<(PadSlot, Direction, Duration)>,
    /// Hints name buttons instead of keys while a pad was the last thing touched.
    pub is_pad_in_hand: bool,
}

impl Controls {
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        // An arrow that is down would be released under a key that no longer means it.
        if Control::all().any(|control| bindings.key(control) != self.bindings.key(control)) {
            self.arrows.release_keys();
        }
        self.bindings = bindings;
    }

    pub fn pad_bindings(&self) -> &PadBindings {
        &self.pad_bindings
    }

    pub fn set_pad_bindings(&mut self, bindings: PadBindings) {
        self.release_pads();
        self.pad_bindings = bindings;
    }

    /// The pad that last had a button pressed, or else the first that is plugged in.
    pub fn last_pad(&self) -> Option<PadModel> {
        let pads = self.pads.iter().flatten();
        pads.min_by_key(|(id, _)| Some(*id) != self.last_pad).map(|(_, pad)| pad.model)
    }

    /// The pad that was the last thing touched, or else the arrows.
    pub fn device_in_hand(&self) -> Device {
        let is_last = |pad: &Option<(PadId, Pad)>| {
            pad.as_ref().is_some_and(|(id, _)| Some(*id) == self.last_pad)
        };
        let slot = self.pads.iter().position(is_last).filter(|_| self.is_pad_in_hand);
        slot.map_or(self.arrow_keys(), |slot| Device::Pad(PadSlot(slot)))
    }

    /// The set that the arrows and Enter act for.
    pub fn arrow_keys(&self) -> Device {
        let steering = self.bindings.control(Key::Up).and_then(Control::steering);
        Device::Keys(steering.map_or(KeySet::First, |(set, _)| set))
    }

    fn release_pads(&mut self) {
        self.repeat = None;
        for (index, plugged) in self.pads.iter_mut().enumerate() {
            let Some((_, pad)) = plugged else { continue };
            pad.release();
            self.arrows.release_action(Device::Pad(PadSlot(index)));
            for arrow in std::mem::take(&mut pad.arrows).iter() {
                self.arrows.release(Device::Pad(PadSlot(index)), arrow);
            }
        }
    }

    pub fn plugged_pads(&self) -> Vec<PadSlot> {
        (0..MAX_PEOPLE).filter(|&slot| self.pads[slot].is_some()).map(PadSlot).collect()
    }

    pub fn take_inputs(&mut self, seating: &Seating) -> Inputs {
        self.arrows.take(seating)
    }

    /// Presses are for the screen that was on top when they came, and for no other.
    pub fn drop_presses(&mut self) {
        self.arrows.drop_presses();
    }

    pub fn is_key_held(&self, command: Command) -> bool {
        self.keys_down.contains(&self.bindings.key(Control::Command(command)))
    }

    pub fn is_rewind_held(&self) -> bool {
        self.is_key_held(Command::Rewind)
            || self.pads.iter().flatten().any(|(_, pad)| pad.holds(Button::LeftShoulder))
    }

    /// Notes a key going down. A screen may take it as it is; if not, ask for its `key_intent`.
    pub fn press_key(&mut self, key: Key, modifiers: Modifiers) -> KeyPress {
        // Not every desktop says when the focus is back.
        self.is_unfocused = false;
        let is_repeat = self.keys_down.contains(&key);
        if !is_repeat {
            self.keys_down.push(key);
            self.is_pad_in_hand = false;
        }
        let letter = self.bindings.keyboard().layout.letter(key);
        KeyPress { key, letter, modifiers, is_repeat }
    }

    pub fn key_intent(&mut self, press: KeyPress, mode: InputMode) -> Option<Intent> {
        let KeyPress { key, modifiers, is_repeat, .. } = press;
        let is_text = mode == InputMode::Typing && key.is_printing();
        let control = self.bindings.control(key).filter(|_| !is_text);
        let steer = control.and_then(Control::steering);
        if let Some((set, arrow)) = steer.filter(|_| !is_repeat) {
            self.steer(Device::Keys(set), arrow, mode);
        }
        if let Some(Control::Action(set)) = control.filter(|_| mode.is_play() && !is_repeat) {
            self.arrows.press_action(Device::Keys(set));
        }
        if let Some(own) = self.own_intent(press, control).filter(|_| mode == InputMode::Lobby) {
            return Some(own);
        }
        // Outside play, the arrows and Enter are themselves whatever they are bound to.
        let bound_arrow = steer.map(|(_, arrow)| arrow);
        let arrow = match mode {
            InputMode::Play(_) => bound_arrow.filter(|_| !is_repeat),
            InputMode::Menu | InputMode::Typing | InputMode::PadButton | InputMode::Lobby => {
                key.arrow().or(bound_arrow.filter(|_| !key.is_enter()))
            }
        };
        if arrow.is_some() || is_repeat || key.belongs_to_desktop() {
            return arrow.map(Intent::Arrow);
        }
        let is_accepting = !mode.is_play() && !is_text && (key.is_enter() || key == Key::Space);
        let is_chord = modifiers.alt || modifiers.control && self.is_control_free();
        match (key, control) {
            (Key::Enter, _) if modifiers.alt => Some(Intent::Command(Command::Fullscreen)),
            (Key::Escape, _) => Some(Intent::Command(Command::Pause)),
            (_, Some(Control::Command(_))) if is_chord => None,
            _ if is_accepting => Some(Intent::Accept),
            (_, Some(Control::Command(command))) => Some(Intent::Command(command)),
            _ => Some(Intent::AnyKey),
        }
    }

    fn own_intent(&self, press: KeyPress, control: Option<Control>) -> Option<Intent> {
        let (device, gesture) = match (control, press.key.arrow()) {
            _ if press.key.is_enter() => return None,
            (Some(Control::Steer(set, arrow)), _) => (Device::Keys(set), Gesture::Arrow(arrow)),
            (_, Some(arrow)) => (self.arrow_keys(), Gesture::Arrow(arrow)),
            (Some(Control::Action(set)), _) if !press.is_repeat => {
                (Device::Keys(set), Gesture::Accept)
            }
            _ => return None,
        };
        Some(Intent::Own(device, gesture))
    }

    /// Whether Control is a modifier, and not somebody's pedal.
    fn is_control_free(&self) -> bool {
        [Key::LeftControl, Key::RightControl]
            .into_iter()
            .all(|key| self.bindings.control(key).is_none())
    }

    fn steer(&mut self, device: Device, arrow: Direction, mode: InputMode) {
        if mode.is_play() {
            self.arrows.press(device, arrow)
        } else {
            self.arrows.hold(device, arrow)
        }
    }

    pub fn intents(&mut self, signal: Signal, mode: InputMode, now: Duration) -> Vec<Intent> {
        match signal {
            Signal::FocusLost => self.is_unfocused = true,
            Signal::FocusGained | Signal::PointerDown(..) => self.is_unfocused = false,
            _ => {}
        }
        let intent = match signal {
            Signal::Pad(id, event) => return self.bound_pad_intents(id, event, mode, now),
            Signal::KeyDown(key, modifiers) => {
                let press = self.press_key(key, modifiers);
                return Vec::from_iter(self.key_intent(press, mode));
            }
            Signal::KeyUp(key) => {
                self.keys_down.retain(|&down| down != key);
                match self.bindings.control(key) {
                    Some(Control::Steer(set, arrow)) => {
                        self.arrows.release(Device::Keys(set), arrow)
                    }
                    Some(Control::Action(set)) => self.arrows.release_action(Device::Keys(set)),
                    Some(Control::Command(_)) | None => {}
                }
                return Vec::new();
            }
            Signal::FocusLost => {
                // Releases go to whoever has the focus, so every key is taken as released now.
                self.keys_down.clear();
                self.arrows.release_keys();
                self.release_pads();
                Intent::FocusLost
            }
            Signal::FocusGained => Intent::FocusGained,
            Signal::Typed(character) => Intent::Typed(character),
            Signal::PointerMoved(at) => Intent::PointerMoved(at),
            Signal::PointerDown(click, at) => Intent::PointerDown(click, at),
            Signal::PointerUp => Intent::PointerUp,
            Signal::Wheel(step) => Intent::Wheel(step),
        };
        vec![intent]
    }

    fn bound_pad_intents(
        &mut self,
        id: PadId,
        event: PadEvent,
        mode: InputMode,
        now: Duration,
    ) -> Vec<Intent> {
        let pad = self.pads.iter().flatten().find(|(known, _)| *known == id);
        let model = pad.map(|(_, pad)| pad.model).unwrap_or_default();
        let event = match event {
            PadEvent::Connected | PadEvent::Model(_) | PadEvent::Disconnected => Some(event),
            _ if self.is_unfocused => None,
            PadEvent::StickX(_) | PadEvent::StickY(_) => Some(event),
            PadEvent::Button(button, true) if mode == InputMode::PadButton => {
                return vec![Intent::PadButton(model, button)];
            }
            PadEvent::Button(button, is_down) => {
                self.last_pad = Some(id);
                self.pad_bindings.role(model, button).map(|role| PadEvent::Button(role, is_down))
            }
        };
        event.map_or(Vec::new(), |event| self.pad_intents(id, event, mode, now))
    }

    fn pad_intents(
        &mut self,
        id: PadId,
        event: PadEvent,
        mode: InputMode,
        now: Duration,
    ) -> Vec<Intent> {
        let own =
            self.pads.iter().position(|slot| slot.as_ref().is_some_and(|(known, _)| *known == id));
        let Some(index) = own.or_else(|| self.pads.iter().position(Option::is_none)) else {
            return Vec::new();
        };
        let (slot, (_, pad)) =
            (PadSlot(index), self.pads[index].get_or_insert_with(|| (id, Pad::default())));
        let pressed = pad.apply(event);
        if !pad.holds(ACTION_BUTTON) {
            self.arrows.release_action(Device::Pad(slot));
        } else if pressed == Some(ACTION_BUTTON) && mode.is_play() {
            self.arrows.press_action(Device::Pad(slot));
        }
        let wanted = pad.wanted_arrows(mode == InputMode::Play(Steering::Wheel));
        let before = std::mem::replace(&mut pad.arrows, wanted);
        let steered: Vec<_> = wanted.iter().filter(|&arrow| !before.contains(arrow)).collect();
        let is_touched = pressed.is_some() || !steered.is_empty();
        pad.is_in_use |= is_touched;
        let was_in_use = pad.is_in_use;
        self.is_pad_in_hand |= is_touched;

        for arrow in before.iter().filter(|&arrow| !wanted.contains(arrow)) {
            self.arrows.release(Device::Pad(slot), arrow);
            self.repeat.take_if(|&mut (pad, repeating, _)| (pad, repeating) == (slot, arrow));
        }
        if event == PadEvent::Disconnected {
            (self.pads[index], self.is_pad_in_hand) = (None, false);
            return vec![Intent::PadPulled { slot, was_in_use }];
        }
        let mut intents = Vec::from_iter(own.is_none().then_some(Intent::PadPlugged(slot)));
        intents.extend(pressed.map(|button| button_intent(slot, button, mode)));
        for arrow in steered {
            self.steer(Device::Pad(slot), arrow, mode);
            self.repeat = (!mode.is_play()).then_some((slot, arrow, now + REPEAT_DELAY));
            intents.push(arrow_intent(slot, arrow, mode));
        }
        intents
    }

    /// A pad's direction that has been held in a menu, each time that it repeats.
    pub fn repeated(&mut self, mode: InputMode, now: Duration) -> Option<Intent> {
        self.repeat.take_if(|_| mode.is_play());
        let (slot, arrow, due) = self.repeat.as_mut().filter(|(.., due)| now >= *due)?;
        *due = now + REPEAT_INTERVAL;
        Some(arrow_intent(*slot, *arrow, mode))
    }

    /// What to press for a command. None if a pad is in hand and has no button for it.
    pub fn command_cap(&self, command: Command) -> Option<Cap> {
        let name = match (self.is_pad_in_hand, command) {
            (false, Command::Pause) => Key::Escape.name(),
            (false, _) => return Some(self.bindings.cap(Control::Command(command))),
            (true, Command::Pause) => "Start",
            (true, Command::Switch) => "Select",
            (true, Command::Pick) => "Y",
            (true, Command::Rewind | Command::Camera) => "L",
            (true, _) => return None,
        };
        Some(Cap::Named(name))
    }

    pub fn action_cap(&self, device: Device) -> Cap {
        match device {
            Device::Keys(set) => self.bindings.cap(Control::Action(set)),
            Device::Pad(_) => Cap::Named("R"),
        }
    }

    pub fn steering_caps(&self, device: Device, steering: Steering) -> Vec<Cap> {
        match (device, steering) {
            (Device::Pad(_), Steering::Wheel) => {
                vec![Cap::Named("A"), Cap::Arrow(Direction::West), Cap::Arrow(Direction::East)]
            }
            (Device::Pad(_), Steering::Compass) => Direction::ALL.map(Cap::Arrow).into(),
            (Device::Keys(set), _) => {
                Direction::ALL.map(|arrow| self.bindings.cap(Control::Steer(set, arrow))).into()
            }
        }
    }

    /// For what cannot be rebound.
    pub fn fixed_cap(&self, key: Key, button: &'static str) -> Cap {
        Cap::Named(if self.is_pad_in_hand { button } else { key.name() })
    }
}

fn arrow_intent(slot: PadSlot, arrow: Direction, mode: InputMode) -> Intent {
    match mode {
        InputMode::Lobby => Intent::Own(Device::Pad(slot), Gesture::Arrow(arrow)),
        _ => Intent::Arrow(arrow),
    }
}

fn button_intent(slot: PadSlot, button: Button, mode: InputMode) -> Intent {
    let own = |gesture| Intent::Own(Device::Pad(slot), gesture);
    match (button, mode.is_play()) {
        (Button::South, _) if mode == InputMode::Lobby => own(Gesture::Accept),
        (Button::East, _) if mode == InputMode::Lobby => own(Gesture::Back),
        (Button::Start, _) if mode == InputMode::Lobby => own(Gesture::Start),
        (Button::South, false) => Intent::Accept,
        (Button::Start, _) | (Button::East, false) => Intent::Command(Command::Pause),
        (Button::Select, _) => Intent::Command(Command::Switch),
        (Button::Upper, _) => Intent::Command(Command::Pick),
        // No way to play has both a camera and a rewind.
        (Button::LeftShoulder, true) => Intent::Command(Command::Camera),
        (Button::LeftShoulder, false) => Intent::Command(Command::Faster),
        (Button::RightShoulder, false) => Intent::Command(Command::Slower),
        _ => Intent::AnyKey,
    }
}
