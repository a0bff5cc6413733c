//! The menus' music, and their own sounds, which are heard even while a game is paused.

use crate::audio::{Bus, Cue, SoundBank, Tune};

pub const TUNE: Tune = Tune(include_str!("../../assets/sound/menu-tune.toml"));
pub const BANK: SoundBank =
    SoundBank { effects: include_str!("../../assets/sound/menu-effects.toml"), tunes: &[TUNE] };

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum MenuSound {
    Tick,
    Confirm,
    Back,
    /// Someone has taken a seat in the lobby.
    Join,
    /// For the ceremony that follows a series.
    Fanfare,
}

impl From<MenuSound> for Cue {
    fn from(sound: MenuSound) -> Self {
        Self { bus: Bus::Menu, ..Self::of(sound) }
    }
}
