//! Settings and rebinding.

use KeyCode::{Down, Enter, Escape, F1, Left, Right, Space, Tab, Up};

use super::*;
use crate::{
    app::input::{Cap, Command, Control, KeySet},
    sim::Score,
    store::settings::{Settings, WindowSize},
};

fn change(shell: &mut Shell, edit: impl FnOnce(&mut Settings)) {
    let mut settings = shell.settings().clone();
    edit(&mut settings);
    shell.act(Action::Configure(settings));
}

#[test]
fn a_setting_applies_at_once_and_is_saved() {
    let mut shell = Rig::new(Mode::Car);
    shell.act(Action::Open(Menu::Settings));
    shell.tap(&[Right, Down, Down, Down, Right, Down, Down, Left]);
    assert_eq!(
        (shell.take_requests(), &shell.text[Msg::Settings]),
        (vec![Request::Resize(WindowSize(1600, 900))], "設定")
    );
    assert!((shell.ambience().music_volume - 0.8 * 0.8).abs() < 1e-6);
    assert_eq!(&shell.relaunched().settings().clone(), shell.settings());
}

#[test]
fn play_is_silent_when_paused_or_muted() {
    let mut shell = Rig::new(Mode::Car);
    assert!(!shell.ambience().is_paused && shell.ambience().effects_volume > 0.0);
    shell.tap(&[KeyCode::M, Escape]);
    let ambience = shell.ambience();
    assert_eq!(
        (ambience.is_paused, ambience.effects_volume, ambience.music_volume),
        (true, 0.0, 0.0)
    );
}

#[test]
fn a_rebound_key_steers_shows_in_the_hints_and_is_kept() {
    let mut shell = Rig::new(Mode::Car);
    shell.act(Action::Open(Menu::Rebind(Control::Steer(KeySet::First, Direction::North))));
    shell.tap(&[Space]);
    let mut shell = shell.relaunched();
    shell.hold(Space);
    shell.run(10);
    assert!(shell.car().position.y < 340.0);
    assert_eq!(shell.play_hints()[0].caps[0], Cap::Named("Space".into()));

    shell.tap(&[F1, Right, Enter]);
    assert_eq!(shell.relaunched().bindings, Bindings::default());
}

#[test]
fn rebinding_saves_the_keys_that_moved_and_leaves_the_other_lines() {
    let mut shell = Rig::new(Mode::Car);
    let path = shell.store.folders.settings();
    let loaded = "format = 1\nkey.left1 = 'banana'\nkey.retry = 'tab'\n";
    std::fs::write(&path, loaded).unwrap();
    let mut shell = shell.relaunched();
    std::fs::write(&path, format!("{loaded}key.up2 = 'i'\n")).unwrap();
    shell.act(Action::Open(Menu::Rebind(Control::Command(Command::Retry))));
    shell.tap(&[Space]);
    shell.store.settle();
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        loaded.replace("'tab'", "\"space\"") + "key.up2 = 'i'\nkey.switch = \"r\"\n"
    );
}

#[test]
fn a_key_that_is_taken_changes_places_and_the_player_is_told() {
    let mut shell = Rig::new(Mode::Car);
    shell.act(Action::Open(Menu::Rebind(Control::Command(Command::Retry))));
    shell.tap(&[KeyCode::Unknown, Tab]);
    assert_eq!(
        [Command::Retry, Command::Switch]
            .map(|command| shell.bindings.key(Control::Command(command))),
        [Tab, KeyCode::R]
    );
    assert_eq!(shell.toast.as_ref().unwrap().text, "Tab was in use. Switch game is now on R.");
}

#[test]
fn menus_still_work_with_enter_and_the_arrows_bound_to_other_things() {
    let mut shell = Rig::new(Mode::Car);
    shell.bindings.bind(Control::Steer(KeySet::First, Direction::South), Enter);
    shell.bindings.bind(Control::Command(Command::Switch), Up);
    shell.tap(&[Escape, Up, Enter]);
    assert_eq!(shell.take_requests(), [Request::Quit]);
}

#[test]
fn bad_keys_in_the_file_are_named_and_cost_no_others() {
    let names =
        [("up1", "i"), ("up2", "I"), ("left1", "banana"), ("jump", "j"), ("mute", "LeftShift")];
    let (bindings, unmet) =
        Bindings::read(&names.map(|(control, key)| (control.into(), key.into())).into());
    assert_eq!(unmet, [r#"key.jump = "j""#, r#"key.left1 = "banana""#, r#"key.up1 = "i""#]);
    assert_eq!(bindings.key(Control::Command(Command::Mute)), KeyCode::LeftShift);
}

#[test]
fn without_turn_memory_a_turn_lasts_only_while_its_key_is_held() {
    for (is_held, turns) in [(false, false), (true, true)] {
        let mut shell = Rig::new(Mode::Maze);
        change(&mut shell, |settings| settings.turn_memory = false);
        shell.tap(&[Left]);
        shell.run(2);
        if is_held {
            shell.hold(Up)
        } else {
            shell.tap(&[Up])
        }
        shell.run(30);
        assert_eq!(shell.pacman().position.0.y < 220, turns);
    }
}

#[test]
fn the_automatic_throttle_drives_until_the_brake_is_held() {
    let mut shell = Rig::new(Mode::Car);
    change(&mut shell, |settings| settings.auto_throttle = true);
    shell.tap(&[Enter; 3]);
    shell.run(130);
    assert!(shell.race().racer(CarId(0)).car.speed() > 1.0);
    shell.hold(Down);
    shell.run(40);
    assert!(shell.race().racer(CarId(0)).car.speed() < 0.0);
}

#[test]
fn a_game_counts_for_the_slowest_speed_that_it_was_played_at() {
    let mut shell = Rig::new(Mode::Maze);
    let full_speed = shell.board().unwrap();
    change(&mut shell, |settings| settings.game_speed = 50.try_into().unwrap());
    shell.tap(&[Left]);
    shell.run(20);
    assert_eq!(shell.session().game.tick().0, 10);
    change(&mut shell, |settings| settings.game_speed = 100.try_into().unwrap());
    shell.run(70);
    shell.save_progress();
    assert_eq!(
        [full_speed, shell.board().unwrap()].map(|board| shell.store.records().best(&board)),
        [None, Some(Score(70))]
    );
}
