//! Free drive behind the `Rules` trait. What is recorded of it is one flag rush.

use std::sync::Arc;

use super::{Handling, Paddock, PaddockEvent, paddock::RushStart};
use crate::sim::{
    BadSetup, Inputs, Measure, Meter, Outcome, Rules, SeatId, Seed, Skill, Stage, Ticks,
};

/// What reports call its level.
pub const LEVEL: &str = "paddock";

impl Rules for Paddock {
    type Setup = RushStart;
    type Event = PaddockEvent;
    type Bots = ();

    /// Its steps are cheap, and free drive can be left running for hours.
    const KEYFRAME_TICKS: usize = 600;

    fn start(start: &RushStart) -> Result<Self, BadSetup> {
        BadSetup::check_range(&(start.position, start.velocity, start.heading))?;
        Ok(Self::rushing(*start))
    }

    fn setup(&self) -> RushStart {
        self.latest_rush().start
    }

    fn step(&mut self, inputs: &Inputs, report: &mut dyn FnMut(PaddockEvent)) {
        self.step(inputs[0], report);
    }

    fn checksum(&self) -> u32 {
        self.checksum()
    }

    fn seats(&self) -> usize {
        1
    }

    fn seed(&self) -> Seed {
        self.latest_rush().start.seed
    }

    fn first_stage(&self) -> Option<Arc<dyn Stage>> {
        None
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn outcome(&self) -> Outcome {
        Outcome::Rush { score: self.latest_rush().score, flags: self.latest_rush().flags }
    }

    fn order(&self) -> Vec<SeatId> {
        vec![SeatId(0)]
    }

    fn is_over(&self) -> bool {
        false
    }

    fn is_settled(&self) -> bool {
        self.last_rush.is_some()
    }

    /// A rush that is over can be recorded only on the tick that it ends.
    fn recorded_length(&self) -> Ticks {
        let just_ended = self.last_rush.filter(|_| self.flag.age.is_zero());
        self.rush.or(just_ended).map_or(Ticks::ZERO, |rush| rush.elapsed())
    }

    fn measure(&self, _: &Self, _: &[PaddockEvent], meter: &mut Meter) {
        let rush = self.latest_rush();
        meter.set(Measure::Time, self.rush.or(self.last_rush).map_or(0, |rush| rush.elapsed().0));
        meter.set(Measure::Score, rush.score.0);
        meter.set(Measure::Flags, rush.flags);
    }

    fn bots(&self, _: Skill, _: Seed) {}

    fn drive(&self, (): &mut (), people: usize, inputs: &mut Inputs) {
        if people == 0 {
            inputs[0] = self.chase_flag();
        }
    }

    fn ways(&self, _: &str) -> &'static [&'static str] {
        &["rush"]
    }

    fn has_released_tuning(&self) -> bool {
        self.setup().velocity.length() <= Handling::CLASSIC.top_speed + 1e-6
    }

    fn is_on(&self, level: &str) -> bool {
        level == LEVEL
    }
}
