//! The list of replays. What it says of each has been checked by playing it through.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{Action, MenuScreen, import_button, rows};
use crate::{
    games,
    games::{Plan, Report, Session},
    gfx::{
        icons,
        palette::{AMBER, PINK, TEAL},
    },
    profile::{
        Platform, Task, replays,
        replays::{Listing, ReplayFolder},
    },
    screens::{context::Context, notices::file_name, playback::Playback, screen::Transition},
    ui::{Item, Page, Widget, messages::Msg},
};

/// What a sound replay turned out to hold.
struct Checked {
    plan: Plan,
    report: Report,
}

type Checks = HashMap<PathBuf, Result<Checked, String>>;

pub struct ReplayList {
    listings: Vec<Listing>,
    listing: Task<Vec<Listing>>,
    /// Of those that have come into view.
    checks: Checks,
    checking: Task<Checks>,
}

fn open(platform: &Platform, path: &Path) -> Result<Box<dyn Session>, String> {
    let replay = replays::read(&*platform.storage, path).map_err(|broken| broken.cause)?;
    games::watch(&replay).map_err(|error| error.to_string())
}

impl ReplayList {
    pub fn new(context: &Context) -> Self {
        Self {
            listings: Vec::new(),
            listing: context.profile.replays.list(|_, listings| listings),
            checks: Checks::new(),
            checking: Task::default(),
        }
    }

    fn line(&self, listing: &Listing, context: &Context) -> Item<Action<PathBuf>> {
        let (text, age) = (&context.text, rows::age(listing.saved, context));
        let unchecked = |icon, title, kind: &str| Widget::Line {
            icon,
            color: PINK,
            title,
            kind: kind.to_owned(),
            result: String::new(),
            age: age.clone(),
        };
        let (widget, caption) = match self.checks.get(&listing.path) {
            None => (unchecked(icons::GLOW, String::new(), ""), ""),
            Some(Err(cause)) => (
                unchecked(icons::WARNING, file_name(&listing.path), &text[Msg::Broken]),
                cause.as_str(),
            ),
            Some(Ok(Checked { plan, report })) => {
                let place = context.resources().place_of(plan);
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
        Item::new(widget, Action::Own(listing.path.clone())).captioned(caption)
    }
}

impl MenuScreen for ReplayList {
    type Choice = PathBuf;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<PathBuf>> {
        let mut unchecked = Vec::new();
        let line = |listing: &Listing| {
            unchecked
                .extend((!self.checks.contains_key(&listing.path)).then(|| listing.path.clone()));
            self.line(listing, context)
        };
        let mut page =
            rows::page((Msg::Replays, Msg::NoReplays), &self.listings, sheet, line, context);
        page.add_header(vec![Vec::from_iter(import_button(context))]);
        if !unchecked.is_empty() && !self.checking.is_pending() {
            self.checking = context.profile.platform().spawn(move |platform| {
                let check = |path: &Path| {
                    open(platform, path)
                        .map(|game| Checked { plan: game.plan().clone(), report: game.report() })
                };
                unchecked.into_iter().map(|path| (path.clone(), check(&path))).collect()
            });
        }
        page
    }

    fn choose(&mut self, path: PathBuf, context: &mut Context) -> Transition {
        Playback::fetch(context, move |platform| open(platform, &path))
    }

    fn poll(&mut self) -> bool {
        let has_listings = self.listing.poll().map(|listings| self.listings = listings).is_some();
        has_listings | self.checking.poll().map(|checks| self.checks.extend(checks)).is_some()
    }
}
