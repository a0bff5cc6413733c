//! What the command line asked for, and the screens that it leads to.

use std::path::PathBuf;

use super::{
    context::Context,
    kept,
    kept::Loaded,
    menus::sources::Sources,
    play::Play,
    playback::Playback,
    screen::{Request, Transition},
    stack::Stack,
};
use crate::{
    games::{GAMES, Game, Lineup, Plan, Session, Way},
    profile::{drafts::Draft, levels::Entry, unfinished::Resume},
    sim::{Difficulty, Seed},
};

/// What the window shows first.
#[derive(Default)]
pub enum Opening {
    /// The game that was left unfinished, if there is one.
    #[default]
    Continue,
    Play {
        way: &'static Way,
        level: Option<Entry>,
    },
    Replay(Box<dyn Session>),
    /// A game against a replay.
    Challenge(Box<dyn Session>),
    Edit(Draft),
    /// The editor's choice of what to start from, and the file to save it to.
    NewLevel(Option<PathBuf>),
}

/// Where the game runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Venue {
    #[default]
    Desktop,
    /// A tab cannot be sized or quit, and its files are reached only by import and export.
    Browser,
}

/// It overrides the settings without changing them.
#[derive(Default)]
pub struct Launch {
    pub opening: Opening,
    pub game: Option<&'static Game>,
    pub seed: Option<Seed>,
    pub is_demo: bool,
    pub is_fullscreen: bool,
    pub is_muted: bool,
    pub venue: Venue,
}

impl Launch {
    fn continues(&self) -> bool {
        matches!(self.opening, Opening::Continue) && !self.is_demo
    }

    /// The plan that the flags name, if they do.
    fn named_plan(&self, context: &Context) -> Option<Plan> {
        match &self.opening {
            Opening::Play { way, level } => {
                let plan = context.plan(way, self.lineup(context));
                Some(level.iter().fold(plan, Plan::on))
            }
            Opening::Challenge(replay) => {
                replay.challenge(context.lineup(), replay.report().is_standard, &context.profile)
            }
            _ => None,
        }
    }

    fn lineup(&self, context: &Context) -> Lineup {
        let usual = context.lineup();
        if self.is_demo {
            Lineup { difficulty: Difficulty::Hard, people: 0, ..usual }
        } else {
            usual
        }
    }

    /// Each game's stack, and what to open over the one in front.
    pub(super) fn stacks(self, context: &mut Context) -> (Vec<Stack>, Transition) {
        let named = self.named_plan(context);
        let kept =
            GAMES.iter().filter_map(|&game| Some((kept::to_resume(game, &context.profile)?, game)));
        let latest =
            kept.max_by_key(|(saved, _)| saved.bookmark.precedence()).filter(|_| self.continues());
        let asked = named.as_ref().map(|plan| plan.way.game).or(self.game);
        context.game = asked.or(latest.map(|(_, game)| game)).unwrap_or(context.game);

        // Every game starts from the same seed, so that `--seed` means one thing whichever is in front.
        let seed = context.take_seed();
        let stack = |&game: &&'static Game| {
            let play = match named.clone().filter(|plan| plan.way.game == game) {
                Some(plan) => Play::new(plan, seed, Some(Resume::IfNoOther), context),
                None => self.usual_play(game, seed, context),
            };
            Stack::new(game, play)
        };
        let stacks = GAMES.iter().map(stack).collect();
        let first = match self.opening {
            Opening::Continue | Opening::Play { .. } | Opening::Challenge(_) => Transition::Stay,
            Opening::Replay(session) => Transition::Watch(Playback::new(session)),
            Opening::Edit(draft) => Transition::Ask(Request::OpenEditor(draft)),
            Opening::NewLevel(file) => Transition::open(Sources::new(context.game, file), context),
        };
        (stacks, first)
    }

    fn usual_play(&self, game: &'static Game, seed: Seed, context: &mut Context) -> Play {
        let kept = kept::to_resume(game, &context.profile).filter(|_| self.continues()).cloned();
        let loaded =
            kept.map(|saved| Loaded::new(saved, context.lineup(), &context.profile.library));
        loaded.and_then(|loaded| Play::resumed(loaded, context)).unwrap_or_else(|| {
            let plan = context
                .plan(if self.is_demo { game.usual } else { game.opening }, self.lineup(context));
            Play::new(plan, seed, Some(Resume::AtLaunch), context)
        })
    }
}
