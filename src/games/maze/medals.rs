//! A maze's three medals: the goals beside play, their award, and their place on cards.

use std::cell::Cell;

use glam::{Vec2, vec2};

use super::{goal_messages::GoalMsg, sounds::Sound};
use crate::{
    audio::Cue,
    games::{Awards, Feedback, Hud, Milestone, Plan, Resources, medal_stamp, metal},
    gfx::{
        Canvas, Rect, Style, centred, ease_out, grown,
        palette::{GROUND, INK, MUTED},
        pop, towards,
    },
    sim::{
        Medal, Ticks,
        maze::{Maze, MazeGame, Phase, Variant, medals},
    },
    ui::{
        Picture,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Messages, clock},
    },
};

/// In the order in which they are won.
const LADDER: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];
/// They land this far apart, so all are there before an arrow can skip the pause.
const AWARD_INTERVAL: Ticks = Ticks(7);
const AWARD_SIZE: f32 = 72.0;
pub const AWARD_PLATE: Vec2 = vec2(330.0, 146.0);
const CARD_SIZE: f32 = 34.0;
/// The countdown turns gold for this long at its end.
const LAST_SECONDS: Ticks = Ticks::seconds(10);

/// Whether holding `best` means that `medal` has been won.
fn includes(best: Option<Medal>, medal: Medal) -> bool {
    best.is_some_and(|best| best <= medal)
}

/// How many of a maze's three have been won.
pub fn count(best: Option<Medal>) -> usize {
    LADDER.into_iter().filter(|&medal| includes(best, medal)).count()
}

fn goal(medal: Medal, gold_time: impl FnOnce() -> Ticks, text: &Messages) -> String {
    match medal {
        Medal::Bronze => text[GoalMsg::GoalBronze].to_owned(),
        Medal::Silver => text[GoalMsg::GoalSilver].to_owned(),
        Medal::Gold => text.fill(GoalMsg::GoalGold, [("time", minutes(gold_time()).into())]),
    }
}

pub fn awards(plan: &Plan, resources: Resources<'_>) -> Option<Awards> {
    let gold_time = || medals::gold_time(&plan.stage());
    Awards::of_level(plan, resources, |medal| goal(medal, gold_time, resources.text))
}

/// Works out each maze's gold time once.
#[derive(Default)]
pub struct Judge(Cell<Option<(u32, Ticks)>>);

impl Judge {
    fn gold_time(&self, maze: &Maze) -> Ticks {
        let known = self.0.get().filter(|&(fingerprint, _)| fingerprint == maze.fingerprint);
        let time = known.map_or_else(|| medals::gold_time(maze), |(_, time)| time);
        self.0.set(Some((maze.fingerprint, time)));
        time
    }

    /// What clearing the maze now would earn. None in a game that has no medals.
    fn in_reach(&self, game: &MazeGame) -> Option<Medal> {
        let has_medals = game.options.variant == Variant::Solo && !game.options.is_practice;
        has_medals.then(|| game.progress.medal(self.gold_time(&game.maze)))
    }

    pub fn goals(&self, game: &MazeGame, resources: Resources<'_>) -> Option<Goals> {
        self.in_reach(game).map(|in_reach| Goals {
            held: resources.medal(&*game.maze),
            in_reach,
            gold_time: self.gold_time(&game.maze),
        })
    }

    /// Enters the medal as the maze is cleared, and rings each one as it lands.
    pub fn follow(&self, game: &MazeGame, feedback: &mut Feedback) {
        let Some(won) = self.in_reach(game).filter(|_| game.phase == Phase::Cleared) else {
            return;
        };
        if game.phase_age().is_zero() {
            feedback.milestones.push(Milestone::Medal { level: game.maze.fingerprint, medal: won });
        }
        let landed =
            LADDER.into_iter().find(|&medal| won <= medal && lands_at(medal) == game.phase_age());
        feedback.cues.extend(landed.map(|medal| {
            Cue::of(match medal {
                Medal::Bronze => Sound::Bronze,
                Medal::Silver => Sound::Silver,
                Medal::Gold => Sound::Gold,
            })
        }));
    }
}

fn lands_at(medal: Medal) -> Ticks {
    Ticks(count(Some(medal)) as u32 * AWARD_INTERVAL.0)
}

/// The medals of the maze being played.
#[derive(Clone, Copy, Hash)]
pub struct Goals {
    held: Option<Medal>,
    in_reach: Medal,
    gold_time: Ticks,
}

impl Goals {
    /// A line for each, struck out once this level cannot earn it.
    pub fn draw_list(self, canvas: &mut Canvas, area: Rect, text: &Messages) {
        for (medal, row) in LADDER.into_iter().zip(area.grid(1, LADDER.len(), space::NONE)) {
            let [icon, words] = row.columns([Fixed(row.h), REST], space::SMALL);
            canvas.stamp(icon.center(), medal_stamp(medal, includes(self.held, medal), row.h));
            let is_missed = medal < self.in_reach;
            let color = if is_missed { MUTED } else { metal(medal).mix(INK, 0.3) };
            let goal = goal(medal, || self.gold_time, text);
            let width = canvas.label(&goal, words, Style::heavy(font::SMALL, color));
            if is_missed {
                let left = vec2(words.x, words.center().y);
                canvas.line(left, left + Vec2::X * width, stroke::FINE, MUTED);
            }
        }
    }

    /// Only the medals, where there is no room for words.
    pub fn draw_row(self, canvas: &mut Canvas, area: Rect) {
        let row = Rect { w: 0.62 * area.w, ..area };
        draw_three(canvas, self.held, row.grid(LADDER.len(), 1, space::NONE));
    }

    /// The time left for gold, at the right of `area`.
    pub fn draw_countdown(self, canvas: &mut Canvas, area: Rect, game: &MazeGame) {
        if self.in_reach == Medal::Gold {
            let left = self.gold_time.since(game.progress.played);
            let color = if left <= LAST_SECONDS { metal(Medal::Gold) } else { INK };
            canvas.label(&minutes(left), area, Style::heavy(font::BODY, color).right());
        }
    }

    /// The medals drop one by one onto a plate at `centre`, over a line on what they were for.
    pub fn draw_award(self, canvas: &mut Canvas, centre: Vec2, game: &MazeGame, hud: &Hud<'_>) {
        let (plate, won, text) = (centred(centre, AWARD_PLATE), self.in_reach, hud.resources.text);
        let age = if canvas.look.is_calm { 1.0 } else { hud.seconds(game.phase_age()) };
        canvas.plate(plate, radius::DIALOG, GROUND.faded(0.94));
        canvas.border(plate, radius::DIALOG, stroke::PLAIN, metal(won));
        let [row, line] =
            grown(plate, -space::MEDIUM).rows([REST, Fixed(font::line(font::LARGE))], space::TIGHT);
        for (medal, cell) in LADDER.into_iter().zip(row.grid(LADDER.len(), 1, space::NONE)) {
            let (at, since) = (cell.center(), age - lands_at(medal).as_seconds() as f32);
            if medal < won || since < 0.0 {
                canvas.stamp(at, medal_stamp(medal, false, AWARD_SIZE).scaled(0.8));
                continue;
            }
            if medal == won && hud.is_new_medal {
                canvas.glow(at, 1.1 * AWARD_SIZE, metal(medal).faded(0.55));
            }
            draw_glint(canvas, at, medal, since);
            let swing = towards(-90.0 + 24.0 * (since * 14.0).sin() * (1.0 - ease_out(since)));
            let scale = 1.9 - 0.9 * pop(since * 5.0);
            canvas.stamp(at, medal_stamp(medal, true, AWARD_SIZE).scaled(scale).pointing(swing));
        }
        let time = [("time", clock(game.progress.played).into())];
        let words = match hud.is_new_medal {
            true => text.fill(GoalMsg::NewMedal, time),
            false => text.fill(GoalMsg::ClearedIn, time),
        };
        canvas.label(&words, line, Style::heavy(font::LARGE, metal(won)).centred());
    }
}

/// Sparks that fly from a medal as it lands.
fn draw_glint(canvas: &mut Canvas, at: Vec2, medal: Medal, age: f32) {
    let (spent, color) = (ease_out(age * 2.0), metal(medal));
    for way in (0..10).map(|ray| towards(36.0 * ray as f32)).filter(|_| spent < 1.0) {
        let [inner, outer] =
            [0.4 + 0.6 * spent, 0.7 + 0.3 * spent].map(|far| at + way * far * AWARD_SIZE);
        canvas.line(inner, outer, stroke::BOLD, color.faded(1.0 - spent));
    }
}

/// Rounded up to the second: 1:05.
pub fn minutes(time: Ticks) -> String {
    let seconds = time.0.div_ceil(Ticks::PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw_three(canvas: &mut Canvas, best: Option<Medal>, cells: impl Iterator<Item = Rect>) {
    for (medal, cell) in LADDER.into_iter().zip(cells) {
        let size = cell.size().min_element().min(CARD_SIZE);
        canvas.stamp(cell.center(), medal_stamp(medal, includes(best, medal), size));
    }
}

/// A maze's picture, with its medals down the side.
pub fn beside(picture: Picture, best: Option<Medal>) -> Picture {
    Picture::new((picture.key(), best), move |canvas, area| {
        let [maze, side] = area.columns([REST, Fixed(CARD_SIZE + space::LARGE)], space::NONE);
        picture.draw(canvas, maze);
        draw_three(canvas, best, grown(side, -space::SMALL).grid(1, LADDER.len(), space::NONE));
    })
}
