//! The rules, as short scenes.

mod balance;
mod changing;
mod files;
mod moving;
mod playing;

use super::{
    Body, Itinerary, Player, Switchback, SwitchbackEvent as Event, Town, driving,
    town::{self, centre},
};
use crate::sim::{
    Button, Direction, Input, Inputs, Seed, Ticks,
    maze::{Pacman, Tile},
};

/// One street across and one down. An alley leads from the first round the seam and back to it.
const CROSSROADS: &str = "
format = 1
kind = 'town'
grid = '''
##########.#########==########
##########.#########==########
##########.#########==########
##########o#########==########
##########.#########==########
##########_#########==########
==============================
==P===========================
##########_#########==########
##########.#########==########
##########.#########==########
##########.#########==########
##########.........G==########
##########.#########==########
'''";

struct Scene {
    game: Switchback,
    events: Vec<Event>,
}

impl Scene {
    fn new() -> Self {
        Self::in_town(&Town::parse(CROSSROADS).unwrap())
    }

    /// Its ghosts stay at home until a scene brings one out.
    fn in_town(town: &std::sync::Arc<Town>) -> Self {
        let mut game = Switchback::new(Itinerary::One(town.clone()), 1, Seed(1));
        game.ghosts.iter_mut().for_each(|ghost| ghost.away_left = Ticks::seconds(600));
        Self { game, events: Vec::new() }
    }

    fn named(word: &str) -> Self {
        Self::in_town(&town::named(word).unwrap())
    }

    /// At cruising speed.
    fn driving(mut self, x: i32, y: i32, way: Direction) -> Self {
        let car = driving::launch(centre(Tile::new(x, y)), way);
        self.game.players[0] = Player::new(Body::Car(car), way);
        self
    }

    fn walking(mut self, x: i32, y: i32, way: Direction) -> Self {
        let pacman = Pacman::facing(&self.game.town, Tile::new(x, y).centre(), way);
        self.game.players[0] = Player::new(Body::Muncher(pacman), way);
        self
    }

    fn with_ghost(mut self, x: i32, y: i32, way: Direction) -> Self {
        let ghost = &mut self.game.ghosts[0];
        ghost.pacman = Pacman::facing(&self.game.town, Tile::new(x, y).centre(), way);
        ghost.away_left = Ticks::ZERO;
        self
    }

    fn player(&self) -> &Player {
        &self.game.players[0]
    }

    fn tile(&self) -> [i32; 2] {
        self.player().tile(&self.game.town).0.to_array()
    }

    fn step(&mut self, input: Input) {
        let mut inputs = Inputs::default();
        inputs[0] = input;
        self.game.step(&inputs, &mut |event| self.events.push(event));
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(Input::NONE));
    }

    fn hold(&mut self, arrow: Direction, ticks: u32) {
        self.step(Input::pressing(arrow));
        (1..ticks).for_each(|_| self.step(Input::holding([arrow])));
    }

    fn change(&mut self) {
        self.step(Input::NONE.with_button(Button::Action));
    }

    fn count(&self, is_it: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }
}
