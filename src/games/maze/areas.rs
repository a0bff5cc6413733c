//! Where the maze and its figures go in a window of any shape: panels at the sides, or bars above
//! and below if that makes the maze much larger.

use glam::{Vec2, vec2};

use super::board::fitted;
use crate::{
    gfx::{Rect, View, centred, grown},
    sim::maze::Grid,
    ui::{
        hints::ROW_HEIGHT,
        layout::{
            Length,
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
    },
};

const SIDE_WIDTH: f32 = 236.0;
const SIDE_HEIGHT: f32 = 410.0;
const BAR_HEIGHT: f32 = 2.0 * ROW_HEIGHT;
/// Bars are magnified until the window is this wide or this high.
const LEAST_ROOM_FOR_BARS: Vec2 = vec2(760.0, 720.0);
/// In less than this, the hints have a bar of their own.
const WIDTH_FOR_HINTS: f32 = 1200.0;
/// How much larger bars must make the maze, to be worth the loss of the legend.
const LEAST_GAIN: f32 = 1.15;
const LABEL_ROW: Length = Fixed(font::line(font::LABEL));

/// A label, and the value under it in type of some size.
#[derive(Clone, Copy)]
pub struct Figure {
    pub label: Rect,
    pub value: Rect,
    pub size: f32,
}

impl Figure {
    pub fn filling(area: Rect, size: f32) -> Self {
        let [label, value] = area.rows([LABEL_ROW, REST], space::NONE);
        Self { label, value, size }
    }
}

/// What only the side panels have room for.
#[derive(Clone, Copy)]
pub struct Legend {
    pub ghosts: Rect,
    pub about: Rect,
    pub extra_plate: Rect,
}

pub struct Areas {
    /// From the units of all the rest into the layout's.
    pub view: View,
    pub whole: Rect,
    /// From the maze's units.
    pub board: View,
    pub plates: Vec<Rect>,
    pub title: Rect,
    pub maze_name: Rect,
    pub score: Figure,
    pub best: Figure,
    pub lives: Figure,
    pub level: Figure,
    pub progress: Rect,
    pub bonus: Rect,
    /// For each player's share of the score, the medals, or in practice the ghosts' clock.
    pub extra: Rect,
    pub hints: Rect,
    pub legend: Option<Legend>,
}

impl Areas {
    pub fn new(window: Rect, grid: &Grid) -> Self {
        let (sides, bars) = (Self::sides(window, grid), Self::bars(window, grid));
        let scale = |areas: &Self| areas.view.around(areas.board).scale;
        if scale(&bars) > LEAST_GAIN * scale(&sides) { bars } else { sides }
    }

    fn sides(whole: Rect, grid: &Grid) -> Self {
        let inside = |plate: Rect| grown(plate, -space::LARGE).padded_across(space::TIGHT);
        let [left, board, right] = grown(whole, -space::MEDIUM)
            .padded_across(space::WIDE)
            .columns([Fixed(SIDE_WIDTH), REST, Fixed(SIDE_WIDTH)], space::LARGE);
        let side = |side: Rect| {
            side.rows([Fixed(font::line(font::TITLE)), Fixed(SIDE_HEIGHT), REST], space::MEDIUM)
        };
        let ([title, left, about], [maze_name, right, hints]) = (side(left), side(right));
        let [scores, lives, extra] = left.rows([Share(9.0), Share(5.0), Share(6.0)], space::MEDIUM);
        let [level, ghosts] = right.rows([REST, Share(2.0)], space::MEDIUM);
        let [score, best] = inside(scores).rows([Share(4.0), Share(3.0)], space::TIGHT);
        let [figures, progress] = inside(level).rows([REST, Fixed(space::SMALL)], space::SMALL);
        let [number, bonus] = figures.columns([Share(5.0), Share(2.0)], space::SMALL);
        let about = about.padded_across(space::SMALL);
        Self {
            view: View::moved(Vec2::ZERO),
            whole,
            board: fitted(grid, board),
            plates: vec![scores, lives, level, ghosts],
            title: title.padded_across(space::TIGHT),
            maze_name: maze_name.padded_across(space::TIGHT),
            score: Figure::filling(score, font::TITLE),
            best: Figure::filling(best, font::LARGE),
            lives: Figure::filling(inside(lives), font::TITLE),
            level: Figure::filling(number, font::TITLE),
            progress,
            bonus,
            extra: inside(extra),
            hints: grown(hints, -space::SMALL).padded_across(space::TIGHT),
            legend: Some(Legend { ghosts, about, extra_plate: extra }),
        }
    }

    fn bars(window: Rect, grid: &Grid) -> Self {
        let inside = |bar: Rect| grown(bar, -space::TIGHT).padded_across(space::LARGE);
        let scale = (window.size() / LEAST_ROOM_FOR_BARS).min_element();
        let whole = centred(Vec2::ZERO, window.size() / scale);
        let is_narrow = whole.w < WIDTH_FOR_HINTS;
        let foot_height = if is_narrow { 2.0 * BAR_HEIGHT } else { BAR_HEIGHT };
        let [head, board, foot] = grown(whole, -space::SMALL)
            .rows([Fixed(BAR_HEIGHT), REST, Fixed(foot_height)], space::TIGHT);
        let [names, score, best, level, bonus] = inside(head)
            .columns([Share(4.0), Share(3.0), Share(3.0), Fixed(80.0), Fixed(56.0)], space::LARGE);
        let [maze_name, title] = names.rows([LABEL_ROW, REST], space::NONE);
        let [figures, hints] = match is_narrow {
            true => inside(foot).rows([REST, REST], space::TIGHT),
            false => inside(foot).columns([Fixed(540.0), REST], space::LARGE),
        };
        let [lives, progress, extra] =
            figures.columns([Fixed(170.0), REST, Fixed(150.0)], space::LARGE);
        Self {
            view: View { origin: window.center(), scale },
            whole,
            board: fitted(grid, board),
            plates: vec![head, foot],
            title,
            maze_name,
            score: Figure::filling(score, font::HEADING),
            best: Figure::filling(best, font::LARGE),
            lives: Figure::filling(lives, font::HEADING),
            level: Figure::filling(level, font::HEADING),
            progress: progress.middle(vec2(progress.w, space::SMALL)),
            bonus,
            extra,
            hints,
            legend: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{IVec2, ivec2, uvec2};

    use super::{super::board::floor, *};
    use crate::gfx::{Canvas, Look};

    /// The areas in a window of this many pixels, the maze's, and its share of the width.
    fn laid_out(width: u32, height: u32, tiles: IVec2) -> (Areas, Rect, f32) {
        let (grid, window) = (Grid::solid(tiles - 2), std::cell::Cell::default());
        Canvas::default().paint(uvec2(width, height), Look::default(), |canvas| {
            canvas.edge_to_edge(|canvas| window.set(canvas.visible()))
        });
        let areas = Areas::new(window.get(), &grid);
        let maze = areas.board.apply_rect(floor(&grid));
        let share = maze.w / areas.whole.w;
        (areas, maze, share)
    }

    #[test]
    fn the_side_panels_give_way_to_a_wide_maze_or_a_tall_window() {
        let (classic, wide) = (ivec2(28, 31), ivec2(58, 17));
        for (width, height, tiles) in [(1280, 720, wide), (800, 600, wide), (600, 900, classic)] {
            let (_, _, share) = laid_out(width, height, tiles);
            assert!(share > 0.93, "{share} of {width}x{height}");
        }
        for (width, height) in [(1280, 720), (640, 360), (800, 600)] {
            assert!(laid_out(width, height, classic).0.legend.is_some());
        }
    }

    #[test]
    fn nothing_covers_the_maze_or_leaves_the_window() {
        for (width, height) in [(1280, 720), (800, 600), (600, 900), (300, 1200), (2560, 720)] {
            for tiles in [ivec2(3, 3), ivec2(58, 17), ivec2(9, 100), ivec2(128, 128)] {
                let (areas, maze, _) = laid_out(width, height, tiles);
                assert!(areas.whole.encloses(maze));
                for &area in areas.plates.iter().chain([&areas.hints, &areas.extra]) {
                    assert!(areas.whole.encloses(area) && !area.overlaps(maze));
                }
            }
        }
    }
}
