//! Switchback through its keys and menus.

use std::fs;

use glam::vec2;

use super::Rig;
use crate::{
    games::{self, Presenter, switchback::SwitchbackPresenter},
    profile::settings::{Assists, Settings},
    screens::{editor::Editor, screen::Request},
    sim::{
        Button, Direction, Input, SeatId,
        maze::Tile,
        switchback::{Bot, FULL_BOOST, Phase, Player, Strategy, Switchback, Town, town::Plot},
    },
    ui::{
        input::{Key, Signal},
        messages::Msg,
    },
};

fn game(rig: &Rig) -> &Switchback {
    &rig.running::<SwitchbackPresenter>().game
}

/// Presses the keys that the bot would.
pub fn clear_town(rig: &mut Rig) {
    let (mut bot, mut held) = (Bot::new(0, Strategy::Changing), Key::Right);
    while game(rig).phase == Phase::Running {
        let (input, tick) = (bot.input(game(rig)), game(rig).tick);
        if let Some(arrow) = input.pressed() {
            rig.release(held);
            held = match arrow {
                Direction::North => Key::Up,
                Direction::West => Key::Left,
                Direction::South => Key::Down,
                Direction::East => Key::Right,
            };
            rig.hold(held);
        }
        if input.has_button(Button::Action) {
            rig.tap(&[Key::Space]);
        }
        while game(rig).tick == tick {
            rig.run(1);
        }
    }
    rig.release(held);
}

#[test]
fn either_picker_leads_to_a_town_whose_medal_is_kept_and_which_leads_to_the_next() {
    for side in ["car", "maze"] {
        let mut rig = Rig::new(side);
        rig.tap(&[Key::Enter]);
        ["Switchback", "Towns", "High Street"].into_iter().for_each(|card| rig.click_on(card));
        clear_town(&mut rig);
        let (town, medal) = (game(&rig).town.clone(), game(&rig).medal());
        assert!(medal.is_some());
        assert_eq!(rig.relaunched().context().resources().medal(&*town), medal);
        rig.play_out();
        rig.click_on("Next town");
        assert_eq!(rig.title(), "Crosstown");
    }
}

#[test]
fn tab_still_goes_between_the_car_and_the_maze_and_comes_back_to_the_town() {
    let mut rig = Rig::new("car");
    rig.start("switchback");
    rig.tap(&[Key::Right, Key::Space]);
    rig.run(30);
    let left = game(&rig).clone();
    assert!(!left.players[0].is_driving());
    rig.tap(&[Key::Tab]);
    assert_eq!(rig.session().plan().way.name, "rush");
    rig.tap(&[Key::Tab]);
    assert_eq!(*game(&rig), left);
}

#[test]
fn the_action_key_is_not_stored_while_a_game_waits() {
    let mut rig = Rig::new("maze");
    rig.start("switchback");
    rig.tap(&[Key::Space]);
    rig.run(5);
    rig.tap(&[Key::Right]);
    rig.run(10);
    assert_eq!(game(&rig).tally.changes, 0);
}

#[test]
fn each_of_two_players_changes_with_their_own_key() {
    let mut rig = Rig::new("maze");
    rig.start("switchback-coop");
    rig.tap(&[Key::Right, Key::E]);
    rig.run(5);
    assert_eq!(
        Vec::from_iter(game(&rig).players.iter().map(|player| player.is_driving())),
        [true, false]
    );
}

#[test]
fn a_town_is_drawn_tried_by_the_bot_and_saved() {
    let mut rig = Rig::new("car");
    rig.ask(Request::NewLevel(None));
    rig.choose(games::way_named("switchback").unwrap().kind.title);
    rig.choose(Msg::Blank);
    rig.tap(&[Key::O]);
    rig.click(rig.find::<Editor>().unwrap().view().apply(vec2(220.0, 180.0)));
    rig.send(Signal::PointerUp);
    for (key, people) in [(Key::F5, 1), (Key::F6, 0)] {
        rig.tap(&[key]);
        let plot = game(&rig).town.at(Tile::new(5, 4));
        assert_eq!((rig.session().plan().lineup.people, plot), (people, Plot::Energizer));
        rig.tap(&[key]);
    }
    rig.with_control(Key::S);
    let saved = fs::read_to_string(rig.machine.folders().levels().join("my-town-1.toml")).unwrap();
    assert_eq!(Town::parse(&saved).unwrap().at(Tile::new(5, 4)), Plot::Energizer);
}

#[test]
fn a_game_is_not_offered_again_once_its_last_life_has_gone() {
    let mut rig = Rig::new("maze");
    rig.start("switchback-endless");
    rig.tap(&[Key::Right, Key::Space]);
    while game(&rig).phase == Phase::Running {
        assert!(rig.session().is_unfinished());
        rig.run(1);
    }
    assert_eq!((game(&rig).phase, rig.session().is_unfinished()), (Phase::Lost, false));
}

#[test]
fn a_boosting_car_that_is_left_against_a_wall_turns_to_follow_its_route() {
    let mut rig = Rig::new("maze");
    rig.start("switchback");
    rig.tap(&[Key::Right]);
    let mut game = game(&rig).clone();
    game.players[0] = Player::parked(game.town.start, Direction::South);
    let helped = |game: &Switchback| {
        SwitchbackPresenter::assist(game, SeatId(0), Input::NONE, Assists::of(&Settings::default()))
            .pressed()
    };
    assert_eq!(helped(&game), None);
    game.boost_left = FULL_BOOST;
    assert_eq!(helped(&game), Some(Direction::East));
}
