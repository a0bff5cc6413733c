//! Versus and royale as the screens get them.

mod areas;
mod effects;
mod messages;
mod panels;
mod pieces;
mod sounds;
pub mod ways;

use std::cell::Cell;

use glam::Vec2;
pub use messages::ContestMsg;
pub use sounds::BANK;

use self::{areas::Areas, effects::Effects, panels::Panels};
use super::{board, messages::MazeMsg, walls};
use crate::{
    audio::Ambience,
    games::{
        Feat, Feedback, HintKind, Hud, Milestone, Plan, Presenter, ResultsPage, Tick,
        contest::{self, Contestant, Verdict},
        tags::{self, Tag, World},
    },
    gfx::{Canvas, LAYOUT, Rect, View},
    profile::settings::{Assists, Settings},
    sim::{
        Input, Score, SeatId, Ticks,
        maze::{Ghost, Maze, Player, Playfield, Tile},
        maze_contest::{Contender, ContestEvent, Kind, MazeContest, Role},
    },
    ui::messages::grouped,
};

/// Badges are smaller here than over cars, to hide less of the maze.
const TAG_SCALE: f32 = 0.8;

impl Playfield for MazeContest {
    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn players(&self) -> &[Player] {
        &self.players
    }

    /// Its ghosts are among its players.
    fn ghosts(&self) -> &[Ghost] {
        &[]
    }

    fn tick(&self) -> Ticks {
        self.tick
    }

    fn is_contest(&self) -> bool {
        true
    }
}

#[derive(Default)]
pub struct ContestPresenter {
    effects: Effects,
    /// The window as it was last drawn, in the layout's units.
    window: Cell<Option<Rect>>,
}

/// Draws the backdrop, and over it the dots that a runner may soon eat.
fn draw_still(
    canvas: &mut Canvas,
    areas: &Areas,
    game: &MazeContest,
    panels: &Panels,
    hud: &Hud<'_>,
) {
    let design = &game.maze.design;
    let eaters: Vec<Tile> =
        game.seats_of(Role::Runner).map(|seat| game.players[seat].tile).collect();
    let (live, still) = board::split_food(&design.grid, &game.dots, &eaters);
    let walls_key = (game.maze.fingerprint, design.theme, "contest");
    let zone_key = game.zone.as_ref().map(|zone| (zone.centre, zone.stage()));
    canvas.backdrop((walls_key, zone_key, panels, &still), |canvas| {
        canvas.backdrop(walls_key, |canvas| {
            board::draw_still(canvas, design, areas.whole, areas.board)
        });
        panels.draw(canvas, areas, hud.resources.text);
        canvas.viewed(areas.board, |canvas| {
            game.zone.iter().for_each(|zone| pieces::draw_closed(canvas, game, zone));
            board::food(canvas, &design.grid, still.iter(), 0.0);
        });
    });
    canvas.viewed(areas.board, |canvas| board::food(canvas, &design.grid, live.iter(), 0.0));
}

impl Presenter for ContestPresenter {
    type Rules = MazeContest;

    fn follow(&mut self, tick: &Tick<'_, MazeContest>, feedback: &mut Feedback) {
        self.effects.follow(tick);
        feedback.cues.extend(tick.events.iter().filter_map(|&event| sounds::cue(event, tick.now)));
        if tick.events.contains(&ContestEvent::Ended) {
            let is_person = |SeatId(seat): &SeatId| *seat < tick.plan.lineup.people;
            let place = tick.now.ranking().iter().position(is_person);
            feedback.milestones.extend(place.map(Milestone::Place));
        }
    }

    fn clear_effects(&mut self) {
        self.effects = Effects::default();
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        before: &MazeContest,
        now: &MazeContest,
        plan: &Plan,
        hud: &Hud<'_>,
    ) {
        let field = Contestant::all(plan, hud.resources, &now.options.handicaps);
        canvas.edge_to_edge(|canvas| {
            self.window.set(Some(canvas.visible()));
            let areas = Areas::new(canvas.visible(), now.maze.grid(), field.len());
            draw_still(canvas, &areas, now, &Panels::of(now, &field, hud), hud);
            panels::draw_figures(canvas, &areas, now);
            canvas.viewed(areas.board, |canvas| {
                self.effects.draw_below(canvas, now, hud);
                pieces::draw(canvas, before, now, hud);
                walls::portal_lines(canvas, &now.maze.design);
                self.effects.draw_above(canvas, now, hud);
                effects::draw_sign(canvas, now, &field, hud);
            });
            canvas.viewed(View { origin: Vec2::ZERO, scale: TAG_SCALE }, |canvas| {
                let playing = field.iter().filter(|who| !now.retired.contains(&who.seat));
                let tag = |who: &Contestant| {
                    let at = areas.board.apply(pieces::centre(before, now, who.seat, hud.blend));
                    Tag { who: who.clone(), at: at / TAG_SCALE, holding: None }
                };
                tags::draw(canvas, &Vec::from_iter(playing.map(tag)), World::flat(canvas));
            });
            self.effects.draw_theft(canvas, &areas, now.tick, hud);
        });
        if !canvas.look.is_calm && !hud.is_held {
            canvas.shake(self.effects.shake(now, hud));
        }
    }

    fn ambience(game: &MazeContest) -> Ambience {
        sounds::ambience(game)
    }

    /// There is no room for everyone's keys, which the briefing has shown.
    fn hints(_: &MazeContest, plan: &Plan) -> Vec<HintKind> {
        let is_shared = plan.lineup.people > 1;
        let first = if is_shared { HintKind::Retry } else { HintKind::Steer(&MazeMsg::Steer) };
        vec![first, HintKind::Pick, HintKind::Switch, HintKind::Menu]
    }

    fn people(&self, game: &MazeContest, _: &Settings) -> Vec<Vec2> {
        let (window, seats) = (self.window.get().unwrap_or(LAYOUT), game.players.len());
        let areas = Areas::new(window, game.maze.grid(), seats);
        (0..seats).map(|seat| areas.board.apply(pieces::centre(game, game, seat, 0.0))).collect()
    }

    fn assist(game: &MazeContest, seat: SeatId, input: Input, assists: Assists) -> Input {
        game.assist(seat, input, assists.turn_memory)
    }

    fn results(&self, game: &MazeContest, plan: &Plan) -> Option<ResultsPage> {
        let verdict = Verdict {
            order: game.ranking(),
            winner: game.winner(),
            handicaps: game.options.handicaps.clone(),
            figures: Self::figures(game),
        };
        Some(contest::results(plan, verdict))
    }

    fn figures(game: &MazeContest) -> Vec<String> {
        let figure = |contender: &Contender| match game.options.kind {
            Kind::Versus => grouped(Score(contender.score.into())),
            Kind::Royale => format!("{} / {}", contender.score, game.target()),
        };
        game.contenders.iter().map(figure).collect()
    }

    fn feats(game: &MazeContest) -> Vec<Feat> {
        let of = |(seat, Contender { tally, .. }): (usize, &Contender)| {
            [
                (&ContestMsg::MostCatches, tally.catches),
                (&ContestMsg::MostBites, tally.bites),
                (&ContestMsg::MostDots, tally.dots),
            ]
            .map(|(title, count)| Feat { seat: SeatId(seat), title, count })
        };
        game.contenders.iter().enumerate().flat_map(of).collect()
    }
}
