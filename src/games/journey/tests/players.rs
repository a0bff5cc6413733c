//! Bots in the player's seat, and whole attempts played by them.

use std::ops::Range;

use crate::{
    games::{
        Lesson, Running, Session, Status,
        car::{EliminationPresenter, RacePresenter},
        journey::{Mission, Referee},
        maze::{BlitzPresenter, MazePresenter},
        stand_in::StandIn,
    },
    profile::{levels::Library, settings::Settings},
    sim::{
        Difficulty,
        Direction::{self, East, North, West},
        Input, Inputs, Rng, Seed, Skill, Ticks,
        blitz::clumsy::Person,
        clumsy::{Hands, REACTION},
        driving::{
            CarId, Degrees, Race, Torus,
            clumsy::Beginner,
            driver::{Driver, DrivingStyle},
            torus,
        },
        maze::clumsy::SlowBot,
    },
};

/// An attempt that has not ended by now never will.
const PATIENCE: Ticks = Ticks::seconds(150);

/// In pixels: it lifts off this near to the car ahead, and steers for it from this far.
const TAILING: Range<f64> = 70.0..150.0;
/// In ticks.
const FORESIGHT: f64 = 24.0;

fn race_of(session: &dyn Session) -> Option<&Race> {
    let elimination =
        Running::<EliminationPresenter>::of(session).map(|running| &running.game.race);
    elimination.or(Running::<RacePresenter>::of(session).map(|running| &running.game))
}

/// A beginner who has read the slipstream's lesson, and so never tries to pass.
fn follower(seed: Seed) -> StandIn {
    let mut hands = Hands::late_by(REACTION, Rng::new(seed));
    Box::new(move |session| {
        let race = race_of(session).unwrap();
        let (me, leader, course) = (race.racer(CarId(0)), race.racer(CarId(1)), &race.track.course);
        let mut car = me.car;
        for input in hands.coming() {
            car.step(input, &race.options.tuning.handling, Torus::STANDARD);
        }
        let gap = leader.lap.progress - me.lap.progress;
        let aim = match (TAILING.start / 2.0..TAILING.end).contains(&gap) {
            true => leader.car.position + leader.car.velocity * FORESIGHT,
            false => course.station_at(course.along(me.place) + TAILING.end).at,
        };
        let turn = car.heading().turn_to(Degrees::of(torus::between(car.position, aim)));
        let steer = (turn.abs() > 5.0).then_some(if turn > 0.0 { East } else { West });
        let closing = (me.car.speed() - leader.car.speed()) * FORESIGHT;
        let throttle = (gap - closing > TAILING.start).then_some(North);
        let wish = Input::holding(throttle.into_iter().chain(steer));
        hands.press(wish, |rng| Input::holding([North, rng.pick(&[West, East])]))
    })
}

/// The game's own clumsy bot if it has one, and otherwise its Normal bot with late hands.
pub fn clumsy(session: &dyn Session, seed: Seed) -> StandIn {
    if session.plan().teaches(Lesson::Slipstream) {
        follower(seed)
    } else if race_of(session).is_some() {
        let mut bot = Beginner::new(seed);
        Box::new(move |session| bot.input(race_of(session).unwrap()))
    } else if Running::<MazePresenter>::of(session).is_some() {
        let mut bot = SlowBot::new(seed);
        Box::new(move |session| bot.input(&Running::<MazePresenter>::of(session).unwrap().game))
    } else if Running::<BlitzPresenter>::of(session).is_some() {
        let mut bot = Person::new(seed);
        Box::new(move |session| bot.input(&Running::<BlitzPresenter>::of(session).unwrap().game))
    } else {
        session.stand_in(Skill::default(), seed, REACTION)
    }
}

/// A good player, who differs from seed to seed. The clumsy ones have their lucky days too.
pub fn expert(session: &dyn Session, seed: Seed) -> StandIn {
    if !seed.0.is_multiple_of(2) {
        return clumsy(session, seed);
    }
    if race_of(session).is_none() {
        return session.stand_in(Skill { difficulty: Difficulty::Hard, is_even: true }, seed, 0);
    }
    let mut rng = Rng::new(seed);
    let style = DrivingStyle {
        pace: rng.pick(&[0.9, 2.0, 2.0]),
        foresight: rng.between(8.0, 14.0),
        late: rng.between(0.0, 0.4),
        hold_out: rng.below(8) as u32,
        ..DrivingStyle::ACE
    };
    let mut driver = Driver::new(CarId(0), style, seed);
    Box::new(move |session| driver.input(race_of(session).unwrap()))
}

/// Holds one arrow after another, each for up to half a second. Every other one holds Up as well.
pub fn masher(seed: Seed) -> StandIn {
    let (mut rng, mut input, mut left) = (Rng::new(seed), Input::NONE, Ticks::ONE);
    let throttle = seed.0.is_multiple_of(2).then_some(North);
    Box::new(move |_| {
        if left.count_down() {
            input = Input::holding(throttle.into_iter().chain([rng.pick(&Direction::ALL)]));
            left = Ticks(6 + rng.below(24) as u32);
        }
        input
    })
}

/// Plays a mission to its verdict, or until it has `enough` stars. Also returns what was pressed on each tick.
pub fn attempt(
    mission: &'static Mission,
    library: &Library,
    enough: usize,
    player: impl FnOnce(&dyn Session) -> StandIn,
) -> (Referee, Vec<Input>) {
    let (mut session, settings) = (mission.plan(library).begin(Seed(0)), Settings::default());
    let (mut referee, mut player) = (Referee::new(mission), player(&*session));
    let (mut inputs, mut presses) = (Inputs::default(), Vec::new());
    while !referee.is_decided() && referee.stars < enough {
        assert!(
            session.status() == Status::Running && session.position() < PATIENCE,
            "{}",
            mission.word
        );
        inputs[0] = player(&*session);
        presses.push(inputs[0]);
        session.step(inputs, &settings, None);
        referee.follow(&mut *session);
    }
    (referee, presses)
}
