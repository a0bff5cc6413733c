//! How pages and their items look.

use glam::{Vec2, vec2};

use super::{
    Card, Decor, Form, Item, Page, ScreenAreas, Widget, hints,
    input::Cap,
    item::stepper_parts,
    layout::{
        Length::{Fixed, Share},
        REST, Split, font, radius, space, stroke,
    },
};
use crate::gfx::{
    Canvas, Color, Rect, Style, centred, grown,
    palette::{AMBER, BLUE, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED, TEAL},
};

const BADGE_HEIGHT: f32 = 28.0;
const AWARD_SIZE: f32 = 36.0;
const CHEVRON: f32 = 8.0;

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.plate(area, radius::PANEL, PANEL);
    canvas.border(area, radius::PANEL, stroke::FINE, RAISED);
}

/// One line of text on a dark pill, readable over anything.
pub fn pill(canvas: &mut Canvas, text: &str, centre: Vec2, color: Color) {
    let style = Style::body(font::BODY, INK).centred();
    let size =
        vec2(canvas.text_width(text, style), font::BODY) + 2.0 * vec2(space::WIDE, space::MEDIUM);
    let area = centred(centre, size);
    canvas.plate(area, area.h / 2.0, GROUND);
    canvas.border(area, area.h / 2.0, stroke::PLAIN, color);
    canvas.text(text, centre, style);
}

impl<A> Page<A> {
    /// All but the focus.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_except(canvas, &[]);
    }

    pub(super) fn draw_items(&self, canvas: &mut Canvas, indices: &[usize]) {
        let cards = self.cards();
        for index in indices {
            let Item { widget, area, .. } = &self.items[*index];
            match widget {
                Widget::Card(face) => {
                    card(canvas, face, cards.partition_point(|card| card <= index), *area)
                }
                Widget::Tile { picture, .. } => picture.draw(canvas, *area),
                _ => item(canvas, widget, *area),
            }
        }
    }

    pub(super) fn draw_except(&self, canvas: &mut Canvas, left_out: &[usize]) {
        match self.form {
            Form::Dialog(area) => {
                canvas.halo(area, radius::DIALOG, space::HUGE, Color::BLACK.faded(0.5));
                canvas.plate(area, radius::DIALOG, PANEL);
                canvas.border(area, radius::DIALOG, stroke::FINE, OUTLINE);
            }
            Form::Screen => {
                let body = ScreenAreas::default().body;
                canvas.rect(Rect { y: body.y - space::MEDIUM, h: stroke::FINE, ..body }, RAISED);
            }
            Form::Beside => {}
        }
        self.decor.iter().for_each(|each| decor(canvas, each));
        let kept = (0..self.items.len()).filter(|index| !left_out.contains(index));
        self.draw_items(canvas, &Vec::from_iter(kept));
    }
}

fn decor(canvas: &mut Canvas, decor: &Decor) {
    match *decor {
        Decor::Text { ref text, area, style } => _ = canvas.label(text, area, style),
        Decor::Animation(_) => {}
        Decor::Stamp { at, stamp } => canvas.stamp(at, stamp),
        Decor::Picture { area, ref picture } => picture.draw(canvas, area),
        Decor::Row { area, is_lit: false } => {
            canvas.plate(area, radius::ROW, PANEL.mix(RAISED, 0.55))
        }
        Decor::Row { area, is_lit: true } => {
            canvas.plate(area, radius::ROW, RAISED);
            canvas.border(area, radius::ROW, stroke::PLAIN, AMBER);
        }
    }
}

fn item(canvas: &mut Canvas, widget: &Widget, area: Rect) {
    let (ground, ink, is_lit) = match widget {
        Widget::Chip { is_chosen: true, .. } | Widget::Binding { is_lit: true, .. } => {
            (OUTLINE, INK, true)
        }
        Widget::Chip { .. } => (PANEL, MUTED, false),
        _ => (RAISED, INK, false),
    };
    canvas.plate(area, radius::BUTTON, ground);
    if is_lit {
        canvas.border(area, radius::BUTTON, stroke::PLAIN, BLUE);
    }
    face(canvas, widget, area, ink);
}

fn card(canvas: &mut Canvas, card: &Card, number: usize, area: Rect) {
    let [window, label] =
        grown(area, -space::SMALL).rows([REST, Fixed(font::line(font::LARGE))], space::SMALL);
    canvas.mount(area, radius::PANEL, window, radius::ROW, RAISED);
    card.picture.draw(canvas, window);
    let corners = grown(window, -space::SMALL);
    if let Some(award) = card.award {
        let at = vec2(corners.right(), corners.y) + vec2(-AWARD_SIZE, AWARD_SIZE) / 2.0;
        canvas.disc(at, AWARD_SIZE / 2.0 + space::SMALL, GROUND.faded(0.85));
        canvas.stamp(at, award.sprite.sized(AWARD_SIZE).painted(award.color));
    }
    if let Some(badge) = &card.badge {
        let style = Style::heavy(font::SMALL, GROUND).centred();
        let area =
            Rect { w: canvas.text_width(badge, style) + space::WIDE, h: BADGE_HEIGHT, ..corners };
        canvas.plate(area, area.h / 2.0, TEAL);
        canvas.text(badge, area.center(), style);
    }
    let key = vec2(window.x, window.bottom()) + vec2(1.0, -1.0) * hints::ROW_HEIGHT / 2.0;
    hints::caps(canvas, &[Cap::Text(number.to_string())], centred(key, Vec2::ZERO));
    let label = label.padded_across(space::SMALL);
    let note = canvas.label(&card.note, label, Style::body(font::SMALL, AMBER).right());
    let [title, _] = label.columns([REST, Fixed(note)], space::SMALL);
    canvas.label(&card.title, title, Style::heavy(font::BODY, INK));
}

/// What is written on an item.
fn face(canvas: &mut Canvas, widget: &Widget, area: Rect, ink: Color) {
    let (heavy, plain) = (Style::heavy(font::BODY, ink), Style::body(font::BODY, ink));
    match widget {
        Widget::Button { label } => {
            _ = canvas.label(label, area.padded_across(space::SMALL), heavy.centred())
        }
        Widget::Chip { label, is_chosen } => {
            canvas.label(
                label,
                area.padded_across(space::TIGHT),
                Style::heavy(font::SMALL, ink).centred(),
            );
            if *is_chosen {
                let (middle, half) =
                    (vec2(area.center().x, area.bottom() - space::SMALL), Vec2::X * space::MEDIUM);
                canvas.line(middle - half, middle + half, stroke::BOLD, ink);
            }
        }
        Widget::Stepper { label, value } => {
            let [label_area, value_area] = stepper_parts(widget, area);
            canvas.label(label, label_area, heavy);
            canvas.label(value, value_area.padded_across(space::LARGE), plain.centred());
            for way in [Vec2::X, Vec2::NEG_X] {
                canvas.chevron(
                    value_area.center() + way * value_area.w / 2.0,
                    way,
                    CHEVRON,
                    stroke::BOLD,
                    ink,
                );
            }
        }
        Widget::Wheel { letter } => {
            canvas.label(&letter.to_string(), area, Style::heavy(font::HERO, ink).centred());
            for way in [Vec2::Y, Vec2::NEG_Y] {
                let tip = area.center() + way * (area.h / 2.0 - space::LARGE);
                canvas.chevron(tip, way, CHEVRON, stroke::HEAVY, ink);
            }
        }
        Widget::Binding { label, cap, .. } => {
            let rest = hints::caps_at_right(
                canvas,
                std::slice::from_ref(cap),
                area.padded_across(space::LARGE),
            );
            canvas.label(label, rest, Style::heavy(font::SMALL, ink));
        }
        Widget::Line { icon, color, title, kind, result, age } => {
            let inside = Rect { w: area.w - space::LARGE, ..grown(area, -space::TIGHT) };
            let [badge, title_area, kind_area, result_area, age_area] = inside
                .columns([Fixed(inside.h), Share(2.4), Share(1.1), REST, REST], space::MEDIUM);
            canvas.disc(badge.center(), badge.h / 2.0, PANEL);
            canvas.stamp(badge.center(), icon.sized(badge.h - space::MEDIUM).painted(*color));
            canvas.label(title, title_area, heavy);
            canvas.label(kind, kind_area, plain);
            canvas.label(result, result_area, heavy.right());
            canvas.label(age, age_area, Style::body(font::SMALL, ink).right());
        }
        Widget::Card(_) | Widget::Tile { .. } => {}
    }
}

/// An item under the focus of one of several people, in their colour.
pub fn own_focus<A>(canvas: &mut Canvas, item: &Item<A>, color: Color) {
    canvas.plate(item.area, radius::BUTTON, color);
    face(canvas, &item.widget, item.area, GROUND);
}

/// `glide` is where the focus comes from, and how much of the way it has come.
pub fn focus<A>(
    canvas: &mut Canvas,
    item: &Item<A>,
    glide: Option<(Rect, f32)>,
    has_caption: bool,
) {
    if has_caption {
        canvas.label(
            &item.caption,
            ScreenAreas::default().caption,
            Style::body(font::BODY, INK).centred(),
        );
    }
    let (from, travel) = glide.unwrap_or((item.area, 1.0));
    let area = centred(
        from.center().lerp(item.area.center(), travel),
        from.size().lerp(item.area.size(), travel),
    );
    if matches!(item.widget, Widget::Tile { .. }) {
        canvas.border(grown(area, stroke::PLAIN), radius::BUTTON, stroke::BOLD, AMBER);
    } else if matches!(item.widget, Widget::Card(_))
        || travel < 0.9 && from.size() != item.area.size()
    {
        let (ring, rounding) = (grown(area, stroke::BOLD), radius::PANEL + stroke::BOLD);
        canvas.halo(ring, rounding, space::MEDIUM, AMBER.faded(0.3));
        canvas.border(ring, rounding, stroke::HEAVY, AMBER);
        face(canvas, &item.widget, item.area, INK);
    } else {
        canvas.plate(area, radius::BUTTON, AMBER);
        face(canvas, &item.widget, item.area, GROUND);
    }
}
