//! Free drive: the car, the flag and the rush's figures.

use glam::{Vec2, vec2};

use super::{
    cars,
    cars::{Pose, wrapped},
    markings,
    messages::CarMsg,
    sounds, tips,
    tyre_marks::{TyreMarks, USUAL_MARKS},
    world_view,
};
use crate::{
    audio::Ambience,
    games::{
        Feedback, HintKind, Hud, Lesson, Milestone, Plan, Presenter, ResultsPage, Tick, Tip, outfit,
    },
    gfx::{
        Canvas, LAYOUT, Particles, Rect, Style, ease_out, grown, icons,
        palette::{AMBER, GROUND, INK, MUTED, PINK, TEAL},
        pop,
    },
    profile::settings::{Assists, Settings},
    sim::{
        Input, Score, SeatId, Ticks,
        driving::{
            Car, Paddock, PaddockEvent,
            paddock::{FLAG_REACH, Rush},
            torus,
        },
    },
    ui::{
        hints,
        hints::Hint,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Msg, grouped},
        panel,
    },
};

const FIGURES_SIZE: Vec2 = vec2(540.0, 64.0);
const RESULT_SIZE: Vec2 = vec2(400.0, 116.0);
const INVITATION_SIZE: Vec2 = vec2(480.0, 44.0);
const RESULT_SHOWN_SECONDS: f32 = 5.0;
const URGENT: Ticks = Ticks::seconds(10);

/// From the top: the figures, the result, and at the very bottom the hints.
fn areas() -> [Rect; 3] {
    let [figures, result, _, hints] = grown(LAYOUT, -space::MEDIUM).rows(
        [Fixed(FIGURES_SIZE.y), Fixed(RESULT_SIZE.y), REST, Fixed(hints::ROW_HEIGHT)],
        space::LARGE,
    );
    [figures.middle(FIGURES_SIZE), result.middle(RESULT_SIZE), hints]
}

/// The label and the value of each figure.
fn figure_cells(board: Rect) -> impl Iterator<Item = [Rect; 2]> {
    let cells = grown(board, -space::TIGHT).grid(4, 1, space::SMALL);
    cells.map(|cell| cell.rows([Fixed(font::line(font::LABEL)), REST], space::NONE))
}

#[derive(Default)]
pub struct PaddockPresenter {
    particles: Particles,
    marks: TyreMarks,
}

impl Presenter for PaddockPresenter {
    type Rules = Paddock;

    fn follow(&mut self, tick: &Tick<'_, Paddock>, feedback: &mut Feedback) {
        self.particles.tick();
        self.marks.tick(USUAL_MARKS);
        let places = [tick.before, tick.now].map(|paddock| paddock.car.position.as_vec2());
        outfit::lay_trail(&mut self.particles, tick.look.outfit.trail, places, tick.now.tick);
        let is_turning = tick.before.car.heading() != tick.now.car.heading();
        self.marks.lay(0, &tick.now.car, if is_turning { 1.0 } else { 0.4 });
        for &event in tick.events {
            feedback.cues.extend(sounds::paddock_cue(event));
            match event {
                PaddockEvent::RushStarted => feedback.milestones.push(Milestone::RunBegan),
                PaddockEvent::RushEnded { .. } => feedback.milestones.push(Milestone::RunEnded),
                PaddockEvent::FlagTaken { at, score, .. } => {
                    self.particles.reward(at.as_vec2(), score, AMBER)
                }
                PaddockEvent::SecondLeft => {}
            }
        }
    }

    fn clear_effects(&mut self) {
        *self = Self::default();
    }

    fn draw(&self, canvas: &mut Canvas, before: &Paddock, now: &Paddock, _: &Plan, hud: &Hud<'_>) {
        let ([board, result_area, hint_area], text) = (areas(), hud.resources.text);
        // The figures lie on the ground, under the car, so they never hide it.
        let shown = now.rush.or(now.last_rush).filter(|_| !hud.has_goal);
        let key = (&hud.hints, &hud.invitation, shown.is_some(), &text[CarMsg::Flags]);
        canvas.backdrop(key, |canvas| {
            canvas.edge_to_edge(|canvas| canvas.tiled("paddock", LAYOUT.size(), markings::draw));
            world_view::dim_margins(canvas);
            hints::line(canvas, &hud.hints, hint_area);
            hud.invitation.iter().for_each(|hint| invitation(canvas, hint, hint_area));
            if shown.is_some() {
                canvas.plate(board, radius::PANEL, GROUND.faded(0.75));
                let labels = [
                    &text[CarMsg::Flags],
                    &text[CarMsg::Time],
                    &text[Msg::Score],
                    hud.best_label(),
                ];
                for (label, [area, _]) in labels.into_iter().zip(figure_cells(board)) {
                    canvas.label(label, area, Style::label(font::LABEL, MUTED).centred());
                }
            } else if !hud.has_goal {
                let area = board.offset(Vec2::Y * space::WIDE);
                canvas.label(
                    &text[CarMsg::TakeTheFlag],
                    area,
                    Style::body(font::BODY, INK).centred(),
                );
            }
        });
        if let Some(rush) = shown {
            figures(canvas, board, &rush, hud.to_beat.unwrap_or_default());
        }

        let pose = Pose::between(&before.car, &now.car, hud.blend);
        self.marks.draw(canvas, 0.75, hud.blend);
        cars::headlights(canvas, pose);
        flag(canvas, now, hud.blend, hud.flourish_time(now.tick));
        cars::draw(canvas, Default::default(), pose, canvas.look.player(0));
        compass(canvas, pose, now);
        self.particles.draw(canvas, hud.blend, cars::on_torus);
        self.particles.draw_popups(canvas, hud.blend, cars::on_torus);
        if let (None, Some(rush)) = (now.rush, now.last_rush) {
            result(canvas, result_area, hud, &rush, hud.seconds(now.flag.age));
        }
    }

    fn ambience(paddock: &Paddock) -> Ambience {
        sounds::paddock_ambience(paddock)
    }

    fn hints(paddock: &Paddock, _: &Plan) -> Vec<HintKind> {
        // Once a flag has been taken, driving needs no hint and makes room for rewinding.
        let has_rushed = paddock.rush.or(paddock.last_rush).is_some();
        let first = if has_rushed { HintKind::Rewind } else { HintKind::Steer(&CarMsg::Drive) };
        vec![first, HintKind::Pick, HintKind::Switch, HintKind::Menu]
    }

    fn people(&self, paddock: &Paddock, _: &Settings) -> Vec<Vec2> {
        vec![paddock.car.position.as_vec2()]
    }

    /// The car does not set off by itself before it has first been touched.
    fn assist(paddock: &Paddock, _: SeatId, input: Input, assists: Assists) -> Input {
        let is_untouched = input == Input::NONE && paddock.car == Car::default();
        if is_untouched { input } else { cars::with_throttle(input, assists) }
    }

    fn tip(paddock: &Paddock, lesson: Lesson) -> Option<Tip> {
        tips::in_paddock(paddock, lesson)
    }

    fn results(&self, _: &Paddock, _: &Plan) -> Option<ResultsPage> {
        None
    }

    fn score(paddock: &Paddock) -> Option<(Score, u32)> {
        Some((paddock.latest_rush().score, paddock.latest_rush().flags))
    }

    fn is_unfinished(paddock: &Paddock, _: &Plan) -> bool {
        paddock.rush.is_some()
    }
}

/// Above the row of hints.
fn invitation(canvas: &mut Canvas, hint: &Hint, row: Rect) {
    let area = row.middle(INVITATION_SIZE).offset(Vec2::NEG_Y * (row.h + space::WIDE));
    canvas.plate(area, area.h / 2.0, GROUND);
    canvas.border(area, area.h / 2.0, stroke::PLAIN, AMBER);
    let [icon, rest] = area.padded_across(space::LARGE).columns([Fixed(28.0), REST], space::SMALL);
    canvas.stamp(icon.center(), icons::TROPHY.sized(icon.w).painted(AMBER));
    let words = hints::caps_at_right(canvas, &hint.caps, rest);
    canvas.label(&hint.label, words, Style::heavy(font::SMALL, INK));
}

fn figures(canvas: &mut Canvas, board: Rect, rush: &Rush, to_beat: Score) {
    let is_urgent = (Ticks::ONE..URGENT).contains(&rush.left);
    let values = [
        (rush.flags.to_string(), INK),
        (format!("{:.1}", rush.left.as_seconds()), if is_urgent { PINK } else { INK }),
        (grouped(rush.score), AMBER),
        (grouped(rush.score.max(to_beat)), MUTED),
    ];
    for ((value, color), [_, area]) in values.iter().zip(figure_cells(board)) {
        canvas.label(value, area, Style::display(font::HEADING, *color).centred());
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
            icons::GLOW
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
        canvas.stamp(at, icons::FLAG.sized(38.0).painted(TEAL).scaled(size).stretched(flutter));
    });
}

/// A pointer beside the car that shows the shortest way to the flag, through a seam if need be.
fn compass(canvas: &mut Canvas, pose: Pose, paddock: &Paddock) {
    let way = torus::between(pose.at.as_dvec2(), paddock.flag.position).as_vec2();
    let color = TEAL.faded((way.length() - 80.0) / 50.0);
    let stamp = icons::ARROW.sized(16.0).tinted(color).pointing(way.normalize_or_zero());
    wrapped(canvas, pose.at + way.normalize_or_zero() * 40.0, 12.0, |canvas, at| {
        canvas.stamp(at, stamp)
    });
}

fn result(canvas: &mut Canvas, area: Rect, hud: &Hud<'_>, rush: &Rush, seconds: f32) {
    let (text, area) =
        (hud.resources.text, area.offset(Vec2::Y * space::LARGE * (1.0 - ease_out(seconds * 4.0))));
    let [title, line] =
        grown(area, -space::MEDIUM).rows([REST, Fixed(font::line(font::LARGE))], space::NONE);
    canvas.faded((seconds * 6.0).min((RESULT_SHOWN_SECONDS - seconds) * 2.0), |canvas| {
        panel(canvas, area);
        let words = if hud.is_best { &text[Msg::NewBest] } else { &text[CarMsg::RushOver] };
        canvas.label(
            words,
            title,
            Style::display(font::TITLE, AMBER).centred().scaled(pop(seconds * 3.0)),
        );
        let figures = [("flags", rush.flags.into()), ("points", grouped(rush.score).into())];
        canvas.label(
            &text.fill(CarMsg::RushResult, figures),
            line,
            Style::body(font::BODY, INK).centred(),
        );
    });
}
