//! The two ways to play Blitz, and their cards.

use std::sync::Arc;

use glam::Vec2;

use super::{BlitzMsg, BlitzPresenter, pieces};
use crate::{
    games::{
        Awards, Feature, Levels, Plan, Resources, Running, Session, Way,
        maze::{
            actors, board,
            board::{TILE, in_units},
            palette::FOOD,
            sprites, walls,
            ways::CLASSIC,
        },
        metal,
    },
    gfx::{Canvas, Rect, grown, palette::OUTLINE},
    sim::{
        Direction, Seed,
        blitz::{self, Blitz, COURSES, Targets, daily_course},
        daily_seed,
        maze::Maze,
    },
    ui::{
        Award, Card, Picture,
        layout::space,
        messages::{RecordMsg, grouped},
    },
};

/// A course has the same layouts every time, so that it can be learned and scores compared.
const COURSE_SEED: Seed = Seed(1);

pub static BLITZ: Way = Way {
    name: "blitz",
    title: &BlitzMsg::Blitz,
    about: &BlitzMsg::AboutBlitz,
    icon: sprites::FOLLOWER,
    levels: Levels::Featured(&COURSES),
    features: &[],
    board: |plan| Some(format!("maze/blitz/{}", plan.record_name())),
    awards: |plan, resources| Some(medals(Targets::of(&plan.stage())?, plan, resources)),
    start: |plan, seed| {
        // Bots are measured over many seeds, so they keep the one offered.
        let seed = if plan.is_demo() { seed } else { COURSE_SEED };
        start(plan.stage(), seed, plan)
    },
    load: Running::<BlitzPresenter>::load,
    card: |plan, resources| {
        let entry = plan.level.as_ref().expect("its card is for a level");
        let (title, about) = (resources.level_title(entry), resources.level_about(entry));
        let card = Card::new(picture(plan.stage(), COURSE_SEED), &title, &about);
        with_record(card, plan, resources)
    },
    ..CLASSIC
};

pub static DAILY: Way = Way {
    name: blitz::DAILY,
    title: &BlitzMsg::DailyBlitz,
    about: &BlitzMsg::AboutDailyBlitz,
    levels: Levels::Own(blitz::DAILY),
    features: &[Feature::Daily],
    board: |plan| Some(format!("maze/daily-blitz/{}", plan.date)),
    awards: |plan, resources| Some(medals(Targets::of_day(plan.date), plan, resources)),
    start: |plan, _| start(daily_course(plan.date), daily_seed(plan.date), plan),
    card: |plan, resources| {
        let (course, text) = (daily_course(plan.date), resources.text);
        let picture = picture(course, daily_seed(plan.date));
        let card = Card::new(picture, &text[plan.way.title], &text[plan.way.about]);
        with_record(card, plan, resources)
    },
    ..BLITZ
};

fn start(course: Arc<Maze>, seed: Seed, plan: Plan) -> Box<dyn Session> {
    Running::<BlitzPresenter>::start(Blitz::new(course, seed), plan, seed)
}

fn medals(targets: Targets, plan: &Plan, resources: Resources<'_>) -> Awards {
    let best = resources.board(plan).and_then(|board| resources.profile.records.best(&board));
    Awards::medals(best.and_then(|best| targets.earned_by(best)), |medal| {
        resources.text.fill(RecordMsg::GoalScore, [("score", grouped(targets.score(medal)).into())])
    })
}

fn with_record(card: Card, plan: &Plan, resources: Resources<'_>) -> Card {
    let award = (plan.way.awards)(plan, resources)
        .map(|Awards { sprite, held, .. }| Award { sprite, color: held.map_or(OUTLINE, metal) });
    Card { note: resources.best_score(plan), award, ..card }
}

/// The course as it starts.
fn picture(course: Arc<Maze>, seed: Seed) -> Picture {
    Picture::new(("blitz", course.fingerprint, seed), move |canvas, area| {
        let game = Blitz::new(Arc::clone(&course), seed);
        canvas.viewed(board::fitted(course.grid(), grown(area, -space::TIGHT)), |canvas| {
            walls::draw(canvas, &game.maze.design);
            for wing in &game.wings {
                wing.dots
                    .iter()
                    .for_each(|dot| canvas.disc(in_units(dot.centre()), 0.3 * TILE, FOOD));
                for &bed in &wing.sleepers {
                    canvas.disc(in_units(bed), 0.6 * TILE, pieces::ASLEEP);
                }
            }
        });
    })
}

/// The player, with a train winding behind.
pub fn draw_emblem(canvas: &mut Canvas, area: Rect) {
    const FOLLOWERS: u8 = 9;
    let size = 0.24 * area.h;
    let place = |along: f32| {
        area.center() + Vec2::new(0.8 * (0.5 - along) * area.w, 0.26 * area.h * (7.0 * along).sin())
    };
    for index in (0..FOLLOWERS).rev() {
        let at = place(0.3 + 0.7 * f32::from(index) / f32::from(FOLLOWERS - 1));
        canvas.stamp(at, sprites::FOLLOWER.sized(size).painted(pieces::TRAIN));
    }
    let color = canvas.look.player(0);
    actors::chomper(canvas, place(0.16), 0.62 * size, Direction::East, 36.0, color);
    board::energizer(canvas, place(0.16) + Vec2::X * 1.1 * size, size / 36.0);
}
