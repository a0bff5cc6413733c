//! What all the screens share.

use std::time::Duration;

use super::{Launch, Transfer, Venue, menus::lobby::Members, time::Rate, transfer::Purpose};
use crate::{
    audio::Cue,
    games,
    games::{GAMES, Game, GhostChoice, Lineup, Plan, Resources, Selection, Way},
    profile::{
        Profile, Task,
        settings::{Language, Settings, WindowSize},
    },
    sim::{Rng, Seed},
    ui::{
        input::{Bindings, Controls, Keyboard, PadBindings},
        messages::{Locale, Message, Messages, Msg},
        sounds::MenuSound,
        toast::Toast,
    },
};

/// What the window is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    Fullscreen(bool),
    Resize(WindowSize),
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

/// Choices that last from game to game until the window closes.
pub struct Preferences {
    pub ghost: GhostChoice,
    pub practice_rate: Rate,
    pub shows_aids: bool,
    pub is_fullscreen: bool,
    pub is_muted: bool,
    /// Of the file that is being chosen.
    pub import_purpose: Purpose,
}

/// What the screens have called for, beyond their own drawing.
#[derive(Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    pub window: Vec<WindowRequest>,
    pub transfers: Vec<Transfer>,
    pub toast: Option<Toast>,
    /// When the screen began to slide into place, and from where.
    pub slide: Option<(Duration, Side)>,
    /// Whether work left unsaved in the editor has reached storage.
    pub draft_check: Task<bool>,
}

pub struct Context {
    pub profile: Profile,
    pub text: Messages,
    pub controls: Controls,
    pub preferences: Preferences,
    pub output: Output,
    pub venue: Venue,
    /// Since launch.
    pub now: Duration,
    /// The game in front.
    pub game: &'static Game,
    /// Known ahead, so that the picker can show the maze that it makes.
    pub next_seed: Seed,
    /// The entries of the settings that the player has been told do not bind.
    unmet_keys: Vec<String>,
}

impl Context {
    pub fn new(profile: Profile, launch: &Launch) -> Self {
        let by_clock =
            || seed_after(Seed(profile.platform().clock.since_epoch().as_nanos() as u64));
        let mut context = Self {
            text: messages_for(&profile),
            controls: Controls::default(),
            preferences: Preferences {
                ghost: GhostChoice::default(),
                practice_rate: Rate::NORMAL,
                shows_aids: true,
                is_fullscreen: launch.is_fullscreen,
                is_muted: launch.is_muted,
                import_purpose: Purpose::default(),
            },
            output: Output::default(),
            venue: launch.venue,
            now: Duration::ZERO,
            game: GAMES[0],
            next_seed: launch.seed.unwrap_or_else(by_clock),
            unmet_keys: Vec::new(),
            profile,
        };
        context.set_keyboard(&Keyboard::default());
        context
    }

    /// Reads the bindings afresh, since what their names mean depends on the layout.
    pub fn set_keyboard(&mut self, keyboard: &Keyboard) {
        let (bindings, mut unmet) = Bindings::read(&self.settings().key, keyboard);
        let (pad_bindings, unmet_buttons) = PadBindings::read(&self.settings().pad);
        unmet.extend(unmet_buttons);
        unmet.extend(games::unknown_options(&self.settings().option));
        unmet.extend(Members::read(&self.settings().lobby).1);
        self.controls.set_bindings(bindings);
        self.controls.set_pad_bindings(pad_bindings);
        if unmet != self.unmet_keys {
            let text = self.text.fill(Msg::BadKeys, [("keys", unmet.join(", ").into())]);
            self.output.toast = (!unmet.is_empty()).then(|| Toast::new(text, self.now));
            self.unmet_keys = unmet;
        }
    }

    pub fn resources(&self) -> Resources<'_> {
        Resources { text: &self.text, profile: &self.profile }
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// For someone alone.
    pub fn lineup(&self) -> Lineup {
        Lineup { difficulty: self.settings().difficulty, people: 1, ghost: self.preferences.ghost }
    }

    pub fn plan(&self, way: &'static Way, lineup: Lineup) -> Plan {
        Plan::new(way, lineup, &self.profile.library, self.profile.platform().clock.today())
            .with_options(&Selection(self.settings().option.clone()))
    }

    /// Those who are in the lobby, or last were.
    pub fn members(&self) -> Members {
        Members::read(&self.settings().lobby).0
    }

    pub fn change_members(&mut self, change: impl FnOnce(&mut Members)) {
        let mut members = self.members();
        change(&mut members);
        self.configure(|settings| members.write(&mut settings.lobby));
    }

    /// For those who are in the lobby.
    pub fn plan_together(&self, way: &'static Way) -> Plan {
        let roster = self.members().roster();
        let lineup = Lineup { people: roster.entrants.len().max(1), ..self.lineup() };
        Plan { roster, ..self.plan(way, lineup) }
    }

    pub fn take_seed(&mut self) -> Seed {
        let seed = self.next_seed;
        self.next_seed = seed_after(seed);
        seed
    }

    pub fn tell(&mut self, text: String) {
        self.output.toast = Some(Toast::new(text, self.now));
    }

    pub fn say(&mut self, message: impl Message) {
        self.tell(self.text[message].to_owned());
    }

    pub fn sound(&mut self, sound: MenuSound) {
        self.output.cues.push(sound.into());
    }

    pub fn slide_in(&mut self, from: Side) {
        self.output.slide = Some((self.now, from));
    }

    /// Changes the settings, saves them, and puts them into effect.
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings().clone();
        let mut after = before.clone();
        change(&mut after);
        if after.window != before.window && !self.preferences.is_fullscreen {
            self.output.window.push(WindowRequest::Resize(after.window));
        }
        if after != before {
            self.profile.change_settings(after);
        }
        if self.settings().language != before.language {
            self.text = messages_for(&self.profile);
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        let is_on = !self.preferences.is_fullscreen;
        self.preferences.is_fullscreen = is_on;
        self.output.window.push(WindowRequest::Fullscreen(is_on));
        self.configure(|settings| settings.fullscreen = is_on);
    }

    pub fn rebind(&mut self, bindings: Bindings) {
        self.configure(|settings| bindings.write(&mut settings.key));
        self.controls.set_bindings(bindings);
    }
}

pub fn messages_for(profile: &Profile) -> Messages {
    let locale = match profile.settings().language {
        Language::System => Locale::nearest(&profile.platform().language),
        Language::English => Locale::English,
        Language::Japanese => Locale::Japanese,
    };
    Messages::new(locale, games::catalogs())
}

/// Seeds stay short enough to type.
fn seed_after(seed: Seed) -> Seed {
    Seed(Rng::new(seed).below(1_000_000_000) as u64)
}
