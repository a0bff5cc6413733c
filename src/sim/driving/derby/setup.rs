//! All that decides a derby apart from its inputs. Replays carry it, so its values can change freely.

use serde::{Deserialize, Serialize};

use crate::sim::{
    Handicap, Seed, Ticks,
    driving::{Model, Tuning},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Tag,
    Flags,
}

/// Distances are in px, and speeds in px a tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DerbyTuning {
    pub countdown: Ticks,
    pub length: Ticks,
    pub finale: Ticks,
    /// The most that a tie adds, before it is a draw.
    pub overtime: Ticks,
    pub dash: Ticks,
    pub dash_speed: f64,
    /// From one dash to the next.
    pub dash_recharge: Ticks,
    pub spin: Ticks,
    /// From the start of a spin, nothing can hit a car for this long.
    pub grace: Ticks,
    pub bumper_speed: f64,
    /// It passes to the leader after this long.
    pub fuse: Ticks,
    /// It's share of its usual speed, as the fuse is lit and as it runs out.
    pub it_pace: [f64; 2],
    /// Whoever has just been It cannot be tagged for this long.
    pub no_tag_back: Ticks,
    pub point_distance: f64,
    /// Driving within this distance of It counts so many times.
    pub dare_radius: f64,
    pub dare_factor: f64,
    pub flag_reach: f64,
    /// The share of its speed that each flag costs a car.
    pub flag_weight: f64,
    /// A bump this hard steals one flag.
    pub stealing_force: f64,
    pub goal_radius: f64,
    /// The goal moves after this long.
    pub goal_stay: Ticks,
}

impl Default for DerbyTuning {
    fn default() -> Self {
        Self {
            countdown: Ticks::seconds(3),
            length: Ticks::seconds(90),
            finale: Ticks::seconds(15),
            overtime: Ticks::seconds(20),
            dash: Ticks(20),
            dash_speed: 7.5,
            dash_recharge: Ticks::seconds(3),
            spin: Ticks(45),
            grace: Ticks(120),
            bumper_speed: 6.5,
            fuse: Ticks::seconds(12),
            it_pace: [1.08, 1.25],
            no_tag_back: Ticks::seconds(2),
            point_distance: 400.0,
            dare_radius: 170.0,
            dare_factor: 4.0,
            flag_reach: 30.0,
            flag_weight: 0.03,
            stealing_force: 1.5,
            goal_radius: 52.0,
            goal_stay: Ticks::seconds(12),
        }
    }
}

/// One seat's car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub model: Model,
    pub handicap: Handicap,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub goal: Goal,
    pub entries: Vec<Entry>,
    /// How far the seats are moved round the starts.
    pub turn: usize,
    pub seed: Seed,
    pub tuning: Tuning,
    pub derby: DerbyTuning,
}

impl Options {
    /// For equal cars.
    pub fn new(goal: Goal, seats: usize, seed: Seed) -> Self {
        let (entries, (tuning, derby)) = (vec![Entry::default(); seats], Default::default());
        Self { goal, entries, turn: 0, seed, tuning, derby }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub arena: String,
    pub options: Options,
}
