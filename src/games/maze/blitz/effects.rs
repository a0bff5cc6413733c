//! What answers each event: sparks, waves of light through the walls, calls and shakes.

use std::cell::RefCell;

use glam::{Vec2, vec2};

use super::{
    BlitzMsg, COUNTDOWN,
    panels::gear_color,
    pieces::{FOLLOWER_SIZE, TRAIN},
};
use crate::{
    games::{
        Hud, Tick,
        maze::{
            actors,
            board::{TILE, floor, in_units},
            moments::{Moment, Occasion},
            palette::{FOOD, FRIGHTENED, ghost_color},
            panels::sign,
            scores::Scores,
            sprites,
            wall_lights::{self, Lamps, Wave},
        },
        metal,
    },
    gfx::{
        Canvas, Color, Look, Particles, Style, centred, ease_out, grown,
        palette::{AMBER, GROUND, INK, PINK},
        pop, spent,
    },
    sim::{
        Medal, Ticks,
        blitz::{Blitz, BlitzEvent, Gear, OVERDRIVE, Phase},
        maze::Position,
    },
    ui::{
        hints,
        layout::{font, stroke},
        messages::grouped,
    },
};

const SWALLOWING: Ticks = Ticks(12);
const CALL_LIFE: Ticks = Ticks(80);
/// The game all but stops for this long on the last ghost of a great chain.
const RELISH: Ticks = Ticks(5);
const BITES_TO_A_WAVE: u32 = 5;
/// A chain as long as this is a triumph.
const GREAT_CHAIN: u32 = 20;

/// Words on the foot of the ghosts' house, where they hide nothing that matters.
struct Call {
    words: BlitzMsg,
    color: Color,
    began: Ticks,
}

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    scores: Scores,
    moment: Option<Moment>,
    waves: Vec<Wave>,
    /// Ghosts on their way into the player's mouth: from where, and since when.
    swallowed: Vec<(Vec2, Ticks)>,
    call: Option<Call>,
    relish: Ticks,
    lamps: RefCell<Lamps>,
}

impl Effects {
    pub fn follow(&mut self, tick: &Tick<'_, Blitz>) {
        let now = tick.now.tick;
        self.particles.tick();
        actors::lay_trail(&mut self.particles, tick);
        self.relish.count_down();
        self.scores.expire(now);
        self.moment.take_if(|moment| moment.is_over(now));
        self.waves.retain(|wave| !wave.is_over(now));
        self.swallowed.retain(|&(_, began)| now.since(began) < SWALLOWING);
        self.call
            .take_if(|call| now.since(call.began) >= CALL_LIFE && call.words != BlitzMsg::TimeUp);
        if tick.now.time_left() == OVERDRIVE {
            let middle = in_units(tick.now.maze.house.seats[1]);
            self.moment = Some(Moment::new(Occasion::LevelCleared, middle, now));
            self.call(tick.now, BlitzMsg::LastMinute, PINK);
        }
        tick.events.iter().for_each(|&event| self.follow_event(event, tick.now, tick.look));
    }

    pub fn award(&mut self, game: &Blitz, medal: Medal) {
        self.call(game, BlitzMsg::won(medal), metal(medal));
        self.particles.burst(in_units(game.maze.house.seats[1]), metal(medal), 30, 9.0);
    }

    fn follow_event(&mut self, event: BlitzEvent, game: &Blitz, look: Look) {
        let (player, gear) = (game.player.pacman.position, game.gear.number());
        let here = in_units(player);
        match event {
            BlitzEvent::DotEaten => self.particles.burst(here, gear_color(gear), 1, 3.0),
            BlitzEvent::CrumbEaten => self.particles.burst(here, AMBER, 1, 2.0),
            BlitzEvent::GearRose => {
                let words = if gear == Gear::TOP { BlitzMsg::TopGear } else { BlitzMsg::GearUp };
                self.call(game, words, gear_color(gear));
                self.wave(game, player, 6.0 + 2.0 * gear as f32, gear_color(gear));
            }
            BlitzEvent::WingCleared { prize } => {
                self.particles.burst(here, FOOD, 12, 5.0);
                self.wave(game, prize, 7.0, AMBER);
            }
            BlitzEvent::PrizeTaken { score, rebuilt, .. } => {
                self.particles.burst(here, AMBER, 18, 5.0);
                self.scores.add(game, here, grouped(score), AMBER);
                let size = game.maze.grid().size();
                let middle = vec2(0.2 + 0.6 * rebuilt as u8 as f32, 0.5) * size.as_vec2() * TILE;
                self.waves.push(Wave::new(middle, 14.0, INK, game.tick));
            }
            BlitzEvent::Woke { at } => self.particles.ripple(in_units(at), TRAIN, 30.0),
            BlitzEvent::TrainFilled => self.call(game, BlitzMsg::TrainFull, TRAIN),
            BlitzEvent::EnergizerEaten { at } => {
                self.wave(game, at, 16.0, FRIGHTENED.mix(INK, 0.4))
            }
            BlitzEvent::GhostEaten { at, chain } => {
                self.swallowed.push((in_units(at), game.tick));
                self.particles.burst(here, chain_color(chain), 5, 6.0 + chain.min(30) as f32 / 5.0);
                if chain.is_multiple_of(BITES_TO_A_WAVE) {
                    self.wave(game, player, 14.0, chain_color(chain));
                }
            }
            BlitzEvent::TrainEaten { chain: GREAT_CHAIN.., score } => {
                self.scores.add_headline(game, here, grouped(score), &BlitzMsg::TrainEaten);
                self.relish = RELISH;
                self.moment = Some(Moment::new(Occasion::FourthGhost, here, game.tick));
            }
            BlitzEvent::TrainEaten { score, .. } => {
                self.scores.add(game, here, grouped(score), TRAIN)
            }
            BlitzEvent::BlastEarned => self.call(game, BlitzMsg::OneMoreBlast, AMBER),
            BlitzEvent::Blast => {
                self.particles.burst(here, AMBER, 40, 14.0);
                self.moment = Some(Moment::new(Occasion::FourthGhost, here, game.tick));
            }
            BlitzEvent::SentHome { name, from } => {
                self.particles.burst(in_units(from), ghost_color(look, name), 14, 5.0)
            }
            BlitzEvent::NearMiss => {}
            BlitzEvent::Caught => {
                self.particles.burst(here, look.player(0), 20, 5.0);
                self.wave(game, player, 10.0, PINK);
            }
            BlitzEvent::BackUp => self.particles.ripple(here, look.player(0), 80.0),
            BlitzEvent::TimeUp => {
                self.call(game, BlitzMsg::TimeUp, AMBER);
                self.moment = Some(Moment::new(Occasion::LevelCleared, here, game.tick));
            }
        }
    }

    fn wave(&mut self, game: &Blitz, from: Position, tiles: f32, color: Color) {
        self.waves.push(Wave::new(in_units(from), tiles, color, game.tick));
    }

    fn call(&mut self, game: &Blitz, words: BlitzMsg, color: Color) {
        self.call = Some(Call { words, color, began: game.tick });
    }

    pub fn is_relishing(&self) -> bool {
        !self.relish.is_zero()
    }

    pub fn shake(&self, game: &Blitz, hud: &Hud<'_>) -> Vec2 {
        self.moment.map_or(Vec2::ZERO, |moment| moment.shake(moment.age(game, hud)))
    }

    /// The last seconds, and the light in the walls.
    pub fn draw_below(&self, canvas: &mut Canvas, game: &Blitz, hud: &Hud<'_>) {
        draw_countdown(canvas, game, hud);
        let flares =
            wall_lights::flares(game, canvas.look).filter(|_| game.phase == Phase::Running);
        let waves = self.waves.iter().map(|wave| wave.light(game.tick, hud.blend));
        let is_racing = game.is_in_overdrive() && game.phase == Phase::Running;
        let pulse = is_racing.then(|| wall_lights::pulse(game, 2.0 * hud.flourish_time(game.tick)));
        let lights = waves.chain(flares).chain(pulse).collect();
        wall_lights::draw_with_moment(canvas, &self.lamps, lights, self.moment, game, hud);
    }

    pub fn draw_above(&self, canvas: &mut Canvas, game: &Blitz, hud: &Hud<'_>) {
        let player = in_units(game.player.pacman.position);
        for &(from, began) in &self.swallowed {
            let spent = spent(game.tick.since(began), SWALLOWING, hud.blend);
            let ghost = sprites::FOLLOWER_SCARED.sized(FOLLOWER_SIZE).painted(FRIGHTENED);
            canvas.stamp(from.lerp(player, spent * spent), ghost.scaled(1.0 - 0.7 * spent * spent));
        }
        self.particles.draw(canvas, hud.blend, Particles::IN_PLACE);
        self.scores.draw(canvas, game, hud);
        if game.is_slowed() {
            draw_near_miss(canvas, game, hud);
        }
        if game.chain.is_reeling {
            draw_chain(canvas, game);
        }
        if let Some(call) = &self.call {
            let age = hud.seconds(game.tick.since(call.began));
            let scale = if canvas.look.is_calm { 1.0 } else { pop(5.0 * age) };
            draw_sign(canvas, game, &hud.resources.text[call.words], call.color, scale);
        }
    }
}

fn chain_color(chain: u32) -> Color {
    gear_color((1 + chain / 4).min(Gear::TOP))
}

/// Down or up from the player, whichever has more room.
fn towards_middle(game: &Blitz) -> f32 {
    (floor(game.maze.grid()).center().y - in_units(game.player.pacman.position).y).signum()
}

/// The count grows beside the player, bite by bite.
fn draw_chain(canvas: &mut Canvas, game: &Blitz) {
    let (length, inside) = (game.chain.length, grown(floor(game.maze.grid()), -3.0 * TILE));
    let at = in_units(game.player.pacman.position) + Vec2::Y * towards_middle(game) * 2.6 * TILE;
    let at = vec2(at.x.max(inside.x).min(inside.right()), at.y);
    let (words, scale) = (format!("×{length}"), 0.6 + length.min(30) as f32 / 45.0);
    for (drop, color) in [(3.0, GROUND), (0.0, chain_color(length))] {
        let style = Style::display(font::HERO, color).centred().scaled(scale);
        canvas.text(&words, at + Vec2::Y * drop, style);
    }
}

fn draw_countdown(canvas: &mut Canvas, game: &Blitz, hud: &Hud<'_>) {
    let left = game.time_left();
    if !left.is_zero() && left <= COUNTDOWN {
        let seconds = left.0.div_ceil(Ticks::PER_SECOND);
        let age = hud.flourish_time(Ticks::seconds(seconds).since(left));
        let style = Style::display(2.5 * font::HERO, INK.faded(0.55 - 0.4 * age)).centred();
        let middle = floor(game.maze.grid()).center();
        canvas.text(&seconds.to_string(), middle, style.scaled(2.0 + 0.5 * ease_out(age)));
    }
}

/// A ring round the player, and the key that gets them out.
fn draw_near_miss(canvas: &mut Canvas, game: &Blitz, hud: &Hud<'_>) {
    let player = in_units(game.player.pacman.position);
    let age = hud.seconds(game.tick.since(game.near_miss.unwrap_or_default()));
    canvas.ring(player, TILE * (4.0 - 2.5 * ease_out(8.0 * age)), stroke::HEAVY, PINK.faded(0.8));
    if game.blasts > 0 {
        // On the side away from the ghost, which must stay in sight.
        let ghost = game
            .dangers()
            .map(in_units)
            .min_by(|a, b| a.distance(player).total_cmp(&b.distance(player)));
        let side = match ghost.map_or(0.0, |ghost| player.y - ghost.y) {
            gap if gap.abs() > TILE / 2.0 => gap.signum(),
            _ => towards_middle(game),
        };
        let area =
            centred(player + Vec2::Y * side * 2.0 * TILE, vec2(3.0 * TILE, hints::ROW_HEIGHT));
        hints::caps_at_right(canvas, hud.action_caps.get(..1).unwrap_or_default(), area);
    }
}

fn draw_sign(canvas: &mut Canvas, game: &Blitz, words: &str, color: Color, scale: f32) {
    let area =
        centred(in_units(game.maze.house.seats[1]) + Vec2::Y * 1.45 * TILE, vec2(7.4, 1.7) * TILE);
    sign(canvas, area, words, Style::display(font::LARGE, color), scale);
}
