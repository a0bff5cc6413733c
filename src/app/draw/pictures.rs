//! The pictures on cards, drawn by the same code as the games.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::{
    Canvas, Sprite, Style, driving,
    maze::{self, actors},
    palette::{AMBER, FOOD, GROUND, INK, PINK, RAISED},
};
use crate::{
    app::{
        geometry::{LAYOUT, Rect, View, centred, grown, rect},
        input::MAX_PEOPLE,
        screens::page::{Cast, Picture, rows},
    },
    sim::{
        Direction, Draft,
        driving::Track,
        maze::{GhostName, Maze},
    },
};

pub fn draw(canvas: &mut Canvas, picture: &Picture, area: Rect) {
    match picture {
        Picture::Paddock => {
            let board = with_emblem(canvas, Sprite::Flag, area);
            world(canvas, board, driving::paddock::picture);
        }
        Picture::Mazes(mazes, cast) => self::mazes(canvas, mazes, *cast, grown(area, -6.0)),
        Picture::Tracks(tracks, emblem) => self::tracks(canvas, tracks, *emblem, area),
        Picture::Sampler(track) => sampler(canvas, track, area),
        Picture::Draft(draft) => match &**draft {
            Draft::Maze(design) => maze::thumbnail(canvas, design, grown(area, -6.0)),
            Draft::Track(design) => {
                world(canvas, area, |canvas| driving::road::sketch(canvas, design))
            }
        },
        Picture::Dice => canvas.stamp(area.center(), Sprite::Dice.sized(104.0).painted(AMBER)),
        Picture::Broken => canvas.stamp(area.center(), Sprite::Warning.sized(72.0).painted(PINK)),
    }
}

/// The whole driving world, small.
fn world(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    canvas.viewed(View::fitting(LAYOUT, grown(area, -4.0)), |canvas| canvas.clipped(LAYOUT, draw));
}

fn sampler(canvas: &mut Canvas, track: &Track, area: Rect) {
    canvas.border(area, 14.0, 1.5, RAISED);
    world(canvas, grown(Rect { h: 276.0, ..area }, -10.0), |canvas| {
        driving::road::draw(canvas, &track.design, &track.course, driving::road::Dress::Scenery)
    });
    for (seat, name) in (0..MAX_PEOPLE).zip(GhostName::ALL) {
        let at = |down: f32| vec2(area.x + area.w * (seat as f32 + 0.7) / 4.4, area.y + down);
        canvas.stamp(
            at(312.0),
            Sprite::Car.sized(64.0).painted(canvas.look.player(seat)).pointing(Vec2::X),
        );
        actors::portrait(canvas, at(380.0), 54.0, name, Direction::East);
        match seat {
            0 | 1 => actors::chomper(
                canvas,
                at(444.0),
                22.0,
                Direction::East,
                32.0,
                canvas.look.player(seat),
            ),
            _ => canvas.disc(at(444.0), if seat == 2 { 4.0 } else { 11.0 }, FOOD),
        }
    }
}

/// Draws an emblem at the right of `area`, and returns the rest.
fn with_emblem(canvas: &mut Canvas, emblem: Sprite, area: Rect) -> Rect {
    let board = Rect { w: area.h * 16.0 / 9.0, ..area };
    let at = vec2((board.right() + area.right()) / 2.0, area.center().y);
    let up = if emblem == Sprite::Car { vec2(0.8, -0.6) } else { Vec2::NEG_Y };
    canvas.glow(at, 86.0, AMBER.faded(0.16));
    canvas.stamp(at, emblem.sized(120.0).painted(AMBER).pointing(up));
    board
}

fn tracks(canvas: &mut Canvas, tracks: &[Arc<Track>], emblem: Option<Sprite>, area: Rect) {
    let area = emblem.map_or(area, |emblem| with_emblem(canvas, emblem, area));
    for (track, row) in tracks.iter().zip(rows(area, area.h / tracks.len() as f32, 0.0)) {
        world(canvas, row, |canvas| {
            driving::road::draw(canvas, &track.design, &track.course, driving::road::Dress::Scenery)
        });
    }
}

fn mazes(canvas: &mut Canvas, mazes: &[Arc<Maze>], cast: Cast, area: Rect) {
    let board = if cast == Cast::Nobody { area } else { Rect { w: area.h, ..area } };
    let across = mazes.len().min(if mazes.len() > 4 { 3 } else { 2 });
    let cell = board.size() / vec2(across as f32, mazes.len().div_ceil(across) as f32);
    for (index, maze) in mazes.iter().enumerate() {
        let corner = board.point() + cell * vec2((index % across) as f32, (index / across) as f32);
        maze::thumbnail(canvas, &maze.design, rect(corner.x, corner.y, cell.x, cell.y));
    }
    let centre = vec2((board.right() + area.right()) / 2.0, area.center().y);
    let (upper, lower) = (centre - Vec2::Y * 36.0, centre + Vec2::Y * 36.0);
    let chomper = |canvas: &mut Canvas, at, seat: usize, facing| {
        actors::chomper(canvas, at, 25.0, facing, 32.0, canvas.look.player(seat))
    };
    match cast {
        Cast::Nobody => {}
        Cast::Solo => chomper(canvas, centre, 0, Direction::West),
        Cast::Coop => {
            chomper(canvas, upper, 0, Direction::West);
            chomper(canvas, lower, 1, Direction::East);
        }
        Cast::Versus => {
            chomper(canvas, upper, 0, Direction::West);
            actors::portrait(canvas, lower, 58.0, GhostName::Red, Direction::North);
        }
        Cast::Practice => {
            actors::portrait(canvas, upper, 58.0, GhostName::Pink, Direction::South);
            canvas.stamp(
                lower,
                Sprite::Target.sized(46.0).painted(canvas.look.ghost(GhostName::Pink)),
            );
        }
        Cast::Endless => canvas.stamp(centre, Sprite::Endless.sized(64.0).painted(AMBER)),
        Cast::Day(day) => {
            canvas.plate(centred(centre, vec2(60.0, 66.0)), 10.0, INK);
            canvas.plate(centred(centre - Vec2::Y * 22.0, vec2(50.0, 11.0)), 5.0, PINK);
            canvas.text(
                &day.to_string(),
                centre + Vec2::Y * 8.0,
                Style::heavy(32.0, GROUND).centred(),
            );
        }
    }
}
