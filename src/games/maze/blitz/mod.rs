//! Blitz as the screens get it.

mod areas;
mod best;
mod chart;
mod effects;
mod messages;
mod panels;
mod pieces;
mod results;
mod sounds;
pub mod ways;

use std::{
    cell::{Cell, OnceCell},
    sync::Arc,
};

use glam::Vec2;
pub use messages::BlitzMsg;
pub use sounds::BANK;

use self::{areas::Areas, chart::Chart, effects::Effects, panels::Panels};
use super::{
    board::{self, in_units},
    messages::MazeMsg,
    walls,
};
use crate::{
    audio::Ambience,
    games::{Feedback, HintKind, Hud, Plan, Presenter, ResultsPage, Tick},
    gfx::{Canvas, LAYOUT, Rect},
    profile::{
        Profile, Task,
        settings::{Assists, Settings},
    },
    sim::{
        Input, Score, SeatId, Ticks,
        blitz::{Blitz, Phase, SLOW_MOTION, Targets},
        maze::Playfield,
        maze::{Design, Theme},
    },
};

const COUNTDOWN: Ticks = Ticks::seconds(10);
const PRIZES_TO_A_THEME: u32 = 4;

/// The course's own at first, and then hotter ones as the prizes mount.
fn theme(game: &Blitz) -> Theme {
    const LATER: [Theme; 5] = [Theme::Blue, Theme::Ice, Theme::Amber, Theme::Ember, Theme::Rose];
    let own = game.level.design.theme;
    let themes = [own].into_iter().chain(LATER.into_iter().filter(|&theme| theme != own));
    themes.take(1 + (game.prizes_taken() / PRIZES_TO_A_THEME) as usize).last().unwrap_or(own)
}

#[derive(Default)]
pub struct BlitzPresenter {
    effects: Effects,
    targets: OnceCell<Option<Targets>>,
    /// The chart of the best game so far on this course.
    best: Option<Arc<[Score]>>,
    fetching: Task<Option<Arc<[Score]>>>,
    is_slowed: bool,
    /// The window as it was last drawn, in the layout's units.
    window: Cell<Option<Rect>>,
}

impl BlitzPresenter {
    fn targets(&self, game: &Blitz) -> Option<Targets> {
        *self.targets.get_or_init(|| Targets::of(&game.level))
    }

    fn chart(&self, game: &Blitz) -> Chart {
        Chart::new(game, self.best.clone(), self.targets(game))
    }
}

impl Presenter for BlitzPresenter {
    type Rules = Blitz;

    fn prepare(&mut self, game: &Blitz, plan: &Plan, profile: &Profile, _: Option<&Self>) {
        if !plan.is_demo() {
            self.fetching = best::fetch(game, plan, profile);
        }
    }

    fn poll(&mut self) {
        if let Some(best) = self.fetching.poll() {
            self.best = best;
        }
    }

    fn follow(&mut self, tick: &Tick<'_, Blitz>, feedback: &mut Feedback) {
        self.effects.follow(tick);
        self.is_slowed = tick.now.is_slowed() || self.effects.is_relishing();
        feedback.cues.extend(tick.events.iter().filter_map(|&event| sounds::cue(event, tick.now)));
        feedback.cues.extend(sounds::countdown(tick.now));
        let earned = |game: &Blitz| self.targets(game)?.earned_by(game.score);
        if let Some(medal) = earned(tick.now).filter(|&medal| Some(medal) != earned(tick.before)) {
            self.effects.award(tick.now, medal);
            feedback.cues.push(sounds::medal());
        }
    }

    fn clear_effects(&mut self) {
        (self.effects, self.is_slowed) = Default::default();
    }

    fn draw(&self, canvas: &mut Canvas, before: &Blitz, now: &Blitz, plan: &Plan, hud: &Hud<'_>) {
        let design = &Design { theme: theme(now), ..now.maze.design.clone() };
        canvas.edge_to_edge(|canvas| {
            self.window.set(Some(canvas.visible()));
            let areas = Areas::new(canvas.visible(), &design.grid);
            let chart = self.chart(now);
            let panels = Panels::of(now, plan, &areas, &chart, hud);
            // A rebuilt wing is far from the player, so its walls can take a few frames.
            canvas.unhurried(|canvas| {
                let course = (now.maze.fingerprint, design.theme);
                canvas.backdrop((course, &panels), |canvas| {
                    canvas.backdrop(course, |canvas| {
                        board::draw_still(canvas, design, areas.whole, areas.board)
                    });
                    panels.draw(canvas, &areas, hud.resources.text);
                })
            });
            panels.draw_figures(canvas, &areas, now, &chart, hud);
            canvas.viewed(areas.board, |canvas| {
                self.effects.draw_below(canvas, now, hud);
                pieces::draw(canvas, before, now, hud);
                walls::portal_lines(canvas, design);
                pieces::draw_prizes(canvas, now, hud);
                self.effects.draw_above(canvas, now, hud);
            });
        });
        if !canvas.look.is_calm && !hud.is_held {
            canvas.shake(self.effects.shake(now, hud));
        }
    }

    fn ambience(game: &Blitz) -> Ambience {
        sounds::ambience(game)
    }

    fn hints(_: &Blitz, _: &Plan) -> Vec<HintKind> {
        vec![HintKind::Steer(&MazeMsg::Steer), HintKind::Pick, HintKind::Switch, HintKind::Menu]
    }

    fn people(&self, game: &Blitz, _: &Settings) -> Vec<Vec2> {
        let areas = Areas::new(self.window.get().unwrap_or(LAYOUT), game.maze.grid());
        vec![areas.board.apply(in_units(game.player.pacman.position))]
    }

    fn assist(game: &Blitz, seat: SeatId, input: Input, assists: Assists) -> Input {
        if game.phase == Phase::Running {
            game.assist(seat, input, assists.turn_memory)
        } else {
            input
        }
    }

    fn results(&self, game: &Blitz, plan: &Plan) -> Option<ResultsPage> {
        let (game, plan, chart) = (game.clone(), plan.clone(), self.chart(game));
        Some(Arc::new(move |ending| results::page(ending, &plan, &game, &chart)))
    }

    fn pace(&self) -> f64 {
        if self.is_slowed { SLOW_MOTION } else { 1.0 }
    }

    fn score(game: &Blitz) -> Option<(Score, u32)> {
        Some((game.score, game.prizes_taken()))
    }
}
