//! Choosing a file to import, on a desktop. It is a page like any other, so a pad can work it.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
};

use super::{Action, MenuScreen, Paged, button, rows};
use crate::{
    gfx::{
        Style, icons,
        palette::{AMBER, BLUE, MUTED, TEAL},
    },
    profile::{
        FolderEntry, Platform, Task,
        exchange::{self, FileKind, NamedFile},
    },
    screens::{
        context::Context,
        notices::file_name,
        screen::Transition,
        transfer::{self, Purpose},
    },
    ui::{
        Item, Page, ScreenAreas, Widget,
        layout::font,
        messages::{Msg, ShareMsg},
    },
};

#[derive(Clone, Default)]
struct Folder {
    path: PathBuf,
    /// Levels and replays, the newest first, and then folders.
    entries: Vec<FolderEntry>,
}

impl Folder {
    fn read(path: &Path, platform: &Platform) -> io::Result<Self> {
        let mut entries = platform.storage.entries(path)?;
        entries.retain(|entry| entry.is_folder || FileKind::of(&entry.file.path).is_some());
        entries.sort_by_key(|entry| Reverse((!entry.is_folder).then_some(entry.file.saved)));
        Ok(Self { path: path.to_owned(), entries })
    }
}

pub struct FileChooser {
    folder: Folder,
    first: Task<Folder>,
}

#[derive(Clone)]
pub enum Chosen {
    Folder(PathBuf),
    File(PathBuf),
}

impl FileChooser {
    /// It opens where a friend's file is likely to be.
    pub fn new(context: &Context) -> Self {
        let first = context.profile.platform().spawn(|platform| {
            let path = exchange::downloads(platform).unwrap_or(platform.folders.home.clone());
            Folder::read(&path, platform).unwrap_or(Folder { path, entries: Vec::new() })
        });
        Self { folder: Folder::default(), first }
    }
}

fn line(entry: &FolderEntry, context: &Context) -> Item<Action<Chosen>> {
    let (text, path) = (&context.text, entry.file.path.clone());
    let (icon, color, kind) = match FileKind::of(&path) {
        Some(FileKind::Replay) if !entry.is_folder => (icons::PLAY, TEAL, &text[Msg::Replay]),
        Some(FileKind::Level) if !entry.is_folder => {
            (icons::FLAG, AMBER, &text[ShareMsg::LevelFile])
        }
        _ => (icons::FOLDER, BLUE, &text[ShareMsg::Folder]),
    };
    let (title, age) = (file_name(&path), rows::age(entry.file.saved, context));
    let widget =
        Widget::Line { icon, color, title, kind: kind.to_owned(), result: String::new(), age };
    let chosen = if entry.is_folder { Chosen::Folder } else { Chosen::File };
    Item::new(widget, Action::Own(chosen(path)))
}

impl MenuScreen for FileChooser {
    type Choice = Chosen;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<Chosen>> {
        let Folder { path, entries } = &self.folder;
        let up = |parent: &Path| {
            button(ShareMsg::ParentFolder, Chosen::Folder(parent.to_owned()), context)
        };
        let buttons = Vec::from_iter(path.parent().map(up));
        let words = (&context.text[Msg::Import], &context.text[ShareMsg::NoFiles]);
        let mut page =
            rows::page(words, entries, sheet, buttons, |entry| line(entry, context), context);
        let area = ScreenAreas::default().chips;
        page.text(path.display().to_string(), area, Style::body(font::BODY, MUTED).right());
        page
    }

    fn choose(&mut self, chosen: Chosen, context: &mut Context) -> Transition {
        Transition::after(context, move |platform| {
            let (Chosen::Folder(path) | Chosen::File(path)) = &chosen;
            let next = match chosen {
                Chosen::File(_) => {
                    NamedFile::read(&*platform.storage, path).map(Transition::Import)
                }
                Chosen::Folder(_) => Folder::read(path, platform).map(|folder| {
                    let next = Self { folder, first: Task::default() };
                    Transition::then(|context| {
                        Transition::Replace(Box::new(Paged::new(next, context)))
                    })
                }),
            };
            next.unwrap_or_else(|error| transfer::failure(Msg::CannotRead, file_name(path), error))
        })
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        context.preferences.import_purpose = Purpose::default();
        Transition::Pop
    }

    fn poll(&mut self) -> bool {
        self.first.poll().map(|folder| self.folder = folder).is_some()
    }
}
