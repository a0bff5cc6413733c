//! The figures and words round the maze.

use glam::vec2;

use super::{
    actors,
    areas::{Areas, Figure, Legend},
    board::{self, TILE},
    medals::Goals,
    messages::MazeMsg,
    palette::{ghost_color, wall_color},
};
use crate::{
    games::{Feature, Hud, Plan},
    gfx::{
        Canvas, Color, Rect, Style, centred, grown, icons,
        palette::{AMBER, BLUE, GROUND, INK, MUTED, RAISED},
    },
    sim::{
        Direction,
        maze::{Cast, GhostName, Level, MazeGame, Theme, Variant, targeting::Wave},
    },
    ui::{
        hints,
        hints::Hint,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Message, Messages, Msg, grouped},
    },
};

pub const LABEL: Style = Style::label(font::LABEL, MUTED);
const MOST_LIVES_SHOWN: usize = 5;
const MOST_HINTS_IN_A_LINE: usize = 4;

/// For each player, a picture and a figure.
fn share_cells(area: Rect, players: usize) -> impl Iterator<Item = [Rect; 2]> {
    area.grid(1, players, space::TIGHT).map(|row| row.columns([Fixed(row.h), REST], space::SMALL))
}

pub fn plate(canvas: &mut Canvas, area: Rect, theme: Theme) {
    let color = wall_color(theme);
    canvas.plate(area, radius::PANEL, GROUND.mix(color, 0.05).faded(0.84));
    canvas.border(area, radius::PANEL, stroke::FINE, GROUND.mix(color, 0.35));
}

/// A line or two beside a picture.
pub fn caption(canvas: &mut Canvas, text: &str, area: Rect) {
    let style = Style::heavy(font::SMALL, INK).within(area.w);
    let lines = canvas.lines(text, style, ((area.h / font::line(style.size)) as usize).max(2));
    let block = area.middle(vec2(area.w, lines.len() as f32 * font::line(style.size)));
    for (line, row) in lines.iter().zip(block.grid(1, lines.len(), space::NONE)) {
        canvas.label(line, row, style);
    }
}

/// Words on a plate, in the maze's units.
pub fn sign(canvas: &mut Canvas, area: Rect, words: &str, style: Style, scale: f32) {
    let plate = centred(area.center(), area.size() * scale.max(0.1));
    canvas.plate(plate, radius::PANEL, GROUND.faded(0.9));
    canvas.border(plate, radius::PANEL, stroke::PLAIN, style.color);
    canvas.text(words, area.center(), style.centred().within(area.w - TILE).scaled(scale));
}

fn write_figure(canvas: &mut Canvas, text: &str, figure: Figure, color: Color) {
    canvas.label(text, figure.value, Style::display(figure.size, color));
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
    best_label: String,
    theme: Theme,
    variant: Variant,
    cast: Cast,
    /// Under a goal of the screen's own, only the lives and the ghosts matter.
    is_bare: bool,
    players: usize,
    level: Level,
    has_bonus: bool,
    /// None in practice.
    lives: Option<u32>,
    pub goals: Option<Goals>,
    hints: Vec<Hint>,
}

impl Panels {
    pub fn of(game: &MazeGame, plan: &Plan, goals: Option<Goals>, hud: &Hud<'_>) -> Self {
        let (name, about) =
            if hud.has_goal { Default::default() } else { hud.resources.stage_words(&*game.maze) };
        let maze_name = if plan.way.has(Feature::Daily) { plan.date.to_string() } else { name };
        Self {
            maze_name: if maze_name == hud.title { String::new() } else { maze_name },
            title: hud.title.clone(),
            about,
            best_label: hud.best_label().to_owned(),
            theme: game.maze.design.theme,
            variant: game.options.variant,
            is_bare: hud.has_goal,
            cast: game.options.cast,
            players: game.players().len(),
            level: game.level,
            has_bonus: game.maze.bonus_place.is_some(),
            lives: (!game.options.is_practice).then_some(game.lives),
            goals: goals.filter(|_| !hud.has_goal),
            hints: hud.hints.clone(),
        }
    }

    /// Whether it shows each player's share of the score, the medals, or in practice the ghosts' clock.
    fn has_extra(&self) -> bool {
        self.players > 1 || self.goals.is_some() || self.has_wave_clock()
    }

    fn has_wave_clock(&self) -> bool {
        self.lives.is_none() && !self.is_bare
    }

    /// The plates that its words stand on.
    pub fn plates(&self, areas: &Areas) -> Vec<Rect> {
        let mut plates = areas.plates.clone();
        if let Some(legend) = areas.legend {
            // The ghosts' plate is cut down to those that there are.
            let rows = grown(legend.ghosts, -space::LARGE).grid(1, GhostName::COUNT, space::LARGE);
            let last = rows.take(self.cast.names().count()).last();
            let is_shown = |plate: Rect| {
                !self.is_bare || self.lives.is_some() && plate.encloses(areas.lives.label)
            };
            plates.retain(|&plate| plate != legend.ghosts && is_shown(plate));
            plates.extend(last.map(|row| Rect {
                h: row.bottom() + space::LARGE - legend.ghosts.y,
                ..legend.ghosts
            }));
            plates.extend(self.has_extra().then_some(legend.extra_plate));
            let height = self.hints.len() as f32 * hints::ROW_HEIGHT;
            let [_, hints] = areas.hints.rows([REST, Fixed(height)], space::NONE);
            let plate = grown(hints, space::SMALL).padded_across(-space::TIGHT);
            plates.extend((!self.hints.is_empty()).then_some(plate));
        }
        plates
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas, text: &Messages) {
        let color = wall_color(self.theme);
        self.plates(areas).into_iter().for_each(|area| plate(canvas, area, self.theme));
        let name_style = Style::heavy(font::BODY, color.mix(INK, 0.3));
        canvas.label(&self.title, areas.title, Style::display(font::HEADING, INK));
        if !self.is_bare {
            canvas.label(&text[Msg::Score], areas.score.label, LABEL);
            canvas.label(&self.best_label, areas.best.label, LABEL);
            self.draw_level(canvas, text, areas);
        }
        if !self.is_bare || self.lives.is_some() {
            self.draw_lives(canvas, text, areas.lives);
        }
        if self.players > 1 {
            share_cells(areas.extra, self.players)
                .enumerate()
                .for_each(|(seat, [icon, _])| player_icon(canvas, icon, seat));
        }
        match (self.goals, areas.legend) {
            (Some(goals), Some(_)) => goals.draw_list(canvas, areas.extra, text),
            (Some(goals), None) => goals.draw_row(canvas, areas.extra),
            (None, _) => {}
        }
        if let Some(Legend { ghosts, about, .. }) = areas.legend {
            canvas.label(&self.maze_name, areas.maze_name, name_style.right());
            self.draw_ghosts(canvas, text, ghosts);
            canvas.paragraph(&self.about, about, Style::body(font::SMALL, MUTED));
            hints::column(canvas, &self.hints, areas.hints);
        } else {
            canvas.label(&self.maze_name, areas.maze_name, name_style);
            self.draw_hint_lines(canvas, areas.hints);
        }
    }

    fn draw_hint_lines(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.hints.len().div_ceil(MOST_HINTS_IN_A_LINE).max(1);
        let in_each = self.hints.len().div_ceil(lines).max(1);
        for (hints, row) in self.hints.chunks(in_each).zip(area.grid(1, lines, space::NONE)) {
            hints::line(canvas, hints, row);
        }
    }

    fn draw_lives(&self, canvas: &mut Canvas, text: &Messages, figure: Figure) {
        canvas.label(&text[MazeMsg::Lives], figure.label, LABEL);
        let cells = figure.value.grid(MOST_LIVES_SHOWN, 1, space::NONE);
        match self.lives {
            Some(lives) => cells.take(lives as usize).for_each(|cell| player_icon(canvas, cell, 0)),
            None => cells.take(1).for_each(|cell| {
                canvas.stamp(cell.center(), icons::ENDLESS.sized(cell.h).painted(AMBER))
            }),
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, text: &Messages, areas: &Areas) {
        canvas.label(&text[MazeMsg::Level], areas.level.label, LABEL);
        write_figure(canvas, &self.level.to_string(), areas.level, INK);
        canvas.plate(areas.progress, areas.progress.h / 2.0, RAISED);
        if self.has_bonus {
            let prize = self.level.prize();
            let [picture, worth] =
                areas.bonus.rows([REST, Fixed(font::line(font::LABEL))], space::NONE);
            canvas.stamp(picture.center(), board::prize(prize).sized(picture.h * 0.85));
            canvas.label(&grouped(prize.score()), worth, Style::body(font::LABEL, MUTED).centred());
        }
    }

    fn draw_ghosts(&self, canvas: &mut Canvas, text: &Messages, panel: Rect) {
        let rows = grown(panel, -space::LARGE).grid(1, GhostName::ALL.len(), space::LARGE);
        for (ghost, row) in self.cast.names().zip(rows) {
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
    pub fn draw_figures(&self, canvas: &mut Canvas, areas: &Areas, game: &MazeGame, hud: &Hud<'_>) {
        if self.is_bare {
            return;
        }
        let (text, bar) = (hud.resources.text, areas.progress);
        write_figure(canvas, &grouped(game.score), areas.score, AMBER);
        let record = match hud.is_unranked {
            true => text[Msg::Unranked].to_owned(),
            false => grouped(game.score.max(hud.to_beat.unwrap_or_default())),
        };
        canvas.label(&record, areas.best.value, Style::heavy(areas.best.size, INK));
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
        } else if let Some(goals) = self.goals {
            let [_, _, last_line] = areas.extra.rows([REST; 3], space::NONE);
            goals.draw_countdown(canvas, areas.legend.map_or(areas.extra, |_| last_line), game);
        } else if self.has_wave_clock() {
            let (mode, left) = match game.modes.wave() {
                _ if !game.modes.fright_left.is_zero() => (MazeMsg::Fright, game.modes.fright_left),
                Wave::Scatter => (MazeMsg::Scatter, game.modes.wave_left),
                Wave::Chase => (MazeMsg::Chase, game.modes.wave_left),
            };
            let clock = Figure::filling(areas.extra, areas.level.size);
            let seconds =
                if left.is_zero() { "–".to_owned() } else { format!("{:.1}", left.as_seconds()) };
            canvas.label(&text[mode], clock.label, LABEL);
            write_figure(canvas, &seconds, clock, BLUE);
        }
    }
}
