//! What a game adds to its rules: pictures, sounds, records and results.

use glam::Vec2;

use super::{HintKind, Hud, Interlude, Lesson, Plan, ResultsPage, Selection, Tip, Way};
use crate::{
    audio::{Ambience, Cue},
    gfx::{Canvas, Look},
    profile::{
        Profile,
        settings::{Assists, Settings},
    },
    sim::{Input, Medal, Rules, Score, SeatId, Splits, Ticks},
    ui::messages::Message,
};

/// One tick that has just been played.
pub struct Tick<'a, R: Rules> {
    pub before: &'a R,
    pub now: &'a R,
    pub events: &'a [R::Event],
    pub plan: &'a Plan,
    pub look: Look,
    /// The record, as it stood before this tick.
    pub best_lap: Option<Splits>,
}

/// Something that the records care about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    /// For a game that holds one attempt after another.
    RunBegan,
    RunEnded,
    Lap(Splits),
    /// From 0.
    Place(usize),
    ClassicLevel(u32),
    /// Won on the level with this fingerprint.
    Medal {
        level: u32,
        medal: Medal,
    },
}

/// Something that one seat did, which may earn an award at a party.
#[derive(Clone, Copy)]
pub struct Feat {
    pub seat: SeatId,
    /// The award, which goes to the seat with the highest count.
    pub title: &'static dyn Message,
    pub count: u32,
}

/// What a tick calls for outside the game.
#[derive(Debug, Default)]
pub struct Feedback {
    /// The tick that all of it belongs to.
    pub tick: Ticks,
    pub cues: Vec<Cue>,
    pub milestones: Vec<Milestone>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Running,
    /// The people are done, and the rest can be played at any speed.
    PlayingOut,
    Over,
}

/// It holds what is shown but is no part of the rules, such as particles.
pub trait Presenter: Default + Send + 'static {
    type Rules: Rules;

    /// Starts fetching whatever takes a while. `earlier` presented the attempt before a retry.
    fn prepare(
        &mut self,
        _game: &Self::Rules,
        _plan: &Plan,
        _profile: &Profile,
        _earlier: Option<&Self>,
    ) {
    }
    /// Takes in what has been fetched.
    fn poll(&mut self) {}
    fn follow(&mut self, tick: &Tick<'_, Self::Rules>, feedback: &mut Feedback);
    /// The game has jumped to another moment.
    fn clear_effects(&mut self);
    fn draw(
        &self,
        canvas: &mut Canvas,
        before: &Self::Rules,
        now: &Self::Rules,
        plan: &Plan,
        hud: &Hud<'_>,
    );

    /// The drones and the tune. The volumes are left for the caller to set.
    fn ambience(game: &Self::Rules) -> Ambience;
    fn hints(game: &Self::Rules, plan: &Plan) -> Vec<HintKind>;
    /// Where the people are, in the layout.
    fn people(&self, game: &Self::Rules, settings: &Settings) -> Vec<Vec2>;
    /// A person's input, with the aids that they have switched on. The rules and replays see only the result.
    fn assist(game: &Self::Rules, seat: SeatId, input: Input, assists: Assists) -> Input;
    /// None for a game that never ends.
    fn results(&self, game: &Self::Rules, plan: &Plan) -> Option<ResultsPage>;

    /// The scene that belongs just before the game's next tick, if one does.
    fn interlude(_game: &Self::Rules, _plan: &Plan) -> Option<Interlude> {
        None
    }

    /// What someone who is learning this should be told just now.
    fn tip(_game: &Self::Rules, _lesson: Lesson) -> Option<Tip> {
        None
    }

    /// The share of its usual speed at which the game is to be shown just now.
    fn pace(&self) -> f64 {
        1.0
    }

    /// The score so far, and the level or the flags that it took.
    fn score(_game: &Self::Rules) -> Option<(Score, u32)> {
        None
    }

    /// What each seat scored, or its time, as a party's tally shows it.
    fn figures(_game: &Self::Rules) -> Vec<String> {
        Vec::new()
    }

    fn feats(_game: &Self::Rules) -> Vec<Feat> {
        Vec::new()
    }

    fn status(game: &Self::Rules) -> Status {
        if game.is_over() { Status::Over } else { Status::Running }
    }

    /// Whether leaving it now would lose something.
    fn is_unfinished(game: &Self::Rules, _plan: &Plan) -> bool {
        !game.is_over()
    }

    /// The way in which a game that ended like this can be played against, if there is one, and
    /// the options that make that fair.
    fn challenge_way(_end: &Self::Rules) -> Option<(&'static Way, Selection)> {
        None
    }
}
