//! The timing beside a race: a bar along the top, and a tower down the left.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::race::FIELD;
use crate::{
    app::{
        draw::{
            Canvas, Color, Sprite, Style, hud,
            palette::{self, GROUND, INK, MUTED, PANEL, PINK, TEAL},
        },
        geometry::{Rect, rect},
        messages::{Messages, Msg, clock},
        screens::{
            Shell,
            page::{Hint, rows},
        },
    },
    sim::{
        Ticks,
        driving::{Race, race::Racer, track::Medal},
    },
};

const BAR: f32 = 25.0;
const TOWER: Rect = rect(6.0, FIELD.y, 82.0, FIELD.h);
const LABEL: Style = Style::label(13.0, MUTED);
const FIGURE: Style = Style::display(25.0, INK);
const SPLIT_SHOWN: Ticks = Ticks(150);

#[derive(Hash)]
struct Watched {
    color: Color,
    place: usize,
    lap: u32,
    best: Option<Ticks>,
}

/// What the timing shows that changes only now and then, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Timing {
    title: String,
    laps: u32,
    /// Each person, or the leader when there is none.
    watched: Vec<Watched>,
    /// Name, colour and whether it is a person's. Empty in a time trial.
    order: Vec<(String, Color, bool)>,
    medals: Option<[Ticks; 3]>,
    hints: Vec<Hint>,
}

fn watched(race: &Race) -> &[Racer] {
    if race.people().is_empty() {
        std::slice::from_ref(race.racer(race.order()[0]))
    } else {
        race.people()
    }
}

impl Timing {
    pub fn of(shell: &Shell, race: &Race) -> Self {
        let watch = |racer: &Racer| Watched {
            color: shell
                .look()
                .livery(race, racer.id)
                .mix(INK, if race.people().is_empty() { 0.45 } else { 0.0 }),
            place: race.place(racer.id),
            lap: (racer.lap.completed + 1).min(race.options.laps),
            best: [racer.lap.best, shell.best_lap()]
                .into_iter()
                .flatten()
                .map(|best| best.lap())
                .min(),
        };
        let line = |&id| {
            (shell.text.driver(race, id), shell.look().livery(race, id), id.0 < race.options.people)
        };
        Self {
            title: shell.title(),
            laps: race.options.laps,
            watched: watched(race).iter().map(watch).collect(),
            order: race.order().iter().filter(|_| race.options.cars > 1).map(line).collect(),
            medals: shell
                .session()
                .medals
                .map(|medals| std::array::from_fn(|medal| medals.time(Medal::VARIANTS[medal]))),
            hints: shell.race_hints(),
        }
    }

    /// Where one watched car's figures start.
    fn left_of(&self, index: usize) -> f32 {
        FIELD.x + 2.0 + index as f32 * 296.0
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &Messages) {
        for (index, car) in self.watched.iter().enumerate() {
            let at = |x: f32| vec2(self.left_of(index) + x, BAR);
            canvas.plate(rect(at(0.0).x, 7.0, 76.0, 36.0), 10.0, car.color);
            match self.medals {
                Some(_) => canvas.stamp(at(38.0), Sprite::Stopwatch.sized(28.0).painted(GROUND)),
                None => drop(canvas.text(
                    text.place(car.place),
                    at(38.0),
                    Style::display(26.0, GROUND).centred().within(72.0),
                )),
            }
            canvas.text(&text[Msg::Lap], at(88.0), LABEL.within(36.0));
            canvas.text(&format!("{}/{}", car.lap, self.laps), at(125.0), FIGURE);
            if self.watched.len() == 1 {
                canvas.text(&text[Msg::Best], at(424.0), LABEL.right());
                canvas.text(&car.best.map_or("–".into(), clock), at(432.0), FIGURE);
            }
        }
        if self.watched.len() < 3 {
            let hints = hud::hint_line_width(canvas, &self.hints);
            hud::hint_line(canvas, &self.hints, vec2(FIELD.right() - hints / 2.0, BAR));
            let right = FIELD.right() - hints - 26.0;
            canvas.text(
                &self.title,
                vec2(right, BAR),
                Style::heavy(19.0, INK).right().within(right - self.left_of(2) + 20.0),
            );
        }
        self.tower(canvas);
    }

    fn tower(&self, canvas: &mut Canvas) {
        for ((place, (name, color, is_person)), row) in
            (1..).zip(&self.order).zip(rows(TOWER, 78.3, 5.0))
        {
            let (ground, ink) = if *is_person { (*color, GROUND) } else { (PANEL, INK) };
            canvas.plate(row, 9.0, ground);
            canvas.text(
                &place.to_string(),
                row.point() + vec2(17.0, 27.0),
                Style::display(24.0, ink).centred(),
            );
            canvas.stamp(
                row.point() + vec2(55.0, 27.0),
                Sprite::Car.sized(super::CAR_SIZE).painted(*color).pointing(Vec2::X),
            );
            canvas.text(
                name,
                vec2(row.center().x, row.y + 58.0),
                Style::body(16.0, ink).centred().within(row.w - 6.0),
            );
        }
        for ((&medal, time), row) in Medal::VARIANTS
            .iter()
            .zip(self.medals.into_iter().flatten())
            .zip(rows(TOWER, 84.0, 5.0))
        {
            canvas.plate(row, 9.0, PANEL);
            canvas.stamp(
                vec2(row.center().x, row.y + 30.0),
                Sprite::Medal.sized(42.0).painted(palette::medal(medal)),
            );
            canvas.text(
                &clock(time),
                vec2(row.center().x, row.y + 67.0),
                Style::heavy(17.0, INK).centred(),
            );
            if self.watched[0].best.is_some_and(|best| best <= time) {
                canvas.border(row, 9.0, 2.0, palette::medal(medal));
            }
        }
    }

    pub fn draw_clocks(&self, canvas: &mut Canvas, shell: &Shell, race: &Race) {
        for (index, racer) in watched(race).iter().enumerate() {
            // A finished lap stays up for a moment, to be read.
            let running = race.time().since(racer.lap.began);
            let held =
                racer.lap.last.filter(|_| running < Ticks(80) || racer.lap.finished.is_some());
            let (time, color) = held.map_or((running, INK), |last| (last.lap(), palette::AMBER));
            canvas.text(
                &clock(time),
                vec2(self.left_of(index) + 198.0, BAR),
                Style::display(FIGURE.size, color),
            );
        }
        if let Some(split) =
            shell.session().split.filter(|split| race.time().since(split.at) < SPLIT_SHOWN)
        {
            let (sign, color) =
                if split.time <= split.to_beat { ('−', TEAL) } else { ('+', PINK) };
            let gap = Ticks(split.time.0.abs_diff(split.to_beat.0));
            canvas.text(
                &format!("{sign}{}", clock(gap)),
                vec2(self.left_of(0) + 288.0, BAR),
                Style::heavy(21.0, color),
            );
        }
    }
}
