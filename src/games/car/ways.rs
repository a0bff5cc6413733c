//! The car's ways to play.

use super::{PaddockPresenter, RacePresenter, cards, messages::CarMsg, sprites};
use crate::{
    games::{Feature, Headcount, Levels, Plan, Running, Session, Way},
    gfx::icons,
    profile::levels::{Entry, Library},
    sim::{
        MAX_SEATS, Rules, SeatId, Seed,
        driving::{
            Paddock, Race, Track,
            cup::{ROUNDS, Standings},
            race::Options,
            rush, track,
            track::Theme,
        },
    },
    ui::{input::MAX_PEOPLE, messages::Message},
};

/// Each cup is named for the country that its tracks run through, and listed by its first track.
const CUP_OPENERS: &[&str] = &["overflow", "sidewinder", "rink", "gridlock", "flyover", "sorter"];

pub static RACE: Way = Way {
    name: "race",
    game: &super::GAME,
    title: &CarMsg::Race,
    about: &CarMsg::AboutRace,
    icon: sprites::CAR,
    people: Headcount::up_to(MAX_PEOPLE),
    seats: Headcount::up_to(MAX_SEATS),
    levels: Levels::Any,
    features: &[Feature::Rivals, Feature::QuickRetry, Feature::TitledByLevel],
    board: |plan| Some(format!("car/race/{}/{}", plan.record_name(), plan.lineup.difficulty)),
    start: |plan, seed| {
        let usual = Options::full_grid(&plan.stage(), plan.lineup.people, seed);
        start_race(Options { cars: plan.seats(), ..usual }, plan, seed)
    },
    load: Running::<RacePresenter>::load,
    card: cards::race,
    following: |plan, _, library| next_track(plan, library).unwrap_or(plan.clone()),
};

pub static CUP: Way = Way {
    name: "cup",
    title: &CarMsg::Cup,
    about: &CarMsg::AboutCup,
    icon: icons::TROPHY,
    levels: Levels::Listed(CUP_OPENERS),
    features: &[Feature::Rivals, Feature::Series, Feature::TitledByLevel],
    board: |plan| Some(format!("car/cup/{}/{}", country(plan), plan.lineup.difficulty)),
    card: cards::cup,
    following: |plan, order, library| {
        next_round(plan, order, library).unwrap_or(cup_opener(plan, library))
    },
    ..RACE
};

pub static TRIAL: Way = Way {
    name: "trial",
    title: &CarMsg::TimeTrial,
    about: &CarMsg::AboutTimeTrial,
    icon: sprites::STOPWATCH,
    people: Headcount::exactly(1),
    seats: Headcount::exactly(1),
    features: &[Feature::Ghosts, Feature::QuickRetry, Feature::TitledByLevel],
    board: |plan| Some(format!("car/trial/{}", plan.record_name())),
    start: |plan, seed| {
        let usual = Options::time_trial(&plan.stage());
        start_race(Options { people: plan.lineup.people, seed, ..usual }, plan, seed)
    },
    card: cards::trial,
    ..RACE
};

pub static RUSH: Way = Way {
    name: "rush",
    game: &super::GAME,
    title: &CarMsg::FreeDrive,
    about: &CarMsg::AboutFreeDrive,
    icon: icons::FLAG,
    people: Headcount::exactly(1),
    seats: Headcount::exactly(1),
    levels: Levels::Own(rush::LEVEL),
    features: &[Feature::Rewind, Feature::QuickRetry],
    board: |_| Some("car/rush".into()),
    start: |plan, seed| Running::<PaddockPresenter>::start(Paddock::new(seed), plan, seed),
    load: Running::<PaddockPresenter>::load,
    card: cards::race,
    following: |plan, _, _| plan.clone(),
};

fn start_race(options: Options, plan: Plan, seed: Seed) -> Box<dyn Session> {
    Running::<RacePresenter>::start(Race::new(plan.stage(), options), plan, seed)
}

fn tracks(library: &Library) -> impl Iterator<Item = &Entry> {
    library.built_in(track::FORMAT.kind).map(|file| file.build())
}

/// The next built-in track, if this is one.
pub fn next_track(plan: &Plan, library: &Library) -> Option<Plan> {
    let origin = &plan.level.as_ref()?.origin;
    let mut from_here = tracks(library).skip_while(|entry| entry.origin != *origin);
    from_here.next()?;
    Some(plan.as_way(plan.way).on(from_here.next().or(tracks(library).next())?))
}

pub fn country(plan: &Plan) -> Theme {
    plan.stage::<Track>().design.theme
}

pub fn cup_name(plan: &Plan) -> &'static dyn Message {
    match country(plan) {
        Theme::Meadow => &CarMsg::MeadowCup,
        Theme::Dunes => &CarMsg::DunesCup,
        Theme::Frost => &CarMsg::FrostCup,
        Theme::Neon => &CarMsg::NeonCup,
        Theme::Coast => &CarMsg::CoastCup,
        Theme::Works => &CarMsg::WorksCup,
    }
}

pub fn cup_tracks<'a>(
    plan: &Plan,
    library: &'a Library,
) -> impl Iterator<Item = &'a Entry> + use<'a> {
    let theme = country(plan);
    let is_in_it = move |entry: &&Entry| {
        entry.stage.downcast::<Track>().is_some_and(|track| track.design.theme == theme)
    };
    tracks(library).filter(is_in_it)
}

/// The same cup from its start.
pub fn cup_opener(plan: &Plan, library: &Library) -> Plan {
    plan.as_way(plan.way).on(cup_tracks(plan, library).next().expect("every country has tracks"))
}

/// None after the last.
pub fn next_round(plan: &Plan, order: Vec<SeatId>, library: &Library) -> Option<Plan> {
    let rounds = [&plan.rounds[..], &[order]].concat();
    let track = cup_tracks(plan, library).take(ROUNDS).nth(rounds.len())?;
    Some(Plan { rounds, ..plan.clone().on(track) })
}

pub fn is_last_round(plan: &Plan) -> bool {
    plan.rounds.len() + 1 >= ROUNDS
}

/// A cup's table, with this race as it stands.
pub fn standings(plan: &Plan, race: &Race) -> Standings {
    Standings::after(&[&plan.rounds[..], &[Rules::order(race)]].concat())
}
