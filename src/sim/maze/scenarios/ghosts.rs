//! How ghosts choose, change mode, leave the house and come back to it.

use super::{
    super::{pace::Speed, targeting::Wave},
    *,
};

fn chasing() -> Scene {
    let mut scene = Scene::classic().with_ghosts_indoors().without_food().without_player();
    scene.run_until(|scene| scene.game.modes.wave() == Wave::Chase);
    scene
}

fn target(scene: &mut Scene, name: GhostName) -> Tile {
    let (ghost, surroundings, _) = scene.game.ghost_in_surroundings(scene.index_of(name));
    surroundings.target(name, ghost.tile)
}

#[test]
fn each_starts_in_its_place_and_scatters_to_its_corner() {
    let mut scene = Scene::classic();
    let starts = [(125, 100), (125, 130), (105, 130), (145, 130)].map(|(x, y)| Position::new(x, y));
    assert_eq!(GhostName::ALL.map(|name| scene.ghost(name).position()), starts);
    let corners = [(24, -5), (1, -5), (26, 30), (-1, 30)].map(|(x, y)| Tile::new(x, y));
    assert_eq!(GhostName::ALL.map(|name| target(&mut scene, name)), corners);
}

#[test]
fn each_has_its_own_chase_target() {
    let mut scene = chasing();
    scene.player_at(50, 190, East);
    scene.ghost_at(Red, 30, 40, East);
    scene.ghost_at(Orange, 50, 110, South);
    let targets = [(5, 19), (9, 19), (11, 34), (5, 19)].map(|(x, y)| Tile::new(x, y));
    assert_eq!(GhostName::ALL.map(|name| target(&mut scene, name)), targets);

    scene.player_at(50, 180, North);
    assert_eq!(target(&mut scene, Pink), Tile::new(1, 14), "facing north also counts as west");
    assert_eq!(target(&mut scene, Orange), Tile::new(-1, 30), "seven tiles is too close");
}

#[test]
fn ties_go_north_west_south_east() {
    let (here, all) = (Tile::new(5, 4), Direction::ALL.into_iter().collect());
    let exit = |x, y| targeting::nearest_exit(here, all, Tile::new(x, y));
    assert_eq!([exit(5, 4), exit(4, 5), exit(6, 5)], [Some(North), Some(West), Some(South)]);
}

#[test]
fn it_chooses_one_tile_ahead() {
    let mut scene = chasing();
    scene.player_at(50, 0, North);
    scene.ghost_at(Red, 40, 40, East);
    scene.player_at(0, 160, West);
    scene.run_until(|scene| scene.ghost(Red).direction != East);
    assert_eq!(scene.ghost(Red).direction, North);
}

#[test]
fn only_a_frightened_ghost_turns_north_on_a_no_up_tile() {
    let turns_north = |seed, is_frightened| {
        let mut scene =
            Scene::new(classic(), Options::solo(Seed(seed))).with_ghosts_indoors().without_player();
        scene.ghost_mut(Pink).is_frightened = is_frightened;
        scene.ghost_at(Pink, 125, 100, West);
        scene.run(20);
        scene.ghost(Pink).direction == North
    };
    assert!(!(0..20).any(|seed| turns_north(seed, false)));
    assert!((5..15).contains(&(0..20).filter(|&seed| turns_north(seed, true)).count()));
}

#[test]
fn it_turns_back_in_a_dead_end() {
    let keep = testing::built_in().find(|maze| maze.design.name == "Keep").unwrap();
    let mut scene = Scene::new(keep, Options::solo(Seed(1))).with_ghosts_indoors();
    scene.ghost_at(Red, 30, 45, North);
    scene.run(20);
    assert_eq!((scene.ghost(Red).direction, scene.ghost(Red).position().0.x), (South, 30));
}

#[test]
fn waves_follow_the_level_and_stand_still_in_a_fright() {
    for (level, lengths) in [
        (1, [420, 1200, 420, 1200, 300, 1200, 300]),
        (2, [420, 1200, 420, 1200, 300, 61_980, 1]),
        (5, [300, 1200, 300, 1200, 300, 62_220, 1]),
    ] {
        let mut scene = Scene::on_level(level).with_ghosts_indoors().without_player();
        scene.game.frighten();
        scene.run(scene.game.rules.fright.0);
        let measured = [(); 7].map(|()| {
            let wave = scene.game.modes.wave();
            scene.run_until(|scene| scene.game.modes.wave() != wave)
        });
        assert_eq!(measured, lengths);
        scene.run(5000);
        assert_eq!(scene.game.modes.wave(), Wave::Chase);
    }
}

#[test]
fn it_reverses_at_a_new_wave_and_an_energizer_but_not_when_fright_ends() {
    let heading_after = |level, change: fn(&mut MazeGame)| {
        let mut scene = Scene::on_level(level).with_ghosts_indoors().without_player();
        scene.ghost_at(Red, 41, 280, East);
        change(&mut scene.game);
        scene.run(2);
        assert_eq!(scene.ghost(Red).direction, East, "not before its next tile");
        scene.run(8);
        scene.ghost(Red).direction
    };
    assert_eq!(heading_after(1, |game| game.modes.wave_left = Ticks::ONE), West);
    assert_eq!(heading_after(1, MazeGame::frighten), West);
    assert_eq!(heading_after(19, MazeGame::frighten), West);
    assert_eq!(heading_after(1, |game| game.modes.fright_left = Ticks::ONE), East);
}

#[test]
fn the_slow_zone_overrides_fright_and_rage_but_not_eyes() {
    let mut scene = Scene::classic().with_ghosts_indoors();
    let speeds = |scene: &mut Scene| {
        [40, 130].map(|y| {
            scene.ghost_at(Red, 20, y, West);
            scene.game.ghost_speed(scene.ghost(Red)).0
        })
    };
    for (food_left, expected) in [(21, [75, 40]), (20, [80, 40]), (10, [85, 40])] {
        scene.game.food_left = food_left;
        assert_eq!(speeds(&mut scene), expected);
    }
    scene.game.frighten();
    assert_eq!(speeds(&mut scene), [50, 40]);
    scene.ghost_mut(Red).be_eaten(&classic());
    assert_eq!(scene.game.ghost_speed(scene.ghost(Red)), Speed(160));
}

#[test]
fn rage_chases_in_scatter_and_is_off_after_a_death_until_orange_leaves() {
    let mut scene = Scene::classic().without_food();
    scene.game.food_left = 20;
    assert_eq!(target(&mut scene, Red), scene.game.players[0].tile);
    scene.die();
    scene = scene.without_player();
    scene.run_until(|scene| scene.game.rage() > 0);
    assert_eq!(scene.ghost(Orange).state, GhostState::Leaving);
}

/// The food eaten by the time that pink, cyan and orange have each left their seats.
fn food_until_release(mut scene: Scene) -> [u32; 3] {
    scene = scene.without_food().without_player();
    scene.ghost_mut(Red).state = GhostState::Waiting;
    let mut eaten = 0;
    [Pink, Cyan, Orange].map(|name| {
        scene.tick(Input::NONE);
        while scene.ghost(name).state == GhostState::Waiting {
            scene.eat_dot();
            scene.tick(Input::NONE);
            eaten += 1;
        }
        eaten
    })
}

#[test]
fn ghosts_leave_on_their_own_counts_or_after_a_death_on_a_shared_one() {
    assert_eq!(
        [1, 2, 3].map(|level| food_until_release(Scene::on_level(level))),
        [[0, 30, 90], [0, 0, 50], [0, 0, 0]]
    );
    let after_death = |level| {
        let mut scene = Scene::on_level(level);
        scene.die();
        food_until_release(scene)
    };
    assert_eq!([after_death(1), after_death(3)], [[7, 17, 32 + 60], [7, 17, 32]]);
}

#[test]
fn ghosts_leave_when_nothing_is_eaten_and_head_west() {
    for (level, wait) in [(1, 240), (5, 180)] {
        let mut scene = Scene::on_level(level);
        scene.die();
        scene = scene.without_player();
        scene.run_until(|scene| scene.ghost(Pink).state != GhostState::Waiting);
        assert_eq!(scene.run_until(|scene| scene.ghost(Cyan).state != GhostState::Waiting), wait);
        scene.run_until(|scene| scene.ghost(Cyan).state == GhostState::Roaming);
        assert_eq!(
            (scene.ghost(Cyan).position(), scene.ghost(Cyan).direction),
            (Position::new(125, 100), West)
        );
    }
}

#[test]
fn eyes_from_every_tile_of_every_maze_take_the_shortest_way_home_and_come_out_again() {
    for maze in testing::built_in().chain([testing::crossed_tunnels()]) {
        for (tile, after_death) in
            maze.grid().tiles().flat_map(|tile| [(tile, false), (tile, true)])
        {
            let Some(way) = maze.corridors(tile).first() else { continue };
            let mut scene = Scene::new(Arc::clone(&maze), Options::solo(Seed(1)));
            // Off the grid, out of every ghost's way.
            scene.player_at(620, 620, West);
            let at = tile.centre().stepped(way, if after_death { 3 } else { 0 });
            *scene.ghost_mut(Orange) = Ghost::placed(Orange, GhostState::Roaming, at, way);
            scene.ghost_mut(Orange).be_eaten(&maze);
            if after_death {
                scene.game.house.note_death();
            }
            let ticks = scene.run_until(|scene| scene.ghost(Orange).state != GhostState::Eyes);
            assert!(
                ticks * 5 / 2 <= maze.home_distance(tile) + 14,
                "{}: {tile:?}",
                maze.design.name
            );
            scene.run_until(|scene| scene.ghost(Orange).state == GhostState::Roaming);
        }
    }
}

#[test]
fn no_ghost_stalls_in_the_tunnel_whenever_it_reverses() {
    for (x, heading) in [(20, West), (230, East)] {
        for (level, reversal) in
            [1, 19].into_iter().flat_map(|level| (0..70).map(move |tick| (level, tick)))
        {
            let mut scene = Scene::on_level(level).with_ghosts_indoors().without_player();
            scene.ghost_at(Red, x, 130, heading);
            scene.run(reversal);
            scene.game.frighten();
            let ticks =
                scene.run_until(|scene| (50..=200).contains(&scene.ghost(Red).position().0.x));
            assert!(ticks < 160 && scene.ghost(Red).tile.0.y == 13, "reversed at {reversal}");
        }
    }
}

#[test]
fn a_player_and_a_ghost_never_pass_through_each_other() {
    for level in [1, 2, 5, 21] {
        for (gap, head_start, is_frightened) in
            (15..45).flat_map(|gap| (0..8).map(move |case| (gap, case / 2, case % 2 == 1)))
        {
            // Head on in a corridor, and head on through the tunnel.
            for (y, player_x, ghost_x) in [(280, 20 + gap, 20), (130, gap - 14, 235)] {
                let mut scene = Scene::on_level(level).with_ghosts_indoors().without_food();
                scene.run(head_start);
                scene.player_at(player_x, y, West);
                scene.ghost_at(Red, ghost_x, y, East);
                scene.ghost_mut(Red).is_frightened = is_frightened;
                assert!(scene.run_until(|scene| scene.game.phase != Phase::Playing) < 40);
            }
        }
    }
}

#[test]
fn the_second_player_steers_red_in_versus_but_cannot_turn_it_back() {
    let mut scene =
        Scene::new(classic(), Options { variant: Variant::Versus, ..Options::solo(Seed(1)) })
            .without_player();
    let mut hold = |arrow, ticks| {
        (0..ticks)
            .for_each(|_| scene.game.step(&[Input::NONE, Input::holding([arrow])], &mut |_| ()));
        scene.ghost(Red).direction
    };
    assert_eq!([hold(East, 5), hold(North, 15)], [West, North]);
}

#[test]
fn practice_foresees_the_path_that_a_ghost_then_takes() {
    let mut scene = Scene::classic().without_player();
    let intent = crate::sim::maze::foresight::intents(&scene.game).remove(0);
    assert_eq!((intent.name, intent.target), (Red, Tile::new(24, -5)));
    assert!(intent.path.len() > 10);
    for place in intent.path {
        assert!(scene.run_until(|scene| scene.ghost(Red).tile == place.tile()) < 20);
    }
}
