//! One rule at a time.

use super::{KINDS, contest, step};
use crate::sim::{
    Button,
    Direction::{self, East, North, West},
    Handicap, Input, Inputs, Rules, SeatId, Ticks,
    maze::{Pacman, Position, Tile, TileSet, classic},
    maze_contest::{
        BITE, Contender, ContestEvent, Kind, MazeContest, Phase,
        Role::{self, Ghost, Runner},
        STEAL,
    },
};

/// The y of the classic maze's long corridor, in steps.
const AVENUE: i32 = 40;

/// In play on the classic maze with no dots, with each seat at some x on the avenue.
fn scene(kind: Kind, cast: &[(Role, i32, Direction)]) -> MazeContest {
    let mut game = contest(kind, &classic(), cast.len(), 0);
    game.enter(Phase::Playing);
    game.dots = game.dots.iter().filter(|tile| tile.centre().0.y != AVENUE).collect();
    for (seat, &(role, x, way)) in cast.iter().enumerate() {
        game.place(seat, role, Pacman::facing(&game.maze, Position::new(x, AVENUE), way));
    }
    game
}

fn only(seat: usize, input: Input) -> Inputs {
    std::array::from_fn(|other| if other == seat { input } else { Input::NONE })
}

fn wait(game: &mut MazeContest, ticks: u32) -> Vec<ContestEvent> {
    (0..ticks).flat_map(|_| step(game, &Inputs::default())).collect()
}

fn roles(game: &MazeContest) -> Vec<Role> {
    game.contenders.iter().map(|contender| contender.role).collect()
}

#[test]
fn a_catch_swaps_the_roles_and_steals_no_more_than_the_runner_has() {
    for (had, stolen) in [(500, STEAL), (30, 30)] {
        let mut game =
            scene(Kind::Versus, &[(Runner, 100, East), (Ghost, 130, West), (Ghost, 240, West)]);
        game.contenders[0].score = had;
        wait(&mut game, 20);
        assert_eq!((game.phase, roles(&game)), (Phase::Swapping, vec![Ghost, Runner, Ghost]));
        assert_eq!([game.contenders[0].score, game.contenders[1].score], [had - stolen, stolen]);
        assert!(!game.contenders[2].is_in_maze());
    }
}

#[test]
fn an_energizer_turns_the_tables_and_its_points_can_win() {
    let mut game = scene(Kind::Versus, &[(Runner, 100, East), (Ghost, 150, West)]);
    game.energizers = TileSet::from_iter([Tile::new(11, 4)]);
    game.contenders[0].score = game.target() - BITE;
    wait(&mut game, 30);
    assert_eq!((game.winner(), game.contenders[0].tally.bites), (Some(SeatId(0)), 1));
}

#[test]
fn a_ghost_steers_exactly_as_a_runner_does() {
    let path = |role| {
        let mut game =
            scene(Kind::Royale, &[(role, 0, East), (Runner, 0, East), (Runner, 250, East)]);
        // Just before a tile where the classic game's ghosts may not turn up.
        game.place(0, role, Pacman::facing(&game.maze, Position::new(120, 100), West));
        let mut tiles = Vec::new();
        for (way, goal) in [(North, Tile::new(11, 8)), (North.opposite(), Tile::new(11, 10))] {
            for _ in 0..60 {
                if game.players[0].tile != goal {
                    step(&mut game, &only(0, Input::pressing(way)));
                    tiles.push(game.players[0].tile);
                }
            }
            assert_eq!(game.players[0].tile, goal);
        }
        tiles.dedup();
        tiles
    };
    assert_eq!(path(Ghost), path(Runner));
}

#[test]
fn shallows_slow_a_ghost() {
    let covered = |y| {
        let mut game = scene(Kind::Versus, &[(Runner, 250, East), (Ghost, 0, East)]);
        game.place(1, Ghost, Pacman::facing(&game.maze, Position::new(0, y), East));
        wait(&mut game, 25);
        game.position(1).0.x
    };
    assert!(3 * covered(130) < 2 * covered(AVENUE));
}

#[test]
fn only_a_ghost_dashes_and_then_has_to_recharge() {
    let mut game = scene(Kind::Versus, &[(Runner, 0, West), (Ghost, 100, East)]);
    let action = [Input::NONE.with_button(Button::Action); _];
    let events = (0..=Contender::RECHARGE.0).flat_map(|_| step(&mut game, &action));
    let dashes = events.filter(|event| matches!(event, ContestEvent::Dashed { .. }));
    assert_eq!(Vec::from_iter(dashes), [ContestEvent::Dashed { seat: 1 }; 2]);
}

#[test]
fn nobody_passes_through_anybody_even_dashing_in_a_tunnel() {
    for (start, offset) in [100, 215].into_iter().flat_map(|x| (0..25).map(move |by| (x, by))) {
        let mut game = scene(Kind::Versus, &[(Runner, 0, East), (Ghost, 0, West)]);
        let y = if start == 100 { AVENUE } else { 130 };
        for (seat, role, x, way) in
            [(0, Runner, start, East), (1, Ghost, start + 45 + offset, West)]
        {
            game.place(seat, role, Pacman::facing(&game.maze, Position::new(x % 250, y), way));
        }
        step(&mut game, &only(1, Input::NONE.with_button(Button::Action)));
        wait(&mut game, 40);
        assert_eq!(roles(&game), [Ghost, Runner], "{start} + {offset}");
    }
}

#[test]
fn a_handicap_slows_its_seat() {
    let covered = |handicap| {
        let mut game = scene(Kind::Versus, &[(Runner, 0, East), (Ghost, 250, East)]);
        game.options.handicaps[0] = handicap;
        wait(&mut game, 100);
        game.position(0).0.x
    };
    assert!(covered(Handicap::Heavy) < covered(Handicap::Light));
    assert!(covered(Handicap::Light) < covered(Handicap::None));
}

#[test]
fn equal_runners_bounce_apart_and_a_powered_one_takes_the_round() {
    let cast = [(Runner, 100, East), (Runner, 130, West)];
    let mut game = scene(Kind::Royale, &cast);
    wait(&mut game, 30);
    assert!(game.position(0).0.x < 100 && game.position(1).0.x > 130);

    let mut game = scene(Kind::Royale, &cast);
    game.contenders[1].power = Contender::POWER;
    assert!(wait(&mut game, 30).contains(&ContestEvent::RoundEnded { winner: Some(1) }));
    wait(&mut game, 90);
    assert_eq!((game.round, roles(&game), game.contenders[1].score), (2, vec![Runner; 2], 1));
}

#[test]
fn one_who_is_out_gets_back_in_by_catching_a_runner() {
    let mut game =
        scene(Kind::Royale, &[(Runner, 100, East), (Ghost, 130, West), (Runner, 0, West)]);
    wait(&mut game, 20);
    assert_eq!((game.phase, roles(&game)), (Phase::Playing, vec![Ghost, Runner, Runner]));
}

#[test]
fn a_ghost_is_frightened_only_when_it_can_catch_nobody() {
    for (kind, is_frightened) in [(Kind::Versus, true), (Kind::Royale, false)] {
        let mut game = scene(kind, &[(Runner, 100, East), (Ghost, 130, West)]);
        game.contenders[0].power = Contender::POWER;
        assert_eq!(game.are_ghosts_frightened(), is_frightened);
    }
}

#[test]
fn ground_gives_two_seconds_of_warning_before_it_closes() {
    let mut game = contest(Kind::Royale, &classic(), 4, 1);
    let mut warned_at = None;
    while !step(&mut game, &Inputs::default()).contains(&ContestEvent::ZoneClosed) {
        game.contenders.iter_mut().for_each(|contender| contender.lingering = Ticks::ZERO);
        let zone = game.zone.as_ref().unwrap();
        assert!(game.maze.food.iter().all(|tile| !zone.is_closed(tile)));
        if game.maze.food.iter().any(|tile| !zone.is_safe(tile)) {
            warned_at.get_or_insert(game.tick);
        }
    }
    assert_eq!(game.tick.since(warned_at.unwrap()), Ticks::seconds(2));
}

#[test]
fn a_runner_who_lingers_is_put_out_and_one_who_runs_is_not() {
    let mut game = scene(Kind::Royale, &[(Runner, 0, West), (Runner, 30, East)]);
    wait(&mut game, Contender::LINGERING.0);
    assert_eq!(roles(&game), [Runner; 2]);
    wait(&mut game, Contender::ENDURANCE.0);
    assert_eq!(roles(&game), [Ghost, Runner]);
}

#[test]
fn a_game_that_nobody_plays_ends_in_four_minutes() {
    for kind in KINDS {
        let mut game = contest(kind, &classic(), 4, 1);
        wait(&mut game, Ticks::seconds(240).0);
        assert!(game.is_over(), "{kind:?}");
    }
}

#[test]
fn whoever_retires_is_last_and_the_rest_play_on_until_one_is_left() {
    let retire = Input::NONE.with_button(Button::Retire);
    for kind in KINDS {
        let mut game = contest(kind, &classic(), 3, 0);
        game.contenders[0].score = 2;
        step(&mut game, &only(0, retire));
        wait(&mut game, 200);
        assert!(game.phase == Phase::Playing && game.seats_of(Runner).count() > 0);
        step(&mut game, &[retire; _]);
        assert_eq!((game.order(), game.winner()), ([2, 1, 0].map(SeatId).into(), Some(SeatId(2))));
    }
}

#[test]
fn a_setup_with_too_few_or_too_many_seats_is_refused() {
    for seats in [0, 1, 5] {
        let mut setup = contest(Kind::Royale, &classic(), 2, 0).setup();
        setup.options.handicaps = vec![Handicap::None; seats];
        assert!(MazeContest::start(&setup).unwrap_err().0.contains("two to four"));
    }
}
