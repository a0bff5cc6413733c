//! Starting, resuming, restarting and ending games. No game is dropped here without being kept or asked about.

use super::{Hold, Play, Start, attempt::Attempt, seating_for};
use crate::{
    games::{Feature, Interlude, Plan, ResultsPage, journey::Arrival},
    profile::{Platform, records::RunId, unfinished::Resume},
    screens::{
        context::{Context, Side},
        interlude::InterludeScreen,
        journey::{Map, Outcome},
        kept,
        kept::Loaded,
        menus::{
            initials::Signing, picker::Picker, question::RestartQuestion, results::Results,
            sources::Sources,
        },
        playback::Playback,
        screen::{Answer, Request, Screen, Transition},
    },
    sim::SeatId,
    ui::messages::Msg,
};

impl Play {
    pub(super) fn grant(&mut self, request: Request, context: &mut Context) -> Answer {
        Answer::Break(match request {
            Request::Restart if self.is_worth_asking() => {
                let warning =
                    if self.has(Feature::Series) { Msg::RoundWillBeLost } else { Msg::WillBeLost };
                Transition::open(RestartQuestion { warning }, context)
            }
            Request::Restart | Request::RestartAnyway => {
                let plan = match self.attempt.plan().mission {
                    Some(mission) => mission.current().plan(&context.profile.library),
                    None => self.rotated(self.attempt.plan().clone()),
                };
                self.succeed(plan, context)
            }
            Request::Retire(seat) => self.retire(seat, context),
            Request::Leave if self.is_test() => Transition::Pop,
            other if self.is_test() => return Answer::Continue(other),
            Request::CarryOn => {
                self.attempt.pass_interlude();
                Transition::Stay
            }
            Request::Finish => {
                self.attempt.session.retire();
                self.finish(context)
            }
            Request::NextRound(plan) if plan.way.game != context.game => {
                // The party moves on to another game, and must not be found here too.
                self.succeed(context.plan(context.game.opening, context.lineup()), context);
                Transition::Ask(Request::Start(plan))
            }
            Request::NextRound(plan) => self.succeed(plan, context),
            Request::Start(plan) => match kept::kept_for(&plan, &context.profile) {
                Some(saved) => self.resume(saved.bookmark.id, context),
                None => self.start(self.rotated(plan), context),
            },
            Request::Resume(id) => self.resume(id, context),
            Request::Resumed(loaded) => Self::resumed(*loaded, context)
                .map_or(Transition::Stay, |play| self.give_way(play, context)),
            Request::Discard(id) => {
                if self.attempt.kept_id() == Some(id) {
                    self.succeed(context.plan(self.attempt.plan().way, context.lineup()), context);
                    self.cover(context);
                }
                context.profile.unfinished.discard(id);
                self.picker(context)
            }
            Request::Watch => Playback::of_run(
                self.attempt.scores.run.id,
                self.attempt.session.recording(),
                context,
            ),
            Request::Leave if let Some(mission) = self.attempt.plan().mission => {
                self.map(Some(Arrival::at(mission)), context)
            }
            Request::Journey(arrival) => self.map(arrival, context),
            Request::Leave | Request::Pick => self.picker(context),
            Request::NewLevel(file) => Transition::open(Sources::new(context.game, file), context),
            Request::OpenEditor(draft) => Transition::Edit(draft),
            other @ (Request::Edit(_)
            | Request::Rename(_)
            | Request::Replay(_)
            | Request::Saved(_)) => {
                return Answer::Continue(other);
            }
        })
    }

    /// Alone in a short game, a retry is part of playing it.
    fn is_worth_asking(&self) -> bool {
        let is_quick = self.has(Feature::QuickRetry) && self.attempt.plan().lineup.people == 1;
        self.attempt.kept_id().is_some() && !is_quick
    }

    /// From one game together to the next, the starting places move round.
    fn rotated(&self, mut plan: Plan) -> Plan {
        let last = self.attempt.plan();
        if last.is_together() && plan.is_together() && !plan.is_mid_series() {
            plan.roster.turn = last.roster.turn.wrapping_add(1);
        }
        plan
    }

    fn retire(&mut self, seat: SeatId, context: &Context) -> Transition {
        self.retired.push(seat);
        if self.is_deserted() {
            // The results follow at once, and say it.
            self.hold = None;
            return Transition::Stay;
        }
        let name = self.attempt.plan().roster.name(seat.0, &context.text);
        Transition::Tell(context.text.fill(Msg::HasRetired, [("name", name.into())]))
    }

    /// The same people go on in the same seats.
    fn succeed(&mut self, plan: Plan, context: &mut Context) -> Transition {
        if plan.lineup.people != self.attempt.plan().lineup.people {
            self.seating = seating_for(&plan, context);
        }
        self.retired.clear();
        self.hold = Hold::before(&plan, Start::Following);
        self.attempt.succeed(plan, self.resume, context);
        context.slide_in(Side::Right);
        Transition::Stay
    }

    fn start(&mut self, plan: Plan, context: &mut Context) -> Transition {
        let play = Self::new(plan, context.take_seed(), Some(Resume::AtLaunch), context);
        self.give_way(play, context)
    }

    fn resume(&self, id: RunId, context: &Context) -> Transition {
        let saved = context
            .profile
            .unfinished
            .get(id)
            .filter(|_| self.attempt.kept_id() != Some(id))
            .cloned();
        let (lineup, library) = (context.lineup(), context.profile.library.clone());
        saved.map_or(Transition::Stay, |saved| {
            let load = move |_: &Platform| {
                Transition::Ask(Request::Resumed(Loaded::new(saved, lineup, &library).into()))
            };
            Transition::after(context, load)
        })
    }

    fn give_way(&mut self, next: Self, context: &mut Context) -> Transition {
        self.attempt.put_aside(context);
        *self = Self { has_steered: self.has_steered, ..next };
        context.slide_in(Side::Right);
        Transition::Stay
    }

    fn picker(&mut self, context: &mut Context) -> Transition {
        // The list of replays has the game in progress too.
        self.attempt.save_all(context);
        context.profile.scan();
        Transition::open(
            Picker { current: self.attempt.plan().clone(), kept: self.attempt.kept_id() },
            context,
        )
    }

    fn map(&mut self, arrival: Option<Arrival>, context: &mut Context) -> Transition {
        match self.attempt.referee {
            Some(_) => self.attempt.put_aside(context),
            None => self.attempt.save_all(context),
        }
        Transition::push(Map::open(arrival, context))
    }

    fn results(&self, page: ResultsPage, context: &Context) -> Results {
        let scores = &self.attempt.scores;
        let (run, board) =
            (scores.run.clone(), scores.board(self.attempt.plan(), &context.profile));
        Results {
            page,
            run,
            board,
            is_test: self.is_test(),
            verdict: self
                .attempt
                .plan()
                .target()
                .and_then(|target| target.verdict(&*self.attempt.session, &context.text)),
            is_party: self.attempt.plan().party.is_some(),
        }
    }

    pub(super) fn show(&self, mut interlude: Interlude, context: &Context) -> Transition {
        let ending = interlude.ending.take().map(|page| self.results(page, context));
        Transition::push(InterludeScreen::new(interlude, ending))
    }

    /// What follows the end of a game.
    pub(super) fn finish(&mut self, context: &mut Context) -> Transition {
        let Attempt { session, scores, referee, stars_held, .. } = &mut self.attempt;
        let (has_just_ended, plan) =
            (scores.end_run(&**session, &mut context.profile), session.plan());
        if plan.is_demo() {
            let next = (plan.way.following)(plan, session.order(), &context.profile.library);
            return if self.is_test() { Transition::Pop } else { self.succeed(next, context) };
        }
        if let Some(referee) = referee {
            return Transition::open(Outcome::of(referee, *stars_held, context), context);
        }
        let Some(page) = session.results() else { return Transition::Stay };
        let results = self.results(page, context);
        if has_just_ended {
            Signing::sign_as_last(&results, &mut context.profile);
        }
        Transition::open(results, context)
    }
}
