//! The sleepers who have woken: in a line behind the muncher, and then cowering in the street.

use std::{collections::VecDeque, f32::consts::PI};

use glam::{DVec2, Vec2, vec2};

use super::{
    areas::{middle_of, wrapped},
    palette::SLEEPER,
};
use crate::{
    games::{Hud, maze::sprites::FOLLOWER},
    gfx::{Canvas, ease_out, spent},
    sim::switchback::{LONGEST_LINE, Stampede, Switchback},
};

const SIZE: f32 = 27.0;
pub const COWERING_SIZE: f32 = 36.0;
/// A trail has a point every so many pixels, and a follower every so many points.
const STEP: f64 = 3.5;
const SPACING: usize = 5;

#[derive(Default)]
pub struct Sleepers {
    /// Where each player has been, the latest first.
    trails: [VecDeque<DVec2>; 2],
    /// Where the line stood when it bolted.
    bolted_from: Vec<DVec2>,
}

impl Sleepers {
    pub fn follow(&mut self, before: &Switchback, now: &Switchback) {
        for (seat, (was, player)) in before.players.iter().zip(&now.players).enumerate() {
            if was.line > 0 && player.is_driving() {
                self.bolted_from =
                    (0..=was.line).filter_map(|index| self.place(seat, index)).collect();
            }
            let (trail, place) = (&mut self.trails[seat], player.place());
            if trail.front().is_none_or(|&last| now.town.torus().distance(last, place) >= STEP) {
                trail.push_front(place);
                trail.truncate((LONGEST_LINE as usize + 2) * SPACING);
            }
        }
    }

    /// Of a follower, from 0.
    fn place(&self, seat: usize, index: u32) -> Option<DVec2> {
        let trail = &self.trails[seat];
        trail.get((index as usize + 1) * SPACING + 2).or(trail.back()).copied()
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        let (torus, time) = (game.town.torus(), hud.flourish_time(game.tick));
        for (seat, player) in game.players.iter().enumerate() {
            for index in (0..player.line).rev() {
                let at = self.place(seat, index).unwrap_or(player.place()).as_vec2();
                let at = at - Vec2::Y * 3.0 * (11.0 * time - index as f32).sin().abs();
                let stamp = FOLLOWER.sized(SIZE).painted(SLEEPER);
                wrapped(canvas, torus, at, SIZE, &mut |canvas, at| canvas.stamp(at, stamp));
            }
        }

        let Stampede { places, age, bowled } = &game.stampede;
        let flown = spent(*age, Stampede::LEAP, hud.blend).min(1.0);
        canvas.faded(6.0 * (1.0 - spent(*age, Stampede::LENGTH, hud.blend)), |canvas| {
            for (index, &tile) in (*bowled as usize..).zip(places) {
                let landing = middle_of(tile);
                let from = self.bolted_from.get(index);
                let leap = from
                    .map_or(Vec2::ZERO, |&from| torus.between(from, landing.as_dvec2()).as_vec2());
                let tremble = 1.5 * (40.0 * time + index as f32).sin();
                let at = landing - leap * (1.0 - ease_out(flown))
                    + vec2(tremble, -40.0 * (PI * flown).sin());
                let stamp = FOLLOWER.sized(COWERING_SIZE).painted(SLEEPER);
                wrapped(canvas, torus, at, SIZE, &mut |canvas, at| canvas.stamp(at, stamp));
            }
        });
    }
}
