//! Lists with a line for each thing: replays, unfinished games and files.

use std::time::Duration;

use glam::vec2;

use super::{Action, sheets};
use crate::{
    games::Way,
    gfx::{
        Style, icons,
        palette::{MUTED, OUTLINE},
    },
    screens::context::Context,
    sim::Outcome,
    ui::{
        Decor, Item, Page, ScreenAreas,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Messages, Msg, clock, grouped},
    },
};

const PER_SHEET: usize = 9;

/// A page with one sheet of `games`, or with words to say that there are none.
pub fn page<T, A>(
    (title, if_empty): (&str, &str),
    games: &[T],
    sheet: usize,
    buttons: Vec<Item<Action<A>>>,
    line: impl FnMut(&T) -> Item<Action<A>>,
    context: &Context,
) -> Page<Action<A>> {
    let (mut page, body) = (Page::screen(title), ScreenAreas::default().body);
    let shown = sheets::add_footer(&mut page, games.len(), PER_SHEET, sheet, buttons, context);
    if games.is_empty() {
        let [picture, words] =
            body.middle(vec2(body.w, 200.0)).rows([REST, Fixed(60.0)], space::NONE);
        let stamp = icons::FOLDER.sized(picture.h).painted(OUTLINE);
        page.decor.push(Decor::Stamp { at: picture.center(), stamp });
        page.text(if_empty, words, Style::body(font::LARGE, MUTED).centred());
    } else {
        page.focus_next();
        page.add_all(body.grid(1, PER_SHEET, space::SMALL), games[shown].iter().map(line));
    }
    page
}

/// The way to play, unless the title has already said that.
pub fn kind(way: &Way, title: &str, text: &Messages) -> String {
    text[if text[way.title] == *title { way.game.title } else { way.title }].to_owned()
}

pub fn result(outcome: Outcome, text: &Messages) -> String {
    match outcome {
        Outcome::Maze { score, .. }
        | Outcome::Contest { score, .. }
        | Outcome::Blitz { score, .. }
        | Outcome::Rush { score, .. } => grouped(score),
        Outcome::Race { best_lap_ticks, .. } => best_lap_ticks
            .map(|lap| text.fill(Msg::LapTime, [("time", clock(lap).into())]))
            .unwrap_or_default(),
    }
}

/// `moment` is since the epoch.
pub fn age(moment: Duration, context: &Context) -> String {
    let minutes =
        context.profile.platform().clock.since_epoch().saturating_sub(moment).as_secs() / 60;
    let (message, count) = match (minutes, minutes / 60) {
        (0, _) => (Msg::JustNow, 0),
        (_, 0) => (Msg::MinutesAgo, minutes),
        (_, hours @ ..24) => (Msg::HoursAgo, hours),
        (_, hours) => (Msg::DaysAgo, hours / 24),
    };
    context.text.fill(message, [("count", count.into())])
}
