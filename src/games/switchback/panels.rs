//! The bar over the town, and the signs that stand on it between one town and the next.

use glam::{Vec2, vec2};

use super::{
    TownMsg, advice::Advice, areas::Areas, figures::Pose, palette::BOOST, pieces, sprites,
};
use crate::{
    games::{Hud, medal_stamp},
    gfx::{
        Canvas, Rect, Style, centred, grown, key_of,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED},
        pop,
    },
    sim::{
        Direction, Score, Ticks,
        switchback::{FULL_BOOST, Itinerary, Phase, Switchback, Targets},
    },
    ui::{
        hints::{self, Hint},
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
    worth: [Rect; 2],
    boost: [Rect; 2],
    advice: Rect,
    dots: [Rect; 2],
    lives: [Rect; 2],
    goal: [Rect; 2],
}

impl Cells {
    fn new(head: Rect) -> Self {
        let row =
            head.middle(vec2(head.w.min(WIDEST_BAR), FIGURES_HEIGHT)).padded_across(space::LARGE);
        let widths = [
            Fixed(150.0),
            Fixed(84.0),
            Fixed(150.0),
            REST,
            Fixed(70.0),
            Fixed(104.0),
            Fixed(126.0),
        ];
        let [score, worth, boost, advice, dots, lives, goal] = row.columns(widths, space::LARGE);
        let [score, worth, boost, dots, lives, goal] = [score, worth, boost, dots, lives, goal]
            .map(|cell| cell.rows([Fixed(font::line(font::LABEL)), REST], space::NONE));
        Self { score, worth, boost, advice: grown(advice, -space::TIGHT), dots, lives, goal }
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
        let about = || hud.resources.stage_words(&*game.town).1;
        let title = (game.tick.is_zero() && hud.is_held).then(|| (title(game, hud), about()));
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
        let labels: [(&dyn Message, _); 5] = [
            (&Msg::Score, cells.score),
            (&TownMsg::TownWorth, cells.worth),
            (&TownMsg::TownBoost, cells.boost),
            (&TownMsg::TownDots, cells.dots),
            (&TownMsg::TownLives, cells.lives),
        ];
        for (name, [label, _]) in labels {
            canvas.label(&text[name], label, LABEL);
        }
        canvas.plate(cells.gauge(), radius::KEY, RAISED);
        canvas.plate(cells.advice, radius::BUTTON, GROUND);
    }

    pub fn draw_keys(&self, canvas: &mut Canvas, areas: &Areas) {
        canvas.rect(areas.foot, PANEL);
        hints::line(canvas, &self.hints, areas.foot);
    }
}

pub fn draw_figures(canvas: &mut Canvas, areas: &Areas, game: &Switchback, hud: &Hud<'_>) {
    let cells = Cells::new(areas.head);
    for (words, [_, value], color) in [
        (grouped(game.score), cells.score, AMBER),
        (format!("×{}", game.worth), cells.worth, pieces::dot_color(game.worth)),
        (game.food.count().to_string(), cells.dots, INK),
    ] {
        canvas.label(&words, value, Style::display(font::HEADING, color));
    }

    let (gauge, share) = (cells.gauge(), game.boost_left.0 as f32 / FULL_BOOST.0 as f32);
    let bolt = sprites::BOLT.sized(26.0).tinted(if share > 0.0 { BOOST } else { OUTLINE });
    canvas.stamp(vec2(cells.boost[1].x + 10.0, gauge.center().y), bolt);
    if share > 0.0 {
        let inside = grown(gauge, -stroke::BOLD);
        canvas.gradient(Rect { w: inside.w * share, ..inside }, BOOST.mix(INK, 0.4), BOOST);
    }
    if !hud.has_goal {
        draw_goal(canvas, cells.goal, game, hud);
    }
}

/// All that `draw_status` shows.
pub fn status_key(game: &Switchback, hud: &Hud<'_>) -> u64 {
    let advice = Advice::for_all(game);
    let words = match game.phase {
        Phase::Running => advice.words(game, hud.resources.text),
        _ => title(game, hud),
    };
    key_of((game.lives, words, advice.color(), advice.needs_change))
}

/// The lives and the advice, which change seldom enough for the backdrop.
pub fn draw_status(canvas: &mut Canvas, areas: &Areas, game: &Switchback, hud: &Hud<'_>) {
    let cells = Cells::new(areas.head);
    let lives = cells.lives[1];
    let pitch = (lives.w / game.lives.max(1) as f32).min(30.0);
    for life in 0..game.lives {
        let at = vec2(lives.x + 12.0 + pitch * life as f32, lives.center().y);
        Pose { scale: 0.62, ..Pose::muncher(canvas.look.player(0), Direction::East) }
            .draw(canvas, at);
    }
    draw_advice(canvas, cells.advice, game, hud);
}

/// The next medal's score, or else the best one.
fn draw_goal(canvas: &mut Canvas, [label, value]: [Rect; 2], game: &Switchback, hud: &Hud<'_>) {
    let (text, style) = (hud.resources.text, Style::display(font::LARGE, INK));
    let next = Targets::in_game(game).and_then(|targets| {
        targets.next_after(game.score).map(|medal| (medal, targets.score(medal)))
    });
    if let Some((medal, score)) = next.filter(|_| !hud.has_target) {
        let [picture, figure] = value.columns([Fixed(28.0), REST], space::TIGHT);
        canvas.label(&text[TownMsg::TownGoal], label, LABEL);
        canvas.stamp(picture.center(), medal_stamp(medal, true, 30.0));
        canvas.label(&grouped(score), figure, style);
    } else {
        let best = grouped(game.score.max(hud.to_beat.unwrap_or_default()));
        canvas.label(hud.best_label(), label, LABEL);
        canvas.label(if hud.is_unranked { &text[Msg::Unranked] } else { &best }, value, style);
    }
}

fn draw_advice(canvas: &mut Canvas, area: Rect, game: &Switchback, hud: &Hud<'_>) {
    let inside = area.padded_across(space::MEDIUM);
    if game.phase != Phase::Running {
        canvas.label(&title(game, hud), inside, Style::heavy(font::BODY, INK).centred());
        return;
    }
    let advice = Advice::for_all(game);
    canvas.border(area, radius::BUTTON, stroke::PLAIN, advice.color());
    let room = match advice.needs_change {
        true => hints::caps_at_right(canvas, &hud.action_caps, inside),
        false => inside,
    };
    let words = advice.words(game, hud.resources.text);
    canvas.label(&words, room, Style::heavy(font::BODY, advice.color()).centred());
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
