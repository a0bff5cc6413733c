//! The ground itself, under the props: water with a shore along each road, or a floor of steel plates.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::{
    games::car::{cars::wrapped, landmarks::Site, themes::Colors},
    gfx::{Canvas, Color, LAYOUT, rect, shapes::Rib},
    sim::{
        Rng, Seed,
        driving::{
            torus,
            track::{Course, Landmark, SPACING, Station, Theme},
        },
    },
};

const SAND: Color = Color::hex(0xf5dfa3);
pub const NIGHT_WATER: Color = Color::hex(0x124478);
const QUAY: f32 = 13.0;
/// It divides both sides of the world, so the floor has no seam.
const PLATE: f32 = 80.0;

/// Draws a colour beside the roads, between two distances that may change from place to place.
type Band<'a> = &'a dyn Fn(&mut Canvas, Color, &dyn Fn(Vec2) -> [f32; 2]);

/// What lies between the roads.
#[derive(Clone, Copy, PartialEq)]
pub enum Terrain {
    Plain,
    Beaches,
    Quays,
    SteelPlates,
}

impl Terrain {
    pub fn of(theme: Theme, landmark: Landmark) -> Self {
        match (theme, landmark) {
            (Theme::Coast, _) => Self::Beaches,
            (Theme::Neon, Landmark::Harbour) => Self::Quays,
            (Theme::Works, _) => Self::SteelPlates,
            _ => Self::Plain,
        }
    }

    pub fn is_water(self) -> bool {
        matches!(self, Self::Beaches | Self::Quays)
    }

    /// How far dry land reaches beyond a barrier at `at`. It repeats with the world.
    pub fn shore(self, site: &Site, at: Vec2) -> f32 {
        match self {
            Self::Plain | Self::SteelPlates => f32::MAX,
            Self::Quays => QUAY,
            Self::Beaches => {
                let phase = at / LAYOUT.size() * TAU;
                let bays = 11.0 * (3.0 * phase.x + phase.y).sin();
                let coves = 7.0 * (4.0 * phase.y - 5.0 * phase.x).sin();
                // The sea comes in to make room for the landmark.
                (38.0 + bays + coves).min(7.0 + 0.55 * site.distance(at).max(0.0))
            }
        }
    }

    pub fn draw(self, canvas: &mut Canvas, course: &Course, site: &Site, colors: &Colors) {
        self.lay(canvas, site, colors, &|canvas, color, distances| {
            beside_roads(canvas, course, color, distances)
        });
    }

    /// Round a path that lies on dry land for `reach` to each side.
    pub fn draw_round(
        self,
        canvas: &mut Canvas,
        path: &[Vec2],
        reach: f32,
        site: &Site,
        colors: &Colors,
    ) {
        self.lay(canvas, site, colors, &|canvas, color, distances| {
            // Each band is filled to the middle, for the next to cover.
            let edge =
                |at: Vec2, side: f32| side * (reach + distances(at + Vec2::Y * side * reach)[1]);
            for shift in [Vec2::ZERO, Vec2::X * LAYOUT.w] {
                let row = |&at: &Vec2| {
                    (Rib { at: at - shift, side: Vec2::Y }, [edge(at, -1.0), edge(at, 1.0)])
                };
                canvas.ribbon(path.iter().map(row), color);
            }
        });
    }

    fn lay(self, canvas: &mut Canvas, site: &Site, colors: &Colors, band: Band<'_>) {
        let is_detailed = !canvas.is_thumbnail();
        let by_shore = |canvas: &mut Canvas, color, offsets: [f32; 2]| {
            band(canvas, color, &|at| offsets.map(|out| self.shore(site, at) + out))
        };
        let land =
            |canvas: &mut Canvas, color| band(canvas, color, &|at| [-4.0, self.shore(site, at)]);
        match self {
            Self::Plain => {}
            Self::SteelPlates => steel_plates(canvas, colors),
            Self::Beaches => {
                if is_detailed {
                    by_shore(canvas, colors.ground.mix(Color::hex(0x8ff5dc), 0.5), [2.0, 15.0]);
                    by_shore(canvas, Color::WHITE, [-2.0, 3.5]);
                }
                land(canvas, SAND);
            }
            Self::Quays => {
                canvas.rect(LAYOUT, NIGHT_WATER);
                if is_detailed {
                    by_shore(canvas, NIGHT_WATER.mix(Color::BLACK, 0.25), [0.0, 8.0]);
                    by_shore(canvas, Color::hex(0x7d7fb0), [-2.0, 2.0]);
                    land(canvas, Color::hex(0x3a3566));
                }
            }
        }
    }
}

/// A band on each side of every road, between two distances from its barrier.
fn beside_roads(
    canvas: &mut Canvas,
    course: &Course,
    color: Color,
    distances: impl Fn(Vec2) -> [f32; 2],
) {
    const STRETCH: usize = 12;
    const WIDEST: f32 = 80.0;
    let stride = if canvas.is_thumbnail() { 4 } else { 1 };
    for road in course.roads() {
        let onward = (road == course.main).then_some(road.start);
        let stations: Vec<&Station> =
            road.step_by(stride).chain(onward).map(|index| &course.stations[index]).collect();
        for start in (0..stations.len() - 1).step_by(STRETCH) {
            let stretch = &stations[start..stations.len().min(start + STRETCH + 1)];
            let middle = stretch[stretch.len() / 2];
            let reach = (SPACING * (STRETCH * stride) as f64 / 2.0 + middle.reach) as f32 + WIDEST;
            wrapped(canvas, middle.at.as_vec2(), reach, |canvas, centre| {
                for side in [-1.0, 1.0] {
                    let row = |station: &&Station| {
                        let at = centre + torus::between(middle.at, station.at).as_vec2();
                        let rib = Rib { at, side: station.forward.perp().as_vec2() * side };
                        let barrier = station.reach as f32;
                        (rib, distances(at + rib.side * barrier).map(|out| barrier + out))
                    };
                    canvas.ribbon(stretch.iter().map(row), color);
                }
            });
        }
    }
}

pub fn steel_plates(canvas: &mut Canvas, colors: &Colors) {
    if canvas.is_thumbnail() {
        return;
    }
    let (count, mut rng) = ((LAYOUT.size() / PLATE).as_uvec2(), Rng::new(Seed(1)));
    for (column, row) in (0..count.x).flat_map(|x| (0..count.y).map(move |y| (x, y))) {
        let corner = vec2(column as f32, row as f32) * PLATE;
        let steel = colors.ground.mix(Color::hex(0x8b8290), rng.between(0.08, 0.18) as f32);
        canvas.rect(rect(corner.x + 1.0, corner.y + 1.0, PLATE - 2.0, PLATE - 2.0), steel);
        for [x, y] in [[0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]] {
            let rivet = corner + vec2(x, y) * PLATE - 1.25;
            canvas.rect(rect(rivet.x, rivet.y, 2.5, 2.5), steel.mix(Color::WHITE, 0.16));
        }
    }
}
