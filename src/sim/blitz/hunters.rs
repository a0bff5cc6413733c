//! The four ghosts of the house, who come out one by one as the clock runs down.

use crate::sim::{
    Direction, Rng, Ticks,
    digest::digest_fields,
    maze::{
        Cell, Ghost, GhostName, GhostState, Maze, Player, Position, TileSet,
        pace::Speed,
        targeting::{Surroundings, Wave},
    },
};

/// When each first leaves the house.
const FIRST_OUT: [Ticks; GhostName::COUNT] =
    [Ticks::seconds(2), Ticks::seconds(20), Ticks::seconds(100), Ticks::seconds(200)];
/// How long the first rests after it is sent home. Each of the others rests as long again.
const REST: Ticks = Ticks(100);
/// Of the player's speed, in hundredths.
const HUNTING: u32 = 66;
const FRIGHTENED: Speed = Speed(45);
const IN_THE_HOUSE: Speed = Speed(50);
const EYES: Speed = Speed(190);

#[derive(Clone, Debug, PartialEq)]
pub struct Hunters {
    pub ghosts: Vec<Ghost>,
    /// How long each has yet to wait, once it is in its seat.
    waits: Vec<Ticks>,
}

digest_fields!(Hunters { ghosts, waits });

fn seated(name: GhostName, maze: &Maze) -> Ghost {
    Ghost::placed(name, GhostState::Waiting, name.seat(maze), Direction::South)
}

impl Hunters {
    pub(super) fn new(maze: &Maze) -> Self {
        let ghosts = GhostName::ALL.map(|name| seated(name, maze)).into();
        Self { ghosts, waits: FIRST_OUT.into() }
    }

    /// Those who can catch the player.
    pub fn dangers(&self) -> impl Iterator<Item = &Ghost> {
        let is_out = |ghost: &Ghost| matches!(ghost.state, GhostState::Roaming);
        self.ghosts.iter().filter(move |ghost| is_out(ghost) && !ghost.is_frightened)
    }

    /// Puts back in its seat each one that is out, and `is_swept`. Says who was where.
    pub fn send_home(
        &mut self,
        maze: &Maze,
        is_swept: impl Fn(&Ghost) -> bool,
    ) -> Vec<(GhostName, Position)> {
        let mut sent = Vec::new();
        for (ghost, (wait, order)) in self.ghosts.iter_mut().zip(self.waits.iter_mut().zip(1..)) {
            if ghost.state != GhostState::Waiting && is_swept(ghost) {
                sent.push((ghost.name, ghost.position()));
                (*ghost, *wait) = (seated(ghost.name, maze), Ticks(REST.0 + order * REST.0 / 2));
            }
        }
        sent
    }

    /// Whether it is in a wing, or has already chosen its way on from a tile of it.
    pub(super) fn is_near(ghost: &Ghost, wing: &TileSet) -> bool {
        let around = Direction::ALL.map(|way| ghost.tile.next(way));
        around.into_iter().chain([ghost.tile]).any(|tile| wing.contains(tile))
    }

    pub(super) fn set_frightened(&mut self, is_frightened: bool) {
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.state == GhostState::Roaming) {
            ghost.is_frightened = is_frightened;
            if is_frightened {
                ghost.reverse_soon();
            }
        }
    }

    pub fn advance(&mut self, maze: &Maze, prey: Player, running: Speed, rng: &mut Rng) {
        let surroundings = Surroundings {
            maze,
            players: &[prey],
            red: self.ghosts.first().map(|red| red.tile),
            wave: Wave::Chase,
            is_red_enraged: false,
        };
        let hunting = Speed((u32::from(running.0) * HUNTING / 100) as u8);
        for (ghost, wait) in self.ghosts.iter_mut().zip(&mut self.waits) {
            let is_slowed = maze.grid().get(ghost.tile) == Some(Cell::Slow);
            let speed = match ghost.state {
                GhostState::Waiting if wait.is_zero() => {
                    ghost.state = GhostState::Leaving;
                    continue;
                }
                GhostState::Waiting => {
                    wait.count_down();
                    continue;
                }
                GhostState::Leaving => IN_THE_HOUSE,
                GhostState::Eyes | GhostState::Entering => EYES,
                GhostState::Roaming if ghost.is_frightened || is_slowed => FRIGHTENED,
                GhostState::Roaming => hunting,
            };
            for _ in 0..ghost.pace.steps_due(speed) {
                ghost.step(&surroundings, rng);
            }
        }
    }
}
