//! The Pacman module: movement through a maze, with no notion of food, ghosts or drawing.

use std::sync::Arc;

use super::{Maze, Position};
use crate::sim::{Direction, digest::digest_fields};

/// All that the module needs to know of the place that it moves through.
pub trait Corridors {
    /// The CanMove table: whether a step is allowed.
    fn can_move(&self, from: Position, direction: Direction) -> bool;
    /// Where someone at `from` going `direction` is at once, if that is into a tunnel.
    fn warp(&self, from: Position, direction: Direction) -> Option<Position>;
}

impl<T: Corridors> Corridors for Arc<T> {
    fn can_move(&self, from: Position, direction: Direction) -> bool {
        T::can_move(self, from, direction)
    }

    fn warp(&self, from: Position, direction: Direction) -> Option<Position> {
        T::warp(self, from, direction)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pacman {
    pub position: Position,
    /// Where it is going; none when a wall has stopped it.
    pub direct: Option<Direction>,
    /// The turn that was asked for. It waits until the maze allows it.
    pub next_direct: Direction,
    /// The last `direct` that was not none, which is the way it faces.
    pub prev_direct: Direction,
}

digest_fields!(Pacman { position, direct, next_direct, prev_direct });

impl Pacman {
    pub fn at_home(maze: &Maze) -> Self {
        Self::facing(maze, maze.start, Direction::West)
    }

    pub fn facing(maze: &impl Corridors, position: Position, direction: Direction) -> Self {
        let direct = maze.can_move(position, direction).then_some(direction);
        Self { position, direct, next_direct: direction, prev_direct: direction }
    }

    /// One step of 0.1 tile.
    pub fn step(&mut self, maze: &impl Corridors) {
        if let Some(direct) = self.direct {
            self.position = self.position.stepped(direct, 1);
        }
        self.turn(maze);
    }

    /// The rest of a step, after the move: turn, warp, stop.
    pub fn turn(&mut self, maze: &impl Corridors) {
        let wanted = self.next_direct;
        if maze.can_move(self.position, wanted) || maze.warp(self.position, wanted).is_some() {
            self.direct = Some(wanted);
        }
        if let Some(far_end) = self.direct.and_then(|direct| maze.warp(self.position, direct)) {
            self.position = far_end;
            // The far end may be a junction of its own.
            if maze.can_move(far_end, wanted) {
                self.direct = Some(wanted);
            }
        }
        // Tested after the warp, or a waiting turn would park it in the tunnel's mouth.
        self.direct = self.direct.filter(|&direct| maze.can_move(self.position, direct));
        self.prev_direct = self.direct.unwrap_or(self.prev_direct);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Direction::*, *};
    use crate::sim::{
        maze::{classic, testing},
        seeded_cases,
    };

    #[test]
    fn it_keeps_facing_the_wall_that_stopped_it() {
        let maze = classic();
        let mut pacman = Pacman::at_home(&maze);
        (0..100).for_each(|_| pacman.step(&maze));
        assert_eq!(
            (pacman.position, pacman.direct, pacman.prev_direct),
            (Position::new(50, 220), None, West)
        );
    }

    #[test]
    fn no_key_at_any_step_stalls_it_in_the_tunnel() {
        let maze = classic();
        for (x, way) in [(20, West), (230, East)] {
            for (at_step, key) in (0..40).flat_map(|step| Direction::ALL.map(|key| (step, key))) {
                let mut pacman = Pacman::facing(&maze, Position::new(x, 130), way);
                for step in 0..45 {
                    if step == at_step {
                        pacman.next_direct = key;
                    }
                    let before = pacman.position.0.x;
                    pacman.step(&maze);
                    let moved = (pacman.position.0.x - before).rem_euclid(250);
                    assert!(moved == 1 || moved == 249, "{key} at step {at_step}: {pacman:?}");
                }
            }
        }
    }

    #[test]
    fn it_turns_into_a_tunnel_at_a_junction_and_out_at_the_far_end() {
        let maze = testing::crossed_tunnels();
        let mut pacman = Pacman::facing(&maze, Position::new(0, 10), South);
        pacman.next_direct = West;
        (0..20).for_each(|_| pacman.step(&maze));
        assert_eq!((pacman.position, pacman.direct), (Position::new(60, 30), None));
        pacman.next_direct = North;
        (0..2).for_each(|_| pacman.step(&maze));
        assert_eq!(pacman.position, Position::new(60, 29));
    }

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn it_never_leaves_a_centre_line(keys in prop::collection::vec((0..4usize, 1..40usize), 1..80)) {
            for maze in [classic(), testing::crossed_tunnels()] {
                let mut pacman = Pacman::at_home(&maze);
                for &(key, steps) in &keys {
                    pacman.next_direct = Direction::ALL[key];
                    for _ in 0..steps {
                        pacman.step(&maze);
                        let at = pacman.position;
                        prop_assert!(at.0.x % 10 == 0 || at.0.y % 10 == 0);
                        prop_assert!(Direction::ALL.iter().any(|&way| maze.can_move(at, way)));
                    }
                }
            }
        }
    }
}
