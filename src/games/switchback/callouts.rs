//! Words and figures that stand on the town for a moment.

use glam::{DVec2, Vec2, vec2};

use super::{
    TownMsg,
    areas::{TILE, bounds},
    palette::{BOOST, FLAG, HUNT, SLEEPER},
};
use crate::{
    games::{Hud, Tick},
    gfx::{
        Canvas, Color, Style, ease_out, grown,
        palette::{AMBER, GROUND, INK, PINK},
        pop, spent,
    },
    sim::{
        Ticks,
        switchback::{FLAGS_TO_A_RALLY, Ghost, Player, Switchback, SwitchbackEvent as Event},
    },
    ui::{layout::font, messages::grouped},
};

const LIFE: Ticks = Ticks(62);
/// Every so many ghosts in a chain are a triumph.
const RAMPAGE: u32 = 4;
const STRIKE: u32 = 5;
/// In pixels.
const CLOSE_CALL: f64 = 100.0;

struct Callout<T> {
    words: T,
    color: Color,
    at: Vec2,
    began: Ticks,
}

#[derive(Default)]
pub struct Callouts {
    /// Only the latest is shown.
    call: Option<Callout<TownMsg>>,
    /// Each rises from where it was won.
    gains: Vec<Callout<String>>,
}

pub fn is_rampage(chain: u32) -> bool {
    chain > 0 && chain.is_multiple_of(RAMPAGE)
}

/// The whole of a long line.
pub fn is_strike(count: u32, is_last: bool) -> bool {
    is_last && count >= STRIKE
}

impl Callouts {
    pub fn follow(&mut self, tick: &Tick<'_, Switchback>) {
        let (game, began) = (tick.now, tick.now.tick);
        self.gains.retain(|gain| began.since(gain.began) < LIFE);
        self.call.take_if(|call| began.since(call.began) >= LIFE || game.is_won());

        let pairs = tick.before.players.iter().zip(&game.players);
        let slips = pairs.filter(|(was, player)| has_slipped_away(game, was, player));
        let slips = slips.map(|(_, player)| (TownMsg::CallSlip, INK, player.place()));
        let calls = tick.events.iter().filter_map(|&event| call_for(event, game));
        if let Some((words, color, at)) = slips.chain(calls).next_back() {
            // It stands clear of the place, on the side with more room.
            let (at, room) = (at.as_vec2(), grown(bounds(game.town.plan()), -4.0 * TILE));
            let side = if at.y < room.y { 1.0 } else { -1.0 };
            let at = vec2(at.x.clamp(room.x + TILE, room.right() - TILE), at.y + side * 2.4 * TILE);
            self.call = Some(Callout { words, color, at, began });
        }
        let room = grown(bounds(game.town.plan()), -1.5 * TILE);
        for (words, color, at) in tick.events.iter().filter_map(|&event| gain_for(event, game)) {
            let at = at.as_vec2().clamp(room.point(), room.point() + room.size());
            // In a quick chain, each figure takes the place of the one before.
            self.gains.retain(|gain| gain.color != color || gain.at.distance(at) > 2.5 * TILE);
            self.gains.push(Callout { words, color, at, began });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        for Callout { words, color, at, began } in &self.gains {
            let spent = spent(game.tick.since(*began), LIFE, hud.blend);
            let at = *at - Vec2::Y * (24.0 + 20.0 * ease_out(2.0 * spent));
            let style = Style::display(font::HEADING, *color);
            canvas.faded(4.0 * (1.0 - spent), |canvas| shout(canvas, words, at, style));
        }
        if let Some(Callout { words, color, at, began }) = self.call {
            let spent = spent(game.tick.since(began), LIFE, hud.blend);
            let scale = if canvas.look.is_calm { 1.0 } else { pop(6.0 * spent) };
            let (words, style) = (&hud.resources.text[words], Style::display(font::TITLE, color));
            canvas
                .faded(6.0 * (1.0 - spent), |canvas| shout(canvas, words, at, style.scaled(scale)));
        }
    }
}

fn call_for(event: Event, game: &Switchback) -> Option<(TownMsg, Color, DVec2)> {
    let place = |seat: usize| game.players[seat].place();
    let is_lesson = game.town.design.is_lesson;
    Some(match event {
        Event::ChangeRefused { seat } if game.players[seat].repair_left.is_zero() => {
            (TownMsg::CallTooNarrow, INK, place(seat))
        }
        Event::CleanChange { seat } if game.stampede.places.is_empty() => {
            (TownMsg::CallClean, BOOST, place(seat))
        }
        Event::SleeperBowled { at, count, is_last, .. } if is_strike(count, is_last) => {
            (TownMsg::CallStrike, SLEEPER, at)
        }
        Event::GhostKnocked { from, .. } if is_lesson => (TownMsg::CallRam, BOOST, from),
        Event::EnergizerEaten { at } => (TownMsg::CallHunt, HUNT, at),
        Event::RallyBegan => (TownMsg::CallFlagsUp, FLAG, place(0)),
        Event::FinishRaised => (TownMsg::CallFinish, AMBER, place(0)),
        Event::FlagTaken { at, number: FLAGS_TO_A_RALLY } => (TownMsg::CallRally, FLAG, at),
        Event::FlagMissed { .. } => (TownMsg::CallMissed, PINK, place(0)),
        Event::GhostEaten { at, chain, .. } if is_rampage(chain) => {
            (TownMsg::CallRampage, AMBER, at)
        }
        Event::Crashed { seat } => (TownMsg::CallCrash, PINK, place(seat)),
        Event::Caught { seat } => (TownMsg::CallCaught, PINK, place(seat)),
        _ => return None,
    })
}

fn gain_for(event: Event, game: &Switchback) -> Option<(String, Color, DVec2)> {
    Some(match event {
        Event::FlagTaken { at, .. } => (format!("×{}", game.worth), FLAG, at),
        Event::FlagMissed { at } => (format!("×{}", game.worth), PINK, at),
        Event::Crashed { seat } | Event::Caught { seat } => {
            (format!("×{}", game.worth), PINK, game.players[seat].place())
        }
        Event::SleeperBowled { at, score, .. } => (grouped(score), SLEEPER, at),
        Event::GhostKnocked { from, score, .. } if score.0 > 0 => (grouped(score), BOOST, from),
        Event::GhostEaten { at, score, .. } => (grouped(score), INK, at),
        _ => return None,
    })
}

/// Whether it has just tumbled out of the car and into an alley, with a ghost on its heels.
fn has_slipped_away(game: &Switchback, was: &Player, player: &Player) -> bool {
    let is_in_alley = |player: &Player| game.town.at(player.tile(&game.town)).is_alley();
    let is_close = |ghost: &Ghost| {
        ghost.is_dangerous()
            && game.town.torus().distance(ghost.place(), player.place()) < CLOSE_CALL
    };
    !player.tumble_left.is_zero()
        && is_in_alley(player)
        && !is_in_alley(was)
        && game.ghosts.iter().any(is_close)
}

/// Words with a dark rim, which can be read over any roof.
fn shout(canvas: &mut Canvas, words: &str, at: Vec2, style: Style) {
    let mut rim = style.centred();
    rim.color = GROUND;
    for offset in [vec2(-2.5, -2.0), vec2(2.5, 3.5)] {
        canvas.text(words, at + offset, rim);
    }
    canvas.text(words, at, style.centred());
}
