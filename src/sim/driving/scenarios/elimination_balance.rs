//! Whether elimination is fair, rewards skill and keeps everyone busy. Each run prints its figures.

use super::{
    race::{Cause, rotated_grid},
    *,
};
use crate::sim::{Button, Difficulty, Rules, Skill};

const CARS: usize = 4;

/// Who has the first seat. The rest are normal bots, all alike.
#[derive(Clone, Copy, Debug)]
enum FirstSeat {
    Bot(Difficulty),
    Parked,
    /// It drives a little way, and then stands in the road with its action key down.
    Camper,
}

#[derive(Default)]
struct Figures {
    lengths: Vec<Ticks>,
    wins: [usize; CARS],
    drops: usize,
    /// Those in which the last place changed hands during the final count.
    close_drops: usize,
    bombs: u32,
    bomb_hits: u32,
    /// With neither a car nor a bomb to drop.
    longest_wait: Ticks,
}

impl Figures {
    fn win_percent(&self, seat: usize) -> usize {
        100 * self.wins[seat] / self.lengths.len()
    }

    fn median_seconds(&self) -> f64 {
        let mut lengths = self.lengths.clone();
        lengths.sort_unstable();
        lengths[lengths.len() / 2].as_seconds()
    }

    fn note(&mut self, events: &[EliminationEvent]) {
        use EliminationEvent::{Escaped, Race, Released};
        let any = |is_it: fn(&EliminationEvent) -> bool| usize::from(events.iter().any(is_it));
        self.drops +=
            any(|event| matches!(event, Race(RaceEvent::Left { cause: Cause::Eliminated, .. })));
        self.close_drops += any(|event| matches!(event, Escaped(_)));
        self.bombs += events.iter().filter(|event| matches!(event, Released(_))).count() as u32;
    }
}

fn play(track: &Arc<Track>, first: FirstSeat, seed: u64, figures: &mut Figures) {
    let grid = Some(rotated_grid(CARS, 0, seed as usize));
    let options = Options { cars: CARS, grid, ..Options::full_grid(track, 0, Seed(seed)) };
    let mut game = Elimination::new(track.clone(), options.driving(Model::Swift, CARS));
    let bots = |difficulty| game.bots(Skill { difficulty, is_even: true }, Seed(seed));
    let own_skill =
        if let FirstSeat::Bot(difficulty) = first { difficulty } else { Difficulty::Normal };
    let (mut field, mut own) = (bots(Difficulty::Normal), bots(own_skill));
    let mut waits = [Ticks::ZERO; CARS];
    while !game.is_over() {
        assert!(game.tick() < Ticks::seconds(300), "{} {seed}", track.design.name);
        let (mut inputs, mut advice, mut events) =
            (Inputs::default(), Inputs::default(), Vec::new());
        game.drive(&mut field, 0, &mut inputs);
        game.drive(&mut own, 0, &mut advice);
        inputs[0] = match first {
            FirstSeat::Parked => Input::NONE,
            FirstSeat::Camper if game.race.time() > Ticks::seconds(5) => {
                Input::NONE.with_button(Button::Action)
            }
            FirstSeat::Bot(_) | FirstSeat::Camper => advice[0],
        };
        game.step(&inputs, &mut |event| events.push(event));
        figures.note(&events);
        for (racer, (player, wait)) in
            game.race.racers().iter().zip(game.players.iter().zip(&mut waits))
        {
            // A bomb may be let go on the very tick that it is loaded.
            let has_bomb = player.bomber.is_some_and(|bomber| bomber.reload.is_zero())
                || events.contains(&EliminationEvent::Released(racer.id));
            let is_busy = (racer.is_racing() || has_bomb) && game.decided.is_none();
            *wait = if is_busy { Ticks::ZERO } else { *wait + Ticks::ONE };
            figures.longest_wait = figures.longest_wait.max(*wait);
        }
    }
    figures.lengths.push(game.tick());
    figures.wins[game.winner().unwrap().0] += 1;
    figures.bomb_hits += game.players.iter().map(|player| player.bomb_hits).sum::<u32>();
}

/// Each track in turn has four games, one from each grid.
fn measure(first: FirstSeat, games: u64) -> Figures {
    let (tracks, mut figures) = (Vec::from_iter(built_in()), Figures::default());
    for seed in 0..games {
        play(&tracks[seed as usize / CARS % tracks.len()], first, seed, &mut figures);
    }
    let Figures { wins, drops, close_drops, bombs, bomb_hits, longest_wait, .. } = &figures;
    println!(
        "{first:?}: {games} games, median {:.0} s, wins by seat {wins:?}, last place changed in \
         {close_drops} of {drops} final counts, {bomb_hits} hits from {bombs} bombs, longest wait {:.1} s",
        figures.median_seconds(),
        longest_wait.as_seconds(),
    );
    figures
}

/// `fair` is the percentage of its games that each of four equal bots must win.
fn check(games: u64, fair: std::ops::RangeInclusive<usize>) {
    let equal = measure(FirstSeat::Bot(Difficulty::Normal), games);
    assert!((40.0..=300.0).contains(&equal.median_seconds()));
    assert!((0..CARS).all(|seat| fair.contains(&equal.win_percent(seat))));
    assert!(equal.longest_wait <= Ticks::seconds(10));
    assert!(equal.close_drops * 3 > equal.drops);
    assert!((10..60).contains(&(100 * equal.bomb_hits / equal.bombs)));
    assert!(measure(FirstSeat::Bot(Difficulty::Hard), games).win_percent(0) > 50);
    assert!(measure(FirstSeat::Bot(Difficulty::Easy), games).win_percent(0) < 10);
    for idler in [FirstSeat::Parked, FirstSeat::Camper] {
        assert_eq!(measure(idler, games).wins[0], 0);
    }
}

#[test]
fn elimination_is_fair_and_rewards_skill() {
    check(24, 4..=50);
}

#[test]
#[ignore = "plays 1,200 games"]
fn elimination_is_fair_and_rewards_skill_over_two_hundred_games() {
    check(200, 15..=35);
    assert!(measure(FirstSeat::Bot(Difficulty::Tough), 200).win_percent(0) > 35);
}
