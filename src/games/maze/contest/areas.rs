//! Where things go: the seats and the rules at the sides, or above and below if that makes the
//! maze much larger.

use crate::{
    games::maze::{areas::Figure, board::fitted},
    gfx::{Rect, View, grown},
    sim::maze::Grid,
    ui::{
        hints::ROW_HEIGHT,
        layout::{Length::Fixed, REST, Split, font, space},
    },
};

pub const RULES: usize = 4;
const SIDE_WIDTH: f32 = 276.0;
const SEAT_HEIGHT: f32 = 104.0;
const RULE_HEIGHT: f32 = 80.0;
/// How much larger bars must make the maze.
const LEAST_GAIN: f32 = 1.15;

pub struct Areas {
    pub whole: Rect,
    /// From the maze's units.
    pub board: View,
    pub plates: Vec<Rect>,
    pub seats: Vec<Rect>,
    /// Only beside the maze, where the hints are also one above another.
    pub title: Option<Rect>,
    pub goal: Rect,
    pub clock: Rect,
    pub gauge: Figure,
    pub rules: Vec<Rect>,
    pub hints: Rect,
}

impl Areas {
    pub fn new(whole: Rect, grid: &Grid, seats: usize) -> Self {
        let (sides, bars) = (Self::sides(whole, grid, seats), Self::bars(whole, grid, seats));
        if bars.board.scale > LEAST_GAIN * sides.board.scale { bars } else { sides }
    }

    fn sides(whole: Rect, grid: &Grid, seats: usize) -> Self {
        let [left, board, right] = grown(whole, -space::MEDIUM)
            .padded_across(space::SMALL)
            .columns([Fixed(SIDE_WIDTH), REST, Fixed(SIDE_WIDTH)], space::MEDIUM);
        let [title, cards] = left.rows([Fixed(font::line(font::TITLE)), REST], space::MEDIUM);
        let rules_height = RULES as f32 * RULE_HEIGHT + space::LARGE;
        let [state, rules, _, keys] = right.rows(
            [Fixed(112.0), Fixed(rules_height), REST, Fixed(4.0 * ROW_HEIGHT + space::LARGE)],
            space::MEDIUM,
        );
        let [words, gauge] = grown(state, -space::LARGE).rows([REST, Fixed(34.0)], space::SMALL);
        let [goal, clock] = words.columns([REST, Fixed(56.0)], space::SMALL);
        Self {
            whole,
            board: fitted(grid, board),
            plates: vec![state, rules, keys],
            seats: cards.stack(SEAT_HEIGHT, space::MEDIUM).take(seats).collect(),
            title: Some(title.padded_across(space::TIGHT)),
            goal,
            clock,
            gauge: Figure::filling(gauge, font::BODY),
            rules: grown(rules, -space::SMALL).grid(1, RULES, space::NONE).collect(),
            hints: grown(keys, -space::SMALL).padded_across(space::SMALL),
        }
    }

    fn bars(whole: Rect, grid: &Grid, seats: usize) -> Self {
        let [head, board, foot] = grown(whole, -space::SMALL)
            .rows([Fixed(SEAT_HEIGHT), REST, Fixed(SEAT_HEIGHT + space::SMALL)], space::TIGHT);
        let [rules, state] = grown(foot, -space::SMALL).rows([REST, Fixed(34.0)], space::TIGHT);
        let [goal, clock, gauge, hints] = state
            .padded_across(space::SMALL)
            .columns([Fixed(190.0), Fixed(56.0), Fixed(180.0), REST], space::WIDE);
        Self {
            whole,
            board: fitted(grid, board),
            plates: vec![foot],
            seats: head.grid(seats, 1, space::SMALL).collect(),
            title: None,
            goal,
            clock,
            gauge: Figure::filling(gauge, font::BODY),
            rules: rules.grid(RULES, 1, space::SMALL).collect(),
            hints,
        }
    }
}
