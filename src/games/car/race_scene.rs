//! A race's picture: the track, the cars, and what is said over them.

use glam::{Vec2, vec2};

use super::{
    bridges, cars,
    cars::{Pose, wrapped},
    furniture,
    ghost::GhostLap,
    landmarks::Site,
    messages::CarMsg,
    palette::{GHOST_CAR, GHOST_CAR_OPACITY, STOP, livery},
    race_effects::RaceEffects,
    road, sprites,
    timing::{RaceAreas, Timing},
};
use crate::{
    games::Hud,
    gfx::{
        Canvas, Color, LAYOUT, Style, ease_out, grown, icons,
        palette::{AMBER, GROUND, INK, OUTLINE, PINK, TEAL},
        pop,
    },
    sim::{
        Ticks,
        driving::{
            CarId, Race,
            race::{BEATS, Racer, Warning},
        },
    },
    ui::{
        layout::{REST, Split, font, space, stroke},
        messages::Messages,
        panel, pill,
    },
};

const LIGHTS_SIZE: Vec2 = vec2(250.0, 92.0);
const FINISH_SIZE: Vec2 = vec2(360.0, 120.0);
const LIGHTS_STAY_SECONDS: f32 = 0.45;
/// How far from its car a warning stands, and the room that it needs from the screen's edges.
const WARNING_DISTANCE: f32 = 76.0;
const WARNING_ROOM: Vec2 = vec2(130.0, 24.0);

fn in_field(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    canvas.viewed(RaceAreas::default().view(), |canvas| canvas.clipped(LAYOUT, draw));
}

/// All that stands still.
pub fn draw_ground(canvas: &mut Canvas, race: &Race, timing: &Timing, hud: &Hud<'_>) {
    let (track, field) = (&race.track, RaceAreas::default().view().apply_rect(LAYOUT));
    let track_key = (track.fingerprint, track.design.theme);
    canvas.backdrop((track_key, timing), |canvas| {
        canvas.backdrop(track_key, |canvas| {
            in_field(canvas, |canvas| {
                road::draw(canvas, &track.design, &track.course, road::Dress::Scenery)
            });
            canvas.border(grown(field, stroke::PLAIN), stroke::BOLD, stroke::PLAIN, OUTLINE);
        });
        timing.draw(canvas, hud.resources.text);
    });
}

pub fn draw_cars(
    canvas: &mut Canvas,
    before: &Race,
    now: &Race,
    effects: &RaceEffects,
    lap: Option<&GhostLap>,
    site: &Site,
    hud: &Hud<'_>,
) {
    let (blend, time, text) = (hud.blend, hud.flourish_time(now.tick), hud.resources.text);
    let pairs = before.racers().iter().zip(now.racers());
    let poses: Vec<Pose> =
        pairs.map(|(was, racer)| Pose::between(&was.car, &racer.car, blend)).collect();
    in_field(canvas, |canvas| {
        site.draw(canvas, &now.track, time);
        effects.marks.draw(canvas, 0.6, blend);
        let seconds = if now.has_started() { hud.seconds(before.time()) } else { 0.0 };
        furniture::moving(canvas, &now.track, seconds.into());
        for (racer, &pose) in now.people().iter().zip(&poses) {
            cars::headlights(canvas, pose);
            let halo = sprites::HALO.sized(50.0).tinted(livery(canvas.look, now, racer.id));
            wrapped(canvas, pose.at, 26.0, |canvas, at| canvas.stamp(at, halo));
        }
        ghost(canvas, lap, now, blend);
        effects.particles.draw(canvas, blend, cars::on_torus);
        let (aloft, grounded): (Vec<_>, Vec<_>) =
            now.racers().iter().zip(&poses).rev().partition(|(racer, _)| racer.span.is_aloft());
        let draw_car = |canvas: &mut Canvas, racer: &Racer, pose| {
            let is_out_of_it = racer.lap.finished.is_some() && racer.id.0 >= now.options.people;
            canvas.faded(if is_out_of_it { 0.45 } else { 1.0 }, |canvas| {
                car(canvas, now, racer, pose, time)
            });
        };
        grounded.iter().for_each(|&(racer, &pose)| draw_car(canvas, racer, pose));
        let beneath: Vec<_> = grounded.iter().map(|(racer, _)| racer.place).collect();
        bridges::cover(canvas, &now.track, &beneath);
        aloft.iter().for_each(|&(racer, &pose)| draw_car(canvas, racer, pose));
        for (racer, &pose) in now.people().iter().zip(&poses) {
            marker(canvas, now, racer, pose, time);
            warning(canvas, text, now, racer, pose);
        }
        start_lights(canvas, now, hud);
        finish(canvas, now, hud);
    });
}

/// The lap to beat, which sets off each time that the player starts one.
fn ghost(canvas: &mut Canvas, lap: Option<&GhostLap>, race: &Race, blend: f32) {
    let (Some(ghost), Some(racer)) = (lap, race.people().first()) else {
        return;
    };
    let moment = race.time().since(racer.lap.began);
    if let Some((before, now)) = ghost
        .at(moment.since(Ticks::ONE))
        .zip(ghost.at(moment))
        .filter(|_| race.has_started() && racer.lap.finished.is_none())
    {
        canvas.faded(GHOST_CAR_OPACITY, |canvas| {
            cars::draw(canvas, Pose::between(before, now, blend), GHOST_CAR)
        });
    }
}

fn car(canvas: &mut Canvas, race: &Race, racer: &Racer, pose: Pose, time: f32) {
    if !racer.drift.boost_left.is_zero() {
        let length =
            (racer.drift.boost_left.0 as f32 / 8.0).min(1.0) * (1.0 + 0.15 * (time * 40.0).sin());
        let flame = sprites::FLAME
            .sized(26.0)
            .painted(Color::hex(0xff9a3c))
            .pointing(pose.forward)
            .stretched(vec2(1.0, length));
        wrapped(canvas, pose.at - pose.forward * (14.0 + 12.0 * length), 20.0, |canvas, at| {
            canvas.stamp(at, flame)
        });
    }
    cars::draw(canvas, pose, livery(canvas.look, race, racer.id));
}

/// A pointer over a person's car.
fn marker(canvas: &mut Canvas, race: &Race, racer: &Racer, pose: Pose, time: f32) {
    let color = livery(canvas.look, race, racer.id);
    let bounce = if race.has_started() { 0.0 } else { 4.0 * (time * 8.0).sin().abs() };
    wrapped(canvas, pose.at - Vec2::Y * (34.0 + bounce), 22.0, |canvas, at| {
        for (scale, color) in [(1.3, GROUND), (1.0, color)] {
            canvas
                .stamp(at, icons::ARROW.sized(17.0).tinted(color).pointing(Vec2::Y).scaled(scale));
        }
        if race.options.people > 1 {
            canvas.stamp(at - Vec2::Y * 11.0, icons::DISC.sized(21.0).tinted(color));
            canvas.text(
                &(racer.id.0 + 1).to_string(),
                at - Vec2::Y * 11.0,
                Style::heavy(16.0, GROUND).centred(),
            );
        }
    });
}

fn warning(canvas: &mut Canvas, text: &Messages, race: &Race, racer: &Racer, pose: Pose) {
    let words = match racer.lap.warning() {
        None => return,
        Some(Warning::Astray) => &text[CarMsg::WrongRoad],
        Some(Warning::WrongWay) => {
            let way = race.track.course.stations[racer.place.station].forward.as_vec2();
            let arrow = icons::ARROW.sized(24.0).tinted(PINK).pointing(way);
            wrapped(canvas, pose.at + way * 40.0, 16.0, |canvas, at| canvas.stamp(at, arrow));
            &text[CarMsg::WrongWay]
        }
    };
    let above = pose.at - Vec2::Y * WARNING_DISTANCE;
    let at = if above.y > WARNING_ROOM.y { above } else { pose.at + Vec2::Y * WARNING_DISTANCE };
    pill(canvas, words, at.clamp(WARNING_ROOM, LAYOUT.size() - WARNING_ROOM), PINK);
}

/// They stand on the half of the screen that the grid is not on.
fn start_lights(canvas: &mut Canvas, race: &Race, hud: &Hud<'_>) {
    let (elapsed, countdown) =
        (hud.seconds(race.tick), race.options.tuning.countdown.as_seconds() as f32);
    let since_go = elapsed - countdown;
    let [upper, lower] = grown(LAYOUT, -space::HUGE).rows([REST, REST], space::NONE);
    let is_grid_high = race.track.course.station_at(-110.0).at.y < LAYOUT.center().y.into();
    let area = if is_grid_high { lower } else { upper }.middle(LIGHTS_SIZE);
    canvas.faded((LIGHTS_STAY_SECONDS - since_go) * 5.0, |canvas| {
        panel(canvas, area);
        for (lamp, cell) in
            (0..BEATS).zip(grown(area, -space::LARGE).grid(BEATS as usize, 1, space::MEDIUM))
        {
            let (at, lit_for) = (cell.center(), elapsed - countdown * lamp as f32 / BEATS as f32);
            canvas.disc(at, cell.h / 2.0, GROUND);
            if lit_for > 0.0 {
                let size = (cell.h / 2.0 - space::TIGHT) * pop(0.3 + lit_for * 5.0);
                canvas.disc(at, size, if since_go >= 0.0 { TEAL } else { STOP });
            }
            if since_go >= 0.0 {
                canvas.stamp(at, icons::ARROW.sized(font::LARGE).tinted(GROUND));
            } else if lit_for > 0.0 {
                canvas.text(
                    &(BEATS - lamp).to_string(),
                    at,
                    Style::heavy(font::HEADING, GROUND).centred(),
                );
            }
        }
    });
}

fn finish(canvas: &mut Canvas, race: &Race, hud: &Hud<'_>) {
    let (Some(finished), text) = (race.people_finished(), hud.resources.text) else { return };
    let (age, place) = (hud.seconds(race.time().since(finished)), race.place(CarId(0)));
    let has_one_place = race.options.cars > 1 && race.options.people == 1;
    let words = if has_one_place { text.place(place) } else { text[CarMsg::Finish].to_owned() };
    canvas.faded(ease_out(age * 5.0), |canvas| {
        let (area, color) = (LAYOUT.middle(FINISH_SIZE), if place == 0 { AMBER } else { INK });
        panel(canvas, area);
        canvas.label(
            &words,
            area,
            Style::display(font::HERO, color).centred().scaled(pop(age * 3.0)),
        );
    });
}
