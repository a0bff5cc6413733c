//! Bots in the player's seat, and whole attempts played by them.

use crate::{
    games::{
        Running, Session, Status,
        car::{EliminationPresenter, RacePresenter},
        journey::{Mission, Referee},
        maze::{BlitzPresenter, MazePresenter},
        stand_in::StandIn,
    },
    profile::{levels::Library, settings::Settings},
    sim::{
        Difficulty, Input, Inputs, Rng, Seed, Skill, Ticks,
        blitz::clumsy::Person,
        driving::{
            CarId, Race,
            clumsy::Beginner,
            driver::{Driver, DrivingStyle},
        },
        maze::clumsy::SlowBot,
    },
};

/// 200 ms.
const DELAY: usize = 12;
/// An attempt that has not ended by now never will.
const PATIENCE: Ticks = Ticks::seconds(150);

fn race_of(session: &dyn Session) -> Option<&Race> {
    let elimination =
        Running::<EliminationPresenter>::of(session).map(|running| &running.game.race);
    elimination.or(Running::<RacePresenter>::of(session).map(|running| &running.game))
}

/// The game's own clumsy bot if it has one, and otherwise its Normal bot with late hands.
pub fn clumsy(session: &dyn Session, seed: Seed) -> StandIn {
    if race_of(session).is_some() {
        let mut bot = Beginner::new(seed);
        Box::new(move |session| bot.input(race_of(session).unwrap()))
    } else if Running::<MazePresenter>::of(session).is_some() {
        let mut bot = SlowBot::new(seed);
        Box::new(move |session| bot.input(&Running::<MazePresenter>::of(session).unwrap().game))
    } else if Running::<BlitzPresenter>::of(session).is_some() {
        let mut bot = Person::new(seed);
        Box::new(move |session| bot.input(&Running::<BlitzPresenter>::of(session).unwrap().game))
    } else {
        session.stand_in(Skill::default(), seed, DELAY)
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
