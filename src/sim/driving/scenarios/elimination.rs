//! Dropping out, and bombing those who are left.

use super::{race::Cause, *};
use crate::sim::{
    Button, Outcome, Rules, SeatId,
    driving::elimination::{Bomb, Bomber, Setup},
};

/// People on the straight, a few seconds before the first drop, with the first seat in front.
struct Contest {
    game: Elimination,
    events: Vec<EliminationEvent>,
}

impl Contest {
    fn of(cars: usize) -> Self {
        let track = Track::unproven(straight()).unwrap();
        let grid = Some(race::rotated_grid(cars, cars, 0));
        let options =
            Options { cars, grid, has_items: false, ..Options::full_grid(&track, cars, Seed(1)) };
        let mut contest = Self { game: Elimination::new(track, options), events: Vec::new() };
        while !contest.game.is_final_count() {
            contest.hold(0, Input::NONE, 1);
        }
        contest
    }

    /// Every other seat does nothing.
    fn hold(&mut self, seat: usize, input: Input, ticks: u32) {
        let mut inputs = Inputs::default();
        inputs[seat] = input;
        (0..ticks).for_each(|_| self.game.step(&inputs, &mut |event| self.events.push(event)));
    }

    fn wait_for_drop(&mut self) {
        self.hold(0, Input::NONE, self.game.time_left().unwrap().0);
    }

    /// The last of three has dropped out, and has let a bomb go on the leader.
    fn with_a_bomb_on_the_leader() -> Self {
        let mut contest = Self::of(3);
        contest.wait_for_drop();
        contest.hold(2, Input::NONE, Bomber::RELOAD.0);
        contest.hold(2, Input::NONE.with_button(Button::Action), 1);
        contest.game.bombs[0].at = contest.game.race.racer(CarId(0)).car.position;
        contest
    }

    fn has_seen(&self, event: RaceEvent) -> bool {
        self.events.contains(&EliminationEvent::Race(event))
    }
}

#[test]
fn the_last_car_drops_out_after_each_count_until_one_is_left() {
    let mut contest = Contest::of(4);
    for last in [3, 2, 1] {
        assert_eq!(contest.game.winner(), None);
        contest.wait_for_drop();
        assert!(contest.has_seen(RaceEvent::Left { car: CarId(last), cause: Cause::Eliminated }));
    }
    let is_count = |event: &&EliminationEvent| matches!(event, EliminationEvent::Count { .. });
    assert_eq!(contest.events.iter().filter(is_count).count(), 3 * 5);
    contest.hold(0, Input::NONE.with_button(Button::Retire), 180);
    assert!(contest.game.is_over() && contest.game.order() == [0, 1, 2, 3].map(SeatId));
    assert!(matches!(contest.game.outcome(), Outcome::Contest { winner: Some(SeatId(0)), .. }));
}

#[test]
fn a_pass_in_the_final_count_is_an_escape() {
    let mut contest = Contest::of(3);
    contest.hold(2, Input::holding([North]), 120);
    contest.wait_for_drop();
    assert_eq!(contest.game.race.order()[2], CarId(1));
    assert_eq!(contest.game.players.map(|player| player.escapes), [0, 0, 1, 0]);
}

#[test]
fn a_bomb_spins_a_car_that_stays_in_its_ring_and_the_next_must_be_waited_for() {
    let mut contest = Contest::with_a_bomb_on_the_leader();
    contest.hold(2, Input::NONE.with_button(Button::Action), Bomb::FUSE.0);
    assert!(
        contest.has_seen(RaceEvent::Struck { car: CarId(0), blow: race::Blow::Bomb(CarId(2)) })
    );
    assert_eq!((contest.game.players[2].bomb_hits, contest.game.bombs.len()), (1, 0));
}

#[test]
fn a_bomb_is_answered_by_driving_clear_by_a_shield_and_by_a_boost() {
    let answers: [fn(&mut Contest); 3] = [
        |contest| contest.hold(0, Input::holding([North]), 40),
        |contest| contest.game.race.racer_mut(CarId(0)).shield_left = Ticks(99),
        |contest| {
            contest.hold(0, Input::NONE, Bomb::FUSE.0 - 5);
            contest.game.race.racer_mut(CarId(0)).drift.boost_left = Ticks(99);
        },
    ];
    for (index, answer) in answers.into_iter().enumerate() {
        let mut contest = Contest::with_a_bomb_on_the_leader();
        answer(&mut contest);
        contest.hold(0, Input::NONE, contest.game.bombs[0].fuse.0);
        let is_spun = contest.game.race.racer(CarId(0)).mishap.is_some();
        assert!(contest.game.bombs.is_empty() && !is_spun, "answer {index}");
    }
}

#[test]
fn one_who_retires_is_last_and_gets_no_bomber_and_one_who_is_out_can_leave_theirs() {
    let (mut contest, retire) = (Contest::of(4), Input::NONE.with_button(Button::Retire));
    contest.wait_for_drop();
    contest.hold(0, retire, 1);
    assert_eq!(Vec::from_iter(contest.game.bombers().map(|(id, _)| id)), [CarId(3)]);
    contest.hold(3, retire, 1);
    assert!(contest.game.has_retired(CarId(0)) && contest.game.has_retired(CarId(3)));
    contest.hold(1, retire, 1);
    assert_eq!(contest.game.winner(), Some(CarId(2)));
    assert_eq!(contest.game.order(), [2, 3, 1, 0].map(SeatId));
}

#[test]
fn it_is_a_draw_if_the_last_two_retire_together() {
    let mut game = Contest::of(2).game;
    let retire = [Input::NONE.with_button(Button::Retire); 8];
    (0..200).for_each(|_| game.step(&retire, &mut |_| ()));
    assert!(game.is_over() && game.winner().is_none());
}

#[test]
fn a_setup_that_makes_no_sense_is_refused() {
    let sound = Contest::of(4).game.setup();
    let changes: [fn(&mut Setup); 4] = [
        |setup| setup.interval = Ticks::ZERO,
        |setup| setup.interval = Ticks(u32::MAX),
        |setup| (setup.race.options.cars, setup.race.options.grid) = (5, None),
        |setup| setup.race.options.laps = 1,
    ];
    assert!(Elimination::start(&sound).is_ok());
    for (index, change) in changes.into_iter().enumerate() {
        let mut setup = sound.clone();
        change(&mut setup);
        assert!(Elimination::start(&setup).is_err(), "change {index}");
    }
}
