//! The games that were left before their end, to carry on with or to throw away.

use std::time::Duration;

use super::{Action, MenuScreen, back_button, button, rows};
use crate::{
    games::Way,
    gfx::palette::TEAL,
    profile::{
        records::RunId,
        unfinished::{SavedGame, SavedLevel},
    },
    screens::{
        context::Context,
        kept,
        screen::{Request, Transition},
    },
    ui::{Item, Page, Widget, messages::Msg},
};

pub struct UnfinishedGames;

impl MenuScreen for UnfinishedGames {
    type Choice = RunId;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<RunId>> {
        let line = |&(SavedGame { bookmark, .. }, way): &(&SavedGame, &Way)| {
            let plan = kept::plan_of(&bookmark.plan, context.lineup(), &context.profile.library);
            let title = match &bookmark.plan.level {
                Some(SavedLevel::File(name)) => name.clone(),
                Some(SavedLevel::BuiltIn(_)) | None => {
                    plan.map(|plan| context.resources().place_of(&plan)).unwrap_or_default()
                }
            };
            let (kind, result) = (
                rows::kind(way, &title, &context.text),
                rows::result(bookmark.outcome, &context.text),
            );
            let age = rows::age(Duration::from_millis(bookmark.played), context);
            Item::new(
                Widget::Line { icon: way.icon, color: TEAL, title, kind, result, age },
                Action::Own(bookmark.id),
            )
        };
        rows::page(
            (Msg::Unfinished, Msg::NoUnfinished),
            &kept::kept_games(context.game, &context.profile),
            sheet,
            line,
            context,
        )
    }

    fn choose(&mut self, id: RunId, context: &mut Context) -> Transition {
        Transition::open(UnfinishedGame(id), context)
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
    pub fn page(title: Msg, context: &Context) -> Page<Action<Self>> {
        let items = vec![
            button(Msg::CarryOn, Self::CarryOn, context),
            button(Msg::Discard, Self::Discard, context),
            back_button(Msg::Back, context),
        ];
        Page::list(&context.text[title], items)
    }
}

impl MenuScreen for UnfinishedGame {
    type Choice = Fate;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Fate>> {
        Fate::page(Msg::Unfinished, context)
    }

    fn choose(&mut self, fate: Fate, _: &mut Context) -> Transition {
        Transition::Ask(match fate {
            Fate::CarryOn => Request::Resume(self.0),
            Fate::Discard => Request::Discard(self.0),
        })
    }
}
