//! A word or two on each big moment, which stands on the town until the next.

use glam::{DVec2, Vec2, vec2};

use super::{
    TownMsg,
    areas::{TILE, bounds},
    palette::{BOOST, FLAG, HUNT, SLEEPER},
};
use crate::{
    games::{Hud, Tick},
    gfx::{
        Canvas, Color, Style, centred, grown,
        palette::{GROUND, INK, PINK},
        pop, spent,
    },
    sim::{
        Score, Ticks,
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

#[derive(Clone, Copy)]
struct Callout {
    words: TownMsg,
    color: Color,
    at: Vec2,
    began: Ticks,
}

#[derive(Default)]
pub struct Callouts {
    /// Only the latest is shown.
    call: Option<Callout>,
    /// What the latest line of sleepers has scored so far.
    line_score: Score,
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
        for &event in tick.events {
            if let Event::SleeperBowled { count, score, .. } = event {
                self.line_score = if count == 1 { score } else { self.line_score + score };
            }
        }
        self.call.take_if(|call| began.since(call.began) >= LIFE || game.is_won());

        let pairs = tick.before.players.iter().zip(&game.players);
        let slips = pairs.filter(|(was, player)| has_slipped_away(game, was, player));
        let slips = slips.map(|(_, player)| (TownMsg::CallSlip, INK, player.place()));
        let calls = tick.events.iter().filter_map(|&event| call_for(event, game));
        let is_strike_shown = self.call.is_some_and(|call| call.words == TownMsg::CallStrike);
        let latest = slips.chain(lesson(tick.before, game)).chain(calls).next_back();
        if let Some((words, color, at)) = latest.filter(|call| !is_strike_shown || call.1 == PINK) {
            // It stands clear of the place, on the side with more room.
            let (at, room) = (at.as_vec2(), grown(bounds(game.town.plan()), -4.0 * TILE));
            let side = if at.y < room.y { 1.0 } else { -1.0 };
            let at = at + Vec2::Y * side * 2.6 * TILE;
            self.call = Some(Callout { words, color, at, began });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        let Some(Callout { words, color, at, began }) = self.call else { return };
        let (text, spent) = (hud.resources.text, spent(game.tick.since(began), LIFE, hud.blend));
        let scale = if canvas.look.is_calm { 1.0 } else { pop(6.0 * spent) };
        let (words, size) = match words {
            TownMsg::CallStrike => {
                (format!("{} {}", &text[words], grouped(self.line_score)), font::HERO)
            }
            _ => (text[words].to_owned(), font::HEADING),
        };
        let (style, width) = (Style::display(size, color), bounds(game.town.plan()).w);
        let half = (canvas.text_width(&words, style) + TILE).min(width) / 2.0;
        let at = vec2(at.x.clamp(half, width - half), at.y);
        canvas.faded(6.0 * (1.0 - spent), |canvas| {
            let plate = vec2(2.0 * half - 0.4 * TILE, 1.15 * size) * scale;
            canvas.rect(centred(at, plate), GROUND.faded(0.7));
            canvas.text(&words, at, style.centred().scaled(scale));
        });
    }
}

/// The first town says what the sleepers are for, as the line grows.
fn lesson(before: &Switchback, now: &Switchback) -> Option<(TownMsg, Color, DVec2)> {
    let (was, player) = (&before.players[0], &now.players[0]);
    let words = match player.line {
        _ if !now.town.design.is_lesson || player.line == was.line => return None,
        1 => TownMsg::CallSleepers,
        STRIKE => TownMsg::CallBowlThem,
        _ => return None,
    };
    Some((words, SLEEPER, player.place()))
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
        Event::FinishRaised => (TownMsg::CallFinish, INK, place(0)),
        Event::FlagTaken { at, number: FLAGS_TO_A_RALLY } => (TownMsg::CallRally, FLAG, at),
        Event::FlagMissed { .. } => (TownMsg::CallMissed, PINK, place(0)),
        Event::GhostEaten { at, chain, .. } if is_rampage(chain) => {
            (TownMsg::CallRampage, HUNT, at)
        }
        Event::Crashed { seat } => (TownMsg::CallCrash, PINK, place(seat)),
        Event::Caught { seat } => (TownMsg::CallCaught, PINK, place(seat)),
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
