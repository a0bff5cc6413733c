//! Choosing among several ways to play that share one card in the picker.

use super::{Action, MenuScreen, back_button, gallery, levels::LevelList};
use crate::{
    games::{Levels, Plan, Way},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    ui::{
        Card, Item, Page, Picture, ScreenAreas,
        layout::{Split, space},
        messages::{Message, Msg},
    },
};

const MOST_IN_A_ROW: usize = 4;

pub struct WayList {
    pub ways: &'static [&'static Way],
    pub title: &'static dyn Message,
}

#[derive(Clone)]
pub enum WayChoice {
    Start(Plan),
    /// Opens the list of this one way's levels.
    Levels(&'static [&'static Way]),
}

/// It shows the first few of the way's levels.
fn levels_card(way: &'static &'static Way, context: &Context) -> Item<Action<WayChoice>> {
    const SHOWN: usize = 2;
    let levels = context.profile.library.built_in(way.kind.format.kind).take(SHOWN);
    let pictures = Vec::from_iter(levels.map(|file| (way.kind.picture)(file.build())));
    let picture = Picture::new(way.name, move |canvas, area| {
        let cells = area.grid(1, SHOWN, space::NONE);
        pictures.iter().zip(cells).for_each(|(picture, cell)| picture.draw(canvas, cell));
    });
    let card = Card::new(picture, &context.text[way.kind.title], &context.text[way.about]);
    Item::card(card, Action::Own(WayChoice::Levels(std::slice::from_ref(way))))
}

impl MenuScreen for WayList {
    type Choice = WayChoice;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<WayChoice>> {
        let card = |plan: Plan| {
            let card =
                gallery::with_badge((plan.way.card)(&plan, context.resources()), &plan, context);
            Item::card(card, Action::Own(WayChoice::Start(plan)))
        };
        let cards_of = |way: &'static &'static Way| {
            let (plan, library) = (context.plan(way, context.lineup()), &context.profile.library);
            match way.levels {
                Levels::Featured(words) => {
                    let levels = words.iter().filter_map(|word| library.named(word));
                    levels.map(|level| card(plan.clone().on(level))).collect()
                }
                Levels::Any => vec![levels_card(way, context)],
                _ => vec![card(plan)],
            }
        };
        let cards: Vec<_> = self.ways.iter().flat_map(cards_of).collect();
        let down = cards.len().div_ceil(MOST_IN_A_ROW);
        let areas =
            ScreenAreas::default().body.grid(cards.len().div_ceil(down), down, space::LARGE);
        let mut page = Page::screen(&context.text[self.title]);
        page.add_all(areas, cards);
        page.add_footer(vec![back_button(Msg::Back, context)]);
        page
    }

    fn choose(&mut self, choice: WayChoice, context: &mut Context) -> Transition {
        match choice {
            WayChoice::Start(plan) => Transition::Ask(Request::Start(plan)),
            WayChoice::Levels(ways) => Transition::open(LevelList::new(ways, self.title), context),
        }
    }

    fn upcoming(choice: &WayChoice) -> Option<&Plan> {
        match choice {
            WayChoice::Start(plan) => Some(plan),
            WayChoice::Levels(_) => None,
        }
    }
}
