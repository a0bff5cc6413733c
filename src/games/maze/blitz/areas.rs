//! Where things go: the course as wide as the window allows, between two bars that keep close to it.

use glam::vec2;

use crate::{
    games::maze::{areas::Figure, board::fitted},
    gfx::{Rect, View, grown},
    sim::maze::Grid,
    ui::layout::{Length::Fixed, REST, Split, font, space},
};

const HEAD_HEIGHT: f32 = 92.0;
const FOOT_HEIGHT: f32 = 56.0;
const EXTRA_BAR: f32 = HEAD_HEIGHT + space::SMALL;
const WIDEST_BAR: f32 = 1400.0;

pub struct Areas {
    pub whole: Rect,
    /// From the maze's units.
    pub board: View,
    pub head: Rect,
    pub foot: Rect,
    /// None if it has to share the head.
    pub lesson: Option<Rect>,
    pub score: Figure,
    pub gear: Figure,
    pub title: Rect,
    pub clock: Rect,
    pub best: Figure,
    pub chart: Rect,
    pub train: Figure,
    pub blasts: Figure,
    pub hints: Rect,
}

impl Areas {
    pub fn new(whole: Rect, grid: &Grid) -> Self {
        let (room, tiles) = (grown(whole, -space::SMALL), (grid.size() + 2).as_vec2());
        let height = room.w * tiles.y / tiles.x + HEAD_HEIGHT + FOOT_HEIGHT + 2.0 * space::TIGHT;
        // A tall window has a bar for the lesson too, and as much again for the landscape below.
        let extra = if room.h - height > 2.0 * EXTRA_BAR { EXTRA_BAR } else { 0.0 };
        let [_, bars, _] = room
            .middle(vec2(room.w, (height + 2.0 * extra).min(room.h)))
            .rows([Fixed(extra), REST, Fixed(extra)], space::NONE);
        let [head, board, foot] =
            bars.rows([Fixed(HEAD_HEIGHT), REST, Fixed(FOOT_HEIGHT)], space::TIGHT);
        let [head, foot] = [head, foot].map(|bar| bar.middle(vec2(bar.w.min(WIDEST_BAR), bar.h)));

        let inside = |bar: Rect, margin: f32| grown(bar, -margin).padded_across(space::LARGE);
        let [left, middle, right] =
            inside(head, space::SMALL).columns([REST, Fixed(190.0), REST], space::WIDE);
        let [score, gear] = left.columns([REST, REST], space::WIDE);
        let [title, clock] = middle.rows([Fixed(font::line(font::LABEL)), REST], space::NONE);
        let [best, chart] = right.columns([Fixed(160.0), REST], space::LARGE);
        let [train, blasts, hints] =
            inside(foot, space::TIGHT).columns([Fixed(390.0), Fixed(160.0), REST], space::WIDE);
        Self {
            whole,
            board: fitted(grid, board),
            head,
            foot,
            lesson: (extra > 0.0).then(|| head.offset(vec2(0.0, -extra))),
            score: Figure::filling(score, font::TITLE),
            gear: Figure::filling(gear, font::TITLE),
            title,
            clock,
            best: Figure::filling(best, font::HEADING),
            chart,
            train: Figure::filling(train, font::BODY),
            blasts: Figure::filling(blasts, font::BODY),
            hints,
        }
    }
}
