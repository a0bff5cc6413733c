//! Before a mission starts: what it asks, and what its opponent has to say.

use glam::{Vec2, vec2};

use super::panels;
use crate::{
    games::journey::{Mission, Progress, stars},
    gfx::{
        Canvas, LAYOUT, Rect, Style, grown,
        palette::{AMBER, GROUND, INK, TEAL},
    },
    screens::context::Context,
    ui::{
        layout::{Length::Fixed, Split, font, radius, space, stroke},
        messages::Msg,
    },
};

const WIDTH: f32 = 680.0;
const TARGETS: Vec2 = vec2(600.0, 32.0);

const DIMMING: f32 = 0.45;

/// Over the game, on the half of the screen that `player` is not on.
pub fn draw(
    canvas: &mut Canvas,
    mission: &Mission,
    player: Option<Vec2>,
    context: &Context,
    game: &dyn Fn(&mut Canvas),
) {
    let won = Progress::of(&context.profile.records).stars(mission);
    let is_high = player.is_some_and(|at| at.y > LAYOUT.center().y);
    canvas.backdrop((mission.name(&context.text), won, is_high), |canvas| {
        game(canvas);
        canvas.veil(GROUND.faded(DIMMING));
        draw_card(canvas, mission, won, is_high, context);
    });
}

fn draw_card(canvas: &mut Canvas, mission: &Mission, won: usize, is_high: bool, context: &Context) {
    let (text, duel) = (&context.text, mission.duel(&context.text));
    let speech = if duel.is_some() { panels::SPEECH_HEIGHT } else { 0.0 };
    let lines = [font::SMALL, font::TITLE, font::BODY].map(font::line);
    let heights = [lines[0], lines[1], speech, lines[2], TARGETS.y, lines[2]];
    let size = vec2(WIDTH, heights.iter().sum::<f32>() + 5.0 * space::TIGHT + 2.0 * space::LARGE);
    let room = grown(LAYOUT, -space::MARGIN);
    let area =
        Rect { y: if is_high { room.y } else { room.bottom() - size.y }, ..room.middle(size) };
    canvas.plate(area, radius::DIALOG, GROUND);
    canvas.border(area, radius::DIALOG, stroke::PLAIN, AMBER);

    let [heading, name, speech, goal, targets, prompt] =
        grown(area, -space::LARGE).rows(heights.map(Fixed), space::TIGHT);
    canvas.label(
        &panels::heading(mission, text),
        heading,
        Style::label(font::LABEL, TEAL).centred(),
    );
    canvas.label(&mission.name(text), name, Style::display(font::TITLE, INK).centred());
    if let Some(duel) = duel {
        panels::draw_speech(canvas, &duel.character, &duel.taunt, speech);
    }
    canvas.label(&mission.goal_line(text), goal, Style::body(font::BODY, INK).centred());
    stars::draw_targets(canvas, mission, won, targets.middle(TARGETS), text);
    canvas.label(&text[Msg::PressArrow], prompt, Style::heavy(font::BODY, AMBER).centred());
}
