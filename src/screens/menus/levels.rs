//! Choosing a level for a way to play, and how good the bots are.

use strum::VariantArray;

use super::{
    Action, MenuScreen, back_button, gallery, gallery::Gallery, level_files::LevelFiles, options,
    options::OptionsMenu,
};
use crate::{
    games::{Feature, GhostChoice, Levels, OptionsPage, Plan, Way},
    profile::levels::Entry,
    screens::{
        context::Context,
        screen::{Request, Transition},
        transfer::Purpose,
    },
    sim::Difficulty,
    ui::{
        Item, Page, ScreenAreas,
        layout::{Split, space},
        messages::{Message, Msg},
    },
};

pub struct LevelList {
    ways: &'static [&'static Way],
    way: &'static Way,
    title: &'static dyn Message,
    /// It is for those in the lobby.
    is_together: bool,
    gallery: Gallery,
}

#[derive(Clone)]
pub enum LevelChoice {
    Start(Plan),
    Way(&'static Way),
    Difficulty(Difficulty),
    Ghost(GhostChoice),
    Options(&'static OptionsPage),
    Share,
}

type Chips = Vec<Item<Action<LevelChoice>>>;

impl LevelList {
    pub fn new(ways: &'static [&'static Way], title: &'static dyn Message) -> Self {
        Self { ways, way: ways[0], title, is_together: false, gallery: Gallery::of(ways[0].kind) }
    }

    pub fn together(way: &'static Way) -> Self {
        Self { ways: &[], way, title: way.title, is_together: true, gallery: Gallery::of(way.kind) }
    }

    /// A way that has levels of its own has a card instead, after the listed levels.
    fn ways_with_chips(&self) -> impl Iterator<Item = &'static Way> {
        self.ways.iter().copied().filter(|way| !matches!(way.levels, Levels::Own(_)))
    }

    fn chips(&self, context: &Context) -> Vec<Chips> {
        let (text, lineup) = (&context.text, context.lineup());
        let chip =
            |label: &str, is_chosen, choice| Item::chip(label, is_chosen, Action::Own(choice));
        let mut groups: Vec<Chips> = Vec::new();
        if self.ways_with_chips().count() > 1 {
            groups.push(
                self.ways_with_chips()
                    .map(|way| chip(&text[way.title], way == self.way, LevelChoice::Way(way)))
                    .collect(),
            );
        }
        if self.way.has(Feature::Rivals) {
            let level = |&level: &Difficulty| {
                chip(
                    text.difficulty(level),
                    level == lineup.difficulty,
                    LevelChoice::Difficulty(level),
                )
            };
            groups.push(Difficulty::VARIANTS.iter().map(level).collect());
        }
        if self.way.has(Feature::Ghosts) {
            let ghosts = [
                (GhostChoice::OwnBest, Msg::GhostOwn),
                (GhostChoice::Gold, Msg::GhostGold),
                (GhostChoice::Nobody, Msg::GhostNobody),
            ];
            let ghost = |(ghost, name)| {
                chip(&text[name], ghost == lineup.ghost, LevelChoice::Ghost(ghost))
                    .captioned(&text[Msg::AboutGhosts])
            };
            groups.push(ghosts.map(ghost).into());
        }
        groups
    }
}

fn options_button(plan: &Plan, context: &Context) -> Option<Item<Action<LevelChoice>>> {
    let (page, text) = (plan.way.game.options_page.as_ref()?, &context.text);
    let label = options::summary(plan, text)
        .map_or(text[page.title].to_owned(), |summary| format!("{}: {summary}", &text[page.title]));
    Some(Item::button(&label, Action::Own(LevelChoice::Options(page))).captioned(&text[page.about]))
}

impl MenuScreen for LevelList {
    type Choice = LevelChoice;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<LevelChoice>> {
        let mut page = Page::screen(&context.text[self.title]);
        page.add_header(self.chips(context));
        let plan = if self.is_together {
            context.plan_together(self.way)
        } else {
            context.plan(self.way, context.lineup())
        };
        let plan_card = |plan: Plan| {
            let card =
                gallery::with_badge((plan.way.card)(&plan, context.resources()), &plan, context);
            Item::card(card, Action::Own(LevelChoice::Start(plan)))
        };
        let card = |entry: &Entry| plan_card(plan.clone().on(entry));
        let options =
            Vec::from_iter(options_button(&plan, context).filter(|_| !plan.way.options.is_empty()));
        if let Levels::Listed(words) = self.way.levels {
            page.add_footer([vec![back_button(Msg::Back, context)], options].concat());
            page.focus_next();
            let listed = words.iter().filter_map(|word| context.profile.library.named(word));
            let others = self.ways.iter().filter(|way| matches!(way.levels, Levels::Own(_)));
            let others = others.map(|way| plan_card(context.plan(way, context.lineup())));
            let cards: Vec<_> = listed.map(card).chain(others).collect();
            page.add_all(ScreenAreas::default().body.grid(cards.len(), 1, space::LARGE), cards);
        } else {
            let share =
                (!self.is_together).then(|| LevelFiles::button(LevelChoice::Share, context));
            let buttons = options.into_iter().chain(share).collect();
            self.gallery.fill(&mut page, Vec::new(), sheet, buttons, card, context);
        }
        page
    }

    fn choose(&mut self, choice: LevelChoice, context: &mut Context) -> Transition {
        match choice {
            LevelChoice::Start(plan) => return Transition::Ask(Request::Start(plan)),
            LevelChoice::Options(page) => {
                return Transition::open(OptionsMenu { way: self.way, page }, context);
            }
            LevelChoice::Share => return LevelFiles::open(self.way.kind, Purpose::Play, context),
            LevelChoice::Way(way) => (self.way, self.gallery.kind) = (way, way.kind),
            LevelChoice::Difficulty(difficulty) => {
                context.configure(|settings| settings.difficulty = difficulty)
            }
            LevelChoice::Ghost(ghost) => context.preferences.ghost = ghost,
        }
        Transition::Stay
    }

    fn upcoming(choice: &LevelChoice) -> Option<&Plan> {
        match choice {
            LevelChoice::Start(plan) => Some(plan),
            _ => None,
        }
    }

    fn poll(&mut self) -> bool {
        self.gallery.poll()
    }
}
