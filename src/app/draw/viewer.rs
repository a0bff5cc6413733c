//! The replay viewer's controls.

use glam::{Vec2, vec2};

use super::{
    Canvas, Sprite, Style, hud,
    palette::{AMBER, GROUND, INK, OUTLINE, RAISED},
};
use crate::{
    app::{
        geometry::{Rect, centred},
        messages::clock,
        screens::{
            Shell,
            page::Step,
            viewer::{BUTTONS, SEEK_BAR, Transport, Viewer},
        },
    },
    sim::Ticks,
};

pub fn controls(canvas: &mut Canvas, shell: &Shell, viewer: Viewer) {
    let session = shell.session();
    for (control, area) in BUTTONS {
        canvas.plate(area, 10.0, if control == Transport::PlayOrPause { AMBER } else { RAISED });
        symbol(canvas, control, area.center(), viewer.is_paused);
    }
    let middle = SEEK_BAR.center().y;
    canvas.text(
        &format!("{}×", f32::from(session.rate.0) / 100.0),
        vec2(337.0, middle),
        Style::heavy(20.0, INK).centred(),
    );

    let played = Rect {
        w: SEEK_BAR.w * session.position.0 as f32
            / session.timeline.length().max(Ticks::ONE).0 as f32,
        ..SEEK_BAR
    };
    canvas.plate(SEEK_BAR, 4.0, OUTLINE);
    canvas.plate(Rect { w: played.w.max(played.h), ..played }, 4.0, AMBER);
    canvas.disc(vec2(played.right(), middle), 10.0, INK);
    canvas.text(
        &clock(session.position),
        vec2(SEEK_BAR.right() + 24.0, middle),
        Style::heavy(22.0, INK),
    );
    hud::hint_line(canvas, &shell.viewer_hints(viewer), vec2(640.0, 700.0));
}

fn symbol(canvas: &mut Canvas, control: Transport, at: Vec2, is_paused: bool) {
    let arrow = |way: Vec2, color| Sprite::Arrow.sized(20.0).tinted(color).pointing(way);
    match control {
        Transport::PlayOrPause if is_paused => canvas.stamp(at, arrow(Vec2::X, GROUND)),
        Transport::PlayOrPause => [-5.0, 5.0]
            .into_iter()
            .for_each(|x| canvas.plate(centred(at + Vec2::X * x, vec2(6.0, 18.0)), 2.0, GROUND)),
        Transport::StepBack | Transport::StepOn => {
            let way = if control == Transport::StepOn { Vec2::X } else { Vec2::NEG_X };
            canvas.stamp(at - way * 3.0, arrow(way, INK).scaled(0.8));
            canvas.plate(centred(at + way * 8.0, vec2(3.5, 15.0)), 1.5, INK);
        }
        Transport::Speed(step) => drop(canvas.text(
            if step == Step::More { "+" } else { "−" },
            at,
            Style::heavy(24.0, INK).centred(),
        )),
        Transport::Close => [vec2(7.0, 7.0), vec2(7.0, -7.0)]
            .into_iter()
            .for_each(|arm| canvas.line(at - arm, at + arm, 3.5, INK)),
    }
}
