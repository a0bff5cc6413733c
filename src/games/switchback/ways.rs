//! Switchback's ways to play. They are played on the maze's side of Tab, whose arrows they share.

use super::{SwitchbackPresenter, TownMsg, cards, sprites};
use crate::{
    games::{Awards, Feature, Headcount, Levels, Plan, Resources, Running, Session, Way, maze},
    profile::levels::Library,
    sim::{
        Medal, Seed, daily_seed,
        switchback::{self, Itinerary, Switchback, Targets, town::FORMAT},
    },
    ui::messages::{RecordMsg, grouped},
};

/// A town's first flags are the same every time, so that it can be learned and scores compared.
const TOWN_SEED: Seed = Seed(1);

pub static SOLO: Way = Way {
    name: switchback::SOLO,
    game: &maze::GAME,
    kind: &super::TOWNS,
    title: &TownMsg::Switchback,
    about: &TownMsg::AboutSwitchback,
    icon: sprites::CRUISER,
    people: Headcount::exactly(1),
    seats: Headcount::exactly(1),
    levels: Levels::Any,
    features: &[Feature::QuickRetry, Feature::TitledByLevel],
    options: &[],
    board: |plan| Some(format!("switchback/solo/{}", plan.record_name())),
    awards: medals,
    start: in_its_town,
    load: Running::<SwitchbackPresenter>::load,
    card: cards::town,
    following: |plan, _, library| next_town(plan, library).unwrap_or(plan.clone()),
};

pub static COOP: Way = Way {
    name: switchback::COOP,
    title: &TownMsg::SwitchbackCoop,
    about: &TownMsg::AboutSwitchbackCoop,
    people: Headcount::exactly(2),
    seats: Headcount::exactly(2),
    features: &[],
    board: |plan| Some(format!("switchback/coop/{}", plan.record_name())),
    awards: |_, _| None,
    ..SOLO
};

pub static ENDLESS: Way = Way {
    name: switchback::ENDLESS,
    title: &TownMsg::EndlessTowns,
    about: &TownMsg::AboutEndlessTowns,
    levels: Levels::Own(switchback::ENDLESS),
    features: &[],
    board: |_| Some("switchback/endless".into()),
    awards: |_, _| None,
    start: |plan, seed| start(Itinerary::Endless, plan, seed),
    card: cards::endless,
    following: |plan, _, _| plan.clone(),
    ..SOLO
};

pub static DAILY: Way = Way {
    name: switchback::DAILY,
    title: &TownMsg::DailyTowns,
    about: &TownMsg::AboutDailyTowns,
    levels: Levels::Own(switchback::DAILY),
    features: &[Feature::Daily],
    board: |plan| Some(format!("switchback/daily/{}", plan.date)),
    start: |plan, _| {
        let seed = daily_seed(plan.date);
        start(Itinerary::Daily, plan, seed)
    },
    card: cards::daily,
    ..ENDLESS
};

fn in_its_town(plan: Plan, seed: Seed) -> Box<dyn Session> {
    // Bots are measured over many seeds, so they keep the one offered.
    let seed = if plan.is_demo() { seed } else { TOWN_SEED };
    start(Itinerary::One(plan.stage()), plan, seed)
}

fn start(itinerary: Itinerary, plan: Plan, seed: Seed) -> Box<dyn Session> {
    Running::<SwitchbackPresenter>::start(
        Switchback::new(itinerary, plan.seats(), seed),
        plan,
        seed,
    )
}

fn medals(plan: &Plan, resources: Resources<'_>) -> Option<Awards> {
    Awards::of_level(plan, resources, |medal| match medal {
        Medal::Bronze => resources.text[TownMsg::TownClearIt].to_owned(),
        _ => {
            let score = grouped(Targets::of(&plan.stage()).score(medal));
            resources.text.fill(RecordMsg::GoalScore, [("score", score.into())])
        }
    })
}

/// The built-in town after this one.
pub fn next_town(plan: &Plan, library: &Library) -> Option<Plan> {
    let origin = &plan.level.as_ref()?.origin;
    let towns = library.built_in(FORMAT.kind).map(|file| file.build());
    towns.skip_while(|entry| entry.origin != *origin).nth(1).map(|next| plan.clone().on(next))
}
