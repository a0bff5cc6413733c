//! The bar over the town, and the signs that stand on it between one town and the next.

use glam::{Vec2, vec2};

use super::{
    TownMsg, advice::Advice, areas::Areas, figures::Pose, palette::BOOST, pieces, sprites,
};
use crate::{
    games::{Hud, medal_stamp},
    gfx::{
        Canvas, Color, Rect, Style, centred, grown,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED},
        pop,
    },
    sim::{
        Direction, Medal, Score, Ticks,
        switchback::{FULL_BOOST, Itinerary, Phase, Switchback, Targets, time_bonus},
    },
    ui::{
        hints::{self, Hint},
        input::Cap,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Message, Messages, Msg, grouped},
    },
};

const LABEL: Style = Style::label(font::LABEL, MUTED);
const FIGURES_HEIGHT: f32 = 56.0;
const WIDEST_BAR: f32 = 1400.0;
const SIGN: Vec2 = vec2(560.0, 190.0);
/// The finish is left to be seen before the sign covers it.
const SIGN_DELAY: Ticks = Ticks(25);

/// Each but the advice is a label over a value.
struct Cells {
    score: [Rect; 2],
    multiplier: [Rect; 2],
    boost: [Rect; 2],
    advice: Rect,
    dots: [Rect; 2],
    lives: [Rect; 2],
    time: [Rect; 2],
    goal: [Rect; 2],
}

impl Cells {
    fn new(head: Rect) -> Self {
        let row =
            head.middle(vec2(head.w.min(WIDEST_BAR), FIGURES_HEIGHT)).padded_across(space::LARGE);
        let widths = [
            Fixed(124.0),
            Fixed(104.0),
            Fixed(112.0),
            REST,
            Fixed(52.0),
            Fixed(84.0),
            Fixed(110.0),
            Fixed(122.0),
        ];
        let [score, multiplier, boost, advice, dots, lives, time, goal] =
            row.columns(widths, space::MEDIUM);
        let [score, multiplier, boost, dots, lives, time, goal] =
            [score, multiplier, boost, dots, lives, time, goal]
                .map(|cell| cell.rows([Fixed(font::line(font::LABEL)), REST], space::NONE));
        Self {
            score,
            multiplier,
            boost,
            advice: grown(advice, -space::TIGHT).padded_across(space::TIGHT),
            dots,
            lives,
            time,
            goal,
        }
    }

    fn gauge(&self) -> Rect {
        let [_, gauge] = self.boost[1].columns([Fixed(24.0), REST], space::TIGHT);
        gauge.middle(vec2(gauge.w, 18.0))
    }
}

/// What seldom changes, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Frame {
    /// The town's name and the line about it, which take the bar until the first press.
    title: Option<(String, String)>,
    hints: Vec<Hint>,
}

impl Frame {
    pub fn of(game: &Switchback, hud: &Hud<'_>) -> Self {
        let about = || match game.itinerary {
            Itinerary::One(_) => hud.resources.stage_words(&*game.town).1,
            _ => hud.resources.text[TownMsg::AboutSwitchback].to_owned(),
        };
        let title = (game.tick.is_zero() && hud.is_held && !hud.has_goal)
            .then(|| (title(game, hud), about()));
        let label = hud.resources.text[TownMsg::TownChange].to_owned();
        let change =
            (!hud.action_caps.is_empty()).then(|| Hint { caps: hud.action_caps.clone(), label });
        Self { title, hints: change.into_iter().chain(hud.hints.iter().cloned()).collect() }
    }

    pub fn is_title(&self) -> bool {
        self.title.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas, text: &Messages) {
        let (head, cells) = (areas.head, Cells::new(areas.head));
        canvas.gradient(head, GROUND, PANEL);
        canvas.rect(Rect { y: head.bottom() - stroke::PLAIN, h: stroke::PLAIN, ..head }, OUTLINE);
        if areas.has_own_foot {
            self.draw_keys(canvas, areas);
        }
        if let Some((name, about)) = &self.title {
            let row = head.padded_across(space::WIDE);
            let width = canvas.label(
                name,
                Rect { w: row.w / 2.0, ..row },
                Style::display(font::TITLE, AMBER),
            );
            let [_, rest] = row.columns([Fixed(width), REST], space::HUGE);
            canvas.label(about, rest, Style::heavy(font::BODY, INK));
            return;
        }
        let labels: [(&dyn Message, _); 6] = [
            (&Msg::Score, cells.score),
            (&TownMsg::TownMultiplier, cells.multiplier),
            (&TownMsg::TownBoost, cells.boost),
            (&TownMsg::TownDots, cells.dots),
            (&TownMsg::TownLives, cells.lives),
            (&TownMsg::TownTimeBonus, cells.time),
        ];
        for (name, [label, _]) in labels {
            canvas.label(&text[name], label, LABEL);
        }
        let bolt = sprites::BOLT.sized(26.0).tinted(BOOST);
        canvas.stamp(vec2(cells.boost[1].x + 10.0, cells.gauge().center().y), bolt);
        canvas.plate(cells.gauge(), radius::KEY, RAISED);
        canvas.plate(cells.advice, radius::BUTTON, GROUND);
    }

    pub fn draw_keys(&self, canvas: &mut Canvas, areas: &Areas) {
        canvas.rect(areas.foot, PANEL);
        hints::line(canvas, &self.hints, areas.foot);
    }
}

/// What changes too often for the backdrop.
pub fn draw_figures(canvas: &mut Canvas, areas: &Areas, game: &Switchback) {
    let cells = Cells::new(areas.head);
    canvas.label(&grouped(game.score), cells.score[1], Style::display(font::HEADING, AMBER));
    let (inside, share) =
        (grown(cells.gauge(), -stroke::BOLD), game.boost_left.0 as f32 / FULL_BOOST.0 as f32);
    if share > 0.0 {
        canvas.gradient(Rect { w: inside.w * share, ..inside }, BOOST.mix(INK, 0.4), BOOST);
    }
}

/// The rest of the bar. It is drawn into the backdrop, and is also that backdrop's key.
#[derive(Hash)]
pub struct Status {
    multiplier: u32,
    dots: u32,
    lives: u32,
    time_bonus: Score,
    /// The advice, or between towns the town's name.
    words: String,
    color: Color,
    caps: Vec<Cap>,
    goal: Option<Goal>,
}

/// The next medal's score, or else the best one.
#[derive(Hash)]
struct Goal {
    label: String,
    medal: Option<Medal>,
    figure: String,
}

impl Status {
    pub fn of(game: &Switchback, hud: &Hud<'_>) -> Self {
        let advice = Advice::for_all(game);
        let (words, color, needs_change) = match game.phase {
            Phase::Running => {
                (advice.words(game, hud.resources.text), advice.color(), advice.needs_change)
            }
            _ => (title(game, hud), INK, false),
        };
        Self {
            multiplier: game.multiplier,
            dots: game.food.count(),
            lives: game.lives,
            time_bonus: time_bonus(game),
            words,
            color,
            caps: if needs_change { hud.action_caps.clone() } else { Vec::new() },
            goal: (!hud.has_goal).then(|| Goal::of(game, hud)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas) {
        let cells = Cells::new(areas.head);
        for (words, [_, value], size, color) in [
            (
                format!("×{}", self.multiplier),
                cells.multiplier,
                font::HEADING,
                pieces::dot_color(self.multiplier),
            ),
            (self.dots.to_string(), cells.dots, font::HEADING, INK),
            (grouped(self.time_bonus), cells.time, font::LARGE, INK),
        ] {
            canvas.label(&words, value, Style::display(size, color));
        }
        let lives = cells.lives[1];
        let pitch = (lives.w / self.lives.max(1) as f32).min(28.0);
        for life in 0..self.lives {
            let at = vec2(lives.x + 12.0 + pitch * life as f32, lives.center().y);
            Pose { scale: 0.62, ..Pose::muncher(canvas.look.player(0), Direction::East) }
                .draw(canvas, at);
        }
        canvas.border(cells.advice, radius::BUTTON, stroke::PLAIN, self.color);
        let inside = cells.advice.padded_across(space::MEDIUM);
        let room = if self.caps.is_empty() {
            inside
        } else {
            hints::caps_at_right(canvas, &self.caps, inside)
        };
        canvas.label(&self.words, room, Style::heavy(font::BODY, self.color).centred());
        if let Some(goal) = &self.goal {
            goal.draw(canvas, cells.goal);
        }
    }
}

impl Goal {
    fn of(game: &Switchback, hud: &Hud<'_>) -> Self {
        let (text, targets) =
            (hud.resources.text, Targets::in_game(game).filter(|_| !hud.has_target));
        let medal = targets.and_then(|targets| targets.next_after(game.score));
        let (label, figure) = match targets.zip(medal) {
            Some((targets, medal)) => (&text[TownMsg::TownGoal], grouped(targets.score(medal))),
            None if hud.is_unranked => (hud.best_label(), text[Msg::Unranked].to_owned()),
            None => (hud.best_label(), grouped(game.score.max(hud.to_beat.unwrap_or_default()))),
        };
        Self { label: label.to_owned(), medal, figure }
    }

    fn draw(&self, canvas: &mut Canvas, [label, mut value]: [Rect; 2]) {
        canvas.label(&self.label, label, LABEL);
        if let Some(medal) = self.medal {
            let picture;
            [picture, value] = value.columns([Fixed(28.0), REST], space::TIGHT);
            canvas.stamp(picture.center(), medal_stamp(medal, true, 30.0));
        }
        canvas.label(&self.figure, value, Style::display(font::LARGE, INK));
    }
}

fn title(game: &Switchback, hud: &Hud<'_>) -> String {
    match game.itinerary {
        Itinerary::One(_) => hud.resources.stage_words(&*game.town).0,
        _ => format!(
            "{} · {}",
            town_number(hud.resources.text, game.town_number()),
            game.town.design.name
        ),
    }
}

pub fn town_number(text: &Messages, number: u32) -> String {
    text.fill(TownMsg::TownNumber, [("number", number.into())])
}

/// The town's name before it begins, and what it earned once it is cleared.
pub fn draw_sign(canvas: &mut Canvas, areas: &Areas, game: &Switchback, hud: &Hud<'_>) {
    let (text, age) = (hud.resources.text, game.phase_age());
    match game.phase {
        Phase::Ready => {
            sign(canvas, areas.field.middle(vec2(SIGN.x, 80.0)), &title(game, hud), &[], 1.0)
        }
        Phase::Cleared if age >= SIGN_DELAY => {
            let line =
                |name: TownMsg, score: Score| format!("{}  +{}", &text[name], grouped(score));
            let lines = [
                line(TownMsg::CallTimeBonus, game.bonus.time),
                line(TownMsg::CallLifeBonus, game.bonus.lives),
            ];
            let scale = if canvas.look.is_calm {
                1.0
            } else {
                pop(4.0 * hud.seconds(age.since(SIGN_DELAY)))
            };
            let area = areas.field.middle(SIGN);
            sign(canvas, area, &text[TownMsg::CallCleared], &lines, scale);
            if let Some(medal) = game.medal() {
                let at = vec2(area.center().x, area.y - 36.0);
                canvas.stamp(at, medal_stamp(medal, true, 110.0).scaled(scale));
            }
        }
        _ => {}
    }
}

fn sign(canvas: &mut Canvas, area: Rect, heading: &str, lines: &[String], scale: f32) {
    let plate = centred(area.center(), area.size() * scale.max(0.1));
    canvas.plate(plate, radius::DIALOG, GROUND);
    canvas.border(plate, radius::DIALOG, stroke::BOLD, AMBER);
    let (inside, height) = (grown(area, -space::MEDIUM), font::line(font::LARGE));
    let [top, rest] = inside.rows([REST, Fixed(height * lines.len() as f32)], space::NONE);
    canvas.label(heading, top, Style::display(font::TITLE, AMBER).centred().scaled(scale));
    for (line, row) in lines.iter().zip(rest.stack(height, space::NONE)) {
        canvas.label(line, row, Style::heavy(font::BODY, INK).centred().scaled(scale));
    }
}
