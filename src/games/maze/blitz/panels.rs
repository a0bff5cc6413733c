//! The bars above and below the course.

use glam::{Vec2, vec2};

use super::{
    BlitzMsg, COUNTDOWN,
    areas::Areas,
    chart::Chart,
    pieces::{ASLEEP, TRAIN},
};
use crate::{
    games::{
        Feature, Hud, Plan,
        maze::{
            actors,
            areas::Figure,
            board,
            palette::{FOOD, wall_color},
            panels::{LABEL, caption, plate},
            sprites,
        },
        metal,
    },
    gfx::{
        Canvas, Color, Rect, Style, grown, icons,
        palette::{AMBER, INK, MUTED, PINK, RAISED, TEAL},
        pop,
    },
    sim::{
        Direction, Score, Ticks,
        blitz::{Blitz, Gear, MOST_BLASTS, Train},
        maze::{Prize, Theme},
    },
    ui::{
        hints,
        hints::Hint,
        input::Cap,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Messages, Msg, grouped},
    },
};

/// What the score is measured against.
#[derive(Hash)]
struct Aim {
    label: String,
    /// None while the score itself is the best.
    value: Option<String>,
    color: Color,
}

/// What seldom changes, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Panels {
    title: String,
    theme: Theme,
    hints: Vec<Hint>,
    action: Option<Cap>,
    blasts: u32,
    gear: u32,
    multiplier: u32,
    aim: Option<Aim>,
    /// Before the start, it takes the place of the figures, unless it has a bar of its own.
    has_lesson: bool,
}

impl Panels {
    pub fn of(game: &Blitz, plan: &Plan, areas: &Areas, chart: &Chart, hud: &Hud<'_>) -> Self {
        let (name, _) = hud.resources.stage_words(&*game.level);
        let name = if hud.has_goal { hud.title.clone() } else { name };
        Self {
            title: if plan.way.has(Feature::Daily) { plan.date.to_string() } else { name },
            theme: super::theme(game),
            hints: hud.hints.clone(),
            action: hud.action_caps.first().cloned(),
            blasts: game.blasts,
            gear: game.gear.number(),
            multiplier: game.multiplier(),
            aim: (!hud.has_goal).then(|| Aim::of(game.score, chart, hud)),
            has_lesson: hud.is_held && game.tick.is_zero() && areas.lesson.is_none(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas, text: &Messages) {
        [areas.head, areas.foot].into_iter().for_each(|bar| plate(canvas, bar, self.theme));
        canvas.label(&text[BlitzMsg::TrainLabel], areas.train.label, LABEL);
        canvas.label(&text[BlitzMsg::BlastLabel], areas.blasts.label, LABEL);
        train_cells(areas.train).for_each(|cell| canvas.plate(cell, cell.w / 2.0, RAISED));
        draw_blasts(canvas, areas.blasts, self.blasts);
        hints::caps_at_right(canvas, self.action.as_slice(), areas.blasts.value);
        hints::line_at_right(canvas, &self.hints, areas.hints);
        if let Some(bar) = areas.lesson {
            plate(canvas, bar, self.theme);
            draw_lesson(canvas, grown(bar, -space::MEDIUM), text);
        }
        if self.has_lesson {
            return draw_lesson(canvas, grown(areas.head, -space::MEDIUM), text);
        }
        canvas.label(&text[Msg::Score], areas.score.label, LABEL);
        canvas.label(&text[BlitzMsg::GearLabel], areas.gear.label, LABEL);
        draw_gear(canvas, areas.gear, self.gear, self.multiplier);
        if let Some(Aim { label, value, color }) = &self.aim {
            let style = Style::display(areas.best.size, *color);
            canvas.label(label, areas.best.label, LABEL);
            canvas.label(value.as_deref().unwrap_or_default(), areas.best.value, style);
        }
        let name_style = Style::label(font::LABEL, wall_color(self.theme).mix(INK, 0.3));
        canvas.label(&self.title, areas.title, name_style.centred());
    }

    pub fn draw_figures(
        &self,
        canvas: &mut Canvas,
        areas: &Areas,
        game: &Blitz,
        chart: &Chart,
        hud: &Hud<'_>,
    ) {
        draw_train(canvas, areas, game, hud);
        if self.has_lesson {
            return;
        }
        let score = grouped(game.score);
        canvas.label(&score, areas.score.value, Style::display(areas.score.size, AMBER));
        draw_next_gear(canvas, areas.gear, game.gear);
        if let Some(aim) = &self.aim {
            if aim.value.is_none() {
                canvas.label(&score, areas.best.value, Style::display(areas.best.size, aim.color));
            }
            draw_clock(canvas, areas.clock, game.time_left(), hud);
            chart.draw(canvas, grown(areas.chart, -space::SMALL));
        }
    }
}

/// The whole game in four pictures.
fn draw_lesson(canvas: &mut Canvas, area: Rect, text: &Messages) {
    let steps =
        [BlitzMsg::HowToTrail, BlitzMsg::HowToPrize, BlitzMsg::HowToWake, BlitzMsg::HowToEat];
    for (step, cell) in steps.into_iter().zip(area.grid(steps.len(), 1, space::LARGE)) {
        let [picture, words] = cell.columns([Fixed(cell.h), REST], space::SMALL);
        let (at, size) = (picture.center(), 0.75 * picture.h);
        match step {
            BlitzMsg::HowToTrail => {
                let color = canvas.look.player(0);
                actors::chomper(canvas, at - Vec2::X * 14.0, 17.0, Direction::East, 32.0, color);
                [10.0, 26.0].into_iter().for_each(|x| canvas.disc(at + Vec2::X * x, 4.5, FOOD));
            }
            BlitzMsg::HowToPrize => canvas.stamp(at, board::prize(Prize::Berry).sized(size)),
            BlitzMsg::HowToWake => canvas.stamp(at, sprites::SLEEPER.sized(size).painted(ASLEEP)),
            _ => board::energizer(canvas, at, 1.2),
        }
        caption(canvas, &text[step], words);
    }
}

/// From cool to hot.
pub fn gear_color(number: u32) -> Color {
    let heat = 2.0 * (number - 1) as f32 / (Gear::TOP - 1) as f32;
    if heat < 1.0 { TEAL.mix(AMBER, heat) } else { AMBER.mix(PINK, heat - 1.0) }
}

fn gear_parts(figure: Figure) -> [Rect; 2] {
    figure.value.columns([Fixed(66.0), REST], space::SMALL)
}

/// One for each gear, and each taller than the last.
fn gear_bars(figure: Figure) -> impl Iterator<Item = Rect> {
    let [_, bars] = gear_parts(figure);
    bars.grid(Gear::TOP as usize, 1, space::TIGHT).zip(1..).map(|(cell, number): (Rect, u32)| {
        let h = (cell.h - space::MEDIUM) * (number + 2) as f32 / (Gear::TOP + 2) as f32;
        Rect { y: cell.bottom() - space::SMALL - h, h, ..cell }
    })
}

fn draw_gear(canvas: &mut Canvas, figure: Figure, gear: u32, multiplier: u32) {
    let [number, _] = gear_parts(figure);
    canvas.label(&format!("×{multiplier}"), number, Style::display(figure.size, gear_color(gear)));
    for (bar, number) in gear_bars(figure).zip(1..) {
        canvas.rect(bar, if number <= gear { gear_color(number) } else { RAISED });
    }
}

/// Its bar fills on the way to it.
fn draw_next_gear(canvas: &mut Canvas, figure: Figure, gear: Gear) {
    let next = gear_bars(figure).nth(gear.number() as usize);
    if let Some(bar) = next.filter(|_| gear.progress() > 0.0) {
        let h = bar.h * gear.progress();
        canvas.rect(Rect { y: bar.bottom() - h, h, ..bar }, gear_color(gear.number() + 1));
    }
}

fn draw_clock(canvas: &mut Canvas, area: Rect, left: Ticks, hud: &Hud<'_>) {
    let seconds = left.0.div_ceil(Ticks::PER_SECOND);
    let into_second = hud.flourish_time(Ticks::seconds(seconds).since(left));
    let style = match left <= COUNTDOWN {
        true => Style::display(font::HERO, PINK).scaled(1.0 + 0.1 * (1.0 - pop(3.0 * into_second))),
        false => Style::display(font::HERO, INK),
    };
    canvas.text(&format!("{}:{:02}", seconds / 60, seconds % 60), area.center(), style.centred());
}

impl Aim {
    /// How far ahead of the best game's pace this one is, or with no such game, the next medal.
    fn of(score: Score, chart: &Chart, hud: &Hud<'_>) -> Self {
        let text = hud.resources.text;
        let medal = chart.targets.and_then(|targets| {
            targets.next_after(score).map(|medal| (targets.score(medal), metal(medal)))
        });
        let (label, value, color) = match (chart.standing(), medal) {
            _ if hud.is_unranked => (&text[Msg::Best], Some(text[Msg::Unranked].to_owned()), MUTED),
            (Some([own, best]), _) if !hud.has_target => {
                let (sign, color) = if own >= best { ('+', TEAL) } else { ('-', PINK) };
                let gap = grouped(Score(own.0.abs_diff(best.0)));
                (&text[BlitzMsg::AgainstBest], Some(format!("{sign}{gap}")), color)
            }
            (None, Some((target, color))) if !hud.has_target => {
                (&text[BlitzMsg::NextMedal], Some(grouped(target)), color)
            }
            _ => (hud.best_label(), hud.to_beat.filter(|&best| best > score).map(grouped), INK),
        };
        Self { label: label.to_owned(), value, color }
    }
}

fn train_parts(figure: Figure) -> [Rect; 2] {
    figure.value.columns([Fixed(34.0), REST], space::TIGHT)
}

fn train_cells(figure: Figure) -> impl Iterator<Item = Rect> {
    let [_, meter] = train_parts(figure);
    meter.middle(vec2(meter.w, space::LARGE)).grid(Train::LONGEST, 1, space::TIGHT)
}

fn draw_train(canvas: &mut Canvas, areas: &Areas, game: &Blitz, hud: &Hud<'_>) {
    let (length, [number, _]) = (game.train.followers.len(), train_parts(areas.train));
    let glint = (8.0 * hud.flourish_time(game.tick)).sin().abs();
    let color = if game.train.is_full() { AMBER.mix(INK, glint) } else { TRAIN };
    canvas.label(&length.to_string(), number, Style::heavy(areas.train.size, color));
    for cell in train_cells(areas.train).take(length) {
        let pip = icons::DISC.sized(cell.h).tinted(color);
        canvas.stamp(cell.center(), pip.stretched(vec2(1.2 * cell.w / cell.h, 1.1)));
    }
}

fn draw_blasts(canvas: &mut Canvas, figure: Figure, left: u32) {
    let row = Rect { w: MOST_BLASTS as f32 * figure.value.h, ..figure.value };
    for (cell, index) in row.grid(MOST_BLASTS as usize, 1, space::NONE).zip(0..) {
        let color = if index < left { AMBER } else { RAISED };
        canvas.stamp(cell.center(), sprites::BLAST.sized(cell.h).tinted(color));
    }
}
