//! What stands beside a race's options: the chosen car, what it is good at, and what the items do.

use glam::vec2;
use strum::VariantArray;

use super::{cars, items::Face, messages::CarMsg, options, palette::own_paint};
use crate::{
    games::{Avatar, OptionValue, OptionsPage, Plan, Resources, Selection, outfit},
    gfx::{
        Canvas, Rect, Style, grown,
        palette::{INK, MUTED, OUTLINE, TEAL},
    },
    sim::driving::{Item, Model, Paint, Traits},
    ui::{
        Decor, Picture,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
    },
};

pub const PAGE: OptionsPage =
    OptionsPage { title: &CarMsg::Garage, about: &CarMsg::AboutGarage, picture, decor };

const PIPS: usize = 5;

/// The chosen car on a turntable.
fn picture(chosen: &Selection) -> Picture {
    let (model, paint) = (chosen.get::<Model>(), chosen.get::<Paint>());
    let options = chosen.clone();
    Picture::new((model, paint), move |canvas, area| {
        let (at, size, color) =
            (area.center(), area.size().min_element(), own_paint(canvas.look, paint));
        canvas.glow(at, size * 0.5, color.faded(0.25));
        canvas.ring(at, size * 0.46, 2.0, OUTLINE);
        avatar(canvas, Avatar { at, size: size * 0.76, swell: 1.0, color, options: &options });
    })
}

pub fn avatar(canvas: &mut Canvas, Avatar { at, size, swell, color, options }: Avatar<'_>) {
    let car = cars::sprite(options.get()).sized(size).painted(color);
    let car = outfit::dressed(car, color, canvas.look);
    canvas.stamp(at, car.scaled(swell).pointing(vec2(0.8, -0.6)));
}

fn decor(plan: &Plan, resources: Resources<'_>, area: Rect) -> Vec<Decor> {
    let [car, legend] = area.rows([Share(5.0), Share(4.0)], space::LARGE);
    let [turntable, sheet] =
        grown(car, -space::LARGE).columns([Share(2.0), Share(3.0)], space::HUGE);
    let mut decor = vec![
        Decor::Row { area: car, is_lit: false },
        Decor::Picture { area: turntable, picture: picture(&plan.options) },
    ];
    decor.extend(ratings(plan.options.get(), resources, sheet));
    let has_items = plan.way.options.iter().any(|option| option.name == options::Items::NAME);
    if has_items && plan.options.get::<options::Items>() == options::Items::On {
        let cells = legend.grid(2, Item::VARIANTS.len().div_ceil(2), space::SMALL);
        decor.extend(
            Item::VARIANTS
                .iter()
                .zip(cells)
                .flat_map(|(&item, cell)| explained(item, resources, cell)),
        );
    }
    decor
}

fn ratings(model: Model, Resources { text, .. }: Resources<'_>, area: Rect) -> Vec<Decor> {
    let Traits { top_speed, acceleration, turn, rough_cost, .. } = Traits::of(model);
    // Each is its share of the Swift's, and the change in that share that one pip stands for.
    let figures = [
        (CarMsg::TopSpeed, top_speed, 0.016),
        (CarMsg::Acceleration, acceleration, 0.15),
        (CarMsg::Cornering, turn, 0.05),
        (CarMsg::RoughGround, rough_cost, -0.3),
    ];
    let [name, rows] = area.rows([Fixed(font::line(font::TITLE)), REST], space::SMALL);
    let mut decor = vec![Decor::Text {
        text: model.describe(text).0,
        area: name,
        style: Style::display(font::TITLE, INK),
    }];
    for ((label, share, step), row) in
        figures.into_iter().zip(rows.grid(1, figures.len(), space::TIGHT))
    {
        let [label_area, bar] = row.columns([Share(2.0), Share(4.0)], space::SMALL);
        let lit = (3.0 + (share - 1.0) / step).round().clamp(1.0, PIPS as f64) as usize;
        decor.push(Decor::Text {
            text: text[label].to_owned(),
            area: label_area,
            style: Style::label(font::LABEL, MUTED),
        });
        let pips = Picture::new(lit, move |canvas, area| {
            for (index, pip) in
                area.middle(vec2(area.w, space::MEDIUM)).grid(PIPS, 1, space::TIGHT).enumerate()
            {
                canvas.plate(pip, space::TIGHT, if index < lit { TEAL } else { OUTLINE });
            }
        });
        decor.push(Decor::Picture { area: bar, picture: pips });
    }
    decor
}

fn explained(item: Item, Resources { text, .. }: Resources<'_>, cell: Rect) -> [Decor; 4] {
    let (face, inside) = (Face::of(item), grown(cell, -space::SMALL));
    let [icon, words] = inside.columns([Fixed(inside.h), REST], space::SMALL);
    let [name, about] = words.rows([REST, REST], space::NONE);
    [
        Decor::Row { area: cell, is_lit: false },
        Decor::Stamp { at: icon.center(), stamp: face.sprite.sized(icon.h * 0.85) },
        Decor::Text {
            text: text[face.name].to_owned(),
            area: name,
            style: Style::heavy(font::BODY, face.color),
        },
        Decor::Text {
            text: text[face.about].to_owned(),
            area: about,
            style: Style::body(font::LABEL + 1.0, INK),
        },
    ]
}
