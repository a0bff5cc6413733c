//! Choosing among several ways to play that share one card in the picker.

use super::{Action, MenuScreen, back_button, gallery};
use crate::{
    games::{Plan, Way},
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
        let card = |&way: &&'static Way| {
            let plan = context.plan(way, context.lineup());
            let card = gallery::with_badge((way.card)(&plan, context.resources()), &plan, context);
            Item::card(card, Action::Own(plan))
        };
        let down = self.ways.len().div_ceil(MOST_IN_A_ROW);
        let areas =
            ScreenAreas::default().body.grid(self.ways.len().div_ceil(down), down, space::LARGE);
        let mut page = Page::screen(&context.text[self.title]);
        page.add_all(areas, self.ways.iter().map(card));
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
