//! Importing and exporting levels and replays.

use std::{io, path::PathBuf, sync::Arc};

use anyhow::Result;

use super::{
    Venue,
    context::Context,
    menus::{chooser::FileChooser, exported::Exported, sources},
    notices::file_name,
    playback::Playback,
    screen::{Request, Transition},
};
use crate::{
    games,
    profile::{
        Platform, Task,
        exchange::{FileKind, NamedFile},
        levels::{Entry, Origin},
        replays::Listing,
    },
    replay::Replay,
    sim::Stage,
    ui::messages::{Message, Msg, ShareMsg},
};

/// What the host is to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// These two are the browser's: let the player choose files to import, and hand one over.
    Choose,
    Download(NamedFile),
    /// Open it in the desktop's file manager.
    ShowFolder(PathBuf),
}

/// What a level is opened for once it has been imported.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Play,
    Edit,
}

/// Lets the player choose a file.
pub fn import(purpose: Purpose, context: &mut Context) -> Transition {
    context.preferences.import_purpose = purpose;
    if context.venue == Venue::Desktop {
        return Transition::open(FileChooser::new(context), context);
    }
    context.output.transfers.push(Transfer::Choose);
    Transition::Stay
}

pub fn export(file: NamedFile, context: &mut Context) -> Transition {
    if context.venue == Venue::Browser {
        let words = context.text.fill(Msg::Exported, [("file", file.name.clone().into())]);
        context.output.transfers.push(Transfer::Download(file));
        return Transition::Tell(words);
    }
    Transition::after(context, move |platform| match file.export(platform) {
        Ok(path) => Transition::then(|context| Transition::open(Exported(path), context)),
        Err(error) => failure(Msg::CannotSave, file.name, error),
    })
}

pub fn show_folder(folder: PathBuf, context: &mut Context) -> Transition {
    let words =
        context.text.fill(ShareMsg::FolderIs, [("folder", folder.display().to_string().into())]);
    context.output.transfers.push(Transfer::ShowFolder(folder));
    Transition::Tell(words)
}

/// Tells what could not be done with a file, and why.
pub fn failure(
    message: impl Message + Send + 'static,
    file: String,
    cause: impl ToString,
) -> Transition {
    let cause = cause.to_string();
    Transition::then(move |context| {
        Transition::Tell(
            context.text.fill(message, [("file", file.into()), ("cause", cause.into())]),
        )
    })
}

enum Content {
    Level(Arc<dyn Stage>),
    Replay(Playback),
}

/// What became of one file.
enum Import {
    Refused {
        name: String,
        cause: String,
    },
    /// It can be opened even if it could not be kept.
    Sound {
        name: String,
        content: Content,
        kept: io::Result<PathBuf>,
    },
}

impl Import {
    fn of(file: NamedFile, platform: &Platform) -> Self {
        match check(&file) {
            Ok(content) => Self::Sound { content, kept: file.keep(platform), name: file.name },
            Err(error) => Self::Refused { name: file.name, cause: error.to_string() },
        }
    }

    fn is_kept(&self) -> bool {
        matches!(self, Self::Sound { kept: Ok(_), .. })
    }

    fn words(&self, context: &Context) -> String {
        let failure = |message, name: &str, cause: String| {
            context.text.fill(message, [("file", name.to_owned().into()), ("cause", cause.into())])
        };
        match self {
            Self::Refused { name, cause } => failure(Msg::CannotRead, name, cause.clone()),
            Self::Sound { name, kept: Err(error), .. } => {
                failure(Msg::CannotSave, name, error.to_string())
            }
            Self::Sound { kept: Ok(path), .. } => {
                context.text.fill(Msg::Imported, [("file", file_name(path).into())])
            }
        }
    }

    fn open(self, purpose: Purpose, context: &Context) -> Option<Transition> {
        let Self::Sound { name, content, kept } = self else { return None };
        Some(match (content, kept) {
            (Content::Replay(playback), kept) => {
                Transition::Watch(Playback { file: kept.ok().map(Listing::added), ..playback })
            }
            (Content::Level(_), Ok(path)) if purpose == Purpose::Edit => {
                sources::edit_file(path, context)
            }
            (Content::Level(stage), kept) => {
                let plan = context.plan(games::level_kind(stage.kind()).usual, context.lineup());
                let origin = Origin::File(kept.unwrap_or(name.into()));
                Transition::Ask(Request::Start(plan.on(&Entry { origin, stage })))
            }
        })
    }
}

fn check(file: &NamedFile) -> Result<Content> {
    Ok(match file.kind() {
        FileKind::Level => Content::Level(games::formats().parse(&file.text()?)?.completed()),
        FileKind::Replay => {
            let replay = Replay::from_bytes(file.contents()?)?;
            Content::Replay(Playback::new(games::watch(&replay)?))
        }
    })
}

/// Files on their way in. They are checked and kept in the background.
#[derive(Default)]
pub struct Imports {
    waiting: Vec<NamedFile>,
    checking: Task<Vec<Import>>,
}

impl Imports {
    pub fn add(&mut self, files: Vec<NamedFile>) {
        self.waiting.extend(files);
    }

    /// Of files that came together, it tells of the first that failed, and opens the last that is sound.
    pub fn poll(&mut self, context: &mut Context) -> Option<Transition> {
        if !self.waiting.is_empty() && !self.checking.is_pending() {
            let files = std::mem::take(&mut self.waiting);
            self.checking = context.profile.platform().spawn(move |platform| {
                files.into_iter().map(|file| Import::of(file, platform)).collect()
            });
        }
        let imports = self.checking.poll()?;
        let told = imports.iter().find(|import| !import.is_kept()).or(imports.last())?;
        context.tell(told.words(context));
        context.profile.scan();
        context.profile.replays.edits += 1;
        let purpose = context.preferences.import_purpose;
        let opening = imports.into_iter().rev().find_map(|import| import.open(purpose, context))?;
        context.preferences.import_purpose = Purpose::default();
        Some(opening)
    }
}
