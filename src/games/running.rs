//! The one place where a game's rules and presenter become a [`Session`].

use std::any::Any;

use glam::Vec2;

use super::{
    Challenge, Feat, Feature, Feedback, HintKind, Hud, Interlude, Lesson, Levels, Lineup, Plan,
    Presenter, Report, ResultsPage, Selection, Session, Status, Target, Tick, Tip,
    challenge::{Terms, first_seats_place},
    party,
};
use crate::{
    audio::Ambience,
    gfx::{Canvas, Look},
    profile::{
        Profile,
        levels::{Entry, Library, Origin},
        party::Party,
        settings::{Assists, Settings},
    },
    replay::{Label, MAX_LENGTH, Recording, Replay, ReplayError, Timeline},
    sim::{Inputs, Meter, Outcome, Rules, Score, Seat, SeatId, Seed, Skill, Splits, Ticks},
};

pub struct Running<P: Presenter> {
    pub game: P::Rules,
    pub presenter: P,
    /// The game one tick ago. Drawing blends the two.
    before: P::Rules,
    bots: <P::Rules as Rules>::Bots,
    timeline: Timeline<P::Rules>,
    position: Ticks,
    plan: Plan,
    label: Label,
    meter: Meter,
    is_retired: bool,
}

impl<P: Presenter> Running<P> {
    pub fn start(game: P::Rules, plan: Plan, seed: Seed) -> Box<dyn Session> {
        let seats = Seat::field(plan.lineup.people, game.seats());
        let label = Label { way: plan.way.name.into(), level: plan.level_name(), seats };
        Self::along(Timeline::new(game), plan, label, seed)
    }

    /// Checks a replay, and stands at its start. A plan that lacks its level gets the replay's.
    pub fn load(replay: &Replay, mut plan: Plan) -> Result<Box<dyn Session>, ReplayError> {
        let (timeline, label) = (replay.play::<P::Rules>()?, replay.summary.label.clone());
        if plan.level.is_none() && !matches!(plan.way.levels, Levels::Own(_)) {
            let (origin, stage) = (
                Origin::File(label.level.clone().into()),
                timeline.game_at(Ticks::ZERO).first_stage(),
            );
            plan.level = stage.map(|stage| Entry { origin, stage });
        }
        Ok(Self::along(timeline, plan, label, replay.summary.seed))
    }

    fn along(
        timeline: Timeline<P::Rules>,
        plan: Plan,
        label: Label,
        seed: Seed,
    ) -> Box<dyn Session> {
        let game = timeline.game_at(Ticks::ZERO);
        let skill =
            Skill { difficulty: plan.lineup.difficulty, is_even: plan.even_field.is_some() };
        let (before, bots, position) = (game.clone(), game.bots(skill, seed), Ticks::ZERO);
        Box::new(Self {
            game,
            presenter: P::default(),
            before,
            bots,
            timeline,
            position,
            plan,
            label,
            meter: Meter::default(),
            is_retired: false,
        })
    }

    /// What a session is inside, if it is of this game.
    pub fn of(session: &dyn Session) -> Option<&Self> {
        (session as &dyn Any).downcast_ref()
    }

    fn advance(&mut self, mut inputs: Inputs, report: &mut dyn FnMut(<P::Rules as Rules>::Event)) {
        let recorded = self.timeline.inputs_from(self.position).next();
        match recorded {
            Some(recorded) => inputs = recorded,
            None => self.game.drive(&mut self.bots, self.plan.lineup.people, &mut inputs),
        }
        self.game.step(&inputs, report);
        self.position += Ticks::ONE;
        if recorded.is_none() {
            self.timeline.push(inputs, &self.game);
        }
        // Left running for days, it starts its history afresh and does not grow without end.
        if self.position > MAX_LENGTH {
            (self.timeline, self.position) = (Timeline::new(self.game.clone()), Ticks::ZERO);
        }
    }

    fn end(&self) -> P::Rules {
        if self.position == self.length() {
            self.game.clone()
        } else {
            self.timeline.game_at(self.length())
        }
    }
}

impl<P: Presenter> Session for Running<P> {
    fn plan(&self) -> &Plan {
        &self.plan
    }

    fn position(&self) -> Ticks {
        self.position
    }

    fn length(&self) -> Ticks {
        self.timeline.length()
    }

    fn status(&self) -> Status {
        if self.is_retired { Status::Over } else { P::status(&self.game) }
    }

    fn is_unfinished(&self) -> bool {
        let has_more = |party: &Party| party.orders.len() + 1 < party.programme.len();
        let is_mid_party = self.plan.party.as_deref().is_some_and(has_more);
        is_mid_party || !self.is_retired && P::is_unfinished(&self.game, &self.plan)
    }

    fn is_settled(&self) -> bool {
        self.game.is_settled()
    }

    fn score(&self) -> Option<(Score, u32)> {
        P::score(&self.game).filter(|&(score, _)| score > Score(0))
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn order(&self) -> Vec<SeatId> {
        self.game.order()
    }

    fn feats(&self) -> Vec<Feat> {
        P::feats(&self.game)
    }

    fn checksum(&self) -> u32 {
        self.game.checksum()
    }

    fn meter(&self) -> Meter {
        self.meter
    }

    fn prepare(&mut self, profile: &Profile, earlier: Option<&dyn Session>) {
        let earlier = earlier.and_then(Self::of).map(|earlier| &earlier.presenter);
        self.presenter.prepare(&self.game, &self.plan, profile, earlier);
    }

    fn poll(&mut self) {
        self.presenter.poll();
    }

    fn step(
        &mut self,
        mut inputs: Inputs,
        settings: &Settings,
        best_lap: Option<Splits>,
    ) -> Feedback {
        for (seat, input) in inputs.iter_mut().enumerate().take(self.plan.lineup.people) {
            let own = self.plan.roster.entrants.get(seat).map(|entrant| entrant.has_auto_throttle);
            let auto_throttle = own.unwrap_or(settings.auto_throttle);
            let assists = Assists { auto_throttle, ..Assists::of(settings) };
            *input = P::assist(&self.game, SeatId(seat), *input, assists);
        }
        self.before.clone_from(&self.game);
        let mut events = Vec::new();
        self.advance(inputs, &mut |event| events.push(event));
        self.game.measure(&self.before, &events, &mut self.meter);
        let Self { before, game: now, plan, .. } = self;
        let mut feedback = Feedback { tick: now.tick(), ..Feedback::default() };
        let tick = Tick { before, now, events: &events, plan, look: Look::of(settings), best_lap };
        self.presenter.follow(&tick, &mut feedback);
        feedback
    }

    fn step_unseen(&mut self) {
        self.advance(Inputs::default(), &mut |_| ());
    }

    fn rename_level(&mut self, name: String) {
        self.label.level = name;
    }

    fn seek(&mut self, moment: Ticks) {
        self.position = moment.min(self.length());
        self.game = self.timeline.game_at(self.position);
        self.before.clone_from(&self.game);
        self.meter = Meter::default();
        self.presenter.clear_effects();
    }

    fn truncate(&mut self) {
        self.timeline.truncate(self.position);
    }

    fn retire(&mut self) {
        self.is_retired = true;
    }

    fn recorded_length(&self) -> Ticks {
        self.game.recorded_length()
    }

    fn recording(&self) -> Recording {
        let (label, timeline) = (self.label.clone(), self.timeline.clone());
        Recording::new(move || {
            Replay::record(label, &timeline, &timeline.game_at(timeline.length()))
        })
    }

    fn report(&self) -> Report {
        let (end, level) = (self.end(), self.label.level.clone());
        let is_standard =
            end.has_released_tuning() && (!super::is_reserved(&level) || end.is_on(&level));
        Report {
            level,
            seed: end.seed(),
            outcome: end.outcome(),
            ticks: end.recorded_length(),
            is_standard,
        }
    }

    fn first_level(&self, library: &Library) -> Option<Entry> {
        let stage = self.timeline.game_at(Ticks::ZERO).first_stage()?;
        let origin = Origin::File(self.label.level.clone().into());
        Some(library.twin_of(&*stage).cloned().unwrap_or(Entry { origin, stage }))
    }

    fn target(&self) -> Option<Target> {
        let end = self.end();
        if P::challenge_way(&end).is_some() {
            Some(Target::Lap)
        } else if self.plan.way.has(Feature::Contest) {
            end.is_over().then(|| Target::Place(first_seats_place(&end.order())))
        } else {
            P::score(&end).map(|(score, _)| Target::Score(score))
        }
    }

    fn challenge(&self, lineup: Lineup, is_standard: bool, profile: &Profile) -> Option<Plan> {
        let (target, end, library) = (self.target()?, self.end(), &profile.library);
        let (way, options) =
            P::challenge_way(&end).unwrap_or((self.plan.way, Selection::default()));
        let mut plan = Plan::new(way, lineup, library, self.plan.date).with_options(&options);
        plan.level = plan.level.and_then(|_| self.first_level(library));
        plan.roster.seats = way.has(Feature::Contest).then(|| end.seats());
        let is_late = way.has(Feature::Daily) && plan.date != profile.platform().clock.today();
        let terms = Terms { target, seed: end.seed(), is_standard, is_late };
        let ghost = (target == Target::Lap).then(|| self.recording());
        plan.challenge = Some(Challenge { terms, ghost }.into());
        Some(plan)
    }

    fn draw(&self, canvas: &mut Canvas, hud: &Hud<'_>) {
        self.presenter.draw(canvas, &self.before, &self.game, &self.plan, hud);
    }

    fn ambience(&self) -> Ambience {
        P::ambience(&self.game)
    }

    fn hints(&self) -> Vec<HintKind> {
        P::hints(&self.game, &self.plan)
    }

    fn people(&self, settings: &Settings) -> Vec<Vec2> {
        self.presenter.people(&self.game, settings)
    }

    fn tip(&self, lesson: Lesson) -> Option<Tip> {
        P::tip(&self.game, lesson)
    }

    #[cfg(test)]
    fn stand_in(&self, skill: Skill, seed: Seed, delay: usize) -> super::stand_in::StandIn {
        super::stand_in::of::<P>(&self.game, skill, seed, delay)
    }

    fn pace(&self) -> f64 {
        self.presenter.pace()
    }

    fn interlude(&self) -> Option<Interlude> {
        P::interlude(&self.game, &self.plan)
    }

    fn results(&self) -> Option<ResultsPage> {
        match &self.plan.party {
            Some(so_far) => {
                let figures = P::figures(&self.game);
                Some(party::results(&self.plan, so_far, self.order(), figures, &self.feats()))
            }
            None => self.presenter.results(&self.game, &self.plan),
        }
    }
}
