//! The maze's cards and their pictures, which are drawn by the same code as the game.

use std::sync::Arc;

use glam::Vec2;

use super::{
    actors, blitz, blitz::BlitzMsg, board, editor, medals, messages::MazeMsg, palette::ghost_color,
    tours, ways,
};
use crate::{
    games::{Avatar, Editing, List, ListOf, PickerCard, Plan, Resources},
    gfx::{
        Canvas, Rect, Style, grown, icons,
        palette::{AMBER, GROUND, INK, PINK},
    },
    profile::levels::{Entry, Library},
    sim::{
        Direction, Seed, Sketch, daily_seed,
        maze::{Design, FORMAT, GhostName, Maze, Tour, generator},
    },
    ui::{
        Card, Picture,
        input::MAX_PEOPLE,
        layout::{Length::Share, REST, Split, font, radius, space},
    },
};

const CHOMPER_MOUTH: f32 = 32.0;

/// One of those who stand beside a maze on a card, to show the way that it is played.
#[derive(Clone, Copy, Hash)]
enum Figure {
    Player(usize, Direction),
    Ghost(GhostName, Direction),
    Target(GhostName),
    Infinity,
    Day(i8),
}

const RUNNER: Figure = Figure::Player(0, Direction::West);

pub static PICKER: &[PickerCard] = &[
    PickerCard {
        ways: &[&ways::CLASSIC],
        list: None,
        picture: |plan, _, _| with_figures(plan.stage(), vec![RUNNER]),
    },
    PickerCard {
        ways: &[&blitz::ways::BLITZ, &blitz::ways::DAILY],
        list: Some(List {
            of: ListOf::Ways,
            title: &BlitzMsg::Blitz,
            about: &BlitzMsg::AboutBlitz,
            others: &BlitzMsg::OtherCourses,
        }),
        picture: |_, _, _| Picture::new("blitz", blitz::ways::draw_emblem),
    },
    PickerCard {
        ways: &[&ways::TOUR, &ways::SECOND_TOUR, &ways::ENDLESS, &ways::DAILY],
        list: Some(List {
            of: ListOf::Ways,
            title: &MazeMsg::Tours,
            about: &MazeMsg::AboutTours,
            others: &MazeMsg::OtherTours,
        }),
        picture: |_, library, _| built_in_mazes(library, 1, [2, 1]),
    },
    PickerCard {
        ways: &[&ways::COOP],
        list: Some(List::TOGETHER),
        picture: |plan, _, _| {
            let players = (0..MAX_PEOPLE).map(|seat| Figure::Player(seat, Direction::West));
            with_figures(plan.stage(), players.collect())
        },
    },
    PickerCard {
        ways: &[&ways::CLASSIC, &ways::PRACTICE],
        list: Some(List {
            of: ListOf::Levels,
            title: &MazeMsg::AllMazes,
            about: &MazeMsg::AboutAllMazes,
            others: &MazeMsg::OtherMazes,
        }),
        picture: |_, library, _| built_in_mazes(library, 4, [2, 2]),
    },
    PickerCard {
        ways: &[&ways::PRACTICE],
        list: None,
        picture: |plan, _, _| {
            with_figures(
                plan.stage(),
                vec![
                    Figure::Ghost(GhostName::Pink, Direction::South),
                    Figure::Target(GhostName::Pink),
                ],
            )
        },
    },
];

impl Figure {
    fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (at, size, look) =
            (area.center(), area.size().min_element() - space::LARGE, canvas.look);
        match self {
            Self::Player(seat, facing) => {
                actors::chomper(canvas, at, size * 0.43, facing, CHOMPER_MOUTH, look.player(seat))
            }
            Self::Ghost(name, looking) => actors::portrait(canvas, at, size, name, looking),
            Self::Target(name) => {
                canvas.stamp(at, icons::TARGET.sized(size * 0.8).painted(ghost_color(look, name)))
            }
            Self::Infinity => canvas.stamp(at, icons::ENDLESS.sized(size).painted(AMBER)),
            Self::Day(day) => {
                let leaf = area.middle(Vec2::splat(size));
                let [binding, number] =
                    grown(leaf, -space::TIGHT).rows([REST, Share(4.0)], space::NONE);
                canvas.plate(leaf, radius::ROW, INK);
                canvas.plate(binding, binding.h / 2.0, PINK);
                canvas.label(
                    &day.to_string(),
                    number,
                    Style::heavy(font::HEADING, GROUND).centred(),
                );
            }
        }
    }
}

fn with_figures(maze: Arc<Maze>, figures: Vec<Figure>) -> Picture {
    Picture::new((maze.fingerprint, figures.clone()), move |canvas, area| {
        let [board, beside] = grown(area, -space::TIGHT).columns([Share(2.0), REST], space::NONE);
        board::thumbnail(canvas, &maze.design, board);
        let cells = beside.grid(1, figures.len(), space::NONE);
        figures.iter().zip(cells).for_each(|(figure, cell)| figure.draw(canvas, cell));
    })
}

fn built_in_mazes(library: &Library, skipped: usize, [across, down]: [usize; 2]) -> Picture {
    let mazes = library.built_in(FORMAT.kind).skip(skipped).take(across * down);
    let pictures: Vec<Picture> = mazes.map(|file| maze_picture(file.build())).collect();
    Picture::new((skipped, across, down), move |canvas, area| {
        let cells = area.grid(across, down, space::NONE);
        pictures.iter().zip(cells).for_each(|(picture, cell)| picture.draw(canvas, cell));
    })
}

fn design_picture(design: Design) -> Picture {
    Picture::new(design.clone(), move |canvas, area| {
        board::thumbnail(canvas, &design, grown(area, -space::TIGHT))
    })
}

pub fn maze_picture(entry: &Entry) -> Picture {
    entry
        .stage
        .downcast::<Maze>()
        .map_or_else(Picture::blank, |maze| design_picture(maze.design.clone()))
}

pub fn sketch_picture(sketch: &Sketch) -> Picture {
    design_picture(Editing::<editor::MazeTools>::read(sketch))
}

pub fn sample(canvas: &mut Canvas, area: Rect) {
    let ghosts = GhostName::ALL.map(|name| Figure::Ghost(name, Direction::East));
    let players = (0..ghosts.len()).map(|seat| Figure::Player(seat, Direction::East));
    let cells = grown(area, -space::LARGE).grid(ghosts.len(), 2, space::SMALL);
    ghosts
        .into_iter()
        .chain(players)
        .zip(cells)
        .for_each(|(figure, cell)| figure.draw(canvas, cell));
}

pub fn maze(plan: &Plan, resources: Resources<'_>) -> Card {
    let blank =
        || Card::new(Picture::blank(), &resources.title(plan), &resources.text[plan.way.about]);
    Card {
        note: resources.best_score(plan),
        ..plan.level.as_ref().map_or_else(blank, |entry| resources.level_card(entry))
    }
}

/// With the maze's medals.
pub fn solo(plan: &Plan, resources: Resources<'_>) -> Card {
    let (card, best) = (
        maze(plan, resources),
        plan.level.as_ref().and_then(|entry| resources.medal(&*entry.stage)),
    );
    Card { picture: medals::beside(card.picture.clone(), best), ..card }
}

pub fn coop(plan: &Plan, resources: Resources<'_>) -> Card {
    let players = vec![RUNNER, Figure::Player(1, Direction::East)];
    Card { picture: with_figures(plan.stage(), players), ..maze(plan, resources) }
}

pub fn avatar(canvas: &mut Canvas, Avatar { at, size, swell, color, .. }: Avatar<'_>) {
    actors::chomper(canvas, at, size * swell * 0.43, Direction::East, CHOMPER_MOUTH, color);
}

fn way_card(picture: Picture, plan: &Plan, resources: Resources<'_>) -> Card {
    let card = Card::new(picture, &resources.title(plan), &resources.text[plan.way.about]);
    Card { note: resources.best_score(plan), ..card }
}

pub fn tour(tour: Tour, plan: &Plan, resources: Resources<'_>) -> Card {
    way_card(tours::Tally::of(tour, resources).picture(), plan, resources)
}

pub fn endless(plan: &Plan, resources: Resources<'_>) -> Card {
    way_card(over_figure(generator::generate(Seed(1)).design, Figure::Infinity), plan, resources)
}

pub fn daily(plan: &Plan, resources: Resources<'_>) -> Card {
    let maze = generator::generate(daily_seed(plan.date)).design;
    way_card(over_figure(maze, Figure::Day(plan.date.day())), plan, resources)
}

fn over_figure(design: Design, figure: Figure) -> Picture {
    let maze = design_picture(design);
    Picture::new((maze.key(), figure), move |canvas, area| {
        let [board, below] = area.rows([Share(4.0), REST], space::NONE);
        maze.draw(canvas, board);
        figure.draw(canvas, below);
    })
}
