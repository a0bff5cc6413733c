//! A derby's big moments. Each gets a word, and for a person's the game all but stops.

use glam::Vec2;

use crate::{
    games::{Hud, Tick, car::arena::ArenaMsg},
    gfx::{Canvas, LAYOUT, Style, grown, palette::GROUND, pop, spent},
    sim::{
        SeatId, Ticks,
        driving::{Derby, DerbyEvent, derby::MOST_CARRIED},
    },
    ui::layout::{Split, font},
};

const LIFE: Ticks = Ticks(50);
const HIT_STOP: Ticks = Ticks(3);
const HIT_STOP_PACE: f64 = 0.18;
/// Above the car, clear of its name tag.
const RISE: f32 = 104.0;
/// The word's centre keeps this far inside the world.
const ROOM: Vec2 = Vec2::new(140.0, 40.0);

#[derive(Clone, Copy)]
pub struct Callout {
    words: ArenaMsg,
    /// Whose doing it was.
    seat: SeatId,
    at: Vec2,
    concerns_a_person: bool,
    age: Ticks,
}

impl Callout {
    pub fn of(event: DerbyEvent, tick: &Tick<'_, Derby>) -> Option<Self> {
        let (words, seat, other) = match event {
            DerbyEvent::Tagged { seat, by: Some(by) } => (ArenaMsg::CallTag, by, seat),
            DerbyEvent::Tagged { seat, by: None } => (ArenaMsg::CallLeaderIsIt, seat, seat),
            DerbyEvent::Stole { seat, from, count: 2.. } => (ArenaMsg::CallStolen, seat, from),
            DerbyEvent::Delivered { seat, count: MOST_CARRIED, .. } => {
                (ArenaMsg::CallFullLoad, seat, seat)
            }
            _ => return None,
        };
        let car = tick.now.vehicles[other.0].car.position.as_vec2();
        let room = grown(LAYOUT, -ROOM.y).padded_across(ROOM.x - ROOM.y);
        let rise = if car.y - RISE < room.y { -RISE } else { RISE };
        Some(Self {
            words,
            seat,
            at: (car - Vec2::Y * rise).clamp(room.point(), room.point() + room.size()),
            concerns_a_person: seat.0.min(other.0) < tick.plan.lineup.people,
            age: Ticks::ZERO,
        })
    }

    /// A tick later, unless it is over.
    pub fn older(self) -> Option<Self> {
        Some(Self { age: self.age + Ticks::ONE, ..self }).filter(|older| older.age < LIFE)
    }

    pub fn pace(self) -> f64 {
        if self.concerns_a_person && self.age < HIT_STOP { HIT_STOP_PACE } else { 1.0 }
    }

    pub fn draw(self, canvas: &mut Canvas, hud: &Hud<'_>) {
        let (spent, color) = (spent(self.age, LIFE, hud.blend), canvas.look.player(self.seat.0));
        let swell = if canvas.look.is_calm { 1.0 } else { pop(0.3 + 12.0 * spent) };
        canvas.faded(6.0 * (1.0 - spent), |canvas| {
            for (drop, color) in [(3.0, GROUND), (0.0, color)] {
                let style = Style::display(font::TITLE, color).centred().scaled(swell);
                let words = &hud.resources.text[self.words];
                canvas.text(words, self.at + drop, style.within(2.0 * ROOM.x));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_persons_moment_stops_the_game_and_for_under_a_third_of_a_second() {
        let seconds_slowed = |concerns_a_person| {
            let (words, seat, at) = (ArenaMsg::CallTag, SeatId(0), Vec2::ZERO);
            let first = Callout { words, seat, at, concerns_a_person, age: Ticks::ZERO };
            let paces = std::iter::successors(Some(first), |callout| callout.older());
            let slowed = paces.map(Callout::pace).filter(|&pace| pace < 1.0);
            slowed.map(|pace| Ticks::ONE.as_seconds() / pace).sum::<f64>()
        };
        assert!((0.2..0.33).contains(&seconds_slowed(true)));
        assert_eq!(seconds_slowed(false), 0.0);
    }
}
