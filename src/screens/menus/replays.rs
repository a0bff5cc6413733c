//! The list of replays. What it says of each has been checked by playing it through.

use std::collections::HashMap;

use super::{Action, MenuScreen, deletion::Deletion, folder_button, import_button, rows};
use crate::{
    games::{Plan, Report},
    gfx::{
        icons,
        palette::{AMBER, PINK, TEAL},
    },
    profile::{
        Task,
        replays::{Listing, ReplayFolder},
    },
    screens::{
        context::Context,
        notices::file_name,
        playback::{self, Playback},
        screen::Transition,
        transfer::Purpose,
    },
    ui::{Item, Page, Widget, messages::Msg},
};

/// What a sound replay turned out to hold.
struct Checked {
    plan: Plan,
    report: Report,
}

type Checks = HashMap<Listing, Result<Checked, String>>;

#[derive(Default)]
pub struct ReplayList {
    listings: Vec<Listing>,
    listing: Task<Vec<Listing>>,
    /// How many edits the player had made when they were listed.
    edits: Option<u32>,
    /// Of those that have come into view.
    checks: Checks,
    checking: Task<Checks>,
}

/// Its name, if it has one, and where it was played.
pub fn description(file: &Listing, place: String) -> String {
    match file.name() {
        Some(name) if !name.eq_ignore_ascii_case(&place) => format!("{name} · {place}"),
        _ => place,
    }
}

impl ReplayList {
    fn line(&self, listing: &Listing, context: &Context) -> Item<Action<Listing>> {
        let (text, age) = (&context.text, rows::age(listing.saved, context));
        let unchecked = |icon, title, kind: &str| Widget::Line {
            icon,
            color: PINK,
            title,
            kind: kind.to_owned(),
            result: String::new(),
            age: age.clone(),
        };
        let (widget, caption) = match self.checks.get(listing) {
            None => (unchecked(icons::GLOW, String::new(), ""), ""),
            Some(Err(cause)) => (
                unchecked(icons::WARNING, file_name(&listing.path), &text[Msg::Broken]),
                cause.as_str(),
            ),
            Some(Ok(Checked { plan, report })) => {
                let place = description(listing, context.resources().place_of(plan));
                let (icon, color, title) = match (report.is_standard, listing.folder) {
                    (false, _) => {
                        (icons::WARNING, PINK, format!("{}: {place}", &text[Msg::NonStandard]))
                    }
                    (true, ReplayFolder::Records) => (icons::TROPHY, AMBER, place),
                    (true, ReplayFolder::Recent | ReplayFolder::Added) => {
                        (plan.way.icon, TEAL, place)
                    }
                };
                let about = match listing.folder {
                    ReplayFolder::Recent => Msg::AboutRecent,
                    ReplayFolder::Records => Msg::AboutRecordReplay,
                    ReplayFolder::Added => Msg::AboutAdded,
                };
                let (kind, result) =
                    (rows::kind(plan.way, &title, text), rows::result(report.outcome, text));
                (Widget::Line { icon, color, title, kind, result, age }, &text[about])
            }
        };
        Item::new(widget, Action::Own(listing.clone())).captioned(caption)
    }
}

impl MenuScreen for ReplayList {
    type Choice = Listing;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<Listing>> {
        let (text, replays) = (&context.text, &context.profile.replays);
        if self.edits.replace(replays.edits) != Some(replays.edits) {
            self.listing = replays.list(|_, listings| listings);
        }
        let mut unchecked = Vec::new();
        let line = |listing: &Listing| {
            unchecked.extend((!self.checks.contains_key(listing)).then(|| listing.clone()));
            self.line(listing, context)
        };
        let words = (&text[Msg::Replays], &text[Msg::NoReplays]);
        let mut page = rows::page(words, &self.listings, sheet, Vec::new(), line, context);
        let folder = folder_button(context.profile.platform().folders.replays(), context);
        page.add_header(vec![
            folder.into_iter().chain([import_button(Purpose::Play, context)]).collect(),
        ]);
        if !unchecked.is_empty() && !self.checking.is_pending() {
            self.checking = context.profile.platform().spawn(move |platform| {
                let check = |listing: &Listing| {
                    playback::check(&*platform.storage, listing)
                        .map(|game| Checked { plan: game.plan().clone(), report: game.report() })
                };
                unchecked.into_iter().map(|listing| (listing.clone(), check(&listing))).collect()
            });
        }
        page
    }

    /// All that can be done with a broken one is to delete it.
    fn choose(&mut self, file: Listing, context: &mut Context) -> Transition {
        let Some(Err(cause)) = self.checks.get(&file) else {
            return Playback::of_file(file, context);
        };
        let description = format!("{}: {cause}", file_name(&file.path));
        Transition::open(Deletion { file, description, then: || Transition::Pop }, context)
    }

    fn poll(&mut self) -> bool {
        let has_listings = self.listing.poll().map(|listings| self.listings = listings).is_some();
        has_listings | self.checking.poll().map(|checks| self.checks.extend(checks)).is_some()
    }
}
