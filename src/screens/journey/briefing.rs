//! Before a mission starts: what it asks, and what the region's rival has to say.

use glam::{Vec2, vec2};

use super::{panels, speech};
use crate::{
    games::journey::{JourneyMsg, Mission, Progress, stars},
    gfx::{
        Canvas, LAYOUT, Rect, Style, centred, grown,
        palette::{AMBER, GROUND, INK, PINK, TEAL},
    },
    screens::context::Context,
    ui::{
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Messages, Msg},
        toast,
    },
};

const WIDTH: f32 = 690.0;
const TARGETS: Vec2 = vec2(640.0, 32.0);
const FACE_OFF_HEIGHT: f32 = 104.0;
/// From the middle of the screen to where the card would like to be.
const OFFSET: f32 = 190.0;

/// Over the game, and off `players` where it can be.
pub fn draw(canvas: &mut Canvas, mission: &Mission, players: &[Rect], context: &Context) {
    let (text, said) = (&context.text, mission.speech_before(&context.text));
    let [title, line] = [font::HEADING, font::BODY].map(font::line);
    let speech = if said.is_some() { speech::HEIGHT + space::SMALL } else { 0.0 };
    let face_off = if mission.is_duel() { FACE_OFF_HEIGHT } else { 0.0 };
    let heights = [title, face_off, line, TARGETS.y, speech, line];
    let size = vec2(WIDTH, heights.iter().sum::<f32>() + 5.0 * space::TIGHT + 2.0 * space::LARGE);
    let is_high = players.iter().any(|player| player.y > LAYOUT.center().y);
    let height = LAYOUT.center().y + if is_high { -OFFSET } else { OFFSET };
    let Some((_, area)) = toast::clear_place(canvas, &[size], height, players) else { return };
    let [rim, accent] = if mission.is_duel() { [PINK; 2] } else { [AMBER, TEAL] };
    canvas.plate(area, radius::DIALOG, GROUND);
    canvas.border(area, radius::DIALOG, stroke::BOLD, rim);

    let [title, face_off, goal, targets, speech, prompt] = grown(area, -space::LARGE)
        .padded_across(space::SMALL)
        .rows(heights.map(Fixed), space::TIGHT);
    let [name, heading] = title.columns([REST, Fixed(220.0)], space::SMALL);
    canvas.label(&mission.name(text), name, Style::display(font::HEADING, INK));
    canvas.label(
        &panels::heading(mission, text),
        heading,
        Style::label(font::LABEL, accent).right(),
    );
    if mission.is_duel() {
        draw_face_off(canvas, mission, face_off, text);
    }
    canvas.label(&mission.goal_line(text), goal, Style::body(font::BODY, INK));
    let won = Progress::of(&context.profile.records).stars(mission);
    stars::draw_targets(canvas, mission, won, targets.middle(TARGETS), text);
    if let Some(said) = said {
        speech::draw(canvas, &said, speech.middle(vec2(speech.w, speech::HEIGHT)));
    }
    canvas.label(&text[Msg::PressArrow], prompt, Style::heavy(font::BODY, AMBER).centred());
}

/// The player and the rival, each on their own colour, on either side of a slash.
fn draw_face_off(canvas: &mut Canvas, mission: &Mission, area: Rect, text: &Messages) {
    let (middle, own) = (area.center(), canvas.look.player(0));
    let slash = vec2(0.2, -0.5) * area.h;
    for (side, color) in [(-1.0, own), (1.0, PINK)] {
        let (gap, end) = (Vec2::X * side * space::TIGHT, Vec2::X * side * area.w / 2.0);
        let corners = [gap + slash, end + slash.with_x(0.0), end - slash.with_x(0.0), gap - slash];
        let outline = Vec::from(corners.map(|corner| middle + corner));
        canvas.fill(&[outline], |at| GROUND.mix(color, 0.5 - (at.x - middle.x).abs() / area.w));
    }
    let (apart, size) = (Vec2::X * 0.22 * area.w, 0.85 * area.h);
    mission.way.game.draw_body(canvas, middle - apart, size, own);
    if let Some(rival) = mission.opponent() {
        rival.portrait.draw(canvas, centred(middle + apart, Vec2::splat(1.1 * size)));
    }
    canvas.disc(middle, font::TITLE, GROUND);
    canvas.text(&text[JourneyMsg::DuelSign], middle, Style::display(font::TITLE, INK).centred());
}
