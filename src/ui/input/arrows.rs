//! Steering and the action key, gathered between ticks so that no tap is lost and their order is kept.

use super::{Device, Seating};
use crate::sim::{Button, Direction, Input, Inputs};

#[derive(Debug, Default)]
pub struct Arrows {
    /// Oldest first.
    held: Vec<(Device, Direction)>,
    /// Presses that no tick has seen yet, oldest first.
    unseen: Vec<(Device, Direction)>,
    /// Those whose action key is down, and those where it went down and no tick has seen that yet.
    acting: Vec<Device>,
    unseen_actions: Vec<Device>,
}

impl Arrows {
    /// An arrow that went down outside play still counts as held when play comes back.
    pub fn hold(&mut self, device: Device, arrow: Direction) {
        self.release(device, arrow);
        self.held.push((device, arrow));
    }

    pub fn press(&mut self, device: Device, arrow: Direction) {
        self.hold(device, arrow);
        self.unseen.push((device, arrow));
    }

    pub fn release(&mut self, device: Device, arrow: Direction) {
        self.held.retain(|&held| held != (device, arrow));
    }

    pub fn press_action(&mut self, device: Device) {
        self.acting.push(device);
        self.unseen_actions.push(device);
    }

    pub fn release_action(&mut self, device: Device) {
        self.acting.retain(|&acting| acting != device);
    }

    pub fn release_keys(&mut self) {
        self.acting.retain(|device| matches!(device, Device::Pad(_)));
        self.held.retain(|(device, _)| matches!(device, Device::Pad(_)));
    }

    pub fn drop_presses(&mut self) {
        self.unseen.clear();
        self.unseen_actions.clear();
    }

    /// One tick's inputs. Each holds at most one new press; any more wait for the next ticks.
    pub fn take(&mut self, seating: &Seating) -> Inputs {
        self.unseen.retain(|(device, _)| seating.seats().any(|seat| seat.contains(device)));
        let mut inputs = Inputs::default();
        for (input, seat) in inputs.iter_mut().zip(seating.seats()) {
            let held = self.held.iter().filter(|(device, _)| seat.contains(device));
            *input = Input::holding(held.map(|&(_, arrow)| arrow));
            if let Some(oldest) = self.unseen.iter().position(|(device, _)| seat.contains(device)) {
                *input = input.and_pressing(self.unseen.remove(oldest).1);
            }
            if self.acting.iter().chain(&self.unseen_actions).any(|device| seat.contains(device)) {
                *input = input.with_button(Button::Action);
            }
        }
        self.unseen_actions.clear();
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::{super::KeySet, Direction::*, *};

    #[test]
    fn taps_inside_one_frame_all_arrive_in_order() {
        let mut arrows = Arrows::default();
        for arrow in [East, North] {
            arrows.press(Device::Keys(KeySet::First), arrow);
            arrows.release(Device::Keys(KeySet::First), arrow);
        }
        let ticks = [(); 3].map(|()| arrows.take(&Seating::new(1, &[]))[0]);
        assert_eq!(ticks, [Input::pressing(East), Input::pressing(North), Input::NONE]);
    }

    #[test]
    fn a_tap_of_the_action_key_inside_one_frame_lasts_a_tick() {
        let mut arrows = Arrows::default();
        arrows.press_action(Device::Keys(KeySet::Second));
        arrows.release_action(Device::Keys(KeySet::Second));
        let ticks = [(); 2].map(|()| arrows.take(&Seating::new(2, &[])));
        assert_eq!(ticks[0][..2], [Input::NONE, Input::NONE.with_button(Button::Action)]);
        assert_eq!(ticks[1], Inputs::default());
    }

    #[test]
    fn the_second_keys_belong_to_the_second_player_if_there_is_one() {
        let mut arrows = Arrows::default();
        arrows.press(Device::Keys(KeySet::Second), South);
        assert_eq!(arrows.take(&Seating::new(2, &[]))[..2], [Input::NONE, Input::pressing(South)]);
        assert_eq!(arrows.take(&Seating::new(1, &[]))[0], Input::holding([South]));
    }
}
