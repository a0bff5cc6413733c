//! A party: a run of contests and races from any game, for one tally. A custom cup has only races.

mod awards;
mod finale;
mod messages;
mod tally;

use std::{iter::repeat_n, sync::Arc};

pub use messages::PartyMsg;

use super::{Feat, Feature, Levels, Plan, Resources, ResultsPage, Selection, Way, metal};
use crate::{
    gfx::icons,
    profile::{
        levels::Library,
        party::{Deed, Fixture, Party},
    },
    sim::{Medal, Rng, SeatId, driving::cup::Standings},
    ui::{
        Card, Picture,
        input::MAX_PEOPLE,
        layout::{Split, space},
    },
};

/// The ways that a party can hold.
pub fn ways() -> Vec<&'static Way> {
    let is_one_game = |way: &&Way| way.has(Feature::Rivals) && matches!(way.levels, Levels::Any);
    super::ways().filter(is_one_game).collect()
}

/// The built-in levels that a way can be played on.
pub fn levels(way: &Way) -> Vec<&'static str> {
    way.kind.format.built_in.iter().map(|&(word, _)| word).collect()
}

/// Every way comes up once before any comes twice, and no level comes twice while there are others.
pub fn shuffled(mut ways: Vec<&'static Way>, length: usize, rng: &mut Rng) -> Vec<Fixture> {
    rng.shuffle(&mut ways);
    let mut programme: Vec<Fixture> = Vec::new();
    for way in ways.into_iter().cycle().take(length) {
        let mut levels = levels(way);
        rng.shuffle(&mut levels);
        let uses = |level: &&str| programme.iter().filter(|game| game.level == *level).count();
        let level = levels.into_iter().min_by_key(uses).unwrap_or_default();
        programme.push(Fixture { way: way.name.to_owned(), level: level.to_owned() });
    }
    programme
}

/// One game for the people of `company`. None if it names something that a party cannot hold.
pub fn plan_of(fixture: &Fixture, company: &Plan, library: &Library) -> Option<Plan> {
    let way = ways().into_iter().find(|way| way.name == fixture.way)?;
    let level =
        library.named(&fixture.level).filter(|entry| entry.stage.kind() == way.kind.format.kind)?;
    let mut plan = company.as_way(way).on(level).with_options(&Selection::default());
    // Every game has the same field, so that its places can be added up.
    plan.roster.seats = Some(plan.roster.seats.unwrap_or(MAX_PEOPLE).clamp(2, MAX_PEOPLE));
    Some(plan)
}

/// The next game of a party. None after its last.
pub fn next_plan(party: Party, company: &Plan, library: &Library) -> Option<Plan> {
    let mut plan = plan_of(party.programme.get(party.orders.len())?, company, library)?;
    plan.roster.turn = company.roster.turn.wrapping_add(1);
    Some(Plan { party: Some(party.into()), ..plan })
}

/// Whether a kept party can go on as this plan's.
pub fn is_sound(party: &Party, plan: &Plan, library: &Library) -> bool {
    party.orders.len() < party.programme.len()
        && party.programme.iter().all(|fixture| plan_of(fixture, plan, library).is_some())
        && party.orders.iter().all(|order| plan.is_an_order(order))
        && party.deeds.iter().all(|deed| deed.seat.0 < plan.seats())
}

/// What each place of one of its games is worth, as a multiple of the usual. The last counts double.
fn weight(party: &Party, game: usize) -> usize {
    if game + 1 == party.programme.len() { 2 } else { 1 }
}

fn standings(party: &Party) -> Standings {
    let counted = party
        .orders
        .iter()
        .enumerate()
        .flat_map(|(game, order)| repeat_n(order.clone(), weight(party, game)));
    Standings::after(&Vec::from_iter(counted))
}

/// A game's card, under the names of its way and its level.
pub fn card(plan: &Plan, resources: Resources<'_>) -> Card {
    let (picture, text) = ((plan.way.card)(plan, resources).picture, resources.text);
    Card {
        note: resources.place_of(plan),
        ..Card::new(picture, &text[plan.way.title], &text[plan.way.about])
    }
}

/// Its card among the ways to play together: a game of each kind of level.
pub fn picture(company: &Plan, resources: Resources<'_>) -> Picture {
    let mut ways = ways();
    ways.dedup_by_key(|way| way.kind);
    let first_level =
        |way: &Way| Fixture { way: way.name.to_owned(), level: levels(way)[0].to_owned() };
    let plans = ways
        .into_iter()
        .filter_map(|way| plan_of(&first_level(way), company, &resources.profile.library));
    let pictures: Vec<Picture> = plans.take(3).map(|plan| card(&plan, resources).picture).collect();
    Picture::new("party", move |canvas, area| {
        let mut cells = area.grid(2, 2, space::TIGHT);
        pictures.iter().zip(&mut cells).for_each(|(picture, cell)| picture.draw(canvas, cell));
        for cell in cells {
            canvas.stamp(
                cell.center(),
                icons::TROPHY.sized(0.9 * cell.h).painted(metal(Medal::Gold)),
            );
        }
    })
}

/// What follows one of a party's games: the tally, or after the last one the winner.
pub fn results(
    plan: &Plan,
    party: &Party,
    order: Vec<SeatId>,
    figures: Vec<String>,
    feats: &[Feat],
) -> ResultsPage {
    let (plan, mut party) = (plan.clone(), party.clone());
    party.orders.push(order);
    party.deeds.extend(feats.iter().map(|&Feat { seat, title, count }| Deed {
        seat,
        award: title.id().to_owned(),
        count,
    }));
    Arc::new(move |ending| {
        match next_plan(party.clone(), &plan, &ending.resources.profile.library) {
            Some(next) => tally::page(ending, &party, &figures, next),
            None => finale::page(ending, &party, &plan),
        }
    })
}
