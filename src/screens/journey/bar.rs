//! Over a mission in play: its goal, how near each star is, its clock, and any tip.

use glam::{Vec2, vec2};

use crate::{
    games::{
        Hud, Press, Tip,
        journey::{BAR_HEIGHT, Referee, stars},
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style, centred, ease_out, grown,
        palette::{AMBER, GROUND, INK, MUTED, PINK, RAISED, TEAL},
    },
    screens::context::Context,
    sim::{Direction, Measure, STARS, Ticks},
    ui::{
        hints,
        input::{Cap, Device, Steering},
        layout::{Length::Fixed, REST, Split, font, space, stroke},
    },
};

const URGENT: Ticks = Ticks::seconds(5);
const STAR_SIZE: f32 = 34.0;
const CLOCK_RADIUS: f32 = 20.0;
const TIP_HEIGHT: f32 = 40.0;
/// From the player to the middle of a tip.
const TIP_DISTANCE: f32 = 80.0;

pub fn draw(canvas: &mut Canvas, referee: &Referee, hud: &Hud<'_>) {
    let (mission, text) = (referee.mission, hud.resources.text);
    let inside = grown(Rect { h: BAR_HEIGHT, ..LAYOUT }, -space::TIGHT).padded_across(space::LARGE);
    let way = mission.way_to_finish(&referee.meter, text);
    let way_width =
        way.as_ref().map_or(0.0, |(figure, _)| if figure.len() > 3 { 100.0 } else { 50.0 });
    let widths = [REST, Fixed(way_width), Fixed(120.0), Fixed(390.0), Fixed(2.0 * CLOCK_RADIUS)];
    let [goal, finish, count, targets, clock] = inside.columns(widths, space::MEDIUM);
    canvas.label(&mission.goal_line(text), goal, Style::heavy(font::BODY, INK));
    if let Some((figure, unit)) = way {
        draw_count(canvas, &figure, unit, finish, Style::display(font::LARGE, INK).right());
    }

    // A count that runs all the time would never stop jumping.
    let is_stepwise = !mission.goal.measure.is_time()
        && !matches!(mission.goal.measure, Measure::Lead | Measure::Distance);
    let jump = if is_stepwise && !canvas.look.is_calm {
        1.0 - ease_out(5.0 * hud.seconds(referee.count_age))
    } else {
        0.0
    };
    let style = Style::display(font::HEADING, AMBER).right().scaled(1.0 + 0.25 * jump);
    draw_count(canvas, &mission.figure(referee.count(), text), mission.unit(text), count, style);

    let cells = targets.grid(STARS, 1, space::MEDIUM);
    for (star, (target, cell)) in mission.targets(text).iter().zip(cells).enumerate() {
        draw_target(canvas, referee, star, target, cell, hud);
    }
    draw_clock(canvas, referee, clock.center());
}

fn draw_count(canvas: &mut Canvas, figure: &str, unit: &str, area: Rect, style: Style) {
    let [above, below] =
        area.rows([REST, Fixed(if unit.is_empty() { 0.0 } else { font::LABEL })], space::NONE);
    canvas.label(figure, above, style);
    canvas.label(unit, below, Style::body(font::LABEL, MUTED).right());
}

fn draw_target(
    canvas: &mut Canvas,
    referee: &Referee,
    star: usize,
    target: &str,
    cell: Rect,
    hud: &Hud<'_>,
) {
    let (goal, is_won) = (referee.mission.goal, star < referee.stars);
    let is_in_hand = !referee.is_decided() && star < goal.targets_met(&referee.meter);
    let [icon, rest] = cell.columns([Fixed(STAR_SIZE), REST], space::TIGHT);
    let [words, gauge, _] =
        rest.rows([REST, Fixed(space::SMALL), Fixed(space::TIGHT)], space::NONE);
    match star + 1 == referee.stars {
        true => {
            stars::draw_landing(canvas, icon.center(), STAR_SIZE, hud.seconds(referee.star_age))
        }
        false if is_in_hand && !is_won => {
            canvas.stamp(icon.center(), stars::STAR.sized(STAR_SIZE).painted(TEAL))
        }
        false => canvas.stamp(icon.center(), stars::stamp(is_won, STAR_SIZE)),
    }
    canvas.label(
        target,
        words,
        Style::heavy(font::BODY, if is_won || is_in_hand { INK } else { MUTED }),
    );
    let filled = if is_won { 1.0 } else { goal.progress(&referee.meter, star) };
    canvas.rect(gauge, RAISED);
    if filled > 0.0 {
        canvas.rect(Rect { w: gauge.w * filled, ..gauge }, if is_won { AMBER } else { TEAL });
    }
}

fn draw_clock(canvas: &mut Canvas, referee: &Referee, at: Vec2) {
    let (left, limit) = (referee.time_left(), referee.mission.goal.limit);
    let color = if left <= URGENT { PINK } else { INK };
    canvas.ring(at, CLOCK_RADIUS, stroke::HEAVY, RAISED);
    canvas.arc(
        at,
        CLOCK_RADIUS,
        [-90.0, 360.0 * left.0 as f32 / limit.0 as f32],
        stroke::HEAVY,
        color,
    );
    let seconds = left.0.div_ceil(Ticks::PER_SECOND).to_string();
    canvas.text(&seconds, at, Style::heavy(font::BODY, color).centred());
}

fn cap(press: Press, device: Device, steering: Steering, context: &Context) -> Cap {
    match (press, device, steering) {
        (Press::Action, ..) => context.controls.action_cap(device),
        (Press::Arrow(Direction::North), Device::Pad(_), Steering::Wheel) => Cap::Named("A"),
        (Press::Arrow(arrow), ..) => {
            context.controls.steering_caps(device, Steering::Compass).swap_remove(arrow as usize)
        }
    }
}

/// Beside the player, where their eyes are, and off any label and the way that it sends them.
pub fn draw_tip(canvas: &mut Canvas, tip: Tip, player: Vec2, device: Device, context: &Context) {
    let cap = tip.press.map(|press| cap(press, device, context.game.steering, context));
    let (words, style) = (&context.text[tip.words], Style::heavy(font::BODY, INK).centred());
    let key_width = cap.as_ref().map_or(0.0, |cap| hints::cap_width(canvas, cap) + space::SMALL);
    let size = vec2(canvas.text_width(words, style) + key_width + space::HUGE, TIP_HEIGHT);
    let (room, side) = (
        grown(LAYOUT, -space::SMALL),
        if tip.press == Some(Press::Arrow(Direction::North)) { 1.0 } else { -1.0 },
    );
    let x = player.x.clamp(room.x + size.x / 2.0, room.right() - size.x / 2.0);
    let places = [side, -side, 2.0 * side, -2.0 * side]
        .map(|steps| centred(vec2(x, player.y + steps * TIP_DISTANCE), size));
    let is_clear = |&area: &Rect| LAYOUT.encloses(area) && !canvas.has_text_in(area);
    let Some(area) = places.into_iter().find(is_clear) else { return };
    canvas.plate(area, area.h / 2.0, GROUND.faded(0.85));
    canvas.border(area, area.h / 2.0, stroke::PLAIN, AMBER);
    let [key, rest] =
        area.padded_across(space::MEDIUM).columns([Fixed(key_width), REST], space::NONE);
    hints::caps(canvas, cap.as_slice(), key);
    canvas.text(words, rest.center(), style);
}
