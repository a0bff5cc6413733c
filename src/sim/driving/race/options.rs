//! All that is settled before a race, apart from its track.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{CarId, Tuning};
use crate::sim::{
    Handicap, MAX_SEATS, Rng, SeatId, Seed,
    driving::{Model, Paint, Track},
};

/// What a race's length can be changed to.
pub const LAP_CHOICES: [u32; 5] = [2, 3, 5, 7, 10];

/// Each rival always drives the same car.
pub const RIVALS_MODELS: [Model; MAX_SEATS] = {
    use Model::*;
    [Swift, Bullet, Gecko, Swift, Yeti, Gecko, Yeti, Bullet]
};

/// How a race comes to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// It waits for every person.
    #[default]
    Open,
    /// A finisher starts a countdown for the rest.
    Shared,
    /// It is part of an `Elimination`, which ends it.
    Elimination,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// It shuffles the rivals on the grid, and the items.
    pub seed: Seed,
    pub cars: usize,
    /// How many of the cars, from the first, are driven by people.
    pub people: usize,
    pub laps: u32,
    pub tuning: Arc<Tuning>,
    /// By seat.
    #[serde(default)]
    pub models: [Model; MAX_SEATS],
    /// Of a person who races alone.
    #[serde(default)]
    pub paint: Paint,
    #[serde(default)]
    pub has_items: bool,
    /// From the front. Without one, people start at the back.
    #[serde(default)]
    pub grid: Option<Arc<[SeatId]>>,
    /// By seat.
    #[serde(default)]
    pub handicaps: [Handicap; MAX_SEATS],
    #[serde(default)]
    pub format: Format,
    /// A rival, by their usual seat, who has changed seats with the one in the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<SeatId>,
}

impl Options {
    pub fn full_grid(track: &Track, people: usize, seed: Seed) -> Self {
        let usual = Self {
            seed,
            cars: MAX_SEATS,
            people,
            laps: track.design.laps,
            tuning: Arc::default(),
            models: RIVALS_MODELS,
            paint: Paint::default(),
            has_items: true,
            grid: None,
            handicaps: Default::default(),
            format: if people > 1 { Format::Shared } else { Format::Open },
            guest: None,
        };
        usual.driving(Model::default(), people)
    }

    /// One car, for a standing lap and some flying ones.
    pub fn time_trial(track: &Track) -> Self {
        Self {
            cars: 1,
            laps: track.design.laps.max(3),
            has_items: false,
            ..Self::full_grid(track, 1, Seed(0))
        }
    }

    /// With this model in the first `seats`.
    pub fn driving(mut self, model: Model, seats: usize) -> Self {
        self.models[..seats].fill(model);
        self
    }

    /// With this rival and their car in the second seat.
    pub fn against(mut self, guest: SeatId) -> Self {
        self.models[1] = RIVALS_MODELS[guest.0];
        Self { guest: Some(guest), ..self }
    }

    /// The usual seat of the rival who drives a car.
    pub fn rival(&self, CarId(seat): CarId) -> CarId {
        CarId(match self.guest {
            Some(SeatId(guest)) if seat == 1 => guest,
            Some(SeatId(guest)) if seat == guest => 1,
            _ => seat,
        })
    }

    /// By seat.
    pub(super) fn tunings(&self) -> impl Iterator<Item = Tuning> {
        self.models.iter().zip(self.handicaps).map(|(&model, handicap)| {
            let mut tuning = self.tuning.for_model(model);
            tuning.handling.top_speed *= f64::from(handicap.percent()) / 100.0;
            tuning
        })
    }

    /// The cars from the front, and then the seats that are empty.
    pub(super) fn starting_order(&self) -> [CarId; MAX_SEATS] {
        let mut order: [CarId; MAX_SEATS] = std::array::from_fn(CarId);
        match &self.grid {
            Some(grid) => {
                order.iter_mut().zip(grid.iter()).for_each(|(id, seat)| *id = CarId(seat.0))
            }
            None => {
                Rng::new(self.seed).shuffle(&mut order[self.people..self.cars]);
                order[..self.cars].reverse();
            }
        }
        order
    }
}

/// A grid that moves round by one place each turn. Several people keep together in the middle of
/// it, and move round among themselves, so that no bot ever comes between them.
pub fn rotated_grid(cars: usize, people: usize, turn: usize) -> Arc<[SeatId]> {
    let rotated = |seats: Range<usize>| {
        let mut seats: Vec<SeatId> = seats.map(SeatId).collect();
        let places = turn % seats.len().max(1);
        seats.rotate_left(places);
        seats
    };
    let together = if people > 1 { people } else { cars };
    let bots = rotated(together..cars);
    let (ahead, behind) = bots.split_at(bots.len() / 2);
    [ahead, &rotated(0..together), behind].concat().into()
}
