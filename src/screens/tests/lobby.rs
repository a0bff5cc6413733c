//! The lobby, and what differs in a game that people share.

use std::fs;

use Key::{A, D, Down, E, Enter, Escape, I, J, Left, R, Right, S, T, Up, W};

use super::{Rig, rig::label};
use crate::{
    games,
    games::Plan,
    screens::{
        Launch, hints,
        menus::{lobby::Lobby, together::Together},
        screen::Request,
    },
    sim::{Direction, Handicap, SeatId, Ticks, driving::Model},
    testing::Machine,
    ui::{
        input::{
            Cap, Device, Key, KeySet, PadSlot, Signal,
            pad::{Button, PadEvent},
        },
        messages::Msg,
    },
};

fn open(mut rig: Rig) -> Rig {
    rig.start("rush");
    rig.tap(&[Enter]);
    rig.choose(Msg::Together);
    assert!(rig.is_on::<Lobby>());
    rig
}

fn lobby_after(keys: &[Key]) -> Rig {
    let mut rig = open(Rig::new("car"));
    rig.tap(keys);
    rig
}

fn start(rig: &mut Rig, way: &str, level: &str) {
    rig.choose(Msg::ChooseGame);
    while !rig.items().0.iter().any(|(widget, _)| label(widget) == way) {
        rig.choose(Msg::NextSheet);
    }
    rig.click_on(way);
    rig.click_on(level);
}

fn devices(rig: &Rig) -> Vec<Device> {
    rig.context().members().present.iter().map(|member| member.device).collect()
}

fn keys(numbers: &[usize]) -> Vec<Device> {
    numbers.iter().map(|number| Device::Keys(KeySet::ALL[number - 1])).collect()
}

fn press(rig: &mut Rig, pad: usize, button: Button) {
    rig.pad(pad, PadEvent::Button(button, true));
    rig.pad(pad, PadEvent::Button(button, false));
}

/// Who is holding this arrow after one more tick.
fn holders(rig: &mut Rig, arrow: Direction) -> Vec<bool> {
    rig.run(1);
    rig.race().people().iter().map(|racer| racer.input.held().contains(arrow)).collect()
}

fn plan(rig: &Rig) -> &Plan {
    rig.session().plan()
}

#[test]
fn four_share_a_keyboard_in_the_order_that_they_joined_and_need_no_throttle() {
    let mut rig = lobby_after(&[T, W, I]);
    assert_eq!(devices(&rig), keys(&[1, 4, 2, 3]));
    start(&mut rig, "Race", "Overflow");
    rig.tap(&[Left]);
    rig.run(130);
    assert_eq!(holders(&mut rig, Direction::North), [true; 4]);
    for (seat, key) in [Left, Key::F, A, J].into_iter().enumerate() {
        rig.configure(|settings| settings.steer_off_walls = false);
        rig.hold(key);
        assert_eq!(holders(&mut rig, Direction::West), [0, 1, 2, 3].map(|each| each == seat));
        rig.release(key);
    }
}

#[test]
fn each_changes_only_their_own_choices_and_the_game_gets_them() {
    let mut rig = lobby_after(&[W, D, S, D, S, A, S, D]);
    start(&mut rig, "Race", "Overflow");
    let plan = plan(&rig);
    let [first, second] = &plan.roster.entrants[..] else { panic!("two joined") };
    assert_eq!((first.name, first.has_auto_throttle), (None, false));
    assert_eq!(
        (second.name.map(String::from).unwrap(), second.has_auto_throttle),
        ("ACE".into(), true)
    );
    assert_eq!(plan.handicaps(), [Handicap::None, Handicap::Heavy, Handicap::None, Handicap::None]);
    assert_eq!(
        [0, 1].map(|seat| plan.options_of(SeatId(seat)).get::<Model>()),
        [Model::Swift, Model::Bullet]
    );
}

#[test]
fn the_party_is_remembered_and_whoever_left_gets_their_choices_back() {
    let mut rig = lobby_after(&[W, D, I, Key::L, Key::L]);
    let before = rig.context().members();
    rig.tap(&[S, S, S, S, D, E]);
    assert_eq!(devices(&rig), keys(&[1, 3]));
    let mut rig = open(rig.relaunched());
    assert_eq!(devices(&rig), keys(&[1, 3]));
    rig.tap(&[E]);
    assert_eq!(rig.context().members().present[2], before.present[1]);
    assert_eq!(rig.context().members().present[1], before.present[2]);
}

#[test]
fn a_name_can_be_typed_or_spelt_with_the_arrows() {
    let mut rig = lobby_after(&[Up, Enter]);
    "jo".chars().for_each(|letter| rig.send(Signal::Typed(letter)));
    rig.tap(&[Up, Enter]);
    assert_eq!(rig.context().members().roster().name(0, &rig.context().text), "JOB");
}

#[test]
fn pads_alone_join_leave_and_start_and_one_that_is_pulled_gives_up_its_seat() {
    let mut rig = Rig::new("car");
    rig.press_buttons(&[Button::Upper, Button::Dpad(Direction::South), Button::South]);
    for pad in [1, 1, 1, 2, 3] {
        press(&mut rig, pad, Button::South);
    }
    press(&mut rig, 1, Button::East);
    rig.pad(3, PadEvent::Disconnected);
    assert_eq!(devices(&rig), [0, 2].map(|slot| Device::Pad(PadSlot(slot))));
    press(&mut rig, 2, Button::Start);
    assert!(rig.is_in::<Together>());
    rig.click_on("Race");
    rig.press_buttons(&[Button::South]);
    rig.pad(2, PadEvent::Button(Button::South, true));
    assert_eq!(holders(&mut rig, Direction::North), [false, true]);

    assert_eq!(devices(&open(rig.relaunched())), keys(&[1]));
}

#[test]
fn every_way_for_more_than_one_starts_from_either_picker_with_the_mouse() {
    for (game, way) in
        games::GAMES.iter().flat_map(|game| games::ways().map(move |way| (game, way)))
    {
        if way.people.most == 1 {
            continue;
        }
        let mut rig = Rig::new(game.name);
        rig.tap(&[Enter]);
        [Msg::Together, Msg::Join, Msg::ChooseGame].into_iter().for_each(|words| rig.choose(words));
        let title = rig.context().text[way.title].to_owned();
        if !rig.items().0.iter().any(|(widget, _)| label(widget) == title) {
            rig.choose(Msg::NextSheet);
        }
        rig.click_on(&title);
        if rig.has_menu() {
            let (items, focus) = rig.items();
            rig.click(items[focus].1.center());
        }
        assert_eq!((plan(&rig).way, plan(&rig).lineup.people, rig.has_menu()), (way, 2, false));
    }
}

#[test]
fn one_person_is_playing_against_bots_after_five_choices() {
    let rig = lobby_after(&[Enter, Enter, Enter]);
    assert_eq!((plan(&rig).lineup.people, plan(&rig).seats(), rig.has_menu()), (1, 4, false));
}

#[test]
fn a_way_for_another_number_of_people_says_so() {
    let mut rig = lobby_after(&[Enter]);
    rig.click_on("Co-op");
    assert_eq!((rig.toast(), rig.is_in::<Together>()), ("This is for 2 players.", true));
}

#[test]
fn the_seats_and_the_bots_are_chosen_by_anyone_and_a_small_field_has_its_own_records() {
    let mut rig = lobby_after(&[W, W, D, W, A, A, A, A]);
    start(&mut rig, "Race", "Overflow");
    assert_eq!(rig.race().racers().len(), 2);
    assert_eq!(rig.board().unwrap().0, "car/race/overflow/tough of 2");
}

#[test]
fn hints_name_each_persons_own_keys() {
    let mut rig = lobby_after(&[I, Key::L]);
    start(&mut rig, "Co-op", "Classic");
    let hints = rig.hints();
    assert_eq!([&hints[0].label, &hints[1].label], ["Player 1", "ACE"]);
    assert_eq!(hints[1].caps, ["I", "J", "K", "L"].map(|key| Cap::Text(key.into())));
}

#[test]
fn restarting_takes_a_hold_and_moves_the_starting_places_round() {
    let mut rig = lobby_after(&[W]);
    start(&mut rig, "Race", "Overflow");
    rig.tap(&[Up]);
    for _ in 0..3 {
        rig.hold(R);
        rig.run(50);
        rig.release(R);
        rig.run(1);
    }
    assert_eq!((rig.session().position(), plan(&rig).roster.turn), (Ticks(153), 0));
    // However long it is held, it restarts once.
    rig.hold(R);
    rig.run(200);
    assert_eq!((rig.session().position(), plan(&rig).roster.turn), (Ticks::ZERO, 1));
}

#[test]
fn anyone_can_retire_and_is_back_for_the_rematch() {
    let mut rig = lobby_after(&[W]);
    start(&mut rig, "Race", "Overflow");
    let retiring = |rig: &mut Rig| {
        rig.tap(&[Up]);
        rig.run(1);
        let mut people = rig.race().people().iter();
        people.position(|racer| racer.exit.is_some())
    };
    rig.tap(&[Escape]);
    rig.choose(Msg::Retire);
    rig.tap(&[Down, Down, Enter]);
    assert_eq!(rig.toast(), "Player 2 has retired.");
    assert_eq!(retiring(&mut rig), Some(1));
    rig.ask(Request::RestartAnyway);
    assert_eq!(retiring(&mut rig), None);
}

#[test]
fn an_unfinished_game_comes_back_with_its_roster_and_its_keys() {
    let mut rig = lobby_after(&[I, Key::L, Key::K, Key::K, Key::L]);
    start(&mut rig, "Cup", "Meadow Cup");
    rig.ask(Request::RestartAnyway);
    rig.hold(Up);
    rig.run(200);
    rig.app.close();
    let mut next = rig.relaunched();
    assert_eq!(plan(&next).roster, plan(&rig).roster);
    assert_eq!(next.session().checksum(), rig.session().checksum());
    next.hold(I);
    assert_eq!(holders(&mut next, Direction::North), [false, true]);
}

#[test]
fn other_people_start_a_game_of_their_own() {
    let mut rig = lobby_after(&[W]);
    start(&mut rig, "Race", "Overflow");
    rig.hold(Up);
    rig.run(200);
    rig.release(Up);
    for (change, position) in [(&[][..], Ticks(200)), (&[Down, Down, Down, Right], Ticks::ZERO)] {
        rig = open(rig);
        rig.tap(change);
        start(&mut rig, "Race", "Overflow");
        assert_eq!(rig.session().position(), position);
    }
}

#[test]
fn a_bad_entry_in_the_settings_is_named_and_costs_no_other() {
    let machine = Machine::default();
    let file = "[lobby]\nseats = 9\nkeys9 = 'seat=1'\nkeys3 = 'seat=1, name=toolong, car=Yeti'\n";
    fs::write(machine.folders().settings(), file).unwrap();
    let rig = Rig::launch(machine, Launch::default());
    let unmet = r#"lobby.keys3 = "name=toolong", lobby.keys9 = "seat=1", lobby.seats = "9""#;
    assert!(rig.toast().ends_with(unmet), "{}", rig.toast());
    let members = rig.context().members();
    assert_eq!((devices(&rig), members.seats()), (keys(&[3]), 4));
    assert_eq!(members.present[0].entrant.options.get::<Model>(), Model::Yeti);
}

#[test]
fn a_pad_alone_can_clear_the_last_party_from_the_keyboard() {
    let mut rig = lobby_after(&[W]);
    rig.press_buttons(&[Button::South]);
    let [up, right] = [Direction::North, Direction::East].map(Button::Dpad);
    rig.press_buttons(&[up, up, up, right, Button::South]);
    assert_eq!(devices(&rig), []);
    rig.press_buttons(&[Button::South]);
    assert_eq!(devices(&rig), [Device::Pad(PadSlot(0))]);
}

#[test]
fn someone_whose_pad_is_pulled_is_lent_keys_and_told_which() {
    let mut rig = lobby_after(&[]);
    press(&mut rig, 0, Button::South);
    start(&mut rig, "Race", "Overflow");
    rig.pad(0, PadEvent::Disconnected);
    rig.hold(W);
    assert_eq!(holders(&mut rig, Direction::North), [false, true]);
    assert_eq!(hints::devices(&rig.play().seating, rig.context()), keys(&[1, 2]));
}
