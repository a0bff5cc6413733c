//! A card for every level of one kind, built in or the player's own.

use std::sync::Arc;

use super::{Action, sheets};
use crate::{
    games::{LevelKind, Plan},
    gfx::{icons, palette::PINK},
    profile::{BrokenFile, Task, levels::Entry},
    screens::{context::Context, kept, notices::file_name},
    ui::{
        Card, Item, Page, Picture, ScreenAreas,
        layout::{Split, space},
        messages::Msg,
    },
};

const ACROSS: usize = 4;
const DOWN: usize = 2;

/// The player's own levels are built in the background, as their cards come into view.
pub struct Gallery {
    pub kind: &'static LevelKind,
    has_own_first: bool,
    building: Task<()>,
}

impl Gallery {
    pub fn of(kind: &'static LevelKind) -> Self {
        Self { kind, has_own_first: false, building: Task::default() }
    }

    pub fn own_first(kind: &'static LevelKind) -> Self {
        Self { has_own_first: true, ..Self::of(kind) }
    }

    pub fn poll(&mut self) -> bool {
        self.building.poll().is_some()
    }

    /// Adds one sheet out of `leading` and then the levels.
    pub fn fill<A: Clone>(
        &mut self,
        page: &mut Page<Action<A>>,
        leading: Vec<Item<Action<A>>>,
        sheet: usize,
        buttons: Vec<Item<Action<A>>>,
        card: impl Fn(&Entry) -> Item<Action<A>>,
        context: &Context,
    ) {
        let (library, kind) = (&context.profile.library, self.kind.format.kind);
        let own = library
            .own
            .iter()
            .map(Result::as_ref)
            .filter(|file| !file.is_ok_and(|file| file.kind != kind));
        let mut files: Vec<_> = library.built_in(kind).map(Ok).chain(own).collect();
        if self.has_own_first {
            files.rotate_left(library.built_in(kind).count());
        }
        let shown = sheets::add_footer(
            page,
            leading.len() + files.len(),
            ACROSS * DOWN,
            sheet,
            buttons,
            context,
        );
        let mut unbuilt = Vec::new();
        let item = |index: usize| match index.checked_sub(leading.len()).map(|index| files[index]) {
            None => leading[index].clone(),
            Some(Err(broken)) => broken_card(broken, context),
            Some(Ok(file)) => file.ready().map(&card).unwrap_or_else(|| {
                unbuilt.push(Arc::clone(file));
                Item::card(Card::new(Picture::blank(), "", ""), Action::TurnTo(sheet))
            }),
        };
        page.focus_next();
        page.add_all(ScreenAreas::default().body.grid(ACROSS, DOWN, space::LARGE), shown.map(item));
        if !unbuilt.is_empty() && !self.building.is_pending() {
            self.building = context
                .profile
                .platform()
                .spawn(move |_| unbuilt.iter().for_each(|file| _ = file.build()));
        }
    }
}

fn broken_card<A>(broken: &BrokenFile, context: &Context) -> Item<Action<A>> {
    let card =
        Card::new(Picture::icon(icons::WARNING, PINK), &file_name(&broken.path), &broken.cause);
    Item::card(
        Card { note: context.text[Msg::Broken].to_owned(), ..card },
        Action::Tell(broken.cause.clone()),
    )
}

/// Marks a card whose plan carries on with a kept game.
pub fn with_badge(card: Card, plan: &Plan, context: &Context) -> Card {
    Card {
        badge: kept::kept_for(plan, &context.profile)
            .map(|_| context.text[Msg::Continue].to_owned()),
        ..card
    }
}
