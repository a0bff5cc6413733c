//! What can be done with the replay that is being watched.

use super::{Viewer, clip::Clip};
use crate::{
    games::{Levels, Plan},
    profile::{
        exchange::NamedFile,
        levels::{Entry, Origin},
        replays::Listing,
    },
    screens::{
        context::Context,
        menus::{deletion::Deletion, rename::Rename, replays},
        notices::file_name,
        playback::Playback,
        screen::{Request, Transition},
        transfer,
    },
    ui::messages::{Msg, ShareMsg},
};

#[derive(Clone)]
pub enum ReplayAction {
    /// Plays against it.
    Challenge,
    PlayLevel,
    KeepLevel,
    Keep,
    Rename,
    Export,
    /// Chooses a stretch to save as a GIF.
    Clip,
    Delete,
    /// It has been kept, and is now this file.
    Moved(Listing),
}

impl Viewer {
    pub(super) fn perform(&mut self, action: ReplayAction, context: &mut Context) -> Transition {
        let playback = &mut self.playback;
        let start = |plan: Option<Plan>| {
            plan.map_or(Transition::Stay, |plan| Transition::Ask(Request::Start(plan)))
        };
        match action {
            ReplayAction::Challenge => {
                let Playback { session, is_standard, target, .. } = &*playback;
                target.inspect(|target| context.tell(target.invitation(&context.text)));
                start(session.challenge(context.lineup(), *is_standard, &context.profile))
            }
            ReplayAction::PlayLevel => {
                let level = playback.session.first_level(&context.profile.library);
                start(level.map(|level| plan_on(&level, playback.session.plan(), context)))
            }
            ReplayAction::KeepLevel => match playback.session.first_level(&context.profile.library)
            {
                Some(level @ Entry { origin: Origin::File(_), .. }) => keep_level(&level, context),
                _ => Transition::Tell(context.text[ShareMsg::LevelIsBuiltIn].to_owned()),
            },
            ReplayAction::Keep => self.keep(None, context),
            ReplayAction::Rename => {
                Transition::open(Rename::new(playback.name().unwrap_or_default()), context)
            }
            ReplayAction::Export => match playback.session.recording().replay() {
                Ok(replay) => transfer::export(
                    NamedFile::of_replay(replay, playback.name().as_deref()),
                    context,
                ),
                Err(error) => Transition::Tell(error.to_string()),
            },
            ReplayAction::Clip => {
                (self.clip, self.is_paused) = (Some(Clip::around(&mut *playback.session)), false);
                Transition::Stay
            }
            ReplayAction::Delete => playback.file.clone().map_or(Transition::Stay, |file| {
                let place = context.resources().place_of(playback.session.plan());
                let description = replays::description(&file, place);
                let then = || Transition::Ask(Request::Leave);
                Transition::open(Deletion { file, description, then }, context)
            }),
            ReplayAction::Moved(file) => {
                context.profile.replays.edits += 1;
                playback.file = Some(file);
                Transition::Tell(match playback.name() {
                    Some(name) => context.text.fill(ShareMsg::Renamed, [("name", name.into())]),
                    None => context.text[ShareMsg::Kept].to_owned(),
                })
            }
        }
    }

    /// A blank name, or the one that it has, changes nothing.
    pub(super) fn rename(&self, name: &str, context: &Context) -> Transition {
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        if name.is_none() || name == self.playback.name() {
            Transition::Stay
        } else {
            self.keep(name, context)
        }
    }

    /// One that is not among the player's replays is copied there.
    fn keep(&self, name: Option<String>, context: &Context) -> Transition {
        let (file, recording) = (self.playback.file.clone(), self.playback.session.recording());
        Transition::after(context, move |platform| {
            let kept = match (&file, recording.replay()) {
                (Some(file), _) => file.keep(name.as_deref(), platform),
                (None, Ok(replay)) => {
                    NamedFile::of_replay(replay, name.as_deref()).keep(platform).map(Listing::added)
                }
                (None, Err(error)) => return Transition::Tell(error.to_string()),
            };
            match kept {
                Ok(file) => Transition::Ask(Request::Replay(ReplayAction::Moved(file))),
                Err(error) => transfer::failure(
                    Msg::CannotSave,
                    file_name(&platform.folders.replays()),
                    error,
                ),
            }
        })
    }
}

/// In the replay's own way if that is for one person on any level, or else in the level's usual way.
fn plan_on(level: &Entry, recorded: &Plan, context: &Context) -> Plan {
    let way = recorded.way;
    let suits = matches!(way.levels, Levels::Any | Levels::Featured(_)) && way.people.fewest == 1;
    context.plan(if suits { way } else { way.kind.usual }, context.lineup()).on(level)
}

fn keep_level(level: &Entry, context: &Context) -> Transition {
    let file = NamedFile::of_level(&*level.stage);
    Transition::after(context, move |platform| match file.keep(platform) {
        Err(error) => transfer::failure(Msg::CannotSave, file.name, error),
        Ok(path) => Transition::then(move |context| {
            context.profile.scan();
            Transition::Tell(
                context.text.fill(ShareMsg::LevelKept, [("file", file_name(&path).into())]),
            )
        }),
    })
}
