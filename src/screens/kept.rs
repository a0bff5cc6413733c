//! Finding unfinished games among those in storage, and taking them up again.
use std::cmp::Reverse;

use crate::{
    games,
    games::{
        Challenge, Game, Lineup, Plan, Roster, Selection, Session, Target, Way, journey,
        journey::Referee, party,
    },
    profile::{
        Profile,
        levels::Library,
        unfinished::{Bookmark, Resume, SavedGame, SavedLevel, SavedPlan},
    },
};

/// One game's kept games with their ways, the last played first.
pub fn kept_games<'a>(game: &Game, profile: &'a Profile) -> Vec<(&'a SavedGame, &'static Way)> {
    let with_way =
        |saved: &'a SavedGame| Some((saved, games::way_named(&saved.bookmark.plan.way)?));
    let mut kept: Vec<_> = profile
        .unfinished
        .all()
        .iter()
        .filter_map(with_way)
        .filter(|(_, way)| way.game == game)
        .collect();
    kept.sort_by_key(|(saved, _)| Reverse(saved.bookmark.played));
    kept
}

/// The one that choosing this plan carries on with.
pub fn kept_for<'a>(plan: &Plan, profile: &'a Profile) -> Option<&'a SavedGame> {
    let (slot, kept) = (plan.slot(), kept_games(plan.way.game, profile));
    kept.into_iter()
        .map(|(saved, _)| saved)
        .find(|saved| saved.bookmark.slot == slot && plan.challenge.is_none())
}

/// The one that a launch returns to.
pub fn to_resume<'a>(game: &Game, profile: &'a Profile) -> Option<&'a SavedGame> {
    let kept = kept_games(game, profile).into_iter().map(|(saved, _)| saved);
    kept.filter(|saved| saved.bookmark.resume != Resume::OnRequest)
        .max_by_key(|saved| saved.bookmark.precedence())
}

/// All of a kept game's plan but a level from a file, which is in its replay. None if it makes no sense.
pub fn plan_of(saved: &SavedPlan, lineup: Lineup, library: &Library) -> Option<Plan> {
    if let Some(id) = &saved.mission {
        return journey::with_id(id).map(|mission| mission.plan(library));
    }
    let way =
        games::way_named(&saved.way).filter(|way| way.people.range().contains(&saved.people))?;
    let level = match &saved.level {
        Some(SavedLevel::BuiltIn(word)) => {
            library.named(word).filter(|entry| entry.stage.kind() == way.kind.format.kind)
        }
        Some(SavedLevel::File(_)) | None => None,
    };
    let lineup = Lineup { difficulty: saved.difficulty, people: saved.people, ..lineup };
    let plan = Plan::new(way, lineup, library, saved.date.parse().ok()?)
        .with_options(&Selection(saved.options.clone()));
    let plan = Plan { roster: Roster::restored(&saved.roster), ..plan };
    let target = saved.challenge.map(|terms| terms.target);
    let is_sound = saved.start_at > 0
        && !matches!(target, Some(Target::Place(place)) if place >= plan.seats())
        && saved.rounds.iter().all(|order| plan.is_an_order(order))
        && saved.party.iter().all(|party| party::is_sound(party, &plan, library));
    is_sound.then(|| Plan {
        level: level.cloned(),
        start_at: saved.start_at,
        rounds: saved.rounds.clone(),
        party: saved.party.clone().map(Into::into),
        ..plan
    })
}

/// A kept game, played through to where it was left. That takes a while.
pub struct Loaded {
    pub bookmark: Bookmark,
    /// None if it is damaged.
    pub session: Option<Box<dyn Session>>,
    pub referee: Option<Referee>,
}

impl Loaded {
    pub fn new(
        SavedGame { bookmark, recording, ghost }: SavedGame,
        lineup: Lineup,
        library: &Library,
    ) -> Self {
        let load = || {
            let (plan, replay) =
                (plan_of(&bookmark.plan, lineup, library)?, recording.replay().ok()?);
            let challenge = bookmark.plan.challenge.map(|terms| Challenge { terms, ghost }.into());
            let mut session = (plan.way.load)(replay, Plan { challenge, ..plan })
                .ok()
                .filter(|_| replay.summary.label.way == bookmark.plan.way)?;
            let referee =
                session.plan().mission.map(|mission| Referee::after(mission, &mut *session));
            if referee.is_none() {
                session.seek(session.length());
            }
            Some((session, referee))
        };
        let (session, referee) = load().unzip();
        Self { session, referee: referee.flatten(), bookmark }
    }
}
