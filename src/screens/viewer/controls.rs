//! The bar under a replay: where its parts are, and how they look.

use std::ops::Range;

use glam::{Vec2, vec2};

use crate::{
    games::Session,
    gfx::{
        Canvas, Color, LAYOUT, Rect, Style, centred, grown, icons,
        palette::{AMBER, GROUND, INK, OUTLINE, RAISED, TEAL},
    },
    sim::Ticks,
    ui::{
        Step,
        hints::ROW_HEIGHT,
        layout::{Length::Fixed, REST, Split, font, radius, space, span, stroke},
        messages::clock,
    },
};

const BUTTON: f32 = 44.0;
const SHARE_WIDTH: f32 = 168.0;
const CLOCK_WIDTH: f32 = 96.0;
const TRACK_HEIGHT: f32 = 8.0;
const SYMBOL: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Close,
    Frame(Step),
    PlayOrPause,
    Speed(Step),
    Share,
}

/// What the bar shows beside the replay's own position.
pub struct Readout<'a> {
    pub is_paused: bool,
    /// Between the minus and the plus.
    pub setting: String,
    pub share_label: &'a str,
    /// The stretch that is to become a GIF.
    pub stretch: Option<Range<Ticks>>,
}

pub struct Areas {
    /// The game is shown smaller, above the rest.
    pub picture: Rect,
    pub buttons: [(Transport, Rect); 7],
    pub seek_bar: Rect,
    pub hints: Rect,
    rate: Rect,
    clock: Rect,
}

impl Default for Areas {
    fn default() -> Self {
        let [picture, bar, hints] =
            LAYOUT.rows([REST, Fixed(BUTTON), Fixed(ROW_HEIGHT)], space::SMALL);
        let three = Fixed(span(3, BUTTON, space::SMALL) + space::LARGE);
        let [playing, speed, seek_bar, clock, share, close] =
            bar.padded_across(space::MARGIN).columns(
                [three, three, REST, Fixed(CLOCK_WIDTH), Fixed(SHARE_WIDTH), Fixed(BUTTON)],
                space::WIDE,
            );
        let [[back, play, on], [slower, rate, faster]] = [playing, speed]
            .map(|group| group.columns([Fixed(BUTTON), REST, Fixed(BUTTON)], space::SMALL));
        let buttons = [
            (Transport::Frame(Step::Less), back),
            (Transport::PlayOrPause, play),
            (Transport::Frame(Step::More), on),
            (Transport::Speed(Step::Less), slower),
            (Transport::Speed(Step::More), faster),
            (Transport::Share, share),
            (Transport::Close, close),
        ];
        Self { picture, buttons, seek_bar, hints, rate, clock }
    }
}

impl Areas {
    pub fn draw(&self, canvas: &mut Canvas, session: &dyn Session, readout: &Readout<'_>) {
        let main =
            if readout.stretch.is_some() { Transport::Share } else { Transport::PlayOrPause };
        for (control, area) in self.buttons {
            let (ground, ink) = if control == main { (AMBER, GROUND) } else { (RAISED, INK) };
            canvas.plate(area, radius::ROW, ground);
            symbol(canvas, control, area, ink, readout);
        }
        let figure = Style::heavy(font::BODY, INK);
        canvas.label(&readout.setting, self.rate, figure.centred());
        canvas.label(&clock(session.position()), self.clock, figure);

        let track = self.seek_bar.middle(vec2(self.seek_bar.w, TRACK_HEIGHT));
        let along =
            |moment: Ticks| track.w * moment.0 as f32 / session.length().max(Ticks::ONE).0 as f32;
        let head = vec2(track.x + along(session.position()), track.center().y);
        match &readout.stretch {
            None => {
                progress_bar(canvas, track, along(session.position()) / track.w);
                canvas.disc(head, SYMBOL / 2.0, INK);
            }
            Some(Range { start, end }) => {
                canvas.plate(track, track.h / 2.0, OUTLINE);
                let part =
                    Rect { x: track.x + along(*start), w: along(end.since(*start)), ..track };
                canvas.plate(grown(part, space::SMALL), radius::KEY, TEAL);
                canvas.line(
                    head - Vec2::Y * track.h,
                    head + Vec2::Y * track.h,
                    stroke::BOLD,
                    GROUND,
                );
            }
        }
    }
}

pub fn progress_bar(canvas: &mut Canvas, area: Rect, share: f32) {
    canvas.plate(area, area.h / 2.0, OUTLINE);
    canvas.plate(Rect { w: area.h.max(area.w * share), ..area }, area.h / 2.0, AMBER);
}

fn symbol(canvas: &mut Canvas, control: Transport, area: Rect, ink: Color, readout: &Readout<'_>) {
    let at = area.center();
    let arrow = |way: Vec2, color| icons::ARROW.sized(SYMBOL).tinted(color).pointing(way);
    let bar = |canvas: &mut Canvas, at, width, color| {
        canvas.plate(centred(at, vec2(width, SYMBOL)), stroke::FINE, color)
    };
    match control {
        Transport::PlayOrPause if readout.is_paused => canvas.stamp(at, arrow(Vec2::X, ink)),
        Transport::PlayOrPause => [Vec2::NEG_X, Vec2::X]
            .into_iter()
            .for_each(|way| bar(canvas, at + way * SYMBOL / 4.0, SYMBOL / 3.0, ink)),
        Transport::Frame(step) => {
            let way = if step == Step::More { Vec2::X } else { Vec2::NEG_X };
            canvas.stamp(at - way * stroke::BOLD, arrow(way, INK));
            bar(canvas, at + way * SYMBOL / 2.0, stroke::BOLD, INK);
        }
        Transport::Speed(step) => {
            canvas.text(
                if step == Step::More { "+" } else { "−" },
                at,
                Style::heavy(font::LARGE, INK).centred(),
            );
        }
        Transport::Share => {
            canvas.label(
                readout.share_label,
                area.padded_across(space::SMALL),
                Style::heavy(font::BODY, ink).centred(),
            );
        }
        Transport::Close => {
            let arm = Vec2::splat(SYMBOL * 0.4);
            [arm, arm.perp()]
                .into_iter()
                .for_each(|arm| canvas.line(at - arm, at + arm, stroke::BOLD, INK))
        }
    }
}
