//! What stands or is painted on a road: arrows, the grid, patches, walls and gates.

use std::f64::consts::PI;

use glam::{DVec2, Vec2, vec2};

use super::{cars::wrapped, conveyors, hazards, palette::STOP, sprites, themes::Colors};
use crate::{
    gfx::{
        Canvas, Color, icons,
        palette::{AMBER, GROUND, INK, TEAL},
        towards,
    },
    sim::{
        MAX_SEATS,
        driving::{
            Track, torus,
            torus::WORLD,
            track::{
                Course, Design, Fixtures, Patch, Span, Station, Surface, Theme, Wall,
                course::WALL_RADIUS,
            },
        },
    },
};

const BAR_WIDTH: f32 = 10.0;
const STRIPE_WIDTH: f32 = 7.0;

pub fn draw(canvas: &mut Canvas, design: &Design, course: &Course, colors: &Colors) {
    arrows(canvas, course);
    start(canvas, course);
    fixtures(canvas, design.fixtures(), Some(course), colors);
}

/// All of them that stands still. They take their direction from the road, if there is one.
pub fn fixtures(
    canvas: &mut Canvas,
    fixtures: Fixtures<'_>,
    course: Option<&Course>,
    colors: &Colors,
) {
    conveyors::beds(canvas, fixtures.conveyors, course);
    // Where patches lie on one another, their glows would be hidden, and slow to shade.
    let covered: f64 = fixtures.patches.iter().map(|patch| PI * patch.radius.powi(2)).sum();
    let has_glow = covered < WORLD.element_product() / 2.0;
    for patch in fixtures.patches {
        let forward = course.map_or(Vec2::NEG_Y, |course| {
            course.stations[course.nearest(0..course.stations.len(), patch.at)].forward.as_vec2()
        });
        wrapped(canvas, patch.at.as_vec2(), patch.radius as f32 * 2.0, |canvas, at| {
            if has_glow {
                glow(canvas, patch, at, colors);
            }
            self::patch(canvas, patch, at, forward, colors)
        });
    }
    for wall in fixtures.walls {
        along_wall(canvas, wall, |canvas, from, to| match wall.gate {
            Some(_) => canvas.line(from, to, 7.0, Color::BLACK.faded(0.35)),
            None => solid_wall(canvas, from, to),
        });
    }
    hazards::grooves(canvas, fixtures.hazards);
}

fn arrows(canvas: &mut Canvas, course: &Course) {
    let is_clear = |&(index, station): &(usize, &Station)| {
        let is_crossed = station
            .neighbours
            .iter()
            .any(|&other| torus::distance(station.at, course.stations[other].at) < 64.0);
        let is_at_edge = station.at.min(WORLD - station.at).min_element() < 34.0;
        let is_near_ramp = course.main.contains(&index)
            && course.around(index..index + 1, Span::RAMP + 16.0).any(|near| near.span.is_aloft());
        !is_crossed
            && !is_near_ramp
            && !is_at_edge
            && station.patches.is_empty()
            && (60.0..course.lap_length - 230.0).contains(&station.along)
    };
    for (_, station) in course.stations.iter().enumerate().step_by(14).filter(is_clear) {
        let (at, forward) = (station.at.as_vec2(), station.forward.as_vec2());
        canvas.chevron(
            at + forward * 4.0,
            forward,
            (station.half_width as f32 * 0.3).min(11.0),
            4.0,
            if station.surface == Surface::Road { INK.faded(0.3) } else { GROUND.faded(0.45) },
        );
    }
}

fn start(canvas: &mut Canvas, course: &Course) {
    let line = &course.stations[0];
    let (forward, squares) = (line.forward.as_vec2(), (line.half_width / 4.0).round() as i32);
    let side = (line.half_width as f32 * 2.0 - 5.0) / squares as f32;
    wrapped(canvas, line.at.as_vec2(), line.reach as f32 + 20.0, |canvas, at| {
        for (row, column) in (-1..=1).flat_map(|row| (0..squares).map(move |column| (row, column)))
        {
            let offset = vec2(row as f32, column as f32 - (squares - 1) as f32 / 2.0) * side;
            canvas.turned_rect(
                at + forward.rotate(offset),
                Vec2::splat(side),
                forward,
                if (row + column) % 2 == 0 { INK } else { GROUND },
            );
        }
    });
    for (car, _) in (0..MAX_SEATS).map(|slot| course.grid_slot(slot)) {
        let bracket = [vec2(6.0, -13.0), vec2(19.0, -13.0), vec2(19.0, 13.0), vec2(6.0, 13.0)];
        wrapped(canvas, car.position.as_vec2(), 26.0, |canvas, at| {
            canvas.path(
                &bracket.map(|corner| at + car.forward().as_vec2().rotate(corner)),
                2.0,
                INK.faded(0.35),
            );
        });
    }
}

fn glow(canvas: &mut Canvas, patch: &Patch, at: Vec2, colors: &Colors) {
    let radius = patch.radius as f32;
    match patch.surface {
        Surface::Boost => canvas.glow(at, radius * 1.9, TEAL.faded(0.3)),
        Surface::Oil => {}
        surface => canvas.glow(at, radius * 1.6, colors.surface(surface).faded(0.7)),
    }
}

fn patch(canvas: &mut Canvas, patch: &Patch, at: Vec2, forward: Vec2, colors: &Colors) {
    let (radius, color) = (patch.radius as f32, colors.surface(patch.surface));
    match patch.surface {
        Surface::Boost => {
            canvas.disc(at, radius, color.mix(GROUND, 0.4));
            canvas.ring(at, radius, 2.5, TEAL);
            for step in [-0.05, 0.5] {
                canvas.chevron(
                    at + forward * radius * step,
                    forward,
                    radius * 0.48,
                    radius * 0.19,
                    TEAL.mix(INK, step + 0.05),
                );
            }
        }
        Surface::Oil => {
            canvas.stamp(at, sprites::OIL.sized(48.0).scaled(radius / 21.0).pointing(forward))
        }
        _ => {
            let seed = patch.at.x as f32;
            let edge = |step: u32| {
                at + towards(step as f32 * 10.0)
                    * radius
                    * (1.0
                        + 0.07 * (step as f32 * 0.524 + seed).sin()
                        + 0.05 * (step as f32 * 1.222 + seed).sin())
            };
            let outline: Vec<Vec2> = (0..36).map(edge).collect();

            canvas.fill(std::slice::from_ref(&outline), |_| color);
            canvas.outline(&outline, 2.0, color);
            if patch.surface == Surface::Sand && !canvas.is_thumbnail() {
                // Grains in a sunflower's spiral, out past the edge, where the drift thins.
                return (1..40).for_each(|grain| {
                    let share = (grain as f32 / 26.0).sqrt();
                    let tone = if share > 1.0 {
                        color
                    } else {
                        color.mix(if grain % 2 == 0 { INK } else { GROUND }, 0.25)
                    };
                    canvas.turned_rect(
                        at + towards(grain as f32 * 137.5) * radius * share,
                        Vec2::splat(2.8),
                        forward,
                        tone,
                    );
                });
            }
            for row in [-0.35, 0.05, 0.4] {
                let middle = at + Vec2::splat(row) * radius * 0.8;
                canvas.line(
                    middle + vec2(-0.3, 0.22) * radius,
                    middle + vec2(0.3, -0.22) * radius,
                    1.8,
                    color.mix(INK, 0.35),
                );
            }
        }
    }
}

fn along_wall(canvas: &mut Canvas, wall: &Wall, draw: impl Fn(&mut Canvas, Vec2, Vec2)) {
    along_link(canvas, [wall.from, wall.to], 16.0, draw);
}

/// Draws something that joins two places by the shortest way, once for each place where it shows.
pub fn along_link(
    canvas: &mut Canvas,
    [from, to]: [DVec2; 2],
    margin: f32,
    draw: impl Fn(&mut Canvas, Vec2, Vec2),
) {
    let half = torus::between(from, to).as_vec2() / 2.0;
    wrapped(canvas, from.as_vec2() + half, half.length() + margin, |canvas, at| {
        draw(canvas, at - half, at + half)
    });
}

fn solid_wall(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    let width = 2.0 * WALL_RADIUS as f32;
    canvas.line(from + 2.5, to + 2.5, width + 4.0, Color::BLACK.faded(0.35));
    canvas.line(from, to, width + 3.0, INK);
    stripes(canvas, from, to, width - 2.0, STOP);
}

fn stripes(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, color: Color) {
    let count = (from.distance(to) / 14.0).round() as u32;
    for stripe in 0..=count {
        canvas.stamp(
            from.lerp(to, stripe as f32 / count.max(1) as f32),
            icons::DISC.sized(8.0).tinted(color).scaled(width / 8.0),
        );
    }
}

/// For a backdrop, where it is far cheaper to draw all the shapes and then all the sprites.
pub fn shut_gates(canvas: &mut Canvas, walls: &[Wall]) {
    let gates = || walls.iter().filter(|wall| wall.gate.is_some());
    for wall in gates() {
        along_wall(canvas, wall, |canvas, from, to| canvas.path(&[from, to], BAR_WIDTH, INK));
    }
    for wall in gates() {
        along_wall(canvas, wall, |canvas, from, to| stripes(canvas, from, to, STRIPE_WIDTH, STOP));
    }
}

/// All on the road that moves, `seconds` into the race.
pub fn moving(canvas: &mut Canvas, track: &Track, seconds: f64) {
    machines(canvas, track.design.fixtures(), track.design.theme, seconds);
    gates(canvas, &track.design.walls, seconds);
}

pub fn machines(canvas: &mut Canvas, fixtures: Fixtures<'_>, theme: Theme, seconds: f64) {
    conveyors::arrows(canvas, fixtures.conveyors, seconds);
    hazards::draw(canvas, fixtures.hazards, theme, seconds);
}

/// Gates, `seconds` into the race. A bar slides shut, after its lamps have turned from green to amber.
pub fn gates(canvas: &mut Canvas, walls: &[Wall], seconds: f64) {
    const SLIDE: f64 = 0.12;
    const LONGEST_TIMER: f32 = 64.0;
    for (wall, gate) in walls.iter().filter_map(|wall| Some((wall, wall.gate?))) {
        let clock = gate.clock(seconds);
        let shut =
            ((clock - gate.open) / SLIDE + 1.0).max(1.0 - clock / SLIDE).clamp(0.0, 1.0) as f32;
        let lamp = match gate.open - clock {
            ..0.0 => STOP,
            ..0.6 => AMBER,
            _ => TEAL,
        };
        along_wall(canvas, wall, |canvas, from, to| {
            // What is left of the open time, as a line that shrinks.
            let left = (1.0 - clock / gate.open).max(0.0) as f32
                * (LONGEST_TIMER / from.distance(to)).min(1.0);
            canvas.path(
                &[from.lerp(to, 0.5 - left / 2.0), from.lerp(to, 0.5 + left / 2.0)],
                2.5,
                lamp.faded(0.8),
            );
            for (post, other) in [(from, to), (to, from)] {
                if shut > 0.0 {
                    canvas.path(&[post, post.lerp(other, shut / 2.0)], BAR_WIDTH, INK);
                    stripes(canvas, post, post.lerp(other, shut / 2.0), STRIPE_WIDTH, STOP);
                }
                canvas.stamp(post, icons::DISC.sized(8.0).tinted(lamp).scaled(1.3));
            }
        });
    }
}
