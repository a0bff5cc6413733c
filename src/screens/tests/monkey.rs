//! Random keys, clicks and focus changes, with every screen that they reach drawn.

use std::ops::Range;

use glam::{uvec2, vec2};

use super::Rig;
use crate::{
    games::GAMES,
    gfx::{Canvas, LAYOUT},
    screens::{Launch, Opening, menus::results::Results},
    sim::{Rng, Seed},
    testing::Machine,
    ui::{
        Step,
        input::{Click, Key, Modifiers, Signal},
    },
};

fn random_signals(rng: &mut Rng) -> Vec<Signal> {
    use Key::*;
    let common = [Up, Down, Left, Right, Enter, Enter, Escape, Space];
    let rare = [
        Tab, Backspace, Delete, PageUp, PageDown, Home, End, F1, F2, F5, F6, A, B, D, M, N, P, R,
        S, T, W, Y, Z, Key1, Key2, Key3, Key4, Key5, Key6, Comma, Period,
    ];
    let key = if rng.chance(0.7) { rng.pick(&common) } else { rng.pick(&rare) };
    let modifiers = Modifiers { alt: false, control: rng.chance(0.08), shift: rng.chance(0.08) };
    let place = vec2(rng.between(-0.1, 1.1) as f32, rng.between(-0.1, 1.1) as f32) * LAYOUT.size();
    let button = rng.pick(&[Click::Left, Click::Left, Click::Right]);
    match rng.below(20) {
        0..9 => vec![Signal::KeyDown(key, modifiers), Signal::KeyUp(key)],
        9 => vec![Signal::KeyDown(key, modifiers)],
        10 => vec![Signal::KeyUp(key)],
        11..14 => vec![Signal::PointerDown(button, place), Signal::PointerUp],
        14 => vec![Signal::PointerDown(button, place)],
        15 | 16 => vec![Signal::PointerMoved(place)],
        17 => vec![Signal::Wheel(rng.pick(&[Step::Less, Step::More]))],
        18 => vec![Signal::Typed(rng.pick(&['a', ' ', '/', '"', '{', 'あ', '\0']))],
        _ => vec![rng.pick(&[Signal::FocusLost, Signal::FocusGained])],
    }
}

fn let_loose(seeds: Range<u64>, moves: u32) {
    let mut canvas = Canvas::default();
    for seed in seeds {
        let mut rng = Rng::new(Seed(seed));
        let opening = if seed % 2 == 1 { Opening::NewLevel(None) } else { Opening::Continue };
        let mut rig = Rig::launch(
            Machine::default(),
            Launch { game: Some(rng.pick(GAMES)), opening, ..Launch::default() },
        );
        for _ in 0..moves {
            random_signals(&mut rng).into_iter().for_each(|signal| rig.send(signal));
            rig.run(rng.pick(&[0, 1, 1, 2, 12]));
            if rng.chance(0.1) {
                rig.paint(&mut canvas, uvec2(640, 360));
            }
            if rng.chance(0.005) {
                rig = rig.relaunched();
                assert!(!rig.toast().contains("damaged"), "seed {seed}: {}", rig.toast());
            }
        }
        let is_free = (0..10).any(|_| {
            rig.run(60);
            rig.tap(&[Key::Escape]);
            !rig.has_menu() || rig.is_in::<Results>()
        });
        assert!(is_free, "seed {seed} is stuck at {:?}", rig.focused());
    }
}

#[test]
fn random_input_neither_panics_nor_gets_stuck() {
    let_loose(0..4, 600);
}

#[test]
#[ignore = "takes a minute"]
fn much_random_input_neither_panics_nor_gets_stuck() {
    let_loose(4..64, 2000);
}
