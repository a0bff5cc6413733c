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

/// What seldom changes, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Panels {
    title: String,
    theme: Theme,
    hints: Vec<Hint>,
    action: Option<Cap>,
    /// Before the start, it takes the place of the figures, unless it has a bar of its own.
    has_lesson: bool,
}

impl Panels {
    pub fn of(game: &Blitz, plan: &Plan, areas: &Areas, hud: &Hud<'_>) -> Self {
        let (name, _) = hud.resources.stage_words(&*game.level);
        Self {
            title: if plan.way.has(Feature::Daily) { plan.date.to_string() } else { name },
            theme: super::theme(game),
            hints: hud.hints.clone(),
            action: hud.action_caps.first().cloned(),
            has_lesson: hud.is_held && game.tick.is_zero() && areas.lesson.is_none(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas, text: &Messages) {
        [areas.head, areas.foot].into_iter().for_each(|bar| plate(canvas, bar, self.theme));
        canvas.label(&text[BlitzMsg::TrainLabel], areas.train.label, LABEL);
        canvas.label(&text[BlitzMsg::BlastLabel], areas.blasts.label, LABEL);
        train_cells(areas.train).for_each(|cell| canvas.plate(cell, cell.w / 2.0, RAISED));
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
        gear_bars(areas.gear).for_each(|bar| canvas.rect(bar, RAISED));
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
        draw_stock(canvas, areas, game, hud);
        if self.has_lesson {
            return;
        }
        canvas.label(
            &grouped(game.score),
            areas.score.value,
            Style::display(areas.score.size, AMBER),
        );
        draw_gear(canvas, areas.gear, game.gear, game.multiplier());
        if !hud.has_goal {
            draw_clock(canvas, areas.clock, game.time_left(), hud);
            draw_best(canvas, areas.best, game.score, chart, hud);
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

fn draw_gear(canvas: &mut Canvas, figure: Figure, gear: Gear, multiplier: u32) {
    let [number, _] = gear_parts(figure);
    let style = Style::display(figure.size, gear_color(gear.number()));
    canvas.label(&format!("×{multiplier}"), number, style);
    for (bar, number) in gear_bars(figure).zip(1..) {
        let filled = ((gear.number() + 1) as f32 + gear.progress() - number as f32).min(1.0);
        if filled > 0.0 {
            let h = bar.h * filled;
            canvas.rect(Rect { y: bar.bottom() - h, h, ..bar }, gear_color(number));
        }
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

/// How far ahead of the best game's pace this one is, or with no such game, the next medal.
fn draw_best(canvas: &mut Canvas, figure: Figure, score: Score, chart: &Chart, hud: &Hud<'_>) {
    let text = hud.resources.text;
    let medal = chart.targets.and_then(|targets| {
        targets.next_after(score).map(|medal| (targets.score(medal), metal(medal)))
    });
    let (label, value, color) = match (chart.standing(), medal) {
        _ if hud.is_unranked => (&text[Msg::Best], text[Msg::Unranked].to_owned(), MUTED),
        (Some([own, best]), _) if !hud.has_target => {
            let (sign, color) = if own >= best { ('+', TEAL) } else { ('-', PINK) };
            let gap = grouped(Score(own.0.abs_diff(best.0)));
            (&text[BlitzMsg::AgainstBest], format!("{sign}{gap}"), color)
        }
        (None, Some((target, color))) if !hud.has_target => {
            (&text[BlitzMsg::NextMedal], grouped(target), color)
        }
        _ => (hud.best_label(), grouped(score.max(hud.to_beat.unwrap_or_default())), INK),
    };
    canvas.label(label, figure.label, LABEL);
    canvas.label(&value, figure.value, Style::display(figure.size, color));
}

fn train_parts(figure: Figure) -> [Rect; 2] {
    figure.value.columns([Fixed(34.0), REST], space::TIGHT)
}

fn train_cells(figure: Figure) -> impl Iterator<Item = Rect> {
    let [_, meter] = train_parts(figure);
    meter.middle(vec2(meter.w, space::LARGE)).grid(Train::LONGEST, 1, space::TIGHT)
}

/// The train's length and the blasts that are left.
fn draw_stock(canvas: &mut Canvas, areas: &Areas, game: &Blitz, hud: &Hud<'_>) {
    let (length, [number, _]) = (game.train.followers.len(), train_parts(areas.train));
    let glint = (8.0 * hud.flourish_time(game.tick)).sin().abs();
    let color = if game.train.is_full() { AMBER.mix(INK, glint) } else { TRAIN };
    canvas.label(&length.to_string(), number, Style::heavy(areas.train.size, color));
    for cell in train_cells(areas.train).take(length) {
        let pip = icons::DISC.sized(cell.h).tinted(color);
        canvas.stamp(cell.center(), pip.stretched(vec2(1.2 * cell.w / cell.h, 1.1)));
    }
    let row = Rect { w: MOST_BLASTS as f32 * areas.blasts.value.h, ..areas.blasts.value };
    for (cell, index) in row.grid(MOST_BLASTS as usize, 1, space::NONE).zip(0..) {
        let color = if index < game.blasts { AMBER } else { RAISED };
        canvas.stamp(cell.center(), sprites::BLAST.sized(cell.h).tinted(color));
    }
}
