//! Choosing among several ways to play that share one card in the picker.

use super::{Action, MenuScreen, back_button, gallery};
use crate::{
    games::{Levels, Plan, Way},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    ui::{
        Item, Page, ScreenAreas,
        layout::{Split, space},
        messages::{Message, Msg},
    },
};

const MOST_IN_A_ROW: usize = 4;

pub struct WayList {
    pub ways: &'static [&'static Way],
    pub title: &'static dyn Message,
}

impl MenuScreen for WayList {
    type Choice = Plan;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Plan>> {
        let plans = |&way: &&'static Way| {
            let (plan, library) = (context.plan(way, context.lineup()), &context.profile.library);
            match way.levels {
                Levels::Featured(words) => {
                    let levels = words.iter().filter_map(|word| library.named(word));
                    levels.map(|level| plan.clone().on(level)).collect()
                }
                _ => vec![plan],
            }
        };
        let card = |plan: Plan| {
            let card = (plan.way.card)(&plan, context.resources());
            Item::card(gallery::with_badge(card, &plan, context), Action::Own(plan))
        };
        let cards: Vec<_> = self.ways.iter().flat_map(plans).map(card).collect();
        let down = cards.len().div_ceil(MOST_IN_A_ROW);
        let areas =
            ScreenAreas::default().body.grid(cards.len().div_ceil(down), down, space::LARGE);
        let mut page = Page::screen(&context.text[self.title]);
        page.add_all(areas, cards);
        page.add_footer(vec![back_button(Msg::Back, context)]);
        page
    }

    fn choose(&mut self, plan: Plan, _: &mut Context) -> Transition {
        Transition::Ask(Request::Start(plan))
    }

    fn upcoming(plan: &Plan) -> Option<&Plan> {
        Some(plan)
    }
}
