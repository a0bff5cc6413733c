//! Levels as files: choosing one to export, importing one, and showing their folder.

use super::{Action, MenuScreen, button, folder_button, gallery::Gallery, import_button};
use crate::{
    games::LevelKind,
    profile::{exchange::NamedFile, levels::Entry},
    screens::{
        context::Context,
        screen::Transition,
        transfer::{self, Purpose},
    },
    ui::{Item, Page, messages::ShareMsg},
};

pub struct LevelFiles {
    gallery: Gallery,
    purpose: Purpose,
}

impl LevelFiles {
    /// The button that leads here from a list of levels.
    pub fn button<A>(choice: A, context: &Context) -> Item<Action<A>> {
        button(ShareMsg::Share, choice, context).captioned(&context.text[ShareMsg::AboutShare])
    }

    pub fn open(kind: &'static LevelKind, purpose: Purpose, context: &Context) -> Transition {
        Transition::open(Self { gallery: Gallery::own_first(kind), purpose }, context)
    }
}

impl MenuScreen for LevelFiles {
    type Choice = Entry;

    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<Entry>> {
        let (text, folder) = (&context.text, context.profile.platform().folders.levels());
        let card = |entry: &Entry| {
            Item::card(context.resources().level_card(entry), Action::Own(entry.clone()))
                .captioned(&text[ShareMsg::AboutExportLevel])
        };
        let mut page = Page::screen(&text[ShareMsg::ExportLevel]);
        let buttons = folder_button(folder, context)
            .into_iter()
            .chain([import_button(self.purpose, context)]);
        page.add_header(vec![buttons.collect()]);
        self.gallery.fill(&mut page, Vec::new(), sheet, Vec::new(), card, context);
        page
    }

    fn choose(&mut self, entry: Entry, context: &mut Context) -> Transition {
        transfer::export(NamedFile::of_level(&*entry.stage), context)
    }

    fn poll(&mut self) -> bool {
        self.gallery.poll()
    }
}
