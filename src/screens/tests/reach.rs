//! How far each way to play is from a first launch.

use Key::{Enter, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Kp3, Kp5, Tab};

use super::Rig;
use crate::{
    games,
    screens::{
        Launch,
        menus::{lobby::Lobby, picker::Picker},
    },
    testing::Machine,
    ui::{
        Widget,
        input::{Bindings, Control, Key, KeySet},
    },
};

const MOST_PRESSES: usize = 5;
const DIGITS: [Key; 8] = [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8];

fn after(keys: &[Key]) -> Rig {
    let mut rig = Rig::launch(Machine::default(), Launch::default());
    rig.tap(keys);
    rig
}

/// Adds the ways that these keys and those after them start. Of a list of levels it tries only the first.
fn explore(keys: &[Key], found: &mut Vec<&'static str>) {
    let rig = after(keys);
    if !rig.has_menu() {
        return found.push(rig.session().plan().way.name);
    }
    let (items, _) = rig.items();
    let cards = items.iter().filter(|(widget, _)| matches!(widget, Widget::Card(_))).count();
    assert!(cards <= DIGITS.len(), "{cards} cards after {keys:?}");
    let next = match keys.len() {
        MOST_PRESSES => &[][..],
        _ if rig.is_on::<Lobby>() => &[Enter],
        length if length + 1 == MOST_PRESSES => &DIGITS[..cards.min(1)],
        _ => &DIGITS[..cards],
    };
    next.iter().for_each(|&key| explore(&[keys, &[key]].concat(), found));
}

#[test]
fn every_way_that_one_person_can_play_starts_within_five_presses() {
    let mut found = Vec::new();
    explore(&[Enter], &mut found);
    explore(&[Tab, Enter], &mut found);
    let far = games::ways().filter(|way| way.people.fewest == 1 && !found.contains(&way.name));
    assert_eq!(Vec::from_iter(far.map(|way| way.name)), [""; 0]);
}

#[test]
fn the_keypad_chooses_too_but_not_a_digit_that_is_bound_or_has_no_card() {
    assert_eq!(after(&[Tab, Enter, Kp5, Kp3]).session().plan().way.name, "endless");
    let mut rig = after(&[Enter]);
    let mut bindings = Bindings::default();
    bindings.bind(Control::Action(KeySet::Second), Key1);
    rig.app.context.rebind(bindings);
    rig.tap(&[Key1, Key::Key0, Key::Key9]);
    assert!(rig.is_in::<Picker>());
}
