//! The car's ways to play.

use std::{fmt::Display, sync::Arc};

use super::{
    PaddockPresenter, RacePresenter, cards, daily,
    messages::CarMsg,
    options,
    options::{Direction, Items, Laps, RivalCount},
    palette, sprites,
};
use crate::{
    games::{Awards, Feature, Headcount, Levels, Plan, Running, Session, Way},
    gfx::icons,
    profile::levels::{Entry, Library},
    sim::{
        MAX_SEATS, Rules, SeatId, Seed,
        driving::{
            Paddock, Race, Track, Tuning,
            cup::{ROUNDS, Standings},
            race::{DAILY_TRACK, Options, reversed, rotated_grid},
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
    kind: &super::TRACKS,
    title: &CarMsg::Race,
    about: &CarMsg::AboutRace,
    icon: sprites::CAR,
    people: Headcount::up_to(MAX_PEOPLE),
    seats: Headcount::up_to(MAX_SEATS),
    levels: Levels::Any,
    features: &[Feature::Rivals, Feature::QuickRetry, Feature::TitledByLevel, Feature::Camera],
    options: options::OF_RACE,
    board: |plan| Some(place_board("race", plan.record_name(), plan)),
    awards: Awards::trophies,
    start: |plan, seed| start_race(plan.stage(), plan, seed),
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
    features: &[Feature::Rivals, Feature::Series, Feature::TitledByLevel, Feature::Camera],
    options: options::OF_CUP,
    board: |plan| Some(place_board("cup", country(plan), plan)),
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
    features: &[Feature::Ghosts, Feature::QuickRetry, Feature::TitledByLevel, Feature::Camera],
    options: options::OF_TRIAL,
    board: |plan| {
        Some(format!(
            "car/trial/{}{}",
            plan.record_name(),
            plan.options.board_suffix(options::FOR_LAPS)
        ))
    },
    awards: cards::trial_medals,
    start: |plan, seed| {
        let track = as_driven(plan.stage(), &plan);
        let (usual, Laps(laps)) = (Options::time_trial(&track), plan.options.get());
        let laps = laps.unwrap_or(usual.laps);
        let usual = Options { people: plan.lineup.people, seed, laps, ..usual };
        Running::<RacePresenter>::start(Race::new(track, equipped(usual, &plan)), plan, seed)
    },
    card: cards::trial,
    ..RACE
};

pub static DAILY: Way = Way {
    name: "daily-race",
    title: &CarMsg::DailyRace,
    about: &CarMsg::AboutDailyRace,
    levels: Levels::Own(DAILY_TRACK),
    features: &[Feature::Rivals, Feature::QuickRetry, Feature::Daily, Feature::Camera],
    options: options::OF_DAILY,
    board: |plan| Some(place_board("daily", plan.date, plan)),
    start: |plan, seed| start_race(daily::track(plan.date), plan, seed),
    card: cards::daily,
    following: |plan, _, _| plan.clone(),
    ..RACE
};

pub static RUSH: Way = Way {
    name: "rush",
    game: &super::GAME,
    kind: &super::TRACKS,
    title: &CarMsg::FreeDrive,
    about: &CarMsg::AboutFreeDrive,
    icon: icons::FLAG,
    people: Headcount::exactly(1),
    seats: Headcount::exactly(1),
    levels: Levels::Own(rush::LEVEL),
    features: &[Feature::Rewind, Feature::QuickRetry],
    options: &[],
    board: |_| Some("car/rush".into()),
    awards: |_, _| None,
    start: |plan, seed| Running::<PaddockPresenter>::start(Paddock::new(seed), plan, seed),
    load: Running::<PaddockPresenter>::load,
    card: cards::race,
    following: |plan, _, _| plan.clone(),
};

pub fn place_board(kind: &str, place: impl Display, plan: &Plan) -> String {
    let suffix = plan.options.board_suffix(options::FOR_PLACES);
    format!("car/{kind}/{place}/{}{suffix}", plan.lineup.difficulty)
}

/// A track that cannot be reversed is driven as it is.
pub fn as_driven(track: Arc<Track>, plan: &Plan) -> Arc<Track> {
    let is_reversed = plan.options.get::<Direction>() == Direction::Reversed;
    is_reversed.then(|| reversed(&track)).flatten().unwrap_or(track)
}

/// With the chosen colour and class, and each person's own car and handicap.
pub fn equipped(usual: Options, plan: &Plan) -> Options {
    let tuning = Tuning::of(plan.options.get()).into();
    let mut options = Options { tuning, paint: plan.options.get(), ..usual };
    for seat in 0..plan.even_field.unwrap_or(plan.lineup.people.max(1)) {
        options.models[seat] = plan.options_of(SeatId(seat)).get();
    }
    options.handicaps.iter_mut().zip(plan.handicaps()).for_each(|(own, chosen)| *own = chosen);
    options
}

/// How far the grid has moved round. Several people move round among themselves, so theirs is
/// not cut to the size of the field.
pub fn turn(plan: &Plan, seed: Seed) -> usize {
    if plan.lineup.people > 1 { plan.roster.turn } else { plan.turn(seed) }
}

/// None leaves someone who races alone at the back.
fn grid(plan: &Plan, cars: usize, seed: Seed) -> Option<Arc<[SeatId]>> {
    let (people, table) = (plan.lineup.people, Standings::after(&plan.rounds).order);
    if table.is_empty() {
        (people > 1).then(|| rotated_grid(cars, people, turn(plan, seed)))
    } else {
        Some(table.into_iter().rev().collect())
    }
}

fn start_race(track: Arc<Track>, plan: Plan, seed: Seed) -> Box<dyn Session> {
    let (track, people) = (as_driven(track, &plan), plan.lineup.people);
    let (Laps(laps), RivalCount(rivals)) = (plan.options.get(), plan.options.get());
    let cars = match rivals.filter(|_| plan.roster.seats.is_none()) {
        // Nobody races alone.
        Some(rivals) => (people + rivals).clamp(2, MAX_SEATS),
        None => plan.seats(),
    };
    let options = Options {
        cars,
        laps: laps.unwrap_or(track.design.laps),
        has_items: plan.options.get::<Items>() == Items::On,
        grid: grid(&plan, cars, seed),
        ..Options::full_grid(&track, people, seed)
    };
    let guest = plan.twist().opponents.iter().flatten().find_map(|word| palette::seat_of(word));
    let options = guest.into_iter().fold(options, Options::against);
    Running::<RacePresenter>::start(Race::new(track, equipped(options, &plan)), plan, seed)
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
