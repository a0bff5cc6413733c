//! The panels left and right of the maze.

use super::{
    actors, board,
    messages::MazeMsg,
    palette::{ghost_color, wall_color},
};
use crate::{
    games::{Feature, Hud, Plan},
    gfx::{
        Canvas, LAYOUT, Rect, Style, grown, icons,
        palette::{AMBER, BLUE, INK, MUTED, RAISED},
    },
    sim::{
        Direction,
        maze::{GhostName, Level, MazeGame, Theme, Variant, targeting::Wave},
    },
    ui::{
        hints,
        hints::Hint,
        layout::{
            Length,
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Message, Messages, Msg, grouped},
        panel,
    },
};

const SIDE_WIDTH: f32 = 236.0;
const LABEL: Style = Style::label(font::LABEL, MUTED);
const LABEL_ROW: Length = Fixed(font::line(font::LABEL));
const MOST_LIVES_SHOWN: usize = 5;

pub struct MazeAreas {
    pub board: Rect,
    title: Rect,
    score: Rect,
    lives: Rect,
    /// For each player's share of the score, or in practice the ghosts' clock.
    extra: Rect,
    about: Rect,
    maze_name: Rect,
    level: Rect,
    ghosts: Rect,
    hints: Rect,
}

impl Default for MazeAreas {
    fn default() -> Self {
        let inside = grown(LAYOUT, -space::MEDIUM).padded_across(space::WIDE);
        let [left, board, right] =
            inside.columns([Fixed(SIDE_WIDTH), REST, Fixed(SIDE_WIDTH)], space::LARGE);
        let side = |side: Rect| {
            side.rows([Fixed(font::line(font::TITLE)), Share(2.0), REST], space::MEDIUM)
        };
        let ([title, left, about], [maze_name, right, hints]) = (side(left), side(right));
        let [score, lives, extra] = left.rows([Share(9.0), Share(5.0), Share(6.0)], space::MEDIUM);
        let [level, ghosts] = right.rows([REST, Share(2.0)], space::MEDIUM);
        Self { board, title, score, lives, extra, about, maze_name, level, ghosts, hints }
    }
}

fn inside(panel: Rect) -> Rect {
    grown(panel, -space::LARGE).padded_across(space::TIGHT)
}

/// A label, and the figure under it.
fn figure_rows(panel: Rect) -> [Rect; 2] {
    inside(panel).rows([LABEL_ROW, REST], space::NONE)
}

/// The score's label and figure, and then the best's.
fn score_rows(panel: Rect) -> [Rect; 4] {
    inside(panel).rows([LABEL_ROW, Share(5.0), LABEL_ROW, Share(3.0)], space::TIGHT)
}

/// The level's figures, and the bar of food eaten.
fn level_rows(panel: Rect) -> [Rect; 2] {
    inside(panel).rows([REST, Fixed(space::SMALL)], space::SMALL)
}

/// For each player, a picture and a figure.
fn share_cells(panel: Rect, players: usize) -> impl Iterator<Item = [Rect; 2]> {
    inside(panel)
        .grid(1, players, space::SMALL)
        .map(|row| row.columns([Fixed(row.h), REST], space::SMALL))
}

fn player_icon(canvas: &mut Canvas, area: Rect, seat: usize) {
    let radius = area.size().min_element() * 0.4;
    actors::chomper(canvas, area.center(), radius, Direction::East, 32.0, canvas.look.player(seat));
}

/// What the panels show that seldom changes, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Panels {
    title: String,
    maze_name: String,
    about: String,
    theme: Theme,
    variant: Variant,
    players: usize,
    level: Level,
    has_bonus: bool,
    /// None in practice.
    lives: Option<u32>,
    hints: Vec<Hint>,
}

impl Panels {
    pub fn of(game: &MazeGame, plan: &Plan, hud: &Hud<'_>) -> Self {
        let (name, about) = hud.resources.stage_words(&*game.maze);
        let maze_name = if plan.way.has(Feature::Daily) { plan.date.to_string() } else { name };
        Self {
            maze_name: if maze_name == hud.title { String::new() } else { maze_name },
            title: hud.title.clone(),
            about,
            theme: game.maze.design.theme,
            variant: game.options.variant,
            players: game.players().len(),
            level: game.level,
            has_bonus: game.maze.bonus_place.is_some(),
            lives: (!game.options.is_practice).then_some(game.lives),
            hints: hud.hints.clone(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &Messages) {
        let areas = MazeAreas::default();
        let name_style = Style::heavy(font::BODY, wall_color(self.theme).mix(INK, 0.3)).right();
        canvas.label(
            &self.title,
            areas.title.padded_across(space::TIGHT),
            Style::display(font::HEADING, INK),
        );
        canvas.label(&self.maze_name, areas.maze_name.padded_across(space::TIGHT), name_style);
        [areas.score, areas.lives, areas.level, areas.ghosts]
            .into_iter()
            .for_each(|area| panel(canvas, area));
        let [score, _, best, _] = score_rows(areas.score);
        canvas.label(&text[Msg::Score], score, LABEL);
        canvas.label(&text[Msg::Best], best, LABEL);
        self.draw_lives(canvas, text, areas.lives);
        self.draw_level(canvas, text, areas.level);
        self.draw_ghosts(canvas, text, areas.ghosts);
        if self.players > 1 {
            panel(canvas, areas.extra);
            share_cells(areas.extra, self.players)
                .enumerate()
                .for_each(|(seat, [icon, _])| player_icon(canvas, icon, seat));
        } else if self.lives.is_none() {
            panel(canvas, areas.extra);
        }
        canvas.paragraph(
            &self.about,
            areas.about.padded_across(space::SMALL),
            Style::body(font::SMALL, MUTED),
        );
        hints::column(canvas, &self.hints, areas.hints.padded_across(space::SMALL));
    }

    fn draw_lives(&self, canvas: &mut Canvas, text: &Messages, panel: Rect) {
        let [label, row] = figure_rows(panel);
        canvas.label(&text[MazeMsg::Lives], label, LABEL);
        let cells = row.grid(MOST_LIVES_SHOWN, 1, space::NONE);
        match self.lives {
            Some(lives) => cells.take(lives as usize).for_each(|cell| player_icon(canvas, cell, 0)),
            None => cells.take(1).for_each(|cell| {
                canvas.stamp(cell.center(), icons::ENDLESS.sized(cell.h).painted(AMBER))
            }),
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, text: &Messages, panel: Rect) {
        let [figures, bar] = level_rows(panel);
        let [level, bonus] = figures.columns([Share(5.0), Share(2.0)], space::SMALL);
        let [label, number] = level.rows([LABEL_ROW, REST], space::NONE);
        canvas.label(&text[MazeMsg::Level], label, LABEL);
        canvas.label(&self.level.to_string(), number, Style::display(font::TITLE, INK));
        canvas.plate(bar, bar.h / 2.0, RAISED);
        if self.has_bonus {
            let (prize, [picture, worth]) =
                (self.level.prize(), bonus.rows([REST, LABEL_ROW], space::NONE));
            canvas.stamp(picture.center(), board::prize(prize).sized(picture.h - space::MEDIUM));
            canvas.label(&grouped(prize.score()), worth, Style::body(font::LABEL, MUTED).centred());
        }
    }

    fn draw_ghosts(&self, canvas: &mut Canvas, text: &Messages, panel: Rect) {
        let rows = grown(panel, -space::LARGE).grid(1, GhostName::ALL.len(), space::LARGE);
        for (ghost, row) in GhostName::ALL.into_iter().zip(rows) {
            let (name, habit): (_, &dyn Message) = match ghost {
                GhostName::Red if self.variant == Variant::Versus => {
                    (MazeMsg::RedName, &Msg::SecondPlayer)
                }
                GhostName::Red => (MazeMsg::RedName, &MazeMsg::RedHabit),
                GhostName::Pink => (MazeMsg::PinkName, &MazeMsg::PinkHabit),
                GhostName::Cyan => (MazeMsg::CyanName, &MazeMsg::CyanHabit),
                GhostName::Orange => (MazeMsg::OrangeName, &MazeMsg::OrangeHabit),
            };
            let [portrait, words] = row.columns([Fixed(row.h - space::SMALL), REST], space::MEDIUM);
            let [name_row, habit_row] = words.rows([REST, REST], space::NONE);
            actors::portrait(canvas, portrait.center(), portrait.w, ghost, Direction::West);
            canvas.label(
                &text[name],
                name_row,
                Style::heavy(font::SMALL, ghost_color(canvas.look, ghost).mix(INK, 0.3)),
            );
            canvas.label(&text[habit], habit_row, Style::body(font::SMALL, MUTED));
        }
    }

    /// The figures that change as the game is played.
    pub fn draw_figures(&self, canvas: &mut Canvas, game: &MazeGame, hud: &Hud<'_>) {
        let (areas, text) = (MazeAreas::default(), hud.resources.text);
        let ([_, score, _, best], [_, bar]) = (score_rows(areas.score), level_rows(areas.level));
        canvas.label(&grouped(game.score), score, Style::display(font::TITLE, AMBER));
        let record = match hud.is_unranked {
            true => text[Msg::Unranked].to_owned(),
            false => grouped(game.score.max(hud.to_beat.unwrap_or_default())),
        };
        canvas.label(&record, best, Style::heavy(font::LARGE, INK));
        let eaten = 1.0 - game.food_left as f32 / game.maze.food.count() as f32;
        canvas.plate(
            Rect { w: (bar.w * eaten).max(bar.h), ..bar },
            bar.h / 2.0,
            wall_color(self.theme),
        );

        if self.players > 1 {
            for (seat, (player, [_, area])) in
                game.players().iter().zip(share_cells(areas.extra, self.players)).enumerate()
            {
                canvas.label(
                    &grouped(player.score),
                    area,
                    Style::heavy(font::LARGE, canvas.look.player(seat)).right(),
                );
            }
        } else if self.lives.is_none() {
            let (mode, left) = match game.modes.wave() {
                _ if !game.modes.fright_left.is_zero() => (MazeMsg::Fright, game.modes.fright_left),
                Wave::Scatter => (MazeMsg::Scatter, game.modes.wave_left),
                Wave::Chase => (MazeMsg::Chase, game.modes.wave_left),
            };
            let [label, figure] = figure_rows(areas.extra);
            let seconds =
                if left.is_zero() { "–".to_owned() } else { format!("{:.1}", left.as_seconds()) };
            canvas.label(&text[mode], label, LABEL);
            canvas.label(&seconds, figure, Style::display(font::TITLE, BLUE));
        }
    }
}
