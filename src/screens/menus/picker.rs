//! The picker: a game's ways to play. It opens on the game in hand, whose card carries on with it.

use super::{
    Action, MenuScreen, back_button, button, gallery, import_button, later_level::LaterLevel,
    levels::LevelList, lobby::Lobby, options, options::OptionsMenu, records::RecordsPage,
    replays::ReplayList, settings::SettingsMenu, sources::Sources, unfinished::UnfinishedGames,
    ways::WayList,
};
use crate::{
    games,
    games::{Feature, LaterStart, List, ListOf, OptionsPage, PickerCard, Plan, journey},
    gfx::Canvas,
    profile::{records::RunId, unfinished::SavedGame},
    screens::{
        context::Context,
        kept,
        screen::{Request, Transition},
        transfer::Purpose,
    },
    ui::{
        Card, Item, Page, ScreenAreas,
        layout::{Split, space},
        messages::{Msg, RecordMsg},
    },
};

const ROWS: usize = 2;

pub struct Picker {
    pub current: Plan,
    /// The game in hand, if it is begun and not finished.
    pub kept: Option<RunId>,
}

#[derive(Clone)]
pub enum Pick {
    Start(Plan),
    Resume(RunId),
    List(&'static PickerCard, &'static List),
    LaterLevel(&'static LaterStart),
    Options(&'static OptionsPage),
    Journey,
    Unfinished,
    Switch,
    Records,
    Replays,
    Editor,
    Settings,
}

impl Picker {
    /// The card that the game in hand came from.
    fn current_card(&self, context: &Context) -> Option<usize> {
        let (cards, way) = (games::cards_of(context.game), self.current.way);
        if self.current.mission.is_some() {
            return None;
        }
        if self.current.is_together() {
            return cards.iter().position(|card| card.is_together());
        }
        let usual_level = context.plan(way, context.lineup()).record_name();
        let starts_it = |card: &&PickerCard| card.list.is_none() && card.ways.contains(&way);
        let exact =
            cards.iter().position(starts_it).filter(|_| self.current.record_name() == usual_level);
        exact.or_else(|| {
            cards.iter().position(|card| {
                card.list.is_some() && !card.is_together() && card.ways.contains(&way)
            })
        })
    }

    fn item(
        &self,
        card: &'static PickerCard,
        kept: Option<RunId>,
        context: &Context,
    ) -> Item<Action<Pick>> {
        let (text, resources) = (&context.text, context.resources());
        let plan = context.plan(card.ways[0], context.lineup());
        let picture = (card.picture)(&plan, &context.profile.library, context.next_seed);
        let (face, pick) = match &card.list {
            Some(list) => {
                let badge = has_kept_game(card, context).then(|| text[Msg::Unfinished].to_owned());
                (
                    Card { badge, ..Card::new(picture, &text[list.title], &text[list.about]) },
                    Pick::List(card, list),
                )
            }
            None => {
                let face = Card {
                    note: resources.best(&plan),
                    ..Card::new(picture, &resources.title(&plan), &text[plan.way.about])
                };
                (gallery::with_badge(face, &plan, context), Pick::Start(plan))
            }
        };
        match kept {
            Some(id) => {
                let caption = text.fill(
                    Msg::AboutContinue,
                    [("game", resources.description(&self.current).into())],
                );
                Item::card(
                    Card { badge: Some(text[Msg::Continue].to_owned()), caption, ..face },
                    Action::Own(Pick::Resume(id)),
                )
            }
            None => Item::card(face, Action::Own(pick)),
        }
    }

    fn footer(
        &self,
        current: Option<&'static PickerCard>,
        context: &Context,
    ) -> Vec<Item<Action<Pick>>> {
        let (game, profile) = (context.game, &context.profile);
        let resuming = current.filter(|_| self.kept.is_some());
        let others = resuming.and_then(|card| {
            card.list.as_ref().map(|list| button(list.others, Pick::List(card, list), context))
        });
        let later = game.later_start.as_ref().filter(|later| (later.reached)(&profile.records) > 1);
        let later = later.map(|later| button(Msg::LaterLevel, Pick::LaterLevel(later), context));
        let always = [
            button(games::game_after(game).switch_label, Pick::Switch, context),
            button(Msg::Replays, Pick::Replays, context),
            button(Msg::Editor, Pick::Editor, context),
            button(Msg::Settings, Pick::Settings, context),
            back_button(Msg::Back, context),
        ];
        others.into_iter().chain(later).chain(always).collect()
    }
}

fn options_card(context: &Context) -> Option<Item<Action<Pick>>> {
    let (page, text) = (context.game.options_page.as_ref()?, &context.text);
    let plan = context.plan(context.game.usual, context.lineup());
    let card = Card::new((page.picture)(&plan.options), &text[page.title], &text[page.about]);
    let note = options::summary(&plan, text).unwrap_or_default();
    Some(Item::card(Card { note, ..card }, Action::Own(Pick::Options(page))))
}

/// Whether a list leads to an unfinished game that has no card of its own in the picker.
fn has_kept_game(list: &PickerCard, context: &Context) -> bool {
    let direct = context.game.cards.iter().filter(|card| card.list.is_none());
    let slots: Vec<_> =
        direct.map(|card| context.plan(card.ways[0], context.lineup()).slot()).collect();
    let kept = kept::kept_games(list.ways[0].game, &context.profile);
    kept.iter().any(|(SavedGame { bookmark, .. }, way)| {
        let plan = kept::plan_of(&bookmark.plan, context.lineup(), &context.profile.library);
        match plan.is_some_and(|plan| plan.is_together()) {
            _ if bookmark.plan.mission.is_some() => false,
            true => list.is_together(),
            false => {
                !list.is_together() && list.ways.contains(way) && !slots.contains(&bookmark.slot)
            }
        }
    })
}

impl MenuScreen for Picker {
    type Choice = Pick;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Pick>> {
        let (cards, current) = (games::cards_of(context.game), self.current_card(context));
        let mut page = Page::screen(&context.text[context.game.title]);

        let item =
            |(index, card)| self.item(card, self.kept.filter(|_| Some(index) == current), context);
        let mut items =
            vec![Item::card(journey::card(context.resources()), Action::Own(Pick::Journey))];
        items.extend(cards.iter().copied().enumerate().map(item).chain(options_card(context)));
        let areas =
            ScreenAreas::default().body.grid(items.len().div_ceil(ROWS), ROWS, space::LARGE);
        page.add_all(areas, items);
        // Someone who has only just landed in the opening way is here for the others.
        let has_only_landed = self.kept.is_none() && self.current.way == context.game.opening;
        page.first_focus = current.filter(|_| !has_only_landed).map_or(0, |index| index + 1);
        page.add_footer(self.footer(current.map(|index| cards[index]), context));
        let mut header = vec![import_button(Purpose::Play, context)];
        if !kept::kept_games(context.game, &context.profile).is_empty() {
            header.push(
                button(Msg::Unfinished, Pick::Unfinished, context)
                    .captioned(&context.text[Msg::AboutUnfinished]),
            );
        }
        let records = button(RecordMsg::Records, Pick::Records, context);
        header.push(records.captioned(&context.text[RecordMsg::AboutRecords]));
        page.add_header(vec![header]);
        page
    }

    fn choose(&mut self, pick: Pick, context: &mut Context) -> Transition {
        match pick {
            Pick::Start(plan) => Transition::Ask(Request::Start(plan)),
            Pick::Resume(id) => Transition::Ask(Request::Resume(id)),
            Pick::List(card, list) => {
                // So that the game marked Continue there is the one in hand.
                let Plan { way, lineup, .. } = self.current;
                if self.kept.is_some() && card.ways.contains(&way) && way.has(Feature::Rivals) {
                    context.configure(|settings| settings.difficulty = lineup.difficulty);
                }
                match list.of {
                    ListOf::Levels => {
                        Transition::open(LevelList::new(card.ways, list.title), context)
                    }
                    ListOf::Together => Transition::push(Lobby::open(context)),
                    ListOf::Ways => {
                        Transition::open(WayList { ways: card.ways, title: list.title }, context)
                    }
                }
            }
            Pick::LaterLevel(later) => Transition::open(LaterLevel::new(later, context), context),
            Pick::Options(page) => {
                Transition::open(OptionsMenu { way: context.game.usual, page }, context)
            }
            Pick::Journey => {
                let arrival = self.current.mission.map(journey::Arrival::at);
                Transition::Ask(Request::Journey(arrival))
            }
            Pick::Unfinished => Transition::open(UnfinishedGames, context),
            Pick::Switch => Transition::Switch,
            Pick::Records => RecordsPage::open(context),
            Pick::Replays => Transition::open(ReplayList::default(), context),
            Pick::Editor => Transition::open(Sources::new(context.game, None), context),
            Pick::Settings => Transition::open(SettingsMenu, context),
        }
    }

    fn draw_ahead(&self, pick: &Pick, canvas: &mut Canvas, context: &Context) {
        if let Pick::Journey = pick {
            let next = self
                .current
                .mission
                .unwrap_or_else(|| journey::Progress::of(&context.profile.records).next());
            journey::land::draw_ahead(canvas, next);
        }
    }

    fn twin(&self) -> Option<Request> {
        Some(Request::Pick)
    }
}
