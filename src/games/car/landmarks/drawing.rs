//! Draws an SVG file as the canvas's own shapes, so that it takes no room in the atlas and is sharp
//! at any size. It knows flat fills and strokes, dashes and opacity; a radial gradient is a glow.

use glam::{Affine2, Vec2, vec2};
use resvg::{
    tiny_skia::{self, PathSegment, Point},
    usvg::{self, LineCap, Node, Paint},
};

use crate::gfx::{Canvas, Color, Sprite};

/// Shapes and lines smaller than these, in pixels, are left out.
const SMALLEST_SHAPE: f32 = 2.0;
const THINNEST_LINE: f32 = 0.4;

/// `transform` takes the middle of the file's `viewBox` as its origin.
pub fn draw(canvas: &mut Canvas, file: Sprite, transform: Affine2) {
    let (options, resolvers) = (usvg::Options::default(), usvg::Resolvers::default());
    let tree = usvg::Tree::from_str(file.source, &options, &resolvers)
        .expect("a test parses every sprite");
    let middle = vec2(tree.size().width(), tree.size().height()) / 2.0;
    group(canvas, tree.root(), transform * Affine2::from_translation(-middle));
}

fn group(canvas: &mut Canvas, group: &usvg::Group, outer: Affine2) {
    let tiny_skia::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
    let transform = outer * Affine2::from_cols_array(&[sx, ky, kx, sy, tx, ty]);
    canvas.faded(group.opacity().get(), |canvas| {
        for node in group.children() {
            match node {
                Node::Group(inner) => self::group(canvas, inner, transform),
                Node::Path(path) => shape(canvas, path, transform),
                _ => {}
            }
        }
    });
}

fn color(usvg::Color { red, green, blue }: usvg::Color, opacity: usvg::Opacity) -> Color {
    Color::hex(u32::from_be_bytes([0, red, green, blue])).faded(opacity.get())
}

fn shape(canvas: &mut Canvas, path: &usvg::Path, transform: Affine2) {
    let (bounds, scale) = (path.data().bounds(), transform.x_axis.length());
    let (size, pixel) = (vec2(bounds.width(), bounds.height()), canvas.pixel());
    if size.max_element() * scale < SMALLEST_SHAPE * pixel {
        return;
    }
    match path.fill().map(|fill| (fill.paint(), fill.opacity())) {
        Some((&Paint::Color(paint), opacity)) => {
            let outlines = contours(path.data(), transform, pixel);
            let outlines: Vec<_> = outlines.into_iter().map(|contour| contour.points).collect();
            canvas.fill(&outlines, |_| color(paint, opacity));
            // A line smooths the edge, but would show through a shadow.
            if opacity == usvg::Opacity::ONE && !canvas.is_thumbnail() {
                outlines.iter().for_each(|edge| canvas.outline(edge, pixel, color(paint, opacity)));
            }
        }
        Some((Paint::RadialGradient(light), opacity)) => {
            let centre = transform.transform_point2(vec2(bounds.x(), bounds.y()) + size / 2.0);
            canvas.glow(centre, size.x / 2.0 * scale, color(light.stops()[0].color(), opacity));
        }
        _ => {}
    }
    if let Some(stroke) = path.stroke() {
        self::stroke(canvas, path.data(), stroke, transform);
    }
}

fn stroke(canvas: &mut Canvas, path: &tiny_skia::Path, stroke: &usvg::Stroke, transform: Affine2) {
    let (width, pixel) = (stroke.width().get() * transform.x_axis.length(), canvas.pixel());
    let &Paint::Color(paint) = stroke.paint() else { return };
    // Small, dashes only shimmer, but rows of dots still read as colour.
    let is_dashed = stroke.dasharray().is_some() && stroke.linecap() != LineCap::Round;
    if width < THINNEST_LINE * pixel || (is_dashed && canvas.is_thumbnail()) {
        return;
    }
    let color = color(paint, stroke.opacity());
    let dashes = stroke.to_tiny_skia().dash.and_then(|dash| path.dash(&dash, 1.0));
    let has_round_ends = stroke.linecap() == LineCap::Round && width > SMALLEST_SHAPE * pixel;
    for Contour { points, is_closed } in contours(dashes.as_ref().unwrap_or(path), transform, pixel)
    {
        match points[..] {
            _ if is_closed => canvas.outline(&points, width, color),
            [from, to] if has_round_ends => canvas.line(from, to, width, color),
            [from, .., to] if has_round_ends => {
                canvas.path(&points, width, color);
                canvas.disc(from, width / 2.0, color);
                canvas.disc(to, width / 2.0, color);
            }
            _ => canvas.path(&points, width, color),
        }
    }
}

struct Contour {
    points: Vec<Vec2>,
    is_closed: bool,
}

/// The path in straight pieces, short enough to look curved where a pixel is this wide.
fn contours(path: &tiny_skia::Path, transform: Affine2, pixel: f32) -> Vec<Contour> {
    let place = |point: Point| transform.transform_point2(vec2(point.x, point.y));
    let mut contours = Vec::new();
    for segment in path.segments() {
        if let PathSegment::MoveTo(start) = segment {
            contours.push(Contour { points: vec![place(start)], is_closed: false });
        }
        let Some(Contour { points, is_closed }) = contours.last_mut() else { continue };
        let from = points[points.len() - 1];
        match segment {
            PathSegment::MoveTo(_) => {}
            PathSegment::LineTo(to) => points.push(place(to)),
            PathSegment::QuadTo(pull, to) => {
                let (pull, to) = (place(pull), place(to));
                let cubic = [from, from.lerp(pull, 2.0 / 3.0), to.lerp(pull, 2.0 / 3.0), to];
                points.extend(curve(cubic, pixel));
            }
            PathSegment::CubicTo(first, second, to) => {
                points.extend(curve([from, place(first), place(second), place(to)], pixel));
            }
            PathSegment::Close => {
                *is_closed = true;
                if points.len() > 1 && from.abs_diff_eq(points[0], 0.01) {
                    points.pop();
                }
            }
        }
    }
    contours
}

/// Points along a cubic Bézier curve, after its first.
fn curve([a, b, c, d]: [Vec2; 4], pixel: f32) -> impl Iterator<Item = Vec2> {
    let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
    let pieces = (4.0 * bend / pixel).sqrt().ceil().max(1.0);
    (1..=pieces as u32).map(move |piece| {
        let share = piece as f32 / pieces;
        let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| from.lerp(to, share));
        ab.lerp(bc, share).lerp(bc.lerp(cd, share), share)
    })
}
