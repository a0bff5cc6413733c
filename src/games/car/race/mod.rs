//! A race, a cup's round or a time trial, as the screens get it.

mod calls;
mod camera;
mod coaching;
mod effects;
pub mod elimination;
mod ghost;
mod photo;
mod racers;
mod remarks;
mod scene;
mod timing;
mod trails;
mod trial;
mod weapons;

use std::{
    cell::Cell,
    sync::{Arc, OnceLock},
};

use camera::{Framing, Lead};
use effects::RaceEffects;
use glam::Vec2;
use photo::PhotoFinish;
use racers::Figure;
use remarks::Remarks;
use timing::{Timing, Tower};
use trial::Trial;

use super::{
    SharedMsg, cars, cars::Pose, landmarks::Site, options, results, results::TrialTargets, sounds,
    sounds::Sound, tips, ways,
};
use crate::{
    audio::{Ambience, Cue},
    games::{
        Feat, Feedback, HintKind, Hud, Lesson, Milestone, Plan, Presenter, ResultsPage, Selection,
        Status, Tick, Tip, Way, tags,
    },
    gfx::Canvas,
    profile::{
        Profile,
        settings::{Assists, Settings},
    },
    sim::{
        Input, SeatId, Ticks,
        driving::{
            CarId, Race, RaceEvent,
            race::{Cause, Racer},
        },
    },
    ui::messages::{Message, Msg, clock},
};

/// How long a race goes on in view once every person has finished.
const COOL_DOWN: Ticks = Ticks(130);

/// Seen from far off, cars are drawn a little large.
const WIDE_CAR_SIZE: f32 = 1.12;

#[derive(Default)]
pub struct RacePresenter {
    effects: RaceEffects,
    remarks: Remarks,
    photo: PhotoFinish,
    lead: Lead,
    tower: Tower,
    site: OnceLock<Site>,
    /// As it was last drawn.
    framing: Cell<Framing>,
    /// Empty in any other way.
    pub trial: Trial,
}

fn is_trial(plan: &Plan) -> bool {
    *plan.way == ways::TRIAL
}

fn can_be_close(race: &Race) -> bool {
    race.options.people <= 1
}

fn middle_of_grid(race: &Race) -> Vec2 {
    race.track.course.station_at(-110.0).at.as_vec2()
}

/// Which race this is, such as "Meadow Cup · Race 2 · Bow Tie · Reversed".
fn heading(plan: &Plan, hud: &Hud<'_>) -> String {
    let (text, mut parts) = (hud.resources.text, Vec::new());
    // A replay has only the one race of its cup.
    if *plan.way == ways::CUP && !hud.action_caps.is_empty() {
        parts.push(text[ways::cup_name(plan)].to_owned());
        parts.push(text.fill(Msg::RoundNumber, [("round", (plan.rounds.len() + 1).into())]));
    }
    parts.push(hud.title.clone());
    if !hud.has_goal {
        parts.extend(plan.options.changes(options::AGAINST_MEDALS, text));
    }
    parts.join(" · ")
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
    let placed = tick.events.iter().filter_map(|&event| match event {
        RaceEvent::Finished(id) => Some(id),
        RaceEvent::Left { car, cause: Cause::TimedOut } => Some(car),
        _ => None,
    });
    placed.filter(|id| is_person(id.0)).map(|id| race.place(id)).min()
}

/// Those of a seat's counts that are not zero.
fn feats_of<const N: usize>(
    CarId(seat): CarId,
    counts: [(&'static dyn Message, u32); N],
) -> impl Iterator<Item = Feat> {
    let feats = counts.into_iter().filter(|&(_, count)| count > 0);
    feats.map(move |(title, count)| Feat { seat: SeatId(seat), title, count })
}

impl Presenter for RacePresenter {
    type Rules = Race;

    fn prepare(&mut self, race: &Race, plan: &Plan, profile: &Profile, earlier: Option<&Self>) {
        if is_trial(plan) && plan.mission.is_none() {
            self.trial.prepare(race, plan, profile, earlier.map(|earlier| &earlier.trial));
        } else if let Some(earlier) = earlier.filter(|_| is_trial(plan)) {
            self.trial.chase_own_best(&earlier.trial);
        }
    }

    fn poll(&mut self) {
        self.trial.poll();
    }

    fn follow(&mut self, tick: &Tick<'_, Race>, feedback: &mut Feedback) {
        self.effects.follow(tick);
        self.lead.follow(tick.now);
        self.tower.follow(tick.now);
        feedback
            .cues
            .extend(tick.events.iter().filter_map(|&event| sounds::race_cue(event, tick.now)));
        feedback.cues.extend(self.remarks.follow(tick).then(|| Cue::of(Sound::Overtake)));
        feedback.cues.extend(self.photo.follow(tick.now).then(|| Cue::of(Sound::PhotoFinish)));
        if is_trial(tick.plan) {
            self.trial.follow(tick, feedback);
        } else {
            feedback.milestones.extend(place_won(tick).map(Milestone::Place));
        }
    }

    fn clear_effects(&mut self) {
        (self.effects, self.remarks, self.photo, self.tower, self.trial.own_laps) =
            Default::default();
    }

    fn draw(&self, canvas: &mut Canvas, before: &Race, now: &Race, plan: &Plan, hud: &Hud<'_>) {
        let (blend, roster) = (hud.blend, &plan.roster);
        let pose = Pose::between(&before.racer(CarId(0)).car, &now.racer(CarId(0)).car, blend);
        let focus = self.lead.focus(pose, blend);
        let framing = Framing::of(plan, hud);
        self.framing.set(framing);
        // The camera closes in on someone who has finished. In mid-race, it waits for its ground.
        let is_wanted = framing.is_close
            || hud.resources.profile.settings().close_camera
            || now.people_finished().is_some() && !canvas.look.is_calm;
        let is_close = is_wanted
            && can_be_close(now)
            && (!now.has_started()
                || framing.is_close
                || canvas
                    .is_ready(|canvas| framing.camera(Some(focus)).lay_track(canvas, &now.track)));
        let camera = framing.camera(is_close.then_some(focus));
        let size = if is_close && !framing.is_close { 1.0 } else { WIDE_CAR_SIZE };
        let figures = Figure::all(before, now, size, hud);

        let mut timing = Timing::of(now, roster, &self.tower, &self.trial, hud);
        if framing.is_bare {
            timing.leave_out_standings();
        }
        camera.draw_ground(canvas, &now.track, &timing, |canvas| {
            timing.draw(canvas, hud.resources.text)
        });
        if !hud.has_goal {
            timing.draw_clocks(canvas, now, self.trial.split);
        }
        camera.look(canvas, |canvas| {
            coaching::draw(canvas, plan, &figures);
            scene::draw(canvas, self, camera, &figures, roster, hud);
            tags::draw(canvas, &scene::tags(&figures, roster, hud), scene::TORUS);
        });
        // Where the car will have been for a while, so that a call does not hop from half to half.
        let watched = camera.view.apply(if is_close { focus } else { middle_of_grid(now) });
        canvas.viewed(camera.overlay(), |canvas| {
            calls::draw(canvas, now, plan, &heading(plan, hud), self.photo, watched, hud)
        });
        if !canvas.look.is_calm && !hud.is_held {
            canvas.shake(self.effects.shake(blend));
        }
    }

    fn ambience(race: &Race) -> Ambience {
        sounds::race_ambience(race)
    }

    fn hints(race: &Race, _: &Plan) -> Vec<HintKind> {
        let camera = can_be_close(race).then_some(HintKind::Camera);
        camera.into_iter().chain([HintKind::Retry, HintKind::Menu]).collect()
    }

    fn people(&self, race: &Race, settings: &Settings) -> Vec<Vec2> {
        let place = |racer: &Racer| {
            let pose = Pose::between(&racer.car, &racer.car, 0.0);
            let framing = self.framing.get();
            let is_close = (settings.close_camera || framing.is_close) && can_be_close(race);
            framing.camera(is_close.then(|| self.lead.focus(pose, 0.0))).view.apply(pose.at)
        };
        race.people().iter().map(place).collect()
    }

    /// The launch is left to the driver.
    fn assist(race: &Race, seat: SeatId, input: Input, assists: Assists) -> Input {
        if !race.has_started() {
            return input;
        }
        cars::with_steering(cars::with_throttle(input, assists), race, CarId(seat.0), assists)
    }

    fn pace(&self) -> f64 {
        self.photo.pace()
    }

    fn tip(race: &Race, lesson: Lesson) -> Option<Tip> {
        tips::in_race(race, lesson)
    }

    fn results(&self, race: &Race, plan: &Plan) -> Option<ResultsPage> {
        let (race, plan) = (race.clone(), plan.clone());
        let targets =
            self.trial.medals.map(|medals| TrialTargets { medals, ghost: self.trial.opponent });
        Some(Arc::new(move |ending| results::page(ending, &plan, &race, targets)))
    }

    fn figures(race: &Race) -> Vec<String> {
        let times = race.racers().iter().map(|racer| racer.lap.finished.map(clock));
        times.map(Option::unwrap_or_default).collect()
    }

    fn feats(race: &Race) -> Vec<Feat> {
        let of = |&id: &CarId| {
            let (tally, start) = (race.tallies[id.0], race.chart.places(id).next().unwrap_or(0));
            let gained = start.saturating_sub(race.place(id)) as u32;
            feats_of(
                id,
                [
                    (&SharedMsg::MostItemHits, tally.hits),
                    (&SharedMsg::MostDrifts, tally.drifts),
                    (&SharedMsg::MostPlacesGained, gained),
                ],
            )
        };
        race.order().iter().flat_map(of).collect()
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

    fn challenge_way(end: &Race) -> Option<(&'static Way, Selection)> {
        let (id, class) =
            (ghost::best_driver(end)?, end.options.tuning.class().unwrap_or_default());
        Some((&ways::TRIAL, Selection::default().with(end.options.models[id.0]).with(class)))
    }
}
