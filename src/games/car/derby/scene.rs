//! The cars in a derby, and what is shown on and round each.

use glam::{Vec2, vec2};

use super::{
    effects::DerbyEffects,
    flags,
    strips::{self, wrapped},
};
use crate::{
    games::{
        Hud,
        car::{
            arena::ArenaMsg,
            cars::{self, CAR_SIZE, Pose},
            palette::STOP,
            sprites,
        },
        contest::Contestant,
        tags::{self, World},
    },
    gfx::{
        Canvas, Color, LAYOUT, Style, centred, icons,
        palette::{GROUND, INK},
        pop, spent, towards,
    },
    sim::{
        SeatId,
        driving::{
            Derby,
            derby::{Flags, Play, Tag, Vehicle},
            torus,
        },
    },
    ui::layout::radius,
};

/// Seen from far off, cars are drawn large.
const SIZE: f32 = 1.55 * CAR_SIZE;
const METER_RADIUS: f32 = 32.0;
/// From a car's centre to the word that says it is It.
const IT_DROP: f32 = 48.0;

pub fn draw(
    canvas: &mut Canvas,
    [before, derby]: [&Derby; 2],
    effects: &DerbyEffects,
    contestants: &[Contestant],
    hud: &Hud<'_>,
) {
    let pose = |seat: SeatId| {
        Pose::between(&before.vehicles[seat.0].car, &derby.vehicles[seat.0].car, hud.blend)
    };
    effects.marks.draw(canvas, 0.4, hud.blend);
    match &derby.play {
        Play::Tag(tag) => dare_ring(canvas, derby, tag, pose(tag.it).at),
        Play::Flags(flags) => flags::draw(canvas, derby, flags, hud),
    }
    effects.particles.draw(canvas, hud.blend, strips::PLACER);
    for vehicle in derby.active() {
        let (seat, at) = (vehicle.seat, pose(vehicle.seat).at);
        let color = canvas.look.player(seat.0);
        if contestants[seat.0].is_person {
            dash_meter(canvas, derby, vehicle, at, color);
        }
        let worth = Flags::worth(vehicle.flags) * derby.multiplier();
        effects.tails[seat.0].draw(canvas, at, vehicle.flags, worth, color);
        if let (Play::Flags(flags), 1..) = (&derby.play, vehicle.flags) {
            pointer(canvas, at, torus::between(vehicle.car.position, flags.goal.at).as_vec2());
        }
    }
    derby
        .active()
        .for_each(|vehicle| car(canvas, derby, vehicle, pose(vehicle.seat), effects, hud));
    // While the game waits, the briefing needs the room.
    if let (Play::Tag(tag), false) = (&derby.play, hud.is_held) {
        it_label(canvas, derby, tag, pose(tag.it).at, hud);
        for vehicle in derby.active().filter(|other| other.is_circling() && other.seat != tag.it) {
            wrapped(canvas, pose(vehicle.seat).at + Vec2::Y * IT_DROP, 90.0, |canvas, at| {
                let words = &hud.resources.text[ArenaMsg::NoCircles];
                canvas.text(words, at, Style::heavy(23.0, INK).centred());
            });
        }
    }
    effects.particles.draw_popups(canvas, hud.blend, strips::PLACER);
    let tag = |&Vehicle { seat, .. }: &Vehicle| tags::Tag {
        who: contestants[seat.0].clone(),
        at: pose(seat).at,
        holding: None,
    };
    tags::draw(canvas, &Vec::from_iter(derby.active().map(tag)), World::flat(canvas));
    effects.callout.iter().for_each(|callout| callout.draw(canvas, hud));
}

/// The ring round It, inside which points come faster. Its heavy part is what is left of the fuse.
fn dare_ring(canvas: &mut Canvas, derby: &Derby, tag: &Tag, it: Vec2) {
    let rules = &derby.options.derby;
    let (radius, left) = (rules.dare_radius as f32, 1.0 - tag.heat(rules) as f32);
    canvas.clipped(LAYOUT, |canvas| {
        cars::wrapped(canvas, it, radius + 4.0, |canvas, at| {
            let burnt = [360.0 * left - 90.0, 360.0 * (1.0 - left)];
            canvas.arc(at, radius, burnt, 2.0, STOP.faded(0.7));
            canvas.arc(at, radius, [-90.0, 360.0 * left], 5.0, STOP);
        })
    });
    wrapped(canvas, it, 48.0, |canvas, at| canvas.stamp(at, icons::GLOW.sized(96.0).tinted(STOP)));
}

fn it_label(canvas: &mut Canvas, derby: &Derby, tag: &Tag, it: Vec2, hud: &Hud<'_>) {
    let is_popping = derby.has_started() && !canvas.look.is_calm;
    let size = if is_popping { pop(0.3 + hud.seconds(tag.age) * 4.0) } else { 1.0 };
    wrapped(canvas, it + Vec2::Y * IT_DROP, 40.0, |canvas, at| {
        canvas.plate(centred(at, vec2(54.0, 28.0) * size), radius::KEY, STOP);
        let style = Style::heavy(23.0, GROUND).centred().scaled(size);
        canvas.text(&hud.resources.text[ArenaMsg::It], at, style);
    });
}

/// A ring that is whole when the car can dash.
fn dash_meter(canvas: &mut Canvas, derby: &Derby, vehicle: &Vehicle, at: Vec2, color: Color) {
    let charged = 1.0 - spent(vehicle.recharge_left, derby.options.derby.dash_recharge, 0.0);
    wrapped(canvas, at, METER_RADIUS + 4.0, |canvas, at| {
        if vehicle.recharge_left.is_zero() {
            canvas.stamp(at, sprites::HALO.sized(2.2 * METER_RADIUS).tinted(color));
        } else {
            canvas.arc(at, METER_RADIUS, [-90.0, 360.0 * charged], 2.0, color.faded(0.55));
        }
    });
}

/// Shows the shortest way to the goal, through a seam if need be.
fn pointer(canvas: &mut Canvas, car: Vec2, way: Vec2) {
    let (color, along) = (INK.faded((way.length() - 110.0) / 50.0), way.normalize_or_zero());
    let arrow = icons::ARROW.sized(16.0).tinted(color).pointing(along);
    wrapped(canvas, car + along * 46.0, 12.0, |canvas, at| canvas.stamp(at, arrow));
}

fn car(
    canvas: &mut Canvas,
    derby: &Derby,
    vehicle: &Vehicle,
    pose: Pose,
    effects: &DerbyEffects,
    hud: &Hud<'_>,
) {
    let (seat, spin, time) =
        (vehicle.seat.0, derby.options.derby.spin, hud.flourish_time(derby.tick));
    let spun = spent(spin.since(vehicle.spin_left), spin, hud.blend).min(1.0);
    let forward = pose.forward.rotate(towards(720.0 * (1.0 - (1.0 - spun).powi(2))));
    let (squash, kick) = if canvas.look.is_calm {
        Default::default()
    } else {
        effects.recoils[seat].recoil(hud.blend)
    };
    let sprite = cars::sprite(derby.options.entries[seat].model).sized(SIZE);
    let body = sprite
        .painted(canvas.look.player(seat))
        .rimmed()
        .pointing(forward)
        .stretched(vec2(1.0 + squash, 1.0 - squash));
    let thrust = (vehicle.dash_left.max(vehicle.drift.boost_left).0 as f32 / 8.0).min(1.0);
    let length = thrust * (1.0 + 0.15 * (time * 40.0).sin());
    let flame = sprites::FLAME.sized(30.0).painted(Color::hex(0xff9a3c)).pointing(forward);
    let is_it = matches!(derby.play, Play::Tag(tag) if tag.it == vehicle.seat);
    wrapped(canvas, pose.at + kick, 52.0, |canvas, at| {
        if thrust > 0.0 {
            canvas.stamp(at - forward * (21.0 + 14.0 * length), flame.stretched(vec2(1.0, length)));
        }
        canvas.stamp(at, body);
        if !vehicle.is_exposed() && !is_it {
            let fading = 0.2 + vehicle.grace_left.as_seconds() as f32;
            canvas.stamp(at, sprites::BUBBLE.sized(68.0).tinted(INK.faded(fading.min(0.8))));
        }
    });
}
