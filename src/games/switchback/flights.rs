//! Whatever the car bowls over is sent spinning across the town.

use std::f32::consts::PI;

use glam::Vec2;

use super::{
    areas::{TILE, wrapped},
    figures,
    palette::SLEEPER,
    sleepers::COWERING_SIZE,
};
use crate::{
    games::{Hud, Tick, maze::sprites::FOLLOWER},
    gfx::{Canvas, ease_out, spent, towards},
    sim::{
        Ticks,
        switchback::{Role, Switchback, SwitchbackEvent as Event},
    },
};

const LIFE: Ticks = Ticks(42);
/// In pixels. Each of a chain goes further than the last.
const RANGE: f32 = 4.0 * TILE;
const RANGE_TO_A_LINK: f32 = 0.6 * TILE;
/// From the car's course, to the left and the right in turn.
const SPREAD: f32 = 38.0;

struct Flight {
    /// None is a sleeper.
    ghost: Option<Role>,
    from: Vec2,
    by: Vec2,
    spin: f32,
    began: Ticks,
}

#[derive(Default)]
pub struct Flights(Vec<Flight>);

/// 1 and -1 in turn.
pub fn side_of(link: u32) -> f32 {
    if link.is_multiple_of(2) { 1.0 } else { -1.0 }
}

impl Flights {
    pub fn follow(&mut self, tick: &Tick<'_, Switchback>) {
        let (game, began) = (tick.now, tick.now.tick);
        self.0.retain(|flight| began.since(flight.began) < LIFE);
        for &event in tick.events {
            let (ghost, at, link) = match event {
                Event::SleeperBowled { at, count, .. } => (None, at, count),
                Event::GhostEaten { ghost, at, chain, .. } if chain > 0 => {
                    (Some(game.ghosts[ghost].role), at, chain)
                }
                _ => continue,
            };
            let course = game.nearest_player(at).course.unit().as_vec2();
            let way = towards(side_of(link) * (SPREAD + 7.0 * (link % 3) as f32)).rotate(course);
            let by = way * (RANGE + RANGE_TO_A_LINK * link as f32);
            self.0.push(Flight {
                ghost,
                from: at.as_vec2(),
                by,
                spin: 900.0 * side_of(link),
                began,
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        for &Flight { ghost, from, by, spin, began } in &self.0 {
            let flown = spent(game.tick.since(began), LIFE, hud.blend).min(1.0);
            // It rises towards the eye, and then falls away to nothing.
            let scale = 1.0 - flown.powi(3) + 0.6 * (PI * flown).sin();
            let (at, up) = (from + by * ease_out(flown), towards(spin * flown - 90.0));
            wrapped(canvas, game.town.torus(), at, TILE, &mut |canvas, at| match ghost {
                Some(role) => {
                    figures::scared(canvas, at, role, false, up, Vec2::splat(0.8 * scale))
                }
                None => {
                    let sleeper = FOLLOWER.sized(COWERING_SIZE).painted(SLEEPER);
                    canvas.stamp(at, sleeper.pointing(up).scaled(scale));
                }
            });
        }
    }
}
