//! Which tune plays: one for each theme, which lifts on the last lap, and one for free drive.

use crate::{
    audio::{Ambience, Mood, Tune},
    sim::driving::{Race, race::Racer, track::Theme},
};

const FREE_DRIVE: Tune = Tune(include_str!("../../../assets/sound/car-tune.toml"));
const MEADOW: Tune = Tune(include_str!("../../../assets/sound/meadow-tune.toml"));
const DUNES: Tune = Tune(include_str!("../../../assets/sound/dunes-tune.toml"));
const FROST: Tune = Tune(include_str!("../../../assets/sound/frost-tune.toml"));
const NEON: Tune = Tune(include_str!("../../../assets/sound/neon-tune.toml"));
const COAST: Tune = Tune(include_str!("../../../assets/sound/coast-tune.toml"));
const WORKS: Tune = Tune(include_str!("../../../assets/sound/works-tune.toml"));
pub const TUNES: &[Tune] = &[FREE_DRIVE, MEADOW, DUNES, FROST, NEON, COAST, WORKS];

pub fn in_paddock() -> Ambience {
    Ambience { tune: Some(FREE_DRIVE), ..Ambience::default() }
}

pub fn in_race(race: &Race) -> Ambience {
    let tune = Some(tune_of(race.track.design.theme));
    let mood = if is_last_lap(race) { Mood::Climax } else { Mood::Calm };
    Ambience { tune, mood, ..Ambience::default() }
}

/// An arena in the paddock has its tune.
pub fn in_arena(theme: Option<Theme>, is_finale: bool) -> Ambience {
    let mood = if is_finale { Mood::Climax } else { Mood::Calm };
    Ambience { tune: Some(theme.map_or(FREE_DRIVE, tune_of)), mood, ..Ambience::default() }
}

fn tune_of(theme: Theme) -> Tune {
    match theme {
        Theme::Meadow => MEADOW,
        Theme::Dunes => DUNES,
        Theme::Frost => FROST,
        Theme::Neon => NEON,
        Theme::Coast => COAST,
        Theme::Works => WORKS,
    }
}

/// For any person, or with none for the leader.
fn is_last_lap(race: &Race) -> bool {
    let is_on_it = |racer: &Racer| racer.lap.completed + 1 == race.options.laps;
    race.has_started()
        && match race.people() {
            [] => is_on_it(race.racer(race.order()[0])),
            people => people.iter().any(is_on_it),
        }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{
        audio::{meter, testing::*},
        games::car::sounds::BANK,
        sim::{
            Difficulty, Inputs, Seed,
            driving::{BUILT_IN, Rivals, Track, race::Options},
        },
    };

    fn loudness(tune: Tune, mood: Mood) -> f64 {
        let ambience = Ambience { tune: Some(tune), mood, ..Ambience::default() };
        meter::loudness(&record(&[BANK], &vec![(ambience, Vec::new()); 20 * 60], DEFAULT_VOLUMES))
    }

    #[test]
    fn each_theme_has_its_own_tune_which_is_about_as_loud_as_the_rest_and_lifts() {
        let usual = loudness(FREE_DRIVE, Mood::Calm);
        for (index, &theme) in Theme::VARIANTS.iter().enumerate() {
            let tune = tune_of(theme);
            assert!(Theme::VARIANTS[..index].iter().all(|&other| tune_of(other) != tune));
            let (plain, lifted) = (loudness(tune, Mood::Calm), loudness(tune, Mood::Climax));
            assert!((plain - usual).abs() < 2.5, "{theme}: {plain} against {usual}");
            assert!(lifted > plain, "{theme}: {lifted} against {plain}");
        }
    }

    #[test]
    fn the_tune_lifts_for_the_leaders_last_lap_and_no_other() {
        let track = Track::parse(BUILT_IN[0].1).unwrap();
        let mut race = Race::new(track.clone(), Options::full_grid(&track, 0, Seed(1)));
        let (mut rivals, mut inputs) =
            (Rivals::new(Difficulty::Hard, track.design.theme, Seed(1)), Inputs::default());
        let mut lifted_on = Vec::new();
        while !race.is_over() {
            rivals.drive(&race, &mut inputs);
            race.step(&inputs, &mut |_| {});
            let lap = race.racer(race.order()[0]).lap.completed + 1;
            lifted_on.extend((in_race(&race).mood == Mood::Climax).then_some(lap));
        }
        lifted_on.dedup();
        assert_eq!(lifted_on, [race.options.laps]);
    }
}
