//! A maze game as the screens get it.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use glam::{Vec2, vec2};

use super::{
    actors,
    areas::Areas,
    board,
    board::{TILE, in_units},
    goal_messages::GoalMsg,
    ground, intents,
    medals::{AWARD_PLATE, Judge},
    messages::MazeMsg,
    moments::{Moment, Occasion},
    palette::{FOOD, ghost_color},
    panels::Panels,
    revival,
    scores::Scores,
    sounds, themes, tips, tours, wall_lights,
    wall_lights::Lamps,
    walls, ways,
};
use crate::{
    audio::Ambience,
    games::{
        Feedback, HintKind, Hud, Interlude, Lesson, Milestone, Plan, Presenter, ResultsPage, Tick,
        Tip,
    },
    gfx::{
        Canvas, Color, LAYOUT, Look, Particles, Rect, Style, centred, grown,
        palette::{AMBER, CONFETTI, GROUND, TEAL},
        pop,
    },
    profile::settings::{Assists, Settings},
    sim::{
        Input, Score, SeatId, Ticks,
        maze::Playfield,
        maze::{GhostName, MazeEvent, MazeGame, Phase, Player, Position},
    },
    ui::{
        layout::{font, space, stroke},
        messages::{Message, Msg},
        toast,
    },
};

/// When, in the pause after a catch, the player bursts.
const BURST_AGE: Ticks = Ticks(64);
const FIREWORKS_LAST: Ticks = Ticks(64);
const FIREWORK_INTERVAL: u32 = 8;
const FOURTH_GHOST: Score = Score(1600);

#[derive(Default)]
pub struct MazePresenter {
    particles: Particles,
    scores: Scores,
    moment: Option<Moment>,
    judge: Judge,
    lamps: RefCell<Lamps>,
    /// The window as it was last drawn, in the layout's units.
    window: Cell<Option<Rect>>,
}

impl MazePresenter {
    fn follow_event(&mut self, event: MazeEvent, game: &MazeGame, look: Look) {
        let first_player = game.players()[0].pacman.position;
        match event {
            MazeEvent::EnergizerEaten { at } => self.particles.ripple(in_units(at), FOOD, 90.0),
            MazeEvent::GhostEaten { at, score: FOURTH_GHOST, .. } => {
                for name in GhostName::ALL {
                    self.particles.burst(in_units(at), ghost_color(look, name), 12, 11.0);
                }
                self.scores.add_headline(game, in_units(at), FOURTH_GHOST, &MazeMsg::AllFour);
                self.moment = Some(Moment::new(Occasion::FourthGhost, in_units(at), game.tick));
            }
            MazeEvent::GhostEaten { name, at, score } => {
                self.reward(game, at, score, ghost_color(look, name))
            }
            MazeEvent::BonusShown { at } => self.particles.ripple(in_units(at), AMBER, 50.0),
            MazeEvent::BonusEaten { at, score } => self.reward(game, at, score, AMBER),
            MazeEvent::Ground(event) => ground::follow(event, &mut self.particles, look),
            MazeEvent::ExtraLife => self.reward(game, first_player, "+1", TEAL),
            MazeEvent::Downed { seat } => {
                let at = in_units(game.players()[seat].pacman.position);
                self.particles.burst(at, look.player(seat), 20, 3.5);
                self.particles.ripple(at, look.player(seat), 160.0);
            }
            MazeEvent::Revived { seat } => {
                let at = in_units(game.players()[seat].pacman.position);
                self.particles.burst(at, look.player(seat), 24, 6.0);
                self.scores.add_words(game, at, &GoalMsg::Rescued, look.player(seat));
                self.moment = Some(Moment::new(Occasion::Revival, at, game.tick));
            }
            MazeEvent::LevelCleared => {
                let at = in_units(first_player);
                self.moment = Some(Moment::new(Occasion::LevelCleared, at, game.tick));
            }
            MazeEvent::Ready => self.clear_effects(),
            MazeEvent::DotEaten | MazeEvent::Caught | MazeEvent::GameOver => {}
        }
    }

    fn reward(&mut self, game: &MazeGame, at: Position, text: impl ToString, color: Color) {
        self.particles.burst(in_units(at), color, 16, 4.0);
        self.particles.ripple(in_units(at), color, 56.0);
        self.scores.add(game, in_units(at), text, color);
    }

    fn follow_phase(&mut self, game: &MazeGame, look: Look) {
        let (particles, age) = (&mut self.particles, game.phase_age());
        match game.phase {
            Phase::Dying(seat) if age == BURST_AGE => particles.burst(
                in_units(game.players()[seat].pacman.position),
                look.player(seat),
                20,
                3.5,
            ),
            Phase::Cleared if age.0.is_multiple_of(FIREWORK_INTERVAL) && age < FIREWORKS_LAST => {
                let share = vec2(particles.vary(0.1, 0.9), particles.vary(0.1, 0.9));
                let color = particles.rng.pick(&CONFETTI);
                particles.burst(game.maze.grid().size().as_vec2() * TILE * share, color, 22, 6.0);
            }
            _ => {}
        }
    }

    /// The beat and any chase in the walls' light, or else a moment of triumph.
    fn draw_lights(&self, canvas: &mut Canvas, game: &MazeGame, hud: &Hud<'_>) {
        let lights = match self.moment {
            Some(moment) => {
                let age = moment.age(game, hud);
                moment.draw_rays(canvas, age);
                moment.lights(age)
            }
            None if game.phase == Phase::Playing => {
                let pulse = wall_lights::pulse(game, hud.flourish_time(game.tick));
                [pulse].into_iter().chain(wall_lights::flares(game, canvas.look)).collect()
            }
            None => return,
        };
        let mut lamps = self.lamps.borrow_mut();
        lamps.fit(&game.maze);
        lamps.draw(canvas, &lights);
    }

    /// All that moves on the board, in the maze's units.
    fn draw_play(&self, canvas: &mut Canvas, before: &MazeGame, now: &MazeGame, hud: &Hud<'_>) {
        let (blend, time) = (hud.blend, hud.flourish_time(now.tick));
        ground::draw(canvas, now, hud);
        ground::draw_bonus(canvas, now, hud);
        if hud.shows_aids {
            intents::draw(canvas, now);
        }
        revival::draw(canvas, now, hud);
        actors::draw(canvas, before, now, blend, time);
        walls::portal_lines(canvas, &now.maze.design);
        self.particles.draw(canvas, blend, Particles::IN_PLACE);
        self.scores.draw(canvas, now, hud);
    }

    fn place_in_layout(&self, game: &MazeGame, player: &Player) -> Vec2 {
        let areas = Areas::new(self.window.get().unwrap_or(LAYOUT), game.maze.grid());
        areas.view.around(areas.board).apply(in_units(player.pacman.position))
    }

    fn draw_in(
        &self,
        canvas: &mut Canvas,
        areas: &Areas,
        panels: &Panels,
        [before, now]: [&MazeGame; 2],
        hud: &Hud<'_>,
    ) {
        let (maze, view, time) = (&now.maze, areas.board, hud.flourish_time(now.tick));
        let (theme, floor) = (maze.design.theme, view.apply_rect(board::floor(maze.grid())));
        let walls_key = (maze.fingerprint, theme);
        let eaters = Vec::from_iter(now.players().iter().map(|player| player.tile));
        let (live_food, still_food) = board::split_food(maze.grid(), &now.food, &eaters);
        canvas.backdrop((walls_key, panels, &still_food), |canvas| {
            canvas.backdrop(walls_key, |canvas| {
                board::draw_setting(canvas, &maze.design, areas.whole, view)
            });
            panels.draw(canvas, areas, hud.resources.text);
            canvas.viewed(view, |canvas| board::food(canvas, maze.grid(), still_food.iter(), 0.0));
        });
        if !canvas.look.is_high_contrast {
            let covered =
                [panels.plates(areas), vec![floor, areas.title, areas.maze_name]].concat();
            themes::motes(theme).draw(canvas, areas.whole, &covered, time);
        }
        panels.draw_figures(canvas, areas, now, hud);
        canvas.viewed(view, |canvas| {
            if !canvas.look.is_calm && !canvas.look.is_high_contrast {
                self.draw_lights(canvas, now, hud);
            }
            board::food(canvas, maze.grid(), live_food.iter(), time);
            self.draw_play(canvas, before, now, hud);
        });
        match now.phase {
            Phase::Ready if !hud.is_held => _ = banner(canvas, areas, now, MazeMsg::Ready, hud),
            Phase::Cleared => {
                let banner = banner(canvas, areas, now, MazeMsg::Cleared, hud);
                let inward =
                    if banner.center().y > floor.center().y { Vec2::NEG_Y } else { Vec2::Y };
                let at =
                    banner.center() + inward * ((banner.h + AWARD_PLATE.y) / 2.0 + space::MEDIUM);
                if let Some(goals) = panels.goals {
                    goals.draw_award(canvas, at, now, hud);
                }
            }
            _ => {}
        }
    }
}

impl Presenter for MazePresenter {
    type Rules = MazeGame;

    fn follow(&mut self, tick: &Tick<'_, MazeGame>, feedback: &mut Feedback) {
        self.particles.tick();
        actors::lay_trail(&mut self.particles, tick);
        self.scores.expire(tick.now.tick);
        self.moment.take_if(|moment| moment.is_over(tick.now.tick));
        self.follow_phase(tick.now, tick.look);
        for &event in tick.events {
            self.follow_event(event, tick.now, tick.look);
            feedback.cues.push(sounds::cue(event, tick.now));
        }
        feedback.cues.extend(revival::countdown(tick.now));
        self.judge.follow(tick.now, feedback);
        let counts = ways::is_on_classic_maze(tick.plan) && !tick.now.options.is_practice;
        if counts && tick.now.level != tick.before.level {
            feedback.milestones.push(Milestone::ClassicLevel(tick.now.level.0));
        }
    }

    fn clear_effects(&mut self) {
        (self.particles, self.scores, self.moment) = Default::default();
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        before: &MazeGame,
        now: &MazeGame,
        plan: &Plan,
        hud: &Hud<'_>,
    ) {
        let panels = Panels::of(now, plan, self.judge.goals(now, hud.resources), hud);
        canvas.edge_to_edge(|canvas| {
            self.window.set(Some(canvas.visible()));
            let areas = Areas::new(canvas.visible(), now.maze.grid());
            canvas.viewed(areas.view, |canvas| {
                self.draw_in(canvas, &areas, &panels, [before, now], hud)
            });
        });
        // New ground needs a word before play, but a duel's briefing leaves no room for it.
        let is_duel = plan.mission.is_some_and(|mission| mission.is_duel());
        if now.phase == Phase::Ready && now.maze.ground.count() > 0 && !is_duel {
            let (_, rule) = hud.resources.stage_words(&*now.maze);
            let players = now.players().iter().map(|player| self.place_in_layout(now, player));
            let players: Vec<_> = players.map(|at| centred(at, Vec2::splat(3.0 * TILE))).collect();
            if !rule.is_empty() {
                toast::notice(canvas, &rule, 0.22 * LAYOUT.h, &players, TEAL);
            }
        }
        if let Some(moment) = self.moment.filter(|_| !canvas.look.is_calm && !hud.is_held) {
            canvas.shake(moment.shake(moment.age(now, hud)));
        }
    }

    fn ambience(game: &MazeGame) -> Ambience {
        sounds::ambience(game)
    }

    fn hints(game: &MazeGame, _: &Plan) -> Vec<HintKind> {
        let aids =
            [HintKind::Speed, HintKind::Rewind].into_iter().filter(|_| game.options.is_practice);
        let steer = [HintKind::Steer(&MazeMsg::Steer)].into_iter();
        steer.chain(aids).chain([HintKind::Pick, HintKind::Switch, HintKind::Menu]).collect()
    }

    fn people(&self, game: &MazeGame, _: &Settings) -> Vec<Vec2> {
        game.players().iter().map(|player| self.place_in_layout(game, player)).collect()
    }

    fn assist(game: &MazeGame, seat: SeatId, input: Input, assists: Assists) -> Input {
        if game.phase == Phase::Playing {
            game.assist(seat, input, assists.turn_memory)
        } else {
            input
        }
    }

    fn tip(game: &MazeGame, lesson: Lesson) -> Option<Tip> {
        tips::in_maze(game, lesson)
    }

    fn results(&self, game: &MazeGame, plan: &Plan) -> Option<ResultsPage> {
        let (plan, score, level) = (plan.clone(), game.score, game.level.0);
        // Only a tour's finale ends a game that has lives left.
        let title: &dyn Message =
            if game.phase == Phase::Over { &Msg::GameOver } else { &GoalMsg::TourComplete };
        Some(Arc::new(move |ending| ending.score_page(title, &plan, score, level)))
    }

    fn interlude(game: &MazeGame, plan: &Plan) -> Option<Interlude> {
        tours::interlude(game, plan)
    }

    fn score(game: &MazeGame) -> Option<(Score, u32)> {
        Some((game.score, game.level.0))
    }
}

/// Below the house, or above it if a player is in the way. Returns its place.
fn banner(
    canvas: &mut Canvas,
    areas: &Areas,
    game: &MazeGame,
    message: MazeMsg,
    hud: &Hud<'_>,
) -> Rect {
    let (text, scale) = (&hud.resources.text[message], pop(hud.seconds(game.phase_age()) * 4.0));
    let font = if game.phase == Phase::Cleared { font::HERO } else { font::HEADING };
    let style = Style::display(font, AMBER).centred();
    let size = vec2(canvas.text_width(text, style) + 1.5 * font, font::line(font));
    let (house, within) = (in_units(game.maze.house.seats[1]), grown(areas.whole, -space::SMALL));
    let [below, above] = [3.0, -4.0].map(|tiles| {
        let (at, slack) =
            (areas.board.apply(house + Vec2::Y * tiles * TILE), (within.size() - size) / 2.0);
        at.min(within.center() + slack).max(within.center() - slack)
    });
    let hides_player = game.players().iter().any(|player| {
        let at = areas.board.apply(in_units(player.pacman.position));
        grown(centred(below, size), actors::RADIUS * areas.board.scale).contains(at)
    });
    let at = if hides_player { above } else { below };
    let plate = centred(at, size * scale.max(0.1));
    canvas.plate(plate, plate.h / 2.0, GROUND.faded(0.92));
    canvas.border(plate, plate.h / 2.0, stroke::PLAIN, AMBER);
    canvas.text(text, at, style.scaled(scale));
    centred(at, size)
}
