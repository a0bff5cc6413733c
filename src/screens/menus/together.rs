//! What those in the lobby can play: every game's ways for more than one.

use super::{Action, MenuScreen, gallery, levels::LevelList, programme::Programme, sheets};
use crate::{
    games,
    games::{Feature, Levels, Plan, Way, party, party::PartyMsg},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    ui::{
        Card, Item, Page, Picture, ScreenAreas,
        layout::{Split, space},
        messages::Msg,
    },
};

const ACROSS: usize = 4;
const DOWN: usize = 2;

pub struct Together;

#[derive(Clone, Copy)]
pub enum TogetherChoice {
    Party,
    Way(&'static Way),
}

type Cards = Vec<Item<Action<TogetherChoice>>>;

/// The contests come first, and last what is long or the same all day.
fn ways() -> Vec<&'static Way> {
    let mut ways: Vec<_> = games::ways().filter(|way| way.people.most > 1).collect();
    ways.sort_by_key(|way| {
        (!way.has(Feature::Contest), way.has(Feature::Daily), way.has(Feature::Series))
    });
    ways
}

/// The one that it has in its game's picker, if it is there.
fn picture(plan: &Plan, context: &Context) -> Picture {
    let mut cards = plan.way.game.cards.iter();
    match cards.find(|card| card.ways[0] == plan.way && !card.is_together()) {
        Some(card) => (card.picture)(plan, &context.profile.library, context.next_seed),
        None => (plan.way.card)(plan, context.resources()).picture,
    }
}

fn way_card(way: &'static Way, context: &Context) -> Item<Action<TogetherChoice>> {
    let (plan, text) = (context.plan_together(way), &context.text);
    let card = Card::new(picture(&plan, context), &text[way.title], &text[way.about]);
    if plan.lineup.people != plan.roster.entrants.len() {
        let count = || [("count", plan.lineup.people.into())];
        let card = Card { note: text.fill(Msg::People, count()), ..card };
        return Item::card(card, Action::Tell(text.fill(Msg::OnlyFor, count())));
    }
    let card = match way.levels {
        Levels::Own(_) => gallery::with_badge(card, &plan, context),
        _ => card,
    };
    Item::card(card, Action::Own(TogetherChoice::Way(way)))
}

/// In the order shown.
fn cards(context: &Context) -> Cards {
    let (text, company) = (&context.text, context.plan_together(party::ways()[0]));
    let picture = party::picture(&company, context.resources());
    let party = Card::new(picture, &text[PartyMsg::Party], &text[PartyMsg::AboutParty]);
    let ways = ways().into_iter().map(|way| way_card(way, context));
    [Item::card(party, Action::Own(TogetherChoice::Party))].into_iter().chain(ways).collect()
}

impl MenuScreen for Together {
    type Choice = TogetherChoice;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<TogetherChoice>> {
        let (mut page, mut cards) = (Page::screen(&context.text[Msg::Together]), cards(context));
        let shown =
            sheets::add_footer(&mut page, cards.len(), ACROSS * DOWN, sheet, Vec::new(), context);
        page.focus_next();
        page.add_all(
            ScreenAreas::default().body.grid(ACROSS, DOWN, space::LARGE),
            cards.drain(shown),
        );
        page
    }

    fn choose(&mut self, choice: TogetherChoice, context: &mut Context) -> Transition {
        match choice {
            TogetherChoice::Party => Transition::open(Programme::new(context), context),
            TogetherChoice::Way(way) if matches!(way.levels, Levels::Own(_)) => {
                Transition::Ask(Request::Start(context.plan_together(way)))
            }
            TogetherChoice::Way(way) => Transition::open(LevelList::together(way), context),
        }
    }
}
