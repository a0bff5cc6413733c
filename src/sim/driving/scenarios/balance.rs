//! Whether races stay open, skill still pays, and every car has its day. Each test prints its figures.

use strum::VariantArray;

use super::{
    driver::{Driver, DrivingStyle},
    rivals::Form,
    track::generator,
    *,
};
use crate::sim::{Difficulty, MAX_SEATS};

fn tracks() -> Vec<Arc<Track>> {
    built_in().chain((0..8).map(|seed| generator::generate(Seed(seed)))).collect()
}

fn percent(count: usize, total: usize) -> usize {
    (100 * count).div_ceil(total)
}

/// The leader on the grid and at each second, as `replay --log` has it, and the winner last.
fn leaders(track: &Arc<Track>, seed: u64) -> Vec<CarId> {
    let mut leaders = Vec::new();
    let end = bots::run(track, Difficulty::Normal, seed, |race| {
        leaders.extend(race.tick.0.is_multiple_of(Ticks::PER_SECOND).then(|| race.order()[0]))
    });
    leaders.push(end.order()[0]);
    leaders
}

#[test]
fn races_stay_open() {
    let races = tracks()
        .into_iter()
        .zip(0..)
        .flat_map(|(track, index)| (0..10).map(move |seed| leaders(&track, 10 * index + seed)));
    let races: Vec<Vec<CarId>> = races.collect();
    let share = |holds: &dyn Fn(&[CarId]) -> bool| {
        percent(races.iter().filter(|leaders| holds(leaders)).count(), races.len())
    };
    let changes = |leaders: &[CarId]| leaders.array_windows().filter(|[a, b]| a != b).count();

    let pole = share(&|leaders| leaders.first() == leaders.last());
    let half_way = share(&|leaders| leaders.get(leaders.len() / 2) == leaders.last());
    let late = share(&|leaders| changes(&leaders[leaders.len() * 3 / 4..]) > 0);
    let wins: Vec<usize> =
        (0..MAX_SEATS).map(|seat| share(&|leaders| leaders.last() == Some(&CarId(seat)))).collect();
    let mut counts: Vec<usize> = races.iter().map(|leaders| changes(&leaders[7..])).collect();
    counts.sort_unstable();
    let median = counts[counts.len() / 2];
    println!(
        "{} races: pole wins {pole}%, the half-way leader {half_way}%, {median} lead changes, a late one in {late}%, wins by seat {wins:?}",
        races.len()
    );
    assert!(
        pole <= 30
            && half_way <= 60
            && median >= 3
            && late >= 30
            && wins.iter().all(|&share| share <= 25)
    );
}

/// A race in which the first car starts last, with a driver of its own.
fn from_the_back(
    track: &Arc<Track>,
    style: DrivingStyle,
    rivals: Difficulty,
    has_items: bool,
    seed: Seed,
) -> Race {
    let mut race =
        Race::new(Arc::clone(track), Options { has_items, ..Options::full_grid(track, 1, seed) });
    let (mut rivals, mut driver) =
        (Rivals::new(rivals, track.design.theme, seed), Driver::new(CarId(0), style, seed));
    let mut inputs = Inputs::default();
    while race.people_finished().is_none() {
        inputs[0] = driver.input(&race);
        rivals.drive(&race, &mut inputs);
        race.step(&inputs, &mut |_| ());
    }
    race
}

#[test]
fn a_hard_driver_usually_wins_from_the_back_among_normal_rivals() {
    let (tracks, style) = (tracks(), DrivingStyle::of(Difficulty::Hard, CarId(0), Form::default()));
    let [with_items, without] = [true, false].map(|has_items| {
        let races = tracks.iter().flat_map(|track| {
            (0..4).map(move |seed| {
                from_the_back(track, style, Difficulty::Normal, has_items, Seed(seed))
            })
        });
        percent(races.filter(|race| race.place(CarId(0)) == 0).count(), 4 * tracks.len())
    });
    println!("it wins {with_items}% with items and {without}% without");
    assert!(with_items > 60 && without > 80);
}

#[test]
fn the_difficulties_are_even_steps_from_normal_to_hard() {
    let winning_time = |difficulty: &Difficulty| {
        let times: Vec<f64> = built_in()
            .zip(0..)
            .map(|(track, seed)| {
                let race = bots::run(&track, *difficulty, seed, |_| ());
                race.racer(race.order()[0]).lap.finished.unwrap().as_seconds()
            })
            .collect();
        times.iter().sum::<f64>() / times.len() as f64
    };
    let (mut spread, tracks) = (0.0, BUILT_IN.len() as f64);
    for (track, seed) in built_in().zip(0..) {
        let race = bots::run(&track, Difficulty::Normal, seed, |_| ());
        let [first, last] =
            [0, MAX_SEATS - 1].map(|place| race.racer(race.order()[place]).lap.finished.unwrap());
        spread += last.since(first).as_seconds() / tracks;
    }
    println!("on normal, the last car is {spread:.1} s behind the first");
    assert!(spread > 4.0, "the field is one clump");
    let times: Vec<f64> = Difficulty::VARIANTS.iter().map(winning_time).collect();
    println!("mean winning times, from easy to hard: {times:.1?}");
    let [easy, normal, tough, hard] = times[..] else { unreachable!() };
    assert!(easy > normal && (0.35..0.65).contains(&((normal - tough) / (normal - hard))));
}

#[test]
fn each_car_is_the_best_on_some_track_and_none_on_more_than_half() {
    let best_on = |track: Arc<Track>| {
        let lap =
            |model: &Model| proving::best_style(&proving::trial(&track, *model, Class::Standard)).1;
        let laps: Vec<(Ticks, Model)> =
            Model::VARIANTS.iter().map(|model| (lap(model), *model)).collect();
        println!(
            "{:12} {:?}",
            track.design.name,
            Vec::from_iter(laps.iter().map(|(lap, _)| lap.0))
        );
        let best = laps.iter().map(|&(lap, _)| lap).min().unwrap();
        Vec::from_iter(laps.into_iter().filter(|&(lap, _)| lap == best).map(|(_, model)| model))
    };
    let winners: Vec<Vec<Model>> = built_in().map(best_on).collect();
    for model in Model::VARIANTS {
        assert!(winners.contains(&vec![*model]), "{model}");
        assert!(
            2 * winners.iter().filter(|best| best.contains(model)).count() <= winners.len(),
            "{model}"
        );
    }
}
