//! Co-op's fallen player: where it lies, how long it has, and the way to it.

use glam::{Vec2, vec2};

use super::{
    actors::RADIUS,
    board::{TILE, floor, in_units},
    goal_messages::GoalMsg,
    sounds,
};
use crate::{
    audio::Cue,
    games::Hud,
    gfx::{
        Canvas, Color, Style, centred, icons,
        palette::{GROUND, INK, OUTLINE},
        towards,
    },
    sim::{
        Ticks,
        maze::{Condition, MazeGame, Phase, Player},
    },
    ui::layout::{font, space, stroke},
};

/// With this little time left, the ring turns red and the beeps come twice as fast.
const URGENT: Ticks = Ticks::seconds(3);
const ALARM: Color = Color::hex(0xff6b78);
const RING: f32 = 1.3 * TILE;

pub fn draw(canvas: &mut Canvas, game: &MazeGame, hud: &Hud<'_>) {
    let time = hud.flourish_time(game.tick);
    for (seat, player) in game.players().iter().enumerate() {
        let (at, color) = (in_units(player.pacman.position), canvas.look.player(seat));
        match player.condition {
            _ if game.phase == Phase::Dying(seat) || game.phase == Phase::Over => {}
            Condition::Well => {}
            Condition::Shielded { left } => {
                let fading = (left.as_seconds() as f32 * 2.0).min(1.0);
                canvas.ring(at, RADIUS * (1.15 + 0.3 * fading), stroke::BOLD, INK.faded(fading));
            }
            Condition::Down { left, wait } => {
                draw_fallen(canvas, at, color, time);
                if matches!(game.phase, Phase::Playing | Phase::Eating(_)) {
                    let color = if left <= URGENT { ALARM } else { color };
                    draw_ring(canvas, at, left.0 as f32 / wait.0 as f32, color, time);
                    draw_call(canvas, game, at, left, color, hud);
                    draw_pointers(canvas, game, player, color, time);
                }
            }
        }
    }
}

/// Pale, with crosses for eyes and stars going round.
fn draw_fallen(canvas: &mut Canvas, at: Vec2, color: Color, time: f32) {
    canvas.disc(at, RADIUS, color.mix(OUTLINE, 0.35));
    for side in [-1.0, 1.0] {
        let eye = at + vec2(0.38 * side, -0.12) * RADIUS;
        for arm in [vec2(0.18, 0.18) * RADIUS, vec2(0.18, -0.18) * RADIUS] {
            canvas.line(eye - arm, eye + arm, stroke::PLAIN, GROUND);
        }
    }
    canvas.disc(at + Vec2::Y * 0.45 * RADIUS, 0.17 * RADIUS, GROUND);
    for angle in [0.0, 120.0, 240.0] {
        let orbit = towards(angle + 260.0 * time) * vec2(0.85, 0.25) - Vec2::Y * 0.9;
        canvas.stamp(at + orbit * RADIUS, icons::DISC.sized(0.3 * RADIUS));
    }
}

/// It drains as the time does, and sends out a ripple each second to catch the eye.
fn draw_ring(canvas: &mut Canvas, at: Vec2, share: f32, color: Color, time: f32) {
    canvas.ring(at, RING, 2.0 * stroke::HEAVY, GROUND);
    canvas.arc(at, RING, [-90.0, 360.0 * share.max(0.01)], 1.5 * stroke::HEAVY, color);
    let spread = time.fract();
    canvas.ring(at, RING * (1.0 + 1.5 * spread), stroke::PLAIN, color.faded(1.0 - spread));
}

/// "Help!" and the seconds left. It is faint while it would hide a ghost or the rescuer.
fn draw_call(
    canvas: &mut Canvas,
    game: &MazeGame,
    at: Vec2,
    left: Ticks,
    color: Color,
    hud: &Hud<'_>,
) {
    let seconds = left.0.div_ceil(Ticks::PER_SECOND);
    let words = hud.resources.text.fill(GoalMsg::HelpMe, [("seconds", seconds.into())]);
    let style = Style::heavy(font::BODY, GROUND).centred();
    let size = vec2(canvas.text_width(&words, style) + space::LARGE, font::line(font::BODY));
    let (floor, reach) = (floor(game.maze.grid()), RING + space::SMALL + size.y / 2.0);
    let y = if at.y - reach - size.y < floor.y { at.y + reach } else { at.y - reach };
    let x = at.x.max(floor.x + size.x / 2.0).min(floor.right() - size.x / 2.0);
    let area = centred(vec2(x, y), size);
    let ghosts = game.ghosts.iter().map(|ghost| ghost.position());
    let mut actors = ghosts.chain(game.players().iter().map(|player| player.pacman.position));
    let is_in_the_way =
        actors.any(|actor| centred(in_units(actor), Vec2::splat(TILE)).overlaps(area));
    canvas.faded(if is_in_the_way { 0.3 } else { 1.0 }, |canvas| {
        canvas.plate(area, area.h / 2.0, color);
        canvas.text(&words, area.center(), style);
    });
}

/// An arrow by each rescuer, whose eyes are on their own part of the maze.
fn draw_pointers(canvas: &mut Canvas, game: &MazeGame, fallen: &Player, color: Color, time: f32) {
    for rescuer in game.players().iter().filter(|player| !player.is_down()) {
        let from = in_units(rescuer.pacman.position);
        let way = (in_units(fallen.pacman.position) - from).normalize_or(Vec2::X);
        let tip = from + way * (2.0 * RADIUS + 3.0 * (time * 12.0).sin());
        canvas.chevron(tip, way, 0.5 * TILE, 2.0 * stroke::HEAVY, GROUND);
        canvas.chevron(tip, way, 0.5 * TILE, stroke::HEAVY, color);
    }
}

/// The beep that counts a fallen player's time down, on the ticks that have one.
pub fn countdown(game: &MazeGame) -> Option<Cue> {
    game.players().iter().filter(|_| game.phase == Phase::Playing).find_map(|player| {
        let Condition::Down { left, wait } = player.condition else { return None };
        let (sound, interval) = match left <= URGENT {
            true => (sounds::Sound::HelpNow, Ticks::PER_SECOND / 2),
            false => (sounds::Sound::Help, Ticks::PER_SECOND),
        };
        (left < wait && left.0.is_multiple_of(interval))
            .then(|| sounds::cue_at(sound, player.pacman.position, game))
    })
}
