//! The car's cards and their pictures, which are drawn by the same code as the game.

use std::sync::Arc;

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::{cars, daily, editor, markings, messages::CarMsg, options, road, sprites, ways};
use crate::{
    games::{Awards, Editing, List, ListOf, PickerCard, Plan, Resources},
    gfx::{Canvas, LAYOUT, Rect, Sprite, View, grown, icons, palette::AMBER},
    profile::levels::{Entry, Library},
    sim::{
        Sketch, Splits, Ticks,
        driving::{Model, Track, rush},
    },
    ui::{
        Card, Picture,
        input::MAX_PEOPLE,
        layout::{Length::Share, REST, Split, space},
        messages::{RecordMsg, clock},
    },
};

pub static PICKER: &[PickerCard] = &[
    PickerCard {
        ways: &[&ways::RACE],
        list: Some(List {
            of: ListOf::Levels,
            title: &CarMsg::Race,
            about: &CarMsg::AboutRace,
            others: &CarMsg::OtherTracks,
        }),
        picture: |_, library, _| {
            beside_emblem(built_in_picture(library, "bowtie"), sprites::CAR, vec2(0.8, -0.6))
        },
    },
    PickerCard {
        ways: &[&ways::CUP, &ways::DAILY],
        list: Some(List {
            of: ListOf::Levels,
            title: &CarMsg::CupsAndDaily,
            about: &CarMsg::AboutCupsAndDaily,
            others: &CarMsg::OtherCups,
        }),
        picture: |_, library, _| {
            beside_emblem(built_in_picture(library, "mirage"), icons::TROPHY, Vec2::NEG_Y)
        },
    },
    PickerCard {
        ways: &[&ways::RACE],
        list: Some(List::TOGETHER),
        picture: |_, _, _| Picture::new("four cars", four_cars),
    },
    PickerCard {
        ways: &[&ways::TRIAL],
        list: Some(List {
            of: ListOf::Levels,
            title: &CarMsg::TimeTrial,
            about: &CarMsg::AboutTimeTrial,
            others: &CarMsg::OtherTracks,
        }),
        picture: |_, library, _| {
            beside_emblem(built_in_picture(library, "slalom"), sprites::STOPWATCH, Vec2::NEG_Y)
        },
    },
    PickerCard {
        ways: &[&ways::RUSH],
        list: None,
        picture: |_, _, _| Picture::new(rush::LEVEL, paddock),
    },
];

/// The whole driving world, small.
pub fn world(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    canvas.viewed(View::fitting(LAYOUT, grown(area, -space::TIGHT)), |canvas| {
        canvas.clipped(LAYOUT, draw)
    });
}

/// Draws an emblem at the right of `area`, and returns the rest.
fn emblem(canvas: &mut Canvas, sprite: Sprite, up: Vec2, area: Rect) -> Rect {
    let [board, beside] = area.columns([Share(2.0), REST], space::NONE);
    let size = beside.size().min_element();
    canvas.glow(beside.center(), size / 2.0, AMBER.faded(0.16));
    canvas.stamp(beside.center(), sprite.sized(size * 0.7).painted(AMBER).pointing(up));
    board
}

fn paddock(canvas: &mut Canvas, area: Rect) {
    let board = emblem(canvas, icons::FLAG, Vec2::NEG_Y, area);
    world(canvas, board, |canvas| {
        markings::draw(canvas);
        canvas.stamp(
            vec2(560.0, 400.0),
            sprites::CAR.sized(170.0).painted(AMBER).pointing(vec2(0.8, -0.6)),
        );
    });
}

/// One of each car, fanning out in the players' colours.
fn four_cars(canvas: &mut Canvas, area: Rect) {
    let size = area.size().min_element();
    for (seat, &model) in Model::VARIANTS.iter().enumerate() {
        let (color, side) = (canvas.look.player(seat), seat as f32 - 1.5);
        let forward = Vec2::from_angle(side * 0.42).rotate(Vec2::NEG_Y);
        let at = area.center() + (Vec2::Y * 0.8 + forward * 0.9) * size;
        canvas.line(at, at - forward * size * 0.48, size * 0.13, color.faded(0.18));
        canvas.stamp(at, cars::sprite(model).sized(size * 0.44).painted(color).pointing(forward));
    }
}

fn built_in_picture(library: &Library, word: &str) -> Picture {
    library.named(word).map_or_else(Picture::blank, track_picture)
}

fn beside_emblem(track: Picture, sprite: Sprite, up: Vec2) -> Picture {
    Picture::new((track.key(), sprite), move |canvas, area| {
        let board = emblem(canvas, sprite, up, area);
        track.draw(canvas, board);
    })
}

pub fn track_picture(entry: &Entry) -> Picture {
    entry.stage.downcast().map_or_else(Picture::blank, picture_of)
}

fn picture_of(track: Arc<Track>) -> Picture {
    Picture::new(
        (track.fingerprint, track.design.theme, track.design.landmark),
        move |canvas, area| {
            world(canvas, area, |canvas| {
                road::draw(canvas, &track.design, &track.course, road::Dress::Scenery)
            })
        },
    )
}

pub fn sketch_picture(sketch: &Sketch) -> Picture {
    let design = Editing::<editor::TrackTools>::read(sketch);
    Picture::new(&sketch.text, move |canvas, area| {
        world(canvas, area, |canvas| road::sketch(canvas, &design))
    })
}

pub fn sample(library: &Library) -> Picture {
    let track = built_in_picture(library, "farmyard");
    Picture::new("car sample", move |canvas, area| {
        let [board, cars] = area.columns([Share(4.0), REST], space::SMALL);
        track.draw(canvas, board);
        for (seat, cell) in cars.grid(1, MAX_PEOPLE, space::NONE).enumerate() {
            let car = sprites::CAR.sized(cell.h).painted(canvas.look.player(seat));
            canvas.stamp(cell.center(), car.pointing(Vec2::X));
        }
    })
}

fn level_card(plan: &Plan, resources: Resources<'_>) -> Card {
    match &plan.level {
        Some(entry) => resources.level_card(entry),
        None => Card::new(
            Picture::new(rush::LEVEL, paddock),
            &resources.title(plan),
            &resources.text[plan.way.about],
        ),
    }
}

pub fn with_best_place(card: Card, plan: &Plan, resources: Resources<'_>) -> Card {
    let place = resources.board(plan).and_then(|board| resources.profile.records.place(&board));
    Card {
        note: place.map(|place| resources.text.place(place)).unwrap_or_default(),
        award: Awards::trophies(plan, resources).and_then(Awards::best),
        ..card
    }
}

pub fn race(plan: &Plan, resources: Resources<'_>) -> Card {
    with_best_place(level_card(plan, resources), plan, resources)
}

fn best_lap(plan: &Plan, resources: Resources<'_>) -> Option<Ticks> {
    resources.profile.records.lap(&resources.board(plan)?).map(Splits::lap)
}

pub fn trial_medals(plan: &Plan, resources: Resources<'_>) -> Option<Awards> {
    let is_usual = plan.options.only(options::AGAINST_MEDALS).0.is_empty();
    let medals = plan.stage::<Track>().design.medals.filter(|_| is_usual)?;
    let held = best_lap(plan, resources).and_then(|lap| medals.earned_by(lap));
    Some(Awards::medals(held, |medal| {
        resources.text.fill(RecordMsg::GoalLap, [("time", clock(medals.time(medal)).into())])
    }))
}

pub fn daily(plan: &Plan, resources: Resources<'_>) -> Card {
    let track = picture_of(daily::track(plan.date));
    let picture = Picture::new((track.key(), icons::DICE), move |canvas, area| {
        if area.w > area.h {
            let board = emblem(canvas, icons::DICE, Vec2::NEG_Y, area);
            return track.draw(canvas, board);
        }
        let [above, board] =
            area.middle(vec2(area.w, 1.4 * area.w)).rows([REST, REST], space::NONE);
        canvas.stamp(above.center(), icons::DICE.sized(0.8 * above.h).painted(AMBER));
        track.draw(canvas, board);
    });
    Card { picture, ..race(plan, resources) }
}

pub fn trial(plan: &Plan, resources: Resources<'_>) -> Card {
    Card {
        note: best_lap(plan, resources).map(clock).unwrap_or_default(),
        award: trial_medals(plan, resources).and_then(Awards::best),
        ..level_card(plan, resources)
    }
}

pub fn cup(plan: &Plan, resources: Resources<'_>) -> Card {
    let tracks = || ways::cup_tracks(plan, &resources.profile.library);
    let names: Vec<String> = tracks().map(|entry| resources.level_title(entry)).collect();
    let pictures: Vec<Picture> = tracks().map(track_picture).collect();
    let picture = Picture::new(ways::country(plan), move |canvas, area| {
        let across = if area.w > area.h { 2 } else { 1 };
        let cells = area.grid(across, pictures.len().div_ceil(across), space::NONE);
        pictures.iter().zip(cells).for_each(|(picture, cell)| picture.draw(canvas, cell));
    });
    with_best_place(
        Card::new(picture, &resources.text[ways::cup_name(plan)], &names.join("  ·  ")),
        plan,
        resources,
    )
}
