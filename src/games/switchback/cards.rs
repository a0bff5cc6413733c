//! Switchback's cards and their pictures, which are drawn by the same code as the game.

use glam::{Vec2, vec2};

use super::{
    TownMsg,
    areas::{bounds, middle_of},
    figures::{self, Pose},
    pieces, scenery, ways,
};
use crate::{
    games::{Awards, List, ListOf, PickerCard, Plan, Resources, maze::palette::FOOD},
    gfx::{Canvas, Rect, Sprite, View, centred, grown, icons, palette::AMBER},
    profile::levels::Entry,
    sim::{
        Direction, Seed, daily_seed,
        maze::GhostName,
        switchback::{
            Role,
            town::{self, Design, Town, generator},
        },
    },
    ui::{
        Card, Picture,
        layout::{Length::Share, REST, Split, space},
    },
};

pub const PICKER_CARD: PickerCard = PickerCard {
    ways: &[&ways::SOLO, &ways::ENDLESS, &ways::DAILY],
    list: Some(List {
        of: ListOf::Ways,
        title: &TownMsg::Switchback,
        about: &TownMsg::AboutSwitchback,
        others: &TownMsg::OtherTowns,
    }),
    picture: |_, _, _| Picture::new("switchback", draw_emblem),
};

/// A corner of the first town, where the car has burst out of an alley as the hunter.
fn draw_emblem(canvas: &mut Canvas, area: Rect) {
    let town = town::named(town::BUILT_IN[0].0).expect("it is built in");
    let (area, middle, color) =
        (grown(area, -space::TIGHT), vec2(290.0, 260.0), canvas.look.player(0));
    let view = View::fitting(centred(middle, vec2(330.0, 150.0)), area);
    canvas.clipped(area, |canvas| {
        canvas.viewed(view, |canvas| {
            draw_town(canvas, &town.design);
            Pose::muncher(color, Direction::South).draw(canvas, vec2(180.0, 215.0));
            let car =
                Pose { jaws: 20.0, flame: 1.2, scale: 1.2, ..Pose::car(color, Direction::East) };
            car.draw(canvas, vec2(270.0, 280.0));
            figures::scared(
                canvas,
                vec2(352.0, 280.0),
                Role::Cruiser,
                false,
                Vec2::NEG_Y,
                Vec2::ONE,
            );
            figures::scared(
                canvas,
                vec2(408.0, 272.0),
                Role::Hunter(GhostName::Red),
                false,
                Vec2::NEG_Y,
                Vec2::ONE,
            );
        })
    });
}

/// With its food and crates.
pub fn draw_town(canvas: &mut Canvas, design: &Design) {
    scenery::draw(canvas, design);
    for tile in design.plan.tiles() {
        pieces::draw_one(canvas, middle_of(tile), tile, design.plan.at(tile), FOOD, 0.0);
    }
}

pub fn picture(design: Design) -> Picture {
    Picture::new(design.clone(), move |canvas, area| {
        let whole = bounds(&design.plan);
        canvas.viewed(View::fitting(whole, grown(area, -space::TIGHT)), |canvas| {
            canvas.clipped(whole, |canvas| draw_town(canvas, &design))
        })
    })
}

pub fn town_picture(entry: &Entry) -> Picture {
    entry.stage.downcast::<Town>().map_or_else(Picture::blank, |town| picture(town.design.clone()))
}

pub fn town(plan: &Plan, resources: Resources<'_>) -> Card {
    let entry = plan.level.as_ref().expect("its card is for a level");
    let award = (plan.way.awards)(plan, resources).and_then(Awards::best);
    Card { note: resources.best_score(plan), award, ..resources.level_card(entry) }
}

pub fn endless(plan: &Plan, resources: Resources<'_>) -> Card {
    generated(Seed(1), icons::ENDLESS, plan, resources)
}

pub fn daily(plan: &Plan, resources: Resources<'_>) -> Card {
    generated(daily_seed(plan.date), icons::DICE, plan, resources)
}

fn generated(seed: Seed, emblem: Sprite, plan: &Plan, resources: Resources<'_>) -> Card {
    let town = picture(generator::generate(seed).design.clone());
    let picture = Picture::new((town.key(), emblem), move |canvas, area| {
        let [above, board] = area.rows([REST, Share(2.0)], space::NONE);
        canvas.stamp(above.center(), emblem.sized(0.8 * above.h).painted(AMBER));
        town.draw(canvas, board);
    });
    let card = Card::new(picture, &resources.text[plan.way.title], &resources.text[plan.way.about]);
    Card { note: resources.best_score(plan), ..card }
}
