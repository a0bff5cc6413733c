//! The menus' own sounds, which are heard even while a game is paused.

use crate::audio::{Bus, Cue, SoundBank};

pub const BANK: SoundBank =
    SoundBank { effects: include_str!("../../assets/sound/menu-effects.toml"), tunes: &[] };

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum MenuSound {
    Tick,
    Confirm,
    Back,
}

impl From<MenuSound> for Cue {
    fn from(sound: MenuSound) -> Self {
        Self { bus: Bus::Menu, ..Self::of(sound) }
    }
}
