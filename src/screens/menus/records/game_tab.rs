//! A game's tab: one sheet of its cabinet.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{
    RecordChoice,
    advice::{self, Advice},
    cabinet::{Cabinet, SHELF_LENGTH, SHELVES_A_SHEET, Spot},
    panel::Panel,
    row::Row,
    shelves::{self, Emblem, SHADOW, above_and_edge},
    showcase::{Showcase, Tile, Viewing},
    slot::Slot,
};
use crate::{
    games::metal,
    gfx::{
        Rect, Style, icons,
        palette::{INK, MUTED},
    },
    screens::menus::button,
    sim::Medal,
    ui::{
        Decor, Picture, Step,
        layout::{Split, font, space, stroke},
        messages::RecordMsg,
    },
};

const PIP: f32 = 3.5;

pub fn showcase(cabinet: &Cabinet, viewing: Viewing<'_>) -> Showcase {
    let (context, text) = (viewing.context, &viewing.context.text);
    let (chosen, spot) = &cabinet.slots[viewing.chosen];
    let (sheet, sheets) = (spot.sheet(), cabinet.sheets());
    let first_on = |sheet| cabinet.slots.partition_point(|(_, spot)| spot.sheet() < sheet);
    let turn = |step: Step| RecordChoice::Sheet(first_on(step.round(sheet, sheets)));
    let indices = first_on(sheet)..first_on(sheet + 1);
    let shown = &cabinet.slots[indices.clone()];

    let (boards, furniture) = shelves::fit(SHELVES_A_SHEET, viewing.area);
    let shelf_of = |spot: Spot| &boards[spot.shelf % SHELVES_A_SHEET];
    let name = |run: &[(Slot, Spot)]| {
        let (slot, spot) = &run[0];
        let width = (run.len() * spot.width).min(SHELF_LENGTH);
        let area =
            part_of(shelf_of(*spot).name, Spot { width, ..*spot }).padded_across(space::SMALL);
        let style = Style::heavy(font::LABEL, MUTED);
        let style = if run.len() == 1 { style.centred() } else { style };
        Decor::Text { text: text[slot.plan.way.title].to_owned(), area, style }
    };
    let names = shown.chunk_by(|(one, _), (other, _)| one.plan.way == other.plan.way).map(name);
    let place = |spot: Spot| part_of(shelf_of(spot).room, spot);
    let golds = shown.iter().filter(|(slot, _)| slot.held() == Some(Medal::Gold));
    let glints = shelves::glints(golds.map(|&(_, spot)| above_and_edge(place(spot))[0]).collect());
    let tile = |(index, (slot, spot)): (usize, &(Slot, Spot))| {
        let way = slot.plan.way;
        let about = if slot.records.is_empty() { way.about } else { &RecordMsg::AboutSlot };
        let label = format!("{} · {}", &text[way.title], context.resources().place_of(&slot.plan));
        Tile {
            index,
            area: place(*spot),
            label,
            caption: text[about].to_owned(),
            picture: picture(slot),
        }
    };
    // A daily comes first, since it will not wait.
    let daily = viewing.dailies.iter().find(|slot| slot.plan.way.game == chosen.plan.way.game);
    let advised = daily.into_iter().chain(cabinet.advice()).take(advice::MOST);
    Showcase {
        heading: tally(cabinet),
        turns: (sheets > 1).then(|| (turn(Step::Less), turn(Step::More))),
        decor: [furniture, glints].into_iter().chain(names).collect(),
        tiles: indices.zip(shown).map(tile).collect(),
        panel: panel(chosen, viewing),
        advice: advised.map(|slot| Advice::of(slot, context)).collect(),
    }
}

fn part_of(shelf: Rect, Spot { column, width, .. }: Spot) -> Rect {
    let pitch = shelf.w / SHELF_LENGTH as f32;
    Rect { x: shelf.x + column as f32 * pitch, w: width as f32 * pitch, ..shelf }
}

fn tally(cabinet: &Cabinet) -> Picture {
    let awards = || cabinet.slots.iter().filter_map(|(slot, _)| slot.awards.as_ref());
    let count = |&medal: &Medal| {
        (icons::TROPHY, metal(medal), awards().filter(|awards| awards.held == Some(medal)).count())
    };
    shelves::tally(Medal::VARIANTS.iter().map(count).collect(), awards().count())
}

/// Its emblem on the shelf. The edge has its best, or a pip for each difficulty.
fn picture(slot: &Slot) -> Picture {
    let (emblem, grades, figure) =
        (Emblem::of(slot), slot.grades.clone(), slot.figure().map(String::from));
    Picture::new((emblem, grades.clone(), figure.clone()), move |canvas, area| {
        let [above, edge] = above_and_edge(area);
        emblem.draw(canvas, above.center() + Vec2::Y * stroke::PLAIN, above.size().min_element());
        let Some(figure) = &figure else { return };
        if grades.is_empty() {
            canvas.label(
                figure,
                edge.padded_across(stroke::PLAIN),
                Style::heavy(font::LABEL, INK).centred(),
            );
        }
        for (grade, index) in grades.iter().zip(0u8..) {
            let across = f32::from(index) - (grades.len() - 1) as f32 / 2.0;
            canvas.disc(
                edge.center() + vec2(across * 3.0 * PIP, 1.0),
                PIP,
                grade.map_or(SHADOW, metal),
            );
        }
    })
}

fn panel(slot: &Slot, Viewing { replays, context, .. }: Viewing<'_>) -> Panel {
    let (text, card) = (&context.text, (slot.plan.way.card)(&slot.plan, context.resources()));
    let subtitle = match slot.goal(context) {
        Some(goal) => goal,
        None if slot.held().is_some() => text[RecordMsg::AllWon].to_owned(),
        None if slot.records.is_empty() => text[RecordMsg::NoRecord].to_owned(),
        None => text[RecordMsg::TopTenTitle].to_owned(),
    };
    let play = button(RecordMsg::PlayThis, RecordChoice::Play(slot.plan.clone()), context);
    Panel {
        title: card.title,
        subtitle,
        picture: card.picture,
        rows: slot.records.iter().map(|record| Row::of(record, slot, replays, text)).collect(),
        buttons: vec![play.captioned(&text[slot.plan.way.about])],
    }
}
