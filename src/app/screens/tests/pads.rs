//! Gamepads, as fake events.

use super::*;
use crate::app::input::{
    Cap,
    pads::{Button, PadEvent, PadId},
};

impl Shell {
    fn pad(&mut self, id: usize, event: PadEvent) {
        self.handle(Signal::Pad(PadId(id), event));
    }

    fn click_buttons(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.pad(0, PadEvent::Button(button, true));
            self.pad(0, PadEvent::Button(button, false));
        }
    }
}

#[test]
fn a_drifting_stick_does_nothing_and_a_pushed_one_steers() {
    let mut shell = Rig::new(Mode::Car);
    shell.pad(0, PadEvent::Button(Button::RightTrigger, true));
    for (push, heading) in [(0.15, 270.0), (0.9, 290.0), (0.4, 310.0), (0.15, 310.0)] {
        shell.pad(0, PadEvent::StickX(push));
        shell.run(5);
        assert_eq!(shell.car().heading().get(), heading);
    }
}

#[test]
fn in_the_maze_a_slanted_stick_means_its_stronger_way() {
    let mut shell = Rig::new(Mode::Maze);
    shell.pad(0, PadEvent::StickX(0.55));
    shell.pad(0, PadEvent::StickY(-0.85));
    shell.run(5);
    assert_eq!(shell.pacman().next_direct, Direction::North);
    assert_eq!(shell.play_hints().last().unwrap().caps, [Cap::Named("Start".into())]);
}

#[test]
fn pulling_out_a_pad_pauses_only_if_it_was_in_use() {
    let mut shell = Rig::new(Mode::Car);
    shell.pad(7, PadEvent::Connected);
    shell.pad(8, PadEvent::Connected);
    shell.pad(8, PadEvent::Button(Button::South, true));
    shell.pad(7, PadEvent::Disconnected);
    assert_eq!(shell.showing(), None);
    shell.pad(8, PadEvent::Disconnected);
    assert_eq!(shell.showing(), Some(&Menu::Pause));

    let parked = shell.car().position;
    shell.tap(&[KeyCode::Enter]);
    shell.run(10);
    assert_eq!(shell.car().position, parked);
}

#[test]
fn a_pad_alone_switches_game_plays_and_signs_a_score() {
    let mut shell = Rig::new(Mode::Car);
    shell.click_buttons(&[
        Button::Select,
        Button::Upper,
        Button::Dpad(Direction::East),
        Button::South,
        Button::Dpad(Direction::West),
    ]);
    assert_eq!((shell.title().as_str(), shell.session().hold), ("Tour", None));
    shell.play_out();
    // Held down, the wheel turns once, waits, and then runs.
    shell.pad(0, PadEvent::StickY(-1.0));
    shell.run(34);
    shell.pad(0, PadEvent::StickY(0.0));
    shell.click_buttons(&[Button::South]);
    assert_eq!(
        (shell.showing(), shell.store.records().last_initials().0),
        (Some(&Menu::Results), ['D', 'A', 'A'])
    );
}

#[test]
fn four_people_race_on_the_keyboard_and_two_pads() {
    let mut shell = Rig::new(Mode::Car);
    let four = Action::SetLineup(Lineup { people: 4, ..shell.lineup() });
    shell.act(four.clone());
    assert_eq!(shell.lineup().people, 1);

    (0..2).for_each(|id| shell.pad(id, PadEvent::Connected));
    shell.act(four);
    shell.tap(&[KeyCode::Enter; 3]);
    shell.hold(KeyCode::Up);
    shell.pad(1, PadEvent::Button(Button::South, true));
    shell.run(125);
    assert_eq!(
        shell.race().people().iter().map(|racer| racer.car.speed() > 1.0).collect::<Vec<_>>(),
        [true, false, false, true]
    );
}
