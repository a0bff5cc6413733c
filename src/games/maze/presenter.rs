//! A maze game as the screens get it.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::{
    actors, board,
    board::{TILE, fitted, in_units},
    intents,
    messages::MazeMsg,
    palette::{FOOD, ghost_color},
    panels::{MazeAreas, Panels},
    sounds, walls, ways,
};
use crate::{
    audio::Ambience,
    games::{Feedback, HintKind, Hud, Milestone, Plan, Presenter, ResultsPage, Tick},
    gfx::{
        Canvas, LAYOUT, Look, Particles, Style, View, centred,
        palette::{AMBER, CONFETTI, GROUND, TEAL},
        pop,
    },
    profile::settings::Settings,
    sim::{
        Input, Score, SeatId, Ticks,
        maze::{MazeEvent, MazeGame, Phase},
    },
    ui::layout::{font, space},
};

/// When, in the pause after a catch, the player bursts.
const BURST_AGE: Ticks = Ticks(64);
const FIREWORKS_LAST: Ticks = Ticks(64);
const FIREWORK_INTERVAL: u32 = 8;

#[derive(Default)]
pub struct MazePresenter {
    particles: Particles,
}

impl MazePresenter {
    fn follow_event(&mut self, event: MazeEvent, game: &MazeGame, look: Look) {
        let particles = &mut self.particles;
        match event {
            MazeEvent::EnergizerEaten { at } => particles.ripple(in_units(at), FOOD, 90.0),
            MazeEvent::GhostEaten { name, at, score } => particles.reward(
                in_units(at) - Vec2::Y * space::SMALL,
                score,
                ghost_color(look, name),
            ),
            MazeEvent::BonusShown { at } => particles.ripple(in_units(at), AMBER, 50.0),
            MazeEvent::BonusEaten { at, score } => particles.reward(in_units(at), score, AMBER),
            MazeEvent::ExtraLife => {
                particles.reward(in_units(game.players()[0].pacman.position), "+1", TEAL)
            }
            MazeEvent::Ready => self.clear_effects(),
            MazeEvent::DotEaten
            | MazeEvent::Caught
            | MazeEvent::LevelCleared
            | MazeEvent::GameOver => {}
        }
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
}

fn view(game: &MazeGame) -> View {
    fitted(game.maze.grid(), MazeAreas::default().board)
}

impl Presenter for MazePresenter {
    type Rules = MazeGame;

    fn follow(&mut self, tick: &Tick<'_, MazeGame>, feedback: &mut Feedback) {
        self.particles.tick();
        self.follow_phase(tick.now, tick.look);
        for &event in tick.events {
            self.follow_event(event, tick.now, tick.look);
            feedback.cues.push(sounds::cue(event, tick.now));
        }
        let counts = ways::is_on_classic_maze(tick.plan) && !tick.now.options.is_practice;
        if counts && tick.now.level != tick.before.level {
            feedback.milestones.push(Milestone::ClassicLevel(tick.now.level.0));
        }
    }

    fn clear_effects(&mut self) {
        self.particles = Particles::default();
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        before: &MazeGame,
        now: &MazeGame,
        plan: &Plan,
        hud: &Hud<'_>,
    ) {
        let (maze, view, blend, time) =
            (&now.maze, view(now), hud.blend, hud.flourish_time(now.tick));
        let (panels, is_lit) =
            (Panels::of(now, plan, hud), now.phase == Phase::Cleared && !canvas.look.is_calm);
        let walls_key = (maze.fingerprint, maze.design.theme, is_lit);
        let (live_food, still_food) = board::split_food(now);
        canvas.backdrop((walls_key, &panels, &still_food), |canvas| {
            canvas.backdrop(walls_key, |canvas| {
                canvas.viewed(view, |canvas| {
                    walls::draw(canvas, &maze.design, if is_lit { 0.6 } else { 0.0 })
                });
            });
            panels.draw(canvas, hud.resources.text);
            canvas.viewed(view, |canvas| board::food(canvas, maze.grid(), still_food.iter(), time));
        });
        panels.draw_figures(canvas, now, hud);

        canvas.viewed(view, |canvas| {
            board::food(canvas, maze.grid(), live_food.iter(), time);
            if let Some(at) = now.bonus() {
                let leaving = (now.bonus_left.0 as f32 / 20.0).min(1.0);
                let prize = board::prize(now.level.prize()).sized(1.5 * TILE).scaled(leaving);
                canvas.stamp(in_units(at) + Vec2::Y * 2.0 * (time * 5.0).sin(), prize);
            }
            if hud.shows_aids {
                intents::draw(canvas, now);
            }
            actors::draw(canvas, before, now, blend, time);
            walls::portal_lines(canvas, &maze.design);
            self.particles.draw(canvas, blend, Particles::IN_PLACE);
            self.particles.draw_popups(canvas, blend, Particles::IN_PLACE);
        });
        let below_house = view.apply(in_units(maze.house.seats[1]) + Vec2::Y * 3.0 * TILE);
        let (text, age) = (hud.resources.text, hud.seconds(now.phase_age()));
        match now.phase {
            Phase::Ready if !hud.is_held => banner(canvas, &text[MazeMsg::Ready], below_house, age),
            Phase::Cleared => banner(canvas, &text[MazeMsg::Cleared], below_house, age),
            _ => {}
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
        game.players()
            .iter()
            .map(|player| view(game).apply(in_units(player.pacman.position)))
            .collect()
    }

    /// With no turn memory, a turn is taken back as soon as its key is let go.
    fn assist(game: &MazeGame, seat: SeatId, input: Input, settings: &Settings) -> Input {
        match game.players().get(seat.0) {
            Some(player) if !settings.turn_memory && game.phase == Phase::Playing => {
                input.and_pressing(input.latest().unwrap_or(player.pacman.prev_direct))
            }
            _ => input,
        }
    }

    fn results(&self, game: &MazeGame, plan: &Plan) -> Option<ResultsPage> {
        let (plan, score, level) = (plan.clone(), game.score, game.level.0);
        Some(Arc::new(move |ending| ending.score_page(&plan, score, level)))
    }

    fn score(game: &MazeGame) -> Option<(Score, u32)> {
        Some((game.score, game.level.0))
    }
}

fn banner(canvas: &mut Canvas, text: &str, at: Vec2, age: f32) {
    let (style, scale) = (Style::display(font::HEADING, AMBER).centred(), pop(age * 4.0));
    let size = vec2(canvas.text_width(text, style) + space::HUGE, font::line(style.size));
    let at = at.min(LAYOUT.size() - size);
    canvas.plate(centred(at, size * scale.max(0.05)), size.y / 2.0, GROUND.faded(0.92));
    canvas.text(text, at, style.scaled(scale));
}
