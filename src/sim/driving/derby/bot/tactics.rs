//! Where a bot wants to be, and whether to dash there.

use glam::DVec2;

use super::Intent;
use crate::sim::{
    Ticks,
    driving::{
        Degrees,
        derby::{Derby, Flags, MOST_CARRIED, Play, Tag, Vehicle},
        torus,
    },
};

/// About a car's top speed, for guessing how long a drive takes.
const CRUISE: f64 = 4.0;
/// The distance that a half turn is worth.
const HALF_TURN_COST: f64 = 170.0;
/// A dash is aimed at a car this near, and this close to dead ahead.
const DASH_RANGE: f64 = 105.0;
const DASH_COSINE: f64 = 0.93;
/// A runner weighs up this many headings, each as far as this.
const HEADINGS: u32 = 16;
const LOOK: f64 = 130.0;

/// `lead` is the share of others' movement that it allows for.
pub(super) fn choose(derby: &Derby, me: &Vehicle, lead: f64) -> Intent {
    match &derby.play {
        Play::Tag(tag) if tag.it == me.seat => hunt(derby, me, lead),
        Play::Tag(tag) => tease(derby, tag, me, lead),
        Play::Flags(flags) => gather(derby, flags, me, lead),
    }
}

/// The distance to a place, and what it takes to turn towards it.
fn cost(me: &Vehicle, to: DVec2) -> f64 {
    let way = torus::between(me.car.position, to);
    way.length() + HALF_TURN_COST * (1.0 - way.normalize_or_zero().dot(me.car.forward())) / 2.0
}

fn best<T>(choices: impl Iterator<Item = (f64, T)>) -> Option<T> {
    choices.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

fn intercept(derby: &Derby, me: &Vehicle, target: &Vehicle, lead: f64) -> Intent {
    let (from, at) = (me.car.position, target.car.position);
    let after = |ticks: f64| torus::shift(at, target.car.velocity * ticks.min(45.0) * lead);
    let distance = torus::distance(from, at);
    let met = after(distance / derby.options.derby.dash_speed);
    let aim = torus::between(from, met).normalize_or_zero().dot(me.car.forward());
    Intent {
        head_for: after(distance / (1.5 * CRUISE)),
        wants_dash: distance < DASH_RANGE && aim > DASH_COSINE && target.is_exposed(),
    }
}

fn rivals<'a>(derby: &'a Derby, me: &Vehicle) -> impl Iterator<Item = &'a Vehicle> {
    let seat = me.seat;
    derby.active().filter(move |other| other.seat != seat)
}

/// It goes for the nearest car, with a leaning towards the leader.
fn hunt(derby: &Derby, me: &Vehicle, lead: f64) -> Intent {
    let appeal = |other: &Vehicle| {
        let bounty = if derby.leader() == Some(other.seat) { 80.0 } else { 0.0 };
        bounty - cost(me, other.car.position) - CRUISE * f64::from(other.grace_left.0)
    };
    let target = best(rivals(derby, me).map(|other| (appeal(other), other)));
    target.map_or_else(Intent::default, |target| intercept(derby, me, target, lead))
}

/// A runner keeps just inside the ring, out of It's path, on ground that is free.
fn tease(derby: &Derby, tag: &Tag, me: &Vehicle, lead: f64) -> Intent {
    let (it, from) = (&derby.vehicles[tag.it.0].car, me.car.position);
    let it_soon = torus::shift(it.position, it.velocity * LOOK / CRUISE * lead);
    let wanted = derby.options.derby.dare_radius * 0.8;
    let option = |heading: u32| {
        let along = Degrees::new(f64::from(heading * 360) / f64::from(HEADINGS)).unit();
        let (to, half_way) =
            (torus::shift(from, along * LOOK), torus::shift(from, along * LOOK / 2.0));
        let off_ring = (torus::distance(it_soon, to) - wanted).abs();
        let it_half_way = torus::shift(it.position, torus::between(it.position, it_soon) / 2.0);
        let danger = (wanted - torus::distance(it_half_way, half_way)).max(0.0);
        let blocked = LOOK - derby.arena.grid.free_run(from, along, LOOK, derby.time());
        (50.0 * along.dot(me.car.forward()) - off_ring - 2.0 * danger - 3.0 * blocked, to)
    };
    let away = torus::between(it.position, from);
    let is_threatened = away.length() < 0.8 * DASH_RANGE && away.dot(it.velocity) > 0.0;
    Intent {
        head_for: best((0..HEADINGS).map(option)).unwrap_or(from),
        wants_dash: is_threatened && me.is_exposed() && away.dot(me.car.forward()) > 0.0,
    }
}

/// Takes whichever is worth most for the drive: a flag, a rival's load, or the goal.
fn gather(derby: &Derby, flags: &Flags, me: &Vehicle, lead: f64) -> Intent {
    let drive_to = |at: DVec2| {
        let way = torus::between(me.car.position, at);
        let is_long_straight = way.length() > 260.0 && way.normalize().dot(me.car.forward()) > 0.97;
        Intent { head_for: at, wants_dash: is_long_straight && me.flags > 1 }
    };
    let drive_time = |at: DVec2| Ticks((cost(me, at) / CRUISE) as u32);
    let stays = derby.options.derby.goal_stay.since(flags.goal.age) > drive_time(flags.goal.at);
    let goal = if stays { flags.goal.at } else { flags.next_goal };
    let is_last_call = derby.time_left() < drive_time(goal) + Ticks::seconds(2);
    if me.flags == MOST_CARRIED || me.flags > 0 && is_last_call {
        return drive_to(goal);
    }
    let value = |worth: f64, at: DVec2| worth / (cost(me, at) + 80.0);
    let loose = flags.loose.iter().map(|flag| {
        let is_rivals = rivals(derby, me).any(|other| cost(other, flag.at) < cost(me, flag.at));
        (value(if is_rivals { 1.0 - 0.7 * lead } else { 1.0 }, flag.at), drive_to(flag.at))
    });
    let loads = rivals(derby, me).filter(|other| other.is_exposed()).map(|other| {
        let odds = if me.can_dash() { 0.4 } else { 0.1 };
        let loot = f64::from(other.flags.min(MOST_CARRIED - me.flags));
        (value(odds * loot, other.car.position), intercept(derby, me, other, lead))
    });
    let delivery = (value(0.1 * f64::from(me.flags.pow(2)), goal), drive_to(goal));
    best(loose.chain(loads).chain([delivery])).unwrap_or_default()
}
