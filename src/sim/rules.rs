//! What every game's rules have in common.

use std::{fmt::Debug, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Difficulty, Inputs, Meter, Outcome, SeatId, Seed, Stage, Ticks};

/// A game as a value. Stepping has no side effect, so any caller may keep a copy and step it again.
pub trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// All that decides a game apart from its inputs, as a replay stores it.
    type Setup: Serialize + DeserializeOwned;
    type Event: Copy + Debug + PartialEq;
    type Bots: Clone + Send;

    /// A timeline keeps a copy of the game this often, so a seek takes fewer steps than this.
    const KEYFRAME_TICKS: usize = 100;

    /// The setup may have come from anywhere, so everything in it is checked.
    fn start(setup: &Self::Setup) -> Result<Self, BadSetup>;
    /// The start of a game that has got this far.
    fn setup(&self) -> Self::Setup;
    /// Advances by one tick. `report` is not generic, or each caller would get its own copy of the rules.
    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(Self::Event));
    /// Of the whole state.
    fn checksum(&self) -> u32;

    fn seats(&self) -> usize;
    fn seed(&self) -> Seed;
    fn first_stage(&self) -> Option<Arc<dyn Stage>>;
    fn tick(&self) -> Ticks;
    fn outcome(&self) -> Outcome;
    /// The best first.
    fn order(&self) -> Vec<SeatId>;
    fn is_over(&self) -> bool;

    /// Whether bots have no reason to play on.
    fn is_settled(&self) -> bool {
        self.is_over()
    }

    /// How many of the last ticks follow from `setup`.
    fn recorded_length(&self) -> Ticks {
        self.tick()
    }

    /// Brings the first seat's counts up to date, after the step from `before` that reported `events`.
    fn measure(&self, _before: &Self, _events: &[Self::Event], _meter: &mut Meter) {}

    fn bots(&self, skill: Skill, seed: Seed) -> Self::Bots;
    /// Fills in the input of each seat after the first `people`. Call it before every tick.
    fn drive(&self, bots: &mut Self::Bots, people: usize, inputs: &mut Inputs);

    /// The ways to play that this game, on a level of this name, can be. The usual one is first.
    fn ways(&self, level: &str) -> &'static [&'static str];
    fn has_released_tuning(&self) -> bool;
    /// Whether it was played on what one of the game's own level names stands for.
    fn is_on(&self, level: &str) -> bool;
}

/// How well bots play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Skill {
    pub difficulty: Difficulty,
    /// All alike, and not each with a character of its own.
    pub is_even: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct BadSetup(pub String);

impl BadSetup {
    pub fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    /// Refuses numbers so large that the rules' sums might not stay finite.
    pub fn check_range(values: &impl Serialize) -> Result<(), Self> {
        const LIMIT: f64 = 100_000.0;
        fn is_in_range(value: &Value) -> bool {
            match value {
                Value::Number(number) => {
                    number.as_f64().is_some_and(|number| number.abs() <= LIMIT)
                }
                Value::Array(values) => values.iter().all(is_in_range),
                Value::Object(fields) => fields.values().all(is_in_range),
                _ => true,
            }
        }
        let is_sound = serde_json::to_value(values).is_ok_and(|values| is_in_range(&values));
        is_sound.then_some(()).ok_or_else(|| Self::because("a tuning value is out of range"))
    }
}
