//! One game being played or watched: its state, its history, its clock and who steers it.

use std::time::Duration;

use super::{
    ghosts::Ghost,
    plan::{Contest, Plan},
    scoring::Run,
    viewer::Viewer,
};
use crate::{
    app::{clock::Ticker, draw::palette::Look, effects::Effects},
    replay::{MAX_LENGTH, Summary, Timeline},
    sim::{
        Bots, Event, Game, Inputs, Seed, Ticks,
        driving::{Difficulty, proving, track::Medals},
    },
    store::{Store, records::RunId, settings::GameSpeed},
};

/// How long a race goes on in view once every person has finished.
const COOL_DOWN: Ticks = Ticks(110);

/// Why a game stands still with no menu over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    ForArrow,
    ForAnyKey,
}

/// How fast time runs, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{_0}%")]
pub struct Rate(pub u16);

impl Rate {
    pub const NORMAL: Self = Self(100);
    pub const PRACTICE: [Self; 6] = [Self(25), Self(50), Self(75), Self(100), Self(125), Self(150)];
}

/// A time at the end of a sector, against the best lap's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub time: Ticks,
    pub to_beat: Ticks,
    /// When it was set, in race time.
    pub at: Ticks,
}

pub struct Session {
    pub plan: Plan,
    pub game: Game,
    /// The game one tick ago. Drawing blends the two.
    pub previous: Game,
    pub timeline: Timeline,
    /// How far along the timeline the game is. In play, that is its end.
    pub position: Ticks,
    pub effects: Effects,
    pub hold: Option<Hold>,
    pub ticker: Ticker,
    pub rate: Rate,
    /// The lowest game speed that it has been played at, which decides the records that it counts for.
    pub slowest: Option<GameSpeed>,
    pub shows_intents: bool,
    pub is_demo: bool,
    pub run: Run,
    /// These three belong to a time trial.
    pub medals: Option<Medals>,
    pub split: Option<Split>,
    pub ghost: Option<Ghost>,
    /// With one, the inputs come from the timeline.
    pub viewer: Option<Viewer>,
    /// What is known of a replay from a file.
    pub summary: Option<Summary>,
    bots: Bots,
}

impl Session {
    pub fn new(plan: Plan, seed: Seed, is_demo: bool, store: &mut Store) -> Self {
        let game = plan.game(seed, &store.library);
        let (difficulty, medals) = match (&plan, &game) {
            (Plan::Race(plan), Game::Race(race)) => (
                plan.lineup.difficulty,
                (plan.contest == Contest::Trial).then(|| proving::medals(&race.track)),
            ),
            _ => (Difficulty::default(), None),
        };
        Self {
            hold: (matches!(game, Game::Maze(_)) && !is_demo).then_some(Hold::ForArrow),
            shows_intents: plan.is_practice(),
            is_demo,
            medals,
            bots: Bots::new(difficulty, seed, is_demo),
            run: Run::new(store.new_run()),
            ..Self::along(plan, Timeline::new(game))
        }
    }

    pub fn watching(timeline: Timeline, summary: Option<Summary>) -> Self {
        let start = timeline.game_at(Ticks::ZERO);
        let medals = if let Game::Race(race) = &start {
            (race.options.cars == 1).then(|| proving::medals(&race.track))
        } else {
            None
        };
        Self {
            viewer: Some(Viewer::default()),
            summary,
            medals,
            ..Self::along(Plan::Recorded(start.into()), timeline)
        }
    }

    fn along(plan: Plan, timeline: Timeline) -> Self {
        let game = timeline.game_at(Ticks::ZERO);
        Self {
            plan,
            previous: game.clone(),
            game,
            timeline,
            position: Ticks::ZERO,
            effects: Effects::default(),
            hold: None,
            ticker: Ticker::default(),
            rate: Rate::NORMAL,
            slowest: None,
            shows_intents: false,
            is_demo: false,
            run: Run::new(RunId::default()),
            summary: None,
            medals: None,
            split: None,
            ghost: None,
            viewer: None,
            bots: Bots::new(Difficulty::default(), Seed(0), false),
        }
    }

    /// False for a replay or a ghost that is not what it names.
    pub fn is_standard(&self) -> bool {
        self.summary.as_ref().is_none_or(|summary| summary.report.standard)
            && self.ghost.as_ref().is_none_or(|ghost| ghost.is_standard)
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        match &self.game {
            _ if self.viewer.is_some() => false,
            Game::Race(race) => race
                .people_finished()
                .map_or(race.is_over(), |finished| race.time() > finished + COOL_DOWN),
            game => game.is_over(),
        }
    }

    /// Runs the rest of a race at once, so that the results hold every rival's real time.
    pub fn run_to_the_flag(&mut self) {
        while matches!(&self.game, Game::Race(race) if !race.is_over()) {
            self.tick(Inputs::default(), self.effects.look);
        }
    }

    pub fn ticks_due(&mut self, elapsed: Duration, speed: GameSpeed) -> u32 {
        self.slowest = Some(self.slowest.map_or(speed, |slowest| slowest.min(speed)));
        let speed = if self.viewer.is_some() { GameSpeed::FULL } else { speed };
        self.ticker.advance(elapsed, f64::from(speed.share()) * f64::from(self.rate.0) / 100.0)
    }

    /// One tick, given the people's inputs. The bots add theirs.
    pub fn tick(&mut self, mut inputs: Inputs, look: Look) -> Vec<Event> {
        let mut events = Vec::new();
        self.previous.clone_from(&self.game);
        match (&mut self.viewer, self.timeline.inputs_from(self.position).first()) {
            (Some(_), Some(recorded)) => inputs = *recorded,
            (Some(viewer), None) => {
                viewer.is_paused = true;
                return events;
            }
            (None, _) if self.game.is_over() && !matches!(self.game, Game::Race(_)) => {
                return events;
            }
            (None, _) => self.bots.fill(&self.game, &mut inputs),
        }
        self.game.step(&inputs, &mut |event| events.push(event));
        self.effects.follow(&self.previous, &self.game, &events, look);
        self.position += Ticks::ONE;
        if self.viewer.is_none() {
            self.remember(inputs);
        }
        events
    }

    fn remember(&mut self, inputs: Inputs) {
        self.timeline.push(inputs, &self.game);
        // Left running for days, it starts its history afresh and does not grow without end.
        if self.timeline.length() >= MAX_LENGTH {
            (self.timeline, self.position) = (Timeline::new(self.game.clone()), Ticks::ZERO);
        }
    }

    pub fn seek(&mut self, moment: Ticks) {
        self.position = moment.min(self.timeline.length());
        self.game = self.timeline.game_at(self.position);
        self.previous.clone_from(&self.game);
        self.effects = Effects::default();
    }

    pub fn can_rewind(&self) -> bool {
        self.plan.is_practice() || self.plan == Plan::FreeDrive
    }

    /// Takes back some ticks for good.
    pub fn rewind(&mut self, ticks: Ticks) {
        self.seek(self.position.since(ticks));
        self.timeline.truncate(self.position);
    }
}
