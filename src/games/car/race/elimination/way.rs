//! Elimination as a way to play, and its card.

use glam::{Vec2, vec2};

use super::{EliminationPresenter, sky};
use crate::{
    games::{
        Awards, Feature, Headcount, Levels, Plan, Resources, Running, Session, Way,
        car::{GAME, TRACKS, cards, options, palette::STOP, race::SharedMsg, sprites, ways},
    },
    gfx::{Canvas, LAYOUT, Style, palette::GROUND},
    sim::{
        Seed,
        driving::{
            Elimination,
            elimination::{FEWEST_CARS, MOST_CARS},
            race::{Options, rotated_grid},
        },
    },
    ui::{Card, Picture},
};

pub static WAY: Way = Way {
    name: "elimination",
    game: &GAME,
    kind: &TRACKS,
    title: &SharedMsg::Elimination,
    about: &SharedMsg::AboutElimination,
    icon: sprites::BOMBER,
    people: Headcount::up_to(MOST_CARS),
    seats: Headcount { fewest: FEWEST_CARS, most: MOST_CARS },
    levels: Levels::Any,
    features: &[Feature::Contest, Feature::Rivals],
    options: options::OF_ELIMINATION,
    board: |plan| Some(ways::place_board(plan.way.name, plan.record_name(), plan)),
    awards: Awards::trophies,
    start,
    load: Running::<EliminationPresenter>::load,
    card,
    following: |plan, _, library| ways::next_track(plan, library).unwrap_or(plan.clone()),
};

fn start(plan: Plan, seed: Seed) -> Box<dyn Session> {
    let (track, cars, people) =
        (ways::as_driven(plan.stage(), &plan), plan.seats(), plan.lineup.people);
    let grid = Some(rotated_grid(cars, people, ways::turn(&plan, seed)));
    let options = Options { cars, grid, ..Options::full_grid(&track, people, seed) };
    let game = Elimination::new(track, ways::equipped(options, &plan));
    Running::<EliminationPresenter>::start(game, plan, seed)
}

/// The track, with a moment of the contest drawn large over it.
fn card(plan: &Plan, resources: Resources<'_>) -> Card {
    let card = cards::race(plan, resources);
    let track = card.picture.clone();
    let picture = Picture::new((track.key(), plan.way.name), move |canvas, area| {
        track.draw(canvas, area);
        cards::world(canvas, area, last_seconds);
    });
    Card { picture, ..card }
}

fn last_seconds(canvas: &mut Canvas) {
    let (look, last) = (canvas.look, vec2(290.0, 440.0));
    canvas.rect(LAYOUT, GROUND.faded(0.25));
    sky::draw_sight(canvas, last, 165.0, 0.0);
    canvas.text("3", vec2(last.x, 130.0), Style::display(220.0, STOP).centred());
    for (seat, at) in [vec2(1040.0, 520.0), vec2(690.0, 470.0), last].into_iter().enumerate() {
        canvas.stamp(at, sprites::CAR.sized(220.0).painted(look.player(seat)).pointing(Vec2::X));
    }
    let bomber = sprites::BOMBER.sized(240.0).painted(look.player(3));
    canvas.stamp(vec2(830.0, 170.0), bomber.pointing(vec2(0.96, 0.28)));
    canvas.stamp(vec2(1090.0, 260.0), sprites::BOMB.sized(140.0));
}
