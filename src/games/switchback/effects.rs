//! What answers each event: sparks, tyre marks, shakes and the odd frozen moment.

use glam::{DVec2, Vec2, vec2};

use super::{
    areas::{TILE, bounds},
    callouts::{Callouts, is_rampage, is_strike},
    figures::color_of,
    flights::Flights,
    gains::Gains,
    palette::{BOOST, FLAG, SHADOW, SLEEPER, TIMBER, WATER},
    pieces,
};
use crate::{
    games::{Hud, Tick, car::sprites::TYRES, outfit},
    gfx::{
        Canvas, Color, Look, Particle, Particles, Shape, ease_out,
        palette::{AMBER, BLUE, CONFETTI, INK, MUTED, PINK},
        spent,
    },
    sim::{
        Ticks,
        switchback::{Body, FLAGS_TO_A_RALLY, Phase, Player, Switchback, SwitchbackEvent as Event},
    },
};

const MARK_LIFE: Ticks = Ticks(70);
const SHAKE_LIFE: Ticks = Ticks(18);
const WAVE_LIFE: Ticks = Ticks(30);
pub const THROW: Ticks = Ticks(20);
pub const CHANGE: Ticks = Ticks(15);
/// A car that slides faster than this leaves rubber.
const SKID: f64 = 1.8;
const BETWEEN_FIREWORKS: u32 = 9;

/// One tick's length of tyre marks.
struct Mark {
    at: Vec2,
    along: Vec2,
    laid: Ticks,
}

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    marks: Vec<Mark>,
    callouts: Callouts,
    gains: Gains,
    flights: Flights,
    /// A ring that crosses the town: from where, in what colour, and since when.
    wave: Option<(Vec2, Color, Ticks)>,
    /// How hard, and since when.
    shake: (f32, Ticks),
    /// The game all but stops while this runs.
    freeze: Ticks,
    /// When each seat last changed.
    pub changes: [Option<Ticks>; 2],
    /// Each ghost in the air: where it was hit, and when.
    pub throws: Vec<(usize, DVec2, Ticks)>,
}

impl Effects {
    pub fn follow(&mut self, tick: &Tick<'_, Switchback>) {
        let (game, now) = (tick.now, tick.now.tick);
        self.particles.tick();
        let places = [tick.before, game].map(|game| game.players[0].place().as_vec2());
        outfit::lay_trail(&mut self.particles, tick.look.outfit.trail, places, now);
        self.freeze.count_down();
        self.marks.retain(|mark| now.since(mark.laid) < MARK_LIFE);
        self.throws.retain(|&(_, _, began)| now.since(began) < THROW);
        self.callouts.follow(tick);
        self.gains.follow(tick);
        self.flights.follow(tick);
        self.wave.take_if(|&mut (_, _, began)| now.since(began) >= WAVE_LIFE);
        match game.phase {
            Phase::Running => {
                game.players.iter().for_each(|player| self.trail(game, player, tick.look))
            }
            Phase::Cleared if now.0.is_multiple_of(BETWEEN_FIREWORKS) => self.firework(game),
            _ => {}
        }
        tick.events.iter().for_each(|&event| self.follow_event(event, tick));
    }

    fn trail(&mut self, game: &Switchback, player: &Player, look: Look) {
        let at = player.place().as_vec2();
        let mut puff = |at: Vec2, size: f32, color: Color| {
            let velocity = vec2(self.particles.vary(-0.6, 0.6), self.particles.vary(-0.6, 0.6));
            let (shape, life) = (Shape::Puff, Ticks(18));
            self.particles.add(Particle {
                shape,
                at,
                velocity,
                size,
                color,
                life,
                is_essential: false,
            });
        };
        match player.body {
            Body::Car(car) if !player.is_aloof(&game.town) => {
                let tail = at - car.forward().as_vec2() * 18.0;
                if car.slide().abs() > SKID {
                    puff(tail, 15.0, MUTED.faded(0.45));
                    self.marks.push(Mark {
                        at: tail,
                        along: car.velocity.as_vec2(),
                        laid: game.tick,
                    });
                } else if game.is_boosting(player) {
                    puff(tail - car.forward().as_vec2() * 22.0, 11.0, BOOST.faded(0.6));
                }
            }
            Body::Muncher(_) if !player.tumble_left.is_zero() => {
                puff(at, 20.0, look.player(0).faded(0.3))
            }
            _ => {}
        }
    }

    fn firework(&mut self, game: &Switchback) {
        let size = bounds(game.town.plan()).size();
        let at = vec2(self.particles.vary(0.1, 0.9), self.particles.vary(0.1, 0.9)) * size;
        let color = self.particles.rng.pick(&CONFETTI);
        self.particles.burst(at, color, 26, 8.0);
        self.particles.ripple(at, color, 80.0);
    }

    fn follow_event(&mut self, event: Event, tick: &Tick<'_, Switchback>) {
        let (game, look, now) = (tick.now, tick.look, tick.now.tick);
        let place = |seat: usize| game.players[seat].place().as_vec2();
        let particles = &mut self.particles;
        match event {
            Event::TownBegan => *self = Self::default(),
            Event::Changed { seat } => {
                self.changes[seat] = Some(now);
                particles.ripple(place(seat), INK, 62.0);
                particles.burst(place(seat), look.player(seat), 12, 6.0);
            }
            Event::ChangeRefused { .. } => {}
            Event::CleanChange { seat } => particles.ripple(place(seat), BOOST, 100.0),
            Event::Stampeded { seat } => particles.burst(place(seat), SLEEPER, 10, 7.0),
            Event::SleeperBowled { at, count, is_last, .. } => {
                particles.burst(at.as_vec2(), SLEEPER, 4, 6.0 + 0.5 * count as f32);
                self.shake = (1.5 + 0.4 * count as f32, now);
                if is_strike(count, is_last) {
                    particles.burst(at.as_vec2(), SLEEPER, 30, 16.0);
                    (self.wave, self.shake) = (Some((at.as_vec2(), SLEEPER, now)), (9.0, now));
                    self.freeze = Ticks(5);
                }
            }
            Event::WallHit { seat } => {
                let nose = place(seat) + game.players[seat].course.unit().as_vec2() * 18.0;
                particles.burst(nose, AMBER, 5, 4.0);
            }
            Event::Jumped { seat } => particles.ripple(place(seat), WATER.mix(INK, 0.6), 50.0),
            Event::Charged { seat } => particles.burst(place(seat), BOOST, 10, 5.0),
            Event::DotEaten { at } => {
                particles.burst(at.as_vec2(), pieces::dot_color(game.multiplier), 2, 3.0)
            }
            Event::CrateSmashed { at, .. } => {
                particles.burst(at.as_vec2(), pieces::fruit(game.town.tile_at(at)), 14, 7.0);
                particles.burst(at.as_vec2(), TIMBER, 8, 5.0);
                self.shake = (2.5, now);
            }
            Event::EnergizerEaten { at } => {
                (self.wave, self.freeze) = (Some((at.as_vec2(), BLUE, now)), Ticks(1));
            }
            Event::RallyBegan | Event::FinishRaised => {
                self.wave = game.rally.flag.map(|flag| (flag.place().as_vec2(), FLAG, now))
            }
            Event::FlagTaken { at, number } => {
                particles.burst(at.as_vec2(), FLAG, 16, 6.0);
                particles.ripple(at.as_vec2(), FLAG, 70.0);
                if number == FLAGS_TO_A_RALLY {
                    particles.burst(at.as_vec2(), FLAG, 24, 9.0);
                }
            }
            Event::FlagMissed { at } => {
                particles.burst(at.as_vec2(), PINK, 10, 3.0);
            }
            Event::GhostKnocked { ghost, from, .. } => {
                particles.burst(from.as_vec2(), color_of(look, game.ghosts[ghost].role), 14, 7.0);
                self.throws.push((ghost, from, now));
                (self.shake, self.freeze) = ((5.0, now), Ticks(1));
            }
            Event::GhostEaten { ghost, at, chain, .. } => {
                let (at, color) = (at.as_vec2(), color_of(look, game.ghosts[ghost].role));
                particles.burst(at, color, 12, 11.0);
                (self.shake, self.freeze) = ((3.0 + 1.5 * chain.min(5) as f32, now), Ticks(1));
                if is_rampage(chain) {
                    (self.wave, self.freeze) = (Some((at, BLUE, now)), Ticks(3));
                }
            }
            Event::Crashed { seat } => {
                particles.burst(place(seat), look.player(seat), 30, 9.0);
                (self.changes[seat], self.shake, self.freeze) = (Some(now), (9.0, now), Ticks(3));
            }
            Event::Caught { seat } => {
                for ghost in tick.before.ghosts.iter().filter(|ghost| ghost.is_out()) {
                    particles.burst(ghost.place().as_vec2(), color_of(look, ghost.role), 12, 4.0);
                }
                (self.wave, self.shake, self.freeze) =
                    (Some((place(seat), PINK, now)), (10.0, now), Ticks(3));
            }
            Event::Cleared { at } => {
                particles.burst(at.as_vec2(), AMBER, 50, 13.0);
                (self.wave, self.shake, self.freeze) =
                    (Some((at.as_vec2(), AMBER, now)), (8.0, now), Ticks(3));
            }
        }
    }

    pub fn is_frozen(&self) -> bool {
        !self.freeze.is_zero()
    }

    pub fn shake(&self, game: &Switchback, hud: &Hud<'_>) -> Vec2 {
        let (force, age) = (self.shake.0, game.tick.since(self.shake.1));
        let seconds = hud.seconds(age);
        vec2((seconds * 71.0).cos(), (seconds * 53.0).sin())
            * force
            * (1.0 - spent(age, SHAKE_LIFE, hud.blend)).max(0.0)
    }

    pub fn draw_below(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        for &Mark { at, along, laid } in &self.marks {
            let color =
                SHADOW.faded(0.7 * (1.0 - spent(game.tick.since(laid), MARK_LIFE, hud.blend)));
            let side = along.normalize_or_zero().perp() * 15.0;
            let quad = [at - side, at + side, at + along + side, at + along - side];
            canvas.smear(quad, TYRES.sized(22.0).tinted(color));
        }
        self.particles.draw(canvas, hud.blend, Particles::IN_PLACE);
        self.gains.draw(canvas, game, hud);
        self.callouts.draw(canvas, game, hud);
        if !canvas.look.is_calm {
            self.flights.draw(canvas, game, hud);
        }
    }

    pub fn draw_above(&self, canvas: &mut Canvas, game: &Switchback, hud: &Hud<'_>) {
        if let Some((at, color, began)) = self.wave.filter(|_| !canvas.look.is_calm) {
            let spent = spent(game.tick.since(began), WAVE_LIFE, hud.blend);
            canvas.ring(
                at,
                TILE * 1.5 + 8.0 * TILE * ease_out(spent),
                10.0 * (1.0 - spent),
                color.faded(0.8 - 0.8 * spent),
            );
        }
    }
}
