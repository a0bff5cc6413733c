//! What the new ground does to players, to ghosts and to the bonus.

use super::{
    super::ground::{BonusRoute, GroundEvent},
    *,
};

const GATE: Tile = Tile::new(4, 4);

fn scene() -> Scene {
    Scene::new(testing::new_ground(), Options::solo(Seed(1))).with_ghosts_indoors().without_food()
}

impl Scene {
    /// Off the grid, so that a ghost is left to itself.
    fn unwatched(mut self) -> Self {
        self.player_at(620, 620, West);
        self
    }

    fn ground_events(&self) -> Vec<GroundEvent> {
        let ground = |event: &MazeEvent| match *event {
            MazeEvent::Ground(event) => Some(event),
            _ => None,
        };
        self.events.iter().filter_map(ground).collect()
    }

    fn show_the_bonus(&mut self) {
        self.game.food_left = self.game.rules.bonus_food[0] + 1;
        self.game.food.insert(Tile::new(6, 8));
        self.run_until(|scene| scene.game.bonus().is_some());
    }
}

#[test]
fn a_gate_shuts_behind_a_player_on_a_ghost_at_any_distance() {
    for gap in 15..40 {
        let mut scene = scene();
        scene.player_at(40, 40, East);
        scene.ghost_at(Red, 40 - gap, 40, East);
        scene.ghost_mut(Red).wish = Some(East);
        for _ in 0..60 {
            scene.run(1);
            assert_ne!(scene.ghost(Red).tile, GATE.next(East), "from {gap} steps behind");
        }
        assert!(
            matches!(scene.ground_events()[0], GroundEvent::GateSwung(gate) if gate.barred == East)
        );
    }
}

#[test]
fn a_ghost_turns_back_whenever_a_gate_shuts_in_its_face() {
    for ticks in 0..12 {
        let mut scene = scene().unwatched();
        scene.ghost_at(Red, 79, 40, West);
        scene.run(9 + ticks);
        Arc::make_mut(&mut scene.game.maze).gates.swing(GATE, East, Ticks::ZERO);
        scene.run_until(|scene| scene.ghost(Red).direction == East);
        assert_eq!(scene.ghost(Red).tile, Tile::new(6, 4), "after {ticks}");
    }
}

#[test]
fn a_player_pushes_through_a_shut_gate_which_the_checksum_notices_and_the_next_level_forgets() {
    let mut scene = scene();
    scene.player_at(40, 10, South);
    scene.run_until(|scene| scene.game.players[0].tile == Tile::new(4, 6));
    assert!(scene.game.maze.gates.bars(GATE, South) && !scene.game.maze.gates.bars(GATE, North));
    let unswung = MazeGame { maze: testing::new_ground(), ..scene.game.clone() };
    assert_ne!(unswung.checksum(), scene.game.checksum());
    scene.game.enter(Phase::Cleared);
    scene.run_until(|scene| scene.game.phase == Phase::Ready);
    assert_eq!(scene.game.maze, testing::new_ground());
}

#[test]
fn a_one_way_door_lets_a_player_through_and_not_back() {
    let mut scene = scene();
    scene.player_at(0, 80, East);
    scene.run_until(|scene| scene.game.players[0].tile == Tile::new(4, 8));
    scene.tick(Input::pressing(West));
    scene.run(60);
    assert_eq!((scene.pacman().position, scene.pacman().direct), (Position::new(30, 80), None));
    assert_eq!(scene.ground_events(), [GroundEvent::OneWayPassed(Tile::new(2, 8))]);
}

#[test]
fn no_reversal_takes_a_ghost_back_through_a_one_way_door() {
    for ticks in 0..40 {
        let mut scene = scene().unwatched();
        scene.ghost_at(Red, 1, 80, East);
        scene.run(ticks);
        scene.ghost_mut(Red).reverse_soon();
        for _ in 0..300 {
            let before = scene.ghost(Red).tile;
            scene.run(1);
            assert_ne!([before, scene.ghost(Red).tile], [Tile::new(3, 8), Tile::new(2, 8)]);
        }
    }
}

#[test]
fn a_conveyor_speeds_or_slows_a_player_and_not_a_ghost() {
    let steps_in_16_ticks = |x, way| {
        let mut scene = scene();
        scene.player_at(x, 0, way);
        scene.run(16);
        (scene.pacman().position.0.x - x).abs()
    };
    let trips = [(0, East), (100, East), (135, West)];
    assert_eq!(trips.map(|(x, way)| steps_in_16_ticks(x, way)), [20, 32, 12]);
    let mut scene = scene().unwatched();
    scene.ghost_at(Red, 111, 0, East);
    assert_eq!(scene.game.ghost_speed(scene.ghost(Red)), scene.game.rules.ghost);
}

#[test]
fn a_conveyor_takes_a_player_round_its_bend_and_a_waiting_turn_still_waits() {
    for (input, end) in [(Input::NONE, South), (Input::pressing(East), East)] {
        let mut scene = scene();
        scene.player_at(90, 0, East);
        scene.run_until(|scene| scene.pacman().direct == Some(South));
        scene.tick(input);
        scene.run_until(|scene| scene.game.players[0].tile.0.y == 4);
        scene.run(8);
        assert_eq!(scene.pacman().prev_direct, end);
        assert_eq!(scene.ground_events(), [GroundEvent::ConveyorBoarded(Tile::new(10, 0))]);
    }
}

#[test]
fn a_portal_keeps_a_players_heading_both_ways() {
    for (from, way, to) in [((40, 20), West, (100, 60)), ((100, 60), East, (40, 20))] {
        let mut scene = scene();
        scene.player_at(from.0, from.1, way);
        scene.run(60);
        assert_eq!(scene.pacman().position, Position::new(to.0, to.1));
        assert!(matches!(scene.ground_events()[..], [GroundEvent::PlayerWarped(_)]));
    }
}

#[test]
fn a_ghost_follows_through_a_portal_slowly() {
    let mut scene = scene().unwatched();
    scene.ghost_at(Red, 35, 20, West);
    scene.run_until(|scene| scene.ghost(Red).tile == Tile::new(12, 6));
    assert_eq!(scene.game.ghost_speed(scene.ghost(Red)), scene.game.rules.ghost_slowed);
    assert!(matches!(scene.ground_events()[..], [GroundEvent::GhostWarped(_)]));
}

#[test]
fn a_player_and_a_ghost_never_pass_through_each_other_in_a_portal() {
    for (player, ghost) in (21..40).flat_map(|x| (101..120).map(move |ghost| (x, ghost))) {
        let mut scene = scene();
        scene.player_at(player, 20, West);
        scene.ghost_at(Red, ghost, 60, East);
        scene.run(30);
        assert!(scene.events.contains(&MazeEvent::Caught), "from {player} and {ghost}");
    }
}

#[test]
fn the_wandering_bonus_comes_in_by_one_tunnel_passes_its_place_and_leaves_by_another() {
    let mut scene = scene();
    scene.show_the_bonus();
    let (mut scene, mut tiles) = (scene.unwatched(), Vec::new());
    while let Some(at) = scene.game.bonus() {
        tiles.push(at.tile());
        scene.run(1);
    }
    tiles.dedup();
    tiles.sort_by_key(|tile| tile.0.x);
    assert_eq!(tiles, Vec::from_iter((0..15).map(|x| Tile::new(x, 4))));
}

#[test]
fn the_wandering_bonus_is_worth_double_even_to_a_player_who_stands_in_its_way() {
    let mut scene = scene();
    scene.show_the_bonus();
    let score = scene.game.score;
    scene.player_at(70, 40, North);
    scene.run_until(|scene| scene.game.bonus().is_none());
    assert_eq!(scene.game.score, score + Score(100 * BonusRoute::WORTH));
}

#[test]
fn ghosts_keep_to_the_rules_and_eyes_get_home_in_any_maze() {
    for seed in (0..300).map(Seed) {
        let options = Options { is_practice: true, ..Options::solo(seed) };
        let mut scene = Scene::new(testing::jumble_with_ground(seed), options);
        let mut rng = crate::sim::Rng::new(seed);
        for _ in 0..1000 {
            let before = scene.game.clone();
            scene.tick(Input::pressing(rng.pick(&Direction::ALL)));
            for (was, is) in before.ghosts.iter().zip(&scene.game.ghosts) {
                let is_roaming = [was, is].iter().all(|ghost| ghost.state == GhostState::Roaming);
                let way =
                    was.tile.way_to(is.tile).filter(|&way| is_roaming && way == was.direction);
                let is_stopped = way.is_some_and(|way| {
                    [&before, &scene.game].iter().all(|game| game.maze.stops_ghost(was.tile, way))
                });
                assert!(!is_stopped, "{was:?} in {}", before.maze.design);
            }
        }
        let mut scene = scene.unwatched();
        if scene.game.phase == Phase::Playing && scene.ghost(Red).state == GhostState::Roaming {
            let maze = Arc::clone(&scene.game.maze);
            scene.ghost_mut(Red).be_eaten(&maze);
            scene.run_until(|scene| !scene.ghost(Red).is_eaten());
        }
    }
}

#[test]
fn a_player_who_stops_playing_is_caught_in_every_built_in_maze() {
    for (maze, arrow) in
        testing::built_in().flat_map(|maze| Direction::ALL.map(|way| (maze.clone(), way)))
    {
        let mut scene = Scene::new(maze, Options::solo(Seed(1)));
        while scene.game.phase != Phase::Over {
            scene.tick(Input::holding([arrow]));
            assert!(
                scene.game.tick < Ticks::seconds(600),
                "{arrow} in {}",
                scene.game.maze.design.name
            );
        }
    }
}
