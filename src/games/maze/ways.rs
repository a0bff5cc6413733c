//! The maze's ways to play.

use super::{
    MazePresenter, cards, characters, goal_messages::GoalMsg, medals, messages::MazeMsg, sprites,
};
use crate::{
    games::{Feature, Headcount, Levels, Plan, Running, Session, Way},
    profile::levels::Origin,
    sim::{
        Seed, daily_seed,
        maze::{Level, MazeGame, MazeSequence, Options, Tour},
    },
};

/// The classic maze is the same game every time, so a learned route survives an energizer.
const CLASSIC_SEED: Seed = Seed(1);

pub static CLASSIC: Way = Way {
    name: "classic",
    game: &super::GAME,
    kind: &super::MAZES,
    title: &MazeMsg::Solo,
    about: &MazeMsg::AboutClassic,
    icon: sprites::GHOST_RED,
    people: Headcount::exactly(1),
    seats: Headcount::exactly(1),
    levels: Levels::Any,
    features: &[Feature::TitledByLevel],
    options: &[],
    board: |plan| Some(format!("maze/solo/{}", plan.record_name())),
    awards: medals::awards,
    start: |plan, seed| on_its_maze(plan, Options::solo(seed)),
    load: Running::<MazePresenter>::load,
    card: cards::solo,
    following: |plan, _, _| plan.clone(),
};

pub static TOUR: Way = Way {
    name: "tour",
    title: &MazeMsg::Tour,
    about: &MazeMsg::AboutTour,
    levels: Levels::Own("tour"),
    features: &[],
    board: |_| Some("maze/tour".into()),
    start: |plan, seed| start(MazeSequence::tour(Tour::First), Options::solo(seed), plan),
    card: |plan, resources| cards::tour(Tour::First, plan, resources),
    ..CLASSIC
};

pub static SECOND_TOUR: Way = Way {
    name: "second-tour",
    title: &GoalMsg::SecondTour,
    about: &GoalMsg::AboutSecondTour,
    levels: Levels::Own("second-tour"),
    board: |_| Some("maze/second-tour".into()),
    start: |plan, seed| start(MazeSequence::tour(Tour::Second), Options::solo(seed), plan),
    card: |plan, resources| cards::tour(Tour::Second, plan, resources),
    ..TOUR
};

pub static ENDLESS: Way = Way {
    name: "endless",
    title: &MazeMsg::Endless,
    about: &MazeMsg::AboutEndless,
    levels: Levels::Own("endless"),
    features: &[],
    board: |_| Some("maze/endless".into()),
    start: generated,
    card: cards::endless,
    ..CLASSIC
};

pub static DAILY: Way = Way {
    name: "daily",
    title: &MazeMsg::Daily,
    about: &MazeMsg::AboutDaily,
    levels: Levels::Own("daily"),
    features: &[Feature::Daily],
    board: |plan| Some(format!("maze/daily/{}", plan.date)),
    start: |plan, _| {
        let seed = daily_seed(plan.date);
        generated(plan, seed)
    },
    card: cards::daily,
    ..CLASSIC
};

pub static COOP: Way = Way {
    name: "coop",
    title: &MazeMsg::Coop,
    about: &MazeMsg::AboutCoop,
    people: Headcount::exactly(2),
    seats: Headcount::exactly(2),
    features: &[],
    board: |plan| Some(format!("maze/coop/{}", plan.record_name())),
    awards: |_, _| None,
    card: cards::coop,
    start: |plan, seed| on_its_maze(plan, Options::coop(seed)),
    ..CLASSIC
};

pub static PRACTICE: Way = Way {
    name: "practice",
    title: &MazeMsg::Practice,
    about: &MazeMsg::AboutPractice,
    features: &[Feature::Aids, Feature::Rewind],
    board: |_| None,
    awards: |_, _| None,
    card: cards::maze,
    start: |plan, seed| on_its_maze(plan, Options { is_practice: true, ..Options::solo(seed) }),
    ..CLASSIC
};

pub fn is_on_classic_maze(plan: &Plan) -> bool {
    plan.level.as_ref().is_some_and(|entry| entry.origin == Origin::BuiltIn("classic"))
}

fn on_its_maze(plan: Plan, options: Options) -> Box<dyn Session> {
    // Bots are measured over many seeds, so they keep the one offered.
    let seed =
        if is_on_classic_maze(&plan) && !plan.is_demo() { CLASSIC_SEED } else { options.seed };
    start(MazeSequence::single(plan.stage()), Options { seed, ..options }, plan)
}

fn generated(plan: Plan, seed: Seed) -> Box<dyn Session> {
    start(MazeSequence::generated(seed), Options::solo(seed), plan)
}

fn start(mazes: MazeSequence, options: Options, plan: Plan) -> Box<dyn Session> {
    let options = characters::twisted(options, &plan.twist());
    let game = MazeGame::new(mazes, Options { first_level: Level(plan.start_at), ..options });
    Running::<MazePresenter>::start(game, plan, options.seed)
}
