//! Choosing a party's games: shuffled, and then each as it is wanted.

use glam::vec2;

use super::{Action, MenuScreen, back_button, button};
use crate::{
    games,
    games::{Feature, Plan, Way, party, party::PartyMsg},
    gfx::{Rect, Style, palette::MUTED},
    profile::party::{Fixture, Party},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    sim::Rng,
    ui::{
        BUTTON_HEIGHT, Decor, Item, Page, ScreenAreas, Step,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Msg,
    },
};

const LENGTHS: [usize; 3] = [3, 5, 7];

pub struct Programme {
    has_only_tracks: bool,
    games: Vec<Fixture>,
}

#[derive(Clone)]
pub enum ProgrammeChoice {
    OnlyTracks(bool),
    Length(usize),
    Shuffle,
    Way(usize, Step),
    Level(usize, Step),
    Start(Box<Plan>),
}

impl Programme {
    pub fn new(context: &mut Context) -> Self {
        let mut programme = Self { has_only_tracks: false, games: Vec::new() };
        programme.shuffle(LENGTHS[1], context);
        programme
    }

    fn ways(&self) -> Vec<&'static Way> {
        let is_wanted = |way: &&Way| !self.has_only_tracks || !way.has(Feature::Contest);
        party::ways().into_iter().filter(is_wanted).collect()
    }

    fn way(&self, index: usize) -> &'static Way {
        games::way_named(&self.games[index].way).expect("the programme was made from the ways")
    }

    fn shuffle(&mut self, length: usize, context: &mut Context) {
        self.games = party::shuffled(self.ways(), length, &mut Rng::new(context.take_seed()));
    }

    fn chips(&self, context: &Context) -> Vec<Vec<Item<Action<ProgrammeChoice>>>> {
        let text = &context.text;
        let mix = |is_only: bool, name: PartyMsg, about: PartyMsg| {
            let choice = Action::Own(ProgrammeChoice::OnlyTracks(is_only));
            Item::chip(&text[name], is_only == self.has_only_tracks, choice).captioned(&text[about])
        };
        let length = |length: usize| {
            let label = text.fill(PartyMsg::GameCount, [("count", length.into())]);
            Item::chip(
                &label,
                length == self.games.len(),
                Action::Own(ProgrammeChoice::Length(length)),
            )
        };
        let mixes = vec![
            mix(false, PartyMsg::Everything, PartyMsg::AboutParty),
            mix(true, PartyMsg::OnlyTracks, PartyMsg::AboutOnlyTracks),
        ];
        vec![mixes, LENGTHS.map(length).into()]
    }
}

impl MenuScreen for Programme {
    type Choice = ProgrammeChoice;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<ProgrammeChoice>> {
        let (text, library) = (&context.text, &context.profile.library);
        let company = context.plan_together(self.ways()[0]);
        let mut page = Page::screen(&text[PartyMsg::Party]);
        page.add_header(self.chips(context));
        let body = ScreenAreas::default().body;
        let plans = self.games.iter().filter_map(|game| party::plan_of(game, &company, library));
        for (index, (plan, row)) in
            plans.zip(body.grid(1, self.games.len(), space::SMALL)).enumerate()
        {
            let card = party::card(&plan, context.resources());
            let [number, picture, way, level] =
                row.columns([Fixed(space::HUGE), Fixed(1.9 * row.h), REST, REST], space::LARGE);
            page.text((index + 1).to_string(), number, Style::display(font::HEADING, MUTED));
            page.decor.push(Decor::Picture { area: picture, picture: card.picture });
            let stepper =
                |label: PartyMsg, value: &str, choice: fn(usize, Step) -> ProgrammeChoice| {
                    Item::stepper(&text[label], value, |step| Action::Own(choice(index, step)))
                        .captioned(&card.caption)
                };
            let middle = |area: Rect| area.middle(vec2(area.w, BUTTON_HEIGHT));
            page.add(middle(way), stepper(PartyMsg::GameLabel, &card.title, ProgrammeChoice::Way));
            page.add(
                middle(level),
                stepper(PartyMsg::LevelLabel, &card.note, ProgrammeChoice::Level),
            );
        }
        let first = party::next_plan(
            Party { programme: self.games.clone(), ..Party::default() },
            &company,
            library,
        );
        page.focus_next();
        let start = first
            .map(|plan| button(PartyMsg::StartParty, ProgrammeChoice::Start(plan.into()), context));
        let others = [
            button(PartyMsg::Shuffle, ProgrammeChoice::Shuffle, context),
            back_button(Msg::Back, context),
        ];
        page.add_footer(start.into_iter().chain(others).collect());
        page
    }

    fn choose(&mut self, choice: ProgrammeChoice, context: &mut Context) -> Transition {
        match choice {
            ProgrammeChoice::Start(plan) => return Transition::Ask(Request::Start(*plan)),
            ProgrammeChoice::OnlyTracks(is_only) => {
                self.has_only_tracks = is_only;
                self.shuffle(self.games.len(), context);
            }
            ProgrammeChoice::Length(length) => self.shuffle(length, context),
            ProgrammeChoice::Shuffle => self.shuffle(self.games.len(), context),
            ProgrammeChoice::Way(index, step) => {
                let way = step.cycle(&self.ways(), self.way(index));
                let (game, levels) = (&mut self.games[index], party::levels(way));
                game.way = way.name.to_owned();
                if !levels.contains(&&*game.level) {
                    game.level = levels[0].to_owned();
                }
            }
            ProgrammeChoice::Level(index, step) => {
                let levels = party::levels(self.way(index));
                let game = &mut self.games[index];
                game.level = step.cycle(&levels, &game.level).to_owned();
            }
        }
        Transition::Stay
    }

    fn upcoming(choice: &ProgrammeChoice) -> Option<&Plan> {
        match choice {
            ProgrammeChoice::Start(plan) => Some(plan),
            _ => None,
        }
    }
}
