//! What elimination adds to the world: the sight on the last car, the bombers and their bombs.

use glam::{Vec2, vec2};

use crate::{
    games::{
        Hud, Roster,
        car::{
            cars::{Pose, wrapped},
            items::ICON_SIZE,
            palette::{STOP, contestant},
            race::{effects::RaceEffects, racers::Figure},
            sprites,
        },
        tags::Tag,
    },
    gfx::{
        Canvas, Color, Look, ease_out,
        palette::{CONFETTI, GROUND, INK},
        pop, spent, towards,
    },
    sim::driving::{
        CarId, Elimination, EliminationEvent,
        elimination::{Bomb, Bomber},
        race::FINAL_COUNT,
    },
};

const BOMBER_SIZE: f32 = 50.0;
/// From a bomber to its shadow.
const SHADOW: Vec2 = vec2(9.0, 20.0);
/// The sight on the last car: as it usually is, and when the final count begins to close it.
const SIGHT_RADIUS: f32 = 31.0;
const WIDEST_SIGHT: f32 = 74.0;

pub fn add_effects(
    effects: &mut RaceEffects,
    event: EliminationEvent,
    game: &Elimination,
    look: Look,
) {
    match event {
        EliminationEvent::Burst { owner, at } => {
            effects.explode(at.as_vec2(), look.player(owner.0))
        }
        EliminationEvent::Reloaded(id) | EliminationEvent::Released(id) => {
            if let Some(bomber) = game.players[id.0].bomber {
                effects.particles.ripple(bomber.body.position.as_vec2(), look.player(id.0), 44.0);
            }
        }
        EliminationEvent::Decided => {
            if let Some(winner) = game.winner() {
                let at = game.race.racer(winner).car.position.as_vec2();
                CONFETTI.into_iter().for_each(|color| effects.particles.burst(at, color, 30, 11.0));
            }
        }
        _ => {}
    }
}

/// Four brackets, which tell it from every ring by their shape.
pub fn draw_sight(canvas: &mut Canvas, at: Vec2, radius: f32, turn: f32) {
    let width = 2.0 + radius / 11.0;
    for from in [0.0, 90.0, 180.0, 270.0].map(|quarter| quarter + turn) {
        canvas.arc(at, radius, [from + 18.0, 54.0], width + 4.0, GROUND);
        canvas.arc(at, radius, [from + 20.0, 50.0], width, STOP);
    }
}

/// What lies on the road, under the cars.
pub fn draw_marks(canvas: &mut Canvas, game: &Elimination, figures: &[Figure<'_>], hud: &Hud<'_>) {
    for bomb in &game.bombs {
        let (color, radius) = (canvas.look.player(bomb.owner.0), Bomb::RADIUS as f32);
        wrapped(canvas, bomb.at.as_vec2(), radius + 4.0, |canvas, at| {
            canvas.disc(at, radius * fallen(bomb, hud), color.faded(0.5));
            canvas.ring(at, radius, 7.0, GROUND);
            canvas.ring(at, radius, 4.0, color);
        });
    }
    let Some(((last, _), left)) = game.last().zip(game.time_left()) else { return };
    if game.race.has_started() {
        let open = if game.is_final_count() { left.0 as f32 / FINAL_COUNT.0 as f32 } else { 0.0 };
        let Figure { pose, time, .. } = figures[last.0];
        let radius = SIGHT_RADIUS + (WIDEST_SIGHT - SIGHT_RADIUS) * open;
        wrapped(canvas, pose.at, radius + 8.0, |canvas, at| {
            draw_sight(canvas, at, radius, time * 120.0)
        });
    }
}

/// From 0 when it is let go to 1 when it bursts.
fn fallen(bomb: &Bomb, hud: &Hud<'_>) -> f32 {
    spent(Bomb::FUSE.since(bomb.fuse), Bomb::FUSE, hud.blend).min(1.0)
}

/// What is in the air. Returns a tag for each bomber.
pub fn draw(
    canvas: &mut Canvas,
    [before, now]: [&Elimination; 2],
    roster: &Roster,
    hud: &Hud<'_>,
) -> Vec<Tag> {
    for bomb in &now.bombs {
        let fallen = fallen(bomb, hud);
        let stamp = sprites::BOMB.sized(ICON_SIZE).scaled(1.5 - 0.7 * fallen * fallen);
        let stamp = stamp.pointing(towards(-90.0 + 200.0 * fallen));
        wrapped(canvas, bomb.at.as_vec2(), ICON_SIZE, |canvas, at| canvas.stamp(at, stamp));
    }
    let mut tags = Vec::new();
    for (id, bomber) in now.bombers() {
        let was = before.players[id.0].bomber.unwrap_or(bomber);
        let pose = Pose::between(&was.body, &bomber.body, hud.blend);
        let left_at = now.race.racer(id).exit.map(|exit| exit.at).unwrap_or_default();
        draw_bomber(canvas, id, bomber, pose, hud.seconds(now.race.time().since(left_at)));
        tags.push(Tag {
            who: contestant(hud.resources.text, roster, &now.race, id),
            at: pose.at,
            holding: (bomber.reload.is_zero() && now.decided.is_none()).then_some(sprites::BOMB),
        });
    }
    tags
}

/// It climbs out of its car's wreck. The ring round it fills as it reloads.
fn draw_bomber(canvas: &mut Canvas, id: CarId, bomber: Bomber, pose: Pose, age: f32) {
    let color = canvas.look.player(id.0);
    let body = sprites::BOMBER.sized(BOMBER_SIZE).painted(color).pointing(pose.forward);
    let body = body.scaled(pop(age * 2.0));
    let loaded = 1.0 - bomber.reload.0 as f32 / Bomber::RELOAD.0 as f32;
    wrapped(canvas, pose.at, BOMBER_SIZE, |canvas, at| {
        canvas
            .stamp(at + SHADOW * ease_out(age), body.tinted(Color::BLACK.faded(0.35)).scaled(0.8));
        if loaded > 0.0 {
            let ring = if bomber.reload.is_zero() { color } else { INK.faded(0.6) };
            canvas.arc(at, Bomb::RADIUS as f32, [-90.0, 360.0 * loaded], 2.5, ring);
        }
        canvas.stamp(at, body);
    });
}
