//! A track in the editor.

use glam::Vec2;

use crate::{
    app::{
        draw::{
            Canvas, Sprite,
            driving::{furniture, road, wrapped},
            palette::{AMBER, GROUND, INK, OUTLINE, PINK, TEAL},
        },
        geometry::{LAYOUT, grown},
        screens::editor::{
            Editor, Verdict,
            track_tools::{Handle, handle_at, handles},
        },
    },
    sim::{
        Stage,
        driving::{
            torus,
            track::{Design, Fault},
        },
    },
};

pub fn level(canvas: &mut Canvas, design: &Design, verdict: &Verdict) {
    canvas.border(grown(LAYOUT, 3.0), 4.0, 3.0, OUTLINE);
    canvas.clipped(LAYOUT, |canvas| {
        match verdict {
            Verdict::Playable(Stage::Track(track)) => {
                road::draw(canvas, design, &track.course, road::Dress::Bare)
            }
            _ => road::sketch(canvas, design),
        }
        furniture::gates(canvas, design, 0.0);
        for (point, next) in design.points.iter().zip(design.points.iter().cycle().skip(1)) {
            let half = torus::between(point.at, next.at).as_vec2() / 2.0;
            wrapped(canvas, point.at.as_vec2() + half, half.length(), |canvas, at| {
                canvas.path(&[at - half, at + half], 2.0, INK.faded(0.45))
            });
        }
        for (handle, at) in handles(design) {
            let (radius, color) =
                if matches!(handle, Handle::Point(_)) { (10.0, INK) } else { (6.0, TEAL) };
            wrapped(canvas, at.as_vec2(), 14.0, |canvas, at| {
                canvas.disc(at, radius + 3.0, GROUND);
                canvas.disc(at, radius, color);
            });
        }
        if let Verdict::TrackFault(Fault { at: Some(at), .. }) = verdict {
            wrapped(canvas, at.as_vec2(), 110.0, |canvas, at| {
                canvas.disc(at, 56.0, PINK.faded(0.25));
                canvas.ring(at, 56.0, 5.0, PINK);
                canvas.stamp(at - Vec2::Y * 84.0, Sprite::Warning.sized(46.0).painted(PINK));
            });
        }
    });
}

pub fn pointer(canvas: &mut Canvas, design: &Design, editor: &Editor) {
    let place = editor.place_at(editor.pointer);
    let hovered = handle_at(design, place);
    canvas.clipped(LAYOUT, |canvas| {
        for (handle, at) in handles(design)
            .filter(|&(handle, _)| [hovered, editor.selected].contains(&Some(handle)))
        {
            wrapped(canvas, at.as_vec2(), 24.0, |canvas, at| {
                canvas.ring(
                    at,
                    19.0,
                    if editor.selected == Some(handle) { 6.0 } else { 3.0 },
                    AMBER,
                )
            });
        }
        // The arrows move it too, so it is drawn even under the mouse's own pointer.
        if editor.is_dragging() || LAYOUT.contains(editor.view().undo(editor.pointer)) {
            canvas.stamp(place.as_vec2(), Sprite::Target.sized(30.0).tinted(AMBER));
        }
    });
}
