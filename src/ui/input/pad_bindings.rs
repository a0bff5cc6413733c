//! Which of a gamepad's buttons acts as which, where the player has said so.

use std::collections::BTreeMap;

use super::pad::{Button, PadModel};
use crate::sim::Direction;

/// The buttons that the game asks for.
pub const ROLES: [Button; 13] = [
    Button::Dpad(Direction::North),
    Button::Dpad(Direction::West),
    Button::Dpad(Direction::South),
    Button::Dpad(Direction::East),
    Button::South,
    Button::East,
    Button::RightTrigger,
    Button::LeftTrigger,
    Button::Start,
    Button::Select,
    Button::Upper,
    Button::LeftShoulder,
    Button::RightShoulder,
];

/// By model and role. Every role has a button, by default its own, and no button has two roles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadBindings(Vec<(PadModel, Button, Button)>);

impl PadBindings {
    /// From the settings. Also returns each part of an entry that names nothing.
    pub fn read(entries: &BTreeMap<String, String>) -> (Self, Vec<String>) {
        let (mut bindings, mut unmet) = (Self::default(), Vec::new());
        for (name, list) in entries {
            for pair in list.split(',').filter(|pair| !pair.trim().is_empty()) {
                let binding = pair.split_once('=').and_then(|(role, button)| {
                    let role = Button::named(role).filter(|role| ROLES.contains(role))?;
                    Some((PadModel::named(name)?, role, Button::named(button)?))
                });
                match binding {
                    Some((model, role, button)) => bindings.bind(model, role, button),
                    None => unmet.push(format!("pad.{name} = {:?}", pair.trim())),
                }
            }
        }
        (bindings, unmet)
    }

    /// A model's entry in the settings.
    pub fn write(&self, model: PadModel) -> String {
        let changed = ROLES.into_iter().filter(|&role| self.button(model, role) != role);
        let pairs = changed.map(|role| format!("{role}={}", self.button(model, role)));
        pairs.collect::<Vec<_>>().join(", ").to_lowercase()
    }

    /// A button that is taken changes places with the role's old one.
    pub fn bind(&mut self, model: PadModel, role: Button, button: Button) {
        let old = self.button(model, role);
        if let Some(other) = self.bound_role(model, button) {
            self.set(model, other, old);
        }
        self.set(model, role, button);
    }

    fn set(&mut self, model: PadModel, role: Button, button: Button) {
        self.0.retain(|&(its_model, its_role, _)| (its_model, its_role) != (model, role));
        self.0.push((model, role, button));
    }

    pub fn reset(&mut self, model: PadModel) {
        self.0.retain(|&(its_model, ..)| its_model != model);
    }

    pub fn button(&self, model: PadModel, role: Button) -> Button {
        let mut bindings = self.0.iter();
        let own =
            bindings.find(|&&(its_model, its_role, _)| (its_model, its_role) == (model, role));
        own.map_or(role, |&(.., button)| button)
    }

    fn bound_role(&self, model: PadModel, button: Button) -> Option<Button> {
        ROLES.into_iter().find(|&role| self.button(model, role) == button)
    }

    /// Drivers disagree on which of X and Y is which, so X acts as Y unless it is bound.
    pub fn role(&self, model: PadModel, button: Button) -> Option<Button> {
        self.bound_role(model, button).or((button == Button::West).then_some(Button::Upper))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::pad::Sign, *};
    use crate::sim::{Rng, Seed};

    const MODEL: PadModel = PadModel { vendor: 0x79, product: 6 };

    fn read(name: &str, list: &str) -> (PadBindings, Vec<String>) {
        PadBindings::read(&[(name.to_owned(), list.to_owned())].into())
    }

    #[test]
    fn after_any_changes_each_role_has_its_own_button_and_is_read_back() {
        let spare = [Button::West, Button::Numbered(12), Button::Axis(3, Sign::Minus)];
        let buttons = [&ROLES[..], &spare].concat();
        let (mut rng, mut bindings) = (Rng::new(Seed(1)), PadBindings::default());
        for _ in 0..300 {
            bindings.bind(MODEL, ROLES[rng.below(ROLES.len())], buttons[rng.below(buttons.len())]);
            let (read, unmet) = read(&MODEL.to_string(), &bindings.write(MODEL));
            assert_eq!(unmet, [""; 0]);
            for role in ROLES {
                assert_eq!(read.role(MODEL, bindings.button(MODEL, role)), Some(role));
                assert_eq!(read.button(PadModel::default(), role), role);
            }
        }
    }

    #[test]
    fn a_bad_pair_is_named_and_costs_no_other() {
        let (bindings, unmet) = read("0079-0006", "a=nothing, Start = Button 12,, x=a");
        assert_eq!(bindings.write(MODEL), "start=button 12");
        assert_eq!(unmet, [r#"pad.0079-0006 = "a=nothing""#, r#"pad.0079-0006 = "x=a""#]);
        assert_eq!(read("mine", "a=b").1, [r#"pad.mine = "a=b""#]);
    }
}
