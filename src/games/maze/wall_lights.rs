//! Light that moves along the walls: a pulse on each beat, and a flare round a chase.
//!
//! The walls are in the backdrop, so their edges are cut into short lamps, and only those that a
//! light reaches are drawn over it.

use std::cell::RefCell;

use glam::{Vec2, vec2};

use super::{
    board::{BEAT, TILE, floor, in_units},
    moments::Moment,
    palette::{ghost_color, wall_color},
    sprites,
    walls::{self, Bend},
};
use crate::{
    games::Hud,
    gfx::{Canvas, Color, Look, ease_out, spent, towards},
    sim::{
        Ticks,
        maze::Playfield,
        maze::{GhostState, Maze},
    },
};

const LONGEST_LAMP: f32 = 1.3 * TILE;
/// Of a lamp's glow, under a gentle light and under a strong one.
const SLIM: f32 = 8.0;
pub const BROAD: f32 = 15.0;
/// A fainter lamp is not worth drawing.
const FAINTEST: f32 = 0.15;
/// A pulse crosses the maze in one bar, unless that is further than this.
const FURTHEST_PULSE: f32 = 28.0 * TILE;
const BEATS_IN_A_BAR: f32 = 4.0;
/// A hunting ghost nearer than this to a player makes the walls flare.
const CHASE_DISTANCE: f32 = 6.0 * TILE;

/// A ring of light, which with no radius is a pool.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub centre: Vec2,
    pub radius: f32,
    /// How far it reaches to either side of the ring.
    pub spread: f32,
    pub strength: f32,
    pub color: Color,
    pub glow_width: f32,
}

impl Light {
    fn on(&self, at: Vec2) -> f32 {
        let off = (at.distance(self.centre) - self.radius) / self.spread;
        self.strength * (1.0 - off * off).max(0.0)
    }
}

/// It flashes on each beat, and surges a step further out from the middle.
pub fn pulse(game: &impl Playfield, time: f32) -> Light {
    let (floor, beats) = (floor(game.maze().grid()), time / BEAT % BEATS_IN_A_BAR);
    let reach = (0.55 * floor.size().max_element()).min(FURTHEST_PULSE);
    Light {
        centre: floor.center(),
        radius: reach * (0.6 + beats.floor() + ease_out(beats.fract())) / (BEATS_IN_A_BAR + 0.6),
        spread: TILE,
        strength: 1.1 - 1.4 * beats.fract(),
        color: wall_color(game.maze().design.theme).mix(Color::WHITE, 0.7),
        glow_width: SLIM,
    }
}

/// One for each player with a hunter close by, in the colour of the nearest.
pub fn flares(game: &impl Playfield, look: Look) -> impl Iterator<Item = Light> {
    game.players().iter().filter_map(move |player| {
        let prey = in_units(player.pacman.position);
        let (hunter, at) = game
            .ghosts()
            .iter()
            .filter(|ghost| ghost.state == GhostState::Roaming && !ghost.is_frightened)
            .map(|ghost| (ghost.name, in_units(ghost.position())))
            .min_by(|(_, a), (_, b)| a.distance(prey).total_cmp(&b.distance(prey)))?;
        flare([at, prey], ghost_color(look, hunter))
    })
}

/// The light between a hunter and its prey, if they are close.
pub fn flare([hunter, prey]: [Vec2; 2], color: Color) -> Option<Light> {
    let closeness = 1.0 - hunter.distance(prey) / CHASE_DISTANCE;
    (closeness > 0.0).then(|| Light {
        centre: hunter.midpoint(prey),
        radius: 0.0,
        spread: 3.2 * TILE,
        strength: (2.4 * closeness).min(1.3),
        color,
        glow_width: BROAD,
    })
}

/// A ring of light that runs out through the walls.
pub struct Wave {
    from: Vec2,
    reach: f32,
    color: Color,
    began: Ticks,
}

impl Wave {
    const LIFE: Ticks = Ticks(40);

    pub fn new(from: Vec2, tiles: f32, color: Color, began: Ticks) -> Self {
        Self { from, reach: tiles * TILE, color, began }
    }

    pub fn is_over(&self, now: Ticks) -> bool {
        now.since(self.began) >= Self::LIFE
    }

    pub fn light(&self, now: Ticks, blend: f32) -> Light {
        let spent = spent(now.since(self.began), Self::LIFE, blend);
        Light {
            centre: self.from,
            radius: self.reach * ease_out(spent),
            spread: 2.5 * TILE,
            strength: 1.6 * (1.0 - spent),
            color: self.color,
            glow_width: BROAD,
        }
    }
}

/// These lights and any moment's, unless the look has no place for them.
pub fn draw_with_moment(
    canvas: &mut Canvas,
    lamps: &RefCell<Lamps>,
    mut lights: Vec<Light>,
    moment: Option<Moment>,
    game: &impl Playfield,
    hud: &Hud<'_>,
) {
    if canvas.look.is_calm || canvas.look.is_high_contrast {
        return;
    }
    if let Some(moment) = moment {
        canvas.clipped(floor(game.maze().grid()), |canvas| {
            moment.draw_rays(canvas, moment.age(game, hud))
        });
        lights.extend(moment.lights(moment.age(game, hud)));
    }
    if !lights.is_empty() {
        let mut lamps = lamps.borrow_mut();
        lamps.fit(game.maze());
        lamps.draw(canvas, &lights);
    }
}

/// A straight piece of a wall's edge.
struct Lamp {
    centre: Vec2,
    along: Vec2,
    length: f32,
}

#[derive(Default)]
pub struct Lamps {
    /// The fingerprint of the maze that they are for.
    maze: Option<u32>,
    lamps: Vec<Lamp>,
}

impl Lamps {
    pub fn fit(&mut self, maze: &Maze) {
        let fingerprint = Some(maze.fingerprint);
        if self.maze != fingerprint {
            let outlines = walls::outlines(maze.grid());
            let lamps = outlines.iter().flat_map(|bends| lamps_round(bends)).collect();
            *self = Self { maze: fingerprint, lamps };
        }
    }

    /// Each lamp takes the strongest of the lights.
    pub fn draw(&self, canvas: &mut Canvas, lights: &[Light]) {
        for lamp in &self.lamps {
            let lit = lights.iter().map(|light| (light.on(lamp.centre), light));
            let strongest = lit.max_by(|(a, _), (b, _)| a.total_cmp(b));
            if let Some((strength, light)) = strongest.filter(|&(strength, _)| strength > FAINTEST)
            {
                let across = lamp.along.perp() * light.glow_width / 2.0;
                let along = lamp.along * lamp.length / 2.0;
                let quad = [vec2(-1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE, vec2(1.0, -1.0)]
                    .map(|corner| lamp.centre + along * corner.x + across * corner.y);
                let glow = sprites::WALL_LIGHT.sized(BROAD);
                canvas.smear(quad, glow.tinted(light.color.faded(strength)));
            }
        }
    }
}

/// Each bend is one lamp, on a chord that is moved halfway out to its arc.
fn lamps_round(bends: &[Bend]) -> Vec<Lamp> {
    let on_arc = |bend: &Bend, share: f32| {
        bend.centre + towards(bend.start + bend.sweep * share) * bend.radius
    };
    let mut lamps = Vec::new();
    for (bend, next) in bends.iter().zip(bends.iter().cycle().skip(1)) {
        let (start, end) = (on_arc(bend, 0.0), on_arc(bend, 1.0));
        let (along, length) = ((end - start).normalize(), start.distance(end));
        lamps.push(Lamp { centre: start.midpoint(end).midpoint(on_arc(bend, 0.5)), along, length });
        let straight = on_arc(next, 0.0) - end;
        let (along, straight) = (straight.normalize(), straight.length());
        let count = (straight / LONGEST_LAMP).ceil();
        lamps.extend((0..count as u32).map(|index| {
            let length = straight / count;
            Lamp { centre: end + along * length * (index as f32 + 0.5), along, length }
        }));
    }
    lamps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{
        Seed,
        maze::{MazeGame, MazeSequence, Options, Phase, classic},
    };

    fn game() -> MazeGame {
        MazeGame::new(MazeSequence::single(classic()), Options::solo(Seed(1)))
    }

    #[test]
    fn the_pulse_is_brightest_120_times_a_minute() {
        let game = game();
        let strengths =
            Vec::from_iter((0..=3601).map(|tick| pulse(&game, tick as f32 / 60.0).strength));
        assert_eq!(strengths.windows(2).filter(|pair| pair[1] > pair[0]).count(), 120);
    }

    #[test]
    fn the_walls_flare_before_a_catch_and_not_at_the_start() {
        let mut game = game();
        assert_eq!(flares(&game, Look::default()).count(), 0);
        while !matches!(game.phase, Phase::Dying(_)) {
            game.step(&[Default::default()], &mut |_| ());
        }
        assert!(flares(&game, Look::default()).any(|flare| flare.strength > 1.0));
    }
}
