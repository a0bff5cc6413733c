//! The rivals, and what they say about the tracks and the difficulties.

use strum::VariantArray;

use super::{
    driver::{Driver, DrivingStyle},
    *,
};
use crate::sim::{Difficulty, Medal, Rng, driving::clumsy::Beginner};

pub fn run(
    track: &Arc<Track>,
    difficulty: Difficulty,
    seed: u64,
    watch: impl FnMut(&Race),
) -> Race {
    run_with(track, Options::full_grid(track, 0, Seed(seed)), difficulty, watch)
}

pub fn run_with(
    track: &Arc<Track>,
    options: Options,
    difficulty: Difficulty,
    mut watch: impl FnMut(&Race),
) -> Race {
    let (Seed(seed), mut race) = (options.seed, Race::new(Arc::clone(track), options));
    let (mut rivals, mut inputs) =
        (Rivals::new(difficulty, track.design.theme, Seed(seed)), Inputs::default());
    while !race.is_over() {
        rivals.drive(&race, &mut inputs);
        race.step(&inputs, &mut |_| ());
        watch(&race);
    }
    race
}

/// A race that does not depend on where the edges are.
pub fn without_items(track: &Arc<Track>) -> Race {
    let options = Options { has_items: false, ..Options::full_grid(track, 0, Seed(1)) };
    run_with(track, options, Difficulty::Hard, |_| ())
}

fn every_car_finishes(seeds: u64) {
    for track in built_in() {
        for (&difficulty, seed) in Difficulty::VARIANTS
            .iter()
            .flat_map(|difficulty| (0..seeds).map(move |seed| (difficulty, seed)))
        {
            for racer in run(&track, difficulty, seed, |_| ()).racers() {
                let mean_lap =
                    racer.lap.finished.map(|time| time.as_seconds() / f64::from(track.design.laps));
                assert!(
                    mean_lap.is_some_and(|lap| (8.0..30.0).contains(&lap)),
                    "{} {difficulty} {seed}: {mean_lap:?}",
                    track.design.name
                );
            }
        }
    }
}

#[test]
fn every_car_finishes_every_track() {
    every_car_finishes(2);
}

#[test]
#[ignore = "takes a minute"]
fn every_car_finishes_every_track_over_a_hundred_seeds() {
    every_car_finishes(100);
}

#[test]
fn a_lap_can_be_driven_that_earns_each_gold() {
    for track in built_in() {
        let medals = track.design.medals.expect("built-in tracks state their medals");
        let trial = proving::trial(&track, Model::Swift, Class::Standard);
        let race = proving::drive(trial.clone(), proving::best_style(&trial).0, |_| ());
        assert_eq!(
            medals.earned_by(race.racer(CarId(0)).lap.best.unwrap().lap()),
            Some(Medal::Gold),
            "{}",
            track.design.name
        );
        assert!(medals.gold >= 8.0 && medals.bronze <= 25.0);
    }
}

#[test]
fn a_rival_recovers_by_itself_from_any_heading_against_any_edge() {
    for track in built_in() {
        let mut rng = Rng::new(Seed(1));
        for _ in 0..12 {
            let mut scene = Scene::on(&track, 1);
            let station =
                track.course.station_at(rng.between(0.0, track.course.lap_length - 700.0));
            scene.place(
                0,
                station.beside(rng.pick(&[-1.0, 1.0]) * (station.reach - 10.0)),
                rng.between(0.0, 360.0),
                0.0,
            );
            let (start, mut driver) = (
                scene.me().lap.progress,
                Driver::new(
                    CarId(0),
                    DrivingStyle::of(Difficulty::Normal, CarId(0), Default::default()),
                    Seed(1),
                ),
            );
            (0..600).for_each(|_| scene.race.step(&[driver.input(&scene.race); 8], &mut |_| ()));
            assert!(
                scene.me().lap.progress > start + 500.0,
                "{} at {}",
                track.design.name,
                station.at
            );
        }
    }
}

fn clumsy_place(track: &Arc<Track>, difficulty: Difficulty, seed: u64) -> usize {
    let mut race = Race::new(Arc::clone(track), Options::full_grid(track, 1, Seed(seed)));
    let mut rivals = Rivals::new(difficulty, track.design.theme, Seed(seed));
    let (mut beginner, mut inputs) = (Beginner::new(Seed(seed)), Inputs::default());
    while !race.is_over() {
        inputs[0] = beginner.input(&race);
        rivals.drive(&race, &mut inputs);
        race.step(&inputs, &mut |_| ());
    }
    race.place(CarId(0))
}

#[test]
fn a_clumsy_driver_usually_reaches_the_podium_on_easy_and_seldom_on_hard() {
    let tracks: Vec<_> = built_in().collect();
    let podiums = [Difficulty::Easy, Difficulty::Normal, Difficulty::Tough, Difficulty::Hard].map(
        |difficulty| {
            let places = tracks
                .iter()
                .flat_map(|track| (0..5).map(move |seed| clumsy_place(track, difficulty, seed)));
            places.filter(|&place| place < 3).count()
        },
    );
    println!("podiums in {} races, from easy to hard: {podiums:?}", 5 * tracks.len());
    let [easy, normal, tough, hard] = podiums;
    assert!(
        easy >= 4 * tracks.len() && easy > normal && normal > tough && hard <= tracks.len() / 4
    );
}
