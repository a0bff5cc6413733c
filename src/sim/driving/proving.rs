//! The bot alone on a track: proof that it can be driven, and the laps that medals are set by.

use std::sync::Arc;

use super::{
    Class, Model, Tuning,
    driver::{Driver, DrivingStyle},
    race::{CarId, Options, Race},
    track::{Medals, Track},
};
use crate::sim::{Inputs, Seed, Ticks};

/// A standing lap and two flying ones.
const LAPS: u32 = 3;

/// The start of a time trial for the bot.
pub fn trial(track: &Arc<Track>, model: Model, class: Class) -> Race {
    let options = Options {
        people: 0,
        laps: LAPS,
        tuning: Tuning::of(class).into(),
        ..Options::time_trial(track)
    };
    Race::new(Arc::clone(track), options.driving(model, 1))
}

/// Drives it to the end, showing each tick to `watch`.
pub fn drive(mut race: Race, style: DrivingStyle, mut watch: impl FnMut(&Race)) -> Race {
    let (mut driver, mut inputs) = (Driver::new(CarId(0), style, Seed(0)), Inputs::default());
    while !race.is_over() {
        inputs[0] = driver.input(&race);
        race.step(&inputs, &mut |_| ());
        watch(&race);
    }
    race
}

/// The station that the bot cannot get past, if there is one.
pub fn stuck_at(track: &Arc<Track>) -> Option<usize> {
    let one_lap =
        Race::new(Arc::clone(track), Options { people: 0, laps: 1, ..Options::time_trial(track) });
    let race = drive(one_lap, DrivingStyle { daring: 0.0, late: 0.0, ..DrivingStyle::ACE }, |_| ());
    let lap = race.racer(CarId(0)).lap;
    lap.finished.is_none().then_some(lap.anchor.station)
}

/// Of a few ways to drive, the one that suits this trial, and its best lap.
pub fn best_style(trial: &Race) -> (DrivingStyle, Ticks) {
    let styles = [9.0, 11.0, 13.0].into_iter().flat_map(|foresight| {
        [(0.3, 1.0), (0.45, 1.0), (0.3, 0.0)].map(|(late, daring)| DrivingStyle {
            foresight,
            late,
            daring,
            ..DrivingStyle::ACE
        })
    });
    let best_lap = |style| {
        drive(trial.clone(), style, |_| ())
            .racer(CarId(0))
            .lap
            .best
            .map_or(Ticks::seconds(3000), |best| best.lap())
    };
    styles
        .map(|style| (style, best_lap(style)))
        .min_by_key(|&(_, lap)| lap)
        .expect("there are styles")
}

/// Gold is the bot's best lap and 3% for being human, rounded up to a tenth of a second.
pub fn medals_by_bot(track: &Arc<Track>) -> Medals {
    measured_medals(track, Class::Standard)
}

/// The track's own medal times, which are for the standard class, or else the bot's.
pub fn medals_in_class(track: &Arc<Track>, class: Class) -> Medals {
    let stated = track.design.medals.filter(|_| class == Class::Standard);
    stated.unwrap_or_else(|| measured_medals(track, class))
}

fn measured_medals(track: &Arc<Track>, class: Class) -> Medals {
    let best = best_style(&trial(track, Model::default(), class)).1.as_seconds();
    let [gold, silver, bronze] = [1.03, 1.14, 1.3].map(|share| (best * share * 10.0).ceil() / 10.0);
    Medals { gold, silver, bronze }
}

pub fn with_medals(mut track: Arc<Track>) -> Arc<Track> {
    if track.design.medals.is_none() {
        let medals = medals_by_bot(&track);
        Arc::make_mut(&mut track).design.medals = Some(medals);
    }
    track
}
