//! What the screen around a game tells it, for it to draw.

use super::Resources;
use crate::{
    sim::{Score, Splits, Ticks},
    ui::{
        hints::Hint,
        input::Cap,
        messages::{Message, Msg, ShareMsg},
    },
};

/// A hint that a game wants shown. The screen knows the keys.
#[derive(Clone, Copy)]
pub enum HintKind {
    Steer(&'static dyn Message),
    Retry,
    Camera,
    Speed,
    Rewind,
    Pick,
    Switch,
    Menu,
}

pub struct Hud<'a> {
    pub resources: Resources<'a>,
    pub title: String,
    pub hints: Vec<Hint>,
    /// Each person's action key, where they are at this machine.
    pub action_caps: Vec<Cap>,
    /// How far to draw between the last two ticks.
    pub blend: f32,
    /// The best score on the game's board, leaving out the run being played.
    pub to_beat: Option<Score>,
    /// `to_beat` is a replay's score instead, and is shown before any other goal.
    pub has_target: bool,
    pub best_lap: Option<Splits>,
    /// The run being played has beaten an earlier one to the head of its table.
    pub is_best: bool,
    /// The last medal that it won is better than the one held before.
    pub is_new_medal: bool,
    /// A person is playing, and it cannot enter the records.
    pub is_unranked: bool,
    /// The game stands still, waiting for a key.
    pub is_held: bool,
    pub shows_aids: bool,
    /// The screen shows a goal and a clock of its own, so the game leaves out its clock and records.
    pub has_goal: bool,
    /// Where a newcomer should go next, and the keys that lead there.
    pub invitation: Option<Hint>,
}

impl<'a> Hud<'a> {
    /// With no hints, and no records to compare with.
    pub fn plain(resources: Resources<'a>, title: String, blend: f32) -> Self {
        Self {
            resources,
            title,
            hints: Vec::new(),
            action_caps: Vec::new(),
            blend,
            to_beat: None,
            has_target: false,
            best_lap: None,
            is_best: false,
            is_new_medal: false,
            is_unranked: false,
            is_held: false,
            shows_aids: false,
            has_goal: false,
            invitation: None,
        }
    }

    /// What `to_beat` is called.
    pub fn best_label(&self) -> &'a str {
        let text = self.resources.text;
        if self.has_target { &text[ShareMsg::TargetLabel] } else { &text[Msg::Best] }
    }

    /// The clock for idle flourishes, in seconds. It stands still when the game does, or motion is reduced.
    pub fn flourish_time(&self, tick: Ticks) -> f32 {
        // Wrapped hourly, so that an f32 keeps its precision.
        let wrapped = Ticks(tick.0 % Ticks::seconds(3600).0);
        if self.resources.look().is_calm { 0.0 } else { self.seconds(wrapped) }
    }

    /// A time that runs with the game, as it is in this frame.
    pub fn seconds(&self, age: Ticks) -> f32 {
        (age.0 as f32 + self.blend) / Ticks::PER_SECOND as f32
    }
}
