//! Key scripts and settings.

use wraparound::{
    profile::settings::Settings,
    sim::{
        driving::{Car, Handling, Torus},
        script::Script,
    },
};

use crate::{damage::try_damaged, playing::TICKS_PLAYED};

pub fn scripts(count: u64) {
    let sound = ["30 UL\n5 -\n12 d r\n", include_str!("../reference/car.keys")];
    try_damaged(count, &sound, |bytes| {
        let Ok(script) = Script::parse(&String::from_utf8_lossy(bytes)) else { return false };
        let mut car = Car::default();
        script
            .inputs()
            .take(TICKS_PLAYED)
            .for_each(|input| car.step(input, &Handling::CLASSIC, Torus::STANDARD));
        assert!(car.position.is_finite());
        true
    });
}

pub fn settings(count: u64) {
    let usual = toml::to_string(&Settings::default()).unwrap().replace("[key]", "");
    let sound = [
        &format!("format = 1\n{usual}key.pause = \"p\" # mine\n"),
        include_str!("../homes/stars/settings.toml"),
    ];
    try_damaged(count, &sound, |bytes| {
        let (text, mut is_faultless) = (String::from_utf8_lossy(bytes), true);
        let settings = Settings::parse(&text, |number, line, _| {
            assert!(text.lines().nth(number - 1).unwrap().contains(line.trim()));
            is_faultless = false;
        });
        assert!((0.5..=1.0).contains(&settings.game_speed.share()));
        assert!(settings.music_volume.share().max(settings.effects_volume.share()) <= 1.0);
        assert!(
            [settings.window.0, settings.window.1].iter().all(|side| (1..=8192).contains(side))
        );
        is_faultless
    });
}
