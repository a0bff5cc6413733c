//! Free drive: the car, the flag and the rush's figures.

use glam::{Vec2, vec2};

use super::{Pose, markings, wrapped};
use crate::{
    app::{
        draw::{
            Canvas, Color, Sprite, Style, game_time, hud,
            palette::{AMBER, GROUND, INK, MUTED, PINK, TEAL},
        },
        geometry::{Rect, centred, ease_out, pop, rect},
        messages::{Msg, grouped},
        screens::Shell,
    },
    sim::{
        Score, Ticks,
        driving::{
            Paddock,
            paddock::{FLAG_REACH, Rush},
            torus,
        },
    },
};

const BOARD: Rect = rect(370.0, 10.0, 540.0, 62.0);
const COLUMNS: [(Msg, f32); 4] =
    [(Msg::Flags, 434.0), (Msg::Time, 550.0), (Msg::Score, 686.0), (Msg::Best, 830.0)];

pub fn draw(canvas: &mut Canvas, shell: &Shell, before: &Paddock, now: &Paddock) {
    let (session, hints) = (shell.session(), shell.play_hints());
    let blend = session.ticker.blend();
    // The figures lie on the ground, under the car, so they never hide it.
    let shown = now.rush.or(now.last_rush);
    canvas.backdrop(("paddock figures", &hints, shown.is_some()), |canvas| {
        canvas.backdrop("paddock", markings::draw);
        hud::hint_line(canvas, &hints, vec2(640.0, 692.0));
        if shown.is_some() {
            canvas.plate(BOARD, 16.0, GROUND.faded(0.75));
            for (label, x) in COLUMNS {
                canvas.text(
                    &shell.text[label],
                    vec2(x, 25.0),
                    Style::label(13.0, MUTED).centred().within(110.0),
                );
            }
        } else {
            canvas.text(
                &shell.text[Msg::TakeTheFlag],
                vec2(640.0, 70.0),
                Style::body(21.0, INK).centred().within(520.0),
            );
        }
    });
    if let Some(rush) = shown {
        figures(canvas, &rush, shell.score_to_beat().unwrap_or_default());
    }

    let pose = Pose::between(&before.car, &now.car, blend);
    super::tyre_marks(canvas, &session.effects, Color::hex(0x03050f).faded(0.75), blend);
    super::headlights(canvas, pose);
    flag(canvas, now, blend, game_time(shell));
    super::car(canvas, pose, canvas.look.player(0));
    compass(canvas, pose, now);
    super::sparks(canvas, &session.effects, blend);
    super::popups(canvas, &session.effects, blend);
    if let (None, Some(rush)) = (now.rush, now.last_rush) {
        result(canvas, shell, &rush, (now.flag.age.0 as f32 + blend) / 60.0);
    }
}

/// The paddock as a card shows it.
pub fn picture(canvas: &mut Canvas) {
    markings::draw(canvas);
    canvas.stamp(
        vec2(560.0, 400.0),
        Sprite::Car.sized(170.0).painted(AMBER).pointing(vec2(0.8, -0.6)),
    );
}

fn figures(canvas: &mut Canvas, rush: &Rush, to_beat: Score) {
    let is_urgent = (Ticks::ONE..Ticks::seconds(10)).contains(&rush.left);
    let values = [
        (rush.flags.to_string(), INK),
        (format!("{:.1}", rush.left.as_seconds()), if is_urgent { PINK } else { INK }),
        (grouped(rush.score), AMBER),
        (grouped(rush.score.max(to_beat)), MUTED),
    ];
    for ((value, color), (_, x)) in values.iter().zip(COLUMNS) {
        canvas.text(value, vec2(x, 50.0), Style::display(28.0, *color).centred());
    }
}

fn flag(canvas: &mut Canvas, paddock: &Paddock, blend: f32, time: f32) {
    let (flag, reach) = (paddock.flag, FLAG_REACH as f32 - 6.0);
    let age = flag.age.0 as f32 + blend;
    let size = pop(age / 16.0);
    let streak = paddock.rush.map_or(0, |rush| rush.streak);
    wrapped(canvas, flag.position.as_vec2(), 70.0, |canvas, at| {
        canvas.stamp(
            at,
            Sprite::Glow
                .sized(48.0)
                .tinted(TEAL.faded(0.3))
                .scaled(size * (1.9 + 0.15 * (time * 4.0).sin())),
        );
        canvas.ring(at, reach * size, 2.0, TEAL.faded(0.45));
        if streak > 0 {
            // What is left of the time in which taking it keeps the streak.
            let left = (1.0 - age / flag.par.0 as f32).max(0.0);
            canvas.arc(at, reach * size, [-90.0, 360.0 * left], 4.5, TEAL);
            canvas.text(
                &format!("×{}", paddock.next_streak()),
                at + vec2(0.0, reach + 15.0),
                Style::display(18.0, TEAL).centred(),
            );
        }
        let flutter = vec2(1.0 + 0.05 * (time * 9.0).sin(), 1.0);
        canvas.stamp(at, Sprite::Flag.sized(38.0).painted(TEAL).scaled(size).stretched(flutter));
    });
}

/// A pointer beside the car that shows the shortest way to the flag, through a seam if need be.
fn compass(canvas: &mut Canvas, pose: Pose, paddock: &Paddock) {
    let way = torus::between(pose.at.as_dvec2(), paddock.flag.position).as_vec2();
    let color = TEAL.faded((way.length() - 80.0) / 50.0);
    let stamp = Sprite::Arrow.sized(16.0).tinted(color).pointing(way.normalize_or_zero());
    wrapped(canvas, pose.at + way.normalize_or_zero() * 40.0, 12.0, |canvas, at| {
        canvas.stamp(at, stamp)
    });
}

fn result(canvas: &mut Canvas, shell: &Shell, rush: &Rush, seconds: f32) {
    let centre = vec2(640.0, 150.0) + Vec2::Y * 16.0 * (1.0 - ease_out(seconds * 4.0));
    canvas.faded((seconds * 6.0).min((5.0 - seconds) * 2.0), |canvas| {
        hud::panel(canvas, centred(centre, vec2(400.0, 116.0)));
        canvas.text(
            &shell.text[if shell.own_entry().is_some_and(|(place, _)| place == 0) {
                Msg::NewBest
            } else {
                Msg::RushOver
            }],
            centre - Vec2::Y * 18.0,
            Style::display(40.0, AMBER).centred().within(370.0).scaled(pop(seconds * 3.0)),
        );
        let line = shell.text.fill(Msg::RushResult, &[&rush.flags, &grouped(rush.score)]);
        canvas.text(&line, centre + Vec2::Y * 28.0, Style::body(20.0, INK).centred().within(370.0));
    });
}
