//! A bot in a bomber. It goes for the leader, and lets go where that car should be when the bomb bursts.

use super::{Bomb, Bomber};
use crate::sim::{
    Button, Difficulty, Direction, Input, Rng, Seed, Ticks,
    driving::{Degrees, Race, torus},
};

/// In pixels: it lets go this near its mark, and slows down to turn when nearer than the second.
const NEAR_ENOUGH: f64 = 18.0;
const TURNING_ROOM: f64 = 130.0;
/// In degrees off its course: it steers beyond the first, and is not facing its mark beyond the second.
const ON_COURSE: f64 = 4.0;
const OFF_COURSE: f64 = 40.0;
/// It judges its next bomb this long before it has it.
const RETHINK: Ticks = Ticks::seconds(1);

#[derive(Clone, Debug)]
pub struct Pilot {
    rng: Rng,
    /// How far along the road it may misjudge a car, and how far it does for this bomb.
    worst_error: f64,
    error: f64,
}

impl Pilot {
    pub fn new(difficulty: Difficulty, seed: Seed) -> Self {
        let worst_error = match difficulty {
            Difficulty::Easy => 150.0,
            Difficulty::Normal => 95.0,
            Difficulty::Tough => 65.0,
            Difficulty::Hard => 35.0,
        };
        Self { rng: Rng::new(seed), worst_error, error: 0.0 }
    }

    pub fn input(&mut self, me: Bomber, race: &Race) -> Input {
        let Some(&leader) = race.contenders().first() else { return Input::NONE };
        if me.reload == RETHINK {
            self.error = self.rng.between(-self.worst_error, self.worst_error);
        }
        let (leader, course) = (race.racer(leader), &race.track.course);
        let lead = leader.car.velocity.length() * f64::from(Bomb::FUSE.0) + self.error;
        let way_to = |ahead: f64| {
            let station = course.station_at(course.along(leader.place) + ahead);
            torus::between(me.body.position, station.beside(leader.place.aside / 2.0))
        };
        let distance = way_to(lead).length();
        // The mark moves too, so it heads it off.
        let turn = me.body.heading().turn_to(Degrees::of(way_to(lead + distance / 2.0)));
        let side = if turn > 0.0 { Direction::East } else { Direction::West };
        let throttle = match (turn.abs() > OFF_COURSE, distance < TURNING_ROOM) {
            (true, true) => Some(Direction::South),
            (true, false) => None,
            (false, _) => Some(Direction::North),
        };
        let arrows =
            Input::holding(throttle.into_iter().chain((turn.abs() > ON_COURSE).then_some(side)));
        if distance < NEAR_ENOUGH { arrows.with_button(Button::Action) } else { arrows }
    }
}
