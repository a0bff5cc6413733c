//! One attempt at a mission: it reads the game's meter, gives the stars, and stops the game.

use super::{Best, JourneySound, Mission};
use crate::{
    audio::Cue,
    games::{Session, Status, Tip, TipMsg, car},
    profile::{levels::Library, settings::Settings},
    sim::{Inputs, Measure, Meter, STARS, Ticks},
};

/// The game runs on for this long after the verdict, so that its last moment is seen.
const COOL_DOWN: Ticks = Ticks(54);
/// A tip outlasts its moment by this long, to be read.
const TIP_LINGERS: Ticks = Ticks(24);
const COUNTED_ALOUD: Ticks = Ticks::seconds(5);

pub struct Referee {
    pub mission: &'static Mission,
    /// It stands still from the verdict on.
    pub meter: Meter,
    /// Those that can no longer be lost.
    pub stars: usize,
    /// The time since the last of those was won, and since the count last changed.
    pub star_age: Ticks,
    pub count_age: Ticks,
    pub tip: Option<Tip>,
    tip_left: Ticks,
    since_verdict: Option<Ticks>,
}

impl Referee {
    pub fn new(mission: &'static Mission) -> Self {
        let (meter, stars, star_age, tip, tip_left, since_verdict) = Default::default();
        Self { mission, meter, stars, star_age, count_age: COOL_DOWN, tip, tip_left, since_verdict }
    }

    /// Watches a kept game from its start to where it was left.
    pub fn after(mission: &'static Mission, session: &mut dyn Session) -> Self {
        let (mut referee, settings) = (Self::new(mission), Settings::default());
        session.seek(Ticks::ZERO);
        while session.position() < session.length() {
            session.step(Inputs::default(), &settings, None);
            referee.follow(session);
        }
        referee
    }

    pub fn is_decided(&self) -> bool {
        self.since_verdict.is_some()
    }

    pub fn time_left(&self) -> Ticks {
        self.mission.goal.time_left(&self.meter)
    }

    pub fn count(&self) -> i64 {
        self.meter[self.mission.goal.measure]
    }

    /// What it would enter as a record. None before the verdict, or short of a finish.
    pub fn result(&self) -> Option<Best> {
        let goal = self.mission.goal;
        match goal.has_finished(&self.meter) {
            _ if !self.is_decided() => None,
            Some(false) => None,
            _ if goal.is_cumulative() && self.stars == STARS && goal.measure != Measure::Time => {
                Some(Best::Time(self.meter.time()))
            }
            _ => Some(Best::Count(self.count())),
        }
    }

    /// What cut it short, if anything did.
    pub fn mishap(&self) -> Option<TipMsg> {
        let Mission { goal, way, .. } = self.mission;
        let is_complete = goal.has_finished(&self.meter).unwrap_or(self.stars == STARS);
        match goal.until.filter(|&measure| self.meter[measure] > 0) {
            _ if is_complete || !self.is_decided() => None,
            Some(Measure::Crashes) => Some(TipMsg::EndCrashed),
            None if self.time_left().is_zero() => Some(TipMsg::EndTimeUp),
            _ if self.meter[Measure::Caught] == 0 => None,
            _ if way.kind == car::GAME.usual.kind => Some(TipMsg::EndKnockedOut),
            _ => Some(TipMsg::EndCaught),
        }
    }

    /// Call it after each tick. Returns that tick's sound.
    pub fn follow(&mut self, session: &mut dyn Session) -> Option<Cue> {
        self.star_age += Ticks::ONE;
        self.count_age += Ticks::ONE;
        if let Some(since) = &mut self.since_verdict {
            *since += Ticks::ONE;
            if *since >= COOL_DOWN {
                session.retire();
            }
            return None;
        }
        let (goal, count, time_left) = (self.mission.goal, self.count(), self.time_left());
        self.meter = session.meter();
        if self.count() != count {
            self.count_age = Ticks::ZERO;
        }
        let is_decided = goal.is_decided(&self.meter) || session.status() != Status::Running;
        self.since_verdict = is_decided.then_some(Ticks::ZERO);
        let stars = if is_decided || goal.is_cumulative() { goal.stars(&self.meter) } else { 0 };
        let held = self.stars;
        self.stars = held.max(stars);
        self.coach(session);
        // Running on would let it cross a finish that no longer counts.
        if goal.finish.is_some() && self.mishap() == Some(TipMsg::EndTimeUp) {
            session.retire();
        }
        if stars > held {
            self.star_age = Ticks::ZERO;
            return Some(JourneySound::StarWon.of_star(stars - 1));
        }
        let left = self.time_left();
        let is_counted =
            left < time_left && left <= COUNTED_ALOUD && left.0.is_multiple_of(Ticks::PER_SECOND);
        is_counted.then(|| JourneySound::LastSecond.into())
    }

    fn coach(&mut self, session: &dyn Session) {
        let tip = self.mission.lessons.iter().find_map(|&lesson| session.tip(lesson));
        if self.is_decided() {
            self.tip = self.mishap().map(TipMsg::alone);
        } else if tip.is_none() && self.tip_left.count_down() {
            self.tip = None;
        } else if tip.is_some() {
            (self.tip, self.tip_left) = (tip, TIP_LINGERS);
        }
    }
}

/// A bot's run for the third star, standing at its start. Making it takes a while.
pub fn demonstration(mission: &'static Mission, library: &Library) -> Box<dyn Session> {
    let (mut session, settings) = (mission.plan(library).begin(mission.seed), Settings::default());
    let mut inputs = Inputs::default();
    for press in mission.bots_run() {
        inputs[0] = press;
        session.step(inputs, &settings, None);
    }
    session.seek(Ticks::ZERO);
    session
}
