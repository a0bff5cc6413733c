//! Jumps: a ramp, a gap and a landing.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{cars::wrapped, furniture::along_link};
use crate::{
    gfx::{
        Canvas, Color,
        palette::{GROUND, INK, TEAL},
    },
    sim::{
        Rng, Seed,
        driving::track::{Course, Span, Station, Theme},
    },
};

const STRIPE: Color = Color::hex(0xffb81f);
const LANDING: f32 = 24.0;
/// How far a gap reaches beyond the barriers, and back under the road.
const OVERHANG: f32 = 16.0;

/// What lies in a gap.
struct Depths {
    /// From the bank to the middle.
    layers: [Color; 4],
    /// Ripples, crust or rubble.
    flecks: Color,
    glow: Option<Color>,
}

impl Depths {
    fn of(theme: Theme) -> Self {
        let (layers, flecks, glow) = match theme {
            Theme::Coast => ([0xf4fbff, 0x62d6e8, 0x22a9dc, 0x1480c8], 0xdff7ff, None),
            Theme::Works => ([0x2a1512, 0xc7330e, 0xff7a17, 0xffb22e], 0xfff2a8, Some(0xff6a1a)),
            Theme::Meadow | Theme::Dunes => {
                ([0x8a6a55, 0x4e3a38, 0x241b26, 0x06050c], 0x2c2230, None)
            }
            Theme::Frost => ([0xdcebff, 0x5f9ccc, 0x22467c, 0x060c22], 0x1a3058, None),
            Theme::Neon => ([0x7d7fc4, 0x3a3278, 0x191340, 0x030208], 0x35307a, None),
        };
        Self {
            layers: layers.map(Color::hex),
            flecks: Color::hex(flecks),
            glow: glow.map(Color::hex),
        }
    }
}

/// Where each jump takes off and where it lands.
fn ends(course: &Course) -> impl Iterator<Item = [&Station; 2]> {
    let ends = course.runs(Span::Jump).map(|run| [run.start, course.stations[run.end - 1].next]);
    ends.map(|ends| ends.map(|end| &course.stations[end]))
}

/// They go under the roads, so a road that a jump crosses runs through the gap on a causeway.
pub fn gaps(canvas: &mut Canvas, theme: Theme, course: &Course) {
    let depths = Depths::of(theme);
    for [lip, landing] in ends(course) {
        let reach = lip.reach.max(landing.reach) as f32;
        along_link(canvas, [lip.at, landing.at], 2.0 * (reach + OVERHANG), |canvas, from, to| {
            let half = vec2(from.distance(to) / 2.0, reach) + OVERHANG;
            gap(canvas, from.midpoint(to), half, (to - from).normalize_or(Vec2::X), &depths);
        });
    }
}

fn gap(canvas: &mut Canvas, middle: Vec2, half: Vec2, along: Vec2, depths: &Depths) {
    const CORNERS: u32 = 56;
    if let Some(glow) = depths.glow {
        canvas.glow(middle, half.max_element() * 1.5, glow.faded(0.5));
    }
    for (color, inset) in depths.layers.into_iter().zip([0.0, 4.0, 13.0, 27.0]) {
        // A square with round corners and a wavy edge.
        let corner = |step: u32| {
            let angle = TAU * step as f32 / CORNERS as f32;
            let round = Vec2::from_angle(angle);
            let wave = 2.5 * (9.0 * angle + inset * 0.2).sin();
            middle + along.rotate(round / (round * round).length().sqrt() * (half - inset + wave))
        };
        let outline: Vec<Vec2> = (0..CORNERS).map(corner).collect();
        canvas.fill(std::slice::from_ref(&outline), |_| color);
        canvas.outline(&outline, canvas.pixel(), color);
    }
    if canvas.is_thumbnail() {
        return;
    }
    let mut rng = Rng::new(Seed(1));
    for _ in 0..(half.element_product() / 350.0) as usize {
        let share = vec2(rng.between(-0.75, 0.75) as f32, rng.between(-0.75, 0.75) as f32);
        let (at, size) = (middle + along.rotate(share * half), rng.between(5.0, 9.0) as f32);
        canvas.arc(at, size, [50.0, 80.0], 1.8, depths.flecks.faded(0.8));
    }
}

pub fn ramps(canvas: &mut Canvas, course: &Course) {
    for [lip, landing] in ends(course) {
        across(canvas, lip, take_off);
        across(canvas, landing, touch_down);
    }
}

/// Draws across a road, in units where x is ahead of a station and y is from -1 to 1 between its barriers.
fn across(
    canvas: &mut Canvas,
    station: &Station,
    draw: fn(&mut Canvas, &dyn Fn(f32, f32) -> Vec2),
) {
    let (forward, reach) = (station.forward.as_vec2(), station.reach as f32 + 3.5);
    wrapped(canvas, station.at.as_vec2(), reach + 2.0 * Span::RAMP as f32, |canvas, at| {
        draw(canvas, &|x, y| at + forward.rotate(vec2(x, y * reach)));
    });
}

/// The whole width from `from` to `to`, shaded from one colour to the other.
fn slab(canvas: &mut Canvas, place: &dyn Fn(f32, f32) -> Vec2, ends: [(f32, Color); 2]) {
    let first = canvas.next_vertex();
    for ((x, color), y) in ends.into_iter().flat_map(|end| [(end, -1.0), (end, 1.0)]) {
        canvas.vertex(place(x, y), color);
    }
    canvas.triangles([0, 1, 2, 1, 2, 3].map(|corner| first + corner));
}

fn take_off(canvas: &mut Canvas, place: &dyn Fn(f32, f32) -> Vec2) {
    let foot = -Span::RAMP as f32;
    slab(canvas, place, [(0.0, Color::BLACK.faded(0.55)), (22.0, Color::BLACK.faded(0.0))]);
    slab(canvas, place, [(foot, STRIPE.mix(GROUND, 0.25)), (0.0, STRIPE.mix(INK, 0.2))]);
    for y in [-0.62, 0.0, 0.62] {
        for tip in [-21.0, -8.0] {
            let wings = [place(tip - 12.0, y - 0.24), place(tip, y), place(tip - 12.0, y + 0.24)];
            canvas.path(&wings, 5.0, GROUND);
        }
    }
    let rim = [place(foot, -1.0), place(0.0, -1.0), place(0.0, 1.0), place(foot, 1.0)];
    canvas.path(&rim, 3.5, INK);
}

fn touch_down(canvas: &mut Canvas, place: &dyn Fn(f32, f32) -> Vec2) {
    slab(canvas, place, [(-10.0, Color::BLACK.faded(0.0)), (0.0, Color::BLACK.faded(0.5))]);
    slab(canvas, place, [(0.0, TEAL.mix(GROUND, 0.35)), (LANDING, TEAL.mix(GROUND, 0.7))]);
    for y in [-0.72, -0.36, 0.0, 0.36, 0.72] {
        canvas.path(&[place(5.0, y), place(LANDING - 4.0, y)], 5.0, INK.faded(0.85));
    }
    let rim = [place(LANDING, -1.0), place(0.0, -1.0), place(0.0, 1.0), place(LANDING, 1.0)];
    canvas.path(&rim, 3.5, INK);
}
