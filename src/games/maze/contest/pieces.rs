//! The runners, the ghosts and the closing ground, in the maze's units.

use glam::{DVec2, Vec2, vec2};

use crate::{
    games::{
        Hud,
        maze::{
            actors::{self, Alarm, GHOST_SIZE, RADIUS},
            board::{self, TILE, in_units},
            palette::{FLASHING, FRIGHTENED},
            sprites,
        },
    },
    gfx::{
        Canvas, Color, centred, ease_out, icons,
        palette::{AMBER, GROUND, INK, PINK},
        pop,
    },
    sim::{
        Direction, Ticks,
        maze::{GhostName, Tile},
        maze_contest::{Contender, MazeContest, Phase, Role, Zone},
    },
};

/// How much larger an energizer makes a runner.
const SWELL: f32 = 0.4;
/// The last of a ghost's wait, in which it rises to the porch.
const RISING: f32 = 14.0;

/// Each seat has a shape of its own, as well as its colour.
pub fn ghost(canvas: &mut Canvas, at: Vec2, size: f32, seat: usize, looking: Direction) {
    canvas.stamp(
        at,
        actors::body(GhostName::ALL[seat]).sized(size).painted(canvas.look.player(seat)),
    );
    actors::eyes(canvas, at, size, looking);
}

pub fn closed_ground(canvas: &mut Canvas, at: Vec2) {
    canvas.rect(centred(at, Vec2::splat(1.4 * TILE)), GROUND.mix(PINK, 0.24));
}

pub fn cross(canvas: &mut Canvas, at: Vec2, color: Color) {
    canvas.stamp(at, sprites::CROSS.sized(0.62 * TILE).tinted(color));
}

fn corridors(game: &MazeContest) -> impl Iterator<Item = Tile> {
    let grid = game.maze.grid();
    grid.tiles().filter(|&tile| grid.is_corridor(tile))
}

/// It changes only with the zone's stage, so it goes in the backdrop.
pub fn draw_closed(canvas: &mut Canvas, game: &MazeContest, zone: &Zone) {
    let closed = corridors(game).filter(|&tile| zone.is_closed(tile));
    let places: Vec<Vec2> = closed.map(|tile| in_units(tile.centre())).collect();
    places.iter().for_each(|&at| closed_ground(canvas, at));
    places.iter().for_each(|&at| cross(canvas, at, GROUND.mix(PINK, 0.7)));
}

/// Crosses that blink on the ground that is about to close, and a mark where it all ends.
fn draw_warning(canvas: &mut Canvas, game: &MazeContest, zone: &Zone, time: f32) {
    canvas.stamp(in_units(zone.centre.centre()), icons::TARGET.sized(1.3 * TILE).painted(PINK));
    if zone.next_stage() > zone.stage() {
        let color = AMBER.faded(0.7 + 0.3 * (4.0 * std::f32::consts::PI * time).cos());
        for tile in corridors(game).filter(|&tile| !zone.is_safe(tile) && !zone.is_closed(tile)) {
            cross(canvas, in_units(tile.centre()), color);
        }
    }
}

/// Crosses round a runner who has been in one place for too long, or soon will have.
fn draw_lingering(canvas: &mut Canvas, game: &MazeContest, seat: usize) {
    let contender = &game.contenders[seat];
    if 2 * contender.lingering.0 >= Contender::LINGERING.0 {
        let color = if contender.has_lingered() { PINK } else { AMBER };
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            cross(canvas, in_units(game.position(seat)) + corner * 1.1 * TILE, color);
        }
    }
}

/// In tiles. A ghost who waits sits in the house.
fn place(before: &MazeContest, now: &MazeContest, seat: usize, blend: f32) -> DVec2 {
    let (contender, house) = (&now.contenders[seat], now.maze.house);
    if contender.is_in_maze() {
        let [was, is] = [before, now].map(|game| actors::player_place(&game.players[seat]));
        return actors::blended(&now.maze, was, is, blend);
    }
    let index = now.seats_of(Role::Ghost).position(|other| other == seat).unwrap_or_default();
    let room = house.seats[[1, 0, 2][index % house.seats.len()]].in_tiles();
    let left = contender.waiting.0 as f32 - if now.phase == Phase::Playing { blend } else { 0.0 };
    house.porch.in_tiles().lerp(room, ease_out(left / RISING).into())
}

pub fn centre(before: &MazeContest, now: &MazeContest, seat: usize, blend: f32) -> Vec2 {
    place(before, now, seat, blend).as_vec2() * TILE
}

pub fn draw(canvas: &mut Canvas, before: &MazeContest, now: &MazeContest, hud: &Hud<'_>) {
    let time = hud.flourish_time(now.tick);
    if let Some(zone) = &now.zone {
        draw_warning(canvas, now, zone, time);
        now.seats_of(Role::Runner).for_each(|seat| draw_lingering(canvas, now, seat));
    }
    for at in now.energizers.iter().map(|tile| in_units(tile.centre())) {
        board::energizer(canvas, at, 1.0 + 0.12 * (8.0 * time).sin());
        if now.zone.is_some() {
            board::beacon(canvas, at, INK, time);
        }
    }
    for seat in now.seats_of(Role::Ghost).chain(now.seats_of(Role::Runner)) {
        let (contender, player) = (&now.contenders[seat], &now.players[seat]);
        let place = place(before, now, seat, hud.blend);
        let is_faint = !contender.shield.is_zero() && now.phase == Phase::Playing;
        canvas.faded(if is_faint { 0.6 } else { 1.0 }, |canvas| {
            actors::through_portals(
                canvas,
                &now.maze,
                place,
                player.pacman.prev_direct,
                |canvas, at| match contender.role {
                    Role::Ghost => draw_ghost(canvas, at, now, seat, time),
                    _ => draw_runner(canvas, at, now, seat, actors::chomp(player, place)),
                },
            )
        });
    }
}

/// A ring that shows how much of something is left.
fn draw_dial(canvas: &mut Canvas, at: Vec2, radius: f32, [left, whole]: [Ticks; 2], color: Color) {
    if !left.is_zero() {
        canvas.arc(at, radius, [-90.0, 360.0 * left.0 as f32 / whole.0 as f32], 3.5, color);
    }
}

fn draw_runner(canvas: &mut Canvas, at: Vec2, game: &MazeContest, seat: usize, mouth: f32) {
    let (contender, color) = (&game.contenders[seat], canvas.look.player(seat));
    let grown = pop(Contender::POWER.since(contender.power).0 as f32 / 12.0);
    let radius = RADIUS * (1.0 + SWELL * grown.min(contender.power.0 as f32 / 8.0));
    if contender.is_powered() {
        canvas.stamp(at, icons::GLOW.sized(44.0).tinted(color.faded(0.6)).scaled(1.9));
    }
    actors::chomper(canvas, at, radius, game.players[seat].pacman.prev_direct, mouth, color);
    draw_dial(canvas, at, radius + 5.0, [contender.power, Contender::POWER], INK);
    if !contender.exposure.is_zero() {
        let left = Contender::ENDURANCE.since(contender.exposure);
        draw_dial(canvas, at, radius + 10.0, [left, Contender::ENDURANCE], AMBER);
    }
}

fn draw_ghost(canvas: &mut Canvas, at: Vec2, game: &MazeContest, seat: usize, time: f32) {
    let (contender, color) = (&game.contenders[seat], canvas.look.player(seat));
    let at = at + Vec2::Y * 1.5 * (9.0 * time + 1.7 * seat as f32).sin();
    if game.are_ghosts_frightened() {
        let is_flashing = Alarm::new(game.fright_left(), canvas.look).is_flashing;
        let (cloth, face) = if is_flashing { (FLASHING, GROUND) } else { (FRIGHTENED, INK) };
        canvas.stamp(at, actors::body(GhostName::ALL[seat]).sized(GHOST_SIZE).painted(cloth));
        canvas.stamp(at, sprites::SCARED.sized(GHOST_SIZE).painted(face));
    } else {
        ghost(canvas, at, GHOST_SIZE, seat, game.players[seat].pacman.prev_direct);
    }
    draw_dial(
        canvas,
        at,
        RADIUS + 7.0,
        [contender.recharge, Contender::RECHARGE],
        color.faded(0.6),
    );
}
