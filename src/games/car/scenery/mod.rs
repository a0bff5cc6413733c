//! The country around a track. It is scattered from a fixed seed into whatever room the roads
//! leave, so players' tracks are furnished like the built-in ones.

mod foundry;
mod sprites;
mod terrain;

use glam::{DVec2, Vec2, vec2};

pub use self::terrain::steel_plates;
use self::{
    sprites::{DINGHY, PARASOL, RIPPLE, STARFISH},
    terrain::{NIGHT_WATER, Terrain},
};
use super::{
    cars::wrapped,
    landmarks::Site,
    sprites::{PALM, PINE, ROCK, TENT, TREE, TUFT},
    themes::Colors,
};
use crate::{
    gfx::{
        Canvas, Color, LAYOUT, Sprite, centred, grown, icons,
        palette::{AMBER, BLUE, CONFETTI, INK, PINK, TEAL},
        rect, towards,
    },
    sim::{
        Rng, Seed,
        driving::{
            torus,
            track::{Course, Design, Theme},
        },
    },
};

#[derive(Clone, Copy)]
enum Prop {
    Plant(Sprite, &'static [u32]),
    /// A plant that needs a beach under it.
    Ashore(Sprite, &'static [u32]),
    /// One that needs open water.
    Afloat(Sprite, &'static [u32]),
    Pool(u32),
    Dune,
    Tower,
    Tank,
    Pipes,
    Vent,
}

/// A theme's props, largest first: what, its radius, and how many places to try.
fn props(theme: Theme, terrain: Terrain) -> &'static [(Prop, f32, usize)] {
    use Prop::*;
    const LEAVES: &[u32] = &[0x1d7a58, 0x2a8f5c, 0x17685a, 0x1d7a58, 0x3c9457];
    const CANVAS: &[u32] = &[0xf0525f, 0x4f86ff, 0xf2a13c];
    const NEEDLES: &[u32] = &[0x1b5568, 0x246a78];
    match theme {
        _ if terrain == Terrain::Quays => &[
            (Afloat(DINGHY, &[0xc9d3f2, 0xe08a5a]), 16.0, 26),
            (Afloat(RIPPLE, &[0x2a66a8, 0x5a58b8]), 12.0, 420),
        ],
        Theme::Meadow => &[
            (Pool(0x1a4f86), 62.0, 14),
            (Plant(TENT, CANVAS), 20.0, 12),
            (Plant(TREE, LEAVES), 30.0, 150),
            (Plant(TREE, LEAVES), 20.0, 170),
            (Plant(TREE, LEAVES), 12.0, 110),
            (Plant(TUFT, &[0x1c5a4b, 0x23705a, 0xc9a94f]), 6.0, 220),
        ],
        Theme::Dunes => &[
            (Pool(0x1f7590), 54.0, 8),
            (Dune, 40.0, 60),
            (Plant(PALM, &[0x2f8f6b, 0x3fa06a]), 27.0, 80),
            (Plant(TENT, CANVAS), 18.0, 14),
            (Plant(ROCK, &[0x8a5560, 0x9c6658]), 18.0, 60),
            (Plant(ROCK, &[0x74495a]), 9.0, 110),
            (Plant(TUFT, &[0x8a6254, 0x6f7a4f]), 6.0, 140),
        ],
        Theme::Frost => &[
            (Pool(0x5f9ccc), 58.0, 12),
            (Plant(TENT, CANVAS), 18.0, 8),
            (Plant(PINE, NEEDLES), 28.0, 130),
            (Plant(PINE, NEEDLES), 18.0, 170),
            (Plant(ROCK, &[0x7f9bc9]), 10.0, 70),
            (Plant(icons::DISC, &[0x5a78ab, 0x8fabd6]), 2.5, 300),
        ],
        Theme::Neon => &[
            (Tower, 62.0, 200),
            (Tower, 44.0, 400),
            (Tower, 30.0, 600),
            (Tower, 19.0, 400),
            (Plant(TREE, &[0x4a3aa0, 0x2b5aa0]), 9.0, 160),
        ],
        Theme::Coast => &[
            (Ashore(PALM, &[0x1f9e57, 0x3bb54f]), 19.0, 900),
            (Ashore(PARASOL, &[0xff5d52, 0x2f7dff, 0xffb020]), 12.0, 600),
            (Afloat(DINGHY, &[0xffffff, 0xffb020]), 15.0, 14),
            (Afloat(RIPPLE, &[0x7fdcec]), 13.0, 130),
            (Ashore(STARFISH, &[0xf58a62, 0xdcbf80]), 4.0, 260),
        ],
        Theme::Works => &[
            (Tank, 42.0, 22),
            (Pipes, 46.0, 40),
            (Vent, 24.0, 40),
            (Pipes, 28.0, 50),
            (Tank, 24.0, 70),
            (Tank, 12.0, 90),
        ],
    }
}

struct Plot<'a> {
    /// Places along the roads, and how far the road reaches round each.
    roads: Vec<(DVec2, f64)>,
    site: &'a Site,
    terrain: Terrain,
    taken: Vec<(Vec2, f32)>,
    rng: Rng,
}

impl Plot<'_> {
    /// Takes a circle if it is clear of the roads, the landmark and all that was placed before.
    fn claim(&mut self, at: Vec2, radius: f32) -> bool {
        let place = torus::wrap(at.as_dvec2());
        let is_within =
            |other, range: f64| torus::between(place, other).length_squared() < range * range;
        let is_taken = self.site.distance(place.as_vec2()) < radius
            || self
                .taken
                .iter()
                .any(|&(other, size)| is_within(other.as_dvec2(), f64::from(radius + size) * 0.9))
            || self
                .roads
                .iter()
                .any(|&(road, reach)| is_within(road, reach + f64::from(radius) + 6.0));
        self.taken.extend((!is_taken).then_some((place.as_vec2(), radius)));
        !is_taken
    }

    fn suits(&self, prop: Prop, at: Vec2, radius: f32) -> bool {
        let offshore = || {
            let gap = |&(road, reach): &(DVec2, f64)| torus::distance(road, at.as_dvec2()) - reach;
            let room = self.roads.iter().map(gap).fold(f64::MAX, f64::min);
            room as f32 - self.terrain.shore(self.site, at)
        };
        match prop {
            Prop::Ashore(..) => offshore() < -0.6 * radius - 3.0,
            Prop::Afloat(..) => offshore() > radius + 8.0,
            _ => true,
        }
    }

    fn share(&mut self) -> f32 {
        self.rng.between(0.0, 1.0) as f32
    }
}

/// Returns where the lamps stand, whose light goes over the road.
pub fn draw(canvas: &mut Canvas, design: &Design, course: &Course, colors: &Colors) -> Vec<Vec2> {
    let is_thumbnail = canvas.is_thumbnail();
    let site = Site::beside(design, course);
    let terrain = Terrain::of(design.theme, site.landmark);
    terrain.draw(canvas, course, &site, colors);
    site.draw_still(canvas, (!terrain.is_water()).then_some(NIGHT_WATER));
    let rng = Rng::new(Seed(design.points.len() as u64));
    let roads =
        course.stations.iter().step_by(2).map(|station| (station.at, station.reach)).collect();
    let mut plot = Plot { roads, site: &site, terrain, taken: Vec::new(), rng };
    let lamps =
        if is_thumbnail { Vec::new() } else { trackside(canvas, course, &mut plot, colors) };
    scatter(canvas, design.theme, &mut plot, colors);
    lamps
}

/// The same country round a path, which is kept clear for `reach` on each side.
pub fn draw_round(canvas: &mut Canvas, theme: Theme, site: &Site, path: &[Vec2], reach: f32) {
    let (terrain, colors) = (Terrain::of(theme, site.landmark), Colors::of(theme, canvas.look));
    terrain.draw_round(canvas, path, reach, site, &colors);
    site.draw_still(canvas, (!terrain.is_water()).then_some(NIGHT_WATER));
    let roads = path.iter().map(|at| (torus::wrap(at.as_dvec2()), reach.into())).collect();
    let mut plot = Plot { roads, site, terrain, taken: Vec::new(), rng: Rng::new(Seed(1)) };
    scatter(canvas, theme, &mut plot, &colors);
}

fn scatter(canvas: &mut Canvas, theme: Theme, plot: &mut Plot<'_>, colors: &Colors) {
    let is_thumbnail = canvas.is_thumbnail();
    for &(prop, radius, tries) in
        props(theme, plot.terrain).iter().filter(|&&(_, radius, _)| !is_thumbnail || radius > 15.0)
    {
        for _ in 0..tries {
            let (at, variety) = (LAYOUT.size() * vec2(plot.share(), plot.share()), plot.share());
            if plot.suits(prop, at, radius) && plot.claim(at, radius) {
                wrapped(canvas, at, radius * 2.0, |canvas, at| {
                    self::prop(canvas, prop, at, radius, variety, colors)
                });
            }
        }
    }
}

/// One prop that suits a theme, to fill a circle.
pub fn ornament(canvas: &mut Canvas, theme: Theme, at: Vec2, radius: f32, colors: &Colors) {
    let ornament = match theme {
        Theme::Meadow => Prop::Plant(TREE, &[0x2a8f5c, 0x3c9457]),
        Theme::Dunes => Prop::Plant(PALM, &[0x2f8f6b, 0x3fa06a]),
        Theme::Frost => Prop::Plant(PINE, &[0x1b5568, 0x246a78]),
        Theme::Neon => Prop::Tower,
        Theme::Coast => Prop::Afloat(DINGHY, &[0xffffff, 0xffb020]),
        Theme::Works => Prop::Tank,
    };
    let variety = (at.x * 0.013 + at.y * 0.007).fract();
    wrapped(canvas, at, 2.0 * radius, |canvas, at| {
        prop(canvas, ornament, at, radius, variety, colors)
    });
}

fn trackside(
    canvas: &mut Canvas,
    course: &Course,
    plot: &mut Plot<'_>,
    colors: &Colors,
) -> Vec<Vec2> {
    for (along, side) in [-130.0, 0.0].into_iter().flat_map(|along| [(along, -1.0), (along, 1.0)]) {
        let station = course.station_at(along);
        let (at, forward) =
            (station.beside(side * (station.reach + 27.0)).as_vec2(), station.forward.as_vec2());
        if [-40.0, 0.0, 40.0].into_iter().all(|offset| plot.claim(at + forward * offset, 20.0)) {
            wrapped(canvas, at, 70.0, |canvas, at| grandstand(canvas, at, forward, side as f32));
        }
    }
    let mut lamps = Vec::new();
    if colors.is_day {
        return lamps;
    }
    for (index, station) in course.stations[course.main.clone()].iter().step_by(42).enumerate() {
        let side = if index % 2 == 0 { -1.0 } else { 1.0 };
        let post = station.beside(side * (station.reach + 14.0)).as_vec2();
        if plot.claim(post, 6.0) {
            wrapped(canvas, post, 22.0, |canvas, at| {
                canvas.glow(at, 20.0, colors.lamp.faded(0.5));
                canvas.disc(at, 3.5, colors.lamp.mix(INK, 0.5));
            });
            lamps.push(station.beside(side * station.half_width).as_vec2());
        }
    }
    lamps
}

fn grandstand(canvas: &mut Canvas, at: Vec2, along: Vec2, side: f32) {
    let place = |x: f32, y: f32| at + along.rotate(vec2(x, y * side));
    let mut rng = Rng::new(Seed(at.x as u64));
    canvas.turned_rect(at + 3.0, vec2(122.0, 34.0), along, Color::BLACK.faded(0.3));
    canvas.turned_rect(at, vec2(122.0, 34.0), along, Color::hex(0x232c55));
    for (seat, row) in (-8..=8).flat_map(|seat| (0..3).map(move |row| (seat as f32, row as f32))) {
        if rng.chance(0.85) {
            canvas.stamp(
                place(seat * 6.8, row * 6.5 - 12.0),
                icons::DISC.sized(5.0).tinted(rng.pick(&CONFETTI).mix(INK, 0.2).faded(0.8)),
            );
        }
    }
    for panel in -4..=4 {
        canvas.turned_rect(
            place(panel as f32 * 13.6, 12.0),
            vec2(13.6, 12.0),
            along,
            if panel % 2 == 0 { Color::hex(0xd9485a) } else { Color::hex(0xd5dbf0) },
        );
    }
}

/// `variety`, from 0 to 1, makes each one a little different.
fn prop(canvas: &mut Canvas, prop: Prop, at: Vec2, radius: f32, variety: f32, colors: &Colors) {
    let one_of = |count: usize| (variety * 997.0) as usize % count;
    match prop {
        Prop::Plant(sprite, paints)
        | Prop::Ashore(sprite, paints)
        | Prop::Afloat(sprite, paints) => {
            let stamp =
                sprite.sized(2.2 * radius).painted(Color::hex(paints[one_of(paints.len())]));
            canvas.stamp(
                at,
                stamp.scaled(0.85 + 0.15 * variety).pointing(towards(-115.0 + 50.0 * variety)),
            );
        }
        Prop::Pool(water) => {
            let wobble = |angle: f32| {
                0.82 + 0.11 * (2.0 * angle + variety * 9.0).sin()
                    + 0.06 * (3.0 * angle + variety * 31.0).sin()
            };
            let shore = |scale: f32| {
                (0..40)
                    .map(|step| step as f32 * 9.0)
                    .map(|angle| at + towards(angle) * radius * scale * wobble(angle.to_radians()))
                    .collect()
            };
            let (water, outer): (_, Vec<Vec2>) = (Color::hex(water), shore(1.0));
            canvas.fill(std::slice::from_ref(&outer), |_| water);
            canvas.outline(&outer, 5.0, colors.verge);
            for (x, y, length) in [(-0.2, -0.25, 0.2), (0.15, 0.0, 0.26), (-0.12, 0.25, 0.14)] {
                canvas.line(
                    at + vec2(x - length, y) * radius,
                    at + vec2(x + length, y) * radius,
                    2.5,
                    water.mix(INK, 0.25),
                );
            }
        }
        Prop::Dune if canvas.is_thumbnail() => {}
        Prop::Dune => {
            for (ridge, length) in [(-0.4, 0.7), (0.0, 1.0), (0.4, 0.6)] {
                let crest = |step: i32| {
                    at + vec2(
                        step as f32 / 8.0 * length,
                        ridge + 0.13 * (step as f32 * 0.4 + variety * 7.0).sin(),
                    ) * radius
                };
                canvas.path(
                    &(-8..=8).map(crest).collect::<Vec<_>>(),
                    3.0,
                    colors.ground.mix(colors.verge, 0.4),
                );
            }
        }
        Prop::Tank => {
            let paint = Color::hex([0x69748a, 0x9c5b3a, 0x3f7478][one_of(3)]);
            foundry::tank(canvas, at, radius, variety, paint)
        }
        Prop::Pipes | Prop::Vent if canvas.is_thumbnail() => {}
        Prop::Pipes => foundry::pipes(canvas, at, radius, variety),
        Prop::Vent => foundry::vent(canvas, at, radius),
        Prop::Tower => tower(
            canvas,
            at,
            radius,
            variety,
            [BLUE, TEAL, PINK, Color::hex(0x9573ff), BLUE][one_of(5)],
            colors,
        ),
    }
}

/// A rooftop edged in neon, with lit skylights.
fn tower(canvas: &mut Canvas, at: Vec2, radius: f32, variety: f32, neon: Color, colors: &Colors) {
    let roof = centred(at, towards(37.0 + 16.0 * variety) * radius * 1.95);
    if canvas.is_thumbnail() {
        canvas.rect(roof, colors.ground.mix(neon, 0.45));
        return canvas.rect(grown(roof, -canvas.pixel()), colors.ground.mix(neon, 0.15));
    }
    canvas.halo(roof, 5.0, 9.0, neon.faded(0.16));
    canvas.plate(roof, 5.0, colors.ground.mix(neon, 0.12));
    canvas.border(roof, 5.0, 1.8, colors.ground.mix(neon, 0.6));
    let inner = grown(roof, -8.0);
    if radius > 50.0 && variety < 0.2 {
        canvas.ring(at, inner.h.min(inner.w) * 0.42, 2.5, AMBER.faded(0.45));
        for (from, to) in
            [((-7.0, -10.0), (-7.0, 10.0)), ((7.0, -10.0), (7.0, 10.0)), ((-7.0, 0.0), (7.0, 0.0))]
        {
            canvas.line(
                at + Vec2::from(from),
                at + Vec2::from(to),
                3.0,
                colors.ground.mix(AMBER, 0.5),
            );
        }
        return;
    }
    let (lights, mut rng) =
        ((inner.size() / 11.0).round().max(Vec2::ONE), Rng::new(Seed((variety * 1e6) as u64)));
    for (column, row) in (0..lights.x as u32)
        .flat_map(|column| (0..lights.y as u32).map(move |row| (column as f32, row as f32)))
    {
        let centre = inner.point() + inner.size() * (vec2(column, row) + 0.5) / lights;
        let light = if rng.chance(0.22) { AMBER.faded(0.55) } else { neon.faded(0.16) };
        canvas.rect(rect(centre.x - 2.5, centre.y - 2.5, 5.0, 5.0), light);
    }
}
