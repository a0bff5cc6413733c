//! The two ways to play in an arena, and their cards.

use glam::{Vec2, vec2};

use super::DerbyPresenter;
use crate::{
    games::{
        Awards, Feature, Headcount, Levels, Plan, Resources, Running, Session, Way,
        car::{
            ARENAS, GAME, arena::ArenaMsg, cards, options, palette::STOP, sprites,
            ways::place_board,
        },
    },
    gfx::{
        Canvas, LAYOUT, icons,
        palette::{GROUND, INK},
    },
    sim::{
        SeatId, Seed,
        driving::{
            Derby,
            arena::STARTS,
            derby::{Entry, Goal, Options},
        },
    },
    ui::{Card, Picture},
};

pub static TAG: Way = Way {
    name: "tag",
    game: &GAME,
    kind: &ARENAS,
    title: &ArenaMsg::Tag,
    about: &ArenaMsg::AboutTag,
    icon: icons::TARGET,
    people: Headcount::up_to(STARTS),
    seats: Headcount { fewest: 2, most: STARTS },
    levels: Levels::Any,
    features: &[Feature::Contest, Feature::Rivals],
    options: options::OF_DERBY,
    board: |plan| Some(place_board(plan.way.name, plan.record_name(), plan)),
    awards: Awards::trophies,
    start: |plan, seed| start(Goal::Tag, plan, seed),
    load: Running::<DerbyPresenter>::load,
    card: |plan, resources| card(plan, resources, chase),
    following: |plan, _, _| plan.clone(),
};

pub static FLAGS: Way = Way {
    name: "flags",
    title: &ArenaMsg::FlagsContest,
    about: &ArenaMsg::AboutFlagsContest,
    icon: icons::FLAG,
    start: |plan, seed| start(Goal::Flags, plan, seed),
    card: |plan, resources| card(plan, resources, haul),
    ..TAG
};

fn start(goal: Goal, plan: Plan, seed: Seed) -> Box<dyn Session> {
    let handicaps = plan.handicaps();
    let entry =
        |seat| Entry { model: plan.options_of(SeatId(seat)).get(), handicap: handicaps[seat] };
    let options = Options {
        entries: (0..plan.seats()).map(entry).collect(),
        turn: plan.turn(seed),
        ..Options::new(goal, plan.seats(), seed)
    };
    Running::<DerbyPresenter>::start(Derby::new(plan.stage(), options), plan, seed)
}

/// The arena, with a moment of the contest drawn large over it.
fn card(plan: &Plan, resources: Resources<'_>, moment: fn(&mut Canvas)) -> Card {
    let card = match &plan.level {
        Some(entry) => resources.level_card(entry),
        None => {
            Card::new(Picture::blank(), &resources.title(plan), &resources.text[plan.way.about])
        }
    };
    let arena = card.picture.clone();
    let picture = Picture::new((arena.key(), plan.way.name), move |canvas, area| {
        arena.draw(canvas, area);
        cards::world(canvas, area, |canvas| {
            canvas.rect(LAYOUT, GROUND.faded(0.3));
            moment(canvas);
        });
    });
    cards::with_best_place(Card { picture, ..card }, plan, resources)
}

fn large_car(canvas: &mut Canvas, seat: usize, at: Vec2, heading: Vec2) {
    let car = sprites::CAR.sized(190.0).painted(canvas.look.player(seat));
    canvas.stamp(at, car.pointing(heading.normalize()));
}

fn chase(canvas: &mut Canvas) {
    let it = vec2(520.0, 380.0);
    canvas.glow(it, 220.0, STOP.faded(0.8));
    canvas.ring(it, 300.0, 16.0, STOP);
    large_car(canvas, 2, it, vec2(1.0, -0.3));
    large_car(canvas, 0, vec2(830.0, 270.0), vec2(1.0, -0.6));
    large_car(canvas, 1, vec2(1130.0, 560.0), vec2(1.0, 0.3));
}

fn haul(canvas: &mut Canvas) {
    let goal = vec2(1060.0, 250.0);
    canvas.ring(goal, 140.0, 36.0, GROUND);
    (0..8).for_each(|block| canvas.arc(goal, 140.0, [block as f32 * 45.0, 22.5], 36.0, INK));
    for flag in [200.0, 350.0, 500.0] {
        let stamp = icons::FLAG.sized(170.0).painted(canvas.look.player(0));
        canvas.stamp(vec2(flag, 310.0), stamp);
    }
    large_car(canvas, 0, vec2(700.0, 320.0), vec2(1.0, -0.15));
    large_car(canvas, 1, vec2(600.0, 540.0), vec2(0.5, -1.0));
}
