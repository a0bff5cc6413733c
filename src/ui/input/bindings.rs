//! Which key does what.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{Key, Keyboard};
use crate::sim::Direction;

/// The keys of one person at the keyboard: four that steer, and one for the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeySet {
    First,
    Second,
    Third,
    Fourth,
}

impl KeySet {
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// From 1, as the screen and the settings name it.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// North, west, south and east, and then the action.
    fn usual_keys(self) -> [Key; 5] {
        use Key::*;
        match self {
            Self::First => [Up, Left, Down, Right, Space],
            Self::Second => [W, A, S, D, E],
            Self::Third => [I, J, K, L, O],
            Self::Fourth => [T, F, G, H, Y],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Command {
    Switch,
    Pick,
    Pause,
    Retry,
    Rewind,
    Camera,
    Faster,
    Slower,
    Mute,
    Fullscreen,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Steer(KeySet, Direction),
    Action(KeySet),
    Command(Command),
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        let steering = KeySet::ALL.into_iter().flat_map(Self::of_player);
        steering.chain(Command::VARIANTS.iter().copied().map(Self::Command))
    }

    pub fn of_player(set: KeySet) -> impl Iterator<Item = Self> {
        Direction::ALL.map(|arrow| Self::Steer(set, arrow)).into_iter().chain([Self::Action(set)])
    }

    pub fn steering(self) -> Option<(KeySet, Direction)> {
        match self {
            Self::Steer(set, arrow) => Some((set, arrow)),
            Self::Action(_) | Self::Command(_) => None,
        }
    }

    /// Whether it is one of the keys that only a third or a fourth person needs.
    fn is_for_a_crowd(self) -> bool {
        matches!(self, Self::Steer(set, _) | Self::Action(set) if set.number() > 2)
    }

    /// Its name in the settings file.
    fn name(self) -> String {
        match self {
            Self::Steer(set, arrow) => {
                let word = Self::Steer(KeySet::First, arrow).usual_key().name().to_lowercase();
                format!("{word}{}", set.number())
            }
            Self::Action(set) => format!("action{}", set.number()),
            Self::Command(command) => command.to_string(),
        }
    }

    fn usual_key(self) -> Key {
        use Key::*;
        match self {
            Self::Steer(set, arrow) => set.usual_keys()[arrow as usize],
            Self::Action(set) => set.usual_keys()[Direction::ALL.len()],
            Self::Command(Command::Camera) => C,
            Self::Command(Command::Switch) => Tab,
            Self::Command(Command::Pick) => Enter,
            Self::Command(Command::Pause) => P,
            Self::Command(Command::Retry) => R,
            Self::Command(Command::Rewind) => Backspace,
            Self::Command(Command::Faster) => PageUp,
            Self::Command(Command::Slower) => PageDown,
            Self::Command(Command::Mute) => M,
            Self::Command(Command::Fullscreen) => F11,
            Self::Command(Command::Help) => F1,
        }
    }
}

/// What is printed on a key or a button.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    Arrow(Direction),
    Named(&'static str),
    Text(String),
}

/// Every control has a key, and no key has two controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    keys: Vec<(Control, Key)>,
    keyboard: Keyboard,
}

impl Default for Bindings {
    fn default() -> Self {
        Self::usual(Keyboard::default())
    }
}

impl Bindings {
    /// Steering keeps its positions and commands their letters. Where the two meet, as on Colemak's
    /// R, the command takes a free key. The third and fourth sets give way to all the rest.
    pub fn usual(keyboard: Keyboard) -> Self {
        let mut bindings = Self { keys: Vec::new(), keyboard };
        bindings.give_usual_keys(Control::all().filter(|control| !control.is_for_a_crowd()));
        bindings.give_usual_keys(Control::all().filter(|control| control.is_for_a_crowd()));
        bindings
    }

    fn give_usual_keys(&mut self, controls: impl Iterator<Item = Control>) {
        let mut crowded_out = Vec::new();
        for control in controls {
            let key = match control {
                Control::Steer(..) | Control::Action(_) => control.usual_key(),
                Control::Command(_) => self.keyboard.layout.position_of(control.usual_key()),
            };
            match self.control(key) {
                None => self.keys.push((control, key)),
                Some(_) => crowded_out.push(control),
            }
        }
        for control in crowded_out {
            let free = Key::VARIANTS.iter().find(|&&key| self.control(key).is_none());
            self.keys.extend(free.map(|&key| (control, key)));
        }
    }

    /// From the settings. Also returns each entry that names nothing, or lost its key to another.
    pub fn read(names: &BTreeMap<String, String>, keyboard: &Keyboard) -> (Self, Vec<String>) {
        let parse = |(control, key): (&String, &String)| {
            Some((Control::all().find(|known| known.name() == *control)?, keyboard.key_named(key)?))
        };
        let mut names = names.clone();
        let saved: Vec<_> = names.iter().filter_map(parse).collect();
        drop_unchosen_wasd(&mut names, &saved);
        let mut bindings = Self::usual(keyboard.clone());
        for (control, key) in names.iter().filter_map(parse) {
            bindings.bind(control, key);
        }
        let unmet = names.iter().filter(|&entry| {
            parse(entry).is_none_or(|(control, key)| bindings.key(control) != key)
        });
        let unmet = unmet.map(|(control, key)| format!("key.{control} = {key:?}")).collect();
        (bindings, unmet)
    }

    /// Changes only those of the settings' `names` that it must, for them to read as these bindings.
    pub fn write(&self, names: &mut BTreeMap<String, String>) {
        // Naming one key can move another, which had only changed places with it.
        loop {
            let before = names.clone();
            let (read, _) = Self::read(names, &self.keyboard);
            for &(control, key) in self.keys.iter().filter(|binding| !read.keys.contains(binding)) {
                names.insert(control.name(), Keyboard::saved_name(key));
            }
            if *names == before {
                return;
            }
        }
    }

    pub fn keyboard(&self) -> &Keyboard {
        &self.keyboard
    }

    /// A key that is taken changes places with the control's old one. Returns the control that gave it up.
    pub fn bind(&mut self, control: Control, key: Key) -> Option<Control> {
        let (old, other) = (self.key(control), self.control(key).filter(|&other| other != control));
        for (bound, its_key) in &mut self.keys {
            if *bound == control {
                *its_key = key;
            } else if Some(*bound) == other {
                *its_key = old;
            }
        }
        other
    }

    pub fn control(&self, key: Key) -> Option<Control> {
        self.keys.iter().find(|&&(_, bound)| bound == key).map(|&(control, _)| control)
    }

    pub fn key(&self, control: Control) -> Key {
        self.keys
            .iter()
            .find(|&&(bound, _)| bound == control)
            .map_or(control.usual_key(), |&(_, key)| key)
    }

    pub fn cap(&self, control: Control) -> Cap {
        let key = self.key(control);
        let symbol = self.keyboard.layout.printed(key).map(|symbol| Cap::Text(symbol.into()));
        key.arrow().map(Cap::Arrow).or(symbol).unwrap_or(Cap::Named(key.name()))
    }
}

/// Release 0.1.0 saved every key, chosen or not. A whole W A S D is its default and gives way to
/// the positions, unless the player has one of those for something else.
fn drop_unchosen_wasd(names: &mut BTreeMap<String, String>, saved: &[(Control, Key)]) {
    let wasd = Direction::ALL.map(|arrow| Control::Steer(KeySet::Second, arrow));
    let is_unchosen = |control: &Control| {
        let usual = control.usual_key();
        names.get(&control.name()).is_some_and(|name| Key::named(name) == Some(usual))
            && saved.iter().all(|(other, key)| *key != usual || wasd.contains(other))
    };
    if wasd.iter().all(is_unchosen) {
        for control in wasd {
            names.remove(&control.name());
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select, test_runner::RngSeed};

    use super::{super::keyboard::samples::*, *};
    use crate::profile::settings::Settings;

    const WASD: [(&str, &str); 4] = [("up2", "w"), ("left2", "a"), ("down2", "s"), ("right2", "d")];

    fn names(entries: &[(&str, &str)]) -> BTreeMap<String, String> {
        entries.iter().map(|&(control, key)| (control.into(), key.into())).collect()
    }

    fn read(names: &BTreeMap<String, String>, keyboard: &Keyboard) -> Bindings {
        let (bindings, unmet) = Bindings::read(names, keyboard);
        assert_eq!(unmet, [""; 0]);
        bindings
    }

    /// The caps of the second player's keys, and then of pause, retry and mute.
    fn caps(bindings: &Bindings) -> String {
        let steering = [Direction::North, Direction::West, Direction::South, Direction::East]
            .map(|arrow| Control::Steer(KeySet::Second, arrow));
        let commands = [Command::Pause, Command::Retry, Command::Mute].map(Control::Command);
        let label = |control| bindings.keyboard.layout.label(bindings.key(control));
        steering.into_iter().chain(commands).map(label).collect()
    }

    #[test]
    fn steering_keeps_its_positions_and_commands_their_letters() {
        for (rows, expected) in [
            (US, "WASDPRM"),
            (FRENCH, "ZQSDPRM"),
            (DVORAK, ",AOEPRM"),
            (COLEMAK, "WARSPBM"),
            (RUSSIAN, "ЦФЫВЗКЬ"),
        ] {
            assert_eq!(caps(&Bindings::usual(on_linux(rows))), expected);
        }
    }

    #[test]
    fn the_first_releases_names_are_symbols_on_linux_and_positions_elsewhere() {
        let file = include_str!("../../../tests/homes/3a0e362/settings.toml");
        let saved = Settings::parse(file, |_, _, _| ()).key;
        assert_eq!(caps(&read(&saved, &on_linux(FRENCH))), "WJSDPTabM");
        assert_eq!(caps(&read(&saved, &on_linux(DVORAK))), "WJSDPTabM");
        assert_eq!(caps(&read(&saved, &on_linux(RUSSIAN))), "ЦОЫВЗTabЬ");
        let windows = Keyboard { layout: layout(FRENCH), ..Keyboard::default() };
        assert_eq!(caps(&read(&saved, &windows)), "ZJSDPTab,");
    }

    #[test]
    fn a_wasd_that_was_never_chosen_moves_only_onto_free_keys() {
        let mut saved = names(&WASD);
        assert_eq!(caps(&read(&saved, &on_linux(FRENCH))), "ZQSDPRM");
        saved.insert("retry".into(), "z".into());
        assert_eq!(caps(&read(&saved, &on_linux(FRENCH))), "WASDPZM");
    }

    #[test]
    fn the_third_set_gives_way_to_someone_who_already_steers_with_its_keys() {
        let saved = names(&[("up2", "i"), ("left2", "j"), ("down2", "k"), ("right2", "l")]);
        let bindings = read(&saved, &on_linux(US));
        let third = Control::of_player(KeySet::Third).map(|control| bindings.key(control).name());
        assert_eq!((caps(&bindings), String::from_iter(third)), ("IJKLPRM".into(), "WASDO".into()));
    }

    #[test]
    fn a_key_chosen_in_the_game_keeps_its_position_on_another_layout() {
        let up = Control::Steer(KeySet::First, Direction::North);
        let (mut bindings, mut saved) = (Bindings::usual(on_linux(FRENCH)), names(&[]));
        bindings.bind(up, Key::Q);
        bindings.write(&mut saved);
        assert_eq!(saved, names(&[("up1", "@q")]));
        assert_eq!(read(&saved, &on_linux(DVORAK)).key(up), Key::Q);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_default_takes_a_saved_key_and_changes_read_back(
            rows in select(&[US, FRENCH, DVORAK, COLEMAK, RUSSIAN]),
            controls in Just(Vec::from_iter(Control::all())).prop_shuffle(),
            keys in Just(vec!["w", "a", "s", "d", "z", "q", "r", "p", "m", "b", "i", "t", "tab"]).prop_shuffle(),
            count in 0..8usize,
            new_key in select(&[Key::W, Key::Q, Key::Semicolon, Key::Space]),
        ) {
            let (keyboard, chosen) = (on_linux(rows), controls.iter().zip(keys).take(count));
            let mut saved = chosen.map(|(control, key)| (control.name(), key.into())).collect();
            let mut bindings = read(&saved, &keyboard);
            for control in Control::all() {
                prop_assert_eq!(bindings.control(bindings.key(control)), Some(control));
            }
            bindings.bind(controls[0], new_key);
            bindings.write(&mut saved);
            prop_assert_eq!(Bindings::read(&saved, &keyboard).0, bindings);
        }
    }
}
