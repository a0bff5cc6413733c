//! Elimination, as the screens get it: a race's view, with a clock, bombers and bombs added.

mod announcements;
mod panels;
mod sky;
mod sounds;
mod way;

use std::sync::Arc;

use glam::Vec2;
use panels::Panels;
pub use sounds::BANK;
pub use way::WAY;

use super::{
    RacePresenter, SharedMsg, calls, camera::Camera, feats_of, heading, middle_of_grid,
    racers::Figure, scene,
};
use crate::{
    audio::Ambience,
    games::{
        Feat, Feedback, HintKind, Hud, Milestone, Plan, Presenter, ResultsPage, Status, Tick,
        contest::{self, Verdict},
        tags,
    },
    gfx::Canvas,
    profile::settings::{Assists, Settings},
    sim::{
        Input, Rules, SeatId, Ticks,
        driving::{
            CarId, Elimination, EliminationEvent, RaceEvent,
            race::{Cause, Racer},
        },
    },
    ui::messages::{Messages, clock},
};

/// The last moments before a drop are shown slowly, if the last two are within this many pixels.
const CLOSE_CALL: f64 = 30.0;
const SLOW_TICKS: Ticks = Ticks(20);
const SLOW_PACE: f64 = 0.35;
/// Of their true size. With four at most, there is room for larger ones than in a race.
const CAR_SIZE: f32 = 1.4;

#[derive(Default)]
pub struct EliminationPresenter {
    race: RacePresenter,
    is_slow: bool,
}

/// The place that a person has taken with this event.
fn place_taken(event: EliminationEvent, game: &Elimination) -> Option<usize> {
    let id = match event {
        EliminationEvent::Race(RaceEvent::Left { car, cause: Cause::Eliminated }) => car,
        EliminationEvent::Decided => game.winner()?,
        _ => return None,
    };
    game.race.is_person(id).then(|| game.race.place(id))
}

/// How long a car lasted, and what its driver hit afterwards.
fn record(text: &Messages, game: &Elimination, racer: &Racer) -> String {
    let Some(exit) = racer.exit else { return text[SharedMsg::LastOneLeft].to_owned() };
    let seconds = ("seconds", (exit.at.0 / Ticks::PER_SECOND).into());
    match game.players[racer.id.0].bomb_hits {
        _ if exit.cause == Cause::Retired => text[SharedMsg::CarRetired].to_owned(),
        0 => text.fill(SharedMsg::Lasted, [seconds]),
        hits => text.fill(SharedMsg::LastedAndHit, [seconds, ("hits", hits.into())]),
    }
}

impl Presenter for EliminationPresenter {
    type Rules = Elimination;

    fn follow(&mut self, tick: &Tick<'_, Elimination>, feedback: &mut Feedback) {
        let &Tick { before, now: game, plan, look, best_lap, .. } = tick;
        let mut events = Vec::new();
        for &event in tick.events {
            match event {
                // Laps count for nothing here.
                EliminationEvent::Race(RaceEvent::Lapped { .. }) => {}
                EliminationEvent::Race(event) => events.push(event),
                EliminationEvent::Escaped(id) => {
                    self.race.remarks.cheer(&game.race, id, &SharedMsg::EscapedDrop)
                }
                _ => sky::add_effects(&mut self.race.effects, event, game, look),
            }
            feedback.cues.extend(sounds::cue(event, game));
            feedback.milestones.extend(place_taken(event, game).map(Milestone::Place));
        }
        let (before, now) = (&before.race, &game.race);
        self.race.follow(&Tick { before, now, events: &events, plan, look, best_lap }, feedback);
        self.is_slow = game.time_left().is_some_and(|left| left <= SLOW_TICKS)
            && (self.is_slow || game.last().is_some_and(|(_, gap)| gap < CLOSE_CALL));
    }

    fn clear_effects(&mut self) {
        self.race.clear_effects();
        self.is_slow = false;
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        before: &Elimination,
        now: &Elimination,
        plan: &Plan,
        hud: &Hud<'_>,
    ) {
        let (camera, race, roster) = (Camera::wide(), &now.race, &plan.roster);
        let figures = Figure::all(&before.race, race, CAR_SIZE, hud);
        let panels = Panels::of(now, roster, &self.race.tower, hud);
        camera.draw_ground(canvas, &race.track, &panels, |canvas| {
            panels.draw(canvas, hud.resources.text)
        });
        panels::draw_clock(canvas, now, hud);
        camera.look(canvas, |canvas| {
            sky::draw_marks(canvas, now, &figures, hud);
            scene::draw(canvas, &self.race, camera, &figures, roster, hud);
            let mut tags = scene::tags(&figures, roster, hud);
            tags.extend(sky::draw(canvas, [before, now], roster, hud));
            tags.sort_by_key(|tag| tag.who.seat);
            tags::draw(canvas, &tags, scene::TORUS);
        });
        let clear = calls::half_without(camera.view.apply(middle_of_grid(race)));
        calls::start(canvas, race, plan, &heading(plan, hud), clear, hud);
        announcements::draw(canvas, now, roster, hud);
        if !canvas.look.is_calm && !hud.is_held {
            canvas.shake(self.race.effects.shake(hud.blend));
        }
    }

    fn ambience(game: &Elimination) -> Ambience {
        sounds::ambience(game)
    }

    fn hints(_: &Elimination, _: &Plan) -> Vec<HintKind> {
        vec![HintKind::Menu]
    }

    fn people(&self, game: &Elimination, _: &Settings) -> Vec<Vec2> {
        let place = |racer: &Racer| {
            let body = game.players[racer.id.0].bomber.map_or(racer.car, |bomber| bomber.body);
            Camera::wide().view.apply(body.position.as_vec2())
        };
        game.race.people().iter().map(place).collect()
    }

    /// A bomber flies by itself, and meets no walls.
    fn assist(game: &Elimination, seat: SeatId, input: Input, assists: Assists) -> Input {
        match game.players[seat.0].bomber {
            Some(_) => input,
            None => RacePresenter::assist(&game.race, seat, input, assists),
        }
    }

    fn pace(&self) -> f64 {
        if self.is_slow { SLOW_PACE } else { 1.0 }
    }

    fn results(&self, game: &Elimination, plan: &Plan) -> Option<ResultsPage> {
        let (game, plan) = (game.clone(), plan.clone());
        // The figures have words in them, so they wait for the language.
        Some(Arc::new(move |ending| {
            let racers = game.race.racers();
            let verdict = Verdict {
                order: game.order(),
                winner: game.winner().map(|CarId(seat)| SeatId(seat)),
                handicaps: game.race.options.handicaps[..racers.len()].to_vec(),
                figures: racers
                    .iter()
                    .map(|racer| record(ending.resources.text, &game, racer))
                    .collect(),
            };
            contest::results(&plan, verdict)(ending)
        }))
    }

    /// How long each car lasted.
    fn figures(game: &Elimination) -> Vec<String> {
        let exits = game.race.racers().iter().map(|racer| racer.exit);
        exits.map(|exit| exit.map(|exit| clock(exit.at)).unwrap_or_default()).collect()
    }

    fn feats(game: &Elimination) -> Vec<Feat> {
        let of = |&id: &CarId| {
            let (player, tally) = (game.players[id.0], game.race.tallies[id.0]);
            feats_of(
                id,
                [
                    (&SharedMsg::MostBombHits, player.bomb_hits),
                    (&SharedMsg::MostEscapes, player.escapes),
                    (&SharedMsg::MostItemHits, tally.hits),
                ],
            )
        };
        game.race.order().iter().flat_map(of).collect()
    }

    fn status(game: &Elimination) -> Status {
        let people = game.race.people();
        if game.is_over() {
            Status::Over
        } else if !people.is_empty() && people.iter().all(|racer| game.has_retired(racer.id)) {
            Status::PlayingOut
        } else {
            Status::Running
        }
    }

    fn is_unfinished(game: &Elimination, _: &Plan) -> bool {
        game.decided.is_none()
    }
}
