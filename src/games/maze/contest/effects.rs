//! What answers each event: sparks, waves of light through the walls, signs and shakes.

use std::cell::RefCell;

use glam::{Vec2, vec2};

use super::{ContestMsg, areas::Areas};
use crate::{
    games::{
        Hud, Tick,
        contest::Contestant,
        maze::{
            board::{TILE, floor, in_units},
            moments::{Moment, Occasion},
            palette::{FOOD, FRIGHTENED},
            panels::sign,
            scores::Scores,
            wall_lights::{self, Lamps, Light, Wave},
        },
    },
    gfx::{
        Canvas, Color, Look, Particles, Style, centred, ease_out, icons,
        palette::{AMBER, CONFETTI, INK, PINK},
        pop,
    },
    sim::{
        SeatId, Ticks,
        maze_contest::{BITE, ContestEvent, Kind, MazeContest, Phase, Role},
    },
    ui::{
        layout::font,
        messages::{Message, Msg},
    },
};

const FIREWORK_INTERVAL: u32 = 12;
const COINS: u8 = 8;

/// Points on their way from one seat's card to another's.
struct Theft {
    from: usize,
    to: usize,
    began: Ticks,
}

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    scores: Scores,
    moment: Option<Moment>,
    waves: Vec<Wave>,
    theft: Option<Theft>,
    lamps: RefCell<Lamps>,
}

impl Effects {
    pub fn follow(&mut self, tick: &Tick<'_, MazeContest>) {
        let (game, look) = (tick.now, tick.look);
        self.particles.tick();
        self.scores.expire(game.tick);
        self.moment.take_if(|moment| moment.is_over(game.tick));
        self.waves.retain(|wave| !wave.is_over(game.tick));
        tick.events.iter().for_each(|&event| self.follow_event(event, game, look));
        for (seat, (was, is)) in tick.before.contenders.iter().zip(&game.contenders).enumerate() {
            let (at, color) = (in_units(tick.before.position(seat)), look.player(seat));
            if was.is_in_maze() && !is.is_in_maze() {
                self.particles.burst(at, color, 22, 6.0);
            } else if is.is_dashing() && game.phase == Phase::Playing {
                self.particles.burst(at, color, 2, 1.0);
            }
        }
        if game.phase == Phase::Ready && game.phase_age().0 % 30 == 1 {
            self.point_out_runners(game, look);
        }
        if game.phase == Phase::Celebrating && game.tick.0.is_multiple_of(FIREWORK_INTERVAL) {
            let share = vec2(self.particles.vary(0.1, 0.9), self.particles.vary(0.1, 0.9));
            let color = self.particles.rng.pick(&CONFETTI);
            self.particles.burst(floor(game.maze.grid()).size() * share, color, 22, 6.0);
        }
    }

    fn point_out_runners(&mut self, game: &MazeContest, look: Look) {
        for seat in game.seats_of(Role::Runner) {
            self.particles.ripple(in_units(game.position(seat)), look.player(seat), 90.0);
        }
    }

    fn follow_event(&mut self, event: ContestEvent, game: &MazeContest, look: Look) {
        let (place, now) = (|seat| in_units(game.position(seat)), game.tick);
        let (house, is_versus) =
            (in_units(game.maze.house.seats[1]), game.options.kind == Kind::Versus);
        match event {
            ContestEvent::Go => self.point_out_runners(game, look),
            ContestEvent::DotEaten { seat } => {
                self.particles.burst(place(seat), look.player(seat), 1, 3.0)
            }
            ContestEvent::DotsRefilled => self.waves.push(Wave::new(house, 20.0, FOOD, now)),
            ContestEvent::EnergizerShown { at } => self.particles.ripple(in_units(at), INK, 110.0),
            ContestEvent::EnergizerEaten { seat } => {
                self.waves.push(Wave::new(place(seat), 16.0, FRIGHTENED.mix(INK, 0.4), now))
            }
            ContestEvent::Dashed { seat } | ContestEvent::LeftHouse { seat } => {
                self.particles.ripple(place(seat), look.player(seat), 44.0)
            }
            ContestEvent::Bumped { at } => self.particles.burst(in_units(at), INK, 6, 4.0),
            ContestEvent::Caught { ghost, runner, at, stolen } => {
                self.waves.push(Wave::new(in_units(at), 14.0, look.player(ghost), now));
                self.moment = Some(Moment::new(Occasion::Revival, place(ghost), now));
                if stolen > 0 {
                    let figure = format!("+{stolen}");
                    self.scores.add_headline(game, place(ghost), figure, &ContestMsg::Stolen);
                    self.theft = Some(Theft { from: runner, to: ghost, began: now });
                } else {
                    let words = if is_versus { &ContestMsg::Stolen } else { &ContestMsg::BackIn };
                    self.scores.add_words(game, place(ghost), words, look.player(ghost));
                }
            }
            ContestEvent::Eaten { eater, at, .. } => {
                self.particles.ripple(in_units(at), look.player(eater), 70.0);
                if is_versus {
                    self.scores.add(game, in_units(at), format!("+{BITE}"), look.player(eater));
                } else {
                    self.moment = Some(Moment::new(Occasion::Revival, in_units(at), now));
                }
            }
            ContestEvent::GhostsSpedUp => {
                for seat in game.seats_of(Role::Ghost) {
                    self.particles.ripple(place(seat), PINK, 70.0);
                }
            }
            ContestEvent::ShutOut { at, .. } => {
                self.waves.push(Wave::new(in_units(at), 8.0, PINK, now))
            }
            ContestEvent::RoundEnded { winner: Some(seat) } => {
                self.moment = Some(Moment::new(Occasion::FourthGhost, place(seat), now))
            }
            ContestEvent::Ended => {
                let at = game.winner().map_or(house, |SeatId(seat)| place(seat));
                self.moment = Some(Moment::new(Occasion::LevelCleared, at, now));
            }
            ContestEvent::RoundEnded { winner: None }
            | ContestEvent::ZoneWarned
            | ContestEvent::ZoneClosed
            | ContestEvent::Retired { .. } => {}
        }
    }

    pub fn shake(&self, game: &MazeContest, hud: &Hud<'_>) -> Vec2 {
        self.moment.map_or(Vec2::ZERO, |moment| moment.shake(moment.age(game, hud)))
    }

    /// The light in the walls.
    pub fn draw_below(&self, canvas: &mut Canvas, game: &MazeContest, hud: &Hud<'_>) {
        let mut lights: Vec<Light> =
            self.waves.iter().map(|wave| wave.light(game.tick, hud.blend)).collect();
        if game.phase == Phase::Playing {
            lights.extend(flares(game, canvas.look));
        }
        wall_lights::draw_with_moment(canvas, &self.lamps, lights, self.moment, game, hud);
    }

    pub fn draw_above(&self, canvas: &mut Canvas, game: &MazeContest, hud: &Hud<'_>) {
        self.particles.draw(canvas, hud.blend, Particles::IN_PLACE);
        self.scores.draw(canvas, game, hud);
    }

    /// In the layout's units.
    pub fn draw_theft(&self, canvas: &mut Canvas, areas: &Areas, now: Ticks, hud: &Hud<'_>) {
        let Some(theft) = self.theft.as_ref().filter(|_| !canvas.look.is_calm) else { return };
        let [from, to] = [theft.from, theft.to].map(|seat| areas.seats[seat].center());
        for coin in 0..COINS {
            let flown = 2.0 * hud.seconds(now.since(theft.began)) - 0.12 * f32::from(coin);
            if (0.0..1.0).contains(&flown) {
                let bow = vec2(560.0, 160.0) * flown * (1.0 - flown);
                canvas.stamp(
                    from.lerp(to, ease_out(flown)) + bow,
                    icons::DISC.sized(16.0).tinted(AMBER),
                );
            }
        }
    }
}

/// One between each hunter and any prey that it is close to.
fn flares(game: &MazeContest, look: Look) -> impl Iterator<Item = Light> {
    let in_maze = || (0..game.contenders.len()).filter(|&seat| game.contenders[seat].is_in_maze());
    let pairs = in_maze().flat_map(move |hunter| in_maze().map(move |prey| [hunter, prey]));
    pairs
        .filter(|&[hunter, prey]| game.contenders[hunter].beats(&game.contenders[prey]))
        .filter_map(move |pair| {
            wall_lights::flare(pair.map(|seat| in_units(game.position(seat))), look.player(pair[0]))
        })
}

/// What is said while everyone stands still.
pub fn draw_sign(canvas: &mut Canvas, game: &MazeContest, field: &[Contestant], hud: &Hud<'_>) {
    let (text, look) = (hud.resources.text, canvas.look);
    let of = |words: &dyn Message, seat: usize| -> (String, Color) {
        (text.fill(words, [("name", field[seat].name.clone().into())]), look.player(seat))
    };
    let (words, color) = match (game.phase, game.seats_of(Role::Runner).next()) {
        _ if hud.is_held => return,
        (Phase::Playing, _) => return,
        (Phase::Ready, _) if game.options.kind == Kind::Royale => {
            (text.fill(ContestMsg::RoundBegins, [("round", game.round.into())]), AMBER)
        }
        (Phase::Ready | Phase::Swapping, Some(seat)) => of(&ContestMsg::Runs, seat),
        (Phase::Ready | Phase::Swapping, None) | (Phase::Over, _) => return,
        (Phase::BetweenRounds, Some(seat)) => of(&ContestMsg::TakesRound, seat),
        (Phase::BetweenRounds, None) => (text[ContestMsg::NobodyLeft].to_owned(), INK),
        (Phase::Celebrating, _) => match game.winner() {
            Some(SeatId(seat)) => of(&Msg::Wins, seat),
            None => (text[Msg::Draw].to_owned(), INK),
        },
    };
    let scale = if look.is_calm { 1.0 } else { pop(5.0 * hud.seconds(game.phase_age())) };
    let style = Style::display(font::HEADING, color);
    let width = (canvas.text_width(&words, style) + 1.5 * TILE).max(7.4 * TILE);
    sign(canvas, centred(clear_place(game), vec2(width, 2.6 * TILE)), &words, style, scale);
}

/// On the house, or else the nearest place above or below it where the sign hides nobody.
fn clear_place(game: &MazeContest) -> Vec2 {
    let (house, floor) = (in_units(game.maze.house.seats[1]), floor(game.maze.grid()));
    let hides = |at: Vec2, seat| {
        (in_units(game.position(seat)) - at).abs().cmplt(vec2(7.0, 4.4) * TILE).all()
    };
    let mut places = [0.0, 4.5, -7.0, 9.0, -11.0].into_iter().map(|y| house + Vec2::Y * y * TILE);
    let is_clear =
        |&at: &Vec2| floor.contains(at) && !(0..game.players.len()).any(|seat| hides(at, seat));
    places.find(is_clear).unwrap_or(house)
}
