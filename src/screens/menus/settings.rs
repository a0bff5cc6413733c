//! The settings. Each takes effect, and is saved, as it is changed.

use strum::VariantArray;

use super::{Action, MenuScreen, back_button, button, keys::Keys};
use crate::{
    games::GAMES,
    profile::settings::{Language, Percent, WindowSize},
    screens::{Venue, context::Context, screen::Transition},
    ui::{
        Decor, Item, Page, ScreenAreas, Step,
        layout::{Length::Share, Split, space},
        messages::Msg,
    },
};

const WINDOW_SIZES: [WindowSize; 7] = [
    WindowSize(640, 360),
    WindowSize(960, 540),
    WindowSize(1280, 720),
    WindowSize(1600, 900),
    WindowSize(1920, 1080),
    WindowSize(2560, 1440),
    WindowSize(3840, 2160),
];

pub struct SettingsMenu;

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub enum Setting {
    Music,
    Effects,
    Fullscreen,
    Window,
    FrameRate,
    Language,
    TurnMemory,
    AutoThrottle,
    SteerOffWalls,
    GameSpeed,
    ColorBlindSafe,
    HighContrast,
    ReducedMotion,
}

#[derive(Clone, Copy)]
pub enum SettingsChoice {
    Step(Setting, Step),
    Keys,
}

impl Setting {
    /// Its label, the line about it, and its value.
    fn words(self, context: &Context) -> (Msg, Msg, String) {
        let (text, now) = (&context.text, context.settings());
        let switch = |is_on| text.on_or_off(is_on).to_owned();
        let language = match now.language {
            Language::System => Msg::SystemLanguage,
            Language::English => Msg::English,
            Language::Japanese => Msg::Japanese,
        };
        match self {
            Self::Music => (Msg::Music, Msg::AboutMusic, now.music_volume.to_string()),
            Self::Effects => (Msg::Effects, Msg::AboutEffects, now.effects_volume.to_string()),
            Self::Fullscreen => {
                (Msg::Fullscreen, Msg::AboutFullscreen, switch(context.preferences.is_fullscreen))
            }
            Self::Window => (Msg::WindowSize, Msg::AboutWindowSize, now.window.to_string()),
            Self::FrameRate => (Msg::FrameRate, Msg::AboutFrameRate, switch(now.show_frame_rate)),
            Self::Language => (Msg::Language, Msg::AboutLanguage, text[language].to_owned()),
            Self::TurnMemory => (Msg::TurnMemory, Msg::AboutTurnMemory, switch(now.turn_memory)),
            Self::AutoThrottle => {
                (Msg::AutoThrottle, Msg::AboutAutoThrottle, switch(now.auto_throttle))
            }
            Self::SteerOffWalls => {
                (Msg::SteerOffWalls, Msg::AboutSteerOffWalls, switch(now.steer_off_walls))
            }
            Self::GameSpeed => (Msg::GameSpeed, Msg::AboutGameSpeed, now.game_speed.to_string()),
            Self::ColorBlindSafe => {
                (Msg::ColorBlindSafe, Msg::AboutColorBlindSafe, switch(now.color_blind_safe))
            }
            Self::HighContrast => {
                (Msg::HighContrast, Msg::AboutHighContrast, switch(now.high_contrast))
            }
            Self::ReducedMotion => {
                (Msg::ReducedMotion, Msg::AboutReducedMotion, switch(now.reduced_motion))
            }
        }
    }

    fn step(self, step: Step, context: &mut Context) {
        match self {
            Self::Fullscreen => context.toggle_fullscreen(),
            Self::Music => context.configure(|new| {
                new.music_volume = step.through(&Percent::tenths(), new.music_volume)
            }),
            Self::Effects => context.configure(|new| {
                new.effects_volume = step.through(&Percent::tenths(), new.effects_volume)
            }),
            Self::Window => {
                context.configure(|new| new.window = step.through(&WINDOW_SIZES, new.window))
            }
            Self::FrameRate => context.configure(|new| new.show_frame_rate ^= true),
            Self::Language => {
                context.configure(|new| new.language = step.cycle(Language::VARIANTS, new.language))
            }
            Self::TurnMemory => context.configure(|new| new.turn_memory ^= true),
            Self::AutoThrottle => context.configure(|new| new.auto_throttle ^= true),
            Self::SteerOffWalls => context.configure(|new| new.steer_off_walls ^= true),
            Self::GameSpeed => context
                .configure(|new| new.game_speed = step.through(&Percent::tenths(), new.game_speed)),
            Self::ColorBlindSafe => context.configure(|new| new.color_blind_safe ^= true),
            Self::HighContrast => context.configure(|new| new.high_contrast ^= true),
            Self::ReducedMotion => context.configure(|new| new.reduced_motion ^= true),
        }
    }
}

impl MenuScreen for SettingsMenu {
    type Choice = SettingsChoice;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<SettingsChoice>> {
        let text = &context.text;
        let row = |&setting: &Setting| {
            let (label, about, value) = setting.words(context);
            Item::stepper(&text[label], value, |step| {
                Action::Own(SettingsChoice::Step(setting, step))
            })
            .captioned(&text[about])
        };
        let mut page = Page::screen(&text[Msg::Settings]);
        let [rows, samples] =
            ScreenAreas::default().body.columns([Share(3.0), Share(2.0)], space::WIDE);
        let applies =
            |&&setting: &&Setting| setting != Setting::Window || context.venue == Venue::Desktop;
        let shown: Vec<_> = Setting::VARIANTS.iter().filter(applies).map(row).collect();
        page.add_all(rows.grid(1, shown.len(), space::TIGHT), shown);
        page.add_footer(vec![
            back_button(Msg::Back, context),
            button(Msg::Keys, SettingsChoice::Keys, context),
        ]);
        for (game, area) in GAMES.iter().zip(samples.grid(1, GAMES.len(), space::LARGE)) {
            page.decor
                .push(Decor::Picture { area, picture: (game.sample)(&context.profile.library) });
        }
        page
    }

    fn choose(&mut self, choice: SettingsChoice, context: &mut Context) -> Transition {
        let SettingsChoice::Step(setting, step) = choice else {
            return Transition::open(Keys, context);
        };
        setting.step(step, context);
        Transition::Stay
    }
}
