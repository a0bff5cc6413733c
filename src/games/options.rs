//! What can be chosen before a game, such as a car or a number of laps.

use std::{collections::BTreeMap, fmt::Display};

use crate::ui::{
    Step,
    messages::{Message, Messages},
};

/// One option's values, as the game that has it knows them. Each is stored as it displays.
pub trait OptionValue: Copy + Default + PartialEq + Display + 'static {
    /// Its name in the settings.
    const NAME: &'static str;
    const LABEL: &'static dyn Message;
    const ALL: &'static [Self];

    /// Its name on screen, which makes sense with no label, and the line about it.
    fn describe(self, text: &Messages) -> (String, String);
}

/// One option, as the screens know it.
pub struct WayOption {
    pub name: &'static str,
    pub label: &'static dyn Message,
    /// Its values as they are stored.
    pub words: fn() -> Vec<String>,
    pub usual: fn() -> String,
    pub chosen: fn(&Selection) -> String,
    pub describe: fn(&Selection, &Messages) -> (String, String),
}

impl WayOption {
    pub const fn of<T: OptionValue>() -> Self {
        Self {
            name: T::NAME,
            label: T::LABEL,
            words: || T::ALL.iter().map(T::to_string).collect(),
            usual: || T::default().to_string(),
            chosen: |selection| selection.get::<T>().to_string(),
            describe: |selection, text| selection.get::<T>().describe(text),
        }
    }

    /// The word before or after the chosen one.
    pub fn stepped(&self, selection: &Selection, step: Step) -> String {
        let (words, now) = ((self.words)(), (self.chosen)(selection));
        step.cycle(&Vec::from_iter(&words), &now).clone()
    }

    pub fn is_changed_in(&self, selection: &Selection) -> bool {
        (self.chosen)(selection) != (self.usual)()
    }
}

/// The word chosen for each option, by its name. One that is missing or unknown has its usual value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selection(pub BTreeMap<String, String>);

impl Selection {
    pub fn get<T: OptionValue>(&self) -> T {
        let word = self.0.get(T::NAME);
        T::ALL.iter().copied().find(|value| Some(&value.to_string()) == word).unwrap_or_default()
    }

    pub fn with<T: OptionValue>(mut self, value: T) -> Self {
        self.0.insert(T::NAME.to_owned(), value.to_string());
        self
    }

    /// Only these options, where they are not as usual.
    pub fn only(&self, options: &[WayOption]) -> Self {
        let changed = options.iter().filter(|option| option.is_changed_in(self));
        Self(changed.map(|option| (option.name.to_owned(), (option.chosen)(self))).collect())
    }

    /// What tells records set with these options from those set with the usual ones.
    pub fn board_suffix(&self, options: &[WayOption]) -> String {
        self.only(options).0.iter().map(|(name, word)| format!(" {name}={word}")).collect()
    }

    /// What each of these options has been changed to, on screen.
    pub fn changes(&self, options: &[WayOption], text: &Messages) -> Vec<String> {
        let changed = options.iter().filter(|option| option.is_changed_in(self));
        changed.map(|option| (option.describe)(self, text).0).collect()
    }
}

/// The entries of the settings that no way to play understands.
pub fn unknown_options(entries: &BTreeMap<String, String>) -> Vec<String> {
    let is_known = |name: &str, word| {
        let mut options = super::ways().flat_map(|way| way.options);
        options.any(|option| option.name == name && (option.words)().contains(word))
    };
    let unknown = entries.iter().filter(|(name, word)| !is_known(name, word));
    unknown.map(|(name, word)| format!("option.{name} = {word:?}")).collect()
}
