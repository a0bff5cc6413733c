//! Vector shapes. Each has an edge that fades over one pixel, which smooths it without multisampling.

use glam::{Vec2, vec2};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers,
    math::point,
    path::{Path, Polygon},
};

use super::{
    Canvas, Color, Stamp,
    atlas::AtlasKey,
    canvas::{corners, whole_pixels},
    centred,
};
use crate::gfx::{Rect, grown, towards};

/// A point on a path, and the sideways offset that goes one unit to the right of the path there.
#[derive(Clone, Copy, Debug)]
pub struct Rib {
    pub at: Vec2,
    pub side: Vec2,
}

/// Ribs for a polyline, mitred at its corners. A closed one ends where it began.
pub fn ribs(points: &[Vec2], is_closed: bool) -> impl Iterator<Item = Rib> {
    let count = points.len();
    (0..count + usize::from(is_closed && count > 0)).map(move |index| {
        let at = points[index % count];
        let (before, after) = match is_closed {
            true => ((index + count - 1) % count, (index + 1) % count),
            false => (index.saturating_sub(1), (index + 1).min(count - 1)),
        };
        let (arriving, leaving) =
            ((at - points[before]).normalize_or_zero(), (points[after] - at).normalize_or_zero());
        let along = (arriving + leaving).normalize_or_zero();
        Rib { at, side: along.perp() / along.dot(arriving).max(along.dot(leaving)).max(0.5) }
    })
}

impl Canvas {
    /// A band along a path. Each row gives offsets across it, and the colour at each.
    pub fn strip<const N: usize>(
        &mut self,
        rows: impl IntoIterator<Item = (Rib, [(f32, Color); N])>,
    ) {
        for (index, (rib, columns)) in rows.into_iter().enumerate() {
            let row = self.next_vertex();
            for (offset, color) in columns {
                self.vertex(rib.at + rib.side * offset, color);
            }
            if index > 0 {
                let above = row - N as u32;
                let quad = |column| {
                    [above, above + 1, row + 1, above, row + 1, row].map(|vertex| vertex + column)
                };
                self.triangles((0..N as u32 - 1).flat_map(quad));
            }
        }
    }

    /// A smooth-edged band along a path, between two offsets that may change along it.
    pub fn ribbon(&mut self, rows: impl IntoIterator<Item = (Rib, [f32; 2])>, color: Color) {
        let pixel = self.pixel();
        self.strip(rows.into_iter().map(|(rib, [from, to])| {
            // Thinner than a pixel, it grows fainter instead.
            let (middle, width) = ((from + to) / 2.0, (to - from).abs());
            let core = (width - pixel).max(0.0) / 2.0;
            let (solid, clear) = (color.faded(width / pixel), color.faded(0.0));
            (
                rib,
                [
                    (middle - core - pixel, clear),
                    (middle - core, solid),
                    (middle + core, solid),
                    (middle + core + pixel, clear),
                ],
            )
        }));
    }

    pub fn path(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(&mut ribs(points, false), width, color);
    }

    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(&mut ribs(points, true), width, color);
    }

    /// What moves is textured anyway, so its soft edges come from the atlas, in a third of the triangles.
    fn stroke(&mut self, ribs: &mut dyn Iterator<Item = Rib>, width: f32, color: Color) {
        if self.is_in_backdrop() {
            return self.ribbon(ribs.map(|rib| (rib, [-width / 2.0, width / 2.0])), color);
        }
        let (view, pixels) = (self.view(), width / self.pixel());
        let bar = self.atlas.entry(AtlasKey::Bar((pixels.round() as u32).max(1))).texels;
        let across = centred(bar.center(), Vec2::X * (bar.w + 1.0 / self.atlas.side() as f32));
        let half = (pixels.max(1.0) + 1.0) / 2.0;
        let mut edges = ribs.map(|rib| [-half, half].map(|by| view.apply(rib.at) + rib.side * by));
        let Some(mut last) = edges.next() else { return };
        for next in edges {
            self.image([last[0], last[1], next[1], next[0]], across, color.faded(pixels));
            last = next;
        }
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let angle = (to - from).to_angle().to_degrees();
        let ends = [(to, angle - 90.0), (from, angle + 90.0)];
        let points: Vec<Vec2> = ends
            .iter()
            .flat_map(|&(end, start)| self.arc_points(end, width / 2.0, start, 180.0))
            .collect();
        self.polygon(&points, color);
    }

    /// A clockwise polygon, all of which can be seen from its first point.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let (first, half) = (self.next_vertex(), self.pixel() / 2.0);
        self.strip(ribs(points, true).map(|rib| (rib, [(half, color), (-half, color.faded(0.0))])));
        self.triangles(
            (2..points.len() as u32)
                .flat_map(|corner| [0, corner - 1, corner].map(|point| first + 2 * point)),
        );
    }

    /// Any outlines, holes included. Its edge is hard, so draw a line over it.
    pub fn fill(&mut self, outlines: &[Vec<Vec2>], color_at: impl Fn(Vec2) -> Color) {
        let mut path = Path::builder();
        for outline in outlines {
            let points: Vec<_> = outline.iter().map(|at| point(at.x, at.y)).collect();
            path.add_polygon(Polygon { points: &points, closed: true });
        }
        let mut mesh: VertexBuffers<Vec2, u32> = VertexBuffers::new();
        let mut builder = BuffersBuilder::new(&mut mesh, |vertex: FillVertex| {
            Vec2::from(vertex.position().to_array())
        });
        let options = FillOptions::tolerance(self.pixel() / 20.0);
        if FillTessellator::new().tessellate_path(&path.build(), &options, &mut builder).is_ok() {
            let first = self.next_vertex();
            mesh.vertices.iter().for_each(|&at| self.vertex(at, color_at(at)));
            self.triangles(mesh.indices.iter().map(|index| first + index));
        }
    }

    /// Enough points that the arc looks round at the current scale. Angles are in degrees.
    pub fn arc_points(
        &self,
        centre: Vec2,
        radius: f32,
        start: f32,
        sweep: f32,
    ) -> impl Iterator<Item = Vec2> + use<> {
        // A chord strays a seventh of a pixel at most, or a quarter where the arc is on the move.
        let fineness = if self.is_in_backdrop() { 6.0 } else { 4.5 };
        let per_turn = fineness * (radius / self.pixel()).sqrt();
        let segments = (per_turn * sweep.abs() / 360.0).ceil().clamp(2.0, 160.0) as u32;
        (0..=segments).map(move |step| {
            centre + towards(start + sweep * step as f32 / segments as f32) * radius
        })
    }

    pub fn circle_points(&self, centre: Vec2, radius: f32) -> Vec<Vec2> {
        self.arc_points(centre, radius, 0.0, 360.0).skip(1).collect()
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.polygon(&self.circle_points(centre, radius), color);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        self.outline(&self.circle_points(centre, radius), width, color);
    }

    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        [start, sweep]: [f32; 2],
        width: f32,
        color: Color,
    ) {
        let points: Vec<Vec2> = self.arc_points(centre, radius, start, sweep).collect();
        self.path(&points, width, color);
    }

    /// A pool of light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        let falloff = [(0.0, 1.0), (0.2, 0.9), (0.45, 0.52), (0.7, 0.17), (0.85, 0.05), (1.0, 0.0)];
        let columns = falloff.map(|(share, light)| (share * radius, color.faded(light)));
        let spokes = if self.is_thumbnail() { 8 } else { 24 };
        let spoke = |step| Rib { at: centre, side: towards((step * 360 / spokes) as f32) };
        self.strip((0..=spokes).map(|step| (spoke(step), columns)));
    }

    /// An upright rectangle on whole pixels, shaded from `top` to `bottom`.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let (view, first) = (self.view(), self.next_vertex());
        let mut pixels = whole_pixels(view.apply_rect(area));
        (pixels.w, pixels.h) = (pixels.w.max(1.0), pixels.h.max(1.0));
        for (corner, color) in corners(pixels).into_iter().zip([top, top, bottom, bottom]) {
            self.vertex(view.undo(corner), color);
        }
        self.triangles([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    pub fn rect(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    /// A rectangle of `size` whose width runs `along`.
    pub fn turned_rect(&mut self, centre: Vec2, size: Vec2, along: Vec2, color: Color) {
        let corners = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
        self.polygon(&corners.map(|corner| centre + along.rotate(corner * size)), color);
    }

    fn rounded_points(&self, area: Rect, radius: f32) -> Vec<Vec2> {
        let radius = radius.min(area.size().min_element() / 2.0 - 0.01);
        let centres = corners(grown(area, -radius)).into_iter().zip([180.0, 270.0, 0.0, 90.0]);
        centres.flat_map(|(centre, start)| self.arc_points(centre, radius, start, 90.0)).collect()
    }

    pub fn plate(&mut self, area: Rect, radius: f32, color: Color) {
        self.polygon(&self.rounded_points(area, radius), color);
    }

    /// A plate with a window in it, which spares the pixels that a picture will cover.
    pub fn mount(&mut self, area: Rect, radius: f32, window: Rect, inner: f32, color: Color) {
        let outlines = [self.rounded_points(area, radius), self.rounded_points(window, inner)];
        self.fill(&outlines, |_| color);
        outlines.iter().for_each(|outline| self.outline(outline, self.pixel(), color));
    }

    /// A rounded line just inside `area`.
    pub fn border(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.outline(
            &self.rounded_points(grown(area, -width / 2.0), radius - width / 2.0),
            width,
            color,
        );
    }

    /// A soft light or shadow around a plate.
    pub fn halo(&mut self, area: Rect, radius: f32, spread: f32, color: Color) {
        let columns =
            [(0.0, color), (-0.35 * spread, color.faded(0.35)), (-spread, color.faded(0.0))];
        let points = self.rounded_points(area, radius);
        self.strip(ribs(&points, true).map(|rib| (rib, columns)));
    }

    pub fn stamp(&mut self, centre: Vec2, stamp: Stamp) {
        let (view, (texels, part)) = (self.view(), stamp.region(self));
        self.image(stamp.quad(centre, part).map(|corner| view.apply(corner)), texels, stamp.tint());
    }

    /// Drags the sprite's middle row across a quad, so that a chain of them shows no joins.
    pub fn smear(&mut self, [a, b, c, d]: [Vec2; 4], stamp: Stamp) {
        let (view, (texels, part)) = (self.view(), stamp.region(self));
        let (left, right) = (part.x, part.right());
        let quad = [a.lerp(b, left), a.lerp(b, right), d.lerp(c, right), d.lerp(c, left)];
        let middle_row = centred(texels.center(), Vec2::X * texels.w);
        self.image(quad.map(|corner| view.apply(corner)), middle_row, stamp.tint());
    }

    pub fn chevron(&mut self, tip: Vec2, pointing: Vec2, size: f32, width: f32, color: Color) {
        let wing = |side: f32| tip + pointing.rotate(vec2(-0.75, side)) * size;
        self.path(&[wing(-1.0), tip, wing(1.0)], width, color);
    }
}
