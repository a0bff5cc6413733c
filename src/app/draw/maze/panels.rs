//! The panels left and right of the maze.

use glam::{Vec2, vec2};

use super::actors;
use crate::{
    app::{
        draw::{
            Canvas, Sprite, Style, hud,
            palette::{self, AMBER, BLUE, INK, MUTED, RAISED},
        },
        geometry::{Rect, rect},
        messages::{Messages, Msg, grouped},
        screens::{
            Shell,
            page::{Hint, rows},
        },
    },
    sim::{
        Direction, Score,
        maze::{GhostName, Level, MazeGame, Theme, Variant, targeting::Wave},
    },
};

const SCORE: Rect = rect(36.0, 84.0, 236.0, 178.0);
const LIVES: Rect = rect(36.0, 276.0, 236.0, 96.0);
const SHARES: Rect = rect(36.0, 386.0, 236.0, 112.0);
const LEVEL: Rect = rect(1008.0, 84.0, 236.0, 132.0);
const GHOSTS: Rect = rect(1008.0, 230.0, 236.0, 268.0);
const FOOD_BAR: Rect = rect(LEVEL.x + PADDING, LEVEL.y + 104.0, LEVEL.w - 2.0 * PADDING, 8.0);
const PADDING: f32 = 20.0;
const LABEL: Style = Style::label(15.0, MUTED).within(SCORE.w - 2.0 * PADDING);

/// What the panels show that seldom changes, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Panels {
    title: String,
    maze_name: String,
    about: String,
    theme: Theme,
    variant: Variant,
    level: Level,
    has_bonus: bool,
    /// None in practice.
    lives: Option<u32>,
    to_beat: Option<Score>,
    hints: Vec<Hint>,
}

fn inside(panel: Rect, down: f32) -> Vec2 {
    panel.point() + vec2(PADDING, down)
}

impl Panels {
    pub fn of(shell: &Shell, game: &MazeGame) -> Self {
        let (title, design) = (shell.title(), &game.maze.design);
        let (maze_name, about) =
            shell.level_words(&design.name, &design.about, game.maze.fingerprint);
        let maze_name = shell.daily_date().map_or(maze_name, |date| date.to_string());
        Self {
            has_bonus: game.maze.bonus_place.is_some(),
            maze_name: if maze_name == title { String::new() } else { maze_name },
            title,
            about,
            theme: game.maze.design.theme,
            variant: game.options.variant,
            level: game.level,
            lives: (!game.options.is_practice).then_some(game.lives),
            to_beat: shell.score_to_beat(),
            hints: shell.play_hints(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &Messages) {
        canvas.text(
            &self.title,
            vec2(SCORE.x + 6.0, 50.0),
            Style::display(30.0, INK).within(SCORE.w),
        );
        let name_style =
            Style::heavy(21.0, palette::walls(self.theme).mix(INK, 0.3)).right().within(LEVEL.w);
        canvas.text(&self.maze_name, vec2(LEVEL.right() - 6.0, 52.0), name_style);
        for (panel, label) in [(SCORE, Msg::Score), (LIVES, Msg::Lives), (LEVEL, Msg::Level)] {
            hud::panel(canvas, panel);
            canvas.text(&text[label], inside(panel, 28.0), LABEL);
        }
        canvas.text(&text[Msg::Best], inside(SCORE, 116.0), LABEL);
        match self.lives {
            Some(lives) => (0..lives.min(5)).for_each(|life| {
                actors::chomper(
                    canvas,
                    inside(LIVES, 63.0) + Vec2::X * (15.0 + 40.0 * life as f32),
                    15.0,
                    Direction::East,
                    32.0,
                    canvas.look.player(0),
                );
            }),
            None => canvas.stamp(
                inside(LIVES, 63.0) + Vec2::X * 24.0,
                Sprite::Endless.sized(48.0).painted(AMBER),
            ),
        }
        canvas.text(
            &self.level.to_string(),
            inside(LEVEL, 68.0),
            Style::display(42.0, INK).within(140.0),
        );
        if self.has_bonus {
            canvas.stamp(
                vec2(LEVEL.right() - 46.0, LEVEL.y + 44.0),
                super::prize(self.level.prize()).sized(42.0),
            );
            canvas.text(
                &grouped(self.level.prize().score()),
                vec2(LEVEL.right() - 46.0, LEVEL.y + 80.0),
                Style::body(15.0, MUTED).centred(),
            );
        }
        canvas.plate(FOOD_BAR, 4.0, RAISED);
        self.ghosts(canvas, text);
        if self.variant == Variant::Coop {
            hud::panel(canvas, SHARES);
            for (seat, color) in [0, 1].map(|seat| (seat, canvas.look.player(seat))) {
                actors::chomper(
                    canvas,
                    share_line(seat) + Vec2::X * 14.0,
                    14.0,
                    Direction::East,
                    32.0,
                    color,
                );
            }
        } else if self.lives.is_none() {
            hud::panel(canvas, SHARES);
        }
        canvas.paragraph(
            &self.about,
            vec2(SCORE.x + 8.0, 618.0),
            Style::body(17.0, MUTED).within(SCORE.w - 8.0),
            4,
        );
        let top = 706.0 - 33.0 * self.hints.len() as f32;
        for (hint, row) in
            self.hints.iter().zip(rows(rect(LEVEL.x + 8.0, top, LEVEL.w - 16.0, 0.0), 33.0, 0.0))
        {
            hud::hint_row(canvas, hint, row);
        }
    }

    fn ghosts(&self, canvas: &mut Canvas, text: &Messages) {
        hud::panel(canvas, GHOSTS);
        let row = (GHOSTS.h - 20.0) / GhostName::COUNT as f32;
        for ghost in GhostName::ALL {
            let (name, habit) = match ghost {
                GhostName::Red if self.variant == Variant::Versus => {
                    (Msg::RedName, Msg::SecondPlayer)
                }
                GhostName::Red => (Msg::RedName, Msg::RedHabit),
                GhostName::Pink => (Msg::PinkName, Msg::PinkHabit),
                GhostName::Cyan => (Msg::CyanName, Msg::CyanHabit),
                GhostName::Orange => (Msg::OrangeName, Msg::OrangeHabit),
            };
            let at = inside(GHOSTS, 10.0 + row * (ghost as usize as f32 + 0.5));
            actors::portrait(canvas, at + Vec2::X * 16.0, 40.0, ghost, Direction::West);
            canvas.text(
                &text[name],
                at + vec2(50.0, -11.0),
                Style::heavy(18.0, canvas.look.ghost(ghost).mix(INK, 0.3)).within(156.0),
            );
            canvas.text(
                &text[habit],
                at + vec2(50.0, 12.0),
                Style::body(16.0, MUTED).within(156.0),
            );
        }
    }

    /// The figures that change as the game is played.
    pub fn draw_figures(&self, canvas: &mut Canvas, shell: &Shell, game: &MazeGame) {
        let size = if game.score < Score(1_000_000) { 42.0 } else { 30.0 };
        canvas.text(&grouped(game.score), inside(SCORE, 68.0), Style::display(size, AMBER));
        let best =
            match shell.board().is_none() && shell.viewer().is_none() && !shell.session().is_demo {
                true => shell.text[Msg::Unranked].to_owned(),
                false => grouped(game.score.max(self.to_beat.unwrap_or_default())),
            };
        canvas.text(
            &best,
            inside(SCORE, 146.0),
            Style::heavy(24.0, INK).within(SCORE.w - 2.0 * PADDING),
        );
        let eaten = 1.0 - game.food_left as f32 / game.maze.food.count() as f32;
        canvas.plate(
            Rect { w: (FOOD_BAR.w * eaten).max(FOOD_BAR.h), ..FOOD_BAR },
            4.0,
            palette::walls(self.theme),
        );

        if self.variant == Variant::Coop {
            for (seat, player) in game.players().iter().enumerate() {
                let at = share_line(seat) + Vec2::X * (SHARES.w - 2.0 * PADDING);
                canvas.text(
                    &grouped(player.score),
                    at,
                    Style::heavy(24.0, canvas.look.player(seat)).right(),
                );
            }
        } else if self.lives.is_none() {
            let (mood, left) = match game.modes.wave() {
                _ if !game.modes.fright_left.is_zero() => (Msg::Fright, game.modes.fright_left),
                Wave::Scatter => (Msg::Scatter, game.modes.wave_left),
                Wave::Chase => (Msg::Chase, game.modes.wave_left),
            };
            canvas.text(&shell.text[mood], inside(SHARES, 28.0), LABEL);
            let seconds =
                if left.is_zero() { "–".to_owned() } else { format!("{:.1}", left.as_seconds()) };
            canvas.text(&seconds, inside(SHARES, 70.0), Style::display(42.0, BLUE));
        }
    }
}

fn share_line(seat: usize) -> Vec2 {
    inside(SHARES, 34.0 + 44.0 * seat as f32)
}
