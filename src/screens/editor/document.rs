//! A level in the editor with its file, and the draft that keeps it safe until it is saved.

use std::io;

use crate::{
    games,
    games::LevelEditor,
    gfx::Revision,
    profile::{
        Platform, Profile, drafts,
        drafts::{Draft, Home, Obstacle, Saved},
        records::RunId,
    },
    screens::{
        context::Context,
        notices::file_name,
        screen::{Request, Transition},
    },
    sim::{Sketch, Stage},
    ui::messages::Msg,
};

pub struct OpenLevel {
    pub level: Box<dyn LevelEditor>,
    id: RunId,
    home: Option<Home>,
    /// The level as it was opened or last saved. None if it has always been unsaved.
    clean: Option<Sketch>,
    /// Of the level when its draft was last brought up to date.
    kept_revision: Revision,
    pub is_unsaved: bool,
}

impl OpenLevel {
    /// Unsaved work on the same file is taken up where it was left.
    pub fn new(asked: Draft, context: &mut Context) -> Self {
        let path = |draft: &Draft| draft.home.as_ref().map(|home| home.path.clone());
        let is_same = |kept: &&Draft| {
            kept.sketch.kind == asked.sketch.kind
                && (kept.id == asked.id || path(kept).is_some() && path(kept) == path(&asked))
        };
        let kept = context.profile.drafts.all().iter().find(is_same).cloned();
        let draft =
            Draft { id: context.profile.new_run(), ..kept.clone().unwrap_or(asked.clone()) };
        let mut level = (games::level_kind(draft.sketch.kind).editor)(&draft.sketch);
        if let Some(kept) = &kept {
            context.profile.drafts.take_up(kept.id, draft.clone());
            if kept.sketch != asked.sketch {
                level.put_under(&asked.sketch);
                context.say(Msg::Recovered);
            }
        }
        let clean = kept.is_none().then(|| level.sketch());
        Self {
            id: draft.id,
            home: draft.home,
            kept_revision: level.revision(),
            is_unsaved: clean.is_none(),
            clean,
            level,
        }
    }

    pub fn keep_draft(&mut self, profile: &mut Profile) {
        if std::mem::replace(&mut self.kept_revision, self.level.revision())
            == self.level.revision()
        {
            return;
        }
        let sketch = self.level.sketch();
        self.is_unsaved = self.clean.as_ref() != Some(&sketch);
        if self.is_unsaved {
            profile.drafts.keep(Draft { id: self.id, sketch, home: self.home.clone() });
        } else {
            profile.drafts.discard(self.id);
        }
    }

    /// The answer comes back as a request, before any further change.
    pub fn save(&self, stage: &dyn Stage, profile: &Profile) -> Transition {
        let draft =
            Draft::new(Sketch { text: stage.text(), ..self.level.sketch() }, self.home.clone());
        let formats = profile.library.formats.clone();
        let save = move |platform: &Platform| {
            Transition::Ask(Request::Saved(drafts::save(platform, draft, &formats)))
        };
        Transition::Await(profile.platform().spawn(save))
    }

    pub fn note_saved(&mut self, outcome: io::Result<Saved>, context: &mut Context) {
        let Saved { home, obstacle } = match outcome {
            Ok(saved) => saved,
            Err(error) => {
                let values =
                    [("file", self.level.name().into()), ("cause", error.to_string().into())];
                return context.tell(context.text.fill(Msg::CannotSave, values));
            }
        };
        let message = match obstacle {
            None => Msg::Saved,
            Some(Obstacle::Changed) => Msg::SavedAsCopy,
            Some(Obstacle::ReadOnly) => Msg::SavedBesideReadOnly,
        };
        context.tell(context.text.fill(message, [("file", file_name(&home.path).into())]));
        (self.home, self.clean, self.is_unsaved) = (Some(home), Some(self.level.sketch()), false);
        context.profile.drafts.discard(self.id);
    }

    /// The player is told whether unsaved work is safe, once that is known.
    pub fn close(&mut self, context: &mut Context) {
        self.keep_draft(&mut context.profile);
        if self.is_unsaved {
            context.output.draft_check = context.profile.drafts.confirm(self.id);
        }
    }
}
