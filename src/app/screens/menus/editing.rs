//! Choosing what to edit, and naming it.

use glam::vec2;

use super::{Menu, gallery};
use crate::{
    app::{
        draw::{Style, palette::INK},
        geometry::Rect,
        messages::Msg,
        screens::{
            Action, Shell,
            editor::{maze_tools, track_tools},
            page::{BUTTON_HEIGHT, Card, Decor, Item, Page, Picture},
        },
    },
    sim::{Draft, Stage, driving::track, maze, text_file::Kind},
    store::{
        drafts::{Home, Work},
        levels::{Entry, Origin},
        records::RunId,
    },
};

/// Where a level in the editor comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Blank(Kind),
    Generated(Kind),
    /// A built-in level is copied, and the player's own is edited in place.
    Level(Entry),
    Unsaved(Box<Work>),
}

impl Source {
    pub fn work(self, shell: &Shell) -> Work {
        let named = |mut draft: Draft| {
            *draft.name_mut() = shell.text
                [if draft.kind() == Kind::Maze { Msg::MyMaze } else { Msg::MyTrack }]
            .to_owned();
            draft
        };
        // A file named on the command line that does not exist yet is where a new level goes.
        let new_home = shell.new_file.clone().map(|path| Home { path, text: None });
        match self {
            Self::Blank(kind) => Work::new(named(blank(kind)), new_home),
            Self::Generated(kind) => Work::new(named(Draft::of(&generated(shell, kind))), new_home),
            Self::Level(Entry { origin: Origin::BuiltIn(_), stage }) => {
                Work::new(named(Draft::of(&stage)), new_home)
            }
            Self::Level(Entry { origin: Origin::File(path), stage }) => {
                Work::open(&path).unwrap_or_else(|_| Work::new(Draft::of(&stage), None))
            }
            Self::Unsaved(work) => *work,
        }
    }
}

fn blank(kind: Kind) -> Draft {
    match kind {
        Kind::Maze => Draft::Maze(maze_tools::blank()),
        Kind::Track => Draft::Track(track_tools::blank()),
    }
}

fn generated(shell: &Shell, kind: Kind) -> Stage {
    match kind {
        Kind::Maze => Stage::Maze(maze::generator::generate(shell.next_seed).into()),
        Kind::Track => Stage::Track(track::generator::generate(shell.next_seed)),
    }
}

pub fn sources(shell: &Shell, sheet: usize) -> Page {
    let (text, kind) = (&shell.text, shell.mode.kind());
    let mut page = Page::screen(&text[Msg::Editor]);
    let card = |picture, title: &str, about: Msg, source| {
        Item::card(Card::new(picture, title, &text[about]), Action::OpenEditor(source))
    };
    let unsaved = shell.store.drafts.iter().filter(|work| work.draft.kind() == kind).map(|work| {
        let card = Card {
            best: text[Msg::Unsaved].to_owned(),
            ..Card::new(
                Picture::Draft(work.draft.clone().into()),
                work.draft.name(),
                &text[Msg::AboutUnsaved],
            )
        };
        Item::card(card, Action::Open(Menu::Unsaved(work.id)))
    });
    let fresh = [
        card(
            Picture::Draft(blank(kind).into()),
            &text[Msg::Blank],
            Msg::AboutBlank,
            Source::Blank(kind),
        ),
        card(Picture::Dice, &text[Msg::Generated], Msg::AboutGenerated, Source::Generated(kind)),
    ];
    let level = |entry: &Entry| {
        let about =
            if matches!(entry.origin, Origin::BuiltIn(_)) { Msg::AboutCopy } else { Msg::AboutOwn };
        card(
            Picture::of(&entry.stage),
            &text.level_title(entry),
            about,
            Source::Level(entry.clone()),
        )
    };
    gallery::fill(&mut page, shell, unsaved.chain(fresh).collect(), sheet, level, Menu::Sources);
    page
}

pub fn unsaved(shell: &Shell, id: RunId) -> Page {
    let text = &shell.text;
    let work = shell.store.drafts.iter().find(|work| work.id == id);
    let carry_on = work.map(|work| {
        Item::button(&text[Msg::CarryOn], Action::OpenEditor(Source::Unsaved(work.clone().into())))
    });
    let others = [
        Item::button(&text[Msg::Discard], Action::Discard(id)),
        Item::button(&text[Msg::Back], Action::Back),
    ];
    Page::list(&text[Msg::Unsaved], carry_on.into_iter().chain(others).collect())
}

pub fn rename(shell: &Shell) -> Page {
    let text = &shell.text;
    let (mut page, content) = Page::dialog(&text[Msg::TypeName], vec2(720.0, 130.0));
    let (field, name) =
        (Rect { h: 60.0, ..content }, shell.editor().map_or("", |editor| editor.work.draft.name()));
    page.decor.push(Decor::Row { area: field, is_lit: true });
    page.text(
        format!("{name}|"),
        field.center(),
        Style::heavy(24.0, INK).centred().within(field.w - 20.0),
    );
    page.add(
        Rect { y: content.bottom() - BUTTON_HEIGHT, h: BUTTON_HEIGHT, ..content },
        Item::button(&text[Msg::Done], Action::Back),
    );
    page
}
