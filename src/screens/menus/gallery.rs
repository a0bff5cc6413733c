//! A card for every level of one kind, built in or the player's own.

use std::sync::Arc;

use super::{Action, sheets};
use crate::{
    games::{LevelKind, Plan},
    gfx::{icons, palette::PINK},
    profile::{
        BrokenFile, Task,
        levels::{Entry, LevelFile},
    },
    screens::{context::Context, kept, notices::file_name},
    ui::{
        Card, Item, Page, Picture, ScreenAreas,
        layout::{Split, space},
        messages::Msg,
    },
};

const ACROSS: usize = 4;
const DOWN: usize = 2;

/// Builds the player's own levels in the background.
#[derive(Default)]
pub struct Builder(Task<()>);

impl Builder {
    /// While it is busy it takes no more, so ask again once `poll` says that it is done.
    pub fn build(&mut self, mut files: Vec<&Arc<LevelFile>>, context: &Context) {
        files.retain(|file| file.ready().is_none());
        if !files.is_empty() && !self.0.is_pending() {
            let files: Vec<_> = files.into_iter().cloned().collect();
            self.0 = context
                .profile
                .platform()
                .spawn(move |_| files.iter().for_each(|file| _ = file.build()));
        }
    }

    pub fn poll(&mut self) -> bool {
        self.0.poll().is_some()
    }
}

/// The player's own levels are built as their cards come into view.
pub struct Gallery {
    pub kind: &'static LevelKind,
    has_own_first: bool,
    builder: Builder,
}

impl Gallery {
    pub fn of(kind: &'static LevelKind) -> Self {
        Self { kind, has_own_first: false, builder: Builder::default() }
    }

    pub fn own_first(kind: &'static LevelKind) -> Self {
        Self { has_own_first: true, ..Self::of(kind) }
    }

    pub fn poll(&mut self) -> bool {
        self.builder.poll()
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
                unbuilt.push(file);
                Item::card(Card::new(Picture::blank(), "", ""), Action::TurnTo(sheet))
            }),
        };
        page.focus_next();
        page.add_all(ScreenAreas::default().body.grid(ACROSS, DOWN, space::LARGE), shown.map(item));
        self.builder.build(unbuilt, context);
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
