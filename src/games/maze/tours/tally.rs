//! A tour's mazes, and the medals held on them.

use glam::vec2;

use super::super::{cards, goal_messages::GoalMsg, medals};
use crate::{
    games::Resources,
    gfx::{Canvas, Rect, Style, grown, palette::AMBER},
    sim::{Medal, maze::Tour},
    ui::{
        Picture,
        layout::{Length::Fixed, REST, Split, font, space},
    },
};

const MEDAL_ROW: f32 = 26.0;

pub struct Tally {
    tour: Tour,
    mazes: Vec<(Picture, Option<Medal>)>,
    /// How many medals there are, in words.
    count: String,
}

impl Tally {
    pub fn of(tour: Tour, resources: Resources<'_>) -> Self {
        let entries =
            tour.stops().into_iter().filter_map(|(word, _)| resources.profile.library.named(word));
        let mazes: Vec<_> = entries
            .map(|entry| (cards::maze_picture(entry), resources.medal(&*entry.stage)))
            .collect();
        let won: usize = mazes.iter().map(|&(_, best)| medals::count(best)).sum();
        let all = mazes.len() * medals::count(Some(Medal::Gold));
        let count =
            resources.text.fill(GoalMsg::MedalCount, [("won", won.into()), ("all", all.into())]);
        Self { tour, mazes, count }
    }

    /// Each maze over its medals, in two rows or three, whichever suits the area.
    pub fn picture(self) -> Picture {
        let held: Vec<_> = self.mazes.iter().map(|&(_, best)| best).collect();
        Picture::new((self.tour, held, self.count.clone()), move |canvas, area| {
            self.draw(canvas, area)
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [grid, count] =
            grown(area, -space::SMALL).rows([REST, Fixed(font::line(font::LARGE))], space::SMALL);
        let down = if grid.w > 1.5 * grid.h { 2 } else { 3 };
        let cells = grid.grid(self.mazes.len().div_ceil(down), down, space::SMALL);
        for ((picture, best), cell) in self.mazes.iter().zip(cells) {
            let [maze, row] = cell.rows([REST, Fixed(MEDAL_ROW)], space::NONE);
            picture.draw(canvas, maze);
            let row = row.middle(vec2(3.0 * MEDAL_ROW, MEDAL_ROW));
            medals::draw_three(canvas, *best, row.grid(3, 1, space::NONE));
        }
        canvas.label(&self.count, count, Style::heavy(font::LARGE, AMBER).centred());
    }
}
