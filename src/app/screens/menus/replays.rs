//! The list of replays.

use super::{Menu, gallery::add_sheets};
use crate::{
    app::{
        draw::{Sprite, Style, palette::MUTED},
        messages::{Msg, clock, grouped},
        screens::{
            Action, Shell,
            page::{BODY, Item, Page, Widget, rows},
        },
    },
    replay::{Outcome, Summary, Way, standard},
    store::replays::{Drawer, Listing},
};

const ROWS: usize = 9;

pub fn page(shell: &Shell, sheet: usize) -> Page {
    let (text, listings) = (&shell.text, &shell.store.replays);
    let mut page = Page::screen(&text[Msg::Replays]);
    let shown = add_sheets(&mut page, shell, listings.len(), ROWS, sheet, Menu::Replays);
    page.first_focus = page.items.len() - usize::from(listings.is_empty());
    listings[shown]
        .iter()
        .zip(rows(BODY, 48.4, 6.0))
        .for_each(|(listing, area)| page.add(area, row(shell, listing)));
    if listings.is_empty() {
        page.text(
            &text[Msg::NoReplays],
            BODY.center(),
            Style::body(22.0, MUTED).centred().within(BODY.w),
        );
    }
    page
}

fn row(shell: &Shell, listing: &Listing) -> Item {
    let text = &shell.text;
    let file_name = listing.path.file_name().unwrap_or_default().display().to_string();
    let (icon, cells, caption) = match &listing.summary {
        Ok(summary) => {
            let (icon, kind, result) = describe(shell, summary);
            let about = [Msg::AboutRecent, Msg::AboutRecordReplay, Msg::AboutAdded]
                [listing.drawer as usize];
            let title = title(shell, summary);
            let (icon, title) = match summary.report.standard {
                true => (icon, title),
                false => (Sprite::Warning, format!("{}: {title}", &text[Msg::NonStandard])),
            };
            let icon = if listing.drawer == Drawer::Records && summary.report.standard {
                Sprite::Trophy
            } else {
                icon
            };
            (icon, [title, text[kind].to_owned(), result, age(shell, listing)], &text[about])
        }
        Err(cause) => (
            Sprite::Warning,
            [file_name, text[Msg::Broken].to_owned(), String::new(), age(shell, listing)],
            cause.as_str(),
        ),
    };
    Item::new(Widget::Line { icon, cells }, Action::Watch(listing.path.clone())).captioned(caption)
}

fn title(shell: &Shell, summary: &Summary) -> String {
    let level = &summary.report.level;
    match (summary.way, standard::daily_date(level)) {
        (Way::Rush, _) => shell.text[Msg::FreeDrive].to_owned(),
        (Way::Tour, _) => shell.text[Msg::Tour].to_owned(),
        (_, Some(date)) => date.to_string(),
        _ if summary.title.is_empty() => level.clone(),
        _ => shell.level_words(&summary.title, "", summary.fingerprint).0,
    }
}

fn describe(shell: &Shell, summary: &Summary) -> (Sprite, Msg, String) {
    let (icon, way) = match summary.way {
        Way::Rush => (Sprite::Flag, Msg::FlagRush),
        Way::Race => (Sprite::Car, Msg::Race),
        Way::Trial => (Sprite::Stopwatch, Msg::TimeTrial),
        Way::Classic => (Sprite::GhostRed, Msg::Solo),
        Way::Tour => (Sprite::GhostRed, Msg::Tour),
        Way::Endless => (Sprite::GhostRed, Msg::Endless),
        Way::Daily => (Sprite::GhostRed, Msg::Daily),
        Way::Coop => (Sprite::GhostRed, Msg::Coop),
        Way::Versus => (Sprite::GhostRed, Msg::Versus),
        Way::Practice => (Sprite::GhostRed, Msg::Practice),
    };
    let result = match summary.report.outcome {
        Outcome::Maze { score, .. } | Outcome::Rush { score, .. } => grouped(score),
        Outcome::Race { best_lap_ticks, .. } => best_lap_ticks
            .map(|lap| shell.text.fill(Msg::LapTime, &[&clock(lap)]))
            .unwrap_or_default(),
    };
    (icon, way, result)
}

fn age(shell: &Shell, listing: &Listing) -> String {
    let minutes = listing.saved.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes {
        0 => shell.text[Msg::JustNow].to_owned(),
        1..120 => shell.text.fill(Msg::MinutesAgo, &[&minutes]),
        120..2880 => shell.text.fill(Msg::HoursAgo, &[&(minutes / 60)]),
        _ => shell.text.fill(Msg::DaysAgo, &[&(minutes / 1440)]),
    }
}
