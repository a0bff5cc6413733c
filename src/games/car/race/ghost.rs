//! One lap, kept to race against in a time trial.

use std::sync::Arc;

use crate::{
    games::{GhostChoice, Plan, car::ways},
    profile::{
        Profile, Storage, Task, replays,
        replays::{Listing, ReplayFolder},
    },
    replay::Replay,
    sim::{
        Medal, Outcome, Rules, Splits, Ticks,
        driving::{Car, CarId, Class, Model, Race, Track, proving, race::Racer, torus},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct GhostLap {
    /// The car on each tick of the lap, from the line to the line.
    cars: Arc<[Car]>,
    pub splits: Splits,
    pub model: Model,
}

/// Watches one car, tick by tick, for its best lap.
#[derive(Default)]
pub struct LapWatcher {
    current: Vec<Car>,
    pub best: Option<GhostLap>,
}

impl LapWatcher {
    pub fn watch(&mut self, race: &Race, id: CarId) {
        let Racer { car, lap, .. } = *race.racer(id);
        self.current.push(car);
        if race.time() == lap.began {
            let cars: Arc<[Car]> = std::mem::replace(&mut self.current, vec![car]).into();
            // A game that was taken up in mid-lap shows only part of that lap.
            let is_whole = |splits: &Splits| splits.lap().0 as usize + 1 == cars.len();
            if let Some(splits) = lap.last.filter(|_| lap.last == lap.best).filter(is_whole) {
                self.best = Some(GhostLap { cars, splits, model: race.options.models[id.0] });
            }
        }
    }
}

/// Whose lap a race offers: the best by a person, or by anyone if only bots drove.
pub fn best_driver(end: &Race) -> Option<CarId> {
    let drivers = if end.people().is_empty() { end.racers() } else { end.people() };
    let laps = drivers.iter().filter_map(|racer| Some((racer.lap.best?.lap(), racer.id)));
    laps.min_by_key(|&(lap, _)| lap).map(|(_, id)| id)
}

impl GhostLap {
    pub fn time(&self) -> Ticks {
        self.splits.lap()
    }

    /// None once it has finished.
    pub fn at(&self, moment: Ticks) -> Option<&Car> {
        self.cars.get(moment.0 as usize)
    }

    /// Finds the lap that a time trial is to be driven against.
    pub fn fetch(trial: &Race, plan: &Plan, profile: &Profile) -> Task<Option<Self>> {
        let (trial, class) = (trial.clone(), plan.options.get());
        let rival = plan.challenge.as_ref().and_then(|challenge| challenge.ghost.clone());
        match (rival, plan.lineup.ghost) {
            (Some(rival), _) => profile.platform().spawn(move |_| Self::of(rival.replay().ok()?)),
            (None, GhostChoice::Gold) => {
                profile.platform().spawn(move |_| Self::gold(&trial.track, class))
            }
            (None, GhostChoice::OwnBest) => profile.replays.list(move |storage, listings| {
                Self::own_best(&trial, storage, listings)
                    .or_else(|| Self::bronze(&trial.track, class))
            }),
            (None, GhostChoice::Nobody) => Task::default(),
        }
    }

    /// The bot's lap that sets the medal times.
    fn gold(track: &Arc<Track>, class: Class) -> Option<Self> {
        let mut watcher = LapWatcher::default();
        let trial = proving::trial(track, Model::default(), class);
        proving::drive(trial.clone(), proving::best_style(&trial).0, |race| {
            watcher.watch(race, CarId(0))
        });
        watcher.best
    }

    /// The gold lap, slowed to the bronze time, for someone who has no lap of their own yet.
    fn bronze(track: &Arc<Track>, class: Class) -> Option<Self> {
        let gold = Self::gold(track, class)?;
        let time = proving::medals_in_class(track, class).time(Medal::Bronze);
        let slowed = |ticks: Ticks| {
            Ticks((u64::from(ticks.0) * u64::from(time.0) / u64::from(gold.time().0)) as u32)
        };
        let car_at = |tick: u32| {
            let moment = f64::from(tick) * f64::from(gold.time().0) / f64::from(time.0);
            let [before, after] =
                [moment.floor(), moment.ceil()].map(|tick| gold.cars[tick as usize]);
            let turn = before.heading().turn_to(after.heading()) * moment.fract();
            let way = torus::between(before.position, after.position) * moment.fract();
            Car::at(torus::shift(before.position, way), before.heading().turned(turn))
        };
        Some(Self {
            cars: (0..=time.0).map(car_at).collect(),
            splits: Splits(gold.splits.0.map(slowed)),
            model: gold.model,
        })
    }

    fn of(replay: &Replay) -> Option<Self> {
        let timeline = replay.play::<Race>().ok()?;
        let id = best_driver(&timeline.game_at(timeline.length()))?;
        let (mut race, mut watcher) = (timeline.game_at(Ticks::ZERO), LapWatcher::default());
        for inputs in timeline.inputs_from(Ticks::ZERO) {
            race.step(&inputs, &mut |_| ());
            watcher.watch(&race, id);
        }
        watcher.best
    }

    /// The quickest time trial among the records on this track, in this car and class.
    fn own_best(trial: &Race, storage: &dyn Storage, listings: Vec<Listing>) -> Option<Self> {
        let track = &trial.track;
        let claim = |listing: Listing| {
            let summary = replays::peek(storage, &listing.path)?;
            let is_here =
                summary.fingerprint == track.fingerprint && summary.label.way == ways::TRIAL.name;
            let Outcome::Race { best_lap_ticks, .. } = summary.outcome else { return None };
            Some((best_lap_ticks.filter(|_| is_here)?, listing.path))
        };
        let records =
            listings.into_iter().filter(|listing| listing.folder == ReplayFolder::Records);
        let mut claims: Vec<_> = records.filter_map(claim).collect();
        claims.sort();
        let replays = claims.into_iter().filter_map(|(_, path)| replays::read(storage, &path).ok());
        let car_of = |race: &Race| (race.options.models[0], race.options.tuning.class());
        let is_fair = |race: Race| {
            race.has_released_tuning()
                && race.track.course == track.course
                && car_of(&race) == car_of(trial)
        };
        replays
            .filter(|replay| replay.start().is_ok_and(is_fair))
            .find_map(|replay| Self::of(&replay))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{self, Lineup},
        profile::levels::Library,
        sim::Seed,
    };

    #[test]
    fn a_ghost_is_the_best_lap_from_line_to_line() {
        let library = Library::new(games::formats());
        let plan = Plan::new(&ways::RACE, Lineup::default(), &library, Default::default())
            .on(library.named("tollgate").unwrap());
        let (track, mut race) = (plan.stage::<Track>(), plan.begin(Seed(3)));
        (0..1800).for_each(|_| race.step_unseen());
        let ghost = GhostLap::of(race.recording().replay().unwrap()).unwrap();
        let best_lap_ticks = Some(ghost.time());
        assert_eq!(race.outcome(), Outcome::Race { cars: 8, finished: 0, best_lap_ticks });

        let gold = GhostLap::gold(&track, Class::Standard).unwrap();
        assert!(gold.time() <= track.design.medals.unwrap().time(Medal::Gold));
        let bronze = GhostLap::bronze(&track, Class::Standard).unwrap();
        assert_eq!(bronze.time(), track.design.medals.unwrap().time(Medal::Bronze));
        assert_eq!(
            bronze.at(bronze.time()).unwrap().position,
            gold.at(gold.time()).unwrap().position
        );
        for moment in [Ticks::ZERO, gold.time()] {
            assert!(gold.at(moment).unwrap().position.distance(track.course.stations[0].at) < 60.0);
        }
    }
}
