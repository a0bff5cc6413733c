//! While a shared game waits: what it is about, and who has which keys.

use glam::vec2;

use crate::{
    games::{
        Plan,
        contest::{self, Contestant},
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style, grown,
        palette::{AMBER, GROUND, INK, PANEL},
    },
    screens::{context::Context, hints::device_caps},
    ui::{
        hints,
        input::Device,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::Msg,
        toast,
    },
};

/// It fits between a maze's side panels.
const WIDTH: f32 = 640.0;
const PADDING: f32 = space::MEDIUM;
const ROW_HEIGHT: f32 = 40.0;
const BADGE_WIDTH: f32 = 44.0;
const ABOUT: Style = Style::body(font::SMALL, INK).centred();
const MOST_LINES: usize = 2;

/// It keeps off `players`, where it can.
pub fn draw(
    canvas: &mut Canvas,
    plan: &Plan,
    devices: &[Device],
    players: &[Rect],
    context: &Context,
) {
    let (text, line) = (&context.text, font::line(ABOUT.size));
    let lines =
        canvas.lines(&text[plan.way.about], ABOUT.within(WIDTH - 2.0 * PADDING), MOST_LINES);
    let (across, down) = (devices.len().min(2), devices.len().div_ceil(2));
    let heights = [font::line(font::LARGE), line * lines.len() as f32, ROW_HEIGHT * down as f32];
    let size = vec2(WIDTH, heights.iter().sum::<f32>() + 2.0 * PADDING + 2.0 * space::TIGHT);
    let Some((_, area)) = toast::clear_place(canvas, &[size], LAYOUT.center().y, players) else {
        return;
    };
    canvas.plate(area, radius::DIALOG, GROUND);
    canvas.border(area, radius::DIALOG, stroke::PLAIN, AMBER);

    let [head, about, people] = grown(area, -PADDING).rows(heights.map(Fixed), space::TIGHT);
    let [title, prompt] = head.padded_across(space::MEDIUM).columns([REST, REST], space::SMALL);
    canvas.label(&text[plan.way.title], title, Style::display(font::HEADING, INK));
    for (words, row) in lines.iter().zip(about.stack(line, space::NONE)) {
        canvas.label(words, row, ABOUT);
    }
    let people = people.middle(vec2(people.w * across as f32 / 2.0, people.h));
    let field = Contestant::all(plan, context.resources(), &plan.handicaps());
    for ((who, &device), cell) in
        field.iter().zip(devices).zip(people.grid(across, down, space::NONE))
    {
        canvas.plate(grown(cell, -stroke::PLAIN), radius::ROW, PANEL);
        let [badge, rest] =
            cell.padded_across(space::SMALL).columns([Fixed(BADGE_WIDTH), REST], space::NONE);
        contest::badge(canvas, vec2(badge.x + space::MEDIUM, badge.center().y), who);
        let rest = hints::caps_at_right(canvas, &[context.controls.action_cap(device)], rest);
        let name = hints::caps_at_right(canvas, &device_caps(device, context), rest);
        canvas.label(&who.name, name, Style::heavy(font::SMALL, who.color(canvas)));
    }
    canvas.label(&text[Msg::PressArrow], prompt, Style::heavy(font::BODY, AMBER).right());
}
