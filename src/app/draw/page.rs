//! Menus.

use glam::Vec2;

use super::{
    Canvas, Color, Style, hud,
    palette::{AMBER, GROUND, INK, OUTLINE, PANEL, RAISED},
};
use crate::app::{
    geometry::{LAYOUT, View, centred, ease_out},
    screens::{
        Shell,
        menus::OpenMenu,
        page::{Decor, Item, Page, Widget},
    },
};

const ENTRANCE_SECONDS: f32 = 0.14;
const FOCUS_SECONDS: f32 = 0.09;
const RADIUS: f32 = 12.0;

pub fn menu(canvas: &mut Canvas, shell: &Shell, open: &OpenMenu, game: impl FnOnce(&mut Canvas)) {
    let dimmed = |canvas: &mut Canvas| {
        canvas.backdrop(("dimmed", open.opened, shell.mode), |canvas| {
            game(canvas);
            canvas.rect(LAYOUT, GROUND.faded(0.72));
        });
    };
    let entrance = ease_out(0.2 + (shell.now - open.opened).as_secs_f32() / ENTRANCE_SECONDS);
    if entrance < 1.0 {
        dimmed(canvas);
        canvas.viewed(View::moved(Vec2::Y * 24.0 * (1.0 - entrance)), |canvas| {
            canvas.faded(entrance, |canvas| {
                contents(canvas, &open.page);
                focus(canvas, shell, open);
            });
        });
    } else {
        canvas.backdrop(("page", open.revision), |canvas| {
            dimmed(canvas);
            contents(canvas, &open.page);
        });
        focus(canvas, shell, open);
    }
}

fn contents(canvas: &mut Canvas, page: &Page) {
    canvas.halo(page.area, 22.0, 36.0, Color::BLACK.faded(0.5));
    canvas.plate(page.area, 22.0, PANEL);
    canvas.border(page.area, 22.0, 1.5, OUTLINE);
    for decor in &page.decor {
        match decor {
            Decor::Text { text, at, style } => drop(canvas.text(text, *at, *style)),
            Decor::HintRow { hint, row } => hud::hint_row(canvas, hint, *row),
        }
    }
    for item in &page.items {
        canvas.plate(item.area, RADIUS, RAISED);
        face(canvas, item, INK);
    }
}

fn face(canvas: &mut Canvas, item: &Item, ink: Color) {
    match &item.widget {
        Widget::Button { label } => {
            canvas.text(
                label,
                item.area.center(),
                Style::heavy(20.0, ink).centred().within(item.area.w - 20.0),
            );
        }
    }
}

fn focus(canvas: &mut Canvas, shell: &Shell, open: &OpenMenu) {
    let item = &open.page.items[open.focus];
    let (from, travel) = match open.focus_left {
        Some((from, left)) => {
            (from, ease_out(0.25 + (shell.now - left).as_secs_f32() / FOCUS_SECONDS))
        }
        None => (item.area, 1.0),
    };
    let area = centred(
        from.center().lerp(item.area.center(), travel),
        from.size().lerp(item.area.size(), travel),
    );
    canvas.plate(area, RADIUS, AMBER);
    face(canvas, item, GROUND);
}
