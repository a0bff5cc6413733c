//! The games that were left before their end, to carry on with or to throw away.

use std::time::Duration;

use super::{Action, MenuScreen, back_button, button, rows};
use crate::{
    games::{Feature, Way},
    gfx::{
        Style,
        palette::{INK, TEAL},
    },
    profile::{
        records::RunId,
        unfinished::{Bookmark, SavedGame, SavedLevel},
    },
    screens::{
        context::Context,
        kept,
        screen::{Request, Transition},
    },
    ui::{Item, Page, ScreenAreas, Widget, layout::font, messages::Msg},
};

pub struct UnfinishedGames;

impl MenuScreen for UnfinishedGames {
    type Choice = RunId;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<RunId>> {
        let line = |&(SavedGame { bookmark, .. }, way): &(&SavedGame, &Way)| {
            let title = description(bookmark, context);
            let kind = rows::kind(way, &title, &context.text);
            // A race's best lap is as likely to be a rival's.
            let result = if way.has(Feature::Rivals) {
                String::new()
            } else {
                rows::result(bookmark.outcome, &context.text)
            };
            let age = rows::age(Duration::from_millis(bookmark.played), context);
            Item::new(
                Widget::Line { icon: way.icon, color: TEAL, title, kind, result, age },
                Action::Own(bookmark.id),
            )
        };
        rows::page(
            (&context.text[Msg::Unfinished], &context.text[Msg::NoUnfinished]),
            &kept::kept_games(context.game, &context.profile),
            sheet,
            Vec::new(),
            line,
            context,
        )
    }

    fn choose(&mut self, id: RunId, context: &mut Context) -> Transition {
        Transition::open(UnfinishedGame(id), context)
    }
}

fn description(bookmark: &Bookmark, context: &Context) -> String {
    let plan = kept::plan_of(&bookmark.plan, context.lineup(), &context.profile.library);
    match &bookmark.plan.level {
        Some(SavedLevel::File(name)) if bookmark.plan.mission.is_none() => name.clone(),
        _ => plan.map(|plan| context.resources().description(&plan)).unwrap_or_default(),
    }
}

struct UnfinishedGame(RunId);

/// What becomes of something that was left half done.
#[derive(Clone, Copy)]
pub enum Fate {
    CarryOn,
    Discard,
}

impl Fate {
    pub fn buttons(context: &Context) -> Vec<Item<Action<Self>>> {
        vec![
            button(Msg::CarryOn, Self::CarryOn, context),
            button(Msg::Discard, Self::Discard, context),
            back_button(Msg::Back, context),
        ]
    }
}

impl MenuScreen for UnfinishedGame {
    type Choice = Fate;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Fate>> {
        // A whole page, since a dialog would stand over the game in hand, which may be another.
        let mut page = Page::screen(&context.text[Msg::Unfinished]);
        let saved = context.profile.unfinished.get(self.0);
        let words = saved.map(|saved| description(&saved.bookmark, context)).unwrap_or_default();
        page.text(words, ScreenAreas::default().body, Style::display(font::HERO, INK).centred());
        page.add_footer(Fate::buttons(context));
        page
    }

    fn choose(&mut self, fate: Fate, _: &mut Context) -> Transition {
        Transition::Ask(match fate {
            Fate::CarryOn => Request::Resume(self.0),
            Fate::Discard => Request::Discard(self.0),
        })
    }
}
