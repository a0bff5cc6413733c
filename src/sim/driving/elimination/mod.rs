//! Elimination: a race with no flag, in which the last car drops out at intervals. Its driver then
//! flies a bomber over the rest.

mod bomber;
mod pilot;
mod rules;

use std::sync::Arc;

pub use bomber::{Bomb, Bomber};
use glam::DVec2;
pub use rules::{Bots, Setup};

use super::{
    CarId, Race, RaceEvent, Track,
    race::{Blow, Cause, FINAL_COUNT, Format, Options, is_counted_aloud},
};
use crate::sim::{Button, Input, Inputs, Ticks, digest::digest_fields};

pub const FEWEST_CARS: usize = 2;
pub const MOST_CARS: usize = 4;
/// More than anyone can drive before the last drop.
const ENDLESS_LAPS: u32 = 999;
/// The last car gets a slipstream while it is this many pixels behind the next, so that a drop is
/// seldom settled early.
const ADRIFT: f64 = 130.0;
/// How long the winner drives on alone.
const LAP_OF_HONOUR: Ticks = Ticks::seconds(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EliminationEvent {
    Race(RaceEvent),
    /// One of the last seconds before a drop has begun.
    Count {
        seconds: u32,
    },
    /// It was last during the final count, and got away.
    Escaped(CarId),
    Reloaded(CarId),
    Released(CarId),
    Burst {
        owner: CarId,
        at: DVec2,
    },
    Decided,
}

/// What a seat has beside its car.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    /// From when their car drops out until they retire.
    pub bomber: Option<Bomber>,
    pub bomb_hits: u32,
    pub escapes: u32,
    /// They have been last during this final count.
    was_last: bool,
}

digest_fields!(Player { bomber, bomb_hits, escapes, was_last });

#[derive(Clone, Debug, PartialEq)]
pub struct Elimination {
    pub race: Race,
    /// Between one drop and the next.
    pub interval: Ticks,
    /// By seat.
    pub players: [Player; MOST_CARS],
    pub bombs: Vec<Bomb>,
    /// In race time: when no more than one car was left.
    pub decided: Option<Ticks>,
}

/// With fewer cars there are fewer drops, so they come further apart.
fn usual_interval(cars: usize) -> Ticks {
    Ticks::seconds(match cars {
        ..=2 => 60,
        3 => 35,
        4.. => 25,
    })
}

impl Elimination {
    pub fn new(track: Arc<Track>, options: Options) -> Self {
        let interval = usual_interval(options.cars);
        let options = Options { laps: ENDLESS_LAPS, format: Format::Elimination, ..options };
        Self::of(Race::new(track, options), interval)
    }

    fn of(race: Race, interval: Ticks) -> Self {
        Self { race, interval, players: Default::default(), bombs: Vec::new(), decided: None }
    }

    /// Until the next drop, if there is to be one.
    pub fn time_left(&self) -> Option<Ticks> {
        self.decided.is_none().then(|| self.interval.since(self.since_drop()))
    }

    fn since_drop(&self) -> Ticks {
        Ticks(self.race.time().0 % self.interval.0)
    }

    pub fn is_final_count(&self) -> bool {
        self.time_left().is_some_and(|left| left <= FINAL_COUNT)
    }

    /// The car that would drop out now, and how many pixels it is behind the next.
    pub fn last(&self) -> Option<(CarId, f64)> {
        let &[.., ahead, last] = self.race.contenders() else { return None };
        let progress = |id| self.race.racer(id).lap.progress;
        Some((last, progress(ahead) - progress(last)))
    }

    /// None before the end, or if the last two retired together.
    pub fn winner(&self) -> Option<CarId> {
        self.decided.and(self.race.contenders().first().copied())
    }

    pub fn bombers(&self) -> impl Iterator<Item = (CarId, Bomber)> {
        let seats = self.players.iter().enumerate();
        seats.filter_map(|(seat, player)| Some((CarId(seat), player.bomber?)))
    }

    /// They have neither a car nor a bomber.
    pub fn has_retired(&self, id: CarId) -> bool {
        self.race.racer(id).exit.is_some() && self.players[id.0].bomber.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.decided.is_some_and(|decided| self.race.time() >= decided + LAP_OF_HONOUR)
    }

    pub fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(EliminationEvent)) {
        // Once it is decided nobody can retire, bomb or shoot.
        let arrows_only = |input: Input| Input::holding(input.held().iter());
        let inputs = if self.decided.is_some() { inputs.map(arrows_only) } else { *inputs };
        self.tow_the_last();
        self.race.step(&inputs, &mut |event| report(EliminationEvent::Race(event)));
        self.fly_bombers(&inputs, report);
        self.burn_fuses(report);
        if self.decided.is_none() && !self.race.time().is_zero() {
            self.count_to_drop(report);
        }
    }

    fn tow_the_last(&mut self) {
        if let Some((last, _)) = self.last().filter(|&(_, gap)| gap > ADRIFT) {
            // The race takes one tick off again, as it does from any car in clean air.
            self.race.racer_mut(last).slipstream = self.race.options.tuning.slipstream_build;
        }
    }

    fn fly_bombers(&mut self, inputs: &Inputs, report: &mut dyn FnMut(EliminationEvent)) {
        for (seat, (player, &input)) in self.players.iter_mut().zip(inputs).enumerate() {
            player.bomber.take_if(|_| input.has_button(Button::Retire));
            if let Some(bomber) = &mut player.bomber {
                self.bombs.extend(bomber.step(CarId(seat), input, report));
            }
        }
    }

    fn burn_fuses(&mut self, report: &mut dyn FnMut(EliminationEvent)) {
        for bomb in self.bombs.extract_if(.., |bomb| bomb.fuse.count_down()) {
            let (owner, tuning) = (bomb.owner, self.race.options.tuning.clone());
            report(EliminationEvent::Burst { owner, at: bomb.at });
            for seat in 0..self.race.options.cars {
                let racer = self.race.racer_mut(CarId(seat));
                if bomb.reaches(racer) {
                    racer.strike(Blow::Bomb(owner), &tuning, &mut |event| {
                        let is_hit = matches!(event, RaceEvent::Struck { .. });
                        self.players[owner.0].bomb_hits += u32::from(is_hit);
                        report(EliminationEvent::Race(event));
                    });
                }
            }
        }
    }

    fn count_to_drop(&mut self, report: &mut dyn FnMut(EliminationEvent)) {
        if let Some(((last, _), left)) = self.last().zip(self.time_left()) {
            self.players[last.0].was_last |= self.is_final_count();
            if self.since_drop().is_zero() {
                self.drop_out(last, report);
            } else if is_counted_aloud(left) {
                report(EliminationEvent::Count { seconds: left.0 / Ticks::PER_SECOND });
            }
        }
        if self.last().is_none() {
            self.decided = Some(self.race.time());
            self.bombs.clear();
            report(EliminationEvent::Decided);
        }
    }

    fn drop_out(&mut self, last: CarId, report: &mut dyn FnMut(EliminationEvent)) {
        self.players[last.0].bomber = Some(Bomber::taking_off(self.race.racer(last).car));
        self.race
            .withdraw(last, Cause::Eliminated, &mut |event| report(EliminationEvent::Race(event)));
        for &id in self.race.contenders() {
            if std::mem::take(&mut self.players[id.0].was_last) {
                self.players[id.0].escapes += 1;
                report(EliminationEvent::Escaped(id));
            }
        }
    }
}
