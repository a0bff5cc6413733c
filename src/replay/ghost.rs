//! One lap, kept to race against.

use std::sync::Arc;

use super::Timeline;
use crate::sim::{
    Game, Ticks,
    driving::{Car, CarId, Race, Track, proving, race::Racer},
};

/// The car on each tick of the lap, from the line to the line.
#[derive(Clone, Debug, PartialEq)]
pub struct GhostLap(Arc<[Car]>);

/// Watches one car, tick by tick, for its best lap.
#[derive(Default)]
struct Watcher {
    current: Vec<Car>,
    best: Option<GhostLap>,
}

impl Watcher {
    fn watch(&mut self, race: &Race, id: CarId) {
        let Racer { car, lap, .. } = *race.racer(id);
        self.current.push(car);
        if race.time() == lap.began {
            let cars = std::mem::replace(&mut self.current, vec![car]);
            if lap.last.is_some() && lap.last == lap.best {
                self.best = Some(GhostLap(cars.into()));
            }
        }
    }
}

impl GhostLap {
    pub fn time(&self) -> Ticks {
        Ticks(self.0.len() as u32 - 1)
    }

    /// None once it has finished.
    pub fn at(&self, moment: Ticks) -> Option<&Car> {
        self.0.get(moment.0 as usize)
    }

    /// The bot's lap that sets the medal times.
    pub fn gold(track: &Arc<Track>) -> Option<Self> {
        let mut watcher = Watcher::default();
        proving::drive(track, proving::best_style(track).0, proving::LAPS, |race| {
            watcher.watch(race, CarId(0))
        });
        watcher.best
    }

    /// The best lap by a person in a race, or by anyone if only bots drove.
    pub fn best_of(timeline: &Timeline) -> Option<Self> {
        let (Game::Race(mut race), Game::Race(end)) =
            (timeline.game_at(Ticks::ZERO), timeline.game_at(timeline.length()))
        else {
            return None;
        };
        let drivers = if end.people().is_empty() { end.racers() } else { end.people() };
        let (_, id) =
            drivers.iter().filter_map(|racer| Some((racer.lap.best?.lap(), racer.id.0))).min()?;
        let mut watcher = Watcher::default();
        for inputs in timeline.inputs_from(Ticks::ZERO) {
            race.step(inputs, &mut |_| ());
            watcher.watch(&race, CarId(id));
        }
        watcher.best
    }
}
