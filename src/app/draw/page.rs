//! Menus.

use glam::{Vec2, vec2};

use super::{
    Canvas, Color, Sprite, Style, hud,
    palette::{self, AMBER, BLUE, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED},
    pictures,
};
use crate::app::{
    geometry::{LAYOUT, Rect, View, centred, ease_out, grown, rect},
    screens::{
        Shell,
        menus::OpenMenu,
        page::{CAPTION, Card, Decor, Form, Item, Page, STEPPER_WIDTH, Widget},
    },
};

const ENTRANCE_SECONDS: f32 = 0.14;
const FOCUS_SECONDS: f32 = 0.09;
const RADIUS: f32 = 12.0;
const CARD_RADIUS: f32 = 16.0;

pub fn menu(canvas: &mut Canvas, shell: &Shell, open: &OpenMenu, game: impl FnOnce(&mut Canvas)) {
    if open.page.form == Form::Beside {
        game(canvas);
        return focus(canvas, shell, open);
    }
    let is_dialog = open.page.form != Form::Screen;
    let dimmed = |canvas: &mut Canvas| {
        canvas.backdrop(
            ("dimmed", open.opened, shell.mode, shell.editor().map(|editor| editor.revision)),
            |canvas| {
                game(canvas);
                canvas.rect(LAYOUT, GROUND.faded(0.72));
            },
        );
    };
    let entrance = ease_out(0.2 + (shell.now - open.opened).as_secs_f32() / ENTRANCE_SECONDS);
    if is_dialog && entrance < 1.0 && !canvas.look.is_calm {
        dimmed(canvas);
        return canvas.viewed(View::moved(Vec2::Y * 24.0 * (1.0 - entrance)), |canvas| {
            canvas.faded(entrance, |canvas| {
                contents(canvas, &open.page);
                focus(canvas, shell, open);
            });
        });
    }
    canvas.backdrop(("page", open.revision), |canvas| {
        if is_dialog {
            dimmed(canvas);
        }
        contents(canvas, &open.page);
    });
    focus(canvas, shell, open);
}

pub fn contents(canvas: &mut Canvas, page: &Page) {
    match page.form {
        Form::Dialog(area) => {
            canvas.halo(area, 22.0, 30.0, Color::BLACK.faded(0.5));
            canvas.plate(area, 22.0, PANEL);
            canvas.border(area, 22.0, 1.5, OUTLINE);
        }
        Form::Beside => {}
        Form::Screen => canvas.rect(rect(60.0, 91.0, 1160.0, 1.5), RAISED),
    }
    for decor in &page.decor {
        match decor {
            Decor::Text { text, at, style } => drop(canvas.text(text, *at, *style)),
            Decor::Stamp { at, stamp } => canvas.stamp(*at, *stamp),
            Decor::Picture { area, picture } => {
                canvas.plate(*area, 10.0, GROUND);
                pictures::draw(canvas, picture, *area);
            }
            Decor::Row { area, is_lit: false } => canvas.plate(*area, 9.0, PANEL.mix(RAISED, 0.55)),
            Decor::Row { area, is_lit: true } => {
                canvas.plate(*area, 9.0, RAISED);
                canvas.border(*area, 9.0, 2.0, AMBER);
            }
        }
    }
    for item in &page.items {
        match &item.widget {
            Widget::Card(card) => self::card(canvas, card, item.area),
            Widget::Chip { is_chosen: true, .. } | Widget::Binding { is_lit: true, .. } => {
                canvas.plate(item.area, RADIUS, OUTLINE);
                canvas.border(item.area, RADIUS, 2.0, BLUE);
                face(canvas, item, INK);
            }
            Widget::Chip { .. } => {
                canvas.plate(item.area, RADIUS, PANEL);
                face(canvas, item, MUTED);
            }
            _ => {
                canvas.plate(item.area, RADIUS, RAISED);
                face(canvas, item, INK);
            }
        }
    }
}

fn card(canvas: &mut Canvas, card: &Card, area: Rect) {
    const LABEL_HEIGHT: f32 = 50.0;
    let window = grown(Rect { h: area.h - LABEL_HEIGHT + 8.0, ..area }, -8.0);
    canvas.mount(area, CARD_RADIUS, window, 10.0, RAISED);
    pictures::draw(canvas, &card.picture, window);
    if let Some((sprite, medal)) = card.award {
        canvas.disc(vec2(area.right() - 36.0, area.y + 36.0), 25.0, GROUND.faded(0.85));
        canvas.stamp(
            vec2(area.right() - 36.0, area.y + 36.0),
            sprite.sized(36.0).painted(palette::medal(medal)),
        );
    }
    let middle = area.bottom() - LABEL_HEIGHT / 2.0;
    let best = canvas.text(
        &card.best,
        vec2(area.right() - 16.0, middle),
        Style::body(17.0, AMBER).right(),
    );
    canvas.text(
        &card.title,
        vec2(area.x + 16.0, middle),
        Style::heavy(21.0, INK).within(area.w - 38.0 - best),
    );
}

/// What is written on an item.
fn face(canvas: &mut Canvas, item: &Item, ink: Color) {
    let (area, centre) = (item.area, item.area.center());
    match &item.widget {
        Widget::Button { label } => drop(canvas.text(
            label,
            centre,
            Style::heavy(20.0, ink).centred().within(area.w - 16.0),
        )),
        Widget::Chip { label, is_chosen } => {
            canvas.text(label, centre, Style::heavy(18.0, ink).centred().within(area.w - 8.0));
            if *is_chosen {
                canvas.line(centre + vec2(-12.0, 16.0), centre + vec2(12.0, 16.0), 3.0, ink);
            }
        }
        Widget::Stepper { label, value, .. } => {
            let middle = vec2(area.right() - STEPPER_WIDTH / 2.0 - 6.0, centre.y);
            canvas.text(
                label,
                vec2(area.x + 18.0, centre.y),
                Style::heavy(19.0, ink).within(area.w - STEPPER_WIDTH - 24.0),
            );
            canvas.text(
                value,
                middle,
                Style::body(19.0, ink).centred().within(STEPPER_WIDTH - 42.0),
            );
            for way in [Vec2::X, Vec2::NEG_X] {
                canvas.chevron(middle + way * (STEPPER_WIDTH / 2.0 - 10.0), way, 7.0, 2.6, ink);
            }
        }
        Widget::Wheel { letter, .. } => {
            canvas.text(&letter.to_string(), centre, Style::heavy(56.0, ink).centred());
            for way in [Vec2::Y, Vec2::NEG_Y] {
                canvas.chevron(centre + way * (area.h / 2.0 - 16.0), way, 10.0, 3.5, ink);
            }
        }
        Widget::Binding { label, cap, .. } => {
            let width = hud::keycaps_leftwards(
                canvas,
                std::slice::from_ref(cap),
                vec2(area.right() - 14.0, centre.y),
            );
            canvas.text(
                label,
                vec2(area.x + 18.0, centre.y),
                Style::heavy(if area.h < 44.0 { 17.0 } else { 19.0 }, ink)
                    .within(area.w - width - 36.0),
            );
        }
        Widget::Line { icon, cells } => {
            canvas.disc(vec2(area.x + 30.0, centre.y), 20.0, PANEL);
            canvas.stamp(
                vec2(area.x + 30.0, centre.y),
                icon.sized(28.0).painted(if *icon == Sprite::Trophy { AMBER } else { BLUE }),
            );
            let styles = [
                (64.0, Style::heavy(20.0, ink).within(430.0)),
                (510.0, Style::body(19.0, ink).within(200.0)),
                (920.0, Style::heavy(20.0, ink).right()),
                (area.w - 20.0, Style::body(18.0, ink).right()),
            ];
            cells.iter().zip(styles).for_each(|(cell, (x, style))| {
                _ = canvas.text(cell, vec2(area.x + x, centre.y), style)
            });
        }
        Widget::Card(_) => {}
    }
}

fn focus(canvas: &mut Canvas, shell: &Shell, open: &OpenMenu) {
    let item = &open.page.items[open.focus];
    canvas.text(&item.caption, CAPTION, Style::body(20.0, INK).centred().within(1160.0));
    let (from, travel) = match open.focus_left.filter(|_| !canvas.look.is_calm) {
        Some((from, left)) => {
            (from, ease_out(0.25 + (shell.now - left).as_secs_f32() / FOCUS_SECONDS))
        }
        None => (item.area, 1.0),
    };
    let area = centred(
        from.center().lerp(item.area.center(), travel),
        from.size().lerp(item.area.size(), travel),
    );
    if matches!(item.widget, Widget::Card(_)) || travel < 0.9 && from.size() != item.area.size() {
        canvas.halo(grown(area, 3.0), CARD_RADIUS + 3.0, 12.0, AMBER.faded(0.3));
        canvas.border(grown(area, 3.0), CARD_RADIUS + 3.0, 4.0, AMBER);
        face(canvas, item, INK);
    } else {
        canvas.plate(area, RADIUS, AMBER);
        face(canvas, item, GROUND);
    }
}
