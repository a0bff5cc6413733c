//! Switchback as the screens get it.

use std::{cell::Cell, f32::consts::PI, sync::Arc};

use glam::Vec2;

use super::{
    TownMsg,
    areas::{Areas, TILE, blended, bounds, wrapped},
    effects::{CHANGE, Effects, THROW},
    figures::{self, Pose},
    guide, panels, pieces, results, scenery,
    sleepers::Sleepers,
    sounds,
};
use crate::{
    audio::Ambience,
    games::{
        Feedback, HintKind, Hud, Milestone, Plan, Presenter, ResultsPage, Tick,
        maze::actors::Alarm, wrapping::dim_strips,
    },
    gfx::{Canvas, View, ease_out, palette::INK, spent},
    profile::settings::{Assists, Settings},
    sim::{
        Input, Score, SeatId, Ticks,
        maze::TileSet,
        switchback::{Body, Phase, Player, Switchback, SwitchbackEvent, town::Plot},
    },
};

const FROZEN_PACE: f64 = 0.2;
/// The car's parts gather this far round a muncher whose press is waiting for a street.
const GATHERING: f32 = 0.3;
const STRIP_DIMMING: f32 = 0.55;
/// A ghost fades in at home for this long before it is out.
const WAKING: Ticks = Ticks(100);

#[derive(Default)]
pub struct SwitchbackPresenter {
    effects: Effects,
    sleepers: Sleepers,
    /// A learner is at their first alley, and is given time to find the key.
    is_waiting: bool,
    /// From the town's pixels to the layout, as it was last drawn.
    board: Cell<Option<View>>,
}

impl SwitchbackPresenter {
    fn pose(&self, game: &Switchback, seat: usize, at: Vec2, hud: &Hud<'_>) -> Pose {
        let (player, look) = (&game.players[seat], hud.resources.look());
        let time = hud.flourish_time(game.tick);
        let changed = self.effects.changes[seat].filter(|_| !look.is_calm);
        let done =
            changed.map_or(1.0, |began| spent(game.tick.since(began), CHANGE, hud.blend).min(1.0));
        // It follows the distance gone, so it rests when the player does.
        let chomp = ((at.x + at.y) / TILE * PI).cos().abs();
        let pose = match player.body {
            Body::Car(car) => Pose {
                forward: car.forward().as_vec2(),
                assembly: done * done * (3.0 - 2.0 * done),
                jaws: if game.fright_left.is_zero() {
                    0.0
                } else {
                    14.0 + 10.0 * (16.0 * time).sin()
                },
                flame: if game.is_boosting(player) && game.phase == Phase::Running {
                    1.0 + 0.25 * (50.0 * time).sin()
                } else {
                    0.0
                },
                ..Pose::car(look.player(seat), player.course)
            },
            Body::Muncher(pacman) => Pose {
                assembly: match player.change_left {
                    Ticks::ZERO => 1.0 - ease_out(0.7 * done) / ease_out(0.7),
                    _ => GATHERING,
                },
                mouth: if pacman.direct.is_some() { 4.0 + 42.0 * chomp } else { 30.0 },
                ..Pose::muncher(look.player(seat), pacman.prev_direct)
            },
        };
        let scale = 1.0 + 0.3 * (PI * done).sin() + 0.45 * height(game, player, at);
        match fall(game, player, hud) {
            Some(fallen) => Pose { mouth: 30.0 + 150.0 * fallen, assembly: 0.0, ..pose },
            None => Pose { scale, ..pose },
        }
    }

    fn draw_ghosts(
        &self,
        canvas: &mut Canvas,
        before: &Switchback,
        now: &Switchback,
        hud: &Hud<'_>,
    ) {
        let (torus, time) = (now.town.torus(), hud.flourish_time(now.tick));
        let is_flashing = Alarm::new(now.fright_left, canvas.look).is_flashing;
        for (index, ghost) in now.ghosts.iter().enumerate() {
            let was = before.ghosts.get(index).unwrap_or(ghost);
            let (mut at, mut spin) = (blended(torus, was.place(), ghost.place(), hud.blend), 0.0);
            if let Some(&(_, from, began)) =
                self.effects.throws.iter().find(|throw| throw.0 == index)
            {
                let flown = spent(now.tick.since(began), THROW, hud.blend).min(1.0);
                at -= torus.between(from, ghost.place()).as_vec2() * (1.0 - ease_out(flown));
                (at.y, spin) = (at.y - 36.0 * (PI * flown).sin(), 720.0 * ease_out(flown));
            }
            let presence = match ghost.away_left {
                _ if now.is_won() => {
                    1.0 - hud.seconds(now.phase_age()) * 4.0 - f32::from(now.phase == Phase::Over)
                }
                Ticks::ZERO => 1.0,
                left => 0.7 * (1.0 - left.0 as f32 / WAKING.0 as f32),
            };
            if (Ticks::ONE..WAKING).contains(&ghost.away_left) && now.phase == Phase::Running {
                let radius = TILE * (0.6 + 0.6 * ghost.away_left.0 as f32 / WAKING.0 as f32);
                canvas.ring(at, radius, 3.0, figures::color_of(canvas.look, ghost.role));
            }
            canvas.faded(presence, |canvas| {
                wrapped(canvas, torus, at, TILE, &mut |canvas, at| {
                    figures::ghost(canvas, at, ghost, is_flashing, spin, time)
                })
            });
        }
    }

    fn draw_play(
        &self,
        canvas: &mut Canvas,
        [before, now]: [&Switchback; 2],
        live: &TileSet,
        hud: &Hud<'_>,
    ) {
        let (torus, time) = (now.town.torus(), hud.flourish_time(now.tick));
        scenery::draw_life(canvas, &now.town.design, time);
        if now.phase == Phase::Running {
            now.players.iter().for_each(|player| guide::draw_route(canvas, now, player, time));
        }
        pieces::draw(canvas, now, live, time);
        self.effects.draw_below(canvas, now, hud);
        if let Some(flag) = now.rally.flag {
            let can_take_it = now.players.iter().any(Player::is_driving);
            let is_new = flag.time_left < flag.time;
            let age = if is_new { hud.seconds(flag.time.since(flag.time_left)) } else { 1.0 };
            wrapped(canvas, torus, flag.place().as_vec2(), TILE, &mut |canvas, at| {
                canvas.faded(if can_take_it { 1.0 } else { 0.6 }, |canvas| {
                    pieces::draw_flag(canvas, at, flag, age, time)
                })
            });
        }
        self.sleepers.draw(canvas, now, hud);
        self.draw_ghosts(canvas, before, now, hud);
        for (seat, (was, player)) in before.players.iter().zip(&now.players).enumerate() {
            let at = blended(torus, was.place(), player.place(), hud.blend);
            let pose = self.pose(now, seat, at, hud);
            let is_shielded = !player.grace_left.is_zero() && !player.is_down();
            wrapped(canvas, torus, at, 2.0 * TILE, &mut |canvas, at| {
                pose.draw_headlights(canvas, at);
                pose.draw(canvas, at);
                if is_shielded {
                    canvas.ring(at, 0.75 * TILE, 2.5, INK.faded(player.grace_left.0 as f32 / 40.0));
                } else if !player.is_down() && now.phase == Phase::Running {
                    guide::draw_ring(canvas, now, player, at);
                }
            });
            if let Some(cap) = hud.action_caps.get(seat).filter(|_| now.phase == Phase::Running) {
                guide::draw_key(canvas, now, player, at, cap, time);
            }
        }
        self.effects.draw_above(canvas, now, hud);
    }
}

/// How far a caught player has folded away, from 0 to 1.
fn fall(game: &Switchback, player: &Player, hud: &Hud<'_>) -> Option<f32> {
    let fallen = match game.phase {
        Phase::Lost => hud.seconds(game.phase_age()),
        Phase::Over if game.lives == 0 => 1.0,
        // With a life left, it folds away and unfolds again.
        _ => (PI * player.fall_left.0 as f32 / Player::FALL.0 as f32).sin(),
    };
    player.is_down().then_some(fallen.min(1.0))
}

/// How high a car is over a jump, from 0 to 1.
fn height(game: &Switchback, player: &Player, at: Vec2) -> f32 {
    let along = player.course.unit().as_vec2();
    let is_over_water = |step: &i32| {
        let place = at + along * *step as f32 * TILE / 8.0;
        game.town.at(game.town.tile_at(place.as_dvec2())) == Plot::Jump
    };
    if player.is_driving() { (-10..=10).filter(is_over_water).count() as f32 / 16.0 } else { 0.0 }
}

impl Presenter for SwitchbackPresenter {
    type Rules = Switchback;

    fn follow(&mut self, tick: &Tick<'_, Switchback>, feedback: &mut Feedback) {
        self.effects.follow(tick);
        self.sleepers.follow(tick.before, tick.now);
        let (game, player) = (tick.now, &tick.now.players[0]);
        self.is_waiting = game.is_teaching()
            && game.rally.flag.is_none()
            && guide::is_time_to_change(game, player);
        feedback.cues.extend(tick.events.iter().filter_map(|&event| sounds::cue(event, tick.now)));
        feedback.cues.extend(sounds::hurry(tick.now));
        let is_cleared =
            tick.events.iter().any(|event| matches!(event, SwitchbackEvent::Cleared { .. }));
        if let Some(medal) = tick.now.medal().filter(|_| is_cleared) {
            feedback.milestones.push(Milestone::Medal { level: tick.now.town.fingerprint, medal });
        }
    }

    fn clear_effects(&mut self) {
        (self.effects, self.sleepers, self.is_waiting) = Default::default();
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        before: &Switchback,
        now: &Switchback,
        _: &Plan,
        hud: &Hud<'_>,
    ) {
        let design = &now.town.design;
        canvas.edge_to_edge(|canvas| {
            let (areas, whole) =
                (Areas::new(canvas.visible(), canvas.view(), &design.plan), bounds(&design.plan));
            self.board.set(Some(areas.board));
            let frame = panels::Frame::of(now, hud);
            let look = (now.town.fingerprint, design.theme, design.landmark);
            let ((live, still), status) = (pieces::split(now), panels::Status::of(now, hud));
            let post = now.rally.flag.map(|flag| flag.post);
            canvas.backdrop((look, &frame, &live, &still, post, &status), |canvas| {
                canvas.backdrop((look, &frame), |canvas| {
                    areas.look(canvas, |canvas| {
                        canvas.tiled(look, whole.size(), |canvas| scenery::draw(canvas, design));
                        dim_strips(canvas, whole, STRIP_DIMMING);
                    });
                    frame.draw(canvas, &areas, hud.resources.text);
                });
                areas.look(canvas, |canvas| {
                    pieces::draw_glows(canvas, now, &live);
                    pieces::draw(canvas, now, &still, 0.0)
                });
                if !frame.is_title() {
                    status.draw(canvas, &areas);
                }
            });
            areas.look(canvas, |canvas| self.draw_play(canvas, [before, now], &live, hud));
            if !frame.is_title() {
                panels::draw_figures(canvas, &areas, now);
            }
            panels::draw_sign(canvas, &areas, now, hud);
            if hud.is_held && !areas.has_own_foot {
                frame.draw_keys(canvas, &areas);
            }
        });
        if !canvas.look.is_calm && !hud.is_held {
            canvas.shake(self.effects.shake(now, hud));
        }
    }

    fn ambience(game: &Switchback) -> Ambience {
        sounds::ambience(game)
    }

    fn hints(_: &Switchback, _: &Plan) -> Vec<HintKind> {
        vec![HintKind::Steer(&TownMsg::TownGo), HintKind::Retry, HintKind::Pick, HintKind::Menu]
    }

    fn people(&self, game: &Switchback, _: &Settings) -> Vec<Vec2> {
        let board = self.board.get().unwrap_or(View::moved(Vec2::ZERO));
        let places =
            game.players.iter().map(Player::place).chain(game.rally.flag.map(|flag| flag.place()));
        places.map(|place| board.apply(place.as_vec2())).collect()
    }

    fn assist(game: &Switchback, SeatId(seat): SeatId, input: Input, assists: Assists) -> Input {
        let Some(player) = game.players.get(seat) else { return input };
        match guide::way_off_a_wall(game, player).filter(|_| input.latest().is_none()) {
            Some(way) => input.and_pressing(way),
            None if assists.turn_memory => input,
            None => input.and_pressing(input.latest().unwrap_or(player.course)),
        }
    }

    fn is_unfinished(game: &Switchback, _: &Plan) -> bool {
        game.lives > 0 && game.phase != Phase::Over
    }

    fn results(&self, game: &Switchback, plan: &Plan) -> Option<ResultsPage> {
        let (game, plan) = (game.clone(), plan.clone());
        Some(Arc::new(move |ending| results::page(ending, &plan, &game)))
    }

    fn pace(&self) -> f64 {
        if self.effects.is_frozen() || self.is_waiting { FROZEN_PACE } else { 1.0 }
    }

    fn score(game: &Switchback) -> Option<(Score, u32)> {
        Some((game.score, game.towns_cleared))
    }
}
