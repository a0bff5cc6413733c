//! Over a mission in play: its goal, how near each star is, its clock, and any tip.

use glam::{Vec2, vec2};

use crate::{
    games::{
        Hud, Press, Tip,
        journey::{BAR_HEIGHT, Referee, stars},
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style, View, centred, ease_out, grown,
        palette::{AMBER, INK, MUTED, PINK, RAISED, TEAL},
    },
    screens::context::Context,
    sim::{Direction, Measure, STARS, Ticks},
    ui::{
        hints,
        input::{Cap, Device, Steering},
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        pill,
    },
};

const URGENT: Ticks = Ticks::seconds(5);
const STAR_SIZE: f32 = 34.0;
const CLOCK_RADIUS: f32 = 20.0;
/// From the edge to the middle of a tip's words.
const TIP_MARGIN: f32 = 26.0;
/// A tip's key is larger than a hint's, and stands this far from the player.
const KEY_SCALE: f32 = 1.2;
const KEY_DISTANCE: f32 = 50.0;

pub fn draw(canvas: &mut Canvas, referee: &Referee, hud: &Hud<'_>) {
    let (mission, text) = (referee.mission, hud.resources.text);
    let inside = grown(Rect { h: BAR_HEIGHT, ..LAYOUT }, -space::TIGHT)
        .padded_across(space::MARGIN - space::LARGE);
    let [goal, count, targets, clock] =
        inside.columns([REST, Fixed(130.0), Fixed(400.0), Fixed(2.0 * CLOCK_RADIUS)], space::LARGE);
    canvas.label(&mission.goal_line(text), goal, Style::heavy(font::BODY, INK));

    // A count that runs all the time would never stop jumping.
    let is_stepwise = !mission.goal.measure.is_time()
        && !matches!(mission.goal.measure, Measure::Lead | Measure::Distance);
    let jump = if is_stepwise && !canvas.look.is_calm {
        1.0 - ease_out(5.0 * hud.seconds(referee.count_age))
    } else {
        0.0
    };
    let style = Style::display(font::HEADING, AMBER).right().scaled(1.0 + 0.25 * jump);
    let unit = mission.unit(text);
    let [figure, caption] =
        count.rows([REST, Fixed(if unit.is_empty() { 0.0 } else { font::LABEL })], space::NONE);
    canvas.label(&mission.figure(referee.count(), text), figure, style);
    canvas.label(unit, caption, Style::body(font::LABEL, MUTED).right());

    let cells = targets.grid(STARS, 1, space::MEDIUM);
    for (star, (target, cell)) in mission.targets(text).iter().zip(cells).enumerate() {
        draw_target(canvas, referee, star, target, cell, hud);
    }
    draw_clock(canvas, referee, clock.center());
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

/// The key stands by the player, where their eyes are. The words keep to an edge, and hide no play.
pub fn draw_tip(canvas: &mut Canvas, tip: Tip, player: Vec2, device: Device, context: &Context) {
    let cap = tip.press.map(|press| cap(press, device, context.game.steering, context));
    let edge = if player.y < 3.0 * TIP_MARGIN { LAYOUT.h - TIP_MARGIN } else { TIP_MARGIN };
    pill(canvas, &context.text[tip.words], vec2(LAYOUT.center().x, edge), AMBER);
    let side = if player.y < 2.0 * KEY_DISTANCE { 1.0 } else { -1.0 };
    let origin = (player + Vec2::Y * side * KEY_DISTANCE)
        .clamp(Vec2::splat(KEY_DISTANCE), LAYOUT.size() - KEY_DISTANCE);
    canvas.viewed(View { origin, scale: KEY_SCALE }, |canvas| {
        if let Some(key) = &cap {
            let area = centred(Vec2::ZERO, vec2(hints::cap_width(canvas, key), hints::CAP_HEIGHT));
            canvas.plate(grown(area, stroke::BOLD), radius::ROW, AMBER);
            hints::caps(canvas, cap.as_slice(), area);
        }
    });
}
