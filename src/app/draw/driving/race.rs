//! A race: the track, the cars, and what is said over them.

use glam::{Vec2, vec2};

use super::{Pose, furniture, road, timing::Timing, wrapped};
use crate::{
    app::{
        draw::{
            Canvas, Color, Sprite, Style, game_time, hud,
            palette::{AMBER, GHOST_CAR, GHOST_CAR_OPACITY, GROUND, INK, OUTLINE, PINK, TEAL},
        },
        geometry::{LAYOUT, Rect, View, centred, ease_out, grown, pop, rect},
        messages::Msg,
        screens::Shell,
    },
    sim::Ticks,
    sim::driving::{
        Race,
        race::{BEATS, Racer, Warning},
    },
};

/// The world is shown a little small, so that the timing stands beside it and never over a road.
pub const FIELD: Rect = rect(96.0, 50.0, 1176.0, 661.5);

pub fn in_field(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    canvas.viewed(View::fitting(LAYOUT, FIELD), |canvas| canvas.clipped(LAYOUT, draw));
}

pub fn draw(canvas: &mut Canvas, shell: &Shell, before: &Race, now: &Race) {
    let (session, track) = (shell.session(), &now.track);
    let (blend, time, timing) = (session.ticker.blend(), game_time(shell), Timing::of(shell, now));
    let track_key = ("track", track.fingerprint, track.design.theme);
    canvas.backdrop((track_key, &timing), |canvas| {
        canvas.backdrop(track_key, |canvas| {
            in_field(canvas, |canvas| {
                road::draw(canvas, &track.design, &track.course, road::Dress::Scenery)
            });
            canvas.border(grown(FIELD, 2.0), 3.0, 2.0, OUTLINE);
        });
        timing.draw(canvas, &shell.text);
    });
    timing.draw_clocks(canvas, shell, now);

    let poses: Vec<Pose> = before
        .racers()
        .iter()
        .zip(now.racers())
        .map(|(was, racer)| Pose::between(&was.car, &racer.car, blend))
        .collect();
    in_field(canvas, |canvas| {
        super::tyre_marks(canvas, &session.effects, Color::hex(0x03050f).faded(0.6), blend);
        furniture::gates(
            canvas,
            &track.design,
            before.time().as_seconds()
                + f64::from(blend) / 60.0 * f64::from(u8::from(now.has_started())),
        );
        for (racer, &pose) in now.people().iter().zip(&poses) {
            super::headlights(canvas, pose);
            wrapped(canvas, pose.at, 26.0, |canvas, at| {
                canvas.stamp(at, Sprite::Halo.sized(50.0).tinted(canvas.look.livery(now, racer.id)))
            });
        }
        ghost(canvas, shell, now, blend);
        super::sparks(canvas, &session.effects, blend);
        for (racer, &pose) in now.racers().iter().zip(&poses).rev() {
            let is_out_of_it = racer.lap.finished.is_some() && racer.id.0 >= now.options.people;
            canvas.faded(if is_out_of_it { 0.45 } else { 1.0 }, |canvas| {
                car(canvas, now, racer, pose, time)
            });
        }
        for (racer, &pose) in now.people().iter().zip(&poses) {
            marker(canvas, shell, now, racer, pose, time);
        }
        super::popups(canvas, &session.effects, blend);
        announcement(canvas, shell, now, blend);
    });
}

/// The lap to beat, which sets off each time that the player starts one.
fn ghost(canvas: &mut Canvas, shell: &Shell, race: &Race, blend: f32) {
    let (Some(ghost), Some(racer)) = (&shell.session().ghost, race.people().first()) else {
        return;
    };
    let moment = race.time().since(racer.lap.began);
    if let Some((before, now)) = ghost
        .lap
        .at(moment.since(Ticks::ONE))
        .zip(ghost.lap.at(moment))
        .filter(|_| race.has_started() && racer.lap.finished.is_none())
    {
        canvas.faded(GHOST_CAR_OPACITY, |canvas| {
            super::car(canvas, Pose::between(before, now, blend), GHOST_CAR)
        });
    }
}

fn car(canvas: &mut Canvas, race: &Race, racer: &Racer, pose: Pose, time: f32) {
    if !racer.drift.boost_left.is_zero() {
        let length =
            (racer.drift.boost_left.0 as f32 / 8.0).min(1.0) * (1.0 + 0.15 * (time * 40.0).sin());
        let flame = Sprite::Flame
            .sized(26.0)
            .painted(Color::hex(0xff9a3c))
            .pointing(pose.forward)
            .stretched(vec2(1.0, length));
        wrapped(canvas, pose.at - pose.forward * (14.0 + 12.0 * length), 20.0, |canvas, at| {
            canvas.stamp(at, flame)
        });
    }
    super::car(canvas, pose, canvas.look.livery(race, racer.id));
}

/// A pointer over a person's car, and any warning for them.
fn marker(canvas: &mut Canvas, shell: &Shell, race: &Race, racer: &Racer, pose: Pose, time: f32) {
    let color = canvas.look.livery(race, racer.id);
    let bounce = if race.has_started() { 0.0 } else { 4.0 * (time * 8.0).sin().abs() };
    wrapped(canvas, pose.at - Vec2::Y * (34.0 + bounce), 22.0, |canvas, at| {
        for (scale, color) in [(1.3, GROUND), (1.0, color)] {
            canvas
                .stamp(at, Sprite::Arrow.sized(17.0).tinted(color).pointing(Vec2::Y).scaled(scale));
        }
        if race.options.people > 1 {
            canvas.stamp(at - Vec2::Y * 11.0, Sprite::Disc.sized(21.0).tinted(color));
            canvas.text(
                &(racer.id.0 + 1).to_string(),
                at - Vec2::Y * 11.0,
                Style::heavy(16.0, GROUND).centred(),
            );
        }
    });
    if let Some(warning) = racer.lap.warning() {
        let road = &race.track.course.stations[racer.place.station];
        if warning == Warning::WrongWay {
            let way = road.forward.as_vec2();
            wrapped(canvas, pose.at + way * 40.0, 16.0, |canvas, at| {
                canvas.stamp(at, Sprite::Arrow.sized(24.0).tinted(PINK).pointing(way))
            });
        }
        let at = (pose.at + Vec2::Y * if pose.at.y < 120.0 { 76.0 } else { -76.0 })
            .clamp(vec2(130.0, 24.0), vec2(1150.0, 696.0));
        hud::pill(
            canvas,
            &shell.text[if warning == Warning::WrongWay { Msg::WrongWay } else { Msg::WrongRoad }],
            at,
            PINK,
        );
    }
}

/// The start lights and the finish: the only times that anything stands over the road.
fn announcement(canvas: &mut Canvas, shell: &Shell, race: &Race, blend: f32) {
    let countdown = race.options.tuning.countdown.0 as f32;
    let since_go = (race.tick.0 as f32 + blend - countdown) / 60.0;
    if since_go < 0.45 {
        // On the half of the screen that the grid is not on.
        let is_grid_high = race.track.course.station_at(-110.0).at.y < 360.0;
        let centre = vec2(640.0, if is_grid_high { 520.0 } else { 200.0 });
        canvas.faded((0.45 - since_go) * 5.0, |canvas| {
            hud::panel(canvas, centred(centre, vec2(250.0, 92.0)));
            for lamp in 0..BEATS {
                let lit_for =
                    (race.tick.0 as f32 + blend - countdown * lamp as f32 / BEATS as f32) / 60.0;
                let (at, color) = (
                    centre + Vec2::X * 76.0 * (lamp as f32 - 1.0),
                    if since_go >= 0.0 { TEAL } else { Color::hex(0xff4d5e) },
                );
                canvas.disc(at, 30.0, GROUND);
                if lit_for > 0.0 {
                    canvas.disc(at, 26.0 * pop(0.3 + lit_for * 5.0), color);
                }
                if since_go >= 0.0 {
                    canvas.stamp(at, Sprite::Arrow.sized(26.0).tinted(GROUND));
                } else if lit_for > 0.0 {
                    canvas.text(
                        &(BEATS - lamp).to_string(),
                        at,
                        Style::heavy(30.0, GROUND).centred(),
                    );
                }
            }
        });
    } else if let Some(finished) = race.people_finished() {
        let age = (race.time().since(finished).0 as f32 + blend) / 60.0;
        let words = if race.options.cars > 1 && race.options.people == 1 {
            shell.text.place(race.place(race.people()[0].id))
        } else {
            &shell.text[Msg::Finish]
        };
        canvas.faded(ease_out(age * 5.0), |canvas| {
            hud::panel(canvas, centred(LAYOUT.center(), vec2(360.0, 120.0)));
            canvas.text(
                words,
                LAYOUT.center(),
                Style::display(
                    68.0,
                    if race.place(race.people()[0].id) == 0 { AMBER } else { INK },
                )
                .centred()
                .scaled(pop(age * 3.0)),
            );
        });
    }
}
