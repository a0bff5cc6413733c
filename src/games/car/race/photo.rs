//! A close finish, which is shown slowly. The rules know nothing of it.

use crate::sim::{
    Ticks,
    driving::{Race, race::Racer},
};

/// In pixels: how near the line it begins, and how near another car must then be.
const RUN_IN: f64 = 80.0;
const CLOSE: f64 = 36.0;
const PACE: f64 = 0.3;
/// It is slow for no longer than this, in case someone stops short of the line.
const LONGEST: Ticks = Ticks(32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PhotoFinish {
    /// In race time. A race has one at most.
    began: Option<Ticks>,
    is_slow: bool,
}

impl PhotoFinish {
    /// Says whether one begins on this tick.
    pub fn follow(&mut self, race: &Race) -> bool {
        if let Some(began) = self.began {
            self.is_slow = race.time().since(began) < LONGEST;
            return false;
        }
        let line = race.track.course.lap_length * f64::from(race.options.laps);
        let is_running_in =
            |racer: &&Racer| racer.is_racing() && line - racer.lap.progress < RUN_IN;
        self.is_slow = race.people().iter().filter(is_running_in).any(|person| {
            let mut others =
                race.racers().iter().filter(|other| other.id != person.id && other.is_racing());
            others.any(|other| (other.lap.progress - person.lap.progress).abs() < CLOSE)
        });
        self.began = self.is_slow.then(|| race.time());
        self.is_slow
    }

    pub fn pace(self) -> f64 {
        if self.is_slow { PACE } else { 1.0 }
    }

    /// In race time, while it lasts.
    pub fn began(self) -> Option<Ticks> {
        self.began.filter(|_| self.is_slow)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{
        Difficulty, Inputs, Seed,
        driving::{BUILT_IN, CarId, Rivals, Track, race::Options},
    };

    #[test]
    fn only_a_close_finish_is_slowed_and_the_line_is_crossed_while_it_is() {
        let (track, mut close_finishes) = (Track::parse(BUILT_IN[0].1).unwrap(), 0);
        for seed in (0..20).map(Seed) {
            let mut race = Race::new(
                track.clone(),
                Options { laps: 1, ..Options::full_grid(&track, 0, seed) },
            );
            let (mut rivals, mut photo, mut inputs) =
                (Rivals::even(Difficulty::Normal, seed), PhotoFinish::default(), Inputs::default());
            while race.racer(CarId(0)).lap.finished.is_none() {
                rivals.drive(&race, &mut inputs);
                race.step(&inputs, &mut |_| ());
                let mut watched = race.clone();
                watched.options.people = 1;
                photo.follow(&watched);
                assert!(
                    photo.pace() == 1.0
                        || race.racer(CarId(0)).lap.progress > track.course.lap_length - RUN_IN
                );
            }
            close_finishes += usize::from(photo.pace() < 1.0);
        }
        assert!((1..20).contains(&close_finishes), "{close_finishes}");
    }
}
