//! Recording, reading back and refusing.

use proptest::prelude::*;

use super::*;
use crate::sim::{
    Bots, Input, Rng, Stage,
    driving::{BUILT_IN, CarId, Difficulty, Paddock, Race, race},
    maze::{self, MazeGame, MazeSequence},
    seeded_cases,
};

fn race(people: usize) -> Game {
    let Ok(Stage::Track(track)) = Stage::parse(BUILT_IN[6].1) else { panic!("not a track") };
    Game::Race(Race::new(track.clone(), race::Options::full_grid(&track, people, Seed(3))))
}

fn endless() -> Game {
    Game::Maze(MazeGame::new(MazeSequence::Generated(Seed(3)), maze::Options::solo(Seed(3))))
}

/// The game after the bots have played it, and its timeline.
fn played(mut game: Game, ticks: u32) -> (Game, Timeline) {
    let (mut bots, mut timeline) =
        (Bots::new(Difficulty::Hard, Seed(3), true), Timeline::new(game.clone()));
    for _ in 0..ticks {
        let mut inputs = Inputs::default();
        bots.fill(&game, &mut inputs);
        if let Game::Paddock(paddock) = &game {
            inputs[0] = paddock.chase_flag();
        }
        game.step(&inputs, &mut |_| ());
        timeline.push(inputs, &game);
    }
    (game, timeline)
}

fn recorded(game: Game, ticks: u32) -> Replay {
    let (end, timeline) = played(game, ticks);
    Replay::record("test", Setup::of(&end).unwrap(), timeline.inputs_from(Ticks::ZERO).to_vec())
        .unwrap()
}

#[test]
fn a_game_comes_back_from_its_bytes_exactly() {
    for (game, ticks) in [(race(0), 2000), (endless(), 12_000), (endless(), 0)] {
        let (end, _) = played(game.clone(), ticks);
        let bytes = recorded(game, ticks).to_bytes();
        let replay = Replay::from_bytes(&bytes).unwrap();
        assert_eq!(replay.play().unwrap().1.game_at(Ticks(ticks)).checksum(), end.checksum());
        assert_eq!(
            (Summary::peek(&bytes).unwrap().report, bytes.len() < 6000),
            (Report::of("test", &end), true)
        );
    }
}

#[test]
fn a_rush_is_recorded_from_its_first_flag() {
    let (Game::Paddock(end), timeline) = played(Game::Paddock(Paddock::new(Seed(3))), 1000) else {
        panic!("not free drive")
    };
    let rush = end.rush.unwrap();
    let inputs = timeline.inputs_from(end.tick.since(rush.elapsed())).to_vec();
    let replay = Replay::record("rush", Setup::Rush(rush.start), inputs).unwrap();
    assert_eq!(
        replay.play().unwrap().1.game_at(MAX_LENGTH).checksum(),
        Game::Paddock(end).checksum()
    );
}

#[test]
fn a_replay_keeps_its_own_handling() {
    let Game::Race(usual) = race(0) else { panic!("not a race") };
    let mut tuning = race::Tuning::default();
    tuning.handling.top_speed = 3.1;
    let slow = Game::Race(Race::new(
        usual.track.clone(),
        race::Options { tuning: tuning.into(), ..usual.options },
    ));
    let bytes = recorded(slow.clone(), 900).to_bytes();
    assert_eq!(
        Replay::from_bytes(&bytes).unwrap().play().unwrap().1.game_at(Ticks(900)),
        played(slow, 900).0
    );
}

#[test]
fn handling_that_gains_energy_is_refused() {
    let Some(Setup::Race { track, options }) = Setup::of(&race(0)) else { panic!("not a race") };
    let mut tuning = race::Tuning::default();
    tuning.drift_grip = 255.0;
    let setup = Setup::Race { track, options: race::Options { tuning: tuning.into(), ..options } };
    assert!(setup.start().unwrap_err().to_string().contains("outside 0 to 1"));
}

#[test]
fn rewinding_and_playing_the_same_input_gives_the_same_state() {
    for start in [endless(), Game::Paddock(Paddock::new(Seed(3)))] {
        let (end, whole) = played(start, 4000);
        for moment in [0, 599, 600, 601, 2200].map(Ticks) {
            let (mut timeline, mut game) = (whole.clone(), whole.game_at(moment));
            timeline.truncate(moment);
            for &inputs in whole.inputs_from(moment) {
                game.step(&inputs, &mut |_| ());
                timeline.push(inputs, &game);
            }
            assert_eq!((&game, timeline.checksums()), (&end, whole.checksums()));
        }
    }
}

#[test]
fn a_ghost_is_the_best_lap_from_line_to_line() {
    let (Game::Race(end), timeline) = played(race(0), 1500) else { panic!("not a race") };
    let ghost = GhostLap::best_of(&timeline).unwrap();
    assert_eq!(
        Some(ghost.time()),
        end.racers().iter().filter_map(|racer| Some(racer.lap.best?.lap())).min()
    );
    let gold = GhostLap::gold(&end.track).unwrap();
    assert!(
        gold.time()
            <= end.track.design.medals.unwrap().time(crate::sim::driving::track::Medal::Gold)
    );
    let line = end.track.course.stations[0].at;
    assert!(
        [Ticks::ZERO, gold.time()].iter().all(|&moment| gold
            .at(moment)
            .unwrap()
            .position
            .distance(line)
            < 60.0)
    );
    assert_eq!(end.racer(CarId(0)).lap.finished, None);
}

#[test]
fn every_truncation_and_every_flipped_byte_is_refused() {
    let bytes = recorded(endless(), 700).to_bytes();
    for index in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[index] ^= 0x10;
        assert!(
            Replay::from_bytes(&bytes[..index]).is_err() && Replay::from_bytes(&flipped).is_err(),
            "byte {index}"
        );
    }
}

#[test]
fn a_forged_result_input_or_setup_is_caught_by_playing_it() {
    let honest = recorded(race(0), 1300);
    let forged = |forge: fn(&mut Replay)| {
        let mut replay = honest.clone();
        forge(&mut replay);
        Replay::from_bytes(&replay.to_bytes())
            .and_then(|replay| replay.play())
            .unwrap_err()
            .to_string()
    };
    assert!(
        forged(|replay| replay.inputs[700..720]
            .iter_mut()
            .for_each(|inputs| inputs[2] = Input::NONE))
        .ends_with("by 20 s")
    );
    assert!(
        forged(|replay| replay.summary.report.outcome =
            Outcome::Race { cars: 8, finished: 8, best_lap_ticks: None })
        .contains("does not describe")
    );
    assert!(
        forged(|replay| if let Setup::Race { options, .. } = &mut replay.setup {
            options.people = 9
        })
        .contains("number of cars")
    );
    assert!(
        forged(|replay| replay.inputs = vec![Inputs::default(); 3_200_000])
            .contains("more than 24 MiB")
    );
}

/// Replaces one number somewhere in a value.
fn mutate(value: &mut serde_json::Value, rng: &mut Rng) {
    use serde_json::Value;
    let children: Vec<&mut Value> = match value {
        Value::Array(values) => values.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().filter(|field| !field.is_string()).collect(),
        _ => {
            return *value = rng
                .pick(&["0", "1", "-1", "0.5", "255", "99999", "-99999", "4294967295", "1e300"])
                .parse()
                .unwrap();
        }
    };
    let chosen = rng.below(children.len());
    children.into_iter().nth(chosen).into_iter().for_each(|child| mutate(child, rng));
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn a_setup_with_wild_numbers_is_refused_or_plays_without_a_panic(seed: u64) {
        let mut rng = Rng::new(Seed(seed));
        let (end, timeline) = played([race(0), endless(), Game::Paddock(Paddock::new(Seed(3)))][rng.below(3)].clone(), 400);
        let mut setup = serde_json::to_value(Setup::of(&end)).unwrap();
        (0..=rng.below(3)).for_each(|_| mutate(&mut setup, &mut rng));
        let replay = serde_json::from_value(setup).ok().and_then(|setup| Replay::record("wild", setup, timeline.inputs_from(Ticks::ZERO).to_vec()).ok());
        prop_assert!(replay.is_none_or(|replay| replay.play().is_ok()));
    }
}

#[test]
fn only_the_named_level_under_a_released_tuning_is_standard() {
    let is_standard = |level: &str, game: Game| {
        let (end, timeline) = played(game, 400);
        let inputs = timeline.inputs_from(Ticks::ZERO).to_vec();
        let mut replay = Replay::record(level, Setup::of(&end).unwrap(), inputs).unwrap();
        // What the file says of it counts for nothing.
        replay.summary.report.standard = true;
        replay.play().unwrap().0.report.standard
    };
    let Game::Race(usual) = race(0) else { panic!("not a race") };
    let with = |options| Game::Race(Race::new(usual.track.clone(), options));
    let mut tuning = race::Tuning::default();
    tuning.handling.top_speed = 7.0;
    let classic =
        |options| Game::Maze(MazeGame::new(MazeSequence::single(maze::classic()), options));
    let solo = maze::Options::solo(Seed(3));
    let immortal = maze::Options { tuning: maze::Tuning { lives: 99, ..solo.tuning }, ..solo };

    assert!(is_standard("tollgate", race(0)) && is_standard("mine.toml", race(0)));
    assert!(is_standard("classic", classic(solo)) && is_standard("endless", endless()));
    for (level, game) in [
        ("tollgate", with(race::Options { tuning: tuning.into(), ..usual.options.clone() })),
        ("tollgate", with(race::Options { laps: 1, ..usual.options.clone() })),
        ("overflow", race(0)),
        ("classic", race(0)),
        ("classic", classic(immortal)),
        ("classic", endless()),
        ("Classic ", endless()),
        ("tour", endless()),
        ("daily 2027-01-04", endless()),
        ("endless", classic(solo)),
    ] {
        assert!(!is_standard(level, game), "{level}");
    }
}

#[test]
fn a_summary_of_another_level_is_refused() {
    let honest = recorded(endless(), 10);
    let (mut renamed, mut moved) = (honest.clone(), honest);
    renamed.summary.title = "Classic".into();
    moved.summary.fingerprint = maze::classic().fingerprint;
    for forged in [renamed, moved] {
        assert_eq!(forged.play().err(), Some(ReplayError::FalseSummary));
    }
}
