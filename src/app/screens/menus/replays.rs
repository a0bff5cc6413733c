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
    replay::{Outcome, Summary},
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
            let title =
                if listing.drawer == Drawer::Added { file_name } else { title(shell, summary) };
            let icon = if listing.drawer == Drawer::Records { Sprite::Trophy } else { icon };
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
    match summary.report.outcome {
        Outcome::Rush { .. } => shell.text[Msg::FreeDrive].to_owned(),
        _ => shell.level_words(&summary.title, "", summary.fingerprint).0,
    }
}

fn describe(shell: &Shell, summary: &Summary) -> (Sprite, Msg, String) {
    match summary.report.outcome {
        Outcome::Maze { score, .. } => (Sprite::GhostRed, Msg::Maze, grouped(score)),
        Outcome::Rush { score, .. } => (Sprite::Flag, Msg::FlagRush, grouped(score)),
        Outcome::Race { cars, best_lap_ticks, .. } => {
            let lap = best_lap_ticks
                .map(|lap| shell.text.fill(Msg::LapTime, &[&clock(lap)]))
                .unwrap_or_default();
            if cars == 1 {
                (Sprite::Stopwatch, Msg::TimeTrial, lap)
            } else {
                (Sprite::Car, Msg::Race, lap)
            }
        }
    }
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
