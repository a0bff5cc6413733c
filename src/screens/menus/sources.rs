//! Choosing what to edit.

use std::path::PathBuf;

use super::{Action, MenuScreen, gallery::Gallery, level_files::LevelFiles, unfinished::Fate};
use crate::{
    games,
    games::{Game, LevelKind},
    gfx::{
        icons,
        palette::{AMBER, TEAL},
    },
    profile::{
        Platform,
        drafts::{Draft, Home},
        levels::{Entry, Origin},
        records::RunId,
    },
    screens::{
        context::Context,
        screen::{Request, Transition},
        transfer::Purpose,
    },
    sim::Generator,
    ui::{Card, Item, Page, Picture, messages::Msg},
};

pub struct Sources {
    /// A file named on the command line that does not exist yet, where a new level goes.
    new_file: Option<PathBuf>,
    gallery: Gallery,
}

#[derive(Clone)]
pub enum LevelSource {
    /// Shows another of the game's kinds.
    Kind(&'static LevelKind),
    Blank,
    Generated(Generator),
    /// A built-in level is copied, and the player's own is edited in place.
    Level(Entry),
    Unsaved(RunId),
    Share,
}

impl Sources {
    pub fn new(game: &Game, new_file: Option<PathBuf>) -> Self {
        Self { new_file, gallery: Gallery::of(game.kinds[0]) }
    }

    /// Opens the editor on a new level, which is made in the background.
    fn open_new(
        &mut self,
        context: &Context,
        text: impl FnOnce() -> String + Send + 'static,
    ) -> Transition {
        let (kind, home) =
            (self.gallery.kind, self.new_file.take().map(|path| Home { path, text: None }));
        let (name, formats) =
            (context.text[kind.new_name].to_owned(), context.profile.library.formats.clone());
        fetch(context, move |_| {
            let mut level =
                (kind.editor)(&formats.sketch(&text()).map_err(|error| error.to_string())?);
            level.rename(name);
            Ok(Draft::new(level.sketch(), home))
        })
    }
}

fn fetch(
    context: &Context,
    draft: impl FnOnce(&Platform) -> Result<Draft, String> + Send + 'static,
) -> Transition {
    let open = |draft| Transition::Ask(Request::OpenEditor(draft));
    Transition::after(context, move |platform| draft(platform).map_or_else(Transition::Tell, open))
}

pub fn edit_file(path: PathBuf, context: &Context) -> Transition {
    let formats = context.profile.library.formats.clone();
    fetch(context, move |platform| {
        Draft::open(&*platform.storage, &path, &formats).map_err(|broken| broken.cause)
    })
}

impl MenuScreen for Sources {
    type Choice = LevelSource;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<LevelSource>> {
        let (text, kind) = (&context.text, self.gallery.kind);
        let card = |picture, title: &str, about: Msg| Card::new(picture, title, &text[about]);
        let drafts = context
            .profile
            .drafts
            .all()
            .iter()
            .filter(|draft| draft.sketch.kind == kind.format.kind);
        let unsaved = drafts.map(|Draft { id, sketch, .. }| {
            let card = card((kind.sketch_picture)(sketch), &sketch.name, Msg::AboutUnsaved);
            (Card { note: text[Msg::Unsaved].to_owned(), ..card }, LevelSource::Unsaved(*id))
        });
        let fresh = [
            (
                card((kind.sketch_picture)(&(kind.blank)()), &text[Msg::Blank], Msg::AboutBlank),
                LevelSource::Blank,
            ),
            (
                card(Picture::icon(icons::DICE, AMBER), &text[Msg::Generated], Msg::AboutGenerated),
                LevelSource::Generated(kind.format.generate),
            ),
        ];
        let with_ground = kind.format.generate_with_ground.map(|generate| {
            let picture = Picture::icon(icons::DICE, TEAL);
            let card = card(picture, &text[Msg::NewGround], Msg::AboutNewGround);
            (card, LevelSource::Generated(generate))
        });
        let level = |entry: &Entry| {
            let about = if matches!(entry.origin, Origin::BuiltIn(_)) {
                Msg::AboutCopy
            } else {
                Msg::AboutOwn
            };
            let card =
                Card { caption: text[about].to_owned(), ..context.resources().level_card(entry) };
            Item::card(card, Action::Own(LevelSource::Level(entry.clone())))
        };
        let leading = unsaved
            .chain(fresh)
            .chain(with_ground)
            .map(|(card, source)| Item::card(card, Action::Own(source)));
        let mut page = Page::screen(&text[Msg::Editor]);
        let chip = |other: &'static LevelKind| {
            Item::chip(&text[other.title], other == kind, Action::Own(LevelSource::Kind(other)))
        };
        page.add_header(vec![games::kinds_of(context.game).into_iter().map(chip).collect()]);
        let share = vec![LevelFiles::button(LevelSource::Share, context)];
        self.gallery.fill(&mut page, leading.collect(), sheet, share, level, context);
        page
    }

    fn choose(&mut self, source: LevelSource, context: &mut Context) -> Transition {
        let kind = self.gallery.kind;
        match source {
            LevelSource::Kind(kind) => {
                self.gallery.kind = kind;
                Transition::Stay
            }
            LevelSource::Unsaved(id) => Transition::open(UnsavedDraft(id), context),
            LevelSource::Share => LevelFiles::open(kind, Purpose::Edit, context),
            LevelSource::Blank => self.open_new(context, move || (kind.blank)().text),
            LevelSource::Generated(generate) => {
                let seed = context.take_seed();
                self.open_new(context, move || generate(seed).text())
            }
            LevelSource::Level(Entry { origin: Origin::BuiltIn(_), stage }) => {
                self.open_new(context, move || stage.text())
            }
            LevelSource::Level(Entry { origin: Origin::File(path), .. }) => {
                edit_file(path, context)
            }
        }
    }

    fn poll(&mut self) -> bool {
        self.gallery.poll()
    }

    fn twin(&self) -> Option<Request> {
        Some(Request::NewLevel(self.new_file.clone()))
    }
}

struct UnsavedDraft(RunId);

impl MenuScreen for UnsavedDraft {
    type Choice = Fate;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Fate>> {
        Page::list(&context.text[Msg::Unsaved], Fate::buttons(context))
    }

    fn choose(&mut self, fate: Fate, context: &mut Context) -> Transition {
        match (fate, context.profile.drafts.get(self.0)) {
            (Fate::CarryOn, Some(draft)) => {
                return Transition::Ask(Request::OpenEditor(draft.clone()));
            }
            (Fate::CarryOn, None) => {}
            (Fate::Discard, _) => context.profile.drafts.discard(self.0),
        }
        Transition::Pop
    }
}
