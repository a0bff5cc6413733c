//! Random keys, clicks and focus changes, with every screen that they reach drawn.

use std::{fmt::Display, fs, ops::Range, path::Path};

use glam::{uvec2, vec2};

use super::{
    Rig,
    damaged_homes::{files_under, put},
};
use crate::{
    games::{self, GAMES, Way, journey},
    gfx::{Canvas, LAYOUT},
    profile::drafts::Draft,
    replay::Replay,
    screens::{Launch, Opening, journey::Outcome, menus::results::Results, screen::Request},
    sim::{Rng, Seed, text_file::Kind},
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

fn let_loose(mut rig: Rig, moves: u32, rng: &mut Rng, name: impl Display) {
    let mut canvas = Canvas::default();
    for _ in 0..moves {
        random_signals(rng).into_iter().for_each(|signal| rig.send(signal));
        rig.run(rng.pick(&[0, 1, 1, 2, 12]));
        if rng.chance(0.1) {
            rig.paint(&mut canvas, uvec2(640, 360));
        }
        if rng.chance(0.005) {
            rig = rig.relaunched();
            assert!(!rig.toast().contains("damaged"), "{name}: {}", rig.toast());
        }
    }
    let is_free = (0..10).any(|_| {
        rig.run(60);
        rig.tap(&[Key::Escape]);
        !rig.has_menu() || rig.is_in::<Results>() || rig.is_in::<Outcome>()
    });
    assert!(is_free, "{name} is stuck at {:?}", rig.focused());
}

fn from_first_launches(seeds: Range<u64>, moves: u32) {
    for seed in seeds {
        let mut rng = Rng::new(Seed(seed));
        let opening = if seed % 2 == 1 { Opening::NewLevel(None) } else { Opening::Continue };
        let launch = Launch { game: Some(rng.pick(GAMES)), opening, ..Launch::default() };
        let_loose(Rig::launch(Machine::default(), launch), moves, &mut rng, format!("seed {seed}"));
    }
}

/// Places that random presses would seldom find by themselves.
#[derive(Clone, Debug)]
enum Start {
    Play(&'static Way),
    Watch(&'static Way),
    Mission(&'static str),
    Edit(Kind),
    /// With its stars, records, drafts, lobby and unfinished games.
    Home(&'static str),
}

impl Start {
    fn all() -> Vec<Self> {
        let ways = games::ways().flat_map(|way| [Self::Play(way), Self::Watch(way)]);
        ways.chain(journey::missions().iter().map(|mission| Self::Mission(mission.word)))
            .chain(games::level_kinds().map(|kind| Self::Edit(kind.format.kind)))
            .chain(["stars", "party", "journey"].map(Self::Home))
            .collect()
    }

    fn rig(&self) -> Rig {
        let launch =
            |opening| Rig::launch(Machine::default(), Launch { opening, ..Launch::default() });
        match *self {
            Self::Play(way) => launch(Opening::Play { way, level: None }),
            Self::Watch(way) => {
                let file = fs::read(format!("tests/replays/3/{}.replay", way.name)).unwrap();
                launch(Opening::Replay(games::watch(&Replay::from_bytes(&file).unwrap()).unwrap()))
            }
            Self::Mission(word) => {
                let mut rig = launch(Opening::Continue);
                let plan = journey::named(word).unwrap().plan(&rig.context().profile.library);
                rig.ask(Request::Start(plan));
                rig
            }
            Self::Edit(kind) => {
                let (_, text) = games::level_kind(kind).format.built_in[0];
                launch(Opening::Edit(Draft::new(games::formats().sketch(text).unwrap(), None)))
            }
            Self::Home(name) => {
                let (machine, home) = (Machine::default(), Path::new("tests/homes").join(name));
                for file in files_under(&home) {
                    put(&machine, file.strip_prefix(&home).unwrap(), &fs::read(&file).unwrap());
                }
                Rig::launch(machine, Launch::default())
            }
        }
    }
}

/// From one start in `stride`.
fn from_everywhere(stride: usize, moves: u32) {
    for (seed, start) in (0..).zip(Start::all().iter().rev()).step_by(stride) {
        let_loose(start.rig(), moves, &mut Rng::new(Seed(seed)), format!("{start:?}"));
    }
}

#[test]
fn random_input_neither_panics_nor_gets_stuck() {
    from_first_launches(0..4, 600);
    from_everywhere(5, 60);
}

#[test]
#[ignore = "takes minutes"]
fn much_random_input_neither_panics_nor_gets_stuck() {
    from_first_launches(4..64, 2000);
    from_everywhere(1, 500);
}
