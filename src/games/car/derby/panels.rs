//! What stands over a derby: the scores and the clock, the rule at the start, and each announcement.

use glam::{Vec2, vec2};

use crate::{
    games::{
        Hud, Plan,
        car::arena::ArenaMsg,
        contest::{Contestant, ScoreChip},
    },
    gfx::{
        Canvas, Color, LAYOUT, Rect, Style, centred, grown,
        palette::{AMBER, INK, PINK},
        pop,
    },
    sim::{
        Ticks,
        driving::{Derby, derby::Vehicle},
    },
    ui::{
        hints::{self, Hint},
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::Msg,
        panel, pill,
    },
};

const BAR_HEIGHT: f32 = 56.0;
const CLOCK_WIDTH: f32 = 150.0;
const START_SIZE: Vec2 = vec2(780.0, 136.0);
const FINISH_SIZE: Vec2 = vec2(520.0, 96.0);
/// How long an announcement stays.
const CALL_SECONDS: f32 = 2.0;

pub struct DerbyAreas {
    chips: [Rect; 4],
    clock: Rect,
    pub field: Rect,
}

impl Default for DerbyAreas {
    fn default() -> Self {
        let [bar, field] = LAYOUT.rows([Fixed(BAR_HEIGHT), REST], space::NONE);
        let [first, second, clock, third, fourth] = grown(bar, -space::SMALL)
            .columns([REST, REST, Fixed(CLOCK_WIDTH), REST, REST], space::HUGE);
        Self { chips: [first, second, third, fourth], clock, field }
    }
}

/// Each seat's chip. Those who have retired are faint.
fn chips(canvas: &mut Canvas, derby: &Derby, draw: impl Fn(&mut Canvas, &Vehicle, ScoreChip)) {
    // Two players stand either side of the clock.
    let areas = &DerbyAreas::default().chips[usize::from(derby.vehicles.len() == 2)..];
    for (vehicle, &area) in derby.vehicles.iter().zip(areas) {
        let opacity = if vehicle.retired.is_some() { 0.4 } else { 1.0 };
        canvas.faded(opacity, |canvas| draw(canvas, vehicle, ScoreChip::new(area)));
    }
}

/// What goes in the backdrop.
pub fn draw_names(canvas: &mut Canvas, derby: &Derby, contestants: &[Contestant]) {
    chips(canvas, derby, |canvas, vehicle, chip| {
        chip.draw_owner(canvas, &contestants[vehicle.seat.0])
    });
}

pub fn draw(
    canvas: &mut Canvas,
    derby: &Derby,
    plan: &Plan,
    contestants: &[Contestant],
    hud: &Hud<'_>,
) {
    let (areas, text) = (DerbyAreas::default(), hud.resources.text);
    let most = derby.vehicles.iter().map(|vehicle| vehicle.points).max().unwrap_or(0).max(1);
    chips(canvas, derby, |canvas, &Vehicle { seat, points, .. }, chip| {
        chip.draw_score(canvas, seat.0, &points.to_string(), points as f32 / most as f32)
    });
    if !hud.has_goal {
        clock(canvas, derby, areas.clock);
    }

    let rules = &derby.options.derby;
    let top = vec2(areas.field.center().x, areas.field.y + space::HUGE);
    if let Some(ended) = derby.ended {
        let (words, color) = match derby.leader() {
            Some(winner) => {
                let name = contestants[winner.0].name.as_str();
                (text.fill(Msg::Wins, [("name", name.into())]), canvas.look.player(winner.0))
            }
            None => (text[Msg::Draw].to_owned(), INK),
        };
        let age = hud.seconds(derby.tick.since(ended));
        finish(canvas, &words, color, areas.field.middle(FINISH_SIZE), age);
    } else if !derby.has_started() {
        // While a shared game or one with a goal waits, the screen has its own briefing.
        if !(hud.is_held && (plan.is_together() || hud.has_goal)) {
            start(canvas, derby, plan, areas.field.middle(START_SIZE), hud);
        }
    } else if derby.is_overtime() {
        pill(canvas, &text[ArenaMsg::Overtime], top, PINK);
    } else if derby.is_finale() && hud.seconds(rules.finale.since(derby.time_left())) < CALL_SECONDS
    {
        pill(canvas, &text[ArenaMsg::DoublePoints], top, AMBER);
    }
}

fn whole_seconds(left: Ticks) -> u32 {
    left.0.div_ceil(Ticks::PER_SECOND)
}

/// It swells at the start of each second, unless motion is reduced.
fn beat(canvas: &Canvas, left: Ticks) -> f32 {
    let fresh = (left.0.saturating_sub(1) % Ticks::PER_SECOND) as f32 / Ticks::PER_SECOND as f32;
    if canvas.look.is_calm { 1.0 } else { 1.0 + 0.25 * fresh.powi(6) }
}

fn clock(canvas: &mut Canvas, derby: &Derby, area: Rect) {
    let (left, seconds) = (derby.time_left(), whole_seconds(derby.time_left()));
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    if derby.is_finale() && derby.ended.is_none() {
        let [figure, stakes] = area.columns([Share(2.0), REST], space::NONE);
        let style = Style::display(font::HEADING, PINK).centred().scaled(beat(canvas, left));
        canvas.label(&time, figure, style);
        canvas.label(&format!("×{}", derby.multiplier()), stakes, Style::heavy(font::LARGE, AMBER));
    } else {
        canvas.label(&time, area, Style::display(font::HEADING, INK).centred());
    }
}

/// The one line that is the rule, the keys, and the count.
fn start(canvas: &mut Canvas, derby: &Derby, plan: &Plan, area: Rect, hud: &Hud<'_>) {
    let (text, left) = (hud.resources.text, derby.options.derby.countdown.since(derby.tick));
    panel(canvas, area);
    let [count, words] =
        grown(area, -space::MEDIUM).columns([Fixed(font::HERO), REST], space::SMALL);
    let [title, rule, keys] =
        words.rows([REST, Fixed(font::line(font::BODY)), Fixed(hints::ROW_HEIGHT)], space::TIGHT);
    let style = Style::display(font::HERO, AMBER).centred().scaled(beat(canvas, left));
    canvas.text(&whole_seconds(left).to_string(), count.center(), style);
    canvas.label(&text[plan.way.title], title, Style::display(font::HEADING, AMBER).centred());
    canvas.label(&text[plan.way.about], rule, Style::heavy(font::BODY, INK).centred());
    let dash = (!hud.action_caps.is_empty())
        .then(|| Hint { caps: hud.action_caps.clone(), label: text[ArenaMsg::Dash].to_owned() });
    hints::line(canvas, &Vec::from_iter(dash.into_iter().chain(hud.hints.iter().cloned())), keys);
}

fn finish(canvas: &mut Canvas, words: &str, color: Color, area: Rect, age: f32) {
    let size = if canvas.look.is_calm { 1.0 } else { pop(0.2 + age * 3.0) };
    panel(canvas, centred(area.center(), area.size() * size));
    canvas.label(
        words,
        grown(area, -space::LARGE),
        Style::display(font::HERO, color).centred().scaled(size),
    );
}
