//! The settings. Each takes effect, and is saved, as it is changed.

use strum::VariantArray;

use super::{Menu, step_through};
use crate::{
    app::{
        geometry::{Rect, rect},
        messages::Msg,
        screens::{
            Action, Shell,
            page::{BODY, Decor, Item, Page, Picture, Step, rows},
        },
    },
    store::settings::{Language, Percent, Settings, WindowSize},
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

pub fn page(shell: &Shell) -> Page {
    let (text, now) = (&shell.text, shell.settings());
    let row =
        |label: Msg, about: Msg, value: &dyn ToString, change: &dyn Fn(&mut Settings, Step)| {
            let changed = |step| {
                let mut settings = now.clone();
                change(&mut settings, step);
                Action::Configure(settings)
            };
            Item::stepper(&text[label], value.to_string(), changed).captioned(&text[about])
        };
    let switch = |label, about, field: fn(&mut Settings) -> &mut bool| {
        row(label, about, &text.on_or_off(*field(&mut now.clone())), &|settings, _| {
            *field(settings) ^= true
        })
    };
    let language = &text[[Msg::SystemLanguage, Msg::English, Msg::Japanese][now.language as usize]];
    let items = [
        row(Msg::Music, Msg::AboutMusic, &now.music_volume, &|new, step| {
            new.music_volume = step_through(&Percent::tenths(), now.music_volume, step)
        }),
        row(Msg::Effects, Msg::AboutEffects, &now.effects_volume, &|new, step| {
            new.effects_volume = step_through(&Percent::tenths(), now.effects_volume, step)
        }),
        Item::stepper(&text[Msg::Fullscreen], text.on_or_off(shell.is_fullscreen), |_| {
            Action::ToggleFullscreen
        })
        .captioned(&text[Msg::AboutFullscreen]),
        row(Msg::WindowSize, Msg::AboutWindowSize, &now.window, &|new, step| {
            new.window = step_through(&WINDOW_SIZES, now.window, step)
        }),
        switch(Msg::FrameRate, Msg::AboutFrameRate, |settings| &mut settings.show_frame_rate),
        row(Msg::Language, Msg::AboutLanguage, &language, &|new, step| {
            new.language =
                Language::VARIANTS[step.round(now.language as usize, Language::VARIANTS.len())]
        }),
        switch(Msg::TurnMemory, Msg::AboutTurnMemory, |settings| &mut settings.turn_memory),
        switch(Msg::AutoThrottle, Msg::AboutAutoThrottle, |settings| &mut settings.auto_throttle),
        row(Msg::GameSpeed, Msg::AboutGameSpeed, &now.game_speed, &|new, step| {
            new.game_speed = step_through(&Percent::tenths(), now.game_speed, step)
        }),
        switch(Msg::ColorBlindSafe, Msg::AboutColorBlindSafe, |settings| {
            &mut settings.color_blind_safe
        }),
        switch(Msg::HighContrast, Msg::AboutHighContrast, |settings| &mut settings.high_contrast),
        switch(Msg::ReducedMotion, Msg::AboutReducedMotion, |settings| {
            &mut settings.reduced_motion
        }),
    ];
    let mut page = Page::screen(&text[Msg::Settings]);
    rows(Rect { w: 680.0, ..BODY }, 36.6, 4.0)
        .zip(items)
        .for_each(|(area, item)| page.add(area, item));
    page.add_footer(vec![
        Item::button(&text[Msg::Back], Action::Back),
        Item::button(&text[Msg::Keys], Action::Open(Menu::Keys)),
    ]);
    let sample =
        shell.store.library.built_in.iter().filter_map(|entry| entry.stage.track()).nth(2).cloned();
    page.decor.extend(sample.map(|track| Decor::Picture {
        area: rect(764.0, BODY.y, 456.0, BODY.h),
        picture: Picture::Sampler(track),
    }));
    page
}
