//! Over a mission in play: its goal, how near each star is, its clock, and any tip.

use glam::{Vec2, vec2};

use crate::{
    games::{
        Hud, Press, Tip,
        journey::{BAR_HEIGHT, Referee, stars},
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style, View, centred, ease_out, grown,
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
const TIP_HEIGHT: f32 = 36.0;
/// A tip's key is larger than a hint's.
const TIP_SCALE: f32 = 1.3;
/// How far from the player a tip stands.
const TIP_DISTANCE: f32 = 78.0;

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
    canvas.label(&mission.figure(referee.count(), text), count, style);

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

/// Beside the player, where their eyes are.
pub fn draw_tip(canvas: &mut Canvas, tip: Tip, player: Vec2, device: Device, context: &Context) {
    let (words, style) = (&context.text[tip.words], Style::heavy(font::SMALL, INK));
    let cap = tip.press.map(|press| cap(press, device, context.game.steering, context));
    let cap_width = cap.as_ref().map_or(0.0, |cap| hints::cap_width(canvas, cap) + space::SMALL);
    let size = vec2(cap_width + canvas.text_width(words, style) + 2.0 * space::LARGE, TIP_HEIGHT);
    let side = if player.y < 2.0 * TIP_DISTANCE { 1.0 } else { -1.0 };
    let margin = TIP_SCALE * size / 2.0 + space::SMALL;
    let origin = (player + Vec2::Y * side * TIP_DISTANCE).clamp(margin, LAYOUT.size() - margin);
    canvas.viewed(View { origin, scale: TIP_SCALE }, |canvas| {
        let area = centred(Vec2::ZERO, size);
        canvas.plate(area, area.h / 2.0, GROUND.faded(0.85));
        canvas.border(area, area.h / 2.0, stroke::PLAIN, if cap.is_some() { AMBER } else { TEAL });
        let inside = area.padded_across(space::LARGE);
        hints::caps(canvas, cap.as_slice(), Rect { w: cap_width - space::SMALL, ..inside });
        canvas.text(words, vec2(inside.x + cap_width, 0.0), style);
    });
}
