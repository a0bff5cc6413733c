//! An elimination behind the `Rules` trait.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Bomb, ENDLESS_LAPS, Elimination, EliminationEvent, FEWEST_CARS, MOST_CARS, pilot::Pilot,
    usual_interval,
};
use crate::sim::{
    BadSetup, Inputs, Meter, Outcome, Rules, Score, SeatId, Seed, Skill, Stage, Ticks, digest,
    driving::{
        CarId, Race, Rivals,
        driver::Danger,
        race::{self, Format},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub race: race::Setup,
    pub interval: Ticks,
}

/// A driver and a pilot for each seat.
#[derive(Clone, Debug)]
pub struct Bots {
    drivers: Rivals,
    pilots: [Pilot; MOST_CARS],
}

impl Rules for Elimination {
    type Setup = Setup;
    type Event = EliminationEvent;
    type Bots = Bots;

    fn start(Setup { race, interval }: &Setup) -> Result<Self, BadSetup> {
        BadSetup::check_range(interval)?;
        if interval.is_zero() {
            return Err(BadSetup::because("there is no time between drops"));
        }
        if !(FEWEST_CARS..=MOST_CARS).contains(&race.options.cars) {
            return Err(BadSetup::because("an elimination is for two to four cars"));
        }
        if (race.options.format, race.options.laps) != (Format::Elimination, ENDLESS_LAPS) {
            return Err(BadSetup::because("an elimination's race has no last lap"));
        }
        Ok(Self::of(Race::start(race)?, *interval))
    }

    fn setup(&self) -> Setup {
        Setup { race: self.race.setup(), interval: self.interval }
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(EliminationEvent)) {
        self.step(inputs, report);
    }

    fn checksum(&self) -> u32 {
        let Self { race, interval: _, players, bombs, decided } = self;
        digest::checksum(&((race.checksum(), players), (bombs, decided)))
    }

    fn seats(&self) -> usize {
        self.race.seats()
    }

    fn seed(&self) -> Seed {
        self.race.seed()
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        self.race.first_stage()
    }

    fn tick(&self) -> Ticks {
        self.race.tick
    }

    /// The score is the leader's laps.
    fn outcome(&self) -> Outcome {
        Outcome::Contest {
            winner: self.winner().map(|CarId(seat)| SeatId(seat)),
            score: Score(self.race.racer(self.race.order()[0]).lap.completed.into()),
            levels_cleared: None,
        }
    }

    fn order(&self) -> Vec<SeatId> {
        Rules::order(&self.race)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn measure(&self, before: &Self, events: &[EliminationEvent], meter: &mut Meter) {
        let of_the_race = events.iter().filter_map(|&event| match event {
            EliminationEvent::Race(event) => Some(event),
            _ => None,
        });
        self.race.measure(&before.race, &Vec::from_iter(of_the_race), meter);
    }

    fn bots(&self, skill: Skill, seed: Seed) -> Bots {
        let pilot = |seat| Pilot::new(skill.difficulty, seed.plus((seat as u64 + 1) << 48));
        Bots { drivers: self.race.bots(skill, seed), pilots: std::array::from_fn(pilot) }
    }

    /// The race knows its own people.
    fn drive(&self, bots: &mut Bots, _: usize, inputs: &mut Inputs) {
        let danger = |bomb: &Bomb| Danger { at: bomb.at, radius: Bomb::RADIUS };
        let dangers: Vec<Danger> = self.bombs.iter().map(danger).collect();
        bots.drivers.drive_avoiding(&self.race, &dangers, inputs);
        for (id, bomber) in self.bombers().filter(|&(id, _)| !self.race.is_person(id)) {
            inputs[id.0] = bots.pilots[id.0].input(bomber, &self.race);
        }
    }

    fn ways(&self, _: &str) -> &'static [&'static str] {
        &["elimination"]
    }

    fn has_released_tuning(&self) -> bool {
        let options = &self.race.options;
        options.tuning.class().is_some() && self.interval == usual_interval(options.cars)
    }

    fn is_on(&self, level: &str) -> bool {
        self.race.is_on(level)
    }
}
