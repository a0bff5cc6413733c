//! All that moves in a race's world, from the road up.

use glam::Vec2;

use super::{RacePresenter, camera::Camera, racers::Figure, weapons};
use crate::{
    games::{
        Hud, Roster,
        car::{
            bridges, cars,
            cars::{Pose, wrapped},
            furniture,
            landmarks::Site,
            messages::CarMsg,
            palette::{GHOST_CAR, GHOST_CAR_OPACITY, contestant, has_badge},
            themes::Colors,
        },
        tags::{Tag, World},
    },
    gfx::{Canvas, grown, icons, palette::PINK},
    sim::{
        Ticks,
        driving::{Race, race::Warning, torus},
    },
    ui::{layout::Split, messages::Messages, pill},
};

/// How far from its car a warning stands, and the room that it needs from the screen's edges.
const WARNING_DISTANCE: f32 = 96.0;
const WARNING_ROOM: f32 = 130.0;

/// The strips beyond its edges have room for any badge.
pub const TORUS: World = World {
    between: |from, to| {
        torus::between(torus::wrap(from.as_dvec2()), torus::wrap(to.as_dvec2())).as_vec2()
    },
    place: cars::on_torus,
    top: f32::NEG_INFINITY,
};

/// `figures` has every car, by seat.
pub fn draw(
    canvas: &mut Canvas,
    shown: &RacePresenter,
    camera: Camera,
    figures: &[Figure<'_>],
    roster: &Roster,
    hud: &Hud<'_>,
) {
    let (Figure { race, blend, time, .. }, effects) = (figures[0], &shown.effects);
    let (track, cars) = (&*race.track, figures.iter().filter(|figure| figure.is_shown()));
    let people = Vec::from_iter(cars.clone().filter(|figure| race.is_person(figure.racer.id)));
    shown.site.get_or_init(|| Site::of(track)).draw(canvas, time);
    effects.marks.draw(canvas, 0.6, blend);
    let seconds = if race.has_started() { hud.seconds(race.time().since(Ticks::ONE)) } else { 0.0 };
    furniture::moving(canvas, track, seconds.into());
    race.items.iter().for_each(|items| weapons::draw_on_road(canvas, items, time));
    for person in &people {
        if !Colors::of(track.design.theme, canvas.look).is_day {
            cars::headlights(canvas, person.pose);
        }
        person.draw_ring(canvas);
    }
    ghost(canvas, shown, race, blend);
    effects.trails.draw(canvas, figures);

    let (aloft, grounded): (Vec<&Figure<'_>>, Vec<_>) =
        cars.rev().partition(|figure| figure.racer.span.is_aloft());
    effects.particles.draw(canvas, blend, cars::on_torus);
    shown.remarks.draw(canvas, race, roster, hud);
    grounded.iter().for_each(|figure| figure.draw_car(canvas, effects));
    bridges::cover(
        canvas,
        track,
        &Vec::from_iter(grounded.iter().map(|figure| figure.racer.place)),
    );
    aloft.iter().for_each(|figure| figure.draw_car(canvas, effects));

    race.items.iter().for_each(|items| weapons::draw_in_air(canvas, race, items, figures));

    for &person in people {
        if !has_badge(race, person.racer.id) {
            person.draw_marks(canvas);
        }
        if !camera.is_close {
            person.draw_arrival(canvas);
        }
        warning(canvas, hud.resources.text, person);
    }
}

/// Of the cars that carry a badge.
pub fn tags(figures: &[Figure<'_>], roster: &Roster, hud: &Hud<'_>) -> Vec<Tag> {
    let tagged = figures.iter().filter(|car| car.is_shown() && has_badge(car.race, car.racer.id));
    let tag = |car: &Figure<'_>| Tag {
        who: contestant(hud.resources.text, roster, car.race, car.racer.id),
        at: car.pose.at,
        holding: car.item(hud.resources.look().is_calm),
    };
    tagged.map(tag).collect()
}

/// The lap to beat, which sets off each time that the player starts one.
fn ghost(canvas: &mut Canvas, shown: &RacePresenter, race: &Race, blend: f32) {
    let (Some(ghost), Some(racer)) = (&shown.trial.ghost, race.people().first()) else { return };
    let moment = race.time().since(racer.lap.began);
    if let Some((before, now)) = ghost
        .at(moment.since(Ticks::ONE))
        .zip(ghost.at(moment))
        .filter(|_| race.has_started() && racer.lap.finished.is_none())
    {
        canvas.faded(GHOST_CAR_OPACITY, |canvas| {
            cars::draw(canvas, ghost.model, Pose::between(before, now, blend), GHOST_CAR)
        });
    }
}

fn warning(canvas: &mut Canvas, text: &Messages, Figure { race, racer, pose, .. }: Figure<'_>) {
    let comet = race.items.as_ref().and_then(|items| items.comet);
    let words = match racer.lap.warning() {
        _ if racer.exit.is_some() => return,
        None if comet.is_some_and(|comet| comet.target == racer.id) => CarMsg::CometWarning,
        None => return,
        Some(Warning::Astray) => CarMsg::WrongRoad,
        Some(Warning::WrongWay) => {
            let way = race.track.course.stations[racer.place.station].forward.as_vec2();
            let arrow = icons::ARROW.sized(24.0).tinted(PINK).pointing(way);
            wrapped(canvas, pose.at + way * 40.0, 16.0, |canvas, at| canvas.stamp(at, arrow));
            CarMsg::WrongWay
        }
    };
    let room = grown(canvas.visible(), -WARNING_ROOM / 4.0).padded_across(WARNING_ROOM);
    let above = pose.at - Vec2::Y * WARNING_DISTANCE;
    let at = if above.y > room.y { above } else { pose.at + Vec2::Y * WARNING_DISTANCE };
    pill(canvas, &text[words], at.clamp(room.point(), room.point() + room.size()), PINK);
}
