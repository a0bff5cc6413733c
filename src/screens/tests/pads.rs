//! Gamepads, as fake events.

use Key::{Enter, Escape, F1, Left, Space, Up};

use super::Rig;
use crate::{
    screens::{
        menus::{pause::Pause, results::Results},
        screen::Request,
    },
    sim::{Direction, Input},
    ui::{
        input::{
            Cap, Key, Modifiers, Seating, Signal,
            pad::{Button, PadEvent, PadModel},
        },
        messages::Msg,
    },
};

#[test]
fn a_drifting_stick_does_nothing_and_a_pushed_one_steers() {
    let mut rig = Rig::new("car");
    rig.pad(0, PadEvent::Button(Button::RightTrigger, true));
    for (push, heading) in [(0.15, 270.0), (0.9, 290.0), (0.4, 310.0), (0.15, 310.0)] {
        rig.pad(0, PadEvent::StickX(push));
        rig.run(5);
        assert_eq!(rig.paddock().car.heading().get(), heading);
    }
}

#[test]
fn in_the_maze_a_slanted_stick_means_its_stronger_way() {
    let mut rig = Rig::new("maze");
    rig.pad(0, PadEvent::StickX(0.55));
    rig.pad(0, PadEvent::StickY(-0.85));
    rig.run(5);
    assert_eq!(rig.maze().players()[0].pacman.next_direct, Direction::North);
    assert_eq!(rig.hints().last().unwrap().caps, [Cap::Named("Start")]);
}

#[test]
fn pulling_out_a_pad_pauses_only_if_it_was_in_use() {
    let mut rig = Rig::new("car");
    rig.pad(7, PadEvent::Connected);
    rig.pad(8, PadEvent::Connected);
    rig.pad(8, PadEvent::Button(Button::South, true));
    rig.pad(7, PadEvent::Disconnected);
    assert!(!rig.has_menu());
    rig.pad(8, PadEvent::Disconnected);
    assert!(rig.is_in::<Pause>());

    let parked = rig.paddock().car.position;
    rig.tap(&[Enter, Left]);
    rig.run(10);
    assert_eq!(rig.paddock().car.position, parked);
}

#[test]
fn a_pad_alone_switches_game_plays_and_signs_a_score() {
    let mut rig = Rig::new("car");
    rig.press_buttons(&[
        Button::Select,
        Button::Upper,
        Button::Dpad(Direction::South),
        Button::South,
        Button::South,
        Button::Dpad(Direction::West),
    ]);
    assert_eq!((rig.title().as_str(), rig.play().hold), ("Tour", None));
    rig.play_out();
    rig.press_buttons(&[Button::Dpad(Direction::South), Button::South]);
    // Held down, the wheel turns once, waits, and then runs.
    rig.pad(0, PadEvent::StickY(-1.0));
    rig.run(34);
    rig.pad(0, PadEvent::StickY(0.0));
    rig.press_buttons(&[Button::South]);
    assert!(rig.is_in::<Results>());
    assert_eq!(rig.stored().records.last_initials().0, ['D', 'A', 'A']);
}

fn four_people_racing() -> Rig {
    let mut rig = Rig::new("car");
    (0..2).for_each(|id| rig.pad(id, PadEvent::Connected));
    rig.start_for("race", 4);
    rig
}

fn who_moves(rig: &mut Rig) -> Vec<bool> {
    rig.run(125);
    rig.race().people().iter().map(|racer| racer.car.speed() > 1.0).collect()
}

#[test]
fn four_people_race_on_the_keyboard_and_two_pads() {
    let mut rig = four_people_racing();
    rig.hold(Up);
    rig.pad(1, PadEvent::Button(Button::South, true));
    assert_eq!(who_moves(&mut rig), [true, false, false, true]);
}

#[test]
fn a_seat_keeps_its_pad_when_another_is_pulled_and_a_new_pad_takes_the_empty_seat() {
    for (pulled, left) in [(1, [false, false, true, false]), (0, [false, false, false, true])] {
        let mut rig = four_people_racing();
        rig.pad(pulled, PadEvent::Disconnected);
        rig.pad(1 - pulled, PadEvent::Button(Button::South, true));
        assert_eq!(who_moves(&mut rig), left);

        rig.pad(5, PadEvent::Button(Button::South, true));
        rig.tap(&[Escape]);
        rig.ask(Request::RestartAnyway);
        assert_eq!(who_moves(&mut rig), [false, false, true, true]);
    }
}

#[test]
fn a_rebound_button_is_kept_for_its_model_until_it_is_reset() {
    let (model, spare) = (PadModel { vendor: 0x79, product: 6 }, Button::Numbered(12));
    let pauses = |rig: &Rig, model, button| {
        let mut other = rig.beside();
        other.pad(0, PadEvent::Model(model));
        other.press_buttons(&[button]);
        other.is_in::<Pause>()
    };
    let mut rig = Rig::new("car");
    rig.tap(&[F1]);
    rig.choose(Msg::PadButtons);
    assert_eq!(rig.toast(), "Connect a gamepad first.");

    rig.pad(0, PadEvent::Model(model));
    rig.choose(Msg::PadButtons);
    rig.click_on("Start: Pause");
    rig.press_buttons(&[spare]);
    rig.settle();
    assert_eq!(rig.stored().settings().pad["0079-0006"], "start=button 12");
    assert!(pauses(&rig, model, spare) && !pauses(&rig, model, Button::Start));
    assert!(!pauses(&rig, PadModel::default(), spare));

    rig.choose(Msg::DefaultButtons);
    rig.settle();
    assert!(!pauses(&rig, model, spare) && pauses(&rig, model, Button::Start));
}

#[test]
fn a_pad_does_nothing_while_the_window_is_unfocused() {
    let is_steering = |rig: &mut Rig| {
        rig.app.context.controls.take_inputs(&Seating::new(1, &[]))[0] != Input::NONE
    };
    for back in [Signal::FocusGained, Signal::KeyDown(Space, Modifiers::default())] {
        let mut rig = Rig::new("car");
        rig.pad(0, PadEvent::Button(Button::RightTrigger, true));
        assert!(is_steering(&mut rig));
        rig.send(Signal::FocusLost);
        assert!(!is_steering(&mut rig));

        rig.pad(0, PadEvent::StickX(1.0));
        rig.press_buttons(&[Button::South, Button::Start]);
        assert!(!is_steering(&mut rig) && !rig.has_menu());

        rig.send(back);
        rig.pad(0, PadEvent::Button(Button::RightTrigger, true));
        assert!(is_steering(&mut rig));
    }
}
