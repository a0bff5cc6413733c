//! The paddock's ground: floodlit slabs, and paint that runs on across every seam.

use glam::{Vec2, vec2};

use super::cars::wrapped;
use crate::{
    gfx::{
        Canvas, Color, LAYOUT, Rect, Style,
        palette::{AMBER, BLUE, PINK, TEAL},
        rect, towards,
    },
    sim::{Rng, Seed},
};

pub const ASPHALT: Color = Color::hex(0x161e40);
const PAINT: Color = Color::hex(0xb9c8ff);
const SLAB: f32 = 80.0;

pub fn draw(canvas: &mut Canvas) {
    slabs(canvas);
    for (at, color) in [(vec2(250.0, 360.0), PINK), (vec2(1030.0, 360.0), BLUE)] {
        skid_pad(canvas, at, color);
    }
    rubber(canvas);
    lanes(canvas);
    centre_circle(canvas);
    for (left, team) in [(340.0, PINK), (740.0, BLUE)] {
        [96.0, 564.0].into_iter().for_each(|top| bays(canvas, rect(left, top, 200.0, 60.0), team));
    }
    // A quarter of one roundabout in each corner.
    wrapped(canvas, Vec2::ZERO, 130.0, |canvas, at| {
        canvas.disc(at, 62.0, ASPHALT.mix(TEAL, 0.1));
        kerb(canvas, at, 66.0, TEAL);
        dashed_ring(canvas, at, 118.0, 24, PAINT.faded(0.2));
    });
}

fn slabs(canvas: &mut Canvas) {
    let mut rng = Rng::new(Seed(7));
    for (column, row) in
        (0..16).flat_map(|column| (0..9).map(move |row| (column as f32, row as f32)))
    {
        let area = rect(column * SLAB, row * SLAB, SLAB, SLAB);
        let light = 1.0 - ((area.center() - LAYOUT.center()) / LAYOUT.size()).length() * 1.4;
        canvas.rect(area, ASPHALT.mix(BLUE, 0.045 * light + rng.between(0.0, 0.014) as f32));
        for joint in [Rect { h: 1.0, ..area }, Rect { w: 1.0, ..area }] {
            canvas.rect(joint, Color::BLACK.faded(0.13));
        }
    }
}

fn dashed_ring(canvas: &mut Canvas, centre: Vec2, radius: f32, dashes: u32, color: Color) {
    let pitch = 360.0 / dashes as f32;
    for dash in 0..dashes {
        canvas.arc(centre, radius, [(dash as f32 + 0.25) * pitch, pitch / 2.0], 3.0, color);
    }
}

pub fn kerb(canvas: &mut Canvas, centre: Vec2, radius: f32, color: Color) {
    canvas.ring(centre, radius, 8.0, ASPHALT.mix(PAINT, 0.5));
    for block in 0..12 {
        canvas.arc(
            centre,
            radius,
            [block as f32 * 30.0 + 7.5, 15.0],
            8.0,
            ASPHALT.mix(color, 0.75),
        );
    }
}

/// Its inner ring is the classic car's turning circle.
fn skid_pad(canvas: &mut Canvas, centre: Vec2, color: Color) {
    canvas.glow(centre, 190.0, color.faded(0.09));
    for wedge in 0..12 {
        let sweep = [wedge as f32 * 30.0 + 7.5, 15.0];
        canvas.arc(centre, 84.0, sweep, 74.0, color.faded(0.11));
    }
    canvas.ring(centre, 122.0, 3.0, color.faded(0.45));
    dashed_ring(canvas, centre, 84.0, 16, PAINT.faded(0.22));
    kerb(canvas, centre, 43.0, color);
    canvas.disc(centre, 7.0, color.faded(0.55));
    for angle in [45.0, 135.0, 225.0, 315.0] {
        let out = towards(angle);
        canvas.chevron(centre + out * 103.0, out.perp(), 8.0, 3.0, color.faded(0.5));
    }
}

/// Left by years of figures of eight round the two skid pads.
fn rubber(canvas: &mut Canvas) {
    let mut rng = Rng::new(Seed(4));
    let mut vary = |low: f64, high: f64| rng.between(low, high) as f32;
    for _ in 0..9 {
        let (reach, start) = (vec2(vary(520.0, 560.0), vary(135.0, 175.0)), vary(0.0, 360.0));
        let place = |step: u32| {
            let Vec2 { x: cos, y: sin } = towards(start + 4.0 * step as f32);
            LAYOUT.center() + reach * vec2(cos, 2.0 * sin * cos)
        };
        canvas.path(&Vec::from_iter((0..60).map(place)), vary(3.0, 7.0), Color::BLACK.faded(0.12));
    }
}

/// A lane through each seam, with arrows in one colour where it leaves and where it returns.
fn lanes(canvas: &mut Canvas) {
    let lanes = [
        (vec2(0.0, 360.0), Vec2::X, AMBER),
        (vec2(250.0, 0.0), Vec2::Y, PINK),
        (vec2(1030.0, 0.0), Vec2::NEG_Y, BLUE),
    ];
    for (seam, along, color) in lanes {
        let length = if along.y == 0.0 { 108.0 } else { 218.0 };
        wrapped(canvas, seam, length, |canvas, at| {
            canvas.turned_rect(at, vec2(2.0 * length, 84.0), along, Color::BLACK.faded(0.13));
            for side in [-42.0, 42.0] {
                let edge = at + along.perp() * side;
                canvas.line(edge - along * length, edge + along * length, 3.0, PAINT.faded(0.25));
            }
            for step in [-3.0f32, -2.0, -1.0, 1.0, 2.0, 3.0] {
                let tip = at + along * (step * 26.0 + 6.0);
                canvas.chevron(tip, along, 17.0, 6.0, color.faded(0.85 - 0.22 * step.abs()));
            }
            canvas.turned_rect(at, vec2(8.0, 87.0), along, color);
        });
    }
}

fn centre_circle(canvas: &mut Canvas) {
    let centre = LAYOUT.center();
    for side in [-1.0, 1.0] {
        let corner = |x: f32, y: f32| centre + vec2(x * side, y);
        canvas.path(
            &[corner(22.0, 22.0), corner(22.0, -26.0), corner(8.0, -26.0)],
            3.0,
            PAINT.faded(0.5),
        );
    }
    canvas.ring(centre, 62.0, 3.0, PAINT.faded(0.16));
    canvas.text(
        "WRAPAROUND",
        centre + Vec2::Y * 118.0,
        Style::display(58.0, PAINT.faded(0.2)).centred(),
    );
    for (column, row) in (0..20).flat_map(|column| (0..2).map(move |row| (column, row))) {
        if (column + row) % 2 == 0 {
            canvas.rect(
                rect(520.0 + column as f32 * 12.0, 236.0 + row as f32 * 12.0, 12.0, 12.0),
                PAINT.faded(0.2),
            );
        }
    }
}

/// One team's pit, under its floodlight.
fn bays(canvas: &mut Canvas, area: Rect, team: Color) {
    let (back, front) =
        if area.y < LAYOUT.center().y { (area.y, area.bottom()) } else { (area.bottom(), area.y) };
    let (paint, inward) = (ASPHALT.mix(team, 0.5), Vec2::Y * (front - back).signum());
    canvas.glow(area.center(), 125.0, team.faded(0.1));
    canvas.rect(area, team.faded(0.07));
    for bay in 0..=5 {
        let x = area.x + bay as f32 * area.w / 5.0;
        canvas.line(vec2(x, back), vec2(x, front), 3.0, paint);
        if bay < 5 {
            let tip = vec2(x + area.w / 10.0, area.center().y) + inward * 8.0;
            canvas.chevron(tip, inward, 8.0, 3.0, team.faded(0.3));
        }
    }
    for block in 0..10 {
        let color = if block % 2 == 0 { ASPHALT.mix(team, 0.7) } else { ASPHALT.mix(PAINT, 0.45) };
        canvas.rect(rect(area.x + block as f32 * 20.0, back - 4.0, 20.0, 8.0), color);
    }
}
