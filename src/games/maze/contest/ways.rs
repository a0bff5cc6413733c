//! Versus and royale as ways to play, and their cards.

use std::sync::Arc;

use glam::Vec2;

use super::{ContestMsg, ContestPresenter, pieces};
use crate::{
    games::{
        Awards, Feature, Headcount, Plan, Resources, Running, Session, Way,
        maze::{MazePresenter, actors, board, palette::FOOD, sprites, ways::CLASSIC},
    },
    gfx::{Canvas, Rect, grown},
    sim::{
        Direction::{East, West},
        Outcome, Seed,
        maze::Maze,
        maze_contest::{Kind, MazeContest, Options},
    },
    ui::{
        Card, Picture,
        layout::{Length::Share, REST, Split, space},
    },
};

pub static VERSUS: Way = Way {
    name: "versus",
    title: &ContestMsg::Versus,
    about: &ContestMsg::AboutVersus,
    people: Headcount::up_to(4),
    seats: Headcount { fewest: 2, most: 4 },
    features: &[Feature::Contest, Feature::Rivals],
    board: |plan| Some(format!("maze/versus/{}", plan.record_name())),
    awards: Awards::trophies,
    start: |plan, seed| start(Kind::Versus, plan, seed),
    load: |replay, plan| match replay.summary.outcome {
        // Versus was once the classic game with a second player steering red.
        Outcome::Maze { .. } => Running::<MazePresenter>::load(replay, plan),
        _ => Running::<ContestPresenter>::load(replay, plan),
    },
    card: |plan, resources| card(Kind::Versus, plan, resources),
    ..CLASSIC
};

pub static ROYALE: Way = Way {
    name: "royale",
    title: &ContestMsg::Royale,
    about: &ContestMsg::AboutRoyale,
    icon: sprites::CROWN,
    board: |plan| Some(format!("maze/royale/{}", plan.record_name())),
    start: |plan, seed| start(Kind::Royale, plan, seed),
    load: Running::<ContestPresenter>::load,
    card: |plan, resources| card(Kind::Royale, plan, resources),
    ..VERSUS
};

fn start(kind: Kind, plan: Plan, seed: Seed) -> Box<dyn Session> {
    let options = Options { kind, seed, handicaps: plan.handicaps(), turn: plan.turn(seed) };
    Running::<ContestPresenter>::start(MazeContest::new(plan.stage(), options), plan, seed)
}

fn card(kind: Kind, plan: &Plan, resources: Resources<'_>) -> Card {
    let maze: Arc<Maze> = plan.stage();
    let picture = Picture::new((kind, maze.fingerprint, maze.design.theme), move |canvas, area| {
        let [board, below] = grown(area, -space::TIGHT).rows([Share(2.0), REST], space::NONE);
        board::thumbnail(canvas, &maze.design, board);
        draw_emblem(canvas, kind, below);
    });
    let entry = plan.level.as_ref().expect("its card is for a level");
    let card = Card::new(picture, &resources.level_title(entry), &resources.level_about(entry));
    Card { note: resources.best(plan), ..card }
}

/// Three ghosts after one runner, or one great runner after three small ones.
fn draw_emblem(canvas: &mut Canvas, kind: Kind, area: Rect) {
    let size = (area.w / 5.2).min(0.75 * area.h);
    let place = |column: f32| area.center() + Vec2::X * column * size;
    let runner = |canvas: &mut Canvas, seat, column, scale: f32, facing| {
        let color = canvas.look.player(seat);
        actors::chomper(canvas, place(column), 0.43 * size * scale, facing, 36.0, color);
    };
    match kind {
        Kind::Versus => {
            for (seat, column) in [(1, -2.0), (2, -1.0), (3, 2.0)] {
                let looking = if column < 0.0 { East } else { West };
                pieces::ghost(canvas, place(column), size, seat, looking);
            }
            runner(canvas, 0, 0.3, 1.0, East);
            canvas.disc(place(1.1), 0.1 * size, FOOD);
        }
        Kind::Royale => {
            runner(canvas, 0, -1.6, 1.5, East);
            (1..4).for_each(|seat| runner(canvas, seat, 0.95 * seat as f32 - 0.85, 0.85, East));
        }
    }
}
