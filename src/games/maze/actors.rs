//! The actors: where they are between ticks, and how they look.

use glam::{DVec2, Vec2, vec2};

use super::{
    board::TILE,
    ground,
    palette::{FLASHING, FOOD, FRIGHTENED, ghost_color},
    sprites,
};
use crate::{
    games::{Tick, outfit},
    gfx::{
        Canvas, Color, Look, Particles, Sprite, Style, centred, ease_out, icons, palette::GROUND,
        towards,
    },
    sim::{
        Direction, Rules, Seams, Ticks,
        maze::Playfield,
        maze::{
            Ghost, GhostName, GhostState, Maze, MazeGame, Phase, Player, Position, Tile,
            is_flashing, is_fright_ending, pace::Pace,
        },
    },
};

pub const RADIUS: f32 = 0.74 * TILE;
pub const GHOST_SIZE: f32 = 1.78 * TILE;

/// How the ghosts show the state of the chase.
#[derive(Clone, Copy)]
pub struct Alarm {
    /// Frightened ones have their warning colour.
    pub is_flashing: bool,
    /// How many stages red has sped up.
    rage: u8,
}

impl Alarm {
    pub fn new(fright_left: Ticks, look: Look) -> Self {
        let is_flashing =
            if look.is_calm { is_fright_ending(fright_left) } else { is_flashing(fright_left) };
        Self { is_flashing, rage: 0 }
    }
}

pub fn draw(canvas: &mut Canvas, before: &MazeGame, now: &MazeGame, blend: f32, time: f32) {
    let age = now.phase_age().0 as f32 + blend;
    for (seat, (was, player)) in before.players().iter().zip(now.players()).enumerate() {
        let fall = (now.phase == Phase::Dying(seat)).then_some(age);
        if now.phase != Phase::Over && (fall.is_some() || !player.is_down()) {
            runner(canvas, &now.maze, [was, player], seat, blend, fall);
        }
    }
    let presence = match now.phase {
        Phase::Dying(_) => (34.0 - age) / 14.0,
        Phase::Cleared => (14.0 - age) / 14.0,
        Phase::Over => 0.0,
        _ => 1.0,
    };
    let alarm = Alarm { rage: now.rage(), ..Alarm::new(now.modes.fright_left, canvas.look) };
    canvas.faded(presence, |canvas| ghosts(canvas, before, now, alarm, blend, time));
}

/// `fall` is the ticks since it was caught, if it has been.
pub fn runner(
    canvas: &mut Canvas,
    maze: &Maze,
    [was, player]: [&Player; 2],
    seat: usize,
    blend: f32,
    fall: Option<f32>,
) {
    let place = blended(maze, player_place(was), player_place(player), blend);
    let (facing, mouth) = match fall {
        // After a beat, the mouth opens until nothing is left.
        Some(age) if age > 20.0 => (Direction::North, 30.0 + 150.0 * ease_out((age - 20.0) / 70.0)),
        _ => (player.pacman.prev_direct, chomp(player, place)),
    };
    if mouth < 177.0 {
        through_portals(canvas, maze, place, player.pacman.prev_direct, |canvas, at| {
            chomper(canvas, at, RADIUS, facing, mouth, canvas.look.player(seat))
        });
    }
}

pub fn ghosts<P: Playfield>(
    canvas: &mut Canvas,
    before: &P,
    now: &P,
    alarm: Alarm,
    blend: f32,
    time: f32,
) {
    for (was, ghost) in before.ghosts().iter().zip(now.ghosts()).rev() {
        let place = blended(now.maze(), ghost_place(was), ghost_place(ghost), blend);
        through_portals(canvas, now.maze(), place, ghost.direction, |canvas, at| {
            self::ghost(canvas, at, ghost, alarm, time)
        });
    }
}

fn ghost_place(ghost: &Ghost) -> DVec2 {
    place(
        ghost.position(),
        (ghost.state != GhostState::Waiting).then_some(ghost.direction),
        ghost.pace,
    )
}

pub fn body(name: GhostName) -> Sprite {
    match name {
        GhostName::Red => sprites::GHOST_RED,
        GhostName::Pink => sprites::GHOST_PINK,
        GhostName::Cyan => sprites::GHOST_CYAN,
        GhostName::Orange => sprites::GHOST_ORANGE,
    }
}

fn ghost(canvas: &mut Canvas, at: Vec2, ghost: &Ghost, alarm: Alarm, time: f32) {
    let beat = time * 7.0 + ghost.name as usize as f32 * 1.7;
    let at = at
        + Vec2::Y * if ghost.state == GhostState::Waiting { 5.0 * (beat * 0.7).sin() } else { 0.0 };
    // Mirroring the lopsided hem makes it ripple.
    let ripple =
        vec2(if beat.fract() < 0.5 { 1.0 } else { -1.0 }, 1.0 + 0.025 * (beat * 2.0).sin());
    let body = body(ghost.name).sized(GHOST_SIZE).stretched(ripple);
    if ghost.is_frightened {
        let (cloth, face) = if alarm.is_flashing {
            (FLASHING, ghost_color(canvas.look, GhostName::Red))
        } else {
            (FRIGHTENED, FOOD)
        };
        canvas.stamp(at, body.painted(cloth));
        canvas.stamp(at, sprites::SCARED.sized(GHOST_SIZE).painted(face));
    } else {
        if ghost.name == GhostName::Red && alarm.rage > 0 && !ghost.is_eaten() {
            canvas.stamp(
                at,
                icons::GLOW
                    .sized(44.0)
                    .tinted(
                        ghost_color(canvas.look, ghost.name).faded(0.35 * f32::from(alarm.rage)),
                    )
                    .scaled(1.7),
            );
        }
        if !ghost.is_eaten() {
            canvas.stamp(at, body.painted(ghost_color(canvas.look, ghost.name)));
        }
        eyes(canvas, at, GHOST_SIZE, ghost.direction);
    }
    if ghost.wish.is_some() {
        canvas.disc(at - Vec2::Y * 25.0, 9.5, canvas.look.player(1));
        canvas.text("2", at - Vec2::Y * 25.0, Style::heavy(15.0, GROUND).centred());
    }
}

pub fn eyes(canvas: &mut Canvas, at: Vec2, size: f32, looking: Direction) {
    let look = looking.unit().as_vec2() * size;
    canvas.stamp(at + look * 0.045, sprites::EYES.sized(size));
    canvas.stamp(at + look * 0.11, sprites::PUPILS.sized(size));
}

/// A ghost outside a game.
pub fn portrait(canvas: &mut Canvas, at: Vec2, size: f32, name: GhostName, looking: Direction) {
    canvas.stamp(at, body(name).sized(size).painted(ghost_color(canvas.look, name)));
    eyes(canvas, at, size, looking);
}

/// A place in tiles, with the part of a step already earned.
fn place(position: Position, direction: Option<Direction>, pace: Pace) -> DVec2 {
    position.in_tiles()
        + direction.map_or(DVec2::ZERO, |way| way.unit().as_dvec2() * pace.remainder() / 10.0)
}

pub fn player_place(player: &Player) -> DVec2 {
    place(player.pacman.position, player.pacman.direct, player.pace)
}

/// Part of the way between two ticks' places, through a tunnel if that is how the actor went.
pub fn blended(maze: &Maze, before: DVec2, now: DVec2, blend: f32) -> DVec2 {
    let period = (maze.grid().size() - 1).as_dvec2().max(DVec2::ONE);
    let moved = now - before - period * ((now - before) / period).round();
    let was_sent_home = moved.length() > 1.0;
    if was_sent_home { now } else { now - moved * f64::from(1.0 - blend) }
}

/// Draws an actor at `place`. In a tunnel's mouth it is cut at the portal, and the rest of it
/// shows at the far end.
pub fn through_portals(
    canvas: &mut Canvas,
    maze: &Maze,
    place: DVec2,
    facing: Direction,
    draw: impl Fn(&mut Canvas, Vec2),
) {
    const ROOM: f64 = 4.0;
    let axis = facing.unit().abs();
    let near_end = Tile(place.round().as_ivec2() * (1 - axis));
    let outward = if facing.is_horizontal() { Direction::West } else { Direction::North };
    // In a grid one tile wide, both ends are the same tile and there is nothing to cut.
    let is_tunnel = |&end: &Tile| end != near_end && maze.portal_at(end).is_none();
    let draw = |canvas: &mut Canvas, at| ground::draw_through_portal(canvas, maze, at, &draw);
    let Some(far_end) = maze.far_end(near_end, outward).filter(is_tunnel) else {
        return draw(canvas, place.as_vec2() * TILE);
    };
    let across = (1 - axis).as_dvec2() * ROOM;
    let seams = Seams { min: near_end.0.as_dvec2() - across, max: far_end.0.as_dvec2() + across };
    let mut pieces = seams.pieces(place, DVec2::ONE).map(|piece| piece.as_vec2() * TILE).peekable();
    let first = pieces.next().unwrap_or_default();
    if pieces.peek().is_none() {
        return draw(canvas, first);
    }
    let between_portals = centred(
        ((seams.min + seams.max) / 2.0).as_vec2() * TILE,
        (seams.max - seams.min).as_vec2() * TILE,
    );
    canvas.clipped(between_portals, |canvas| {
        pieces.chain([first]).for_each(|piece| draw(canvas, piece))
    });
}

/// The mouth's half-angle in degrees. It follows the distance gone, so it rests when the player does.
pub fn chomp(player: &Player, place: DVec2) -> f32 {
    match player.pacman.direct {
        Some(_) => {
            3.0 + 44.0 * ((place.x + place.y) * std::f64::consts::PI / 1.5).cos().abs() as f32
        }
        None => 30.0,
    }
}

pub fn chomper(
    canvas: &mut Canvas,
    at: Vec2,
    radius: f32,
    facing: Direction,
    mouth: f32,
    color: Color,
) {
    let forward = facing.unit().as_vec2();
    let angle = forward.to_angle().to_degrees();
    let hinge = at - forward * radius * 0.22 * (1.0 - mouth / 90.0).max(0.0);
    let body: Vec<Vec2> = [hinge]
        .into_iter()
        .chain(canvas.arc_points(at, radius, angle + mouth, 360.0 - 2.0 * mouth))
        .collect();
    canvas.polygon(&body, color);
    if mouth < 70.0 {
        // The eye stays on top, whichever way it faces.
        let side = if facing == Direction::West { 1.0 } else { -1.0 };
        let eye = at + towards(angle + side * (66.0 + mouth * 0.7)) * radius * 0.56;
        let disc = icons::DISC.sized(radius / 2.0);
        canvas.stamp(eye, disc.tinted(GROUND).stretched(vec2(0.62, 0.78)));
        canvas.stamp(eye + vec2(0.03, -0.06) * radius, disc.scaled(0.24));
        if color == canvas.look.player(0) {
            outfit::draw_costume(canvas, canvas.look.outfit.costume, at, radius, facing);
        }
    }
}

/// One tick of the first player's trail.
pub fn lay_trail<R: Rules + Playfield>(particles: &mut Particles, tick: &Tick<'_, R>) {
    let places =
        [tick.before, tick.now].map(|game| player_place(&game.players()[0]).as_vec2() * TILE);
    outfit::lay_trail(particles, tick.look.outfit.trail, places, Rules::tick(tick.now));
}
