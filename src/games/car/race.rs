//! A race, a cup's round or a time trial, as the screens get it.

use std::sync::{Arc, OnceLock};

use glam::Vec2;

use super::{
    cars, ghost,
    ghost::{GhostLap, LapWatcher},
    landmarks::Site,
    race_effects::RaceEffects,
    race_scene, results, sounds,
    timing::{RaceAreas, Timing},
    ways,
};
use crate::{
    audio::Ambience,
    games::{
        Feedback, GhostChoice, HintKind, Hud, Milestone, Plan, Presenter, ResultsPage, Status,
        Tick, Way,
    },
    gfx::Canvas,
    profile::{Profile, Task, settings::Settings},
    sim::{
        Input, SeatId, Splits, Ticks,
        driving::{CarId, Race, RaceEvent, proving, track::Medals},
    },
};

/// How long a race goes on in view once every person has finished.
const COOL_DOWN: Ticks = Ticks(110);

/// A time at the end of a sector, against the best lap's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SplitTime {
    pub time: Ticks,
    pub to_beat: Ticks,
    /// When it was set, in race time.
    pub at: Ticks,
}

#[derive(Default)]
pub struct RacePresenter {
    effects: RaceEffects,
    site: OnceLock<Site>,
    /// The rest belongs to a time trial.
    pub medals: Option<Medals>,
    pub split: Option<SplitTime>,
    pub ghost: Option<GhostLap>,
    own_laps: LapWatcher,
    medal_fetch: Task<Medals>,
    ghost_fetch: Task<Option<GhostLap>>,
}

fn is_trial(plan: &Plan) -> bool {
    *plan.way == ways::TRIAL
}

impl RacePresenter {
    fn follow_trial(&mut self, tick: &Tick<'_, Race>, feedback: &mut Feedback) {
        self.own_laps.watch(tick.now, CarId(0));
        for &event in tick.events {
            match event {
                RaceEvent::Split { sector, time, .. } => {
                    let against = |best: Splits| SplitTime {
                        time,
                        to_beat: best.0[sector],
                        at: tick.now.time(),
                    };
                    self.split = tick.best_lap.map(against);
                }
                RaceEvent::Lapped { splits, .. } => {
                    feedback.milestones.push(Milestone::Lap(splits))
                }
                _ => {}
            }
        }
        let races_own_best =
            tick.plan.challenge.is_none() && tick.plan.lineup.ghost == GhostChoice::OwnBest;
        if races_own_best && tick.plan.is_ranked() {
            self.offer_ghost(self.own_laps.best.clone());
        }
    }

    fn offer_ghost(&mut self, lap: Option<GhostLap>) {
        self.ghost = self.ghost.take().into_iter().chain(lap).min_by_key(GhostLap::time);
    }
}

/// The best place that a person took, on the tick that it is settled.
fn place_won(tick: &Tick<'_, Race>) -> Option<usize> {
    let (race, is_person) = (tick.now, |seat: usize| seat < tick.now.options.people);
    if *tick.plan.way == ways::CUP {
        // A cup is won on every rival's result.
        let is_decided = ways::is_last_round(tick.plan) && race.is_over() && !tick.before.is_over();
        return is_decided
            .then(|| ways::standings(tick.plan, race))?
            .order
            .iter()
            .position(|seat| is_person(seat.0));
    }
    tick.events.iter().find_map(|&event| match event {
        RaceEvent::Finished(id) if is_person(id.0) => Some(race.place(id)),
        _ => None,
    })
}

impl Presenter for RacePresenter {
    type Rules = Race;

    fn prepare(&mut self, race: &Race, plan: &Plan, profile: &Profile, earlier: Option<&Self>) {
        if !is_trial(plan) {
            return;
        }
        self.medals = race.track.design.medals.or(earlier.and_then(|earlier| earlier.medals));
        if self.medals.is_none() {
            let track = Arc::clone(&race.track);
            self.medal_fetch = profile.platform().spawn(move |_| proving::medals_by_bot(&track));
        }
        match earlier.filter(|earlier| !earlier.ghost_fetch.is_pending()) {
            Some(earlier) => self.ghost.clone_from(&earlier.ghost),
            None => self.ghost_fetch = GhostLap::fetch(plan, profile),
        }
    }

    fn poll(&mut self) {
        self.medals = self.medals.or(self.medal_fetch.poll());
        let fetched = self.ghost_fetch.poll().flatten();
        self.offer_ghost(fetched);
    }

    fn follow(&mut self, tick: &Tick<'_, Race>, feedback: &mut Feedback) {
        self.effects.follow(tick);
        feedback
            .cues
            .extend(tick.events.iter().filter_map(|&event| sounds::race_cue(event, tick.now)));
        if is_trial(tick.plan) {
            self.follow_trial(tick, feedback);
        } else {
            feedback.milestones.extend(place_won(tick).map(Milestone::Place));
        }
    }

    fn clear_effects(&mut self) {
        (self.effects, self.own_laps) = Default::default();
    }

    fn draw(&self, canvas: &mut Canvas, before: &Race, now: &Race, _: &Plan, hud: &Hud<'_>) {
        let timing = Timing::of(now, self.medals, hud);
        race_scene::draw_ground(canvas, now, &timing, hud);
        timing.draw_clocks(canvas, now, self.split);
        let site = self.site.get_or_init(|| Site::of(&now.track));
        race_scene::draw_cars(canvas, before, now, &self.effects, self.ghost.as_ref(), site, hud);
    }

    fn ambience(race: &Race) -> Ambience {
        sounds::race_ambience(race)
    }

    fn hints(_: &Race, _: &Plan) -> Vec<HintKind> {
        vec![HintKind::Retry, HintKind::Menu]
    }

    fn people(race: &Race) -> Vec<Vec2> {
        let view = RaceAreas::default().view();
        race.people().iter().map(|racer| view.apply(racer.car.position.as_vec2())).collect()
    }

    fn assist(_: &Race, _: SeatId, input: Input, settings: &Settings) -> Input {
        cars::with_throttle(input, settings)
    }

    fn results(&self, race: &Race, plan: &Plan) -> Option<ResultsPage> {
        let (race, plan, medals) = (race.clone(), plan.clone(), self.medals);
        Some(Arc::new(move |ending| results::page(ending, &plan, &race, medals)))
    }

    fn status(race: &Race) -> Status {
        let has_cooled = race.people_finished().map(|finished| race.time() > finished + COOL_DOWN);
        match (has_cooled, race.is_over()) {
            (Some(false), _) | (None, false) => Status::Running,
            (Some(true), false) => Status::PlayingOut,
            (Some(true) | None, true) => Status::Over,
        }
    }

    fn is_unfinished(race: &Race, plan: &Plan) -> bool {
        if *plan.way == ways::CUP {
            !(ways::is_last_round(plan) && race.is_over())
        } else {
            race.people_finished().is_none()
        }
    }

    fn challenge_way(end: &Race) -> Option<&'static Way> {
        ghost::best_driver(end).map(|_| &ways::TRIAL)
    }
}
