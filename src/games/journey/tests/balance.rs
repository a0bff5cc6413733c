//! Whether every star can be won, and how the Journey steepens for a clumsy player.

use std::fs;

use miniz_oxide::deflate::compress_to_vec;

use super::{
    super::{Mission, Referee, missions, regions},
    players::{attempt, clumsy, expert, masher},
};
use crate::{
    games::{self, Status, stand_in::StandIn},
    profile::{levels::Library, settings::Settings},
    sim::{Direction, Input, Inputs, STARS, Seed, Ticks},
};

/// The seeds that the recorder tries.
const TRIES: u64 = 400;
const LESSONS: usize = 12;
/// In points: how the clumsy bot's rate falls with each mission after those, and how far a mission
/// may be from that line or from the one before it.
const FALL: usize = 2;
const LEEWAY: usize = 15;

/// The stars that a mission's recorded run earns, and how long it takes.
fn play_back(mission: &'static Mission, library: &Library) -> (usize, Ticks) {
    let mut presses = mission.bots_run().into_iter();
    let (referee, played) =
        attempt(mission, library, STARS, |_| Box::new(move |_| presses.next().unwrap_or_default()));
    (referee.stars, Ticks(played.len() as u32))
}

#[test]
fn recorded_input_earns_every_third_star_in_20_to_90_seconds() {
    let library = Library::new(games::formats());
    for mission in missions() {
        let (stars, length) = play_back(mission, &library);
        assert_eq!(stars, STARS, "{}: record it again", mission.word);
        assert!(
            (Ticks::seconds(20)..=Ticks::seconds(90)).contains(&length),
            "{}: {length:?}",
            mission.word
        );
    }
}

#[test]
#[ignore = "writes assets/journey/runs"]
fn record_the_third_stars() {
    let library = Library::new(games::formats());
    let is_stale = |mission: &&'static Mission| {
        let (stars, length) = play_back(mission, &library);
        stars < STARS || length < Ticks::seconds(20)
    };
    for mission in missions().iter().filter(is_stale) {
        let play = |seed| attempt(mission, &library, STARS, |session| expert(session, Seed(seed)));
        let won = (0..TRIES).map(play).find(|(referee, presses)| {
            referee.stars == STARS && presses.len() >= Ticks::seconds(20).0 as usize
        });
        let (_, presses) = won.unwrap_or_else(|| panic!("no bot wins {}", mission.word));
        let bytes = Vec::from_iter(presses.into_iter().flat_map(Input::to_bytes));
        fs::write(
            format!("assets/journey/runs/{}.inputs", mission.word),
            compress_to_vec(&bytes, 10),
        )
        .unwrap();
    }
}

#[test]
fn nobody_wins_a_star_by_standing_still() {
    let library = Library::new(games::formats());
    for mission in missions() {
        let (referee, _) = attempt(mission, &library, STARS, |_| Box::new(|_| Input::NONE));
        assert_eq!(referee.stars, 0, "{}", mission.word);
    }
}

#[test]
fn no_lesson_is_passed_by_holding_up_or_by_random_arrows() {
    const MASHERS: u64 = 12;
    let (library, mut passes) = (Library::new(games::formats()), Vec::new());
    // Those in towns have no lessons of their own.
    for mission in missions()[..LESSONS].iter().filter(|mission| !mission.lessons.is_empty()) {
        let holder: StandIn = Box::new(|_| Input::holding([Direction::North]));
        let players = [holder].into_iter().chain((0..MASHERS).map(|seed| masher(Seed(seed))));
        for (nth, player) in players.enumerate() {
            let (referee, _) = attempt(mission, &library, 1, |_| player);
            passes.extend((referee.stars > 0).then_some((mission.word, nth)));
        }
    }
    assert_eq!(passes, []);
}

/// In percent, for each mission.
fn first_star_rates(seeds: u64) -> Vec<usize> {
    let library = Library::new(games::formats());
    let rate = |mission| {
        let stars = |&seed: &u64| {
            attempt(mission, &library, 1, |session| clumsy(session, Seed(seed))).0.stars
        };
        100 * (0..seeds).filter(|seed| stars(seed) > 0).count() / seeds as usize
    };
    missions().iter().map(rate).collect()
}

/// Each region's mean is below the one before, by no more than `steepest` points.
fn assert_falls_smoothly(rates: &[usize], steepest: usize) {
    let mean = |rates: &[usize]| rates.iter().sum::<usize>() / rates.len();
    let means =
        Vec::from_iter(regions().iter().map(|region| mean(&rates[region.missions.clone()])));
    for (region, mean) in regions().iter().zip(&means) {
        println!("{:7}{mean:4}%  {:?}", region.word, &rates[region.missions.clone()]);
    }
    assert_eq!(rates[..LESSONS], [100; LESSONS]);
    assert!(
        means.array_windows().all(|&[before, after]| after <= before && before - after <= steepest)
    );
    assert!(means[means.len() - 1] > 0);
}

#[test]
fn a_clumsy_bot_passes_every_lesson_and_fewer_missions_in_each_region() {
    assert_falls_smoothly(&first_star_rates(5), 35);
}

#[test]
#[ignore = "takes a minute"]
fn the_clumsy_bots_rates_over_forty_seeds() {
    let rates = first_star_rates(40);
    assert_falls_smoothly(&rates, 25);
    let mut strays = Vec::new();
    for &Mission { word, index, .. } in missions() {
        let line = 100 - FALL * (index + 1).saturating_sub(LESSONS);
        let before = rates[index.saturating_sub(1)];
        let gap = rates[index].abs_diff(line).max(rates[index].abs_diff(before));
        strays.extend((gap > LEEWAY).then_some((word, rates[index], line)));
    }
    assert_eq!(strays, []);
}

#[test]
fn a_game_stops_at_once_when_time_runs_out_short_of_its_finish() {
    let mission = missions().iter().find(|mission| mission.goal.finish.is_some()).unwrap();
    let mut session = mission.plan(&Library::new(games::formats())).begin(Seed(0));
    let mut referee = Referee::new(mission);
    while !referee.is_decided() {
        session.step(Inputs::default(), &Settings::default(), None);
        referee.follow(&mut *session);
    }
    assert!(session.status() != Status::Running);
}
