//! The bar under a replay: where its parts are, and how they look.

use glam::{Vec2, vec2};

use crate::{
    games::Session,
    gfx::{
        Canvas, LAYOUT, Rect, Style, centred, icons,
        palette::{AMBER, GROUND, INK, OUTLINE, RAISED},
    },
    screens::time::Rate,
    sim::Ticks,
    ui::{
        Step,
        hints::ROW_HEIGHT,
        layout::{Length::Fixed, REST, Split, font, radius, space, span, stroke},
        messages::clock,
    },
};

const BUTTON: f32 = 44.0;
const CLOCK_WIDTH: f32 = 96.0;
const TRACK_HEIGHT: f32 = 8.0;
const SYMBOL: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Close,
    Frame(Step),
    PlayOrPause,
    Speed(Step),
}

pub struct Areas {
    /// The game is shown smaller, above the rest.
    pub picture: Rect,
    pub buttons: [(Transport, Rect); 6],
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
        let [playing, speed, seek_bar, clock, close] = bar
            .padded_across(space::MARGIN)
            .columns([three, three, REST, Fixed(CLOCK_WIDTH), Fixed(BUTTON)], space::WIDE);
        let [[back, play, on], [slower, rate, faster]] = [playing, speed]
            .map(|group| group.columns([Fixed(BUTTON), REST, Fixed(BUTTON)], space::SMALL));
        let buttons = [
            (Transport::Frame(Step::Less), back),
            (Transport::PlayOrPause, play),
            (Transport::Frame(Step::More), on),
            (Transport::Speed(Step::Less), slower),
            (Transport::Speed(Step::More), faster),
            (Transport::Close, close),
        ];
        Self { picture, buttons, seek_bar, hints, rate, clock }
    }
}

impl Areas {
    pub fn draw(&self, canvas: &mut Canvas, session: &dyn Session, rate: Rate, is_paused: bool) {
        for (control, area) in self.buttons {
            canvas.plate(
                area,
                radius::ROW,
                if control == Transport::PlayOrPause { AMBER } else { RAISED },
            );
            symbol(canvas, control, area.center(), is_paused);
        }
        let figure = Style::heavy(font::BODY, INK);
        canvas.label(&format!("{}×", rate.factor()), self.rate, figure.centred());
        canvas.label(&clock(session.position()), self.clock, figure);

        let track = self.seek_bar.middle(vec2(self.seek_bar.w, TRACK_HEIGHT));
        let played =
            track.w * session.position().0 as f32 / session.length().max(Ticks::ONE).0 as f32;
        canvas.plate(track, track.h / 2.0, OUTLINE);
        canvas.plate(Rect { w: played.max(track.h), ..track }, track.h / 2.0, AMBER);
        canvas.disc(vec2(track.x + played, track.center().y), SYMBOL / 2.0, INK);
    }
}

fn symbol(canvas: &mut Canvas, control: Transport, at: Vec2, is_paused: bool) {
    let arrow = |way: Vec2, color| icons::ARROW.sized(SYMBOL).tinted(color).pointing(way);
    let bar = |canvas: &mut Canvas, at, width, color| {
        canvas.plate(centred(at, vec2(width, SYMBOL)), stroke::FINE, color)
    };
    match control {
        Transport::PlayOrPause if is_paused => canvas.stamp(at, arrow(Vec2::X, GROUND)),
        Transport::PlayOrPause => [Vec2::NEG_X, Vec2::X]
            .into_iter()
            .for_each(|way| bar(canvas, at + way * SYMBOL / 4.0, SYMBOL / 3.0, GROUND)),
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
        Transport::Close => {
            let arm = Vec2::splat(SYMBOL * 0.4);
            [arm, arm.perp()]
                .into_iter()
                .for_each(|arm| canvas.line(at - arm, at + arm, stroke::BOLD, INK))
        }
    }
}
