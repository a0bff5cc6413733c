//! One game being played or watched, whichever game it is. This is all that the screens see of it.

use std::any::Any;

use glam::Vec2;

use super::{
    Feat, Feedback, HintKind, Hud, Interlude, Lesson, Lineup, Plan, ResultsPage, Status, Target,
    Tip,
};
use crate::{
    audio::Ambience,
    gfx::Canvas,
    profile::{
        Profile,
        levels::{Entry, Library},
        settings::Settings,
    },
    replay::Recording,
    sim::{Inputs, Meter, Outcome, Score, SeatId, Seed, Splits, Ticks},
};

pub trait Session: Any + Send {
    fn plan(&self) -> &Plan;
    /// How far along its timeline it is. In play, that is the end.
    fn position(&self) -> Ticks;
    fn length(&self) -> Ticks;
    fn status(&self) -> Status;
    fn is_unfinished(&self) -> bool;
    fn is_settled(&self) -> bool;
    fn score(&self) -> Option<(Score, u32)>;
    fn outcome(&self) -> Outcome;
    fn order(&self) -> Vec<SeatId>;
    fn feats(&self) -> Vec<Feat>;
    fn checksum(&self) -> u32;
    /// Of the ticks that `step` has played since the last seek.
    fn meter(&self) -> Meter;

    /// Starts fetching what it shows beside the game. `earlier` is the attempt before a retry.
    fn prepare(&mut self, profile: &Profile, earlier: Option<&dyn Session>);
    fn poll(&mut self);

    /// One tick, given the people's inputs. The bots add theirs. Short of the timeline's end, the
    /// recorded inputs are used instead.
    fn step(&mut self, inputs: Inputs, settings: &Settings, best_lap: Option<Splits>) -> Feedback;
    /// One tick with nobody to steer or to watch it.
    fn step_unseen(&mut self);
    /// Gives its level another name in reports and recordings.
    fn rename_level(&mut self, name: String);
    fn seek(&mut self, moment: Ticks);
    /// Forgets all that comes after the present.
    fn truncate(&mut self);
    /// Ends it here by the player's choice, although its rules would go on.
    fn retire(&mut self);

    /// How much of it a recording would hold.
    fn recorded_length(&self) -> Ticks;
    /// Of the whole timeline.
    fn recording(&self) -> Recording;
    /// Of the whole timeline. Checking it takes a while.
    fn report(&self) -> Report;
    /// The level that it begins on: the built-in one that plays the same, or else its own copy.
    fn first_level(&self, library: &Library) -> Option<Entry>;
    /// What a game against the whole of it would have to reach.
    fn target(&self) -> Option<Target>;
    /// A game against this one.
    fn challenge(&self, lineup: Lineup, is_standard: bool, profile: &Profile) -> Option<Plan>;

    fn draw(&self, canvas: &mut Canvas, hud: &Hud<'_>);
    fn ambience(&self) -> Ambience;
    fn hints(&self) -> Vec<HintKind>;
    fn people(&self, settings: &Settings) -> Vec<Vec2>;
    fn tip(&self, lesson: Lesson) -> Option<Tip>;
    fn pace(&self) -> f64;
    fn interlude(&self) -> Option<Interlude>;
    fn results(&self) -> Option<ResultsPage>;

    /// The game's own bot, to play for the first person `delay` ticks late.
    #[cfg(test)]
    fn stand_in(
        &self,
        skill: crate::sim::Skill,
        seed: Seed,
        delay: usize,
    ) -> super::stand_in::StandIn;
}

/// What `bot` and `replay --verify` print.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub level: String,
    pub seed: Seed,
    pub outcome: Outcome,
    pub ticks: Ticks,
    /// Whether the level is the one that it names, and the tuning a released one.
    pub is_standard: bool,
}
