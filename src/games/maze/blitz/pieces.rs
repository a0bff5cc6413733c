//! All that lies or runs on the course, in the maze's units.

use glam::{Vec2, vec2};

use super::panels::gear_color;
use crate::{
    games::{
        Hud,
        maze::{
            actors::{self, Alarm},
            board::{self, TILE, beacon, energizer, in_units},
            palette::{FLASHING, FOOD, FRIGHTENED},
            sprites,
        },
    },
    gfx::{Canvas, Color, ease_out, icons, palette::AMBER, pop},
    sim::{
        Ticks,
        blitz::{Blitz, Phase, Train, Wing},
        maze::{Position, grid::STEPS_PER_TILE},
    },
};

/// Asleep they are harmless, and awake they are not.
pub const ASLEEP: Color = Color::hex(0x8be88f);
pub const TRAIN: Color = Color::hex(0xc86bff);
pub const FOLLOWER_SIZE: f32 = 1.5 * TILE;
const SLEEPER_SIZE: f32 = 1.35 * TILE;
const LONGEST_LEAP: f32 = 12.0 * TILE;
const DOT_SIZE: f32 = 9.0;
/// A new trail is laid this many dots a second.
const LAYING: f32 = 90.0;
/// A new wing's contents spring up over this many seconds.
const SPRING: f32 = 0.3;

pub fn draw(canvas: &mut Canvas, before: &Blitz, now: &Blitz, hud: &Hud<'_>) {
    let time = hud.flourish_time(now.tick);
    let crumb = icons::DISC.sized(DOT_SIZE).tinted(AMBER).scaled(0.7);
    now.crumbs.iter().for_each(|tile| canvas.stamp(in_units(tile.centre()), crumb));
    now.wings.iter().for_each(|wing| draw_wing(canvas, wing, now, hud));
    let age = now.phase_age().0 as f32 + hud.blend;
    if now.phase == Phase::Running && !canvas.look.is_calm {
        draw_wake(canvas, now);
    }
    let presence = match now.phase {
        Phase::Running => 1.0,
        Phase::Fallen | Phase::TimeUp => (34.0 - age) / 14.0,
        Phase::Over => 0.0,
    };
    let alarm = Alarm::new(now.fright_left, canvas.look);
    canvas.faded(presence, |canvas| {
        draw_train(canvas, before, now, alarm, hud);
        actors::ghosts(canvas, before, now, alarm, hud.blend, time);
    });
    let fall = (now.phase == Phase::Fallen).then_some(age);
    actors::runner(canvas, &now.maze, [&before.player, &now.player], 0, hud.blend, fall);
}

fn draw_wing(canvas: &mut Canvas, wing: &Wing, game: &Blitz, hud: &Hud<'_>) {
    let time = hud.flourish_time(game.tick);
    let is_settled = wing.round == 0 || canvas.look.is_calm;
    let age = if is_settled { f32::MAX } else { hud.seconds(game.tick.since(wing.built_at)) };
    let dot = icons::DISC.sized(DOT_SIZE.max(3.0 * canvas.pixel()).min(0.6 * TILE));
    for (&tile, index) in
        wing.trail.iter().zip(0u16..).filter(|(tile, _)| wing.dots.contains(**tile))
    {
        let index = f32::from(index);
        // A ripple runs along the trail, so that the eye can follow it at speed.
        let ripple = 1.0 + 0.22 * (9.0 * time - 0.7 * index).sin().max(0.0);
        let scale = pop((age - index / LAYING) / SPRING) * ripple;
        canvas.stamp(in_units(tile.centre()), dot.tinted(FOOD).scaled(scale));
    }
    let sprung = pop(age / SPRING - 1.0);
    for &bed in &wing.sleepers {
        let breath = 0.05 * (3.0 * time + (bed.0.x + bed.0.y) as f32 / 16.0).sin();
        let sleeper = sprites::SLEEPER.sized(SLEEPER_SIZE).painted(ASLEEP);
        canvas.stamp(in_units(bed), sleeper.scaled(sprung).stretched(1.0 + vec2(-breath, breath)));
    }
    if let Some(at) = wing.energizer.map(|tile| in_units(tile.centre())) {
        energizer(canvas, at, sprung * (1.1 + 0.12 * (8.0 * time).sin()));
        if game.train.is_full() {
            beacon(canvas, at, FOOD, time);
        }
    }
}

/// They go over the line across a tunnel's mouth, where they often lie.
pub fn draw_prizes(canvas: &mut Canvas, game: &Blitz, hud: &Hud<'_>) {
    let time = hud.flourish_time(game.tick);
    for at in game.wings.iter().filter_map(|wing| wing.prize).map(|tile| in_units(tile.centre())) {
        beacon(canvas, at, AMBER, time);
        let prize = board::prize(game.prize()).sized(1.8 * TILE);
        canvas.stamp(at + Vec2::Y * 2.0 * (6.0 * time).sin(), prize);
    }
}

/// A streak behind the player, which is longer and hotter in a higher gear.
fn draw_wake(canvas: &mut Canvas, game: &Blitz) {
    const STEPS_APART: usize = 3;
    let (gear, color) = (game.gear.number(), gear_color(game.gear.number()));
    let places = game.train.way_back().step_by(STEPS_APART).skip(2).take(2 * gear as usize);
    for (place, index) in places.zip(0..).filter(|_| game.player.pacman.direct.is_some()) {
        let left = 1.0 - index as f32 / (2 * gear + 1) as f32;
        canvas.stamp(
            in_units(place),
            icons::DISC.sized(TILE).tinted(color.faded(0.5 * left)).scaled(left),
        );
    }
}

/// Between two ticks, unless it has gone through a tunnel.
fn blended(from: Position, to: Position, blend: f32) -> Vec2 {
    let is_jump = (to.0 - from.0).abs().max_element() > STEPS_PER_TILE / 2;
    if is_jump { in_units(to) } else { in_units(from).lerp(in_units(to), blend) }
}

fn draw_train(canvas: &mut Canvas, before: &Blitz, now: &Blitz, alarm: Alarm, hud: &Hud<'_>) {
    let time = hud.flourish_time(now.tick);
    let body = match now.is_train_frightened() {
        true if alarm.is_flashing && !now.chain.is_reeling => {
            sprites::FOLLOWER_SCARED.sized(FOLLOWER_SIZE).painted(FLASHING)
        }
        true => sprites::FOLLOWER_SCARED.sized(FOLLOWER_SIZE).painted(FRIGHTENED),
        false => sprites::FOLLOWER.sized(FOLLOWER_SIZE).painted(TRAIN),
    };
    for (index, follower) in now.train.followers.iter().enumerate().rev() {
        let place = now.train.place(index);
        let was = before.train.followers.get(index).map_or(place, |_| before.train.place(index));
        let mut at = blended(was, place, hud.blend);
        // It leaps from its bed to its place.
        let age = now.tick.since(follower.woke_at);
        if age < Train::WAKING && now.phase == Phase::Running {
            let share = hud.seconds(age) / hud.seconds(Train::WAKING.since(Ticks::ONE));
            // Not the long way across the course, when its place is beyond a seam.
            let is_far = in_units(follower.bed).distance(at) > LONGEST_LEAP;
            let flown = if is_far { share.round() } else { ease_out(1.5 * share - 0.5) };
            at = in_units(follower.bed).lerp(at, flown)
                - Vec2::Y * 2.4 * TILE * share * (1.0 - share);
        }
        let is_harmless = !follower.dazed.is_zero() && !now.is_train_frightened();
        let hop = 2.0 * (12.0 * time - 0.9 * index as f32).sin();
        let tint = Color::WHITE.faded(if is_harmless { 0.5 } else { 1.0 });
        canvas.stamp(at + Vec2::Y * hop, body.tinted(tint));
    }
}
