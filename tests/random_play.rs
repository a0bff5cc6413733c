//! Seeded random input in every way to play, with the rules' invariants checked on each tick.
//! `cargo test --test random_play -- --ignored` plays ten million ticks in each way.

use std::sync::{Arc, LazyLock};

use wraparound::sim::{
    Button, Direction, Handicap, Input, Inputs, MAX_SEATS, Rng, Rules, Seed, Skill, Ticks,
    blitz::{self, Blitz},
    driving::{
        self, Arena, Car, Derby, Elimination, Handling, Paddock, Race, Track, arena, derby,
        paddock, race, torus::WORLD,
    },
    maze::{
        self, Cell, GhostState, Maze, MazeGame, MazeSequence, Phase, Variant, layout::touched_tiles,
    },
    maze_contest::{self, MazeContest},
    switchback::{
        self, Body, Itinerary, Switchback,
        town::{self, Mover},
    },
};

/// Practice and free drive never end, and a random driver may never finish.
const LONGEST_GAME: Ticks = Ticks::seconds(300);
const LONGEST_PAUSE: Ticks = Ticks::seconds(2);
/// About twice a boosted car's top speed, which leaves room for a shunt.
const RACE_SPEED_LIMIT: f64 = 12.0;
/// Twice a dash.
const DERBY_SPEED_LIMIT: f64 = 15.0;

static MAZES: LazyLock<[Arc<Maze>; maze::BUILT_IN.len()]> =
    LazyLock::new(|| maze::BUILT_IN.map(|(_, text)| Arc::new(Maze::parse(text).unwrap())));
static TRACKS: LazyLock<[Arc<Track>; driving::BUILT_IN.len()]> =
    LazyLock::new(|| driving::BUILT_IN.map(|(_, text)| Track::parse(text).unwrap()));

/// One player's arrows. Chance alone clears no level and ends no lap, so the bot takes some spans.
#[derive(Clone, Copy, Default)]
struct Hand {
    /// None while the bot has the arrows.
    held: Option<Input>,
    ticks_left: usize,
}

impl Hand {
    fn input(&mut self, advice: Input, wildness: f64, rng: &mut Rng) -> Input {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            return self.held.unwrap_or(advice);
        }
        let longest = rng.pick(&[2, 12, 90]);
        self.ticks_left = rng.below(longest);
        let first = rng.chance(wildness).then(|| any_input(rng));
        self.held = first.map(|first| Input::holding(first.held().iter().chain(first.latest())));
        first.unwrap_or(advice)
    }
}

/// It seldom retires, or games would end at once.
fn any_input(rng: &mut Rng) -> Input {
    let byte = rng.below(256) as u8;
    Input::from_bytes([
        byte,
        if byte == u8::MAX { byte } else { byte & !(1 << Button::Retire as u8) },
    ])
}

/// A game's part in these tests.
trait Checked: Rules {
    /// The seats that take random input.
    fn hands(&self) -> usize {
        self.seats()
    }

    /// What the bots would do if they had every seat.
    fn advise(&self, bots: &mut Self::Bots, inputs: &mut Inputs) {
        self.drive(bots, 0, inputs);
    }

    fn check(before: &Self, after: &Self);
}

impl Checked for MazeGame {
    fn check(before: &Self, after: &Self) {
        check_maze_actors(after);
        check_maze_progress(before, after);
    }
}

impl Checked for Blitz {
    fn check(before: &Self, after: &Self) {
        let (grid, name) = (after.maze.grid(), &after.level.design.name);
        let places = [after.player.pacman.position].into_iter();
        let places = places.chain(after.hunters.dangers().map(|ghost| ghost.position()));
        assert!(places.flat_map(touched_tiles).all(|tile| grid.is_corridor(tile)), "{name}");
        assert!(after.score >= before.score && after.blasts <= blitz::MOST_BLASTS);
        assert!(after.train.followers.len() <= blitz::Train::LONGEST);
        let has_goal = |wing: &blitz::Wing| wing.prize.is_some() || wing.ends().is_some();
        assert!(after.wings.iter().any(has_goal), "{name}: there is nothing left to do");
    }
}

impl Checked for MazeContest {
    fn check(before: &Self, after: &Self) {
        let (grid, name) = (after.maze.grid(), &after.level.design.name);
        let places = after.players.iter().map(|player| player.pacman.position);
        assert!(places.flat_map(touched_tiles).all(|tile| grid.is_corridor(tile)), "{name}");
        let total = |game: &Self| game.contenders.iter().map(|seat| seat.score).sum::<u32>();
        assert!(total(after) >= total(before) && after.tick <= Ticks::seconds(240), "{name}");
        if after.phase == maze_contest::Phase::Playing && before.phase == after.phase {
            let runners = after.seats_of(maze_contest::Role::Runner).count();
            assert!(if after.zone.is_some() { runners > 1 } else { runners == 1 }, "{name}");
        }
        assert!(after.winner().is_none_or(|winner| !after.retired.contains(&winner.0)), "{name}");
    }
}

impl Checked for Switchback {
    fn check(before: &Self, after: &Self) {
        let (town, name) = (&after.town, &after.town.design.name);
        let is_on_line = |mover: Mover, at: maze::Position| {
            (at.0.x % 10 == 0 || at.0.y % 10 == 0)
                && town.wrap(at) == at
                && touched_tiles(at).into_iter().all(|tile| mover.can_enter(town.at(tile)))
        };
        for player in &after.players {
            let is_sound = match player.body {
                Body::Muncher(pacman) => is_on_line(Mover::Walker, pacman.position),
                Body::Car(car) => {
                    let rim =
                        Direction::ALL.map(|side| car.position + 15.0 * side.unit().as_dvec2());
                    rim.into_iter().all(|at| Mover::Car.can_enter(town.at(town.tile_at(at))))
                        && car.velocity.length() < RACE_SPEED_LIMIT
                        && town.torus().wrap(car.position) == car.position
                }
            };
            assert!(is_sound, "{name}: {player:?}");
        }
        for ghost in &after.ghosts {
            assert!(is_on_line(ghost.mover(), ghost.pacman.position), "{name}: {ghost:?}");
            assert!(!ghost.is_frightened || !after.fright_left.is_zero(), "{name}");
        }
        assert!(after.score >= before.score && after.multiplier >= 1);
        assert!(
            after.boost_left <= switchback::FULL_BOOST && after.fright_left <= switchback::FRIGHT
        );
        if (before.phase, after.phase) == (switchback::Phase::Running, switchback::Phase::Running) {
            let has_finish = after.rally.flag.is_some_and(|flag| flag.is_finish());
            assert_eq!(
                has_finish,
                after.food.count() == 0,
                "{name}: the finish follows the last dot"
            );
            for (was, player) in before.players.iter().zip(&after.players) {
                assert!(
                    town.torus().distance(was.place(), player.place()) < town::TILE,
                    "{name}: {was:?}"
                );
            }
        }
    }
}

impl Checked for Paddock {
    fn check(before: &Self, after: &Self) {
        check_paddock(before, after);
    }
}

impl Checked for Derby {
    fn check(before: &Self, after: &Self) {
        check_derby(before, after);
    }
}

impl Checked for Race {
    fn hands(&self) -> usize {
        self.options.people
    }

    fn advise(&self, bots: &mut Self::Bots, inputs: &mut Inputs) {
        let mut unmanned = self.clone();
        unmanned.options.people = 0;
        unmanned.drive(bots, 0, inputs);
    }

    fn check(before: &Self, after: &Self) {
        check_race(before, after);
    }
}

impl Checked for Elimination {
    fn check(before: &Self, after: &Self) {
        let (race, was) = (&after.race, &before.race);
        check_race(was, race);
        after.bombers().for_each(|(_, bomber)| check_car(&bomber.body, RACE_SPEED_LIMIT));
        assert!(after.bombers().all(|(id, _)| race.racer(id).exit.is_some()));
        assert!(before.decided.is_none() || race.order() == was.order());
        let drops = race.time().0 / after.interval.0;
        assert!(
            after.decided.is_some()
                || race.contenders().len() + drops as usize <= race.options.cars
        );
    }
}

fn play<R: Checked>(mut ticks_left: u32, start: fn(&mut Rng) -> R) {
    let mut rng = Rng::new(Seed(1));
    for wildness in [1.0, 0.05, 1.0, 0.3].into_iter().cycle() {
        let mut game = start(&mut rng);
        let mut bots = game.bots(Skill::default(), rng.seed());
        let mut hands = [Hand::default(); MAX_SEATS];
        while !game.is_over() && game.tick() < LONGEST_GAME {
            let mut inputs = Inputs::default();
            game.advise(&mut bots, &mut inputs);
            for (input, hand) in inputs.iter_mut().zip(&mut hands).take(game.hands()) {
                *input = hand.input(*input, wildness, &mut rng);
            }
            let before = game.clone();
            game.step(&inputs, &mut |_| ());
            assert_eq!(game.tick(), before.tick() + Ticks::ONE);
            R::check(&before, &game);
            ticks_left -= 1;
            if ticks_left == 0 {
                return;
            }
        }
    }
}

fn check_maze_actors(game: &MazeGame) {
    let (grid, name) = (game.maze.grid(), &game.maze.design.name);
    for player in game.players() {
        let tiles = touched_tiles(player.pacman.position);
        assert!(tiles.iter().all(|&tile| grid.is_corridor(tile)), "{name}: {player:?}");
    }
    for ghost in &game.ghosts {
        let is_outdoors = matches!(ghost.state, GhostState::Roaming | GhostState::Eyes);
        let is_allowed = grid.get(ghost.position().tile()).is_some_and(|cell| {
            cell.is_corridor() || !is_outdoors && matches!(cell, Cell::House | Cell::Door)
        });
        assert!(is_allowed, "{name}: {ghost:?}");
    }
    assert!(game.bonus().is_none_or(|at| grid.is_corridor(at.tile())), "{name}");
}

fn check_maze_progress(before: &MazeGame, after: &MazeGame) {
    assert!(after.score >= before.score);
    assert_eq!(after.score, after.players().iter().map(|player| player.score).sum());
    assert_eq!(after.food_left, after.food.count());
    let is_new_level = before.phase == Phase::Cleared && after.phase != Phase::Cleared;
    assert!(is_new_level || after.food_left <= before.food_left);
    assert_eq!(after.food_left == 0, after.phase == Phase::Cleared);
    assert!(after.levels_cleared >= before.levels_cleared);
    assert_eq!(after.lives == 0, after.phase == Phase::Over);
    assert!(!after.options.is_practice || after.lives >= before.lives);
    assert!(after.phase == Phase::Playing || after.phase_age() <= LONGEST_PAUSE);
}

/// A number that is not finite fails these too.
fn check_car(car: &Car, speed_limit: f64) {
    assert!(car.position.min_element() >= 0.0 && car.position.cmplt(WORLD).all(), "{car:?}");
    assert!(car.velocity.length() <= speed_limit, "{car:?}");
    assert!((0.0..360.0).contains(&car.heading().get()), "{car:?}");
}

fn check_paddock(before: &Paddock, after: &Paddock) {
    check_car(&after.car, Handling::CLASSIC.top_speed + 1e-6);
    let flag = after.flag.position;
    assert!(flag.min_element() >= 0.0 && flag.cmplt(WORLD).all(), "{flag}");
    assert!(after.rush.is_none_or(|rush| (Ticks::ONE..=paddock::RUSH_TIME).contains(&rush.left)));
    if let Some((was, is)) = before.rush.zip(after.rush).filter(|(was, is)| was.start == is.start) {
        assert!(is.score >= was.score && is.flags >= was.flags && is.left < was.left, "{is:?}");
    }
}

fn check_race(before: &Race, after: &Race) {
    let name = &after.track.design.name;
    assert_eq!(after.order().len(), after.racers().len());
    for (was, is) in before.racers().iter().zip(after.racers()) {
        check_car(&is.car, RACE_SPEED_LIMIT);
        assert!(after.order().contains(&is.id), "{name}: {:?}", after.order());
        assert!(is.lap.progress.is_finite(), "{name}: {is:?}");
        let laps_gained = is.lap.completed.checked_sub(was.lap.completed);
        assert!(matches!(laps_gained, Some(0 | 1)), "{name}: {is:?}");
        assert_eq!(is.lap.finished.is_some(), is.lap.completed >= after.options.laps, "{name}");
        assert_eq!(is.exit.is_none(), after.contenders().contains(&is.id), "{name}");
        assert!(was.exit.is_none() || (is.exit, is.car) == (was.exit, was.car), "{name}");
        if was.lap.finished.is_some() {
            assert_eq!(is.lap.finished, was.lap.finished, "{name}");
            assert_eq!(after.place(is.id), before.place(is.id), "{name}");
        }
    }
    assert!(after.has_started() || after.tick <= LONGEST_PAUSE);
}

fn check_derby(before: &Derby, after: &Derby) {
    let (name, rules) = (&after.arena.design.name, after.options.derby);
    for (was, is) in before.vehicles.iter().zip(&after.vehicles) {
        check_car(&is.car, DERBY_SPEED_LIMIT);
        let mut fixed = after.arena.solids.iter().filter(|it| it.kind == arena::SolidKind::Fixed);
        assert!(fixed.all(|solid| solid.gap(is.car.position) > 0.0), "{name}: {is:?}");
        assert!(is.points >= was.points && is.flags <= derby::MOST_CARRIED, "{name}: {is:?}");
        assert!(is.points == was.points || before.ended.or(was.retired).is_none(), "{name}");
    }
    assert!(after.ended.is_some() || after.time() < rules.length + rules.overtime);
}

fn any_derby(rng: &mut Rng, goal: derby::Goal) -> Derby {
    let built_in = Arena::parse(rng.pick(&arena::BUILT_IN).1).unwrap();
    let arena = if rng.chance(0.25) { arena::generator::generate(rng.seed()) } else { built_in };
    Derby::new(arena, derby::Options::new(goal, 2 + rng.below(3), rng.seed()))
}

fn maze_game(course: MazeSequence, variant: Variant, is_practice: bool, rng: &mut Rng) -> MazeGame {
    let options = maze::Options { variant, is_practice, ..maze::Options::solo(rng.seed()) };
    MazeGame::new(course, options)
}

/// From any maze on, since few random games get far.
fn tour_from_anywhere(rng: &mut Rng) -> MazeSequence {
    let mut mazes = MAZES.clone();
    mazes.rotate_left(rng.below(MAZES.len()));
    MazeSequence::Cycle(mazes.into())
}

fn any_maze_contest(kind: maze_contest::Kind, rng: &mut Rng) -> MazeContest {
    let handicaps =
        (0..2 + rng.below(3)).map(|_| rng.pick(&[Handicap::None, Handicap::Heavy])).collect();
    let options = maze_contest::Options { kind, seed: rng.seed(), handicaps, turn: rng.below(4) };
    MazeContest::new(MAZES[rng.below(MAZES.len())].clone(), options)
}

fn any_race(rng: &mut Rng, options: fn(&Track, Seed) -> race::Options) -> Race {
    let track = &TRACKS[rng.below(TRACKS.len())];
    Race::new(track.clone(), options(track, rng.seed()))
}

macro_rules! ways_to_play {
    ($($way:ident: $start:expr,)*) => {$(
        mod $way {
            use super::*;

            #[test]
            fn briefly() {
                play(30_000, $start);
            }

            #[test]
            #[ignore = "slow"]
            fn for_ten_million_ticks() {
                play(10_000_000, $start);
            }
        }
    )*};
}

ways_to_play! {
    classic: |rng| maze_game(MazeSequence::single(MAZES[0].clone()), Variant::Solo, false, rng),
    tour: |rng| maze_game(tour_from_anywhere(rng), Variant::Solo, false, rng),
    second_tour: |rng| maze_game(MazeSequence::tour(maze::Tour::Second), Variant::Solo, false, rng),
    endless_and_daily: |rng| maze_game(MazeSequence::generated(rng.seed()), Variant::Solo, false, rng),
    new_ground: |rng| {
        let maze = maze::generator::generate_with_ground(rng.seed());
        let mazes = [Arc::clone(&MAZES[10 + rng.below(6)]), Arc::new(maze)];
        maze_game(MazeSequence::single(Arc::clone(&mazes[rng.below(2)])), Variant::Solo, false, rng)
    },
    coop: |rng| MazeGame::new(tour_from_anywhere(rng), maze::Options::coop(rng.seed())),
    versus_as_first_released: |rng| maze_game(tour_from_anywhere(rng), Variant::Versus, false, rng),
    versus: |rng| any_maze_contest(maze_contest::Kind::Versus, rng),
    royale: |rng| any_maze_contest(maze_contest::Kind::Royale, rng),
    practice: |rng| maze_game(tour_from_anywhere(rng), Variant::Solo, true, rng),
    blitz_on_any_maze: |rng| Blitz::new(MAZES[rng.below(MAZES.len())].clone(), rng.seed()),
    switchback_in_any_town: |rng| {
        let itinerary = match town::BUILT_IN.get(rng.below(10)) {
            Some((word, _)) => Itinerary::One(town::named(word).unwrap()),
            None => Itinerary::Endless,
        };
        Switchback::new(itinerary, 1 + rng.below(2), rng.seed())
    },
    free_drive_and_flag_rush: |rng| Paddock::new(rng.seed()),
    race_for_one: |rng| any_race(rng, |track, seed| race::Options::full_grid(track, 1, seed)),
    race_for_four: |rng| any_race(rng, |track, seed| race::Options::full_grid(track, 4, seed)),
    fast_and_reversed: |rng| {
        let track = race::reversed(&TRACKS[rng.below(TRACKS.len())]).unwrap();
        let tuning = driving::Tuning::of(driving::Class::Fast).into();
        Race::new(track.clone(), race::Options { tuning, ..race::Options::full_grid(&track, 4, rng.seed()) })
    },
    tag: |rng| any_derby(rng, derby::Goal::Tag),
    flags: |rng| any_derby(rng, derby::Goal::Flags),
    elimination: |rng| {
        let track = &TRACKS[rng.below(TRACKS.len())];
        let usual = race::Options::full_grid(track, 0, rng.seed());
        Elimination::new(track.clone(), race::Options { cars: 2 + rng.below(3), ..usual })
    },
    time_trial: |rng| any_race(rng, |track, _| race::Options::time_trial(track)),
}
