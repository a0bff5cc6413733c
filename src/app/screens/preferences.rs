//! Putting the settings into effect.

use super::{Request, Shell, menus::keys::full_name, plan::Lineup};
use crate::{
    app::{
        draw::palette::Look,
        input::{Bindings, Control, KeyCode, Seat, key_names},
        messages::{Messages, Msg},
    },
    sim::{Direction, Game, Input, maze::Phase},
    store::settings::Settings,
};

impl Shell {
    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn look(&self) -> Look {
        let Settings { color_blind_safe, high_contrast, reduced_motion, .. } = *self.settings();
        Look {
            is_color_blind_safe: color_blind_safe,
            is_high_contrast: high_contrast,
            is_calm: reduced_motion,
        }
    }

    pub fn lineup(&self) -> Lineup {
        Lineup { difficulty: self.settings().difficulty, people: self.people }
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        if settings.language != self.settings().language {
            self.text = Messages::of(settings.language);
        }
        if settings.window != self.settings().window && !self.is_fullscreen {
            self.requests.push(Request::Resize(settings.window));
        }
        self.store.change_settings(Settings { key: self.settings().key.clone(), ..settings });
    }

    pub(super) fn set_lineup(&mut self, Lineup { difficulty, people }: Lineup) {
        if people > self.people.max(2 + self.pads.count()) {
            return self.toast(self.text[Msg::NeedsPads].to_owned());
        }
        self.people = people;
        self.configure(Settings { difficulty, ..self.settings().clone() });
    }

    pub(super) fn toggle_fullscreen(&mut self) {
        self.is_fullscreen ^= true;
        self.requests.push(Request::Fullscreen(self.is_fullscreen));
        self.configure(Settings { fullscreen: self.is_fullscreen, ..self.settings().clone() });
    }

    pub(super) fn rebind(&mut self, control: Control, key: KeyCode) {
        if !key_names::is_bindable(key) {
            return self.toast(self.text[Msg::UnbindableKey].to_owned());
        }
        let mut bindings = self.bindings.clone();
        if let Some(other) = bindings.bind(control, key) {
            let names = [
                key_names::name(key),
                full_name(&self.text, other),
                key_names::name(bindings.key(other)),
            ];
            self.toast(self.text.fill(Msg::KeysSwapped, &[&names[0], &names[1], &names[2]]));
        }
        self.menus.pop();
        self.use_bindings(bindings);
    }

    pub(super) fn use_bindings(&mut self, bindings: Bindings) {
        // An arrow that is down would be released under a key that no longer means it.
        self.arrows = Default::default();
        let mut settings = self.settings().clone();
        bindings.write(&mut settings.key);
        self.bindings = bindings;
        self.store.change_settings(settings);
    }

    /// A person's input, with the aids that they have switched on. The rules and replays see only the result.
    pub(super) fn assisted(&self, input: Input, Seat(seat): Seat) -> Input {
        let settings = self.settings();
        match &self.session().game {
            Game::Maze(game) if !settings.turn_memory && game.phase == Phase::Playing => {
                match game.players().get(seat) {
                    Some(player) => {
                        input.and_pressing(input.latest().unwrap_or(player.pacman.prev_direct))
                    }
                    None => input,
                }
            }
            Game::Maze(_) => input,
            Game::Paddock(_) if !self.has_steered => input,
            _ if settings.auto_throttle && !input.held().contains(Direction::South) => {
                input.and_holding(Direction::North)
            }
            _ => input,
        }
    }
}
