//! What each hit or flag was worth, left beside the road so that it hides nothing.

use glam::Vec2;

use super::{
    TownMsg,
    areas::{TILE, bounds},
    callouts::is_strike,
    flights::side_of,
    palette::{BOOST, FLAG, SLEEPER},
};
use crate::{
    games::{Hud, Tick},
    gfx::{
        Canvas, Color, Style, grown,
        palette::{GROUND, INK, PINK},
        pop, spent,
    },
    sim::{
        Score, Ticks,
        switchback::{Switchback, SwitchbackEvent as Event},
    },
    ui::{
        layout::{Split, font},
        messages::grouped,
    },
};

const LIFE: Ticks = Ticks(46);
/// How far a figure stands from the player's course, across and down.
const ASIDE: Vec2 = Vec2::new(1.8 * TILE, 1.2 * TILE);
/// A figure takes the place of any that is nearer than this.
const ROOM: Vec2 = Vec2::new(1.9 * TILE, 0.7 * TILE);

#[derive(Clone, Copy)]
enum Figure {
    Points(Score),
    Raised(u32),
    Lowered(u32),
}

struct Gain {
    figure: Figure,
    color: Color,
    at: Vec2,
    began: Ticks,
}

#[derive(Default)]
pub struct Gains(Vec<Gain>);

impl Gains {
    pub fn follow(&mut self, tick: &Tick<'_, Switchback>) {
        let (game, began) = (tick.now, tick.now.tick);
        self.0.retain(|gain| began.since(gain.began) < LIFE);
        let has_dropped = game.multiplier < tick.before.multiplier;
        for &event in tick.events {
            let (figure, color, at, link) = match event {
                Event::FlagTaken { at, .. } => (Figure::Raised(game.multiplier), FLAG, at, 0),
                Event::FlagMissed { at } if has_dropped => {
                    (Figure::Lowered(game.multiplier), PINK, at, 0)
                }
                Event::Crashed { seat } | Event::Caught { seat } if has_dropped => {
                    (Figure::Lowered(game.multiplier), PINK, game.players[seat].place(), 0)
                }
                // Its callout gives the whole line's score.
                Event::SleeperBowled { count, is_last, .. } if is_strike(count, is_last) => {
                    self.0.clear();
                    continue;
                }
                Event::SleeperBowled { at, score, count, .. } => {
                    (Figure::Points(score), SLEEPER, at, count)
                }
                Event::GhostKnocked { from, score, .. } if score.0 > 0 => {
                    (Figure::Points(score), BOOST, from, 0)
                }
                Event::GhostEaten { at, score, chain, .. } => {
                    (Figure::Points(score), INK, at, chain)
                }
                _ => continue,
            };
            let across = game.nearest_player(at).course.unit().as_vec2().perp().abs();
            // The longer words would reach back over the player from the side.
            let across = if matches!(figure, Figure::Lowered(_)) { Vec2::Y } else { across };
            let room = grown(bounds(game.town.plan()), -0.5 * TILE).padded_across(TILE);
            let at = (at.as_vec2() + across * ASIDE * side_of(link))
                .clamp(room.point(), room.point() + room.size());
            self.0.retain(|gain| (gain.at - at).abs().cmpgt(ROOM).any());
            self.0.push(Gain { figure, color, at, began });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        for &Gain { figure, color, at, began } in &self.0 {
            let words = match figure {
                Figure::Points(score) => grouped(score),
                Figure::Raised(multiplier) => format!("×{multiplier}"),
                Figure::Lowered(multiplier) => hud
                    .resources
                    .text
                    .fill(TownMsg::CallDownTo, [("multiplier", multiplier.into())]),
            };
            let spent = spent(game.tick.since(began), LIFE, hud.blend);
            let scale = if canvas.look.is_calm { 1.0 } else { pop(6.0 * spent) };
            let style = Style::display(font::LARGE, color).scaled(scale);
            canvas.faded(5.0 * (1.0 - spent), |canvas| shout(canvas, &words, at, style));
        }
    }
}

/// Words with a dark shadow, which can be read over any roof.
fn shout(canvas: &mut Canvas, words: &str, at: Vec2, style: Style) {
    let mut shadow = style.centred();
    shadow.color = GROUND;
    canvas.text(words, at + Vec2::new(2.0, 3.0), shadow);
    canvas.text(words, at, style.centred());
}
